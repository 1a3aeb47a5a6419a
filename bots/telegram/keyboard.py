"""Buttons as an inline keyboard that a phone shows whole.

Telegram gives the buttons of a row equal widths and cuts the end off a label that does not fit. Widths here are in
average letters, as on a screen 375 points wide.
"""

import json
import math
import unicodedata
from collections.abc import Iterator, Sequence
from functools import lru_cache

from rapidfuzz.distance import Prefix

from bots.chat.model.reply import Button, Reply
from bots.telegram.payloads import payload, prefix_of

MAX_BUTTONS = 100
MAX_ROW_BUTTONS = 8
SAFE_BYTES = 3000
"""Telegram does not say at what size it refuses a keyboard. One report has it at about 3,400 bytes."""
ROW_WIDTH = 40.0
MARGINS = 2.0
"""Of each button."""

Keyboard = list[list[dict[str, str]]]


def marks(replies: Sequence[Reply]) -> list[str]:
    """Where several replies of one message have buttons, a number ties each button to its reply."""
    if sum(bool(reply.buttons) for reply in replies) < 2:
        return [""] * len(replies)
    return [f"{chr(ord('①') + index)} " for index in range(len(replies))]


def of(replies: Sequence[Reply], prefix: str = "") -> Keyboard:
    """Every reply's buttons, in its own rows as far as they fit."""
    rows: Keyboard = []
    for mark, reply in zip(marks(replies), replies, strict=True):
        labels = [mark + button.label for row in reply.buttons for button in row]
        start = prefix or prefix_of(reply)
        for row in reply.buttons:
            rows += _packed([{"text": _told_apart(mark + key.label, labels), **_deed(key, start)} for key in row])
    return rows


def _deed(button: Button, prefix: str) -> dict[str, str]:
    return {"url": button.url} if button.url else {"callback_data": payload(button.command, prefix)}


def fits(replies: Sequence[Reply]) -> bool:
    rows = of(replies)
    size = len(json.dumps(rows, ensure_ascii=False, separators=(",", ":")).encode())
    return sum(map(len, rows)) <= MAX_BUTTONS and size <= SAFE_BYTES


def halves(rows: Keyboard) -> tuple[Keyboard, Keyboard]:
    """The likelier half and the rest. Of a single button the first half is empty."""
    if len(rows) > 1:
        return rows[: len(rows) // 2], rows[len(rows) // 2 :]
    middle = len(rows[0]) // 2
    return [rows[0][:middle]] if middle else [], [rows[0][middle:]]


@lru_cache(maxsize=256)
def width(text: str) -> float:
    return sum(map(_letter_width, text))


def _letter_width(letter: str) -> float:
    if unicodedata.category(letter) in ("Mn", "Me", "Cf"):
        return 0.0
    if unicodedata.east_asian_width(letter) in "WF" or unicodedata.category(letter) in ("So", "No"):
        return 2.3
    if letter in " .,:;!'|()·ijl":
        return 0.5
    return 1.25 if letter.isupper() else 1.0


def _packed(keys: list[dict[str, str]]) -> Iterator[list[dict[str, str]]]:
    """One row or, if a label would be cut, several of nearly equal length."""
    while keys:
        most = 1
        while most < min(len(keys), MAX_ROW_BUTTONS) and _share_a_row(keys[: most + 1]):
            most += 1
        count = math.ceil(len(keys) / math.ceil(len(keys) / most))
        yield keys[:count]
        keys = keys[count:]


def _share_a_row(keys: list[dict[str, str]]) -> bool:
    return len(keys) * (max([width(key["text"]) for key in keys]) + MARGINS) <= ROW_WIDTH


def _told_apart(label: str, labels: Sequence[str]) -> str:
    """A label too long for a whole row gives up its middle, if its start is all that another has too."""
    room = ROW_WIDTH - MARGINS
    if width(label) <= room:
        return label
    shared = max((Prefix.similarity(label, other) for other in labels if other != label), default=0)
    word = label.rfind(" ", 0, shared) + 1
    start = word if width(label[word:shared]) <= room / 4 else shared - 4
    if width(label[:shared]) <= room * 3 / 4:
        return label
    while unicodedata.category(label[start]) == "Mn":
        start -= 1
    head_room = max(room - width(f"…{label[start:]}"), room / 3)
    end = max(end for end in range(start + 1) if width(label[:end]) <= head_room)
    return f"{label[:end].rstrip()}…{label[start:]}"
