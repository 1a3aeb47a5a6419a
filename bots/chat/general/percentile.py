"""`/cc` and `/san`, which work in every game."""

from dataclasses import replace

from bots.chat.model.complaint import Complaint
from bots.chat.model.reply import Figure, Reply
from bots.chat.parse.options import Args
from bots.chat.text.layout import dotted, rows
from bots.chat.text.translator import N_
from bots.chat.text.words import Words
from bots.chat.toolkit import buttons, percentile
from bots.chat.toolkit.action import Action, View
from bots.chat.toolkit.command import Command
from bots.chat.toolkit.scene import Scene
from engine.errors import Kind
from engine.percentile import Checked, Percentile, Shaken, check, sanity

_OPTIONS = (percentile.EXTRA, percentile.SKILL, percentile.MODIFIER)
_LOSS_DICE = (2, 3, 4, 6, 8, 10, 12, 20)


def _read(scene: Scene, args: Args) -> Percentile:
    if (skill := args.get(percentile.SKILL)) is None:
        raise Complaint(Kind.SYNTAX, "Give the number to roll under.")
    return percentile.asked(args, skill)


def _show(view: View, made: Checked) -> Reply:
    icon, tone = percentile.look(made)
    return Reply(
        headline=dotted(f"{icon} {view.name}", percentile.verdict(view.t, made)),
        caption=view.label,
        tone=tone,
        working=(percentile.working(view.t, made),),
        buttons=rows([buttons.again(view, view.args), buttons.fix(view)]),
        result=percentile.result(made),
    )


def _read_sanity(scene: Scene, args: Args) -> tuple[Percentile, percentile.Losses]:
    if (losses := args.get(percentile.LOSSES)) is None or percentile.SKILL not in args:
        raise Complaint(Kind.SYNTAX, "Give the Sanity, and then its loss for a success and for a failure.")
    return _read(scene, args), losses


def _show_sanity(view: View, shaken: Shaken) -> Reply:
    reply = _show(view, shaken.check)
    return replace(
        reply,
        headline=dotted(reply.headline, percentile.loss_text(view.t, shaken)),
        working=(*reply.working, *percentile.loss_working(view.t, shaken)),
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
    options=(*_OPTIONS, percentile.NEEDS),
    keywords=Words("keywords", "cthulhu, coc, roll under, percent, extreme success, bonus die, penalty die"),
    rolls=True,
    passive=True,
    usual_fixes=percentile.USUAL_FIXES,
)
SANITY = Command(
    words=percentile.SAN,
    run=Action(
        _read_sanity,
        lambda ctx, asked: sanity(*asked, ctx.dice),
        _show_sanity,
        figures=lambda shaken: [Figure(None, shaken.check.total)],
        odds=lambda ctx, asked: percentile.odds(ctx, asked[0]),
    ),
    summary=N_("A sanity roll: a percentile check, and then the loss"),
    examples=(N_("/san 55 1/1d6"), N_("/san 40 1d3/1d10")),
    options=(*_OPTIONS, percentile.LOSSES),
    own_dice=_LOSS_DICE,
    gives_way=True,
    keywords=Words("keywords", "sanity loss, lose sanity, madness, mythos"),
    rolls=True,
    passive=True,
    usual_fixes=percentile.USUAL_FIXES,
)
