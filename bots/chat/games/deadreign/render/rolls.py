"""A D20 as a line and as a figure for the log. A veiled sheet shows the die alone."""

from bots.chat.games.deadreign import terms
from bots.chat.model.reply import Figure, Line, Span
from bots.chat.text.layout import plain, strong
from bots.chat.text.translator import figure
from bots.chat.toolkit.scene import Scene
from engine.deadreign import D20, Sheet
from engine.deadreign.d20 import SIDES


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
        return (*die, Span(" → "), *total) if told and roll.total != roll.natural else die
    return (*die, *terms.named(t, roll.modifiers), Span(" = "), *(reason or total)) if reason or roll.modifiers else die


def figure_of(scene: Scene, sheet: Sheet, roll: D20) -> Figure:
    """For the log, which gets only the die of a sheet that may not be shown."""
    return Figure(sheet.name or None, roll.total if scene.sees(sheet) else roll.natural)
