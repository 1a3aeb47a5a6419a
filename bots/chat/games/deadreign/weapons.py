from bots.chat.games.deadreign.commands.weapons import WEAPON

__all__ = ["WEAPON"]
