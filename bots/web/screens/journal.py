"""Journal: one session's entries, or what a search finds in all of them."""

from collections.abc import Iterator
from functools import partial
from itertools import islice
from typing import NamedTuple

from bots.chat.campaign.recap import fits
from bots.chat.model.reply import Button, Reply
from bots.chat.text.translator import Term
from bots.chat.toolkit.campaign import PARTY, journal_command
from bots.chat.toolkit.entries import entry_text
from bots.chat.toolkit.sheets.fields import OFF
from bots.chat.toolkit.vocabulary import NOTE
from bots.web.asked import Asked, one_line
from bots.web.screens.changing import REFUSED, played
from bots.web.viewer import Answer, Done, Page, Viewer
from engine.campaign.journal import Journal
from engine.campaign.state import Entry, Event

A_PAGE = 60
SESSIONS_NEAR = 3


class Written(NamedTuple):
    entry: Entry
    text: str
    author: str
    strike: Button | None


def written(viewer: Viewer, entries: Iterator[Entry], page: int, *, secret: bool) -> tuple[list[Written], bool]:
    """One page of them, the newest first, and whether there are more."""
    scene, label = viewer.scene, viewer.t.say(Term("page", "Strike out"))
    found = list(islice(entries, (page - 1) * A_PAGE, page * A_PAGE + 1))

    def told(entry: Entry) -> Written:
        if entry.event is not Event.NOTE:
            return Written(entry, entry.text if entry.event is Event.SESSION else entry_text(scene, entry), "", None)
        own = viewer.leads or entry.by == scene.sender
        strike = scene.button(label, NOTE, None if secret else PARTY, entry.number, OFF) if own else None
        text = f"{entry.who}: {entry.text}" if entry.who else entry.text
        return Written(entry, text, scene.table.name_of(entry.by), strike)

    return [told(each) for each in found[:A_PAGE]], len(found) > A_PAGE


def show(viewer: Viewer, asked: Asked, error: Reply | None = None) -> Page:
    campaign, sought = viewer.scene.table.campaign, one_line(asked.query.get("q", ""))[:100]
    session, page = min(asked.number("session") or campaign.session, campaign.session), asked.number("page") or 1
    journal = Journal(campaign)
    entries, more = written(
        viewer, journal.search(fits(sought)) if sought else journal.latest(session), page, secret=False
    )
    near = range(max(session - SESSIONS_NEAR, 1), min(session + SESSIONS_NEAR, campaign.session) + 1)
    here = partial(viewer.url, "journal", q=sought, session=None if sought else session)
    values = {
        "sought": sought,
        "session": session,
        "sessions": sorted({1, *near, campaign.session}),
        "entries": entries,
        "earlier": here(page=page + 1) if more else "",
        "text": asked.form.get("text", ""),
        "error": error,
    }
    return Page("journal.html", values, REFUSED) if error else Page("journal.html", values)


def change(viewer: Viewer, asked: Asked) -> Answer:
    t, url = viewer.t, viewer.url("journal")
    if not (text := one_line(asked.form.get("text", ""))):
        return Done(url)
    outcome = played(viewer, journal_command(t, text), url, what=f"📖 {text}", openly=True)
    return outcome if isinstance(outcome, Done) else show(viewer, asked, outcome)
