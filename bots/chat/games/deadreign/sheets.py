from bots.chat.games.deadreign.commands.sheets import CHAR, NPC, SHEET, STATUS, export

__all__ = ["CHAR", "NPC", "SHEET", "STATUS", "export"]
