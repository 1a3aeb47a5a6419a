"""The options of a trait roll, and those that say whom a blow is aimed at and with what."""

from collections.abc import Sequence
from typing import Any

from bots.chat.games.savage import readers, words
from bots.chat.model.complaint import Complaint
from bots.chat.parse import names, values
from bots.chat.parse.options import Args, Option, flag
from bots.chat.text.translator import Term
from bots.chat.text.words import Words
from bots.chat.toolkit import actors as cast
from bots.chat.toolkit import vocabulary
from bots.chat.toolkit.scene import Scene
from engine.effects import Held
from engine.errors import Kind
from engine.roster import MAX_CHARACTERS
from engine.savage import Ask, Cause, Mark, Modifier, Sheet, Situation, Toughness, TraitDie, declare
from engine.savage.reasons import modest

_COVER = Words("savage option", "cover, light cover")

WHO = Option(None, names.target, cast.SOME_NAME)
DICE = Option(None, readers.handful, "d8")
TRAIT = Option(None, readers.trait, Term("placeholder in help", "TRAIT"))
UNSKILLED = flag(words.UNSKILLED)
TARGET_NUMBER = Option(Words("savage option", "tn, target, difficulty"), values.integer, "6")
EXTRA = flag(words.EXTRA)
GROUP = flag(Words("savage option", "group"))
WILD_CARD = flag(words.WILD)
WILD_DIE = Option(words.WILD, readers.sides, "d10")
SHOTS = Option(words.ROF, values.number, "3")
COVER = Option(_COVER, values.integer, "4")
ACTIONS = Option(Words("savage option", "actions"), values.number, "2")


def _step(spellings: Words, what: Situation, number: int = 1) -> tuple[Option[bool], Held]:
    return flag(spellings), declare(what, number)


_SITUATIONS = dict(
    [
        _step(Words("savage option", "short range, range short, short"), Situation.RANGE, 0),
        _step(Words("savage option", "medium range, range medium, medium"), Situation.RANGE, 2),
        _step(Words("savage option", "long range, range long, long"), Situation.RANGE, 4),
        _step(Words("savage option", "extreme range, range extreme, extreme"), Situation.RANGE, 8),
        _step(_COVER, Situation.COVER, 2),
        _step(Words("savage option", "medium cover"), Situation.COVER, 4),
        _step(Words("savage option", "heavy cover"), Situation.COVER, 6),
        _step(Words("savage option", "near total cover"), Situation.COVER, 8),
        _step(Words("savage option", "dim, dim light"), Situation.LIGHT, 2),
        _step(Words("savage option", "dark, darkness"), Situation.LIGHT, 4),
        _step(Words("savage option", "pitch dark, pitch darkness, pitch black"), Situation.LIGHT, 6),
        _step(Words("savage option", "two actions, 2 actions"), Situation.ACTIONS, 2),
        _step(Words("savage option", "three actions, 3 actions"), Situation.ACTIONS, 3),
        _step(Words("savage option", "recoil"), Situation.RECOIL),
    ]
)

Options = tuple[Option[Any], ...]

SITUATION_OPTIONS: Options = (*_SITUATIONS, COVER, ACTIONS)
CHECK_OPTIONS: Options = (DICE, TRAIT, UNSKILLED, cast.MODIFIER, TARGET_NUMBER, EXTRA, GROUP, WILD_CARD, WILD_DIE)
"""Without the situations, which help lists last."""


def contradiction() -> Complaint:
    return Complaint(Kind.SYNTAX, "These options contradict each other.")


def _declared(args: Args) -> tuple[Held, ...]:
    named = [held for option, held in _SITUATIONS.items() if option in args]
    counted = {COVER: Situation.COVER, ACTIONS: Situation.ACTIONS}
    return (*named, *(declare(what, number) for option, what in counted.items() for number in args.all(option)))


def ask_of(args: Args) -> Ask:
    """The roll that the options describe. For `4e6` it is that of each Extra."""
    dice = args.get(DICE) or readers.Handful(1, 0)
    count = args.get(SHOTS, 1 if dice.wild_card is False else dice.count)
    wild_die = args.get(WILD_DIE) if WILD_DIE in args else dice.wild_die
    target = args.get(TARGET_NUMBER) if TARGET_NUMBER in args else dice.target
    wild = GROUP in args or WILD_CARD in args or dice.wild_card is True or wild_die is not None
    extra = EXTRA in args or dice.wild_card is False
    said_twice = (TARGET_NUMBER in args and dice.target is not None) or (WILD_DIE in args and dice.wild_die is not None)
    if said_twice or (wild and extra and GROUP not in args) or (SHOTS in args and dice.count not in (1, count)):
        raise contradiction()
    return Ask(
        trait=args.get(TRAIT),
        die=TraitDie(dice.sides) if DICE in args else None,
        unskilled=UNSKILLED in args,
        count=count,
        wild_card=True if wild else False if extra else None,
        wild_die=wild_die,
        modifiers=(Modifier(Cause.GIVEN, cast.modifier(args)),),
        declared=_declared(args),
        autofire=SHOTS in args,
        target=target,
    )


_weapon = names.known(lambda scene: list({each.name: 0 for sheet in scene.legible for each in sheet.weapons}))
WEAPON = Option(None, _weapon, Term("placeholder in help", "WEAPON"))
TARGET = Option(vocabulary.VS, names.combatant, cast.SOME_NAME, repeats=True)
AP = Option(words.AP, values.number, "2")
PARRY = Option(words.PARRY, values.number, "6")
TOUGHNESS = Option(words.TOUGHNESS, readers.toughness, "8")
ARMOR = Option(words.ARMOR, readers.armor, "2")
SHAKEN = flag(words.SHAKEN)
STATED: tuple[Option[Any], ...] = (TOUGHNESS, ARMOR, SHAKEN)
"""What is said of a target that has no sheet."""


def stated(args: Args, name: str | None = None) -> Mark:
    toughness, parry = args.get(TOUGHNESS), args.get(PARRY)
    if toughness is None and (ARMOR in args or SHAKEN in args):
        raise Complaint(Kind.SYNTAX, "Give the target's Toughness too.\nLike this: `/damage 2d6 toughness 8 armor 2`")
    if toughness is not None:
        toughness = Toughness(toughness.total, modest(args.get(ARMOR, toughness.armor)))
    return Mark(name, to_hit=None if parry is None else modest(parry), toughness=toughness, shaken=SHAKEN in args)


def resolved(scene: Scene, args: Args, called: Sequence[str]) -> list[Sheet | Mark]:
    """What the names stand for: a group for those of it who stand. With no names, the target that the options state."""
    found: list[Sheet | Mark] = []
    for name in called:
        sheets = scene.table.savage.called(name)
        if sheets and any(option in args for option in (*STATED, PARRY)):
            raise Complaint(Kind.SYNTAX, "{name} has a sheet, and its numbers are the ones that count.", name=name)
        found += [each for each in sheets if each.standing] or sheets[:1] or [stated(args, name)]
        if len(found) > MAX_CHARACTERS:
            raise Complaint(Kind.LIMIT, "One command takes up to {limit} targets.", limit=MAX_CHARACTERS)
    return found or [stated(args)]
