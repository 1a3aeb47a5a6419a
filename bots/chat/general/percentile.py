"""`/cc` and `/san`, which work in every game."""

import re
from dataclasses import replace

from bots.chat.model.complaint import Complaint
from bots.chat.model.reply import Figure, Reply
from bots.chat.parse import values
from bots.chat.parse.options import Args, Option
from bots.chat.parse.scanner import Scanner
from bots.chat.text.dice import notation, working
from bots.chat.text.layout import dotted, plain, rows, strong
from bots.chat.text.translator import N_
from bots.chat.text.words import Words
from bots.chat.toolkit import buttons, percentile
from bots.chat.toolkit.action import Action, View
from bots.chat.toolkit.command import Command
from bots.chat.toolkit.scene import Scene
from engine.dice import Expression, parse_expression
from engine.dice.tree import pools
from engine.errors import Kind
from engine.percentile import Checked, Level, Percentile, Shaken, check, sanity

_AT_MOST = re.compile(r"(?:<=|vs)? ?")
_AFTER_A_SKILL = re.compile(r"%?(?![/dk])")
_SUM = r"(?:[0-9]*[dk])?[0-9]+(?:\+(?:[0-9]*[dk])?[0-9]+|-[0-9]+)*"
_TWO_SUMS = re.compile(rf"({_SUM}) ?/ ?({_SUM})(?![^ ,#])")


def _skill(scanner: Scanner) -> int | None:
    """`60`, `60%` or `<=60`."""
    scanner.match(_AT_MOST)
    skill = values.number(scanner)
    return skill if scanner.match(_AFTER_A_SKILL, dice=True) else None


def _losses(scanner: Scanner) -> tuple[Expression, Expression] | None:
    found = scanner.match(_TWO_SUMS, dice=True)
    return found and (parse_expression(found[1]), parse_expression(found[2]))


_SKILL = Option(None, _skill, "60")
_LOSSES = Option(None, _losses, "1/1d6")
_OPTIONS = (percentile.EXTRA, _SKILL, percentile.MODIFIER)


def _read(scene: Scene, args: Args) -> Percentile:
    if (skill := args.get(_SKILL)) is None:
        raise Complaint(Kind.SYNTAX, "Give the number to roll under.")
    return Percentile(max(skill + sum(args.all(percentile.MODIFIER)), 0), sum(args.all(percentile.EXTRA)))


def _show(view: View, made: Checked) -> Reply:
    icon, _, tone = percentile.LEVELS[made.level]
    return Reply(
        headline=dotted(f"{icon} {view.name}", percentile.verdict(view.t, made)),
        caption=view.label,
        tone=tone,
        working=(percentile.working(view.t, made),),
        buttons=rows([buttons.again(view, view.args), buttons.fix(view)]),
        result=percentile.result(made),
    )


def _read_sanity(scene: Scene, args: Args) -> tuple[Percentile, tuple[Expression, Expression]]:
    if (losses := args.get(_LOSSES)) is None or _SKILL not in args:
        raise Complaint(Kind.SYNTAX, "Give the Sanity, and then its loss for a success and for a failure.")
    return _read(scene, args), losses


def _show_sanity(view: View, shaken: Shaken) -> Reply:
    t, reply, loss = view.t, _show(view, shaken.check), shaken.rolled.roll.expression
    dice = (*plain(f"{notation(t, loss)} "), *working(shaken.rolled), *plain(" = ")) if pools(loss) else ()
    most = plain(f" ({t.say('a fumble loses the most')})") if dice and shaken.check.level is Level.FUMBLE else ()
    return replace(
        reply,
        headline=dotted(reply.headline, t.say("Sanity −{loss}", loss=shaken.loss) if shaken.loss else t.say("no loss")),
        working=(*reply.working, *([(*dice, *strong(str(shaken.loss)), *most)] if dice else [])),
        result={**reply.result, "loss": shaken.loss},
    )


CHECK = Command(
    words=Words("command", "cc, percentile"),
    run=Action(
        _read,
        lambda ctx, asked: check(asked, ctx.dice.of("check")),
        _show,
        figures=lambda made: [Figure(None, made.total)],
        odds=percentile.odds,
    ),
    summary=N_("A percentile check, with hard and extreme successes"),
    examples=(N_("/cc 60"), N_("/cc 60 bonus"), N_("/cc 45 2 penalty")),
    options=_OPTIONS,
    keywords=Words("keywords", "cthulhu, coc, roll under, percent, extreme success, bonus die, penalty die"),
    rolls=True,
    passive=True,
    usual_fixes=percentile.USUAL_FIXES,
)
SANITY = Command(
    words=Words("command", "san, sanity roll"),
    run=Action(
        _read_sanity,
        lambda ctx, asked: sanity(*asked, ctx.dice),
        _show_sanity,
        figures=lambda shaken: [Figure(None, shaken.check.total)],
        odds=lambda ctx, asked: percentile.odds(ctx, asked[0]),
    ),
    summary=N_("A sanity roll: a percentile check, and then the loss"),
    examples=(N_("/san 55 1/1d6"), N_("/san 40 1d3/1d10")),
    options=(*_OPTIONS, _LOSSES),
    keywords=Words("keywords", "sanity loss, lose sanity, madness, mythos"),
    rolls=True,
    passive=True,
    usual_fixes=percentile.USUAL_FIXES,
)
