"""`/adjust` and `/dread`: the numbers of a sheet that go up and down in play."""

import re
from collections.abc import Iterable
from dataclasses import replace
from typing import NamedTuple

from bots.chat.games.other import amounts, sheets, terms
from bots.chat.games.other.amounts import AMOUNT, WHO, Amount
from bots.chat.games.other.check_reply import Told, one_or_several
from bots.chat.games.other.fields import OF_LEVEL
from bots.chat.games.other.labels import CHECKS, LABEL
from bots.chat.model.complaint import Complaint
from bots.chat.model.reply import Figure, Reply
from bots.chat.parse.options import Args, Option, flag, said
from bots.chat.text.dice import notation
from bots.chat.text.layout import dotted, joined, plain, rows
from bots.chat.text.translator import N_
from bots.chat.text.words import Words
from bots.chat.toolkit import actors, buttons, percentile, vocabulary
from bots.chat.toolkit.action import Action, View
from bots.chat.toolkit.command import Command
from bots.chat.toolkit.context import Context
from bots.chat.toolkit.scene import Scene
from engine.dice import Rolled, roll, tree
from engine.errors import Kind, NotFoundError, RuleError
from engine.other.sheet import Number, OtherReason, Sheet, Use, blank
from engine.percentile import Percentile, Shaken, sanity
from engine.projection import veiled

_DIGIT = re.compile("([1-9])(?:st|nd|rd|th)?")
_A_SHOCK = 5
_SPENT = flag(amounts.SPENDS)
_UNITS = flag(Words("word after a count of points", "point, pts"))
_LEVEL = Option(None, lambda at: ((found := at.match(_DIGIT)) and at.word(OF_LEVEL) and found[1]) or None)
_GOT = said(amounts.GETS)
_SAID_AGAIN = said(percentile.SAN, terms.SANITY, CHECKS, vocabulary.ROLL)


class Moved(NamedTuple):
    text: str
    """`Luck 55 → 50`."""


@veiled.register
def _without_the_numbers(moved: Moved) -> Moved:
    return Moved("")


def _holders(scene: Scene, args: Args, name: str | Words) -> list[tuple[Sheet, str]]:
    """Those who are meant and have that number, each with its label."""
    state = scene.table.other
    named = actors.controlled(scene, [each for called in args.all(WHO) for each in state.named(called)])
    whose = named or actors.actors(scene, args, state) or actors.subjects(scene, args, state)
    if isinstance(name, str) and terms.is_one_of(name, terms.SPELL_SLOTS) and scene.sees(whose[0]):
        levels = [each for each in terms.slots_by_level(whose[0]) if each.endswith(args.get(_LEVEL, ""))]
        if len(levels) > 1:
            raise args.which(LABEL, levels)
        name = next(iter(levels), f"{name} {args.get(_LEVEL, '')}".strip() if terms.slots_by_level(whose[0]) else name)
    if found := [(each, label) for each in whose if (label := terms.label_of(each.numbers, name))]:
        return found
    raise NotFoundError(
        OtherReason.NO_SUCH_NUMBER, name=whose[0].name, label=name if isinstance(name, str) else scene.t.word(name)
    )


def _new_holders(scene: Scene, args: Args, name: str, amount: Amount) -> list[tuple[Sheet, str]]:
    """A common value may be set, and spell slots added, on a sheet that does not have them yet."""
    are_slots = terms.is_one_of(name, terms.SPELL_SLOTS)
    if WHO in args or not terms.is_one_of(name, *terms.UNROLLED) or amount.sign not in (0, are_slots):
        return []
    whose = (
        each for each in actors.actors(scene, args, scene.table.other) if not (are_slots and terms.slots_by_level(each))
    )
    return [(each, terms.label_of(each.numbers, name) or name) for each in whose]


def _moved(sheet: Sheet, label: str, by: int) -> Moved:
    before = sheet.numbers[label].value
    sheet.shift(label, by)
    return Moved(f"{terms.before_a_figure(label)} {before} → {sheet.numbers[label].value}")


def _read(scene: Scene, args: Args) -> tuple[list[tuple[Sheet, str]], Amount]:
    amount = amounts.given(args, -(_SPENT in args), _GOT in args) or (
        Amount(-1, tree.Number(1)) if _SPENT in args else None
    )
    if (name := args.get(LABEL)) is None or amount is None:
        raise Complaint(Kind.SYNTAX, "Give a label of the sheet, and how much it changes by.")
    if amounts.TAKEN in args and not amount.sign:
        raise amounts.which_way(args)
    holders = _new_holders(scene, args, name, amount) or _holders(scene, args, name)
    cost = amount.points.value if _SPENT in args and isinstance(amount.points, tree.Number) else None
    for sheet, label in holders:
        if cost and label in sheet.numbers and (left := sheet.numbers[label].value) < cost:
            raise RuleError(OtherReason.TOO_LITTLE, name=sheet.name, label=label, left=left)
    return holders, amount


def _play(ctx: Context, order: tuple[list[tuple[Sheet, str]], Amount]) -> tuple[list[tuple[Sheet, Moved]], Rolled]:
    holders, (sign, points) = order
    for sheet, label in holders:
        sheet.write({label: sheet.numbers.get(label, Number(Use.VALUE, 0))})
    total = max((rolled := roll(points, ctx.dice.of("adjust"))).total, 0)
    by = (sign * total if sign else total - sheet.numbers[label].value for sheet, label in holders)
    return [(sheet, _moved(sheet, label, each)) for (sheet, label), each in zip(holders, by, strict=True)], rolled


def _show(view: View, outcome: tuple[list[tuple[Sheet, Moved]], Rolled]) -> Reply:
    changed, label = (
        [dotted(sheet.name, moved.text) for sheet, moved in outcome[0]],
        terms.as_printed(view.t, view.args.get(LABEL, "")),
    )
    return Reply(
        headline=label if changed[1:] else changed[0],
        caption=dotted(view.name if outcome[1].pools else None, view.label),
        working=amounts.thrown(view.t, outcome[1]),
        body=tuple(map(plain, changed)) if changed[1:] else (),
        buttons=rows([buttons.undo(view)]),
        result={"changed": changed},
    )


class Minds(NamedTuple):
    rollers: list[tuple[Sheet, str, Percentile]]
    """One whose Sanity was typed in place of the sheet's has no label."""
    losses: percentile.Losses


Shakings = list[tuple[Sheet, Shaken, Moved]]


def _read_sanity(scene: Scene, args: Args) -> Minds:
    if (losses := args.get(percentile.LOSSES)) is None:
        raise Complaint(Kind.SYNTAX, "Give the loss for a success and for a failure.")
    typed, own = args.get(percentile.SKILL), scene.state.active_of(scene.sender)
    if typed is not None and any(each in args for each in (WHO, actors.ACTOR, actors.EVERYONE)):
        raise Complaint(Kind.SYNTAX, "These options contradict each other.")
    label = own and terms.label_of(own.numbers, terms.SANITY)
    if typed is not None and not (own and label and own.numbers[label].value == typed):
        return Minds([(blank(""), "", percentile.asked(args, typed))], losses)
    holders = _holders(scene, args, terms.SANITY)
    return Minds([(each, own, percentile.asked(args, each.numbers[own].value)) for each, own in holders], losses)


def _shake(ctx: Context, minds: Minds) -> Shakings:
    rolls = [
        (sheet, label, sanity(asked, minds.losses, ctx.dice.of(sheet.name))) for sheet, label, asked in minds.rollers
    ]
    return [
        (sheet, shaken, _moved(sheet, label, -shaken.loss) if label and shaken.loss else Moved(""))
        for sheet, label, shaken in rolls
    ]


def _show_sanity(view: View, outcome: Shakings) -> Reply:
    t, last = view.t, outcome[-1][1]
    told = [
        Told(
            sheet.name or view.name,
            percentile.look(each.check),
            dotted(percentile.verdict(t, each.check), moved.text or percentile.loss_text(t, each)),
            joined([percentile.working(t, each.check), *percentile.loss_working(t, each)]),
        )
        for sheet, each, moved in outcome
    ]
    losses = "/".join(notation(t, each) for each in view.args.all(percentile.LOSSES)[0])
    reply = one_or_several(view, f"{t.word(terms.SANITY)} {losses}", told)
    shocked = ", ".join(sheet.name or view.name for sheet, each, _ in outcome if each.loss >= _A_SHOCK)
    shock = [t.line("5 or more at once calls for an INT roll: {names}", names=shocked)] if shocked else []
    result = {**percentile.result(last.check), "loss": last.loss}
    return replace(reply, body=(*reply.body, *shock), buttons=rows([buttons.fix(view)]), result=result)


def _figures(outcome: Shakings) -> Iterable[Figure]:
    return [Figure(sheet.name or None, shaken.check.total) for sheet, shaken, _ in outcome]


def _odds(ctx: Context, minds: Minds) -> Reply:
    sheet, label, asked = minds.rollers[0]
    ctx.require_seen(sheet)
    return percentile.odds(ctx, asked, dotted(sheet.name, label))


ADJUST = Command(
    words=sheets.ADJUST,
    run=Action(_read, _play, _show),
    summary=N_("Raise or lower a number of the sheet, such as Luck or spell slots. Its label alone will do"),
    examples=(N_("/adjust ac +2"),),
    options=(
        LABEL,
        AMOUNT,
        WHO,
        _SPENT,
        _GOT,
        amounts.TAKEN,
        _UNITS,
        _LEVEL,
        said(OF_LEVEL),
        *amounts.DIRECTIONS,
        actors.ACTOR,
        actors.EVERYONE,
    ),
    keywords=Words("keywords", "spend luck, lose sanity, magic points, mark off, tick off"),
)
SANITY = Command(
    words=Words("command", "dread"),
    run=Action(_read_sanity, _shake, _show_sanity, figures=_figures, odds=_odds),
    summary=N_("A sanity roll on the sheet's own Sanity, which takes the loss. /san will do"),
    examples=(N_("/dread 1/1d6"), N_("/dread 0/1d4 bonus")),
    options=(
        percentile.LOSSES,
        percentile.EXTRA,
        percentile.SKILL,
        percentile.MODIFIER,
        WHO,
        actors.ACTOR,
        actors.EVERYONE,
        _SAID_AGAIN,
    ),
    keywords=Words("keywords", "roll my sanity, terrifying sight"),
    rolls=True,
    menu=True,
    usual_fixes=percentile.USUAL_FIXES,
)
