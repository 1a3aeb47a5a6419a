"""Taps, with a referee that answers a few made-up commands, so that each kind of reply can be had at will."""

import math

import pytest

from bots.chat import referee
from bots.chat.model.reply import Button, Reply
from tests.support.database import count

LONG = "/r d1000 #" + "очень длинная подпись " * 4 + "конец"


def panel(number):
    buttons = (Button("more", f"/r panel {number + 1}"), Button("roll", "/r d1000"), Button("long", LONG))
    more = (Button("whisper", "/r whisper"), Button("error", "/r error"), Button("same", f"/r panel {number}"))
    return Reply(headline=f"panel {number}", buttons=(buttons, more), panel=True)


@pytest.fixture(autouse=True)
def made_up_commands(monkeypatch):
    real = referee.answer

    def answer(incoming, *rest):
        match incoming.text.split():
            case ["/r", "panel", number]:
                return panel(int(number))
            case ["/r", "whisper"]:
                return Reply(headline="psst", whisper=incoming.can_whisper)
            case ["/r", "error"]:
                return Reply(headline="no", buttons=((Button("help", "/help"),),), result={"error": "rule"})
        return real(incoming, *rest)

    monkeypatch.setattr(referee, "answer", answer)


@pytest.fixture
def pad(bot, group, anna):
    return bot.say(group, anna, "/r panel 1")


def test_a_panel_is_edited_in_place_for_its_owner(bot, group, anna, pad):
    seen = [bot.tap(pad, anna, label) for label in ("more", "more")]
    assert [(one.text, one.edited) for one in seen] == [("panel 2", True), ("panel 3", True)]
    assert bot.tap(pad, anna, "same") is None
    assert len(group.messages) == 1


def test_another_player_gets_a_panel_of_their_own(bot, anna, boris, pad):
    his = bot.tap(pad, boris, "more")
    assert (his.edited, pad.message.text) == (False, "panel 1")
    assert bot.tap(his, boris, "more").edited
    assert not bot.tap(his, anna, "more").edited
    assert (his.message.text, pad.message.text) == ("panel 3", "panel 1")


def test_a_result_is_a_new_message_and_is_never_overwritten(bot, boris, pad):
    bot.script(dice={1000: [616]})
    result = bot.tap(pad, boris, "roll")
    assert not result.edited
    assert not bot.tap(result, boris, data="/r panel 5").edited
    assert "616" in result.message.text
    assert "Борис" in result.message.text


def test_a_deleted_panel_comes_back_as_a_new_one(bot, group, anna, pad):
    group.deleted_messages.add(pad.message.id)
    again = bot.tap(pad, anna, "more")
    assert (again.text, again.edited) == ("panel 2", False)


def test_of_taps_that_pile_up_on_a_panel_only_the_last_is_shown(bot, telegram, anna, pad):
    telegram.fail("editMessageText", times=math.inf)
    bot.deliver(*(telegram.tap(pad.message, anna, data=f"/r panel {number}") for number in (2, 3, 4)))
    telegram.heal()
    bot.settle()
    assert pad.message.text == "panel 4"
    assert pad.message.edits < 3


def test_a_tap_stays_in_its_topic(bot, telegram, anna):
    pad = bot.say(telegram.group(forum=True), anna, "/r panel 1", topic=5)
    assert bot.tap(pad, anna, "roll").message.topic == 5


@pytest.mark.parametrize(("label", "text", "stays_up"), [("whisper", "psst", True), ("error", "no", False)])
def test_whispers_and_errors_reach_the_tapper_alone(bot, telegram, group, anna, pad, label, text, stays_up):
    tap = telegram.tap(pad.message, anna, label)
    assert bot.send(group, tap) is None
    answer = telegram.wait_for_answer(tap)
    assert (answer["text"], answer["show_alert"], pad.message.edits) == (text, stays_up, 0)


def test_a_redelivered_tap_does_not_roll_again(bot, telegram, group, anna, pad):
    tap = telegram.tap(pad.message, anna, "roll")
    assert bot.send(group, tap)
    assert bot.send(group, tap) is None


def test_a_long_command_works_after_a_restart_and_only_in_its_own_chat(bot, telegram, anna, pad):
    bot.restart()
    assert "конец" in bot.tap(pad, anna, "long").text
    elsewhere = bot.say(telegram.group(), anna, "/r d6")
    assert bot.tap(elsewhere, anna, data=pad.message.button("long")["callback_data"]).alert


@pytest.mark.parametrize("data", ["#forged", "#\0", "", "/r d20 " + "x" * 64, "#", "\0", "panel:1:1"])
def test_a_forged_payload_posts_and_rolls_nothing(bot, group, anna, pad, data):
    before = count(bot.database_url, "rolls")
    seen = bot.tap(pad, anna, data=data)
    assert seen is None or seen.alert
    assert count(bot.database_url, "rolls") == before


def test_a_forged_command_has_only_its_tappers_rights(bot, group, anna, boris, pad):
    bot.say(group, anna, "/gm")
    assert bot.tap(pad, boris, data="/set bare off").alert
    assert bot.say(group, boris, "2d6")
