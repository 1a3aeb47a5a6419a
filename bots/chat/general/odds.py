"""`/odds`. A game's check brings its own odds; those of a plain roll are shown here."""

from dataclasses import replace
from functools import partial

from bots.chat.dispatch.context import ChatContext
from bots.chat.dispatch.registry import Request
from bots.chat.general.roll import plain_rolls, short_forms
from bots.chat.general.wrapping import inside
from bots.chat.model.complaint import Complaint
from bots.chat.model.reply import Bar, Button, Gauge, Reply, Tone
from bots.chat.parse import values
from bots.chat.parse.options import Args, Option
from bots.chat.text.dice import notation
from bots.chat.text.folding import fold
from bots.chat.text.layout import combined, dotted, plain, rows
from bots.chat.text.politeness import without_tail
from bots.chat.text.translator import N_, Term, Translator, figure
from bots.chat.text.words import Words
from bots.chat.toolkit import vocabulary
from bots.chat.toolkit.chances import chances
from bots.chat.toolkit.command import Command
from engine.dice import Dice, Roll
from engine.dice.odds import Band, Odds, odds_of_all
from engine.errors import Kind

EXACT_DIGITS = 10
"""Floating point keeps a mean exact to this many digits, so no more are shown."""

_ASKING = Words(
    "words around what the odds are asked of", "what are, what is, the odds, the chances, the chance, odds, chances, if"
)
_OPENING = Words("word before what the odds are asked of", "of, to, that, for, I, my, passing, pass, making, make")
_TO_HIT = Words("word for an attack whose odds are asked", "hit, hitting")


def _plainly(text: str) -> str:
    """`what are my odds to pass notice?` is `notice`."""
    text, mark, label = text.partition("#")
    for found in reversed([*_ASKING.within(fold(text))]):
        text = f"{text[: found.start()].rstrip()} {text[found.end() :].lstrip()}".strip()
    while end := _OPENING.end(fold(text)):
        text = text[end:].lstrip()
    return without_tail(text.strip(" ,?")) + (mark and f" #{label}")


def _request(ctx: ChatContext, text: str) -> Request:
    """As it stands if that reads, or else without the words of a question."""
    request, plainly = ctx.resolve(text), _plainly(text)
    if not plainly or (request.words is not vocabulary.ROLL and ctx.registry.reads(request, ctx)):
        return request
    if end := _TO_HIT.end(fold(plainly)):
        return ctx.resolve(f"{ctx.t.word(vocabulary.ATTACK)} {plainly[end:].strip()}")
    return found if (found := ctx.resolve(plainly)).words is not vocabulary.ROLL or plainly != text else request


WHAT = Option(None, values.rest, "2d6+3")


def _odds(ctx: ChatContext, args: Args) -> Reply:
    if (text := args.get(WHAT)) is None:
        raise Complaint(Kind.SYNTAX, "The odds of what?")
    request = asked = _request(ctx, text)
    with inside(ctx, ctx.t.command(vocabulary.ODDS)):
        checks = set(short_forms(ctx, request.rest) if request.words is vocabulary.ROLL else ())
    if checks:
        if len(checks) > 1:
            raise Complaint(Kind.SYNTAX, "Ask for the odds of one check at a time.")
        request = checks.pop()
    if request.words is vocabulary.ROLL:
        rolls = plain_rolls(ctx, request.rest).rolls
        reply = combined(
            [_chart(ctx, *pair) for pair in zip(rolls, ctx.compute(partial(odds_of_all, rolls)), strict=True)]
        )
    else:
        with inside(ctx, ctx.t.command(vocabulary.ODDS)):
            reply = _of_a_command(ctx, request)
    typed = f"/{asked.line}" if asked.start else ctx.t.command(vocabulary.ROLL, asked.line)
    return replace(reply, buttons=rows([Button(ctx.t.say("Roll"), typed)]))


def _of_a_command(ctx: ChatContext, request: Request) -> Reply:
    """It is first played on a copy with dice of its own, so the odds refuse whatever the command itself would."""
    command, inner, options = ctx.rehearsal(Dice()).read(request)
    action = command.action
    if not (action and action.odds):
        raise Complaint(Kind.SYNTAX, "{command} has no odds to show.", command=ctx.t.command(request.words))
    ctx.rehearsal(Dice()).call(request)
    return action.odds(inner, action.read(inner, options))


def _chart(ctx: ChatContext, roll: Roll, odds: Odds) -> Reply:
    t, mean = ctx.t, round(odds.mean, EXACT_DIGITS)
    what, average = notation(t, replace(roll, repeats=1)), t.say("Average {mean}", mean=_mean(t, odds.mean))
    if odds.chance is not None:
        outcomes = [
            (t.say(Term("plain roll", "Success")), odds.chance, Tone.GOOD),
            (t.say(Term("plain roll", "Failure")), round(1 - odds.chance, 12), Tone.BAD),
        ]
        reply = chances(ctx, what=what, chance=odds.chance, outcomes=outcomes, notes=[plain(average)])
        return replace(reply, result={**reply.result, "mean": mean})
    tallest = max(band.chance for band in odds.bands)
    bars = (Bar(_range(band), (Gauge(band.chance / tallest, t.percent(band.chance)),)) for band in odds.bands)
    return Reply(caption=dotted(t.say("Odds"), what), headline=average, body=tuple(bars), result={"mean": mean})


def _mean(t: Translator, mean: float) -> str:
    spare = EXACT_DIGITS - len(str(abs(round(mean))))
    if spare >= 2:
        return t.decimal(round(mean + 1e-9, 2) + 0.0, 2)
    return f"≈{figure(int(round(mean, min(spare, 0))))}"


def _range(band: Band) -> str:
    if band.high is None:
        return f"{figure(band.low)}+"
    return figure(band.low) if band.low == band.high else f"{figure(band.low)}…{figure(band.high)}"


ODDS = Command(
    words=vocabulary.ODDS,
    also=(Words("command", "what are the odds, ~what are my odds, ~what are the chances, ~what are my chances"),),
    keywords=Words("keywords", "probability, likely, likelihood, how good are my chances"),
    run=_odds,
    summary=N_("Exact odds of a roll or a check"),
    examples=(N_("/odds 2d6+3"), N_("/odds d20+5 >= 15"), N_("/odds check d8"), N_("/odds skill 55")),
    options=(WHAT,),
    menu=True,
    alone=True,
)
