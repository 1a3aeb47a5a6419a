"""A sheet as a card."""

from collections.abc import Sequence

from bots.chat.games.deadreign import buttons, fields, terms, words
from bots.chat.games.deadreign.render import bodies
from bots.chat.games.deadreign.render.bodies import Row
from bots.chat.model.reply import Line, Reply, Tone
from bots.chat.text.dice import notation
from bots.chat.text.layout import dotted, faint, plain, rows, strong
from bots.chat.text.translator import Term, Translator, signed
from bots.chat.toolkit import spans, vocabulary
from bots.chat.toolkit.scene import Scene
from bots.chat.toolkit.sheets.showing import called, span
from engine.campaign.state import HOUR
from engine.deadreign import Breed, Sheet, State, Weapon
from engine.deadreign.editing import DEFAULTS
from engine.dice import parse_expression

_STANDING = Term("deadreign", "On their feet")
_BREEDS = {Breed.ZOMBIE: terms.ZOMBIE, Breed.SLOUCHER: terms.SLOUCHER, Breed.OBJECT: Term("deadreign", "object")}


def weapon_line(t: Translator, weapon: Weapon) -> Line:
    traits = (
        t.say(Term("deadreign", "blade")) if weapon.blade else "",
        t.say(Term("deadreign", "low calibre")) if weapon.lowcal else "",
        t.say(Term("deadreign", "heavy")) if weapon.heavy else "",
        t.say(Term("deadreign", "range {metres} m"), metres=fields.metres(t, weapon.range)) if weapon.range else "",
        "" if weapon.wp is None else f"W.P. {signed(weapon.wp)}",
        f"{t.say(terms.TO_STRIKE)} {signed(weapon.strike)}" if weapon.strike else "",
        *fields.AMMO.written(t, weapon, fields.BLANK_WEAPON),
    )
    damage = notation(t, parse_expression(weapon.damage))
    return (*plain("🔫 " if weapon.gun else "⚔ "), *strong(weapon.name), *plain(f" {dotted(damage, *traits)}"))


def scores_text(sheet: Sheet) -> str:
    scores = {
        label: getattr(sheet, name)
        for name, label in terms.ATTRIBUTES.items()
        if name != "pe" or sheet.breed is Breed.HUMAN
    }
    return dotted(*(f"{name} {value}" for name, value in (scores | {"H.F.": sheet.hf}).items() if value))


def _figures(t: Translator, sheet: Sheet) -> list[str]:
    ratings = {"A.R.": sheet.ar, t.say(terms.NATURAL_AR): sheet.nar}
    return [
        dotted(
            sheet.occ_name,
            t.say("level {level}", level=sheet.level) if sheet.level > 1 or sheet.occ_name else "",
            f"XP {sheet.xp}" if sheet.xp else "",
        ),
        scores_text(sheet),
        dotted(*(f"{name} {value}" for name, value in ratings.items() if value), *bodies.other_pools(t, sheet)),
    ]


def _combat(scene: Scene, sheet: Sheet) -> str:
    if sheet.is_object:
        return ""
    t, combatant = scene.t, scene.table.deadreign.combatant(sheet.name)
    attacks = f"{combatant.left}/{sheet.attacks_a_round}" if combatant else sheet.attacks_a_round
    habit = terms.DEFENCES.get(sheet.defends) if sheet.defends else None
    return dotted(
        t.say("No. of attacks {attacks}", attacks=attacks),
        t.say("next round −{n}", n=combatant.owed) if combatant and combatant.owed else "",
        t.say(terms.HAND_TO_HAND) if sheet.hth else "",
        "" if sheet.wp is None else f"W.P. {signed(sheet.wp)}",
        t.say("always: {defence}", defence=habit) if habit else "",
    )


def _rows(scene: Scene, sheet: Sheet, label: str) -> list[Row]:
    t = scene.t
    knacks = dotted(*(f"{t.say(terms.KNACKS[knack])} {signed(value)}" for knack, value in sheet.knacks.items()))
    skills = dotted(*(f"{name} {total}%" for name, total in sheet.skills.items()))
    card: list[Row] = [
        bodies.vitals(
            t,
            sheet,
            dotted(label, bodies.marks(scene, sheet))
            or terms.health_word(t, sheet, sheet.now)
            or t.say(_BREEDS[sheet.breed] if sheet.is_object else _STANDING),
        )
    ]
    card += (plain(text) for text in (*_figures(t, sheet), _combat(scene, sheet), knacks) if text)
    card += (weapon_line(t, weapon) for weapon in sheet.weapons)
    card += [plain(skills)] if skills else []
    if sheet.state is State.COMA:
        time = spans.roughly(t, sheet.pe * HOUR - sheet.now.coma)
        card.append(t.line("{name} can last {time} more without help.", name=sheet.name, time=time))
    if sheet.is_object and not sheet.has_points:
        card.append(faint(t.say("There is no S.D.C. on this sheet yet, so it cannot take damage.")))
    elif not sheet.has_points:
        card.append(faint(t.say("There is no H.P. on this sheet yet, so it cannot take damage.")))
    if sheet.ordinary and sheet.zombie:
        card.append(faint(t.say("An ordinary zombie: it comes after every human.")))
    elif sheet.zombie and not sheet.slow:
        card.append(faint(t.say("A fast zombie: it goes by its Initiative, as humans do.")))
    defaults = DEFAULTS.get(sheet.breed)
    if defaults and any(getattr(sheet, name) == value for name, value in defaults._asdict().items()):
        card.append(faint(t.say("A zombie's starting figures are ours, not the book's. Change any of them.")))
    return card


def card(scene: Scene, sheets: Sequence[Sheet]) -> Reply:
    """A group shows its first member in full, and a row for each of the others."""
    t, sheet = scene.t, sheets[0]
    owner = scene.table.name_of(sheet.owner) if not sheet.free else ""
    others = sheets[1:] if any(each.now != sheet.now for each in sheets) else []
    label = span(sheets) if sheets[1:] and not others else sheet.name if others else ""
    breed = t.say(_BREEDS[sheet.breed]) if sheet.breed in _BREEDS else None
    pace, word = (t.say("Make it fast"), words.FAST) if sheet.ordinary else (t.say("Make it slow"), words.SLOW)
    other_pace = scene.button(pace, vocabulary.NPC, called(sheets), word) if sheet.breed is Breed.ZOMBIE else None
    return Reply(
        caption=dotted(t.say("Sheet"), breed, owner if owner != sheet.name else None),
        tone=Tone.NEUTRAL if sheet.state is State.OK or sheets[1:] else Tone.DIRE,
        body=(*_rows(scene, sheet, label), *bodies.status_rows(scene, others)),
        buttons=rows([*buttons.after_sheet(scene, sheets), other_pace]),
    )
