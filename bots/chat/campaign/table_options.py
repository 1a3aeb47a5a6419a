"""Reads a dice table's name, a new table with its rows, and how often to roll."""

import re
from typing import NamedTuple

from bots.chat.campaign import ready_tables
from bots.chat.campaign.table_text import Rows
from bots.chat.model.complaint import Complaint
from bots.chat.parse import names, values
from bots.chat.parse.options import Args, Option
from bots.chat.parse.scanner import QUOTES, Scanner
from bots.chat.text.folding import fold
from bots.chat.text.translator import Term
from bots.chat.text.words import Words
from bots.chat.toolkit.campaign import TABLE, library_of
from bots.chat.toolkit.scene import Scene
from engine.campaign.dice_tables import TABLES
from engine.errors import Kind

MOST_BUTTONS = 6
MOST_ROLLS = 10
_X = re.compile(r"[x*] ?")
_SO_MANY_TIMES = Words("table option", "times")
_NAME_ENDS = re.compile(r":|(?<![^ ])(?=[0-9]+(?:[-+.:) ]|$))")


class Typed(NamedTuple):
    heading: str
    rows: Rows


def _definition(scanner: Scanner) -> Typed | None:
    """A name and the rows under it or, on one line, after it with commas between."""
    text = scanner.lines[scanner.position :]
    heading, newline, block = text.partition("\n")
    if scanner.lines[: scanner.position].strip(" ").endswith("\n"):
        heading, newline, block = "", "\n", text
    if not newline:
        text = text.partition(" #")[0]
        heading, block = _on_one_line(text)
    if len(found := Rows(block)) < 2 and not newline:
        return None
    scanner.position = len(scanner.typed)
    return Typed(heading, found)


def _on_one_line(text: str) -> tuple[str, str]:
    """The name is quoted, or ends at a colon or a number before the first comma, or else is one word."""
    if quoted_name := re.match(f"[{QUOTES}][^{QUOTES}]+[{QUOTES}]", text):
        end = quoted_name.end()
    elif found := _NAME_ENDS.search(fold(re.split("[,;]", text)[0]), 1):
        end = found.start()
    else:
        end = len(text.partition(" ")[0])
    return text[:end], text[end:].lstrip(" :")


def _offered(scanner: Scanner) -> list[str]:
    """The library's tables and the game's ready ones."""
    scene = scanner.scene
    assert isinstance(scene, Scene)
    ready = (each.names[0] for each in ready_tables.tables_of(scene.game_id, scene.t.language) if not each.inner)
    return list(dict.fromkeys([*library_of(scene).nameable(TABLES, scanner.typed), *ready]))


def _name(scanner: Scanner) -> str | None:
    """A ready table answers to its other names too, in any language."""
    start, scene, offered = scanner.position, scanner.scene, _offered(scanner)
    assert isinstance(scene, Scene)
    for known in (offered, [*offered, *ready_tables.places(scene.game_id)]):
        scanner.position, scanner.guessed = start, False
        try:
            return names.known(lambda _, known=known: known)(scanner)  # type: ignore[misc]
        except names.UnknownNameError as error:
            unknown = error
    near = unknown.near()
    choices = names.choices(scanner, start, unknown.end, [near] if near in offered else offered[: MOST_BUTTONS // 2])
    raise Complaint(
        Kind.NOT_FOUND,
        "There is no table “{text}”.\nTo make one, put its rows on the lines under the command.",
        text=unknown.typed,
        buttons=[*choices, scene.button(scene.t.say("All the tables"), TABLE)],
    )


def _times(scanner: Scanner) -> int | None:
    """`x3` or `3 times`."""
    marked, number = scanner.match(_X, dice=True), values.number(scanner)
    return number if marked or scanner.word(_SO_MANY_TIMES) else None


TIMES = Option(None, _times, "x3")
DEFINITION = Option(None, _definition, first=True)
NAME = Option(None, _name, Term("placeholder in help", "TABLE"))


def times_of(args: Args) -> int:
    if not 0 < (times := args.get(TIMES, 1)) <= MOST_ROLLS:
        raise Complaint(Kind.LIMIT, "A table is rolled up to {limit} times at once.", limit=MOST_ROLLS)
    return times
