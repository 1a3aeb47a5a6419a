"""Short pasted texts and all that is read from them: one for each clause of the paste readers.

In `layouts/GAME.txt` a case is a command, its text, and after `⇒` a line for each sheet. `?` marks what is listed as
not applied, and `✎` any other note. `tools/mutate.py` shows the clauses that no case needs; the cases that were
written for those are in `layouts/clauses/`.
"""

import re
from functools import cache
from pathlib import Path

import pytest

from bots.chat.catalogue import REGISTRY
from bots.chat.dispatch.scenes import scene_at
from bots.chat.model.incoming import Incoming
from bots.chat.text.folding import clean
from bots.chat.toolkit.sheets.pasting import read_blocks
from bots.chat.toolkit.sums import Sum
from engine.other.sheet import Number
from engine.savage import DamageDice, TraitDie
from engine.table import GameId, Table
from tests.support.chat import Chat, buttons_of

CASES = [
    pytest.param(path.stem, text, expected.split("\n⇒ "), id=f"{path.parent.name}-{path.stem}-{place}")
    for path in sorted(Path(__file__).with_name("layouts").rglob("*.txt"))
    for place, case in enumerate(path.read_text("utf-8").strip().split("\n\n"))
    for text, _, expected in [case.partition("\n⇒ ")]
]


def shown(value):
    match value:
        case TraitDie(sides, bonus):
            return f"d{sides}{bonus:+}" if bonus else f"d{sides}"
        case DamageDice(dice, strength, shotgun):
            return "+".join(filter(None, ["Str" * strength, "1-" * shotgun + dice]))
        case Sum():
            return f"{value.currency}{value.hundredths / 100:g}"
        case Number(use, figure, dice):
            return f"{figure} {use} {dice}".strip()
        case tuple():
            return "/".join(str(each) for each in value if each not in (None, True, False) or type(each) is int)
    return str(value)


def listed(changes):
    named = (
        (re.sub(r"^(fields|pools|traits|skills|numbers|ammo)\.", "", path), each) for path, each in changes.items()
    )
    return ", ".join(path if value is True else f"{path}={shown(value)}" for path, value in named)


def summary(draft):
    size = f" {'+' if draft.adds else '×'}{draft.count}" if draft.count else ""
    parts = (
        f"«{draft.name}»{size}",
        listed(draft.changes),
        *(f"⚔ {name}: {listed(changes)}" for name, changes in draft.weapons.items()),
        *(f"🎒 {name}{f' ×{count}' * (count != 1)}" for name, count in draft.gear.items()),
        *(f"{'?' if note in draft.unapplied else '✎'} {note}" for note in draft.notes),
    )
    return " | ".join(filter(None, parts))


@cache
def scene_of(game):
    return scene_at(Table(game=GameId(game), language="en"), Incoming(text="", sender="Kim", name="Kim"), REGISTRY)


def read(game, message):
    word, text = re.fullmatch(r"(/\w+) ?(.*)", clean(message), re.DOTALL).groups()
    return [summary(each) for each in read_blocks(scene_of(game), REGISTRY.games[game].kit, text, cast=word == "/npc")]


@pytest.mark.parametrize(("game", "text", "expected"), CASES)
def test_layout(game, text, expected):
    assert read(game, text) == expected


@pytest.mark.parametrize(
    ("game", "text", "offers"),
    [
        ("savage", "/npc Orc x2\nPace 5\nWhen angry he has Parry 7 at best.", ["/npc Orc Parry 7"]),
        ("savage", "/npc Orc x1\nPace 5\nWhen angry he has Parry 7 at best.", ["/npc Orc1 Parry 7"]),
        ("savage", "/npc Orc\nPace 5\nHe keeps Pace 5 uphill and Pace 8 downhill.", ["/npc Orc Pace 8"]),
        ("savage", "/char Ann\nPace 5\nShe has Fighting d8 when cornered.", ["/char Ann Fighting d8"]),
        ("savage", "/char Ann\nPace 5\nShe is Brawny after 2 beers.", []),
        ("savage", "/npc Orc\nPace 5\nHe bites for 2d6 when hungry.", ['/weapon "Attack" 2d6 as Orc']),
        ("savage", "/npc Orc\nPace 5\nHe sees 12/24/48 paces, and hits for Str.", []),
        ("deadreign", "/npc Joe\nHP 20\nHe is sure about 40% of the time.", []),
        ("deadreign", "/npc Joe\nHP 20\nHe has Prowl 40% by night.", ["/npc Joe Prowl 40%"]),
    ],
)
def test_a_figure_left_in_prose_is_offered(game, text, offers):
    commands = [each.command for each in buttons_of(Chat("en", game).say(text))]
    assert [each for each in commands if each.startswith(("/char ", "/npc ", '/weapon "Attack"'))] == offers


@pytest.mark.parametrize(
    ("prose", "lines"),
    [
        ("Parry 4", []),
        ("Toughness 7 (thick hide)", []),
        ("He hates elves.", ["✎ 1 line of text is kept as a note: He hates elves"]),
        (
            "He owns 2 dogs that he found on the long road through the northern hills nearby",
            ["Not applied:", "✎ He owns 2 dogs that he found on the long road through the northern hills nearby"],
        ),
        (
            "He owns 2 dogs that he found on the long road that runs through the northern hills, and 3 cats",
            ["Not applied:", "✎ He owns 2 dogs that he found on the … hills, and 3 cats"],
        ),
    ],
)
def test_what_is_said_of_prose(prose, lines):
    chat = Chat("en", "savage")
    chat.say(f"/npc Orc\nPace 5\n{prose}")
    assert [line for line in chat.text.split("\n") if line.startswith(("Not applied", "✎"))] == lines


def test_only_the_first_of_many_unread_lines_are_shown():
    chat = Chat("en", "savage")
    chat.say("/npc Orc\nPace 5\n" + "\n".join(f"He owns {count} dogs in the northern hills" for count in range(2, 60)))
    assert re.search(r"…and \d+ more", chat.text)


def test_a_group_is_no_players_character_though_one_of_it_is_played():
    chat = Chat("en", "savage")
    chat.say_all("/roll d6", "/npc Orc x2", "/assign Orc1 Kim", by="Kim", name="Kim")
    reply = chat.say("/npc Orc\nPace 5\nWhen angry he has Parry 7 at best.")
    assert "/npc Orc Parry 7" in [each.command for each in buttons_of(reply)]


def test_gold_is_no_money_at_a_table_with_another_currency():
    chat = Chat("en", "other")
    chat.say_all("/money currency $", "/char Ann\nAC 12\nGold: 32")
    assert "AC 12 · Gold 32" in chat.text


def test_armour_among_gear_has_a_rating_and_a_pool():
    text = "Joe\nArmor: Vest (A.R. 12, S.D.C. 50)"
    [draft] = read_blocks(scene_of("deadreign"), REGISTRY.games["deadreign"].kit, text)
    assert (draft.changes["fields.ar"], draft.changes["pools.armor"]) == (12, (50, None))
