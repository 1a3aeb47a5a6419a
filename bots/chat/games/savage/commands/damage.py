"""`/damage`."""

from collections.abc import Sequence
from typing import NamedTuple

from bots.chat.games.savage import actors, options, readers, results, targets, words
from bots.chat.games.savage.render import blows, odds
from bots.chat.model.reply import Reply
from bots.chat.parse import names
from bots.chat.parse.options import Args, Option, flag
from bots.chat.text.translator import N_
from bots.chat.text.words import Words
from bots.chat.toolkit import actors as cast
from bots.chat.toolkit import vocabulary
from bots.chat.toolkit.action import Action
from bots.chat.toolkit.command import Command
from bots.chat.toolkit.context import Context
from bots.chat.toolkit.scene import Scene
from engine import savage
from engine.savage import Damage, Hit, Mark, Sheet

DICE = Option(None, readers.damage, "2d6")
RAISE = flag(words.RAISE)
VICTIM = Option(None, targets.or_the_last(names.character), repeats=True, slot="target")


class Hurting(NamedTuple):
    sheet: Sheet | None
    damage: Damage
    marks: Sequence[Mark]


def _read(scene: Scene, args: Args) -> Hurting:
    targets.require_no_actor_among(args)
    sheet = next(iter(actors.actors(scene, args)), None)
    args = args if DICE in args else targets.with_weapon_meant(args, sheet)
    called = [each.value for each in args.given if each.option in (targets.TARGET, VICTIM)]
    planned = savage.plan_harm(
        scene.table.savage,
        sheet,
        targets=targets.resolved(scene, args, called),
        weapon=args.get(targets.WEAPON),
        dice=args.get(DICE),
        bonus=cast.modifier(args),
        ap=args.get(targets.AP),
        raised=RAISE in args,
        bonus_dice=options.sides_of(args, options.BONUS_DICE),
        declared=options.declared(args),
    )
    return Hurting(sheet, *planned)


def _play(ctx: Context, intent: Hurting) -> list[Hit]:
    return savage.hurt(ctx.table, ctx.sender, intent.sheet, intent.marks, intent.damage, ctx.dice)


def _odds(ctx: Context, intent: Hurting) -> Reply:
    return odds.of_damage(ctx, intent.sheet, intent.damage, intent.marks[0])


DAMAGE = Command(
    words=vocabulary.DAMAGE,
    keywords=Words("keywords", "hurt, deal damage, takes damage, explosion"),
    run=Action(_read, _play, blows.hurt, results.figures, _odds),
    summary=N_("Roll damage against a target or a Toughness"),
    examples=(
        N_("/damage 2d6 toughness 6"),
        N_("/damage 2d6+1 raise vs Bandit1"),
        N_("/damage 2d8 ap 2 toughness 8 armor 2 shaken"),
        N_("/damage 3d6 vs Bandit"),
    ),
    options=(
        *(DICE, targets.WEAPON, targets.TARGET, VICTIM, RAISE, targets.AP),
        *targets.STATED,
        *(cast.ACTOR, *options.DAMAGE_OPTIONS),
    ),
    rolls=True,
)
