"""The readings of notation that stands apart: a suffix, more of the sum, or another roll."""

import re
from dataclasses import replace
from functools import partial

from bots.chat.parse.rolls.draft import WINDOW, Draft, PoolEdit, Readings, on_a_pool, suffixed, valid
from bots.chat.parse.rolls.spoken import compared, repeated
from bots.chat.text.alphabet import DIE
from engine.dice import Pool, parse_expression
from engine.dice.limits import whole_number
from engine.dice.notation import read_expression
from engine.dice.tree import Number, pools

_TRAIT_DICE = (4, 6, 8, 10, 12)
_SURELY_A_SUFFIX = 3
"""Nobody adds a d1, d2 or d3 after a space."""
_SPACED_COUNT = re.compile(r"[0-9]+ +(?=[dk])")
_NUMBER_FIRST = re.compile(r"[0-9]+ *[-+*/]")
_DIGITS = re.compile("[0-9]+")


def another_bots(draft: Draft, found: re.Match[str]) -> Readings:
    """`t7` counts dice in one bot and is a Toughness in another. `e6` explodes in one and is an Extra's die here."""
    number, end = whole_number(found["number"]), found.end()
    if found["letter"] == "t":
        counted = partial(draft.changed, on_a_pool(0, suffixed(f"s{number}")), end)
        return valid(counted, partial(draft.changed, compared(">=", Number(number)), end))
    sides = [pool.sides for pool in draft.last.pools()] if draft.last else []
    explodes = [partial(draft.changed, on_a_pool(sides.index(number), suffixed("!")), end)] if number in sides else []
    return valid(*explodes, partial(_as_a_check, draft))


def _as_a_check(draft: Draft) -> Draft | None:
    form = draft.text.short_form(draft.position)
    return draft.check(form) if form and form.start() == draft.position else None


def _as_a_roll(draft: Draft) -> Draft | None:
    found = draft.stretch(draft.position)
    return draft.begun(*found) if found else None


def suffix_or_roll(draft: Draft, found: re.Match[str]) -> Readings:
    """A piece that could be the last pool's suffix, the rest of a die whose count went before, or a new roll."""
    piece, end, ends_in = found[0].replace(" ", ""), found.end(), draft.ends_in
    loose = piece == "!" or piece[0] == "-" or found[0][1:2] == " "
    if draft.last is None or (loose and not draft.adjacent):
        return None if loose or piece[1:].isdigit() else []
    suffix = f"d{piece[1]}" if piece[0] == "-" else piece
    own = pools(draft.last.expression)
    on_a_die = isinstance(ends_in, Pool)
    as_suffix = partial(draft.joined, suffix, end)
    if not on_a_die:
        as_suffix = partial(draft.changed, on_a_pool(len(own) - 1, suffixed(suffix)), end)
    number = int(piece[1:8]) if piece[1:].isdigit() else 0
    letter = draft.text.typed[found.start()].lower()
    rolls: list[Draft] = []
    if number in _TRAIT_DICE and (rolls := valid(partial(_as_a_check, draft))):
        possible = (number <= own[-1].sides or own[-1].explodes) and (on_a_die or own[-1].count > 1)
        suffixes = valid(as_suffix) if possible else []
    else:
        if letter != "k" or "d" not in draft.text.typed.lower():
            rolls = valid(partial(_as_a_roll, draft))
        if on_a_die and not rolls and not loose:
            return as_suffix()
        suffixes = valid(as_suffix)
    dice = valid(partial(draft.joined, piece, end)) if isinstance(ends_in, Number) else []
    if piece[0] == "-" and not suffixes:
        return None
    apart = piece != "!" or draft.text.latin[found.start() - 1 : end + 1] == " ! "  # Dice Maiden starts a note so.
    if draft.adjacent and not dice and not (loose and apart and draft.words_follow(end)):
        if on_a_die and suffixes and (not rolls or number <= _SURELY_A_SUFFIX):
            return suffixes[0]
        if rolls and not suffixes and not loose:
            return rolls[0]
    return [*rolls, *suffixes, *dice]


def notation(draft: Draft, found: re.Match[str]) -> Readings:
    """Notation, which starts a roll if it holds a die."""
    start, text = found.start(), draft.text.latin
    if draft.last and text[start] in " -+":
        return None
    if check := _as_a_check(draft):
        return check if draft.adjacent else [check]
    if (stretch := draft.stretch(start)) is None:
        return None
    roll, end = stretch
    if not roll.pools() or (not draft.adjacent and draft.text.last_die >= 0 and not DIE.search(text, start, end)):
        in_words = not draft.text.typed[start].isdigit() and text[start].isdigit() and draft.words_follow(end)
        return [] if (draft.adjacent and not in_words) or re.search("[-+]", text[start:end]) else end
    begun = draft.begun(roll, end)
    count = _SPACED_COUNT.match(text, start)
    if draft.separated and (draft.adjacent or not count):
        return begun
    if count and not draft.adjacent:
        return [begun, *valid(partial(_as_a_roll, draft.noted(count.end())))]
    if isinstance(draft.ends_in, Number) and text[start] in "dk":
        return [begun, *valid(partial(draft.joined, "", start))]
    if draft.adjacent and text[start - 1] == " " and not _NUMBER_FIRST.match(text, start):
        return begun
    return [begun, *valid(partial(draft.changed, summed(f"+{roll.expression}"), end))]


def summed(more: str) -> PoolEdit:
    return lambda roll: replace(roll, expression=parse_expression(f"{roll.expression}{more}"))


def more_of_the_sum(draft: Draft, found: re.Match[str]) -> Readings:
    """`+2` goes on with the roll that it follows. A dash between a note and the first die is punctuation."""
    start, text = found.start(), draft.text.latin
    if draft.last is None and found[0][0] == "-" and not draft.adjacent:
        after = draft.stretch(start + 1)
        if after and after[0].pools() and not _SPACED_COUNT.match(text, found.end()):
            return None
    if found[0][0] == "x" and draft.last is None:
        return (
            [draft.changed(repeated(int(count[0][:4])), count.end())]
            if (count := _DIGITS.match(text, found.end()))
            else []
        )
    more, end = read_expression("0" + text[start : start + WINDOW], 0, spaces=" " in found[0])
    if more is None or end == 1:
        return None
    attempt = partial(draft.changed, summed(text[start : start + end - 1]), start + end - 1)
    return attempt() if draft.last and draft.adjacent else valid(attempt)
