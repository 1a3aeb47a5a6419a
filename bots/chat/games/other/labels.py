"""The options that name a sheet's labels, and the verbs that go with them."""

import re
from dataclasses import replace

from bots.chat.games.other import terms
from bots.chat.parse import names
from bots.chat.parse.name_ends import whole_name
from bots.chat.parse.options import Option
from bots.chat.parse.scanner import Scanner
from bots.chat.parse.small_words import MEANS
from bots.chat.text.folding import fold
from bots.chat.text.numbers import PLUS
from bots.chat.text.translator import Term
from bots.chat.text.words import Words, key_of
from engine.other.sheet import Sheet, Use

CRITICAL = Words("other option", "crit, critical")
CHECKS = Words("word beside a label that is rolled", "check, test, roll, rolls, make, makes, cast, casts")
ATTACKS = Words(
    "word for attacking",
    "attack, attacks, hit, hits, to hit, shoot, shoots, fire, fires, stab, stabs, swing, swings,"
    " claws, bite, bites, slash, slashes, strike, strikes, slams, mauls, smashes, lunges",
)
SHOOTS = Words("word for attacking from afar", "shoot, shoots, fire, fires")
_RANGED = Words("word in the label of what shoots", "bow, crossbow, sling, gun, pistol, revolver, rifle, automatic")
_SHORTEST_START = 3
_A_FIGURE = re.compile(" ?[dk]?[0-9]")
_FIGURES = re.compile(r"[0-9]{2,3}(?![^ ])")
"""The `45` of `with 45`, which is short for `.45 Automatic`."""
_PLUS = re.compile(r"\+(?! ?[dk]?[0-9])")


def _label(scanner: Scanner) -> str | None:
    """One of a sheet's, or a common one in any language."""
    start = scanner.position
    known = list(
        {fold(each): each for each in reversed(names.belongings(scanner, lambda sheet: sheet.numbers))}.values()
    )
    common = terms.pattern(terms.ALL).match(scanner.folded, start)
    if (own := whole_name(scanner, known)) and not (common and common.end() > scanner.position):
        return own
    scanner.position = common.end() if common else start
    if common:
        return scanner.typed[start : common.end()]
    if any(each.end() == start - 1 for each in MEANS.within(scanner.folded)) and (figures := scanner.match(_FIGURES)):
        return next((each for each in known if f".{figures[0]}" in fold(each).split()), None)
    if terms.SAVE.end(scanner.folded, start):
        return None  # Or `save dc` would be the end of `Spell Save DC`.
    loose = names.known(lambda scene: known)(scanner)
    return loose if scanner.position - start >= _SHORTEST_START else None


def _plus_a_label(scanner: Scanner) -> bool | None:
    return (scanner.word(PLUS) and not scanner.match(_A_FIGURE, dice=True)) or None


LABEL = Option(None, _label, Term("placeholder for a number of a sheet", "LABEL"))
LABELS = replace(LABEL, repeats=True)
AND_ALSO = Option(None, lambda scanner: scanner.match(_PLUS, dice=True) or _plus_a_label(scanner), repeats=True)
"""The `+` of `rapier + sneak attack`."""


def attacks(sheet: Sheet) -> list[str]:
    return [
        label
        for label, each in sheet.numbers.items()
        if (each.dice and each.use is not Use.DICE) or terms.is_one_of(label, ATTACKS)
    ]


def shoots(label: str) -> bool:
    return any(key in key_of(label) for key in _RANGED.keys)
