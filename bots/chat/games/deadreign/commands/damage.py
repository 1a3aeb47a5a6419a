"""`/damage`."""

from functools import partial
from typing import Any

from bots.chat.games.deadreign import attack_options, buttons, options, render, terms, words
from bots.chat.games.deadreign.actors import unnumbered
from bots.chat.games.deadreign.attack_options import BARE_TARGETS, BLADE, FINISHERS, LOWCAL, PULL, UNARMED, ZOMBIES
from bots.chat.model.complaint import Complaint
from bots.chat.model.reply import Bar, Figure, Gauge, Reply
from bots.chat.parse import names, values
from bots.chat.parse.options import Args, Option, flag
from bots.chat.text.layout import dotted
from bots.chat.text.translator import N_
from bots.chat.toolkit import actors, vocabulary
from bots.chat.toolkit.action import Action, View
from bots.chat.toolkit.command import Command
from bots.chat.toolkit.context import Context
from bots.chat.toolkit.scene import Scene
from engine.deadreign import Dealt, Finisher, Harm, Hurt, Lands, LooseHit, Sheet, inflict
from engine.deadreign.body import felt
from engine.deadreign.damage import damage_notation, damage_odds
from engine.errors import Kind

MAX_ODDS_BARS = 8
AMOUNT = Option(None, values.amount, "2d6+2")
TARGET = Option(vocabulary.VS, names.patient, actors.SOME_NAME, slot=Sheet)
PLAIN_TARGET = Option(None, unnumbered(names.patient), slot=Sheet)
ON_ARMOR = flag(words.ARMOR)
_KINDS: tuple[Option[Any], ...] = (UNARMED, BLADE, LOWCAL, options.BULLET, PULL)
Inflicted = tuple[Hurt, list[Dealt]]


def _hit_before(scene: Scene, args: Args) -> LooseHit | None:
    """A button's own hit, or the sender's last, while its damage is still to come."""
    undealt = [hit for hit in scene.table.deadreign.loose_hits() if hit.damage is None]
    if args.reference is None:
        return next((hit for hit in undealt if hit.by == scene.sender), None)
    hit = next((each for each in undealt if each.number == args.reference), None)
    args.expect(hit.number if hit else None)
    if hit and hit.by != scene.sender:
        scene.table.require_gm(scene.sender)
    return hit


def _targets(scene: Scene, args: Args, hit: LooseHit | None) -> list[Sheet]:
    """A player may hurt their own characters, and whomever of the cast they have just hit."""
    options.one_of_these(args, TARGET, PLAIN_TARGET, *BARE_TARGETS)
    option = TARGET if TARGET in args else PLAIN_TARGET
    if (name := args.get(option)) is None:
        return []
    target = actors.single(args, option, scene.table.deadreign.named(name))
    return [target] if hit and target.owner is None else actors.controlled(scene, [target])


def _read(scene: Scene, args: Args) -> Hurt:
    hit, amount = _hit_before(scene, args), args.get(AMOUNT)
    targets = _targets(scene, args, hit)
    bare = "" if targets else attack_options.bare_target(args) or (hit.at if hit else "")
    harm = Harm(
        dice=damage_notation(amount) if amount else None,
        critical=options.CRITICAL in args,
        zombie=attack_options.at_a_zombie(scene, args, bare),
        unarmed=UNARMED in args,
        blade=BLADE in args,
        gun=options.BULLET in args or LOWCAL in args,
        lowcal=LOWCAL in args,
        pull=args.get(PULL),
        finisher=attack_options.finisher(args),
    )
    continues = amount is None or args.reference is not None
    return Hurt(harm=harm, targets=targets, at=bare, after=hit, continues=continues, on_armor=ON_ARMOR in args)


def _show(view: View, inflicted: Inflicted) -> Reply:
    t, (hurt, [dealt]) = view.t, inflicted
    hit, first = hurt.after, buttons.follow_ups(view, [dealt])
    if hit and not hurt.targets and hit.harm.blunt and dealt.lands is Lands.BODY and not hit.rolled_with:
        first.append(view.button(t.say(terms.IMPACT), words.IMPACT, reference=hit.number))
    pairing = " → ".join(filter(None, (dealt.attacker or view.name, hurt.at, *(each.name for each in hurt.targets))))
    reply = Reply(
        caption=dotted(
            pairing, t.say(terms.DAMAGE), (render.sees(view, dealt.attacker) and dealt.harm.weapon) or None, view.label
        ),
        headline=render.amount_text(t, dealt),
        tone=render.hurt_tone(dealt),
        body=(*render.damage_lines(view, dealt), *render.change_rows(view, [dealt.changed])),
        result={"total": render.damage_result(view, dealt)["damage"], "stuck": dealt.stuck},
    )
    return buttons.prompted(view, reply, first=first)


def _odds(ctx: Context, hurt: Hurt) -> Reply:
    """The average, and the chance of reaching each of a few totals."""
    t, target = ctx.t, next(iter(hurt.targets), None)
    ctx.require_seen(target, ctx.table.deadreign.find(hurt.after.attacker) if hurt.after else None)
    harm = hurt.on(target)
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


def _figures(inflicted: Inflicted) -> list[Figure]:
    return [Figure(each.attacker or None, each.damage.total) for each in inflicted[1][:1] if each.damage]


DAMAGE = Command(
    words=vocabulary.DAMAGE,
    run=Action(_read, lambda ctx, hurt: (hurt, inflict(ctx.table, hurt, ctx.dice)), _show, _figures, _odds),
    summary=N_("Damage by itself: off the S.D.C. first, then the H.P."),
    examples=(N_("/damage 2d6+2"), N_("/damage 1d8 blade vs Zed1"), N_("/damage 1d4+3 unarmed zombie")),
    options=(AMOUNT, TARGET, PLAIN_TARGET, *BARE_TARGETS, options.CRITICAL, *ZOMBIES, *_KINDS, *FINISHERS, ON_ARMOR),
    rolls=True,
    answers=True,
)
