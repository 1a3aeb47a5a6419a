"""`/attack`: the roll, the damage and the target's sheet in one reply."""

from dataclasses import replace
from functools import cache, partial

from bots.chat.games.savage import actors as acting
from bots.chat.games.savage import buttons as moves
from bots.chat.games.savage import options, readers, words
from bots.chat.games.savage.commands import damage as blows
from bots.chat.games.savage.render import odds as chances
from bots.chat.games.savage.render import rolls as telling
from bots.chat.games.savage.render.attacks import HIT, MISS, RAISED, route, tell_attacks, weapon_name
from bots.chat.model.complaint import Complaint
from bots.chat.model.reply import Reply
from bots.chat.parse import names, values
from bots.chat.parse.names import MAX_CHOICES, quoted
from bots.chat.parse.options import Args, Option, flag
from bots.chat.text.layout import dotted, plain
from bots.chat.text.translator import N_, figure
from bots.chat.text.words import Words
from bots.chat.toolkit import actors as cast
from bots.chat.toolkit import vocabulary
from bots.chat.toolkit.command import Command
from bots.chat.toolkit.context import Context
from engine import savage
from engine.errors import Kind
from engine.savage import Attack, Grade, Sheet
from engine.savage.attacks import plan_attack, targets_of
from engine.savage.odds import attack_odds

ANOTHER_TARGET = Option(None, names.combatant, repeats=True)
DAMAGE = Option(words.ON_DAMAGE, readers.unspaced_damage, "2d6")
DAMAGE_BONUS = Option(words.ON_DAMAGE, values.signed, "+2")
UNARMED = flag(Words("savage option", "unarmed, bare hands"))
UNSHAKEN = flag(words.UNSHAKEN)


def _called(ctx: Context, args: Args, sheet: Sheet | None) -> list[str]:
    """The targets that are named or, in a fight, the attacker's last. With enemies about and neither, it asks."""
    state = ctx.table.savage
    called = [each.value for each in args.given if each.option in (options.TARGET, ANOTHER_TARGET)]
    stated = any(option in args for option in (options.PARRY, options.TOUGHNESS, options.TARGET_NUMBER))
    if called or stated or sheet is None or state.fight is None:
        return called
    last = state.targets.get(sheet.name, "")
    if last in state.bare_names() or ((victim := state.find(last)) and victim.standing):
        return [last]
    if enemies := moves.enemies(ctx, sheet)[:MAX_CHOICES]:
        buttons = [acting.retyped(args, each.name, ctx.t.word(vocabulary.VS), quoted(each.name)) for each in enemies]
        raise Complaint(Kind.NOT_FOUND, "Who is the target?", buttons=buttons)
    return []


def _attacks(ctx: Context, args: Args) -> list[tuple[Sheet | None, Attack]]:
    """Each attacker's attack. Several attackers take the targets in turn, and so do several dice aimed at a group."""
    ask, state = options.ask_of(args), ctx.table.savage
    attackers = acting.rollers(ctx, args, typed_die_is_theirs=True)
    if UNSHAKEN in args:
        attackers = [each for each in attackers if not (each and each.condition.shaken)]
    if not attackers:
        raise Complaint(Kind.RULE, "They are all Shaken.\nShake it off first: `/unshake`")
    model = Attack(
        ask=ask,
        weapon=args.get(options.WEAPON),
        unarmed=UNARMED in args,
        ranged=args.words is vocabulary.SHOT,
        damage=args.get(DAMAGE),
        damage_bonus=args.get(DAMAGE_BONUS, 0),
        ap=args.get(options.AP),
    )
    attacks, resolved = [], cache(partial(options.resolved, ctx, args))
    for index, sheet in enumerate(attackers):
        called = _called(ctx, args, sheet)
        aimed = resolved(tuple(called))
        group = len(called) == 1 and len(aimed) > 1
        if group and len(attackers) * ask.count == 1:
            option = options.TARGET if options.TARGET in args else ANOTHER_TARGET
            raise args.which(option, [each.name for each in state.named(called[0]) if each.standing])
        if group or (len(attackers) > 1 and len(aimed) <= len(attackers) * ask.count):
            aimed = [aimed[(index * ask.count + die) % len(aimed)] for die in range(ask.count)]
        attacks.append((sheet, replace(model, targets=aimed)))
    return attacks


def _attack(ctx: Context, args: Args) -> Reply:
    sheets = acting.actors(ctx, args)
    acting.fresh(ctx, args, sheets, on_turn=True)
    if not sheets:
        moves.require_die(ctx, args, sheets)
    return tell_attacks(ctx, savage.attack(ctx.table, ctx.sender, _attacks(ctx, args), ctx.dice), args.label)


def _odds(ctx: Context, args: Args) -> Reply:
    """Of a group, the odds are each member's."""
    t, (sheet, attack) = ctx.t, _attacks(ctx, args)[0]
    check, strike = plan_attack(ctx.table.savage, sheet, attack)
    mark = strike.marks[0]
    grades, harm = ctx.compute(partial(attack_odds, check, strike, shaken=blows.is_shaken(ctx, mark)))
    numbers = ", ".join(map(figure, dict.fromkeys(targets_of(strike))))
    needs = t.say("Parry {number}", number=numbers) if mark.by_parry else t.say("target {number}", number=numbers)
    notes = [plain(dotted(needs, telling.modifiers_text(t, check.modifiers)))]
    names = {Grade.CRITICAL_FAILURE: telling.critical_text(t), Grade.FAILURE: t.say(MISS), Grade.SUCCESS: t.say(HIT)}
    what = dotted(
        route(sheet.name if sheet else ctx.name, strike.marks), weapon_name(t, strike), telling.check_name(t, check)
    )
    reply = chances.graded(ctx, what, grades, notes, lambda grade: names.get(grade, t.say(RAISED)))
    if not harm:
        return reply
    bars = chances.bar_rows(t, chances.harm_bars(t, harm))
    wounding = round(sum(share for wounds, share in harm.items() if wounds), 12)
    return replace(
        reply,
        body=(*reply.body, plain(t.say("With the damage, misses counted:")), *bars),
        result={**reply.result, "wound_chance": wounding},
    )


ATTACK = Command(
    words=vocabulary.ATTACK,
    also=(vocabulary.SHOT,),
    run=_attack,
    summary=N_("Attack: the roll, the damage and the wounds at once"),
    examples=(
        N_("/attack vs Bandit1"),
        N_("/attack rifle vs Bandit2 medium cover"),
        N_("/attack rifle rof 3 vs Bandit1 Bandit2 Bandit3"),
        N_("/attack as Bandit vs Anna"),
        N_("/attack d8 parry 6 damage 2d6 toughness 5"),
    ),
    options=(
        *(options.TARGET, options.WEAPON, ANOTHER_TARGET, UNARMED, options.SHOTS, cast.ACTOR, UNSHAKEN),
        *(*options.CHECK_OPTIONS, DAMAGE, DAMAGE_BONUS, options.AP, options.PARRY, *options.STATED),
        *(*options.SITUATION_OPTIONS, options.LINK),
    ),
    odds=_odds,
    rolls=True,
    menu=True,
)
