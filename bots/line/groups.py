"""What LINE can tell of a group. It is asked only for the GM's seat and before a mention, so nothing is cached."""

from http import HTTPStatus

from bots.line.api import Api, LineError
from bots.line.events import Source

PATIENCE_SECONDS = 1.0
"""Out of the two seconds that LINE waits for the bot."""
MENTION_SECONDS = 0.3
"""A result waits no longer than this for its mentions."""


async def title(api: Api, chat: Source) -> str:
    """Empty if LINE does not answer in time, and for a room, which has no name."""
    if chat.type != "group":
        return ""
    try:
        return await api.group_name(chat.chat, PATIENCE_SECONDS)
    except LineError:
        return ""


async def has_left(api: Api, chat: Source, user_id: str) -> bool:
    """Only LINE's own word counts: a failed or slow call takes nobody's seat."""
    try:
        await api.member_name(chat.chat, user_id, room=chat.type == "room", seconds=PATIENCE_SECONDS)
    except LineError as error:
        return error.status == HTTPStatus.NOT_FOUND
    return False


async def is_there(api: Api, chat: str, user_id: str) -> bool:
    """Only LINE's own word counts here too: one mention of somebody who has left, and it refuses the whole reply."""
    try:
        await api.member_name(chat, user_id, room=chat.startswith("R"), seconds=MENTION_SECONDS)
    except LineError:
        return False
    return True
