"""One entry of a block as a weapon, or as a thing among the gear."""

import re
from typing import NamedTuple

from bots.chat.parse.block import ARTICLES, MOST_WORDS_IN_A_NAME, TIMES
from bots.chat.parse.options import Given
from bots.chat.parse.scanner import DOUBLE_QUOTES, Scanner
from bots.chat.text.folding import THAI, fold
from bots.chat.text.words import Words
from bots.chat.toolkit.free_text import runs_on
from bots.chat.toolkit.sheets.fields import Changes, Fields
from engine.bounds import MAX_NAME
from engine.dice.limits import whole_number

PIECES = Words("word after a count of things", "pcs, pc, pieces, litres, liters, gallons")
MEASURES = Words(
    "word after a number that counts no things",
    "ft, feet, foot, yards, m, metres, meters, kg, lbs, inch, mm, gauge, cal",
)
_LABELS = Words("a weapon's label that needs no value", "damage, dmg, range, type, does, inflicts")
_APOSTROPHES = str.maketrans(dict.fromkeys(DOUBLE_QUOTES, "'"))

_IN_QUOTES = re.compile("'[^']+'")
ONLY_DICE = re.compile(r"(?:[0-9]+[dk]|d)[0-9][-+x0-9 ]*")
_NAME_ENDS = re.compile(rf"[(\[:]|(?<= )\S|(?<=[{THAI}])[0-9d]")
_GAP = re.compile(r"(?:[ ,;:.|/()\[\]]|-(?![0-9]))*")
_PIECE = re.compile(r"(?:[^,;()\[\].]|\.(?! |$))*")
_ENDED = re.compile(r" ?(?:[,;.()\[\]]|$)")
_NO_VALUE = re.compile(r"[ :]*-?(?= ?(?:[,;)]|$))")
DIE = re.compile(r"(?<![a-z])[dk][0-9]")
_BEFORE_A_BONUS = re.compile(r"(?<=\d) (?=[-+−–]\d{1,2} ([^\W\d][^\d,;()]{0,30})(?:$|[,;()]))")
_SPACED_DASH = re.compile(" [-–—](?= )")
_A_MINUS = re.compile(r" [-–] \d(?:$|[,;)]|\.(?!\d)| (?:[^\W\d]+ ?\d))")
_DIGIT = re.compile(r"[0-9]")
_COUNT_FIRST = re.compile(
    rf"\( ?(?:[{TIMES}] ?)?([0-9]{{1,6}}) ?[{TIMES}]? ?\) ?"
    rf"|([0-9]{{1,6}}) ?[{TIMES}] |[{TIMES}]([0-9]{{1,6}}) |([0-9]{{1,6}}) "
)
_COUNT_LAST = re.compile(
    rf"(?:[ (\[]+(?:[{TIMES}*] ?)?|: ?|(?<=[{THAI}]))([0-9]{{1,6}}) ?[{TIMES}]?([^ 0-9)\]]*)[)\]]?$"
)


def as_name(text: str) -> str:
    """Fit to be written back inside quotes."""
    name = " ".join(text.translate(_APOSTROPHES).split()).strip(" ,;:-–—")
    return name[1:-1].strip() if _IN_QUOTES.fullmatch(name) else name


class Arm(NamedTuple):
    name: str
    changes: Changes
    unread: list[str]
    end: int
    """Short of the entry's end when another weapon follows with no comma between."""


def counted(text: str, *, after: bool = True) -> tuple[str, int]:
    """`(3x) oil`, `3 torches`, `a torch` and, if it may come `after`, `oil x3` or `oil (3)` as the thing and its count.

    `10 m of rope` is one thing.
    """
    folded = fold(text)
    if (end := ARTICLES.end(folded)) and folded.startswith(" ", end):
        return text[end + 1 :], 1
    if (found := _COUNT_FIRST.match(folded)) and not MEASURES.end(folded, found.end()):
        start = PIECES.end(folded, found.end()) or found.end()
        return text[start:].strip(), whole_number(next(filter(None, found.groups())))
    found = _COUNT_LAST.search(folded) if after else None
    paired = found and ("(" in found[0] or "[" in found[0]) == found[0].endswith((")", "]"))
    if found and paired and (not found[2] or PIECES.end(found[2]) == len(found[2])):
        return text[: found.start()].strip(" -–—"), whole_number(found[1])
    name, bracket, remark = text.partition(" (")
    if after and bracket and (bare := counted(name))[0] != name:
        return bare[0] + bracket + remark, bare[1]
    return text, 1


def parted(entry: str) -> str:
    """With a comma where a sum only seems to go on: `5d6 - 200 m`, `2d6 +1 to strike`. Its length stays the same."""
    entry = _BEFORE_A_BONUS.sub(lambda found: " " if _LABELS.end(fold(found[1])) else ",", entry)
    dashes = list(_SPACED_DASH.finditer(entry))
    if len(dashes) > 1 or (dashes and not _A_MINUS.match(entry, dashes[0].start())):
        return _SPACED_DASH.sub(", ", entry)
    return entry


def weapon_in(scanner: Scanner, fields: Fields) -> Arm | None:
    """A name and then its figures, among which is its damage. The scanner holds the one entry."""
    for found in _NAME_ENDS.finditer(scanner.folded, 1):
        scanner.position = found.start()
        if found[0] in "([:" or (
            (given := detail(scanner, fields)) and _DIGIT.search(scanner.folded, found.start(), given.end)
        ):
            break
        if found.start() > MAX_NAME:
            return None
    else:
        return None
    name, changes, unread = as_name(scanner.typed[: found.start()].rstrip(". ")), Changes(), list[str]()
    if not 0 < len(name) <= MAX_NAME or name.count(" ") >= MOST_WORDS_IN_A_NAME or ONLY_DICE.fullmatch(fold(name)):
        return None
    scanner.position = found.start()
    while scanner.goes_on(_GAP):
        start, given = scanner.position, detail(scanner, fields)
        more = fields.changes_of(given) if given else Changes()
        if given and not any(path.startswith("shifts.") or changes.get(path, new) != new for path, new in more.items()):
            changes, scanner.position = Changes(changes | more), given.end
        elif not _empty_label(scanner, fields):
            scanner.position = start + 1
            scanner.match(_PIECE)
            piece, outside = scanner.latin[start : scanner.position], scanner.typed.count("(", 0, start) == 0
            if "damage" in changes and outside and ":" not in scanner.typed[:start] and DIE.search(piece, 2):
                return Arm(name, changes, unread, start)
            unread.append(scanner.typed[start : scanner.position].strip())
    return Arm(name, changes, unread, len(scanner.typed)) if "damage" in changes else None


def detail(scanner: Scanner, fields: Fields) -> Given | None:
    """One of a weapon's figures. Damage has dice, or stands alone as `Str` does. The cursor stays where it is."""
    start = scanner.position
    if (given := fields.read(scanner)) is None and scanner.word(_LABELS):
        scanner.match(_GAP)
        given = fields.read(scanner)
    scanner.position = start
    if given and given.option.is_flag and runs_on(scanner.folded, given.end):
        return None
    if given is None or "damage" not in fields.changes_of(given):
        return given
    if DIE.search(scanner.latin, given.start, given.end):
        return given
    worded = not scanner.folded[given.start].isdigit() and scanner.folded[given.start] not in "+-"
    return given if worded and _ENDED.match(scanner.folded, given.end) else None


def _empty_label(scanner: Scanner, fields: Fields) -> bool:
    """Step over `RoF -`, or the second word of `2d6 damage`."""
    start = scanner.position
    for words in (_LABELS, *(row.words for row in fields.rows if row.words and row.form)):
        if scanner.word(words) and scanner.match(_NO_VALUE):
            return True
        scanner.position = start
    return False
