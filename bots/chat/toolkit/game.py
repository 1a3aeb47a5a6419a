"""How a game is declared."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from typing import Any

from bots.chat.model.reply import Button, Tracker
from bots.chat.text.translator import Term
from bots.chat.text.words import Words
from bots.chat.toolkit.awaited import Awaited
from bots.chat.toolkit.command import Command
from bots.chat.toolkit.context import Context
from bots.chat.toolkit.hints import Hint, Lack
from bots.chat.toolkit.scene import Scene
from bots.chat.toolkit.sheets.kit import SheetKit
from engine.errors import Reason
from engine.table import GameId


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


@dataclass(frozen=True, slots=True)
class NamedCheck:
    """A trait or a skill that a line starts with."""

    words: Words
    """The command that rolls it, and reads the whole line as its options."""
    end: int
    on_sheet: bool
    """It is on the sender's own sheet."""


@dataclass(frozen=True, eq=False, kw_only=True)
class Game:
    id: GameId
    words: Words
    """For `/game`."""
    title: Term
    topics: Mapping[Term, Sequence[Command[Context]]]
    """All its commands, under the headings of `/help`."""
    refusals: Mapping[Reason, str]
    """A text, marked with `N_`, for each reason that its engine can give; the refusal's facts are its fields.

    Each command that the text quotes becomes a button, if it needs no more typing.
    """
    rules: Sequence[RuleCard]
    pad: Callable[[Scene], Sequence[Button]]
    """The sender's checks for the dice pad, the likeliest first. Each command must take a further `+2`."""
    kit: SheetKit[Any]
    """Its sheets, for the page to show and to make forms of."""
    export: Callable[[Scene], Sequence[str]]
    """Commands that rebuild every sheet in an empty chat, each short enough for one message."""
    first_roll: str
    """A newcomer's first roll, marked with `N_`."""
    demo: str
    """Commands, one a line and marked with `N_`, that make the characters which the examples name."""
    tracker: Callable[[Scene], Tracker | None] = lambda scene: None
    """The fight as the group may see it; None when there is none."""
    awaited: Callable[[Scene], Sequence[Awaited]] = lambda scene: ()
    """What play is waiting for, the most urgent first."""
    revealed: Callable[[Scene, Sequence[Any]], Sequence[Button]] = lambda scene, sheets: ()
    """What the table may do about these foes, whom the GM has just shown it."""
    check_named: Callable[[Scene, str], NamedCheck | None] = lambda scene, line: None
    """The trait or skill that a line, as typed and with no prefix, starts with in full."""
    in_percent: Words | None = None
    """The command that rolls against a bare percentage, if that is a usual thing in it."""
    hints: Sequence[Hint] = ()
    lacks: Sequence[Lack] = ()

    @property
    def commands(self) -> list[Command[Context]]:
        return [command for commands in self.topics.values() for command in commands]
