"""The reply to a check or a save, by one character or many, and its odds."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace

from bots.chat.games.deadreign import terms
from bots.chat.model.reply import Button, Line, Reply, Span, Tone
from bots.chat.parse.options import Args
from bots.chat.text.layout import dotted, joined, plain, strong
from bots.chat.toolkit.chances import chances
from bots.chat.toolkit.context import Context
from engine.deadreign import Check, Sheet


@dataclass(frozen=True, slots=True)
class Verdict:
    sheet: Sheet
    success: bool
    working: Line
    reason: str
    result: Mapping[str, object]


def judged(ctx: Context, sheet: Sheet, check: Check, against: str = "") -> Verdict:
    total = check.roll.total
    result = {"total": total, "target": check.target, "success": check.success}
    return Verdict(
        sheet, check.success, terms.summed(ctx.t, check.roll), terms.reaches(total, check.target, against), result
    )


def verdict_reply(
    ctx: Context,
    args: Args,
    what: str,
    verdicts: Sequence[Verdict],
    *,
    failure: str = "",
    before: Sequence[Line] = (),
    notes: Sequence[Line] = (),
    buttons: tuple[tuple[Button, ...], ...] = (),
) -> Reply:
    """The result is the first roller's, with everyone's under `rolls`."""
    t, first = ctx.t, verdicts[0]
    ctx.table.deadreign.forget_loose_hit(ctx.sender)
    passes = sum(each.success for each in verdicts)
    rolls = [{"name": terms.name_of(ctx, each.sheet), **each.result} for each in verdicts]
    if len(verdicts) == 1:
        caption = dotted(terms.name_of(ctx, first.sheet), what, args.label)
        headline = t.say(terms.PASSED) if passes else failure or t.say(terms.FAILED)
        lines = [first.working, *before, plain(first.reason) if first.reason else ()]
    else:
        caption = dotted(what, args.label)
        headline = t.say("{passes} of {count} pass", passes=passes, count=len(verdicts))
        lines = [*before, *map(_roll_call, verdicts)]
    return Reply(
        caption=caption,
        headline=headline,
        tone=Tone.GOOD if passes == len(verdicts) else Tone.NEUTRAL if passes else Tone.BAD,
        body=(*filter(None, lines), *notes),
        buttons=buttons,
        result={**first.result, "rolls": rolls},
    )


def _roll_call(verdict: Verdict) -> Line:
    mark = "✅" if verdict.success else "❌"
    return (Span(f"{mark} "), *joined([strong(verdict.sheet.name), verdict.working]))


def passing(odds: Mapping[Check, float]) -> float:
    return sum(share for check, share in odds.items() if check.success)


def verdict_odds(ctx: Context, what: str, odds: Sequence[tuple[Sheet, float]], notes: Iterable[Line] = ()) -> Reply:
    """The odds of passing: for one roller against those of failing, for several a bar each."""
    t, (sheet, chance) = ctx.t, odds[0]
    if len(odds) == 1:
        outcomes = [(t.say(terms.PASSED), chance, Tone.GOOD), (t.say(terms.FAILED), round(1 - chance, 12), Tone.BAD)]
        return chances(ctx, what=dotted(sheet.name, what), chance=chance, outcomes=outcomes, notes=notes)
    reply = chances(ctx, what=what, chance=chance, outcomes=[(each.name, share, Tone.GOOD) for each, share in odds])
    hopeless = (plain(dotted(t.percent(0), each.name)) for each, share in odds if not share)
    return replace(reply, headline=t.say("Each one's chance to pass"), body=(*reply.body, *hopeless))
