"""LINE's people, chats and replies, and builders for the events that they cause."""

import itertools
import time
from dataclasses import dataclass, field

from tests.fakes.line_limits import buttons_of, front_rows, mentioned, shown, target
from tests.fakes.server import units

BOT_ID = f"U{'b07':0>32}"
BOT_MENTION = "@Taokost"


@dataclass(eq=False)
class User:
    """With `name=None` the profile cannot be fetched."""

    id: str
    name: str | None
    language: str | None = None


@dataclass(eq=False)
class Chat:
    id: str
    type: str
    replies: list = field(default_factory=list, repr=False)
    """What the bot has answered here, oldest first."""
    title: str = "วงซอมบี้"
    gone: set = field(default_factory=set, repr=False)
    """The users who have left, and have not spoken here since."""

    def source(self, user):
        if self.type == "user":
            return {"type": "user", "userId": self.id}
        return {"type": self.type, f"{self.type}Id": self.id, **({"userId": user.id} if user else {})}


@dataclass(eq=False)
class Answer:
    """One accepted reply call, as users see it."""

    chat: Chat
    messages: list

    @property
    def text(self):
        return "\n".join(filter(None, map(shown, self.messages)))

    @property
    def mentions(self):
        return [user for message in self.messages for user in mentioned(message)]

    @property
    def alt_text(self):
        """What a notification and the chat list show."""
        return "\n".join(message.get("altText") or message["text"] for message in self.messages)

    @property
    def buttons(self):
        """(label, the text that a tap sends), for the Flex buttons."""
        return [(label, target(action)) for message in self.messages for label, action in buttons_of(message)]

    @property
    def on_card(self):
        """The same for the keys that show without a swipe, by rows."""
        return [row for message in self.messages for row in front_rows(message)]

    @property
    def labels(self):
        return [label for label, _ in self.buttons]

    @property
    def quick_replies(self):
        """Only the last message's are shown."""
        items = self.messages[-1].get("quickReply", {}).get("items", [])
        return [(item["action"]["label"], target(item["action"])) for item in items]

    def command(self, label):
        """What the button with that label sends, else the first whose label contains it."""
        buttons = self.buttons + self.quick_replies
        found = [b for b in buttons if b[0] == label] or [b for b in buttons if label.casefold() in b[0].casefold()]
        assert found, f"no button {label!r} among {[label for label, _ in buttons]}"
        return found[0][1]


@dataclass
class Token:
    chat: Chat
    issued: float = field(default_factory=time.monotonic)
    spent: bool = False
    answer: Answer | None = None
    standby: bool = False


class LineEvents:
    """Builders give an event as a dict and send nothing: pass it to `deliver`, as often as you like."""

    def __init__(self):
        self.users = {}
        self.chats = {}
        self.tokens = {}
        self.quote_tokens = {}
        self._ids = itertools.count(1)
        self._clock = 0

    def user(self, name="สมชาย", language=None):
        user = User(f"U{next(self._ids):032x}", name, language)
        self.users[user.id] = user
        return user

    def group(self):
        return self._chat(f"C{next(self._ids):032x}", "group")

    def room(self):
        return self._chat(f"R{next(self._ids):032x}", "room")

    def private(self, user):
        return self._chat(user.id, "user")

    def event(self, kind, chat, user=None, *, answerable=True, standby=False, **fields):
        number = next(self._ids)
        event = {
            "type": kind,
            "mode": "standby" if standby else "active",
            "timestamp": self._tick(),
            "source": chat.source(user),
            "webhookEventId": f"01J{number:023d}",
            "deliveryContext": {"isRedelivery": False},
        }
        if answerable:
            event["replyToken"] = f"{number:032x}"
            self.tokens[event["replyToken"]] = Token(chat, standby=standby)
        return event | fields

    def message(self, chat, user, text, *, standby=False):
        """`user=None` is a sender whose id is withheld. `BOT_MENTION` in the text is a mention of the bot."""
        chat.gone.discard(user)
        number = next(self._ids)
        message = {
            "type": "text",
            "id": str(500_000_000_000_000_000 + number),
            "quoteToken": f"q{number}",
            "text": text,
        }
        self.quote_tokens[message["quoteToken"]] = chat
        if BOT_MENTION in text:
            place = {"index": units(text[: text.index(BOT_MENTION)]), "length": len(BOT_MENTION)}
            message["mention"] = {"mentionees": [{"type": "user", "userId": BOT_ID, "isSelf": True, **place}]}
        return self.event("message", chat, user, standby=standby, message=message)

    def tap(self, answer, user, label):
        """A message action: the tapper says the button's text."""
        return self.message(answer.chat, user, answer.command(label))

    def sticker(self, chat, user):
        ids = {"id": str(next(self._ids)), "packageId": "1", "stickerId": "1", "quoteToken": "q"}
        return self.event("message", chat, user, message={"type": "sticker", "stickerResourceType": "STATIC", **ids})

    def join(self, chat):
        return self.event("join", chat)

    def follow(self, user):
        return self.event("follow", self.private(user), user, follow={"isUnblocked": False})

    def unfollow(self, user):
        return self.event("unfollow", self.private(user), user, answerable=False)

    def leave(self, chat):
        return self.event("leave", chat, answerable=False)

    def member_left(self, chat, *users):
        chat.gone.update(users)
        members = [{"type": "user", "userId": user.id} for user in users]
        return self.event("memberLeft", chat, answerable=False, left={"members": members})

    def unsend(self, event):
        """The sender takes back the message of an earlier event."""
        chat, user = self.tokens[event["replyToken"]].chat, self.users.get(event["source"].get("userId"))
        return self.event("unsend", chat, user, answerable=False, unsend={"messageId": event["message"]["id"]})

    def redelivery(self, event):
        """The same id and reply token, flagged."""
        return event | {"deliveryContext": {"isRedelivery": True}}

    def expire(self, event):
        """Make the event's reply token too old."""
        self.tokens[event["replyToken"]].spent = True

    def _tick(self):
        """Milliseconds since the epoch. An event that is built later has happened later."""
        self._clock = max(self._clock + 1, int(time.time() * 1000))
        return self._clock

    def _chat(self, chat_id, kind):
        return self.chats.setdefault(chat_id, Chat(chat_id, kind))
