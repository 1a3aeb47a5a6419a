"""`/parry`, `/dodge`, `/entangle` and `/take`."""

from functools import partial

from bots.chat.games.deadreign import actors as naming
from bots.chat.games.deadreign import buttons as moves
from bots.chat.games.deadreign import options as reading
from bots.chat.games.deadreign import render, terms, words
from bots.chat.games.deadreign.render_attack import STOPPED, damage_buttons, defence_lines
from bots.chat.games.deadreign.render_checks import verdict_odds
from bots.chat.model.reply import Reply, Tone
from bots.chat.parse import names
from bots.chat.parse.options import Args, Option, flag
from bots.chat.text.layout import dotted, rows
from bots.chat.text.translator import N_, Translator
from bots.chat.toolkit import actors as cast
from bots.chat.toolkit import vocabulary
from bots.chat.toolkit.command import Command
from bots.chat.toolkit.context import Context
from engine.deadreign import (
    Defended,
    Harm,
    Hit,
    Sheet,
    Why,
    blank,
    defend,
)
from engine.deadreign.d20 import roll_d20
from engine.deadreign.defence import defence_modifiers, stops
from engine.deadreign.state import LooseHit
from engine.dice.explore import outcomes
from engine.errors import RuleError

TOTAL = Option(vocabulary.VS, reading.number, "15")
WHO = Option(None, naming.if_known(names.target))
UNARMED = flag(words.UNARMED)
CRITICAL = flag(words.CRITICAL)
BULLET = flag(words.GUN)
_HOW = {spellings: how for how, spellings in moves.DEFENCE_WORDS.items()}


def answerers(ctx: Context, args: Args) -> list[Sheet]:
    """Those named, or else every character that the sender plays: for the GM, the cast too."""
    state, table = ctx.table.deadreign, ctx.table
    if naming.BARE_ACTOR in args:
        return []
    if name := args.get(cast.ACTOR) or args.get(WHO):
        return cast.controlled(ctx, state.named(name))
    own = state.played_by(ctx.sender) if ctx.sender else []
    runs_cast = table.gm == ctx.sender if table.gm is not None else not own
    return [each for each in own if table.may_control(ctx.sender, each)] + (state.cast() if runs_cast else [])


def roller(ctx: Context, args: Args, hit: Hit | None) -> Sheet:
    """Who answers a hit on no sheet: the one named, else the bare name that it fell on, else the sender."""
    if name := args.get(WHO):
        return cast.single(args, WHO, cast.controlled(ctx, ctx.table.deadreign.named(name)))
    if isinstance(hit, LooseHit) and hit.at in ctx.table.deadreign.bare_names() and not naming.who_as_typed(args):
        return blank(hit.at)
    sheets = naming.rollers(ctx, args)
    return cast.single(args, cast.ACTOR, sheets) if sheets[1:] else sheets[0]


def _hit(ctx: Context, args: Args) -> tuple[Sheet, Hit]:
    """A button's own hit, the oldest on the sender, one given by its total, or the chat's last on no named target."""
    state, total = ctx.table.deadreign, args.get(TOTAL)
    loose = [hit for hit in reversed(state.loose) if not hit.answered]
    if args.reference is not None:
        hit = next((each for each in (*state.waiting, *loose) if each.number == args.reference), None)
        args.expect(hit.number if hit else None)
    else:
        own = {each.name for each in answerers(ctx, args)}
        fitting = (each for each in state.waiting if each.target in own and total in (None, each.total))
        bare = args.get(naming.BARE_ACTOR) or naming.stand_in(ctx).name
        loose.sort(key=lambda each: not bare or each.at != bare)
        hit = next(fitting, None) or next((each for each in loose if total in (None, each.total)), None)
    if hit is None:
        if total is None:
            raise RuleError(Why.NO_HIT)
        shot = BULLET in args or reading.range_of(args) is not None
        hit = Hit(total=total, harm=Harm(critical=CRITICAL in args, gun=shot))
    if hit.distance is None:
        hit.distance = reading.range_of(args)
    return cast.controlled(ctx, [state.get(hit.target)])[0] if hit.target else roller(ctx, args, hit), hit


def _headline(t: Translator, defended: Defended) -> tuple[str, Tone]:
    if defended.success:
        return t.say(STOPPED[defended.how]), Tone.GOOD
    if defended.dealt:
        return dotted(t.say("Hit"), render.amount_text(t, defended.dealt)), render.hurt_tone(defended.dealt)
    return t.say("The hit lands"), Tone.BAD


def _defend(ctx: Context, args: Args) -> Reply:
    t, state, how = ctx.t, ctx.table.deadreign, _HOW[args.words]
    defender, hit = _hit(ctx, args)
    defended = defend(ctx.table, defender, how, hit, ctx.dice, bonus=reading.bonus(args), unarmed=UNARMED in args)
    dealt, combatant = defended.dealt, state.combatant(defender.name)
    headline, tone = _headline(t, defended)
    body: list[render.Row] = [*defence_lines(t, defended, titled=False)]
    body += (*render.damage_lines(t, dealt), *render.change_rows(t, [dealt.changed])) if dealt else ()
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


OPTIONS = (*reading.BONUSES, TOTAL, *naming.ACTORS, WHO, reading.LINK)
_defence = partial(Command, run=_defend, odds=_defence_odds, rolls=True)

PARRY = _defence(
    words=words.PARRY,
    summary=N_("Parry the oldest hit on you, for 1 attack"),
    examples=(N_("/parry +2 vs 15"),),
    options=(*OPTIONS, UNARMED, CRITICAL, BULLET),
)
DODGE = _defence(
    words=words.DODGE,
    summary=N_("Dodge a hit or a bullet, for 1 attack of the next round"),
    examples=(N_("/dodge +3 vs 15"), N_("/dodge vs 12 bullet 10m")),
    options=(*OPTIONS, UNARMED, CRITICAL, BULLET, reading.DISTANCE, reading.POINT_BLANK_RANGE),
)
ENTANGLE = _defence(
    words=words.ENTANGLE,
    summary=N_("Catch the attacker's weapon or arm, for 1 attack of the next round"),
    examples=(N_("/entangle vs 15"),),
    options=(*OPTIONS, UNARMED, CRITICAL, BULLET),
)
TAKE = Command(
    words=words.TAKE,
    run=_defend,
    summary=N_("Take the oldest hit on you with no defence"),
    examples=(N_("/take vs 15"),),
    options=(TOTAL, *naming.ACTORS, WHO, reading.LINK),
)
