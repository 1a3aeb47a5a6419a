"""What is played in each chat. A plain roll may overtake anything; the campaign's moves keep their order."""

import re
import threading
from dataclasses import dataclass, field
from typing import Any, NamedTuple

LABEL = re.compile(r"ev[m-v]{6}x")
GM, PLAYER = "Gil", "Pat"
KINDS = {"rolls": 40, "attacks": 27, "money": 20, "foes": 3, "sheet forms": 5, "journal forms": 5}
"""Each one's share."""
UNDONE = 0.3
"""Of the moves that follow money, the share that are an undo instead."""


class Game(NamedTuple):
    """No two of an attack's dice are of one kind, so the log's count and sum of each kind tell every face."""

    name: str
    hero: str
    foe: str
    attack: str

    def opening(self):
        return [(GM, f"/gm\n/lang en\n/game {self.name}\n{self.foe}\n/money party 0$"), (PLAYER, self.hero)]


GAMES = {
    "telegram": Game(
        "savage",
        "/char Anna fighting d8 strength d10 wildcard d12 money 1000\n/weapon knife str+d4",
        "/npc Ogre parry 5 toughness 16",
        "/attack knife vs Ogre",
    ),
    "line": Game(
        "deadreign",
        "/char Anna hp 20 money 1000\n/weapon club 1d8",
        "/npc Ogre zombie hp 90000 sdc 50",
        "/strike club vs Ogre +4",
    ),
}


@dataclass(eq=False)
class Move:
    kind: str
    who: str
    text: str
    """For a form, the command that does the same."""
    label: str = ""
    typed: dict | None = None
    """What is filled in on a form."""
    after: "Move | None" = None
    request: Any = None
    """Made at its first delivery, and the same at every later one."""
    making: threading.Lock = field(default_factory=threading.Lock)
    acknowledged: threading.Event = field(default_factory=threading.Event)


@dataclass(eq=False)
class Group:
    platform: str
    fake: Any
    chat: Any
    users: dict
    rolls: list = field(default_factory=list)
    moves: list = field(default_factory=list)
    page: str = ""
    cookie: str = ""

    @property
    def address(self):
        return f"{self.platform}:{self.chat.id}"

    @property
    def texts(self):
        """All that the bot has shown there."""
        return [each.text for each in (self.chat.messages if self.platform == "telegram" else self.chat.replies)]

    def next_move(self, chance, number):
        [kind], label = chance.choices(list(KINDS), list(KINDS.values())), label_for(number)
        if kind == "rolls":
            self.rolls.append(Move(kind, chance.choice((GM, PLAYER)), f"/r d1000000 #{label}", label))
            return self.rolls[-1]
        last = self.moves[-1] if self.moves else None
        undoes = last and last.kind == "money" and chance.random() < UNDONE
        move = self._move("undos" if undoes else kind, chance, label)
        move.after = last
        self.moves.append(move)
        return move

    def _move(self, kind, chance, label):
        game, amount = GAMES[self.platform], chance.randint(1, 60)
        match kind:
            case "attacks":
                return Move(kind, PLAYER, f"{game.attack} #{label}", label)
            case "money":
                ways = ((GM, "/give Anna {}$"), (PLAYER, "/give party {}$"), (PLAYER, "/buy rope for {}$"))
                who, text = chance.choice(ways)
                return Move(kind, who, text.format(amount))
            case "undos":
                return Move(kind, GM, "/undo")
            case "foes":
                return Move(kind, GM, f"/remove Ogre\n{game.foe}")
            case "sheet forms":
                return Move(kind, PLAYER, f"/money {1000 + amount}", typed={"Money": str(1000 + amount)})
        return Move(kind, PLAYER, f"/note party: note {label[2:]}", typed={"text": f"note {label[2:]}"})


def label_for(number):
    """Letters only, so that nothing in it reads as a number or as a die."""
    return "ev" + "".join(chr(ord("m") + int(digit)) for digit in f"{number:06d}") + "x"
