"""`/damage`."""

from bots.chat import cast, vocabulary
from bots.chat.complaint import Complaint
from bots.chat.context import Context
from bots.chat.deadreign import attack_options, moves, reading, terms, words, wounds
from bots.chat.deadreign.attack_options import BLADE, FINISHERS, LOWCAL, PULL, UNARMED, ZOMBIE
from bots.chat.declaration import Command
from bots.chat.reading import values
from bots.chat.reading.options import Args, Option, flag
from bots.chat.reply import Reply
from bots.chat.saying.layout import dotted
from bots.chat.saying.voice import N_
from engine.deadreign import Harm, Lands, Sheet, inflict
from engine.deadreign.damage import BARE_HANDS, damage_notation
from engine.deadreign.state import LooseHit
from engine.errors import Kind

AMOUNT = Option(None, values.amount, "2d6+2")
TARGET = Option(vocabulary.VS, reading.patient, cast.SOME_NAME)
BARE_TARGET = Option(None, reading.if_known(reading.patient))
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


def _harm(args: Args, hit: LooseHit | None) -> Harm:
    """What was typed. With no dice, or from a button, the hit supplies the rest."""
    amount, finisher = args.get(AMOUNT), attack_options.finisher(args)
    own = hit.harm if hit and (amount is None or args.reference) else Harm()
    unarmed = own.unarmed or UNARMED in args
    dice = damage_notation(amount) if amount else own.dice or (BARE_HANDS if unarmed or finisher else None)
    if dice is None:
        raise Complaint(Kind.SYNTAX, "Damage needs dice or a number.\nLike this: `/damage 2d6+2`")
    return Harm(
        dice=dice,
        bonuses=() if amount else own.bonuses,
        weapon=own.weapon,
        critical=CRITICAL in args,
        zombie=own.zombie or ZOMBIE in args,
        unarmed=unarmed,
        blade=own.blade or BLADE in args,
        gun=own.gun or BULLET in args or LOWCAL in args,
        lowcal=own.lowcal or LOWCAL in args,
        pull=args.get(PULL) if PULL in args else own.pull,
        finisher=finisher or own.finisher,
    )


def _target(ctx: Context, args: Args, hit: LooseHit | None) -> Sheet | None:
    """A player may hurt their own characters, and whomever they have just hit."""
    reading.one_of_these(args, TARGET, BARE_TARGET)
    option = TARGET if TARGET in args else BARE_TARGET
    if (name := args.get(option)) is None:
        return None
    target = cast.single(args, option, ctx.table.deadreign.named(name))
    return target if hit and target.owner is None else cast.controlled(ctx, [target])[0]


def _damage(ctx: Context, args: Args) -> Reply:
    t, hit = ctx.t, _hit_before(ctx, args)
    harm, target = _harm(args, hit), _target(ctx, args, hit)
    continued = hit is not None and (AMOUNT not in args or args.reference is not None)
    on_armor = ON_ARMOR in args or (continued and hit is not None and hit.lands is Lands.ARMOR)
    attacker = hit.attacker if hit else ""
    dealt = inflict(ctx.table, harm, ctx.dice, target=target, attacker=attacker, after=hit, on_armor=on_armor)
    source = attacker or ctx.name
    first = moves.follow_ups(ctx, [dealt])
    if hit and target is None and hit.harm.blunt and dealt.lands is Lands.BODY and not hit.rolled_with:
        first.append(ctx.button(t.say(terms.IMPACT), words.IMPACT, reference=hit.number))
    reply = Reply(
        caption=dotted(f"{source} → {target.name}" if target else source, t.say(terms.DAMAGE), harm.weapon, args.label),
        headline=wounds.amount_text(t, dealt),
        tone=wounds.hurt_tone(dealt),
        body=(*wounds.damage_lines(t, dealt), *wounds.change_rows(t, [dealt.changed])),
        result={"total": dealt.amount, "stuck": dealt.stuck},
    )
    return moves.prompted(ctx, reply, first=first)


DAMAGE = Command(
    words=vocabulary.DAMAGE,
    run=_damage,
    summary=N_("Damage by itself: off the S.D.C. first, then the H.P."),
    examples=(N_("/damage 2d6+2"), N_("/damage 1d8 blade vs Zed1"), N_("/damage 1d4+3 unarmed zombie")),
    options=(AMOUNT, TARGET, BARE_TARGET, CRITICAL, ZOMBIE, UNARMED, BLADE, LOWCAL, BULLET, PULL, *FINISHERS, ON_ARMOR),
    rolls=True,
)
