"""`/benny`: a Benny spent on a roll or on its damage."""

from bots.chat.games.savage import options, results, words
from bots.chat.games.savage.render import rerolls
from bots.chat.model.complaint import Complaint
from bots.chat.parse import values
from bots.chat.parse.names import MAX_CHOICES
from bots.chat.parse.options import Args, Option, flag
from bots.chat.text.layout import dotted
from bots.chat.text.translator import N_, figure
from bots.chat.toolkit import actors as cast
from bots.chat.toolkit.action import Action
from bots.chat.toolkit.command import Command
from bots.chat.toolkit.context import Context
from bots.chat.toolkit.scene import Scene
from engine import savage
from engine.errors import Kind, NotFoundError, RuleError
from engine.savage import Rerolled, RerolledDamage, SavageReason
from engine.savage.ledger import Blow
from engine.savage.memos import Memo
from engine.savage.rerolls import by_ticket

ON_DAMAGE = flag(words.ON_DAMAGE)
ON_ATTACK = flag(words.ON_ATTACK)
CHANGE = Option(None, values.signed)
"""Read only to say that it belongs to `/bennies`."""


def _last_roll(scene: Scene, args: Args) -> Memo:
    """The sender's last roll, or that of a named character. If one command made several, it asks which."""
    memos = savage.last_rolls(scene.table.savage, scene.sender, args.get(options.WHO) or args.get(cast.ACTOR))
    if not memos:
        raise NotFoundError(SavageReason.NOTHING_TO_REROLL)
    if len(memos) == 1:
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


def _read(scene: Scene, args: Args) -> Memo | Blow:
    if CHANGE in args:
        raise Complaint(Kind.SYNTAX, "A Benny rerolls the roll as it was.\nTo give or take one: `/bennies Anna +1`")
    if ON_DAMAGE in args and ON_ATTACK in args:
        raise options.contradiction()
    if args.reference is None:
        return _blow_or_roll(scene, args, _last_roll(scene, args))
    return by_ticket(scene.table.savage, args.reference)


def _play(ctx: Context, chosen: Memo | Blow) -> Rerolled | RerolledDamage:
    if isinstance(chosen, Blow):
        return savage.reroll_damage(ctx.table, ctx.sender, chosen, ctx.dice)
    return savage.reroll(ctx.table, ctx.sender, chosen, ctx.dice)


BENNY = Command(
    words=words.BENNY,
    run=Action(_read, _play, rerolls.rerolled, results.figures),
    answers=True,
    summary=N_("Spend a Benny to reroll your last roll"),
    examples=(N_("/benny"), N_("/benny damage"), N_("/benny as Anna")),
    options=(ON_ATTACK, ON_DAMAGE, cast.ACTOR, options.WHO, cast.TARGET, CHANGE),
    menu=True,
)
