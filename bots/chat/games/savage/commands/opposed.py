"""`/opposed` and `/resist`."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from bots.chat.games.savage import actors, buttons, content_words, options, results, targets, words
from bots.chat.games.savage.render import odds, opposed
from bots.chat.model.complaint import Complaint
from bots.chat.model.reply import Button, Reply
from bots.chat.parse import names, values
from bots.chat.parse.names import MAX_CHOICES, quoted
from bots.chat.parse.options import Args, Option, flag
from bots.chat.text.translator import N_
from bots.chat.text.words import Words
from bots.chat.toolkit import actors as cast
from bots.chat.toolkit.action import Action
from bots.chat.toolkit.command import Command
from bots.chat.toolkit.context import Context
from bots.chat.toolkit.scene import Scene
from engine import savage
from engine.errors import Kind, NotFoundError, RuleError
from engine.savage import Ask, Contest, SavageReason, Sheet, Side, Status
from engine.savage.checks import attempt_of
from engine.savage.opposed import TESTS
from engine.savage.recent_rolls import Challenge, Memo, Resistance

WHO = Option(None, targets.or_the_last(names.target), cast.SOME_NAME)
AGAINST = flag(words.AGAINST, divides=True)
TOTAL = Option(words.AGAINST, values.number, "7")

CONDITIONS = {flag(content_words.CONDITIONS[each], slot="test"): each for each in TESTS}


class Opposing(NamedTuple):
    attacker: Sheet | None
    ask: Ask
    defender: Sheet | None = None
    defence: Ask | None = None
    """None when the defender will answer for themselves."""
    test: Status | None = None


class Resisting(NamedTuple):
    challenge: Memo | int
    sheet: Sheet | None
    ask: Ask


def _roll_alike(one: Sheet, other: Sheet) -> bool:
    return all(getattr(one, each) == getattr(other, each) for each in ("traits", "held", "condition", "fatigue"))


def _named(scene: Scene, part: Args, *, any_one: bool = False) -> Sheet | None:
    """The character that one side names. A group goes by its first sheet if it rolls as one, or `any_one` would do."""
    option = next((each for each in (WHO, cast.ACTOR) if each in part), None)
    if option is None:
        return None
    sheets = scene.table.savage.named(part.get(option, ""))
    standing = [each for each in sheets if each.standing] or sheets
    alike = any_one and all(_roll_alike(each, standing[0]) for each in standing)
    return standing[0] if options.GROUP in part or alike else cast.single(part, option, sheets)


def _condition(args: Args) -> Status | None:
    named = {status for option, status in CONDITIONS.items() if option in args}
    if len(named) > 1:
        raise options.contradiction()
    return next(iter(named), None)


def _sides(scene: Scene, args: Args) -> list[Args]:
    """With no `vs`, a name that the sender could not roll for is the defender's."""
    parts, name = args.parts(), args.get(WHO)
    if parts[1:] or name is None:
        return parts
    if cast.ACTOR not in args and any(scene.table.may_control(scene.sender, it) for it in scene.state.named(name)):
        return parts
    return [replace(args, given=tuple(it for it in args.given if (it.option is WHO) == whom)) for whom in (False, True)]


def _read(scene: Scene, args: Args) -> Opposing:
    is_test = args.words is words.TEST
    first, *rest = _sides(scene, args)
    if len(rest) > 1:
        raise Complaint(Kind.SYNTAX, "An opposed roll has two sides.")
    if is_test and not rest and WHO in first:
        raise Complaint(Kind.SYNTAX, "Who is the target?", buttons=_as_target(args))
    attacker = _named(scene, first) if WHO in first else actors.roller(scene, first, acting=is_test)
    harmless = args.words is words.OPPOSED and not _condition(args)
    ask, defender = options.ask_of(first), _named(scene, rest[0], any_one=harmless) if rest else None
    cast.controlled(scene, [attacker] if attacker else [])
    actors.require_die(scene, first, attacker)
    if is_test and not rest and attacker and (enemies := scene.table.savage.enemies_of(attacker)):
        if args.reference is None or enemies[1:]:
            raise Complaint(Kind.NOT_FOUND, "Who is the target?", buttons=_against_each(args, enemies))
        defender = enemies[0]
    unrolled = (AGAINST, WHO, cast.ACTOR, *CONDITIONS)
    defence = options.ask_of(rest[0]) if rest and any(each.option not in unrolled for each in rest[0].given) else None
    return Opposing(attacker, ask, defender, defence, _condition(args) or (Status.DISTRACTED if is_test else None))


def _as_target(args: Args) -> list[Button]:
    """A Test's bare name is more likely its target than its maker."""
    given, t = next(each for each in args.given if each.option is WHO), args.scanner.scene.t
    bare = args.scanner.retyped(given.opening, given.end, "")
    return [Button(given.value, f"{bare} {t.word(words.AGAINST)} {quoted(given.value)}")]


def _against_each(args: Args, enemies: Sequence[Sheet]) -> list[Button]:
    """The defender goes last, since all that follows is theirs."""
    end, against = args.given[-1].end, args.scanner.scene.t.word(words.AGAINST)
    offers = (Button(each.name, args.scanner.retyped(end, end, f" {against} {quoted(each.name)}")) for each in enemies)
    return list(offers)[:MAX_CHOICES]


def play(ctx: Context, intent: Opposing) -> Contest:
    attacker, ask, defender, defence, test = intent
    return savage.oppose(ctx.table, ctx.sender, attacker, ask, ctx.dice, defender=defender, defence=defence, test=test)


def _read_swap(scene: Scene, args: Args) -> int | None:
    """A condition that the Test has left already needs no swap."""
    tests = [
        memo
        for memo in scene.table.savage.recalled
        if isinstance(memo.sequel, Resistance) and memo.sequel.test in TESTS
    ]
    meant = next((memo.sequel for memo in reversed(tests) if args.reference in (None, memo.number)), None)
    if isinstance(meant, Resistance) and meant.test is _condition(args):
        raise RuleError(SavageReason.NOTHING_TO_SWAP if args.reference is None else SavageReason.STALE)
    return args.reference


def _swap(ctx: Context, number: int | None) -> Contest:
    return savage.swap_test(ctx.table, ctx.sender, number)


def odds_of(ctx: Context, intent: Opposing) -> Reply:
    ctx.require_seen(intent.attacker, intent.defender)
    attack, defence = savage.plan_contest(ctx.table.savage, *intent)
    if defence is None:
        raise Complaint(Kind.SYNTAX, "The odds need both sides.\nLike this: `/odds opposed d8 vs d10`")
    return odds.of_contest(ctx, Side.ATTACKER, attack, defence)


def _defender_of(memo: Memo) -> str | None:
    return memo.sequel.defender if isinstance(memo.sequel, Challenge) else None


def _challenge(scene: Scene, args: Args) -> Memo:
    """A button's own; else the latest that names the sender's character; else the latest."""
    state = scene.table.savage
    waiting = [memo for memo in savage.awaiting(state) if args.reference in (None, memo.number)]
    if not waiting:
        raise NotFoundError(SavageReason.NOTHING_TO_RESIST) if args.reference is None else RuleError(SavageReason.STALE)
    own = {each.name for each in state.called(args.get(cast.ACTOR, "")) or state.played_by(scene.sender or "")}
    return ([memo for memo in waiting if _defender_of(memo) in own] or waiting)[-1]


def _read_answer(scene: Scene, args: Args) -> Resisting:
    """An attacker who answers with a typed die rolls for someone with no sheet."""
    ask = options.ask_of(args)
    if (total := args.get(TOTAL)) is not None:
        return Resisting(total, actors.roller(scene, args), ask)
    memo = _challenge(scene, args)
    if not args.given:
        raise Complaint(
            Kind.SYNTAX, "Which trait or die?", buttons=buttons.answers(scene, attempt_of(memo), _defender_of(memo))
        )
    if (name := _defender_of(memo)) and cast.ACTOR not in args:
        return Resisting(memo, cast.controlled(scene, [scene.table.savage.get(name)])[0], ask)
    sheet = actors.roller(scene, args)
    return Resisting(memo, None if sheet and sheet.name == memo.actor and options.DICE in args else sheet, ask)


def _resist(ctx: Context, intent: Resisting) -> Contest:
    return savage.resist(ctx.table, ctx.sender, *intent, ctx.dice)


def _resist_odds(ctx: Context, intent: Resisting) -> Reply:
    challenge, sheet, _ = intent
    ctx.require_seen(sheet)
    total = challenge if isinstance(challenge, int) else attempt_of(challenge).roll.best.total
    return odds.of_contest(ctx, Side.DEFENDER, total, savage.plan_resist(ctx.table.savage, *intent))


_ROLL_OPTIONS = (*options.ROLL_OPTIONS, cast.ACTOR)
_OPPOSING = Action(_read, play, opposed.contested, results.figures, odds_of)

OPPOSED = Command(
    words=words.OPPOSED,
    keywords=Words("keywords", "contest, versus roll, arm wrestling, compete"),
    run=_OPPOSING,
    passive=True,
    summary=N_("An opposed roll: the attacker, then the defender"),
    examples=(
        N_("/opposed d8 vs d10"),
        N_("/opposed stealth"),
        N_("/opposed strength vs Boris"),
        N_("/opposed stealth vs Bandit1 notice"),
    ),
    options=(WHO, *_ROLL_OPTIONS, AGAINST, *options.SITUATION_OPTIONS),
    rolls=True,
)
RESIST = Command(
    words=words.RESIST,
    keywords=Words("keywords", "fight back, oppose, withstand"),
    run=Action(_read_answer, _resist, opposed.contested, results.figures, _resist_odds),
    passive=True,
    answers=True,
    summary=N_("Answer the opposed roll that is waiting, or a total"),
    examples=(N_("/resist d8 vs 7"), N_("/resist notice vs 6")),
    options=(*_ROLL_OPTIONS, TOTAL, *options.SITUATION_OPTIONS),
)
TEST = Command(
    words=words.TEST,
    keywords=Words("keywords", "distract, feint, trip, throw sand, unnerve"),
    run=_OPPOSING,
    summary=N_("A Test: leave a foe Distracted or Vulnerable"),
    examples=(N_("/test taunt vs Wolf"), N_("/test athletics vs Bandit1 vulnerable")),
    options=(WHO, *_ROLL_OPTIONS, AGAINST, *CONDITIONS, *options.SITUATION_OPTIONS),
    rolls=True,
)
INSTEAD = Command(
    words=words.INSTEAD,
    keywords=Words("keywords", "other condition, swap the condition"),
    run=Action(_read_swap, _swap, opposed.contested),
    summary=N_("Swap the condition that the last Test left"),
    examples=(N_("/instead vulnerable"),),
    options=tuple(CONDITIONS),
    answers=True,
)
