"""The game's terms, and the line that shows a D20 with every modifier by name."""

from collections.abc import Iterable, Sequence

from bots.chat.model.reply import Line, Span, Style
from bots.chat.text.translator import Term, Translator, figure, signed
from bots.chat.toolkit.scene import Scene
from engine.deadreign import Defence, Finisher, Knack, Mod, Modifier, Pool, Sheet, State
from engine.deadreign.d20 import SIDES
from engine.deadreign.sheet import Body, Looks

MAX_NAMED = 4
TO_STRIKE = Term("deadreign", "To Strike")
CRITICAL = Term("deadreign", "Critical Strike")
DAMAGE = Term("deadreign", "Damage")
INITIATIVE = Term("deadreign", "Initiative")
SKILL_CHECK = Term("deadreign", "Skill check")
PERCEPTION = Term("deadreign", "Perception")
HORROR = Term("deadreign", "Save vs Horror Factor")
INSANITY = Term("deadreign", "Save vs Insanity")
IMPACT = Term("deadreign", "Roll with impact")
SHOT = Term("deadreign", "Shot")
SNEAK = Term("deadreign", "Sneak Attack")
SLOUCHER = Term("deadreign", "Sloucher")
ZOMBIE = Term("deadreign", "zombie")
SNEAK = Term("deadreign", "Sneak Attack")
BARE_HANDS = Term("deadreign", "bare hands")
HAND_TO_HAND = Term("deadreign", "Hand to Hand")
BLEEDING = Term("deadreign", "bleeding")
SHOCKED = Term("deadreign", "in shock")
PASSED = Term("deadreign", "Passed")
FAILED = Term("deadreign", "Failed")
ATTACKS = Term("deadreign", "No. of attacks")
NATURAL_AR = Term("deadreign", "Natural A.R.")

DEFENCES = {
    Defence.PARRY: Term("deadreign", "Parry"),
    Defence.DODGE: Term("deadreign", "Dodge"),
    Defence.ENTANGLE: Term("deadreign", "Entangle"),
    Defence.TAKE: Term("deadreign", "Take it"),
}
FINISHERS = {Finisher.KNOCKOUT: Term("deadreign", "Knockout"), Finisher.DEATH_BLOW: Term("deadreign", "Death Blow")}
KNACKS = {
    Knack.STRIKE: TO_STRIKE,
    Knack.PARRY: Term("deadreign bonus", "Parry"),
    Knack.DODGE: Term("deadreign bonus", "Dodge"),
    Knack.ENTANGLE: Term("deadreign bonus", "Entangle"),
    Knack.IMPACT: Term("deadreign bonus", "Impact"),
    Knack.DAMAGE: DAMAGE,
    Knack.INIT: INITIATIVE,
    Knack.PERCEPTION: PERCEPTION,
    Knack.HORROR: Term("deadreign bonus", "vs Horror"),
    Knack.INSANITY: Term("deadreign bonus", "vs Insanity"),
    Knack.POISON: Term("deadreign bonus", "vs Poison"),
    Knack.OCC: Term("deadreign bonus", "O.C.C. Dodge"),
}
POOLS = {
    Pool.HP: Term("deadreign", "H.P."),
    Pool.SDC: Term("deadreign", "S.D.C."),
    Pool.ARMOR: Term("deadreign", "armour S.D.C."),
    Pool.HEAD: Term("deadreign", "head"),
}
ATTRIBUTES = {
    "iq": "I.Q.",
    "me": "M.E.",
    "ma": "M.A.",
    "ps": "P.S.",
    "pp": "P.P.",
    "pe": "P.E.",
    "pb": "P.B.",
    "spd": "Spd",
}
_STATES = {
    State.UNCONSCIOUS: Term("deadreign", "unconscious"),
    State.COMA: Term("deadreign", "near death"),
    State.DEAD: Term("deadreign", "dead"),
    State.WRECKED: Term("deadreign", "wrecked"),
}
_WOUNDS = {
    Looks.WHOLE: Term("deadreign", "unhurt"),
    Looks.SCRATCHED: Term("deadreign", "scratched"),
    Looks.HURT: Term("deadreign", "hurt"),
    Looks.BADLY_HURT: Term("deadreign", "badly hurt"),
}
_WEAR = {
    Looks.WHOLE: Term("deadreign, of an object", "intact"),
    Looks.SCRATCHED: Term("deadreign, of an object", "dented"),
    Looks.HURT: Term("deadreign, of an object", "damaged"),
    Looks.BADLY_HURT: Term("deadreign, of an object", "badly damaged"),
}
_DESTROYED = Term("deadreign", "destroyed")
_PENALTY = Term("deadreign", "penalty")
_MODIFIERS = {
    Mod.BONUS: Term("deadreign", "bonus"),
    Mod.LABEL: Term("deadreign", "bonus"),
    Mod.SHEET: Term("deadreign", "sheet bonus"),
    Mod.SKILL: Term("deadreign", "skill"),
    Mod.WEAPON: Term("deadreign", "weapon"),
    Mod.HAND_TO_HAND: HAND_TO_HAND,
    Mod.PS: Term("deadreign", "P.S."),
    Mod.PP: Term("deadreign", "P.P."),
    Mod.OCC: Term("deadreign", "O.C.C."),
    Mod.BARE_HANDS: Term("deadreign", "bare hands against a weapon"),
    Mod.CLOSE_SHOT: Term("deadreign", "shot from close by"),
    Mod.WP: Term("deadreign", "W.P."),
    Mod.BURST_WP: Term("deadreign", "Burst: half W.P."),
    Mod.BURST: Term("deadreign", "Burst without W.P."),
    Mod.HEAVY: Term("deadreign", "heavy weapon without W.P."),
    Mod.AIMED: Term("deadreign", "Aimed Shot"),
    Mod.UNTRAINED_AIM: Term("deadreign", "Aimed Shot without W.P."),
    Mod.CALLED: Term("deadreign", "Called Shot"),
    Mod.SMALL: Term("deadreign", "small target"),
    Mod.TINY: Term("deadreign", "tiny target"),
    Mod.POINT_BLANK: Term("deadreign", "point-blank"),
    Mod.POINT_BLANK_PART: Term("deadreign", "point-blank"),
    Mod.STILL: Term("deadreign", "a still zombie"),
    Mod.STILL_PART: Term("deadreign", "a still zombie"),
    Mod.BLIND: Term("deadreign", "shooting blind"),
    Mod.WILD: Term("deadreign", "Wild"),
    Mod.MOVING: Term("deadreign", "moving target"),
    Mod.FAST: Term("deadreign", "its speed"),
    Mod.ZIGZAG: Term("deadreign", "zigzag"),
    Mod.FAR: Term("deadreign", "beyond effective range"),
}


def name_of(scene: Scene, sheet: Sheet) -> str:
    return sheet.name or scene.name


def names_of(sheets: Sequence[Sheet]) -> str:
    """The first few, and a count of the rest. More than a few of one group are counted under its name."""
    if sheets[MAX_NAMED:] and len(groups := {each.group for each in sheets}) == 1 and None not in groups:
        return f"{sheets[0].group} ×{len(sheets)}"
    more = len(sheets) - MAX_NAMED
    return ", ".join(each.name for each in sheets[:MAX_NAMED]) + (f" +{more}" if more > 0 else "")


def units_of(scene: Scene, names: Iterable[str]) -> str:
    """A horde's members go by its name."""
    hordes = scene.table.deadreign.hordes()
    return ", ".join(dict.fromkeys(hordes.get(name, name) for name in names))


def state_word(t: Translator, sheet: Sheet, state: State) -> str:
    """Empty for one who stands."""
    if state is State.OK:
        return ""
    return t.say(_DESTROYED if sheet.zombie and state is State.DEAD else _STATES[state])


def health_word(t: Translator, sheet: Sheet, body: Body) -> str:
    """How one who stands looks, with no figure."""
    if sheet.state_with(body) is not State.OK or not sheet.has_points:
        return ""
    return t.say((_WEAR if sheet.is_object else _WOUNDS)[sheet.looks(body)])


def named(t: Translator, modifiers: Iterable[Modifier]) -> Line:
    """` +2 (Aimed Shot) −6 (Wild)`."""
    spans: list[Span] = []
    for kind, value, label in modifiers:
        name = label or t.say(_PENALTY if kind is Mod.BONUS and value < 0 else _MODIFIERS[kind])
        spans += (Span(f" {signed(value)}"), Span(f" ({name})", Style.FAINT))
    return tuple(spans)


def formula(t: Translator, modifiers: Iterable[Modifier]) -> Line:
    """A roll that is still to be made."""
    return (Span(t.dice(SIDES)), *named(t, modifiers))


def reaches(total: int, target: int, what: str = "") -> str:
    """`13 < H.F. 14`."""
    return " ".join(filter(None, (figure(total), "≥" if total >= target else "<", what, figure(target))))
