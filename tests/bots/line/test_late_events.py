"""Events that LINE never delivered, delivered late, or delivered out of order."""

import pytest

from bots.line import groups
from engine.table import Table


def table(bot, chat):
    return Table.load(bot.run(bot.service.document(f"line:{chat.id}")))


def is_gm(bot, chat, user):
    return table(bot, chat).gm == f"line:{user.id}"


def saved(bot, chat, user):
    return set(table(bot, chat).shortcuts_of(f"line:{user.id}"))


@pytest.fixture
def mana(line):
    return line.user("มานะ")


@pytest.mark.parametrize("kind", ["group", "room"])
def test_the_seat_of_a_gm_who_left_unnoticed_can_be_taken(bot, line, somchai, mana, kind):
    chat = getattr(line, kind)()
    bot.say(chat, somchai, "/gm")
    bot.say(chat, mana, "/gm")
    assert is_gm(bot, chat, somchai)
    line.member_left(chat, somchai)
    bot.say(chat, mana, "/gm")
    assert is_gm(bot, chat, mana)


@pytest.mark.parametrize("status", [403, 429, 500, None])
def test_a_lookup_that_fails_takes_nobodys_seat(bot, line, group, somchai, mana, status, monkeypatch):
    bot.say(group, somchai, "/gm")
    bot.say(group, mana, "d6")
    if status:
        line.fail("get_group_member_profile", status)
    else:
        monkeypatch.setattr(groups, "PATIENCE_SECONDS", 0.05)
        line.hang("get_group_member_profile")
    assert bot.say(group, mana, "/gm")
    assert is_gm(bot, group, somchai)


def test_the_screen_names_the_group_and_only_the_seat_costs_that_lookup(bot, line, group, somchai):
    bot.say(group, somchai, "2d6")
    assert not line.calls_of("get_group_summary")
    bot.say(group, somchai, "/gm")
    assert group.title in bot.say(line.private(somchai), somchai, "/screen").text
    assert len(line.calls_of("get_group_summary")) == 1


def test_a_late_notice_of_leaving_spares_a_gm_who_has_come_back(bot, line, group, somchai):
    bot.say(group, somchai, "/gm")
    left = line.member_left(group, somchai)
    bot.say(group, somchai, "d6")
    bot.send(group, line.redelivery(left))
    assert is_gm(bot, group, somchai)


def test_a_late_notice_of_leaving_frees_the_seat_of_one_who_stayed_away(bot, line, group, somchai, mana):
    bot.say(group, somchai, "/gm")
    left = line.member_left(group, somchai)
    bot.say(group, mana, "d6")
    bot.send(group, line.redelivery(left))
    assert table(bot, group).gm is None


def test_a_late_notice_of_the_bots_removal_keeps_what_was_rolled_since(bot, line, group, somchai):
    removed = line.leave(group)
    roll = line.message(group, somchai, "/r d6 #สาย")
    line.expire(roll)
    bot.send(group, roll)
    bot.send(group, line.redelivery(removed))
    assert "สาย" in bot.say(group, somchai, "d6").text


def test_a_late_join_does_not_interrupt_play(bot, line, group, somchai):
    joined = line.join(group)
    bot.say(group, somchai, "d6")
    assert bot.send(group, line.redelivery(joined)) is None


@pytest.mark.parametrize("flagged", [True, False])
def test_an_overtaken_command_changes_nothing_and_says_so(bot, line, group, somchai, flagged):
    bot.say(group, somchai, "/lang en")
    old = line.message(group, somchai, "/save sword 1d8")
    bot.say(group, somchai, "/save axe 1d6")
    late = line.redelivery(old) if flagged else old | {"timestamp": old["timestamp"] - 3_600_000}
    assert "moved on" in bot.send(group, late).text
    assert saved(bot, group, somchai) == {"axe"}


def test_an_overtaken_roll_is_still_rolled_and_overtaken_talk_is_still_talk(bot, line, group, somchai):
    roll, talk = (line.message(group, somchai, text) for text in ("d20", "roll with it"))
    bot.say(group, somchai, "d6")
    assert bot.send(group, line.redelivery(talk)) is None
    bot.script(dice={20: [13]})
    assert "13" in bot.send(group, line.redelivery(roll)).text


def test_a_backlog_is_played_in_the_order_in_which_it_was_written(bot, line, group, somchai):
    backlog = [line.message(group, somchai, f"/save {name} 1d6") for name in ("axe", "club", "sword")]
    first, second, third = (line.redelivery(each | {"timestamp": each["timestamp"] - 3_600_000}) for each in backlog)
    bot.send(group, second, first)
    bot.send(group, third)
    assert saved(bot, group, somchai) == {"axe", "club", "sword"}
    assert group.replies == [line.answer_to(event) for event in backlog]


def test_messages_that_merely_cross_both_run(bot, line, group, somchai):
    first = line.message(group, somchai, "/save sword 1d8")
    bot.say(group, somchai, "/save axe 1d6")
    bot.send(group, first)
    assert saved(bot, group, somchai) == {"axe", "sword"}


@pytest.mark.parametrize("flagged", [True, False])
def test_a_message_that_comes_after_its_unsend_never_runs(bot, line, group, somchai, flagged):
    message = line.message(group, somchai, "/r d20 #ความลับ")
    bot.send(group, line.unsend(message))
    bot.script(dice={})
    assert bot.send(group, line.redelivery(message) if flagged else message) is None
    assert "ความลับ" not in bot.say(group, somchai, "/log").text


def test_an_unsend_ahead_of_its_message_in_one_batch_leaves_none_of_its_text(bot, line, group, somchai):
    message = line.message(group, somchai, "/r d20 #ความลับ")
    bot.send(group, line.unsend(message), message)
    assert "ความลับ" not in bot.say(group, somchai, "/log").text
