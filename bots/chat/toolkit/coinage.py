"""The one test of a new name, of a thing, a weapon or a character: it holds nothing of the sentence around it."""

import re

from bots.chat.model.reply import Button
from bots.chat.parse import names
from bots.chat.parse.options import Args, Given
from bots.chat.parse.scanner import QUOTES
from bots.chat.parse.small_words import small_word_end
from bots.chat.text.folding import LETTER, THAI, fold
from bots.chat.text.translator import N_
from bots.chat.text.words import Words
from bots.chat.toolkit import mentions, vocabulary
from bots.chat.toolkit.asking import ask
from bots.chat.toolkit.free_text import runs_on

_OPENS = Words(
    "word of a sentence, with which no name starts",
    "I, I am, me, my, we, us, our, it, his, her, their, has, have, got, get, gets, put, take, takes, add, "
    "also, plus, now, then, just, only, new, another, more, few, several, one, two, three, total, there, "
    "item, items, weapon, loot, reward, skill, name is, players, heroes",
)
_CLOSES = Words(
    "word of a sentence, with which no name ends",
    "too, also, again, now, more, only, total, worth, each, per, has, have, is, damage, loses",
)
_PAIRS = Words("word between two names", "and also")
_COMPARES = Words("word of a sentence, at which a name ends", "or, like, same as, instead of, vs, against")
_PLACES = Words("word before where a thing was got or is put", "at the, in the, on the, from the, to the, into")
_LOOKALIKES = Words("word that only seems to hold a word of a sentence", "plus one")
ALL_OF_IT = N_("Is all of “{text}” the name?")
_WORD = re.compile("[^ ]+")
_IN_A_WORD = re.compile(f"[{LETTER}0-9'’-]")
_SURE_IN_THAI = 4
"""A shorter word starts many a person's name."""
_SHORTEST_STEM = 2


def _spans(text: str, words: Words, *, person: bool) -> list[tuple[int, int]]:
    """Where they stand. In a character's name a capital speaks for the name, and so does a short Thai syllable."""
    folded = fold(text)
    alike = [each.span() for each in _LOOKALIKES.pattern.finditer(folded)]
    found = []
    for start, end in (each.span() for each in words.within(folded)):
        is_thai = re.match(f"[{THAI}]", folded[start])
        joined = not is_thai and _IN_A_WORD.search(folded[start - 1 : start] + folded[end : end + 1])
        is_glued = runs_on(folded, start) or runs_on(folded, end)
        is_short = end - start < _SURE_IN_THAI - (end == len(text))
        is_a_name = person and (text[start:end].istitle() or (is_glued and is_short))
        if not (joined or is_a_name or any(a < end and start < b and (a, b) != (start, end) for a, b in alike)):
            found.append((start, end))
    return found


def _less_one(text: str, *, person: bool) -> str:
    if ": " in text:
        return text.rpartition(": ")[2]
    words, folded = [*_WORD.finditer(text)], fold(text)
    if end := next((end for start, end in _spans(text, _OPENS, person=person) if start == 0), None):
        return text[end:]
    for start, end in _spans(text, _COMPARES, person=person) + ([] if person else _spans(text, _PLACES, person=False)):
        if start == 0:
            return text[end:].lstrip().partition(" ")[2]
        if end < len(text) or end - start > _SURE_IN_THAI:
            return text[:start]
    for start, end in _spans(text, _CLOSES, person=person):
        if end == len(text) and start >= _SHORTEST_STEM:
            return text[:start]
    last = words[-1] if words[1:] else None
    is_small = person and small_word_end(folded, 0) == words[0].end() and text[0].islower()
    if last and (is_small or (0, words[0].end()) in _spans(text, _CLOSES, person=person)):
        return text[words[1].start() :]
    if last and small_word_end(folded, last.start()) == len(text) and not last[0].istitle():
        return text[: last.start()]
    for start, end in _spans(text, _PAIRS, person=person):
        if end < len(text) and not (person and runs_on(folded, start)):
            return text[:start] if person else f"{text[:start].strip()}, {text[end:].strip()}"
    return text


def and_end(text: str) -> int:
    """Where the word for `and` that it opens with ends, or 0."""
    return next((end for start, end in _spans(text, _PAIRS, person=False) if start == 0 and end < len(text)), 0)


def core(text: str, *, person: bool = False) -> str:
    """The text less all that, perhaps nothing. Where that is not the whole, the name is asked about."""
    name, bracket, remark = text.partition(" (")
    while name and (less := _less_one(name, person=person).strip(" ,")) != name:
        name = less
    return name and name + bracket + remark


def without(name: str, found: mentions.Mention) -> str:
    after = name[found.end :].removeprefix("'s")
    return " ".join(filter(None, (core(each.strip(" ,:")) for each in (name[: found.start], after))))


def require_a_weapon(args: Args, given: Given, name: str) -> None:
    """A new weapon's name that holds more than that is asked about."""
    scanner, less = args.scanner, core(name).partition(",")[0]
    start, found = scanner.typed.find(name, given.opening), mentions.within(scanner.scene, name)
    if start < 0 or scanner.typed[start - 1] in QUOTES:
        return
    t, span = scanner.scene.t, (start, start + len(name))
    offers = [Button(less, scanner.retyped(*span, names.quoted(less)))] if less not in ("", name) else []
    if found and scanner.scene.state.named(found.name)[0].owner is not None and args.words == vocabulary.WEAPON:
        rest = without(name, found)
        theirs = f"{scanner.retyped(*span, names.quoted(rest))} {t.word(vocabulary.AS)} {names.quoted(found.name)}"
        offers = [Button(f"{found.name}: {rest}", theirs)] if rest else offers
    if offers:
        raise ask(ALL_OF_IT, [*offers, Button(name, scanner.retyped(*span, f'"{name}"'))], text=name)
