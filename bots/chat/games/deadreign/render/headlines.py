"""A reply with its verdict first, and under it what became of each body."""

from collections.abc import Iterable, Mapping, Sequence
from functools import partial
from typing import NamedTuple

from bots.chat.games.deadreign import terms
from bots.chat.games.deadreign.render.bodies import Row, body_row, by_horde, conditions, horde_line, listed, points
from bots.chat.model.reply import Button, Line, Reply, Tone
from bots.chat.text.layout import dotted, strong
from bots.chat.text.translator import Translator
from bots.chat.toolkit.scene import Scene
from engine.deadreign import Changed, Pool, Sheet, State, blank

MISS, STOPPED, HIT, THREAT, WOUND, CRITICAL = "💨", "🛡", "🎯", "❗", "🩸", "💥"
PASSED, FAILED, CARE, MENDED = "✅", "❌", "🩹", "🔧"
_FALLS = ((State.DEAD, "💀"), (State.COMA, "💀"), (State.UNCONSCIOUS, "😵"), (State.WRECKED, "💥"))
"""The worst first."""


class Headline(NamedTuple):
    mark: str
    text: str
    tone: Tone


def _merged(changes: Iterable[Changed | None]) -> list[Changed]:
    """One change for each body, from its first state to its last."""
    by_name: dict[str, Changed] = {}
    for each in filter(None, changes):
        by_name[each.sheet.name] = Changed(each.sheet, by_name.get(each.sheet.name, each).before, each.after)
    return list(by_name.values())


def fell(changed: Changed) -> State | None:
    """The state that it fell to, if it is worse off than it was."""
    states = list(State)
    before, after = changed.sheet.state_with(changed.before), changed.sheet.state_with(changed.after)
    return after if states.index(after) > states.index(before) else None


def _change_rows(scene: Scene, changed: Changed) -> Iterable[Row]:
    t, sheet, before, after, fallen = scene.t, changed.sheet, changed.before, changed.after, fell(changed)
    seen, state, was = scene.sees(sheet), sheet.state_with(after), sheet.state_with(before)
    pools = (
        points(t, sheet, pool, after, before)
        for pool in (Pool.ARMOR, Pool.HEAD)
        if getattr(before, pool) != getattr(after, pool)
    )
    if seen or not fallen:
        label = dotted(sheet.name, "" if fallen else conditions(t, sheet, after), *(pools if seen else ()))
        yield body_row(scene, sheet, label, after, before)
    if before.armor and not after.armor:
        yield strong(t.say("The armour is ruined and protects no more."))
    if fallen is State.COMA and seen:
        yield t.line("Unconscious. Below {limit} H.P. is death.", limit=-sheet.pe)
    elif state is State.UNCONSCIOUS and was is not state:
        yield t.line("{name} stays unconscious until healed or the scene ends.", name=sheet.name)
    elif state is State.OK and was is not state and not sheet.is_object:
        yield t.line("*{name} is conscious.*", name=sheet.name)


def _unit_rows(scene: Scene, unit: list[Changed]) -> Iterable[Row]:
    return [horde_line(scene, unit[0].sheet.group or "")] if unit[1:] else _change_rows(scene, unit[0])


def _fall_text(t: Translator, sheets: Sequence[Sheet], state: State) -> str:
    names, zombies = terms.names_of(sheets), all(each.zombie for each in sheets)
    if sheets[1:] or state is not State.DEAD:
        return f"{names}: {terms.state_word(t, sheets[0] if zombies else blank(), state)}"
    return t.say("{name} is destroyed", name=names) if zombies else t.say("{name} is dead", name=names)


def told(
    scene: Scene,
    verdict: Headline,
    changes: Iterable[Changed | None] = (),
    *,
    caption: str = "",
    working: Iterable[Line] = (),
    notes: Iterable[Row] = (),
    buttons: tuple[tuple[Button, ...], ...] = (),
    result: Mapping[str, object] | None = None,
) -> Reply:
    """A reply with its verdict first. When somebody fell, that is the verdict, and the one given tells how."""
    t, changed = scene.t, _merged(changes)
    falls = [
        (mark, state, fallen)
        for state, mark in _FALLS
        if (fallen := [each.sheet for each in changed if fell(each) is state])
    ]
    if falls:
        caption, hero = (
            dotted(verdict.text, caption),
            any(each.owner or each.is_object for *_, fallen in falls for each in fallen),
        )
        text = dotted(*(_fall_text(t, fallen, state) for _, state, fallen in falls))
        verdict = Headline(falls[0][0], text, Tone.DIRE if hero else Tone.GREAT)
    return Reply(
        headline=f"{verdict.mark} {verdict.text}".strip(),
        caption=caption,
        tone=verdict.tone,
        working=tuple(filter(None, working)),
        body=(*listed(t, by_horde(scene, changed, lambda each: each.sheet.name), partial(_unit_rows, scene)), *notes),
        buttons=buttons,
        result=result or {},
    )
