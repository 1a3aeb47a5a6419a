"""A blow with a thing that is no weapon on the sheet, which needs its dice."""

import re

from bots.chat.games.deadreign import options, words
from bots.chat.model.reply import Button
from bots.chat.parse import names
from bots.chat.parse.likeness import matching
from bots.chat.parse.options import Option
from bots.chat.parse.scanner import Scanner
from bots.chat.parse.small_words import MEANS
from bots.chat.text.folding import THAI, fold
from bots.chat.text.translator import N_
from bots.chat.text.words import Words
from bots.chat.toolkit import vocabulary
from bots.chat.toolkit.asking import ask

_AT_HAND = Words("deadreign option, a makeshift weapon", "gun butt, rifle butt, rock, stone, brick, bottle, chair")
_WORD = re.compile(rf"[{THAI}]+|[^\W\d_]+")
_OPTIONS = (words.HEAD, words.SNEAK, words.ALL_ROUND, words.KNOCKOUT, words.PULL, vocabulary.AS)
USUAL_DICE = ((1, 4), (1, 6), (2, 4), (2, 6))


def _to_the_end_of_its_name(scanner: Scanner) -> bool:
    """Thai runs the name on, up to `vs`. One that holds an option or somebody's name is not taken."""
    start = scanner.position
    if (found := _WORD.match(scanner.folded, start)) is None:
        return False
    target = vocabulary.VS.pattern.search(scanner.folded, start, found.end())
    text = scanner.folded[start : target.start() if target else found.end()]
    if any(any(each.within(text)) for each in _OPTIONS) or any(
        fold(each) in text for each in names.everyone(scanner.scene)
    ):
        return False
    scanner.position += len(text)
    return bool(text)


def _has_dice(scanner: Scanner) -> bool:
    return options.DICE.search(scanner.latin, scanner.start) is not None


def _dice_buttons(scanner: Scanner) -> list[Button]:
    usual = (scanner.scene.t.dice(sides, count) for count, sides in USUAL_DICE)
    return [Button(each, scanner.retyped(scanner.position, scanner.position, each)) for each in usual]


def _at_hand(scanner: Scanner) -> bool | None:
    if not scanner.word(_AT_HAND):
        return None
    _to_the_end_of_its_name(scanner)
    if _has_dice(scanner):
        return True
    raise ask(N_("What is its damage?"), _dice_buttons(scanner))


def _anything(scanner: Scanner) -> bool | None:
    """After `with`: whatever it is when the dice are given, or else something from the sender's gear."""
    start, scene = scanner.position, scanner.scene
    before = scanner.folded[:start].rstrip()
    if not (any(each.end() == len(before) for each in MEANS.within(before)) and _to_the_end_of_its_name(scanner)):
        return None
    if _has_dice(scanner):
        return True
    own = scene.state.active_of(scene.sender)
    if not (things := matching(scanner.typed[start : scanner.position], list(own.gear) if own else [])):
        return None
    t, dice = scene.t, scene.t.dice(6, 2)
    line = t.command(vocabulary.WEAPON, names.quoted(things[0]), dice)
    keep = Button(t.say("Make it a weapon, {dice}", dice=dice), line)
    raise ask(N_("What is its damage?"), [keep, *_dice_buttons(scanner)])


MAKESHIFTS = (Option(None, _at_hand), Option(None, _anything, fallback=True))
