"""`/ability`: a d20 with a bonus of the sheet's, or a percentile check on a skill of it."""

from collections.abc import Iterable
from dataclasses import replace

from bots.chat.games.other.check_reading import ADVANTAGE, DISADVANTAGE, OPTIONS, Asked, Roller, read_check
from bots.chat.games.other.check_reply import Outcome, show
from bots.chat.games.other.sheets import CHECK
from bots.chat.model.complaint import Complaint
from bots.chat.model.reply import Figure, Reply, Tone
from bots.chat.text.dice import notation
from bots.chat.text.layout import dotted
from bots.chat.text.translator import N_, Term
from bots.chat.text.words import Words
from bots.chat.toolkit import percentile
from bots.chat.toolkit.action import Action
from bots.chat.toolkit.chances import chances
from bots.chat.toolkit.command import Command
from bots.chat.toolkit.context import Context
from engine.dice import roll
from engine.effects import Modifier, net
from engine.errors import Kind
from engine.other import checks
from engine.other.checks import D20
from engine.other.sheet import Use, modest
from engine.percentile import Checked, check


def _play(ctx: Context, asked: Asked) -> Outcome:
    def made(roller: Roller) -> D20 | Checked:
        dice = ctx.dice.of(roller.sheet.name, "check")
        if roller.number.use is Use.PERCENT:
            return check(asked.in_percent(roller), dice)
        more = (
            Modifier(
                "dice",
                sign * modest(roll(each, ctx.dice.of(roller.sheet.name, "added")).total),
                f"({notation(ctx.t, each)})",
            )
            for sign, each in asked.dice
        )
        thrown = checks.throw((*roller.modifiers(asked.modifier), *more), dice, edge=asked.edge, target=asked.target)
        return replace(thrown, target=None) if asked.hidden else thrown

    rolls = [(each, made(each)) for each in asked.rollers]
    hits = [
        (
            each.sheet.name,
            each.label if ctx.sees(each.sheet) else asked.what,
            isinstance(thrown, D20) and thrown.face == checks.SIDES,
        )
        for each, thrown in rolls
        if each.number.dice and thrown.success is not False
    ]
    edge = (
        ctx.t.word(ADVANTAGE if asked.edge > 0 else DISADVANTAGE) if asked.edge and isinstance(rolls[0][1], D20) else ""
    )
    return Outcome(
        asked.what,
        edge,
        asked.armored,
        [(each.sheet, thrown) for each, thrown in rolls],
        asked.at.name if asked.at else "",
        asked.added,
        hits,
        asked.left_out,
        asked.opposed,
    )


def _figures(outcome: Outcome) -> Iterable[Figure]:
    return [Figure(sheet.name or None, made.total) for sheet, made in outcome.made]


def _odds(ctx: Context, asked: Asked) -> Reply:
    t, (sheet, label, number) = ctx.t, asked.rollers[0]
    ctx.require_seen(sheet, asked.at if asked.hidden else None)
    if number.use is Use.PERCENT:
        return percentile.odds(ctx, asked.in_percent(asked.rollers[0]), dotted(sheet.name, label))
    if asked.dice:
        raise Complaint(Kind.SYNTAX, "With further dice, ask it as a plain roll: `/odds d20+5+d4 >= 15`")
    if asked.target is None:
        raise Complaint(Kind.SYNTAX, "Odds need a number to beat.\nLike this: `/odds ability +5 vs 15`")
    chance = checks.chance(net(asked.rollers[0].modifiers(asked.modifier)), asked.target, asked.edge)
    outcomes = [
        (t.say(Term("plain roll", "Success")), chance, Tone.GOOD),
        (t.say(Term("plain roll", "Failure")), round(1 - chance, 12), Tone.BAD),
    ]
    return chances(ctx, what=dotted(sheet.name, label), chance=chance, outcomes=outcomes)


COMMAND = Command(
    words=CHECK,
    run=Action(read_check, _play, show, figures=_figures, odds=_odds),
    summary=N_("Roll a number of your sheet: a d20 with a bonus, or a percentile skill. Its label alone will do"),
    examples=(N_("/ability stealth adv vs 15"), N_("/ability spot hidden bonus"), N_("/ability +3")),
    options=OPTIONS,
    keywords=Words("keywords", "ability check, skill roll, d20 test"),
    rolls=True,
    passive=True,
    menu=True,
    usual_fixes=((ADVANTAGE, None), (DISADVANTAGE, None)),
)
