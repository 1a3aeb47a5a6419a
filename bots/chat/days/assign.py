"""`/assign`: a character passes to another player."""

from bots.chat.days.absence import listed
from bots.chat.days.players import PLAYER, TO, names_of, others, player_named
from bots.chat.model.complaint import Complaint
from bots.chat.model.reply import Reply
from bots.chat.parse import names
from bots.chat.parse.name_ends import whole_name
from bots.chat.parse.names import quoted
from bots.chat.parse.options import Args, Option
from bots.chat.parse.scanner import Scanner
from bots.chat.text.layout import rows
from bots.chat.text.translator import N_
from bots.chat.text.words import Words
from bots.chat.toolkit import asking, buttons, mentions, vocabulary
from bots.chat.toolkit.actors import SOME_NAME, controlled
from bots.chat.toolkit.command import Command
from bots.chat.toolkit.context import Context
from engine.errors import Kind
from engine.handover import hand_over
from engine.roster import Character, Veil
from engine.seats import Setting


def _is_to_a_player(args: Args) -> bool:
    return TO.end(args.scanner.folded, args.given[-1].start) is not None


def _name(scanner: Scanner) -> str | None:
    if name := whole_name(scanner, names.roster_names(scanner.scene)):
        return name
    return None if TO.end(scanner.folded, scanner.position) else names.character(scanner)


NAME = Option(None, _name, SOME_NAME, first=True)


def _sentence(scanner: Scanner) -> tuple[str, str] | None:
    """`Kim plays for Bo`: one character and one other player, in any order. With no character it is the sender's."""
    scene, text = scanner.scene, scanner.typed[scanner.position :]
    if not _PLAYS.pattern.search(scanner.folded, scanner.position):
        return None
    players = {seated.name: player for player, seated in scene.table.players.items() if seated.name}
    called = mentions.anywhere(text, (each.name for each in scene.state.heroes()))
    called = called or [each.name for each in scene.state.played_by(scene.sender or "")]
    takers = [players[each] for each in mentions.anywhere(text, players) if each not in called]
    takers = [each for each in takers if called and each != scene.state.get(called[0]).owner]
    scanner.position = len(scanner.typed)
    return (called[0], takers[0]) if len(called) == len(takers) == 1 else None


_PLAYS = Words("word for playing a character", "play, plays")
_SENTENCE = Option(None, _sentence, first=True)


def _require_its_player(ctx: Context, args: Args, sheet: Character, name: str, said: str | None) -> None:
    """One who asks for another's character gets the button that its player must tap."""
    if sheet.owner is not None and not ctx.table.may_control(ctx.sender, sheet):
        if (player := said or player_named(ctx, args)) == sheet.owner:
            raise Complaint(Kind.RULE, "{player} plays {name} now.", player=ctx.table.name_of(player), name=name)
        taker = ctx.table.name_of(player) or ctx.name
        raise Complaint(
            Kind.FORBIDDEN,
            "{player} plays {name} now.\nThat player or the GM can hand it over with this button.",
            player=ctx.table.name_of(sheet.owner) or ctx.t.say("Someone"),
            name=name,
            buttons=[buttons.handing(ctx, name, taker)],
        )


def _assign(ctx: Context, args: Args) -> Reply:
    t, state, own = ctx.t, ctx.state, ctx.state.played_by(ctx.sender or "")
    name, said = args.get(_SENTENCE) or (None, None)
    name = (
        name or args.get(NAME) or (own[0].name if len(own) == 1 and PLAYER in args and _is_to_a_player(args) else None)
    )
    if name is None:
        theirs = [each.name for each in state.heroes() if ctx.table.may_control(ctx.sender, each)]
        choices = [ctx.button(each, args.words, quoted(each)) for each in theirs[: names.MAX_CHOICES]]
        raise Complaint(Kind.SYNTAX, "Name the character, and then the player who gets it.", buttons=choices)
    sheets = state.named(name)
    takes_back = ctx.sender is not None and sheets[0].lender == ctx.sender
    if not (takes_back and (said or player_named(ctx, args)) in (None, ctx.sender)):
        _require_its_player(ctx, args, sheets[0], name, said)
        controlled(ctx, sheets)
    if any(each.veil is Veil.HIDDEN for each in sheets):
        reveal = ctx.button(t.say("Reveal {name}", name=name), vocabulary.REVEAL, quoted(name))
        raise Complaint(Kind.RULE, "The players don't know of {name} yet.", name=name, buttons=[reveal])
    if (player := said or player_named(ctx, args) or (ctx.sender if takes_back else None)) is None:
        takers = names_of(ctx, (others(ctx) | {ctx.player}) - {sheets[0].owner})[: names.MAX_CHOICES]
        choices = [ctx.button(each, args.words, quoted(name), quoted(each)) for each in takers]
        raise Complaint(
            Kind.SYNTAX, "Who gets {name}? It must be one who has used me here.", name=name, buttons=choices
        )
    if any(each.owner is None and (each.veil is Veil.VEILED or ctx.table.is_on(Setting.HIDE_CAST)) for each in sheets):
        asking.confirm(
            args, N_("{name} is of the GM's cast. Make it this player's ally, with an open sheet?"), name=name
        )
    for each in sheets:
        hand_over(state, each, player)
    taker = ctx.table.name_of(player) or t.say("Someone")
    how = t.line("To play it, add `{option}` to a command.", option=f"{t.word(vocabulary.AS)} {quoted(name)}")
    return Reply(
        headline=t.say("{player} plays {names}", names=listed(sheets), player=taker),
        body=() if state.active_of(player) is sheets[0] else (how,),
        buttons=rows([ctx.button(t.say("Sheet"), vocabulary.SHEET, quoted(name)), buttons.undo(ctx)]),
        result={"assigned": [each.name for each in sheets], "player": taker},
    )


ASSIGN = Command(
    words=vocabulary.ASSIGN,
    run=_assign,
    summary=N_("Hand a character to another player"),
    examples=(N_("/assign Wolf me"),),
    options=(_SENTENCE, NAME, asking.YES, PLAYER),
    keywords=Words(
        "keywords", "transfer, take over, new owner, change owner, give character, play for, another player"
    ),
)
