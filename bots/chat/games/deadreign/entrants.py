"""Reads who comes into a fight, each with the options that follow the name."""

import re
from functools import cache, partial

from bots.chat.games.deadreign import options as reading
from bots.chat.games.deadreign import words
from bots.chat.model.complaint import Complaint
from bots.chat.parse import names
from bots.chat.parse.options import Args, Option, flag
from bots.chat.parse.scanner import DOUBLE_QUOTES, Scanner
from bots.chat.toolkit import actors as cast
from bots.chat.toolkit import vocabulary
from bots.chat.toolkit.context import Context
from engine.deadreign import (
    Entrant,
    Knack,
)
from engine.errors import Kind, NotFoundError
from engine.roster import MAX_NAME, RosterReason

_GLUED_BONUS = re.compile(r"[-+][0-9]+$")


def _newcomer(scanner: Scanner) -> str | None:
    """A name with no sheet. One that could be several who have sheets is asked about instead."""
    start = scanner.position
    name = names.new_name(scanner)
    if name and scanner.position == start + len(name) and (bonus := _GLUED_BONUS.search(name)):
        name, scanner.position = name[: bonus.start()], start + bonus.start()
    if name and len(found := names.matching(name, names.everyone(scanner.scene))) > 1:
        raise names.ambiguous(scanner, start, scanner.position, found)
    return name


KNOWN = Option(None, names.combatant, cast.SOME_NAME, repeats=True, divides=True)
NEW = Option(None, _newcomer, repeats=True, divides=True, fallback=True)
EXCEPT = flag(vocabulary.EXCEPT, divides=True)
SNEAK = flag(words.SNEAK)
SLOUCHER = flag(words.SLOUCHER)
ATTACKS = Option(words.ATTACKS, reading.number, "4")
_DETAILS = (*reading.BONUSES, SNEAK, SLOUCHER, ATTACKS)
ENTRY = (KNOWN, NEW, *_DETAILS, cast.EVERYONE, EXCEPT)


def _members(ctx: Context, name: str) -> list[str]:
    """Of a group, those who stand."""
    members = ctx.table.deadreign.called(name)
    return [each.name for each in members if each.standing or not members[1:]] if members else [name]


def own_name(ctx: Context) -> str:
    own = ctx.table.deadreign.active_of(ctx.sender)
    return (
        own.name
        if own
        else names.existing(re.sub(f"[{DOUBLE_QUOTES}]", "", ctx.name)[:MAX_NAME].strip() or "?", names.everyone(ctx))
    )


def _entrant(ctx: Context, name: str, part: Args) -> Entrant:
    bonus, own = reading.bonus(part), ctx.table.deadreign.sheet_or_blank(name).knack(Knack.INIT).value
    extra = bonus.extra + (0 if bonus.stated is None else bonus.stated - own)
    return Entrant(name, extra, SNEAK in part, SLOUCHER in part, part.get(ATTACKS))


def entrants_of(ctx: Context, args: Args) -> list[Entrant]:
    """Those listed, each with the options that follow it. Options before any name are the sender's own."""
    state, (opening, *parts) = ctx.table.deadreign, args.parts()
    if any(option in opening for option in _DETAILS):
        if parts or cast.EVERYONE in opening:
            raise Complaint(Kind.SYNTAX, "A bonus goes after the name that it is for.\nLike this: `/init Ann +2 Bob`")
        return [_entrant(ctx, own_name(ctx), opening)]
    members = cache(partial(_members, ctx))
    chosen: dict[str, Args] = {}
    left_out: set[str] | None = None
    for part in parts:
        if (name := part.get(KNOWN) or part.get(NEW)) is None:
            left_out = left_out or set()
        elif left_out is None:
            chosen |= dict.fromkeys(members(name if KNOWN in part else names.existing(name, chosen)), part)
        elif NEW in part:
            raise NotFoundError(RosterReason.UNKNOWN_NAME, name=name)
        else:
            left_out.update(members(name))
    listed = {name: _entrant(ctx, name, part) for name, part in chosen.items()}
    if cast.EVERYONE in args or not listed:
        listed = {each.name: Entrant(each.name) for each in state.characters if each.standing} | listed
    return [each for name, each in listed.items() if name not in (left_out or ())]
