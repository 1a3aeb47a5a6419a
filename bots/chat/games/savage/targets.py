"""The options that say whom a blow is aimed at, and with what."""

import re
from collections.abc import Sequence
from typing import Any

from bots.chat.games.savage import readers, words
from bots.chat.model.complaint import Complaint
from bots.chat.parse import names, values
from bots.chat.parse.options import Args, Option, flag
from bots.chat.parse.scanner import Reader, Scanner
from bots.chat.text.alphabet import DIE
from bots.chat.text.translator import Term
from bots.chat.toolkit import actors as cast
from bots.chat.toolkit import vocabulary
from bots.chat.toolkit.context import Context
from engine.errors import Kind, NotFoundError
from engine.roster import MAX_CHARACTERS
from engine.savage import Mark, Sheet, Toughness
from engine.savage.reasons import modest

_NOT_A_NAME = re.compile(rf"(?:x[0-9]+|{DIE.pattern})$")


_weapon = names.known(lambda ctx: list({w.name: 0 for sheet in ctx.table.savage.characters for w in sheet.weapons}))


def or_new(known: Reader[str]) -> Reader[str]:
    """A reader for a name that `known` reads, or else a new one. Only a name that fits several is refused."""

    def read(scanner: Scanner) -> str | None:
        start = scanner.position
        try:
            if name := known(scanner):
                return name
        except NotFoundError:
            pass
        except Complaint as complaint:
            if len(complaint.buttons) > 1:
                raise
        scanner.position, scanner.guessed = start, True
        name = names.new_name(scanner)
        return None if _NOT_A_NAME.match(scanner.latin[start : scanner.position]) else name

    return read


def weapon(scanner: Scanner) -> str | None:
    try:
        return _weapon(scanner)
    except NotFoundError as error:
        raise Complaint(
            Kind.NOT_FOUND,
            "“{text}” is no weapon, target or option that I know.\nWeapons are on the sheet: `/sheet`",
            text=error.facts["name"],
        ) from error


WEAPON = Option(None, weapon, Term("placeholder in help", "WEAPON"))
TARGET = Option(vocabulary.VS, names.combatant, cast.SOME_NAME, repeats=True)
AP = Option(words.AP, values.number, "2")
PARRY = Option(words.PARRY, values.number, "6")
TOUGHNESS = Option(words.TOUGHNESS, readers.toughness, "8")
ARMOR = Option(words.ARMOR, readers.armor, "2")
SHAKEN = flag(words.SHAKEN)
STATED: tuple[Option[Any], ...] = (TOUGHNESS, ARMOR, SHAKEN)
"""What is said of a target that has no sheet."""


def stated(args: Args, name: str | None = None) -> Mark:
    toughness, parry = args.get(TOUGHNESS), args.get(PARRY)
    if toughness is None and (ARMOR in args or SHAKEN in args):
        raise Complaint(Kind.SYNTAX, "Give the target's Toughness too.\nLike this: `/damage 2d6 toughness 8 armor 2`")
    if toughness is not None:
        toughness = Toughness(toughness.total, modest(args.get(ARMOR, toughness.armor)))
    return Mark(name, to_hit=None if parry is None else modest(parry), toughness=toughness, shaken=SHAKEN in args)


def resolved(ctx: Context, args: Args, called: Sequence[str]) -> list[Sheet | Mark]:
    """What the names stand for: a group for those of it who stand. With no names, the target that the options state."""
    found: list[Sheet | Mark] = []
    for name in called:
        sheets = ctx.table.savage.called(name)
        if sheets and any(option in args for option in (*STATED, PARRY)):
            raise Complaint(Kind.SYNTAX, "{name} has a sheet, and its numbers are the ones that count.", name=name)
        found += [each for each in sheets if each.standing] or sheets[:1] or [stated(args, name)]
        if len(found) > MAX_CHARACTERS:
            raise Complaint(Kind.LIMIT, "One command takes up to {limit} targets.", limit=MAX_CHARACTERS)
    return found or [stated(args)]
