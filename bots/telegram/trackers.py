"""Keeps each campaign's fight in one message, and pins it. One that may not be pinned asks for the right."""

import json
from collections.abc import Mapping
from typing import Any

from telegram.error import BadRequest

from bots.store.chats import Note
from bots.store.upkeep import Chore
from bots.telegram import chores, keyboard, links
from bots.telegram.api import says
from bots.telegram.posting import Content, Poster

Job = Mapping[str, Any]
Left = list[Note | Chore]
Unpinned = dict[str, str]


class Trackers:
    def __init__(self, poster: Poster) -> None:
        self._poster = poster

    async def track(self, chat: int, job: Job) -> Left:
        key, pinned_key = chores.tracker_key(chat, job["fight"]), chores.pinned_key(chat, job.get("campaign", 0))
        pinned = int(await self._poster.note(chat, pinned_key) or 0)
        message = int(await self._poster.note(chat, key) or 0) if job.get("named", True) else pinned
        rows = [] if job["over"] or not message else await self._offer(chat, message)
        if not (message and await self._edited(chat, message, Content(job["text"], rows))):
            if job["over"]:
                return []
            message = await self._poster.post(chat, job["place"], Content(job["text"], []), quietly=True)
        left: Left = [Note(key, str(message), chores.SHOWN_SECONDS)]
        wanted = message if not job["over"] else 0 if pinned == message else pinned
        if wanted != pinned:
            offer = job.get("offer", "")
            left += [chores.pin(chat, each, on=each == wanted, offer=offer) for each in (wanted, pinned) if each]
        return [*left, Note(pinned_key, str(wanted or ""), chores.SHOWN_SECONDS)]

    async def pin(self, chat: int, job: Job) -> Left:
        message, unpinned = job["message"], await self._unpinned(chat)
        if not job["on"] and unpinned.pop(str(message), None) is not None:
            return [_note(chat, unpinned)]
        await self._poster.take_slot()
        if not job["on"]:
            await self._poster.bot.unpin_chat_message(chat, message)
            return []
        try:
            await self._poster.bot.pin_chat_message(chat, message, disable_notification=True)
        except BadRequest as error:
            if not says(error, "rights", "admin"):
                raise
            return [_note(chat, unpinned | {str(message): job.get("offer") or "📌"}), chores.show_offer(chat, message)]
        return []

    async def pin_the_waiting(self, chat: int, job: Job) -> Left:
        left: Left = [_note(chat, {})]
        for message, offer in (await self._unpinned(chat)).items():
            left += [chores.pin(chat, int(message), on=True, offer=offer), chores.show_offer(chat, int(message))]
        return left

    async def show_offer(self, chat: int, job: Job) -> Left:
        await self._poster.set_keyboard(chat, job["message"], await self._offer(chat, job["message"]))
        return []

    async def _offer(self, chat: int, message: int) -> keyboard.Keyboard:
        label = (await self._unpinned(chat)).get(str(message))
        return [[{"text": label, "url": links.to_group(await self._poster.username(), pinning=True)}]] if label else []

    async def _unpinned(self, chat: int) -> Unpinned:
        return dict(json.loads(await self._poster.note(chat, chores.unpinned_key(chat)) or "{}"))

    async def _edited(self, chat: int, message: int, content: Content) -> bool:
        """False when the message is gone."""
        try:
            await self._poster.edit(content, chat_id=chat, message_id=message)
        except BadRequest as error:
            if says(error, "not found", "can't be edited", "message_id_invalid"):
                return False
            raise
        return True


def _note(chat: int, unpinned: Unpinned) -> Note:
    return Note(chores.unpinned_key(chat), json.dumps(unpinned) if unpinned else "", chores.SHOWN_SECONDS)
