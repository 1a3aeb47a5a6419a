"""A roll on a dice table, whether that is kept, ready or typed on the spot."""

import re
from collections.abc import Iterator
from typing import Any, NamedTuple

from bots.chat.campaign import ready_tables
from bots.chat.campaign.table_text import pieces
from bots.chat.model.complaint import Complaint
from bots.chat.model.reply import Button, Figure, Line, Reply, Span, clip
from bots.chat.parse.names import quoted
from bots.chat.text.dice import notation, working
from bots.chat.text.folding import fold
from bots.chat.text.layout import dotted, faint, plain, rows, strong
from bots.chat.text.translator import Translator, figure, signed
from bots.chat.text.words import Words
from bots.chat.toolkit import buttons
from bots.chat.toolkit.action import View
from bots.chat.toolkit.campaign import library_of
from bots.chat.toolkit.context import Context
from bots.chat.toolkit.scene import Scene
from bots.chat.toolkit.sheets.gear import FOUND
from engine.bounds import MAX_NAME
from engine.campaign import dice_tables
from engine.campaign.dice_tables import TABLES, Consulted, DiceTable, Row
from engine.dice import Rolled
from engine.errors import Kind

ICON = "🎲"
LONGEST_RESULT = 1500
LONGEST_FIND = 120
MOST_WORKING = 12
_NOTHING = Words("what a table's row says when there is nothing to take", "nothing, none, empty, no, nobody")
_A_SENTENCE = re.compile(r"[.!?…:](?: |$)")


class Asked(NamedTuple):
    """With no `table`, it is the library's or else a ready one."""

    name: str
    modifier: int = 0
    table: DiceTable | None = None


def lookup(scene: Scene, name: str) -> tuple[str, DiceTable] | None:
    """The table of that name, and the name as it is printed. The library's own beats a ready one."""
    library, ready = library_of(scene), ready_tables.find(scene.game_id, scene.t.language, name)
    for each in (name, *(ready.names[:1] if ready else ())):
        if own := library.named(TABLES, each):
            return each, own
    return (ready.names[0], ready.table) if ready else None


def _in_play(ctx: Context, name: str) -> DiceTable:
    if (found := lookup(ctx, name)) is None:
        raise Complaint(Kind.NOT_FOUND, "There is no table “{text}”.\nSee those that there are: `/table`", text=name)
    if not ctx.state.screened:
        library_of(ctx).reveal(TABLES, found[0])
    return found[1]


def draw(ctx: Context, asked: Asked) -> Consulted:
    table = asked.table or _in_play(ctx, asked.name)
    return dice_tables.consult(
        asked.name, table, ctx.dice, modifier=asked.modifier, pieces=pieces, inner=lambda name: _in_play(ctx, name)
    )


def die_text(t: Translator, table: DiceTable) -> str:
    return t.dice(table.sides, table.count) + (signed(table.bonus) if table.bonus else "")


def row_numbers(row: Row) -> str:
    return figure(row.low) if row.low == row.high else f"{figure(row.low)}–{figure(row.high)}"


def _throws(done: Consulted) -> Iterator[Consulted | Rolled]:
    yield done
    for part in done.parts:
        if not isinstance(part, str):
            yield from _throws(part) if isinstance(part, Consulted) else (part,)


def _working(t: Translator, throw: Consulted | Rolled) -> Line:
    if isinstance(throw, Rolled):
        return (Span(f"{notation(t, throw.roll.expression)} "), *working(throw), Span(f" = {figure(throw.total)}"))
    faces, total = throw.draw.faces, throw.draw.total
    added = total - sum(faces)
    sum_of = f"{f' {signed(added)}' if added else ''} = {figure(total)}" if added or faces[1:] else ""
    return plain(dotted(throw.name, f"{t.dice(throw.table.sides, throw.table.count)} {list(faces)}{sum_of}"))


def _result(throw: Consulted | Rolled) -> dict[str, Any]:
    if isinstance(throw, Rolled):
        return {"total": throw.total, "success": None}
    return {"total": throw.draw.total, "success": None}


def _take(view: View, found: str) -> Button | None:
    """A row that reads as a sentence, or says that there is nothing, is no find."""
    is_a_list = all(len(each) <= MAX_NAME for each in found.split(", ")) and not _A_SENTENCE.search(found)
    if not is_a_list or len(found) > LONGEST_FIND or _NOTHING.end(fold(found)) or re.search("[#^]|^[-0-9 ]*$", found):
        return None
    if not view.state.heroes():
        return None
    return view.button(view.t.say("Take it: {things}", things=found), FOUND, found, reference=view.number)


def shown(view: View, done: Consulted, *, kept: bool = True, loot: bool = True) -> Reply:
    """A table that is not `kept` is the player's own text, so it stays out of the headline."""
    t, throws, picked = view.t, list(_throws(done)), clip(" ".join(done.text.split()), LONGEST_RESULT)
    lines = [_working(t, each) for each in throws[:MOST_WORKING]] + [faint("…")] * bool(throws[MOST_WORKING:])
    short = kept and len(picked) <= LONGEST_FIND
    return Reply(
        headline=f"{ICON} {picked if short else done.name}" if kept else "",
        caption=dotted(view.name, done.name if short else None, view.label) if kept else "",
        working=tuple(lines) if kept else (),
        body=()
        if short
        else (plain(picked),)
        if kept
        else ((*plain(f"{ICON} {view.name} · "), *strong(picked)), *lines),
        buttons=rows([_take(view, picked) if loot else None, buttons.again(view, view.args)]),
        result={"rolls": [*map(_result, throws)], "picked": picked},
    )


def figures(done: Consulted) -> list[Figure]:
    return [Figure(None, done.draw.total)]


def roll_button(scene: Scene, words: Words, name: str) -> Button:
    return scene.button(f"{ICON} {name}", words, quoted(name))
