"""GM: the cast with its hidden foes, the GM's notes, the library and the settings."""

from collections.abc import Iterator
from http import HTTPStatus
from typing import Any, NamedTuple

from bots.chat.catalogue import REGISTRY
from bots.chat.model.reply import Button, Reply
from bots.chat.text.translator import N_, Term
from bots.chat.toolkit import vocabulary
from bots.chat.toolkit.vocabulary import NOTE
from bots.web import library
from bots.web.asked import Asked, one_line
from bots.web.screens import journal
from bots.web.screens.changing import REFUSED, played
from bots.web.screens.paste import holds_a_command
from bots.web.viewer import Answer, Done, Page, RefusedError, Viewer
from engine.campaign.journal import Journal
from engine.roster import Character, Veil


class Foe(NamedTuple):
    """One of the cast, or a group."""

    name: str
    sheets: list[Character]
    state: Any
    reveal: Button | None
    remove: Button


def _require_the_seat(viewer: Viewer) -> None:
    if not viewer.leads:
        raise RefusedError(HTTPStatus.FORBIDDEN, N_("That screen is the GM's."))


def _cast(viewer: Viewer) -> Iterator[Foe]:
    """The hidden come first."""
    scene, t, groups = viewer.scene, viewer.t, dict[str, list[Character]]()
    for each in sorted(scene.state.cast(), key=lambda each: each.veil is not Veil.HIDDEN):
        groups.setdefault(each.group or each.name, []).append(each)
    for name, sheets in groups.items():
        hidden = any(each.veil is Veil.HIDDEN for each in sheets)
        reveal = scene.button(t.say(Term("page", "Reveal")), vocabulary.REVEAL, f'"{name}"') if hidden else None
        remove = scene.button(t.say(Term("page", "Remove")), vocabulary.REMOVE, f'"{name}"')
        yield Foe(name, sheets, viewer.game.kit.states(scene, sheets), reveal, remove)


def _settings(viewer: Viewer) -> Iterator[tuple[str, str, bool, Button]]:
    scene, t = viewer.scene, viewer.t
    for each in REGISTRY.switches_of(viewer.game):
        on = each.get(scene.table)
        label = t.say(Term("page", "Turn off") if on else Term("page", "Turn on"))
        flip = scene.button(label, vocabulary.SET, each.words, vocabulary.OFF if on else vocabulary.ON)
        yield t.word(each.words), t.say(each.meaning), on, flip


def show(viewer: Viewer, asked: Asked, error: Reply | None = None) -> Page:
    """Where there is no GM it is everyone's, and has only what the group may see."""
    _require_the_seat(viewer)
    scene, page = viewer.scene, asked.number("page") or 1
    secrets = Journal(scene.table.campaign, secret=True).latest() if scene.is_gm else iter(())
    notes, more = journal.written(viewer, secrets, page, secret=True)
    values = {
        "cast": list(_cast(viewer)),
        "notes": notes,
        "earlier": viewer.url("gm", page=page + 1) if more else "",
        "shelves": library.shelves(scene),
        "settings": list(_settings(viewer)),
        "sent": asked.form,
        "error": error,
    }
    return Page("gm.html", values, REFUSED) if error else Page("gm.html", values)


def change(viewer: Viewer, asked: Asked) -> Answer:
    """A note of the GM's, or an entry for the library."""
    _require_the_seat(viewer)
    t, sent, url = viewer.t, asked.form, viewer.url("gm")
    if note := one_line(sent.get("note", "")):
        command = t.command(NOTE, note) if viewer.scene.is_gm else ""
    elif holds_a_command(sent.get("body", "")):
        return show(viewer, asked, Reply(headline=t.say(Term("page", "A line here cannot start as a command does."))))
    else:
        command = library.adding(
            viewer.scene, sent.get("kind", ""), one_line(sent.get("name", "")), sent.get("body", "")
        )
    outcome = played(viewer, command, url) if command else Done(url)
    return outcome if isinstance(outcome, Done) else show(viewer, asked, outcome)
