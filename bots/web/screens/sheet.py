"""Sheet: one whole, to read or to print, and as a form for whoever may change it."""

from http import HTTPStatus
from typing import Any

from bots.chat.text.layout import dotted
from bots.chat.text.translator import N_, Term
from bots.web import controls, forms
from bots.web.asked import Asked
from bots.web.screens.changing import REFUSED, done
from bots.web.viewer import Answer, Done, Page, RefusedError, Viewer
from engine.campaign import labels
from engine.campaign.journal import Journal
from engine.campaign.state import Entry, Event
from engine.roster import Character


def _sheet(viewer: Viewer, asked: Asked) -> Character | None:
    """The one that is named, or else the viewer's own."""
    state, name = viewer.scene.state, asked.query.get("name")
    if name and state.find(name) is None:
        raise RefusedError(HTTPStatus.NOT_FOUND, N_("There is no such sheet. It may have been renamed or removed."))
    sheet: Character | None = state.find(name) if name else state.active_of(viewer.scene.sender)
    return sheet


def may_edit(viewer: Viewer, sheet: Character) -> bool:
    return viewer.scene.sees(sheet) and viewer.scene.table.may_control(viewer.scene.sender, sheet)


def form_of(viewer: Viewer, sheet: Character) -> forms.Form:
    return forms.Form(controls.sections(viewer.scene, viewer.game.kit, sheet))


def _is_about(entry: Entry, sheet: Character) -> bool:
    return entry.event is Event.NOTE and entry.who in (sheet.name, sheet.group)


def described(viewer: Viewer, sheet: Character) -> dict[str, Any]:
    """A veiled sheet is its name and its state."""
    scene, kit, seen = viewer.scene, viewer.game.kit, viewer.scene.sees(sheet)
    secret = labels.secrets_of(scene.table.campaign, sheet.name) if scene.is_gm else []
    return {
        "sheet": sheet,
        "caption": kit.card(scene, [sheet]).caption if seen else "",
        "state": kit.states(scene, [sheet]),
        "labels": [*(each.label for each in labels.of(sheet)), *(f"🔒 {each.label}" for each in secret)],
        "secrets": [each.text for each in Journal(scene.table.campaign, secret=True).latest() if _is_about(each, sheet)]
        if scene.is_gm
        else [],
        "sections": form_of(viewer, sheet).sections if seen else None,
    }


def show(viewer: Viewer, asked: Asked) -> Page:
    sheet, heroes = _sheet(viewer, asked), viewer.scene.state.heroes()
    if sheet is None:
        return Page("sheets.html", {"heroes": heroes})
    if "edit" in asked.query and may_edit(viewer, sheet):
        return Page("edit.html", {"sheet": sheet, "form": form_of(viewer, sheet)})
    return Page("sheet.html", {"card": described(viewer, sheet), "heroes": heroes, "editable": may_edit(viewer, sheet)})


def change(viewer: Viewer, asked: Asked) -> Answer:
    if (sheet := _sheet(viewer, asked)) is None or not may_edit(viewer, sheet):
        raise RefusedError(HTTPStatus.FORBIDDEN, N_("That sheet is not yours to change."))
    form, number = form_of(viewer, sheet), viewer.scene.table.next_number
    others = {each.name for each in viewer.scene.state.characters}
    form.take(viewer.t, asked.form)
    if (reply := form.play(viewer)) is None:
        return Page("edit.html", {"sheet": sheet, "form": form}, REFUSED)
    state = viewer.scene.state
    after = state.find(sheet.name) or next(each for each in state.characters if each.name not in others)
    url = viewer.url("sheet", name=after.name)
    if viewer.scene.table.next_number == number:
        return Done(url, viewer.t.say(Term("page", "Nothing was changed.")))
    changes = forms.differences(form.sections, form_of(viewer, after).sections)
    return done(viewer, url, dotted(sheet.name, changes or reply.headline), undo=number)
