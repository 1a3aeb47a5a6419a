"""`/skill`."""

import re
from functools import partial

from bots.chat.games.deadreign import actors as naming
from bots.chat.games.deadreign import options as reading
from bots.chat.games.deadreign import terms, words
from bots.chat.games.deadreign.render_checks import Verdict, verdict_odds, verdict_reply
from bots.chat.model.complaint import Complaint
from bots.chat.model.reply import Button, Line, Reply
from bots.chat.parse import names, values
from bots.chat.parse.options import Args, Option
from bots.chat.parse.scanner import Scanner
from bots.chat.text.layout import dotted, faint, plain
from bots.chat.text.translator import N_, Term, Translator, figure, signed
from bots.chat.toolkit import actors as cast
from bots.chat.toolkit import vocabulary
from bots.chat.toolkit.command import Command
from bots.chat.toolkit.context import Context
from bots.chat.toolkit.vocabulary import SETTING_WORDS
from engine.deadreign import Sheet, SkillCheck, skill_check
from engine.deadreign.checks import PERCENTILE
from engine.deadreign.reasons import MAX_NUMBER, within
from engine.dice.explore import outcomes
from engine.errors import Kind
from engine.seats import Setting

MAX_SKILL_BUTTONS = 8
_D100 = re.compile(r"1?[dk](?:100(?![0-9])|%)(?: ?<(?!=))?")


def _own_die(scanner: Scanner) -> bool | None:
    return True if scanner.match(_D100, dice=True) else None


def _modifier(scanner: Scanner) -> int | None:
    """`-10` or `-10%`."""
    value = reading.signed(scanner)
    scanner.match(reading.PERCENT_SIGN)
    return value


OWN_DIE = Option(None, _own_die)
TOTAL = Option(None, reading.percentage, "55")
MODIFIER = Option(None, _modifier, "-10", repeats=True)
SKILL_NAME = Option(None, naming.belonging(lambda sheet: sheet.skills), Term("deadreign", "SKILL"))
UNKNOWN_SKILL = Option(None, values.free_word, fallback=True)


def skill_of(sheet: Sheet, name: str) -> int | None:
    return sheet.skills.get(names.existing(name, sheet.skills))


def skill_buttons(ctx: Context, sheet: Sheet) -> list[Button]:
    actor, skills = naming.as_own(ctx, sheet), sheet.skills.items()
    return [ctx.button(f"{name} {total}%", words.SKILL, names.quoted(name), *actor) for name, total in skills]


def _totals(ctx: Context, args: Args) -> list[tuple[Sheet, int]]:
    """Each roller's Skill total. Of several, those who lack the skill do not roll."""
    sheets = naming.rollers(ctx, args, on_turn=True)
    total, unknown = args.get(TOTAL), args.get(UNKNOWN_SKILL)
    if total is not None and unknown:
        example = ctx.t.command(words.SKILL, total, f"#{unknown}")
        raise Complaint(
            Kind.SYNTAX,
            "“{text}” is no skill on a sheet.\nA note goes after #: `{example}`",
            text=unknown,
            example=example,
        )
    if total is not None:
        return [(sheet, total) for sheet in sheets]
    offer = skill_buttons(ctx, sheets[0])[:MAX_SKILL_BUTTONS] if len(sheets) == 1 else []
    if (name := unknown or args.get(SKILL_NAME)) is None:
        raise Complaint(Kind.SYNTAX, "A Skill check needs the Skill total.\nLike this: `/skill 55`", buttons=offer)
    if known := [(sheet, found) for sheet in sheets if (found := skill_of(sheet, name)) is not None]:
        return known
    raise Complaint(
        Kind.NOT_FOUND,
        "“{text}” is not on the sheet.\nGive the total, `/skill 55`, or add it: `/char {skill} 55%`",
        text=name,
        skill=names.quoted(name),
        buttons=offer,
    )


def modifier_of(args: Args) -> int:
    return within(sum(args.all(MODIFIER)), -MAX_NUMBER)


def _what(t: Translator, args: Args) -> str:
    return dotted(t.say(terms.SKILL_CHECK), args.get(SKILL_NAME))


def _target(t: Translator, check: SkillCheck) -> str:
    working = f"{check.skill}{signed(check.modifier)} = " if check.modifier else ""
    return t.say("Skill total {total}", total=working + figure(check.target))


def _verdict(t: Translator, sheet: Sheet, check: SkillCheck, *, alone: bool) -> Verdict:
    tens, units = check.faces
    sign = "<" if check.total < check.target else "=" if check.total == check.target else ">"
    reason = f"{check.total} {sign} {_target(t, check)}"
    dice = f"{t.dice(PERCENTILE)} [{tens:02}] [{units}] = "
    result = {"total": check.total, "target": check.target, "success": check.success}
    return Verdict(sheet, check.success, plain(dice + (str(check.total) if alone else reason)), reason, result)


def _notes(t: Translator, checks: list[SkillCheck]) -> list[Line]:
    notes = [faint(t.say("99 and 100 always fail."))] if any(each.hopeless for each in checks) else []
    if tie := next((each for each in checks if each.tied), None):
        switch = t.command(
            vocabulary.SET, SETTING_WORDS[Setting.SKILL_TIES], vocabulary.OFF if tie.ties_pass else vocabulary.ON
        )
        if tie.ties_pass:
            notes.append(t.line("Ties pass at this table. To change that: `{command}`", command=switch))
        else:
            notes.append(t.line("The roll must be lower. To let ties pass: `{command}`", command=switch))
    return notes


def roll_skill(ctx: Context, args: Args) -> Reply:
    totals, ties_pass = _totals(ctx, args), ctx.table.is_on(Setting.SKILL_TIES)
    checks = [skill_check(total, ctx.dice, modifier=modifier_of(args), ties_pass=ties_pass) for _, total in totals]
    pairs = zip(totals, checks, strict=True)
    verdicts = [_verdict(ctx.t, sheet, check, alone=len(totals) == 1) for (sheet, _), check in pairs]
    return verdict_reply(ctx, args, _what(ctx.t, args), verdicts, notes=_notes(ctx.t, checks))


def skill_odds(ctx: Context, args: Args) -> Reply:
    play = partial(skill_check, modifier=modifier_of(args), ties_pass=ctx.table.is_on(Setting.SKILL_TIES))
    every = [(sheet, outcomes(partial(play, total))) for sheet, total in _totals(ctx, args)]
    odds = [(sheet, sum(share for check, share in each.items() if check.success)) for sheet, each in every]
    return verdict_odds(ctx, _what(ctx.t, args), odds, [plain(_target(ctx.t, next(iter(every[0][1]))))])


SKILL = Command(
    words=words.SKILL,
    run=roll_skill,
    odds=skill_odds,
    summary=N_("Skill check: 1D100, lower than the Skill total"),
    examples=(N_("/skill 55"), N_("/skill 45% -10 #climbing")),
    options=(TOTAL, SKILL_NAME, MODIFIER, *naming.ACTORS, cast.EVERYONE, OWN_DIE, UNKNOWN_SKILL),
    rolls=True,
    menu=True,
)
