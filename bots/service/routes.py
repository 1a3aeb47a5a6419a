"""The HTTP routes: a webhook for each platform, health and metrics."""

import asyncio
import hmac
import logging
from collections.abc import Iterable
from functools import partial
from http import HTTPStatus

from prometheus_client import CONTENT_TYPE_LATEST
from starlette.applications import Starlette
from starlette.requests import ClientDisconnect, Request
from starlette.responses import PlainTextResponse, Response
from starlette.routing import Route

from bots.service.platform import Adapter
from bots.service.service import Service
from bots.store import outbox
from bots.store.database import UnavailableError

log = logging.getLogger(__name__)

MAX_BODY_BYTES = 1_000_000
BODY_SECONDS = 10.0
PROBE_SECONDS = 5.0


def application(service: Service, adapters: Iterable[Adapter], ready: asyncio.Event, metrics_token: str) -> Starlette:
    """The health check waits until the worker is `ready`. No token means no `/metrics`."""
    routes = [Route(f"/{each.platform}", partial(_webhook, each), methods=["POST"]) for each in adapters]
    routes.append(Route("/healthz", partial(_health, service, ready)))
    if metrics_token:
        routes.append(Route("/metrics", partial(_metrics, service, metrics_token)))
    return Starlette(routes=routes)


def same_secret(given: str, expected: str) -> bool:
    """Compared in constant time, whatever characters the header holds."""
    return hmac.compare_digest(given.encode("utf-8", "replace"), expected.encode())


async def _webhook(adapter: Adapter, request: Request) -> Response:
    try:
        async with asyncio.timeout(BODY_SECONDS):
            body = await _body(request)
    except (TimeoutError, ClientDisconnect):
        return Response(status_code=HTTPStatus.REQUEST_TIMEOUT, headers={"connection": "close"})
    if body is None:
        # The server discards the rest. Closing instead would reset the connection, and could lose this answer.
        return Response(status_code=HTTPStatus.REQUEST_ENTITY_TOO_LARGE)
    try:
        return Response(status_code=await adapter.receive(request.headers, body))
    except UnavailableError:
        return Response(status_code=HTTPStatus.SERVICE_UNAVAILABLE)
    except Exception:
        # An error status would only bring the same request back, and hold up its chat meanwhile.
        log.exception("A webhook ran into a bug", extra={"platform": adapter.platform})
        return Response()


async def _body(request: Request) -> bytes | None:
    """None, as soon as it is known to be too large."""
    if int(request.headers.get("content-length", 0)) > MAX_BODY_BYTES:
        return None
    body = bytearray()
    async for chunk in request.stream():
        body += chunk
        if len(body) > MAX_BODY_BYTES:
            return None
    return bytes(body)


async def _health(service: Service, ready: asyncio.Event, _: Request) -> Response:
    await ready.wait()
    try:
        async with asyncio.timeout(PROBE_SECONDS):
            await service.health.check()
    except (UnavailableError, TimeoutError):
        return PlainTextResponse("the database is away or takes no writes\n", HTTPStatus.SERVICE_UNAVAILABLE)
    return PlainTextResponse("ok\n")


async def _metrics(service: Service, token: str, request: Request) -> Response:
    if not same_secret(request.headers.get("authorization", ""), f"Bearer {token}"):
        return Response(status_code=HTTPStatus.UNAUTHORIZED, headers={"www-authenticate": "Bearer"})
    try:
        async with asyncio.timeout(PROBE_SECONDS):
            backlog = await service.db.read(outbox.backlog)
    except (UnavailableError, TimeoutError):
        backlog = None
    return Response(service.metrics.render(backlog), media_type=CONTENT_TYPE_LATEST)
