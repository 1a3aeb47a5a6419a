"""Ordinary talk about games, model-written, gets no reply: not even in a fight, from a player or the GM."""

import tracemalloc
import unicodedata
from pathlib import Path

import pytest

from bots.chat import referee
from bots.chat.model.incoming import Incoming
from bots.chat.text.folding import clean
from tests.support.chat import Chat

TABLES = {
    "ru": ("savage", "/персонаж Вера драка к10 стрельба к8 внимание к8 скрытность к6", "/враг Орк x2", "/инициатива"),
    "th": ("deadreign", "/ตัวละคร สมชาย hp 20 sdc 15 prowl 40% ขับรถ 62%", "/ศัตรู ซอมบี้ x2 zombie", "/ลำดับ"),
}


@pytest.mark.parametrize("language", TABLES)
def test_talk_gets_no_reply(language):
    game, hero, *fight = TABLES[language]
    chat = Chat(language, game)
    chat.say_all(hero)
    chat.say_all("/gm", *fight, by="GM")
    before = chat.memory.document
    lines = (Path(__file__).parent / "talk" / f"{language}.txt").read_text("utf-8").splitlines()
    assert len(set(lines)) >= 300
    assert [line for line in lines for by in ("Player", "GM") if chat.say(line, by, only_bot=language == "th")] == []
    assert chat.memory.document == before


MARKS = "а" + "\u0301\u0316" * 2000


def test_talk_is_dismissed_without_a_copy_of_it_being_made():
    referee.glance(Incoming(text=MARKS))
    tracemalloc.start()
    interest = referee.glance(Incoming(text=MARKS * 50)).interest
    incoming_and_all = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert interest is referee.Interest.NONE
    assert incoming_and_all < 1.2 * len((MARKS * 50).encode("utf-16"))


def test_a_long_run_of_marks_is_put_in_order_in_short_pieces(monkeypatch):
    normalize, sizes = unicodedata.normalize, []
    monkeypatch.setattr(unicodedata, "normalize", lambda form, text: sizes.append(len(text)) or normalize(form, text))
    assert sorted(clean(MARKS)) == sorted(MARKS)
    assert max(sizes) <= 16
