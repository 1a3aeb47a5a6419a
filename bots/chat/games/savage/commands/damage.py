"""`/damage`."""

from typing import NamedTuple

from bots.chat.games.savage import actors, options, readers, results, words
from bots.chat.games.savage.render import damage, odds
from bots.chat.model.reply import Reply
from bots.chat.parse import names
from bots.chat.parse.options import Args, Option, flag
from bots.chat.text.translator import N_
from bots.chat.toolkit import actors as cast
from bots.chat.toolkit import vocabulary
from bots.chat.toolkit.action import Action
from bots.chat.toolkit.command import Command
from bots.chat.toolkit.context import Context
from bots.chat.toolkit.scene import Scene
from engine import savage
from engine.errors import NotationError
from engine.savage import Attack, Cause, Damage, Hit, Mark, Modifier, SavageReason, Sheet
from engine.savage.attacks import choose_weapon
from engine.savage.reasons import modest

DICE = Option(None, readers.damage, "2d6")
RAISE = flag(words.RAISE)
VICTIM = Option(None, names.character, repeats=True)


class Hurting(NamedTuple):
    sheet: Sheet | None
    damage: Damage
    marks: list[Mark]


def _read(scene: Scene, args: Args) -> Hurting:
    """Typed dice are the whole damage; with none, the weapon's are rolled."""
    sheets, dice = actors.actors(scene, args), args.get(DICE)
    sheet = sheets[0] if sheets else None
    weapon = choose_weapon(sheet, Attack(weapon=args.get(options.WEAPON), damage=dice))
    if not (dice := dice or (weapon.damage if weapon else None)):
        raise NotationError(SavageReason.NEEDS_DAMAGE)
    planned = savage.plan_damage(
        scene.table.savage,
        sheet,
        dice,
        modifiers=[Modifier(Cause.GIVEN, modest(cast.modifier(args)))],
        ap=args.get(options.AP, weapon.ap if weapon else 0),
        raised=RAISE in args,
    )
    called = [each.value for each in args.given if each.option in (options.TARGET, VICTIM)]
    aimed = options.resolved(scene, args, called)
    return Hurting(sheet, planned, [savage.mark_of(each) if isinstance(each, Sheet) else each for each in aimed])


def _play(ctx: Context, intent: Hurting) -> list[Hit]:
    return savage.hurt(ctx.table, ctx.sender, intent.sheet, intent.marks, intent.damage, ctx.dice)


def _odds(ctx: Context, intent: Hurting) -> Reply:
    return odds.of_damage(ctx, intent.sheet, intent.damage, intent.marks[0])


DAMAGE = Command(
    words=vocabulary.DAMAGE,
    run=Action(_read, _play, damage.hurt, results.figures, _odds),
    summary=N_("Roll damage against a target or a Toughness"),
    examples=(
        N_("/damage 2d6 toughness 6"),
        N_("/damage 2d6+1 raise vs Bandit1"),
        N_("/damage 2d8 ap 2 toughness 8 armor 2 shaken"),
        N_("/damage 3d6 vs Bandit"),
    ),
    options=(
        *(DICE, options.WEAPON, options.TARGET, VICTIM, RAISE, options.AP),
        *options.STATED,
        *(cast.MODIFIER, cast.ACTOR),
    ),
    rolls=True,
)
