"""`/rename`."""

from contextlib import suppress

from bots.chat.model.complaint import Complaint
from bots.chat.model.reply import Reply
from bots.chat.parse import names, values
from bots.chat.parse.options import Args, Option
from bots.chat.parse.scanner import QUOTES, Scanner
from bots.chat.text.folding import fold
from bots.chat.text.layout import rows
from bots.chat.text.politeness import without_tail
from bots.chat.text.translator import N_, Term
from bots.chat.text.words import Words
from bots.chat.toolkit import actors, asking, buttons
from bots.chat.toolkit.action import Action, View
from bots.chat.toolkit.command import Command
from bots.chat.toolkit.context import Context
from bots.chat.toolkit.scene import Scene
from bots.chat.toolkit.sheets.pasted_things import as_name
from engine import belongings
from engine.errors import Kind, NotFoundError, Refusal
from engine.roster import RosterReason

_INTO = Words("word before a new name", "to, into, as")
_MINE = Words("the sender's character, in a renaming", "me, myself, my character")
_NAMES = Option(None, values.rest, Term("placeholder in help", "NAME NEW-NAME"), first=True)


def _read(scene: Scene, args: Args) -> tuple[str, str]:
    """A name alone is the new one of the sender's character."""
    scanner, old = Scanner(scene, without_tail(args.get(_NAMES, ""))), None
    own = scene.state.active_of(scene.sender)
    if own and scanner.word(_MINE) and scanner.typed.startswith(" ", scanner.position):
        old = own.name
    else:
        scanner.position = 0
        with suppress(Complaint, Refusal):
            old = names.target(scanner)
    abbreviated = scanner.guessed and scanner.position < len(old or "") - 1
    if old is None or not scanner.typed[scanner.position :].strip() or (abbreviated and not scanner.word(_INTO)):
        old, scanner.position = None, 0
    end = scanner.position
    if not (scanner.word(_INTO) and scanner.typed[scanner.position :].strip()):
        scanner.position = end
    new = as_name(scanner.typed[scanner.position :].strip(f" →>,{QUOTES}"))
    if not new or new[0].isdigit():
        raise Complaint(Kind.SYNTAX, "Give the new name. It cannot start with a digit.")
    inner = (each for each in _INTO.pattern.finditer(fold(new)) if each.start() and new[each.start() - 1] == " ")
    if old is None and (into := next(inner, None)) and scanner.typed[0] not in QUOTES:
        whole = scene.button(new, args.words, f'"{new}"')
        raise asking.ask(
            N_("There is no “{text}” here to rename."), [whole if own else None], text=new[: into.start()].strip()
        )
    if old is None and own:
        old = own.name
    if old is None:
        raise NotFoundError(RosterReason.NO_CHARACTER)
    return old, new


def _play(ctx: Context, change: tuple[str, str]) -> tuple[str, str]:
    actors.controlled(ctx, ctx.state.named(change[0]))
    belongings.rename(ctx.state, *change)
    return change


def _show(view: View, change: tuple[str, str]) -> Reply:
    return Reply(headline=" → ".join(change), buttons=rows([buttons.undo(view)]), result={"name": change[1]})


RENAME = Command(
    words=Words("command", "rename"),
    keywords=Words("keywords", "change name, call me, new name, is now called"),
    run=Action(_read, _play, _show),
    summary=N_("Give a character or a group another name"),
    examples=(N_("/rename Wolf Grey Wolf"), N_("/rename Marta")),
    options=(_NAMES,),
)
