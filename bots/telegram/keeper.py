"""Does a Telegram chat's chores: the fight's tracker and its pin, spent buttons, and the chat's own menu."""

import asyncio
from collections.abc import Mapping, Sequence
from functools import partial
from typing import Any

from telegram import BotCommandScopeChat, InlineKeyboardMarkup
from telegram.error import BadRequest

from bots.service.arrival import address_of
from bots.service.platform import Pace, RefusedError, TryLaterError
from bots.service.service import Service
from bots.store.chats import Note
from bots.store.upkeep import Chore
from bots.telegram import PLATFORM, chores, keyboard, payloads, registration, spent
from bots.telegram.api import says
from bots.telegram.posting import Content, Poster

CROWDED_SECONDS = 2.0
MORE = "⋯"

Job = Mapping[str, Any]
Left = list[Note | Chore]


class TelegramKeeper:
    def __init__(self, poster: Poster, service: Service, default_language: str) -> None:
        self._poster = poster
        self._service = service
        self._language = default_language
        self._kinds = {
            "tracker": self._track,
            "pin": self._pin,
            "spent": self._drop_spent_buttons,
            "more": self._post_more_buttons,
            "menu": self._set_menu,
        }

    def pace(self, chat: str) -> Pace:
        return self._poster.pace(chat)

    async def do(self, chat: str, chore: Chore) -> Sequence[Note | Chore]:
        work = self._kinds.get(chore.key.partition(":")[0])
        if work is None:  # A newer release's, which will come for it.
            raise TryLaterError
        if not chore.job:
            raise RefusedError
        if self._poster.crowded:
            raise TryLaterError(CROWDED_SECONDS)
        job = chore.job
        if job.get("chat", int(chat)) != int(chat):  # The group has migrated, and left its messages behind.
            if "message" in job:
                return ()
            job = {**job, "place": {}}
        async with self._poster.calling(chat):
            return await work(int(chat), job)

    async def _track(self, chat: int, job: Job) -> Left:
        key, content = chores.tracker_key(chat, job["fight"]), Content(job["text"], [])
        message = int(await self._poster.note(chat, key) or 0)
        pinned = int(await self._poster.note(chat, chores.pinned_key(chat)) or 0)
        if not (message and await self._edited(chat, message, content)):
            if job["over"]:
                return []
            message = await self._poster.post(chat, job["place"], content, quietly=True)
        left: Left = [Note(key, str(message), chores.SHOWN_SECONDS)]
        wanted = message if not job["over"] else 0 if pinned == message else pinned
        if wanted != pinned:
            left += [chores.pin(chat, each, on=each == wanted) for each in (wanted, pinned) if each]
        return [*left, Note(chores.pinned_key(chat), str(wanted or ""), chores.SHOWN_SECONDS)]

    async def _edited(self, chat: int, message: int, content: Content) -> bool:
        """False when the message is gone."""
        try:
            await self._poster.edit(content, chat_id=chat, message_id=message)
        except BadRequest as error:
            if says(error, "not found", "can't be edited", "message_id_invalid"):
                return False
            raise
        return True

    async def _pin(self, chat: int, job: Job) -> Left:
        """Without the right to pin it is refused, and the tracker stays as it is."""
        await self._poster.take_slot()
        if job["on"]:
            await self._poster.bot.pin_chat_message(chat, job["message"], disable_notification=True)
        else:
            await self._poster.bot.unpin_chat_message(chat, job["message"])
        return []

    async def _drop_spent_buttons(self, chat: int, job: Job) -> Left:
        """A panel is left alone, since its keyboard may be another by now."""
        if await self._poster.note(chat, chores.panel_key(chat, job["message"])):
            return []
        commands = {}
        for data in (key["callback_data"] for row in job["rows"] for key in row):
            commands[data] = await self._poster.note(chat, data) if data.startswith(payloads.STORED) else data
        table = await self._service.db.read(partial(spent.copy_of, address_of(PLATFORM, chat)))
        used = await asyncio.to_thread(spent.among, filter(None, commands.values()), table, private=chat > 0)
        if used:
            rows = [[key for key in row if commands[key["callback_data"]] not in used] for row in job["rows"]]
            markup = InlineKeyboardMarkup.de_json({"inline_keyboard": [*filter(None, rows)]}) if any(rows) else None
            await self._poster.take_slot()
            await self._poster.bot.edit_message_reply_markup(chat, job["message"], reply_markup=markup)
        return []

    async def _post_more_buttons(self, chat: int, job: Job) -> Left:
        try:
            await self._poster.post(chat, job["place"], Content(MORE, job["rows"]), quietly=True)
        except BadRequest as error:
            first, rest = keyboard.halves(job["rows"])
            if not (first and says(error, "markup", "button")):
                raise
            return [chores.more_buttons(chat, job["place"], rows) for rows in (first, rest)]
        return []

    async def _set_menu(self, chat: int, job: Job) -> Left:
        await registration.set_commands(self._poster.bot, self._language, job["game"], BotCommandScopeChat(chat))
        return []
