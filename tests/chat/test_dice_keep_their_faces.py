"""For any action and any fix, every throw that both versions need has the same face.

Whose a die is and what it is for is read from the two outcomes, and not from the keys that the fix itself goes by.
"""

import random
from dataclasses import fields, is_dataclass

import pytest
from pydantic import BaseModel

from bots.chat.catalogue import REGISTRY
from engine.deadreign.body import Protection
from engine.deadreign.checks import SkillCheck
from engine.dice import RandomSource
from engine.dice.rolling import Thrown
from engine.projection import Sight
from engine.roster import Character
from engine.savage.rolls import TraitRoll
from tests.chat.test_second_thoughts import ROLLS, table
from tests.support.evening import Evening

WHO = ("actor", "attacker", "defender", "roller", "helper", "sheet")
MORE = {
    "savage": [
        ("GM", "/attack as Orc vs Ann and Bob {}", ["+2", "-2", "damage +1d6", "+1d6", "wild attack", "rof 2"]),
        ("GM", "/check notice all {}", ["+1d6", "extra", "x2"]),
        ("Ann", "/r 3d6; d6+d6; 2d6! {}", ["adv", "+d6", "!"]),
        ("Ann", "/r 3x d20+5 {}", ["adv", "dis"]),
    ],
    "deadreign": [
        ("GM", "/char Bob defends parry\n/strike as Orc vs Bob {}", ["+9", "-4", "pull 2", "+4"]),
        ("GM", "/strike as Orc vs Chief {}", ["+9", "-4", "pull 2", "blade"]),
    ],
}


def name_of(value):
    return value.name if isinstance(value, Character) else value if isinstance(value, str) else None


def throws_in(value, path=()):
    """Each die's faces, by the path to it. A list of several rollers' parts is passed by their names."""
    if isinstance(value, TraitRoll):
        yield from (((*path, "trait", value.check.sides, at), each) for at, each in enumerate(value.dice))
        yield (*path, "wild", value.check.wild), value.wild or ()
        yield (*path, "confirming"), (value.confirming,) if value.confirming else ()
        for at, (kind, each) in enumerate(zip(kinds := value.check.bonus, value.bonus, strict=True)):
            yield (*path, kind, kinds[:at].count(kind)), each
    elif isinstance(value, Thrown):
        for at, die in enumerate(value.dice):
            yield (*path, value.pool.sides, value.pool.purpose, at), (*die.rerolled, *die.faces)
    elif isinstance(value, list | tuple) and not hasattr(value, "_fields"):
        names = [roller_of(each) for each in value]
        for at, (name, each) in enumerate(zip(names, value, strict=True)):
            yield from throws_in(each, (*path, name, names[:at].count(name)))
    elif not isinstance(value, Character | Protection):
        for name in fields_of(value):
            is_a_face = name in ("natural", "stick_roll") or (name == "total" and isinstance(value, SkillCheck))
            if is_a_face and type(face := getattr(value, name)) is int:
                yield (*path, name), (face,)
            yield from throws_in(getattr(value, name), (*path, name, roller_of(value)))


def fields_of(value):
    if isinstance(value, BaseModel):
        return list(type(value).model_fields)
    return [each.name for each in fields(value)] if is_dataclass(value) else getattr(value, "_fields", ())


def roller_of(value):
    if isinstance(value, Thrown):
        return value.pool.sides, value.pool.purpose
    first = value[0] if isinstance(value, tuple) and value else None
    holders = (value, getattr(value, "attempt", None))
    named = (name_of(getattr(holder, each, None)) for holder in holders for each in WHO)
    return next(filter(None, (first.name if isinstance(first, Character) else None, *named)), None)


@pytest.fixture
def outcomes(monkeypatch):
    """Each that is shown, as it is before projection."""
    seen, depth, project = [], [0], Sight.of

    def of(sight, value):
        if not depth[0] and (throws := dict(throws_in(value))):
            seen.append(throws)
        depth[0] += 1
        try:
            return project(sight, value)
        finally:
            depth[0] -= 1

    monkeypatch.setattr(Sight, "of", of)
    return seen


def compared(chat, outcomes, text, change, by):
    """How many throws both versions had."""
    outcomes.clear()
    if (reply := chat.say(text, by)) is None or reply.failed or not outcomes:
        return 0
    before = outcomes[-1]
    outcomes.clear()
    if chat.say(f"/fix {change}", by).failed or not outcomes:
        return 0
    both = [(key, before[key], outcomes[-1][key]) for key in before.keys() & outcomes[-1].keys()]
    assert [key for key, old, new in both if old[: len(new)] != new[: len(old)]] == [], (text, change)
    return len(both)


@pytest.mark.parametrize("game", ROLLS)
def test_fixes_that_change_how_many_dice_are_thrown(game, outcomes):
    start = table(game, fight=True)
    for by, roll, fixes in (*ROLLS[game], *MORE[game]):
        count = 0
        for seed, change in enumerate(fixes * (5 if "as Orc" in roll else 1)):
            chat = start.fork()
            chat.source = RandomSource(random.Random(seed))
            count += compared(chat, outcomes, roll.format(""), change, by)
        assert count, roll


@pytest.mark.parametrize("game", REGISTRY.games.values(), ids=lambda game: game.id)
def test_every_declared_action_with_its_own_options(game, outcomes):
    evening, count = Evening(game, "en", 0), 0
    for seed, command in enumerate([each for each in evening.commands if each.action and each.action.odds] * 5):
        chat = evening.chat.fork()
        chat.source = RandomSource(random.Random(seed))
        change = evening.random.choice(["+4", *evening.options(command, 3, private=False)])
        count += compared(chat, outcomes, evening.line(command, private=False), change, "GM")
    assert count
