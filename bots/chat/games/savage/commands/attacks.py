"""`/attack`: the roll, the damage and the target's sheet in one reply."""

from dataclasses import replace
from functools import cache, partial

from bots.chat.games.savage import actors, options, readers, results, words
from bots.chat.games.savage.render import attacks, odds
from bots.chat.model.complaint import Complaint
from bots.chat.model.reply import Reply
from bots.chat.parse import names, values
from bots.chat.parse.options import Args, Option, flag
from bots.chat.text.translator import N_
from bots.chat.text.words import Words
from bots.chat.toolkit import actors as cast
from bots.chat.toolkit import vocabulary
from bots.chat.toolkit.action import Action
from bots.chat.toolkit.buttons import with_each
from bots.chat.toolkit.command import Command
from bots.chat.toolkit.context import Context
from bots.chat.toolkit.scene import Scene
from engine import savage
from engine.errors import Kind
from engine.savage import Attack, Attacked, Sheet, sides
from engine.savage.aiming import Attacks, dice_of

ANOTHER_TARGET = Option(None, names.combatant, repeats=True)
DAMAGE = Option(words.ON_DAMAGE, readers.unspaced_damage, "2d6")
DAMAGE_BONUS = Option(words.ON_DAMAGE, values.signed, "+2")
UNARMED = flag(Words("savage option", "unarmed, bare hands"))
UNSHAKEN = flag(words.UNSHAKEN)
"""It says what a group does anyway."""


def _called(scene: Scene, args: Args, sheet: Sheet | None) -> list[str]:
    """The targets that are named or, in a fight, the attacker's last. With enemies about and neither, it asks."""
    state = scene.table.savage
    called = [each.value for each in args.given if each.option in (options.TARGET, ANOTHER_TARGET)]
    stated = any(option in args for option in (options.PARRY, options.TOUGHNESS, options.TARGET_NUMBER))
    if called or stated or sheet is None or state.fight is None:
        return called
    if last := sides.last_target(state, sheet):
        return [last]
    if enemies := state.enemies_of(sheet):
        offers = with_each(args, vocabulary.VS, (each.name for each in enemies))
        raise Complaint(Kind.NOT_FOUND, "Who is the target?", buttons=offers)
    return []


def _read(scene: Scene, args: Args) -> Attacks:
    """Each attacker's attack. Several attackers take the targets in turn, and so do several dice aimed at a group."""
    sheets = actors.actors(scene, args)
    actors.fresh(scene, args, sheets, on_turn=True)
    if not sheets:
        actors.require_die(scene, args, None)
    ask, state = options.ask_of(args), scene.table.savage
    attackers = actors.rollers(scene, args, typed_die_is_theirs=True)
    model = Attack(
        ask=ask,
        weapon=args.get(options.WEAPON),
        unarmed=UNARMED in args,
        ranged=args.words is vocabulary.SHOT,
        damage=args.get(DAMAGE),
        damage_bonus=args.get(DAMAGE_BONUS, 0),
        ap=args.get(options.AP),
    )
    planned, resolved = [], cache(partial(options.resolved, scene, args))
    for sheet in attackers:
        called = _called(scene, args, sheet)
        aimed = resolved(tuple(called))
        group = len(called) == 1 and len(aimed) > 1
        if group and len(attackers) * dice_of(sheet, model) == 1:
            option = options.TARGET if options.TARGET in args else ANOTHER_TARGET
            raise args.which(option, [each.name for each in state.named(called[0]) if each.standing])
        planned.append((sheet, replace(model, targets=aimed, at_group=group)))
    return planned


def _play(ctx: Context, intent: Attacks) -> list[Attacked]:
    return savage.attack(ctx.table, ctx.sender, intent, ctx.dice)


def _odds(ctx: Context, intent: Attacks) -> Reply:
    """Of a group, the odds are each member's."""
    return odds.of_attack(ctx, *savage.plan_attacks(ctx.table.savage, intent)[0])


ATTACK = Command(
    words=vocabulary.ATTACK,
    also=(vocabulary.SHOT,),
    run=Action(_read, _play, attacks.attacked, results.figures, _odds),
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
        *options.SITUATION_OPTIONS,
    ),
    rolls=True,
    menu=True,
)
