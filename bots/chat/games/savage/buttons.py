"""Buttons for the likely next moves, and the pad's keys."""

from collections.abc import Iterable, Sequence

from bots.chat.games.savage import words
from bots.chat.games.savage.render import rolls
from bots.chat.model.reply import Button
from bots.chat.parse.names import quoted
from bots.chat.text.layout import rows
from bots.chat.text.translator import Term, Translator
from bots.chat.toolkit import vocabulary
from bots.chat.toolkit.scene import Scene
from engine.savage import Attempt, Hit, Life, Sheet, Trait, bennies, fight, sides
from engine.savage.ledger import Blow
from engine.savage.recovery import open_blows
from engine.savage.rerolls import obstacle
from engine.savage.traits import ATTRIBUTES, CORE_SKILLS, TRAIT_SIDES

MAX_ENEMIES = 12
MAX_NAMED = 6
"""Of any one kind of button that names a character."""

SKILLS_IN_FRONT = 6
_USUAL_ANSWERS: dict[str, Trait] = {
    Trait.STEALTH: Trait.NOTICE,
    Trait.THIEVERY: Trait.NOTICE,
    Trait.NOTICE: Trait.STEALTH,
    Trait.TAUNT: Trait.SMARTS,
    Trait.INTIMIDATION: Trait.SPIRIT,
    Trait.PERSUASION: Trait.SPIRIT,
    Trait.FIGHTING: Trait.AGILITY,
    Trait.SHOOTING: Trait.AGILITY,
}
"""Only an offer: the GM picks the traits."""

Rows = tuple[tuple[Button, ...], ...]


def trait_word(t: Translator, trait: str) -> str:
    """A trait as it is written inside a command."""
    return t.word(words.TRAITS[trait]) if trait in words.TRAITS else quoted(trait)


def _can_pay(scene: Scene, actor: str | None) -> bool:
    sheet = scene.table.savage.find(actor or "")
    return sheet is None or bennies.available(scene.table.savage, sheet) > 0


def benny(scene: Scene, attempt: Attempt, label: str | None = None) -> Button | None:
    """A reroll, if one is allowed and can be paid for."""
    memo = next((each for each in scene.table.savage.recalled if each.number == attempt.number), None)
    if memo is None or obstacle(memo) or not _can_pay(scene, attempt.actor):
        return None
    return scene.button(label or scene.t.say(Term("savage button", "Benny")), words.BENNY, reference=attempt.number)


def bennies_for(scene: Scene, attempts: Iterable[Attempt]) -> list[Button | None]:
    """Among many rolls, a reroll for each Wild Card."""
    state = scene.table.savage
    wild = [each for each in attempts if (sheet := state.find(each.actor or "")) and sheet.wild_card]
    return [benny(scene, each, scene.t.say("Benny: {name}", name=each.actor)) for each in wild[:MAX_NAMED]]


def benny_on_damage(scene: Scene, hit: Hit, label: str | None = None) -> Button | None:
    if not (hit.damage.is_rolled and _can_pay(scene, hit.attacker)):
        return None
    return scene.button(label or scene.t.say("Benny: damage"), words.BENNY, words.ON_DAMAGE, reference=hit.ticket)


def after_harm(scene: Scene, sheets: Sequence[Sheet], hits: Sequence[Hit] = ()) -> list[Button]:
    """For each Wild Card: a Soak of the first open one of `hits`, else of its oldest blow; the roll to survive."""
    state, t, offers = scene.table.savage, scene.t, []
    for sheet in [each for each in sheets if each.wild_card][:MAX_NAMED]:
        name = quoted(sheet.name)
        blows = [step.entry.number for step in open_blows(state, sheet) if isinstance(step.entry, Blow)]
        blows = [hit.number for hit in hits if hit.number in blows] or blows
        if blows and _can_pay(scene, sheet.name):
            offers.append(scene.button(t.say("Soak: {name}", name=sheet.name), words.SOAK, name, reference=blows[0]))
        if sheet.dying and not (state.fight and sheet.condition.life is Life.BLEEDING):
            offers.append(survive(scene, sheet))
    return offers


def survive(scene: Scene, sheet: Sheet) -> Button:
    label = scene.t.say("Survive: {name}", name=sheet.name)
    return scene.button(label, words.SURVIVE, quoted(sheet.name), reference=scene.table.last_number)


def rally(scene: Scene, name: str, *, by_roll: bool = True) -> list[Button]:
    """The Spirit roll and the Benny, for a Shaken character or a group that has some."""
    t, now = scene.t, scene.table.last_number
    shaken = [each for each in scene.table.savage.called(name) if each.standing and each.condition.shaken]
    offers = []
    if shaken and by_roll:
        offers.append(scene.button(t.say("Spirit roll"), words.UNSHAKE, quoted(name), reference=now))
    if len(shaken) == 1 and _can_pay(scene, shaken[0].name):
        one = quoted(shaken[0].name)
        offers.append(scene.button(t.say("Benny: unshake"), words.UNSHAKE, one, words.WITH_BENNY, reference=now))
    return offers


def _attacks(scene: Scene, name: str) -> list[Button]:
    """One for each enemy. The Shaken of a group sit the attack out."""
    standing = [each for each in scene.table.savage.members(name) if each.standing]
    able = [each for each in standing if not each.condition.shaken]
    return [
        scene.button(
            f"⚔ {enemy.name}",
            vocabulary.ATTACK,
            *(vocabulary.AS, quoted(name), vocabulary.VS, quoted(enemy.name)),
            reference=scene.table.last_number,
        )
        for enemy in (scene.table.savage.enemies_of(able[0])[:MAX_ENEMIES] if able else ())
    ]


def next_turn(scene: Scene) -> Button | None:
    state = scene.table.savage
    if state.fight is None:
        return None
    last = state.fight.turn is None or state.after(state.fight.turn) is None
    label = Term("savage button", "Next round") if last else Term("savage button", "Next")
    return scene.button(scene.t.say(label), vocabulary.NEXT, reference=scene.table.last_number)


def end_fight(scene: Scene) -> Button | None:
    """Offered once one side has nobody left standing."""
    if not sides.decided(scene.table.savage):
        return None
    return scene.button(
        scene.t.say(Term("savage button", "End the fight")), vocabulary.END, reference=scene.table.last_number
    )


def onward(scene: Scene) -> Rows:
    return rows([next_turn(scene), end_fight(scene)])


def turn(scene: Scene) -> Rows:
    """What the one on turn is likely to do. A roll to recover is offered once a turn."""
    state, t, now = scene.table.savage, scene.t, scene.table.last_number
    order = fight.current(state)
    waiting = [each.name for each in order.combatants if each.holding and state.takes_turns(each.name)][:MAX_NAMED]
    acts = [
        scene.button(t.say("Act now: {name}", name=name), vocabulary.HOLD, quoted(name), vocabulary.OFF, reference=now)
        for name in waiting
    ]
    if (name := order.turn) is None:
        return (*rows(acts), *onward(scene))
    sheets = state.members(name)
    unmoved = [each for each in sheets if state.moved.get(each.name, 0) < state.turn_number]
    needs = [survive(scene, each) for each in unmoved if each.dying]
    needs += rally(scene, name, by_roll=any(each.standing and each.condition.shaken for each in unmoved))
    can_hold = not sheets or any(each.standing and not each.condition.shaken for each in sheets)
    hold = scene.button(t.say(Term("savage button", "Hold")), vocabulary.HOLD, quoted(name), reference=now)
    closing = rows([hold if can_hold else None, next_turn(scene), end_fight(scene)])
    return (*rows(needs), *rows(_attacks(scene, name), 3), *rows(acts), *closing)


def is_on_turn(scene: Scene, sheet: Sheet) -> bool:
    state = scene.table.savage
    return state.fight is not None and sheet in state.members(state.fight.turn)


def then(scene: Scene, sheets: Sequence[Sheet]) -> Rows:
    """On these characters' own turn its moves; on another's, the way on."""
    return turn(scene) if any(is_on_turn(scene, each) and each.standing for each in sheets) else onward(scene)


def answers(scene: Scene, challenge: Attempt, defender: str | None) -> list[Button]:
    """A defender's likely traits and, unless a sheet is named, every die."""
    t, used = scene.t, challenge.roll.check.trait
    traits = [_USUAL_ANSWERS.get(used, used)] if used else []
    if defender:
        traits = list(dict.fromkeys([*traits, Trait.STRENGTH, Trait.AGILITY, Trait.SPIRIT, Trait.SMARTS]))[:4]
    offers = [(rolls.trait_name(t, each), trait_word(t, each)) for each in traits]
    offers += [] if defender else [(t.dice(sides), t.dice(sides)) for sides in TRAIT_SIDES]
    return [
        scene.button(t.say("Resist: {roll}", roll=label), words.RESIST, text, reference=challenge.number)
        for label, text in offers
    ]


def choices(scene: Scene, sheet: Sheet | None) -> list[tuple[str, str]]:
    """A label and the words to type, for the sheet's traits with the best skills first, or else for each die."""
    t = scene.t
    unskilled = t.say(Term("savage button", "Unskilled")), t.word(words.UNSKILLED)
    if sheet is None:
        return [*((t.say("Check {die}", die=die), die) for die in map(t.dice, TRAIT_SIDES)), unskilled]
    skills = [each for each in sheet.traits if each not in ATTRIBUTES]
    skills.sort(key=lambda each: -sheet.traits[each].sides)
    traits = dict.fromkeys([*skills[:SKILLS_IN_FRONT], Trait.NOTICE, *ATTRIBUTES, *skills, *CORE_SKILLS])
    rated = [
        (f"{rolls.trait_name(t, trait)} {rolls.die_text(t, die)}", trait_word(t, trait))
        for trait in traits
        if (die := sheet.die(trait))
    ]
    return [*rated, unskilled]


def keys(scene: Scene) -> list[Button]:
    return [
        scene.button(label, words.CHECK, text)
        for label, text in choices(scene, scene.table.savage.active_of(scene.sender))
    ]
