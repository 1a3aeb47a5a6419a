"""What reading and showing may look at. Neither changes any of it."""

from dataclasses import dataclass, field, replace
from typing import Any, Self

from bots.chat.model.complaint import Complaint
from bots.chat.model.incoming import Incoming
from bots.chat.model.reply import Button
from bots.chat.text.translator import Translator
from bots.chat.text.words import Words
from engine.errors import Kind
from engine.projection import Sight, is_open
from engine.roster import Character, GameState, Veil
from engine.table import GameId, Table


@dataclass(frozen=True, slots=True, kw_only=True)
class Scene:
    incoming: Incoming
    table: Table
    t: Translator
    game_id: GameId
    """The running command's own game, or else the chat's."""
    playing: GameId
    """The chat's game, whose commands the words that both games have belong to."""
    number: int = 0
    """What this command's roll is known by, in the log and to its `±` button."""
    above: list[str] = field(default_factory=list)
    """The sheets that the commands above this one, in the same message, last made or changed."""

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
        return self.table.state(self.game_id)

    @property
    def is_gm(self) -> bool:
        return self.table.gm is not None and self.table.gm == self.sender

    @property
    def runs_cast(self) -> bool:
        """The sender is the GM or, where there is none, has no character to play."""
        return self.is_gm if self.table.gm is not None else self.state.active_of(self.sender) is None

    @property
    def shortcuts(self) -> dict[str, str]:
        """The sender's saved rolls."""
        return self.table.shortcuts_of(self.sender)

    def sees(self, sheet: Character) -> bool:
        """Whether this reply may show the sheet's figures. The whole group reads a reply there, even one to the GM."""
        if self.incoming.private or is_open(self.table, sheet):
            return True
        return sheet.veil is Veil.OPEN and self.state.find(sheet.name) is None

    def sight(self) -> Sight | None:
        """The projection for this reply. A private chat needs none: it holds its user's own table, or is the screen."""
        return None if self.incoming.private else Sight(self.table, self.game_id, for_gm=self.is_gm)

    def projected(self) -> Self:
        """This scene with the table as its reply may show it."""
        return replace(self, table=sight.table(self.table)) if (sight := self.sight()) else self

    def require_seen(self, *sheets: Character | None) -> None:
        """Refuse a reply, such as odds, that would give these sheets' figures away."""
        if veiled := next((each for each in sheets if each and not self.sees(each)), None):
            raise Complaint(
                Kind.FORBIDDEN,
                "The figures of {name} are the GM's.\nThe GM can ask in a private chat, behind `/screen`.",
                name=veiled.name,
            )

    @property
    def legible(self) -> list[Any]:
        """The sheets whose weapons, skills and gear the sender may name."""
        return [each for each in self.state.characters if self.is_gm or self.sees(each)]

    def button(
        self, label: str, words: Words, *parts: str | int | Words | None, reference: int | None = None
    ) -> Button:
        """A button for a command in the chat's language. Pass names through `quoted`."""
        return Button(label, self.t.command(words, *parts, reference=reference))
