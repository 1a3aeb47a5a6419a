"""`/roll` and `/again`."""

import re
from collections.abc import Sequence
from dataclasses import replace

from bots.chat.dispatch.context import ChatContext
from bots.chat.dispatch.registry import Request
from bots.chat.model.complaint import Complaint
from bots.chat.model.reply import Line, Reply, Tone
from bots.chat.parse import values
from bots.chat.parse.options import Args, Option
from bots.chat.parse.rolls import LabelledRolls, label_around, read_roll, split_label
from bots.chat.text.alphabet import latin
from bots.chat.text.dice import FACES_A_POOL, notation, working
from bots.chat.text.folding import fold
from bots.chat.text.layout import combined, dotted, faint, plain, rows, strong
from bots.chat.text.translator import N_, Translator, figure
from bots.chat.toolkit import vocabulary
from bots.chat.toolkit.command import Command
from engine.dice import Pool, Rolled, roll_all
from engine.dice.limits import DiceReason, whole_number
from engine.errors import Kind, NotationError

FACES_A_REPLY = 300
LONGEST_BUTTON = 200
"""A longer roll's button says `/again` instead."""

TEXT = Option(None, values.rest, "2d6+3")
_REPEATS = re.compile(r"([0-9]+) ?[x#] ?$")


def _roll(ctx: ChatContext, args: Args) -> Reply:
    text = args.get(TEXT)
    if text is None and not ctx.incoming.inline:
        return ctx.call(Request(vocabulary.PAD, "", 0))
    if requests := short_forms(ctx, text or ""):
        replies = [ctx.call(request) for request in requests]
        rolls = [each for reply in replies for each in reply.result["rolls"]]
        label = split_label(requests[-1].line)[1]
        return replace(combined(replies), result={**replies[-1].result, "rolls": rolls, "label": label or None})
    read = read_roll(text or "")
    written = "; ".join(notation(ctx.t, roll) for roll in read.rolls)
    ctx.dice.ask(notation=read.length)
    return _said(ctx, read, written, roll_all(read.rolls, ctx.dice))


def short_forms(ctx: ChatContext, text: str) -> list[Request]:
    """A request for each part and repeat of a roll that holds a game's short form, such as `2xs8; e6`. Else none."""
    body, label = split_label(text)
    pieces = [piece.strip() for piece in body.split(";")]
    forms = [ctx.registry.short_form_in(piece) for piece in pieces]
    if not any(forms):
        return []
    ctx.dice.ask(notation=sum(len(form[1][0]) for form in forms if form))
    requests = []
    for piece, form in zip(pieces, forms, strict=True):
        if form is None:
            requests.append(Request(vocabulary.ROLL, f"{piece or '0'} #{label}", 0))
            continue
        words, found = form
        repeats = _REPEATS.search(latin(fold(piece[: found.start()])))
        count = whole_number(repeats[1]) if repeats else 1
        if not count:
            raise NotationError(DiceReason.NO_DICE)
        ctx.dice.ask(repeats=count)
        around = label_around(piece, repeats.start() if repeats else found.start(), found.end())
        requests += [Request(words, f"{found[0]} #{f'{around} {label}'.strip()}", 0)] * count
    return requests


def _said(ctx: ChatContext, read: LabelledRolls, written: str, results: Sequence[Rolled]) -> Reply:
    t = ctx.t
    again = ctx.button(t.say("Again"), vocabulary.ROLL, written, read.label and f"#{read.label}")
    if len(again.command) > LONGEST_BUTTON:
        again = ctx.button(again.label, vocabulary.AGAIN)
    verdicts = {each.success for each in results}
    return Reply(
        caption=dotted(ctx.name, written, read.label),
        headline=_verdict(t, results[0]) if len(results) == 1 else ", ".join(figure(each.total) for each in results),
        tone=Tone.GOOD if verdicts == {True} else Tone.BAD if verdicts == {False} else Tone.NEUTRAL,
        body=_workings(t, results),
        buttons=rows([again, ctx.button(t.say("Dice"), vocabulary.PAD)]),
        result={
            "rolls": [{"total": each.total, "success": each.success} for each in results],
            "label": read.label or None,
        },
    )


def _verdict(t: Translator, rolled: Rolled) -> str:
    if rolled.success is None:
        return figure(rolled.total)
    return (
        t.say("{total}: success", total=rolled.total)
        if rolled.success
        else t.say("{total}: failure", total=rolled.total)
    )


def _workings(t: Translator, results: Sequence[Rolled]) -> tuple[Line, ...]:
    """A line for each roll. A single plain die needs none."""
    room = FACES_A_REPLY // sum(len(each.pools) for each in results)
    if len(results) == 1:
        roll = results[0].roll
        obvious = isinstance(roll.expression, Pool) and roll.expression == Pool(1, roll.expression.sides)
        return () if obvious and roll.target is None else (working(results[0], room),)
    lines = []
    for each in results:
        shown = working(each, min(room, FACES_A_POOL)) if room else faint("…")
        lines.append((*shown, *plain(" → "), *strong(_verdict(t, each))))
    return tuple(lines)


def _again(ctx: ChatContext, args: Args) -> Reply:
    last = ctx.table.seat(ctx.player, "").last_roll
    if last is None:
        raise Complaint(Kind.NOT_FOUND, "You have not rolled here yet.\nLike this: `/roll 2d6+3`")
    return ctx.call(ctx.registry.find(last) or Request(vocabulary.ROLL, last, 0))


ROLL = Command(
    words=vocabulary.ROLL,
    run=_roll,
    summary=N_("Roll any dice"),
    examples=(
        N_("/roll 2d6+3"),
        N_("/roll d20+5 >= 15 #attack"),
        N_("/roll d20+5 adv; 2d6!"),
        N_("/roll 6x4d6kh3"),
        N_("/roll 6d10s7f1"),
        N_("/roll 2d6ro1"),
    ),
    options=(TEXT,),
    rolls=True,
    menu=True,
)
AGAIN = Command(
    words=vocabulary.AGAIN, run=_again, summary=N_("Make your last roll once more"), examples=(N_("/again"),), menu=True
)
