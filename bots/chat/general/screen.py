"""`/screen` and `/reveal`."""

from collections import Counter
from contextlib import suppress

from bots.chat.dispatch.context import ChatContext
from bots.chat.dispatch.preparing import DECLINED
from bots.chat.general.campaign_names import UNNAMED, Listed, listed, shown
from bots.chat.model.complaint import Complaint
from bots.chat.model.reply import Reply, clip
from bots.chat.parse import names
from bots.chat.parse.name_ends import loose_name
from bots.chat.parse.options import Args, Option, flag, said
from bots.chat.parse.scanner import Scanner
from bots.chat.text.layout import dotted, plain, rows
from bots.chat.text.translator import N_, Translator
from bots.chat.text.words import Words
from bots.chat.toolkit import vocabulary
from bots.chat.toolkit.actors import SOME_NAME
from bots.chat.toolkit.campaign import library_of, secret_name
from bots.chat.toolkit.command import Command
from engine.bounds import MAX_NAME
from engine.errors import Kind, UnreadableTableError
from engine.screen import names_of, reveal
from engine.table import Table

ON = flag(vocabulary.ON)
OFF = flag(vocabulary.OFF)
NAMES = Option(None, names.character, SOME_NAME, repeats=True)
_ALONG_WITH = Words("word between two names", "along with")
_WITH = said(_ALONG_WITH)


def _hidden(scanner: Scanner) -> str | None:
    """For the GM, a part of a hidden one's name will do, if it fits nobody else."""
    scene, start = scanner.scene, scanner.position
    hidden = names_of(scene.state.backstage) if scene.sender and scene.table.gm == scene.sender else set()
    found = loose_name(scanner, [*hidden, *names.roster_names(scene)]) if hidden else None
    is_plain = found and not found[1:] and scanner.position - start >= _SHORTEST_PART
    return found[0] if found and is_plain and found[0] in hidden else None


_SHORTEST_PART = 4
_HIDDEN = Option(None, _hidden, repeats=True)
ENTRIES = Option(None, secret_name, repeats=True)


def title_of(t: Translator, table: Table) -> str:
    """A group whose name the platform never gave goes by who plays there."""
    people = [seated.name for seated in table.players.values() if seated.name]
    return clip(dotted(table.name, table.title or ", ".join(people) or t.say("a group with no name")), MAX_NAME)


def _led(ctx: ChatContext) -> dict[int, Table]:
    """The last played first."""
    tables = {}
    for key, document in ctx.memory.led_by(ctx.player).items():
        with suppress(UnreadableTableError):
            tables[key] = Table.load(document)
    return tables


def _titles(t: Translator, tables: dict[int, Table]) -> dict[int, str]:
    """Beside another of the same chat, a campaign with no name goes by its word."""
    chats = Counter(each.title for each in tables.values())
    return {
        key: dotted(
            t.word(UNNAMED[0]) if each.title and not each.name and chats[each.title] > 1 else None, title_of(t, each)
        )
        for key, each in tables.items()
    }


def _in_its_place(ctx: ChatContext, key: int, table: Table) -> Listed | None:
    """The campaign that has taken over, if wherever this one was played there is now one with no GM."""
    memory = ctx.memory.other(key)
    now = [memory.at(place) for place in table.places] if memory else []
    return listed(now[-1:])[0] if now and all(each.gm() is None for each in now) else None


def _screen(ctx: ChatContext, args: Args) -> Reply:
    t, table = ctx.t, ctx.table
    if not ctx.incoming.private:
        raise Complaint(Kind.RULE, "The screen works only in a private chat.\nWrite `/screen` to me there.")
    if OFF in args:
        table.screen, table.screen_for = False, DECLINED
        return Reply(headline=t.say("Back in this chat"), result={"screen": False})
    if not (groups := _titles(t, led := _led(ctx))):
        raise Complaint(Kind.FORBIDDEN, "You are not the GM of any group.\nTake the seat there first: `/gm`")
    key = args.reference or table.screen_for
    if key not in groups and args.reference is None:
        key = next(iter(groups))  # The last played. A question would leave a GM who types on at their own table.
    elif (
        key and args.reference is None and led[key].title
    ):  # It stays with its chat, at the campaign last played there.
        key = next(other for other, each in led.items() if each.title == led[key].title)
    others = [ctx.button(title, vocabulary.SCREEN, reference=other) for other, title in groups.items() if other != key]
    if key is None or key not in groups:
        raise Complaint(Kind.NOT_FOUND, "Which of your groups is the screen for?", buttons=others)
    if args.reference is None and (heir := _in_its_place(ctx, key, led[key])):
        anyway = ctx.button(groups[key], vocabulary.SCREEN, reference=key)
        text = N_("That chat now plays {name}, which has no GM yet.\nTake the seat there first: `/gm`")
        raise Complaint(Kind.FORBIDDEN, text, name=shown(t, heir), buttons=[anyway, *others])
    table.screen, table.screen_for = True, key
    own = [
        ctx.button(t.say("Who is there"), vocabulary.STATUS),
        ctx.button(t.say("Leave the screen"), args.words, vocabulary.OFF),
    ]
    note = t.say("Your commands here now act on that group, and it is told nothing. Foes made here stay hidden.")
    return Reply(
        headline=t.say("Behind the screen: {group}", group=groups[key]),
        body=(plain(note), *([plain(t.say("For another of your groups, tap its name."))] if others else [])),
        buttons=(*rows(own), *rows(others)),
        result={"screen": True, "group": groups[key]},
    )


def _reveal(ctx: ChatContext, args: Args) -> Reply:
    """In the group, naming them has done it already."""
    ctx.table.require_gm(ctx.sender)
    called = list(dict.fromkeys([*args.all(NAMES), *args.all(_HIDDEN)]))
    entries = list(dict.fromkeys(args.all(ENTRIES)))
    if not (called or entries):
        raise Complaint(Kind.SYNTAX, "Whom shall I reveal?")
    for name in entries:
        library_of(ctx).reveal_any(name)
    known = ctx.t.say("Now known to the players: {names}", names=clip(", ".join([*called, *entries]), 200))
    if not called:
        return Reply(headline=known, result={"revealed": entries})
    reveal(ctx.state, called)
    fight = ctx.button(ctx.t.say("Start a fight"), vocabulary.INIT)
    if ctx.state.round_number():
        fight = ctx.button(ctx.t.say("Into the fight"), vocabulary.JOIN, *map(names.quoted, called))
    seen = ctx.projected()
    offers = ctx.game.revealed(seen, [each for name in called for each in seen.state.called(name)])
    return Reply(
        headline=known,
        body=(plain(ctx.t.say("They see the name and the state. The sheet stays the GM's.")),),
        buttons=() if ctx.screened else rows([*offers, fight]),
        result={"revealed": [*called, *entries]},
    )


SCREEN = Command(
    words=vocabulary.SCREEN,
    keywords=Words("keywords", "prepare in private, prep, GM screen, hide from players, backstage"),
    run=_screen,
    summary=N_("In a private chat: prepare your group's cast unseen"),
    examples=(N_("/screen"), N_("/screen off")),
    options=(ON, OFF),
    personal=True,
)
REVEAL = Command(
    words=vocabulary.REVEAL,
    keywords=Words("keywords", "show the players, bring on, unhide, appears"),
    run=_reveal,
    summary=N_("Let the players know of a foe made behind the screen"),
    examples=(N_("/reveal Wolf"),),
    options=(NAMES, ENTRIES, _HIDDEN, _WITH),
)
