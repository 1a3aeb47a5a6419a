import random

import pytest

from engine.campaign import calendar, labels, supplies
from engine.campaign.journal import Journal
from engine.campaign.state import DAY, HOUR
from engine.campaign.table import CampaignTable
from engine.effects import Moment
from engine.roster import Character, GameState, Veil


def party(*food, stock=0):
    heroes = [Character(name=f"H{n}", owner="p", gear={"Food": each} if each else {}) for n, each in enumerate(food)]
    return GameState[Character](characters=heroes, stock={"food": stock} if stock else {})


def day_by_day(own, stock, ration, days):
    own, hungry = list(own), set()
    for _ in range(days):
        for place in range(len(own)):
            eaten = min(own[place], ration)
            drawn = min(stock, ration - eaten)
            own[place], stock = own[place] - eaten, stock - drawn
            hungry |= {f"H{place}"} if eaten + drawn < ration else set()
    return own, stock, sorted(hungry)


@pytest.mark.parametrize("seed", range(3))
def test_many_days_at_once_eat_what_they_would_one_by_one(seed):
    chance = random.Random(seed)
    for _ in range(200):
        own = [chance.randint(0, 12) for _ in range(chance.randint(1, 4))]
        stock, ration, days = chance.randint(0, 25), chance.randint(1, 3), chance.randint(1, 9)
        table, state = CampaignTable(), party(*own, stock=stock)
        table.campaign.supplies = {"food": ration}
        lasts = supplies.days_left(state, "food", ration)
        calendar.pass_time(table, state, days * DAY)
        left = [supplies.held(each.gear, "food") for each in state.characters]
        hungry = table.passed.hungry.get("food", [])
        assert (left, state.stock.get("food", 0), hungry) == day_by_day(own, stock, ration, days)
        assert table.passed.eaten.get("food", 0) == sum(own) + stock - sum(left) - state.stock.get("food", 0)
        assert bool(hungry) == (days > lasts)


def test_hours_add_up_to_a_day_and_one_who_is_away_eats_nothing():
    table, state = CampaignTable(), party(5, 5)
    table.campaign.supplies, state.characters[1].away = {"food": 1}, True
    for _ in range(5):
        calendar.pass_time(table, state, 10 * HOUR)
    assert (table.campaign.day, [each.gear["Food"] for each in state.characters]) == (3, [3, 5])


def test_a_label_runs_out_at_its_very_second_and_outlasts_a_fight():
    table, state = CampaignTable(), party(0)
    [hero] = state.characters
    labels.put(hero, "bitten", seconds=HOUR)
    labels.put(hero, "dazed", rounds=2)
    labels.put(hero, "scarred")
    labels.lapse(table, state, Moment.FIGHT_ENDS)
    calendar.pass_time(table, state, HOUR - 1)
    assert [each.label for each in hero.effects] == ["bitten", "scarred"]
    calendar.pass_time(table, state, 1)
    assert [held.label for _, held in table.passed.ended] == ["dazed", "bitten"]


def test_what_runs_out_behind_the_screen_is_not_told():
    table, state = CampaignTable(), party(0)
    state.backstage = [lurker := Character(name="Lurker", veil=Veil.HIDDEN)]
    labels.put(lurker, "asleep", seconds=HOUR)
    labels.put_secretly(table.campaign, "H0", "infected", HOUR)
    calendar.pass_time(table, state, HOUR)
    assert (lurker.effects, table.passed.ended, table.campaign.gm_labels) == ((), [], [])
    assert [each.text for each in Journal(table.campaign, secret=True).latest()] == ["infected"]
