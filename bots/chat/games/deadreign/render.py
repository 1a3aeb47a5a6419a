"""What every reply is made of: the verdict, a D20, and the state of a body. A veiled sheet shows no figures."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import NamedTuple, TypeVar

from bots.chat.games.deadreign import terms
from bots.chat.games.deadreign.results import SheetResult
from bots.chat.model.reply import Bar, Button, Figure, Gauge, Line, Reply, Span, Tone
from bots.chat.text.layout import dotted, plain, strong
from bots.chat.text.translator import Term, Translator, figure
from bots.chat.toolkit.scene import Scene
from engine.deadreign import D20, Changed, Pool, Sheet, State, blank
from engine.deadreign.d20 import SIDES
from engine.deadreign.sheet import Body

Row = Line | Bar
T = TypeVar("T")
R = TypeVar("R", bound=Row)
MAX_LISTED = 50
"""No more characters than this fit in a reply."""
MISS, STOPPED, HIT, THREAT, WOUND, CRITICAL = "💨", "🛡", "🎯", "❗", "🩸", "💥"
PASSED, FAILED, CARE = "✅", "❌", "🩹"
_FALLS = ((State.DEAD, "💀"), (State.COMA, "💀"), (State.UNCONSCIOUS, "😵"))
"""The worst first."""


class Verdict(NamedTuple):
    mark: str
    text: str
    tone: Tone


def listed(t: Translator, characters: Sequence[T], rows_of: Callable[[T], Iterable[R]]) -> list[R | Line]:
    """Each one's rows, and a count of those for whom there is no room."""
    body: list[R | Line] = [row for each in characters[:MAX_LISTED] for row in rows_of(each) if row]
    rest = len(characters) - MAX_LISTED
    return [*body, t.line("…and {count} more", count=rest)] if rest > 0 else body


def _points(t: Translator, sheet: Sheet, pool: Pool, now: Body, before: Body | None) -> str:
    left, had = getattr(now, pool), getattr(before or now, pool)
    count = f"{figure(left)}/{sheet.full(pool)}" if left == had else f"{figure(had)}→{figure(left)}"
    return f"{t.say(terms.POOLS[pool])} {count}"


def vitals(t: Translator, sheet: Sheet, label: str, now: Body | None = None, before: Body | None = None) -> Row:
    """A row with the H.P. and S.D.C. bars, which shows what changed when `before` is given."""
    if sheet.hp is None:
        return plain(label)
    now = now or sheet.now
    health = 0 if now.dead else max(0, now.hp) / sheet.hp
    return Bar(
        label,
        (
            Gauge(
                health, _points(t, sheet, Pool.HP, now, before), Tone.GOOD if health > terms.LOW_HEALTH else Tone.BAD
            ),
            Gauge(now.sdc / sheet.sdc if sheet.sdc else 0, _points(t, sheet, Pool.SDC, now, before)),
        ),
    )


def other_pools(t: Translator, sheet: Sheet) -> list[str]:
    return [_points(t, sheet, pool, sheet.now, None) for pool in (Pool.ARMOR, Pool.HEAD) if sheet.full(pool)]


def conditions(t: Translator, sheet: Sheet, now: Body | None = None) -> str:
    now = now or sheet.now
    return dotted(terms.state_word(t, sheet, sheet.state_with(now)), t.say(terms.BLEEDING) if now.bleeding else "")


def body_row(scene: Scene, sheet: Sheet, label: str, now: Body | None = None, before: Body | None = None) -> Row:
    """As `vitals`, or in words for a sheet that the reply may not show."""
    if scene.sees(sheet):
        return vitals(scene.t, sheet, label, now, before)
    return plain(dotted(label, terms.health_word(scene.t, sheet, now or sheet.now)))


def marks(scene: Scene, sheet: Sheet) -> str:
    """What ails a character, in a word or two each, and the shots that it has."""
    t, combatant = scene.t, scene.table.deadreign.combatant(sheet.name)
    shocked = sheet.standing and (sheet.shocked or (combatant is not None and combatant.shocked))
    stuck = t.say(Term("deadreign", "blade stuck")) if sheet.stuck else ""
    ammo = (f"🔫{each.ammo.left}/{each.ammo.full}" for each in sheet.weapons if each.ammo and scene.sees(sheet))
    thrown = t.say(Term("deadreign", "weapon thrown")) if any(each.thrown for each in sheet.weapons) else ""
    return dotted(conditions(t, sheet), t.say(terms.SHOCKED) if shocked else "", stuck, thrown, *ammo)


def status_rows(scene: Scene, sheets: Sequence[Sheet]) -> list[Row]:
    def row(sheet: Sheet) -> list[Row]:
        pools = other_pools(scene.t, sheet) if scene.sees(sheet) else []
        return [body_row(scene, sheet, dotted(sheet.name, marks(scene, sheet), *pools))]

    return listed(scene.t, sheets, row)


def sheet_result(scene: Scene, sheet: Sheet) -> SheetResult:
    now, told = sheet.now, SheetResult(name=sheet.name, state=sheet.state.value, bleeding=sheet.now.bleeding)
    if not scene.sees(sheet):
        return told
    left = scene.table.deadreign.attacks_left(sheet)
    return {
        **told,
        "hp": None if sheet.hp is None else now.hp,
        "sdc": now.sdc,
        "armor": now.armor,
        "attacks_left": left,
    }


def sees(scene: Scene, name: str) -> bool:
    sheet = scene.table.deadreign.find(name)
    return sheet is None or scene.sees(sheet)


def d20_line(scene: Scene, sheet: Sheet, roll: D20, *, title: str = "", reason: Line = (), told: bool = False) -> Line:
    """`1D20 [11] +2 (W.P.) = 13`, or with the `reason`, which starts with the total, in the total's place.

    Of a sheet that may not be shown it is the die alone, and the total if it is `told` as a player's number to beat.
    """
    t, total = scene.t, strong(figure(roll.total))
    die = plain(f"{title} {t.dice(SIDES)} [{roll.natural}]".strip())
    if not scene.sees(sheet):
        return (*die, Span(" → "), *total) if told else die
    return (*die, *terms.named(t, roll.modifiers), Span(" = "), *(reason or total)) if reason or roll.modifiers else die


def figure_of(scene: Scene, sheet: Sheet, roll: D20) -> Figure:
    """For the log, which gets only the die of a sheet that may not be shown."""
    return Figure(sheet.name or None, roll.total if scene.sees(sheet) else roll.natural)


def left_text(scene: Scene, sheet: Sheet) -> str:
    """The attacks that are left in this round, and those that the next one owes."""
    t, combatant = scene.t, scene.table.deadreign.combatant(sheet.name)
    if combatant is None or not scene.sees(sheet):
        return ""
    owed = t.plural("{n} attack off the next round", "{n} attacks off the next round", combatant.owed)
    return dotted(t.say("{n} left", n=combatant.left), owed if combatant.owed else "")


def _merged(changes: Iterable[Changed | None]) -> list[Changed]:
    """One change for each body, from its first state to its last."""
    by_name: dict[str, Changed] = {}
    for each in filter(None, changes):
        by_name[each.sheet.name] = Changed(each.sheet, by_name.get(each.sheet.name, each).before, each.after)
    return list(by_name.values())


def _fell(changed: Changed) -> State | None:
    """The state that it fell to, if it is worse off than it was."""
    states = list(State)
    before, after = changed.sheet.state_with(changed.before), changed.sheet.state_with(changed.after)
    return after if states.index(after) > states.index(before) else None


def _change_rows(scene: Scene, changed: Changed) -> Iterable[Row]:
    t, sheet, before, after, fell = scene.t, changed.sheet, changed.before, changed.after, _fell(changed)
    seen, state, was = scene.sees(sheet), sheet.state_with(after), sheet.state_with(before)
    pools = (
        _points(t, sheet, pool, after, before)
        for pool in (Pool.ARMOR, Pool.HEAD)
        if getattr(before, pool) != getattr(after, pool)
    )
    if seen or not fell:
        label = dotted(sheet.name, "" if fell else conditions(t, sheet, after), *(pools if seen else ()))
        yield body_row(scene, sheet, label, after, before)
    if before.armor and not after.armor:
        yield strong(t.say("The armour is ruined and protects no more."))
    if fell is State.COMA and seen:
        yield t.line("Unconscious. Below {limit} H.P. is death.", limit=-sheet.pe)
    elif state is State.UNCONSCIOUS and was is not state:
        yield t.line("{name} stays unconscious until healed or the scene ends.", name=sheet.name)
    elif state is State.OK and was is not state:
        yield t.line("*{name} is conscious.*", name=sheet.name)


def _fall_text(t: Translator, sheets: Sequence[Sheet], state: State) -> str:
    names, zombies = terms.names_of(sheets), all(each.zombie for each in sheets)
    if sheets[1:] or state is not State.DEAD:
        return f"{names}: {terms.state_word(t, sheets[0] if zombies else blank(), state)}"
    return t.say("{name} is destroyed", name=names) if zombies else t.say("{name} is dead", name=names)


def told(
    scene: Scene,
    verdict: Verdict,
    changes: Iterable[Changed | None] = (),
    *,
    caption: str = "",
    working: Iterable[Line] = (),
    notes: Iterable[Row] = (),
    buttons: tuple[tuple[Button, ...], ...] = (),
    result: Mapping[str, object] | None = None,
) -> Reply:
    """A reply with its verdict first. When somebody fell, that is the verdict, and the one given tells how."""
    t, changed = scene.t, _merged(changes)
    falls = [
        (mark, state, fallen)
        for state, mark in _FALLS
        if (fallen := [each.sheet for each in changed if _fell(each) is state])
    ]
    if falls:
        caption, hero = dotted(verdict.text, caption), any(each.owner for *_, fallen in falls for each in fallen)
        text = dotted(*(_fall_text(t, fallen, state) for _, state, fallen in falls))
        verdict = Verdict(falls[0][0], text, Tone.DIRE if hero else Tone.GREAT)
    return Reply(
        headline=f"{verdict.mark} {verdict.text}".strip(),
        caption=caption,
        tone=verdict.tone,
        working=tuple(filter(None, working)),
        body=(*listed(t, changed, lambda each: _change_rows(scene, each)), *notes),
        buttons=buttons,
        result=result or {},
    )
