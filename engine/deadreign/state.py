"""What a table remembers of Dead Reign."""

from engine.roster import Character, GameState


class DeadReignState(GameState[Character]):
    """The sheets and the fight."""
