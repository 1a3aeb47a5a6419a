"""Plays one message's commands on one table, and keeps what `/undo` and `/fix` need to play them again."""

import base64
import json
import zlib
from collections.abc import Callable
from dataclasses import replace
from typing import Any

from bots.chat.dispatch.context import ChatContext
from bots.chat.dispatch.registry import Request
from bots.chat.dispatch.screen import perform
from bots.chat.model.incoming import Incoming
from bots.chat.model.records import UndoStep
from bots.chat.model.reply import Reply, clip
from bots.chat.text.layout import dotted
from bots.chat.text.translator import figure
from bots.chat.toolkit.command import Command
from engine.dice.source import Throws
from engine.journal import Entry, Move
from engine.table import Table

MAX_TITLE = 120
MAX_KEPT_TEXT = 1000
MAX_KEPT_THROWS = 1000
"""A message past either is not kept whole, so nothing at or before it can be fixed."""
_JSON = json.JSONEncoder(default=str)


def outcome_of(reply: Reply) -> str:
    """The verdict, after whichever totals it does not give itself."""
    shown = set(reply.headline.replace(",", " ").replace(":", " ").split())
    totals = (figure(each.total) for each in reply.figures)
    return dotted(", ".join(total for total in totals if total not in shown), reply.headline)


def delta(before: str, after: str) -> str:
    """`before`, in the few bytes that it takes given `after`."""
    packer = zlib.compressobj(memLevel=3, zdict=after.encode())
    return base64.b64encode(packer.compress(before.encode()) + packer.flush()).decode()


def undelta(text: str, after: str) -> str:
    """Raises `zlib.error` unless `after` is what it was."""
    return zlib.decompressobj(zdict=after.encode()).decompress(base64.b64decode(text)).decode()


class Recording:
    """`snapshot` gives the games as the message found them. It is asked only if a sheet or a fight then changes."""

    def __init__(self, table: Table, incoming: Incoming, snapshot: Callable[[], str], *, screened: bool) -> None:
        self.table, self._snapshot = table, snapshot
        self._first_board = self._board = table.board()
        self._recent = table.recent()
        self._summary, self._whole = "", True
        self.entry = Entry(
            sender=incoming.sender,
            name=incoming.name or table.name_of(incoming.sender),
            title="",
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
        number, reissued, last_number = table.next_number, list(table.reissue), table.last_number
        settings = dict(table.settings)
        reply = perform(replace(ctx, dice=ctx.dice.noting(throws, earlier)), request)
        thrown, cards = throws.faces, throws.cards
        before, self._board = self._board, table.board()
        changed = before != self._board
        attempted = bool(command.action and not (command.passive or reply.panel) and (thrown or request.rest))
        fixable = attempted and command.action and command.action.odds
        if (thrown or changed or fixable) and table.next_number == number:
            table.take_number()
        move = Move(
            command=request.words.english.partition(",")[0],
            line=request.line,
            start=request.start,
            game=ctx.playing,
            number=number,
            ticket=ctx.number,
            numbers=[*reissued[: len(reissued) - len(table.reissue)], *range(last_number + 1, table.last_number + 1)],
            throws=throws,
            digest=zlib.crc32(_JSON.encode(reply.result).encode()),
            actors=list(dict.fromkeys(each.actor for each in reply.figures if each.actor)),
            title=clip(outcome_of(reply), MAX_TITLE),
        )
        if settings != table.settings:
            entry.lasting, entry.title = True, entry.title or ctx.t.command(request.words)
        if thrown or cards or changed or attempted or (command.action and move.numbers):
            entry.moves.append(move)
            entry.title = clip(dotted(ctx.t.command(request.words), reply.headline), MAX_TITLE)
        if changed:
            table.game, self._summary = table.game or ctx.game_id, entry.title
        entry.attempted |= attempted
        entry.rolled |= bool(thrown or cards or command.secret)
        self._whole &= len(ctx.dice.thrown) <= MAX_KEPT_THROWS and not command.secret
        return reply, move

    def finish(self) -> tuple[Entry | None, UndoStep | None]:
        """The message for the journal, unless it only looked; and its undo step, if it changed a sheet or a fight."""
        table, entry, step = self.table, self.entry, None
        if self._board != self._first_board:
            entry.stepped, entry.title = True, self._summary
            step = UndoStep(
                snapshot=self._snapshot(),
                summary="" if entry.screened else self._summary,
                first_number=entry.moves[0].number,
                last_number=entry.moves[-1].number,
            )
        elif (recent := table.recent()) != self._recent:
            entry.delta = delta(self._recent, recent)
        if not (entry.moves or entry.rolled or entry.delta or entry.lasting):
            return None, None
        whole = self._whole and sum(len(move.line) for move in entry.moves) <= MAX_KEPT_TEXT
        return entry if whole else replace(entry, moves=[]), step
