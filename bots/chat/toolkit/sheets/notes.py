"""`/note`: on a sheet, in the campaign's journal or, behind the screen, among the GM's own."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import islice

from bots.chat.model.reply import Button, Line, Reply, clip
from bots.chat.parse import names
from bots.chat.text.layout import faint, plain, rows
from bots.chat.text.translator import N_
from bots.chat.text.words import Words
from bots.chat.toolkit import actors, buttons, vocabulary
from bots.chat.toolkit.action import Action, View
from bots.chat.toolkit.campaign import PARTY, RECAP, journal_command, journal_of
from bots.chat.toolkit.command import Command
from bots.chat.toolkit.context import Context
from bots.chat.toolkit.entries import entry_lines
from bots.chat.toolkit.sheets import showing
from bots.chat.toolkit.sheets.note_reading import READ, RECORD, STRIKE, TELL, TEXT, Noting, Place, read
from engine import belongings
from engine.campaign.journal import Journal
from engine.campaign.reasons import CampaignReason
from engine.campaign.state import Entry, Event
from engine.errors import ForbiddenError
from engine.roster import Character, Veil

ROOM = 3300
"""For the list of notes, whose longest are shortened to fit one reply."""
NOTES_LISTED = 20
MOST_TO_TELL = 3


def _about(sheets: list[Character]) -> str:
    return (sheets[0].group or "" if sheets[1:] else sheets[0].name) if sheets else ""


def _notes(journal: Journal, about: str = "") -> Iterator[Entry]:
    return (each for each in journal.latest() if each.event is Event.NOTE and about in ("", each.who))


def _play(ctx: Context, order: Noting) -> tuple[Noting, str]:
    """Also gives the text of a note that was taken off."""
    secret, about = order.place is Place.SCREEN, _about(order.sheets)
    if order.place is not Place.SHEET and order.text:
        journal_of(ctx, secret=secret).write(order.text, by=ctx.sender or "", who=about)
        return order, ""
    journal = Journal(ctx.table.campaign, secret=secret) if order.place is not Place.SHEET else None
    if journal is None or order.drop is None:
        return order, _on_sheets(ctx, order) if journal is None else ""
    if about and all(each.number != order.drop for each in _notes(journal, about)) and not order.tell:
        return replace(order, place=Place.SHEET), _on_sheets(ctx, order)
    if not (ctx.table.may_lead(ctx.sender) or journal.note(order.drop).by == ctx.player):
        raise ForbiddenError(CampaignReason.NOT_THE_AUTHOR)
    gone = journal.strike(order.drop)
    if order.tell:
        known = gone.who if any(each.veil is not Veil.HIDDEN for each in ctx.state.called(gone.who)) else ""
        journal_of(ctx, secret=False).write(gone.text, by=gone.by, who=known)
    return order, gone.text


def _on_sheets(ctx: Context, order: Noting) -> str:
    gone = ""
    for sheet in actors.controlled(ctx, order.sheets) if order.text or order.drop is not None else ():
        if order.drop is None:
            belongings.note(sheet, [order.text])
        else:
            gone = belongings.drop_note(sheet, order.drop)
    return gone


def _sheet_lines(notes: list[str], room: int) -> list[Line]:
    longest = room if sum(len(each) + len("99. \n") for each in notes) <= room else max(room // len(notes), 20)
    return [plain(f"{number}. {clip(each, longest)}") for number, each in enumerate(notes, 1)]


def _show(view: View, outcome: tuple[Noting, str]) -> Reply:
    (order, gone), t = outcome, view.t
    headline = t.say("Noted") if order.text else t.say("Notes")
    if gone:
        done = N_("In the journal now: {note}") if order.tell else N_("Struck out: {note}")
        headline = t.say(done, note=clip(gone, showing.SHORT_NOTE))
    if order.place is not Place.SHEET:
        return replace(_from_a_journal(view, order), headline=headline)
    if not all(map(view.sees, order.sheets)):
        return showing.unseen(view, order.sheets)
    lines = _sheet_lines(notes := order.sheets[0].notes, ROOM)
    return Reply(
        headline=headline,
        caption=showing.title(order.sheets),
        body=tuple(lines[-1:] if order.text else lines) or (t.line("None yet. Write one: `/note owes the smith 5`"),),
        buttons=rows([_to_the_journal(view, order), buttons.undo(view) if order.text or gone else None]),
        result={"notes": notes},
    )


def _to_the_journal(view: View, order: Noting) -> Button | None:
    """A new note can be moved there, and a list of one's own leads on to it."""
    t, sheet = view.t, order.sheets[0]
    if not order.text:
        return view.button(t.say("The campaign's journal"), vocabulary.NOTE, PARTY)
    strike = t.command(STRIKE, len(sheet.notes), vocabulary.AS, names.quoted(sheet.name))
    command = f"{journal_command(t, order.text)}\n{strike}"
    movable = sheet.notes[-1:] == [order.text] and not order.sheets[1:] and not view.state.screened
    return Button(t.say("Move it to the journal"), command) if movable else None


def _from_a_journal(view: View, order: Noting) -> Reply:
    t, secret = view.t, order.place is Place.SCREEN
    notes = list(islice(_notes(Journal(view.table.campaign, secret=secret), _about(order.sheets)), NOTES_LISTED))[::-1]
    changed = bool(order.text) or order.drop is not None
    listed = notes[-1:] if order.text else [] if changed else notes
    lines = entry_lines(view, [(each, secret) for each in listed])
    if order.sheets and order.sheets[0].notes and not changed:
        lines += (faint(t.say("On the sheet:")), *_sheet_lines(order.sheets[0].notes, ROOM // 3))
    none = t.line("The journal is empty. Write in it: `/note party: the mine is flooded`")
    none = t.line("None yet. Write one: `/note owes the smith 5`") if secret else none
    show = t.say("Show it to the players")
    tell = [
        view.button(show if order.text else f"{show}: {each.number}", vocabulary.NOTE, each.number, vocabulary.REVEAL)
        for each in (listed[-MOST_TO_TELL:] if secret else ())
    ]
    return Reply(
        caption=t.say("The GM's own: no player sees them") if secret else t.say("The campaign's journal"),
        body=tuple(lines) or (() if changed else (none,)),
        buttons=rows([view.button(t.say("Where we were"), RECAP), *tell, buttons.undo(view) if changed else None]),
        result={"notes": [each.text for each in notes]},
    )


NOTE = Command(
    words=vocabulary.NOTE,
    also=(RECORD, STRIKE, READ, TELL),
    run=Action(read, _play, _show),
    summary=N_(
        "Write a note on a sheet or in the campaign's journal, or read them. Behind the screen it is the GM's alone"
    ),
    examples=(
        N_("/note owes the smith 5 coins"),
        N_("/note"),
        N_("/note as Wolf: limps"),
        N_("/note party: the mine is flooded"),
    ),
    options=(TEXT,),
    takes_block=True,
    keywords=Words("keywords", "write down, jot, remember that, memo, diary"),
)
