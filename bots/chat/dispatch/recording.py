"""Plays one message's commands on one table, and keeps what `/undo` and `/fix` need to play them again."""

import json
from dataclasses import replace
from typing import Any

from bots.chat.dispatch.context import ChatContext
from bots.chat.dispatch.presence import welcome_back
from bots.chat.dispatch.registry import Request
from bots.chat.dispatch.screen import perform
from bots.chat.model.incoming import Incoming
from bots.chat.model.records import UndoStep
from bots.chat.model.reply import Reply, clip
from bots.chat.text.layout import dotted
from bots.chat.text.references import reference_in
from bots.chat.text.translator import figure
from bots.chat.toolkit.command import Command
from engine.dice.source import Throws
from engine.history import Entry, Move, digest
from engine.parts import Parts
from engine.table import Table, is_recent, is_undone, recent_beside

MAX_TITLE = 120
_JSON = json.JSONEncoder(default=str)


def outcome_of(reply: Reply) -> str:
    """The verdict, after whichever totals it does not give itself."""
    shown = set(reply.headline.replace(",", " ").replace(":", " ").split())
    named = len({each.actor for each in reply.figures}) > 1
    totals = ((each.actor if named else "", figure(each.total)) for each in reply.figures)
    return dotted(", ".join(f"{who} {total}".strip() for who, total in totals if total not in shown), reply.headline)


class Recording:
    """`parts` are the table's as the message finds them, and then as its last command has left them."""

    def __init__(self, table: Table, parts: Parts, incoming: Incoming, *, screened: bool) -> None:
        self.table = table
        self._first = self.parts = parts
        self._summary, self._whole = "", True
        self.entry = Entry(
            sender=incoming.sender,
            name=incoming.name or table.name_of(incoming.sender),
            title="",
            at=incoming.at,
            message_ids=[incoming.message_id] if incoming.message_id else [],
            private=incoming.private,
            screened=screened,
        )

    def play(
        self, ctx: ChatContext, command: Command[Any], request: Request, earlier: Throws | None = None
    ) -> tuple[Reply, Move]:
        """The dice that it had `earlier` fall as they did."""
        table, entry = self.table, self.entry
        throws = Throws()
        number, issued = table.next_number, len(table.issued)
        settings = dict(table.settings)
        reply = perform(replace(ctx, dice=ctx.dice.noting(throws, earlier)), request)
        reply = welcome_back(ctx, command, reply)
        thrown, cards = throws.faces, throws.cards
        before, self.parts = self.parts, table.snapshot(checked=True)
        changed = any(map(is_undone, before.differing(self.parts)))
        attempted = bool(command.action and not (command.passive or reply.panel) and (thrown or request.rest))
        fixable = attempted and command.action and command.action.odds
        if (thrown or changed or fixable) and len(table.issued) == issued:
            table.take_number()
        move = Move(
            command=request.words.english.partition(",")[0],
            line=request.line,
            start=request.start,
            game=ctx.playing,
            number=table.issued[issued] if table.issued[issued:] else number,
            ticket=ctx.number,
            numbers=table.issued[issued:],
            throws=throws,
            digest=digest(_JSON.encode(reply.result)),
            actors=list(dict.fromkeys(each.actor for each in reply.figures if each.actor)),
            title=clip(outcome_of(reply), MAX_TITLE),
        )
        if settings != table.settings:
            entry.lasting, entry.title = True, entry.title or ctx.t.command(request.words)
        if thrown or cards or changed or attempted or (command.action and move.numbers):
            entry.moves.append(move)
            entry.actors = list(dict.fromkeys([*entry.actors, *move.actors]))
            entry.title = clip(dotted(ctx.t.command(request.words), reply.headline), MAX_TITLE)
        if changed:
            table.game, self._summary = table.game or ctx.game_id, entry.title
            entry.taps += [] if reference_in(request.line) is None else [digest(request.line)]
        entry.attempted |= attempted
        entry.rolled |= bool(thrown or cards or command.secret)
        self._whole &= not command.secret
        return reply, move

    @property
    def changed(self) -> bool:
        """A sheet, a fight or the campaign differs from what it was."""
        return any(map(is_undone, self._first.differing(self.parts)))

    def finish(self) -> tuple[Entry | None, UndoStep | None]:
        """The message for the history, unless it only looked; and its undo step, if it changed anything."""
        entry, step, keys = self.entry, None, self._first.differing(self.parts)
        if self.changed:
            entry.stepped, entry.title = True, self._summary
            step = UndoStep(
                way_back=self._first.way_back(keys | recent_beside(keys)),
                summary="" if entry.screened else self._summary,
                first_number=entry.moves[0].number,
                last_number=entry.moves[-1].number,
            )
        elif any(map(is_recent, keys)):
            entry.remembered, entry.before = True, self._first.way_back(keys)
        if not (entry.moves or entry.rolled or entry.remembered or entry.lasting):
            return None, None
        return entry if self._whole else replace(entry, moves=[]), step
