"""A sheet as it was typed or pasted, and writing it onto the table."""

from dataclasses import dataclass, field
from functools import partial
from typing import Generic

from bots.chat.toolkit.context import Context
from bots.chat.toolkit.sheets.fields import Changes, Fields, ToRoll
from bots.chat.toolkit.sheets.kit import Armoury, SheetKit
from engine import belongings
from engine.dice.rolling import Rolled, roll
from engine.roster import C


@dataclass(slots=True, kw_only=True)
class Draft:
    """One sheet, or one group, to make or to change."""

    name: str = ""
    count: int | None = None
    changes: Changes = field(default_factory=Changes)
    unclaimed: bool = False
    pasted: bool = False
    """Its totals are as printed, and it leaves wounds and spent points as they are."""
    weapons: dict[str, Changes] = field(default_factory=dict)
    gear: dict[str, int] = field(default_factory=dict)
    notes: list[str] = field(default_factory=list)
    unread: list[str] = field(default_factory=list)
    """Those of the notes that were not understood."""


@dataclass(slots=True, kw_only=True)
class Written(Generic[C]):
    draft: Draft
    sheets: list[C]
    before: C | None
    """The first of them as it was; None when they are new."""
    replaces: str | None
    """The sender's active character until now, when a new one was made beside it."""
    revived: list[str]
    rolls: list[tuple[str, str, Rolled]] = field(default_factory=list)
    """Each with the sheet's name and the field's path."""
    guessed: list[str] = field(default_factory=list)
    """The new weapons whose kind nothing told."""


def write(ctx: Context, kit: SheetKit[C], draft: Draft, *, hero: bool) -> Written[C]:
    state, known = ctx.state, ctx.state.called(draft.name)
    before, own = known[0].model_copy(deep=True) if known else None, state.active_of(ctx.sender)
    if hero:
        sheets = [ctx.table.enlist_hero(state, ctx.player, draft.name, kit.blank_hero)]
        sheets[0].free = draft.unclaimed
    else:
        blank = partial(kit.recruit, known[0]) if known else kit.blank_npc
        sheets = ctx.table.enlist_cast(state, ctx.sender, draft.name, blank, draft.count)
    second = hero and not (known or draft.unclaimed) and own is not None and not own.free
    fallen = {each.name for each in known if not each.standing}
    written = Written(
        draft=draft, sheets=sheets, before=before, replaces=own.name if own and second else None, revived=[]
    )
    for sheet in sheets:
        changes = _rolled(ctx, written, sheet.name)
        if draft.pasted and known:
            changes = _keeping(kit.fields, changes, sheet)
        kit.write(ctx, sheet, Changes(changes, new=not known, printed=draft.pasted))
        _equip(kit.weapons, written, sheet)
    written.revived = [each.name for each in sheets if each.name in fallen and each.standing and draft.count]
    ctx.above[:] = [draft.name]
    return written


def _rolled(ctx: Context, written: Written[C], name: str) -> Changes:
    """Each member of a group has its own roll."""
    changes = Changes(written.draft.changes)
    for path, value in changes.items():
        if isinstance(value, ToRoll):
            written.rolls.append((name, path, rolled := roll(value.dice, ctx.dice)))
            changes[path] = (max(rolled.total, 1), None) if value.out_of else max(rolled.total, 1)
    return changes


def _keeping(fields: Fields, changes: Changes, old: object) -> Changes:
    """Without the state of play, and with as many points spent as there are now."""
    rows = {row.path: row for row in fields.rows}
    kept = Changes()
    for path, value in changes.items():
        row = rows.get(path) or rows.get(path.partition(".")[0] + ".")
        now = row.value_on(old) if row else None
        if row and row.played and (now is not None or not row.form):
            continue
        if isinstance(now, tuple) and isinstance(value, tuple) and len(value) == 2:
            full = value[0] if value[1] is None else value[1]
            value = (max(now[0] + full - now[1], min(now[0], 1)), full)
        kept[path] = value
    return kept


def _equip(weapons: Armoury[C], written: Written[C], sheet: C) -> None:
    draft, carried = written.draft, {each.name.casefold(): each for each in weapons.carried(sheet)}
    for name, changes in draft.weapons.items():
        if old := carried.get(name.casefold()):
            weapons.arm(sheet, old.name, _keeping(weapons.fields, changes, old))
            continue
        kind = weapons.kind(name, changes)
        weapons.arm(sheet, name, Changes({**(kind or {}), **changes}))
        if kind is not None and sheet is written.sheets[0]:
            written.guessed.append(name)
    things = {name.casefold(): name for name in sheet.gear}
    for name, count in draft.gear.items():
        belongings.stock(sheet.gear, things.get(name.casefold(), name), count)
    belongings.note(sheet, draft.notes)
