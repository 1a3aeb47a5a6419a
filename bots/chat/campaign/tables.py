"""`/table`: keep a dice table, roll it, show it or delete it."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, replace

from bots.chat.campaign import draws, ready_tables
from bots.chat.campaign.draws import Asked, Drawn
from bots.chat.campaign.effects import SECRET_ICON
from bots.chat.campaign.ready_rolls import SEARCH as SEARCH
from bots.chat.campaign.table_options import DEFINITION, MOST_BUTTONS, NAME, TIMES, Typed, times_of
from bots.chat.campaign.table_text import die_in, pieces
from bots.chat.model.complaint import Complaint
from bots.chat.model.reply import Figure, Line, Reply, clip
from bots.chat.parse import names
from bots.chat.parse.names import quoted
from bots.chat.parse.options import Args, flag
from bots.chat.parse.scanner import QUOTES
from bots.chat.text.layout import dotted, faint, plain, rows, strong
from bots.chat.text.translator import N_
from bots.chat.text.words import Words
from bots.chat.toolkit import actors, buttons
from bots.chat.toolkit.action import Action, View
from bots.chat.toolkit.campaign import TABLE, library_of, reveal_button
from bots.chat.toolkit.command import Command
from bots.chat.toolkit.context import Context
from bots.chat.toolkit.paging import PAGE, page_of
from bots.chat.toolkit.scene import Scene
from bots.chat.toolkit.sheets.fields import OFF
from bots.chat.toolkit.sheets.pasted_things import as_name
from engine.campaign.dice_tables import TABLES, DiceTable, Inner
from engine.errors import Kind

NAMES_A_PAGE = 40
ROWS_A_PAGE = 15
ROWS_ECHOED = 8
_SHOW = Words("table option", "show, rows")
DELETE_TABLE = Words("command", "untable, delete table, remove table")
_STORY = re.compile(r"^[—–«“>]|[.!?…]$")


_OFF = flag(OFF)
_ROWS = flag(_SHOW)


@dataclass(frozen=True, slots=True)
class Keeping:
    """With no `table` it is deleted."""

    name: str
    table: DiceTable | None
    replaces: bool = False


@dataclass(frozen=True, slots=True)
class Looking:
    """At one table's rows or, with none, at the list."""

    name: str = ""
    table: DiceTable | None = None


Order = Asked | Keeping | Looking


def _keeping(scene: Scene, typed: Typed) -> Keeping:
    die, name = die_in(typed.heading.partition(" #")[0])
    if not (name := as_name(name.strip(QUOTES + " ").translate(str.maketrans("[]", "()")))):
        raise Complaint(Kind.SYNTAX, "A table needs a name, with its rows on the lines under it.")
    known = names.existing(name, library_of(scene).nameable(TABLES, name))
    replaces = library_of(scene).named(TABLES, known) is not None
    could_be_story = typed.rows.one_line or len(typed.rows) < 2 or any(map(_STORY.search, typed.rows.texts))
    if replaces and could_be_story and not typed.rows.numbered:
        raise Complaint(
            Kind.SYNTAX,
            "There is a table {name} already, and this does not look like new rows for it.\n"
            "To replace it, number the rows.",
            name=known,
            buttons=[draws.roll_button(scene, TABLE, known)],
        )
    scene.table.require_gm(scene.sender)
    return Keeping(known, typed.rows.table(die), replaces)


def _read(scene: Scene, args: Args) -> Order:
    if typed := args.get(DEFINITION):
        return _keeping(scene, typed)
    if (name := args.get(NAME)) is None:
        if any(each.option is not PAGE for each in args.given):
            raise Complaint(Kind.SYNTAX, "Which table?\nSee those that there are: `/table`")
        return Looking()
    if _OFF in args or args.words == DELETE_TABLE:
        scene.table.require_gm(scene.sender)
        return Keeping(name, None)
    found = draws.lookup(scene, name)
    assert found is not None
    if _ROWS in args:
        if not scene.state.screened and library_of(scene).is_secret(TABLES, found[0]):
            raise Complaint(
                Kind.FORBIDDEN, "Its rows are still secret.\nShow it first: `/reveal {name}`", name=quoted(name)
            )
        return Looking(*found)
    if PAGE in args:
        raise Complaint(Kind.SYNTAX, "A number that is added to the roll needs its sign: +2 or −2.")
    return Asked(found[0], actors.modifier(args), times=times_of(args))


def _play(ctx: Context, order: Order) -> Drawn | Keeping | Looking:
    if isinstance(order, Asked):
        return draws.draw_all(ctx, order)
    if isinstance(order, Keeping) and order.table:
        library_of(ctx).put(TABLES, order.name, order.table)
    elif isinstance(order, Keeping):
        library_of(ctx).drop(TABLES, order.name)
    return order


def _row_lines(table: DiceTable, shown: range, notes: list[str] | None = None) -> list[Line]:
    return [
        (*strong(draws.row_numbers(row)), *plain(f" {row.text}"), *(faint(f" · {notes[place]}") if notes else ()))
        for place, row in enumerate(table.rows)
        if place in shown
    ]


def _kept(view: View, order: Keeping) -> Reply:
    t, name, table = view.t, order.name, order.table
    if table is None:
        gone = t.say("Table deleted: {name}", name=name)
        return Reply(headline=gone, buttons=rows([buttons.undo(view)]), result={"name": name})
    lines, more = _row_lines(table, range(ROWS_ECHOED)), len(table.rows) - ROWS_ECHOED
    lines += [t.line("…and {count} more", count=more)] if more > 0 else []
    inner = {each.name: None for row in table.rows for each in pieces(row.text) if isinstance(each, Inner)}
    if missing := [each for each in inner if draws.lookup(view, each) is None]:
        lines.append(
            t.line("⚠ It names tables that are still to be made: {names}", names=clip(", ".join(missing), 200))
        )
    if view.state.screened:
        lines.append(
            faint(t.say("Rolled here it stays secret. Rolled in the group, its rows are open to the players."))
        )
    headline = N_("Table replaced: {name}") if order.replaces else N_("Table kept: {name}")
    return Reply(
        headline=t.say(headline, name=name),
        caption=dotted(draws.die_text(t, table), t.plural("{n} row", "{n} rows", len(table.rows))),
        body=tuple(lines),
        buttons=rows([draws.roll_button(view, TABLE, name), reveal_button(view, name), buttons.undo(view)]),
        result={"name": name, "rows": len(table.rows)},
    )


def _listed(view: View) -> Reply:
    t, library = view.t, library_of(view)
    own, ready = library.names(TABLES), ready_tables.tables_of(view.game_id, t.language)
    shown, next_page = page_of(own, view.args.get(PAGE, 1), NAMES_A_PAGE)
    usual = [each.names[0] for each in ready if not each.inner and each.names[0] not in own]
    marked = (f"{SECRET_ICON} {each}" if library.is_secret(TABLES, each) else each for each in shown)
    example = t.line(
        "Make one, with its rows on the lines under the command or like this:\n`/table weather: 1-4 sun, 5-6 rain`"
    )
    return Reply(
        headline=t.say("Dice tables"),
        body=(
            plain(dotted(*marked)) if own else example,
            *([faint(t.say("Ready ones: {names}", names=dotted(*usual)))] if usual else []),
        ),
        buttons=rows(
            [
                *(draws.roll_button(view, TABLE, each) for each in (*shown, *usual)[:MOST_BUTTONS]),
                view.button(t.say("More…"), TABLE, next_page) if next_page else None,
            ]
        ),
        result={"tables": own},
        panel=True,
    )


def _rows(scene: Scene, name: str, table: DiceTable, page: int, modifier: int = 0) -> Reply:
    """Each with its chance."""
    t, (shown, next_page) = scene.t, page_of(range(len(table.rows)), page, ROWS_A_PAGE)
    chances = table.chances(modifier)
    more = scene.button(t.say("More…"), TABLE, quoted(name), _SHOW, next_page) if next_page else None
    return Reply(
        headline=f"{name} · {draws.die_text(t, table)}",
        body=tuple(_row_lines(table, range(shown[0], shown[-1] + 1), [*map(t.percent, chances)])),
        buttons=rows([draws.roll_button(scene, TABLE, name), more]),
        result={"name": name, "chances": chances},
    )


def _show(view: View, done: Drawn | Keeping | Looking) -> Reply:
    if isinstance(done, Drawn):
        reply, name = draws.all_shown(view, done), done.rolls[0].name
        look = view.button(view.t.say("Its rows"), TABLE, quoted(name), _SHOW)
        return replace(reply, buttons=(*reply.buttons, *rows([look if library_of(view).named(TABLES, name) else None])))
    if isinstance(done, Keeping):
        return _kept(view, done)
    return _rows(view, done.name, done.table, view.args.get(PAGE, 1)) if done.table else _listed(view)


def _figures(done: Drawn | Keeping | Looking) -> Iterable[Figure]:
    return [figure for each in done.rolls for figure in draws.figures(each)] if isinstance(done, Drawn) else ()


def _odds(ctx: Context, order: Order) -> Reply:
    """A secret table's rows stay behind the screen."""
    found = draws.lookup(ctx.projected(), order.name) if isinstance(order, Asked) else None
    if found is None or not isinstance(order, Asked):
        raise Complaint(Kind.SYNTAX, "Which table?\nSee those that there are: `/table`")
    return _rows(ctx, *found, 1, order.modifier)


TABLE_COMMAND = Command(
    words=TABLE,
    also=(DELETE_TABLE,),
    run=Action(_read, _play, _show, _figures, _odds),
    summary=N_("Dice tables: paste one under the command, then roll it by its name"),
    examples=(N_("/table cupboard: 1-3 nothing, 4-5 1d6 cans, 6 rope"), N_("/table")),
    options=(DEFINITION, NAME, actors.MODIFIER, TIMES, _OFF, _ROWS, PAGE),
    keywords=Words("keywords", "random table, encounter, random event, weather, treasure, generator"),
    rolls=True,
    passive=True,
    takes_block=True,
    gives_way=True,
    answers_to=lambda scene: library_of(scene).nameable(TABLES, scene.incoming.text),
)
