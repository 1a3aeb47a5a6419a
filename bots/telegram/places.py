"""Which campaign and game each of a chat's topics was last seen with, in one note of the chat.

It tells where to post what answers no message, and which games the chat's menu must have. Telegram has no menu for a
single topic, so a forum's has the commands of every game that is played in it.
"""

import hashlib
from functools import cache
from typing import Self

from pydantic import BaseModel

import locales
from bots.chat import notices
from bots.chat.model.reply import Reply
from bots.store.chats import Chat, Note
from bots.store.events import DAY
from bots.telegram.posting import Route

MAX_PLACES = 60
SECONDS = 365 * DAY


class Place(BaseModel):
    campaign: int
    game: str
    topic: int | None = None
    thread: int | None = None


class Places(BaseModel):
    seen: list[Place] = []
    """One for each topic. Of a campaign's, the last is where it is played."""
    menu: str = ""
    """The fingerprint of the menu that the chat has."""

    @classmethod
    def of(cls, chat: Chat, chat_id: int) -> Self:
        return cls.model_validate_json(chat.note(_key(chat_id)) or "{}")

    def note(self, chat_id: int) -> Note:
        return Note(_key(chat_id), self.model_dump_json(exclude_defaults=True), SECONDS)

    def after(self, reply: Reply, route: Route) -> Self:
        """A campaign is played where it was first seen, or where its fight last moved."""
        game = reply.game or next((each.game for each in self.seen if each.campaign == reply.campaign), "")
        here = Place(campaign=reply.campaign, game=game, topic=route.get("topic"))
        known = next((each for each in self.seen if each.topic == here.topic), None)
        others = [each for each in self.seen if each is not known][-MAX_PLACES:]
        if reply.result.get("erased"):
            seen = [each for each in self.seen if each.campaign != reply.campaign]
        elif reply.tracker:
            seen = [*others, here.model_copy(update={"thread": route.get("thread")})]
        else:
            seen = self.seen if known and known.campaign == here.campaign else [here, *others]
        seen = [each.model_copy(update={"game": game}) if each.campaign == reply.campaign else each for each in seen]
        return type(self)(seen=seen, menu=_fingerprint(_games(seen)))

    @property
    def games(self) -> str:
        return _games(self.seen)

    def route_of(self, campaign: int, chat_id: int) -> Route | None:
        """None when every place that it was played in has gone over to another."""
        place = next((each for each in reversed(self.seen) if each.campaign == campaign), None)
        if place is None:
            return None if self.seen else {"chat": chat_id}
        route: Route = {"chat": chat_id}
        if place.topic is not None:
            route["topic"] = place.topic
        if place.thread is not None:
            route["thread"] = place.thread
        return route


def _key(chat_id: int) -> str:
    return f"places:{chat_id}"


def _games(places: list[Place]) -> str:
    """With commas between. Empty while one of the campaigns has chosen none, and so may use any."""
    games = sorted({each.game for each in places})
    return ",".join(games) if all(games) else ""


@cache
def _fingerprint(games: str) -> str:
    """It changes with a release that changes the menu, too."""
    menus = [notices.menu(language, games) for language in locales.LANGUAGES]
    return hashlib.sha256(repr(menus).encode()).hexdigest()[:16] if games else ""
