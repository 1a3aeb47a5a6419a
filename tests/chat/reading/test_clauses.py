"""Short messages and what is read from them: one for each clause of the wording readers.

A line of `clauses/TABLE.txt` is a message at that table of `readings.py`, and after `⇒` its reading: the command and
its options, `talk`, or `?` with the start of a question and its first buttons. A line that starts with `#` names the
reader that the lines under it are for. `tools/mutate.py` shows the clauses that no line needs.
"""

from pathlib import Path

import pytest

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
