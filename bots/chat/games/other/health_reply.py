"""Shows a change of hit points."""

from typing import NamedTuple

from bots.chat.games.other import amounts, fields, sheets, terms
from bots.chat.games.other.labels import LABELS
from bots.chat.model.reply import Reply, Tone
from bots.chat.parse.names import quoted
from bots.chat.text.layout import dotted, rows
from bots.chat.text.words import Words
from bots.chat.toolkit import buttons, vocabulary
from bots.chat.toolkit.action import View
from bots.chat.toolkit.sheets.showing import span
from engine.counters import Counter
from engine.dice import Rolled
from engine.other.sheet import Sheet
from engine.projection import veiled

LONG_REST = Words("command", "long rest")
_STEPS = (-5, -1, 1, 5)
_MOST_OFFERED = 6


class Before(NamedTuple):
    hp: Counter | None


class Changed(NamedTuple):
    sheets: list[tuple[Sheet, Before]]
    rolled: Rolled | None
    points: int | None


@veiled.register
def _without_the_points(before: Before) -> Before:
    return Before(None)


def _to_whom(view: View, changed: Changed) -> Reply:
    """Damage that was rolled at nobody."""
    state, own = view.table.other, view.state.active_of(view.sender)
    exposed = state.heroes() + state.cast() if view.runs_cast else [*state.cast(), *filter(None, [own])]
    keys = (
        view.button(
            f"{each.name} −{changed.points}",
            vocabulary.DAMAGE,
            changed.points,
            vocabulary.VS,
            quoted(each.name),
            reference=view.table.next_number,
        )
        for each in exposed
        if each.hp and each.standing
    )
    return Reply(
        headline=f"🎲 {view.t.say('Damage: {points}', points=changed.points)}",
        caption=dotted(*view.args.all(LABELS), view.label),
        working=amounts.thrown(view.t, changed.rolled),
        buttons=rows(list(keys)[:_MOST_OFFERED]),
        result={"total": changed.points},
    )


def _remark(view: View, changed: Changed) -> str | None:
    """What the figures alone would not tell."""
    t, sheet = view.t, changed.sheets[0][0]
    if view.args.words is LONG_REST:
        return t.say("A long rest: hit points only")
    if view.args.words is not vocabulary.DAMAGE:
        return None
    armor = terms.label_of(sheet.numbers, terms.ARMOR) if terms.in_percent(sheet) else None
    kept = t.say("{label} {n} is not taken off", label=armor, n=sheet.numbers[armor].value) if armor else None
    return dotted(t.say("Damage: {points}", points=changed.points) if changed.rolled is None else None, kept)


def show(view: View, changed: Changed) -> Reply:
    if not changed.sheets:
        return _to_whom(view, changed)
    t, (sheet, before), whose = view.t, changed.sheets[0], [each for each, _ in changed.sheets]
    steps = (
        view.button(
            f"{by:+}".replace("-", "−"), sheets.HP, quoted(sheet.name), f"{by:+}", reference=view.table.next_number
        )
        for by in _STEPS
        if not whose[1:]
    )
    dice = amounts.thrown(t, changed.rolled)
    change = f"{t.word(fields.HP)} {before.hp.left} → {sheet.hp.left}" if before.hp and sheet.hp else ""
    lone = dotted(sheet.name, change, "" if sheet.standing else t.say(sheets.DOWN)) if change else ""
    return Reply(
        headline=span(whose)
        if whose[1:]
        else lone or dotted(sheet.name, "" if view.sees(sheet) else sheets.state_text(view, sheet)),
        caption=dotted(*view.args.all(LABELS), _remark(view, changed), view.label) or (view.name if dice else ""),
        tone=Tone.NEUTRAL if all(each.standing for each in whose) else Tone.DIRE,
        working=dice,
        body=tuple(sheets.states(view, whose)) if whose[1:] or view.sees(sheet) else (),
        buttons=(*rows(steps, len(_STEPS)), *rows([None if changed.points is None else buttons.undo(view)])),
        result=sheets.result(view, sheet),
    )
