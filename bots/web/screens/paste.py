"""Paste: a stat block, and what it would come to, which can be corrected before anything is saved."""

from typing import Any

from bots.chat.catalogue import REGISTRY
from bots.chat.model.reply import Reply
from bots.chat.text.folding import clean
from bots.chat.text.layout import dotted
from bots.chat.text.prefixes import has_prefix, unprefixed
from bots.chat.text.translator import Term
from bots.chat.toolkit import vocabulary
from bots.chat.toolkit.scene import Scene
from bots.web import forms
from bots.web.asked import Asked
from bots.web.controls import sections
from bots.web.screens.changing import REFUSED, done
from bots.web.screens.sheet import described, form_of
from bots.web.viewer import Answer, Page, Viewer
from engine.roster import Character

MOST_SHOWN = 12


def _page(viewer: Viewer, asked: Asked, **values: Any) -> Page:
    sent, blank = asked.form, {"error": None, "command": "", "cards": (), "unapplied": (), "form": None}
    foes = sent.get("kind") == "foes" if sent else viewer.scene.is_gm
    page = Page("paste.html", blank | {"text": sent.get("text", ""), "foes": foes and viewer.leads} | values)
    refused = values.get("error") or (values.get("form") and values["form"].errors)
    return Page(page.template, page.values, REFUSED) if refused else page


def show(viewer: Viewer, asked: Asked) -> Page:
    return _page(viewer, asked)


def holds_a_command(text: str) -> bool:
    """It would run with the rest, unseen."""
    lines = map(str.strip, clean(text).split("\n"))
    return any(has_prefix(line) and (line[0] == "/" or REGISTRY.by_word(unprefixed(line))) for line in lines)


def _command(viewer: Viewer, asked: Asked) -> str | Reply:
    """The text under `/char` or `/npc`, unless a question about it has been answered, or it is as it was read."""
    t, sent = viewer.t, asked.form
    chosen = sent.get("answer") or (sent.get("read", "") if "save" in sent else "")
    if command := viewer.unsealed(chosen):
        return command
    if not (text := sent.get("text", "").strip()):
        return Reply(headline=t.say(Term("page", "Paste a sheet here first.")))
    if holds_a_command(text):
        return Reply(
            headline=t.say(Term("page", "That holds commands. Send those in the chat, and only a sheet here."))
        )
    return f"{t.command(vocabulary.NPC if sent.get('kind') == 'foes' else vocabulary.CHAR)}\n{text}"


def _dumps(viewer: Viewer) -> dict[str, str]:
    return {each.name: each.model_dump_json() for each in viewer.scene.state.characters}


def change(viewer: Viewer, asked: Asked) -> Answer:
    """The paste is played for each answer, and lasts only when it is saved."""
    t, before, had = viewer.t, viewer.scene, _dumps(viewer)
    command = _command(viewer, asked)
    reply = command if isinstance(command, Reply) else viewer.play(command)
    if reply.failed or isinstance(command, Reply):
        return _page(viewer, asked, error=reply)
    state, now = viewer.scene.state, _dumps(viewer)
    sheets: list[Character] = [state.get(name) for name in now if now[name] != had.get(name)]
    sheets = sheets or state.called(str(reply.result.get("name")))
    firsts = list({each.group or each.name: each for each in reversed(sheets)}.values())[::-1]
    form = form_of(viewer, sheets[0]) if len(sheets) == 1 and viewer.scene.sees(sheets[0]) else None
    cards = [
        described(viewer, each) | {"count": len(state.called(each.group or each.name))} for each in firsts[:MOST_SHOWN]
    ]
    values = {"command": command, "cards": cards, "unapplied": reply.result.get("unapplied", ()), "form": form}
    if "save" not in asked.form:
        return _page(viewer, asked, **values)
    if form:
        form.take(t, asked.form)
        if form.play(viewer) is None:
            return _page(viewer, asked, **values)
    return _saved(viewer, before, firsts, form)


def _saved(viewer: Viewer, before: Scene, firsts: list[Character], form: forms.Form | None) -> Answer:
    t, state = viewer.t, viewer.scene.state
    name = (form.typed.get("name", "").strip('"') if form else "") or firsts[0].name if firsts else ""
    old, new = before.state.find(firsts[0].name) if form else None, state.find(name)
    what = t.say(Term("page", "a pasted sheet"))
    if old and new:
        kit = viewer.game.kit
        what = forms.differences(sections(before, kit, old), sections(viewer.scene, kit, new)) or what
    url = viewer.url("sheet", name=name) if form and new else viewer.url("gm" if viewer.leads else "")
    names = name if form else ", ".join(each.group or each.name for each in firsts)
    return done(viewer, url, dotted(names, what), undo=None if form and form.typed else before.table.next_number)
