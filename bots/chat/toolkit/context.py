"""What a handler works with."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any, TypeVar, cast

from bots.chat.dispatch.addressing import unprefixed
from bots.chat.dispatch.registry import Registry, Request
from bots.chat.dispatch.shortcuts import resolve
from bots.chat.model.complaint import Complaint
from bots.chat.model.incoming import Incoming
from bots.chat.model.records import Memory
from bots.chat.model.reply import Button, Reply
from bots.chat.model.work import Worked, WorkNeededError
from bots.chat.parse.options import Args, read_options
from bots.chat.parse.scanner import Scanner
from bots.chat.text.translator import Translator
from bots.chat.text.words import Words
from bots.chat.toolkit.command import Command, Game
from bots.chat.toolkit.vocabulary import ROLL
from engine.dice import Dice
from engine.dice.limits import DiceReason
from engine.errors import Kind, LimitError, Refusal
from engine.roster import GameState
from engine.table import Table

T = TypeVar("T")


@dataclass(frozen=True, slots=True, kw_only=True)
class Context:
    incoming: Incoming
    table: Table
    memory: Memory
    dice: Dice
    t: Translator
    game: Game
    """The running command's own game, or else the chat's."""
    registry: Registry
    worked: Worked | None = None

    @property
    def sender(self) -> str | None:
        """None when the platform does not say who wrote. Such a sender can roll, but can own nothing."""
        return self.incoming.sender

    @property
    def player(self) -> str:
        """The sender, for commands that cannot do without one."""
        if self.incoming.sender is None:
            raise Complaint(
                Kind.FORBIDDEN, "The app does not tell me who you are, so I can only roll for you.\nTry from a phone."
            )
        return self.incoming.sender

    @property
    def name(self) -> str:
        """The sender's display name."""
        return self.incoming.name or self.table.name_of(self.sender) or self.t.say("Someone")

    @property
    def state(self) -> GameState[Any]:
        return self.game.state(self.table)

    @property
    def legible(self) -> list[Any]:
        return self.state.characters

    @property
    def shortcuts(self) -> dict[str, str]:
        """The sender's saved rolls."""
        return self.table.shortcuts_of(self.sender)

    def button(
        self, label: str, words: Words, *parts: str | int | Words | None, reference: int | None = None
    ) -> Button:
        """A button for a command in the chat's language. Pass names through `quoted`."""
        return Button(label, self.t.command(words, *parts, reference=reference))

    def resolve(self, line: str) -> Request:
        """What the argument of a command such as `/odds` asks for: a command, a saved roll or else a plain roll."""
        line = unprefixed(line)
        return resolve(line, self.registry, self.shortcuts) or Request(ROLL, line, 0)

    def rehearsal(self, dice: Dice) -> "Context":
        """This context with other dice and a copy of the table, so that nothing done in it lasts."""
        return replace(self, table=Table.load(self.table.dump()), dice=dice)

    def read(self, request: Request) -> tuple[Command, "Context", Args]:
        """The request's command, the context for it and its options."""
        command, game = self.registry.pick(request.words, self.game)
        ctx = self if game is self.game else replace(self, game=game)
        return command, ctx, read_options(Scanner(ctx, request.line, request.start), request.words, command.options)

    def call(self, request: Request) -> Reply:
        command, ctx, args = self.read(request)
        return command.run(ctx, args)

    def compute(self, job: Callable[[], T]) -> T:
        """The value of a slow job, worked out in another process under a deadline; once a message.

        The job must pickle: use `functools.partial` of an engine function. The handler is run a second time.
        """
        if self.worked is None:
            raise WorkNeededError(job)
        if not self.worked.finished:
            raise LimitError(DiceReason.TOO_HARD)
        if isinstance(self.worked.value, Refusal):
            raise self.worked.value
        return cast("T", self.worked.value)
