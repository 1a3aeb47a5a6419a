"""A Dead Reign table to play at."""

from tests.support.chat import Chat, buttons_of

ANN = "/char Ann hp 20 sdc 10 pe 12 attacks 4 hth"
THUG = "/npc Thug hp 10 sdc 6 attacks 2"
ZED = "/npc Zed zombie hp 15 sdc 20 nar 12 hf 12"
MACHETE = "/weapon machete 2d6 blade"


class Game(Chat):
    """`own` are the player's commands, and `cast` the GM's, who has not taken the seat."""

    def __init__(self, *own, cast=(), language="en"):
        super().__init__(language=language, game="deadreign")
        self.say_all(*own)
        self.say_all(*cast, by="GM")

    def do(self, text, by="Player", **faces):
        """The result of a command that must work and must throw exactly these dice: `d20=[11]`."""
        self.say_all(text, by=by, dice={int(die[1:]): each for die, each in faces.items()})
        return {name: value for name, value in self.last.result.items() if name != "command"}

    def gm(self, text, **faces):
        return self.do(text, "GM", **faces)

    def refused(self, text, by="Player"):
        """The kind of error, for a command that must change nothing."""
        before = self.table.board()
        reply = self.say(text, by)
        assert reply.failed, self.text
        assert self.table.board() == before
        return reply.result["error"]

    def sheet(self, name, *fields):
        result = self.do(f"/sheet {name}")
        return tuple(result[field] for field in fields) if fields[1:] else result[fields[0]]

    def command(self, label):
        return self.button(label).command

    @property
    def labels(self):
        return [button.label for button in buttons_of(self.last)]


def duel(*own, cast=()):
    """Ann against a thug, in a fight in which she goes first."""
    game = Game(ANN, *own, cast=(THUG, *cast))
    game.gm("/init Ann Thug", d20=[15, 5])
    return game
