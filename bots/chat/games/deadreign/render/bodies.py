"""The state of a body, as bars or words. A veiled sheet shows no figures."""

from collections.abc import Callable, Iterable, Sequence
from typing import TypeVar

from bots.chat.games.deadreign import terms
from bots.chat.games.deadreign.labels import EFFECTS
from bots.chat.games.deadreign.results import SheetResult
from bots.chat.model.reply import Bar, Gauge, Line, Tone
from bots.chat.text.layout import dotted, plain
from bots.chat.text.translator import Term, Translator, figure
from bots.chat.toolkit.scene import Scene
from engine.deadreign import Pool, Sheet
from engine.deadreign.sheet import LOW_HEALTH, Body, Looks

Row = Line | Bar
T = TypeVar("T")
R = TypeVar("R", bound=Row)
MAX_LISTED = 50
"""No more characters than this fit in a reply."""


def listed(t: Translator, characters: Sequence[T], rows_of: Callable[[T], Iterable[R]]) -> list[R | Line]:
    """Each one's rows, and a count of those for whom there is no room."""
    body: list[R | Line] = [row for each in characters[:MAX_LISTED] for row in rows_of(each) if row]
    rest = len(characters) - MAX_LISTED
    return [*body, t.line("…and {count} more", count=rest)] if rest > 0 else body


def points(t: Translator, sheet: Sheet, pool: Pool, now: Body, before: Body | None) -> str:
    left, had = getattr(now, pool), getattr(before or now, pool)
    count = f"{figure(left)}/{sheet.full(pool)}" if left == had else f"{figure(had)}→{figure(left)}"
    return f"{t.say(terms.POOLS[pool])} {count}"


def vitals(t: Translator, sheet: Sheet, label: str, now: Body | None = None, before: Body | None = None) -> Row:
    """A row with the H.P. and S.D.C. bars, which shows what changed when `before` is given."""
    now = now or sheet.now
    if sheet.is_object and sheet.has_points:
        return Bar(label, (Gauge(now.sdc / sheet.sdc, points(t, sheet, Pool.SDC, now, before)),))
    if sheet.hp is None:
        return plain(label)
    health = 0 if now.dead else max(0, now.hp) / sheet.hp
    return Bar(
        label,
        (
            Gauge(health, points(t, sheet, Pool.HP, now, before), Tone.GOOD if health > LOW_HEALTH else Tone.BAD),
            Gauge(now.sdc / sheet.sdc if sheet.sdc else 0, points(t, sheet, Pool.SDC, now, before)),
        ),
    )


def other_pools(t: Translator, sheet: Sheet) -> list[str]:
    return [points(t, sheet, pool, sheet.now, None) for pool in (Pool.ARMOR, Pool.HEAD) if sheet.full(pool)]


def conditions(t: Translator, sheet: Sheet, now: Body | None = None) -> str:
    now = now or sheet.now
    return dotted(terms.state_word(t, sheet, sheet.state_with(now)), t.say(terms.BLEEDING) if now.bleeding else "")


def body_row(scene: Scene, sheet: Sheet, label: str, now: Body | None = None, before: Body | None = None) -> Row:
    """As `vitals`, or in words for a sheet that the reply may not show."""
    if scene.sees(sheet):
        return vitals(scene.t, sheet, label, now, before)
    return plain(dotted(label, terms.health_word(scene.t, sheet, now or sheet.now)))


def marks(scene: Scene, sheet: Sheet, *, brief: bool = False) -> str:
    """What ails a character, in a word or two each. Unless `brief`, also how its weapons are, which reads the sheet."""
    t, combatant = scene.t, scene.table.deadreign.combatant(sheet.name)
    if brief:
        shocked = sheet.standing and combatant is not None and combatant.shocked
        return dotted(conditions(t, sheet), t.say(terms.SHOCKED) if shocked else "", EFFECTS.on(t, sheet))
    shocked = sheet.standing and (sheet.shocked or (combatant is not None and combatant.shocked))
    stuck = t.say(Term("deadreign", "blade stuck")) if sheet.stuck else ""
    loads = (each.ammo for each in sheet.weapons if each.ammo and scene.sees(sheet))
    ammo = (f"🔫{each.left}/{each.full}{f' +{each.spare}' if each.spare else ''}" for each in loads)
    thrown = t.say(Term("deadreign", "weapon thrown")) if any(each.thrown for each in sheet.weapons) else ""
    return dotted(
        conditions(t, sheet), t.say(terms.SHOCKED) if shocked else "", stuck, thrown, *ammo, EFFECTS.on(t, sheet)
    )


def by_horde(scene: Scene, things: Iterable[T], name_of: Callable[[T], str]) -> list[list[T]]:
    """Each alone, but for those of one horde, which share a line."""
    hordes, units = scene.table.deadreign.hordes(), dict[str, list[T]]()
    for each in things:
        units.setdefault(hordes.get(name_of(each), name_of(each)), []).append(each)
    return list(units.values())


def horde_line(scene: Scene, horde: str, *, mark: str = "", figures: str = "") -> Line:
    """How many of it stand, are hurt and are down."""
    t, members = scene.t, scene.table.deadreign.called(horde)
    up = [each for each in members if not each.fallen]
    if not up:
        return plain(t.say("{horde}: all {n} are down", horde=horde, n=len(members)))
    looks, down = [each.looks(each.now) for each in up], len(members) - len(up)
    badly = looks.count(Looks.BADLY_HURT)
    hurt = len(up) - looks.count(Looks.WHOLE) - badly
    return plain(
        dotted(
            " ".join(filter(None, (mark, f"{horde} ×{len(up)}", figures))),
            t.say("hurt: {n}", n=hurt) if hurt else None,
            t.say("badly hurt: {n}", n=badly) if badly else None,
            t.say("down: {n}", n=down) if down else None,
            *dict.fromkeys(EFFECTS.text(t, held) for each in up for held in each.effects),
        )
    )


def status_rows(scene: Scene, sheets: Sequence[Sheet]) -> list[Row]:
    def row(unit: list[Sheet]) -> list[Row]:
        sheet, *others = unit
        if others:
            return [horde_line(scene, sheet.group or "")]
        pools = other_pools(scene.t, sheet) if scene.sees(sheet) else []
        return [body_row(scene, sheet, dotted(sheet.name, marks(scene, sheet), *pools))]

    return listed(scene.t, by_horde(scene, sheets, lambda each: each.name), row)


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


def left_text(scene: Scene, sheet: Sheet) -> str:
    """The attacks that are left in this round, and those that the next one owes."""
    t, combatant = scene.t, scene.table.deadreign.combatant(sheet.name)
    if combatant is None or not scene.sees(sheet):
        return ""
    owed = t.plural("{n} attack off the next round", "{n} attacks off the next round", combatant.owed)
    return dotted(t.say("{n} left", n=combatant.left), owed if combatant.owed else "")
