"""Small tools for playing the engine with no bot."""

from contextlib import contextmanager

import pytest

from engine import savage
from engine.dice import Dice, ScriptedSource
from engine.errors import Refusal
from engine.savage import Ask, Attack, Damage, Revision, TraitDie, declare, fight


@contextmanager
def scripted(cards=None, **faces):
    """Dice given as `d8=[3]`, which must be used up exactly."""
    source = ScriptedSource({int(die[1:]): each for die, each in faces.items()}, cards or [])
    yield Dice(source)
    assert source.problem() is None


@contextmanager
def refused(reason):
    with pytest.raises(Refusal) as caught:
        yield
    assert caught.value.reason is reason


def _fill(table, sheet, fields):
    traits = {name: TraitDie(fields.pop(name)) for name in list(fields) if name in list(savage.Trait)}
    savage.revise(table.savage, sheet, Revision(traits=traits, **fields))
    return sheet


def hero(table, name="Anna", **fields):
    """A player's character whose player has the same name. Traits are given as `fighting=8`."""
    return _fill(table, table.enlist_hero(table.savage, name, name, savage.blank_hero), fields)


def npc(table, name="Bandit", count=None, **fields):
    sheets = [
        _fill(table, each, {**fields}) for each in table.enlist_cast(table.savage, None, name, savage.blank_npc, count)
    ]
    return sheets if count else sheets[0]


def blow(table, sheet, damage):
    """Flat damage from nobody."""
    return savage.hurt(table, "GM", None, [savage.mark_of(sheet)], Damage(str(damage)), Dice())[0]


def last_roll(table, player):
    return savage.last_rolls(table.savage, player)[0]


def deal(table, *cards):
    """Start a fight of everyone, in the order they were made."""
    with scripted(cards) as dice:
        return fight.begin(table, fight.everyone(table.savage), dice)


def next_round(table, *cards):
    with scripted(cards) as dice:
        return fight.next_round(table, dice)


def pass_turn(table):
    with scripted() as dice:
        fight.next_turn(table, dice)
    return table.savage.fight.turn


def saying(*situations, **ask):
    """An `Ask` with situations given as ids, or as pairs of an id and its number."""
    declared = (declare(*each) if isinstance(each, tuple) else declare(each) for each in situations)
    return Ask(declared=tuple(declared), **ask)


def strike(table, sheet, *targets, faces, **attack):
    with scripted(**faces) as dice:
        return savage.attack(table, sheet.owner, [(sheet, Attack(targets=targets, **attack))], dice)[0]


def benny(table, sheet, *, free=False, **faces):
    """Reroll the character's last trait roll."""
    with scripted(**faces) as dice:
        memo = savage.last_rolls(table.savage, None, sheet.name)[-1]
        return savage.reroll(table, sheet.owner, memo, dice, free=free).outcome


def named(modifiers):
    return {each.label or each.cause: each.value for each in modifiers}
