"""`/gm` and `/remove`."""

from bots.chat.dispatch.context import ChatContext
from bots.chat.model.complaint import Complaint
from bots.chat.model.reply import Reply, clip
from bots.chat.parse import names, values
from bots.chat.parse.likeness import matching
from bots.chat.parse.options import Args, Option, flag
from bots.chat.text.layout import plain, rows
from bots.chat.text.politeness import without_tail
from bots.chat.text.translator import N_
from bots.chat.toolkit import buttons, vocabulary
from bots.chat.toolkit.actors import SOME_NAME, controlled
from bots.chat.toolkit.command import Command
from engine.errors import Kind

OFF = flag(vocabulary.OFF)
PLAYER = Option(None, values.rest, SOME_NAME, fallback=True)
NAMES = Option(None, names.character, SOME_NAME, repeats=True)


def _gm(ctx: ChatContext, args: Args) -> Reply:
    t, table, wanted = ctx.t, ctx.table, args.get(PLAYER)
    to = None if OFF in args else _player_called(ctx, wanted) if wanted else ctx.player
    if table.gm == ctx.incoming.absent:
        table.gm = None
    if ctx.incoming.admin is None and not table.may_lead(ctx.player):
        raise Complaint(
            Kind.FORBIDDEN,
            "The GM here is {gm}, and I could not find out whether you are an admin.\n"
            "Try again in a moment. If I am made an admin too, I can always tell.",
            gm=table.name_of(table.gm),
        )
    table.pass_seat(ctx.player, to, admin=bool(ctx.incoming.admin))
    if to is None:
        body = (plain(t.say("With no GM, everyone may do everything.")),)
        return Reply(headline=t.say("The GM's seat is free"), body=body, result={"gm": None})
    name = table.name_of(to) or t.say("Someone")
    return Reply(
        headline=t.say("GM: {name}", name=name),
        body=(
            plain(t.say("Players now change only their own characters.")),
            t.line("To give up the seat: `{command}`", command=t.command(vocabulary.GM, vocabulary.OFF)),
        ),
        result={"gm": name},
    )


def _player_called(ctx: ChatContext, typed: str) -> str:
    """By their own name or their character's."""
    typed = without_tail(typed).strip('@"“”«»')
    known = [(seated.name, player) for player, seated in ctx.table.players.items() if seated.name]
    known += [(hero.name, hero.owner) for hero in ctx.state.heroes()]
    found = matching(typed, {name for name, _ in known})
    players = {player for name, player in known if name in found}
    if len(players) > 1:
        choices = [ctx.button(name, vocabulary.GM, name) for name in sorted(found)[: names.MAX_CHOICES]]
        raise Complaint(Kind.NOT_FOUND, "“{text}” fits more than one. Which do you mean?", text=typed, buttons=choices)
    if not players:
        raise Complaint(
            Kind.NOT_FOUND,
            "I don't know a player called “{text}”.\nAsk them to roll once first: `/roll d20`",
            text=typed,
        )
    return players.pop()


def _remove(ctx: ChatContext, args: Args) -> Reply:
    called = list(dict.fromkeys(args.all(NAMES)))
    if not called:
        raise Complaint(Kind.SYNTAX, "Whom shall I remove?")
    going = [each.name for name in called for each in controlled(ctx, ctx.state.named(name))]
    ctx.state.remove(going)
    return Reply(
        headline=ctx.t.say("Removed: {names}", names=clip(", ".join(called), 200)),
        buttons=rows([buttons.undo(ctx)]),
        result={"removed": going},
    )


GM = Command(
    words=vocabulary.GM,
    run=_gm,
    summary=N_("Take the GM's seat, hand it to a player by name, or give it up"),
    examples=(N_("/gm"), N_("/gm off")),
    options=(OFF, PLAYER),
)
REMOVE = Command(
    words=vocabulary.REMOVE,
    run=_remove,
    summary=N_("Delete a character or a group"),
    examples=(N_("/remove Wolf"),),
    options=(NAMES,),
    destructive=True,
)
