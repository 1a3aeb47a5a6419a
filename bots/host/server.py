"""One worker: the platforms that have credentials, behind one port."""

import asyncio
import logging
import os
import signal
import socket
import sys
import threading
import time
from collections.abc import AsyncIterator, Awaitable, Callable, Iterator
from contextlib import AsyncExitStack, asynccontextmanager, contextmanager, suppress
from dataclasses import dataclass
from functools import cache, cached_property

import uvicorn
from starlette.routing import Route, Router
from starlette.types import Receive, Scope, Send

from bots.chat import referee
from bots.config import loading
from bots.config.language import say
from bots.config.settings import Settings, StartupError, reveal
from bots.host import cloudflared
from bots.service import logs, routes
from bots.service.odds_pool import OddsPool
from bots.service.platform import Adapter
from bots.service.service import Service
from bots.store.database import Database
from engine.dice.source import Source

log = logging.getLogger(__name__)

HEAD_START_SECONDS = 0.5
"""For the messages that woke a sleeping host, before the rest of the loading competes with them."""
REQUEST_DRAIN_SECONDS = 5
DRAIN_SECONDS = 16.0
"""For replies, after the requests. Hosts follow SIGTERM with SIGKILL after 30 seconds."""
LAST_SECONDS = 22.0
KEEP_ALIVE_SECONDS = 100
"""Longer than a host's router keeps an idle connection, so that it never writes to one we have just closed."""


@dataclass(frozen=True, slots=True)
class Worker:
    service: Service
    adapters: list[Adapter]
    port: int
    http: uvicorn.Server


Companion = Callable[[Worker, asyncio.Event], Awaitable[None]]
"""Runs beside a worker, and ends once the event is set. The worker stops when it ends."""


def serve(settings: Settings, companion: Companion | None = None) -> None:
    """Run until SIGTERM or Ctrl-C, then drain. Raises `StartupError` for what the operator must put right."""
    if not (settings.telegram_on or settings.line_on):
        raise StartupError(
            say(
                "No platform has credentials. Run {taokost} setup telegram or {taokost} setup line, or set "
                "TELEGRAM_BOT_TOKEN, or LINE_CHANNEL_SECRET and LINE_CHANNEL_ACCESS_TOKEN."
            )
        )
    logs.configure(settings.log_level, settings.secrets())
    asyncio.run(_serve(settings, companion))


@contextmanager
def _stop_signal() -> Iterator[asyncio.Event]:
    """Set by SIGTERM or Ctrl-C. A second Ctrl-C, or a drain that is stuck, ends the process as a crash would.

    While uvicorn serves, it takes the signal first, finishes its requests, and then raises it again for this handler.
    """
    stop, loop = asyncio.Event(), asyncio.get_running_loop()
    watchdog = threading.Timer(LAST_SECONDS, os._exit, [1])

    def on_signal(number: int, _: object) -> None:
        signal.signal(number, signal.SIG_DFL if number == signal.SIGINT else signal.SIG_IGN)
        with suppress(RuntimeError):  # The other signal has started it.
            watchdog.start()
        loop.call_soon_threadsafe(stop.set)

    before = {number: signal.signal(number, on_signal) for number in (signal.SIGTERM, signal.SIGINT)}
    try:
        yield stop
    finally:
        watchdog.cancel()
        if not stop.is_set():
            for number, handler in before.items():
                signal.signal(number, handler)


async def _serve(settings: Settings, companion: Companion | None) -> None:
    with _stop_signal() as stop, OddsPool(warm=True) as odds_pool:
        with loading.for_good():
            for platform in _platforms(settings):
                _adapter_class(platform)
            referee.rehearse(briefly=True)
        async with running(settings, odds_pool, head_start=HEAD_START_SECONDS) as worker:
            platforms = [adapter.platform for adapter in worker.adapters]
            database = worker.service.db.database.description
            log.info("Serving", extra={"platforms": platforms, "port": worker.port, "database": database})
            await (companion or _alone)(worker, stop)
            log.info("Stopping")
    log.info("Stopped")


@cache
def _rehearse() -> None:
    with loading.for_good():
        referee.rehearse()


async def _alone(worker: Worker, stop: asyncio.Event) -> None:
    """At a terminal there is a person, to whom a JSON log says little."""
    if sys.stdout.isatty():
        print(say("The bot is running. Leave this window open; Ctrl-C stops it."))
        if any(adapter.platform == "line" for adapter in worker.adapters) and not cloudflared.is_out_of_reach():
            print(say("LINE reaches it only at a public address. If this computer has none: {taokost} serve --tunnel"))
    await stop.wait()


@asynccontextmanager
async def running(
    settings: Settings,
    odds_pool: OddsPool,
    source: Source | None = None,
    *,
    head_start: float = 0,
    drain_seconds: float = DRAIN_SECONDS,
) -> AsyncIterator[Worker]:
    """Serve for as long as the block lasts. `source` is for tests: no setting can script the dice.

    Chats are answered from the first moment. The block, the page and the health check wait until all is loaded.
    """
    async with AsyncExitStack() as stack:
        listener = stack.enter_context(_listen(settings.host, settings.port))
        database = stack.enter_context(Database.open(reveal(settings.database_url)))
        service, ready, adapters = Service(settings, database, odds_pool, source), asyncio.Event(), list[Adapter]()
        for name in _platforms(settings):
            adapters.append(adapter := _adapter_class(name)(settings, service))
            stack.push_async_callback(adapter.close)
            service.sender.carriers[name] = adapter.carrier
        application = routes.application(service, adapters, ready, reveal(settings.metrics_token))
        http = _http_server(application)
        if origin := settings.page_origin:
            application.routes.append(Route("/page{within:path}", _Page(service, origin, http, ready)))
        answering = asyncio.create_task(http.serve([listener]))
        try:
            for outcome in await asyncio.gather(*(adapter.start() for adapter in adapters), return_exceptions=True):
                if outcome is not None:
                    raise outcome
            service.start()
            await asyncio.sleep(head_start)
            await asyncio.to_thread(_rehearse)
            for adapter in adapters:
                await adapter.settle()
            ready.set()
            yield Worker(service, adapters, listener.getsockname()[1], http)
        finally:
            deadline = time.monotonic() + drain_seconds
            http.should_exit = True
            await asyncio.gather(answering, *(adapter.stop() for adapter in adapters))
            await service.drain(deadline - time.monotonic())


@dataclass
class _Page:
    """The table's page, loaded for its first visitor, so that no roll waits for it at the start."""

    service: Service
    origin: Callable[[], str]
    http: uvicorn.Server
    ready: asyncio.Event

    @cached_property
    def _router(self) -> Router:
        from bots.web.site import Site

        return Router(Site(self.service, self.origin, lambda: self.http.should_exit).routes())

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        await self.ready.wait()
        await self._router(scope, receive, send)


def _platforms(settings: Settings) -> list[str]:
    return [name for name, is_on in (("telegram", settings.telegram_on), ("line", settings.line_on)) if is_on]


def _adapter_class(platform: str) -> Callable[[Settings, Service], Adapter]:
    if platform == "telegram":
        from bots.telegram.adapter import TelegramAdapter

        return TelegramAdapter
    from bots.line.adapter import LineAdapter

    return LineAdapter


def _listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        listener = socket.create_server((host, port), family=family, dualstack_ipv6=host == "::")
    except (OSError, ValueError, TypeError) as error:
        reason = str(getattr(error, "strerror", None) or "not a usable address").partition(" (")[0]
        text = say(
            "Cannot listen on {host} port {port}: {reason}. Stop what uses it, or set another PORT or HOST.",
            host=host,
            port=port,
            reason=reason,
        )
        raise StartupError(text) from None
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def _http_server(application: object) -> uvicorn.Server:
    config = uvicorn.Config(
        application,  # type: ignore[arg-type]
        workers=1,  # Whatever WEB_CONCURRENCY says: more capacity is more processes, started by the host.
        lifespan="off",
        ws="none",
        log_config=None,
        access_log=False,
        proxy_headers=False,
        server_header=False,
        timeout_keep_alive=KEEP_ALIVE_SECONDS,
        timeout_graceful_shutdown=REQUEST_DRAIN_SECONDS,
    )
    return uvicorn.Server(config)
