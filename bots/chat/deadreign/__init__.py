"""Dead Reign in the chat."""

from bots.chat.deadreign.skill import SKILL
from bots.chat.declaration import Game
from bots.chat.reading.words import Words
from bots.chat.saying.voice import N_, Term
from engine.deadreign import Why
from engine.table import GameId

GAME = Game(
    id=GameId.DEADREIGN,
    words=Words("game", "deadreign, dr"),
    title=Term("game title", "Dead Reign"),
    state=lambda table: table.deadreign,
    topics={Term("deadreign", "Checks and saves"): (SKILL,)},
    refusals={Why.OUT_OF_RANGE: N_("{value} does not fit here.\nGive a number from {least} to {most}.")},
    rules=(),
    pad=lambda ctx: (),
    export=lambda ctx: (),
    first_roll=N_("/skill 55"),
    demo="",
)
