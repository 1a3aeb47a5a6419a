"""A fight at a message a day, through the real SDKs. The fakes hold every mention to the platforms' specs."""

import math
import time

import pytest

from bots.line import groups
from tests.fakes.server import WAIT_SECONDS
from tests.support.served import Seen, Served

DAY = 86400
TRICKY = "Bo {p0} <a> @all"


@pytest.fixture(scope="module")
def bot():
    with pytest.MonkeyPatch.context() as patch, Served(telegram_language="en", line_language="en") as served:
        patch.setattr(groups, "MENTION_SECONDS", WAIT_SECONDS)
        yield served


class Table:
    """Ann, Bo and Cy in a fight, in that order, and their GM. A day passes before each later message."""

    def __init__(self, bot, platform):
        self.bot, self.on_line, self.fake = bot, platform == "line", getattr(bot, platform)
        self.group, self.now = self.fake.group(), time.time()
        self.gm, self.ann, self.bo, self.cy = map(self.fake.user, ("Ida", "Ann", TRICKY, "Cy"))
        self.say(self.gm, "/gm\n/game savage\n/npc Orc", days=0)
        for user, name in ((self.ann, "Ann"), (self.bo, "Bo"), (self.cy, "Cy")):
            self.say(user, f"/char {name} vigor d8", days=0)
        bot.script(cards=["KS", "QS", "9S", "2C"])
        assert self.say(self.gm, "/init Ann Bo Cy Orc", days=0).message.mentions == []

    def say(self, user, text, *, days=1, chat=None):
        chat, self.now = chat or self.group, self.now + days * DAY
        if self.on_line:
            return self.bot.send(chat, self.fake.message(chat, user, text) | {"timestamp": int(self.now * 1000)})
        return self.bot.say(chat, user, text, date=int(self.now))

    def called(self, user, text, **how):
        return self.say(user, text, **how).message.mentions


@pytest.fixture(params=["telegram", "line"])
def table(bot, request):
    return Table(bot, request.param)


@pytest.fixture
def on_line(bot):
    yield Table(bot, "line")
    bot.line.refusals_spend_tokens = False
    bot.line.heal()


def test_a_fight_over_days_that_one_player_leaves(bot, table):
    gm, ann, bo, cy = table.gm, table.ann, table.bo, table.cy
    assert table.called(ann, "/next") == [bo.id]
    assert table.called(ann, "/remind") == [bo.id]
    assert table.called(ann, f"/r d6 #@all {{p0}} <a href='tg://user?id={gm.id}'>Ida</a>") == []
    assert table.called(bo, "/next") == [cy.id]
    assert table.called(cy, "/next") == [gm.id]
    assert table.called(gm, "/damage 10 vs Ann") == [ann.id]

    bot.send(table.group, table.fake.member_left(table.group, bo))
    bot.script(cards=["2S", "AS", "9C", "3C"])
    new_round = table.say(gm, "/round")
    assert "Round 2" in new_round.text
    assert new_round.labels
    assert new_round.message.mentions == ([] if table.on_line else [bo.id])
    assert table.called(gm, "/assign Bo Cy") == [cy.id]
    bot.script(dice={8: [7], 6: [1]})
    assert table.called(ann, "/soak") == []
    assert table.called(cy, "/next") == []
    assert table.called(cy, "/next") == [gm.id]


def test_on_line_the_buttons_stay_with_the_call(on_line):
    answer = on_line.say(on_line.ann, "/next").message
    assert answer.messages[-1]["type"] == "textV2"
    assert answer.messages[-1]["text"] == "🔔 {p0} · Bo: turn"
    assert answer.buttons
    assert all("quickReply" not in each for each in answer.messages[:-1])


@pytest.mark.parametrize("token_is_spent", [False, True])
def test_one_who_leaves_just_after_line_was_asked_costs_no_result(bot, on_line, monkeypatch, token_is_spent):
    async def seems_to_be_there(*_):
        return True

    monkeypatch.setattr(groups, "is_there", seems_to_be_there)
    bot.line.refusals_spend_tokens = token_is_spent
    on_line.group.gone.add(on_line.bo)
    seen = on_line.say(on_line.ann, "/next")
    if token_is_spent:
        assert seen is None
        seen = on_line.say(on_line.ann, "/r d6")
    assert (f"🔔 {TRICKY} · Bo: turn" in seen.text, seen.message.mentions) == (True, [])


def test_no_result_waits_for_a_look_up_that_hangs(bot, on_line, monkeypatch):
    monkeypatch.setattr(groups, "MENTION_SECONDS", 0.05)
    bot.line.hang("get_group_member_profile", times=math.inf)
    seen = on_line.say(on_line.ann, "/next")
    assert (bool(seen.labels), seen.message.mentions) == (True, [])


def test_a_mention_that_telegram_refuses_costs_neither_the_result_nor_its_buttons(bot):
    table = Table(bot, "telegram")
    del bot.telegram.users[table.bo.id]
    seen = table.say(table.ann, "/next")
    assert (bool(seen.labels), bool(seen.message.entities), seen.message.mentions) == (True, True, [])


def test_a_fight_moved_on_behind_the_screen_shows_in_the_group(bot):
    table = Table(bot, "telegram")
    group, screen = table.group, bot.telegram.private(table.gm)
    [tracker], posted = [each for each in group.messages if each.quiet], len(group.messages)
    table.say(table.gm, "/screen npc Lurker", chat=screen)
    before = tracker.text
    assert table.called(table.gm, "/next", chat=screen) == []
    assert tracker.text != before
    assert [each.mentions for each in group.messages[posted:]] == [[table.ann.id], [table.bo.id]]
    assert bot.tap(Seen("", message=group.messages[-1]), table.bo, "Turn: Bo").labels
    table.say(table.gm, "/end", chat=screen)
    assert ("The fight is over" in tracker.text, group.pinned) == (True, [])
    table.say(table.gm, "/undo", chat=screen)
    assert ("The fight is over" in tracker.text, group.pinned) == (False, [tracker.id])
    assert not any("Lurker" in each.text for each in group.messages)


def test_on_line_a_call_from_behind_the_screen_waits_for_the_group(bot, on_line):
    assert on_line.called(on_line.gm, "/screen next", chat=bot.line.private(on_line.gm)) == []
    assert on_line.called(on_line.gm, "/remind") == [on_line.bo.id]
