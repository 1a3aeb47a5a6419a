"""A sheet as it was typed or pasted, and writing it onto the table."""

from dataclasses import dataclass, field
from typing import Generic, cast

from bots.chat.parse import names
from bots.chat.text.folding import fold
from bots.chat.toolkit import actors
from bots.chat.toolkit.context import Context
from bots.chat.toolkit.sheets import groups, purse
from bots.chat.toolkit.sheets.fields import Changes, Fields, ToRoll
from bots.chat.toolkit.sheets.kit import Armoury, SheetKit
from engine import belongings
from engine.dice import Expression
from engine.dice.rolling import Rolled, roll
from engine.errors import RuleError
from engine.projection import Sight, shown
from engine.roster import C, RosterReason


@dataclass(slots=True, kw_only=True)
class Draft:
    """One sheet, or one group, to make or to change."""

    name: str = ""
    nameless: bool = False
    """It was given no name, and so has its player's."""
    count: int | Expression | None = None
    adds: bool = False
    """The count is of those who join the group."""
    sure: bool = False
    """The count may delete members of the group, and bring back the fallen."""
    readings: tuple[str, str] | None = None
    """Its command as one that `adds`, and as one that is `sure`."""
    changes: Changes = field(default_factory=Changes)
    unclaimed: bool = False
    ally: bool = False
    pasted: bool = False
    """Its totals are as printed."""
    restated: bool = False
    """It is a whole sheet given again, which leaves wounds and spent points as they are."""
    weapons: dict[str, Changes] = field(default_factory=dict)
    gear: dict[str, int] = field(default_factory=dict)
    notes: list[str] = field(default_factory=list)
    prose: list[str] = field(default_factory=list)
    """Those of the notes of which nothing was applied, and that hold no figure."""
    unapplied: list[str] = field(default_factory=list)
    """Those of the notes that hold a die, a number or a field's label."""


@dataclass(slots=True, kw_only=True)
class Written(Generic[C]):
    draft: Draft
    sheets: list[C] = field(default_factory=list)
    before: C | None = None
    """The first of them as it was; None when they are new."""
    replaces: str | None = None
    """The sender's active character until now, when a new one was made beside it."""
    revived: list[str] = field(default_factory=list)
    rolls: list[tuple[str, str, Rolled]] = field(default_factory=list)
    """Each with the sheet's name and the field's path, which is empty for a group's size."""
    guessed: list[str] = field(default_factory=list)
    """The new weapons whose kind nothing told."""


def _public_draft(written: Written[C], sight: Sight) -> Draft:
    draft = written.draft
    return Draft(name=draft.name, adds=draft.adds) if sight.hides(written.sheets[0]) else draft


shown(
    Written,
    draft=_public_draft,
    rolls=lambda written, sight: [each for each in written.rolls if not (each[1] and sight.hides(each[0]))],
    guessed=lambda written, sight: sight.figure(written.sheets[0], written.guessed),
)


def write(ctx: Context, kit: SheetKit[C], draft: Draft, *, hero: bool) -> Written[C]:
    state, known = ctx.state, ctx.state.called(draft.name)
    before = known[0].model_copy(deep=True) if known and not draft.adds else None
    fallen = {each.name for each in known if not each.standing}
    written = Written(draft=draft, before=before)
    written.sheets = [_hero(ctx, kit, written)] if hero else _cast(ctx, kit, written)
    for sheet in written.sheets:
        changes = _rolled(ctx, written, sheet.name)
        if draft.restated and known:
            changes = _keeping(kit.fields, changes, sheet, typed=not draft.pasted)
        if given := changes.pop(purse.MONEY.path, None):
            purse.put(ctx.table.campaign, sheet, given)
        _equip(kit.weapons, written, sheet)  # First, since a printed Parry holds that of the shield and the weapon.
        kit.write(ctx, sheet, Changes(changes, new=not known, printed=draft.pasted))
    if draft.count:
        written.revived = [each.name for each in written.sheets if each.name in fallen and each.standing]
    ctx.above[:] = [each.name for each in written.sheets] if draft.adds and state.called(draft.name) else [draft.name]
    return written


def _hero(ctx: Context, kit: SheetKit[C], written: Written[C]) -> C:
    """An edit never changes whom the sender plays, but for giving an unclaimed hero to a player who has none."""
    state, draft = ctx.state, written.draft
    own, sheet = state.active_of(ctx.player), state.find(draft.name)
    edits = draft.changes or draft.weapons or draft.gear
    if sheet and sheet.owner is not None and not draft.unclaimed:
        claims = sheet.free and own is None and not ctx.is_gm
        if sheet.ally or (edits and not claims):
            ctx.table.require_control(ctx.sender, sheet)
            return cast("C", sheet)
    if own and not (sheet or draft.unclaimed or own.free):
        written.replaces = own.name
    made: C = ctx.table.enlist_hero(state, ctx.player, draft.name, kit.blank_hero)
    made.free = draft.unclaimed
    return made


def _cast(ctx: Context, kit: SheetKit[C], written: Written[C]) -> list[C]:
    state, draft = ctx.state, written.draft
    known: list[C] = state.called(draft.name)
    if not draft.ally:
        ctx.table.require_gm(ctx.sender)
    elif not all(each.ally for each in actors.controlled(ctx, known)):
        raise RuleError(RosterReason.NAME_TAKEN, name=draft.name)

    def blank(name: str) -> C:
        if known:
            return kit.recruit(known[0], name)
        sheet = kit.blank_npc(name)
        sheet.ally, sheet.owner = draft.ally, ctx.player if draft.ally else None
        return sheet

    unchanged = draft.count == len(known) and not (draft.adds or draft.sure)
    repasted = draft.restated and unchanged and any(each.standing for each in known)
    if draft.count is None or repasted or (draft.adds and draft.count == 1 and not known):
        return known or [state.add(blank(draft.name))]
    if not (draft.adds or draft.sure):
        groups.ask_beside_a_lone_one(ctx, draft.name, draft.count, draft.readings)
        groups.ask_before_losing(ctx, draft.name, draft.count, draft.readings)
    count = draft.count
    if not isinstance(count, int):
        written.rolls.append((draft.name, "", rolled := roll(count, ctx.dice.of(draft.name, "size"))))
        count = max(rolled.total, 1)
    if (draft.adds or draft.sure) and (lone := state.find(draft.name)) and (lone.owner is None or lone.ally):
        belongings.rename(state, draft.name, f"{draft.name}1")
        lone.group = draft.name
    return (state.reinforce if draft.adds else state.muster)(draft.name, count, blank)


def _rolled(ctx: Context, written: Written[C], name: str) -> Changes:
    """Each member of a group has its own roll."""
    changes = Changes(written.draft.changes)
    for path, value in changes.items():
        if isinstance(value, ToRoll):
            written.rolls.append((name, path, rolled := roll(value.dice, ctx.dice.of(name, path))))
            changes[path] = (max(rolled.total, 1), None) if value.out_of else max(rolled.total, 1)
    return changes


def _keeping(fields: Fields, changes: Changes, old: object, *, typed: bool) -> Changes:
    """Without the state of play, and with as many points spent as there are now. Harm that is `typed` is meant."""
    rows = {row.path: row for row in fields.rows}
    kept = Changes()
    for path, value in changes.items():
        row = rows.get(path) or rows.get(path.partition(".")[0] + ".")
        now = row.value_on(old) if row else None
        if typed and value and (not isinstance(value, tuple) or value[-1]):
            kept[path] = value
            continue
        if row and row.played and (now is not None or not row.form):
            continue
        if isinstance(now, tuple) and isinstance(value, tuple) and len(value) == 2:
            full = value[0] if value[1] is None else value[1]
            value = (max(now[0] + full - now[1], min(now[0], 1)), full)
        kept[path] = value
    return kept


def _equip(weapons: Armoury[C], written: Written[C], sheet: C) -> None:
    draft = written.draft
    for name, changes in draft.weapons.items():
        if old := next((each for each in weapons.carried(sheet) if fold(each.name) == fold(name)), None):
            weapons.arm(
                sheet, old.name, _keeping(weapons.fields, changes, old, typed=False) if draft.pasted else changes
            )
            continue
        kind = weapons.kind(name, changes)
        weapons.arm(sheet, name, Changes({**(kind or {}), **changes}))
        if kind is None and sheet is written.sheets[0]:
            written.guessed.append(name)
    for name, count in draft.gear.items():
        belongings.stock(sheet.gear, names.existing(name, sheet.gear), count)
    belongings.note(sheet, draft.notes)
