"""Shows the odds of checks, opposed rolls and damage."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping
from functools import partial

from bots.chat.games.savage.render import conditions
from bots.chat.games.savage.render import rolls as telling
from bots.chat.model.reply import Bar, Gauge, Line, Reply, Tone
from bots.chat.text.layout import dotted
from bots.chat.text.translator import Term, Translator
from bots.chat.toolkit.chances import chances
from bots.chat.toolkit.context import Context
from engine.savage import Check, Grade, check_odds
from engine.savage.odds import MOST_WOUNDS

FEW_DICE = 2
"""The odds of more trait dice are worked out in another process."""

Odds = Mapping[tuple[Grade, ...], float]
Bars = list[tuple[str, float, Tone]]

TONES = {
    Grade.CRITICAL_FAILURE: Tone.DIRE,
    Grade.FAILURE: Tone.BAD,
    Grade.SUCCESS: Tone.GOOD,
    Grade.RAISE: Tone.GREAT,
    Grade.MORE_RAISES: Tone.GREAT,
}


def grade_name(t: Translator, grade: Grade) -> str:
    return {
        Grade.CRITICAL_FAILURE: telling.critical_text(t),
        Grade.FAILURE: t.say(Term("savage verdict", "Failure")),
        Grade.SUCCESS: t.say(Term("savage verdict", "Success")),
        Grade.RAISE: telling.raises_text(t, 1),
        Grade.MORE_RAISES: t.say("2 raises or more"),
    }[grade]


def merged(bars: Iterable[tuple[str, float, Tone]]) -> Bars:
    """One bar for each label, in the order first met."""
    shares: dict[tuple[str, Tone], float] = defaultdict(float)
    for label, share, tone in bars:
        shares[label, tone] += share
    return [(label, share, tone) for (label, tone), share in shares.items()]


def _bars(t: Translator, odds: Odds, name: Callable[[Grade], str]) -> Bars:
    """For one die its grades; for several, how many of them succeed."""
    bars = []
    for grades in sorted(odds, key=lambda grades: (sum(each > Grade.FAILURE for each in grades), grades)):
        passed = sum(each > Grade.FAILURE for each in grades)
        if len(grades) > 1 and passed:
            bars.append((t.plural("{n} success", "{n} successes", passed), odds[grades], Tone.GOOD))
        else:
            bars.append((name(grades[0]), odds[grades], TONES[grades[0]]))
    return merged(bars)


def graded(
    ctx: Context, what: str, odds: Odds, notes: Iterable[Line], name: Callable[[Grade], str] | None = None
) -> Reply:
    """The chance that at least one die succeeds, and a bar for each outcome."""

    def share(low: Grade, high: Grade = Grade.MORE_RAISES) -> float:
        return sum(chance for grades, chance in odds.items() if low <= max(grades) <= high)

    critical = share(Grade.CRITICAL_FAILURE, Grade.CRITICAL_FAILURE)
    return chances(
        ctx,
        what=what,
        chance=share(Grade.SUCCESS),
        outcomes=_bars(ctx.t, odds, name or partial(grade_name, ctx.t)),
        notes=telling.body(*notes),
        more={"raise_chance": share(Grade.RAISE), "critical_failure": critical},
    )


def of_check(ctx: Context, actor: str | None, check: Check, name: Callable[[Grade], str] | None = None) -> Reply:
    t = ctx.t
    odds = check_odds(check) if check.count <= FEW_DICE else ctx.compute(partial(check_odds, check))
    what = dotted(actor, telling.check_name(t, check), t.say(telling.EXTRA) if check.wild is None else "")
    return graded(ctx, what, odds, [telling.terms_line(t, check)], name)


def bar_rows(t: Translator, bars: Bars) -> list[Bar]:
    return [Bar(label, (Gauge(share, t.percent(share), tone),)) for label, share, tone in bars if share > 0]


def harm_bars(t: Translator, odds: Mapping[int | None, float]) -> Bars:
    """No effect, Shaken, and each number of wounds."""
    bars = [
        (t.say(conditions.NO_EFFECT), odds.get(None, 0.0), Tone.BAD),
        (t.say(conditions.SHAKEN), odds.get(0, 0.0), Tone.GOOD),
    ]
    bars += [(telling.wounds_text(t, wounds), odds.get(wounds, 0.0), Tone.GREAT) for wounds in range(1, MOST_WOUNDS)]
    return [*bars, (t.say("4 wounds or more"), odds.get(MOST_WOUNDS, 0.0), Tone.GREAT)]
