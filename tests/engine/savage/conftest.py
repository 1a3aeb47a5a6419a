"""A table, a hero with a d8 in all that matters, and an orc who is hard to hit and to hurt."""

import pytest

from engine.table import Table
from tests.engine.savage.playing import hero, npc


@pytest.fixture
def table():
    return Table()


@pytest.fixture
def ann(table):
    return hero(
        table,
        "Ann",
        **dict.fromkeys(["fighting", "shooting", "taunt", "vigor", "spirit", "strength", "athletics", "healing"], 8),
    )


@pytest.fixture
def orc(table, ann):
    return npc(table, "Orc", parry=20, toughness=30, smarts=10, fighting=10)
