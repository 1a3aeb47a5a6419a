"""`/soak`, `/unshake` and `/survive`."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from bots.chat.games.savage import actors as acting
from bots.chat.games.savage import buttons as moves
from bots.chat.games.savage import options, words
from bots.chat.games.savage.commands import checks
from bots.chat.games.savage.render import conditions
from bots.chat.games.savage.render import odds as chances
from bots.chat.games.savage.render import rolls as telling
from bots.chat.model.reply import Reply, Tone
from bots.chat.parse.options import Args, flag
from bots.chat.text.layout import dotted, plain, rows
from bots.chat.text.translator import N_, Term, Translator
from bots.chat.toolkit import actors as cast
from bots.chat.toolkit.command import Command
from bots.chat.toolkit.context import Context
from engine import savage
from engine.errors import NotFoundError
from engine.roster import RosterReason
from engine.savage import Injury, Life, Rallied, Sheet, Soaked, Survived, recovery
from engine.savage.harm import fate

WITH_BENNY = flag(words.WITH_BENNY)
_OPTIONS = (options.WHO, cast.MODIFIER, options.DICE, cast.ACTOR, options.LINK)

_SOAK = Term("savage", "Soak")
_RALLIED = Term("savage verdict", "No longer Shaken")
_STILL_SHAKEN = Term("savage verdict", "Still Shaken")
_FATES = {
    Life.DEAD: Term("savage verdict", "Death"),
    Life.BLEEDING: Term("savage verdict", "Bleeding Out"),
    Life.STABLE: Term("savage verdict", "Will live"),
}


def _in_need(ctx: Context, args: Args, needs: Callable[[Sheet], object]) -> list[Sheet]:
    """Those named or, with no name, the first of these who needs it: the usual actor, the sender's own, the cast.

    When nobody does, it is whoever would have acted, for the game to refuse by name.
    """
    state = ctx.table.savage
    if (name := args.get(options.WHO) or args.get(cast.ACTOR)) is not None:
        sheets = cast.controlled(ctx, state.named(name))
        return [each for each in sheets if needs(each)] or sheets[:1]
    usual, own = acting.actors(ctx, args), state.played_by(ctx.sender or "")
    runs_cast = ctx.table.gm == ctx.sender if ctx.table.gm is not None else not own
    others = state.cast() if runs_cast else []
    for sheets in (usual, own, [each for each in others if each.wild_card], others):
        if needy := [each for each in sheets if needs(each)]:
            if len(needy) > 1 and sheets is not usual:
                raise acting.whose(ctx, args, needy)
            return cast.controlled(ctx, needy)
    if not usual:
        raise NotFoundError(RosterReason.NO_CHARACTER)
    return usual[:1]


def _one(ctx: Context, args: Args, needs: Callable[[Sheet], object]) -> Sheet:
    sheets = _in_need(ctx, args, needs)
    if len(sheets) == 1:
        return sheets[0]
    if option := next((each for each in (options.WHO, cast.ACTOR) if each in args), None):
        raise args.which(option, [each.name for each in sheets])
    raise acting.whose(ctx, args, sheets)


def _soaker(ctx: Context, args: Args) -> Sheet:
    return _one(ctx, args, lambda sheet: recovery.open_blows(ctx.table.savage, sheet))


def _soak(ctx: Context, args: Args) -> Reply:
    ask = options.ask_of(args)
    soaked = savage.soak(ctx.table, ctx.sender, _soaker(ctx, args), ask, ctx.dice, number=args.reference)
    reply = tell_soak(ctx, soaked, args.label)
    return replace(reply, body=(*reply.body, conditions.bennies_line(ctx, soaked.attempt.actor)))


def tell_soak(ctx: Context, soaked: Soaked, label: str = "") -> Reply:
    t, attempt = ctx.t, soaked.attempt
    sheet, result = ctx.table.savage.get(attempt.actor or ""), attempt.roll.best
    headline = t.say("Soaked {count} of {wounds}", count=soaked.cancelled, wounds=soaked.wounds)
    if soaked.cancelled in (0, soaked.wounds):
        headline = t.say("All wounds soaked") if result.success else t.say("The wounds stay")
    benny = moves.benny(ctx, attempt) if soaked.cancelled < soaked.wounds else None
    return Reply(
        caption=dotted(sheet.name, t.say(_SOAK), telling.check_name(t, attempt.roll.check), label),
        headline=headline,
        tone=telling.tone([result]),
        body=(
            *telling.roll_lines(t, attempt.roll),
            plain(telling.verdict(t, result)),
            conditions.condition_line(t, sheet),
        ),
        buttons=(*rows([benny, *moves.after_harm(ctx, [sheet])]), *_then(ctx, [sheet])),
        result={**conditions.sheet_result(sheet), **telling.rolls_result([result]), "soaked": soaked.cancelled},
    )


def _then(ctx: Context, sheets: Sequence[Sheet]) -> moves.Rows:
    """On these characters' own turn its moves; on another's, the way on."""
    on_turn = any(moves.is_on_turn(ctx, sheet.name) and sheet.standing for sheet in sheets)
    return moves.turn(ctx) if on_turn else moves.onward(ctx)


def _soak_odds(ctx: Context, args: Args) -> Reply:
    state, sheet = ctx.table.savage, _soaker(ctx, args)
    blow = next(iter(recovery.open_blows(state, sheet)), None)
    return chances.of_check(ctx, sheet.name, recovery.plan_soak(state, sheet, blow, options.ask_of(args)))


def _shaken(ctx: Context, args: Args) -> list[Sheet]:
    return _in_need(ctx, args, lambda sheet: sheet.standing and sheet.condition.shaken)


def _unshake(ctx: Context, args: Args) -> Reply:
    t, sheets = ctx.t, _shaken(ctx, args)
    acting.fresh(ctx, args, sheets)
    if WITH_BENNY not in args:
        return tell_rallies(
            ctx, savage.unshake(ctx.table, ctx.sender, sheets, options.ask_of(args), ctx.dice), args.label
        )
    for sheet in sheets:
        savage.unshake_with_benny(ctx.table, sheet)
    return Reply(
        caption=dotted(", ".join(sheet.name for sheet in sheets), t.say(telling.BENNY), args.label),
        headline=t.say(_RALLIED),
        tone=Tone.GOOD,
        body=(conditions.bennies_line(ctx, sheets[-1].name),),
        buttons=_then(ctx, sheets),
        result=conditions.sheet_result(sheets[-1]),
    )


def tell_rallies(ctx: Context, outcomes: Sequence[Rallied], label: str = "") -> Reply:
    t, attempts = ctx.t, [each.attempt for each in outcomes]
    sheets = [ctx.table.savage.get(each.actor or "") for each in attempts]
    results = [each.roll.best for each in attempts]
    verdicts = [t.say(_RALLIED if each.success else _STILL_SHAKEN) for each in results]
    buttons = _then(ctx, sheets)
    if len(outcomes) == 1:
        top, headline = checks.caption(ctx, attempts[0], label), verdicts[0]
        lines = [*telling.roll_lines(t, attempts[0].roll), plain(telling.verdict(t, results[0]))]
        if not moves.is_on_turn(ctx, sheets[0].name):
            buttons = (*rows(moves.rally(ctx, sheets[0].name, by_roll=False)), *buttons)
    else:
        top = dotted(sheets[0].group, telling.check_name(t, attempts[0].roll.check), label)
        headline = checks.tally(ctx, results)
        lines = checks.member_lines(ctx, attempts, verdicts)
    return Reply(
        caption=top,
        headline=headline,
        tone=telling.tone(results),
        body=tuple(lines),
        buttons=buttons,
        result={**conditions.sheet_result(sheets[-1]), **telling.rolls_result(results)},
    )


def _unshake_odds(ctx: Context, args: Args) -> Reply:
    sheet = _shaken(ctx, args)[0]
    check = recovery.plan_unshake(ctx.table.savage, sheet, options.ask_of(args))
    return chances.of_check(ctx, sheet.name, check)


def _survive(ctx: Context, args: Args) -> Reply:
    sheet = _one(ctx, args, lambda each: each.dying)
    acting.fresh(ctx, args, [sheet])
    return tell_survival(ctx, savage.survive(ctx.table, ctx.sender, sheet, options.ask_of(args), ctx.dice), args.label)


def _fate_text(t: Translator, life: Life, injury: Injury | None) -> str:
    return dotted(t.say(_FATES[life]), t.say(conditions.INJURIES[injury]) if injury else "")


def tell_survival(ctx: Context, survived: Survived, label: str = "") -> Reply:
    t, attempt = ctx.t, survived.attempt
    sheet, result = ctx.table.savage.get(attempt.actor or ""), attempt.roll.best
    benny = None if result.raises else moves.benny(ctx, attempt)
    return Reply(
        caption=checks.caption(
            ctx, attempt, t.say(conditions.LIVES[Life.BLEEDING if survived.bleeding else Life.DOWN]), label
        ),
        headline=t.say(_FATES[survived.life]),
        tone={Life.DEAD: Tone.DIRE, Life.BLEEDING: Tone.BAD}.get(survived.life, Tone.GOOD),
        body=(
            *telling.roll_lines(t, attempt.roll),
            plain(telling.verdict(t, result)),
            conditions.condition_line(t, sheet),
        ),
        buttons=(*rows([benny, *moves.after_harm(ctx, [sheet])]), *moves.onward(ctx)),
        result={**conditions.sheet_result(sheet), **telling.rolls_result([result])},
    )


def _survival_odds(ctx: Context, args: Args) -> Reply:
    sheet = _one(ctx, args, lambda each: each.dying)
    check = recovery.plan_survival(ctx.table.savage, sheet, options.ask_of(args))
    bleeding = sheet.condition.life is Life.BLEEDING
    return chances.of_check(
        ctx, sheet.name, check, lambda grade: _fate_text(ctx.t, *fate(grade.result, bleeding=bleeding))
    )


SOAK = Command(
    words=words.SOAK,
    run=_soak,
    summary=N_("Spend a Benny and roll Vigor to cancel fresh wounds"),
    examples=(N_("/soak"), N_("/soak Anna +2")),
    options=_OPTIONS,
    odds=_soak_odds,
)
UNSHAKE = Command(
    words=words.UNSHAKE,
    run=_unshake,
    summary=N_("Stop being Shaken, by a Spirit roll or a Benny"),
    examples=(N_("/unshake"), N_("/unshake benny"), N_("/unshake Anna +2")),
    options=(WITH_BENNY, *_OPTIONS),
    odds=_unshake_odds,
)
SURVIVE = Command(
    words=words.SURVIVE,
    run=_survive,
    summary=N_("The Vigor roll of one who is Incapacitated or Bleeding Out"),
    examples=(N_("/survive Ogre"),),
    options=_OPTIONS,
    odds=_survival_odds,
)
