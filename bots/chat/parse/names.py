"""Finds the name that was meant: by its whole, by a start, or in another grammatical case."""

import re
from collections.abc import Callable, Collection, Sequence
from functools import lru_cache
from string import digits
from typing import NamedTuple

from bots.chat.model.complaint import Complaint
from bots.chat.model.reply import Button
from bots.chat.parse.scanner import DOUBLE_QUOTES, QUOTES, Reader, Scanner, Surroundings
from bots.chat.text.folding import LETTER, THAI, THAI_TAIL, fold
from bots.chat.text.politeness import filler_end
from bots.chat.text.words import Words, nearest, usual_typos
from engine.errors import Kind, LimitError, NotFoundError
from engine.roster import MAX_NAME, Character, RosterReason

MAX_CHOICES = 12
_CASE_ENDINGS = Words("endings that a name takes in a sentence", "s")
_NAME_ENDINGS = Words("endings that a name loses in a sentence", "s")
_FLEETING_VOWELS = Words("vowels that drop out before a name's last letter", "-")
_LEFT_BY_A_VOWEL = Words("letters that such a vowel may leave behind", "-")
_SHORTEST_STEM = 2

_INSIDE_A_WORD = re.compile(rf"[{LETTER}][{LETTER}]|[^ ][0-9]|.[{THAI_TAIL}]")
_LOOSE_WORD = re.compile(rf"[{THAI}]+[0-9]*|[^ ,#^+:=]+?(?=$|[ ,#^+:=]|-[0-9])")
_SPACED_NUMBER = re.compile(r" ?([0-9]{1,3})(?![^ ,]|,[0-9])")
_OPTION_AFTER_THAI = re.compile(
    rf"(?<=[{THAI}])(?:[0-9]*d[0-9]|x[0-9])|(?<=[{THAI}0-9])(?:h\.?p|s\.?d\.?c)\.?[0-9]*(?![a-z])"
)
"""Thai is typed unspaced, so dice, a group's size or a sheet's first field end a new name."""
_PLAIN_NAME = re.compile(rf"[^\W\d](?:\w|[{THAI}])*")


def quoted(name: str) -> str:
    """The name as it must be written inside a command."""
    return name if _PLAIN_NAME.fullmatch(name) and not _OPTION_AFTER_THAI.search(fold(name)) else f'"{name}"'


def ambiguous(scanner: Scanner, start: int, end: int, names: Sequence[str]) -> Complaint:
    """Asks which was meant, with a button for the same command with each name in place."""
    before, after = scanner.typed[:start], scanner.typed[end:]
    buttons = [Button(name, f"/{before}{quoted(name)}{after}") for name in names[:MAX_CHOICES]]
    text = scanner.typed[start:end].strip(QUOTES)
    return Complaint(Kind.NOT_FOUND, "“{text}” fits more than one. Which do you mean?", text=text, buttons=buttons)


def _less(word: str, endings: Words) -> set[str]:
    cuts = (word.removesuffix(ending) for ending in endings.keys)
    return {word, *(stem for stem in cuts if len(stem) >= _SHORTEST_STEM)}


def _stems(word: str) -> set[str]:
    stems = _less(word, _NAME_ENDINGS)
    if len(word) > _SHORTEST_STEM and word[-2] in _FLEETING_VOWELS.keys:
        stems |= {word[:-2] + left + word[-1] for left in _LEFT_BY_A_VOWEL.keys}
    return stems


@lru_cache(maxsize=2048)
def _fits(typed: str, name: str) -> bool:
    """Word by word, `typed` is a start or another case of the name's."""
    words, name_words = typed.split(), name.split()
    return 0 < len(words) <= len(name_words) and all(
        whole.startswith(word) or not _stems(whole).isdisjoint(_less(word, _CASE_ENDINGS))
        for word, whole in zip(words, name_words, strict=False)
    )


class _Folded(NamedTuple):
    whole: str
    words: str
    number: str


@lru_cache(maxsize=2048)
def _folded(name: str) -> _Folded:
    whole = fold(name)
    words = whole.rstrip(digits)
    return _Folded(whole, words, whole[len(words) :])


def matching(typed: str, names: Collection[str]) -> list[str]:
    """The names that `typed` could mean. A number must be the name's own, and a group stands for its members."""
    if len(typed) > 2 * MAX_NAME:
        return []
    whole, words, number = _folded(typed)
    folded = {name: _folded(name) for name in names}
    found = [name for name, each in folded.items() if each.whole == whole] or [
        name for name, each in folded.items() if number in ("", each.number) and _fits(words, each.words)
    ]
    groups = set(found)
    return [name for name in found if not any(name[:-cut] in groups for cut in range(1, len(folded[name].number) + 1))]


def _whole_name(scanner: Scanner, names: Collection[str]) -> str | None:
    """The longest name that stands here in full."""
    text, start = scanner.folded, scanner.position
    here = [name for name in names if text.startswith(_folded(name).whole, start)]
    name = max((name for name in here if not _runs_on(text, start + len(name))), key=len, default=None)
    scanner.position += len(name or "")
    return name


def _runs_on(text: str, end: int) -> bool:
    return bool(_INSIDE_A_WORD.match(text, end - 1))


def _loose_word(scanner: Scanner) -> str:
    """The next word, less any particles glued to its end."""
    found = _LOOSE_WORD.match(scanner.folded, scanner.position)
    if not found:
        return ""
    end = found.end()
    for cut in range(end - 1, found.start(), -1) if not found[0].isascii() else ():
        if filler_end(scanner.folded, cut) == end:
            end = cut
    scanner.position = end
    return scanner.typed[found.start() : end]


def known(names_at: Callable[[Surroundings], Collection[str]]) -> Reader[str]:
    """A reader for one of some names. It gives the name in full, and refuses a word that is none of them."""

    def read(scanner: Scanner) -> str | None:
        names, start = names_at(scanner.scene), scanner.position
        if name := _whole_name(scanner, names):
            return name
        if (typed := scanner.quoted()) is None:
            typed, scanner.guessed = _loose_word(scanner), True
            if not typed or not typed[0].isalpha():
                return None
        found = matching(typed, names)
        if len(found) > 1:
            raise ambiguous(scanner, start, scanner.position, found)
        if found:
            return found[0]
        if near := nearest(typed, names, typos=usual_typos(typed)):
            button = Button(near, f"/{scanner.typed[:start]}{quoted(near)}{scanner.typed[scanner.position :]}")
            raise Complaint(
                Kind.NOT_FOUND,
                "There is no “{text}” here. Did you mean {name}?",
                text=typed,
                name=near,
                buttons=[button],
            )
        raise NotFoundError(RosterReason.UNKNOWN_NAME, name=typed)

    return read


def roster_names(scene: Surroundings) -> list[str]:
    return [each.name for each in scene.state.characters] + scene.state.groups()


character = known(roster_names)
"""A character or a group of the command's game."""


def target(scanner: Scanner) -> str | None:
    """As `character`, and also `Bandit 2` for Bandit2, and `3` for the third of the only group."""
    state, start = scanner.scene.state, scanner.position
    name = character(scanner)
    if name is None:
        scanner.position = start
    groups = state.groups() if name is None else [name] if state.find(name) is None else []
    number = _SPACED_NUMBER.match(scanner.folded, scanner.position)
    members: list[Character] = [each for group in groups if number and (each := state.find(f"{group}{number[1]}"))]
    if not (number and members):
        return name
    scanner.position = number.end()
    members = [each for each in members if each.standing] or members
    if len(members) > 1:
        raise ambiguous(scanner, start, scanner.position, [each.name for each in members])
    return members[0].name


def everyone(scene: Surroundings) -> list[str]:
    """The roster's names, and the bare names in the fight."""
    return [*roster_names(scene), *scene.state.bare_names()]


anyone = known(everyone)


def bare_name(scanner: Scanner) -> str | None:
    """One in the fight who has no sheet."""
    bare = scanner.scene.state.bare_names()
    return name if bare and (name := anyone(scanner)) in bare else None


def combatant(scanner: Scanner) -> str | None:
    """As `target`, or a bare name in the fight."""
    start = scanner.position
    if name := bare_name(scanner):
        return name
    scanner.position, scanner.guessed = start, False
    return target(scanner)


def new_name(scanner: Scanner) -> str | None:
    """A word or a quoted phrase as typed, for something that may not exist yet."""
    name = scanner.quoted()
    if name is None:
        start, name = scanner.position, scanner.run().removesuffix(":")
        if glued := _OPTION_AFTER_THAI.search(scanner.folded, start, scanner.position):
            name, scanner.position = scanner.typed[start : glued.start()], glued.start()
        if not name or fold(name)[0] in f"0123456789+-{QUOTES}" or set(name) & set(DOUBLE_QUOTES):
            return None
    if len(name) > MAX_NAME:
        raise LimitError(RosterReason.NAME_TOO_LONG, limit=MAX_NAME)
    return name if name and not set(name) & set(DOUBLE_QUOTES) else None


def existing(name: str, names: Collection[str]) -> str:
    """The spelling under which a new name is already known, or else the name itself."""
    return next((each for each in names if _folded(each).whole == _folded(name).whole), name)


def new_character(scanner: Scanner) -> str | None:
    """As `new_name`, but one that is on the roster in another letter case is that one."""
    name = new_name(scanner)
    return name and existing(name, roster_names(scanner.scene))
