"""How a command and a game are declared. Help, menus, suggestions and the manual all come from these."""

import re
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from typing import TYPE_CHECKING, Any

from bots.chat.model.reply import Button, Reply
from bots.chat.parse.options import Args, Option
from bots.chat.text.translator import Term
from bots.chat.text.words import Words
from engine.errors import Reason
from engine.roster import GameState
from engine.table import GameId, Table

if TYPE_CHECKING:
    from bots.chat.toolkit.context import Context

Handler = Callable[["Context", Args], Reply]
"""Changes `ctx.table` freely: if it raises a `Refusal` or a `Complaint`, the whole message is discarded."""


@dataclass(frozen=True, eq=False, kw_only=True)
class Command:
    words: Words
    run: Handler
    summary: str
    """One short sentence, marked with `N_`."""
    examples: tuple[str, ...]
    """Whole commands, marked with `N_`, the plainest first. They must run at the game's `demo` table."""
    options: tuple[Option[Any], ...] = ()
    also: tuple[Words, ...] = ()
    """Further words for it, when the handler must tell them apart or another game shares them."""
    odds: Handler | None = None
    """Answers `/odds` for the same options, rolling nothing."""
    rolls: bool = False
    """It is a roll in its own right: `/again` repeats it, and it can follow a roll verb, be secret or be inline."""
    short_form: re.Pattern[str] | None = None
    """Notation such as `s8+2`, in folded text, that `/roll` hands to this command, whose options must read it."""
    own_dice: Collection[int] = ()
    """After a roll verb and this command's word, dice with these sides are its option: `roll check d8` is a check."""
    menu: bool = False
    """It is listed in Telegram's command menu."""
    alone: bool = False
    """It cannot share a message with other commands."""
    rewinds: bool = False
    """It takes things back itself, so it is no step for `/undo`."""
    personal: bool = False
    """It acts on the chat it is typed in, even behind the GM's screen."""


class Origin(Enum):
    """Where a rule comes from."""

    SOURCE = auto()
    PUBLISHED = auto()
    RULING = auto()


@dataclass(frozen=True, kw_only=True)
class RuleCard:
    """One rule for `/rule`."""

    id: str
    terms: Words
    """What it is looked up by. The first spelling is its title."""
    text: tuple[tuple[Origin, str], ...]
    """Short paragraphs, each marked with `N_` and with where it comes from."""
    example: str
    """A command that tries the rule, marked with `N_`. It must run at an empty table, and should change no sheet."""


@dataclass(frozen=True, eq=False, kw_only=True)
class Game:
    id: GameId
    words: Words
    """For `/game`."""
    title: Term
    state: Callable[[Table], GameState[Any]]
    topics: Mapping[Term, Sequence[Command]]
    """All its commands, under the headings of `/help`."""
    refusals: Mapping[Reason, str]
    """A text, marked with `N_`, for each reason that its engine can give; the refusal's facts are its fields."""
    rules: Sequence[RuleCard]
    pad: Callable[["Context"], Sequence[Button]]
    """The sender's checks for the dice pad, the likeliest first. Each command must take a further `+2`."""
    export: Callable[["Context"], Sequence[str]]
    """Commands that rebuild every sheet in an empty chat, each short enough for one message."""
    first_roll: str
    """A newcomer's first roll, marked with `N_`."""
    demo: str
    """Commands, one a line and marked with `N_`, that make the characters which the examples name."""

    @property
    def commands(self) -> list[Command]:
        return [command for commands in self.topics.values() for command in commands]
