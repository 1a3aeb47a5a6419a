"""How a command is declared. Help, menus, suggestions and the manual all come from this."""

import re
from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass, field
from typing import Any, Generic, Self, TypeVar

from bots.chat.model.reply import Reply
from bots.chat.parse.options import Args, Option
from bots.chat.text.words import Words
from bots.chat.toolkit.action import Action
from bots.chat.toolkit.context import Context
from bots.chat.toolkit.scene import Scene
from engine.errors import Reason
from engine.seats import Setting
from engine.table import Table
from locales import SOURCE_LANGUAGE

C = TypeVar("C", bound=Context, contravariant=True)


@dataclass(frozen=True, slots=True)
class Switch:
    """A setting as `/set` shows it."""

    words: Words
    meaning: str
    """One sentence, marked with `N_`, on what holds while it is on."""
    get: Callable[[Table], bool]
    put: Callable[[Table, bool], None]

    @classmethod
    def of(cls, setting: Setting, words: Words, meaning: str) -> Self:
        """For one that is kept in the table's own `settings`."""
        return cls(
            words, meaning, lambda table: table.is_on(setting), lambda table, on: table.settings.update({setting: on})
        )

    @property
    def name(self) -> str:
        return self.words.spellings(SOURCE_LANGUAGE)[0]


@dataclass(frozen=True, eq=False, kw_only=True)
class Command(Generic[C]):
    """A game's commands take a `Context`. The general ones may ask for the dispatcher's, which knows every command."""

    words: Words
    run: Callable[[C, Args], Reply]
    """An `Action` or, for help, lists and settings, a plain function. If it raises, the whole message is discarded."""
    summary: str
    """One short sentence, marked with `N_`."""
    examples: tuple[str, ...]
    """Whole commands, marked with `N_`, the plainest first. They must run at the game's `demo` table."""
    options: tuple[Option[Any], ...] = ()
    also: tuple[Words, ...] = ()
    """Further words for it, when the handler must tell them apart or another game shares them."""
    keywords: Words | None = None
    """What else a player might say for it: words, stems and short phrases. They offer the command, and never run it."""
    refusals: Mapping[Reason, str] = field(default_factory=dict)
    """As `Game.refusals`, for a package's own reasons. Any one of its commands declares them for all."""
    switches: tuple[Switch, ...] = ()
    """The settings that change it. `/set` lists those of the general commands and of the chat's own game."""
    gives_way: bool = False
    """Its word could be a skill's name, as `search` could. A skill of that name on the sender's sheet comes first."""
    shared_rolls: Callable[[Scene], Mapping[str, str]] | None = None
    """The party's saved rolls, by name. Each runs as a bare word, if that is no command's."""
    answers_to: Callable[[Scene], Collection[str]] | None = None
    """Names that by themselves mean this command with that name, as a dice table's does. They are tried last."""
    concerns: Callable[[Scene], Mapping[str, str]] | None = None
    """Things at the table, each with options for this command. A miss that names one offers that, if there is room."""
    rolls: bool = False
    """It is a roll in its own right: `/again` repeats it, and it can follow a roll verb, be secret or be inline."""
    passive: bool = False
    """A plain roll or check, which is not meant to change the table. `/undo` passes over it."""
    answers: bool = False
    """It builds on an earlier roll, as a defence or a Benny does. That roll can then no longer be fixed."""
    amendable: bool = False
    """`/fix` can change the dice that it threw, though it has no odds."""
    own: bool = False
    """With nobody named it touches only the sender's sheet, so a player may say it with no prefix."""
    destructive: bool = False
    """It removes or resets, so after story it asks first."""
    takes_block: bool = False
    """The lines under it are its own, and keep their breaks."""
    short_form: re.Pattern[str] | None = None
    """Notation such as `s8+2`, in folded text, that `/roll` hands to this command, whose options must read it."""
    own_dice: Collection[int] = ()
    """After a roll verb and this command's word, dice with these sides are its option: `roll check d8` is a check."""
    secret: bool = False
    """It rolls out of sight, so the journal keeps nothing of it."""
    usual_fixes: tuple[tuple[Words, int | None], ...] = ()
    """Options, each perhaps with its value, that the `±` button offers beside the plain numbers."""
    menu: bool = False
    """It is listed in Telegram's command menu."""
    alone: bool = False
    """It cannot share a message with other commands."""
    rewinds: bool = False
    """It puts an earlier table in this one's place, and keeps its own books."""
    personal: bool = False
    """It acts on the chat it is typed in, even behind the GM's screen."""

    @property
    def name(self) -> str:
        """Its English word, by which programs know it."""
        return self.words.spellings(SOURCE_LANGUAGE)[0]

    @property
    def action(self) -> Action[Any, Any] | None:
        return self.run if isinstance(self.run, Action) else None
