"""A roll on a dice table, whether that is kept, ready or typed on the spot."""

import re
from collections.abc import Iterator
from dataclasses import replace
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
from bots.chat.toolkit.sheets.new_things import is_plain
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
_NO_LOOT = Words(
    "word in the name of a table that holds no things",
    "encounter, encounters, event, events, weather, madness, insanity, rumor, rumors, rumour, rumours, name, names, "
    "trap, traps, mood, injury, injuries, mishap, mishaps, fumble, fumbles, crit, crits, monsters, npc, npcs, who",
)
_ENDS_AS_A_SENTENCE = Words("last word of a sentence, and of no thing", "by, in, out, up, away, off, past, you")
_A_SENTENCE = re.compile(r"[.!?…:](?: |$)")


class Asked(NamedTuple):
    """With no `table`, it is the library's or else a ready one."""

    name: str
    modifier: int = 0
    table: DiceTable | None = None
    times: int = 1


class Drawn(NamedTuple):
    rolls: list[Consulted]
    revealed: bool = False
    """The table was the GM's secret until now."""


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


def draw_all(ctx: Context, asked: Asked) -> Drawn:
    secret = not ctx.state.screened and library_of(ctx).is_secret(TABLES, asked.name)
    return Drawn([draw(ctx, asked) for _ in range(asked.times)], secret)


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


def _is_a_find(text: str) -> bool:
    return is_plain(text) and not _ENDS_AS_A_SENTENCE.end(fold(text.rpartition(" ")[2]))


def _take(view: View, table: str, found: str) -> Button | None:
    """A row that reads as a sentence, or says that there is nothing, is no find. Nor is an encounter or a mishap."""
    if _NO_LOOT.pattern.search(fold(table)) or not all(map(_is_a_find, found.split(", "))):
        return None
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
        buttons=rows([_take(view, done.name, picked) if loot else None, buttons.again(view, view.args)]),
        result={"rolls": [*map(_result, throws)], "picked": picked},
    )


def all_shown(view: View, drawn: Drawn) -> Reply:
    first, *more = replies = [shown(view, each) for each in drawn.rolls]
    told = (faint(view.t.say("The players now know of this table, and can read its rows.")),) * drawn.revealed
    if not more:
        return replace(first, body=(*first.body, *told))
    picked = [each.result["picked"] for each in replies]
    finds = ", ".join(each for each in picked if not _NOTHING.end(fold(each)))
    return Reply(
        headline=f"{ICON} {drawn.rolls[0].name} ×{len(picked)}",
        caption=dotted(view.name, view.label),
        working=tuple(line for each in replies for line in each.working)[:MOST_WORKING],
        body=(*(plain(f"{n}. {clip(each, LONGEST_RESULT // len(picked))}") for n, each in enumerate(picked, 1)), *told),
        buttons=rows([_take(view, drawn.rolls[0].name, finds), buttons.again(view, view.args)]),
        result={"rolls": [roll for each in replies for roll in each.result["rolls"]], "picked": ", ".join(picked)},
    )


def figures(done: Consulted) -> list[Figure]:
    return [Figure(None, done.draw.total)]


def roll_button(scene: Scene, words: Words, name: str) -> Button:
    return scene.button(f"{ICON} {name}", words, quoted(name))
