"""`/benny`: a Benny spent on a roll or on its damage."""

from dataclasses import replace

from bots.chat.games.savage import options, words
from bots.chat.games.savage.commands import checks, opposed, recovery, support
from bots.chat.games.savage.commands import damage as blows
from bots.chat.games.savage.render import attacks as attack_reply
from bots.chat.games.savage.render import conditions
from bots.chat.games.savage.render import rolls as telling
from bots.chat.model.complaint import Complaint
from bots.chat.model.reply import Line, Reply
from bots.chat.parse import values
from bots.chat.parse.names import MAX_CHOICES
from bots.chat.parse.options import Args, Option, flag
from bots.chat.text.layout import dotted, faint
from bots.chat.text.translator import N_, figure
from bots.chat.toolkit import actors as cast
from bots.chat.toolkit.command import Command
from bots.chat.toolkit.context import Context
from engine import savage
from engine.errors import Kind, NotFoundError, RuleError
from engine.savage import Attacked, Contest, Rallied, Rerolled, SavageReason, Soaked, Supported, Survived
from engine.savage.attacks import standing_strike
from engine.savage.ledger import Blow
from engine.savage.memos import Memo, Strike
from engine.savage.rerolls import Outcome, by_ticket

ON_DAMAGE = flag(words.ON_DAMAGE)
ON_ATTACK = flag(words.ON_ATTACK)
CHANGE = Option(None, values.signed)
"""Read only to say that it belongs to `/bennies`."""


def _last_roll(ctx: Context, args: Args) -> Memo:
    """The sender's last roll, or that of a named character. If one command made several, it asks which."""
    memos = savage.last_rolls(ctx.table.savage, ctx.sender, args.get(options.WHO) or args.get(cast.ACTOR))
    if not memos:
        raise NotFoundError(SavageReason.NOTHING_TO_REROLL)
    if len(memos) == 1:
        return memos[0]
    buttons = []
    for memo in memos[:MAX_CHOICES]:
        chosen = _blow_or_roll(ctx, args, memo) if savage.blows_of(ctx.table.savage, memo) else memo
        if isinstance(chosen, Blow):
            ticket, label = chosen.ticket, ctx.t.say("{total} damage", total=chosen.total)
        else:
            ticket, label = memo.number, figure(memo.roll.totals[0]) if memo.roll else ""
        buttons.append(ctx.button(dotted(memo.actor, label), words.BENNY, reference=ticket))
    raise Complaint(Kind.NOT_FOUND, "Which roll is the Benny for?", buttons=buttons)


def _blow_or_roll(ctx: Context, args: Args, memo: Memo) -> Memo | Blow:
    """After an attack that hit it is the damage, of the oldest blow, unless the player says otherwise."""
    aimed = args.get(cast.TARGET)
    found = [blow for blow in savage.blows_of(ctx.table.savage, memo) if aimed in (None, blow.mark.name)]
    if found and ON_ATTACK not in args:
        return found[0]
    if ON_DAMAGE in args or (memo.roll is None and not memo.closed):
        raise RuleError(SavageReason.TOO_LATE if memo.closed else SavageReason.NO_DAMAGE_TO_REROLL)
    return memo


def _benny(ctx: Context, args: Args) -> Reply:
    if CHANGE in args:
        raise Complaint(Kind.SYNTAX, "A Benny rerolls the roll as it was.\nTo give or take one: `/bennies Anna +1`")
    if ON_DAMAGE in args and ON_ATTACK in args:
        raise options.contradiction()
    if args.reference is None:
        chosen = _blow_or_roll(ctx, args, _last_roll(ctx, args))
    else:
        chosen = by_ticket(ctx.table.savage, args.reference)
    if isinstance(chosen, Blow):
        return _on_damage(ctx, chosen, args.label)
    rerolled = savage.reroll(ctx.table, ctx.sender, chosen, ctx.dice)
    return _spent(ctx, _tell(ctx, rerolled.outcome, args.label), chosen.actor, _comparison(ctx, rerolled))


def _tell(ctx: Context, outcome: Outcome, label: str) -> Reply:
    match outcome:
        case Attacked():
            return attack_reply.tell_attacks(ctx, [outcome], label)
        case Contest():
            return opposed.tell_contest(ctx, outcome, label)
        case Supported():
            return support.tell_support(ctx, [outcome], label)
        case Soaked():
            return recovery.tell_soak(ctx, outcome, label)
        case Rallied():
            return recovery.tell_rallies(ctx, [outcome], label)
        case Survived():
            return recovery.tell_survival(ctx, outcome, label)
    return checks.tell_check(ctx, outcome, label)


def _comparison(ctx: Context, rerolled: Rerolled) -> list[Line]:
    t = ctx.t
    if rerolled.taken:
        return [faint(t.say("The reroll replaces {old}.", old=", ".join(map(figure, rerolled.old.totals))))]
    return _no_better(ctx, telling.dice_line(t, rerolled.fresh))


def _no_better(ctx: Context, dice: Line) -> list[Line]:
    return [ctx.t.line("Reroll: {dice}", dice=dice), faint(ctx.t.say("No better, so the earlier roll stands:"))]


def _spent(ctx: Context, reply: Reply, actor: str | None, comparison: list[Line]) -> Reply:
    """The reply for the roll that is kept, between how the two compared and what is left to spend."""
    lines = (*comparison, *reply.body, *telling.body(conditions.bennies_line(ctx, actor)))
    return replace(reply, caption=dotted(ctx.t.say(telling.BENNY), reply.caption), body=lines)


def _on_damage(ctx: Context, blow: Blow, label: str) -> Reply:
    t, state = ctx.t, ctx.table.savage
    rerolled = savage.reroll_damage(ctx.table, ctx.sender, blow, ctx.dice)
    hit, reply = rerolled.hit, blows.tell_hits(ctx, [rerolled.hit], label)
    memo = next((each for each in state.memos if each.origin == blow.origin), None)
    if memo and isinstance(memo.sequel, Strike):
        attack = attack_reply.attack_result([standing_strike(state, memo, memo.sequel)])
        reply = replace(reply, result={**reply.result, **attack})
    if hit.total > rerolled.old_total or hit.roll is None:
        return _spent(ctx, reply, hit.attacker, [faint(t.say("The reroll replaces {old}.", old=rerolled.old_total))])
    return _spent(ctx, reply, hit.attacker, _no_better(ctx, blows.damage_dice(t, hit.roll)))


BENNY = Command(
    words=words.BENNY,
    run=_benny,
    summary=N_("Spend a Benny to reroll your last roll"),
    examples=(N_("/benny"), N_("/benny damage"), N_("/benny as Anna")),
    options=(ON_ATTACK, ON_DAMAGE, cast.ACTOR, options.WHO, cast.TARGET, CHANGE),
    menu=True,
)
