"""The reply to a check or a save, by one character or many, and its odds."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from functools import partial

from bots.chat.games.deadreign import render, terms
from bots.chat.games.deadreign.results import CheckResult
from bots.chat.model.reply import Button, Figure, Line, Reply, Span, Tone
from bots.chat.text.layout import dotted, faint, joined, plain, rows, strong
from bots.chat.text.translator import Translator, figure, signed
from bots.chat.toolkit import vocabulary
from bots.chat.toolkit.action import View
from bots.chat.toolkit.chances import chances
from bots.chat.toolkit.context import Context
from bots.chat.toolkit.scene import Scene
from engine.deadreign import Check, Sheet, SkillCheck
from engine.deadreign.checks import PERCENTILE
from engine.dice import Dice
from engine.dice.explore import outcomes
from engine.seats import Setting


@dataclass(frozen=True, slots=True)
class Verdict:
    sheet: Sheet
    working: Line
    reason: str
    result: CheckResult


def judged(scene: Scene, sheet: Sheet, check: Check, against: str = "") -> Verdict:
    total = check.roll.total if scene.sees(sheet) else None
    reason = "" if total is None else terms.reaches(total, check.target, against)
    result = CheckResult(total=total, target=check.target if reason else None, success=check.success)
    return Verdict(sheet, render.d20_line(scene, sheet, check.roll), reason, result)


def figures(rolls: Iterable[tuple[Sheet, Check | None]]) -> list[Figure]:
    return [render.figure_of(sheet, check.roll) for sheet, check in rolls if check]


def skill_target(t: Translator, skill: int, modifier: int) -> str:
    working = f"{skill}{signed(modifier)} = " if modifier else ""
    return t.say("Skill total {total}", total=working + figure(skill + modifier))


def skill_verdict(scene: Scene, sheet: Sheet, check: SkillCheck, *, alone: bool = True) -> Verdict:
    (tens, units), seen = check.faces, scene.sees(sheet)
    sign = "<" if check.total < check.target else "=" if check.total == check.target else ">"
    reason = f"{check.total} {sign} {skill_target(scene.t, check.skill, check.modifier)}" if seen else ""
    dice = f"{scene.t.dice(PERCENTILE)} [{tens:02}] [{units}] = {reason if reason and not alone else check.total}"
    result = CheckResult(total=check.total, target=check.target if seen else None, success=check.success)
    return Verdict(sheet, plain(dice), reason, result)


def skill_notes(scene: Scene, checks: Sequence[tuple[Sheet, SkillCheck]]) -> list[Line]:
    t = scene.t
    notes = [faint(t.say("99 and 100 always fail."))] if any(each.hopeless for _, each in checks) else []
    if tie := next((each for sheet, each in checks if each.tied and scene.sees(sheet)), None):
        setting = vocabulary.SETTING_WORDS[Setting.SKILL_TIES]
        switch = t.command(vocabulary.SET, setting, vocabulary.OFF if tie.ties_pass else vocabulary.ON)
        if tie.ties_pass:
            notes.append(t.line("Ties pass at this table. To change that: `{command}`", command=switch))
        else:
            notes.append(t.line("The roll must be lower. To let ties pass: `{command}`", command=switch))
    return notes


def verdict_reply(
    view: View,
    what: str,
    verdicts: Sequence[Verdict],
    *,
    failure: str = "",
    before: Sequence[Line] = (),
    notes: Sequence[Line] = (),
    buttons: Iterable[Button | None] = (),
) -> Reply:
    """The result is the first roller's, with everyone's under `rolls`."""
    t, first = view.t, verdicts[0]
    passes = sum(each.result["success"] for each in verdicts)
    if len(verdicts) == 1:
        caption = dotted(terms.name_of(view, first.sheet), what, view.label)
        headline = t.say(terms.PASSED) if passes else failure or t.say(terms.FAILED)
        lines = [first.working, *before, plain(first.reason) if first.reason else ()]
    else:
        caption = dotted(what, view.label)
        headline = t.say("{passes} of {count} pass", passes=passes, count=len(verdicts))
        lines = [*before, *map(_roll_call, verdicts)]
    return Reply(
        caption=caption,
        headline=headline,
        tone=Tone.GOOD if passes == len(verdicts) else Tone.NEUTRAL if passes else Tone.BAD,
        body=(*filter(None, lines), *notes),
        buttons=rows(buttons),
        result={
            **first.result,
            "rolls": [{"name": terms.name_of(view, each.sheet), **each.result} for each in verdicts],
        },
    )


def _roll_call(verdict: Verdict) -> Line:
    mark = "✅" if verdict.result["success"] else "❌"
    return (Span(f"{mark} "), *joined([strong(verdict.sheet.name), verdict.working]))


def verdict_odds(
    ctx: Context, what: str, sheets: Sequence[Sheet], passes: Callable[[Sheet, Dice], bool], *notes: Line
) -> Reply:
    """The odds of passing: for one roller against those of failing, for several a bar each."""
    ctx.require_seen(*sheets)
    t, odds = ctx.t, [(each.name, outcomes(partial(passes, each)).get(True, 0.0)) for each in sheets]
    name, chance = odds[0]
    if len(odds) == 1:
        bars = [(t.say(terms.PASSED), chance, Tone.GOOD), (t.say(terms.FAILED), round(1 - chance, 12), Tone.BAD)]
        return chances(ctx, what=dotted(name, what), chance=chance, outcomes=bars, notes=notes)
    reply = chances(ctx, what=what, chance=chance, outcomes=[(each, share, Tone.GOOD) for each, share in odds])
    hopeless = (plain(dotted(t.percent(0), each)) for each, share in odds if not share)
    return replace(reply, headline=t.say("Each one's chance to pass"), body=(*reply.body, *hopeless))
