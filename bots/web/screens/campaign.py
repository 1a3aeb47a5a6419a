"""Campaign: the whole of it as one file, down and up."""

import base64
import gzip
import re
from http import HTTPStatus

from bots.chat.general.export import RESUME
from bots.chat.general.screen import title_of
from bots.chat.model.reply import Reply
from bots.chat.text.translator import N_
from bots.chat.toolkit import vocabulary
from bots.chat.toolkit.campaign import today
from bots.web.asked import Asked
from bots.web.screens.changing import REFUSED, played
from bots.web.viewer import Answer, Done, File, Page, RefusedError, Viewer
from engine import campaign_file

_NO_CAMPAIGN = "-"
"""Stands for a file that is empty or no text, so that it is refused as any other is."""


def show(viewer: Viewer, asked: Asked) -> Page:
    return Page("campaign.html", {"error": None, "waiting": ""})


def download(viewer: Viewer, asked: Asked) -> File:
    title = re.sub(r'[\\/:*?"<>|\s]+', "-", title_of(viewer.t, viewer.scene.table))
    content = campaign_file.written(viewer.guest.table(), secrets=viewer.guest.is_gm)
    return File(f"{title}-{today(viewer.scene)}.taokost", content)


def _load(viewer: Viewer, content: bytes, *, sure: bool) -> Answer:
    """A question comes back with the file in its form, since a browser cannot be told to send one again."""
    if not viewer.leads:
        raise RefusedError(HTTPStatus.FORBIDDEN, N_("Only the GM can load a campaign."))
    text, command = campaign_file.text_of(content), viewer.t.command(RESUME.words, vocabulary.YES if sure else None)
    outcome = played(viewer, command, viewer.url(), file=text or _NO_CAMPAIGN)
    if isinstance(outcome, Done):
        return outcome
    waiting = base64.b64encode(gzip.compress(text.encode(), 6)).decode() if _asks(outcome) else ""
    return Page("campaign.html", {"error": outcome, "waiting": waiting}, HTTPStatus.OK if waiting else REFUSED)


def _asks(reply: Reply) -> bool:
    return reply.result["error"] == "syntax" and any(
        vocabulary.YES.pattern.search(button.command) for row in reply.buttons for button in row
    )


def upload(viewer: Viewer, asked: Asked) -> Answer:
    return _load(viewer, asked.upload, sure=False)


def replace(viewer: Viewer, asked: Asked) -> Answer:
    try:
        content = base64.b64decode(asked.form.get("waiting", ""))
    except ValueError:
        content = b""
    return _load(viewer, content, sure=True)
