"""Buttons that answer a roll or change a sheet, and the pad's keys. A number in each makes it stale once used."""

from collections.abc import Iterable, Sequence
from functools import partial

from bots.chat.games.savage import content_words, terms, words
from bots.chat.model.reply import Button
from bots.chat.parse.names import quoted
from bots.chat.text.translator import N_, Term
from bots.chat.text.words import Words
from bots.chat.toolkit import vocabulary
from bots.chat.toolkit.action import View
from bots.chat.toolkit.buttons import acting_as, fix
from bots.chat.toolkit.scene import Scene
from engine.savage import Attempt, Hit, Life, PowerId, SavageState, SettingRule, Sheet, Status, Trait, Weapon, bennies
from engine.savage.breaking_free import troubled
from engine.savage.ledger import Blow
from engine.savage.rerolls import obstacle
from engine.savage.traits import ATTRIBUTES, CORE_SKILLS, TRAIT_SIDES
from engine.savage.turns import unfinished

MAX_NAMED = 6
"""Of any one kind of button that names a character."""
SKILLS_IN_FRONT = 6
MOST_IN_A_ROW = 4
ROW_LETTERS = 40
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
Offers = Sequence[Button | None]


def due(state: SavageState) -> str | None:
    """Who is to act now: the one on turn or, once they have acted or fallen, the next. None when the round is over."""
    if (going := state.fight) is None:
        return None
    place = going.find(going.turn)
    stays = place and (not place.had_turn or unfinished(state, place.name)) and state.takes_turns(place.name)
    return going.turn if stays else state.after(going.turn)


def packed(offers: Offers) -> Rows:
    """As many to a row as a phone has room for."""
    found: list[list[Button]] = []
    for button in dict.fromkeys(filter(None, offers)):
        row = [*found[-1], button] if found else []
        if row and len(row) <= MOST_IN_A_ROW and len(row) * max(len(each.label) for each in row) <= ROW_LETTERS:
            found[-1] = row
        else:
            found.append([button])
    return tuple(map(tuple, found))


def once(scene: Scene, label: str, command: Words, *parts: str | int | Words | None) -> Button:
    """A button for the table as it now stands."""
    return scene.button(label, command, *parts, reference=scene.table.last_number)


def for_one(scene: Scene, label: str, command: Words, name: str, *parts: str | Words) -> Button:
    """`label` is a catalog text with the field `name`."""
    return once(scene, scene.t.say(label, name=name), command, quoted(name), *parts)


def join(scene: Scene, sheet: Sheet | None) -> Button | None:
    """For one who is up in a fight, and has no place in it."""
    going = scene.table.savage.fight
    if not (going and sheet and sheet.standing) or going.place_of(sheet):
        return None
    name = sheet.group or sheet.name
    return scene.button(scene.t.say("Deal in: {name}", name=name), vocabulary.JOIN, quoted(name))


def amend(view: View) -> Button | None:
    """`±`, unless the reply shows an earlier roll again."""
    return None if view.args.words in (words.BENNY, words.REROLL, words.INSTEAD) else fix(view)


def can_pay(scene: Scene, actor: str | None) -> bool:
    """An unseen sheet is always offered a Benny, or the buttons would tell when it has none."""
    sheet = scene.table.savage.find(actor or "")
    return sheet is None or not scene.sees(sheet) or bennies.available(scene.table.savage, sheet) > 0


def benny(scene: Scene, attempt: Attempt, label: str | None = None) -> Button | None:
    """A reroll, if one is allowed and can be paid for."""
    memo = next((each for each in scene.table.savage.recalled if each.number == attempt.number), None)
    if memo is None or obstacle(scene.table.savage, memo) or not can_pay(scene, attempt.actor):
        return None
    return scene.button(label or scene.t.say(Term("savage button", "Benny")), words.BENNY, reference=attempt.number)


def bennies_for(scene: Scene, attempts: Iterable[Attempt]) -> list[Button | None]:
    """Among many rolls, a reroll for each Wild Card."""
    state = scene.table.savage
    wild = [each for each in attempts if (sheet := state.find(each.actor or "")) and sheet.wild_card]
    return [benny(scene, each, scene.t.say("Benny: {name}", name=each.actor)) for each in wild[:MAX_NAMED]]


def benny_on_damage(scene: Scene, hit: Hit, label: str | None = None) -> Button | None:
    if not (hit.damage.is_rolled and can_pay(scene, hit.attacker)):
        return None
    return scene.button(label or scene.t.say("Benny: damage"), words.BENNY, words.ON_DAMAGE, reference=hit.ticket)


def soak(scene: Scene, sheet: Sheet, hits: Sequence[Hit] = ()) -> Button | None:
    """Of the first open one of `hits`, else of the sheet's oldest blow."""
    blows = [step.entry.number for step in scene.table.savage.ledger.open_blows(sheet) if isinstance(step.entry, Blow)]
    blows = [hit.number for hit in hits if hit.number in blows] or blows
    if not (blows and can_pay(scene, sheet.name)):
        return None
    return scene.button(
        scene.t.say("Soak: {name}", name=sheet.name), words.SOAK, quoted(sheet.name), reference=blows[0]
    )


def _injury(scene: Scene, sheet: Sheet, hits: Sequence[Hit]) -> Button | None:
    """S42: for one of `hits` or else for the latest blow, unless the character has moved or rolled an injury since."""
    state = scene.table.savage
    if not state.plays_by(SettingRule.GRITTY) or sheet.condition.life is Life.DEAD or not sheet.condition.wounds:
        return None
    blows = {step.entry.number: step for step in state.ledger.steps(sheet) if isinstance(step.entry, Blow)}
    meant = [hit.number for hit in hits if hit.number in blows] or list(blows)[-1:]
    due = any(blows[number].maims and number > state.moved.get(sheet.name, 0) for number in meant)
    return for_one(scene, N_("Injury: {name}"), words.INJURY, sheet.name) if due else None


def after_harm(scene: Scene, sheets: Sequence[Sheet], hits: Sequence[Hit] = ()) -> list[Button]:
    """For each Wild Card: a Soak, the roll to survive and, in a gritty game, an injury."""
    state, offers = scene.table.savage, list[Button | None]()
    for sheet in [each for each in sheets if each.wild_card][:MAX_NAMED]:
        rolls_now = sheet.dying and not (state.fight and sheet.condition.life is Life.BLEEDING)
        offers += [soak(scene, sheet, hits), survive(scene, sheet) if rolls_now else None, _injury(scene, sheet, hits)]
    return [each for each in offers if each]


def survive(scene: Scene, sheet: Sheet) -> Button:
    return for_one(scene, N_("Survive: {name}"), words.SURVIVE, sheet.name)


def rally(scene: Scene, name: str, *, by_roll: bool = True) -> list[Button]:
    """The Spirit roll and the Benny, for a Shaken character or a group that has some."""
    t, offers = scene.t, []
    shaken = [each for each in scene.table.savage.called(name) if each.standing and each.condition.shaken]
    if shaken and by_roll:
        offers.append(once(scene, t.say("Spirit roll"), words.UNSHAKE, quoted(name)))
    if len(shaken) == 1 and can_pay(scene, shaken[0].name):
        offers.append(once(scene, t.say("Benny: unshake"), words.UNSHAKE, quoted(shaken[0].name), words.WITH_BENNY))
    return offers


def struggles(scene: Scene, name: str, sheets: Sequence[Sheet]) -> list[Button]:
    """The rolls by which these sheets, which go by `name`, may be rid of what holds them."""
    t, up = scene.t, [each for each in sheets if each.standing]
    ways = [
        (Status.STUNNED, up, t.say("Come round: Vigor"), words.UNSTUN, None),
        (
            Status.ENTANGLED,
            [each for each in up if not each.has(Status.STUNNED)],
            t.say("Break free"),
            words.ESCAPE,
            None,
        ),
        (
            PowerId.LOWER,
            up,
            t.say("Shake off the power"),
            words.UNSHAKE,
            content_words.POWERS[PowerId.LOWER],
        ),
    ]
    return [
        once(scene, label, command, quoted(name), part)
        for what, able, label, command, part in ways
        if any(troubled(each, what) for each in able)
    ]


def reload(scene: Scene, sheet: Sheet, weapon: Weapon) -> Button:
    return once(
        scene,
        scene.t.say("Reload"),
        vocabulary.RELOAD,
        quoted(weapon.name),
        *acting_as(sheet),
    )


def sheet_changes(scene: Scene, sheet: Sheet) -> list[Button]:
    """A sheet's usual changes: a wound either way, a Benny either way, its conditions, and reloading."""
    t, name = scene.t, quoted(sheet.name)
    counted, benny_word = sheet.wild_card and scene.sees(sheet), t.say(terms.BENNY)
    spent = next((each for each in sheet.weapons if each.ammo and each.ammo.refill), None)
    change = partial(scene.button, reference=scene.table.next_number)
    offers = [
        change(t.say("Wound +1"), words.WOUND, name),
        change(t.say("Wound −1"), vocabulary.HEAL, name) if sheet.condition.wounds else None,
        change(f"{benny_word} +1", words.BENNIES, name, "+1") if counted else None,
        change(f"{benny_word} −1", words.BENNIES, name, "-1") if counted and sheet.bennies else None,
        scene.button(t.say("Conditions…"), words.CONDITION, name),
        reload(scene, sheet, spent) if spent else None,
    ]
    return [] if sheet.condition.life is Life.DEAD else [each for each in offers if each]


def answers(scene: Scene, challenge: Attempt, defender: str | None) -> list[Button]:
    """A defender's likely traits and, unless a sheet is named, every die."""
    t, used = scene.t, challenge.roll.check.trait
    traits = [_USUAL_ANSWERS.get(used, used)] if used else []
    if defender:
        traits = list(dict.fromkeys([*traits, Trait.STRENGTH, Trait.AGILITY, Trait.SPIRIT, Trait.SMARTS]))[:4]
    offers = [(terms.trait_name(t, each), terms.trait_word(t, each)) for each in traits]
    offers += [] if defender else [(t.dice(sides), t.dice(sides)) for sides in TRAIT_SIDES]
    return [
        scene.button(t.say("Resist: {roll}", roll=label), words.RESIST, text, reference=challenge.number)
        for label, text in offers
    ]


def choices(scene: Scene, sheet: Sheet | None) -> list[tuple[str, str]]:
    """A label and the words to type, for the sheet's traits with the best skills first, or else for each die."""
    t = scene.t
    unskilled = t.say(Term("savage button", "Unskilled")), t.word(words.UNSKILLED)
    if sheet is None or not scene.sees(sheet):
        return [*((t.say("Check {die}", die=die), die) for die in map(t.dice, TRAIT_SIDES)), unskilled]
    skills = [each for each in sheet.traits if each not in ATTRIBUTES]
    skills.sort(key=lambda each: -sheet.traits[each].sides)
    traits = dict.fromkeys([*skills[:SKILLS_IN_FRONT], Trait.NOTICE, *ATTRIBUTES, *skills, *CORE_SKILLS])
    rated = [
        (f"{terms.trait_name(t, trait)} {terms.die_text(t, die)}", terms.trait_word(t, trait))
        for trait in traits
        if (die := sheet.die(trait))
    ]
    return [*rated, unskilled]


def keys(scene: Scene) -> list[Button]:
    return [
        scene.button(label, words.CHECK, text)
        for label, text in choices(scene, scene.table.savage.active_of(scene.sender))
    ]
