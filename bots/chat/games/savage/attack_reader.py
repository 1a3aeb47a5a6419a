"""The options of `/attack`, and the attacks that they come to."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache, partial
from typing import NamedTuple

from bots.chat.games.savage import (
    actors,
    buttons,
    content_words,
    options,
    readers,
    targets,
    words,
)
from bots.chat.games.savage.manoeuvre_words import MANOEUVRES
from bots.chat.games.savage.retyping import given_for, instead
from bots.chat.model.complaint import Complaint
from bots.chat.model.reply import Button
from bots.chat.parse import values
from bots.chat.parse.names import quoted
from bots.chat.parse.options import Args, Option, flag
from bots.chat.text.translator import N_
from bots.chat.text.words import Words
from bots.chat.toolkit import actors as cast
from bots.chat.toolkit import asking, vocabulary
from bots.chat.toolkit.buttons import retyped
from bots.chat.toolkit.scene import Scene
from bots.chat.toolkit.sheets.arming import BLADES, kind_by_name
from engine.errors import Kind
from engine.savage import Attack, Edge, Mark, Sheet, Situation, Stat, Trait, declare, sides
from engine.savage.aiming import Attacks, choose_weapon, dice_of, plan_attack, reach_of
from engine.savage.modifiers import MOST_ACTIONS

DAMAGE = Option(words.ON_DAMAGE, readers.unspaced_damage, "2d6")
DAMAGE_BONUS = Option(words.ON_DAMAGE, values.signed, "+2", repeats=True, either_way=True)
DAMAGE_DICE = Option(words.ON_DAMAGE, readers.bonus_dice, "+d6", repeats=True, either_way=True)
DISTANCE = Option(Words("savage option", "range, distance"), readers.distance, "20", slot=Situation.RANGE)
MEASURED = Option(None, readers.measured, slot=Situation.RANGE)
_BURST = flag(words.ROF)
UNARMED = flag(words.UNARMED)
FRENZY = flag(content_words.EDGES[Edge.FRENZY])
WILD = Option(None, values.one_of({Words("savage option, for a Wild Attack or a Wild Card", "wild"): True}))
"""A value, so that it is read in preference to the Wild Card's flag, which has the same word."""
RALLYING = flag(words.RALLYING)
WITH_BENNY = flag(words.WITH_BENNY)
UNSHAKEN = flag(Words("savage option", "unshaken, not shaken"))
"""It says what a group does anyway."""
_COLOUR = Option(
    None,
    values.one_of(
        {Words("colour in an attack, for which the game has no rule", "in the back, in the chest, from the hip"): True}
    ),
    repeats=True,
)
_AIMED_OR_CALLED = Words("savage option for Aim, which is said of a Called Shot too", "-")
_AND_SHOOT = flag(Words("savage option, after a word for aiming", "and shoot, and fire"))
_FINISH = Words("command words that speak of finishing someone off", "finish off")
OPTIONS: options.Options = (
    *(targets.TARGET, targets.EVERY_ENEMY, targets.AT_ALL, targets.WEAPON, targets.ANOTHER_TARGET),
    *(UNARMED, options.SHOTS, cast.ACTOR, WILD),
    *options.CHECK_OPTIONS,
    *(DAMAGE, DAMAGE_BONUS, DAMAGE_DICE, targets.AP, targets.PARRY, DISTANCE, MEASURED, FRENZY),
    *targets.STATED,
    *options.SITUATION_OPTIONS,
    *options.WEAPON_OPTIONS,
    *(options.TO_HIT, RALLYING, WITH_BENNY, UNSHAKEN, _COLOUR, _BURST, _AND_SHOOT),
)
OF_SUPPRESSION: options.Options = (
    *(targets.TARGET, targets.EVERY_ENEMY, targets.WEAPON, targets.ANOTHER_TARGET, options.SHOTS, cast.ACTOR),
    *(options.DICE, options.EXTRA, DAMAGE, DAMAGE_BONUS, targets.AP, DISTANCE),
    *options.BONUS_OPTIONS,
    *(*targets.STATED, *options.SITUATION_OPTIONS, *options.RAPID_FIRE),
)

AIM = Words("command", "take aim")
_SAID_BY_THE_COMMAND = {
    words.SUPPRESS: Situation.SUPPRESSING,
    Words("command", "sweep"): Situation.SWEEPING,
    Words("command", "disarm"): Situation.DISARM,
    Words("command", "wild attack"): Situation.WILD_ATTACK,
    Words("command", "knock out"): Situation.NONLETHAL,
}
_SHOTS = (vocabulary.SHOT, vocabulary.THROW, AIM, Words("command", "second shot"))
VERBS = (*_SHOTS, Words("command", "another attack"), *(it for it in _SAID_BY_THE_COMMAND if it is not words.SUPPRESS))
_HAND_TO_HAND = Words("command words that speak of a blow, and not of a shot", "strike, slash, stab")
_IS_BLUNT = {
    BLADES: False,
    Words(
        "names of blunt weapons", "club, cudgel, bat, baton, hammer, maul, mace, staff, crowbar, pipe, butt, knuckles"
    ): True,
}


class Attacking(NamedTuple):
    """The `shaken` first try to shake it off: by a Spirit roll, or `with_benny`."""

    attacks: Attacks
    shaken: Sequence[Sheet] = ()
    with_benny: bool = False


def _aimed(scene: Scene, args: Args, sheet: Sheet | None, *, at_many: bool) -> tuple[str, ...]:
    """The targets that are named or, in a fight, the attacker's last. With enemies about and neither, it asks.

    One roll `at_many` never takes the last target for granted.
    """
    state, named = scene.table.savage, targets.called(args)
    enemies = [each.name for each in state.enemies_of(sheet)] if sheet else []
    if targets.at_all(args):
        if any(state.find(each) for each in named):
            raise options.contradiction()
        if not (named or enemies):
            raise Complaint(Kind.NOT_FOUND, "There are no foes yet.\nMake some: `/npc`")
        return tuple(named or enemies)
    stated = any(option in args for option in (targets.PARRY, targets.TOUGHNESS, options.TARGET_NUMBER))
    if named or stated or sheet is None or state.fight is None:
        return tuple(named)
    if args.reference is not None and len(enemies) == 1:
        return tuple(enemies)
    if args.reference is None and not at_many and (last := sides.last_target(state, sheet)):
        return (last,)
    if enemies:
        raise targets.which_ones(args, state.enemies_of(sheet)) if at_many else targets.whom(args, enemies)
    return ()


def _model(args: Args) -> Attack:
    ask, said = options.ask_of(args), _SAID_BY_THE_COMMAND.get(args.words)
    if args.words is vocabulary.THROW:
        ask = replace(ask, trait=ask.trait or Trait.ATHLETICS)
    return Attack(
        ask=ask.declaring(declare(said)) if said and ask.level(said) is None else ask,
        weapon=args.get(targets.WEAPON),
        unarmed=UNARMED in args,
        ranged=args.words in _SHOTS,
        distance=args.get(DISTANCE) if DISTANCE in args else args.get(MEASURED),
        frenzy=FRENZY in args,
        damage=args.get(DAMAGE),
        damage_bonus=sum(args.all(DAMAGE_BONUS)),
        damage_dice=options.sides_of(args, DAMAGE_DICE),
        ap=args.get(targets.AP),
    )


def _with_the_verbs_weapon(args: Args, sheet: Sheet | None, attack: Attack) -> Attack:
    """One who carries a gun and a knife stabs with the knife."""
    if sheet is None or attack.weapon or attack.ask.trait or not _HAND_TO_HAND.end(args.scanner.folded):
        return attack
    usual = choose_weapon(sheet, attack)
    blade = next((each.name for each in sheet.weapons if not each.ranged), None)
    return replace(attack, weapon=blade) if usual and usual.ranged and attack.distance is None else attack


def _is_called(args: Args) -> bool:
    return any(each.option.slot is Situation.HEAD for each in args.given)


def _aiming(scene: Scene, args: Args) -> Complaint:
    """S25: the turn that is spent on it leaves no mark, so the shot must say so."""
    t, aim = scene.t, MANOEUVRES[Situation.AIM]
    due = scene.table.savage.called(buttons.due(scene.table.savage) or "")
    may_pass = due and all(scene.table.may_control(scene.sender, each) for each in due)
    wait = scene.button(t.say("End the turn"), vocabulary.NEXT) if may_pass else None
    rest = args.scanner.typed[args.scanner.start :].strip()
    shoot = scene.button(t.say("Shoot with Aim"), vocabulary.SHOT, aim, rest)
    now = scene.button(t.say("Shoot now, with no Aim"), vocabulary.SHOT, rest)
    text = N_("Aiming takes a whole turn. In the next one, add `{word}` to the shot.")
    return asking.ask(text, [now, wait, shoot] if _is_called(args) else [wait, shoot, now], word=t.word(aim))


def _require_no_called_shot_meant(scene: Scene, args: Args) -> None:
    """Beside a part of the body, such a word may say no more than that the shot is at it."""
    t, text = scene.t, args.scanner.folded
    given = next((each for each in args.given if _AIMED_OR_CALLED.end(text, each.opening) == each.end), None)
    if given and _is_called(args):
        readings = {t.say("Shoot now, with no Aim"): "", t.say("Shoot with Aim"): t.word(MANOEUVRES[Situation.AIM])}
        offers = (asking.instead(args, given, label, word) for label, word in readings.items())
        raise asking.ask(N_("Was the last turn spent on aiming?"), offers)


def _with_wild(scene: Scene, args: Args, sheet: Sheet | None, attack: Attack) -> Attack:
    """S25: on a shot the bare word can only mean the Wild Die. In melee it asks."""
    if plan_attack(scene.table.savage, sheet, attack)[1].ranged:
        return replace(attack, ask=replace(attack.ask, wild_card=True))
    given = next(each for each in args.given if each.option is WILD)
    readings = map(scene.t.word, (MANOEUVRES[Situation.WILD_ATTACK], words.WILD))
    raise asking.ask(N_("A Wild Attack, or with the Wild Die?"), (instead(args, given, each) for each in readings))


def _with_bluntness(sheet: Sheet | None, attack: Attack) -> Attack:
    """S36: a club need not be marked as blunt."""
    ask = attack.ask
    if ask.level(Situation.NONLETHAL) is None or ask.level(Situation.BLUNT) is not None:
        return attack
    weapon = choose_weapon(sheet, attack)
    is_blunt = weapon and kind_by_name(weapon.name, _IS_BLUNT)
    return replace(attack, ask=ask.declaring(declare(Situation.BLUNT))) if is_blunt else attack


def _require_enough_dice(scene: Scene, args: Args, sheet: Sheet | None, attack: Attack) -> None:
    """One die at several targets: offer an action for each, and autofire if the weapon has it."""
    count = len(attack.targets)
    if dice_of(sheet, attack) > 1 or attack.ask.level(Situation.ACTIONS) is not None or not 1 < count <= MOST_ACTIONS:
        return
    sheet = sheet and scene.projected().table.savage.get(sheet.name)
    weapon = choose_weapon(sheet, attack) if sheet and sheet.weapons else None
    ways = [scene.t.word(words.TWO_ACTIONS if count < MOST_ACTIONS else words.THREE_ACTIONS)]
    ways += [scene.t.option(words.ROF, str(count))] if weapon and weapon.rof >= count else []
    if sheet and weapon and not weapon.ranged and sheet.total(Stat.MAY_SWEEP):
        ways.append(scene.t.word(MANOEUVRES[Situation.SWEEPING]))
    text = N_("One attack has one target, and this names {count}.\nEach further action is −2 on all of them.")
    raise Complaint(Kind.SYNTAX, text, count=count, buttons=[retyped(args, way, way) for way in ways])


def _with_fellows(scene: Scene, args: Args) -> tuple[Args, list[Sheet]]:
    """In `as Bandit1 and Bandit2` the second is no target: members of the attacker's group who follow it attack too."""
    state, given = scene.table.savage, list(args.given)
    first, fellows = state.find(args.get(cast.ACTOR, "")), list[Sheet]()
    if first is None or first.group is None:
        return args, []
    after = next(place for place, each in enumerate(given) if each.option is cast.ACTOR) + 1
    while given[after + 1 :] and given[after].option is targets.ANOTHER_TARGET:
        if (
            (sheet := state.find(given[after].value)) is None
            or sheet.group != first.group
            or sheet in (first, *fellows)
        ):
            break
        fellows.append(sheet)
        del given[after]
    return replace(args, given=tuple(given)), cast.controlled(scene, fellows)


def _require_no_damage_meant(args: Args) -> None:
    """From one who has a sheet, a bare `2d6` is likelier to be damage than two trait dice."""
    given, t = given_for(args, options.DICE), args.scanner.scene.t
    if (
        not given
        or given.value.count < 2
        or given.value.wild_card is not None
        or DAMAGE in args
        or options.SHOTS in args
    ):
        return
    count, size, damage = given.value.count, given.value.sides, t.word(words.ON_DAMAGE)
    offers = [
        Button(damage, args.scanner.retyped(given.opening, given.opening, damage)),
        instead(args, given, f"{t.option(words.ROF, str(count))} {t.dice(size)}"),
    ]
    raise asking.ask(N_("Is {dice} the damage, or several shots?"), offers, dice=t.dice(size, count))


def _require_no_finish_meant(scene: Scene, args: Args, aimed: Sequence[Sheet | Mark]) -> None:
    """One who is down already is killed with no roll."""
    down = [each.name for each in aimed if isinstance(each, Sheet) and not each.standing and not each.dead]
    if down and _FINISH.end(args.scanner.folded):
        dead = scene.button(f"💀 {down[0]}", vocabulary.DEAD, quoted(down[0]))
        rolled = scene.button(f"⚔ {down[0]}", vocabulary.ATTACK, args.scanner.typed[args.scanner.start :].strip())
        raise asking.ask(N_("{name} is down already. Dead with no roll, or an attack?"), [dead, rolled], name=down[0])


def read(scene: Scene, args: Args) -> Attacking:
    if args.words is AIM and not (_AND_SHOOT in args and _is_called(args)):
        raise _aiming(scene, args)
    _require_no_called_shot_meant(scene, args)
    if burst := given_for(args, _BURST):
        counts = (Button(it, args.scanner.retyped(burst.end, burst.end, it)) for it in "234")
        raise asking.ask(N_("How many shots in the burst?"), counts)
    args, fellows = _with_fellows(scene, args)
    targets.require_no_actor_among(args)
    sheets = [*actors.actors(scene, args, acting=True), *fellows]
    if sheets:
        _require_no_damage_meant(args)
    actors.fresh(scene, args, sheets)
    if not sheets:
        actors.require_die(scene, args, None)
    attackers, planned = [*actors.rollers(scene, args, acting=True), *fellows], []
    model = _model(args if DAMAGE in args else targets.with_weapon_meant(args, attackers[0]))
    model = _with_the_verbs_weapon(args, attackers[0], model)
    resolved = cache(partial(targets.resolved, scene, args))
    model = _with_wild(scene, args, attackers[0], model) if WILD in args else model
    for sheet in attackers:
        at_many = reach_of(sheet, model) is not None
        aimed = resolved(named := _aimed(scene, args, sheet, at_many=at_many))
        _require_no_finish_meant(scene, args, aimed)
        attack = replace(model, targets=aimed, at_group=len(aimed) > 1 and (len(named) == 1 or targets.at_all(args)))
        if attack.at_group and not at_many and len(attackers) * dice_of(sheet, attack) == 1:
            raise targets.which(args, aimed)
        if len(attackers) == 1 and not at_many:
            _require_enough_dice(scene, args, sheet, attack)
        planned.append((sheet, _with_bluntness(sheet, attack)))
    if RALLYING in args and WITH_BENNY in args:
        raise options.contradiction()
    shaken = [each for each in sheets if each.condition.shaken and (RALLYING in args or WITH_BENNY in args)]
    return Attacking(planned, shaken or (sheets[:1] if WITH_BENNY in args else []), WITH_BENNY in args)
