"""`/benny`, which spends one, and `/bennies`, which counts them."""

from dataclasses import replace

from bots.chat import cast
from bots.chat.complaint import Complaint
from bots.chat.context import Context
from bots.chat.declaration import Command
from bots.chat.reading import names, values
from bots.chat.reading.names import MAX_CHOICES
from bots.chat.reading.options import Args, Option, flag
from bots.chat.reading.words import Words
from bots.chat.reply import Line, Reply
from bots.chat.savage import attacks, blows, checks, opposed, recovery, telling, words
from bots.chat.saying.layout import dotted, faint
from bots.chat.saying.voice import N_, Term, figure, signed
from engine import savage
from engine.errors import Kind, NotFoundError, RuleError
from engine.savage import (
    Attacked,
    Contest,
    Rallied,
    Rerolled,
    SavageReason,
    Sheet,
    Soaked,
    Supported,
    Survived,
    bennies,
)
from engine.savage.attacks import standing_strike
from engine.savage.ledger import Blow
from engine.savage.memos import Memo, Strike
from engine.savage.rerolls import Outcome, by_ticket

GIVE = Words("command", "gb")
TAKE = Words("command", "tb")

WHO = Option(None, names.target, cast.SOME_NAME)
ON_DAMAGE = flag(words.ON_DAMAGE)
ON_ATTACK = flag(words.ON_ATTACK)
HOLDERS = Option(None, names.character, cast.SOME_NAME, repeats=True)
COUNT = Option(None, values.number)
GM = flag(words.GM)
RESET = flag(Words("savage option", "reset"))


def _last_roll(ctx: Context, args: Args) -> Memo:
    """The sender's last roll, or that of a named character. If one command made several, it asks which."""
    memos = savage.last_rolls(ctx.table.savage, ctx.sender, args.get(WHO) or args.get(cast.ACTOR))
    if not memos:
        raise NotFoundError(SavageReason.NOTHING_TO_REROLL)
    if len(memos) == 1:
        return memos[0]
    buttons = []
    for memo in memos[:MAX_CHOICES]:
        chosen = (
            _blow_or_roll(ctx, args, memo) if ON_DAMAGE not in args or savage.blows_of(ctx.table.savage, memo) else memo
        )
        total = chosen.total if isinstance(chosen, Blow) else memo.roll.totals[0] if memo.roll else 0
        ticket = chosen.ticket if isinstance(chosen, Blow) else memo.number
        label = ctx.t.say("{total} damage", total=total) if isinstance(chosen, Blow) else figure(total)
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
    if ON_DAMAGE in args and ON_ATTACK in args:
        raise Complaint(Kind.SYNTAX, "These options contradict each other.")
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
            return attacks.tell_attacks(ctx, [outcome], label)
        case Contest():
            return opposed.tell_contest(ctx, outcome, label)
        case Supported():
            return checks.tell_support(ctx, [outcome], label)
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
    lines = (*comparison, *reply.body, *telling.body(telling.bennies_line(ctx, actor)))
    return replace(reply, caption=dotted(ctx.t.say(telling.BENNY), reply.caption), body=lines)


def _on_damage(ctx: Context, blow: Blow, label: str) -> Reply:
    t, state = ctx.t, ctx.table.savage
    rerolled = savage.reroll_damage(ctx.table, ctx.sender, blow, ctx.dice)
    hit, reply = rerolled.hit, blows.tell_hits(ctx, [rerolled.hit], label)
    memo = next((each for each in state.memos if each.origin == blow.origin), None)
    if memo and isinstance(memo.sequel, Strike):
        attack = attacks.attack_result([standing_strike(state, memo, memo.sequel)])
        reply = replace(reply, result={**reply.result, **attack})
    if hit.total > rerolled.old_total or hit.roll is None:
        return _spent(ctx, reply, hit.attacker, [faint(t.say("The reroll replaces {old}.", old=rerolled.old_total))])
    return _spent(ctx, reply, hit.attacker, _no_better(ctx, blows.damage_dice(t, hit.roll)))


def _holders(ctx: Context, args: Args) -> list[Sheet | None]:
    """Whose Bennies change; None stands for the GM's own."""
    state = ctx.table.savage
    sheets = {each.name: each for name in args.all(HOLDERS) for each in state.named(name)}
    sheets |= {each.name: each for each in state.heroes() if cast.EVERYONE in args}
    holders: list[Sheet | None] = [*cast.controlled(ctx, list(sheets.values()))]
    if GM in args or not (holders or cast.EVERYONE in args or state.active_of(ctx.sender)):
        ctx.table.require_gm(ctx.sender)
        holders.append(None)
    return holders or [*cast.controlled(ctx, cast.subjects(ctx, args, state))]


def _change(ctx: Context, args: Args) -> str:
    """Carry out what is asked, and give a headline for it."""
    t, state, count = ctx.t, ctx.table.savage, args.get(COUNT)
    if RESET in args:
        ctx.table.require_gm(ctx.sender)
        bennies.reset(state)
        return t.say("Bennies are back")
    if count is not None and cast.MODIFIER in args:
        raise Complaint(Kind.SYNTAX, "These options contradict each other.")
    change = cast.modifier(args) if cast.MODIFIER in args else None
    if args.words in (GIVE, TAKE):
        change = abs(change if change is not None else 1 if count is None else count) * (
            1 if args.words is GIVE else -1
        )
    if change is not None or count is not None:
        for sheet in _holders(ctx, args):
            have = sheet.bennies if sheet else state.gm_bennies
            bennies.give(state, sheet, change if change is not None else (count or 0) - have)
    return dotted(t.say(telling.BENNIES), signed(change) if change else "")


def _bennies(ctx: Context, args: Args) -> Reply:
    t, state = ctx.t, ctx.table.savage
    headline = _change(ctx, args)
    sheets = [each for each in (*state.heroes(), *state.cast()) if each.wild_card or each.bennies]
    lines = [t.line("{name}: *{count}*", name=each.name, count=each.bennies) for each in sheets]
    lines.append(t.line("{name}: *{count}*", name=t.say(Term("savage", "GM")), count=state.gm_bennies))
    if not sheets:
        lines.append(t.line("Bennies are counted on sheets. A name is enough for one: `/char Anna`"))
    result = {"bennies": {each.name: each.bennies for each in sheets}, "gm": state.gm_bennies}
    return Reply(headline=headline, body=tuple(lines), result=result)


BENNY = Command(
    words=words.BENNY,
    run=_benny,
    summary=N_("Spend a Benny to reroll your last roll"),
    examples=(N_("/benny"), N_("/benny damage"), N_("/benny as Anna")),
    options=(ON_ATTACK, ON_DAMAGE, cast.ACTOR, WHO, cast.TARGET),
    menu=True,
)
BENNIES = Command(
    words=words.BENNIES,
    also=(GIVE, TAKE),
    run=_bennies,
    summary=N_("Show, give or take Bennies"),
    examples=(N_("/bennies"), N_("/bennies Anna +1"), N_("/bennies all +1"), N_("/bennies gm 4"), N_("/bennies reset")),
    options=(HOLDERS, cast.MODIFIER, COUNT, cast.EVERYONE, GM, RESET),
)
