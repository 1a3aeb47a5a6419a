"""Telegram, as the server sees it: long polling, or a webhook that registers itself."""

import asyncio
import json
import logging
from collections.abc import Mapping
from functools import partial
from http import HTTPStatus

from telegram.error import InvalidToken, RetryAfter, TelegramError

from bots.config.language import say
from bots.config.settings import Settings, StartupError
from bots.service.routes import same_secret
from bots.service.service import Service
from bots.service.tasks import Tasks
from bots.telegram import PLATFORM, registration
from bots.telegram.api import connect, seconds_asked
from bots.telegram.carrier import TelegramCarrier
from bots.telegram.context import Context
from bots.telegram.dispatch import dispatch
from bots.telegram.keeper import TelegramKeeper
from bots.telegram.moved_groups import Moves
from bots.telegram.polling import LONGEST_RETRY_SECONDS, Poller
from bots.telegram.posting import Poster
from bots.telegram.updates import User

log = logging.getLogger(__name__)

SECRET_HEADER = "x-telegram-bot-api-secret-token"
NAME_WAIT_SECONDS = 5.0


class TelegramAdapter:
    platform = PLATFORM

    def __init__(self, settings: Settings, service: Service) -> None:
        self._settings = settings
        self._service = service
        self._secret = settings.telegram_secret
        self._bot = connect(settings)
        self._moves = Moves(self._bot, service, settings.telegram_language)
        poster = Poster(self._bot, service, settings, self._moves)
        self.carrier = TelegramCarrier(poster)
        service.upkeep.keepers[PLATFORM] = TelegramKeeper(poster, service, settings.telegram_language)
        self._context: Context | None = None
        self._known = asyncio.Event()
        self._poller: Poller | None = None
        self._tasks = Tasks()

    async def start(self) -> None:
        try:
            await self._connect()
        except TelegramError as error:
            self._tasks.spawn(self._keep_trying(error))

    async def settle(self) -> None:
        self._tasks.spawn(self._introduce())

    async def _introduce(self) -> None:
        await self._known.wait()
        await registration.introduce(self._bot, self._settings.telegram_language)

    async def receive(self, headers: Mapping[str, str], body: bytes) -> int:
        if not same_secret(headers.get(SECRET_HEADER, ""), self._secret):
            return HTTPStatus.FORBIDDEN
        try:
            update = json.loads(body)
        except (ValueError, RecursionError):
            return HTTPStatus.BAD_REQUEST
        context = self._context or await self._await_context()
        if context is None:
            return HTTPStatus.SERVICE_UNAVAILABLE
        await dispatch(context, update)
        return HTTPStatus.OK

    async def stop(self) -> None:
        """A webhook stays registered: the next worker is already taking over."""
        await self._tasks.finish(0)
        if self._poller:
            await self._poller.finish()

    async def close(self) -> None:
        await self._bot.request.shutdown()

    async def _await_context(self) -> Context | None:
        """Until Telegram has said who the bot is, nobody can tell which commands are for it."""
        try:
            await asyncio.wait_for(self._known.wait(), NAME_WAIT_SECONDS)
        except TimeoutError:
            return None
        return self._context

    async def _connect(self) -> None:
        try:
            me = User.model_validate((await self._bot.get_me()).to_dict())
        except InvalidToken:
            raise StartupError(say("Telegram rejected TELEGRAM_BOT_TOKEN. Copy it again from @BotFather.")) from None
        self._context = Context(self._bot, self._service, me, self._settings, self._moves)
        self._known.set()
        if url := registration.webhook_url(self._settings):
            await registration.set_webhook(self._bot, url, self._secret)
        else:
            self._poller = Poller(self._bot, partial(dispatch, self._context))
            self._tasks.spawn(self._poller.run())
        self._tasks.spawn(self._moves.catch_up())
        log.info("Connected to Telegram", extra={"bot": me.username, "mode": "webhook" if url else "polling"})

    async def _keep_trying(self, error: TelegramError) -> None:
        """An outage at the start must not keep LINE from being served, or leave the host restarting the worker."""
        wait = 0.5
        while True:
            if registration.is_unresolved(error):
                log.warning("Telegram cannot resolve PUBLIC_URL's host; still trying, as the name may be new")
            else:
                log.warning("Telegram cannot be reached; still trying", extra={"cause": type(error).__name__})
            await asyncio.sleep(seconds_asked(error) if isinstance(error, RetryAfter) else wait)
            wait = min(2 * wait, LONGEST_RETRY_SECONDS)
            try:
                await self._connect()
            except TelegramError as again:
                error = again
            except StartupError as refusal:
                log.error(str(refusal))
                return
            else:
                return
