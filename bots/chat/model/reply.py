"""A reply that belongs to no platform. Every string in it is plain text, which adapters must escape."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum, auto
from typing import Any, NamedTuple

MAX_REPLY_UNITS = 3800
"""The referee keeps `plain_text` within this many UTF-16 units, under both platforms' limits for one message."""
MAX_BUTTONS = 40
MAX_MENTIONS = 5
"""Telegram is sure to notify no more for one message."""
BAR_CELLS = 8


class Style(StrEnum):
    PLAIN = auto()
    STRONG = auto()
    FAINT = auto()
    STRUCK = auto()
    """A die that does not count. Plain text shows it between tildes."""
    CODE = auto()


class Tone(StrEnum):
    """How a verdict or a gauge is coloured."""

    NEUTRAL = auto()
    GOOD = auto()
    GREAT = auto()
    BAD = auto()
    DIRE = auto()
    ERROR = auto()


@dataclass(frozen=True, slots=True)
class Span:
    text: str
    style: Style = Style.PLAIN


Line = tuple[Span, ...]


@dataclass(frozen=True, slots=True)
class Gauge:
    """A bar filled from 0 to 1, and the figure beside it."""

    fraction: float
    text: str
    tone: Tone = Tone.NEUTRAL


@dataclass(frozen=True, slots=True)
class Bar:
    """A labelled row of one or two gauges."""

    label: str
    gauges: tuple[Gauge, ...]


@dataclass(frozen=True, slots=True)
class Button:
    """A tap sends `command` as if the tapper had typed it."""

    label: str
    command: str
    url: str = ""
    """A tap opens this instead, and `command` is empty."""
    private: bool = False
    """A tap opens the private chat with the bot, for `command` to be sent there."""


@dataclass(frozen=True, slots=True)
class Mention:
    """A line that notifies a player. Nothing else in a reply ever does."""

    player: str
    """Their id, as `Incoming.sender` gave it."""
    name: str
    why: str


class Figure(NamedTuple):
    """One total of a roll. `actor` is None for a roller with no sheet."""

    actor: str | None
    total: int


@dataclass(frozen=True, slots=True, kw_only=True)
class Tracker:
    """A fight as it now stands, for a platform to keep in one message."""

    fight: str
    """The same for every state of one fight, and for no other fight of its campaign. Empty: whichever is on."""
    headline: str
    body: tuple[Line | Bar, ...] = ()
    over: bool = False
    """This is its last state."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Reply:
    """Shown in this order: headline, caption, working, body, mentions, copyable text, buttons. Any may be empty."""

    caption: str = ""
    """A small line under the verdict: who rolled, and what."""
    headline: str = ""
    """The verdict."""
    tone: Tone = Tone.NEUTRAL
    working: tuple[Line, ...] = ()
    """The dice and the arithmetic behind the verdict, which a platform may fold or set small."""
    body: tuple[Line | Bar, ...] = ()
    mentions: tuple[Mention, ...] = ()
    copyable: str = ""
    """Commands for the reader to copy whole, so they stand apart from the rest."""
    buttons: tuple[tuple[Button, ...], ...] = ()
    """Rows, as they should lie on a phone, the likeliest first."""
    tracker: Tracker | None = None
    """Set when the message changed a fight, and only if `Incoming.keeps_tracker`."""
    aside: "Reply | None" = None
    """For the group behind whose screen the message was played: its tracker and its mentions, and no secret."""
    result: Mapping[str, Any] = field(default_factory=dict)
    """The outcome as JSON, for programs. Each command fills it from a `TypedDict` of its own."""
    figures: tuple[Figure, ...] = ()
    """The outcome's totals, for the log."""
    panel: bool = False
    """A menu, not a result: it may replace the sender's own panel whose button led here."""
    whisper: bool = False
    """For the sender's eyes only. Set only when `Incoming.can_whisper`."""
    language: str = "en"
    """The language that it is in. The referee sets it."""
    game: str = ""
    """The game that the chat has settled on, if it has. The referee sets it."""
    campaign: int = 0
    """Tells the campaign that it belongs to from the chat's others, for good. The referee sets it."""

    @property
    def failed(self) -> bool:
        return "error" in self.result


def leads_to_private(reply: Reply) -> bool:
    return any(button.private for row in reply.buttons for button in row)


def with_private_links(reply: Reply, link: Callable[[str], str]) -> Reply:
    """With each button that leads to the private chat as the address that `link` gives for its command."""
    rows = ([Button(b.label, "", link(b.command)) if b.private else b for b in row] for row in reply.buttons)
    return replace(reply, buttons=tuple(map(tuple, rows)))


def units(text: str) -> int:
    """Length as both platforms count it, in UTF-16 code units."""
    return len(text.encode("utf-16-le", "replace")) // 2


def clip(text: str, limit: int) -> str:
    """At most `limit` UTF-16 units, ending in an ellipsis when something was cut."""
    if 2 * len(text) <= limit or units(text) <= limit:
        return text
    return text.encode("utf-16-le", "replace")[: 2 * (limit - 1)].decode("utf-16-le", "ignore") + "…"


def gauge_text(gauge: Gauge) -> str:
    filled = min(BAR_CELLS, max(round(gauge.fraction * BAR_CELLS), 0))
    return f"{'█' * filled}{'░' * (BAR_CELLS - filled)} {gauge.text}"


def row_text(row: Line | Bar) -> str:
    if isinstance(row, Bar):
        gauges = " ".join(map(gauge_text, row.gauges))
        # A lone gauge leads, so that a chart's bars line up in a proportional font.
        return f"{gauges} · {row.label}" if len(row.gauges) == 1 else f"{row.label} {gauges}"
    return "".join([f"~{span.text}~" if span.style is Style.STRUCK else span.text for span in row])


def mention_line(mention: Mention) -> tuple[Span, Span, Span]:
    """The middle span names the player."""
    return Span("🔔 "), Span(mention.name), Span(f" · {mention.why}")


def plain_text(reply: Reply) -> str:
    """The whole reply but its buttons, with no markup."""
    top = [text for text in (reply.headline, reply.caption) if text]
    lines = map(row_text, (*reply.working, *reply.body, *map(mention_line, reply.mentions)))
    return "\n".join([*top, *lines, *([reply.copyable] if reply.copyable else [])])
