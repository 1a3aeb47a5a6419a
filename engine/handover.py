"""A character passes to another player."""

from engine.roster import C, GameState, Veil


def lent_by(game: GameState[C], player: str | None) -> list[C]:
    return [each for each in game.heroes() if player is not None and each.lender == player]


def hand_over(game: GameState[C], sheet: C, player: str) -> None:
    """One of the cast becomes their ally. A player who is left with no active character takes up their next."""
    lent = game.active_of(player) not in (None, sheet) and not (sheet.ally or sheet.free)
    lender = sheet.lender or sheet.owner
    sheet.lender = lender if lent and lender != player else None
    sheet.ally = sheet.ally or sheet.owner is None
    sheet.owner, sheet.free, sheet.away, sheet.veil = player, False, False, Veil.OPEN
    game.active = {other: name for other, name in game.active.items() if name != sheet.name or other == player}
    for each in reversed(game.characters):
        if each.owner is not None and not (each.ally or each.free):
            game.active.setdefault(each.owner, each.name)
