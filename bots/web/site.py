"""The page's routes: who gets in, what they may send, and one transaction for each request."""

import asyncio
import hashlib
import hmac
import json
import logging
import secrets
import time
from collections.abc import Awaitable, Callable
from functools import partial
from http import HTTPStatus
from typing import Any
from urllib.parse import quote, urlsplit

from starlette.datastructures import UploadFile
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, Request
from starlette.responses import HTMLResponse, RedirectResponse, Response
from starlette.routing import BaseRoute, Route

from bots.chat.model.guests import LINK_MINUTES
from bots.chat.text.translator import N_, translator
from bots.service.flood import Admission
from bots.service.guest import Guest
from bots.service.service import Service
from bots.store import campaigns, visits
from bots.store.database import UnavailableError
from bots.store.outbox import Claim
from bots.store.sql import Transaction, storable
from bots.store.visits import Signer, Ticket
from bots.web import screens
from bots.web.asked import Asked
from bots.web.rendering import HEADERS, KEPT, STATIC, render, static
from bots.web.screens import Screen
from bots.web.viewer import Answer, Done, File, Page, RefusedError, Viewer
from bots.web.watch import Watch
from engine.errors import UnreadableTableError
from locales import LANGUAGES, SOURCE_LANGUAGE

log = logging.getLogger(__name__)

Handler = Callable[[Request], Awaitable[Response]]

BODY_SECONDS = 60.0
MAX_FIELDS = 2000
FLASH_SECONDS = 30

_SPENT = N_("This link has been used, or is too old.\nFor another, send the bot `/page` in a private chat.")
_OUTSIDE = N_("You are not signed in here.\nFor your link, send the bot `/page` in a private chat.")
_STALE = N_("That form is from an earlier visit, so nothing was changed.\nOpen the page again.")
_NOWHERE = N_("There is no such page.")


class Site:
    """`origin` gives the public address, and `stopping` whether the worker is, so that no viewer holds it up."""

    def __init__(self, service: Service, origin: Callable[[], str], stopping: Callable[[], bool]) -> None:
        self._service, self._origin = service, origin
        self._watch = Watch(service.db, stopping)
        self._known_signer: Signer | None = None

    def routes(self) -> list[BaseRoute]:
        handlers: dict[str, Handler] = {
            "/static/{name}": _static,
            "/enter/{token}": self._enter,
            "/{campaign:int}/live": self._live,
            "/{campaign:int}/leave": self._leave,
            **{f"/{{campaign:int}}/{name}": partial(self._screen, each) for name, each in screens.ALL.items()},
            "{rest:path}": _nowhere,
        }
        methods = ("GET", "POST", "PUT", "PATCH", "DELETE", "OPTIONS")
        return [Route(f"/page{path}", partial(self._guarded, each), methods=methods) for path, each in handlers.items()]

    @property
    def _root(self) -> str:
        """As the browser knows it, which behind a proxy may be under a path."""
        return f"{urlsplit(self._origin()).path.rstrip('/')}/page"

    async def _signer(self) -> Signer:
        self._known_signer = self._known_signer or await self._service.db.write(Signer)
        return self._known_signer

    async def _guarded(self, handler: Handler, request: Request) -> Response:
        """Whatever goes wrong is a page in the visitor's language. No log gets the address, which may be a link."""
        request.state.language = _accepted(request)
        try:
            if request.method not in ("GET", "HEAD", "POST"):
                raise RefusedError(HTTPStatus.METHOD_NOT_ALLOWED, _NOWHERE)
            return await handler(request)
        except RefusedError as error:
            status, message = error.status, error.message
        except (HTTPException, ClientDisconnect, TimeoutError):
            status, message = HTTPStatus.BAD_REQUEST, N_("That form did not arrive whole, so nothing was changed.")
        except UnavailableError:
            status, message = HTTPStatus.SERVICE_UNAVAILABLE, N_("The table is out of reach.\nTry again in a minute.")
        except UnreadableTableError:
            status, message = (
                HTTPStatus.CONFLICT,
                N_("This table cannot be read.\nSend `/status` in its chat to see why."),
            )
        except Exception:
            log.exception("The page ran into a bug")
            status, message = (
                HTTPStatus.INTERNAL_SERVER_ERROR,
                N_("Something broke on my side, and nothing was changed."),
            )
        t = translator(request.state.language)
        return HTMLResponse(render("refused.html", t, self._root, message=t.line(message)), status, HEADERS)

    def _count(self, key: str, sender: str | None = None) -> None:
        """The page has allowances of its own, so that no viewer uses up the chat's."""
        if self._service.flood.judge(f"page:{key}", sender) is not Admission.PASS:
            raise RefusedError(HTTPStatus.TOO_MANY_REQUESTS, N_("That is too much at once.\nTry again in a minute."))

    def _set_cookie(self, response: Response, name: str, value: str, path: str, seconds: int) -> None:
        secure = self._origin().startswith("https:")
        response.set_cookie(name, value, max_age=seconds, path=path, secure=secure, httponly=True, samesite="lax")

    async def _enter(self, request: Request) -> Response:
        """Only the button's POST spends the link, so a preview does not."""
        signer, db = await self._signer(), self._service.db
        if (link := signer.ticket("link", request.path_params["token"])) is None:
            raise RefusedError(HTTPStatus.GONE, _SPENT)
        request.state.language = link.language
        self._count(link.secret)
        if request.method != "POST":
            page = await db.read(partial(self._doorstep, link, knock := secrets.token_urlsafe(12)))
            response: Response = HTMLResponse(page, headers=HEADERS)
            self._set_cookie(response, "knock", knock, f"{self._root}/enter", 60 * LINK_MINUTES)
            return response
        form, knock = (await _read(request, screens.USUAL_BYTES)).form, request.cookies.get("knock", "")
        if not knock or not hmac.compare_digest(knock.encode(), form.get("token", "").encode()):
            raise RefusedError(
                HTTPStatus.FORBIDDEN, N_("The page needs cookies.\nAllow them, and open the link again.")
            )
        if (entered := await db.write(partial(visits.enter, link=link))) is None:
            raise RefusedError(HTTPStatus.GONE, _SPENT)
        (campaign, _), cookie = entered
        base = f"{self._root}/{campaign}"
        response = RedirectResponse(f"{base}/", HTTPStatus.SEE_OTHER, HEADERS)
        self._set_cookie(response, "visit", signer.sign(f"visit {campaign}", cookie), base, visits.VISIT_SECONDS)
        return response

    def _doorstep(self, link: Ticket, knock: str, transaction: Transaction) -> str:
        """It names nobody and nothing, since whatever fetches a link's preview reads it."""
        if visits.find(transaction, link, entered=False) is None:
            raise RefusedError(HTTPStatus.GONE, _SPENT)
        return render("enter.html", translator(link.language), self._root, token=knock)

    async def _ticket(self, request: Request) -> Ticket:
        """A stranger is turned away here, before any query and before their request is read."""
        campaign = request.path_params["campaign"]
        if (ticket := (await self._signer()).ticket(f"visit {campaign}", request.cookies.get("visit", ""))) is None:
            raise RefusedError(HTTPStatus.FORBIDDEN, _OUTSIDE)
        request.state.language = ticket.language
        self._count(*((str(campaign), ticket.secret) if request.method == "POST" else (ticket.secret,)))
        return ticket

    async def _posted(self, request: Request, ticket: Ticket, most_bytes: int) -> Asked:
        asked = await _read(request, most_bytes)
        if (await self._signer()).read(f"form {ticket.secret}", asked.form.get("token", "")) is None:
            raise RefusedError(HTTPStatus.FORBIDDEN, _STALE)
        return asked

    async def _leave(self, request: Request) -> Response:
        ticket = await self._ticket(request)
        if request.method != "POST":
            return await _nowhere(request)
        await self._posted(request, ticket, screens.USUAL_BYTES)
        await self._service.db.write(partial(visits.leave, cookie=ticket))
        response = RedirectResponse(f"{self._root}/{request.path_params['campaign']}/", HTTPStatus.SEE_OTHER, HEADERS)
        self._set_cookie(response, "visit", "", f"{self._root}/{request.path_params['campaign']}", 0)
        return response

    async def _live(self, request: Request) -> Response:
        """The Table screen's contents, once they may have changed."""
        ticket = await self._ticket(request)
        if not await self._watch.changes(request.path_params["campaign"], request.query_params.get("since", "")):
            return Response(status_code=HTTPStatus.NO_CONTENT, headers=HEADERS)
        return await self._answer(request, ticket, screens.table.live, Asked())

    async def _screen(self, screen: Screen, request: Request) -> Response:
        ticket = await self._ticket(request)
        if request.method != "POST":
            return await self._answer(request, ticket, screen.show, Asked(dict(request.query_params)))
        if screen.change is None:
            raise RefusedError(HTTPStatus.METHOD_NOT_ALLOWED, _NOWHERE)
        asked = await self._posted(request, ticket, screen.most_bytes)
        return await self._answer(request, ticket, partial(_once, screen.change), asked, writes=True)

    async def _answer(
        self, request: Request, ticket: Ticket, screen: screens.Handler, asked: Asked, *, writes: bool = False
    ) -> Response:
        service, signer, campaign = self._service, await self._signer(), request.path_params["campaign"]
        base, token = f"{self._root}/{campaign}", signer.sign(f"form {ticket.secret}", secrets.token_urlsafe(9))
        flash = None if screen is screens.table.live else signer.read("flash", request.cookies.get("flash", ""))

        def work(transaction: Transaction) -> tuple[Response, Claim, float]:
            started = time.thread_time()
            chat = campaigns.by_key(transaction, campaign, lock=writes)
            if chat is None or (visit := visits.find(transaction, ticket)) is None or visit.campaign != chat.id:
                raise RefusedError(HTTPStatus.FORBIDDEN, _OUTSIDE)
            viewer = Viewer(Guest(service, chat, visit.player, ticket.language), base, signer, token)
            request.state.language = viewer.t.language
            if not isinstance(answer := screen(viewer, asked), Done) and writes:
                viewer.guest.discard()
            response = self._response(viewer, answer, flash)
            return response, viewer.guest.post(), time.thread_time() - started

        response, claim, seconds = await (service.db.write if writes else service.db.read)(work)
        service.flood.charge(
            f"page:{campaign if writes else ticket.secret}", ticket.secret if writes else None, seconds
        )
        service.sender.follow(claim)
        return response

    def _response(self, viewer: Viewer, answer: Answer, flash: Any) -> Response:
        """What a change came to is said once, on the page that follows it."""
        response: Response
        match answer:
            case File(name, content):
                disposition = {"content-disposition": f"attachment; filename*=UTF-8''{quote(name)}"}
                return Response(content, headers=HEADERS | disposition, media_type="application/octet-stream")
            case Done(url, message, undo):
                response = RedirectResponse(url, HTTPStatus.SEE_OTHER, HEADERS)
                assert self._known_signer
                said = self._known_signer.sign("flash", (message, undo))
                self._set_cookie(response, "flash", said, viewer.url(), FLASH_SECONDS if message else 0)
            case Page(template, values, status):
                page = render(template, viewer.t, self._root, viewer=viewer, **screens.frame(viewer, flash), **values)
                response = HTMLResponse(page, status, HEADERS)
                if flash:
                    self._set_cookie(response, "flash", "", viewer.url(), 0)
        return response


def _once(change: screens.Handler, viewer: Viewer, asked: Asked) -> Answer:
    """A form that is sent twice is played once. One that was refused was not played."""
    sent = hashlib.sha256(json.dumps([asked.query, asked.form]).encode() + asked.upload).hexdigest()
    return change(viewer, asked) if viewer.guest.is_new(sent) else screens.again(viewer, asked)


async def _read(request: Request, most_bytes: int) -> Asked:
    """A body that is too large, or does not say how large it is, is refused unread."""
    length = request.headers.get("content-length", "")
    if not length.isdigit() or "transfer-encoding" in request.headers:
        raise HTTPException(HTTPStatus.LENGTH_REQUIRED)
    if int(length) > most_bytes:
        message = N_("That is too large, so nothing was changed.\nA campaign's file can be up to 5 MB.")
        raise RefusedError(HTTPStatus.REQUEST_ENTITY_TOO_LARGE, message)
    async with (
        asyncio.timeout(BODY_SECONDS),
        request.form(max_files=1, max_fields=MAX_FIELDS, max_part_size=most_bytes) as form,
    ):
        upload = await file.read() if isinstance(file := form.get("file"), UploadFile) else b""
        texts = {name: storable(value) for name, value in form.items() if isinstance(value, str)}
    return Asked(dict(request.query_params), texts, upload)


async def _static(request: Request) -> Response:
    if (name := request.path_params["name"]) not in STATIC:
        return await _nowhere(request)
    return Response(static(name), headers=KEPT, media_type=STATIC[name])


async def _nowhere(request: Request) -> Response:
    raise RefusedError(HTTPStatus.NOT_FOUND, _NOWHERE)


def _accepted(request: Request) -> str:
    codes = (each.strip()[:2].lower() for each in request.headers.get("accept-language", "").split(","))
    return next((each for each in codes if each in LANGUAGES), SOURCE_LANGUAGE)
