"""An attribute check: `/roll ps`."""

from collections.abc import Sequence
from dataclasses import dataclass

from bots.chat.games.deadreign import options, terms, words
from bots.chat.games.deadreign.actors import ACTORS, rollers
from bots.chat.games.deadreign.narration import NARRATION
from bots.chat.games.deadreign.render.checks import Roll, verdict_odds, verdict_reply
from bots.chat.games.deadreign.results import CheckResult
from bots.chat.model.complaint import Complaint
from bots.chat.model.reply import Figure, Line, Reply
from bots.chat.parse.options import Args, Option, flag
from bots.chat.text.layout import dotted, faint, plain
from bots.chat.text.translator import N_, Term, figure
from bots.chat.text.words import Words
from bots.chat.toolkit.action import Action, View
from bots.chat.toolkit.actors import EVERYONE, MODIFIER
from bots.chat.toolkit.buttons import retyped
from bots.chat.toolkit.command import Command
from bots.chat.toolkit.context import Context
from bots.chat.toolkit.scene import Scene
from engine.deadreign import Bonus, Sheet, Why
from engine.deadreign.checks import AttributeCheck, attribute_check
from engine.deadreign.d20 import SIDES
from engine.errors import Kind, NotFoundError

ATTRIBUTES = {flag(spellings, slot=AttributeCheck): name for name, spellings in words.ATTRIBUTES.items()}
SCORE = Option(None, options.bare_number, "14")
_TITLE = Term("deadreign", "Attribute check")


@dataclass(frozen=True, slots=True)
class Trial:
    scores: Sequence[tuple[Sheet, int]]
    attribute: str
    """As it is printed."""
    bonus: Bonus


Tried = tuple[str, list[tuple[Sheet, AttributeCheck]]]


def _read(scene: Scene, args: Args) -> Trial:
    """Of several rollers, those whose sheets lack the attribute do not roll."""
    if (name := options.chosen(args, ATTRIBUTES)) is None:
        offer = [retyped(args, terms.ATTRIBUTES[each], word) for each, word in words.ATTRIBUTES.items()]
        raise Complaint(Kind.SYNTAX, "Which attribute?", buttons=offer)
    sheets = rollers(scene, args, on_turn=True)
    scores = [(each, score) for each in sheets if (score := args.get(SCORE) or getattr(each, name))]
    if not scores:
        raise NotFoundError(Why.NO_ATTRIBUTE, name=terms.name_of(scene, sheets[0]), attribute=name)
    return Trial(scores, terms.ATTRIBUTES[name], options.bonus(args))


def _play(ctx: Context, trial: Trial) -> Tried:
    ctx.table.deadreign.forget_loose_hit(ctx.sender)
    return trial.attribute, [
        (sheet, attribute_check(sheet, score, ctx.dice, bonus=trial.bonus)) for sheet, score in trial.scores
    ]


def _target(scene: Scene, attribute: str, check: AttributeCheck) -> Line:
    total = plain(f" = {figure(check.target)}") if check.modifiers else ()
    return (*plain(f"{attribute} {check.score}"), *terms.named(scene.t, check.modifiers), *total)


def _roll(scene: Scene, attribute: str, sheet: Sheet, check: AttributeCheck) -> Roll:
    seen, line = scene.sees(sheet), plain(f"{scene.t.dice(SIDES)} [{check.total}]")
    if seen:
        line = (*line, *plain(" ≤ " if check.total <= check.target else " > "), *_target(scene, attribute, check))
    result = CheckResult(total=check.total, target=check.target if seen else None, success=check.success)
    return Roll(sheet, line, result, Figure(sheet.name or None, check.total))


def _show(view: View, tried: Tried) -> Reply:
    t, (attribute, checks) = view.t, tried
    notes = [faint(t.say("A natural 20 always fails."))] if any(each.total == SIDES for _, each in checks) else []
    rolls = [_roll(view, attribute, *each) for each in checks]
    return verdict_reply(view, dotted(t.say(_TITLE), attribute), rolls, notes=notes)


def _odds(ctx: Context, trial: Trial) -> Reply:
    scores = {sheet.name: score for sheet, score in trial.scores}
    return verdict_odds(
        ctx,
        dotted(ctx.t.say(_TITLE), trial.attribute),
        [sheet for sheet, _ in trial.scores],
        lambda sheet, dice: attribute_check(sheet, scores[sheet.name], dice, bonus=trial.bonus).success,
    )


ATTRIBUTE = Command(
    words=words.ATTRIBUTE,
    keywords=Words("keywords", "intelligence, endurance, stat check"),
    run=Action(_read, _play, _show, odds=_odds),
    summary=N_("Attribute check: 1D20, at the attribute or below"),
    examples=(N_("/attribute ps 14"), N_("/attribute pe -2")),
    options=(*ATTRIBUTES, SCORE, MODIFIER, *ACTORS, EVERYONE, NARRATION),
    rolls=True,
    passive=True,
)
