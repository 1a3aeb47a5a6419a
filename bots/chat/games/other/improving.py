"""`/improve`: the roll by which a percentile skill grows between adventures."""

from typing import NamedTuple

from bots.chat.games.other import terms
from bots.chat.games.other.labels import CHECKS, LABELS
from bots.chat.model.complaint import Complaint
from bots.chat.model.reply import Reply
from bots.chat.parse.options import Args, said
from bots.chat.text.layout import dotted, plain, rows
from bots.chat.text.translator import N_
from bots.chat.text.words import Words
from bots.chat.toolkit import actors, buttons
from bots.chat.toolkit.action import Action, View
from bots.chat.toolkit.command import Command
from bots.chat.toolkit.context import Context
from bots.chat.toolkit.scene import Scene
from engine.errors import Kind, NotFoundError
from engine.other.sheet import OtherReason, Sheet, Use
from engine.percentile import SIDES, improvement


class Tried(NamedTuple):
    label: str
    skill: int
    total: int
    gain: int


def _read(scene: Scene, args: Args) -> tuple[Sheet, list[str]]:
    state = scene.table.other
    sheet = actors.single(args, actors.ACTOR, actors.actors(scene, args, state) or actors.subjects(scene, args, state))
    scene.require_seen(sheet)
    labels = []
    for name in args.all(LABELS):
        if (label := terms.label_of(sheet.numbers, name)) is None:
            raise NotFoundError(OtherReason.NO_SUCH_NUMBER, name=sheet.name, label=name)
        labels.append(label)
    if not labels or any(terms.as_rolled(sheet, each).use is not Use.PERCENT for each in labels):
        raise Complaint(Kind.SYNTAX, "Name the percentile skills that may improve.")
    return sheet, list(dict.fromkeys(labels))


def _play(ctx: Context, order: tuple[Sheet, list[str]]) -> tuple[str, list[Tried]]:
    sheet, tried = order[0], []
    for label in order[1]:
        skill = sheet.numbers[label].value
        tried.append(Tried(label, skill, *improvement(skill, ctx.dice.of(sheet.name, label))))
        sheet.shift(label, tried[-1].gain)
    return sheet.name, tried


def _show(view: View, outcome: tuple[str, list[Tried]]) -> Reply:
    t, (name, tried) = view.t, outcome
    changed = [f"{each.label} {each.skill} → {each.skill + each.gain}" for each in tried if each.gain]
    lines = (
        dotted(f"{each.label} {each.skill}", f"{t.dice(SIDES)} [{each.total}]", f"+{each.gain}" if each.gain else None)
        for each in tried
    )
    return Reply(
        headline=dotted(name, *changed or [t.say("nothing improves")]),
        caption=view.label,
        body=tuple(map(plain, lines)),
        buttons=rows([buttons.undo(view) if changed else None]),
        result={"changed": changed},
    )


IMPROVE = Command(
    words=Words("command", "improve, ~improvement roll, ~experience check"),
    run=Action(_read, _play, _show),
    summary=N_("An improvement roll: a d100 over a percentile skill raises it by a d10"),
    examples=(N_("/improve spot hidden"),),
    options=(LABELS, actors.ACTOR, said(CHECKS)),
    keywords=Words("keywords", "skill improvement, development phase, ticked skills"),
)
