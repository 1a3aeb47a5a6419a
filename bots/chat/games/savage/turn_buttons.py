"""The moves of whoever is due to act. Every reply in a fight carries them, so that a turn takes one tap."""

from collections.abc import Sequence

from bots.chat.games.savage import buttons, hero_buttons, words
from bots.chat.model.reply import Button
from bots.chat.parse.names import quoted
from bots.chat.text.layout import rows
from bots.chat.text.translator import N_, Term
from bots.chat.text.words import Words
from bots.chat.toolkit import vocabulary
from bots.chat.toolkit.scene import Scene
from engine.savage import Attack, SavageState, Sheet, Status, TaskState, fight, sides
from engine.savage.aiming import choose_weapon
from engine.savage.modifiers import MOST_ACTIONS
from engine.savage.recent_rolls import TaskRoll
from engine.savage.rounds import Fight
from engine.savage.turns import unfinished

MAX_ENEMIES = 12
MAX_POWERS = 3


def further(state: SavageState, sheet: Sheet) -> Words | None:
    """S36: the word that gives a further action the penalty of those before it."""
    actions = state.actions.get(sheet.name)
    if actions is None or not actions.left:
        return None
    return words.THREE_ACTIONS if actions.declared == MOST_ACTIONS else words.TWO_ACTIONS


def _attacks(scene: Scene, able: Sequence[Sheet]) -> buttons.Rows:
    """One for each enemy, after a group's at them all. An empty gun is loaded first, and the Shaken roll Spirit."""
    t, enemies = scene.t, scene.table.savage.enemies_of(able[0])[:MAX_ENEMIES]
    weapon, again = choose_weapon(able[0], Attack()), further(scene.table.savage, able[0])
    if weapon and weapon.ammo and not weapon.ammo.left and not able[1:]:
        if able[0].condition.shaken:
            return ()
        unarmed = buttons.once(scene, f"⚔ {t.say('bare hands')}", vocabulary.ATTACK, words.UNARMED, again)
        return rows([buttons.reload(scene, able[0], weapon) if weapon.ammo.refill else None, unarmed])
    first = words.RALLYING if any(each.condition.shaken for each in able) else None
    by = "⚔" if able[0].owner is not None else f"{(able[0].group if able[1:] else able[0].name)} →"
    offers = [
        buttons.once(scene, f"{by} {each.name}", vocabulary.ATTACK, *_aim(scene, each), first, again)
        for each in enemies
    ]
    if (able[1:] or (weapon and weapon.area)) and enemies[1:]:
        label = f"{by} {t.say('everyone')}"
        offers.insert(0, buttons.once(scene, label, vocabulary.ATTACK, vocabulary.VS, words.EVERY_ENEMY, first, again))
    return buttons.packed(offers)


def _aim(scene: Scene, enemy: Sheet) -> tuple[str | Words, ...]:
    """A member of the only group goes by its number."""
    if (
        enemy.group
        and len(scene.table.savage.groups()) == 1
        and (number := enemy.name.removeprefix(enemy.group)).isdigit()
    ):
        return (number,)
    return vocabulary.VS, quoted(enemy.name)


def powers(scene: Scene, able: Sequence[Sheet]) -> list[Button]:
    return hero_buttons.powers(scene, able[0], further(scene.table.savage, able[0])) if len(able) == 1 else []


def able_of(state: SavageState, name: str | None) -> list[Sheet]:
    return [each for each in state.members(name) if each.standing and not sides.sits_out(each)]


def acts_of(scene: Scene, name: str) -> buttons.Rows:
    """What takes the turn, and the rolls to recover, each of which is offered once a turn."""
    t, state = scene.t, scene.table.savage
    going, able = fight.current(state), able_of(state, name)
    began = state.turn_number if going.turn == name else scene.table.next_number
    unmoved = [each for each in state.members(name) if state.moved.get(each.name, 0) < began]
    needs = [buttons.survive(scene, each) for each in unmoved if each.dying] + buttons.struggles(scene, name, unmoved)
    needs += buttons.rally(scene, name, by_roll=any(each.standing and each.condition.shaken for each in unmoved))
    untried = [each for each in unmoved if each.standing and each.condition.shaken and not each.has(Status.STUNNED)]
    if not able:
        return (*(_attacks(scene, untried) if untried else ()), *rows(needs))
    if going.task and going.task.state is TaskState.ON and able[0].owner is not None:
        rolled = any(
            isinstance(memo.sequel, TaskRoll) and memo.actor == name and memo.origin > began for memo in state.memos
        )
        skills = [] if rolled else hero_buttons.skills(scene, able[0], going.task)
        efforts = rows(buttons.once(scene, f"⏱ {label}", words.TASK, text) for label, text in skills)
        return (*efforts, *_attacks(scene, able), *rows(needs))
    if not state.enemies_of(able[0]) and able[0].owner is not None and not state.bare_names():
        needs.append(scene.button(t.say("Add foes"), vocabulary.NPC))
    return (*rows(powers(scene, able)[:MAX_POWERS], 3), *_attacks(scene, [*able, *untried]), *rows(needs))


def next_turn(scene: Scene) -> Button:
    state = scene.table.savage
    last = state.after(fight.current(state).turn if is_over(state) else buttons.due(state)) is None
    label = Term("savage button", "Next round") if last else Term("savage button", "Next")
    return buttons.once(scene, scene.t.say(label), vocabulary.NEXT)


def hold(scene: Scene, name: str) -> Button | None:
    state = scene.table.savage
    can_hold = (able_of(state, name) or not state.members(name)) and not unfinished(state, name)
    label = scene.t.say(Term("savage button", "Hold"))
    return buttons.once(scene, label, vocabulary.HOLD, quoted(name)) if can_hold else None


def act_now(scene: Scene, name: str) -> Button:
    return buttons.for_one(scene, N_("Act now: {name}"), vocabulary.HOLD, name, vocabulary.OFF)


def only_a_task(state: SavageState) -> bool:
    """The cards were dealt for a Dramatic Task, and no foe has come in."""
    going = state.fight
    return bool(going and going.task) and all(each.owner is not None for each in state.in_the_fight())


def is_over(state: SavageState) -> bool:
    """One side has fallen, or a task with no foes about has been won or lost."""
    task = state.fight.task if state.fight else None
    if task is not None and task.state is not TaskState.ON:
        return sides.decided(state) or not any(each.owner is None and each.standing for each in state.in_the_fight())
    return sides.decided(state)


def _lie_in_wait(going: Fight) -> bool:
    """S38: those on Hold began the fight so, and nobody has moved yet."""
    began = any(each.had_turn or (bool(each.card) == each.holding and not each.surprised) for each in going.combatants)
    return going.round == 1 and not began


def onward(scene: Scene, answers: buttons.Offers = ()) -> buttons.Rows:
    """The way on comes first, and then the `answers` to what has just happened."""
    t, state = scene.t, scene.table.savage
    if (going := state.fight) is None:
        return buttons.packed(answers)
    name, own = buttons.due(state), state.active_of(scene.sender)
    answers = [buttons.join(scene, own) if own and not (own.away or scene.is_gm) else None, *answers]
    if is_over(state):
        label = Term("savage button", "End the task") if only_a_task(state) else Term("savage button", "End the fight")
        end = buttons.once(scene, t.say(label), vocabulary.END)
        dying = acts_of(scene, name) if name and not able_of(state, name) else ()
        won = sides.heroes_stand(state)
        return (
            *rows([end] if won else []),
            *buttons.packed(answers),
            *dying,
            *rows([next_turn(scene), None if won else end]),
        )
    held = rows(act_now(scene, each) for each in fight.holders(state)[: buttons.MAX_NAMED])
    if name is None:
        return (*held, *buttons.packed([next_turn(scene), *answers]))
    acts = acts_of(scene, name)
    answers = [*answers, *(buttons.soak(scene, each) for each in state.members(name) if each.friendly)]
    more = buttons.once(scene, t.say("Other moves…"), words.MOVES) if able_of(state, name) else None
    closing = [next_turn(scene), hold(scene, name), more] if name == going.turn else [more or next_turn(scene)]
    moves = (*acts, *buttons.packed([*answers, *closing])) if acts else buttons.packed([*closing, *answers])
    return (*held, *moves) if _lie_in_wait(going) else (*moves, *held)
