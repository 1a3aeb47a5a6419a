"""The readings of what is said of a roll in words: how many dice, how often, which to keep and what to beat."""

import re
from dataclasses import replace
from functools import cache, partial

from bots.chat.parse.rolls.draft import WINDOW, Draft, PoolEdit, Readings, how_often, on_a_pool, suffixed, valid
from bots.chat.text.alphabet import in_latin
from bots.chat.text.politeness import without_tail
from bots.chat.text.words import Words
from engine.dice import Expression, Pool, Roll, parse, parse_expression
from engine.dice.limits import MAX_REPEATS, DiceReason, whole_number
from engine.dice.notation import read_expression, with_advantage
from engine.dice.rolling import D20
from engine.dice.tree import Number, Operation, pools
from engine.errors import LimitError, NotationError

DICE = Words("word of a roll", "dice, die")
SIDES = Words("word of a roll", "sided, sides, sided die, sided dice")
_SIGNS = {"against": ">=", "over": ">", "under": "<", "most": "<="}
_FEW_FOES = 5
_DIE_NEXT = re.compile(r" *[dk] ?[0-9%]")
_SUM_OR_END = re.compile(" *[+;]")


def _counted(count: int) -> PoolEdit:
    return on_a_pool(0, lambda pool: suffixed(pool.suffixes)(_pool(count, pool.sides)) if pool.count != count else pool)


def _pool(count: int, sides: int) -> Pool:
    return parse(f"{count}d{sides}")[0].pools()[0]


def so_many_dice(draft: Draft, found: re.Match[str]) -> Readings:
    """`2 dice` are d6, unless their sides are given before or after."""
    count, end, last = whole_number(found["count"]), found.end(), draft.last
    if last is not None:
        sure = draft.adjacent and last.pools()[0].count in (1, count) and not draft.words_follow(end)
        return draft.changed(_counted(count), end) if sure else valid(partial(draft.changed, _counted(count), end))
    if _DIE_NEXT.match(draft.text.latin, end) or _sides().match(draft.text.latin, end):
        return draft.changed(_counted(count), end)
    alone = draft.text.last_die < end or _SUM_OR_END.match(draft.text.latin, end)
    return draft.begun(Roll(_pool(count, 6)), end) if alone else []


@cache
def _sides() -> re.Pattern[str]:
    return re.compile(rf" *[0-9]+[- ]?{in_latin(SIDES)}")


def so_many_sides(draft: Draft, found: re.Match[str]) -> Readings:
    """`20 sided`, by itself or after `2 dice`."""
    sides = whole_number(found["count"])
    if draft.separated:
        return draft.begun(Roll(_pool(1, sides)), found.end())
    if draft.text.last_die >= 0:
        return None
    return draft.changed(on_a_pool(0, lambda pool: _pool(pool.count, sides)), found.end())


def repeated(count: int) -> PoolEdit:
    def change(roll: Roll) -> Roll:
        if not count:
            raise NotationError(DiceReason.NO_DICE)
        if roll.repeats * count > MAX_REPEATS:
            raise LimitError(DiceReason.TOO_MANY_REPEATS, limit=MAX_REPEATS)
        return replace(roll, repeats=roll.repeats * count)

    return change


def so_many_times(draft: Draft, found: re.Match[str]) -> Readings:
    """In `2 times as much` it multiplies, and in Thai its word may be the start of another."""
    count, end = how_often(found), found.end()
    read = draft.changed(repeated(count), end)
    glued = draft.words_follow(end) and draft.text.latin[end] != " "
    in_a_note = not draft.adjacent and without_tail(draft.text.typed[end : end + WINDOW]).strip()[:1].isalpha()
    if draft.last is None or not (glued or in_a_note):
        return read
    return [read, draft.changed(scaled(f"*{count}"), end)]


def repeats_first(draft: Draft, found: re.Match[str]) -> Readings:
    """`x3 d20`, or `2 4d6k3`."""
    return (
        draft.changed(repeated(whole_number(found["count"])), found.end())
        if draft.separated and draft.adjacent
        else None
    )


def scaled(by: str) -> PoolEdit:
    def change(roll: Roll) -> Roll:
        whole = f"({roll.expression})" if isinstance(roll.expression, Operation) else roll.expression
        return replace(roll, expression=parse_expression(f"{whole}{by}"))

    return change


def by_a_factor(draft: Draft, found: re.Match[str]) -> Readings:
    """`doubled` or `half`, which is as often a note."""
    return [draft.changed(scaled("/2" if found["half"] else f"*{found['count'] or 2}"), found.end())]


def a_better_hit(draft: Draft, found: re.Match[str]) -> Readings:
    """`crit` or `raise` at the end of damage dice may ask for more damage, or say why there already is."""
    if draft.last is None or draft.words_follow(found.end()) or any(pool.sides >= D20 for pool in draft.last.pools()):
        return None
    return valid(partial(draft.changed, scaled("*2" if found["critical"] else "+d6!"), found.end()))


def _on_each_pool(draft: Draft, suffix: str, end: int) -> Readings:
    """A suffix in words goes to the one pool that can take it."""
    if draft.last is None:
        return draft.changed(on_a_pool(0, suffixed(suffix)), end)
    places = range(len(pools(draft.last.expression)))
    attempts = [partial(draft.changed, on_a_pool(index, suffixed(suffix)), end) for index in places]
    several = [each for each, pool in zip(attempts, draft.last.pools(), strict=False) if pool.count > 1]
    found = valid(*(several if suffix[0] in "kd" else attempts))
    return found[0] if len(found) == 1 else found


def keep_or_drop(draft: Draft, found: re.Match[str]) -> Readings:
    """`drop lowest`, `keep the best 3`, `keep 3`, or `3 best`."""
    said, end = found.groupdict(), found.end()
    count, drops, verb = said["before"] or said["after"], bool(said.get("drop")), "drop" in said
    if not (said["high"] or said["low"]) and (not count or draft.words_follow(end)):
        return None
    if not verb and (draft.last is None or all(pool.count == 1 for pool in draft.last.pools())):
        return None
    which = "h" if said["high"] or not (said["low"] or drops) else "l"
    read = _on_each_pool(draft, f"{'d' if drops else 'k'}{which}{count or 1}", end)
    doubts = (not draft.adjacent) + draft.words_follow(end) + (not verb)
    return [read] if isinstance(read, Draft) and doubts > 1 else read


def exploding(draft: Draft, found: re.Match[str]) -> Readings:
    """`exploding` or `reroll 1s`. A word that is as often a note is asked about when it is all the note there is."""
    face, in_a_note = found["face"] or (found["ones"] and "1"), draft.words_follow(found.end())
    if found["maybe"] and (in_a_note or not (draft.last and draft.adjacent)):
        return None
    read = _on_each_pool(draft, f"ro{face}" if face else "!", found.end())
    return [read] if isinstance(read, Draft) and (in_a_note or found["maybe"]) else read


def advantage(draft: Draft, found: re.Match[str]) -> Readings:
    """In the middle of a note, as in `take advantage of him`, it is asked about."""
    if found["not"]:
        return []
    read = draft.changed(partial(with_advantage, word=found["word"]), found.end())
    return [read] if not draft.adjacent and draft.words_follow(found.end()) else read


def compared(sign: str, target: Expression) -> PoolEdit:
    return lambda roll: replace(roll, comparison=sign, target=target)


def against(draft: Draft, found: re.Match[str]) -> Readings:
    """`vs 15` or `under 45`. A small number may count or pick foes, as in `vs 2 orcs` and `target 2`."""
    target, end = read_expression(draft.text.latin, found.end(), spaces=draft.last is not None)
    if target is None:
        return None
    worded = next((sign for name, sign in _SIGNS.items() if found[name]), None)
    read = draft.changed(compared(worded or (found["sign"] or ">=").replace("==", "="), target), end)
    few = isinstance(target, Number) and target.value <= _FEW_FOES
    foes = (few or draft.words_follow(end)) if found["target"] else worded and few and draft.words_follow(end)
    return [read] if foes or (draft.last and draft.last.comparison) else read


def or_more(draft: Draft, found: re.Match[str]) -> Readings:
    """`15 or more`."""
    sign = ">=" if found["more"] else "<="
    return draft.changed(compared(sign, Number(whole_number(found["count"]))), found.end())
