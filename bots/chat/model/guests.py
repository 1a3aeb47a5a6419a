"""Who may open a campaign's web page. Every call happens inside the event's one transaction."""

from typing import Protocol

LINK_MINUTES = 15
MAX_CAMPAIGNS = 12


class Guests(Protocol):
    def admit(self, player: str) -> None:
        """Note that they play in this campaign."""

    def dismiss(self, player: str | None = None) -> None:
        """Forget that of one player, or of everyone, and end their visits here."""

    def campaigns_of(self, player: str) -> dict[int, str | None]:
        """The keys and heads of up to `MAX_CAMPAIGNS` of any chat where they play, the last played first."""

    def invite(self, key: int, player: str, language: str) -> str:
        """The token of a link to that campaign, which works once. It takes the place of their last unused one."""

    def end_visits(self, player: str) -> None:
        """In every campaign, with their unused links."""


class NoGuests:
    """For a table that is not stored, and so has no page."""

    def admit(self, player: str) -> None:
        pass

    def dismiss(self, player: str | None = None) -> None:
        pass

    def campaigns_of(self, player: str) -> dict[int, str | None]:
        return {}

    def invite(self, key: int, player: str, language: str) -> str:
        raise LookupError(key)

    def end_visits(self, player: str) -> None:
        pass
