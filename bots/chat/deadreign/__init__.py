"""Dead Reign in the chat."""

from bots.chat.declaration import Game
from bots.chat.reading.words import Words
from bots.chat.saying.voice import Term
from engine.table import GameId

GAME = Game(
    id=GameId.DEADREIGN,
    words=Words("game", "deadreign, dr"),
    title=Term("game title", "Dead Reign"),
    state=lambda table: table.deadreign,
    topics={},
    refusals={},
    rules=(),
    pad=lambda ctx: (),
    export=lambda ctx: (),
    first_roll="/roll d20",
    demo="",
)
