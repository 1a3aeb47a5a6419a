"""LINE's webhook."""

import asyncio
import logging
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from http import HTTPStatus

from linebot.v3 import SignatureValidator

from bots.chat.model.incoming import Event, Incoming
from bots.line import rich_menu
from bots.line.api import Api, LineError, attempt
from bots.line.carrier import LineCarrier
from bots.line.events import LineEvent, Source, happenings, read_batch
from bots.line.profiles import Profiles
from bots.service.arrival import Arrival, address_of
from bots.service.service import Service
from bots.settings import Settings, StartupError, reveal

log = logging.getLogger(__name__)

START_SECONDS = 5.0


@dataclass(kw_only=True)
class LineArrival(Arrival):
    source: Source
    profiles: Profiles

    def is_known(self) -> bool:
        return self.profiles.has(self.source)

    async def complete(self, *, asks_admin: bool) -> Incoming:
        """LINE has no admins, so only the name is missing."""
        if self.incoming.event not in (Event.TEXT, Event.JOINED):
            return self.incoming
        profile = await self.profiles.of(self.source)
        return replace(self.incoming, name=profile.name, app_language=profile.language)


class LineAdapter:
    """Leaving a group erases nothing: invited back, the bot finds the table as it was."""

    platform = "line"

    def __init__(self, settings: Settings, service: Service) -> None:
        self._settings = settings
        self._service = service
        self._signatures = SignatureValidator(reveal(settings.line_channel_secret))
        self._api = Api(reveal(settings.line_channel_access_token), settings.line_api_url)
        self._profiles = Profiles(self._api)
        self._menu_task: asyncio.Task[None] | None = None
        self.carrier = LineCarrier(self._api)

    async def start(self) -> None:
        try:
            await attempt(self._api.messaging.get_bot_info(_request_timeout=START_SECONDS))
        except LineError as error:
            if error.token_rejected:
                raise StartupError(
                    "LINE rejects LINE_CHANNEL_ACCESS_TOKEN. Copy it again from the channel's Messaging API tab."
                ) from None
            log.warning("LINE cannot be reached; serving all the same", extra={"status": error.status})
        language = self._settings.line_language if self._settings.line_rich_menu else None
        self._menu_task = asyncio.create_task(rich_menu.keep(self._api, language))

    async def receive(self, headers: Mapping[str, str], body: bytes) -> int:
        """Every event is committed before the 200. If one cannot be, the others still run, and LINE redelivers."""
        try:
            text = body.decode()
        except UnicodeDecodeError:
            return HTTPStatus.BAD_REQUEST
        if not self._signatures.validate(text, headers.get("x-line-signature", "")):
            return HTTPStatus.FORBIDDEN
        if (events := read_batch(text)) is None:
            return HTTPStatus.BAD_REQUEST
        arrivals = [arrival for event in events for arrival in self._arrivals(event)]
        if len(arrivals) == 1:
            await self._service.handle(arrivals[0])
        else:
            for outcome in await asyncio.gather(*map(self._service.handle, arrivals), return_exceptions=True):
                if isinstance(outcome, BaseException):
                    raise outcome
        for event in events:
            if event.type in ("leave", "unfollow"):
                await self._service.abandon(address_of(self.platform, event.source.chat))
        return HTTPStatus.OK

    async def stop(self) -> None:
        if self._menu_task:
            self._menu_task.cancel()
            await asyncio.wait([self._menu_task])

    async def close(self) -> None:
        await self.stop()
        await self._profiles.close()
        await self._api.close()

    def _arrivals(self, event: LineEvent) -> Iterator[Arrival]:
        """One as a rule; several when members leave together."""
        route = {"quote": event.message and event.message.quote_token, "private": event.source.private}
        for index, incoming in enumerate(happenings(event, self._settings.line_language)):
            yield LineArrival(
                platform=self.platform,
                chat=event.source.chat,
                key=f"{event.webhook_event_id}/{index}" if index else event.webhook_event_id,
                incoming=incoming,
                route={name: value for name, value in route.items() if value},
                token=event.reply_token,
                source=event.source,
                profiles=self._profiles,
            )
