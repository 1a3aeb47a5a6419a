"""Short messages and what is read from them: one for each clause of the wording readers.

A line of `clauses/TABLE.txt` is a message at that table of `readings.py`, and after `⇒` its reading: the command and
its options, `talk`, or `?` with the start of a question and its first buttons. A line that starts with `#` names the
reader that the lines under it are for. `tools/mutate.py` shows the clauses that no line needs.
"""

from pathlib import Path

import pytest

from bots.chat.parse.likeness import singular
from bots.chat.parse.names import quoted
from bots.chat.parse.rolls.reader import is_a_draw
from bots.chat.parse.small_words import telling_words
from tests.chat.reading.readings import reading

CASES = [
    pytest.param(path.stem, *line.split(" ⇒ "), id=f"{path.stem}-{number}")
    for path in sorted(Path(__file__).with_name("clauses").glob("*.txt"))
    for number, line in enumerate(path.read_text("utf-8").splitlines(), 1)
    if line and not line.startswith("#")
]


@pytest.mark.parametrize(("table", "typed", "expected"), CASES)
def test_reading(table, typed, expected):
    assert reading(table, typed) == expected


@pytest.mark.parametrize(
    ("word", "name"),
    [("goblins", "Goblin"), ("sheep", "Sheep"), ("wolves", "Wolves"), ("As", "As"), ("бандита", "Бандит")],
)
def test_a_name_after_a_number(word, name):
    assert singular(word) == name


@pytest.mark.parametrize("name", ["Jo Li", "หมาx3", "มะลิครับ", "d20", "x3"])
def test_a_name_that_would_read_as_something_else_is_quoted(name):
    assert quoted(name) == f'"{name}"'


@pytest.mark.parametrize("name", ["Mk2", "Dfor", "Maxd6"])
def test_a_name_that_only_holds_a_dies_letter_is_not_quoted(name):
    assert quoted(name) == name


@pytest.mark.parametrize(("text", "drawn"), [("1-6", True), ("2d6", True), ("d6, d8", False), ("tea or coffee", False)])
def test_a_draw_of_a_number(text, drawn):
    assert is_a_draw(text) is drawn


def test_telling_words():
    assert telling_words("at the Wolf, please") == ["wolf"]
