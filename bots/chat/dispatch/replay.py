"""Takes the table back through its history, and plays messages again on the dice that they had."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace

from bots.chat.dispatch.context import ChatContext
from bots.chat.dispatch.recording import Recording
from bots.chat.dispatch.registry import Registry, Request
from bots.chat.model.complaint import Complaint
from bots.chat.model.records import UndoStep
from bots.chat.model.reply import Reply
from bots.chat.parse import patience
from bots.chat.text.references import reference_in, with_reference
from engine.dice import Dice
from engine.dice.source import Throws
from engine.errors import Refusal
from engine.history import Entry, Move
from engine.parts import patch_of
from engine.table import GameId

MAX_EFFORT = 600
"""The most that one message may play again: about a second's work."""


class DivergedError(Exception):
    """A message does not come out as it did."""


class _NoNewDice:
    def face(self, sides: int) -> int:
        raise DivergedError

    def card(self, deck: Sequence[str]) -> str:
        raise DivergedError


class _Through:
    """New dice are the present message's, so they are logged and counted as its own."""

    def __init__(self, dice: Dice) -> None:
        self.face, self.card = dice.throw, dice.draw


@dataclass(frozen=True, slots=True)
class Amendment:
    """What is to be different about one move."""

    move: Move
    amend: Callable[[ChatContext, Request], Request]


@dataclass(frozen=True, slots=True)
class Replayed:
    entry: Entry | None
    step: UndoStep | None
    changed: tuple[Reply, Move] | None = None
    afresh: bool = False
    """The change threw a die in place of one that the roll rested on."""


def request_of(registry: Registry, move: Move) -> Request:
    if (found := registry.by_word(move.command)) is None:
        raise DivergedError
    return Request(found.words, move.line, move.start)


def effort(entries: Iterable[Entry]) -> int:
    """What playing these again costs, in plain commands. The size of the table is no part of it."""
    return sum(1 + (len(move.line) + 10 * move.throws.count) // 400 for entry in entries for move in entry.moves)


def rewind(ctx: ChatContext, entries: Sequence[Entry]) -> None:
    """Put the games back as they were before these, the history's last entries."""
    parts, steps = ctx.table.snapshot(), iter(ctx.memory.undo_steps(sum(each.stepped for each in entries)))
    for entry in reversed(entries):
        step = next(steps, None) if entry.stepped else None
        if way_back := step.way_back if step else entry.before:
            parts = parts.patched(patch_of(way_back))
    ctx.table.rewind(parts)


def redirected(entry: Entry, old: Sequence[int], new: int) -> Entry:
    """For a message that was a tap on a button of a roll which has now taken other numbers."""

    def line(move: Move) -> str:
        return with_reference(move.line, new) if reference_in(move.line) in old else move.line

    return replace(entry, moves=[replace(move, line=line(move)) for move in entry.moves])


def replay(ctx: ChatContext, entry: Entry, change: Amendment | None = None) -> Replayed:
    """Play a message again. Raises `DivergedError`, leaving the table half-changed, if any but `change` differs."""
    if not entry.moves:
        raise DivergedError
    incoming = replace(ctx.incoming, sender=entry.sender, name=entry.name, private=entry.private, at=entry.at)
    changed, afresh = None, False
    recording = Recording(ctx.table, ctx.table.snapshot(), incoming, screened=entry.screened)
    recording.entry.message_ids = [*entry.message_ids, *(recording.entry.message_ids if change else ())]
    then = replace(ctx, incoming=replace(incoming, answered_text=""), screened=entry.screened, above=[])
    for move in entry.moves:
        if change and move is change.move:
            changed = _play(recording, then, move, Dice(_Through(ctx.dice)), ctx.number, change.amend)
            changed[1].versions = [*move.versions, ctx.number]
            afresh = _keep_the_rest(changed[1].throws, move.throws)
            continue
        try:
            again = _play(recording, then, move, Dice(_NoNewDice()), move.ticket)[1]
        except (Refusal, Complaint):
            raise DivergedError from None
        if again.digest != move.digest:
            raise DivergedError
        again.versions, again.throws = move.versions, move.throws
    return Replayed(*recording.finish(), changed, afresh)


def _keep_the_rest(now: Throws, before: Throws) -> bool:
    """Add the dice that a fix no longer needs, for a later one that does. Tells whether the roll was thrown afresh.

    It was if its first die is gone, or another die of the same trait roll has given way to one with other sides.
    """
    first = next(iter(before.faces), "")
    roll, new = first.partition("/")[0], {key.rpartition("d")[0] for key in now.faces.keys() - before.faces.keys()}
    gone = [key for key in before.faces if key not in now.faces and key.partition("/")[0] == roll]
    afresh = bool(new) and any(key == first or key.rpartition("d")[0] in new for key in gone)
    now.faces |= {key: faces for key, faces in before.faces.items() if len(faces) > len(now.faces.get(key, ()))}
    return afresh


def _play(
    recording: Recording,
    ctx: ChatContext,
    move: Move,
    dice: Dice,
    ticket: int,
    amend: Callable[[ChatContext, Request], Request] = lambda ctx, request: request,
) -> tuple[Reply, Move]:
    request, playing = request_of(ctx.registry, move), GameId(move.game)
    command, game = ctx.registry.pick(request.words, ctx.registry.games[playing])
    ctx = replace(ctx, dice=dice, game_id=game.id, playing=playing, number=ticket)
    ctx.table.reissue = list(move.numbers)
    try:
        with patience.bounded():
            return recording.play(ctx, command, amend(ctx, request), move.throws)
    finally:
        ctx.table.reissue = []
