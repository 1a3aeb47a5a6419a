import random
from collections import Counter
from itertools import product

import pytest

from bots.chat.campaign import ready_tables
from bots.chat.campaign.table_text import Rows, pieces
from engine.campaign.dice_tables import Die, Inner
from engine.dice import Dice, ScriptedSource
from locales import LANGUAGES
from tests.support.chat import Chat, error

LAYOUTS = ["{n} {t}", "{n}: {t}", "{n}. {t}", "{n}) {t}", "| {n} | {t} |", "{n} — {t}", "• {n} {t}"]


def outcomes(table, modifier=0):
    """What every fall of its dice gives."""
    falls = product(range(1, table.sides + 1), repeat=table.count)
    return Counter(table.throw(Dice(ScriptedSource({table.sides: faces})), modifier).row.text for faces in falls)


@pytest.mark.parametrize("seed", range(4))
def test_rows_come_up_at_their_stated_odds(seed):
    """By exact count, against the ranges as they were typed."""
    chance = random.Random(seed)
    for _ in range(30):
        count, sides = chance.choice([(1, 4), (1, 6), (1, 7), (1, 20), (1, 100), (2, 6), (3, 6)])
        cuts = sorted(chance.sample(range(count + 1, count * sides + 1), chance.randint(1, 3)))
        ranges = {
            f"row {chr(97 + n)}": span for n, span in enumerate(map(range, [count, *cuts], [*cuts, count * sides + 1]))
        }
        layout, dash = chance.choice(LAYOUTS), chance.choice(["-", "–", " - ", ".."])
        numbers = {t: f"{r[0]}{dash}{r[-1]}" if r[1:] else str(r[0]) for t, r in ranges.items()}
        lines = [layout.format(n=n.replace("100", "00"), t=t) for t, n in numbers.items()]
        table = Rows("\n".join([*chance.choice([[], ["Roll Result"]]), *lines])).table()
        modifier = chance.choice([0, 0, -3, 2, 500])
        totals = [
            min(max(sum(faces) + modifier, count), count * sides)
            for faces in product(range(1, sides + 1), repeat=count)
        ]
        stated = Counter(next(t for t, span in ranges.items() if total in span) for total in totals)
        assert outcomes(table, modifier) == stated, lines
        assert table.chances(modifier) == [stated[t] / len(totals) for t in ranges]


@pytest.mark.parametrize(
    ("text", "die", "dice", "counts"),
    [
        ("a\nb\nc", None, (1, 3), {"a": 1, "b": 1, "c": 1}),
        ("d6\na\nb\nc", None, (1, 6), {"a": 2, "b": 2, "c": 2}),
        ("3 cans\n10 dollars\nnothing", None, (1, 3), {"3 cans": 1, "10 dollars": 1, "nothing": 1}),
        ("1d6 cans\n2d6 rats", None, (1, 2), {"1d6 cans": 1, "2d6 rats": 1}),
        (
            "1 - 1d6 cans\n2 - a long\nwrapped row\n3 - c",
            None,
            (1, 3),
            {"1d6 cans": 1, "a long wrapped row": 1, "c": 1},
        ),
        ("1-3\na\n4\nb", None, (1, 4), {"a": 3, "b": 1}),
        ("1-8 a\n9-0 b", None, (1, 10), {"a": 8, "b": 2}),
        ("00-49 a\n50-99 b", None, (1, 100), {"a": 50, "b": 50}),
        ("01-95% a\n96-00% b", None, (1, 100), {"a": 95, "b": 5}),
        ("1-10 a\n11+ b", None, (1, 12), {"a": 10, "b": 2}),
        ("1-10 a\n11+ b", Die(1, 20), (1, 20), {"a": 10, "b": 10}),
        ("1-6 a\n7+ b", Die(1, 6), (1, 6), {"a": 6}),
        ("2-10 a\n11+ b", None, (2, 6), {"a": 33, "b": 3}),
        ("3 or less a\n4-12 b", None, (2, 6), {"a": 3, "b": 33}),
        ("2d4 | Weather\n---|---\n2-4 | a\n5-8 | b", None, (2, 4), {"a": 6, "b": 10}),
        ("4-6 b\n1-3 a", None, (1, 6), {"a": 3, "b": 3}),
        ("1-3 a, or b, 4 c", None, (1, 4), {"a, or b": 3, "c": 1}),
        ("1-3ไม่เจอ\n4ปืน", None, (1, 4), {"ไม่เจอ": 3, "ปืน": 1}),
        ("1 9mm rounds\n2 7.62 rounds", None, (1, 2), {"9mm rounds": 1, "7.62 rounds": 1}),
    ],
)
def test_layouts(text, die, dice, counts):
    table = Rows(text).table(die)
    assert ((table.count, table.sides), outcomes(table)) == (dice, counts)


@pytest.mark.parametrize(
    ("text", "kind", "named"),
    [
        ("/table t\n1-3 a\n5-6 b", "syntax", "4"),
        ("/table t\n2-3 a\n4-6 b", "syntax", "1"),
        ("/table t d8\n1-3 a\n4-6 b", "syntax", "7"),
        ("/table t\n1-3 a\n3-6 b", "syntax", "3"),
        ("/table t\n1 a\n6-2 b", "syntax", "6–2"),
        ("/table t\n1-3 a\n4-6", "syntax", "4"),
        ("/table t d6\na\nb\nc\nd", "syntax", "6"),
        ("/table t\nonly", "syntax", "two"),
        ("/table t\n1 a\n2 b\nThen she left", "syntax", "Then she left"),
        ("/table\n1 a\n2 b", "syntax", "name"),
        ("/table t\n" + "x\n" * 201, "limit", "200"),
        ("/table t\na\n" + "x" * 201, "limit", "200"),
        ("/table t\n1 a\n2-99999 b", "limit", "10000"),
        ("/table t\na\n1d0 cans", "syntax", "side"),
        ("/table loop", "limit", "5"),
        ("/table nowhere", "not_found", "nowhere"),
        ("/table broken", "not_found", "missing"),
        ("/table loop\nShe opens the door.", "syntax", "already"),
    ],
    ids=lambda value: value[:30],
)
def test_bad_input_changes_nothing(text, kind, named):
    chat = Chat("en", "savage")
    chat.say_all("/table loop\n[[loop]]\nagain [[loop]]", "/table broken\n[[missing]]\nalso [[missing]]")
    before = chat.memory.document
    assert error(chat.say(text)) == kind
    assert named in chat.text
    assert chat.memory.document == before


def test_story_under_a_tables_name_is_neither_rows_nor_stored():
    chat = Chat("en", "savage")
    chat.say_all("/table cupboard: rope, lamp")
    assert chat.say("/cupboard\nShe opens it slowly\nand holds her breath", dice={2: [2]}).result["picked"] == "lamp"
    assert "breath" not in chat.memory.document


def test_a_table_that_breeds_is_stopped_by_the_dice_limit():
    chat = Chat("en", "savage")
    for name, inner in zip("abcd", "bcde", strict=True):
        chat.say_all(f"/table t{name}" + f"\n{f'[[t{inner}]]' * 30}" * 2)
    assert error(chat.say("/table te: x, y\n/table ta")) == "limit"


def test_a_find_is_taken_once_and_an_undo_puts_it_back():
    chat = Chat("en", "deadreign")
    chat.say_all("/char Ann", "/table cupboard: 1 nothing, 2 1d4 cans and 5$")
    chat.say_all("/char Bob", by="B")
    assert not any("Take" in each.label for row in chat.say("/cupboard", dice={2: [1]}).buttons for each in row)
    found = chat.say("/cupboard", dice={2: [2], 4: [3]})
    assert chat.tap("Take", reply=found).result | {"command": ""} == {"gear": {"cans": 3}, "money": 5, "command": ""}
    assert error(chat.tap("Take", "B", reply=found)) == "rule"
    chat.say_all("/undo")
    assert chat.tap("Take", "B", reply=found).result["gear"] == {"cans": 3}
    chat.say_all("/recap")
    assert "Bob found: cans ×3 · $5" in chat.text


@pytest.mark.parametrize("game", ["deadreign", "savage"])
def test_the_ready_tables_have_the_same_rows_and_dice_in_every_language(game):
    def shape(piece):
        return ready_tables.places(game)[piece.name.lower()] if isinstance(piece, Inner) else piece

    def shapes(language):
        return [
            [
                (row.low, row.high, [shape(each) for each in pieces(row.text) if not isinstance(each, str)])
                for row in ready.table.rows
            ]
            for ready in ready_tables.tables_of(game, language)
        ]

    assert shapes("en")
    assert all(shapes(language) == shapes("en") for language in LANGUAGES)


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_ready_find_goes_into_gear_under_its_own_name(language):
    chat = Chat(language, "deadreign")
    chat.say_all("/char Ann")
    rows = {row.text for ready in ready_tables.tables_of("deadreign", language) for row in ready.table.rows}
    for row in sorted(each for each in rows if "[[" not in each):
        rolled = chat.say_all(f"/pick 1-2 {row}\n3 {row}".replace("/pick ", "/pick\n"))
        picked, take = rolled.result["picked"], [each for row in rolled.buttons for each in row][:-1]
        assert bool(take) != (picked.endswith("!") or picked.startswith(("Nothing", "Ничего", "ไม่เจอ"))), row
        if take:
            things = (each.partition(" ×") for each in picked.split(", "))
            assert chat.say_all(take[0].command).result["gear"] == {name: int(count or 1) for name, _, count in things}
            chat.say_all("/undo")
