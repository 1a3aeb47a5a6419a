"""A sheet as a card, and a character as one row of a list."""

from bots.chat.games.deadreign import terms, wounds
from bots.chat.games.deadreign.wounds import Row
from bots.chat.model.reply import Line
from bots.chat.text.dice import notation
from bots.chat.text.layout import dotted, faint, plain, strong
from bots.chat.text.translator import Term, Translator, signed
from bots.chat.toolkit.context import Context
from engine.deadreign import Breed, Knack, Sheet, State, Weapon
from engine.deadreign.body import HOUR
from engine.deadreign.editing import DEFAULTS
from engine.dice import parse_expression

_KNACKS = {
    Knack.STRIKE: terms.TO_STRIKE,
    Knack.PARRY: Term("deadreign bonus", "Parry"),
    Knack.DODGE: Term("deadreign bonus", "Dodge"),
    Knack.ENTANGLE: Term("deadreign bonus", "Entangle"),
    Knack.IMPACT: Term("deadreign bonus", "Impact"),
    Knack.DAMAGE: terms.DAMAGE,
    Knack.INIT: terms.INITIATIVE,
    Knack.PERCEPTION: terms.PERCEPTION,
    Knack.HORROR: Term("deadreign bonus", "vs Horror"),
    Knack.INSANITY: Term("deadreign bonus", "vs Insanity"),
    Knack.OCC: Term("deadreign bonus", "O.C.C. Dodge"),
}
_STANDING = Term("deadreign", "On their feet")
BREEDS = {Breed.ZOMBIE: terms.ZOMBIE, Breed.SLOUCHER: terms.SLOUCHER}


def sheet_result(ctx: Context, sheet: Sheet) -> dict[str, object]:
    return {
        "name": sheet.name,
        "hp": None if sheet.hp is None else sheet.now.hp,
        "sdc": sheet.now.sdc,
        "armor": sheet.now.armor,
        "attacks_left": ctx.table.deadreign.attacks_left(sheet),
        "bleeding": sheet.now.bleeding,
        "state": sheet.state.value,
    }


def marks(ctx: Context, sheet: Sheet) -> str:
    """What ails a character, in a word or two each."""
    t, combatant = ctx.t, ctx.table.deadreign.combatant(sheet.name)
    shocked = sheet.standing and (sheet.shocked or (combatant is not None and combatant.shocked))
    stuck = t.say(Term("deadreign", "blade stuck")) if sheet.stuck else ""
    return dotted(wounds.conditions(t, sheet), t.say(terms.SHOCKED) if shocked else "", stuck)


def _status_row(ctx: Context, sheet: Sheet) -> Row:
    return wounds.vitals(ctx.t, sheet, dotted(sheet.name, marks(ctx, sheet), *wounds.other_pools(ctx.t, sheet)))


def status_rows(ctx: Context, sheets: list[Sheet]) -> list[Row]:
    return wounds.listed(ctx.t, sheets, lambda each: [_status_row(ctx, each)])


def metres(t: Translator, distance: float) -> str:
    return t.decimal(distance, 4).rstrip("0").rstrip(".,")


def weapon_line(t: Translator, weapon: Weapon) -> Line:
    traits = (
        t.say(Term("deadreign", "blade")) if weapon.blade else "",
        t.say(Term("deadreign", "low calibre")) if weapon.lowcal else "",
        t.say(Term("deadreign", "heavy")) if weapon.heavy else "",
        t.say(Term("deadreign", "range {metres} m"), metres=metres(t, weapon.range)) if weapon.range else "",
        "" if weapon.wp is None else f"W.P. {signed(weapon.wp)}",
        f"{t.say(terms.TO_STRIKE)} {signed(weapon.strike)}" if weapon.strike else "",
    )
    damage = notation(t, parse_expression(weapon.damage))
    return (*plain("🔫 " if weapon.gun else "⚔ "), *strong(weapon.name), *plain(f" {dotted(damage, *traits)}"))


def _figures(t: Translator, sheet: Sheet) -> list[str]:
    attributes = {"P.E.": 0 if sheet.zombie else sheet.pe, "P.S.": sheet.ps, "P.P.": sheet.pp, "H.F.": sheet.hf}
    ratings = {"A.R.": sheet.ar, t.say(terms.NATURAL_AR): sheet.nar}
    return [
        dotted(*(f"{name} {value}" for name, value in attributes.items() if value)),
        dotted(*(f"{name} {value}" for name, value in ratings.items() if value), *wounds.other_pools(t, sheet)),
    ]


def _combat(ctx: Context, sheet: Sheet) -> str:
    t, combatant = ctx.t, ctx.table.deadreign.combatant(sheet.name)
    attacks = f"{combatant.left}/{sheet.attacks_a_round}" if combatant else sheet.attacks_a_round
    habit = terms.DEFENCES.get(sheet.defends) if sheet.defends else None
    return dotted(
        t.say("No. of attacks {attacks}", attacks=attacks),
        t.say("next round −{n}", n=combatant.owed) if combatant and combatant.owed else "",
        t.say(terms.HAND_TO_HAND) if sheet.hth else "",
        "" if sheet.wp is None else f"W.P. {signed(sheet.wp)}",
        t.say("always: {defence}", defence=habit) if habit else "",
    )


def sheet_rows(ctx: Context, sheet: Sheet, label: str) -> list[Row]:
    t = ctx.t
    knacks = dotted(*(f"{t.say(_KNACKS[knack])} {signed(value)}" for knack, value in sheet.knacks.items()))
    skills = dotted(*(f"{name} {total}%" for name, total in sheet.skills.items()))
    card: list[Row] = [wounds.vitals(t, sheet, dotted(label, marks(ctx, sheet)) or t.say(_STANDING))]
    card += (plain(text) for text in (*_figures(t, sheet), _combat(ctx, sheet), knacks) if text)
    card += (weapon_line(t, weapon) for weapon in sheet.weapons)
    card += [plain(skills)] if skills else []
    if sheet.state is State.COMA:
        time = terms.span_of(t, sheet.pe * HOUR - sheet.now.coma)
        card.append(t.line("{name} can last {time} more without help.", name=sheet.name, time=time))
    if sheet.hp is None:
        card.append(faint(t.say("There is no H.P. on this sheet yet, so it cannot take damage.")))
    defaults = DEFAULTS.get(sheet.breed)
    if defaults and any(getattr(sheet, name) == value for name, value in defaults._asdict().items()):
        card.append(faint(t.say("A zombie's starting figures are ours, not the book's. Change any of them.")))
    return card
