"""Does a Telegram chat's chores: the fight's tracker and its pin, spent buttons, and the chat's own menu."""

import asyncio
from collections.abc import Sequence
from functools import partial

from telegram import BotCommandScopeChat
from telegram.error import BadRequest

from bots.chat.model.incoming import Incoming
from bots.service.arrival import address_of
from bots.service.platform import Pace, RefusedError, TryLaterError
from bots.service.service import Service
from bots.store.chats import Note
from bots.store.upkeep import Chore
from bots.telegram import PLATFORM, chores, keyboard, payloads, registration, spent
from bots.telegram.api import says
from bots.telegram.posting import Content, Poster
from bots.telegram.trackers import Job, Left, Trackers

CROWDED_SECONDS = 2.0
MORE = "⋯"


class TelegramKeeper:
    def __init__(self, poster: Poster, service: Service, default_language: str) -> None:
        self._poster = poster
        self._service = service
        self._language = default_language
        trackers = Trackers(poster)
        self._kinds = {
            "tracker": trackers.track,
            "pin": trackers.pin,
            "right": trackers.pin_the_waiting,
            "offer": trackers.show_offer,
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

    async def _drop_spent_buttons(self, chat: int, job: Job) -> Left:
        """A panel is left alone, since its keyboard may be another by now."""
        if await self._poster.note(chat, chores.panel_key(chat, job["message"])):
            return []
        commands = {}
        for data in (key.get("callback_data", "") for row in job["rows"] for key in row):
            _, bare = payloads.campaign_of(data)
            commands[data] = await self._poster.note(chat, bare) if bare.startswith(payloads.STORED) else bare
        tap = Incoming(private=chat > 0, topic=job.get("topic", ""))
        table = await self._service.db.read(partial(spent.copy_of, address_of(PLATFORM, chat), tap.topic))
        used = await asyncio.to_thread(spent.among, filter(None, commands.values()), table, tap)
        if used:
            rows = [[key for key in row if commands[key.get("callback_data", "")] not in used] for row in job["rows"]]
            await self._poster.set_keyboard(chat, job["message"], [*filter(None, rows)])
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
