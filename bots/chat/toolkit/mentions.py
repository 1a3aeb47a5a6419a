"""Finds a character among words that could as well be anything else, such as a thing's name or a payment's purpose."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from bots.chat.parse import names, patience
from bots.chat.parse.likeness import callings, matching
from bots.chat.parse.scanner import Scanner, Surroundings
from bots.chat.text.folding import THAI, THAI_TAIL, fold
from bots.chat.text.words import Words
from engine.errors import NotFoundError

_SHORTEST = 3
_SHORTEST_ENDING = 4
_SURE_INSIDE = 5
_FOR = Words("word that runs a thing's name on into the one whom it is for", "-")
_NO_TITLE = Words("word that only seems to hold a title", "-")
_WORD = re.compile(r"[^ ,;:()'\"]+")
_THAI = re.compile(f"[{THAI}]")
_THAI_TAIL = re.compile(f"[{THAI_TAIL}]")


class Mention(NamedTuple):
    name: str
    start: int
    end: int


def _called(scene: Surroundings) -> dict[str, str]:
    """What each character may be called: by its own name, or its player's."""
    players = {scene.table.name_of(player): name for player, name in scene.state.active.items()}
    return {each: name for each, name in players.items() if each} | {each: each for each in names.roster_names(scene)}


def _calls(word: str, name: str) -> bool:
    """It is a whole word of the name in any case, or a Thai one's title or ending.

    Before the last, as `Big` of `Big Joe` is, it needs a capital.
    """
    patience.step()
    parts = _WORD.findall(name)
    if _THAI.match(word) and ((len(word) >= _SHORTEST_ENDING and name.endswith(word)) or word in callings(name)[:1]):
        return True
    return any(
        fold(word) == fold(each) or (len(word) >= max(len(each) - 1, _SHORTEST) and _is_a_case_of(word, each))
        for each in (parts if word[0].isupper() else parts[-1:])
    )


def _is_a_case_of(word: str, part: str) -> bool:
    return bool(matching(word, [part])) and not fold(part).startswith(fold(word))


def _glued(word: str, name: str) -> int | None:
    """Where the name stands at either end of a Thai word or, if it is long enough, inside it."""
    if len(name) < _SHORTEST or not _THAI.match(name):
        return None
    if word.startswith(name) and not _THAI_TAIL.match(word, len(name)):
        return 0
    if word.endswith(name):
        return len(word) - len(name)
    return word.find(name) if len(name) >= _SURE_INSIDE and name in word else None


def within(scene: Surroundings, text: str) -> Mention | None:
    """The first character that the text names."""
    called, found = _called(scene), None
    for word in _WORD.finditer(text):
        if found:
            if not _calls(word[0], found.name):
                break
            found = found._replace(end=word.end())
        elif meant := [each for each in called if _calls(word[0], each)]:
            found = Mention(called[(matching(word[0], meant) or meant)[0]], *word.span())
        elif (
            _THAI.match(word[0])
            and (to := _FOR.pattern.search(word[0], 1))
            and (meant := matching(word[0][to.end() :], called))
        ):
            return Mention(called[meant[0]], word.start() + to.start(), word.end())
        else:
            titles = {parts[0]: name for each, name in called.items() if (parts := callings(each))}
            for each in (*sorted(called, key=len, reverse=True), *titles):
                at = _glued(word[0], each)
                if at is not None and (each in called or not _NO_TITLE.pattern.search(word[0])):
                    return Mention((titles | called)[each], word.start() + at, word.start() + at + len(each))
    return found


def begun(scene: Surroundings, text: str) -> Mention | None:
    """The hero of whose name the whole text is a start, as `Sera` is, if a capital says that it is a name."""
    meant = matching(text, [each.name for each in scene.state.heroes()]) if text[_SHORTEST - 1 :] else []
    return Mention(meant[0], 0, len(text)) if meant and text[0].isupper() else None


def anywhere(text: str, called: Iterable[str]) -> list[str]:
    """Those of these names that stand in the text, however Thai runs them on."""
    words = _WORD.findall(text)
    return [
        each for each in called if (each in text if _THAI.match(each) else any(_calls(word, each) for word in words))
    ]


def somebody(scanner: Scanner) -> str | None:
    """Reads a character, however loosely. A word that is nobody's name is something else's, and so is a bare number."""
    if scanner.folded[scanner.position :][:1].isdigit():
        return None
    try:
        return names.target(scanner)
    except NotFoundError:
        return None


def spelt_out(scanner: Scanner) -> str | None:
    """Reads a character whose name is typed whole, or a whole word of it, or whose player's is."""
    start, name = scanner.position, somebody(scanner)
    if name is None or scanner.position - start >= len(name.split()[0]):
        return name
    found = within(scanner.scene, scanner.typed[start : scanner.position])
    return name if found and found.name == name else None


def hero(scanner: Scanner) -> str | None:
    """The same, of the heroes' side alone."""
    sheet = scanner.scene.state.find(spelt_out(scanner) or "")
    return sheet.name if sheet and sheet.owner is not None else None
