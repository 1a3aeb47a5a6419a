"""A table that holds only what the players may see, and can still be played: for their export and their file."""

from engine.projection import Sight, withdraw
from engine.table import GameId, Table


def public_copy(table: Table) -> Table:
    """A mask cannot fight, so the veiled are left out with the hidden, and so is all that points at them."""
    twin = table.duplicate()
    for game in GameId:
        state, sight = twin.state(game), Sight(twin, game)
        sheets = [*state.characters, *state.backstage]
        unseen, seen = {each.name for each in sheets if sight.hides(each)}, state.characters
        seen = [each for each in seen if not sight.hides(each)]
        for name, value in {name: sight.part(state, name) for name in type(state).model_fields}.items():
            setattr(state, name, value)
        state.characters = sheets
        withdraw(state, unseen - {each.name for each in seen})
        state.characters = seen
    return twin
