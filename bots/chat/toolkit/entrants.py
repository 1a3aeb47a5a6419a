"""Reads who comes into a fight: names that need no sheet, each with the options that follow it."""

import re
from collections.abc import Callable, Iterable, Sequence
from functools import cache
from typing import Any

from bots.chat.model.complaint import Complaint
from bots.chat.model.reply import clip
from bots.chat.parse import names
from bots.chat.parse.options import Args, Option, flag
from bots.chat.parse.scanner import DOUBLE_QUOTES, QUOTES, Scanner
from bots.chat.text.translator import N_
from bots.chat.text.words import Words
from bots.chat.toolkit import asking, mentions, vocabulary
from bots.chat.toolkit.actors import EVERYONE, SOME_NAME
from bots.chat.toolkit.scene import Scene
from engine.bounds import MAX_NAME
from engine.errors import Kind, NotFoundError
from engine.roster import RosterReason

_FIGHT = Words(
    "word of /init that starts the heroes' fight, so that foes after it are its other side",
    "fight, combat, start combat, start fight, start the fight",
)
_WITH = Words("word before whom a fight is with", "with")


def _against(scanner: Scanner) -> bool | None:
    is_a_name = scanner.typed[scanner.position :][:1].isupper()
    return scanner.word(vocabulary.VS) or (not is_a_name and scanner.word(_WITH)) or None


_AGAINST = Option(None, _against)


def _entrant(scanner: Scanner) -> str | None:
    """Thai runs `vs` on into a name, and the two are no new one."""
    probe = Scanner(scanner.scene, scanner.typed, scanner.position)
    is_against = _against(probe) and (probe.folded.startswith(" ", probe.position) or mentions.somebody(probe))
    return None if is_against else names.entrant(scanner)


_ENTRANT = Option(None, _entrant, SOME_NAME, repeats=True, divides=True)
_EXCEPT = flag(vocabulary.EXCEPT, divides=True)
FIGHTERS = Option(None, names.combatant, SOME_NAME, repeats=True)
"""Those who are in the fight already."""


def entry_options(*details: Option[Any]) -> tuple[Option[Any], ...]:
    """The options of `/init` and `/join`, given those that may follow a name in this game."""
    return (_ENTRANT, *details, EVERYONE, _EXCEPT, _AGAINST, asking.YES)


def own_name(scene: Scene) -> str:
    """What the sender fights as: their character's name, or else their own."""
    if own := scene.state.active_of(scene.sender):
        return str(own.name)
    return names.existing(re.sub(f"[{DOUBLE_QUOTES}]", "", scene.name)[:MAX_NAME].strip() or "?", names.everyone(scene))


def has_names(args: Args) -> bool:
    return _ENTRANT in args


def require_known(scene: Scene, args: Args) -> None:
    """Beside sheets, a word that is nobody's name is more likely a stray one. In quotes it is plainly a name."""
    known, typed = names.everyone(scene), args.scanner.typed
    strange = [
        each
        for each in args.given
        if each.option is _ENTRANT and each.value not in known and typed[each.start] not in QUOTES
    ]
    if not (strange and scene.state.characters) or asking.YES in args:
        return
    t, called = scene.t, ", ".join(each.value for each in strange)
    kept = (typed[each.opening : each.end] for each in args.given if each not in strange)
    offers = [
        scene.button(t.say("Leave that out"), args.words, *kept),
        asking.confirmed(args, t.say("Enter with no sheet")),
    ]
    raise asking.ask(N_("Nobody here is called “{text}”.\nIs that one more fighter?"), offers, text=called)


def _ask_if_beside(args: Args, others: Sequence[str]) -> None:
    """`with the captain` may be against him alone, or with him beside the other foes."""
    given, t = next((each for each in args.given if each.option is _AGAINST), None), args.scanner.scene.t
    if given and others and _WITH.end(args.scanner.folded, given.start) == given.end:
        whole = asking.instead(args, given, t.say("Those too"), t.word(vocabulary.ALL))
        alone = asking.instead(args, given, t.say("Without them"), t.word(vocabulary.VS))
        raise asking.ask(
            N_("Do these fight too: {names}?"), [whole, alone], names=clip(", ".join(others), MAX_NAME * 2)
        )


def _are_the_other_side(scene: Scene, args: Args, listed: Iterable[str]) -> bool:
    """`/fight Wolf`, as against `/init Wolf`, which lists everyone who is in it."""
    sheets = [scene.state.called(name) for name in listed]
    are_foes = all(found and not found[0].friendly for found in sheets)
    return are_foes and _FIGHT.end(args.scanner.folded) == args.scanner.start


def entrants(
    scene: Scene,
    args: Args,
    details: Sequence[Option[Any]],
    everyone: Callable[[set[str]], Iterable[str]],
    places: Callable[[str], Iterable[str]] = lambda name: [name],
    *,
    with_everyone: bool = False,
) -> dict[str, Args]:
    """Each place in the fight, with the part of the command that holds its `details`.

    With no names, with `all` or `with_everyone`, that is `everyone` but the exceptions which it is given. `places`
    turns a name into the places that it takes, such as a group's members.
    Details before any name are the sender's own. A fight that starts `vs NAME` has the heroes in it too.
    """
    opening, *parts = args.parts()
    if any(option in opening for option in details):
        if parts or EVERYONE in opening:
            raise Complaint(Kind.SYNTAX, "An option goes after the name that it is for.")
        return {own_name(scene): opening}
    places_of = cache(lambda name: tuple(places(name)))
    listed: dict[str, Args] = {}
    left_out: set[str] | None = None
    for part in parts:
        if (name := part.get(_ENTRANT)) is None:
            left_out = left_out or set()
        elif left_out is None:
            listed |= dict.fromkeys(places_of(names.existing(name, listed)), part)
        elif name not in names.everyone(scene):
            raise NotFoundError(RosterReason.UNKNOWN_NAME, name=name)
        else:
            left_out.update(places_of(name))
    if with_everyone or EVERYONE in args or not listed:
        listed = dict.fromkeys(everyone(left_out or set()), opening) | listed
    elif scene.state.round_number() is None and (_AGAINST in opening or _are_the_other_side(scene, args, listed)):
        heroes = {place for each in scene.state.heroes() for place in (each.name, each.group)}
        present = list(everyone(left_out or set()))
        _ask_if_beside(args, [each for each in present if each not in heroes and each not in listed])
        listed = dict.fromkeys((each for each in present if each in heroes), opening) | listed
    return {name: part for name, part in listed.items() if name not in (left_out or ())}
