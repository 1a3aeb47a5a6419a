"""Reads and words a percentile check and a sanity roll, for `/cc` and for any game's skills in percent."""

import re
from collections.abc import Iterable

from bots.chat.model.reply import Line, Reply, Span, Style, Tone
from bots.chat.parse import values
from bots.chat.parse.options import Args, Option
from bots.chat.parse.scanner import Scanner
from bots.chat.text import dice
from bots.chat.text.layout import DOT, dotted, joined, plain, strong
from bots.chat.text.translator import Term, Translator
from bots.chat.text.words import Words
from bots.chat.toolkit.chances import chances
from bots.chat.toolkit.context import Context
from engine import percentile
from engine.dice import Expression, parse_expression
from engine.dice.tree import pools
from engine.percentile import Checked, Level, Percentile, Shaken

BONUS = Words(
    "percentile die",
    "bonus, bonus die, bonus dice, ~with a bonus die, ~point blank, ~point blank bonus, ~point blank bonus die",
)
PENALTY = Words("percentile die", "penalty, penalty die, penalty dice")
SAN = Words("command", "san, sanity roll, sanity check, san check")
USUAL_FIXES = ((BONUS, None), (PENALTY, None))
LEVELS = {
    Level.CRITICAL: ("🌟", Term("percentile level", "critical success"), Tone.GREAT),
    Level.EXTREME: ("🌟", Term("percentile level", "extreme success"), Tone.GREAT),
    Level.HARD: ("✅", Term("percentile level", "hard success"), Tone.GOOD),
    Level.REGULAR: ("✅", Term("percentile level", "success"), Tone.GOOD),
    Level.FAILURE: ("❌", Term("percentile level", "failure"), Tone.BAD),
    Level.FUMBLE: ("💥", Term("percentile level", "fumble"), Tone.DIRE),
}
_OF_DICE = Words("word that counts dice, after a number", "dice, die")
_KIND = values.one_of({BONUS: 1, PENALTY: -1})
_IN_BRACKETS = re.compile(r"\(([-+]?[0-9])\)|(-?[0-9])(?= ?<=)")
_COUNT_FIRST = re.compile(r"([1-9]) ?")
_COUNT_LAST = re.compile(r" ?x?([1-9])(?![^ ,#])")
_SIGNED = re.compile(r"[-+]")
_AT_MOST = re.compile(r"(?:<=|vs)? ?")
_AFTER_A_SKILL = re.compile(r"%?(?![/dk])")
_SUM = r"(?:[0-9]*[dk])?[0-9]+(?:\+(?:[0-9]*[dk])?[0-9]+|-[0-9]+)*"
_TWO_SUMS = re.compile(rf"({_SUM}) ?/ ?({_SUM})(?![0-9a-z/+.-])")
DIFFICULTIES = {
    Words("percentile difficulty", "regular, normal"): Level.REGULAR,
    Words("percentile difficulty", "hard, half"): Level.HARD,
    Words("percentile difficulty", "extreme, fifth"): Level.EXTREME,
}
Losses = tuple[Expression, Expression]


def _extra(scanner: Scanner) -> int | None:
    """`bonus`, `2 penalty`, `bonus 2`, or `(-2)` as BCDice has it."""
    if found := scanner.match(_IN_BRACKETS):
        return int(found[1] or found[2])
    count = scanner.match(_COUNT_FIRST)
    if (sign := _KIND(scanner)) is None:
        return None
    count = count or scanner.match(_COUNT_LAST)
    scanner.word(_OF_DICE)
    return sign * (int(count[1]) if count else 1)


def _skill(scanner: Scanner) -> int | None:
    """`60`, `60%` or `<=60`."""
    scanner.match(_AT_MOST)
    skill = values.number(scanner)
    return skill if scanner.match(_AFTER_A_SKILL, dice=True) else None


def _losses(scanner: Scanner) -> Losses | None:
    found = scanner.match(_TWO_SUMS, dice=True)
    return found and (parse_expression(found[1]), parse_expression(found[2]))


SKILL = Option(None, _skill, "60")
LOSSES = Option(None, _losses, "1/1d6")
NEEDS = Option(None, values.one_of(DIFFICULTIES), Term("placeholder in help", "hard, extreme"))
EXTRA = Option(None, _extra, Term("placeholder in help", "bonus, penalty"), repeats=True)
MODIFIER = Option(
    None, lambda at: values.signed(at) if _SIGNED.match(at.folded, at.position) else None, "+10", repeats=True
)
"""Only with its sign, since `bonus 2` is two dice here."""


def asked(args: Args, skill: int) -> Percentile:
    return Percentile(max(skill + sum(args.all(MODIFIER)), 0), sum(args.all(EXTRA)), args.get(NEEDS, Level.REGULAR))


def _falls_short(made: Checked) -> bool:
    return made.level.meets(Level.REGULAR) and not made.success


def look(made: Checked) -> tuple[str, Tone]:
    """Its icon and its tone."""
    icon, _, tone = LEVELS[Level.FAILURE if _falls_short(made) else made.level]
    return icon, tone


def verdict(t: Translator, made: Checked) -> str:
    return f"{made.total}: {t.say(LEVELS[Level.FAILURE if _falls_short(made) else made.level][1])}"


def loss_text(t: Translator, shaken: Shaken) -> str:
    return t.say("Sanity −{loss}", loss=shaken.loss) if shaken.loss else t.say("no loss")


def loss_working(t: Translator, shaken: Shaken) -> list[Line]:
    """Nothing for a loss with no dice."""
    loss = shaken.rolled.roll.expression
    most = plain(f" ({t.say('a fumble loses the most')})") if shaken.check.level is Level.FUMBLE else ()
    thrown = (*plain(f"{dice.notation(t, loss)} "), *dice.working(shaken.rolled), *plain(" = "))
    return [(*thrown, *strong(str(shaken.loss)), *most)] if pools(loss) else []


def working(t: Translator, made: Checked) -> Line:
    """`d100 [~74~, 4] ≤ 60 (hard 30, extreme 12)`."""
    counted = made.totals.index(made.total)
    totals = (
        strong(str(each)) if place == counted else (Span(str(each), Style.STRUCK),)
        for place, each in enumerate(made.totals)
    )
    skill, against = made.skill, ""
    if skill is not None:
        against = " " + t.say(
            "vs {skill} (hard {hard}, extreme {extreme})", skill=skill, hard=skill // 2, extreme=skill // 5
        )
    if made.needs is not Level.REGULAR:
        against += DOT + t.say("needs: {level}", level=LEVELS[made.needs][1])
    return (*plain(f"{t.dice(percentile.SIDES)} ["), *joined(totals, ", "), *plain(f"]{against}"))


def result(made: Checked) -> dict[str, object]:
    return {"total": made.total, "level": made.level.value, "success": made.success}


def odds(ctx: Context, asked: Percentile, what: str = "", notes: Iterable[Line] = ()) -> Reply:
    t, shares = ctx.t, percentile.odds(asked)
    extra = f"{t.word(BONUS if asked.extra > 0 else PENALTY)} ×{abs(asked.extra)}" if asked.extra else ""
    return chances(
        ctx,
        what=dotted(what, f"{asked.skill}%", extra),
        chance=sum(share for level, share in shares.items() if level.meets(asked.needs)),
        outcomes=[(t.say(LEVELS[level][1]), share, LEVELS[level][2]) for level, share in shares.items()],
        notes=notes,
        more={level.value: share for level, share in shares.items()},
    )
