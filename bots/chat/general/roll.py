"""`/roll` and `/again`."""

import re
from collections.abc import Iterator
from dataclasses import replace

from bots.chat.dispatch.context import ChatContext
from bots.chat.dispatch.registry import Request
from bots.chat.general import percentile, roll_aims
from bots.chat.general.roll_checks import requests_for
from bots.chat.general.roll_reply import Outcome, as_button, show
from bots.chat.model.complaint import Complaint
from bots.chat.model.reply import Button, Figure, Reply
from bots.chat.parse import values
from bots.chat.parse.options import Args, Option
from bots.chat.parse.rolls.draft import Check
from bots.chat.parse.rolls.phrase_table import PERCENTILE
from bots.chat.parse.rolls.reader import Doubt, LabelledRolls, read_roll, split_label
from bots.chat.text.dice import notation
from bots.chat.text.folding import clean, fold
from bots.chat.text.layout import combined, rows
from bots.chat.text.numbers import MINUS, PLUS
from bots.chat.text.translator import N_, Translator
from bots.chat.text.words import Words
from bots.chat.toolkit import vocabulary
from bots.chat.toolkit.action import Action
from bots.chat.toolkit.command import Command
from bots.chat.toolkit.context import Context
from bots.chat.toolkit.scene import Scene
from engine.dice import roll_all
from engine.dice.tree import Number
from engine.errors import Kind

TEXT = Option(None, values.rest, "2d6+3")


def plain_rolls(scene: Scene, text: str, short_form: re.Pattern[str] | None = None) -> LabelledRolls:
    """What `/roll` makes of the text."""
    try:
        return read_roll(text, short_form)
    except Doubt as doubt:
        doubt.buttons = list(dict.fromkeys(_answers(scene.t, doubt)))
        raise


def _answers(t: Translator, doubt: Doubt) -> Iterator[Button]:
    if doubt.toughness is not None and (rolls := doubt.readings[-1].rolls):
        typed = t.say("/damage {dice} toughness {number}", dice=notation(t, rolls[0]), number=doubt.toughness)
        yield Button(t.say("Damage against Toughness {number}", number=doubt.toughness), typed)
    yield from _as_a_percentile_check(t, doubt.readings[-1])
    yield from (as_button(t, each) for each in doubt.readings)


def _as_a_percentile_check(t: Translator, read: LabelledRolls) -> Iterator[Button]:
    """`d100<=55 bonus` may ask for a bonus die."""
    roll = next(iter(read.rolls), None)
    is_percentile = roll is not None and [pool.sides for pool in roll.pools()] == [PERCENTILE]
    if (
        roll
        and is_percentile
        and isinstance(roll.target, Number)
        and any(each.end(fold(read.label)) for each in (PLUS, MINUS))
    ):
        command = t.command(percentile.CHECK.words, roll.target.value, read.label.partition(" ")[0])
        yield Button(command, command)


def short_forms(ctx: ChatContext, text: str) -> list[Request]:
    """A request for each part and repeat of a roll that holds a game's short form, such as `2xs8; e6`. Else none."""
    read = plain_rolls(ctx, text, ctx.registry.short_form)
    if len(read.rolls) == len(read.pieces):
        return []
    ctx.dice.ask(notation=sum(len(each.form) for each in read.pieces if isinstance(each, Check)))
    requests = []
    for piece in read.pieces:
        if isinstance(piece, Check):
            requests += requests_for(ctx, piece, read.label)
        else:
            requests.append(Request(vocabulary.ROLL, f"{clean(notation(ctx.t, piece))} #{read.label}", 0))
    return requests


def _read(scene: Scene, args: Args) -> LabelledRolls:
    short_form = scene.registry.short_form if isinstance(scene, ChatContext) else None
    return plain_rolls(scene, args.get(TEXT, ""), short_form)


def _play(ctx: Context, read: LabelledRolls) -> Outcome:
    ctx.dice.ask(notation=read.length)
    return Outcome(read, roll_all(read.rolls, ctx.dice))


class _Rolling(Action[LabelledRolls, Outcome]):
    """Alone, `/roll` is the pad, and it hands a short form to the game that has it."""

    def __call__(self, ctx: Context, args: Args) -> Reply:
        assert isinstance(ctx, ChatContext)
        text = args.get(TEXT)
        if text is None and not ctx.incoming.inline:
            return ctx.call(Request(vocabulary.PAD, "", 0))
        roll_aims.ask_if_secret(ctx, text or "")
        roll_aims.ask_if_added(ctx, args)
        if not (requests := short_forms(ctx, text or "")):
            roll_aims.ask_if_for_sanity(ctx, text or "")
            if roll_aims.may_be_a_throw(args):
                roll_aims.ask_if_thrown(ctx, _read(ctx, args))
            reply = super().__call__(ctx, args)
            if not reply.result["label"]:
                return reply
            offers = roll_aims.offers(ctx, _read(ctx, args), [each.total for each in reply.figures])
            return replace(reply, buttons=(*rows(offers, 1), *reply.buttons))
        replies = [ctx.call(request) for request in requests]
        rolls = [each for reply in replies for each in reply.result["rolls"]]
        return replace(
            combined(replies),
            result={**replies[-1].result, "rolls": rolls, "label": split_label(requests[-1].line)[1] or None},
            figures=tuple(each for reply in replies for each in reply.figures),
        )


def _again(ctx: ChatContext, args: Args) -> Reply:
    """When there is a last roll, the runner plays that instead."""
    ctx.table.seat(ctx.player, "")
    raise Complaint(Kind.NOT_FOUND, "You have not rolled here yet.\nLike this: `/roll 2d6+3`")


ROLL = Command(
    words=vocabulary.ROLL,
    keywords=Words("keywords", "throw dice, roll a die, dice roll, random number"),
    run=_Rolling(_read, _play, show, figures=lambda outcome: [Figure(None, each.total) for each in outcome.results]),
    summary=N_("Roll any dice"),
    examples=(
        N_("/roll 2d6+3"),
        N_("/roll d20+5 >= 15 #attack"),
        N_("/roll d20+5 adv; 2d6!"),
        N_("/roll 4d6 drop lowest 6 times"),
        N_("/roll 6d10s7f1"),
        N_("/roll 2d6ro1"),
        N_("/roll 1-100"),
    ),
    options=(TEXT,),
    rolls=True,
    passive=True,
    menu=True,
)
AGAIN = Command(
    words=vocabulary.AGAIN,
    keywords=Words("keywords", "once more, same roll, one more time, push the roll, pushed roll, push it, push"),
    run=_again,
    summary=N_("Make your last roll once more"),
    examples=(N_("/again"),),
    menu=True,
)
