"""The rows of a sheet: hit points, experience, and any number under any label."""

import re
from functools import partial

from bots.chat.parse import values
from bots.chat.parse.block import MOST_WORDS_IN_A_NAME
from bots.chat.parse.options import BEFORE_VALUE
from bots.chat.parse.scanner import Scanner
from bots.chat.text.folding import fold
from bots.chat.text.translator import Term, Translator
from bots.chat.text.words import Words
from bots.chat.toolkit.sheets import groups
from bots.chat.toolkit.sheets.fields import Changes, Fields, Form, SheetField, listed_off, rollable, running
from bots.chat.toolkit.sheets.new_names import inside_thai
from bots.chat.toolkit.sheets.purse import MONEY
from bots.chat.toolkit.sheets.statblock import NOTED, SKILLS, StatBlock
from engine.other.sheet import Number, Use

HP = Words("other option", "hp, hit points, health")
XP = Words("other option", "xp, exp, experience")
ANEW = Words("other option", "anew")
_NUMBER = re.compile(r"(?P<sign>[-+] ?)?(?P<figure>[0-9]{1,9})(?![0-9]|[dk/.,][0-9])(?P<percent> ?%)?")
_BONUS_IN_BRACKETS = re.compile(r" ?\(([-+][0-9]{1,2})\)")


def written(number: Number) -> str:
    return f"{number.value:+}" if number.use is Use.BONUS else f"{number.value}{'%' * (number.use is Use.PERCENT)}"


def _rated(scanner: Scanner, label: str) -> Changes | None:
    """A signed number is a bonus, one with `%` a percentile skill, and a bare one a value."""
    scanner.match(BEFORE_VALUE)
    if (found := scanner.match(_NUMBER, dice=True)) is None or (found["sign"] and found["percent"]):
        return None
    use = Use.PERCENT if found["percent"] else Use.BONUS if found["sign"] else Use.VALUE
    return Changes({f"numbers.{label}": Number(use, int((found["sign"] or "").strip() + found["figure"]))})


def _is_spoken_for(scanner: Scanner) -> bool:
    """Another row's word stands here, or a group's size does."""
    ends = (each.end(scanner.folded, scanner.position) for each in (HP, XP, ANEW, MONEY.words) if each)
    size = groups.size(Scanner(scanner.scene, scanner.typed, scanner.position))
    return size is not None or any(end and not inside_thai(scanner, end) for end in ends)


def _labelled(scanner: Scanner, most_words: int) -> Changes | None:
    """A label runs up to its number, on one line."""
    words: list[str] = []
    while len(words) < most_words and not _is_spoken_for(scanner) and (word := values.free_word(scanner)):
        words, end = [*words, word], scanner.position
        if found := _rated(scanner, " ".join(words)):
            return found
        if not scanner.lines.startswith(" ", end):
            break
        scanner.position = end + 1
    return None


def _known(scanner: Scanner) -> Changes | None:
    """A label of one word, or one that the sender's character has. Or any of a sheet's, and `off`."""
    scene, start = scanner.scene, scanner.position
    if dropped := listed_off(scanner, lambda: (label for sheet in scene.legible for label in sheet.numbers)):
        return Changes({f"numbers.{dropped}": None})
    own = scene.state.active_of(scene.sender)
    for label in own.numbers if own else ():
        scanner.position = start + len(label)
        if scanner.folded.startswith(fold(label), start) and (found := _rated(scanner, label)):
            return found
    scanner.position = start
    return _labelled(scanner, 1)


def _printed(scanner: Scanner) -> Changes | None:
    """In `STR 8 (-1)` it is the bonus that is rolled. The whole stays as a note."""
    if (found := _labelled(scanner, MOST_WORDS_IN_A_NAME - 1)) and (bonus := scanner.match(_BONUS_IN_BRACKETS)):
        return Changes(dict.fromkeys(found, Number(Use.BONUS, int(bonus[1]))), **{NOTED: True})
    return found


def _write(t: Translator, number: Number) -> str:
    return written(number)


SHEET = Fields(
    SheetField("anew", ANEW, off=..., get=lambda _: True, stated=lambda sheet: sheet.group, played=True),
    SheetField(
        "hp",
        HP,
        rollable(running(values.integer, "20", out_of=True), out_of=True),
        off=(0, 0),
        get=lambda sheet: sheet.hp and (sheet.hp.left, sheet.hp.full),
        template=(20, 20),
    ),
    SheetField("xp", XP, running(values.integer, "500"), off=0),
    SheetField(
        "numbers.",
        None,
        Form(_known, Term("placeholder in help", "LABEL +5"), _write),
        get=lambda sheet: dict(sheet.numbers),
        template={
            Words("number in a template", "ac"): Number(Use.VALUE, 15),
            Words("number in a template", "stealth"): Number(Use.BONUS, 5),
            Words("number in a template", "listen"): Number(Use.PERCENT, 60),
        },
        loose=partial(_labelled, most_words=MOST_WORDS_IN_A_NAME),
    ),
)
BLOCK = StatBlock(
    readers=(_printed,),
    labels=(),
    unlabelled=r"[^\W\d][^0-9,;\n]{0,60}[0-9]",
    lists={SKILLS: _printed},
    worn=lambda thing: Changes(),
)
