"""Readers for names: of characters, of a group's members, of a sheet's things, and new ones."""

import re
from collections.abc import Callable, Collection, Iterable, Sequence
from contextlib import suppress
from functools import cache
from typing import Any

from bots.chat.model.complaint import Complaint, MisreadError, SlipError
from bots.chat.model.reply import Button
from bots.chat.parse import values
from bots.chat.parse.kinds import kinds_of
from bots.chat.parse.likeness import folded, matching
from bots.chat.parse.name_ends import loose_name, starts_an_option, whole_name
from bots.chat.parse.scanner import DOUBLE_QUOTES, QUOTES, Reader, Scanner, Surroundings
from bots.chat.text.alphabet import DIE
from bots.chat.text.folding import LETTER, THAI, fold
from bots.chat.text.numbers import CARDINALS, ORDINALS
from bots.chat.text.politeness import PARTICLES, without_closing
from bots.chat.text.translator import N_
from bots.chat.text.words import Words, nearest, usual_typos
from engine.bounds import MAX_NAME
from engine.errors import Kind, LimitError, NotFoundError
from engine.roster import Character, RosterReason

MAX_CHOICES = 12
_SHORTEST_SLIP = 4
_MOST_WORDS = 20
_MEMBER_MARK = Words("word before a member's number", "number, no, nr")

_LAST_TARGET = Words("word for the last target", "it, him, her, them")
ONESELF = Words("word for one's own character", "myself, self")
_SHORTEST_PLAYER = 3

_MEMBER_NUMBER = re.compile(rf"[0-9]{{1,3}}(?![^ ,#^{THAI}])")
_PLACE_IN_FIGURES = re.compile(rf"([0-9]{{1,3}})(?:st|nd|rd|th|-[{LETTER}]{{1,3}})(?![{LETTER}0-9])")
_LOOSE_NUMBER = re.compile(rf"(?<![{LETTER}0-9])[dk]?[0-9]")
_GLUED_BONUS = re.compile(r"[-+][0-9]+$")
_NOT_A_NAME = re.compile(rf"(?:x[0-9]+|{DIE.pattern})$")
_DOUBLE_QUOTE = re.compile(f"[{DOUBLE_QUOTES}]")
_PLAIN_NAME = re.compile(rf"[^\W\d](?:\w|[{THAI}])*")


@cache
def _option_after_thai() -> re.Pattern[str]:
    """Thai is typed unspaced, so dice, a group's size or a sheet's first field end a new name."""
    heads = rf"(?:[0-9]+|{CARDINALS.any_one})(?:{values.HEADS.pattern.pattern})(?:{PARTICLES.pattern.pattern})*"
    return re.compile(
        rf"(?<=[{THAI}])(?:[0-9]*d[0-9]|x[0-9]|{heads}(?![{THAI}]))"
        rf"|(?<=[{THAI}0-9])(?:h\.?p|s\.?d\.?c)\.?[0-9]*(?![a-z])"
    )


def quoted(name: str) -> str:
    """The name as it must be written inside a command."""
    is_cut = _option_after_thai().search(fold(name)) or without_closing(name) != name or _NOT_A_NAME.match(fold(name))
    return name if _PLAIN_NAME.fullmatch(name) and not is_cut else f'"{name}"'


def choices(scanner: Scanner, start: int, end: int, names: Sequence[str]) -> list[Button]:
    """A button for the same command with each name in place."""
    return [Button(name, scanner.retyped(start, end, quoted(name))) for name in names[:MAX_CHOICES]]


def ambiguous(scanner: Scanner, start: int, end: int, names: Sequence[str]) -> Complaint:
    """Asks which was meant."""
    text, buttons = scanner.typed[start:end].strip(QUOTES), choices(scanner, start, end, names)
    return Complaint(Kind.NOT_FOUND, "“{text}” fits more than one. Which do you mean?", text=text, buttons=buttons)


class UnknownNameError(NotFoundError):
    """A word that is none of some names. Another option may yet read it, so the question is put only when asked for."""

    def __init__(self, scanner: Scanner, start: int, names: Collection[str]) -> None:
        self._scanner, self._names, self.start, self.end = scanner, names, start, scanner.position
        self.typed = scanner.typed[start : self.end].strip(QUOTES + " ")
        super().__init__(RosterReason.UNKNOWN_NAME, name=self.typed)

    def near(self, typos: int | None = None) -> str | None:
        """The name that it is a slip for."""
        return nearest(self.typed, self._names, typos=typos or usual_typos(self.typed))

    def buttons(self) -> list[Button]:
        """The near name, with its members if it is a group's; else the real names, the likeliest targets first."""
        scene = self._scanner.scene
        if (near := self.near()) and not folded(self.typed).number:
            offered = [near, *(each.name for each in scene.state.characters if each.group == near and each.standing)]
        else:
            own, sheets = scene.state.active_of(scene.sender), {each.name: each for each in scene.state.characters}
            groups, foes = scene.state.groups(), {each.name for each in scene.state.enemies_of(own)} if own else ()
            offered = sorted(
                (name for name in self._names if name not in groups),
                key=lambda name: (
                    name != near,
                    name in sheets and (sheets[name] is own or not sheets[name].standing),
                    name not in foes,
                ),
            )
        return choices(self._scanner, self.start, self.end, offered)

    def question(self) -> Exception:
        if near := self.near():
            return SlipError(
                Kind.NOT_FOUND,
                N_("There is no “{text}” here. Did you mean {name}?"),
                text=self.typed,
                name=near,
                buttons=self.buttons(),
            )
        if buttons := self.buttons():
            return MisreadError(
                Kind.NOT_FOUND, N_("There is no “{text}” here.\nOne of these?"), text=self.typed, buttons=buttons
            )
        return self


def known(names_at: Callable[[Surroundings], Collection[str]]) -> Reader[str]:
    """A reader for one of some names. It gives the name in full, and refuses a word that is none of them."""

    def read(scanner: Scanner) -> str | None:
        names, start = names_at(scanner.scene), scanner.position
        if name := whole_name(scanner, names):
            return name
        found = loose_name(scanner, names) if (typed := scanner.quoted()) is None else matching(typed, names)
        if found is None:
            return None
        if len(found) > 1:
            raise ambiguous(scanner, start, scanner.position, found)
        if not found:
            raise UnknownNameError(scanner, start, names)
        return found[0]

    return read


def sheets_meant(scanner: Scanner) -> list[Any]:
    """Those whose things the command may name. A text that can't be read by the likely ones is tried again with all."""
    scene = scanner.scene
    if scanner.looks_at_all:
        return scene.legible
    likely = [each for each in scene.state.characters if each.name in scanner.likely]
    scanner.passed_over |= len(likely) < len(scene.state.characters)
    return [each for each in likely if scene.is_gm or scene.sees(each)]


def belongings(scanner: Scanner, things: Callable[[Any], Iterable[str]]) -> list[str]:
    """The weapons, skills or the like that a command may mean, and that an error may therefore offer.

    Of a sheet that the group may not see, those are only the ones that the GM has just typed.
    """
    scene, found = scanner.scene, dict[str, None]()
    for sheet in sheets_meant(scanner):
        found |= dict.fromkeys(name for name in things(sheet) if scene.sees(sheet) or _is_typed(scanner, name))
    return list(found)


def _is_typed(scanner: Scanner, name: str) -> bool:
    words = (word.strip(",;") for word in scanner.typed.split()[:_MOST_WORDS] if len(word) >= _SHORTEST_SLIP)
    by_kind = (any(kind.within(scanner.folded)) for kind in kinds_of(name))
    return folded(name).whole in scanner.folded or any(matching(word, [name]) for word in words) or any(by_kind)


def roster_names(scene: Surroundings) -> list[str]:
    return [each.name for each in scene.state.characters] + scene.state.groups()


_group = known(lambda scene: scene.state.groups())


def _place(scanner: Scanner) -> int | None:
    """`second` or `2nd`."""
    if found := scanner.match(ORDINALS.pattern):
        return ORDINALS.value(found[0])
    found = scanner.match(_PLACE_IN_FIGURES)
    return found and int(found[1])


def _marked_number(scanner: Scanner) -> int | None:
    """`number 2`, `number two` or `second`."""
    start = scanner.position
    marked = scanner.word(_MEMBER_MARK)
    scanner.skip_space()
    number = _place(scanner) or (values.number(scanner) if marked else None)
    scanner.position = start if number is None else scanner.position
    return number


def _member(scanner: Scanner, start: int, groups: Sequence[str], number: int) -> str:
    state = scanner.scene.state
    members: list[Character] = [each for group in groups if (each := state.find(f"{group}{number}"))]
    members = [each for each in members if each.standing] or members
    if not members:
        raise UnknownNameError(scanner, start, [each.name for each in state.characters if each.group in groups])
    if len(members) > 1:
        raise ambiguous(scanner, start, scanner.position, [each.name for each in members])
    return members[0].name


def _member_by_place(scanner: Scanner) -> str | None:
    """`second orc`, or `second` alone."""
    start, groups = scanner.position, scanner.scene.state.groups()
    if not groups or (number := _marked_number(scanner)) is None:
        return None
    end = scanner.position
    scanner.skip_space()
    try:
        group = _group(scanner)
    except UnknownNameError:
        group = None
    scanner.position, scanner.guessed = scanner.position if group else end, group is None
    return _member(scanner, start, [group] if group else groups, number)


def _players(scene: Surroundings) -> dict[str, str]:
    """The players' own names, each with their character's."""
    return {scene.table.name_of(player): name for player, name in scene.state.active.items()}


_player = known(_players)


def or_player(read: Reader[str]) -> Reader[str]:
    """A reader of characters' names that also takes a player's own for their character's."""

    def either(scanner: Scanner) -> str | None:
        start = scanner.position
        try:
            return read(scanner)
        except UnknownNameError as unknown:
            scanner.position = start
            with suppress(UnknownNameError):
                if (player := _player(scanner)) and scanner.position - start >= min(len(player), _SHORTEST_PLAYER):
                    scanner.guessed = True
                    return _players(scanner.scene)[player]
            raise unknown from None

    return either


_on_the_roster = or_player(known(roster_names))


def _last_target(scanner: Scanner) -> str | None:
    """`him`: whom the sender's character last attacked. With no such one, the word is an unknown name."""
    scene, end = scanner.scene, _LAST_TARGET.end(scanner.folded, scanner.position)
    own = scene.state.active_of(scene.sender)
    if not (end and own and (name := scene.state.last_target(own))):
        return None
    scanner.position, scanner.guessed = end, True
    return name


def character(scanner: Scanner) -> str | None:
    """A character or a group of the command's game. A member is also `Orc number 2`, and one's own `myself`."""
    start, state = scanner.position, scanner.scene.state
    name = whole_name(scanner, roster_names(scanner.scene))
    if name is None:
        if (end := ONESELF.end(scanner.folded, start)) and (own := state.active_of(scanner.scene.sender)):
            scanner.position = end
            return str(own.name)
        if member := _member_by_place(scanner):
            return member
        scanner.position = start
        name = _on_the_roster(scanner)
    if name and state.find(name) is None and (number := _marked_number(scanner)) is not None:
        return _member(scanner, start, [name], number)
    return name


def _starts_a_name(scanner: Scanner, start: int) -> bool:
    return any(scanner.folded.startswith(folded(each).whole, start) for each in roster_names(scanner.scene))


def _numbered(scanner: Scanner, is_amount: Callable[[Scanner, int], bool]) -> str | None:
    state, start = scanner.scene.state, scanner.position
    if (last := _last_target(scanner)) and not _starts_a_name(scanner, start):
        return last
    scanner.position = start
    name = character(scanner)
    end = scanner.position = scanner.position if name else start
    groups = state.groups() if name is None else [name] if state.find(name) is None else []
    scanner.skip_space()
    first, guessed = scanner.position, scanner.guessed
    is_number = _MEMBER_NUMBER.match(scanner.folded, first) or (name and not scanner.folded[first:][:1].isdigit())
    number = values.number(scanner) if is_number else None
    if (
        number is not None
        and any(state.find(f"{group}{number}") for group in groups)
        and not is_amount(scanner, start)
        and values.HEADS.end(scanner.folded, scanner.position + scanner.folded.startswith(" ", scanner.position))
        is None
        and not (scanner.reach(first) > scanner.position and starts_an_option(scanner, first))
    ):
        scanner.guessed = guessed and name is not None
        return _member(scanner, start, groups, number)
    scanner.position, scanner.guessed = end, guessed
    return name


def target(scanner: Scanner) -> str | None:
    """As `character`, and also `Bandit 2` for Bandit2, and `3` for the third of the only group."""
    return _numbered(scanner, lambda scanner, start: False)


def _is_the_only_number(scanner: Scanner, start: int) -> bool:
    others = f"{scanner.latin[scanner.start : start]} {scanner.latin[scanner.position :]}"
    return not _LOOSE_NUMBER.search(re.split("[#^]", others)[0])


def patient(scanner: Scanner) -> str | None:
    """As `target`, but in `Zed 2` the 2 is an amount, unless the command has another."""
    return _numbered(scanner, _is_the_only_number)


def everyone(scene: Surroundings) -> list[str]:
    """The roster's names, and the bare names in the fight."""
    return [*roster_names(scene), *scene.state.bare_names()]


anyone = or_player(known(everyone))


def bare_name(scanner: Scanner) -> str | None:
    """One in the fight who has no sheet."""
    bare = scanner.scene.state.bare_names()
    return name if bare and (name := anyone(scanner)) in bare else None


def combatant(scanner: Scanner) -> str | None:
    """As `target`, or a bare name in the fight."""
    start = scanner.position
    try:
        if name := bare_name(scanner):
            return name
    except UnknownNameError:
        scanner.position, scanner.guessed = start, False
        if name := _member_by_place(scanner):
            return name
        scanner.position = start
        return anyone(scanner)
    scanner.position, scanner.guessed = start, False
    return target(scanner)


def new_name(scanner: Scanner) -> str | None:
    """A word or a quoted phrase as typed, for something that may not exist yet."""
    name, scanner.coined = scanner.quoted(), True
    if name is None:
        start, name = scanner.position, scanner.run().removesuffix(":")
        if glued := _option_after_thai().search(scanner.folded, start, min(scanner.position, start + 2 * MAX_NAME)):
            name, scanner.position = scanner.typed[start : glued.start()], glued.start()
        elif len(name) <= 2 * MAX_NAME:
            name = without_closing(name)
        if not name or fold(name[0]) in f"0123456789+-{QUOTES}":
            return None
    if len(name) > MAX_NAME:
        raise LimitError(RosterReason.NAME_TOO_LONG, limit=MAX_NAME)
    return name if name and not _DOUBLE_QUOTE.search(name) else None


def existing(name: str, names: Collection[str]) -> str:
    """The spelling under which a new name is already known, or else the name itself."""
    return next((each for each in names if folded(each).whole == folded(name).whole), name)


def entrant(scanner: Scanner) -> str | None:
    """As `combatant`, or else a new name for one with no sheet. One slip from a real name is asked about."""
    start, unknown = scanner.position, None
    try:
        if name := combatant(scanner):
            return name
    except UnknownNameError as error:
        unknown = error
    scanner.position, scanner.guessed = start, True
    if (name := new_name(scanner)) is None or scanner.typed[start] in QUOTES:
        return name
    if bonus := _GLUED_BONUS.search(name):
        name, scanner.position = name[: bonus.start()], start + bonus.start()
    near = unknown.near(1) if unknown and len(name) >= _SHORTEST_SLIP else None
    if unknown and near and folded(near).words != folded(name).words:
        as_typed = Button(name, scanner.retyped(start, scanner.position, f'"{name}"'))
        raise Complaint(
            Kind.NOT_FOUND,
            "There is no “{text}” here. Did you mean {name}?",
            text=name,
            name=near,
            buttons=[*choices(scanner, start, scanner.position, [near]), as_typed],
        )
    return None if _NOT_A_NAME.match(scanner.latin[start : scanner.position]) else name
