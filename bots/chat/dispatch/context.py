"""The context of the general commands, which also knows the chat's records and every other command."""

from dataclasses import dataclass, replace
from typing import Any

from bots.chat.dispatch.registry import Registry, Request
from bots.chat.dispatch.resolving.resolver import resolve
from bots.chat.dispatch.visiting import empty_beside, may_visit, whose_it_is
from bots.chat.model.records import Memory
from bots.chat.model.reply import Reply
from bots.chat.parse.option_reader import read_options
from bots.chat.parse.options import Args
from bots.chat.parse.scanner import Scanner
from bots.chat.text.prefixes import unprefixed
from bots.chat.toolkit.actors import with_oneself
from bots.chat.toolkit.command import Command
from bots.chat.toolkit.context import Context
from bots.chat.toolkit.game import Game
from bots.chat.toolkit.vocabulary import ROLL
from engine.dice import Dice


@dataclass(frozen=True, slots=True, kw_only=True)
class ChatContext(Context):
    memory: Memory
    registry: Registry
    screened: bool = False
    """The table is that of a group, and the sender its GM in a private chat."""

    @property
    def game(self) -> Game:
        return self.registry.games[self.game_id]

    def resolve(self, line: str) -> Request:
        """What the argument of a command such as `/odds` asks for: a command, a saved roll or else a plain roll."""
        line = unprefixed(line)
        return resolve(line, self.registry, self.shortcuts, self) or Request(ROLL, line, 0)

    def rehearsal(self, dice: Dice) -> "ChatContext":
        """This context with other dice and a copy of the table, so that nothing done in it lasts."""
        return replace(self, table=self.table.duplicate(), dice=dice)

    def read(self, request: Request) -> tuple[Command[Any], "ChatContext", Args]:
        """The request's command, the context for it and its options."""
        command, game = self.registry.pick(request.words, self.game)
        ctx = self if game.id is self.game_id else replace(self, game_id=game.id)
        if self.table.game is not None and self.registry.is_foreign(request.words, self.playing):
            if not may_visit(command, request):
                raise whose_it_is(self, request, self.registry)
            ctx = replace(ctx, table=empty_beside(self.table))
        args = read_options(Scanner(ctx, request.line, request.start), request.words, command.options)
        return command, ctx, with_oneself(args)

    def call(self, request: Request) -> Reply:
        command, ctx, args = self.read(request)
        return command.run(ctx, args)
