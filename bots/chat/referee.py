"""The way in for every adapter: one event and the memory of the campaign at its place in, at most one reply out."""

from contextlib import suppress
from dataclasses import dataclass, replace
from enum import Enum, auto
from itertools import islice, product

from bots.chat import notices
from bots.chat.catalogue import REGISTRY
from bots.chat.dispatch import damaged, events
from bots.chat.dispatch.hearing.cutting import Manner, manner_of
from bots.chat.dispatch.hearing.judging import TalkError
from bots.chat.dispatch.hearing.talk import could_concern
from bots.chat.dispatch.open_table import OpenTable
from bots.chat.dispatch.resolving.resolver import resolve
from bots.chat.dispatch.runner import Runner
from bots.chat.dispatch.scenes import scene_at
from bots.chat.general import campaigns, roll
from bots.chat.model.complaint import Complaint
from bots.chat.model.in_memory import InMemory
from bots.chat.model.incoming import Event, Incoming
from bots.chat.model.records import Memory
from bots.chat.model.reply import MAX_BUTTONS, Button, Reply, clip
from bots.chat.model.work import Worked
from bots.chat.text.folding import clean, fold
from bots.chat.text.layout import fitted, rows
from bots.chat.text.prefixes import has_prefix, unprefixed
from bots.chat.text.translator import translator
from bots.chat.toolkit.vocabulary import GM, ROLL
from engine.bounds import MAX_NAME
from engine.dice import Source
from engine.dice.source import SYSTEM_SOURCE
from engine.errors import Kind, Refusal, UnreadableTableError
from engine.seats import Setting
from engine.table import Table
from locales import LANGUAGES

INLINE_DICE = (20, 100, 6, 8, 10, 12, 4)
_FOR_ADMINS = (GM, campaigns.WORDS, campaigns.NEW_CAMPAIGN)


class Interest(Enum):
    NONE = auto()
    """Ordinary talk."""
    MAYBE = auto()
    """It depends on the chat's table; ask `concerns`."""
    SURE = auto()


@dataclass(frozen=True, slots=True)
class Glance:
    interest: Interest
    asks_admin: bool = False
    """The answer may depend on `Incoming.admin`."""


def glance(incoming: Incoming) -> Glance:
    """What can be told of an event with no table, so that talk costs nothing."""
    if incoming.event is not Event.TEXT:
        return Glance(Interest.SURE)
    direct = incoming.private or incoming.addressed
    if not (direct or could_concern(incoming.text)):
        return Glance(Interest.NONE)
    incoming = _cleaned(incoming)
    manner = manner_of(incoming, REGISTRY, {}, bare=True)
    if manner is None:
        return Glance(Interest.NONE)
    if not (direct or (manner is Manner.COMMAND and any(map(has_prefix, incoming.text.split("\n"))))):
        return Glance(Interest.MAYBE)
    requests = (REGISTRY.by_word(unprefixed(line.strip())) for line in incoming.text.split("\n"))
    return Glance(Interest.SURE, not incoming.private and any(each and each.words in _FOR_ADMINS for each in requests))


def concerns(incoming: Incoming, memory: Memory) -> bool:
    """Whether the message is for the bot, in that chat. It is read, and not played."""
    incoming = _cleaned(incoming)
    manner = _manner(incoming, notices.readable(memory.load()))
    if manner is not Manner.TENTATIVE or incoming.addressed or incoming.private:
        return manner is not None
    with suppress(UnreadableTableError):
        home = OpenTable(InMemory.copy_of(memory), group=True)
        return Runner(incoming, home, REGISTRY, SYSTEM_SOURCE, None).hears_a_command()
    return False


def answer(
    incoming: Incoming, memory: Memory, source: Source | None = None, worked: Worked | None = None
) -> Reply | None:
    """Play one event. An error comes back as a reply that has `failed`, and silence as None; neither writes anything.

    Raises `WorkNeededError`, having written nothing, when a job must first be run elsewhere.
    """
    incoming = _tidied(incoming)
    if incoming.event in (Event.MEMBER_LEFT, Event.UNSENT):
        for campaign in memory.campaigns():
            events.take_note(incoming, campaign)
        return None
    try:
        reply = _answer(incoming, OpenTable(memory, group=not incoming.private), source or SYSTEM_SOURCE, worked)
    except UnreadableTableError as error:
        heard = incoming.event is Event.TEXT and (incoming.private or _manner(incoming, Table()) is Manner.COMMAND)
        reply = damaged.answer(incoming, memory, REGISTRY, error) if heard else None
    return reply and _in_campaign(reply, memory.at(incoming.topic) if "campaign" in reply.result else memory, memory)


def _in_campaign(reply: Reply, now: Memory, before: Memory) -> Reply:
    """A message that has moved its place is answered in the campaign that it moved to."""
    if now.key != before.key:
        reply = replace(reply, game=notices.readable(now.load()).game or "")
    return replace(reply, campaign=now.ordinal) if now.ordinal else reply


def _answer(incoming: Incoming, home: OpenTable, source: Source, worked: Worked | None) -> Reply | None:
    if incoming.event is not Event.TEXT:
        return notices.welcome(incoming, home.table)
    runner = Runner(incoming, home, REGISTRY, source, worked)
    if incoming.foreign or not runner.story.written:
        return notices.hint(incoming, home.table) if _manner(incoming, home.table) is Manner.HINT else None
    try:
        reply = runner.play()
    except (Refusal, Complaint, TalkError) as error:
        if isinstance(error, TalkError) or (runner.story.half_meant and error.kind in (Kind.SYNTAX, Kind.NOT_FOUND)):
            return notices.hint(incoming, home.table) if incoming.private or incoming.addressed else None
        reply = runner.explain(error)
    buttons = () if incoming.inline else reply.buttons
    return fitted(replace(reply, language=runner.t.language, game=home.table.game or "", buttons=buttons))


def preview(incoming: Incoming, document: str | None = None) -> Reply:
    """For inline mode: a button for each roll that the text could mean, at the sender's own table.

    Those are the text itself, then the saved rolls and traits that hold it. No result is shown or kept.
    """
    incoming, table = replace(_tidied(incoming), inline=True, private=True), notices.readable(document)
    scene, line = scene_at(table, incoming, REGISTRY), unprefixed(incoming.text)
    t, has_sheet = scene.t, scene.state.active_of(scene.sender) is not None
    own = [Button(f"★ {name}", f"/{name}") for name in scene.shortcuts]
    own += REGISTRY.games[scene.game_id].pad(scene) if has_sheet else ()
    if not line:
        own += (Button(t.dice(sides), f"/{t.dice(sides)}") for sides in INLINE_DICE)
    offers = [each for each in own if fold(line) in fold(each.label)]
    command = f"/{line}" if resolve(line, REGISTRY, scene.shortcuts, scene) else t.command(ROLL, line)
    if line and all(each.command != command for each in offers):
        trial = answer(replace(incoming, text=command), InMemory(table.dump())) or notices.hint(incoming, table)
        if trial.failed and not offers:
            return trial
        offers = offers if trial.failed else [Button(clip(line, 100), command), *offers]
    return Reply(headline=t.say("Roll"), buttons=rows(offers[:MAX_BUTTONS], 1), language=t.language)


def rehearse(*, briefly: bool = False) -> None:
    """Make the help's rolls at a scratch table, so that a worker's first players wait for no pattern to compile."""
    examples = (*(game.first_roll for game in REGISTRY.games.values()), *roll.ROLL.examples)
    for language, example in islice(product(LANGUAGES, examples), 1 if briefly else None):
        answer(Incoming(text=translator(language).say(example), default_language=language), InMemory())


def _cleaned(incoming: Incoming) -> Incoming:
    return incoming if (text := clean(incoming.text)) == incoming.text else replace(incoming, text=text)


def _tidied(incoming: Incoming) -> Incoming:
    text, name = clean(incoming.text), clip(clean(incoming.name).replace("\n", " "), MAX_NAME)
    return incoming if (text, name) == (incoming.text, incoming.name) else replace(incoming, text=text, name=name)


def _manner(incoming: Incoming, table: Table) -> Manner | None:
    return manner_of(incoming, REGISTRY, table.shortcuts_of(incoming.sender), bare=table.is_on(Setting.BARE))
