"""Dead Reign's outcomes as replies."""

from bots.chat.games.deadreign.render.bodies import Row, marks, other_pools, sheet_result, status_rows, vitals

__all__ = ["Row", "marks", "other_pools", "sheet_result", "status_rows", "vitals"]
