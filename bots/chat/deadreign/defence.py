"""`/parry`, `/dodge`, `/entangle`, `/take` and `/impact`."""

from functools import partial

from bots.chat import cast, vocabulary
from bots.chat.context import Context
from bots.chat.deadreign import moves, reading, terms, words, wounds
from bots.chat.deadreign.attack_reply import STOPPED, damage_buttons, defence_lines
from bots.chat.deadreign.verdicts import passing, verdict_odds
from bots.chat.declaration import Command
from bots.chat.reading import names
from bots.chat.reading.options import Args, Option, flag
from bots.chat.reply import Line, Reply, Tone
from bots.chat.saying.layout import dotted, plain, rows
from bots.chat.saying.voice import N_, Voice
from engine.deadreign import (
    Defended,
    Finisher,
    Harm,
    Hit,
    Impact,
    Sheet,
    Why,
    defend,
    open_blows,
    roll_with_impact,
)
from engine.deadreign.body import Blow
from engine.deadreign.d20 import roll_d20
from engine.deadreign.defence import defence_modifiers, impact_check, require_blunt, stops
from engine.deadreign.state import LooseHit
from engine.dice.explore import outcomes
from engine.errors import RuleError

TOTAL = Option(vocabulary.VS, reading.number, "15")
WHO = Option(None, reading.if_known(names.target))
UNARMED = flag(words.UNARMED)
CRITICAL = flag(words.CRITICAL)
BULLET = flag(words.GUN)
_HOW = {spellings: how for how, spellings in moves.DEFENCE_WORDS.items()}


def _answerers(ctx: Context, args: Args) -> list[Sheet]:
    """Those named, or else every character that the sender plays: for the GM, the cast too."""
    state, table = ctx.table.deadreign, ctx.table
    if name := args.get(cast.ACTOR) or args.get(WHO):
        return cast.controlled(ctx, state.named(name))
    own = state.played_by(ctx.sender) if ctx.sender else []
    runs_cast = table.gm == ctx.sender if table.gm is not None else not own
    return [each for each in own if table.may_control(ctx.sender, each)] + (state.cast() if runs_cast else [])


def _roller(ctx: Context, args: Args) -> Sheet:
    """Who answers a hit that has no named target."""
    if name := args.get(WHO):
        return cast.single(args, WHO, cast.controlled(ctx, ctx.table.deadreign.named(name)))
    sheets = reading.rollers(ctx, args)
    return cast.single(args, cast.ACTOR, sheets) if sheets[1:] else sheets[0]


def _hit(ctx: Context, args: Args) -> tuple[Sheet, Hit]:
    """A button's own hit, the oldest on the sender, one given by its total, or the chat's last on no named target."""
    state, total = ctx.table.deadreign, args.get(TOTAL)
    loose = [hit for hit in reversed(state.loose) if not hit.answered]
    if args.reference is not None:
        hit = next((each for each in (*state.waiting, *loose) if each.number == args.reference), None)
        args.expect(hit.number if hit else None)
    else:
        own = {each.name for each in _answerers(ctx, args)}
        fitting = (each for each in state.waiting if each.target in own and total in (None, each.total))
        hit = next(fitting, None) or next((each for each in loose if total in (None, each.total)), None)
    if hit is None:
        if total is None:
            raise RuleError(Why.NO_HIT)
        shot = BULLET in args or reading.range_of(args) is not None
        hit = Hit(total=total, harm=Harm(critical=CRITICAL in args, gun=shot))
    if hit.distance is None:
        hit.distance = reading.range_of(args)
    return cast.controlled(ctx, [state.get(hit.target)])[0] if hit.target else _roller(ctx, args), hit


def _headline(t: Voice, defended: Defended) -> tuple[str, Tone]:
    if defended.success:
        return t.say(STOPPED[defended.how]), Tone.GOOD
    if defended.dealt:
        return dotted(t.say("Hit"), wounds.amount_text(t, defended.dealt)), wounds.hurt_tone(defended.dealt)
    return t.say("The hit lands"), Tone.BAD


def _defend(ctx: Context, args: Args) -> Reply:
    t, state, how = ctx.t, ctx.table.deadreign, _HOW[args.words]
    defender, hit = _hit(ctx, args)
    defended = defend(ctx.table, defender, how, hit, ctx.dice, bonus=reading.bonus(args), unarmed=UNARMED in args)
    dealt, combatant = defended.dealt, state.combatant(defender.name)
    headline, tone = _headline(t, defended)
    body: list[wounds.Row] = [*defence_lines(t, defended, titled=False)]
    body += (*wounds.damage_lines(t, dealt), *wounds.change_rows(t, [dealt.changed])) if dealt else ()
    body += terms.cost_lines(t, defended.paid, combatant.left if combatant else None)
    result: dict[str, object] = {"total": defended.roll and defended.roll.total, "success": defended.success}
    pairing = " ← ".join(filter(None, (terms.name_of(ctx, defender), hit.attacker)))
    undealt = isinstance(hit, LooseHit) and not defended.success and hit.damage is None
    reply = Reply(
        caption=dotted(pairing, t.say(terms.DEFENCES[how]), args.label),
        headline=headline,
        tone=tone,
        body=tuple(body),
        buttons=rows(damage_buttons(ctx, hit), 4) if undealt else (),
        result=result | ({"damage": dealt.amount, "lands": dealt.lands.value} if dealt else {}),
    )
    return moves.prompted(ctx, reply, first=moves.follow_ups(ctx, [dealt] if dealt else []), subject=hit.target or None)


def _defence_odds(ctx: Context, args: Args) -> Reply:
    how, (defender, hit) = _HOW[args.words], _hit(ctx, args)
    state, bonus = ctx.table.deadreign, reading.bonus(args)
    modifiers = defence_modifiers(state, defender, how, hit, bonus=bonus, unarmed=UNARMED in args)
    chance = outcomes(lambda dice: stops(roll_d20(modifiers, dice), hit)).get(True, 0.0)
    what = dotted(ctx.t.say(terms.DEFENCES[how]), f"{ctx.t.say(terms.TO_STRIKE)} {hit.total}")
    return verdict_odds(ctx, what, [(defender, chance)], [terms.formula(ctx.t, modifiers)])


def _blow(ctx: Context, args: Args) -> tuple[Sheet, Blow | LooseHit | None, int]:
    """Who rolls, with which blow, and against what total. `vs 15` supplies the total that plain damage lacks."""
    state, total, reference = ctx.table.deadreign, args.get(TOTAL), args.reference
    sheets = _answerers(ctx, args) if reference is None else state.characters
    blows = [(sheet, blow) for sheet in sheets if sheet.name in state.ledgers for blow in open_blows(state, sheet)]
    for sheet, blow in sorted(blows, key=lambda pair: pair[1].number):
        against = total if blow.total is None else blow.total
        if against is not None and total in (None, against) and reference in (None, blow.number):
            return cast.controlled(ctx, [sheet])[0], blow, against
    for hit in reversed(state.loose):
        if not hit.rolled_with and total in (None, hit.total) and reference in (None, hit.number):
            return _roller(ctx, args), hit, hit.total
    args.expect(None)
    if total is None:
        raise RuleError(Why.NO_BLOW)
    return _roller(ctx, args), None, total


def _effect(t: Voice, impact: Impact) -> Line:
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
            *(wounds.change_rows(t, [impact.changed]) if check.success else ()),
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


_OPTIONS = (*reading.BONUSES, TOTAL, cast.ACTOR, WHO)
_defence = partial(Command, run=_defend, odds=_defence_odds, rolls=True)

PARRY = _defence(
    words=words.PARRY,
    summary=N_("Parry the oldest hit on you, for 1 attack"),
    examples=(N_("/parry +2 vs 15"),),
    options=(*_OPTIONS, UNARMED, CRITICAL, BULLET),
)
DODGE = _defence(
    words=words.DODGE,
    summary=N_("Dodge a hit or a bullet, for 1 attack of the next round"),
    examples=(N_("/dodge +3 vs 15"), N_("/dodge vs 12 bullet 10m")),
    options=(*_OPTIONS, UNARMED, CRITICAL, BULLET, reading.DISTANCE, reading.POINT_BLANK_RANGE),
)
ENTANGLE = _defence(
    words=words.ENTANGLE,
    summary=N_("Catch the attacker's weapon or arm, for 1 attack of the next round"),
    examples=(N_("/entangle vs 15"),),
    options=(*_OPTIONS, UNARMED, CRITICAL, BULLET),
)
TAKE = Command(
    words=words.TAKE,
    run=_defend,
    summary=N_("Take the oldest hit on you with no defence"),
    examples=(N_("/take vs 15"),),
    options=(TOTAL, cast.ACTOR, WHO),
)
IMPACT = Command(
    words=words.IMPACT,
    run=_impact,
    odds=_impact_odds,
    summary=N_("Roll with a blunt blow to halve its damage"),
    examples=(N_("/impact +2 vs 15"),),
    options=_OPTIONS,
    rolls=True,
)
