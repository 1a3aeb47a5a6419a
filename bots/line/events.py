"""LINE's webhook events, read one by one so that a malformed or unknown one harms no other."""

import json
from collections.abc import Iterator
from functools import partial
from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field, StringConstraints, ValidationError
from pydantic.alias_generators import to_camel

from bots.chat.model.incoming import Event, Incoming
from bots.config.settings import Settings

PLATFORM = "line"

Id = Annotated[str, StringConstraints(pattern=r"^[0-9A-Za-z_-]{1,100}$")]
Token = Annotated[str, StringConstraints(pattern=r"^[!-~]{0,1000}$")]


class _Part(BaseModel):
    model_config = ConfigDict(alias_generator=to_camel, frozen=True)


class Source(_Part):
    type: Literal["user", "group", "room"]
    user_id: Id | None = None
    group_id: Id | None = None
    room_id: Id | None = None

    @property
    def private(self) -> bool:
        return self.type == "user"

    @property
    def chat(self) -> str:
        return (self.user_id if self.private else self.group_id or self.room_id) or ""


class _Mentionee(_Part):
    index: int
    length: int
    is_self: bool = False


class _Mention(_Part):
    mentionees: list[_Mentionee] = []


class _Message(_Part):
    type: str
    id: Id
    text: str = ""
    quote_token: Token | None = None
    mention: _Mention | None = None


class _Unsend(_Part):
    message_id: Id


class _Left(_Part):
    members: list[Source]


class _Delivery(_Part):
    is_redelivery: bool = False


class LineEvent(_Part):
    """The few fields that the bot needs. Any others may come and go."""

    type: str
    webhook_event_id: Id
    source: Source
    timestamp: Annotated[int, Field(ge=0, le=2**53)]
    delivery_context: _Delivery | None = None
    mode: str = "active"
    reply_token: Token | None = None
    message: _Message | None = None
    unsend: _Unsend | None = None
    left: _Left | None = None

    @property
    def moment(self) -> float:
        """When it happened, in seconds since the epoch."""
        return self.timestamp / 1000

    @property
    def redelivered(self) -> bool:
        return self.delivery_context is not None and self.delivery_context.is_redelivery

    @property
    def standby(self) -> bool:
        """Another channel has the chat, and this bot must keep quiet."""
        return self.mode == "standby"


def read_batch(body: str) -> list[LineEvent] | None:
    """The readable events of a webhook's body, or None if it is no batch at all."""
    try:
        entries = json.loads(body)["events"]
    except (ValueError, TypeError, KeyError, RecursionError):
        return None
    return [event for entry in entries if (event := _read(entry))] if isinstance(entries, list) else None


def _read(entry: object) -> LineEvent | None:
    try:
        event = LineEvent.model_validate(entry)
    except ValidationError:
        return None
    return event if event.source.chat else None


def player(user_id: str | None) -> str | None:
    return user_id and f"{PLATFORM}:{user_id}"


def user_id_of(player: str) -> str:
    return player.removeprefix(f"{PLATFORM}:")


def happenings(event: LineEvent, settings: Settings) -> Iterator[Incoming]:
    """What the referee should hear of an event, still without names. In standby that is only what needs no answer."""
    source = event.source
    heard = partial(
        Incoming,
        sender=player(source.user_id),
        at=event.moment,
        private=source.private,
        default_language=settings.line_language,
        page=settings.page_origin,
        only_bot=True,
    )
    if event.type == "unsend" and event.unsend:
        yield heard(event=Event.UNSENT, message_id=event.unsend.message_id)
    elif event.type == "memberLeft" and event.left:
        for member in event.left.members:
            yield heard(event=Event.MEMBER_LEFT, sender=player(member.user_id))
    elif event.standby:
        return
    elif event.type in ("join", "follow"):
        yield heard(event=Event.JOINED)
    elif event.type == "message" and event.message and event.message.type == "text":
        text, addressed = _without_own_mentions(event.message)
        yield heard(text=text, addressed=addressed, message_id=event.message.id)


def _without_own_mentions(message: _Message) -> tuple[str, bool]:
    """LINE counts a mention's place in UTF-16 units."""
    own = [mention for mention in message.mention.mentionees if mention.is_self] if message.mention else []
    if not own:
        return message.text, False
    data = message.text.encode("utf-16-le", "replace")
    for mention in sorted(own, key=lambda mention: -mention.index):
        data = data[: 2 * mention.index] + data[2 * (mention.index + mention.length) :]
    return data.decode("utf-16-le", "ignore").strip(), True
