"""The six keys under a one-to-one chat. A menu that the operator made is never replaced."""

import asyncio
import hashlib
import json
import logging
from dataclasses import dataclass
from http import HTTPStatus
from importlib import resources

from linebot.v3.messaging import RichMenuRequest

from bots.chat import notices
from bots.config.settings import Settings
from bots.line import flex
from bots.line.api import CALL_SECONDS, LineError
from bots.line.sdk import Channel, attempt, connected

log = logging.getLogger(__name__)

WIDTH, HEIGHT = 1800, 810
COLUMNS, ROWS = 3, 2
BAR_TEXT = "🎲 Taokost"
NAME_PREFIX = "taokost:"
"""How the bot tells its own menus. The rest of the name is a digest of the keys and the picture."""
RETRY_SECONDS = (5, 60, 600, 3600)
PICTURES = resources.files("bots.line") / "menus"


@dataclass(frozen=True, slots=True)
class Menu:
    name: str
    definition: flex.Json
    picture: bytes


def bounds(index: int) -> dict[str, int]:
    """Where a key lies, counting along the rows."""
    width, height = WIDTH // COLUMNS, HEIGHT // ROWS
    return {"x": index % COLUMNS * width, "y": index // COLUMNS * height, "width": width, "height": height}


def menu_in(language: str) -> Menu:
    """A language whose picture has not been drawn gets the English menu."""
    if not (PICTURES / f"{language}.png").is_file():
        language = "en"
    picture = (PICTURES / f"{language}.png").read_bytes()
    keys = enumerate(notices.shortcuts(language))
    areas = [{"bounds": bounds(index), "action": flex.labelled_action(button)} for index, button in keys]
    definition = {"size": {"width": WIDTH, "height": HEIGHT}, "selected": True, "chatBarText": BAR_TEXT, "areas": areas}
    name = NAME_PREFIX + hashlib.sha256(json.dumps(definition).encode() + picture).hexdigest()[:16]
    return Menu(name, definition | {"name": name}, picture)


async def keep(settings: Settings) -> None:
    """`install`, tried again for a while if LINE fails. The bot works without a menu."""
    for seconds in RETRY_SECONDS:
        try:
            async with connected(settings) as channel:
                await install(channel, settings.line_language if settings.line_rich_menu else None)
            return
        except LineError as error:
            log.warning("The LINE rich menu could not be set up", extra={"status": error.status})
        await asyncio.sleep(seconds)


async def install(channel: Channel, language: str | None) -> None:
    """Make the menu in `language` the default and delete the bot's older ones; with None, delete them all.

    It changes nothing when run again, finishes what a crash left half done, and is safe when workers start together.
    """
    menu = menu_in(language) if language else None
    default = await _default_menu(channel) if menu else None
    listed = await attempt(channel.messaging.get_rich_menu_list(_request_timeout=CALL_SECONDS))
    ours = {found.rich_menu_id: found.name for found in listed.richmenus if found.name.startswith(NAME_PREFIX)}
    current = [menu_id for menu_id, name in ours.items() if menu and name == menu.name]
    if menu and default not in current and (default is None or default in ours):
        await _make_default(channel, menu, current[0] if current else None)
    for menu_id in ours.keys() - current:
        try:
            await attempt(channel.messaging.delete_rich_menu(menu_id, _request_timeout=CALL_SECONDS))
        except LineError as error:
            if error.status != HTTPStatus.NOT_FOUND:
                raise


async def _default_menu(channel: Channel) -> str | None:
    """Its id. One that was made in LINE Official Account Manager shows only as a 403, and has the id ""."""
    try:
        return str(
            (await attempt(channel.messaging.get_default_rich_menu_id(_request_timeout=CALL_SECONDS))).rich_menu_id
        )
    except LineError as error:
        if error.status not in (HTTPStatus.NOT_FOUND, HTTPStatus.FORBIDDEN):
            raise
        return "" if error.status == HTTPStatus.FORBIDDEN else None


async def _make_default(channel: Channel, menu: Menu, menu_id: str | None) -> None:
    if menu_id is None:
        request = RichMenuRequest.from_dict(menu.definition)
        menu_id = (
            await attempt(channel.messaging.create_rich_menu(request, _request_timeout=CALL_SECONDS))
        ).rich_menu_id
    png = {"Content-Type": "image/png"}
    try:
        await attempt(
            channel.blobs.set_rich_menu_image(menu_id, menu.picture, _headers=png, _request_timeout=CALL_SECONDS)
        )
    except LineError as error:
        if error.status != HTTPStatus.BAD_REQUEST:  # It has its picture already; if not, the next call fails.
            raise
    await attempt(channel.messaging.set_default_rich_menu(menu_id, _request_timeout=CALL_SECONDS))
    log.info("The LINE rich menu is installed")
