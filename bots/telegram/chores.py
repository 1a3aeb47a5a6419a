"""The chores that keep a Telegram chat tidy, as they are stored, and the notes that say what the chat now shows.

A key starts with its kind. A job's `chat` is the id that its message ids belong to.
"""

import hashlib
from collections.abc import Iterator
from functools import cache

import locales
from bots.chat import notices
from bots.chat.model.reply import Reply, Tracker
from bots.store.chats import Chat, Note
from bots.store.events import DAY
from bots.store.upkeep import Chore
from bots.telegram import keyboard, render
from bots.telegram.posting import Route

SHOWN_SECONDS = 365 * DAY
"""A fight can rest from one season to the next."""
NICETY = 1
"""The rank of what nobody is waiting to see."""


def panel_key(chat: int, message: int) -> str:
    """Its note holds the panel's owner."""
    return f"panel:{chat}:{message}"


def tracker_key(chat: int, fight: str) -> str:
    """Its note holds the message's id."""
    return f"tracker:{chat}:{fight}"


def pinned_key(chat: int) -> str:
    """Its note holds the id of the tracker that the bot has pinned, or has tried to."""
    return f"pinned:{chat}"


def after(chat: Chat, chat_id: int, reply: Reply, route: Route) -> Iterator[Note | Chore]:
    """What a reply changes besides its own message."""
    if reply.tracker:
        yield track(chat_id, reply.tracker, route)
    menu_key = f"menu:{chat_id}"
    if chat.erased_notes is not None:
        if pinned := chat.erased_notes.get(pinned_key(chat_id)):
            yield pin(chat_id, int(pinned), on=False)
        if menu_key in chat.erased_notes:
            yield Chore("menu", {"game": ""}, NICETY)
    elif reply.game and chat.note(menu_key) != _menu_fingerprint(reply.game):
        yield Note(menu_key, _menu_fingerprint(reply.game), SHOWN_SECONDS)
        yield Chore("menu", {"game": reply.game}, NICETY)


def track(chat: int, tracker: Tracker, route: Route) -> Chore:
    job = {"fight": tracker.fight, "text": render.tracker(tracker), "over": tracker.over}
    return Chore(f"tracker:{tracker.fight}", job | {"chat": chat, "place": _place(route)})


def pin(chat: int, message: int, *, on: bool) -> Chore:
    return Chore(f"pin:{message}", {"chat": chat, "message": message, "on": on})


def drop_spent_buttons(chat: int, message: int, rows: keyboard.Keyboard) -> Chore:
    return Chore(f"spent:{message}", {"chat": chat, "message": message, "rows": rows}, NICETY)


def more_buttons(chat: int, route: Route, rows: keyboard.Keyboard) -> Chore:
    """Those that Telegram would not take with their message."""
    digest = hashlib.sha256(repr(rows).encode()).hexdigest()[:16]
    return Chore(f"more:{digest}", {"chat": chat, "place": _place(route), "rows": rows})


def _place(route: Route) -> dict[str, object]:
    return {name: value for name, value in route.items() if name in ("topic", "thread")}


@cache
def _menu_fingerprint(game: str) -> str:
    """It changes with a release that changes the menu, too."""
    menus = [notices.menu(language, game) for language in locales.LANGUAGES]
    return hashlib.sha256(repr(menus).encode()).hexdigest()[:16]
