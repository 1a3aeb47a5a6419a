"""A character passes to another player."""

from engine.roster import C, GameState, Veil


def hand_over(game: GameState[C], sheet: C, player: str) -> None:
    """One of the cast becomes their ally. A player who is left with no active character takes up their next."""
    sheet.ally = sheet.ally or sheet.owner is None
    sheet.owner, sheet.free, sheet.away, sheet.veil = player, False, False, Veil.OPEN
    game.active = {other: name for other, name in game.active.items() if name != sheet.name or other == player}
    for each in reversed(game.characters):
        if each.owner is not None and not (each.ally or each.free):
            game.active.setdefault(each.owner, each.name)
