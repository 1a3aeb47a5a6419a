"""Shows a check."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from bots.chat.games.other.labels import CRITICAL
from bots.chat.games.other.sheets import CHECK
from bots.chat.model.reply import Button, Line, Reply, Span, Style, Tone
from bots.chat.parse import names
from bots.chat.text.layout import dotted, joined, plain, rows, strong
from bots.chat.text.translator import N_, Translator, signed
from bots.chat.toolkit import buttons, percentile, vocabulary
from bots.chat.toolkit.action import View
from engine.other import checks
from engine.other.checks import D20
from engine.other.sheet import Sheet
from engine.percentile import Checked

_VERDICTS = {True: ("✅", Tone.GOOD), False: ("❌", Tone.BAD), None: ("🎲", Tone.NEUTRAL)}
_MOST_HITS = 4


class Outcome(NamedTuple):
    what: str
    edge: str
    armored: bool
    made: list[tuple[Sheet, D20 | Checked]]
    at: str
    added: list[str]
    hits: list[tuple[str, str, bool]]
    """Who has damage to roll, by which label, and whether after a natural 20."""
    left_out: list[str]
    opposed: bool


def working(t: Translator, made: D20) -> Line:
    """`d20 [~4~, 11] +5 stealth = 16`."""
    counted = made.faces.index(made.face)
    faces = ((Span(str(each), Style.PLAIN if at == counted else Style.STRUCK),) for at, each in enumerate(made.faces))
    added = "".join(f" {signed(each.value)} {each.label}".rstrip() for each in made.modifiers)
    against = "" if made.target is None else " " + t.say("vs {number}", number=made.target)
    dice = (*plain(f"{t.dice(checks.SIDES)} ["), *joined(faces, ", "), *plain("]"))
    if made.partial:
        return (*dice, *plain(f" + ?{against}"))
    return (*dice, *plain(f"{added} = "), *strong(str(made.total)), *plain(against))


class Told(NamedTuple):
    """One roller's part of a reply."""

    name: str
    look: tuple[str, Tone]
    verdict: str
    dice: Line


def _told(t: Translator, name: str, made: D20 | Checked, *, armored: bool) -> Told:
    if isinstance(made, Checked):
        return Told(name, percentile.look(made), percentile.verdict(t, made), percentile.working(t, made))
    words = {True: N_("{total}: success"), False: N_("{total}: failure")}
    words = {True: N_("{total}: hit"), False: N_("{total}: miss")} if armored else words
    natural = t.say("natural {face}", face=made.face) if made.face in (1, checks.SIDES) else None
    total = f"{made.total}{' + ?' * made.partial}"
    verdict = total if made.success is None else t.say(words[made.success], total=total)
    return Told(name, _VERDICTS[made.success], dotted(verdict, natural), working(t, made))


def one_or_several(view: View, what: str, told: list[Told]) -> Reply:
    """Of several, each has one line."""
    verdicts = [f"{each.look[0]} {each.name} · {each.verdict}" for each in told]
    if not told[1:]:
        return Reply(
            headline=verdicts[0], caption=dotted(what, view.label), tone=told[0].look[1], working=(told[0].dice,)
        )
    lines = (joined([strong(verdict), each.dice]) for verdict, each in zip(verdicts, told, strict=True))
    return Reply(
        headline=f"🎲 {what or view.t.dice(checks.SIDES)}", caption=dotted(view.name, view.label), body=tuple(lines)
    )


def _damage_buttons(view: View, outcome: Outcome) -> Iterator[Button]:
    at = (vocabulary.VS, names.quoted(outcome.at)) if outcome.at else ()
    added = [f'"{each}"' for each in outcome.added]
    for name, label, critical in outcome.hits[:_MOST_HITS]:
        text = dotted(view.t.say("Roll damage"), name if outcome.made[1:] else None)
        parts = (f'"{label}"' if label else None, *added, vocabulary.AS, names.quoted(name), *at)
        yield view.button(text, vocabulary.DAMAGE, *parts, reference=view.number)
        if critical:
            text = view.t.say("Damage with twice the dice")
            yield view.button(text, vocabulary.DAMAGE, *parts, CRITICAL, reference=view.number)


def show(view: View, outcome: Outcome) -> Reply:
    what = f"{outcome.what} → {outcome.at}".strip() if outcome.at else outcome.what
    told = [_told(view.t, sheet.name or view.name, made, armored=outcome.armored) for sheet, made in outcome.made]
    rolls = [
        percentile.result(made) if isinstance(made, Checked) else {"total": made.total, "success": made.success}
        for _, made in outcome.made
    ]
    reply, missing = one_or_several(view, dotted(what, outcome.edge), told), ", ".join(outcome.left_out)
    notes, theirs = [], None
    if missing:
        notes.append(view.t.line("No such skill, so no roll: {names}. By its base: `/listen 20%`", names=missing))
    if outcome.opposed:
        notes.append(view.t.line("{name} rolls too, and the better result wins.", name=outcome.at))
        theirs = view.button(f"🎲 {outcome.at}", CHECK, f'"{outcome.what}"', vocabulary.AS, names.quoted(outcome.at))
    return replace(
        reply,
        body=(*reply.body, *notes),
        buttons=rows([theirs, *_damage_buttons(view, outcome), buttons.again(view, view.args), buttons.fix(view)]),
        result={**(rolls[-1] if "level" in rolls[-1] else {}), "rolls": rolls},
    )
