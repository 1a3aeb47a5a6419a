"""Savage Worlds in the chat."""

from bots.chat.declaration import Game
from bots.chat.reading.words import Words
from bots.chat.saying.voice import Term
from engine.table import GameId

GAME = Game(
    id=GameId.SAVAGE,
    words=Words("game", "savage"),
    title=Term("game title", "Savage Worlds"),
    state=lambda table: table.savage,
    topics={},
    refusals={},
    rules=(),
    pad=lambda ctx: (),
    export=lambda ctx: (),
    first_roll="/roll d20",
    demo="",
)
