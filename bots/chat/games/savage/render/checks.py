"""Trait rolls and what hangs on them: checks, Support, Soak and the rolls to recover."""

from collections.abc import Sequence
from dataclasses import replace

from bots.chat.games.savage import buttons, options, results, words
from bots.chat.games.savage.render import conditions, rolls
from bots.chat.model.reply import Line, Reply, Tone
from bots.chat.text.layout import dotted, joined, plain, rows, strong
from bots.chat.text.translator import Term, Translator, figure, signed
from bots.chat.toolkit.action import View
from bots.chat.toolkit.buttons import again
from engine.savage import Attempt, Life, Rallied, Result, Sheet, Soaked, Supported, Survived

_SOAK = Term("savage", "Soak")
_RALLIED = Term("savage verdict", "No longer Shaken")
_STILL_SHAKEN = Term("savage verdict", "Still Shaken")
FATES = {
    Life.DEAD: Term("savage verdict", "Death"),
    Life.BLEEDING: Term("savage verdict", "Bleeding Out"),
    Life.STABLE: Term("savage verdict", "Will live"),
}


def _caption(view: View, attempt: Attempt, more: str = "") -> str:
    t, check = view.t, attempt.roll.check
    rank = t.say(rolls.EXTRA) if check.wild is None else ""
    return dotted(attempt.actor or view.name, rolls.check_name(t, check), rank, more, view.label)


def _tally(t: Translator, rolled: Sequence[Result]) -> str:
    return t.say("{passed} of {count} succeed", passed=sum(each.success for each in rolled), count=len(rolled))


def _lines(t: Translator, attempts: Sequence[Attempt], verdicts: Sequence[str] = ()) -> list[Line]:
    """One roll's dice and verdict, or a line for each of many. `verdicts` stand in for their passing and failing."""
    made = [each.roll for each in attempts]
    if len(made) == 1:
        return [*rolls.roll_lines(t, made[0]), plain(rolls.verdict(t, made[0].best))]
    lines = [rolls.shared_terms(t, made)]
    for index, attempt in enumerate(attempts):
        rolled = attempt.roll.results()[: 1 if attempt.roll.critical_failure else None]
        verdict = "; ".join(rolls.verdict(t, each, verdicts[index] if verdicts else "") for each in rolled)
        line = joined([strong(verdict), rolls.detail(t, attempt.roll, made)])
        lines.append((*plain(f"{attempt.actor}: "), *line) if attempt.actor else line)
    return list(filter(None, lines))


def checked(view: View, attempts: Sequence[Attempt]) -> Reply:
    t, first = view.t, attempts[0]
    rolled, check = [each for attempt in attempts for each in attempt.roll.results()], first.roll.check
    repeat = again(view, view.args) if view.args.words is words.CHECK else None
    reply = Reply(headline=_tally(t, rolled), result={**results.rolls(rolled), "label": view.label or None})
    if attempts[1:]:
        alike = all(each.roll.check.sides == check.sides for each in attempts)
        what = rolls.check_name(t, check) if alike or not check.trait else rolls.trait_name(t, check.trait)
        rank = t.say(rolls.EXTRA) if all(each.roll.wild is None for each in attempts) else ""
        return replace(
            reply,
            caption=dotted(view.name, what, rank, rolls.target_text(t, check), view.label),
            body=tuple(_lines(t, attempts)),
            buttons=rows([*buttons.bennies_for(view, attempts), repeat]),
        )
    several = len(rolled) > 1 and not first.roll.critical_failure
    verdicts = [plain(rolls.verdict(t, each)) for each in rolled if several]
    if len(verdicts) > rolls.MOST_IN_DETAIL:
        verdicts = [strong(", ".join(figure(each.total) for each in rolled))]
    caption, sheet = _caption(view, first), view.table.savage.find(first.actor or "")
    if options.GROUP in view.args:
        name = sheet.group or sheet.name if sheet else view.name
        caption = dotted(name, rolls.check_name(t, check), t.say("group roll"), view.label)
    return replace(
        reply,
        caption=caption,
        headline=reply.headline if several else rolls.verdict(t, rolled[0]),
        tone=rolls.tone(rolled),
        body=(*rolls.roll_lines(t, first.roll), *verdicts),
        buttons=rows([buttons.benny(view, first), repeat]),
    )


def bonus_text(t: Translator, bonus: int) -> str:
    return t.say("Support {bonus}", bonus=signed(bonus)) if bonus else t.say("No help")


def supported(view: View, outcomes: Sequence[Supported]) -> Reply:
    t, last, attempts = view.t, outcomes[-1], [each.attempt for each in outcomes]
    rolled, bonus, lines = (
        [each.roll.best for each in attempts],
        sum(each.bonus for each in outcomes),
        _lines(t, attempts),
    )
    if last.ally and last.waiting:
        lines.append(conditions.named(last.ally, t.say("{bonus} to the next trait roll", bonus=signed(last.waiting))))
    benny = None if rolled[0].raises else buttons.benny(view, last.attempt)
    return Reply(
        caption=dotted(view.name, view.label) if outcomes[1:] else _caption(view, last.attempt),
        headline=bonus_text(t, bonus),
        tone=rolls.tone(rolled),
        body=tuple(lines),
        buttons=rows(buttons.bennies_for(view, attempts) if outcomes[1:] else [benny]),
        result={**results.rolls(rolled), "bonus": bonus},
    )


def _on_harm(view: View, attempt: Attempt, caption: str, headline: str, *, could_do_better: bool) -> Reply:
    """A roll that decides how hurt its maker is."""
    sheet, best = view.table.savage.get(attempt.actor or ""), attempt.roll.best
    offers = [buttons.benny(view, attempt) if could_do_better else None, *buttons.after_harm(view, [sheet])]
    return Reply(
        caption=caption,
        headline=headline,
        tone=rolls.tone([best]),
        body=(*_lines(view.t, [attempt]), conditions.condition_line(view.t, sheet)),
        buttons=(*rows(offers), *buttons.then(view, [sheet])),
        result={**conditions.sheet_result(sheet), **results.rolls([best])},
    )


def soaked(view: View, outcome: Soaked) -> Reply:
    t, attempt = view.t, outcome.attempt
    headline = t.say("Soaked {count} of {wounds}", count=outcome.cancelled, wounds=outcome.wounds)
    if outcome.cancelled in (0, outcome.wounds):
        headline = t.say("All wounds soaked") if outcome.cancelled else t.say("The wounds stay")
    caption = dotted(attempt.actor, t.say(_SOAK), rolls.check_name(t, attempt.roll.check), view.label)
    reply = _on_harm(view, attempt, caption, headline, could_do_better=outcome.cancelled < outcome.wounds)
    left = rolls.body(conditions.bennies_line(view, attempt.actor)) if view.args.words is words.SOAK else ()
    return replace(reply, body=(*reply.body, *left), result={**reply.result, "soaked": outcome.cancelled})


def survived(view: View, outcome: Survived) -> Reply:
    t, attempt = view.t, outcome.attempt
    caption = _caption(view, attempt, t.say(conditions.LIVES[Life.BLEEDING if outcome.bleeding else Life.DOWN]))
    reply = _on_harm(view, attempt, caption, t.say(FATES[outcome.life]), could_do_better=not attempt.roll.best.raises)
    return replace(reply, tone={Life.DEAD: Tone.DIRE, Life.BLEEDING: Tone.BAD}.get(outcome.life, Tone.GOOD))


def rallied(view: View, outcomes: Sequence[Rallied | Sheet]) -> Reply:
    """A sheet stands for one who paid a Benny and needed no roll."""
    t, attempts = view.t, [each.attempt for each in outcomes if isinstance(each, Rallied)]
    sheets = [each if isinstance(each, Sheet) else view.table.savage.get(each.attempt.actor or "") for each in outcomes]
    rolled, offers = [each.roll.best for each in attempts], buttons.then(view, sheets)
    if not attempts:
        return Reply(
            caption=dotted(", ".join(each.name for each in sheets), t.say(rolls.BENNY), view.label),
            headline=t.say(_RALLIED),
            tone=Tone.GOOD,
            body=(conditions.bennies_line(view, sheets[-1].name),),
            buttons=offers,
            result=conditions.sheet_result(sheets[-1]),
        )
    verdicts = [t.say(_RALLIED if each.success else _STILL_SHAKEN) for each in rolled]
    if not (attempts[1:] or buttons.is_on_turn(view, sheets[0])):
        offers = (*rows(buttons.rally(view, sheets[0].name, by_roll=False)), *offers)
    group = dotted(sheets[0].group, rolls.check_name(t, attempts[0].roll.check), view.label)
    return Reply(
        caption=group if attempts[1:] else _caption(view, attempts[0]),
        headline=_tally(t, rolled) if attempts[1:] else verdicts[0],
        tone=rolls.tone(rolled),
        body=tuple(_lines(t, attempts, verdicts)),
        buttons=offers,
        result={**conditions.sheet_result(sheets[-1]), **results.rolls(rolled)},
    )
