"""Compares what was sent with the log, with the chats, and with a replay of each campaign on the log's dice."""

import re
from collections import Counter

from benchmarks.faults.moves import GAMES, LABEL
from bots.chat.model.records import MAX_LOG_ENTRIES, table_in
from bots.chat.model.reply import plain_text
from bots.store import chats
from bots.store.database import Database
from bots.store.memory import StoredMemory
from engine.campaign.journal import Journal
from engine.campaign.state import Event
from tests.support.chat import Chat, games_of
from tests.support.throws import unnumbered


class Logged:
    """The dice of one entry of the log. Of several of one kind, all but the last were Aces."""

    def __init__(self, thrown):
        self._faces = {
            sides: [total - sides * (count - 1), *[sides] * (count - 1)] for sides, (count, total) in thrown.items()
        }

    def face(self, sides):
        """A die that the log lacks shows 1, and the replay's log then differs."""
        return (self._faces.get(sides) or [1]).pop()


def audit(url, groups, counts):
    """Each promise that did not hold."""
    with Database.open(url) as database:
        for group in groups:
            faults = of_group(group, *stored(database, group), group.texts, counts)
            yield from (f"{group.address}: {fault}" for fault in faults)


def stored(database, group):
    """Its log and its table. The replay is done outside, since the server ends a transaction that falls silent."""
    with database.transaction(write=False) as transaction:
        memory = StoredMemory(chats.peek(transaction, group.address))
        return memory.entries(MAX_LOG_ENTRIES)[::-1], standing_of(table_in(memory))


def of_group(group, log, standing, texts, counts):
    by_label = {LABEL.search(entry.caption)[0]: entry for entry in log}
    chat, headlines = replayed(group, by_label)
    again = {LABEL.search(entry.caption)[0]: entry for entry in chat.memory.entries(MAX_LOG_ENTRIES)}
    if len(log) != len(by_label) or set(by_label) != {*again, *(each.label for each in group.rolls)}:
        yield "the log does not hold each roll exactly once"
    elif any(_result(entry) != _result(by_label[label]) for label, entry in again.items()):
        yield "a logged attack differs from its replay"
    if (numbers := [entry.number for entry in log]) != sorted(set(numbers)):
        yield "two rolls have one number, or the later has the lower"
    if standing != standing_of(chat.table):
        yield "the table differs from its replay"
    yield from _of_the_chat(group, by_label, headlines, texts, counts)
    counts["rolls and attacks logged"] += len(log)


def replayed(group, by_label):
    """The campaign's moves, once each and with no faults. Gives the chat, and the headline of each answer in it."""
    chat, headlines = Chat(), []
    for who, text in GAMES[group.platform].opening():
        chat.say_all(text, by=who)
    for move in group.moves:
        chat.source = Logged(by_label[move.label].thrown if move.label in by_label else {})
        reply = chat.say(move.text, move.who)
        headlines += [] if move.typed else [reply.headline or plain_text(reply).partition("\n")[0]]
    return chat, headlines


def _result(entry):
    return entry.outcome, dict(entry.thrown), entry.undone


def standing_of(table):
    """Less the session's date, which a replay does not know."""
    entries = (each for each in Journal(table.campaign).latest() if each.event is not Event.SESSION)
    return unnumbered(games_of(table)), [(each.event, each.who, each.text, each.price) for each in entries]


def _of_the_chat(group, by_label, headlines, texts, counts):
    shown = [pair for text in texts for pair in zip(LABEL.findall(text), LABEL.split(text)[:-1], strict=True)]
    times = Counter(label for label, _ in shown)
    if list(times) != list(by_label):
        yield "a roll's result is missing, or out of order"
    faces = {each.label: by_label[each.label].thrown[1_000_000][1] for each in group.rolls if each.label in by_label}
    if any(str(faces[label]) not in re.sub(r"[\s,]", "", before) for label, before in shown if label in faces):
        yield "a result was shown with other dice than the log has"
    everything, place = "\n".join(texts), 0
    for headline in headlines:
        if (place := everything.find(headline, place) + 1) == 0:
            yield f"an answer is missing, or out of order: {headline}"
            break
    counts["results of rolls and attacks delivered"] += len(times)
    counts["of those, repeated with the same dice"] += len(shown) - len(times)
