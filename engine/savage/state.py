"""What a table remembers of Savage Worlds."""

from engine.roster import Character, GameState


class SavageState(GameState[Character]):
    """The sheets and the fight."""
