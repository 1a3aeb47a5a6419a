"""`/note`."""

import re
from contextlib import suppress
from dataclasses import dataclass

from bots.chat.model.complaint import Complaint
from bots.chat.model.reply import Reply, clip
from bots.chat.parse import names, values
from bots.chat.parse.options import Args, Option
from bots.chat.parse.scanner import Scanner
from bots.chat.text.layout import plain
from bots.chat.text.politeness import without_tail
from bots.chat.text.translator import N_, Term
from bots.chat.text.words import Words
from bots.chat.toolkit import actors, vocabulary
from bots.chat.toolkit.action import Action, View
from bots.chat.toolkit.command import Command
from bots.chat.toolkit.context import Context
from bots.chat.toolkit.scene import Scene
from bots.chat.toolkit.sheets import showing
from bots.chat.toolkit.sheets.arming import holders
from bots.chat.toolkit.sheets.fields import OFF
from engine import belongings
from engine.errors import Refusal
from engine.roster import Character

ROOM = 3300
"""For the list of notes, whose longest are shortened to fit one reply."""
_COLON = re.compile(": ?")
_TEXT = Option(None, values.rest, Term("placeholder in help", "TEXT"), first=True)


@dataclass(frozen=True, slots=True)
class Noting:
    sheets: list[Character]
    text: str = ""
    drop: int | None = None
    """The number of the note to take off."""


def _owner(scanner: Scanner) -> str | None:
    """`as NAME`, if that is next and the name is someone's. A note may well start with `as soon as`."""
    start = scanner.position
    with suppress(Complaint, Refusal):
        if scanner.word(vocabulary.AS):
            scanner.skip_space()
            first = scanner.position
            if (name := names.character(scanner)) and (not scanner.guessed or scanner.position - first >= len(name)):
                return name
    scanner.position = start
    return None


def _dropped(scanner: Scanner) -> int | None:
    """`2 off`, or `off 2`."""
    before = scanner.word(OFF) or scanner.word(vocabulary.REMOVE)
    scanner.skip_space()
    number = values.number(scanner)
    return number if before or scanner.word(OFF) else None


def _read(scene: Scene, args: Args) -> Noting:
    """After `as NAME:`, as an export writes it, all is the note's own text."""
    scanner = Scanner(scene, args.get(_TEXT, ""))
    owner = _owner(scanner)
    if owner and scanner.match(_COLON):
        return Noting(holders(scene, owner), scanner.typed[scanner.position :])
    scanner.skip_space()
    start = scanner.position
    if (number := _dropped(scanner)) is not None:
        late = _owner(scanner)
        if not without_tail(scanner.typed[scanner.position :]).strip():
            return Noting(holders(scene, owner or late), drop=number)
    text = scanner.typed[start:].strip()
    return Noting(holders(scene, owner), text if without_tail(text) else "")


def _play(ctx: Context, order: Noting) -> tuple[Noting, str]:
    gone = ""
    for sheet in actors.controlled(ctx, order.sheets) if order.text or order.drop is not None else ():
        if order.drop is None:
            belongings.note(sheet, [order.text])
        else:
            gone = belongings.drop_note(sheet, order.drop)
    return order, gone


def _show(view: View, outcome: tuple[Noting, str]) -> Reply:
    (order, gone), t = outcome, view.t
    if not all(map(view.sees, order.sheets)):
        return showing.unseen(view, order.sheets)
    notes = order.sheets[0].notes
    longest = ROOM if sum(len(each) + len("99. \n") for each in notes) <= ROOM else max(ROOM // len(notes), 20)
    lines = [plain(f"{number}. {clip(each, longest)}") for number, each in enumerate(notes, 1)]
    headline = t.say("Noted") if order.text else t.say("Notes")
    return Reply(
        headline=t.say("Struck out: {note}", note=clip(gone, showing.SHORT_NOTE)) if gone else headline,
        caption=showing.title(order.sheets),
        body=tuple(lines[-1:] if order.text else lines) or (t.line("None yet. Write one: `/note owes the smith 5`"),),
        result={"notes": notes},
    )


NOTE = Command(
    words=showing.NOTE,
    keywords=Words("keywords", "write down, jot, remember that, memo, diary"),
    run=Action(_read, _play, _show),
    summary=N_("Write a note on a sheet, or read them"),
    examples=(N_("/note owes the smith 5 coins"), N_("/note"), N_("/note as Wolf: limps")),
    options=(_TEXT,),
    takes_block=True,
)
