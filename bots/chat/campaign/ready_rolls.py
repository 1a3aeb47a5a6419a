"""`/search` and `/reaction`, which roll a game's ready tables."""

from contextlib import suppress
from dataclasses import replace

from bots.chat.campaign import draws, ready_tables
from bots.chat.campaign.draws import Asked, Drawn
from bots.chat.campaign.table_options import NAME, TIMES, times_of
from bots.chat.model.complaint import Complaint
from bots.chat.model.reply import Button, Reply
from bots.chat.parse import names
from bots.chat.parse.names import quoted
from bots.chat.parse.options import Args, Option
from bots.chat.parse.scanner import Scanner
from bots.chat.text.folding import fold
from bots.chat.text.layout import dotted, rows
from bots.chat.text.translator import N_
from bots.chat.text.words import Words
from bots.chat.toolkit import actors, asking, buttons, mentions
from bots.chat.toolkit.action import Action, View
from bots.chat.toolkit.campaign import library_of
from bots.chat.toolkit.command import Command
from bots.chat.toolkit.scene import Scene
from engine.campaign.dice_tables import TABLES, Consulted

_BODY_OF = Words("word before one who is searched", "pockets of")


def _searched(scanner: Scanner) -> str | None:
    """A character, whose body it then is."""
    with suppress(Complaint):
        if NAME.read(Scanner(scanner.scene, scanner.typed, scanner.position)):
            return None
    scanner.word(_BODY_OF)
    scanner.skip_space()
    return mentions.somebody(scanner)


_SEARCHED = Option(None, _searched)
_WHOM = Option(None, names.new_name, actors.SOME_NAME, fallback=True, repeats=True)
"""Whoever or whatever it is, with a sheet or without."""


def _places(scene: Scene, args: Args) -> dict[str, Button]:
    ready = (each.names[0] for each in ready_tables.tables_of(scene.game_id, scene.t.language) if not each.inner)
    return {each: buttons.retyped(args, each, quoted(each)) for each in ready}


def _read_place(scene: Scene, args: Args) -> Asked | None:
    own = (
        each
        for each in library_of(scene).nameable(TABLES, args.scanner.typed)
        if args.scanner.folded.startswith(fold(each))
    )
    name = max(own, key=len, default=None) or args.get(NAME) or ("body" if _SEARCHED in args else None)
    if name is None and _WHOM in args:
        raise asking.ask(N_("What do you search?"), _places(scene, args).values())
    found = draws.lookup(scene, name) if name else None
    return Asked(found[0], actors.modifier(args), times=times_of(args)) if found else None


def _show_find(view: View, done: Drawn | None) -> Reply:
    if done:
        return draws.all_shown(view, done)
    places = _places(view, view.args)
    return Reply(
        headline=view.t.say("What do you search?"), buttons=rows(places.values()), result={"tables": [*places]}
    )


SEARCH = Command(
    words=Words("command", "search, scavenge"),
    run=Action[Asked | None, Drawn | None](
        _read_place, lambda ctx, asked: asked and draws.draw_all(ctx, asked), _show_find
    ),
    summary=N_("Scavenge a house, a shop, a clinic or a body"),
    examples=(N_("/search"), N_("/search house"), N_("/search clinic +2")),
    options=(NAME, _SEARCHED, actors.MODIFIER, TIMES, _WHOM),
    keywords=Words("keywords", "rummage, look for supplies, ransack, forage, find food"),
    gives_way=True,
    rolls=True,
    passive=True,
)


def _read_reaction(scene: Scene, args: Args) -> Asked:
    [ready] = ready_tables.tables_of(scene.game_id, scene.t.language)
    return Asked(ready.names[0], actors.modifier(args))


def _show_reaction(view: View, done: Consulted) -> Reply:
    reply = draws.shown(view, done, loot=False)
    return replace(reply, caption=dotted(reply.caption, " ".join(view.args.all(_WHOM))))


REACTION = Command(
    words=Words("command", "reaction"),
    run=Action(_read_reaction, draws.draw, _show_reaction, draws.figures),
    summary=N_("How a stranger takes to the heroes, on 2d6"),
    examples=(N_("/reaction"), N_("/reaction +2")),
    options=(actors.MODIFIER, _WHOM),
    keywords=Words("keywords", "attitude, mood, friendly, hostile, first impression"),
    gives_way=True,
    rolls=True,
    passive=True,
)
