"""`/gm` and `/remove`."""

from bots.chat.campaign.removals import NO_CHARACTER, ask_if_only_in_the_fight
from bots.chat.days.players import PLAYER, player_named
from bots.chat.dispatch.context import ChatContext
from bots.chat.model.complaint import Complaint
from bots.chat.model.reply import Reply, clip
from bots.chat.parse import names
from bots.chat.parse.options import Args, Option, flag, said
from bots.chat.text.folding import fold
from bots.chat.text.layout import plain, rows
from bots.chat.text.translator import N_
from bots.chat.text.words import Words
from bots.chat.toolkit import buttons, vocabulary
from bots.chat.toolkit.actors import SOME_NAME, controlled
from bots.chat.toolkit.asking import ask
from bots.chat.toolkit.command import Command
from engine.errors import Kind
from engine.roster import Character

OFF = flag(vocabulary.OFF)
NAMES = Option(None, names.character, SOME_NAME, repeats=True)
FOES = flag(Words("whom to remove", "foes, enemies, monsters, npcs"))
FALLEN = flag(Words("whom to remove", "fallen, dead, bodies, corpses"))
_ALL = Words("whom to remove", "all, ~all of them, ~every")
_WHOLE = said(_ALL)
_MYSELF = flag(Words("word that stresses who is the GM", "myself, today, tonight, here"))
_SWEEPS = ((N_("The fallen foes"), FALLEN.words), (N_("All the foes"), FOES.words))


def _gm(ctx: ChatContext, args: Args) -> Reply:
    t, table = ctx.t, ctx.table
    to = None if OFF in args else player_named(ctx, args) or ctx.player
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


def _ask_about_their_like(ctx: ChatContext, args: Args, called: list[str], foes: list[Character]) -> None:
    """`all zombies` may take in the Zombie Giant too."""
    others = dict.fromkeys(each.group or each.name for each in foes if not {each.name, each.group} & {*called})
    if alike := [each for each in others if any(fold(name) in fold(each) for name in called)]:
        ways = ([*called, *alike], called)
        offers = (ctx.button(clip(", ".join(each), 48), args.words, *map(names.quoted, each)) for each in ways)
        raise ask(N_("Which of them?"), offers)


def _remove(ctx: ChatContext, args: Args) -> Reply:
    ask_if_only_in_the_fight(ctx, args)
    called, foes = list(dict.fromkeys(args.all(NAMES))), [each for each in ctx.state.cast() if not each.friendly]
    if not (called or FOES in args or FALLEN in args):
        offers = [ctx.button(ctx.t.say(text), args.words, words) for text, words in _SWEEPS if foes]
        raise Complaint(Kind.SYNTAX, "Whom shall I remove?", buttons=offers)
    sheets = [each for name in called for each in ctx.state.named(name)] or foes
    if _WHOLE in args and FALLEN not in args:
        _ask_about_their_like(ctx, args, called, foes)
    going = [each.name for each in controlled(ctx, [each for each in sheets if not (FALLEN in args and each.standing)])]
    if not going:
        raise Complaint(Kind.RULE, "There is nobody like that to remove.")
    called = going if FALLEN in args else called or list(dict.fromkeys(each.group or each.name for each in foes))
    ctx.state.remove(going)
    return Reply(
        headline=ctx.t.say("Removed: {names}", names=clip(", ".join(called), 200)),
        buttons=rows([buttons.undo(ctx)]),
        result={"removed": going},
    )


GM = Command(
    words=vocabulary.GM,
    also=(Words("command", "I'm the GM, ~I am the GM, ~I'm the DM, ~I am the DM, ~I'm the keeper, ~I am the keeper"),),
    run=_gm,
    summary=N_("Take the GM's seat, hand it to a player by name, or give it up"),
    examples=(N_("/gm"), N_("/gm off")),
    options=(OFF, _MYSELF, PLAYER),
    keywords=Words("keywords", "game master, dungeon master, dm, referee, narrator, run the game, lead, seat, keeper"),
)
REMOVE = Command(
    words=vocabulary.REMOVE,
    run=_remove,
    summary=N_("Delete a character or a group"),
    examples=(N_("/remove Wolf"), N_("/remove foes")),
    options=(NO_CHARACTER, NAMES, FOES, FALLEN, _WHOLE),
    keywords=Words("keywords", "erase, get rid of, throw out, retire, delete character, remove foe, dismiss"),
    destructive=True,
)
