"""Plays one message's commands in order, as one all-or-nothing step."""

import re
from collections.abc import Iterator, Sequence
from contextlib import nullcontext, suppress
from dataclasses import replace
from typing import Any

from bots.chat.dispatch.addressing import Mark, Written, unprefixed
from bots.chat.dispatch.context import ChatContext
from bots.chat.dispatch.errors import error_reply
from bots.chat.dispatch.open_table import OpenTable
from bots.chat.dispatch.recording import outcome_of
from bots.chat.dispatch.registry import Registry, Request
from bots.chat.dispatch.story import Story, TalkError, UnknownCommandError
from bots.chat.model.complaint import Complaint
from bots.chat.model.incoming import Incoming
from bots.chat.model.records import LogEntry
from bots.chat.model.reply import Button, Reply, Tracker, clip
from bots.chat.model.work import Worked
from bots.chat.parse.names import quoted
from bots.chat.text.folding import fold
from bots.chat.text.layout import MAX_CAPTION, combined, dotted, faint
from bots.chat.text.translator import Translator, translator
from bots.chat.toolkit.command import Command
from bots.chat.toolkit.scene import Scene
from bots.chat.toolkit.vocabulary import AGAIN, AS, FIX, OFF, ON, ROLL, SCREEN
from engine.dice import Dice, Source
from engine.errors import Kind, Refusal
from engine.formats import UnreadableTableError
from engine.screen import behind_screen
from engine.seats import Setting
from engine.table import GameId, Table
from locales import LANGUAGES, SOURCE_LANGUAGE

_REFERENCE = re.compile(r" \^[0-9]+")


def translator_at(table: Table, incoming: Incoming) -> Translator:
    """The chat's language: fixed, or else heard, or the sender's app's if we have a catalog, or the platform's."""
    if (settled := table.language or table.heard_language) in LANGUAGES:
        return translator(settled)
    app = (incoming.app_language or "").lower().replace("_", "-").partition("-")[0]
    wanted = (table.language, table.heard_language, app != SOURCE_LANGUAGE and app, incoming.default_language)
    return translator(next((code for code in wanted if code and code in LANGUAGES), SOURCE_LANGUAGE))


def scene_at(table: Table, incoming: Incoming, registry: Registry) -> Scene:
    t = translator_at(table, incoming)
    game = registry.game_of(table, t.language).id
    return Scene(incoming=incoming, table=table, t=t, game_id=game, playing=game)


class Runner:
    def __init__(
        self, incoming: Incoming, home: OpenTable, registry: Registry, source: Source, worked: Worked | None
    ) -> None:
        self._incoming, self._home, self._registry, self._worked = incoming, home, registry, worked
        self._dice = Dice(source)
        self.story = Story(incoming, registry, bare=home.table.is_on(Setting.BARE))
        self._away: OpenTable | None = None
        self._entries: list[LogEntry] = []
        self._command: Command[Any] | None = None
        self._speaks_for = home.table
        self._above: list[str] = []

    @property
    def t(self) -> Translator:
        return translator_at(self._speaks_for, self._incoming)

    def play(self) -> Reply:
        """Run every command and write what they did, or raise having written nothing."""
        story = self.story
        story.check_size()
        replies = []
        for request in (request for written in story.written for request in self._requests(written)):
            board = story.must_change_nothing and self._home.table.board()
            replies.append(self._run(request, only=len(story.written) == 1))
            if board and board != self._home.table.board():
                raise TalkError
        if not replies:
            raise TalkError
        if self._away:
            self._away.commit()
        if self._entries:
            self._home.memory.log(self._entries)
        self._home.commit()
        rewound = self._command is not None and self._command.rewinds and not self._away
        if self._incoming.keeps_tracker and (self._home.changed or rewound):
            return replace(combined(replies), tracker=self._tracker())
        return combined(replies)

    def explain(self, error: Refusal | Complaint) -> Reply:
        return error_reply(self.t, error, self._registry, self._command)

    def _tracker(self) -> Tracker | None:
        """The fight as it stands, or as it stood if the message has ended it."""
        now = scene_at(self._home.table, self._incoming, self._registry)
        games = sorted(self._registry.games.values(), key=lambda game: game.id is not now.game_id)
        for game in games:
            if tracker := game.tracker(replace(now, game_id=game.id)):
                return tracker
        before = replace(now, table=self._home.as_found())
        for game in games:
            if last := game.tracker(replace(before, game_id=game.id)):
                return replace(last, headline=now.t.say("The fight is over"), body=(faint(last.headline),), over=True)
        return None

    def _requests(self, written: Written) -> Iterator[Request]:
        """Usually one. Story is none, and `/screen npc Wolf` is two."""
        self._command = None
        request = self._registry.by_word(written.line)
        if written.sure and request and request.words is SCREEN and not _is_switch(request.rest):
            yield Request(SCREEN, written.line[: request.start], request.start, request.language)
            written = replace(written, line=unprefixed(request.rest), mark=Mark.SLASH)
            request = self._registry.by_word(written.line)
        place = self._table(personal=request is not None and self._registry.is_personal(request.words))
        sender, table = self._incoming.sender, place.table
        shortcuts = table.shortcuts_of(sender) | self._home.table.shortcuts_of(sender)
        shortcuts = {} if request and _REFERENCE.search(written.line) else shortcuts  # A button means its command.
        try:
            with behind_screen([table.state(game) for game in GameId]) if place is self._away else nullcontext():
                request = self.story.request(written, scene_at(table, self._incoming, self._registry), shortcuts)
        except UnknownCommandError as error:
            self._speaks_for.heard_language = error.language or self._speaks_for.heard_language
            raise
        if request is None:
            return
        if request.words is AGAIN and not request.rest and (last := self._last_roll()):
            request = replace(self._registry.find(last) or Request(ROLL, last, 0), language=request.language)
        yield request

    def _last_roll(self) -> str | None:
        """It is kept in the chat where it was typed, so one made behind the screen is never the group's."""
        seated = self._home.table.players.get(self._incoming.sender or "")
        return seated.last_roll if seated else None

    def _table(self, *, personal: bool) -> OpenTable:
        """Behind the screen, the group that it was opened for; otherwise this chat."""
        home = self._home
        if personal or not (self._incoming.private and home.table.screen) or self._incoming.inline:
            return home
        if self._away is None:
            led = home.memory.led_by(self._incoming.sender or "") if home.table.screen_for is None else {}
            if len(led) == 1:  # A screen of format 1 did not say whose it was.
                [home.table.screen_for] = led
            memory = home.memory.other(home.table.screen_for or 0)
            with suppress(UnreadableTableError):
                self._away = OpenTable(memory, group=True) if memory else None
        if not self._away or self._away.table.gm != self._incoming.sender:
            choose = Button(self.t.say("Choose a group"), self.t.command(SCREEN))
            leave = Button(self.t.say("Leave the screen"), self.t.command(SCREEN, OFF))
            raise Complaint(Kind.FORBIDDEN, "You are no longer the GM of that group.", buttons=[choose, leave])
        return self._away

    def _run(self, request: Request, *, only: bool) -> Reply:
        incoming, place = self._incoming, self._table(personal=self._registry.is_personal(request.words))
        table = self._speaks_for = place.table
        if request.language:
            table.heard_language = request.language
        t = self.t
        playing = self._registry.game_of(table, t.language)
        command, game = self._registry.pick(request.words, playing)
        self._command = command
        self._check_setting(command, only=only)
        if place.has_had(incoming.sender, request.line):
            raise Complaint(Kind.RULE, "That button has had its turn: the game has moved on.")
        if incoming.sender is not None:
            self._home.table.seat(incoming.sender, incoming.name)
        if incoming.chat_title and not incoming.private:
            table.title = incoming.chat_title
        ctx = ChatContext(
            incoming=incoming,
            table=table,
            t=t,
            game_id=game.id,
            playing=playing.id,
            number=table.next_number,
            above=self._above,
            dice=self._dice,
            worked=self._worked,
            memory=place.memory,
            registry=self._registry,
            screened=place is self._away,
        )
        thrown_before = len(self._dice.thrown)
        if command.rewinds:
            reply = ctx.call(request)
        else:
            reply = place.recording(incoming, screened=ctx.screened).play(ctx, command, request)[0]
        thrown = self._dice.thrown[thrown_before:]
        if thrown or (request.words is FIX and not reply.panel):
            self._log(ctx, request, reply, thrown)
        if thrown and command.rolls and (seated := self._home.table.players.get(incoming.sender or "")):
            line = request.line if request.start or request.words is ROLL else t.command(request.words, request.line)
            seated.last_roll, seated.last_message = _repeatable(ctx, line, reply), incoming.message_id
        return reply

    def _check_setting(self, command: Command[Any], *, only: bool) -> None:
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

    def _log(self, ctx: ChatContext, request: Request, reply: Reply, thrown: Sequence[tuple[int, int]]) -> None:
        """A roll behind the screen goes in the private chat's log, where the players cannot read it."""
        tally: dict[int, tuple[int, int]] = {}
        for sides, face in thrown:
            count, total = tally.get(sides, (0, 0))
            tally[sides] = count + 1, total + face
        caption, outcome = reply.caption if request.words is not FIX else "", outcome_of(reply)
        caption = caption or dotted(ctx.name, f"/{_REFERENCE.sub('', request.line)}")
        if self._command and self._command.passive and not reply.figures:
            caption, outcome = dotted(outcome, caption), ""  # A lot is the player's own words, which can be unsent.
        entry = LogEntry(
            number=self._home.table.take_number() if ctx.screened else ctx.number,
            player=ctx.sender or "",
            name=ctx.name,
            caption=clip(caption, MAX_CAPTION),
            outcome=outcome,
            thrown=tally,
            message_id=self._incoming.message_id,
        )
        self._entries.append(entry)


def _repeatable(scene: Scene, line: str, reply: Reply) -> str:
    """The line as `/again` runs it. A button need not say whose turn it was, so that is put in."""
    (bare, tapped), state = _REFERENCE.subn("", line.removeprefix("/")), scene.state
    if not tapped or any(AS.end(fold(word)) for word in bare.split()[1:]):
        return bare
    rollers = [sheet for each in reply.figures if each.actor and (sheet := state.find(each.actor))]
    if not rollers or rollers[0] is state.active_of(scene.sender):
        return bare
    first = rollers[0]
    together = first.group and any(each is not first and each.group == first.group for each in rollers)
    return f"{bare} {scene.t.option(AS, quoted(first.group if together and first.group else first.name))}"


def _is_switch(text: str) -> bool:
    return not text or text.startswith("^") or len(text) in (ON.end(fold(text)), OFF.end(fold(text)))
