"""`/benny`: a Benny spent on a roll, on its damage, on a card or on Power Points."""

from dataclasses import replace
from typing import NamedTuple

from bots.chat.games.savage import actors, options, results, terms, words
from bots.chat.games.savage.commands import recovery
from bots.chat.games.savage.commands.bennies import require_plain_intent
from bots.chat.games.savage.render import conditions, rerolls, rolls, turns
from bots.chat.model.complaint import Complaint
from bots.chat.model.reply import Button, Reply, Tone
from bots.chat.parse import values
from bots.chat.parse.names import MAX_CHOICES, quoted
from bots.chat.parse.options import Args, Option, flag
from bots.chat.text.layout import dotted
from bots.chat.text.translator import N_, figure, signed
from bots.chat.text.words import Words
from bots.chat.toolkit import actors as cast
from bots.chat.toolkit.action import Action, View
from bots.chat.toolkit.command import Command
from bots.chat.toolkit.context import Context
from bots.chat.toolkit.scene import Scene
from engine import savage
from engine.errors import Kind, NotFoundError, RuleError
from engine.savage import Rallied, Rerolled, RerolledDamage, SavageReason, Sheet, Soaked, Struggled, fight
from engine.savage.fight import Dealt
from engine.savage.ledger import Blow
from engine.savage.recent_rolls import Memo
from engine.savage.rerolls import by_ticket

ON_DAMAGE = flag(words.ON_DAMAGE)
ON_ATTACK = flag(words.ON_ATTACK)
FREE = flag(Words("savage option", "free"))
CARD = flag(words.CARD)
POINTS = flag(words.POINTS)
TO_SOAK = flag(Words("savage option, what a Benny is spent on", "soak, soak the damage"))
TO_UNSHAKE = flag(Words("savage option, what a Benny is spent on", "unshake, shake it off"))
_SO_AS_TO = Words("word before what a Benny is spent on", "in order to")
PAID = Option(None, values.one_of({words.WITH_BENNY: True, words.REROLL: True, _SO_AS_TO: True}), repeats=True)
"""`reroll with a Benny` says no more than `reroll`."""


class Rerolling(NamedTuple):
    what: Memo | Blow
    free: bool
    bonus: int


class Buying(NamedTuple):
    """Another action card, or else Power Points."""

    sheet: Sheet
    card: bool


class Regained(NamedTuple):
    sheet: Sheet
    points: int


Spending = Rerolling | Buying | recovery.Recovering
Spent = Rerolled | RerolledDamage | Dealt | Regained | list[Soaked | Rallied | Struggled | Sheet]


def _last_roll(scene: Scene, args: Args) -> Memo:
    """The sender's last roll, or that of a named character. If there are several or a fight has begun, it asks."""
    memos = savage.last_rolls(scene.table.savage, scene.sender, args.get(options.WHO) or args.get(cast.ACTOR))
    if not memos:
        raise NotFoundError(SavageReason.NOTHING_TO_REROLL)
    fight = scene.table.savage.fight
    if len(memos) == 1 and not (fight and memos[0].number < fight.number):
        return memos[0]
    offers = []
    for memo in memos[:MAX_CHOICES]:
        chosen = _blow_or_roll(scene, args, memo) if savage.blows_of(scene.table.savage, memo) else memo
        if isinstance(chosen, Blow):
            ticket, label = chosen.ticket, scene.t.say("{total} damage", total=chosen.total)
        else:
            ticket, label = memo.number, figure(memo.roll.totals[0]) if memo.roll else ""
        offers.append(scene.button(dotted(memo.actor, label), words.BENNY, reference=ticket))
    raise Complaint(Kind.NOT_FOUND, "Which roll is the Benny for?", buttons=offers)


def _blow_or_roll(scene: Scene, args: Args, memo: Memo) -> Memo | Blow:
    """After an attack that hit it is the damage, of the oldest blow, unless the player says otherwise."""
    aimed = args.get(cast.TARGET)
    found = [blow for blow in savage.blows_of(scene.table.savage, memo) if aimed in (None, blow.mark.name)]
    if found and ON_ATTACK not in args:
        return found[0]
    if ON_DAMAGE in args or (memo.roll is None and not memo.closed):
        raise RuleError(SavageReason.TOO_LATE if memo.closed else SavageReason.NO_DAMAGE_TO_REROLL)
    return memo


def _two_readings(scene: Scene, args: Args) -> Complaint:
    """`/benny +2` may give Bennies, or reroll with a bonus."""
    t, step, name = scene.t, cast.modifier(args), args.get(options.WHO) or args.get(cast.ACTOR)
    offers = [
        scene.button(t.say("Bennies {change}", change=signed(step)), words.BENNIES, name and quoted(name), f"{step:+}"),
        Button(
            t.say("Reroll at {change}", change=signed(step)),
            args.scanner.retyped(0, args.scanner.start, t.word(words.REROLL)),
        ),
    ]
    return Complaint(
        Kind.SYNTAX,
        "Change the count of Bennies, or spend one on a reroll at {change}?\nThe count is kept by `/bennies`.",
        change=signed(step),
        buttons=offers,
    )


def _read(scene: Scene, args: Args) -> Spending:
    require_plain_intent(scene, args)
    if TO_SOAK in args:
        return recovery.read_soak(scene, args)
    if TO_UNSHAKE in args:
        return recovery.read(scene, args)._replace(with_benny=True)
    spends = sum(each in args for each in (CARD, POINTS, ON_DAMAGE, ON_ATTACK))
    if spends > 1 or ((CARD in args or POINTS in args) and (FREE in args or cast.MODIFIER in args)):
        raise options.contradiction()
    if CARD in args or POINTS in args:
        named = options.WHO in args and cast.controlled(scene, scene.table.savage.named(args.get(options.WHO, "")))
        sheet = (
            named[0]
            if named and CARD in args
            else cast.single(args, options.WHO, named)
            if named
            else actors.sheet_of(scene, args)
        )
        return Buying(sheet, CARD in args)
    if cast.MODIFIER in args and args.words is words.BENNY and not (spends or FREE in args):
        raise _two_readings(scene, args)
    if args.reference is None:
        return Rerolling(_blow_or_roll(scene, args, _last_roll(scene, args)), FREE in args, cast.modifier(args))
    return Rerolling(by_ticket(scene.table.savage, args.reference), FREE in args, cast.modifier(args))


def _play(ctx: Context, intent: Spending) -> Spent:
    if isinstance(intent, recovery.Recovering):
        return [*(recovery.play(ctx, intent) if intent.with_benny else recovery.soak(ctx, intent))]
    if isinstance(intent, Buying):
        if intent.card:
            return fight.redraw(ctx.table, intent.sheet, ctx.dice)
        return Regained(intent.sheet, savage.benny_for_points(ctx.table.savage, intent.sheet))
    what, free, bonus = intent
    if isinstance(what, Blow):
        return savage.reroll_damage(ctx.table, ctx.sender, what, ctx.dice, free=free, bonus=bonus)
    return savage.reroll(ctx.table, ctx.sender, what, ctx.dice, free=free, bonus=bonus)


def _show(view: View, outcome: Spent) -> Reply:
    t = view.t
    if isinstance(outcome, Dealt):
        [(name, draw)], reply = outcome.draws.items(), turns.entered(view, outcome)
        return replace(
            reply,
            headline=f"🃏 {name}: {turns.card_name(t, draw.cards[0])} → {turns.card_name(t, draw.kept)}",
            caption=dotted(t.say(terms.BENNY), reply.caption),
            body=(*reply.body, *rolls.body(conditions.bennies_line(view, name))),
        )
    if isinstance(outcome, Regained):
        sheet, points = outcome
        reply = Reply(
            headline=f"✨ {sheet.name}: {t.say('Power Points are back')}",
            tone=Tone.GOOD,
            caption=t.say(terms.BENNY),
            body=rolls.body(conditions.points_line(view, sheet, points), conditions.bennies_line(view, sheet.name)),
            result=results.state_of(view, sheet),
        )
        return turns.carried_on(view, reply)
    if isinstance(outcome, list):
        return recovery.show(view, outcome)
    return rerolls.rerolled(view, outcome, free=FREE in view.args)


BENNY = Command(
    words=words.BENNY,
    keywords=Words("keywords", "spend a Benny, use a Benny, try again, chip"),
    also=(words.REROLL,),
    run=Action(_read, _play, _show, results.figures),
    summary=N_("Spend a Benny to reroll your last roll"),
    examples=(
        N_("/benny"),
        N_("/benny damage"),
        N_("/benny as Anna"),
        N_("/benny card"),
        N_("/benny pp"),
        N_("/benny free"),
        N_("/reroll +2"),
    ),
    options=(
        *(ON_ATTACK, ON_DAMAGE, CARD, POINTS, TO_SOAK, TO_UNSHAKE, FREE, PAID),
        *(cast.ACTOR, options.WHO, cast.TARGET, cast.MODIFIER),
    ),
    answers=True,
    menu=True,
)
