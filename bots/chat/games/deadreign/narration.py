"""Words after a check or a defence that only tell how it is done: `/dodge behind the counter`."""

import re
from collections.abc import Mapping
from typing import Any

from bots.chat.games.deadreign import words
from bots.chat.model.reply import Button
from bots.chat.parse.option_reader import gleaned
from bots.chat.parse.options import Args, Option
from bots.chat.parse.scanner import Scanner, Surroundings
from bots.chat.parse.small_words import QUESTIONS
from bots.chat.text.folding import THAI, fold
from bots.chat.text.layout import dotted
from bots.chat.text.numbers import CARDINALS
from bots.chat.text.politeness import PARTICLES, without_closing, without_tail
from bots.chat.text.translator import N_
from bots.chat.text.words import Words
from bots.chat.toolkit import vocabulary
from bots.chat.toolkit.action import View
from bots.chat.toolkit.asking import ask

_DOUBTS = Words("word that denies or asks, and so is no narration", "not, no, never, cannot, if")
_SOME = Words("word that picks some of several, and so is no narration", "first, last, other, rest, both, except")
_COUNTS = Words(
    "word that changes a roll or who makes it, and so is no narration",
    "bonus, penalty, plus, minus, advantage, disadvantage, twice, together, we, us",
)
_SIGNS = Words("word for a sign, before a number in words", "plus, minus")
_CARES = (words.DOCTOR, words.NURSED)
"""Narration ends at one that stands apart, which is then read."""
_BARE_CARE = 3
"""The Thai for a doctor, which glued to other words may as well be one who is waited for."""
_TELLING = (_DOUBTS, _SOME, _COUNTS, QUESTIONS, words.ALWAYS, words.EVERY, vocabulary.ALL, vocabulary.AS)
_DEEDS = (
    *(words.PARRY, words.DODGE, words.TAKE, words.STRIKE, words.SLASH, words.PUNCH, words.SHOOT, words.BANDAGE),
    *(vocabulary.ATTACK, vocabulary.THROW, vocabulary.RELOAD, vocabulary.AID, vocabulary.HEAL),
)
_SHORTEST_DEED = 3
"""A shorter Thai verb is as often a piece of another word."""
_PHRASE = re.compile(rf"[{THAI}]|[^ ] [^ ]")
_TO_THE_END_OR_A_NUMBER = re.compile(r"[^\W\d][^0-9+#^?-]{0,100}?(?= ?(?:$|[#^]|[-+] ?[0-9])| [0-9])")


def _holds_a_deed(folded: str) -> bool:
    bare = PARTICLES.pattern.sub(" ", folded)
    return any(len(found[0]) >= _SHORTEST_DEED for each in _DEEDS for found in each.within(bare))


def _holds_a_modifier(folded: str) -> bool:
    return any(CARDINALS.pattern.match(folded[each.end() :].lstrip()) for each in _SIGNS.within(folded))


def is_narration(scene: Surroundings, text: str) -> bool:
    """It is no slip of one word, no question, option or second deed, and names nobody who might roll."""
    folded = fold(text)
    rollers = (each for each in scene.table.deadreign.characters if not each.is_object)
    theirs = (each for each in rollers if each.owner is not None or scene.table.may_lead(scene.sender))
    return (
        _PHRASE.search(folded) is not None
        and not any(any(each.within(folded)) for each in _TELLING)
        and not (_holds_a_deed(folded) or _holds_a_modifier(folded))
        and not any(fold(each.group or each.name) in folded for each in theirs)
    )


def tidied(text: str) -> str:
    return without_closing(without_tail(text))


def _narration(scanner: Scanner) -> str | None:
    """`/me shrugs it off` is a chat's own idiom, and no check of M.E."""
    if scanner.folded[scanner.start : scanner.position].strip() == "me":
        return None
    found, scanner.coined = scanner.match(_TO_THE_END_OR_A_NUMBER), True
    if found is None:
        return None
    cares = (each.pattern.search(scanner.folded, found.start() + 1, found.end()) for each in _CARES)
    apart = (at.start() for at in cares if at and (scanner.folded[at.start() - 1] == " " or len(at[0]) > _BARE_CARE))
    scanner.position = min(apart, default=found.end())
    text = tidied(scanner.typed[found.start() : scanner.position].strip())
    if set(text) == {scanner.typed[found.start() - 1]}:  # Its verb, drawled.
        return ""
    return text if is_narration(scanner.scene, text) else None


NARRATION = Option(None, _narration, fallback=True)


def ask_if_it_counts(args: Args, signs: Mapping[Words, Words], *options: Option[Any]) -> None:
    """Narration may hint at an option by one of `signs`, each with the option's word, or hold one of `options`."""
    if (told := next((each for each in args.given if each.option is NARRATION), None)) is None:
        return
    t, given, inside = (
        args.scanner.scene.t,
        {each.option.words for each in args.given},
        Scanner(args.scanner.scene, told.value),
    )
    meant = [t.word(word) for sign, word in signs.items() if word not in given and any(sign.within(inside.folded))]
    meant += (inside.typed[each.opening : each.end] for each in gleaned(inside, options))
    if meant:
        readings = {**{each: each for each in meant}, t.say("Only a note"): ""}
        lines = {label: args.scanner.retyped(told.opening, told.end, text) for label, text in readings.items()}
        offer = (Button(label, f"{line} {'' if args.label else '#'}{told.value}") for label, line in lines.items())
        raise ask(N_("Does “{text}” count, or is it only a note?"), offer, text=told.value)


def noted(view: View) -> str:
    """The narration and the player's note, for a caption."""
    return dotted(view.args.get(NARRATION), view.label)
