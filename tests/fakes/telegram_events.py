"""Telegram's people, chats and messages, and builders for the updates that they cause."""

import itertools
import re
import time
from dataclasses import dataclass, field

from tests.fakes.server import units

BOT_ID = 7_000_000_001
BOT_USERNAME = "taokost_test_bot"
BOT = {"id": BOT_ID, "is_bot": True, "first_name": "Taokost", "username": BOT_USERNAME}
ANONYMOUS_ADMIN = {"id": 1087968824, "is_bot": True, "first_name": "Group", "username": "GroupAnonymousBot"}
ENTITY = re.compile(r"(?<!\S)(?:(/[A-Za-z0-9_]{1,64}(?:@\w+)?)(?!\w)|@[A-Za-z]\w{3,31})")
ADMIN_RIGHTS = (
    *("can_manage_chat", "can_delete_messages", "can_manage_video_chats", "can_restrict_members", "can_change_info"),
    *("can_promote_members", "can_invite_users", "can_post_stories", "can_edit_stories", "can_delete_stories"),
)


def admin_rights(*, anonymous=False, may_pin=True):
    own = {"can_be_edited": False, "is_anonymous": anonymous, "can_pin_messages": may_pin}
    return dict.fromkeys(ADMIN_RIGHTS, True) | own


@dataclass(eq=False)
class User:
    id: int
    name: str
    language: str | None = None
    is_bot: bool = False

    def json(self):
        language = {"language_code": self.language} if self.language else {}
        return {"id": self.id, "is_bot": self.is_bot, "first_name": self.name, **language}


@dataclass(eq=False)
class Chat:
    """Set `kicked`, or add to `deleted_topics` or `deleted_messages`, to make sends fail as they would."""

    id: int
    type: str
    forum: bool = False
    admins: set = field(default_factory=set)
    """Ids of the users who administer it."""
    anonymous: dict = field(default_factory=dict)
    """The titles of the admins who post as the group, by their ids."""
    may_pin: bool = True
    pinned: list = field(default_factory=list)
    """Ids of messages, the newest last."""
    direct_messages: bool = False
    posts: set = field(default_factory=set)
    """Ids of the channel's posts that it holds the comments of."""
    threads: dict = field(default_factory=dict, repr=False)
    """For each message that answers another, the head of its chain."""
    gone: set = field(default_factory=set)
    kicked: bool = False
    migrated_to: int | None = None
    deleted_topics: set = field(default_factory=set)
    deleted_messages: set = field(default_factory=set)
    messages: list = field(default_factory=list, repr=False)
    """What the bot has sent here, oldest first."""

    def json(self):
        name = {"first_name": "Player"} if self.type == "private" else {"title": "The table"}
        flags = {"is_forum": self.forum, "is_direct_messages": self.direct_messages}
        return {"id": self.id, "type": self.type, **name, **{flag: True for flag, on in flags.items() if on}}

    def chain(self, message_id, parent):
        """Note that one message answers another."""
        if parent is not None and self.type == "supergroup":
            self.threads[message_id] = self.threads.get(parent, parent)

    def answering(self, message_id, parent):
        """The fields that place a message in its chain."""
        if parent is None:
            return {}
        answered = {"message_id": parent, "date": 1, "chat": self.json()}
        forwarded = {"is_automatic_forward": True} if parent in self.posts else {}
        thread = {"message_thread_id": self.threads[message_id]} if message_id in self.threads else {}
        return {"reply_to_message": answered | forwarded, **thread}


@dataclass(eq=False)
class Message:
    """A message of the bot's as users see it. An inline message has no chat, and its id is a string."""

    id: int | str
    chat: Chat | None
    text: str
    entities: list
    keyboard: list
    params: dict = field(default_factory=dict, repr=False)
    """The request that last wrote it."""
    topic: int | None = None
    reply_to: int | None = None
    edits: int = 0
    """Of its text, or of a keyboard along with it."""
    quiet: bool = False
    """It made no sound, as a tracker makes none."""
    removed: list = field(default_factory=list, repr=False)
    """The buttons that were taken off it. A phone that is behind still shows them."""

    @property
    def thread(self):
        return self.chat.threads.get(self.id)

    @property
    def mentions(self):
        """The ids of the users whom it names by a link."""
        return [entity["user"]["id"] for entity in self.entities if entity["type"] == "text_mention"]

    @property
    def links(self):
        return [button["url"] for row in self.keyboard for button in row if "url" in button]

    @property
    def labels(self):
        return [button["text"] for row in self.keyboard for button in row]

    def button(self, label):
        """The button with that label, else the first whose label contains it."""
        buttons = [button for row in self.keyboard for button in row] + self.removed
        found = [b for b in buttons if b["text"] == label] or [
            b for b in buttons if label.casefold() in b["text"].casefold()
        ]
        assert found, f"no button {label!r} among {self.labels}"
        return found[0]

    def json(self):
        message = {"message_id": self.id, "date": int(time.time()), "chat": self.chat.json(), "from": BOT}
        extras = {"entities": self.entities, "reply_markup": self.keyboard and {"inline_keyboard": self.keyboard}}
        return {**message, "text": self.text, **_in_topic(self.topic), **{k: v for k, v in extras.items() if v}}


def _in_topic(topic):
    return {"message_thread_id": topic, "is_topic_message": True} if topic else {}


def _text(text):
    """Commands and mentions get entities; as on Telegram, a command in another alphabet gets none."""
    entities = [
        {"type": "bot_command" if m[1] else "mention", "offset": units(text[: m.start()]), "length": units(m[0])}
        for m in ENTITY.finditer(text)
    ]
    return {"text": text, **({"entities": entities} if entities else {})}


class TelegramEvents:
    """Builders give an update as a dict and send nothing: pass it to `deliver`, as often as you like."""

    def __init__(self):
        self.chats = {}
        self.users = {}
        self.inline_messages = {}
        self.open_queries = set()
        self._ids = itertools.count(1)
        self._update_ids = itertools.count(500_000_001)

    def user(self, name="Анна", language=None, *, is_bot=False):
        user = User(6_000_000_000 + next(self._ids), name, language, is_bot)
        self.users[user.id] = user
        return user

    def group(self, *, admins=(), forum=False, supergroup=True):
        number = next(self._ids)
        chat_id, kind = (-1_002_000_000_000 - number, "supergroup") if supergroup else (-4_000_000 - number, "group")
        return self.chats.setdefault(chat_id, Chat(chat_id, kind, forum, {admin.id for admin in admins}))

    def private(self, user):
        """The chat of a user who has started the bot. Until this is called the bot cannot write to them."""
        return self.chats.setdefault(user.id, Chat(user.id, "private"))

    def update(self, **content):
        return {"update_id": next(self._update_ids), **content}

    def message(self, chat, user, text=None, *, topic=None, reply_to=None, forwarded=False, **fields):
        """`user=None` is an anonymous admin. `reply_to` is the bot's `Message`, or an id. `fields` go in as is."""
        sender = {"from": user.json()} if user else {"from": ANONYMOUS_ADMIN, "sender_chat": chat.json()}
        message = {"message_id": next(self._ids), "date": int(time.time()), "chat": chat.json(), **sender}
        if text is not None:
            message |= _text(text)
        if reply_to:
            parent = getattr(reply_to, "id", reply_to)
            chat.chain(message["message_id"], parent)
            message |= chat.answering(message["message_id"], parent)
            if isinstance(reply_to, Message):
                message["reply_to_message"] = reply_to.json()
        if forwarded:
            message["forward_origin"] = {"type": "hidden_user", "date": message["date"], "sender_user_name": "Борис"}
        return self.update(message=message | _in_topic(topic) | fields)

    def channel_post(self, chat):
        """The id of a post that the group's channel has made. Comments answer it."""
        chat.posts.add(post := next(self._ids))
        return post

    def edit(self, update, text):
        """The sender edits the message of an earlier update."""
        before = {k: v for k, v in (update.get("message") or update["edited_message"]).items() if k != "entities"}
        return self.update(edited_message=before | _text(text) | {"edit_date": int(time.time())})

    def tap(self, message, user, label=None, *, data=None):
        """A tap on the button with `label`, or a client that sends `data` of its own."""
        query = {"id": self._query_id(), "from": user.json(), "chat_instance": "4242"}
        place = {"inline_message_id": message.id}
        if message.chat:
            place = {"message": message.chat.answering(message.id, message.reply_to) | message.json()}
        data = message.button(label)["callback_data"] if data is None else data
        return self.update(callback_query={**query, **place, "data": data})

    def inline_query(self, user, text):
        return self.update(inline_query={"id": self._query_id(), "from": user.json(), "query": text, "offset": ""})

    def bot_status(self, chat, user, old, new, *, may_pin=None):
        """`user` changes the bot's membership, as `my_chat_member` tells it, and perhaps its right to pin."""

        def member(status):
            extras = {"kicked": {"until_date": 0}, "administrator": admin_rights(may_pin=chat.may_pin)}
            return {"status": status, "user": BOT, **extras.get(status, {})}

        change = {"old_chat_member": member(old)}
        chat.kicked, chat.may_pin = new in ("kicked", "left"), chat.may_pin if may_pin is None else may_pin
        chat.admins = chat.admins | {BOT_ID} if new == "administrator" else chat.admins - {BOT_ID}
        change["new_chat_member"] = member(new)
        return self.update(
            my_chat_member={"chat": chat.json(), "from": user.json(), "date": int(time.time()), **change}
        )

    def bot_added(self, chat, user):
        """Both updates that Telegram sends: `my_chat_member` and the service message."""
        return [self.bot_status(chat, user, "left", "member"), self.message(chat, user, new_chat_members=[BOT])]

    def bot_kicked(self, chat, user):
        return self.bot_status(chat, user, "member", "kicked")

    def member_left(self, chat, user):
        chat.gone.add(user.id)
        return self.message(chat, user, left_chat_member=user.json())

    def migrate(self, chat, user):
        """Turn a group into a supergroup: the new chat, and the service messages of the old and the new one."""
        new = self.group()
        new.admins, chat.migrated_to = chat.admins, new.id
        return new, [
            self.message(chat, user, migrate_to_chat_id=new.id),
            self.message(new, None, migrate_from_chat_id=chat.id),
        ]

    def _query_id(self):
        query_id = str(9_000_000_000_000 + next(self._ids))
        self.open_queries.add(query_id)
        return query_id
