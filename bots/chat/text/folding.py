"""Evens out the many ways to type one thing.

`clean` gives the text that names and labels are taken from. `fold` gives a copy of the same length to match against,
so a position in one is the same position in the other.
"""

import re
import unicodedata

LETTER = r"a-z\u00df-\u024f\u0400-\u04ff"
"""The folded letters of scripts that put spaces between words, for a character class."""
THAI = r"\u0e01-\u0e4e"
THAI_TAIL = r"\u0e30-\u0e3a\u0e45\u0e47-\u0e4e"
"""Thai vowels and marks that belong to the letter before them, so no word can end there."""

_INVISIBLE = re.compile(
    r"\u00ad\r?\n|[\x00-\x08\x0e-\x1f\x7f-\x9f\u00ad\u061c\u180e\u200b\u200c\u200e\u200f\u202a-\u202e\u2060-\u2069\ufeff"
    r"\ud800-\udfff\ufffe\uffff]|(?<![\u2600-\u27bf\ufe0f\U0001f000-\U0001faff])\u200d"
)
_LINE_BREAK = re.compile(r"\r\n?|[\x0b\x0c\u2028\u2029]")
_LIGATURE = re.compile(r"[\ufb00-\ufb06]")
_LONG_RUN = re.compile(r"([^\w\s]{16})")
"""Putting a run of combining marks in order takes time by the square of its length, so it is done in pieces."""
_SPACES = re.compile(r"[^\S\n]+")
_SARA_AM_IN_PARTS = re.compile(r"\u0e4d([\u0e48-\u0e4b]?)\u0e32")
_MARK_TWICE = re.compile(r"([\u0e31\u0e34-\u0e3a\u0e47-\u0e4c])\1+")
_TONE_TOO_EARLY = re.compile(r"([\u0e48-\u0e4b])([\u0e31\u0e34-\u0e37])")
_TONE_TOO_LATE = re.compile(r"(\u0e33)([\u0e48-\u0e4b])")
"""On a screen these three look like the right spelling."""
_SUSPECT = re.compile(
    r"[^ -~\u0410-\u0451\u0e01-\u0e4c]|  |\u0e40\u0e40|[\u0e31-\u0e4c][\u0e31\u0e34-\u0e3a]"
    rf"|{_MARK_TWICE.pattern}|{_TONE_TOO_LATE.pattern}"
)
"""Finds nothing in most commands, which are plain letters with single spaces and Thai marks in their order."""
_FOLDED = {
    **{0xFF01 + offset: 0x21 + offset for offset in range(94)},  # Full-width forms.
    **{0x0E50 + digit: ord("0") + digit for digit in range(10)},  # Thai digits.
    **dict.fromkeys((0x2010, 0x2011, 0x2012, 0x2013, 0x2014, 0x2015, 0x2212), ord("-")),
    **dict.fromkeys((0x0401, 0x0451), 0x0435),  # Cyrillic io is typed as ie.
    0x0130: ord("i"),  # The one letter whose lower case is longer.
}


def clean(text: str) -> str:
    """The text less invisible characters, with single plain spaces and `\\n` between lines."""
    if not _SUSPECT.search(text):
        return text.strip()
    if not text.isascii():
        text = _LIGATURE.sub(lambda found: unicodedata.normalize("NFKC", found[0]), text)
        pieces = _LONG_RUN.split(_INVISIBLE.sub("", text))
        text = _SARA_AM_IN_PARTS.sub("\\1\u0e33", "".join(unicodedata.normalize("NFC", each) for each in pieces))
        text = _TONE_TOO_LATE.sub(r"\2\1", _TONE_TOO_EARLY.sub(r"\2\1", _MARK_TWICE.sub(r"\1", text)))
        text = text.replace("\u0e40\u0e40", "\u0e41").replace("≥", ">=").replace("≤", "<=")
    return _SPACES.sub(" ", _LINE_BREAK.sub("\n", _INVISIBLE.sub("", text))).strip()


def fold(text: str) -> str:
    return text.lower() if text.isascii() else text.translate(_FOLDED).lower()


def script(word: str) -> str:
    """The writing system that a word starts in, such as `THAI`."""
    return unicodedata.name(fold(word)[0], "").partition(" ")[0] if word else ""
