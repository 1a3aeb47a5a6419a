"""`/opposed` and `/resist`."""

from functools import partial

from bots.chat.games.savage import actors as acting
from bots.chat.games.savage import buttons as moves
from bots.chat.games.savage import options, words
from bots.chat.games.savage.render import rolls as telling
from bots.chat.games.savage.render.odds import merged
from bots.chat.model.complaint import Complaint
from bots.chat.model.reply import Button, Line, Reply, Tone
from bots.chat.parse import values
from bots.chat.parse.options import Args, Option, flag
from bots.chat.text.layout import dotted, faint, rows
from bots.chat.text.translator import N_, Term, figure
from bots.chat.toolkit import actors as cast
from bots.chat.toolkit.chances import chances
from bots.chat.toolkit.command import Command
from bots.chat.toolkit.context import Context
from engine import savage
from engine.errors import Kind, NotFoundError, RuleError
from engine.savage import Attempt, Check, Contest, SavageReason, Sheet, Side, Trait, Verdict
from engine.savage.checks import attempt_of, single
from engine.savage.memos import Challenge, Memo
from engine.savage.odds import MOST_RAISES, opposed_odds
from engine.savage.rolls import USUAL_TARGET
from engine.savage.traits import TRAIT_SIDES

AGAINST = flag(words.AGAINST, divides=True)
TOTAL = Option(words.AGAINST, values.number, "7")

_USUAL_ANSWERS: dict[str, Trait] = {
    Trait.STEALTH: Trait.NOTICE,
    Trait.THIEVERY: Trait.NOTICE,
    Trait.NOTICE: Trait.STEALTH,
    Trait.TAUNT: Trait.SMARTS,
    Trait.INTIMIDATION: Trait.SPIRIT,
    Trait.PERSUASION: Trait.SPIRIT,
    Trait.FIGHTING: Trait.AGILITY,
    Trait.SHOOTING: Trait.AGILITY,
}
"""Only an offer: the GM picks the traits."""
_WINS = {Side.ATTACKER: N_("The attacker wins"), Side.DEFENDER: N_("The defender wins")}


def _named(ctx: Context, part: Args) -> Sheet | None:
    """The character that one side names. A group that rolls as one goes by its first sheet."""
    option = next((each for each in (options.WHO, cast.ACTOR) if each in part), None)
    if option is None:
        return None
    sheets = ctx.table.savage.named(part.get(option, ""))
    standing = [each for each in sheets if each.standing] or sheets
    return standing[0] if options.GROUP in part else cast.single(part, option, sheets)


def _sides(ctx: Context, args: Args) -> tuple[Sheet | None, savage.Ask, Sheet | None, savage.Ask | None]:
    first, *rest = args.parts()
    if len(rest) > 1:
        raise Complaint(Kind.SYNTAX, "An opposed roll has two sides.")
    attacker = _named(ctx, first) if options.WHO in first else acting.roller(ctx, first)
    if not rest:
        return attacker, options.ask_of(first), None, None
    says_roll = any(each.option not in (AGAINST, options.WHO, cast.ACTOR) for each in rest[0].given)
    return attacker, options.ask_of(first), _named(ctx, rest[0]), options.ask_of(rest[0]) if says_roll else None


def _opposed(ctx: Context, args: Args) -> Reply:
    attacker, ask, defender, defence = _sides(ctx, args)
    cast.controlled(ctx, [attacker] if attacker else [])
    moves.require_die(ctx, args.parts()[0], [attacker])
    contest = savage.oppose(ctx.table, ctx.sender, attacker, ask, ctx.dice, defender=defender, defence=defence)
    return tell_contest(ctx, contest, args.label)


def _defender_of(memo: Memo) -> str | None:
    return memo.sequel.defender if isinstance(memo.sequel, Challenge) else None


def _challenge(ctx: Context, args: Args) -> Memo:
    """A button's own; else the latest that names the sender's character; else the latest."""
    state = ctx.table.savage
    waiting = [memo for memo in savage.awaiting(state) if args.reference in (None, memo.number)]
    if not waiting:
        raise NotFoundError(SavageReason.NOTHING_TO_RESIST) if args.reference is None else RuleError(SavageReason.STALE)
    own = {each.name for each in state.called(args.get(cast.ACTOR, "")) or state.played_by(ctx.sender or "")}
    return ([memo for memo in waiting if _defender_of(memo) in own] or waiting)[-1]


def _resisting(ctx: Context, args: Args) -> tuple[Memo | int, Sheet | None]:
    """What is answered, and by whom. An attacker who answers with a typed die rolls for someone with no sheet."""
    if (total := args.get(TOTAL)) is not None:
        return total, acting.roller(ctx, args)
    memo = _challenge(ctx, args)
    if not args.given:
        raise Complaint(Kind.SYNTAX, "Which trait or die?", buttons=_answers(ctx, attempt_of(memo), _defender_of(memo)))
    if (name := _defender_of(memo)) and cast.ACTOR not in args:
        return memo, cast.controlled(ctx, [ctx.table.savage.get(name)])[0]
    sheet = acting.roller(ctx, args)
    return memo, None if sheet and sheet.name == memo.actor and options.DICE in args else sheet


def _resist(ctx: Context, args: Args) -> Reply:
    challenge, sheet = _resisting(ctx, args)
    contest = savage.resist(ctx.table, ctx.sender, challenge, sheet, options.ask_of(args), ctx.dice)
    return tell_contest(ctx, contest, args.label)


def _answers(ctx: Context, challenge: Attempt, defender: str | None) -> list[Button]:
    """The defender's likely traits and, unless a sheet is named, every die."""
    t, used = ctx.t, challenge.roll.check.trait
    traits = [_USUAL_ANSWERS.get(used, used)] if used else []
    if defender:
        traits = list(dict.fromkeys([*traits, Trait.STRENGTH, Trait.AGILITY, Trait.SPIRIT, Trait.SMARTS]))[:4]
    choices = [(telling.trait_name(t, each), moves.trait_word(t, each)) for each in traits]
    choices += [] if defender else [(t.dice(sides), t.dice(sides)) for sides in TRAIT_SIDES]
    return [
        ctx.button(t.say("Resist: {roll}", roll=label), words.RESIST, text, reference=challenge.number)
        for label, text in choices
    ]


def _side_lines(ctx: Context, role: Term, name: str | None, total: int, attempt: Attempt | None) -> list[Line]:
    t = ctx.t
    critical = attempt is not None and attempt.roll.critical_failure
    trait = attempt.roll.check.trait if attempt else None
    side = dotted(t.say(role), name, trait and telling.trait_name(t, trait))
    top = t.line("{side}: *{total}*", side=side, total=telling.critical_text(t) if critical else figure(total))
    return [top, *([telling.brief_line(t, attempt.roll)] if attempt else [])]


def tell_contest(ctx: Context, contest: Contest, label: str = "") -> Reply:
    t, verdict, challenge, defence = ctx.t, contest.verdict, contest.challenge, contest.defence
    lines = _side_lines(ctx, Term("savage", "Attacker"), contest.attacker, contest.attack.total, challenge)
    buttons = [moves.benny(ctx, challenge)] if challenge else []
    if defence:
        lines += _side_lines(ctx, Term("savage", "Defender"), contest.defender, defence.roll.best.total, defence)
        buttons.append(moves.benny(ctx, defence, t.say("Benny: defender")))
    elif verdict is None and challenge:
        lines.append(faint(t.say("The attacker may spend a Benny first. Then the defender rolls.")))
        buttons += _answers(ctx, challenge, contest.defender)
    elif not contest.attack.critical_failure:
        target = challenge.roll.check.target if challenge else USUAL_TARGET
        lines.append(faint(t.say("Below {target}, so the defender need not roll.", target=target)))
    headline, tone = t.say("{total} to beat", total=contest.attack.total), Tone.NEUTRAL
    if verdict:
        headline = dotted(t.say(_WINS[verdict.winner]), telling.raises_text(t, verdict.raises))
        tone = Tone.GOOD if verdict.winner is (Side.ATTACKER if challenge else Side.DEFENDER) else Tone.BAD
    awaited = f" → {contest.defender}" if contest.defender and not defence else ""
    return Reply(
        caption=dotted(ctx.name, t.say("Opposed roll") + awaited, label),
        headline=headline,
        tone=tone,
        body=tuple(lines),
        buttons=rows(buttons),
        result={
            "attacker": contest.attack.total,
            "defender": defence.roll.best.total if defence else None,
            "winner": verdict.winner.value if verdict else None,
            "raises": verdict.raises if verdict else 0,
        },
    )


def _odds(ctx: Context, side: Side, attack: Check | int, defence: Check, what: str) -> Reply:
    t = ctx.t
    odds = ctx.compute(partial(opposed_odds, attack, defence))

    def label(verdict: Verdict) -> str:
        raises = t.say("2 raises or more") if verdict.raises >= MOST_RAISES else telling.raises_text(t, verdict.raises)
        return dotted(t.say(_WINS[side]), raises) if verdict.winner is side else t.say(_WINS[verdict.winner])

    order = sorted(odds, key=lambda each: (each.winner is side, each.raises))
    bars = merged((label(each), odds[each], Tone.GOOD if each.winner is side else Tone.BAD) for each in order)
    wins = {each: share for each, share in odds.items() if each.winner is side}
    more = {"raise_chance": sum(share for each, share in wins.items() if each.raises)}
    return chances(ctx, what=dotted(t.say("Opposed roll"), what), chance=sum(wins.values()), outcomes=bars, more=more)


def _written(ctx: Context, check: Check) -> str:
    modifiers = telling.modifiers_text(ctx.t, check.modifiers)
    return telling.check_name(ctx.t, check) + (f" ({modifiers})" if modifiers else "")


def _opposed_odds(ctx: Context, args: Args) -> Reply:
    state = ctx.table.savage
    attacker, ask, defender, answer = _sides(ctx, args)
    if answer is None:
        raise Complaint(Kind.SYNTAX, "The odds need both sides.\nLike this: `/odds opposed d8 vs d10`")
    attack, defence = savage.plan(state, attacker, single(ask)), savage.plan(state, defender, single(answer))
    return _odds(ctx, Side.ATTACKER, attack, defence, f"{_written(ctx, attack)} → {_written(ctx, defence)}")


def _resist_odds(ctx: Context, args: Args) -> Reply:
    challenge, sheet = _resisting(ctx, args)
    total = challenge if isinstance(challenge, int) else attempt_of(challenge).roll.best.total
    defence = savage.plan(ctx.table.savage, sheet, single(options.ask_of(args)))
    return _odds(ctx, Side.DEFENDER, total, defence, f"{figure(total)} → {_written(ctx, defence)}")


_ROLL_OPTIONS: options.Options = (
    *(each for each in options.CHECK_OPTIONS if each is not options.TARGET_NUMBER),
    cast.ACTOR,
)

OPPOSED = Command(
    words=words.OPPOSED,
    run=_opposed,
    summary=N_("An opposed roll: the attacker, then the defender"),
    examples=(
        N_("/opposed d8 vs d10"),
        N_("/opposed stealth"),
        N_("/opposed strength vs Boris"),
        N_("/opposed stealth vs Bandit1 notice"),
    ),
    options=(options.WHO, *_ROLL_OPTIONS, AGAINST, *options.SITUATION_OPTIONS, options.LINK),
    odds=_opposed_odds,
    rolls=True,
)
RESIST = Command(
    words=words.RESIST,
    run=_resist,
    summary=N_("Answer the opposed roll that is waiting, or a total"),
    examples=(N_("/resist d8 vs 7"), N_("/resist notice vs 6")),
    options=(*_ROLL_OPTIONS, TOTAL, *options.SITUATION_OPTIONS, options.LINK),
    odds=_resist_odds,
)
