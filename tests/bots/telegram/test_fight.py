"""A real fight, with the default pacing, against Telegram's real rate limits."""

import time

import pytest

from bots.config.settings import Settings
from bots.telegram import render
from tests.fakes.telegram import REAL_RATES, FakeTelegram
from tests.support.database import count
from tests.support.served import Served, eventually

FASTER = 5
"""Every rate, the fake's and the bot's, is this many times the real one."""
TURN_SECONDS = 8 / FASTER
FIGHTS = {
    "savage": ("/char Fox fighting d8\n/npc Orc toughness 40 fighting d4\n/init Fox Orc", "/attack Orc"),
    "deadreign": ("/char Fox hp 90\n/npc Orc hp 200\n/init Fox Orc", "/attack Orc 1d4"),
}


@pytest.mark.parametrize("game", FIGHTS)
def test_three_rounds_have_one_tracker_which_ends_up_current_and_delays_no_result(game, sqlite_url, monkeypatch):
    pace = {name: field.default * FASTER for name, field in Settings.model_fields.items() if "_per_" in name}
    rates = {scope: (most, seconds / FASTER) for scope, (most, seconds) in REAL_RATES.items()}
    states, real = [], render.tracker
    monkeypatch.setattr(render, "tracker", lambda state: states.append(real(state)) or states[-1])
    with (
        FakeTelegram(rates=rates) as telegram,
        Served(sqlite_url, platforms=["telegram"], telegram=telegram, telegram_language="en", **pace) as bot,
    ):
        group, anna = telegram.group(), telegram.user("Anna")
        start, move = FIGHTS[game]
        for text in (f"/game {game}", start, move, "/round", move, "/round", move):
            bot.deliver(update := telegram.message(group, anna, text))
            asked = update["message"]["message_id"]
            telegram.wait(lambda asked=asked: any(message.reply_to == asked for message in group.messages))
            time.sleep(TURN_SECONDS)
        eventually(lambda: not count(sqlite_url, "upkeep"))
        [tracker] = [message for message in group.messages if message.quiet]
        assert (tracker.params["text"], group.pinned) == (states[-1], [tracker.id])
        assert "3" in tracker.text.splitlines()[0]
        assert [call for call in telegram.calls if call.status not in (200, None)] == []
