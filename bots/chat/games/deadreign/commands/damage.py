"""`/damage`."""

from functools import partial

from bots.chat.games.deadreign import actors as naming
from bots.chat.games.deadreign import attack_options, render, terms, words
from bots.chat.games.deadreign import buttons as moves
from bots.chat.games.deadreign import options as reading
from bots.chat.games.deadreign.attack_options import BARE_TARGETS, BLADE, FINISHERS, LOWCAL, PULL, UNARMED, ZOMBIES
from bots.chat.model.complaint import Complaint
from bots.chat.model.reply import Bar, Gauge, Reply
from bots.chat.parse import values
from bots.chat.parse.options import Args, Option, flag
from bots.chat.text.layout import dotted
from bots.chat.text.translator import N_
from bots.chat.toolkit import actors as cast
from bots.chat.toolkit import vocabulary
from bots.chat.toolkit.command import Command
from bots.chat.toolkit.context import Context
from engine.deadreign import Finisher, Harm, Lands, Sheet, inflict
from engine.deadreign.body import felt
from engine.deadreign.damage import BARE_HANDS, damage_notation, damage_odds
from engine.deadreign.dealing import against
from engine.deadreign.state import LooseHit
from engine.errors import Kind

MAX_ODDS_BARS = 8
AMOUNT = Option(None, values.amount, "2d6+2")
TARGET = Option(vocabulary.VS, naming.patient, cast.SOME_NAME)
PLAIN_TARGET = Option(None, naming.if_known(naming.patient))
CRITICAL = flag(words.CRITICAL)
BULLET = flag(words.GUN)
ON_ARMOR = flag(words.ARMOR)


def _hit_before(ctx: Context, args: Args) -> LooseHit | None:
    """A button's own hit, or the sender's last, while its damage is still to come."""
    state = ctx.table.deadreign
    undealt = [hit for hit in state.loose if hit.damage is None]
    if args.reference is None:
        return next((hit for hit in undealt if hit.by == ctx.sender), None)
    hit = next((each for each in undealt if each.number == args.reference), None)
    args.expect(hit.number if hit else None)
    if hit and hit.by != ctx.sender:
        ctx.table.require_gm(ctx.sender)
    return hit


def _bare_target(args: Args, hit: LooseHit | None) -> str:
    """The one with no sheet that it is for: as named, or as the hit before it was aimed."""
    named = TARGET in args or PLAIN_TARGET in args
    return attack_options.bare_target(args) or (hit.at if hit and not named else "")


def _harm(ctx: Context, args: Args, hit: LooseHit | None) -> Harm:
    """What was typed. With no dice, or from a button, the hit supplies the rest."""
    amount, finisher = args.get(AMOUNT), attack_options.finisher(args)
    own = hit.harm if hit and (amount is None or args.reference) else Harm()
    unarmed = own.unarmed or UNARMED in args
    dice = damage_notation(amount) if amount else own.dice or (BARE_HANDS if unarmed or finisher else None)
    if dice is None or dice.startswith("-"):
        raise Complaint(Kind.SYNTAX, "Damage needs dice or a number.\nLike this: `/damage 2d6+2`")
    return Harm(
        dice=dice,
        bonuses=() if amount else own.bonuses,
        weapon=own.weapon,
        critical=CRITICAL in args,
        zombie=own.zombie or attack_options.at_a_zombie(ctx, args, _bare_target(args, hit)),
        unarmed=unarmed,
        blade=own.blade or BLADE in args,
        gun=own.gun or BULLET in args or LOWCAL in args,
        lowcal=own.lowcal or LOWCAL in args,
        pull=args.get(PULL) if PULL in args else own.pull,
        finisher=finisher or own.finisher,
    )


def _target(ctx: Context, args: Args) -> Sheet | None:
    reading.one_of_these(args, TARGET, PLAIN_TARGET, *BARE_TARGETS)
    option = TARGET if TARGET in args else PLAIN_TARGET
    if (name := args.get(option)) is None:
        return None
    return cast.single(args, option, ctx.table.deadreign.named(name))


def _damage(ctx: Context, args: Args) -> Reply:
    """A player may hurt their own characters, and whomever of the cast they have just hit."""
    t, hit = ctx.t, _hit_before(ctx, args)
    harm, target = _harm(ctx, args, hit), _target(ctx, args)
    if target and not (hit and target.owner is None):
        cast.controlled(ctx, [target])
    continued = hit is not None and (AMOUNT not in args or args.reference is not None)
    on_armor = ON_ARMOR in args or (continued and hit is not None and hit.lands is Lands.ARMOR)
    attacker = hit.attacker if hit else ""
    dealt = inflict(ctx.table, harm, ctx.dice, target=target, attacker=attacker, after=hit, on_armor=on_armor)
    pairing = " → ".join(filter(None, (attacker or ctx.name, target.name if target else _bare_target(args, hit))))
    first = moves.follow_ups(ctx, [dealt])
    if hit and target is None and hit.harm.blunt and dealt.lands is Lands.BODY and not hit.rolled_with:
        first.append(ctx.button(t.say(terms.IMPACT), words.IMPACT, reference=hit.number))
    reply = Reply(
        caption=dotted(pairing, t.say(terms.DAMAGE), harm.weapon, args.label),
        headline=render.amount_text(t, dealt),
        tone=render.hurt_tone(dealt),
        body=(*render.damage_lines(t, dealt), *render.change_rows(t, [dealt.changed])),
        result={"total": dealt.amount, "stuck": dealt.stuck},
    )
    return moves.prompted(ctx, reply, first=first)


def _odds(ctx: Context, args: Args) -> Reply:
    """The average, and the chance of reaching each of a few totals."""
    t, hit = ctx.t, _hit_before(ctx, args)
    target = _target(ctx, args)
    harm = against(_harm(ctx, args, hit), target, hit)
    if harm.finisher is Finisher.DEATH_BLOW:
        raise Complaint(Kind.SYNTAX, "Death Blow: H.P. falls to 0 unless it is softened.")
    rolled = ctx.compute(partial(damage_odds, harm))
    odds = {felt(total, harm.finisher, softened=False): share for total, share in rolled.items()}
    mean, totals = sum(total * share for total, share in odds.items()), list(odds)
    marks = totals[:: -(-len(totals) // MAX_ODDS_BARS)]
    reached = ((mark, min(1.0, sum(share for total, share in odds.items() if total >= mark))) for mark in marks)
    return Reply(
        caption=dotted(t.say("Odds"), t.say(terms.DAMAGE), target.name if target else None),
        headline=t.say("Average {mean}", mean=t.decimal(mean, 2)),
        body=tuple(Bar(f"{mark}+", (Gauge(share, t.percent(share)),)) for mark, share in reached),
        result={"mean": round(mean, 10)},
    )


DAMAGE = Command(
    words=vocabulary.DAMAGE,
    run=_damage,
    odds=_odds,
    summary=N_("Damage by itself: off the S.D.C. first, then the H.P."),
    examples=(N_("/damage 2d6+2"), N_("/damage 1d8 blade vs Zed1"), N_("/damage 1d4+3 unarmed zombie")),
    options=(
        AMOUNT,
        TARGET,
        PLAIN_TARGET,
        *BARE_TARGETS,
        CRITICAL,
        *ZOMBIES,
        UNARMED,
        BLADE,
        LOWCAL,
        BULLET,
        PULL,
        *FINISHERS,
        ON_ARMOR,
        reading.LINK,
    ),
    rolls=True,
)
