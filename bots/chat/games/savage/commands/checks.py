"""`/check`."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from bots.chat.games.savage import actors as acting
from bots.chat.games.savage import buttons as moves
from bots.chat.games.savage import options, readers, words
from bots.chat.games.savage.render import odds as chances
from bots.chat.games.savage.render import rolls as telling
from bots.chat.model.reply import Button, Line, Reply
from bots.chat.parse import names, values
from bots.chat.parse.options import Args, Option
from bots.chat.text.layout import dotted, joined, plain, rows, strong
from bots.chat.text.translator import N_, figure
from bots.chat.toolkit import actors as cast
from bots.chat.toolkit import vocabulary
from bots.chat.toolkit.command import Command
from bots.chat.toolkit.context import Context
from engine import savage
from engine.savage import Attempt, Result
from engine.savage.traits import TRAIT_SIDES

LONGEST_BUTTON = 200

ROLLER = Option(None, names.character, fallback=True)
AGAINST = Option(words.AGAINST, values.number, "6")
_STANDS_FOR: dict[Option[Any], Option[Any]] = {ROLLER: cast.ACTOR, AGAINST: options.TARGET_NUMBER}


def _spelt_out(args: Args) -> Args:
    """In a check a bare name can only mean `as`, and `vs 6` only the target number."""
    if any(short in args and full in args for short, full in _STANDS_FOR.items()):
        raise options.contradiction()
    given = (replace(each, option=_STANDS_FOR.get(each.option, each.option)) for each in args.given)
    return replace(args, given=tuple(given))


def _check(ctx: Context, args: Args) -> Reply:
    args = _spelt_out(args)
    ask, sheets = options.ask_of(args), acting.rollers(ctx, args)
    moves.require_die(ctx, args, sheets)
    attempts = savage.check(ctx.table, ctx.sender, sheets, ask, ctx.dice)
    typed = f"/{args.scanner.typed}" if args.scanner.start else ctx.t.command(words.CHECK, args.scanner.typed)
    again = Button(ctx.t.say("Again"), typed.removesuffix(" #"))
    if len(again.command) > LONGEST_BUTTON:
        again = ctx.button(again.label, vocabulary.AGAIN)
    if len(attempts) > 1:
        return _tell_many(ctx, attempts, args.label, again)
    return tell_check(ctx, attempts[0], args.label, again, group=options.GROUP in args)


def caption(ctx: Context, attempt: Attempt, *more: str) -> str:
    t, check = ctx.t, attempt.roll.check
    rank = t.say(telling.EXTRA) if check.wild is None else ""
    return dotted(telling.who(ctx, attempt.actor), telling.check_name(t, check), rank, *more)


def tally(ctx: Context, results: Sequence[Result]) -> str:
    return ctx.t.say("{passed} of {count} succeed", passed=sum(each.success for each in results), count=len(results))


def tell_check(
    ctx: Context, attempt: Attempt, label: str = "", again: Button | None = None, group: bool = False
) -> Reply:
    t, roll = ctx.t, attempt.roll
    results = roll.results()
    several = len(results) > 1 and not roll.critical_failure
    verdicts = [plain(telling.verdict(t, each)) for each in results if several]
    if len(verdicts) > telling.MOST_IN_DETAIL:
        verdicts = [strong(", ".join(figure(each.total) for each in results))]
    sheet = ctx.table.savage.find(attempt.actor or "")
    top = caption(ctx, attempt, label)
    if group:
        name = sheet.group or sheet.name if sheet else ctx.name
        top = dotted(name, telling.check_name(t, roll.check), t.say("group roll"), label)
    return Reply(
        caption=top,
        headline=tally(ctx, results) if several else telling.verdict(t, results[0]),
        tone=telling.tone(results),
        body=(*telling.roll_lines(t, roll), *verdicts),
        buttons=rows([moves.benny(ctx, attempt), again]),
        result={**telling.rolls_result(results), "label": label or None},
    )


def member_lines(ctx: Context, attempts: Sequence[Attempt], verdicts: Sequence[str] = ()) -> list[Line]:
    """Many rolls, a line each: who, how it went, and the dice. `verdicts` stand in for passing and failing."""
    t, rolls = ctx.t, [each.roll for each in attempts]
    lines = [telling.shared_terms(t, rolls)]
    for index, attempt in enumerate(attempts):
        results = attempt.roll.results()[: 1 if attempt.roll.critical_failure else None]
        verdict = "; ".join(telling.verdict(t, each, verdicts[index] if verdicts else "") for each in results)
        line = joined([strong(verdict), telling.detail(t, attempt.roll, rolls)])
        lines.append((*plain(f"{attempt.actor}: "), *line) if attempt.actor else line)
    return list(filter(None, lines))


def _tell_many(ctx: Context, attempts: Sequence[Attempt], label: str, again: Button) -> Reply:
    t, check = ctx.t, attempts[0].roll.check
    results = [each for attempt in attempts for each in attempt.roll.results()]
    alike = all(attempt.roll.check.sides == check.sides for attempt in attempts)
    what = telling.check_name(t, check) if alike or not check.trait else telling.trait_name(t, check.trait)
    extras = all(attempt.roll.wild is None for attempt in attempts)
    return Reply(
        caption=dotted(ctx.name, what, t.say(telling.EXTRA) if extras else "", telling.target_text(t, check), label),
        headline=tally(ctx, results),
        body=tuple(member_lines(ctx, attempts)),
        buttons=rows([*moves.bennies_for(ctx, attempts), again]),
        result={**telling.rolls_result(results), "label": label or None},
    )


def _check_odds(ctx: Context, args: Args) -> Reply:
    args = _spelt_out(args)
    sheet = acting.odds_roller(ctx, args)
    check = savage.plan(ctx.table.savage, sheet, options.ask_of(args))
    return chances.of_check(ctx, sheet.name if sheet else None, check)


CHECK = Command(
    words=words.CHECK,
    run=_check,
    summary=N_("A trait roll, with the Wild Die"),
    examples=(
        N_("/check d8"),
        N_("/check stealth -2"),
        N_("/check d8+1 tn 6 wild d10"),
        N_("/check d6 extra"),
        N_("/check shooting long cover 4"),
        N_("/check notice all"),
        N_("/check notice as Bandit group"),
    ),
    options=(
        *(*options.CHECK_OPTIONS, AGAINST, cast.ACTOR, ROLLER, cast.EVERYONE, options.SHOTS),
        *(*options.SITUATION_OPTIONS, options.LINK),
    ),
    odds=_check_odds,
    rolls=True,
    short_form=readers.SHORT_FORM,
    own_dice=TRAIT_SIDES,
    menu=True,
)
