"""The attack that a command's verb and options declare."""

from dataclasses import replace

from bots.chat.games.deadreign import options, targets, terms, words
from bots.chat.games.deadreign.attack_options import (
    ABOARD,
    BEHIND,
    BLADE,
    CALLED,
    DICE,
    FINISHERS,
    LOWCAL,
    MEASURED_SPEED,
    MELEE_ONLY,
    PARTS,
    PULL,
    RANGE,
    SITUATIONS,
    SNEAK,
    SPEED,
    TIMES,
    TRAINED,
    UNARMED,
    WEAPON,
    WP,
    finisher,
)
from bots.chat.games.deadreign.makeshifts import MAKESHIFTS
from bots.chat.games.deadreign.targets import AR, NAR
from bots.chat.parse.options import Args, Given
from bots.chat.text.folding import fold
from bots.chat.text.translator import N_
from bots.chat.text.words import Words
from bots.chat.toolkit import vocabulary
from bots.chat.toolkit.asking import ask, instead
from bots.chat.toolkit.scene import Scene
from engine.deadreign import Attack, Mod, Part, Protection, Sheet, Shot, Why
from engine.deadreign.damage import weapon_notation
from engine.deadreign.reasons import within
from engine.errors import RuleError

_WITH_A_WEAPON = Words("command words that speak of a blow with a weapon", "slash, stab, chop, club")


def with_the_verbs(args: Args) -> Args:
    """A verb that holds an option's word, as Thai ones often do, gives that option unless its slot is filled."""
    verb, slots = args.scanner.folded[: args.scanner.start], {each.option.slot or each.option for each in args.given}
    flags = (*PARTS, *SITUATIONS, options.POINT_BLANK_RANGE, SNEAK)
    held = (each for each in flags if each.words and any(each.words.within(verb)))
    implied = (Given(each, True, 0, 0, False) for each in held if (each.slot or each) not in slots)
    return replace(args, given=(*implied, *args.given))


def _shot(args: Args) -> Shot:
    if MELEE_ONLY in args:
        raise RuleError(Why.MELEE_ONLY)
    distance, reach = options.range_of(args), args.get(RANGE)
    if distance is None:
        distance, reach = reach, None  # `at range 10m` by itself tells how far the target is.
    given = {kind: option in args for option, kind in SITUATIONS.items()}
    given[Mod.AIMED] |= args.words is words.AIMED_SHOT
    given[Mod.WILD] |= ABOARD in args
    options.one_of_these(args, SPEED, MEASURED_SPEED)
    given[Mod.MOVING] |= SPEED in args or MEASURED_SPEED in args
    return Shot(
        wp=within(args.get(WP, 0)) if WP in args or TRAINED in args else None,
        situations=tuple(kind for kind, present in given.items() if present),
        part=_part(args),
        speed=args.get(SPEED) or args.get(MEASURED_SPEED, 0),
        distance=distance,
        range=reach,
    )


def _part(args: Args) -> Part | None:
    return options.chosen(args, PARTS) or (Part.OTHER if CALLED in args else None)


def _shoots(args: Args, attacker: Sheet) -> bool:
    """The words that name no kind of attack take a gun too."""
    weapon = attacker.find_weapon(args.get(WEAPON, "")) if args.words in (vocabulary.ATTACK, words.GANG_UP) else None
    if args.words is words.GANG_UP and WEAPON not in args:
        weapon = attacker.in_hand()
    return args.words in words.SHOOTING or (weapon is not None and weapon.gun)


def _named_by_the_verb(args: Args, sheets: list[Sheet]) -> str | None:
    """`/claw`, from those who all have a weapon called Claws."""
    verb = args.scanner.folded[: args.scanner.start].strip()
    kinds = [each for each in words.NATURAL_WEAPONS if any(each.within(verb))]
    for name in (each.name for each in sheets[0].at_hand() if not (each.gun or UNARMED in args or finisher(args))):
        fits = fold(name) == verb or any(any(each.within(fold(name))) for each in kinds)
        if fits and all(each.find_weapon(name) for each in sheets):
            return name
    return None


def _weapon(args: Args, sheets: list[Sheet]) -> str | None:
    """The one named, or for a word such as `/slash` the first blade at hand."""
    if WEAPON not in args and any(each in args for each in MAKESHIFTS):
        return ""
    slashes = args.words is words.SLASH and not (sheets[1:] or DICE in args or UNARMED in args or finisher(args))
    blade = next((each.name for each in sheets[0].at_hand() if slashes and each.blade), None)
    return args.get(WEAPON) or _named_by_the_verb(args, sheets) or blade


def _ask_shoot_or_punch(scene: Scene, args: Args, attacker: Sheet) -> None:
    """Of a plain attack by one who holds only a gun."""
    plain = args.words in (vocabulary.ATTACK, words.STRIKE) and args.reference is None
    told = any(each.option in (WEAPON, DICE, UNARMED, BLADE, PULL, *FINISHERS) for each in args.given)
    if plain and not told and attacker.weapons and all(each.gun for each in attacker.weapons):
        t, rest = scene.t, args.scanner.typed[args.scanner.start :].strip()
        readings = ((t.say("🔫 Shoot"), words.SHOOT), (t.say("👊 Punch"), words.PUNCH))
        offer = [scene.button(label, verb, rest) for label, verb in readings]
        raise ask(N_("Shoot, or punch?"), offer)


def _ask_if_bare_handed(scene: Scene, args: Args, attacker: Sheet) -> None:
    """A Knockout or a Death Blow takes bare hands, which a verb for a blow with a weapon does not say."""
    given = next((each for each in args.given if each.option in FINISHERS), None)
    is_unsaid = args.words is not words.PUNCH and args.reference is None and not (UNARMED in args or WEAPON in args)
    if given and is_unsaid and _WITH_A_WEAPON.end(args.scanner.folded) and any(not it.gun for it in attacker.at_hand()):
        t, word = scene.t, args.scanner.typed[given.opening : given.end]
        readings = {t.say("👊 Punch"): f"{word} {t.word(words.UNARMED)}", t.say("An ordinary attack"): ""}
        offer = (instead(args, given, label, text) for label, text in readings.items())
        raise ask(N_("“{text}” takes bare hands. Which will it be?"), offer, text=word)


def _ask_about_several(scene: Scene, args: Args) -> None:
    """Beside a Burst, a number of shots only says so again."""
    several = next((each for each in args.given if each.option is TIMES and each.value != 1), None)
    if several and not any(SITUATIONS.get(each.option) is Mod.BURST for each in args.given):
        t, burst = scene.t, [words.BURST] if args.words in words.SHOOTING else []
        readings = {t.say("One now"): "", **{t.word(each): t.word(each) for each in (*burst, words.ALL_ROUND)}}
        offer = (instead(args, several, label, text) for label, text in readings.items())
        raise ask(N_("A turn is one attack. Which will it be?"), offer)


def _ask_about_surprise(scene: Scene, args: Args) -> None:
    """To be behind somebody is not yet to be unnoticed."""
    if SNEAK not in args and (behind := next((each for each in args.given if each.option is BEHIND), None)):
        readings = {scene.t.say(terms.SNEAK): scene.t.word(words.SNEAK), scene.t.say("An ordinary attack"): ""}
        offer = (instead(args, behind, label, text) for label, text in readings.items())
        raise ask(N_("Is it a Sneak Attack, against which there is no defence?"), offer)


def declared(scene: Scene, args: Args, sheets: list[Sheet]) -> tuple[list[Sheet], Attack]:
    """The targets and the attack."""
    args = with_the_verbs(args)
    _ask_about_several(scene, args)
    aimed, bare = targets.aim(scene, args, sheets)
    _ask_about_surprise(scene, args)
    _ask_shoot_or_punch(scene, args, sheets[0])
    _ask_if_bare_handed(scene, args, sheets[0])
    weapon = _weapon(args, sheets)
    return aimed, Attack(
        shot=_shot(args) if _shoots(args, sheets[0]) else None,
        bonus=options.bonus(args),
        weapon=weapon,
        damage=weapon_notation(dice) if (dice := args.get(DICE)) else None,
        damage_bonus=options.damage_bonus(args),
        part=_part(args),
        thrown=args.words is vocabulary.THROW,
        unarmed=UNARMED in args or (args.words is words.PUNCH and weapon is None),
        blade=BLADE in args,
        lowcal=LOWCAL in args,
        pull=args.get(PULL),
        finisher=finisher(args),
        sneak=SNEAK in args,
        protection=Protection(args.get(AR, 0), args.get(NAR, 0)),
        zombie=targets.at_a_zombie(scene, args, bare),
        at=bare,
    )
