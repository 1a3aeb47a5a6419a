"""`/odds`. A game's check brings its own odds; those of a plain roll are shown here."""

from dataclasses import replace
from functools import partial

from bots.chat import vocabulary
from bots.chat.complaint import Complaint
from bots.chat.context import Context
from bots.chat.declaration import Command
from bots.chat.general.roll import short_forms
from bots.chat.reading import values
from bots.chat.reading.options import Args, Option
from bots.chat.reading.rolls import read_roll
from bots.chat.reply import Bar, Button, Gauge, Line, Reply
from bots.chat.saying.dice import notation
from bots.chat.saying.layout import combined, dotted, plain, rows
from bots.chat.saying.voice import N_, Voice, figure
from engine.dice import Dice, Roll
from engine.dice.odds import Band, Odds, odds_of_all
from engine.errors import Kind

EXACT_DIGITS = 10
"""Floating point keeps a mean exact to this many digits, so no more are shown."""

WHAT = Option(None, values.rest, "2d6+3")


def _odds(ctx: Context, args: Args) -> Reply:
    if (text := args.get(WHAT)) is None:
        raise Complaint(Kind.SYNTAX, "The odds of what?")
    request = asked = ctx.resolve(text)
    if request.words is vocabulary.ROLL and (checks := set(short_forms(ctx, request.rest))):
        if len(checks) > 1:
            raise Complaint(Kind.SYNTAX, "Ask for the odds of one check at a time.")
        request = checks.pop()
    if request.words is vocabulary.ROLL:
        rolls = read_roll(request.rest).rolls
        reply = combined(
            [_chart(ctx.t, *pair) for pair in zip(rolls, ctx.compute(partial(odds_of_all, rolls)), strict=True)]
        )
    else:
        command, inner, options = ctx.rehearsal(Dice()).read(request)
        if command.odds is None:
            raise Complaint(Kind.SYNTAX, "{command} has no odds to show.", command=ctx.t.command(request.words))
        reply = command.odds(inner, options)
    typed = f"/{asked.line}" if asked.start else ctx.t.command(vocabulary.ROLL, asked.line)
    return replace(reply, buttons=rows([Button(ctx.t.say("Roll"), typed)]))


def _chart(t: Voice, roll: Roll, odds: Odds) -> Reply:
    average = t.say("Average {mean}", mean=_mean(t, odds.mean))
    tallest = max(band.chance for band in odds.bands)
    bars: list[Line | Bar] = [
        Bar(_range(band), (Gauge(band.chance / tallest, t.percent(band.chance)),)) for band in odds.bands
    ]
    caption, mean = dotted(t.say("Odds"), notation(t, replace(roll, repeats=1))), round(odds.mean, EXACT_DIGITS)
    if odds.chance is None:
        return Reply(caption=caption, headline=average, body=tuple(bars), result={"mean": mean})
    return Reply(
        caption=caption,
        headline=t.say("{percent} to succeed", percent=t.percent(odds.chance)),
        body=(plain(average), *bars),
        result={"chance": round(odds.chance, 12), "mean": mean},
    )


def _mean(t: Voice, mean: float) -> str:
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
    run=_odds,
    summary=N_("Exact odds of a roll or a check"),
    examples=(N_("/odds 2d6+3"), N_("/odds d20+5 >= 15"), N_("/odds check d8"), N_("/odds skill 55")),
    options=(WHAT,),
    menu=True,
    alone=True,
)
