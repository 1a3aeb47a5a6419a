"""`/gm`, `/screen` and `/remove`."""

from bots.chat.dispatch.context import ChatContext
from bots.chat.model.complaint import Complaint
from bots.chat.model.reply import Reply, clip
from bots.chat.parse import names, values
from bots.chat.parse.options import Args, Option, flag
from bots.chat.text.layout import plain, rows
from bots.chat.text.politeness import without_tail
from bots.chat.text.translator import N_
from bots.chat.toolkit import vocabulary
from bots.chat.toolkit.actors import SOME_NAME, controlled
from bots.chat.toolkit.command import Command
from engine.errors import Kind

ON = flag(vocabulary.ON)
OFF = flag(vocabulary.OFF)
PLAYER = Option(None, values.rest, SOME_NAME, fallback=True)
NAMES = Option(None, names.character, SOME_NAME, repeats=True)


def _gm(ctx: ChatContext, args: Args) -> Reply:
    t, table, wanted = ctx.t, ctx.table, args.get(PLAYER)
    to = None if OFF in args else _player_called(ctx, wanted) if wanted else ctx.player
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
    found = names.matching(typed, {name for name, _ in known})
    players = {player for name, player in known if name in found}
    if len(players) > 1:
        buttons = [ctx.button(name, vocabulary.GM, name) for name in sorted(found)[: names.MAX_CHOICES]]
        raise Complaint(Kind.NOT_FOUND, "“{text}” fits more than one. Which do you mean?", text=typed, buttons=buttons)
    if not players:
        raise Complaint(
            Kind.NOT_FOUND,
            "I don't know a player called “{text}”.\nAsk them to roll once first: `/roll d20`",
            text=typed,
        )
    return players.pop()


def _screen(ctx: ChatContext, args: Args) -> Reply:
    t = ctx.t
    if not ctx.incoming.private:
        raise Complaint(Kind.RULE, "The screen works only in a private chat.\nWrite `/screen` to me there.")
    ctx.table.screen = OFF not in args
    if not ctx.table.screen:
        return Reply(headline=t.say("Back in this chat"), result={"screen": False})
    if not ctx.memory.led_by(ctx.player):
        raise Complaint(Kind.FORBIDDEN, "You are not the GM of any group.\nTake the seat there first: `/gm`")
    return Reply(
        headline=t.say("Behind the screen"),
        body=(plain(t.say("Your commands here now act on the last group where you are GM, and it is told nothing.")),),
        buttons=rows(
            [
                ctx.button(t.say("Who is there"), vocabulary.STATUS),
                ctx.button(t.say("Leave the screen"), vocabulary.SCREEN, vocabulary.OFF),
            ]
        ),
        result={"screen": True},
    )


def _remove(ctx: ChatContext, args: Args) -> Reply:
    called = list(dict.fromkeys(args.all(NAMES)))
    if not called:
        raise Complaint(Kind.SYNTAX, "Whom shall I remove?")
    going = [each.name for name in called for each in controlled(ctx, ctx.state.named(name))]
    ctx.state.remove(going)
    return Reply(
        headline=ctx.t.say("Removed: {names}", names=clip(", ".join(called), 200)),
        body=(ctx.t.line("A mistake? `{command}`", command=ctx.t.command(vocabulary.UNDO)),),
        result={"removed": going},
    )


GM = Command(
    words=vocabulary.GM,
    run=_gm,
    summary=N_("Take the GM's seat, hand it to a player by name, or give it up"),
    examples=(N_("/gm"), N_("/gm off")),
    options=(OFF, PLAYER),
)
SCREEN = Command(
    words=vocabulary.SCREEN,
    run=_screen,
    summary=N_("In a private chat: prepare your group's cast unseen"),
    examples=(N_("/screen"), N_("/screen off")),
    options=(ON, OFF),
    personal=True,
)
REMOVE = Command(
    words=vocabulary.REMOVE,
    run=_remove,
    summary=N_("Delete a character or a group"),
    examples=(N_("/remove Wolf"),),
    options=(NAMES,),
)
