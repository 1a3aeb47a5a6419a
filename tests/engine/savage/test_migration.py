"""Sheets and powers of the earlier formats."""

import json

import pytest

import bots.chat.games.savage.meanings  # noqa: F401  It tells the engine what names mean.
from engine.campaign.library import Library
from engine.savage import (
    Stat,
)
from engine.savage.own_content import power_called
from engine.table import Table
from tests.engine.savage.playing import (
    pass_turn,
)


def test_format_1_opens_with_the_same_figures_card_edges_and_next_turn():
    sheet = {"traits": {"fighting": {"sides": 12, "bonus": 2}, "vigor": {"sides": 8, "bonus": 0}}, "armor": 2}
    fixed = [
        {"fixed_parry": 4, "fixed_toughness": 11, "edges": ["quick"]},
        {"fixed_parry": None, "fixed_toughness": None},
    ]
    places = [
        {"name": name, "edges": [], "card": card, "holding": False}
        for name, card in zip("ABC", ("AS", "KS", "QS"), strict=True)
    ]
    old = {
        "characters": [{"name": name, **sheet, **each} for name, each in zip("AB", fixed, strict=True)],
        "fight": {
            "round": 1,
            "combatants": places,
            "order": [*"ABC"],
            "turn": "B",
            "deck": {"out": ["AS", "KS", "QS"]},
        },
    }
    table = Table.load(json.dumps({"version": 1, "savage": old}))
    assert [(each.parry, each.toughness.total, each.edges) for each in table.savage.characters] == [
        (4, 11, ["quick"]),
        (9, 8, []),
    ]
    assert (pass_turn(table), len(table.savage.deck.left)) == ("C", 51)


def test_a_skill_that_format_1_knew_only_by_its_players_name_is_now_the_known_one():
    traits = {name: {"sides": 8, "bonus": 0} for name in ("Вера", "Weird Science", "Lore")}
    table = Table.load(json.dumps({"version": 1, "savage": {"characters": [{"name": "Ann", "traits": traits}]}}))
    assert list(table.savage.get("Ann").traits) == ["faith", "weird_science", "Lore"]


def of_format_2(*sheets, **state):
    return Table.load(json.dumps({"version": 2, "savage": {"characters": list(sheets), **state}}))


def test_an_edge_and_a_power_that_format_2_kept_by_name_apply():
    stored = {"name": "Ann", "owner": "1", "edges": ["Круговой удар", "Soldier (retired)"], "powers": ["Полёт"]}
    ann = of_format_2(stored | {"traits": {"strength": {"sides": 6}}}).savage.get("Ann")
    assert (ann.total(Stat.MAY_SWEEP), ann.might().sides, ann.known_powers) == (1, 8, ["fly"])
    assert ann.edges == stored["edges"]


@pytest.mark.parametrize(("offsets", "figures"), [((2, 3), (4, 7)), ((3, 1), (5, 5)), ((0, 0), (4, 7))])
def test_gear_that_a_stated_figure_of_format_2_held_is_not_counted_again(offsets, figures):
    stored = {"name": "Ann", "gear": {"Medium shield": 1, "chain mail (+3)": 1}}
    ann = of_format_2(stored | {"parry_offset": offsets[0], "toughness_offset": offsets[1]}).savage.get("Ann")
    assert (ann.parry, ann.toughness.total) == figures


def test_the_powers_of_format_2_are_in_the_library():
    own = [{"name": "Flame", "cost": 2, "damage": "2d6"}, {"name": "невидимость", "cost": 3, "damage": ""}]
    library = Library(of_format_2(powers=own).campaign)
    found = [power_called(library, name) for name in ("flame", "invisibility")]
    assert [(each.cost, each.damage, bool(each.lasts)) for each in found] == [(2, "2d6", False), (3, "", True)]
