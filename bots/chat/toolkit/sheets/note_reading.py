"""Reads what `/note` is to do, and where the note goes."""

import re
from contextlib import suppress
from dataclasses import dataclass, replace
from enum import Enum, auto

from bots.chat.model.complaint import Complaint
from bots.chat.parse import names, values
from bots.chat.parse.options import Args, Option
from bots.chat.parse.scanner import Scanner
from bots.chat.text.folding import fold, script
from bots.chat.text.politeness import filler_end, without_tail
from bots.chat.text.translator import N_, Term
from bots.chat.text.words import Words, key_of
from bots.chat.toolkit import asking, free_text, mentions, vocabulary
from bots.chat.toolkit.campaign import PARTY
from bots.chat.toolkit.scene import Scene
from bots.chat.toolkit.sheets.arming import holders, is_exported
from bots.chat.toolkit.sheets.fields import OFF
from bots.chat.toolkit.sheets.stocking import GEAR_WORDS, IN_THE_BAG
from engine.errors import Kind, Refusal
from engine.roster import Character

ON_THE_SHEET = Words("note option", "on the sheet")
"""After `as NAME`: even behind the screen it goes where that sheet's player reads it."""
STRIKE = Words("command", "unnote, delete note, remove note, strike note")
RECORD = Words("command", "write down")
"""It is for the journal, unless it says whose it is."""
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
TEXT = Option(None, values.rest, Term("placeholder in help", "TEXT"), first=True)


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
    start = scanner.position
    while end := filler_end(scanner.folded, scanner.position):
        scanner.position = end
    if free_text.runs_on(scanner.folded, scanner.position) and not _THAT.end(scanner.folded, scanner.position):
        scanner.position = start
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
    as_typed = scene.button(t.say("Write it as it is"), vocabulary.NOTE, *mine, text)
    if IN_THE_BAG.words and (end := IN_THE_BAG.words.end(fold(text))):
        into_gear = scene.button(f"🎒 {text[end:].strip(' :')}", GEAR_WORDS, text[end:].strip(" :"))
        raise asking.ask(N_("Is that a note, or a thing?"), [into_gear, as_typed])
    name = _only_a_name(scene, head) if colon and rest.strip() and not scene.state.screened else None
    if name and all(scene.table.may_control(scene.sender, each) for each in scene.state.named(name)):
        label = t.say("On the sheet of {name}", name=name)
        theirs = scene.button(label, vocabulary.NOTE, vocabulary.AS, f"{names.quoted(name)}:", rest.strip())
        raise asking.ask(N_("Whose is it? Pick one."), [theirs, as_typed])
    folded = fold(without_tail(text))
    verb_end = OFF.end(folded) or vocabulary.REMOVE.end(folded) or vocabulary.UNDO.end(folded)
    if folded.isdecimal() or (
        verb_end and (_NUMBERS.fullmatch(folded, verb_end) or _LAST.end(folded[verb_end:].strip()))
    ):
        number = folded if folded.isdecimal() else None
        strike = number and scene.button(t.say("Strike out {number}", number=number), STRIKE, number)
        offers = [strike or None, scene.button(t.say("Notes"), vocabulary.NOTE), as_typed]
        raise asking.ask(N_("A note is struck out by its number: `/note 2 off`"), offers)


def read(scene: Scene, args: Args) -> Noting:
    """After `as NAME:`, as an export writes it, all is the note's own text."""
    if args.words in (vocabulary.NOTE, RECORD) and not scene.state.screened:
        free_text.require_no_secret(scene, args)
    scanner = Scanner(scene, args.get(TEXT, ""))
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
        offer = scene.button(scene.t.say("Notes"), vocabulary.NOTE)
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
    if (
        party
        or (args.words == RECORD and not owner)
        or not (owner or scene.above or scene.state.active_of(scene.sender))
    ):
        return replace(order, place=Place.JOURNAL)
    return replace(order, sheets=holders(scene, owner))
