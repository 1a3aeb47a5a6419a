"""Plays one message's commands in order, as one all-or-nothing step."""

from collections.abc import Iterator
from contextlib import nullcontext
from dataclasses import replace
from typing import Any

from bots.chat.dispatch import questions, repeating
from bots.chat.dispatch.addressing import Mark, Written, unprefixed
from bots.chat.dispatch.aftermath import with_aftermath
from bots.chat.dispatch.context import ChatContext
from bots.chat.dispatch.errors import error_reply
from bots.chat.dispatch.logbook import log_entry
from bots.chat.dispatch.open_table import OpenTable
from bots.chat.dispatch.places import Places
from bots.chat.dispatch.registry import Registry, Request
from bots.chat.dispatch.scenes import scene_at, translator_at
from bots.chat.dispatch.story import Story, TalkError, UnknownCommandError
from bots.chat.model.complaint import Complaint
from bots.chat.model.incoming import Incoming
from bots.chat.model.records import LogEntry
from bots.chat.model.reply import Reply
from bots.chat.model.work import Worked
from bots.chat.text.folding import fold
from bots.chat.text.layout import combined
from bots.chat.text.references import reference_in, without_reference
from bots.chat.text.translator import Translator
from bots.chat.toolkit.command import Command
from bots.chat.toolkit.vocabulary import FIX, OFF, ON, SCREEN
from engine.dice import Dice, Source
from engine.errors import Kind, Refusal
from engine.screen import behind_screen
from engine.seats import Setting
from engine.table import GameId


class Runner:
    def __init__(
        self, incoming: Incoming, home: OpenTable, registry: Registry, source: Source, worked: Worked | None
    ) -> None:
        self._incoming, self._home, self._registry, self._worked = incoming, home, registry, worked
        self._places = Places(incoming, home)
        self._dice = Dice(source)
        self.story = Story(incoming, registry, bare=home.table.is_on(Setting.BARE))
        self._entries: list[LogEntry] = []
        self._command: Command[Any] | None = None
        self._speaks_for = home.table
        self._above: list[str] = []

    @property
    def t(self) -> Translator:
        return translator_at(self._speaks_for, self._incoming)

    def play(self) -> Reply:
        """Run every command and write what they did, or raise having written nothing."""
        story, home = self.story, self._home
        story.check_size()
        requests = (request for written in story.written for request in self._requests(written))
        replies = [self._run(request, only=len(story.written) == 1) for request in requests]
        if not replies:
            raise TalkError
        if self._entries:
            home.memory.log(self._entries)
        reply = with_aftermath(self._named(combined(replies)), self._incoming, self._places, self._registry)
        self._places.commit()
        return reply

    def explain(self, error: Refusal | Complaint) -> Reply:
        return self._named(error_reply(self.t, error, self._registry, self._command))

    def _named(self, reply: Reply) -> Reply:
        return replace(reply, result={**reply.result, "command": self._command.name}) if self._command else reply

    def _requests(self, written: Written) -> Iterator[Request]:
        """Usually one. Story is none, and `/screen npc Wolf` is two."""
        registry, sender, last = self._registry, self._incoming.sender, self._command
        self._command, request = None, registry.by_word(written.line)
        if written.sure and request and request.words is SCREEN and not _is_switch(request.rest):
            yield Request(SCREEN, written.line[: request.start], request.start, request.language)
            written = replace(written, line=unprefixed(request.rest), mark=Mark.SLASH)
            self._command, request = None, registry.by_word(written.line)
        place = self._places.open(self.t, personal=request is not None and registry.is_personal(request.words))
        table, tapped = place.table, request and reference_in(written.line)  # A button means its command.
        shortcuts = {} if tapped else table.shortcuts_of(sender) | self._home.table.shortcuts_of(sender)
        try:
            with behind_screen([table.state(game) for game in GameId]) if place is not self._home else nullcontext():
                request = self.story.request(written, scene_at(table, self._incoming, registry), shortcuts)
        except UnknownCommandError as error:
            self._speaks_for.heard_language = error.language or self._speaks_for.heard_language
            raise
        if request is None:
            self._command = last
        else:
            yield repeating.repeated(request, self._home.table, sender, registry)

    def _run(self, request: Request, *, only: bool) -> Reply:
        incoming, home = self._incoming, self._home.table
        place = self._places.open(self.t, personal=self._registry.is_personal(request.words))
        command, ctx = self._begin(request, place)
        self._require_a_fit_message(command, only=only)
        if place.has_had(incoming.sender, request.line):
            raise Complaint(Kind.RULE, "That button has had its turn: the game has moved on.")
        order = None if command.passive else questions.as_an_order(request, ctx, self._registry)
        stakes = (order or self.story.must_change_nothing) and questions.stakes(ctx.table)
        thrown_before = len(self._dice.thrown)
        if command.rewinds:
            reply = ctx.call(request)
            place.rewound = not reply.panel
        else:
            reply = place.recording(incoming, screened=ctx.screened).play(ctx, command, request)[0]
        if stakes and stakes != questions.stakes(ctx.table):
            raise questions.only_asked(ctx, command, order) if order else TalkError
        thrown = self._dice.thrown[thrown_before:]
        if thrown or (request.words is FIX and not reply.panel):
            number = home.take_number() if ctx.screened else ctx.number  # The players cannot read the GM's own log.
            self._entries.append(log_entry(ctx, command, request, reply, thrown, number))
        if thrown and command.rolls:
            repeating.remember(home, ctx, request, reply)
        return reply

    def _begin(self, request: Request, place: OpenTable) -> tuple[Command[Any], ChatContext]:
        """Take note of the sender, their language and the chat's title."""
        incoming, table = self._incoming, place.table
        self._speaks_for, table.heard_language = table, request.language or table.heard_language
        if incoming.sender is not None:
            self._home.table.seat(incoming.sender, incoming.name)
        if incoming.chat_title and not incoming.private:
            table.title = incoming.chat_title
        playing = self._registry.game_of(table, self.t.language)
        self._command, game = self._registry.pick(request.words, playing)
        return self._command, ChatContext(
            incoming=incoming,
            table=table,
            t=self.t,
            game_id=game.id,
            playing=playing.id,
            number=table.next_number,
            above=self._above,
            dice=self._dice,
            worked=self._worked,
            memory=place.memory,
            registry=self._registry,
            screened=place is not self._home,
        )

    def _require_a_fit_message(self, command: Command[Any], *, only: bool) -> None:
        if command.alone and not only:
            raise Complaint(
                Kind.SYNTAX, "Send `{command}` in a message of its own.", command=self.t.command(command.words)
            )
        if self._incoming.late and not command.rolls:
            raise Complaint(
                Kind.RULE,
                "That message reached me after the game had moved on, so I did nothing.\n"
                "Send it again if you still want it.",
            )
        if self._incoming.inline and not (command.rolls and only):
            raise Complaint(Kind.RULE, "Only rolls work here.\nLike this: `2d6+3`")


def _is_switch(text: str) -> bool:
    """What follows `/screen` is its own, and no other command."""
    word = fold(without_reference(text))
    return len(word) in (0, ON.end(word), OFF.end(word))
