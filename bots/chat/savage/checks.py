"""`/check` and `/support`."""

from collections.abc import Sequence

from bots.chat import cast, vocabulary
from bots.chat.complaint import Complaint
from bots.chat.context import Context
from bots.chat.declaration import Command
from bots.chat.reading import names
from bots.chat.reading.options import Args, Option
from bots.chat.reading.words import Words
from bots.chat.reply import Button, Line, Reply
from bots.chat.savage import asking, chances, moves, readers, telling, words
from bots.chat.saying.layout import dotted, joined, plain, rows, strong
from bots.chat.saying.voice import N_, Term, figure, signed
from engine import savage
from engine.errors import Kind
from engine.savage import Ask, Attempt, Result, Supported, Trait
from engine.savage.checks import single, support_bonus
from engine.savage.traits import ATTRIBUTES, CORE_SKILLS, TRAIT_SIDES

LONGEST_BUTTON = 200
OFFERED_KEYS = 9

ALLY = Option(None, names.target, cast.SOME_NAME)
FOR_ALLY = Option(Words("savage option", "for"), names.target, cast.SOME_NAME)


def pad(ctx: Context) -> list[Button]:
    """The sheet's traits, the best skills first; with no sheet, each die."""
    t, sheet = ctx.t, ctx.table.savage.active_of(ctx.sender)
    unskilled = ctx.button(t.say(Term("savage button", "Unskilled")), words.CHECK, words.UNSKILLED)
    if sheet is None:
        dice = [t.dice(sides) for sides in TRAIT_SIDES]
        return [*(ctx.button(t.say("Check {die}", die=die), words.CHECK, die) for die in dice), unskilled]
    skills = sorted(
        (each for each in sheet.traits if each not in ATTRIBUTES), key=lambda each: -sheet.traits[each].sides
    )
    keys = []
    for trait in dict.fromkeys([*skills[:6], Trait.NOTICE, *ATTRIBUTES, *skills, *CORE_SKILLS]):
        if die := sheet.die(trait):
            label = f"{telling.trait_name(t, trait)} {telling.die_text(t, die)}"
            keys.append(ctx.button(label, words.CHECK, moves.trait_word(t, trait)))
    return [*keys, unskilled]


def _asked(ctx: Context, args: Args) -> Ask:
    if not args.given:
        raise Complaint(Kind.SYNTAX, "Which trait or die?", buttons=pad(ctx)[:OFFERED_KEYS])
    return asking.ask_of(args)


def _check(ctx: Context, args: Args) -> Reply:
    ask = _asked(ctx, args)
    attempts = savage.check(ctx.table, ctx.sender, asking.rollers(ctx, args), ask, ctx.dice)
    typed = f"/{args.scanner.typed}" if args.scanner.start else ctx.t.command(words.CHECK, args.scanner.typed)
    again = Button(ctx.t.say("Again"), typed.removesuffix(" #"))
    if len(again.command) > LONGEST_BUTTON:
        again = ctx.button(again.label, vocabulary.AGAIN)
    if len(attempts) > 1:
        return _tell_many(ctx, attempts, args.label, again)
    return tell_check(ctx, attempts[0], args.label, again, group=asking.GROUP in args)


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
    sheet = asking.odds_roller(ctx, args)
    return chances.of_check(ctx, sheet.name if sheet else None, savage.plan(ctx.table.savage, sheet, _asked(ctx, args)))


def _support(ctx: Context, args: Args) -> Reply:
    state = ctx.table.savage
    option = next((each for each in (FOR_ALLY, ALLY, cast.TARGET) if each in args), None)
    ally = cast.single(args, option, state.named(args.get(option, ""))) if option else None
    helpers = asking.rollers(ctx, args)
    helpers = [each for each in helpers if each is None or each is not ally] or helpers
    outcomes = savage.support(ctx.table, ctx.sender, helpers, ally, asking.ask_of(args), ctx.dice)
    return tell_support(ctx, outcomes, args.label)


def tell_support(ctx: Context, outcomes: Sequence[Supported], label: str = "") -> Reply:
    t, last = ctx.t, outcomes[-1]
    bonus = sum(each.bonus for each in outcomes)
    attempts = [each.attempt for each in outcomes]
    results = [attempt.roll.best for attempt in attempts]
    if len(outcomes) == 1:
        lines = [*telling.roll_lines(t, last.attempt.roll), plain(telling.verdict(t, results[0]))]
    else:
        lines = member_lines(ctx, attempts)
    benny = None if results[0].raises else moves.benny(ctx, last.attempt)
    if last.ally and last.waiting:
        lines.append(telling.named(last.ally, t.say("{bonus} to the next trait roll", bonus=signed(last.waiting))))
    return Reply(
        caption=caption(ctx, last.attempt, label) if len(outcomes) == 1 else dotted(ctx.name, label),
        headline=_bonus_text(ctx, bonus),
        tone=telling.tone(results),
        body=tuple(lines),
        buttons=rows([benny] if len(outcomes) == 1 else moves.bennies_for(ctx, attempts)),
        result={**telling.rolls_result(results), "bonus": bonus},
    )


def _bonus_text(ctx: Context, bonus: int) -> str:
    return ctx.t.say("Support {bonus}", bonus=signed(bonus)) if bonus else ctx.t.say("No help")


def _support_odds(ctx: Context, args: Args) -> Reply:
    sheet = asking.odds_roller(ctx, args)
    check = savage.plan(ctx.table.savage, sheet, single(asking.ask_of(args)))
    return chances.of_check(
        ctx, sheet.name if sheet else None, check, lambda grade: _bonus_text(ctx, support_bonus(grade.result))
    )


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
    options=(*asking.CHECK_OPTIONS, cast.ACTOR, cast.EVERYONE, asking.SHOTS, *asking.SITUATION_OPTIONS, asking.LINK),
    odds=_check_odds,
    rolls=True,
    short_form=readers.SHORT_FORM,
    own_dice=TRAIT_SIDES,
    menu=True,
)
SUPPORT = Command(
    words=Words("command", "support"),
    run=_support,
    summary=N_("Roll to help an ally's next trait roll"),
    examples=(N_("/support persuasion for Boris"), N_("/support d8")),
    options=(ALLY, FOR_ALLY, cast.TARGET, *asking.CHECK_OPTIONS, cast.ACTOR, *asking.SITUATION_OPTIONS, asking.LINK),
    odds=_support_odds,
    rolls=True,
)
