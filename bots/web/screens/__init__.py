"""The six screens. Each is shown from a `Viewer`, and changes the table only by playing commands as that viewer."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from bots.chat.general.screen import title_of
from bots.chat.text.translator import Term
from bots.chat.toolkit import vocabulary
from bots.web.asked import Asked
from bots.web.screens import campaign, changing, gm, journal, paste, sheet, table
from bots.web.viewer import Answer, Done, Viewer
from engine.campaign_file import MAX_FILE_BYTES

Handler = Callable[[Viewer, Asked], Answer]

USUAL_BYTES = 500_000
_FORM_BYTES = 2000
"""What a form adds to its file."""


@dataclass(frozen=True, slots=True)
class Screen:
    show: Handler
    change: Handler | None = None
    most_bytes: int = USUAL_BYTES


ALL = {
    "": Screen(table.show),
    "sheet": Screen(sheet.show, sheet.change),
    "paste": Screen(paste.show, paste.change),
    "journal": Screen(journal.show, journal.change),
    "gm": Screen(gm.show, gm.change),
    "campaign": Screen(campaign.show, campaign.upload, MAX_FILE_BYTES + _FORM_BYTES),
    "replace": Screen(campaign.show, campaign.replace, MAX_FILE_BYTES * 3 // 2),
    "file": Screen(campaign.download),
    "tap": Screen(table.show, changing.tap),
}


def frame(viewer: Viewer, flash: Any) -> dict[str, Any]:
    """What is round every screen: the campaign's name, and what the last change came to."""
    message, number = flash or ("", None)
    label = viewer.t.say(Term("button", "Undo"))
    undo = viewer.scene.button(label, vocabulary.UNDO, reference=number) if number else None
    return {"campaign_title": title_of(viewer.t, viewer.scene.table), "flash": message, "undo": undo}


def again(viewer: Viewer, asked: Asked) -> Done:
    return Done(changing.back(viewer, asked), viewer.t.say(Term("page", "That is done already.")))
