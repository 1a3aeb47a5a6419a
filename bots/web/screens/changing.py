"""What every change on the page has in common, and a tap on a command's button."""

from http import HTTPStatus

from bots.chat.model.reply import Reply, clip
from bots.chat.text.translator import Term
from bots.web.asked import Asked
from bots.web.viewer import Answer, Done, Page, Viewer

REFUSED = HTTPStatus.UNPROCESSABLE_ENTITY
LONGEST_TOLD = 600
LONGEST_FLASH = 200
_SCREENS = ("", "sheet", "paste", "journal", "gm", "campaign")


def back(viewer: Viewer, asked: Asked) -> str:
    """The screen that the form was on."""
    screen = asked.form.get("screen", "")
    return viewer.url(screen if screen in _SCREENS else "", name=asked.query.get("name"))


def done(viewer: Viewer, url: str, what: str, *, undo: int | None = None) -> Done:
    """Tell the group and the visitor. `undo` is the number that the change took."""
    line = viewer.t.say(Term("page", "✎ {player}, on the page: {what}"), player=viewer.scene.name, what=what)
    viewer.guest.tell(clip(line, LONGEST_TOLD))
    return Done(url, clip(what, LONGEST_FLASH), undo)


def played(
    viewer: Viewer, command: str, url: str, *, what: str = "", file: str = "", openly: bool = False
) -> Done | Reply:
    """The reply, if it was refused."""
    number = viewer.scene.table.next_number
    if (reply := viewer.play(command, file=file, openly=openly)).failed:
        return reply
    stepped = viewer.scene.table.next_number != number and not reply.result.get("undone")
    return done(viewer, url, what or reply.headline, undo=number if stepped else None)


def tap(viewer: Viewer, asked: Asked) -> Answer:
    """A refusal comes with its own buttons, as a question does in the chat."""
    if (command := viewer.unsealed(asked.form.get("command", ""))) is None:
        return Done(back(viewer, asked))
    outcome = played(viewer, command, back(viewer, asked))
    if isinstance(outcome, Done):
        return outcome
    screen = asked.form.get("screen", "")
    return Page("asked.html", {"reply": outcome, "back": back(viewer, asked), "screen": screen}, REFUSED)
