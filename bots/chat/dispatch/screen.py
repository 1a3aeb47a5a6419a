"""Keeps the hidden cast out of a command's sight, unless it runs behind the screen or the GM names one of them."""

from dataclasses import replace
from typing import Any

from bots.chat.campaign.chronicle import chronicled
from bots.chat.dispatch.context import ChatContext
from bots.chat.dispatch.registry import Request
from bots.chat.model.complaint import Complaint
from bots.chat.model.reply import Button, Reply
from bots.chat.parse.likeness import is_spelt_out
from bots.chat.parse.names import quoted
from bots.chat.parse.options import Args
from bots.chat.text.layout import rows
from bots.chat.toolkit.campaign import TABLE, library_of
from bots.chat.toolkit.command import Command
from bots.chat.toolkit.vocabulary import REVEAL
from engine.campaign.library import SHARED_ROLLS
from engine.errors import Refusal
from engine.screen import behind_screen, names_of, reveal
from engine.table import GameId

MOST_REVEAL_BUTTONS = 4


def perform(ctx: ChatContext, request: Request) -> Reply:
    if not ctx.screened:
        if ctx.is_gm:
            bring_on_the_named(ctx, request)
            if request.kept and request.words is not TABLE:
                library_of(ctx).reveal(SHARED_ROLLS, request.kept)
        try:
            return _chronicled(*ctx.read(request))
        except Refusal as refusal:
            raise (sight.refusal(refusal) if (sight := ctx.sight()) else refusal) from None
    with behind_screen([ctx.table.state(game) for game in GameId]):
        command, ctx, args = ctx.read(request)
        reply = _chronicled(command, ctx, args)
    return reply if command.rolls else replace(reply, buttons=(*reply.buttons, *rows(reveal_buttons(ctx))))


def _chronicled(command: Command[Any], ctx: ChatContext, args: Args) -> Reply:
    return chronicled(ctx, command, lambda: command.run(ctx, args))


def reveal_buttons(ctx: ChatContext) -> list[Button]:
    """For the newest of the hidden cast."""
    hidden = list(dict.fromkeys(each.group or each.name for each in reversed(ctx.state.backstage)))
    return [
        ctx.button(ctx.t.say("Reveal {name}", name=name), REVEAL, quoted(name)) for name in hidden[:MOST_REVEAL_BUTTONS]
    ]


def with_the_whole_cast(ctx: ChatContext) -> ChatContext:
    """A copy of the table, for reading only."""
    trial = ctx.rehearsal(ctx.dice)
    for game in GameId:
        state = trial.table.state(game)
        state.characters += state.backstage
    return trial


def bring_on_the_named(ctx: ChatContext, request: Request) -> None:
    """Read the command as if the whole cast were there. Whom it names comes on, unless another could be meant."""
    if not any(ctx.table.state(game).backstage for game in GameId):
        return
    game, named = _names_in(with_the_whole_cast(ctx), request)
    hidden, shown = (names_of(each) for each in (ctx.table.state(game).backstage, ctx.table.state(game).characters))
    if named := {place: name for place, name in named.items() if name in hidden - shown}:
        others = _names_in(ctx, request)[1]
        reveal(ctx.table.state(game), {name for place, name in named.items() if others.get(place) not in shown})


def _names_in(ctx: ChatContext, request: Request) -> tuple[GameId, dict[tuple[int, int], str]]:
    """The command's game, and the texts that its options read, by where they start and end."""
    try:
        _, ctx, args = ctx.read(request)
    except (Refusal, Complaint):
        return ctx.game_id, {}
    texts = (each for each in args.given if isinstance(each.value, str))
    spelt = (each for each in texts if is_spelt_out(args.scanner.typed[each.start : each.end], each.value))
    return ctx.game_id, {(each.start, each.end): each.value for each in spelt}
