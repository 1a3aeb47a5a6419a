"""`/support`."""

from collections.abc import Sequence

from bots.chat.games.savage import actors as acting
from bots.chat.games.savage import buttons as moves
from bots.chat.games.savage import options
from bots.chat.games.savage.commands import checks
from bots.chat.games.savage.render import conditions
from bots.chat.games.savage.render import odds as chances
from bots.chat.games.savage.render import rolls as telling
from bots.chat.model.reply import Reply
from bots.chat.parse import names
from bots.chat.parse.options import Args, Option
from bots.chat.text.layout import dotted, plain, rows
from bots.chat.text.translator import N_, signed
from bots.chat.text.words import Words
from bots.chat.toolkit import actors as cast
from bots.chat.toolkit.command import Command
from bots.chat.toolkit.context import Context
from engine import savage
from engine.savage import Supported
from engine.savage.checks import single, support_bonus

FOR_ALLY = Option(Words("savage option", "for"), names.target, cast.SOME_NAME)


def _support(ctx: Context, args: Args) -> Reply:
    state = ctx.table.savage
    option = next((each for each in (FOR_ALLY, options.WHO, cast.TARGET) if each in args), None)
    ally = cast.single(args, option, state.named(args.get(option, ""))) if option else None
    helpers = acting.rollers(ctx, args)
    helpers = [each for each in helpers if each is None or each is not ally] or helpers
    moves.require_die(ctx, args, helpers)
    outcomes = savage.support(ctx.table, ctx.sender, helpers, ally, options.ask_of(args), ctx.dice)
    return tell_support(ctx, outcomes, args.label)


def tell_support(ctx: Context, outcomes: Sequence[Supported], label: str = "") -> Reply:
    t, last = ctx.t, outcomes[-1]
    bonus = sum(each.bonus for each in outcomes)
    attempts = [each.attempt for each in outcomes]
    results = [attempt.roll.best for attempt in attempts]
    if len(outcomes) == 1:
        lines = [*telling.roll_lines(t, last.attempt.roll), plain(telling.verdict(t, results[0]))]
    else:
        lines = checks.member_lines(ctx, attempts)
    benny = None if results[0].raises else moves.benny(ctx, last.attempt)
    if last.ally and last.waiting:
        lines.append(conditions.named(last.ally, t.say("{bonus} to the next trait roll", bonus=signed(last.waiting))))
    return Reply(
        caption=checks.caption(ctx, last.attempt, label) if len(outcomes) == 1 else dotted(ctx.name, label),
        headline=_bonus_text(ctx, bonus),
        tone=telling.tone(results),
        body=tuple(lines),
        buttons=rows([benny] if len(outcomes) == 1 else moves.bennies_for(ctx, attempts)),
        result={**telling.rolls_result(results), "bonus": bonus},
    )


def _bonus_text(ctx: Context, bonus: int) -> str:
    return ctx.t.say("Support {bonus}", bonus=signed(bonus)) if bonus else ctx.t.say("No help")


def _support_odds(ctx: Context, args: Args) -> Reply:
    sheet = acting.odds_roller(ctx, args)
    check = savage.plan(ctx.table.savage, sheet, single(options.ask_of(args)))
    return chances.of_check(
        ctx, sheet.name if sheet else None, check, lambda grade: _bonus_text(ctx, support_bonus(grade.result))
    )


SUPPORT = Command(
    words=Words("command", "support"),
    run=_support,
    summary=N_("Roll to help an ally's next trait roll"),
    examples=(N_("/support persuasion for Boris"), N_("/support d8")),
    options=(
        options.WHO,
        FOR_ALLY,
        cast.TARGET,
        *options.CHECK_OPTIONS,
        cast.ACTOR,
        *options.SITUATION_OPTIONS,
        options.LINK,
    ),
    odds=_support_odds,
    rolls=True,
)
