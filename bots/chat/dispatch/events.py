"""What a campaign does about a player who has left, and about a message that was unsent. Neither is answered."""

from contextlib import suppress

from bots.chat.dispatch.open_table import OpenTable
from bots.chat.model.incoming import Event, Incoming
from bots.chat.model.records import Memory
from engine import history
from engine.errors import UnreadableTableError


def take_note(incoming: Incoming, memory: Memory) -> None:
    if incoming.event is Event.MEMBER_LEFT and incoming.sender is not None:
        _see_off(incoming.sender, memory)
    if incoming.event is Event.UNSENT and incoming.message_id is not None:
        screen_for = _withdraw(incoming.message_id, memory, group=not incoming.private)
        if screen_for and (group := memory.other(screen_for)):
            _withdraw(incoming.message_id, group, group=True)


def _see_off(player: str, memory: Memory) -> None:
    if memory.gm() == player:
        memory.seat_gm(None)
    with suppress(UnreadableTableError):
        place = OpenTable(memory, group=True)
        place.table.gm = None if place.table.gm == player else place.table.gm
        place.commit()
    memory.guests.dismiss(player)


def _withdraw(message_id: str, memory: Memory, *, group: bool) -> int | None:
    """Gives the campaign that this chat is the screen of, if any."""
    memory.redact(message_id)
    with suppress(UnreadableTableError):
        place = OpenTable(memory, group=group)
        table = place.table
        fixed_with_it = (each.message_ids for each in table.history if message_id in each.message_ids)
        messages = {message_id}.union(*fixed_with_it)
        history.redact(table, message_id)
        for seated in table.players.values():
            if seated.last_message in messages:
                seated.last_roll = seated.last_message = None
        place.commit()
        return table.screen_for
    return None
