"""The readings of what is said of a roll in words: how many dice, how often, which to keep and what to beat."""

import re
from dataclasses import replace
from functools import cache, partial

from bots.chat.parse.roll_draft import Change, Draft, Readings, on_a_pool, suffixed, valid
from bots.chat.text.alphabet import in_latin
from bots.chat.text.words import Words
from engine.dice import Expression, Pool, Roll, parse
from engine.dice.limits import MAX_REPEATS, DiceReason, whole_number
from engine.dice.notation import read_expression, with_advantage
from engine.dice.tree import Number, pools
from engine.errors import LimitError, NotationError

DICE = Words("word of a roll", "dice, die")
SIDES = Words("word of a roll", "sided, sides, sided die, sided dice")
_FEW_FOES = 5
_DIE_NEXT = re.compile(r" *[dk] ?[0-9%]")


def _counted(count: int) -> Change:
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
    return draft.begun(Roll(_pool(count, 6)), end) if draft.text.last_die < end else []


@cache
def _sides() -> re.Pattern[str]:
    return re.compile(rf" *[0-9]+[- ]?{in_latin(SIDES)}")


def so_many_sides(draft: Draft, found: re.Match[str]) -> Readings:
    return draft.begun(Roll(_pool(1, whole_number(found["count"]))), found.end()) if draft.separated else None


def repeated(count: int) -> Change:
    def change(roll: Roll) -> Roll:
        if not count:
            raise NotationError(DiceReason.NO_DICE)
        if roll.repeats * count > MAX_REPEATS:
            raise LimitError(DiceReason.TOO_MANY_REPEATS, limit=MAX_REPEATS)
        return replace(roll, repeats=roll.repeats * count)

    return change


def so_many_times(draft: Draft, found: re.Match[str]) -> Readings:
    return draft.changed(repeated(whole_number(found["count"] or "2")), found.end())


def repeats_first(draft: Draft, found: re.Match[str]) -> Readings:
    """`x3 d20`, or `2 4d6k3`."""
    return so_many_times(draft, found) if draft.separated and draft.adjacent else None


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
    """`drop lowest`, `keep the best 3`, `keep 3`."""
    count, drops = found["before"] or found["after"], bool(found["drop"])
    if not (found["high"] or found["low"]) and (not count or draft.words_follow(found.end())):
        return None
    end = "h" if found["high"] or not (found["low"] or drops) else "l"
    read = _on_each_pool(draft, f"{'d' if drops else 'k'}{end}{count or 1}", found.end())
    return [read] if isinstance(read, Draft) and draft.words_follow(found.end()) and not draft.adjacent else read


def exploding(draft: Draft, found: re.Match[str]) -> Readings:
    read = _on_each_pool(draft, f"ro{found['face']}" if found["face"] else "!", found.end())
    return [read] if isinstance(read, Draft) and draft.words_follow(found.end()) else read


def advantage(draft: Draft, found: re.Match[str]) -> Readings:
    """In the middle of a note, as in `take advantage of him`, it is asked about."""
    if found["not"]:
        return []
    read = draft.changed(partial(with_advantage, word=found["word"]), found.end())
    return [read] if not draft.adjacent and draft.words_follow(found.end()) else read


def compared(sign: str, target: Expression) -> Change:
    return lambda roll: replace(roll, comparison=sign, target=target)


def against(draft: Draft, found: re.Match[str]) -> Readings:
    """`vs 15`. A few after `vs` and before a word may be foes, as in `vs 2 orcs`."""
    target, end = read_expression(draft.text.latin, found.end(), spaces=draft.last is not None)
    if target is None:
        return None
    read = draft.changed(compared((found["sign"] or ">=").replace("==", "="), target), end)
    foes = found["against"] and isinstance(target, Number) and target.value <= _FEW_FOES and draft.words_follow(end)
    return [read] if foes or (draft.last and draft.last.comparison) else read
