"""A game's short form inside a roll, such as `2xs8 dark leap`, as the command that it stands for."""

import re
from collections.abc import Sequence
from typing import Any

from bots.chat.dispatch.context import ChatContext
from bots.chat.dispatch.registry import Request
from bots.chat.model.complaint import Complaint
from bots.chat.model.reply import Button
from bots.chat.parse.option_reader import read_options
from bots.chat.parse.options import Given, Option
from bots.chat.parse.rolls.draft import PUNCTUATION, Check, RollText, how_often, repeats
from bots.chat.parse.rolls.phrase_table import any_phrase
from bots.chat.parse.scanner import Scanner
from bots.chat.parse.small_words import small_word_end
from bots.chat.text.folding import LETTER, fold
from bots.chat.text.politeness import without_tail
from bots.chat.text.words import nearest
from bots.chat.toolkit.vocabulary import ROLL, VS
from engine.dice.limits import DiceReason, whole_number
from engine.errors import Kind, NotationError

_SHORTEST_SLIP = 5
_LIKE_A_SUFFIX = re.compile(rf"(?<![{LETTER}])(?:[a-z]{{1,2}}|[{LETTER}])$")
_ANOTHER_BOTS = re.compile(r"[a-z]{1,3}[0-9]+:?")
"""Such as the `tr6:` of `5xtr6:e10`."""
_REPEATS_FIRST = re.compile(rf"(?<![{LETTER}0-9])(?:([0-9]+) ?[x#]|x ?([0-9]+) ) ?(?=[0-9]*[a-z]{{1,2}}[0-9])")


def requests_for(ctx: ChatContext, check: Check, label: str) -> list[Request]:
    """One for each repeat. The words that its command does not read are a note, unless they could change the number."""
    typed, count = _less_repeats(check.typed.strip(PUNCTUATION))
    ctx.dice.ask(repeats=count)
    words = ctx.registry.short_form_in(typed)
    if words is None:
        raise NotationError(DiceReason.UNREADABLE, text=check.typed)
    command, inner, _ = ctx.read(Request(words, "", 0))
    options = [each for each in command.options if not each.fallback]
    note = Option(None, lambda scanner: _note_word(scanner, options), repeats=True, fallback=True)
    head = f"{ctx.t.word(ROLL)} " + f"{count}x " * (count > 1)  # For the buttons of a question.
    typed = head + typed
    given = read_options(Scanner(inner, typed, len(head)), words, [*options, note]).given
    is_note = [each.option is note or (each.guessed and not each.option.words) for each in given]
    for each, word, before, after in zip(given, given[1:], is_note, is_note[1:], strict=False):
        could_be_words = each.option.is_flag or VS.end(fold(typed), each.opening)
        if could_be_words and after and not before and word.opening <= each.end + 1:
            raise _option_or_note(typed, each, word)
    kept = [each for each, noted in zip(given, is_note, strict=True) if not noted]
    read, notes, position = [], [], len(head)
    for start, end in [*((each.opening, each.end) for each in kept), (len(typed), len(typed))]:
        holds_a_note = any(position <= each.opening < start for each in given)
        if holds_a_note:
            notes.append(without_tail(typed[position:start]).strip(PUNCTUATION))
        read += [" " if holds_a_note else typed[position:start], typed[start:end]]
        position = end
    label = " ".join(filter(None, [*notes, label]))
    return [Request(words, "".join(read).strip() + (f" #{label}" if label else ""), 0)] * count


def _less_repeats(typed: str) -> tuple[str, int]:
    text = RollText(typed, None).latin
    if found := repeats().search(text):
        count = how_often(found)
    else:
        count = whole_number(found[1] or found[2]) if (found := _REPEATS_FIRST.search(text)) else 1
    if not count:
        raise NotationError(DiceReason.NO_DICE)
    if found:
        typed = f"{typed[: len(text[: found.start()].rstrip())]} {typed[found.end() :]}".strip()
    return re.sub(r"(?<=[0-9]):", " ", typed), count


def _note_word(scanner: Scanner, options: Sequence[Option[Any]]) -> bool | None:
    """A word that is no slip for an option, or a number in the middle of a note."""
    start = scanner.position
    word = scanner.run()
    text = RollText(word, None).latin.strip()
    if text.isdigit():
        before = scanner.folded[scanner.start : start].rstrip().rpartition(" ")[2]
        in_a_note = before[-1:].isalpha() and not _LIKE_A_SUFFIX.search(before)
        return (in_a_note and small_word_end(scanner.folded, scanner.position + 1) is None) or None
    telling = any(len(found[0]) > 1 or found[0] in "+*/<>=" for found in any_phrase().finditer(text))
    spellings = (each for option in options if option.words for each in option.words.printable)
    slip = len(word) >= _SHORTEST_SLIP and nearest(word, spellings, typos=1) not in (None, word)
    glued = scanner.folded[start - 1].isdigit() and word[:1].isascii() and word[:1].isalpha()  # `s8+2df`
    if glued or _ANOTHER_BOTS.fullmatch(word):
        return None
    return None if telling or slip or not word or (word != "-" and re.match("[-0-9]", text)) else True


def _option_or_note(typed: str, flag: Given, word: Given) -> Complaint:
    """`s8 long jump` may be at long range, and `s8 vs 2 orcs` against a target number."""
    readings = (f"{typed[:start].rstrip()} #{typed[start:]}" for start in (flag.opening, word.opening))
    return Complaint(
        Kind.SYNTAX,
        "“{text}” is an option of the roll. Is it meant, or part of the note?",
        text=typed[flag.opening : flag.end],
        buttons=[Button(each, f"/{each}") for each in readings],
    )
