"""The moves of the one whose turn it is. A tap is posted in the player's name, so its command is short."""

from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from bots.chat.games.deadreign import terms, words
from bots.chat.games.deadreign.ammunition import rounds_for
from bots.chat.model.reply import Button, Line
from bots.chat.parse.names import quoted
from bots.chat.text.layout import dotted, rows
from bots.chat.text.translator import Term
from bots.chat.text.words import Words
from bots.chat.toolkit import vocabulary
from bots.chat.toolkit.buttons import acting_as
from bots.chat.toolkit.scene import Scene
from engine.deadreign import Attack, Mod, Part, Sheet, Shot, plan_attack
from engine.deadreign.guns import POINT_BLANK
from engine.deadreign.orders import due, targets_of
from engine.deadreign.weapons import can_reload
from engine.errors import Refusal

Rows = tuple[tuple[Button, ...], ...]
MAX_ENEMY_BUTTONS = 30
ENEMIES_A_ROW = 4
STRIKE_MARK, SHOT_MARK = "⚔", "🔫"


class Kind(NamedTuple):
    """One way to attack: its label, its command and the attack that this declares."""

    label: Term
    command: tuple[Words, ...]
    attack: Attack


def _shot(*situations: Mod, part: Part | None = None, distance: float | None = None) -> Attack:
    return Attack(shot=Shot(situations=situations, part=part, distance=distance))


SHOTS = (
    Kind(Term("deadreign", "Single shot"), (words.SHOOT, words.SINGLE), _shot()),
    Kind(Term("deadreign button", "Aimed Shot"), (words.SHOOT, words.AIMED), _shot(Mod.AIMED)),
    Kind(Term("deadreign", "Aimed, head"), (words.SHOOT, words.AIMED, words.HEAD), _shot(Mod.AIMED, part=Part.HEAD)),
    Kind(Term("deadreign", "Burst"), (words.SHOOT, words.BURST), _shot(Mod.BURST)),
    Kind(Term("deadreign", "Quick, head"), (words.SHOOT, words.HEAD), _shot(part=Part.HEAD)),
    Kind(Term("deadreign button", "Wild"), (words.SHOOT, words.WILD), _shot(Mod.WILD)),
    Kind(Term("deadreign", "Point-blank"), (words.SHOOT, words.POINT_BLANK), _shot(distance=POINT_BLANK)),
    Kind(
        Term("deadreign", "Point-blank, head"),
        (words.SHOOT, words.POINT_BLANK, words.HEAD),
        _shot(part=Part.HEAD, distance=POINT_BLANK),
    ),
)
BLOWS = (
    Kind(Term("deadreign", "Plain blow"), (words.STRIKE,), Attack()),
    Kind(Term("deadreign", "At the head"), (words.STRIKE, words.HEAD), Attack(part=Part.HEAD)),
    Kind(Term("deadreign", "Throw it"), (vocabulary.THROW,), Attack(thrown=True)),
    Kind(terms.SNEAK, (words.STRIKE, words.SNEAK), Attack(sneak=True)),
)
"""In both lists the likeliest come first."""


def turn_number(scene: Scene) -> int | None:
    fight = scene.table.deadreign.fight
    return fight.number if fight else None


def enemies_of(scene: Scene, sheet: Sheet) -> list[Sheet]:
    return scene.table.deadreign.fronts(sheet)[:MAX_ENEMY_BUTTONS]


def move(scene: Scene, actor: Sheet, label: str, verb: Words, *parts: str | Words | None) -> Button:
    """A button that works once. The one whom this turn's buttons are for goes unsaid."""
    fight = scene.table.deadreign.fight
    who = () if fight and fight.holder == actor.name else acting_as(actor)
    return scene.button(label, verb, *parts, *who, reference=turn_number(scene) if actor.name else None)


def aim(scene: Scene, target: Sheet | None) -> tuple[str | Words, ...]:
    """A group's member by its number alone, where no other group has that number."""
    if target is None:
        return ()
    state, number = scene.table.deadreign, target.name.removeprefix(target.group or target.name)
    if state.fight and number.isdigit() and sum(bool(state.find(group + number)) for group in state.groups()) == 1:
        return (number,)
    return vocabulary.VS, quoted(target.name)


def kind_buttons(
    scene: Scene, kinds: tuple[Kind, ...], sheet: Sheet, target: Sheet | None, weapon: str | None = None
) -> Iterator[Button]:
    """The kinds of attack that this one may make, with what each costs."""
    for label, (verb, *options), attack in kinds if scene.sees(sheet) else kinds[:1]:
        with suppress(Refusal):
            plan = plan_attack(sheet, target, attack.with_weapon(weapon))
            if plan.ignores_armor or words.POINT_BLANK not in options:
                text = f"{scene.t.say(label)} ({plan.cost})"
                yield move(scene, sheet, text, verb, *options, *aim(scene, target), weapon and quoted(weapon))


def _arming(scene: Scene, sheet: Sheet, label: str, verb: Words, weapon: str | None) -> Button:
    """Out of turn it is tied to no turn, so it keeps until it is needed. A second tap finds nothing to do."""
    fight, named = scene.table.deadreign.fight, weapon and quoted(weapon)
    if fight and fight.holder == sheet.name:
        return move(scene, sheet, label, verb, named)
    return scene.button(label, verb, named, *acting_as(sheet))


def recover_button(scene: Scene, sheet: Sheet, name: str) -> Button:
    t, known = scene.t, sheet.find_weapon(name) and scene.sees(sheet)
    shown, weapon = name if known else t.say("the blade"), name if known and sheet.out_of_hand()[1:] else None
    if name in sheet.stuck:
        return _arming(scene, sheet, t.say("Pull out {weapon}", weapon=shown), words.UNSTICK, weapon)
    return _arming(scene, sheet, t.say("Pick up {weapon}", weapon=shown), words.PICK_UP, weapon)


def reload_buttons(scene: Scene, sheet: Sheet) -> list[Button]:
    """For each gun that has room, and shots to fill it with. Of a veiled sheet, only once one is empty."""
    t, guns = scene.t, [each for each in sheet.at_hand() if can_reload(sheet, each, rounds_for)]
    if scene.sees(sheet):
        names = [(each.name, each.name if guns[1:] else None) for each in guns]
        return [
            _arming(scene, sheet, t.say("Reload {weapon}", weapon=name), vocabulary.RELOAD, said)
            for name, said in names
        ]
    empty = not all(each.can_fire() for each in guns)
    return [_arming(scene, sheet, t.say("Reload"), vocabulary.RELOAD, None)] if empty else []


def _attack_rows(scene: Scene, sheet: Sheet) -> tuple[Rows, list[Button]]:
    """A button for each enemy, and the other ways to attack."""
    t, state, enemies = scene.t, scene.table.deadreign, enemies_of(scene, sheet)
    if scene.state.find(sheet.name) is None or not enemies:
        strike = move(scene, sheet, t.say(terms.TO_STRIKE), words.STRIKE)
        return rows([strike, move(scene, sheet, t.say(terms.SHOT), words.SHOOT, words.SINGLE)]), []
    weapon, ready = sheet.in_hand(), [each for each in sheet.at_hand() if each.can_fire()]
    shoots, first_gun = weapon is not None and weapon.gun, next((each for each in sheet.at_hand() if each.gun), None)
    verb = words.SHOOT if shoots else words.STRIKE if weapon or not sheet.weapons else words.PUNCH
    named = quoted(weapon.name) if weapon and shoots and weapon is not first_gun and scene.sees(sheet) else None
    mark = SHOT_MARK if shoots else STRIKE_MARK
    if sheet.owner is None and not enemies[1:]:
        mark += (
            f" {terms.units_of(scene, [sheet.name])} →"  # Alone, the survivor's name would read as their own attack.
        )
    targets = (move(scene, sheet, f"{mark} {each.name}", verb, *aim(scene, each), named) for each in enemies)
    others: list[Button] = []
    if scene.sees(sheet) and (gun := next((each for each in ready if each.gun), None)):
        which = None if gun is first_gun else quoted(gun.name)
        others.append(move(scene, sheet, t.say("Kinds of shot…"), words.SHOOT, which, words.CHOOSE))
    if scene.sees(sheet) and (club := next((each for each in ready if not each.gun), None)):
        others.append(move(scene, sheet, f"{STRIKE_MARK} {club.name}…", words.STRIKE, words.CHOOSE))
    once, likely = rows(targets, ENEMIES_A_ROW), state.likely_target(sheet) or enemies[0]
    if _band(scene, sheet)[1:] or not _has_turns_to_come(scene, sheet):
        return once, others
    label = f"{SHOT_MARK if shoots else STRIKE_MARK} {t.say('{name}, all round', name=likely.name)}"
    order = rows([move(scene, sheet, label, verb, *aim(scene, likely), named, words.ALL_ROUND)])
    return (*order, *once) if likely.name in state.hordes() else (once[0], *order, *once[1:]), others


def _band(scene: Scene, sheet: Sheet) -> list[Sheet]:
    """Those of its group who can still attack."""
    state = scene.table.deadreign
    return state.able(state.called(sheet.group or ""))


def _has_turns_to_come(scene: Scene, sheet: Sheet) -> bool:
    """Of a veiled sheet that is not known, and must not be told."""
    return scene.table.deadreign.attacks_left(sheet) > 1 or not scene.sees(sheet)


def _moves(scene: Scene, sheet: Sheet) -> tuple[Rows, Rows]:
    """A group's attack comes before its members', and arming oneself before fighting without the weapon."""
    t, state = scene.t, scene.table.deadreign
    targets, others = _attack_rows(scene, sheet)
    arming = [*(recover_button(scene, sheet, each) for each in sheet.out_of_hand()), *reload_buttons(scene, sheet)]
    first, arming = (arming[:1], arming[1:]) if sheet.in_hand() is None else ([], arming)
    horde = state.hordes().get(sheet.name)
    if _band(scene, sheet)[1:] and state.enemies_of(sheet) and not first:
        first = [move(scene, sheet, t.say("All {group} attack", group=sheet.group), words.GANG_UP)]
        if _has_turns_to_come(scene, sheet):
            label = t.say("All attack, all round")
            first.insert(0 if horde else 1, move(scene, sheet, label, words.GANG_UP, words.ALL_ROUND))
    who = quoted(horde or sheet.name)
    other = scene.button(t.say("Other action"), vocabulary.NEXT, who, reference=turn_number(scene))
    return (*rows(first), *targets), rows([*arming, *others, other], 3)


def _without_foes(scene: Scene, end: Button) -> list[Button]:
    """A fight of the heroes alone, at a table that has foes, takes them in, or ends if they have left."""
    state = scene.table.deadreign
    if not set(state.fighters()) <= {each.name for each in state.heroes()}:
        return []
    foes = state.foes()[:ENEMIES_A_ROW]
    joins = [scene.button(scene.t.say("Bring in {name}", name=name), vocabulary.JOIN, quoted(name)) for name in foes]
    return joins or ([end] if any(each.standing for each in state.cast()) else [])


def turn_prompt(scene: Scene) -> tuple[Line, Rows, Rows]:
    """Whose turn it is, the likeliest moves, and the others."""
    t, state, number = scene.t, scene.table.deadreign, turn_number(scene)
    end = scene.button(t.say("End the fight"), vocabulary.END, reference=number)
    again = scene.button(t.say("New round"), vocabulary.ROUND, reference=number)
    if state.is_decided():
        said = (
            t.line("🏆 *No enemy is left standing.*") if state.is_won() else t.line("*No survivor is left standing.*")
        )
        return said, rows([end, again]), ()
    fight = state.the_fight()
    if (turn := state.on_turn()) is None:
        renew = scene.button(t.say("New round, all round again"), vocabulary.ROUND, words.ALL_ROUND, reference=number)
        lasting = any(targets_of(state, order) for order in fight.orders)
        return t.line("Everyone's attacks are spent."), (*rows([renew] if lasting else []), *rows([again, end])), ()
    sheet, horde = state.sheet_or_blank(turn.name), state.hordes().get(turn.name)
    name, (likely, others) = f"{horde} ×{len(_band(scene, sheet))}" if horde else turn.name, _moves(scene, sheet)
    others = (*others, *rows(_without_foes(scene, end)))
    left = t.plural("{n} attack left", "{n} attacks left", turn.left) if scene.sees(sheet) else ""
    if due(state):
        carry_on = scene.button(t.say("▶ Carry on, all round"), words.CARRY_ON, reference=number)
        left, likely, others = dotted(left, t.word(words.ALL_ROUND)), rows([carry_on]), (*likely, *others)
    line = t.line("▶ *{name}* · {left}", name=name, left=left) if left else t.line("▶ *{name}*", name=name)
    return line, likely, others


def countermand_button(scene: Scene, sheet: Sheet) -> Button | None:
    """For one who has a standing order, and attacks left to make by it."""
    state = scene.table.deadreign
    if not (state.fight and state.fight.order_of(sheet.name) and state.able([sheet])):
        return None
    label = scene.t.say("{name}: end the order", name=sheet.name)
    return scene.button(label, words.CARRY_ON, vocabulary.OFF, *acting_as(sheet))
