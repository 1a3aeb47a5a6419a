"""The chores that keep a Telegram chat tidy, as they are stored, and the notes that say what the chat now shows.

A key starts with its kind. A job's `chat` is the id that its message ids belong to.
"""

import hashlib
import time
from collections.abc import Iterator

from bots.chat import notices
from bots.chat.model.reply import Reply, Tracker, plain_text
from bots.store import outbox
from bots.store.chats import Chat, Note
from bots.store.events import DAY
from bots.store.upkeep import Chore
from bots.telegram import keyboard, payloads, render
from bots.telegram.places import Places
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


def pinned_key(chat: int, campaign: int) -> str:
    """Its note holds the id of the campaign's tracker that the bot has pinned, or has tried to."""
    return f"pinned:{chat}:{campaign}" if campaign else f"pinned:{chat}"


def unpinned_key(chat: int) -> str:
    """Its note holds the trackers that wait for the right to pin, each with the label of the button that asks."""
    return f"unpinned:{chat}"


def after(chat: Chat, chat_id: int, reply: Reply, route: Route) -> Iterator[Note | Chore]:
    """What a reply changes besides its own message. A mere roll changes nothing, and reads no note."""
    if reply.tracker and chat.erased_notes is None:
        yield track(chat_id, reply, reply.tracker, route)
    if chat.erased_notes is not None:
        for key, value in chat.erased_notes.items():
            if value and f"{key}:".startswith(f"{pinned_key(chat_id, 0)}:"):
                yield pin(chat_id, int(value), on=False)
        yield Chore("menu", {"game": ""}, NICETY)
    elif reply.tracker or not (reply.figures or reply.failed):
        before = Places.of(chat, chat_id)
        if (now := before.after(reply, route)) != before:
            yield now.note(chat_id)
        if now.menu != before.menu:
            yield Chore("menu", {"game": now.games}, NICETY)


def unasked(group: Chat, reply: Reply) -> Route | None:
    """Leave the chores of a reply that answers no message of the group. Gives its route, if it has words to post."""
    chat_id = int(group.address.partition(":")[2])
    if (route := Places.of(group, chat_id).route_of(reply.campaign, chat_id)) is None:
        return None
    tracking = [track(chat_id, reply, reply.tracker, route)] if reply.tracker else []
    outbox.keep(group, [*tracking, *payloads.notes_for(reply)], time.time())
    return route if plain_text(reply) else None


def track(chat: int, reply: Reply, tracker: Tracker, route: Route) -> Chore:
    fight = f"{reply.campaign}:{tracker.fight}" if reply.campaign else tracker.fight
    job = {"fight": fight, "campaign": reply.campaign, "text": render.tracker(tracker), "over": tracker.over}
    job |= {"named": bool(tracker.fight), "offer": notices.pin_offer(reply.language)}
    return Chore(f"tracker:{fight}", job | {"chat": chat, "place": _place(route)})


def pin(chat: int, message: int, *, on: bool, offer: str = "") -> Chore:
    return Chore(f"pin:{message}", {"chat": chat, "message": message, "on": on, "offer": offer})


def pin_the_waiting(chat: int) -> Chore:
    return Chore("right", {"chat": chat})


def show_offer(chat: int, message: int) -> Chore:
    """Put the button that asks for the right to pin on a tracker, or take it off, as is due by then."""
    return Chore(f"offer:{message}", {"chat": chat, "message": message})


def drop_spent_buttons(chat: int, message: int, rows: keyboard.Keyboard, topic: str) -> Chore:
    return Chore(f"spent:{message}", {"chat": chat, "message": message, "rows": rows, "topic": topic}, NICETY)


def more_buttons(chat: int, route: Route, rows: keyboard.Keyboard) -> Chore:
    """Those that Telegram would not take with their message."""
    digest = hashlib.sha256(repr(rows).encode()).hexdigest()[:16]
    return Chore(f"more:{digest}", {"chat": chat, "place": _place(route), "rows": rows})


def _place(route: Route) -> dict[str, object]:
    return {name: value for name, value in route.items() if name in ("topic", "thread")}
