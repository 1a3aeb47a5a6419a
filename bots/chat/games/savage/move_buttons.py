"""The buttons of `/moves`: whatever the one on turn can do beside a plain attack."""

from collections.abc import Iterable
from functools import partial

from bots.chat.games.savage import buttons, content_words, terms, turn_buttons, words
from bots.chat.games.savage.manoeuvre_words import MANOEUVRES
from bots.chat.model.reply import Button
from bots.chat.parse.names import quoted
from bots.chat.parse.options import flag
from bots.chat.text.layout import rows
from bots.chat.text.translator import Term
from bots.chat.text.words import Words
from bots.chat.toolkit import vocabulary
from bots.chat.toolkit.buttons import acting_as
from bots.chat.toolkit.scene import Scene
from engine.savage import Attack, Edge, Sheet, Situation, Stat, Status, Trait, Weapon
from engine.savage.aiming import choose_weapon
from engine.savage.gunnery import SUPPRESSING_AMMO
from engine.savage.modifiers import SALVOS
from engine.savage.power_points import kept_up

_MORE = Words("savage option, of the moves", "more")
MORE = flag(_MORE)
OTHER_WEAPONS = 3
USUAL_IN_MELEE: tuple[tuple[Words, int | None], ...] = (
    (MANOEUVRES[Situation.WILD_ATTACK], None),
    (MANOEUVRES[Situation.GANG_UP], 1),
    (MANOEUVRES[Situation.HEAD], None),
)
USUAL_AT_RANGE: tuple[tuple[Words, int | None], ...] = (
    (MANOEUVRES[Situation.AIM], None),
    (words.COVER, None),
    (words.MEDIUM_RANGE, None),
)
_TESTS = (Trait.TAUNT, Trait.INTIMIDATION, Trait.ATHLETICS)
_BY_EDGE = {
    Stat.FRENZY_DICE: (Trait.FIGHTING, content_words.EDGES[Edge.FRENZY]),
    Stat.MAY_SWEEP: (Trait.FIGHTING, MANOEUVRES[Situation.SWEEPING]),
    Stat.MAY_DOUBLE_TAP: (Trait.SHOOTING, MANOEUVRES[Situation.TWO_ROUNDS]),
    Stat.MAY_RAPID_FIRE: (Trait.SHOOTING, MANOEUVRES[Situation.RAPID_SHOTS]),
}


def _action(scene: Scene, sheet: Sheet, label: str, command: Words, *parts: str) -> Button:
    return buttons.once(scene, label, command, *parts, turn_buttons.further(scene.table.savage, sheet))


def _attacks(scene: Scene, sheet: Sheet, ways: Iterable[str]) -> buttons.Rows:
    return buttons.packed([_action(scene, sheet, f"⚔ {way}", vocabulary.ATTACK, way) for way in ways])


def _in_hand(scene: Scene, sheet: Sheet) -> Weapon | None:
    """None when the sheet is the GM's secret."""
    return choose_weapon(sheet, Attack()) if scene.sees(sheet) else None


def usual(scene: Scene, name: str) -> buttons.Rows:
    """The caster's own powers, the likeliest ways to attack, and the other actions."""
    t, state = scene.t, scene.table.savage
    able, closing = turn_buttons.able_of(state, name), [turn_buttons.next_turn(scene), turn_buttons.hold(scene, name)]
    if not able:
        return (*turn_buttons.acts_of(scene, name), *rows(closing))
    sheet, weapon = able[0], _in_hand(scene, able[0])
    act = partial(_action, scene, sheet)
    found = [*(USUAL_AT_RANGE if weapon and weapon.ranged else USUAL_IN_MELEE), *(() if weapon else USUAL_AT_RANGE)]
    found += [(words.ROF, weapon.rof)] if weapon and weapon.rof > 1 else []
    skills = {each.skill for each in (weapon, *sheet.weapons) if each}
    found += [(word, None) for stat, (skill, word) in _BY_EDGE.items() if skill in skills and sheet.total(stat)]
    ways = [t.option(word, str(number or "")) for word, number in found]
    ways += [quoted(each.name) for each in sheet.weapons if each is not weapon][:OTHER_WEAPONS]
    tests = sorted(_TESTS, key=lambda skill: skill not in sheet.traits)[:2] if not able[1:] else []
    spent = weapon if weapon and weapon.ammo and weapon.ammo.refill else None
    stays = any(map(sheet.has, (Situation.RUNNING, Status.ENTANGLED, Status.BOUND)))
    others = [
        *(
            act(t.say("Test: {skill}", skill=word), words.TEST, word)
            for word in (terms.trait_word(t, each) for each in tests)
        ),
        None if able[1:] else act(t.say(Term("savage", "Grapple")), words.GRAPPLE),
        None if able[1:] else act(t.say(Term("savage", "Push")), words.PUSH),
        None if stays else buttons.once(scene, t.say(Term("savage button", "Run")), words.RUN),
        None
        if turn_buttons.further(state, sheet)
        else buttons.once(scene, t.say(Term("savage button", "Defend")), words.DEFEND),
        buttons.once(scene, t.say("Stand up"), words.STAND, quoted(name)) if sheet.has(Status.PRONE) else None,
        buttons.reload(scene, sheet, spent) if spent else None,
        buttons.once(scene, t.say("Maintain"), words.MAINTAIN, *acting_as(sheet))
        if weapon and kept_up(state, sheet)
        else None,
    ]
    return (
        *rows(turn_buttons.powers(scene, able), 3),
        *_attacks(scene, sheet, ways),
        *buttons.packed(others),
        *buttons.packed([buttons.once(scene, t.say(Term("savage button", "More…")), words.MOVES, _MORE), *closing]),
    )


def rarer(scene: Scene, name: str) -> buttons.Rows:
    """Several actions, and the rest of the manoeuvres that the weapon in hand allows."""
    t, state = scene.t, scene.table.savage
    if not (able := turn_buttons.able_of(state, name)):
        return usual(scene, name)
    sheet, weapon = able[0], _in_hand(scene, able[0])
    in_melee, gun = weapon is None or not weapon.ranged, weapon is None or weapon.skill is Trait.SHOOTING
    shots = weapon.ammo.left if weapon and weapon.ammo else max(SALVOS.values())
    has_barrels = (
        weapon is None
        or weapon.damage.shotgun
        or bool(weapon.ammo and weapon.ammo.full == SALVOS[Situation.BOTH_BARRELS])
    )
    fits = {
        Situation.DISARM: not (weapon and weapon.area),
        Situation.NONLETHAL: in_melee,
        Situation.TWO_WEAPONS: in_melee,
        Situation.OFF_HAND: True,
        Situation.IN_MELEE: gun,
        Situation.BOTH_BARRELS: gun and has_barrels and shots >= SALVOS[Situation.BOTH_BARRELS],
        Situation.THREE_ROUNDS: gun and shots >= SALVOS[Situation.THREE_ROUNDS],
        Situation.SUPPRESSING: gun and shots >= SUPPRESSING_AMMO,
    }
    ways = [] if turn_buttons.further(state, sheet) else [words.TWO_ACTIONS, words.THREE_ACTIONS]
    ways += (MANOEUVRES[what] for what, fitting in fits.items() if fitting)
    back = buttons.once(scene, t.say("Other moves…"), words.MOVES)
    return (*_attacks(scene, sheet, map(t.word, ways)), *buttons.packed([back, turn_buttons.next_turn(scene)]))
