"""Plays one message's commands in order, as one all-or-nothing step."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from bots.chat.dispatch.addressing import command_lines, first_word, unprefixed
from bots.chat.dispatch.context import ChatContext
from bots.chat.dispatch.errors import SHARED_REFUSALS, error_reply
from bots.chat.dispatch.open_table import OpenTable
from bots.chat.dispatch.registry import Registry, Request
from bots.chat.dispatch.shortcuts import resolve
from bots.chat.model.complaint import Complaint
from bots.chat.model.incoming import Incoming
from bots.chat.model.records import LogEntry
from bots.chat.model.reply import Button, Reply, clip
from bots.chat.model.work import Worked
from bots.chat.text.folding import fold
from bots.chat.text.layout import MAX_CAPTION, combined, dotted
from bots.chat.text.translator import Translator, figure, translator
from bots.chat.toolkit.command import Command
from bots.chat.toolkit.vocabulary import HELP, OFF, ON, SCREEN
from engine.dice import Dice
from engine.errors import Kind, Refusal
from engine.table import Table
from locales import LANGUAGES, SOURCE_LANGUAGE

MAX_SUMMARY = 120
_REFERENCE = re.compile(r" \^[0-9]+")


def translator_at(table: Table, incoming: Incoming) -> Translator:
    """The chat's language: fixed, or else heard, or the sender's app's if we have a catalog, or the platform's."""
    app = (incoming.app_language or "").lower().replace("_", "-").partition("-")[0]
    wanted = (table.language, table.heard_language, app != SOURCE_LANGUAGE and app, incoming.default_language)
    return translator(next((code for code in wanted if code and code in LANGUAGES), SOURCE_LANGUAGE))


class Runner:
    def __init__(
        self, incoming: Incoming, home: OpenTable, registry: Registry, dice: Dice, worked: Worked | None
    ) -> None:
        self._incoming, self._home, self._registry, self._dice, self._worked = incoming, home, registry, dice, worked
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
        lines = command_lines(self._incoming.text)
        replies = [self._run(request, only=len(lines) == 1) for line in lines for request in self._requests(line)]
        if self._away:
            self._away.commit()
        if self._entries:
            self._home.memory.log(self._entries)
        self._home.commit()
        return combined(replies)

    def explain(self, error: Refusal | Complaint) -> Reply:
        refusals = dict(SHARED_REFUSALS)
        for game in self._registry.games.values():
            refusals.update(game.refusals)
        return error_reply(self.t, error, refusals, self._command.examples[0] if self._command else None)

    def _requests(self, line: str) -> Iterator[Request]:
        """Usually one. `/screen npc Wolf` is two."""
        self._command = None
        request = self._registry.find(line)
        if request and request.words is SCREEN and request.rest and not _is_switch(request.rest):
            yield Request(SCREEN, line[: request.start], request.start, request.language)
            line = unprefixed(request.rest)
            request = self._registry.find(line)
        personal = request is not None and self._registry.is_personal(request.words)
        if shortcuts := self._place(personal=personal).table.shortcuts_of(self._incoming.sender):
            request = resolve(line, self._registry, shortcuts)
        if request is None:
            raise self._unknown(line)
        yield request

    def _unknown(self, line: str) -> Complaint:
        word = first_word(line)
        suggestion = self._registry.suggestion(word)
        if suggestion is None:
            button = Button(self.t.say("Help"), self.t.command(HELP))
            return Complaint(Kind.SYNTAX, "I don't know the command “{text}”.", text=line, buttons=[button])
        near, language = suggestion
        if not near.isascii():
            self._speaks_for.heard_language = language
        button = Button(f"/{near}", f"/{near}{line[len(word) :]}")
        return Complaint(
            Kind.SYNTAX, "I don't know “{text}”. Did you mean “{word}”?", text=word, word=near, buttons=[button]
        )

    def _place(self, *, personal: bool) -> OpenTable:
        """Behind the screen, the group that the sender leads; otherwise this chat."""
        if personal or not (self._incoming.private and self._home.table.screen) or self._incoming.inline:
            return self._home
        if self._away is None:
            memory = self._home.memory.other(next(iter(self._home.memory.led_by(self._incoming.sender or "")), 0))
            away = memory and OpenTable(memory, group=True)
            if not away or away.table.gm != self._incoming.sender:
                leave = Button(self.t.say("Leave the screen"), self.t.command(SCREEN, OFF))
                raise Complaint(Kind.FORBIDDEN, "You are no longer the GM of that group.", buttons=[leave])
            self._away = away
        return self._away

    def _run(self, request: Request, *, only: bool) -> Reply:
        incoming, place = self._incoming, self._place(personal=self._registry.is_personal(request.words))
        table = self._speaks_for = place.table
        table.heard_language = request.language or table.heard_language
        t = self.t
        command, game = self._registry.pick(request.words, self._registry.game_of(table, t.language))
        self._command = command
        self._check_setting(command, only=only)
        if incoming.sender is not None:
            table.seat(incoming.sender, incoming.name)
        ctx = ChatContext(
            incoming=incoming,
            table=table,
            memory=place.memory,
            dice=self._dice,
            t=t,
            game_id=game.id,
            playing=self._registry.game_of(table, t.language).id,
            number=table.next_number,
            registry=self._registry,
            worked=self._worked,
            above=self._above,
        )
        place.watch()
        thrown_before, number_before = len(self._dice.thrown), self._home.table.last_number
        reply = ctx.call(request)
        if not command.rewinds and place.board_changed():
            table.game = table.game or game.id
            summary = dotted(t.command(request.words), reply.headline) if place is self._home else ""
            place.changes.append(clip(summary, MAX_SUMMARY))
        if thrown := self._dice.thrown[thrown_before:]:
            self._note_roll(ctx, reply, thrown, number_before)
            if command.rolls and (seated := table.players.get(incoming.sender or "")):
                seated.last_roll, seated.last_message = _REFERENCE.sub("", request.line), incoming.message_id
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

    def _note_roll(self, ctx: ChatContext, reply: Reply, thrown: Sequence[tuple[int, int]], number_before: int) -> None:
        """A roll behind the screen goes in the private chat's log, where the players cannot read it."""
        table = self._home.table
        counts, sums = Counter[int](), Counter[int]()
        for sides, face in thrown:
            counts[sides] += 1
            sums[sides] += face
        shown = set(re.split("[ ,:]", reply.headline))
        totals = ", ".join(total for total in _totals(reply.result) if total not in shown)
        entry = LogEntry(
            number=number_before + 1 if table.last_number > number_before else table.take_number(),
            player=ctx.sender or "",
            name=ctx.name,
            caption=clip(reply.caption, MAX_CAPTION),
            outcome=dotted(totals, reply.headline),
            thrown={sides: (count, sums[sides]) for sides, count in counts.items()},
            message_id=self._incoming.message_id,
        )
        self._entries.append(entry)


def _is_switch(text: str) -> bool:
    return len(text) in (ON.end(fold(text)), OFF.end(fold(text)))


def _totals(result: Mapping[str, Any]) -> list[str]:
    return [figure(each["total"]) for each in result.get("rolls") or [result] if isinstance(each.get("total"), int)]
