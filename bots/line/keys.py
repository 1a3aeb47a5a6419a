"""A reply's buttons on LINE: two rows of keys on the card, and the rest as quick replies.

Quick replies vanish when anyone posts, and LINE for PC never shows them. So the same buttons also lie on trays, which
are bubbles beside the card: a swipe reaches them at any time, and they take no height.
"""

import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import lru_cache

from bots.chat.model.reply import Button, Reply, units

Row = list[Button]

CARD_ROWS = 2
MAX_ROW_KEYS = 5
ROW_LETTERS = 36
"""What a row of the wide bubble holds with no label wrapping."""
WRAPPED_ROW_LETTERS = 60
KEY_MARGIN_LETTERS = 2
NARROWEST_KEY_LETTERS = 6
MAX_ACTION_UNITS = 300
MAX_URI = 1000
MAX_QUICK_REPLIES = 13
MAX_SHORT_LABEL = 20


@lru_cache(maxsize=256)
def letters(text: str) -> int:
    """About how wide it is, in letters. Thai marks take no room, and an emoji takes two places."""
    return len(text) if text.isascii() else sum(map(_places, text))


def _places(character: str) -> int:
    return 0 if unicodedata.category(character) == "Mn" else 1 + (unicodedata.east_asian_width(character) == "W")


def width(row: Sequence[Button]) -> int:
    return sum(max(letters(button.label) + KEY_MARGIN_LETTERS, NARROWEST_KEY_LETTERS) for button in row)


def laid_out(reply: Reply) -> list[Row]:
    """The reply's rows, with the crowded ones split and short neighbours joined."""
    rows = [part for row in reply.buttons for part in _split([button for button in row if _can_be_tapped(button)])]
    joined = rows[:1]
    for row in rows[1:]:
        if len(both := joined[-1] + row) <= MAX_ROW_KEYS and width(both) <= ROW_LETTERS:
            joined[-1] = both
        else:
            joined.append(row)
    return joined


def _can_be_tapped(button: Button) -> bool:
    """A command cut short would do something else, so a button that LINE cannot carry is left out."""
    if button.url:
        return len(button.url) <= MAX_URI
    return bool(button.command.strip()) and units(button.command) <= MAX_ACTION_UNITS


def _split(row: Row) -> Iterator[Row]:
    """Evenly: six keys lie as three and three, not five and one."""
    parts = min(len(row), max(-(-len(row) // MAX_ROW_KEYS), -(-width(row) // WRAPPED_ROW_LETTERS)))
    for part in range(parts):
        yield row[part * len(row) // parts : (part + 1) * len(row) // parts]


def quick_replies(reply: Reply, standing: Sequence[Button] = ()) -> list[Button]:
    """The buttons that are not on the card, then the chat's `standing` ones.

    A long label loses its middle. One that could then be taken for another is left to the trays, where it is whole.
    """
    if not standing and sum(map(len, reply.buttons)) <= CARD_ROWS:
        return []
    rows = laid_out(reply)
    offered = [button for row in rows[CARD_ROWS:] for button in row if button.label.strip()]
    offered += standing
    if not offered:
        return []
    shortened = list(map(short_label, {button.label for row in (*rows, standing) for button in row}))
    candidates = (replace(button, label=short_label(button.label)) for button in offered)
    return [button for button in candidates if shortened.count(button.label) == 1][:MAX_QUICK_REPLIES]


def short_label(label: str) -> str:
    """Within a quick reply's limit, which LINE counts in graphemes. A mark stays with its letter."""
    starts = [index for index, character in enumerate(label) if unicodedata.category(character) != "Mn"]
    if len(starts) <= MAX_SHORT_LABEL:
        return label
    tail = MAX_SHORT_LABEL // 2
    return f"{label[: starts[MAX_SHORT_LABEL - tail - 1]].rstrip()}…{label[starts[-tail] :].lstrip()}"
