"""What the first release left in its outbox and notes."""

import shutil
import sqlite3
import time
from contextlib import closing
from pathlib import Path

from tests.fakes.telegram import FakeTelegram
from tests.fakes.telegram_events import Message, User
from tests.support.served import Seen, Served

FIXTURE = Path(__file__).parents[2] / "fixtures" / "format-1.db"
REPLY = '{"caption":"Анна · к20","headline":"17","buttons":[[{"label":"Ещё","command":"/к20"}]],"result":{}}'


def test_an_unsent_reply_a_long_button_and_a_panel_of_format_1_work(tmp_path):
    path = shutil.copy(FIXTURE, tmp_path / "copy.db")
    with FakeTelegram() as telegram:
        group, owner = telegram.group(), User(6_000_000_003, "Анна")
        with closing(sqlite3.connect(path)) as old, old:
            old.execute("UPDATE notes SET expires_at = ?", [time.time() + 1000])
            old.execute("UPDATE chats SET posted = posted + 1 WHERE id = 1")
            row = "SELECT id, posted, ?, NULL, NULL, 0, 0, ?, ? FROM chats WHERE id = 1"
            old.execute(f"INSERT INTO outbox {row}", [time.time(), f'{{"chat":{group.id},"reply_to":40}}', REPLY])
        with Served(f"sqlite:///{path}", platforms=["telegram"], telegram=telegram) as bot:
            [sent] = telegram.wait_for_messages(group)
            assert (sent.text, sent.labels, sent.reply_to) == ("17\nАнна · к20", ["Ещё"], 40)
            group.messages.append(panel := Message(33, group, "the pad", [], []))
            assert "очень длинная" in bot.tap(Seen("", message=panel), owner, data="#dFAnF9UxxbzM7WHQboY4").text
            assert bot.tap(Seen("", message=panel), owner, data="/pad").edited
