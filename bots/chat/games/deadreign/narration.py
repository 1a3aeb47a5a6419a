"""Words after a check or a defence that only tell how it is done: `/dodge behind the counter`."""

import re

from bots.chat.games.deadreign import words
from bots.chat.parse.options import Option
from bots.chat.parse.scanner import Scanner, Surroundings
from bots.chat.parse.small_words import QUESTIONS
from bots.chat.text.folding import THAI, fold
from bots.chat.text.layout import dotted
from bots.chat.text.politeness import without_closing, without_tail
from bots.chat.text.words import Words
from bots.chat.toolkit import vocabulary
from bots.chat.toolkit.action import View

_DOUBTS = Words("word that denies or asks, and so is no narration", "not, no, never, cannot, if")
_TELLING = (_DOUBTS, QUESTIONS, words.ALWAYS, words.EVERY, words.DOCTOR, words.NURSED, vocabulary.ALL, vocabulary.AS)
_PHRASE = re.compile(rf"[{THAI}]|[^ ] [^ ]")
_TO_THE_END_OR_A_NUMBER = re.compile(r"[^\W\d][^0-9+#^?-]{0,100}?(?= ?(?:$|[#^]|[-+] ?[0-9])| [0-9])")


def is_narration(scene: Surroundings, text: str) -> bool:
    """It is no slip of one word, no question and no option, and names nobody who might be the one to roll."""
    folded = fold(text)
    rollers = (each for each in scene.table.deadreign.characters if not each.is_object)
    theirs = (each for each in rollers if each.owner is not None or scene.table.may_lead(scene.sender))
    return (
        _PHRASE.search(folded) is not None
        and not any(words.is_among(each, folded) for each in _TELLING)
        and not any(fold(each.group or each.name) in folded for each in theirs)
    )


def tidied(text: str) -> str:
    return without_closing(without_tail(text))


def _narration(scanner: Scanner) -> str | None:
    """`/me shrugs it off` is a chat's own idiom, and no check of M.E."""
    if scanner.folded[scanner.start : scanner.position].strip() == "me":
        return None
    found, scanner.coined = scanner.match(_TO_THE_END_OR_A_NUMBER), True
    text = tidied(scanner.typed[found.start() : found.end()]) if found else ""
    return text if is_narration(scanner.scene, text) else None


NARRATION = Option(None, _narration, fallback=True)


def noted(view: View) -> str:
    """The narration and the player's note, for a caption."""
    return dotted(view.args.get(NARRATION), view.label)
