"""`/damage`."""

from collections.abc import Sequence
from typing import NamedTuple

from bots.chat.games.savage import actors, options, readers, results, targets, words
from bots.chat.games.savage.render import blows, odds
from bots.chat.games.savage.retyping import given_for, instead
from bots.chat.model.reply import Reply
from bots.chat.parse import names
from bots.chat.parse.options import Args, Option, flag, said
from bots.chat.text.translator import N_
from bots.chat.text.words import Words
from bots.chat.toolkit import actors as cast
from bots.chat.toolkit import asking, vocabulary
from bots.chat.toolkit.action import Action
from bots.chat.toolkit.command import Command
from bots.chat.toolkit.context import Context
from bots.chat.toolkit.scene import Scene
from engine import savage
from engine.savage import Damage, Hit, Mark, Sheet

DICE = Option(None, readers.damage, "2d6")
RAISE = flag(words.RAISE)
TAKES = Words("command", "takes, suffers")
"""Whoever stands before it is the victim."""
OF_DAMAGE = flag(words.ON_DAMAGE)
CAUSE = Option(Words("word before the cause of damage", "from, due to"), readers.strange_words)
_HEROES = said(words.THE_HEROES)
VICTIM = Option(None, targets.or_the_last(names.character), repeats=True, slot="target")


class Hurting(NamedTuple):
    sheet: Sheet | None
    damage: Damage
    marks: Sequence[Mark]


def _require_damage(scene: Scene, args: Args, victims: Sequence[str]) -> None:
    """`Anna takes 2` may be wounds as well."""
    if OF_DAMAGE not in args and (dice := args.get(DICE)) and dice.dice.isdigit():
        t, whom = scene.t, [names.quoted(each) for each in victims]
        wounds = scene.button(t.say("Wounds {change}", change=f"+{dice.dice}"), words.WOUND, *whom[:1], dice.dice)
        damage = scene.button(t.say("Damage {dice}", dice=dice.dice), vocabulary.DAMAGE, dice.dice, *whom)
        raise asking.ask(N_("Wounds, or damage?"), [wounds, damage])


def _on_the_heroes(args: Args) -> bool:
    return cast.EVERYONE in args or _HEROES in args


def _dealer(scene: Scene, args: Args) -> Sheet | None:
    """Dice that have a cause of their own, or that fall on itself, are not of the foe on turn."""
    if args.words is TAKES or _on_the_heroes(args):
        return None
    sheets, dice = actors.actors(scene, args), args.get(DICE)
    plain = dice and not dice.strength and cast.ACTOR not in args and targets.WEAPON not in args
    victims = {it.name for name in (*args.all(targets.TARGET), *args.all(VICTIM)) for it in scene.state.called(name)}
    if not sheets or (plain and sheets[0].owner is None and (args.label or CAUSE in args or sheets[0].name in victims)):
        return None
    return sheets[0]


def _read(scene: Scene, args: Args) -> Hurting:
    targets.require_no_actor_among(args)
    sheet = _dealer(scene, args)
    args = args if DICE in args else targets.with_weapon_meant(args, sheet)
    called = [each.value for each in args.given if each.option in (targets.TARGET, VICTIM)]
    if args.words is not TAKES and OF_DAMAGE in args and not called and (who := given_for(args, cast.ACTOR)):
        victim = instead(args, who, scene.t.option(vocabulary.VS, names.quoted(who.value)))
        raise asking.ask(N_("Who takes the damage?"), [victim])
    if args.words is TAKES:
        _require_damage(scene, args, called := called or [each.name for each in actors.actors(scene, args)])
    if _on_the_heroes(args) and not called:
        scene.table.require_gm(scene.sender)
        called = [each.name for each in scene.table.savage.present() if each.standing]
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
    also=(TAKES,),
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
        *(cast.ACTOR, cast.EVERYONE, _HEROES, OF_DAMAGE, CAUSE),
        *options.DAMAGE_OPTIONS,
    ),
    rolls=True,
)
