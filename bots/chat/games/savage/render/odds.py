"""Shows the odds of checks, opposed rolls and damage."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from functools import partial
from typing import TypeVar

from bots.chat.games.savage import terms
from bots.chat.games.savage.render import attacks, blows, opposed, rolls
from bots.chat.model.complaint import Complaint
from bots.chat.model.reply import Bar, Gauge, Line, Reply, Tone
from bots.chat.text.layout import dotted, plain
from bots.chat.text.translator import Term, Translator, figure
from bots.chat.toolkit.chances import chances
from bots.chat.toolkit.context import Context
from engine.dice.tree import pools
from engine.errors import Kind
from engine.savage import Check, Damage, Grade, Mark, Sheet, Side, Victory, check_odds
from engine.savage.odds import MOST_RAISES, MOST_WOUNDS, attack_odds, damage_odds, opposed_odds
from engine.savage.recent_rolls import Reach, Strike

T = TypeVar("T")

FEW_DICE, FEW_DAMAGE_DICE, USUAL_SIDES = 2, 4, 12
"""The odds of more or larger dice are worked out in another process."""
_PLAIN_SUM = re.compile(r"[-+0-9d ]*")

Odds = Mapping[tuple[Grade, ...], float]
Bars = list[tuple[str, float, Tone]]

TONES = {
    Grade.CRITICAL_FAILURE: Tone.DIRE,
    Grade.FAILURE: Tone.BAD,
    Grade.SUCCESS: Tone.GOOD,
    Grade.RAISE: Tone.GREAT,
    Grade.MORE_RAISES: Tone.GREAT,
}


def _is_usual(part: Check | Damage | int | None) -> bool:
    if isinstance(part, Check):
        return part.count <= FEW_DICE and not part.bonus
    if not isinstance(part, Damage):
        return True
    dice = pools(part.expression)
    few = sum(each.count for each in dice) <= FEW_DAMAGE_DICE and all(each.sides <= USUAL_SIDES for each in dice)
    return few and _PLAIN_SUM.fullmatch(part.dice) is not None


def _worked_out(ctx: Context, job: partial[T], *parts: Check | Damage | int | None) -> T:
    """Here and now, if that takes less than to hand it over."""
    return job() if all(map(_is_usual, parts)) else ctx.compute(job)


def grade_name(t: Translator, grade: Grade) -> str:
    return {
        Grade.CRITICAL_FAILURE: t.say(terms.CRITICAL),
        Grade.FAILURE: t.say(Term("savage verdict", "Failure")),
        Grade.SUCCESS: t.say(Term("savage verdict", "Success")),
        Grade.RAISE: terms.raises_text(t, 1),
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
        notes=rolls.body(*notes),
        more={"raise_chance": share(Grade.RAISE), "critical_failure": critical},
    )


def _added(ctx: Context, check: Check) -> str:
    return dotted(*(rolls.bonus_name(ctx.t, die) for die in check.bonus), rolls.terms_text(ctx.t, check))


def of_check(ctx: Context, sheet: Sheet | None, check: Check, name: Callable[[Grade], str] | None = None) -> Reply:
    t = ctx.t
    ctx.require_seen(sheet)
    odds = check_odds(check) if check.count <= FEW_DICE else ctx.compute(partial(check_odds, check))
    what = dotted(
        sheet.name if sheet else None,
        rolls.check_name(t, check),
        t.say(terms.EXTRA) if check.wild is None else "",
    )
    return graded(ctx, what, odds, [rolls.text_line(dotted(_added(ctx, check), rolls.target_text(t, check)))], name)


def harm_bars(t: Translator, odds: Mapping[int | None, float]) -> Bars:
    """No effect, Shaken, and each number of wounds."""
    bars = [
        (t.say(blows.NO_EFFECT), odds.get(None, 0.0), Tone.BAD),
        (t.say(terms.SHAKEN), odds.get(0, 0.0), Tone.GOOD),
    ]
    bars += [(terms.wounds_text(t, wounds), odds.get(wounds, 0.0), Tone.GREAT) for wounds in range(1, MOST_WOUNDS)]
    return [*bars, (t.say("4 wounds or more"), odds.get(MOST_WOUNDS, 0.0), Tone.GREAT)]


def _victim(ctx: Context, mark: Mark) -> Sheet | None:
    sheet = ctx.table.savage.get(mark.name) if mark.on_sheet and mark.name else None
    ctx.require_seen(sheet)
    return sheet


def _is_shaken(ctx: Context, mark: Mark) -> bool:
    return sheet.condition.shaken if (sheet := _victim(ctx, mark)) else mark.shaken


def of_attack(ctx: Context, sheet: Sheet | None, check: Check, strike: Strike, means: str = "") -> Reply:
    t, mark = ctx.t, strike.marks[0]
    ctx.require_seen(sheet, *(_victim(ctx, each) for each in strike.marks))
    whole = strike
    if strike.reach in (Reach.AREA, Reach.SUPPRESSION):
        strike = replace(strike, marks=strike.marks[:1])
    grades, harm = _worked_out(
        ctx, partial(attack_odds, check, strike, shaken=_is_shaken(ctx, mark)), check, strike.damage
    )
    numbers = ", ".join(map(figure, dict.fromkeys(each.to_hit or 0 for each in strike.marks)))
    own = (
        f"{each.name}: {rolls.modifiers_text(t, each.modifiers)}"
        for each in dict.fromkeys(strike.marks)
        if each.modifiers
    )
    needs = t.say("Parry {number}", number=numbers) if mark.by_parry else t.say("target {number}", number=numbers)
    notes = [plain(dotted(needs, _added(ctx, check), *own))]
    route = blows.route(sheet.name if sheet else ctx.name, whole.marks)
    what = dotted(route, means or attacks.weapon_name(t, strike), rolls.check_name(t, check))
    reply = graded(ctx, what, grades, notes, lambda grade: attacks.verdict(t, grade.result, strike.reach))
    if not harm:
        return reply
    bars = (
        Bar(label, (Gauge(share, t.percent(share), tone),)) for label, share, tone in harm_bars(t, harm) if share > 0
    )
    return replace(
        reply,
        body=(
            *reply.body,
            plain(dotted(mark.name if whole.marks[1:] else "", t.say("With the damage, misses counted:"))),
            *bars,
        ),
        result={**reply.result, "wound_chance": round(sum(share for wounds, share in harm.items() if wounds), 12)},
    )


def of_damage(ctx: Context, sheet: Sheet | None, blow: Damage, mark: Mark) -> Reply:
    t = ctx.t
    ctx.require_seen(sheet)
    blow = blow.adding(mark.damage_modifiers)
    if mark.toughness is None:
        raise Complaint(Kind.SYNTAX, "The odds need a target.\nLike this: `/odds damage 2d6 toughness 6`")
    odds = _worked_out(ctx, partial(damage_odds, blow, mark.toughness, shaken=_is_shaken(ctx, mark)), blow)
    toughness = t.say("Toughness {number}", number=mark.toughness.against(blow.ap))
    return chances(
        ctx,
        what=blows.route(blows.what(ctx, blow, None), [mark]),
        chance=sum(share for wounds, share in odds.items() if wounds is not None),
        outcomes=harm_bars(t, odds),
        notes=[plain(dotted(toughness, blows.added_text(t, blow)))],
        more={"wound_chance": sum(share for wounds, share in odds.items() if wounds)},
    )


def _written(ctx: Context, side: Check | int) -> str:
    if isinstance(side, int):
        return figure(side)
    added = _added(ctx, side)
    return rolls.check_name(ctx.t, side) + (f" ({added})" if added else "")


def of_contest(ctx: Context, side: Side, attack: Check | int, defence: Check) -> Reply:
    t, what = ctx.t, f"{_written(ctx, attack)} → {_written(ctx, defence)}"
    odds = _worked_out(ctx, partial(opposed_odds, attack, defence), attack, defence)

    def label(verdict: Victory) -> str:
        raises = t.say("2 raises or more") if verdict.raises >= MOST_RAISES else terms.raises_text(t, verdict.raises)
        return (
            dotted(t.say(opposed.WINS[side]), raises) if verdict.winner is side else t.say(opposed.WINS[verdict.winner])
        )

    order = sorted(odds, key=lambda each: (each.winner is side, each.raises))
    bars = merged((label(each), odds[each], Tone.GOOD if each.winner is side else Tone.BAD) for each in order)
    wins = {each: share for each, share in odds.items() if each.winner is side}
    more = {"raise_chance": sum(share for each, share in wins.items() if each.raises)}
    return chances(ctx, what=dotted(t.say("Opposed roll"), what), chance=sum(wins.values()), outcomes=bars, more=more)
