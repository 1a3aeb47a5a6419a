"""Reads and words a percentile check, for `/cc` and for any game's skills in percent."""

import re
from collections.abc import Iterable

from bots.chat.model.reply import Line, Reply, Span, Style, Tone
from bots.chat.parse import values
from bots.chat.parse.options import Option
from bots.chat.parse.scanner import Scanner
from bots.chat.text.layout import dotted, joined, plain, strong
from bots.chat.text.translator import Term, Translator
from bots.chat.text.words import Words
from bots.chat.toolkit.chances import chances
from bots.chat.toolkit.context import Context
from engine import percentile
from engine.percentile import Checked, Level, Percentile

BONUS = Words("percentile die", "bonus, bonus die, bonus dice")
PENALTY = Words("percentile die", "penalty, penalty die, penalty dice")
USUAL_FIXES = ((BONUS, None), (PENALTY, None))
LEVELS = {
    Level.CRITICAL: ("🌟", Term("percentile level", "critical success"), Tone.GREAT),
    Level.EXTREME: ("🌟", Term("percentile level", "extreme success"), Tone.GREAT),
    Level.HARD: ("✅", Term("percentile level", "hard success"), Tone.GOOD),
    Level.REGULAR: ("✅", Term("percentile level", "success"), Tone.GOOD),
    Level.FAILURE: ("❌", Term("percentile level", "failure"), Tone.BAD),
    Level.FUMBLE: ("💥", Term("percentile level", "fumble"), Tone.DIRE),
}
_KIND = values.one_of({BONUS: 1, PENALTY: -1})
_IN_BRACKETS = re.compile(r"\(([-+]?[0-9])\)|(-?[0-9])(?= ?<=)")
_COUNT_FIRST = re.compile(r"([1-9]) ?")
_COUNT_LAST = re.compile(r" ?x?([1-9])(?![^ ,#])")
_SIGNED = re.compile(r"[-+]")


def _extra(scanner: Scanner) -> int | None:
    """`bonus`, `2 penalty`, `bonus 2`, or `(-2)` as BCDice has it."""
    if found := scanner.match(_IN_BRACKETS):
        return int(found[1] or found[2])
    count = scanner.match(_COUNT_FIRST)
    if (sign := _KIND(scanner)) is None:
        return None
    count = count or scanner.match(_COUNT_LAST)
    return sign * (int(count[1]) if count else 1)


EXTRA = Option(None, _extra, Term("placeholder in help", "bonus, penalty"), repeats=True)
MODIFIER = Option(
    None, lambda at: values.signed(at) if _SIGNED.match(at.folded, at.position) else None, "+10", repeats=True
)
"""Only with its sign, since `bonus 2` is two dice here."""


def verdict(t: Translator, made: Checked) -> str:
    return f"{made.total}: {t.say(LEVELS[made.level][1])}"


def working(t: Translator, made: Checked) -> Line:
    """`d100 [~74~, 4] ≤ 60 (hard 30, extreme 12)`."""
    counted = made.totals.index(made.total)
    totals = (
        strong(str(each)) if place == counted else (Span(str(each), Style.STRUCK),)
        for place, each in enumerate(made.totals)
    )
    skill, against = made.skill, ""
    if skill is not None:
        against = " " + t.say(
            "vs {skill} (hard {hard}, extreme {extreme})", skill=skill, hard=skill // 2, extreme=skill // 5
        )
    return (*plain(f"{t.dice(percentile.SIDES)} ["), *joined(totals, ", "), *plain(f"]{against}"))


def result(made: Checked) -> dict[str, object]:
    return {"total": made.total, "level": made.level.value, "success": made.level.success}


def odds(ctx: Context, asked: Percentile, what: str = "", notes: Iterable[Line] = ()) -> Reply:
    t, shares = ctx.t, percentile.odds(asked)
    dice = f"{t.word(BONUS if asked.extra > 0 else PENALTY)} ×{abs(asked.extra)}" if asked.extra else ""
    return chances(
        ctx,
        what=dotted(what, f"{asked.skill}%", dice),
        chance=sum(share for level, share in shares.items() if level.success),
        outcomes=[(t.say(LEVELS[level][1]), share, LEVELS[level][2]) for level, share in shares.items()],
        notes=notes,
        more={level.value: share for level, share in shares.items()},
    )
