"""One visitor, and the table as they may see it. No screen gets the table in any other way."""

from dataclasses import dataclass, field, replace
from http import HTTPStatus
from typing import Any
from urllib.parse import urlencode

from bots.chat.catalogue import REGISTRY
from bots.chat.dispatch.scenes import scene_at
from bots.chat.model.reply import Button, Reply
from bots.chat.text.translator import Translator
from bots.chat.toolkit.game import Game
from bots.chat.toolkit.scene import Scene
from bots.service.guest import Guest
from bots.store.visits import Signer
from engine.screen import step_behind


@dataclass(frozen=True, slots=True)
class Page:
    template: str
    values: dict[str, Any] = field(default_factory=dict)
    status: int = HTTPStatus.OK


@dataclass(frozen=True, slots=True)
class Done:
    """A change was made. The browser is sent on, so that reloading repeats nothing."""

    url: str
    message: str = ""
    undo: int | None = None
    """The number by which `/undo` knows it."""


@dataclass(frozen=True, slots=True)
class File:
    name: str
    content: bytes


Answer = Page | Done | File


class RefusedError(Exception):
    """The request gets a page that says only this. `message` is marked with `N_`."""

    def __init__(self, status: HTTPStatus, message: str) -> None:
        super().__init__(message)
        self.status, self.message = status, message


class Viewer:
    def __init__(self, guest: Guest, base: str, signer: Signer, form_token: str) -> None:
        self.guest, self.form_token = guest, form_token
        self._base, self._signer = base, signer
        self._purpose = f"command {base} {guest.incoming.sender}"
        self.scene = self._look()

    def _look(self) -> Scene:
        guest = self.guest
        scene = scene_at(guest.table(), replace(guest.incoming, private=guest.is_gm), REGISTRY)
        if guest.is_gm:
            step_behind(scene.state)
        return scene.projected()

    @property
    def t(self) -> Translator:
        return self.scene.t

    @property
    def game(self) -> Game:
        return REGISTRY.games[self.scene.game_id]

    @property
    def leads(self) -> bool:
        """They are the GM, or there is none."""
        return self.scene.table.may_lead(self.scene.sender)

    def url(self, screen: str = "", **query: object) -> str:
        given = {name: value for name, value in query.items() if value}
        return f"{self._base}/{screen}{'?' if given else ''}{urlencode(given)}"

    def play(self, text: str, *, file: str = "", openly: bool = False) -> Reply:
        """Afterwards `scene` is at the table that this left."""
        reply = self.guest.play(text, file=file, openly=openly)
        self.scene = self.scene if reply.failed else self._look()
        return reply

    def sealed(self, button: Button | str) -> str:
        """A button's command, in a form that shows that the page offered it to them."""
        return self._signer.sign(self._purpose, button if isinstance(button, str) else button.command)

    def unsealed(self, token: str) -> str | None:
        return command if isinstance(command := self._signer.read(self._purpose, token), str) else None
