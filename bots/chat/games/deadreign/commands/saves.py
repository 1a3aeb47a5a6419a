"""`/horror` and `/insanity`."""

from functools import partial

from bots.chat.games.deadreign import actors as naming
from bots.chat.games.deadreign import options as reading
from bots.chat.games.deadreign import terms, words
from bots.chat.games.deadreign.render_checks import Verdict, judged, passing, verdict_odds, verdict_reply
from bots.chat.model.complaint import Complaint
from bots.chat.model.reply import Button, Line, Reply
from bots.chat.parse import names
from bots.chat.parse.options import Args, Option
from bots.chat.parse.scanner import Scanner
from bots.chat.text.layout import dotted, faint, plain, rows
from bots.chat.text.translator import N_
from bots.chat.text.words import Words
from bots.chat.toolkit import actors as cast
from bots.chat.toolkit import vocabulary
from bots.chat.toolkit.command import Command
from bots.chat.toolkit.context import Context
from engine.deadreign import Faced, Sheet, face_horror, save_vs_insanity
from engine.deadreign.checks import INSANITY_TARGET
from engine.deadreign.horror import horror_factor, save_vs_horror
from engine.deadreign.sheet import UNNAMED
from engine.dice import Dice
from engine.dice.explore import outcomes
from engine.errors import Kind

USUAL_FACTORS = (10, 12, 14, 16)
MAX_TERROR_BUTTONS = 6


def _creature(scanner: Scanner) -> str | None:
    """In a fight `vs 3` is the third of the group; outside one it is an H.F."""
    if not scanner.folded[scanner.position :][:1].isdigit():
        return naming.target(scanner)
    member = naming.target(scanner) if scanner.scene.table.deadreign.fight else None
    scanner.guessed = False
    return member


TARGET = Option(None, reading.bare_number, "12")
AGAINST = Option(vocabulary.VS, reading.number)
FACTOR = Option(words.HF, reading.number, "12")
CREATURE = Option(vocabulary.VS, _creature, cast.SOME_NAME)
PLAIN_CREATURE = Option(None, naming.if_known(names.character))


def terror_buttons(ctx: Context, *rest: str | Words) -> list[Button]:
    """One for each standing creature or group that has a Horror Factor."""
    terrors = {each.group or each.name: each.hf for each in ctx.table.deadreign.cast() if each.hf and each.standing}
    return [
        ctx.button(f"H.F. {factor} {name}", words.HORROR, vocabulary.VS, names.quoted(name), *rest)
        for name, factor in list(terrors.items())[:MAX_TERROR_BUTTONS]
    ]


def _terror(ctx: Context, args: Args) -> tuple[int, str]:
    """The Horror Factor, and whose it is."""
    reading.one_of_these(args, TARGET, AGAINST, FACTOR)
    creature = args.get(CREATURE) or args.get(PLAIN_CREATURE)
    if given := args.all(TARGET) + args.all(AGAINST) + args.all(FACTOR):
        return given[0], creature or UNNAMED
    if creature:
        return horror_factor(ctx.table.deadreign, creature), creature
    rest = (*reading.bonus_as_typed(args), *naming.who_as_typed(args))
    usual = [ctx.button(f"H.F. {factor}", words.HORROR, factor, *rest) for factor in USUAL_FACTORS]
    raise Complaint(
        Kind.SYNTAX,
        "This save needs the H.F. or the creature.\nLike this: `/horror 12`",
        buttons=terror_buttons(ctx, *rest) or usual,
    )


def _faced(ctx: Context, faced: Faced, factor: int) -> Verdict:
    if faced.check:
        return judged(ctx, faced.sheet, faced.check, "H.F.")
    result = {"total": None, "target": factor, "success": True}
    return Verdict(faced.sheet, True, plain(ctx.t.say("Already passed in this scene")), "", result)


def _what(ctx: Context, factor: int, creature: str) -> str:
    return dotted(ctx.t.say(terms.HORROR), f"H.F. {factor}", None if creature == UNNAMED else creature)


def roll_horror(ctx: Context, args: Args) -> Reply:
    t, (factor, creature), bonus = ctx.t, _terror(ctx, args), reading.bonus(args)
    sheets = naming.rollers(ctx, args)
    faced = [face_horror(ctx.table, each, factor, ctx.dice, creature=creature, bonus=bonus) for each in sheets]
    notes: list[Line] = []
    if not all(each.success for each in faced):
        notes.append(t.line("*Shock:* last in the order, 1 attack lost, and no defence against its first attack."))
    if any(each.check and each.success for each in faced):
        notes.append(faint(t.say("A pass lasts the whole scene.")))
    state = ctx.table.deadreign
    fight_next = state.fight is None and creature != UNNAMED and cast.EVERYONE in args
    return verdict_reply(
        ctx,
        args,
        _what(ctx, factor, creature),
        [_faced(ctx, each, factor) for each in faced],
        failure=t.say("Failed: shock!"),
        notes=notes,
        buttons=rows([ctx.button(t.say(terms.INITIATIVE), vocabulary.INIT) if fight_next else None]),
    )


def horror_odds(ctx: Context, args: Args) -> Reply:
    (factor, creature), bonus = _terror(ctx, args), reading.bonus(args)

    def play(sheet: Sheet, dice: Dice) -> bool:
        return save_vs_horror(sheet, factor, dice, bonus=bonus).success

    odds = [(sheet, outcomes(partial(play, sheet)).get(True, 0.0)) for sheet in naming.rollers(ctx, args)]
    return verdict_odds(ctx, _what(ctx, factor, creature), odds)


def _insanity_target(args: Args) -> int:
    reading.one_of_these(args, TARGET, AGAINST)
    return args.get(TARGET, args.get(AGAINST, INSANITY_TARGET))


def roll_insanity(ctx: Context, args: Args) -> Reply:
    t, target, sheets = ctx.t, _insanity_target(args), naming.rollers(ctx, args)
    checks = [save_vs_insanity(each, ctx.dice, bonus=reading.bonus(args), target=target) for each in sheets]
    failed = not all(check.success for check in checks)
    return verdict_reply(
        ctx,
        args,
        t.say(terms.INSANITY),
        [judged(ctx, sheet, check) for sheet, check in zip(sheets, checks, strict=True)],
        before=[faint(t.say("Needs {target} or more", target=target))] if sheets[1:] else [],
        notes=[faint(t.say("The GM says what it does to the mind (page 165)."))] if failed else [],
    )


def insanity_odds(ctx: Context, args: Args) -> Reply:
    play = partial(save_vs_insanity, bonus=reading.bonus(args), target=_insanity_target(args))
    odds = [(sheet, passing(outcomes(partial(play, sheet)))) for sheet in naming.rollers(ctx, args)]
    return verdict_odds(ctx, ctx.t.say(terms.INSANITY), odds)


HORROR = Command(
    words=words.HORROR,
    run=roll_horror,
    odds=horror_odds,
    summary=N_("Save vs Horror Factor: one pass lasts the scene"),
    examples=(N_("/horror 12"), N_("/horror vs Zed all")),
    options=(
        TARGET,
        CREATURE,
        AGAINST,
        FACTOR,
        PLAIN_CREATURE,
        reading.LINK,
        *reading.BONUSES,
        *naming.ACTORS,
        cast.EVERYONE,
    ),
    rolls=True,
    menu=True,
)
INSANITY = Command(
    words=words.INSANITY,
    run=roll_insanity,
    odds=insanity_odds,
    summary=N_("Save vs Insanity: 1D20, passing at 12"),
    examples=(N_("/insanity"), N_("/insanity 14 +2")),
    options=(TARGET, AGAINST, *reading.BONUSES, *naming.ACTORS, cast.EVERYONE),
    rolls=True,
)
