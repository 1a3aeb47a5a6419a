"""`/swap-table`, for a group that was played in both before and after it became a supergroup."""

from bots.chat.dispatch.context import ChatContext
from bots.chat.model.reply import Button, Reply, clip
from bots.chat.parse.options import Args
from bots.chat.text.layout import plain, rows
from bots.chat.text.translator import N_, Translator
from bots.chat.text.words import Words
from bots.chat.toolkit.command import Command
from engine.errors import UnreadableTableError
from engine.table import GameId, Table

MAX_NAMES_UNITS = 200


def two_tables(t: Translator, current: str | None, kept: str | None) -> Reply:
    """What the chat is told when one of its two tables is set aside."""
    reference = _table(current).last_number + 1
    return Reply(
        headline=t.say("This group had two tables, and I kept both"),
        body=(
            plain(t.say("It became a supergroup, and play went on here before I learned of that.")),
            plain(t.say("In play: {names}", names=_who(t, current))),
            plain(t.say("Set aside: {names}", names=_who(t, kept))),
            t.line("To swap them, as often as you like: `{command}`", command=t.command(SWAP.words)),
        ),
        buttons=rows([Button(t.say("Swap the tables"), t.command(SWAP.words, reference=reference))]),
        language=t.language,
    )


def _table(document: str | None) -> Table:
    try:
        return Table.load(document)
    except UnreadableTableError:
        return Table()


def _who(t: Translator, document: str | None) -> str:
    """The heroes alone, since the cast may be the GM's secret."""
    table = _table(document)
    names = [hero.name for game in GameId for hero in getattr(table, game).heroes()]
    return clip(", ".join(names), MAX_NAMES_UNITS) or t.say("a table with no heroes")


def _swap(ctx: ChatContext, args: Args) -> Reply:
    t = ctx.t
    args.expect(ctx.table.last_number + 1)
    ctx.table.require_gm(ctx.sender)
    kept = ctx.memory.swap_kept()
    if kept is None:
        return Reply(headline=t.say("This chat has only one table."), result={"swapped": False})
    return Reply(
        headline=t.say("The tables are swapped"),
        body=(
            plain(t.say("In play: {names}", names=_who(t, kept))),
            t.line("To swap them, as often as you like: `{command}`", command=t.command(SWAP.words)),
        ),
        result={"swapped": True},
    )


SWAP = Command(
    words=Words("command", "swap-table"),
    run=_swap,
    summary=N_("Go back to the table that was set aside when the group became a supergroup"),
    examples=(N_("/swap-table"),),
    alone=True,
    rewinds=True,
    destructive=True,
    personal=True,
)
