"""LINE's webhook."""

import asyncio
import base64
import hmac
import logging
from collections.abc import Callable, Coroutine, Mapping
from functools import partial
from http import HTTPStatus

from bots.config import loading
from bots.config.language import say
from bots.config.settings import Settings, StartupError, reveal
from bots.line.api import Api, LineError
from bots.line.arrivals import Lookups, arrivals, note_removal
from bots.line.carrier import LineCarrier
from bots.line.events import PLATFORM, read_batch
from bots.line.profiles import Profiles
from bots.service.routes import same_secret
from bots.service.service import Service

log = logging.getLogger(__name__)

START_SECONDS = 5.0


class LineAdapter:
    """Leaving a group erases nothing: invited back, the bot finds the table as it was."""

    platform = PLATFORM

    def __init__(self, settings: Settings, service: Service) -> None:
        self._settings = settings
        self._service = service
        self._secret = reveal(settings.line_channel_secret).encode()
        self._api = Api(reveal(settings.line_channel_access_token), settings.line_api_url)
        self._lookups = Lookups(self._api, Profiles(self._api), service.db)
        self._menu_task: asyncio.Task[None] | None = None
        self.carrier = LineCarrier(self._api)

    async def start(self) -> None:
        try:
            await self._api.basic_id(START_SECONDS)
        except LineError as error:
            if error.token_rejected:
                advice = say('Copy "Channel access token" again, from the bottom of the channel\'s Messaging API tab.')
                raise StartupError(f"{say('LINE rejects LINE_CHANNEL_ACCESS_TOKEN.')} {advice}") from None
            log.warning("LINE cannot be reached; serving all the same", extra={"status": error.status})

    async def settle(self) -> None:
        self._menu_task = asyncio.create_task((await asyncio.to_thread(_menu_keeper))(self._settings))

    async def receive(self, headers: Mapping[str, str], body: bytes) -> int:
        """Every event is committed before the 200. If one cannot be, the others still run, and LINE redelivers."""
        try:
            text = body.decode()
        except UnicodeDecodeError:
            return HTTPStatus.BAD_REQUEST
        signature = base64.b64encode(hmac.digest(self._secret, body, "sha256")).decode()
        if not same_secret(headers.get("x-line-signature", ""), signature):
            return HTTPStatus.FORBIDDEN
        if (events := read_batch(text)) is None:
            return HTTPStatus.BAD_REQUEST
        events.sort(key=lambda event: event.timestamp)
        batch = [arrival for event in events for arrival in arrivals(event, self._settings, self._lookups)]
        if len(batch) == 1:
            await self._service.handle(batch[0])
        else:
            for outcome in await asyncio.gather(*map(self._service.handle, batch), return_exceptions=True):
                if isinstance(outcome, BaseException):
                    raise outcome
        for event in events:
            if event.type in ("leave", "unfollow"):
                await self._service.db.write(partial(note_removal, event))
        return HTTPStatus.OK

    async def stop(self) -> None:
        if self._menu_task:
            self._menu_task.cancel()
            await asyncio.wait([self._menu_task])

    async def close(self) -> None:
        await self.stop()
        await self._lookups.profiles.close()
        await self._api.close()


def _menu_keeper() -> Callable[[Settings], Coroutine[None, None, None]]:
    """It needs the SDK, which loads while chats are already answered."""
    with loading.for_good():
        from bots.line.rich_menu import keep

    return keep
