"""What an adapter hands to the referee."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, auto


class Event(Enum):
    """What happened in the chat."""

    TEXT = auto()
    """A typed message or a tapped button."""
    JOINED = auto()
    """The bot was added to a group, or given rights there, or followed."""
    MEMBER_LEFT = auto()
    """`sender` left the group."""
    UNSENT = auto()
    """The message `message_id` was taken back, so stored copies of its text must go."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Incoming:
    """One event, with nothing of the platform left in it."""

    text: str = ""
    """The message or the button's command, less any mention of this bot (`/roll@ourbot` arrives as `/roll`)."""
    event: Event = Event.TEXT
    sender: str | None = None
    """An id that is unique across platforms, or None when the platform withholds it."""
    name: str = ""
    """The sender's display name, when it is known."""
    message_id: str | None = None
    at: float = 0.0
    """When it happened, in seconds since the epoch; 0 when that is not known."""
    topic: str = ""
    """What tells the forum's topic from the group's others; empty outside a topic."""
    private: bool = False
    addressed: bool = False
    """The message mentioned this bot."""
    foreign: bool = False
    """A forward or another bot's message, which never runs."""
    late: bool = False
    """The platform delivered it after newer messages had been played."""
    app_language: str | None = None
    """The sender's app language, as an IETF tag."""
    default_language: str = "en"
    admin: bool | None = False
    """The sender administers the group; None when the platform did not say. Look it up only on `Glance.asks_admin`."""
    absent: str | None = None
    """The GM, when the platform says that they have left the group. Look it up only on `Glance.asks_admin`."""
    chat_title: str = ""
    """The group's name, when it is known."""
    answered_text: str = ""
    """The text of the message that this one answers."""
    only_bot: bool = False
    """The group can hold no other bot, so a prefixed word is meant for this one."""
    keeps_tracker: bool = False
    """The platform can keep one message for a fight and edit it, so replies should carry `Reply.tracker`."""
    can_whisper: bool = False
    """The platform can show the answer to the sender alone, as it can for a tap on Telegram."""
    inline: bool = False
    """The answer lands in a chat that the bot is not in, so only rolls run and no buttons come back."""
    hard_of_hearing: bool = False
    """Telegram's privacy mode keeps most of the group's messages from the bot.

    This and `pin_link` are known with `JOINED`, and where `notices.introduces` the bot.
    """
    handle: str = ""
    """What addresses a command to this bot, as `@ourbot` does, where one without it may not arrive."""
    pin_link: str = ""
    """The link by which an admin lets the bot pin its tracker, if it may not."""
    promoted: bool = False
    """With `JOINED`: the bot was there already, and has been made an admin or given the right to pin."""
    page: Callable[[], str] | None = None
    """Gives the address that the table's page is served under, or nothing if there is none. None when it is off."""
    file: str = ""
    """A campaign that was uploaded on the page."""
