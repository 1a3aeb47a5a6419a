"""The reply to a check or a save, by one character or many, and its odds."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from bots.chat.games.deadreign import terms, words
from bots.chat.games.deadreign.buttons import prompted
from bots.chat.games.deadreign.narration import noted
from bots.chat.games.deadreign.render import bodies, headlines, rolls
from bots.chat.games.deadreign.results import CheckResult
from bots.chat.model.reply import Button, Figure, Line, Reply, Span, Tone, row_text
from bots.chat.text.layout import dotted, faint, joined, plain, rows, strong
from bots.chat.text.translator import Translator, figure, signed
from bots.chat.toolkit import vocabulary
from bots.chat.toolkit.action import View
from bots.chat.toolkit.buttons import fix
from bots.chat.toolkit.chances import chances
from bots.chat.toolkit.context import Context
from bots.chat.toolkit.scene import Scene
from engine.deadreign import Check, Modifier, Sheet, SkillCheck
from engine.deadreign.checks import PERCENTILE
from engine.dice import Dice
from engine.dice.explore import outcomes


class Roll(NamedTuple):
    """One roller's line of working, and how it went."""

    sheet: Sheet
    line: Line
    result: CheckResult
    figure: Figure | None = None


def judged(scene: Scene, sheet: Sheet, check: Check, against: str = "") -> Roll:
    seen, total = scene.sees(sheet), check.roll.total
    line = rolls.d20_line(scene, sheet, check.roll, reason=plain(terms.reaches(total, check.target, against)))
    result = CheckResult(total=total if seen else None, target=check.target if seen else None, success=check.success)
    return Roll(sheet, line, result, rolls.figure_of(scene, sheet, check.roll))


def skill_target(t: Translator, skill: int, modifier: int, labels: Sequence[Modifier]) -> str:
    changes = (signed(modifier) if modifier else "") + row_text(terms.named(t, labels))
    total = figure(skill + modifier + sum(each.value for each in labels))
    return t.say("Skill total {total}", total=f"{skill}{changes} = {total}" if changes else total)


def skill_roll(scene: Scene, sheet: Sheet, check: SkillCheck) -> Roll:
    (tens, units), seen = check.faces, scene.sees(sheet)
    sign = "<" if check.total < check.target else "=" if check.total == check.target else ">"
    reason = f" {sign} {skill_target(scene.t, check.skill, check.modifier, check.labels)}" if seen else ""
    line = plain(f"{scene.t.dice(PERCENTILE)} [{tens:02}] [{units}] = {check.total}{reason}")
    result = CheckResult(total=check.total, target=check.target if seen else None, success=check.success)
    return Roll(sheet, line, result, Figure(sheet.name or None, check.total))


def skill_notes(scene: Scene, checks: Sequence[tuple[Sheet, SkillCheck]]) -> list[Line]:
    t = scene.t
    notes = [faint(t.say("99 and 100 always fail."))] if any(each.hopeless for _, each in checks) else []
    if tie := next((each for _, each in checks if each.tied), None):
        switch = t.command(vocabulary.SET, words.SKILL_TIES, vocabulary.OFF if tie.ties_pass else vocabulary.ON)
        if tie.ties_pass:
            notes.append(t.line("Ties pass at this table. To change that: `{command}`", command=switch))
        else:
            notes.append(t.line("The roll must be lower. To let ties pass: `{command}`", command=switch))
    return notes


def verdict_reply(
    view: View,
    what: str,
    rolls: Sequence[Roll],
    *,
    failure: str = "",
    before: Sequence[Line] = (),
    notes: Sequence[Line] = (),
    buttons: Iterable[Button | None] = (),
) -> Reply:
    """The result is the first roller's, with everyone's under `rolls`."""
    t, first, passes = view.t, rolls[0], sum(each.result["success"] for each in rolls)
    if rolls[1:]:
        headline, units = _passes(t, rolls), bodies.by_horde(view, rolls, lambda each: each.sheet.name)
        lines = [_horde_call(t, unit) if unit[1:] else _roll_call(unit[0]) for unit in units]
        before = [*before, *(_horde_dice(unit) for unit in units if unit[1:])]
    else:
        word = t.say(terms.PASSED) if passes else failure or t.say(terms.FAILED)
        headline, lines = dotted(f"{_mark(first)} {terms.name_of(view, first.sheet)}", word), []
    named = [{"name": terms.name_of(view, each.sheet), **each.result} for each in rolls]
    reply = Reply(
        headline=headline,
        caption=dotted(what, noted(view)),
        tone=Tone.GOOD if passes == len(rolls) else Tone.NEUTRAL if passes else Tone.BAD,
        working=(*before, *([] if lines else [first.line])),
        body=(*lines, *notes),
        result={**first.result, "rolls": named},
        figures=tuple(each.figure for each in rolls if each.figure),
    )
    if view.table.deadreign.fight:
        return prompted(view, reply, first=buttons, last=[fix(view)])
    return replace(reply, buttons=rows([*buttons, fix(view)]))


def _mark(roll: Roll) -> str:
    return headlines.PASSED if roll.result["success"] else headlines.FAILED


def _passes(t: Translator, rolls: Sequence[Roll]) -> str:
    return t.say("{passes} of {count} pass", passes=sum(each.result["success"] for each in rolls), count=len(rolls))


def _horde_call(t: Translator, rolls: Sequence[Roll]) -> Line:
    return joined([strong(rolls[0].sheet.group or ""), plain(_passes(t, rolls))])


def _horde_dice(rolls: Sequence[Roll]) -> Line:
    return plain(" ".join(f"{_mark(each)}{each.figure.total if each.figure else ''}" for each in rolls))


def _roll_call(roll: Roll) -> Line:
    return (Span(f"{_mark(roll)} "), *joined([strong(roll.sheet.name), roll.line]))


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
