"""The parts of an update that the bot reads. Unknown fields and kinds of update are ignored."""

import re
from typing import Annotated, Any

from pydantic import BaseModel, Field

from bots.telegram import PLATFORM

Id = Annotated[int, Field(gt=-(2**63), lt=2**63)]
Date = Annotated[int, Field(ge=0, lt=2**40)]
Handle = Annotated[str, Field(pattern=r"^[!-~]{1,256}$")]

GROUPS = ("group", "supergroup")
ADMINS = ("creator", "administrator")
QUOTATIONS = ("blockquote", "expandable_blockquote")

_COMMAND_FOR = re.compile(r"\s*[/!][^\s@#]+@(\w+)", re.ASCII)
_LINK_START = re.compile(r"/start@\w+(?: [\w-]{1,64})?", re.ASCII)


def player(telegram_id: int) -> str:
    return f"{PLATFORM}:{telegram_id}"


def is_present(status: str, is_member: bool) -> bool:
    return is_member if status == "restricted" else status not in ("left", "kicked")


class User(BaseModel):
    id: Id
    is_bot: bool = False
    first_name: str = ""
    username: str = ""
    language_code: str | None = None
    can_read_all_group_messages: bool = False


class Chat(BaseModel):
    id: Id
    type: str = ""
    title: str = ""
    is_direct_messages: bool = False

    @property
    def group(self) -> bool:
        """A channel's direct messages pass for a supergroup, but each is one reader's letter to its admins."""
        return self.type in GROUPS and not self.is_direct_messages

    @property
    def private(self) -> bool:
        return self.type == "private"


class Entity(BaseModel):
    """A marked stretch of a text, counted in UTF-16 units."""

    type: str = ""
    offset: int = 0
    length: int = 0


class Answered(BaseModel):
    """The message that another answers."""

    message_id: int = 0
    is_automatic_forward: bool = False
    text: str = ""
    caption: str = ""


class Key(BaseModel):
    text: str = ""
    callback_data: str | None = None
    url: str | None = None


class Markup(BaseModel):
    inline_keyboard: list[list[Key]] = []


class Message(BaseModel):
    message_id: Id
    chat: Chat
    date: Date = 0
    edit_date: Date = 0
    user: User | None = Field(default=None, alias="from")
    sender_chat: Chat | None = None
    author_signature: str = ""
    text: str = ""
    caption: str = ""
    entities: tuple[Entity, ...] = ()
    caption_entities: tuple[Entity, ...] = ()
    reply_to_message: Answered | None = None
    reply_markup: Markup | None = None
    message_thread_id: Id | None = None
    is_topic_message: bool = False
    forward_origin: Any = None
    is_automatic_forward: bool = False
    via_bot: User | None = None
    new_chat_members: tuple[User, ...] = ()
    left_chat_member: User | None = None
    migrate_to_chat_id: Id | None = None
    migrate_from_chat_id: Id | None = None

    @property
    def own_words(self) -> str:
        """The text or the caption, less what it sets as a quotation."""
        text, entities = (self.text, self.entities) if self.text else (self.caption, self.caption_entities)
        quotations = sorted((each.offset, each.offset + each.length) for each in entities if each.type in QUOTATIONS)
        if not quotations:
            return text
        data, kept, start = text.encode("utf-16-le", "replace"), [], 0
        for first, end in quotations:
            kept.append(data[2 * start : 2 * first])
            start = max(start, end)
        return "\n".join(part.decode("utf-16-le", "ignore") for part in (*kept, data[2 * start :])).strip()

    @property
    def answered_text(self) -> str:
        return (self.reply_to_message.text or self.reply_to_message.caption) if self.reply_to_message else ""

    @property
    def topic(self) -> int | None:
        """A plain chain of replies has a thread id too, which must not be sent back."""
        return self.message_thread_id if self.is_topic_message else None

    @property
    def thread(self) -> int | None:
        """The channel's post whose comments it may be in. Only an answer to a chain's head shows that it is not."""
        head = self.reply_to_message
        plain_chain = head and head.message_id == self.message_thread_id and not head.is_automatic_forward
        return None if self.is_topic_message or plain_chain else self.message_thread_id

    @property
    def foreign(self) -> bool:
        """Anonymous admins and channels have a made-up sender that is flagged as a bot, and are not foreign."""
        by_a_bot = self.sender_chat is None and self.user is not None and self.user.is_bot
        return by_a_bot or self.forward_origin is not None or self.is_automatic_forward or self.via_bot is not None


class Member(BaseModel):
    user: User
    status: str
    is_member: bool = False
    can_pin_messages: bool = False

    @property
    def rights(self) -> tuple[bool, bool]:
        """Whether they are an admin, and one who may pin."""
        return self.status in ADMINS, self.status in ADMINS and self.can_pin_messages

    @property
    def present(self) -> bool:
        return is_present(self.status, self.is_member)


class MemberChange(BaseModel):
    chat: Chat
    user: User | None = Field(default=None, alias="from")
    date: int = 0
    old_chat_member: Member
    new_chat_member: Member


class CallbackQuery(BaseModel):
    id: Handle
    user: User = Field(alias="from")
    message: Message | None = None
    inline_message_id: Handle | None = None
    data: str = ""


class InlineQuery(BaseModel):
    id: Handle
    user: User = Field(alias="from")
    query: str = ""


class ChosenInlineResult(BaseModel):
    result_id: str
    user: User = Field(alias="from")
    inline_message_id: Handle | None = None


class Update(BaseModel):
    """Its fields, but for the id, are the kinds of update that the bot asks for."""

    update_id: Id
    message: Message | None = None
    edited_message: Message | None = None
    callback_query: CallbackQuery | None = None
    inline_query: InlineQuery | None = None
    chosen_inline_result: ChosenInlineResult | None = None
    my_chat_member: MemberChange | None = None
    chat_member: MemberChange | None = None


def without_mention(text: str, username: str) -> tuple[str, bool]:
    """The text less every `@username`, and whether it had one. Entities are no help: `/cmd` in Cyrillic has none."""
    if "@" not in text:
        return text, False
    rest, count = re.subn(rf"@{re.escape(username)}(?![A-Za-z0-9_])(?:[,:](?=\s))?", "", text, flags=re.IGNORECASE)
    return (rest.strip(), True) if count else (text, False)


def is_for_another_bot(text: str, username: str) -> bool:
    match = _COMMAND_FOR.match(text)
    return match is not None and match[1].lower() != username.lower()


def could_be_from_a_link(text: str) -> bool:
    """Whether a `?startgroup` link sends such a text, once it has added the bot."""
    return _LINK_START.fullmatch(text) is not None
