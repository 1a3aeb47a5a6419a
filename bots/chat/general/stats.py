"""`/stats`: each player's luck over the rolls in the log."""

from collections import defaultdict
from collections.abc import Iterable

from bots.chat.dispatch.context import ChatContext
from bots.chat.model.records import MAX_LOG_ENTRIES, LogEntry
from bots.chat.model.reply import Bar, Gauge, Line, Reply, Tone
from bots.chat.parse.options import Args
from bots.chat.text.layout import dotted, faint, plain
from bots.chat.text.translator import N_, Translator
from bots.chat.text.words import Words
from bots.chat.toolkit.command import Command
from engine.dice.luck import Fortune, Luck, luck

MOST_PLAYERS = 12
Tally = dict[int, tuple[int, int]]

_VERDICTS = {
    Fortune.TOO_FEW: (N_("too few to tell"), Tone.NEUTRAL),
    Fortune.USUAL: (N_("just what fair dice do"), Tone.NEUTRAL),
    Fortune.HIGH: (N_("unusually high, as fair dice sometimes are"), Tone.GOOD),
    Fortune.LOW: (N_("unusually low, as fair dice sometimes are"), Tone.BAD),
}


def _stats(ctx: ChatContext, args: Args) -> Reply:
    t, entries = ctx.t, [entry for entry in ctx.memory.entries(MAX_LOG_ENTRIES) if entry.thrown]
    if not entries:
        return Reply(headline=t.say("No rolls yet"), body=(t.line("Like this: `/roll 2d6+3`"),), result={"players": []})
    names = {entry.player: entry.name for entry in reversed(entries)}
    tallies = _tallies(entries)
    lucks = {player: luck(tally, players=min(len(tallies), MOST_PLAYERS)) for player, tally in tallies.items()}
    shown = sorted(lucks, key=lambda player: -lucks[player].dice)[:MOST_PLAYERS]
    body = [row for player in shown for row in _rows(t, names[player], lucks[player], tallies[player])]
    body.append(faint(t.say("A bar is how high the dice fell. Fair dice tend to 50%, and past rolls predict nothing.")))
    players = [
        {"name": names[each], "dice": lucks[each].dice, "verdict": lucks[each].verdict.name.lower()} for each in shown
    ]
    return Reply(headline=t.say("Luck at this table"), body=tuple(body), result={"players": players})


def _tallies(entries: Iterable[LogEntry]) -> dict[str, Tally]:
    tallies: dict[str, Tally] = defaultdict(dict)
    for entry in entries:
        tally = tallies[entry.player]
        for sides, (count, total) in entry.thrown.items():
            count_so_far, total_so_far = tally.get(sides, (0, 0))
            tally[sides] = (count_so_far + count, total_so_far + total)
    return tallies


def _rows(t: Translator, name: str, theirs: Luck, tally: Tally) -> list[Line | Bar]:
    verdict, tone = _VERDICTS[theirs.verdict]
    sides, (count, total) = max(tally.items(), key=lambda item: item[1][0])
    usual_die = t.say(
        "{die}: average {mean}, fair is {fair}",
        die=t.dice(sides),
        mean=t.decimal(total / count),
        fair=t.decimal((sides + 1) / 2),
    )
    return [
        Bar(name, (Gauge(theirs.height, f"{round(100 * theirs.height)}%", tone),)),
        plain(dotted(t.plural("{n} die", "{n} dice", theirs.dice), t.say(verdict))),
        faint(usual_die),
    ]


STATS = Command(
    words=Words("command", "stats"),
    keywords=Words("keywords", "luck, unlucky, lucky, statistics, are the dice fair, rigged"),
    run=_stats,
    summary=N_("Each player's luck against fair dice"),
    examples=(N_("/stats"),),
)
