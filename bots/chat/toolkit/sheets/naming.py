"""Whom `/char` or `/npc` is about, and the questions that keep a character from being made on a guess."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any

from bots.chat.model.complaint import Complaint
from bots.chat.model.reply import Button
from bots.chat.parse import names
from bots.chat.parse.likeness import callings, matching, singular
from bots.chat.parse.name_ends import whole_name
from bots.chat.parse.options import Args, Given
from bots.chat.parse.scanner import QUOTES, Scanner, Surroundings
from bots.chat.text.folding import fold
from bots.chat.text.translator import N_
from bots.chat.text.words import nearest
from bots.chat.toolkit import coinage, vocabulary
from bots.chat.toolkit.asking import ask
from bots.chat.toolkit.scene import Scene
from bots.chat.toolkit.sheets import groups, new_names, side_arms
from bots.chat.toolkit.sheets.fields import ADD, OFF
from bots.chat.toolkit.sheets.groups import Size
from bots.chat.toolkit.sheets.kit import SheetKit
from bots.chat.toolkit.sheets.new_names import inside_thai
from bots.chat.toolkit.sheets.renaming import RENAME
from engine.errors import Kind, Refusal

SHORTEST_SLIP = 4
_OWN_WORDS = (vocabulary.YES, vocabulary.FREE, OFF, ADD)
_TIMES = re.compile(r"[x*] ?[0-9]")
_WORD = re.compile(r"[^ ,]+")
_BEFORE_A_NUMBER = re.compile(r"[^ ,]+ (?=[-+]?[0-9])")
_ONE_WORD_AND_A_FIGURE = re.compile(rf"(?:[{QUOTES}].*[{QUOTES}]|[^ ]+) ?[=:]? ?[dk]?[0-9]")


@dataclass(frozen=True, slots=True)
class Head:
    """What stands before the fields."""

    name: str
    start: int
    """Where the name starts."""
    size: Size | None = None
    known: str = ""
    """The character that the name begins with, if more words follow."""
    exact: bool = False
    """It is in quotes, or on the roster."""


class Naming:
    def __init__(self, kit: SheetKit[Any], *, hero: bool) -> None:
        self._kit, self._hero = kit, hero

    def read(self, scanner: Scanner) -> Head | None:
        """Its name is empty where the words name nobody."""
        start, roster = scanner.position, names.roster_names(scanner.scene)
        size = None
        if not (whole_name(Scanner(scanner.scene, scanner.typed, start), roster) or self._is_exported(scanner)):
            new_names.skip_idle_words(scanner, hero=self._hero)
            if scanner.position > start and (scanner.position == len(scanner.typed) or self._skips_to_a_field(scanner)):
                return Head("", scanner.position)
            size = None if self._hero else self._size_first(scanner, start)
        start = scanner.position
        known, known_end = whole_name(scanner, roster), scanner.position
        scanner.position = start
        if (name := self._new_name(scanner)) is None:
            return None
        if known and (known_end >= scanner.position or self._goes_on_at(scanner, known_end)):
            scanner.position = known_end
            return Head(known, start, size, exact=True)
        if scanner.typed[start] in QUOTES:
            return Head(names.existing(name, roster), start, size, exact=True)
        if size and (size.heads != 1 or size.adds):
            counted = size.heads != 1 and not _TIMES.search(scanner.latin, scanner.start, start)
            name = self._group(scanner.scene, name, plural=counted)
        begins = known if known and scanner.typed[known_end] == " " else ""
        return Head(names.existing(name, roster), start, size, begins)

    @staticmethod
    def _is_exported(scanner: Scanner) -> bool:
        """An export may hold a character called Hero."""
        return vocabulary.FREE.pattern.search(scanner.folded, scanner.position) is not None

    def _skips_to_a_field(self, scanner: Scanner) -> bool:
        return self._hero and self.starts_an_option(scanner, scanner.position)

    def _size_first(self, scanner: Scanner, start: int) -> Size | None:
        """`3 goblins`, `add 2 zombies`. With no name after it, as in `/npc More hp 5`, it is the name."""
        scanner.position = start
        size = groups.size(scanner, leading=True)
        cut = inside_thai(scanner, scanner.position) and scanner.guessed
        scanner.skip_space()
        nameless = scanner.position == len(scanner.typed) or (
            size and size.heads == 1 and self._is_a_figure(scanner, scanner.position)
        )
        if nameless and size and size.adds and size.heads != 1:
            raise Complaint(Kind.SYNTAX, "The name comes first.")
        if size is None or cut or nameless:
            scanner.position = start
            return None
        return size

    def _is_a_figure(self, scanner: Scanner, position: int) -> bool:
        given = self._kit.fields.read(Scanner(scanner.scene, scanner.typed, position))
        return given is not None and not given.option.is_flag

    def _new_name(self, scanner: Scanner) -> str | None:
        def stops(position: int) -> bool:
            return self.starts_an_option(scanner, position) or self._is_a_slip(scanner, position)

        name = new_names.words_until(scanner, stops, most=self._kit.name_words)
        if name and not self._hero and self._kit.name_words > 1:
            return new_names.with_its_kind(scanner, name, stops)
        return name

    def _goes_on_at(self, scanner: Scanner, end: int) -> bool:
        """After a known name comes an option run on in Thai, or a skill of several words."""
        if scanner.typed[end] != " ":
            return scanner.typed[end] != "," and self.starts_an_option(scanner, end)
        given = self._kit.fields.read_loosely(Scanner(scanner.scene, scanner.typed, end + 1))
        return given is not None and not self._kit.is_labelled(scanner.folded, scanner.position + 1)

    @staticmethod
    def _group(scene: Surroundings, typed: str, *, plural: bool) -> str:
        known = [*scene.state.groups(), *(each.name for each in scene.state.cast() if not each.group)]
        found = [each for each in matching(typed, known) if each.count(" ") == typed.count(" ")]
        return found[0] if len(found) == 1 else singular(typed) if plural else typed

    def starts_an_option(self, scanner: Scanner, position: int) -> bool:
        """Of things with names of their own, a skill or a weapon, only one of a single word counts."""
        probe, fields = Scanner(scanner.scene, scanner.typed, position), self._kit.fields
        ends = (each.end(probe.folded, position) for each in _OWN_WORDS)
        if any(end and not inside_thai(probe, end) for end in ends) or new_names.field_at(probe, fields, position):
            return True
        if _ONE_WORD_AND_A_FIGURE.match(probe.latin, position) and fields.read_loosely(probe):
            return True
        with suppress(Complaint, Refusal):
            if side_arms.read(probe, self._kit, most_words=1):
                return True
            probe.position = position
            return not self._hero and groups.size(probe) is not None
        return False

    def _is_a_slip(self, scanner: Scanner, position: int) -> bool:
        """A field that is misspelt or has no value, as in `Orc wildcrd` or `Ann luk 2`, is no part of a name."""
        if (found := _BEFORE_A_NUMBER.match(scanner.folded, position)) and not self.starts_an_option(
            scanner, found.end()
        ):
            return True
        word = scanner.typed[position:].partition(" ")[0]
        if not word.islower():
            return False
        spellings = (each for words in (*self._kit.fields.words, *self._kit.block.labels) for each in words.languages)
        slip = len(word) > SHORTEST_SLIP and word.isascii() and nearest(word, spellings, typos=1)
        return bool(slip) or self._kit.is_labelled(scanner.folded, position)

    def ask_where_it_ends(self, args: Args, head: Head) -> None:
        """`Orc Chief` beside Orc, or `Bandit long sword`: the last word may be the name's or the next thing's."""
        scanner, t, (named, *rest) = args.scanner, args.scanner.scene.t, args.given
        thing = rest[0] if rest and self._is_coined(scanner, rest[0]) else None
        stem, _, last = head.name.rpartition(" ")
        if head.exact or not (head.known or (thing and self._could_join(args, head, thing))):
            return
        new = scanner.retyped(head.start, named.end, f'"{head.name}"' + f" {t.word(vocabulary.YES)}" * (not rest))
        offers = [Button(t.say("New: {name}", name=head.name), new)]
        stem, last = (head.known, head.name[len(head.known) + 1 :]) if head.known else (stem, last)
        whose = names.quoted(stem) if stem else ""
        if thing:
            word = _WORD.findall(scanner.typed, thing.opening)[0]
            joined = scanner.retyped(head.start, thing.opening + len(word), f'{whose} "{last} {word}"'.strip())
            offers.append(Button(f"+ {last} {scanner.typed[thing.opening : thing.end]}", joined))
        else:
            offers += self._by_name(scanner, (head.start, named.end), whose, last)
        raise ask(N_("Is “{text}” part of a new character's name, or something on a sheet?"), offers, text=last)

    def _is_coined(self, scanner: Scanner, given: Given) -> bool:
        """A skill or a weapon that could have had any name."""
        row = self._kit.fields.row_of.get(given.option)
        listed = row.path.endswith(".") and not row.words if row else isinstance(given.value, side_arms.SideArm)
        return (
            listed
            and scanner.typed[given.opening].isalpha()
            and not self._kit.is_labelled(scanner.folded, given.opening)
        )

    def _could_join(self, args: Args, head: Head, thing: Given) -> bool:
        """Letter case tells in `Sara Connelly knitting 40%`, and Thai has no space inside a thing's name."""
        scene, last = args.scanner.scene, head.name.rpartition(" ")[2]
        if last.lower() == last.upper():
            return False
        if " " in head.name:
            return last.islower() or args.scanner.typed[thing.opening].isupper()
        return self._hero and not args.given[2:] and scene.state.active_of(scene.sender) is not None

    def _by_name(self, scanner: Scanner, span: tuple[int, int], whose: str, name: str) -> Iterator[Button]:
        """To put it on the sheet as an Edge or the like, in a game that keeps such things by name."""
        t = scanner.scene.t
        row = next((each for each in self._kit.fields.rows if each.path.endswith(".") and each.words), None)
        if row and row.words and not row.played:
            edit = f'{t.word(row.words)} "{name}"'
            yield Button(f"+ {t.word(row.words)}: {name}", scanner.retyped(*span, f"{whose} {edit}".strip()))

    def found(self, scene: Scene, head: Head, *, bare: bool) -> Head:
        """With the full name of the hero whom it means. A mere start of one is enough only where nothing is written."""
        if head.exact or not head.name:
            return head
        own = [each.name for each in scene.state.played_by(scene.player)]
        others = [each.name for each in scene.state.heroes() if scene.is_gm or (each.free and bare)]
        meant = (matching(head.name, own) if bare else []) or _by_whole_words(head.name, [*own, *others])
        return replace(head, name=meant[0], exact=True) if len(meant) == 1 else head

    @staticmethod
    def among_the_cast(scene: Scene, head: Head) -> Head:
        """For what makes sense only of one who is there: `zombies +2`, `Hobbs wounds +1`."""
        meant = [] if head.exact else matching(head.name, names.roster_names(scene))
        return replace(head, name=meant[0], exact=True) if len(meant) == 1 else head

    @staticmethod
    def ask_if_known(scene: Scene, args: Args, head: Head) -> None:
        """A small edit of `Grimm`, or of that name in another case, beside Reverend Grimm."""
        cast = dict.fromkeys(each.group or each.name for each in scene.state.characters)
        words = head.name.count(" ") + 1
        ends = ((name, " ".join(part)) for name in cast for part in (name.split()[:words], name.split()[-words:]))
        meant = [*{name: None for name, end in ends if len(head.name) >= len(end) - 1 and matching(head.name, [end])}]
        meant += (name for name in cast if head.name in callings(name) and name not in meant)
        if meant and not (head.exact or scene.state.called(head.name)):
            span = head.start, args.given[0].end
            new = Button(scene.t.say("New: {name}", name=head.name), args.scanner.retyped(*span, f'"{head.name}"'))
            offers = [*names.choices(args.scanner, *span, meant[:2]), new]
            raise ask(N_("Is “{text}” one who is here already, or a new one?"), offers, text=head.name)

    def ask_if_it_says_more(self, args: Args, head: Head, *, is_an_edit: bool) -> None:
        """`I am Bob`, `Guard like the orc` or, from one who has a character, a word in small letters before an edit.

        A script with no capitals gives itself away by a field's word, as in `wear armour` run together.
        """
        scanner, core = args.scanner, coinage.core(head.name, person=True)
        uncased = head.name.lower() == head.name.upper()
        is_a_remark = head.name.islower() or (
            uncased and any(any(each.within(head.name)) for each in self._kit.fields.words)
        )
        core = "" if is_an_edit and is_a_remark and core == head.name else core
        if core != head.name and not head.known:
            t, span = scanner.scene.t, (head.start, args.given[0].end)
            dropped = (args.given[0].opening, span[1]) if self._hero else span
            less = Button(core or t.say("Leave that out"), scanner.retyped(*dropped, core))
            new = Button(t.say("New: {name}", name=head.name), scanner.retyped(*span, f'"{head.name}"'))
            if core or is_an_edit or " " in head.name:
                raise ask(coinage.ALL_OF_IT, [less if core or is_an_edit else None, new], text=head.name)

    def ask_if_new(self, scene: Scene, args: Args, head: Head) -> None:
        """Bare words from one who has a character."""
        scanner, named = args.scanner, args.given[0]
        t, span = scene.t, (named.opening, named.end)
        if not head.name:
            offers = [
                scene.button(t.say("Make one step by step"), vocabulary.CREATE) if self._kit.builds else None,
                scene.button(t.say("Take a hero"), vocabulary.HEROES),
                scene.button(t.say("Make my own"), args.words),
            ]
            raise ask(N_("You have a character already. How shall we make another?"), offers)
        own = matching(head.name, [each.name for each in scene.state.played_by(scene.player)])
        offers = [
            *names.choices(scanner, *span, own[:2]),
            Button(
                t.say("New: {name}", name=head.name), scanner.retyped(*span, f'"{head.name}" {t.word(vocabulary.YES)}')
            ),
            scene.button(t.say("Rename mine"), RENAME.words, names.quoted(head.name)),
            *self._by_name(scanner, span, "", head.name),
        ]
        raise ask(N_("None of your characters is called “{text}”. Is it a new one?"), offers, text=head.name)


def _by_whole_words(typed: str, known: Sequence[str]) -> list[str]:
    return [name for name in dict.fromkeys(known) if f" {fold(typed)} " in f" {fold(name)} " or typed in callings(name)]
