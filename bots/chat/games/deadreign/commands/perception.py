"""`/perception`: against a rung of the ladder, a number, or somebody who hides."""

from dataclasses import dataclass
from functools import partial
from itertools import product

from bots.chat.games.deadreign import actors as naming
from bots.chat.games.deadreign import options as reading
from bots.chat.games.deadreign import terms, words
from bots.chat.games.deadreign.commands.skill import SKILL_NAME, skill_of
from bots.chat.games.deadreign.render_checks import judged, verdict_odds, verdict_reply
from bots.chat.model.complaint import Complaint
from bots.chat.model.reply import Reply
from bots.chat.parse import values
from bots.chat.parse.options import Args, Option, flag
from bots.chat.parse.scanner import Scanner
from bots.chat.text.layout import dotted, faint, rows
from bots.chat.text.translator import N_, Term
from bots.chat.text.words import Words, key_of
from bots.chat.toolkit import actors as cast
from bots.chat.toolkit import vocabulary
from bots.chat.toolkit.command import Command
from bots.chat.toolkit.context import Context
from engine.deadreign import D20, Bonus, Check, Rung, Sheet, hide, perceive
from engine.deadreign.reasons import within
from engine.dice import Dice
from engine.dice.explore import outcomes
from engine.errors import Kind

_DETECTING = Words("deadreign skills that find the hidden", "detect ambush, detect concealment")
_HIDING = Words("deadreign skills that hide", "prowl, stealth, camouflage, concealment")
_LADDER = {
    Rung.TRIVIAL: (Words("deadreign option", "trivial"), Term("deadreign", "Trivial")),
    Rung.EASY: (Words("deadreign option", "easy"), Term("deadreign", "Good light, clear")),
    Rung.HARD: (Words("deadreign option", "hard"), Term("deadreign", "Dim, noisy")),
    Rung.DARK: (Words("deadreign option", "dark"), Term("deadreign", "Dark, chaotic")),
    Rung.ZOMBIE: (words.ZOMBIE, Term("deadreign", "Zombie, danger")),
    Rung.CUNNING: (Words("deadreign option", "cunning"), Term("deadreign", "Cunning threat")),
    Rung.SUDDEN: (Words("deadreign option", "sudden"), Term("deadreign", "Sudden threat")),
}


def _percent(scanner: Scanner) -> int | None:
    value = values.percent(scanner)
    return None if value is None else within(value)


RUNGS = {flag(spellings): rung for rung, (spellings, _) in _LADDER.items()}
TARGET = Option(None, reading.bare_number, "14")
PERCENT = Option(None, _percent, "45%")
VERSUS = flag(vocabulary.VS, divides=True)
HIDER = Option(vocabulary.VS, naming.unnumbered, cast.SOME_NAME, divides=True)


@dataclass(frozen=True, slots=True)
class _Hiding:
    name: str
    skill: int
    bonus: Bonus


def _skill(side: Args, sheet: Sheet | None, usual: Words) -> int | None:
    """The percentage or the skill that was named, or else the sheet's best of the usual ones."""
    if PERCENT in side or sheet is None:
        return side.get(PERCENT)
    if (name := side.get(SKILL_NAME)) is not None:
        return skill_of(sheet, name)
    return max((total for name, total in sheet.skills.items() if key_of(name) in usual.keys), default=None)


def _hiding(ctx: Context, args: Args) -> _Hiding | None:
    _, *others = args.parts()
    if others[1:]:
        raise Complaint(Kind.SYNTAX, "One roll has one other side.\nLike this: `/perception 45% vs 60%`")
    if not others or _fixed(args) is not None:
        return None
    name = others[0].get(HIDER)
    hiders: list[Sheet | None] = [*ctx.table.deadreign.named(name)] if name else [None]
    skills = [skill for each in hiders if (skill := _skill(others[0], each, _HIDING)) is not None]
    bonus = reading.bonus(others[0])
    if not skills and bonus == Bonus():
        raise Complaint(Kind.SYNTAX, "I need the skill of the one who hides.\nLike this: `/perception vs 60%`")
    return _Hiding(name or "", max(skills, default=0), bonus)


def _fixed(args: Args) -> int | None:
    reading.one_of_these(args, TARGET, *RUNGS)
    if len(args.all(TARGET)) > 1 or (PERCENT in args and (TARGET in args or any(each in args for each in RUNGS))):
        raise Complaint(
            Kind.SYNTAX, "Give a target, or percentages for both sides.\nLike this: `/perception 45% vs 60%`"
        )
    return next((rung.target for option, rung in RUNGS.items() if option in args), args.get(TARGET))


def _look(args: Args, sheet: Sheet, hiding: _Hiding | None, dice: Dice) -> D20:
    """Against one who hides, the perceiver has a skill, and only the bonus that stands before `vs`."""
    if hiding is None:
        return perceive(sheet, dice, bonus=reading.bonus(args))
    own = args.parts()[0]
    return perceive(sheet, dice, bonus=reading.bonus(own), skill=_skill(own, sheet, _DETECTING) or 0)


def _what(ctx: Context, args: Args) -> str:
    rung = next((ctx.t.say(_LADDER[rung][1]) for option, rung in RUNGS.items() if option in args), None)
    return dotted(ctx.t.say(terms.PERCEPTION), rung)


def _ladder(ctx: Context, args: Args) -> Reply:
    if PERCENT in args or SKILL_NAME in args:
        raise Complaint(Kind.SYNTAX, "I need the skill of the one who hides.\nLike this: `/perception vs 60%`")
    t, rest = ctx.t, (*reading.bonus_as_typed(args), *naming.who_as_typed(args), args.label and f"#{args.label}")
    buttons = (
        ctx.button(f"{rung.target} {t.say(title)}", words.PERCEPTION, spellings, *rest)
        for rung, (spellings, title) in _LADDER.items()
    )
    return Reply(
        caption=t.say(terms.PERCEPTION),
        headline=t.say("How hard is it to notice?"),
        body=(t.line("Against somebody who hides: `/perception vs 60%`"),),
        buttons=rows(buttons),
    )


def roll_perception(ctx: Context, args: Args) -> Reply:
    t, sheets = ctx.t, naming.rollers(ctx, args, on_turn=True)
    if hiding := _hiding(ctx, args):
        rolls = [_look(args, sheet, hiding, ctx.dice) for sheet in sheets]
        hidden = hide(hiding.skill, ctx.dice, bonus=hiding.bonus)
        checks = [Check(roll, hidden.total) for roll in rolls]
        hider = hiding.name or t.say("The one who hides")
        before = [t.line("{name}: {roll}", name=hider, roll=terms.summed(t, hidden))]
        tied = any(check.roll.total == check.target for check in checks)
        notes = [faint(t.say("A tie goes to the one who looks."))] if tied else []
    elif (target := _fixed(args)) is not None:
        checks = [Check(_look(args, sheet, None, ctx.dice), target) for sheet in sheets]
        before, notes = [faint(t.say("Needs {target} or more", target=target))] if sheets[1:] else [], []
    else:
        return _ladder(ctx, args)
    verdicts = [judged(ctx, sheet, check) for sheet, check in zip(sheets, checks, strict=True)]
    return verdict_reply(ctx, args, _what(ctx, args), verdicts, before=before, notes=notes)


def perception_odds(ctx: Context, args: Args) -> Reply:
    hiding, target = _hiding(ctx, args), _fixed(args)
    if hiding is None and target is None:
        raise Complaint(Kind.SYNTAX, "Say how hard it is.\nLike this: `/odds perception 14`")

    hidden = outcomes(lambda dice: hide(hiding.skill, dice, bonus=hiding.bonus).total) if hiding else {target or 0: 1.0}
    every = [
        (sheet, outcomes(partial(_look, args, sheet, hiding))) for sheet in naming.rollers(ctx, args, on_turn=True)
    ]

    def chance(rolls: dict[D20, float]) -> float:
        pairs = product(rolls.items(), hidden.items())
        return sum(share * other for (roll, share), (total, other) in pairs if Check(roll, total).success)

    formula = terms.formula(ctx.t, next(iter(every[0][1])).modifiers)
    return verdict_odds(ctx, _what(ctx, args), [(sheet, chance(each)) for sheet, each in every], [formula])


PERCEPTION = Command(
    words=words.PERCEPTION,
    run=roll_perception,
    odds=perception_odds,
    summary=N_("Perception: 1D20 against how hard it is, or against one who hides"),
    examples=(N_("/perception 14"), N_("/perception dark all"), N_("/perception 45% vs 60%")),
    options=(
        TARGET,
        *RUNGS,
        *reading.BONUSES,
        PERCENT,
        SKILL_NAME,
        VERSUS,
        HIDER,
        *naming.ACTORS,
        cast.EVERYONE,
        reading.LINK,
    ),
    rolls=True,
    menu=True,
)
