"""Plays one message's commands in order, as one all-or-nothing step."""

from collections.abc import Iterator
from contextlib import AbstractContextManager, nullcontext, suppress
from dataclasses import replace
from typing import Any

from bots.chat.dispatch import preparing, questions, repeating
from bots.chat.dispatch.aftermath import with_aftermath
from bots.chat.dispatch.context import ChatContext
from bots.chat.dispatch.errors import error_reply
from bots.chat.dispatch.hearing.cutting import Mark, Written
from bots.chat.dispatch.hearing.judging import Story, TalkError, unknown_command
from bots.chat.dispatch.logbook import log_entry
from bots.chat.dispatch.lookup.misses import is_a_miss, with_offers
from bots.chat.dispatch.lookup.offers import Miss
from bots.chat.dispatch.open_table import OpenTable
from bots.chat.dispatch.places import Places
from bots.chat.dispatch.registry import Registry, Request
from bots.chat.dispatch.scenes import scene_at, translator_at
from bots.chat.dispatch.visiting import with_buttons_that_work
from bots.chat.model.complaint import Complaint, UnknownCommandError
from bots.chat.model.incoming import Incoming
from bots.chat.model.records import LogEntry
from bots.chat.model.reply import Reply
from bots.chat.model.work import Worked
from bots.chat.parse import patience
from bots.chat.parse.options import stale_tap
from bots.chat.text.folding import fold
from bots.chat.text.layout import combined, faint
from bots.chat.text.prefixes import unprefixed
from bots.chat.text.references import reference_in, without_reference
from bots.chat.text.translator import Translator
from bots.chat.text.words import language_of
from bots.chat.toolkit.command import Command
from bots.chat.toolkit.sheets.arming import require_none_lent
from bots.chat.toolkit.vocabulary import FIX, OFF, ON, SCREEN
from engine.dice import Dice, Source
from engine.errors import Kind, Refusal
from engine.roster import RosterReason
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
        self._place, self._line = home, ""
        """Where the present command is played, and as it was typed."""
        self._request: Request | None = None
        self._above: list[str] = []

    @property
    def t(self) -> Translator:
        return translator_at(self._place.table, self._incoming)

    def play(self) -> Reply:
        """Run every command and write what they did, or raise having written nothing."""
        story, home = self.story, self._home
        story.check_size()
        requests = (request for written in story.written for request in self._requests(written))
        try:
            with patience.bounded():
                replies = [self._run(request, only=len(story.written) == 1) for request in requests]
        except patience.TangledError:
            if story.half_meant:
                raise TalkError from None
            raise Complaint(Kind.LIMIT, "That is too tangled for me to read. Send it in shorter parts.") from None
        if not replies:
            raise self._unheard()
        reply = with_aftermath(self._named(combined(replies)), self._incoming, self._places, self._registry)
        self._places.commit()
        if self._entries:
            home.memory.log(self._entries)
        return reply

    def _unheard(self) -> Exception:
        """Talk. But said to the bot itself, it is a miss if it sounds like something that the bot does."""
        marks = [each.mark for each in self.story.written]
        if marks == [Mark.ADDRESS] and not self._incoming.inline:
            with suppress(patience.TangledError), patience.bounded():
                if Miss(self._context(), self._line).leads_somewhere:
                    return unknown_command(self._line)
        return TalkError()

    def hears_a_command(self) -> bool:
        """Whether the message is more than talk. It is only read, and nothing is played."""
        try:
            with patience.bounded():
                return any(request for written in self.story.written for request in self._requests(written))
        except (Refusal, Complaint, patience.TangledError):
            return True

    def explain(self, error: Refusal | Complaint) -> Reply:
        """The error in words. A miss also offers what may have been meant, unless its roll was to be secret."""
        if isinstance(error, UnknownCommandError):
            self._command, table = None, self._place.table
            table.heard_language = language_of(self._line) or table.heard_language
        ctx = self._context()
        if isinstance(error, Refusal) and error.reason is RosterReason.NO_CHARACTER:
            try:
                require_none_lent(ctx)
            except Complaint as lent:
                error = lent
        reply = error_reply(ctx, error, self._registry, self._command)
        secret = self._command is not None and self._command.secret
        if self._line and is_a_miss(error, self._line) and not (self._incoming.inline or secret):
            with self._with_the_cast_in_reach(), suppress(patience.TangledError), patience.bounded():
                reply = with_offers(reply, error, ctx, self._line, self._request)
        return self._named(reply)

    def _with_the_cast_in_reach(self) -> AbstractContextManager[None]:
        table = self._place.table
        return nullcontext() if self._place is self._home else behind_screen([table.state(game) for game in GameId])

    def _named(self, reply: Reply) -> Reply:
        if self._command and self._is_apart(self._command, failed=reply.failed):
            apart = self.t.say(
                "This private chat is a table of its own. Your group's sheets and notes are not here. "
                "To prepare for the group, take /gm there, and send /screen here."
            )
            reply = replace(reply, body=(*reply.body, faint(apart)))
        return replace(reply, result={**reply.result, "command": self._command.name}) if self._command else reply

    def _is_apart(self, command: Command[Any], *, failed: bool) -> bool:
        """One who plays in a group has asked for their game in private, where they have no hero."""
        incoming, home = self._incoming, self._home
        if not (incoming.private and incoming.sender and command.action) or incoming.inline or home.table.screen:
            return False
        if (command.rolls and not failed) or any(home.table.state(game).heroes() for game in GameId):
            return False
        return any(key != home.memory.key for key in home.memory.guests.campaigns_of(incoming.sender))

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
        self._place, self._line, self._request = place, written.line, None
        with self._with_the_cast_in_reach():
            request = self.story.request(written, scene_at(table, self._incoming, registry), shortcuts)
        if request is None:
            self._command = last
        else:
            yield repeating.repeated(request, self._home.table, sender, registry)

    def _run(self, request: Request, *, only: bool) -> Reply:
        incoming, home = self._incoming, self._home.table
        place = self._places.open(self.t, personal=self._registry.is_personal(request.words))
        heard = place.table.heard_language
        command, ctx = self._begin(request, place)
        self._require_a_fit_message(command, only=only)
        preparing.ask_for_which_table(ctx, request)
        if place.has_had(incoming.sender, request.line):
            raise stale_tap()
        order = None if command.passive else questions.as_an_order(request, ctx, self._registry)
        stakes = order and questions.stakes(ctx.table)
        thrown_before = len(self._dice.thrown)
        if command.rewinds:
            reply = ctx.call(request)
            place.rewound = not reply.panel
        else:
            reply = place.recording(incoming, screened=ctx.screened).play(ctx, command, request)[0]
        if order and stakes != questions.stakes(ctx.table):
            raise questions.only_asked(ctx, command, order)
        if heard != place.table.heard_language and place is self._home and self._has_moved():
            home.heard_language = heard
        thrown = self._dice.thrown[thrown_before:]
        if thrown or (request.words is FIX and not reply.panel):
            number = home.take_number() if ctx.screened else ctx.number  # The players cannot read the GM's own log.
            self._entries.append(log_entry(ctx, command, request, reply, thrown, number))
        if thrown and command.rolls:
            repeating.remember(home, ctx, request, reply)
        return with_buttons_that_work(reply, ctx.table, self._registry)

    def _has_moved(self) -> bool:
        """The message has taken its place to another campaign, and says nothing of this one's language."""
        return self._home.memory.at(self._incoming.topic).key != self._home.memory.key

    def _begin(self, request: Request, place: OpenTable) -> tuple[Command[Any], ChatContext]:
        """Take note of the sender, their language and the chat's title."""
        incoming, table = self._incoming, place.table
        self._place, self._request = place, request
        table.heard_language = request.language or table.heard_language
        if incoming.sender is not None:
            self._home.table.seat(incoming.sender, incoming.name)
        if incoming.chat_title and not incoming.private:
            table.title = incoming.chat_title
        ctx = self._context()
        self._command, game = self._registry.pick(request.words, ctx.game)
        return self._command, ctx if game is ctx.game else replace(ctx, game_id=game.id)

    def _context(self) -> ChatContext:
        place, table, t = self._place, self._place.table, self.t
        playing = self._registry.game_of(table, t.language)
        return ChatContext(
            incoming=self._incoming,
            table=table,
            t=t,
            game_id=playing.id,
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
