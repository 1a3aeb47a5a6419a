"""`/impact`."""

from functools import partial

from bots.chat.games.deadreign import buttons as moves
from bots.chat.games.deadreign import options as reading
from bots.chat.games.deadreign import render, terms, words
from bots.chat.games.deadreign.commands.defence import OPTIONS, TOTAL, answerers, roller
from bots.chat.games.deadreign.render_checks import passing, verdict_odds
from bots.chat.model.reply import Line, Reply, Tone
from bots.chat.parse.options import Args
from bots.chat.text.layout import dotted, plain
from bots.chat.text.translator import N_, Translator
from bots.chat.toolkit import actors as cast
from bots.chat.toolkit.command import Command
from bots.chat.toolkit.context import Context
from engine.deadreign import (
    Finisher,
    Impact,
    Sheet,
    Why,
    open_blows,
    roll_with_impact,
)
from engine.deadreign.body import Blow
from engine.deadreign.defence import impact_check, require_blunt
from engine.deadreign.state import LooseHit
from engine.dice.explore import outcomes
from engine.errors import RuleError


def _blow(ctx: Context, args: Args) -> tuple[Sheet, Blow | LooseHit | None, int]:
    """Who rolls, with which blow, and against what total. `vs 15` supplies the total that plain damage lacks."""
    state, total, reference = ctx.table.deadreign, args.get(TOTAL), args.reference
    sheets = answerers(ctx, args) if reference is None else state.characters
    blows = [(sheet, blow) for sheet in sheets if sheet.name in state.ledgers for blow in open_blows(state, sheet)]
    for sheet, blow in sorted(blows, key=lambda pair: pair[1].number):
        against = total if blow.total is None else blow.total
        if against is not None and total in (None, against) and reference in (None, blow.number):
            return cast.controlled(ctx, [sheet])[0], blow, against
    for hit in reversed(state.loose):
        if not hit.rolled_with and total in (None, hit.total) and reference in (None, hit.number):
            return roller(ctx, args, hit), hit, hit.total
    args.expect(None)
    if total is None:
        raise RuleError(Why.NO_TOTAL if blows else Why.NO_BLOW)
    return roller(ctx, args, None), None, total


def _effect(t: Translator, impact: Impact) -> Line:
    if not impact.check.success:
        return t.line("The blow is felt in full.")
    if impact.finisher is Finisher.KNOCKOUT:
        return t.line("Still double damage, but no knockout.")
    if impact.finisher is Finisher.DEATH_BLOW:
        return t.line("It costs half the S.D.C. that was left, or half the H.P. if that was under 12.")
    if impact.amounts:
        return t.line("Half damage: {before} → *{after}*", before=impact.amounts[0], after=impact.amounts[1])
    return t.line("The damage is halved.")


def _impact(ctx: Context, args: Args) -> Reply:
    t, (sheet, blow, total) = ctx.t, _blow(ctx, args)
    impact = roll_with_impact(ctx.table, sheet, blow, total, ctx.dice, bonus=reading.bonus(args))
    check, combatant = impact.check, ctx.table.deadreign.combatant(sheet.name)
    result = {"total": check.roll.total, "target": total, "success": check.success}
    reply = Reply(
        caption=dotted(terms.name_of(ctx, sheet), t.say(terms.IMPACT), args.label),
        headline=t.say("Softened!") if check.success else t.say("Not softened"),
        tone=Tone.GOOD if check.success else Tone.BAD,
        body=(
            terms.summed(t, check.roll),
            plain(terms.reaches(check.roll.total, total, t.say(terms.TO_STRIKE))),
            _effect(t, impact),
            *(render.change_rows(t, [impact.changed]) if check.success else ()),
            *terms.cost_lines(t, impact.paid, combatant.left if combatant else None),
        ),
        result=result | ({"damage": impact.amounts[1]} if impact.amounts else {}),
    )
    first = [moves.impact_button(ctx, sheet), moves.rescue_button(ctx, sheet)]
    return moves.prompted(ctx, reply, first=first, subject=sheet.name)


def _impact_odds(ctx: Context, args: Args) -> Reply:
    sheet, blow, total = _blow(ctx, args)
    require_blunt(blow)
    odds = outcomes(partial(impact_check, sheet, total, bonus=reading.bonus(args)))
    what = dotted(ctx.t.say(terms.IMPACT), f"{ctx.t.say(terms.TO_STRIKE)} {total}")
    return verdict_odds(ctx, what, [(sheet, passing(odds))], [terms.formula(ctx.t, next(iter(odds)).roll.modifiers)])


IMPACT = Command(
    words=words.IMPACT,
    run=_impact,
    odds=_impact_odds,
    summary=N_("Roll with a blunt blow to halve its damage"),
    examples=(N_("/impact +2 vs 15"),),
    options=OPTIONS,
    rolls=True,
)
