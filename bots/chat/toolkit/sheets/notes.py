"""`/note`: on a sheet, in the campaign's journal or, behind the screen, among the GM's own."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from enum import Enum, auto
from itertools import islice

from bots.chat.model.complaint import Complaint
from bots.chat.model.reply import Button, Line, Reply, clip
from bots.chat.parse import names, values
from bots.chat.parse.options import Args, Option
from bots.chat.parse.scanner import Scanner
from bots.chat.text.folding import fold, script
from bots.chat.text.layout import faint, plain, rows
from bots.chat.text.politeness import without_tail
from bots.chat.text.translator import N_, Term
from bots.chat.text.words import Words, key_of
from bots.chat.toolkit import actors, asking, buttons, mentions, vocabulary
from bots.chat.toolkit.action import Action, View
from bots.chat.toolkit.campaign import PARTY, RECAP, journal_of
from bots.chat.toolkit.command import Command
from bots.chat.toolkit.context import Context
from bots.chat.toolkit.entries import entry_lines
from bots.chat.toolkit.scene import Scene
from bots.chat.toolkit.sheets import showing
from bots.chat.toolkit.sheets.arming import holders, is_exported
from bots.chat.toolkit.sheets.fields import OFF
from engine import belongings
from engine.campaign.journal import Journal
from engine.campaign.reasons import CampaignReason
from engine.campaign.state import Entry, Event
from engine.errors import ForbiddenError, Kind, Refusal
from engine.roster import Character, Veil

ROOM = 3300
"""For the list of notes, whose longest are shortened to fit one reply."""
NOTES_LISTED = 20
MOST_TO_TELL = 3
ON_THE_SHEET = Words("note option", "on the sheet")
"""After `as NAME`: even behind the screen it goes where that sheet's player reads it."""
STRIKE = Words("command", "unnote, delete note, remove note, strike note")
READ = Words("command", "show notes, list notes, my notes")
"""It never writes."""
TELL = Words("command", "reveal note, share note")
_JOURNAL = Words("where a note for the journal goes", "in the journal, in journal, to the journal, to journal")
_THAT = Words("word between the command and a note's text", "down that, to self")
_ALL_OF_THEM = Words("word that asks for the list of notes", "list, all, show, my, mine, secret")
_LAST = Words("word for some of the notes", "last, the last, all")
_LONGEST_ENDING = 80
_NUMBER = re.compile(r"(?<![^ ])[0-9]+(?![^ ])")
_NUMBERS = re.compile(r"(?: ?[0-9]+.{0,12})? ?")
_COLON = re.compile(" ?: ?")
_TEXT = Option(None, values.rest, Term("placeholder in help", "TEXT"), first=True)


class Place(Enum):
    SHEET = auto()
    JOURNAL = auto()
    SCREEN = auto()
    """The GM's own notes."""


@dataclass(frozen=True, slots=True)
class Noting:
    place: Place
    sheets: list[Character]
    """Whose note it is or, among the GM's, whom it is about."""
    text: str = ""
    drop: int | None = None
    """The number of the note to take off."""
    tell: bool = False
    """That one of the GM's goes into the journal."""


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


def _last_owner(scene: Scene, text: str) -> tuple[str | None, str]:
    """An `as NAME` that ends the text and names one whom the sender may write on, and the text before it."""
    scanner = Scanner(scene, text)
    for space in re.compile(" ").finditer(text, max(len(text) - _LONGEST_ENDING, 1)):
        scanner.position, scanner.guessed = space.end(), False
        ends = (name := _owner(scanner)) and not without_tail(text[scanner.position :]).strip()
        if name and ends and all(scene.table.may_control(scene.sender, each) for each in scene.state.named(name)):
            return name, text[: space.start()]
    return None, text


def _for_the_party(scanner: Scanner) -> bool:
    """In `party went north` the word stays, as part of the note."""
    start = scanner.position
    if scanner.word(_JOURNAL):
        scanner.match(_COLON)
        return True
    if not scanner.word(PARTY):
        return False
    rest = scanner.typed[scanner.position :]
    if not (scanner.match(_COLON) or not rest or rest.startswith(" ")):
        scanner.position = start
        return False
    if rest.startswith(" ") and rest[1:2].islower() and script(rest[1:]) != "THAI" and _numbered(scanner) is None:
        scanner.position = start
    return True


def _numbered(scanner: Scanner) -> tuple[int, bool, str | None] | None:
    """`2 off`, `off 2` or `2 reveal`, if that is all: the number, whether it is to be told, and any `as NAME`."""
    start = scanner.position
    before = scanner.word(OFF) or scanner.word(vocabulary.REMOVE)
    scanner.skip_space()
    number = values.number(scanner)
    tell = not before and scanner.scene.state.screened and scanner.word(vocabulary.REVEAL)
    said = before or tell or scanner.word(OFF) or scanner.word(vocabulary.REMOVE)
    late = _owner(scanner)
    rest, scanner.position = without_tail(scanner.typed[scanner.position :]).strip(), start
    return (number, tell, late) if number is not None and said and not rest else None


def _skip_that(scanner: Scanner) -> None:
    if scanner.word(_THAT):
        scanner.match(_COLON)
        scanner.skip_space()


def _only_a_name(scene: Scene, text: str) -> str | None:
    scanner = Scanner(scene, without_tail(text))
    name = mentions.spelt_out(scanner)
    return name if scanner.position == len(scanner.typed) else None


def _ask_if_more_is_meant(scene: Scene, text: str) -> None:
    """`Jack: limps` may be for Jack's sheet, and `2` or `remove` is hardly a note."""
    t, own, (head, colon, rest) = scene.t, scene.state.active_of(scene.sender), text.partition(":")
    mine = (vocabulary.AS, f"{names.quoted(own.name)}:") if own else (f"{t.word(PARTY)}:",)
    as_typed = scene.button(t.say("Write it as it is"), showing.NOTE, *mine, text)
    name = _only_a_name(scene, head) if colon and rest.strip() and not scene.state.screened else None
    if name and all(scene.table.may_control(scene.sender, each) for each in scene.state.named(name)):
        label = t.say("On the sheet of {name}", name=name)
        theirs = scene.button(label, showing.NOTE, vocabulary.AS, f"{names.quoted(name)}:", rest.strip())
        raise asking.ask(N_("Whose is it? Pick one."), [theirs, as_typed])
    folded = fold(without_tail(text))
    verb_end = OFF.end(folded) or vocabulary.REMOVE.end(folded) or vocabulary.UNDO.end(folded)
    if folded.isdecimal() or (
        verb_end and (_NUMBERS.fullmatch(folded, verb_end) or _LAST.end(folded[verb_end:].strip()))
    ):
        number = folded if folded.isdecimal() else None
        strike = number and scene.button(t.say("Strike out {number}", number=number), STRIKE, number)
        offers = [strike or None, scene.button(t.say("Notes"), showing.NOTE), as_typed]
        raise asking.ask(N_("A note is struck out by its number: `/note 2 off`"), offers)


def _read(scene: Scene, args: Args) -> Noting:
    """After `as NAME:`, as an export writes it, all is the note's own text."""
    scanner = Scanner(scene, args.get(_TEXT, ""))
    if args.words in (STRIKE, TELL):
        verb = scene.t.word(OFF if args.words == STRIKE else vocabulary.REVEAL)
        scanner = Scanner(scene, _NUMBER.sub(lambda found: f"{found[0]} {verb}", without_tail(scanner.typed), count=1))
    _skip_that(scanner)
    party = _for_the_party(scanner)
    owner = None if party else _owner(scanner)
    exported = scanner.typed[: scanner.position].endswith('"') and is_exported(scene)
    on_sheet = owner is not None and (scanner.word(ON_THE_SHEET) or exported)
    verbatim = (owner and scanner.match(_COLON)) or scanner.typed[: scanner.position].rstrip().endswith(":")
    scanner.skip_space()
    if not verbatim:
        _skip_that(scanner)
    text, numbered = scanner.typed[scanner.position :].strip(), None if verbatim and owner else _numbered(scanner)
    if numbered:
        owner, text = owner or numbered[2], ""
    elif args.words == READ:
        owner, text = owner or (None if party else _only_a_name(scene, text)), ""
    elif args.words == TELL:
        raise Complaint(Kind.SYNTAX, "The GM's own note is shown by its number, behind the screen: `/note 2 reveal`")
    elif args.words == STRIKE:
        offer = scene.button(scene.t.say("Notes"), showing.NOTE)
        raise asking.ask(N_("A note is struck out by its number: `/note 2 off`"), [offer])
    elif (not verbatim and key_of(without_tail(text)) in _ALL_OF_THEM.keys) or (
        not (party or owner) and (owner := _only_a_name(scene, text))
    ):
        text = ""
    elif not (party or owner):
        _ask_if_more_is_meant(scene, text)
        owner, text = _last_owner(scene, text)
    text = text if verbatim or without_tail(text) else ""
    order = Noting(Place.SHEET, [], text, *(numbered[:2] if numbered else ()))
    if scene.state.screened and not on_sheet and (text or not party):
        about = holders(scene, owner) if owner or (scene.above and not party) else []
        return replace(order, place=Place.SCREEN, sheets=about)
    if party or not (owner or scene.above or scene.state.active_of(scene.sender)):
        return replace(order, place=Place.JOURNAL)
    return replace(order, sheets=holders(scene, owner))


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
        return view.button(t.say("The campaign's journal"), showing.NOTE, PARTY)
    strike = t.command(STRIKE, len(sheet.notes), vocabulary.AS, names.quoted(sheet.name))
    command = f"{strike}\n{t.command(showing.NOTE, f'{t.word(PARTY)}:', order.text)}"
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
        view.button(show if order.text else f"{show}: {each.number}", showing.NOTE, each.number, vocabulary.REVEAL)
        for each in (listed[-MOST_TO_TELL:] if secret else ())
    ]
    return Reply(
        caption=t.say("The GM's own: no player sees them") if secret else t.say("The campaign's journal"),
        body=tuple(lines) or (() if changed else (none,)),
        buttons=rows([view.button(t.say("Where we were"), RECAP), *tell, buttons.undo(view) if changed else None]),
        result={"notes": [each.text for each in notes]},
    )


NOTE = Command(
    words=showing.NOTE,
    also=(STRIKE, READ, TELL),
    run=Action(_read, _play, _show),
    summary=N_(
        "Write a note on a sheet or in the campaign's journal, or read them. Behind the screen it is the GM's alone"
    ),
    examples=(
        N_("/note owes the smith 5 coins"),
        N_("/note"),
        N_("/note as Wolf: limps"),
        N_("/note party: the mine is flooded"),
    ),
    options=(_TEXT,),
    takes_block=True,
    keywords=Words("keywords", "write down, jot, remember that, memo, diary"),
)
