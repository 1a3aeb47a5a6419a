"""`/damage`."""

from functools import partial
from typing import Any

from bots.chat.campaign.effects import EFFECT
from bots.chat.games.deadreign import attack_options, buttons, options, terms, words
from bots.chat.games.deadreign.attack_options import BLADE, FINISHERS, LOWCAL, PULL, UNARMED
from bots.chat.games.deadreign.render import headlines, rolls
from bots.chat.games.deadreign.render.blows import damage_line, damage_result, hurt_verdict, stuck_lines
from bots.chat.games.deadreign.targets import (
    ZOMBIES,
    at_a_zombie,
    bare_target,
)
from bots.chat.games.deadreign.victims import BLEEDING, SUFFERED, WHOM, ask_about_bleeding, on_oneself, victims
from bots.chat.model.complaint import Complaint
from bots.chat.model.reply import Bar, Figure, Gauge, Reply
from bots.chat.parse import values
from bots.chat.parse.names import quoted
from bots.chat.parse.options import Args, Option, flag, said
from bots.chat.parse.scanner import Scanner
from bots.chat.parse.small_words import QUESTIONS
from bots.chat.text.dice import notation
from bots.chat.text.layout import dotted
from bots.chat.text.translator import N_, Term
from bots.chat.text.words import Words
from bots.chat.toolkit import actors, spans, vocabulary
from bots.chat.toolkit.action import Action, View
from bots.chat.toolkit.asking import ask
from bots.chat.toolkit.buttons import fix, retyped
from bots.chat.toolkit.command import Command
from bots.chat.toolkit.context import Context
from bots.chat.toolkit.scene import Scene
from engine.deadreign import Dealt, Finisher, Harm, Hurt, Lands, LooseHit, Sheet, inflict
from engine.deadreign.body import felt
from engine.deadreign.d20 import Mod, Modifier, nonzero
from engine.deadreign.damage import damage_notation, damage_odds
from engine.deadreign.dealing import gets_through
from engine.errors import Kind

MAX_ODDS_BARS = 8
USUAL_BITES = ((1, 4), (1, 6), (2, 6))
_BITTEN = Term("deadreign, an effect's label", "bitten")
_WHERE = Words("deadreign option, said of a bite", "in the arm, in the leg, in the neck, turns, will turn")
UNTIL_IT_TURNS = spans.option()


def _of_a_bite(scanner: Scanner) -> str | None:
    """Whatever else is told of one. It only leads to the question."""
    if any(QUESTIONS.within(scanner.folded)):
        return None
    return values.free_word(scanner) if any(words.BITTEN.within(scanner.folded[: scanner.start])) else None


OF_A_BITE = Option(None, _of_a_bite, fallback=True, repeats=True)
AMOUNT = Option(None, values.amount, "2d6+2")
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


def _require_leave(scene: Scene, args: Args, targets: list[Sheet], hit: LooseHit | None) -> None:
    """A player may hurt their own characters, and one of the cast whom their hit would have got through to (D36)."""
    if not (hit and len(targets) == 1 and targets[0].owner is None) or scene.table.may_lead(scene.sender):
        if AMOUNT in args and any(each.owner is None for each in targets) and not scene.table.may_lead(scene.sender):
            offer = [retyped(args, scene.t.say("GM: deal it"))]
            raise Complaint(Kind.FORBIDDEN, "It is for the GM to deal that damage.", buttons=offer)
        actors.controlled(scene, targets)
    elif not gets_through(hit, targets[0], Lands.ARMOR if ON_ARMOR in args else Lands.BODY):
        raise Complaint(
            Kind.FORBIDDEN,
            "A To Strike of {total} does not get through to {name}.\nIf it should, the GM can deal the damage.",
            total=hit.total,
            name=targets[0].name,
        )


def _about_a_bite(scene: Scene, args: Args, targets: list[Sheet]) -> Complaint:
    """It is damage, and a label if the table's bites infect."""
    t, span = scene.t, next((each for each in args.given if each.option is UNTIL_IT_TURNS), None)
    whom, lasts = [quoted(each.name) for each in targets], args.scanner.typed[span.opening : span.end] if span else ""
    usual = [notation(t, each) for each in args.all(AMOUNT)] or [t.dice(sides, count) for count, sides in USUAL_BITES]
    label = scene.button(f"✨ {t.say(_BITTEN)} {lasts}".strip(), EFFECT, *whom, t.say(_BITTEN), lasts)
    harms = (scene.button(f"💥 {each}", vocabulary.DAMAGE, each, *whom) for each in usual)
    return ask(N_("Deal damage, or mark the bite on the sheet?"), [label if len(whom) == 1 else None, *harms])


def _read(scene: Scene, args: Args) -> Hurt:
    targets, amount = victims(scene, args), args.get(AMOUNT)
    hit = None if on_oneself(args) else _hit_before(scene, args)
    _require_leave(scene, args, targets, hit)
    ask_about_bleeding(scene, args, targets)
    if UNTIL_IT_TURNS in args or OF_A_BITE in args or (args.words is words.BITTEN and amount is None):
        raise _about_a_bite(scene, args, targets)
    bare = "" if targets else bare_target(args) or (hit.at if hit else "")
    harm = Harm(
        dice=damage_notation(amount) if amount else None,
        bonuses=nonzero(Modifier(Mod.BONUS, options.damage_bonus(args))),
        critical=options.CRITICAL in args,
        zombie=at_a_zombie(scene, args, bare),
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
    """The result is the first target's, with every one's under `targets`."""
    t, (hurt, every) = view.t, inflicted
    hit, dealt, first = hurt.after, every[0], buttons.follow_ups(view, every)
    if hit and not hurt.targets and hit.harm.blunt and dealt.lands is Lands.BODY and not hit.rolled_with:
        first.append(view.button(t.say(terms.IMPACT), words.IMPACT, reference=hit.number))
    whom = terms.names_of(hurt.targets) or hurt.at
    who = " → ".join(filter(None, (dealt.attacker or (None if whom else view.name), whom)))
    unlike = {each.amount: each for each in reversed(every)}
    totals = [damage_result(view, each)["damage"] for each in every]
    verdict = hurt_verdict(t, who, dealt)
    reply = headlines.told(
        view,
        verdict if whom or verdict.mark != headlines.WOUND else verdict._replace(mark=headlines.HIT),
        [each.changed for each in every],
        caption=dotted(dealt.harm.weapon if rolls.sees(view, dealt.attacker) else None, view.label),
        working=[damage_line(view, each) for each in reversed(unlike.values())],
        notes=stuck_lines(t, every),
        result={
            "total": totals[0],
            "stuck": dealt.stuck,
            "targets": [
                {"name": each.name, "damage": total} for each, total in zip(hurt.targets, totals, strict=False)
            ],
        },
    )
    return buttons.prompted(view, reply, first=first, last=[fix(view)])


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
    keywords=Words("keywords", "takes damage, hurt, lose health, wounded, fall, explosion"),
    also=SUFFERED,
    run=Action(_read, lambda ctx, hurt: (hurt, inflict(ctx.table, hurt, ctx.dice)), _show, _figures, _odds),
    summary=N_("Damage by itself: off the S.D.C. first, then the H.P."),
    examples=(
        N_("/damage 2d6+2"),
        N_("/damage 1d8 blade vs Zed1"),
        N_("/damage 2d6 vs Zed Wolf"),
        N_("/damage 5 vs me"),
        N_("/damage 1d4+3 unarmed zombie"),
    ),
    options=(
        AMOUNT,
        options.DAMAGE_BONUS,
        *WHOM,
        options.CRITICAL,
        *ZOMBIES,
        *_KINDS,
        *FINISHERS,
        ON_ARMOR,
        said(words.POINTS, _WHERE),
        UNTIL_IT_TURNS,
        OF_A_BITE,
        BLEEDING,
    ),
    rolls=True,
    answers=True,
    usual_fixes=((words.CRITICAL, None), (words.ZOMBIE, None)),
    own_dice=(4, 6, 8, 10, 12),
)
