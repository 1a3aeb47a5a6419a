"""The options of a trait roll: its dice, and the situations and manoeuvres that a player declares."""

from collections.abc import Callable, Mapping
from functools import cache, partial
from itertools import pairwise
from typing import Any

from bots.chat.games.savage import readers, words
from bots.chat.games.savage.content_words import CONDITIONS, EDGES
from bots.chat.games.savage.manoeuvre_words import MANOEUVRES
from bots.chat.games.savage.retyping import instead
from bots.chat.model.complaint import Complaint
from bots.chat.model.reply import Button
from bots.chat.parse import names, values
from bots.chat.parse.likeness import matching
from bots.chat.parse.options import Args, Option, flag
from bots.chat.text.translator import N_, Term, signed
from bots.chat.text.words import Words
from bots.chat.toolkit import actors as cast
from bots.chat.toolkit.asking import ask
from engine.effects import Held, net
from engine.errors import Kind
from engine.savage import Ask, Cause, Modifier, Situation, Stat, TraitDie, declare
from engine.savage.modifiers import SALVOS
from engine.savage.rulebook import RULES

WHO = Option(None, names.target, cast.SOME_NAME)
PATIENT = Option(None, names.patient, cast.SOME_NAME)
"""The same where a lone number after a group's name is an amount."""
FROM = Option(Words("savage option, before whom something is taken off", "from"), names.patient)
FROM_ALL = flag(Words("savage option", "from everyone, from all"))
DICE = Option(None, readers.handful, "d8")
TRAIT = Option(None, readers.trait, Term("placeholder in help", "TRAIT"))
UNSKILLED = flag(words.UNSKILLED)
TARGET_NUMBER = Option(Words("savage option", "tn, target, difficulty, t"), values.integer, "6", slot="tn")
EXTRA = flag(words.EXTRA)
GROUP = flag(Words("savage option", "group"))
WILD_CARD = flag(words.WILD)
WILD_DIE = Option(words.WILD, readers.sides, "d10")
SHOTS = Option(words.ROF, values.number, "3")
BONUS_DICE = Option(None, readers.bonus_dice, "+d6", repeats=True)
TO_HIT = Option(
    Words("savage option, after a modifier", "hit, attack"), values.signed, "+2", repeats=True, either_way=True
)
"""The modifier again, with a word that tells it from one for damage."""
EXPLAINED = Option(None, readers.explained, repeats=True)

Options = tuple[Option[Any], ...]
Declarations = dict[Option[Any], Callable[[Any], Held]]


def _worth(held: Held) -> int:
    return net(RULES.modifiers(Stat.TRAIT, [held]))


def _steps(what: Situation, spellings: Mapping[Words, int], slot: Situation | None = None) -> Declarations:
    """Words that each stand for one step of a situation, and so replace one another."""

    def step(named: Words, held: Held) -> tuple[Option[bool], Callable[[bool], Held]]:
        return flag(named, slot=slot or what, worth=_worth(held)), lambda given: held

    return dict(step(named, declare(what, number)) for named, number in spellings.items())


def _counted(what: Situation, named: Words, sample: str, *, either_way: bool = False) -> Declarations:
    """A word that is followed by its step."""
    read = values.number if what is Situation.ACTIONS else values.integer
    held = partial(declare, what)
    return {Option(named, read, sample, slot=what, either_way=either_way, worth=lambda step: _worth(held(step))): held}


def _manoeuvres(*situations: Situation, slot: Situation | None = None) -> Declarations:
    found = (_steps(what, {MANOEUVRES[what]: 1}, slot) for what in situations)
    return {option: held for each in found for option, held in each.items()}


_RANGES = _steps(
    Situation.RANGE,
    {
        Words("savage option", "short range, range short, short"): 0,
        words.MEDIUM_RANGE: 2,
        Words("savage option", "long range, range long, long"): 4,
        Words("savage option", "extreme range, range extreme, extreme"): 8,
    },
)
_COVERS = {
    words.COVER: 2,
    Words("savage option", "medium cover"): 4,
    Words("savage option", "heavy cover"): 6,
    Words("savage option", "near total cover"): 8,
}
_LIGHTS = {
    Words("savage option", "dim, dim light"): 2,
    words.DARK: 4,
    Words("savage option", "pitch dark, pitch darkness, pitch black"): 6,
}
_ANY_ROLL = (
    _steps(Situation.LIGHT, _LIGHTS)
    | _steps(Situation.ACTIONS, {words.TWO_ACTIONS: 2, words.THREE_ACTIONS: 3})
    | _counted(Situation.ACTIONS, Words("savage option", "actions"), "2", either_way=True)
    | _manoeuvres(Situation.RUNNING, Situation.OFF_HAND, Situation.UNSTABLE)
)
_CONVICTION = _manoeuvres(Situation.CONVICTION)
_ON_DAMAGE = (
    _manoeuvres(Situation.WILD_ATTACK, Situation.THE_DROP)
    | _counted(Situation.DESPERATE, MANOEUVRES[Situation.DESPERATE], "2")
    | _manoeuvres(Situation.HEAD, Situation.LIMB, Situation.HAND, slot=Situation.HEAD)
    | _RANGES
)
_GANG_UP = _counted(Situation.GANG_UP, MANOEUVRES[Situation.GANG_UP], "2", either_way=True) | _steps(
    Situation.GANG_UP, {Words("savage option", "two on one"): 1, Words("savage option", "three on one"): 2}
)
_ON_ATTACKS = (
    _GANG_UP
    | _manoeuvres(Situation.AIM, Situation.UNARMED_DEFENDER, Situation.MOVED)
    | _steps(Situation.COVER, _COVERS)
    | _counted(Situation.COVER, words.COVER, "4")
    | _steps(Situation.RECOIL, {Words("savage option", "recoil"): 1})
)
_NO_KIT = _manoeuvres(Situation.NO_KIT)
_OF_A_BLOW = (
    _manoeuvres(Situation.DISARM, slot=Situation.HEAD)
    | _manoeuvres(Situation.NONLETHAL, Situation.HEAVY_WEAPON)
    | _manoeuvres(*SALVOS, slot=Situation.BOTH_BARRELS)
)
_RAPID_FIRE = _manoeuvres(Situation.RAPID_SHOTS)
_OF_AN_ATTACK = (
    _manoeuvres(Situation.TWO_WEAPONS, Situation.IN_MELEE)
    | _RAPID_FIRE
    | _manoeuvres(Situation.SWEEPING, Situation.AREA, Situation.SUPPRESSING, slot=Situation.AREA)
    | _manoeuvres(Situation.BLUNT, Situation.TWO_HANDED)
)
_DECLARATIONS = _ON_DAMAGE | _ON_ATTACKS | _ANY_ROLL | _CONVICTION | _NO_KIT | _OF_A_BLOW | _OF_AN_ATTACK

BONUS_OPTIONS: Options = (cast.MODIFIER, BONUS_DICE, *_CONVICTION)
"""What any roll takes, even one that is forced on a character."""
ROLL_OPTIONS: Options = (DICE, TRAIT, UNSKILLED, *BONUS_OPTIONS, EXPLAINED, EXTRA, GROUP, WILD_CARD, WILD_DIE)
CHECK_OPTIONS: Options = (*ROLL_OPTIONS, TARGET_NUMBER)
"""Without the situations, which help lists last."""
SITUATION_OPTIONS: Options = (*_ON_DAMAGE, *_ON_ATTACKS, *_ANY_ROLL)
WEAPON_OPTIONS: Options = (*_OF_A_BLOW, *_OF_AN_ATTACK)
"""What only an attack takes."""
RAPID_FIRE: Options = tuple(_RAPID_FIRE)
DAMAGE_OPTIONS: Options = (*BONUS_OPTIONS, *_ON_DAMAGE, *_OF_A_BLOW)
GRAPPLING_OPTIONS: Options = (*_GANG_UP, *_ANY_ROLL)
HEALING_OPTIONS: Options = (
    Option(None, values.one_of({Words("savage option", "with a kit"): True})),
    *_NO_KIT,
    *_ANY_ROLL,
)


def contradiction() -> Complaint:
    return Complaint(Kind.SYNTAX, "These options contradict each other.")


def declared(args: Args) -> tuple[Held, ...]:
    return tuple(_DECLARATIONS[each.option](each.value) for each in args.given if each.option in _DECLARATIONS)


def sides_of(args: Args, option: Option[tuple[int, ...]]) -> tuple[int, ...]:
    return tuple(sides for each in args.all(option) for sides in each)


@cache
def _counted_anyway() -> list[str]:
    named = (*CONDITIONS.values(), *EDGES.values(), words.WOUND, words.FATIGUE, words.UNSKILLED)
    more = (Words("what modifies a roll by itself", "Joker, wounds, Support, actions"),)
    return [spelling for each in (*named, *more) for spelling in each.languages]


def _require_plain_reasons(args: Args) -> None:
    """`-1 for the wound` would count it twice."""
    scanner = args.scanner
    for each in (each for each in args.given if each.option is EXPLAINED):
        typed = scanner.typed[each.opening : each.end]
        if any(matching(word, _counted_anyway()) for word in typed.split()[2:] if len(word) > readers.SHORTEST_START):
            anyway = instead(
                args, each, f"{each.value:+}", scanner.scene.t.say("Add {change} too", change=signed(each.value))
            )
            text = N_("“{text}”: I count wounds, conditions, Edges and the like by myself.")
            raise ask(text, [instead(args, each, ""), anyway], text=typed)


def _require_no_echo(args: Args) -> None:
    """In `-4 head` the number most likely says what the word is worth."""
    scanner = args.scanner
    for number, named in pairwise(args.given):
        echoes = (
            number.option is cast.MODIFIER and named.option.worth and named.option.worth(named.value) == number.value
        )
        if echoes and not {",", ";"} & set(scanner.typed[number.end : named.opening]):
            word = scanner.typed[named.opening : named.end]
            readings = {
                f"{word} {signed(number.value)}": word,
                f"{word}, {signed(2 * number.value)}": f"{number.value:+}, {word}",
            }
            offers = (Button(label, scanner.retyped(number.opening, named.end, it)) for label, it in readings.items())
            raise ask(
                N_("“{text}” is {worth} by itself. Once, or twice?"), offers, text=word, worth=signed(number.value)
            )


def ask_of(args: Args) -> Ask:
    """The roll that the options describe. For `4e6` it is that of each Extra."""
    _require_plain_reasons(args)
    _require_no_echo(args)
    dice = args.get(DICE) or readers.Handful(1, 0)
    count = args.get(SHOTS, 1 if dice.wild_card is False else dice.count)
    wild_die = args.get(WILD_DIE) if WILD_DIE in args else dice.wild_die
    target = args.get(TARGET_NUMBER) if TARGET_NUMBER in args else dice.target
    wild = GROUP in args or WILD_CARD in args or wild_die is not None or (dice.wild_card is True and EXTRA not in args)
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
        modifiers=(Modifier(Cause.GIVEN, cast.modifier(args) + sum(args.all(TO_HIT)) + sum(args.all(EXPLAINED))),),
        declared=declared(args),
        bonus_dice=sides_of(args, BONUS_DICE),
        autofire=SHOTS in args,
        target=target,
    )
