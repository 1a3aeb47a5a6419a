"""A sheet as a form. Each control comes from a field's row, and a change to it is that field's option in a command."""

import hashlib
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from enum import StrEnum, auto
from functools import partial
from typing import Any, NamedTuple

from bots.chat.model.reply import Line
from bots.chat.text.translator import Term, Translator
from bots.chat.text.words import Words
from bots.chat.toolkit import vocabulary
from bots.chat.toolkit.actors import SOME_NAME
from bots.chat.toolkit.scene import Scene
from bots.chat.toolkit.sheets.enlisting import ALLY
from bots.chat.toolkit.sheets.fields import OFF, Fields, Label, SheetField
from bots.chat.toolkit.sheets.gear import GEAR_WORDS
from bots.chat.toolkit.sheets.kit import SheetKit
from bots.chat.toolkit.sheets.note_reading import ON_THE_SHEET
from bots.chat.toolkit.sheets.purse import MONEY
from bots.chat.toolkit.sheets.renaming import RENAME
from bots.chat.toolkit.vocabulary import NOTE
from engine.roster import Character

ON = "on"
"""The value of a box that is ticked."""
_NAME_AND_VALUE = re.compile(r'"?(.+?)"? (\S*[0-9]\S*)')


class Shape(StrEnum):
    TEXT = auto()
    BOX = auto()
    CHOICE = auto()
    PROSE = auto()
    ADD = auto()
    """An empty field, for what the sheet does not have yet."""


class Part(StrEnum):
    FIGURES = auto()
    LIST = auto()
    PLAY = auto()
    WEAPON = auto()
    GEAR = auto()
    NOTES = auto()
    NAME = auto()


class Edit(NamedTuple):
    """One command. Those that follow each other and differ only in their `options` are sent as one."""

    head: str
    options: str = ""
    tail: str = ""


@dataclass(frozen=True, slots=True)
class Control:
    key: str
    """It stays the same for as long as the sheet has this field, whatever else changes."""
    label: str
    value: str
    shape: Shape
    edits: Callable[[str], Iterable[Edit]]
    """What gives it that value."""
    hint: str = ""
    choices: tuple[tuple[str, str], ...] = ()
    """Each a value and its label."""

    @property
    def said(self) -> str:
        """The value for a reader."""
        return dict(self.choices).get(self.value, self.value)


@dataclass(frozen=True, slots=True)
class Section:
    part: Part
    title: str
    controls: Sequence[Control]
    line: Line = ()
    """The whole of it, as the chat shows it."""


def _key(*parts: object) -> str:
    return "f" + hashlib.sha256(repr(parts).encode()).hexdigest()[:12]


def _label(t: Translator, label: Label | Term) -> str:
    """An option's word as a heading. The short ones in Latin letters are abbreviations."""
    if isinstance(label, str):
        return label
    word = t.say(label) if isinstance(label, Term) else t.word(label)
    return word.upper() if len(word) <= len("sdc") and word.isascii() else word[:1].upper() + word[1:]


def _title(t: Translator, row: SheetField) -> str:
    return _label(t, row.label or row.words or "")


def _quoted(name: str) -> str:
    return '"' + name.strip('"') + '"'


class _Rows:
    """The controls of one sheet's or one weapon's rows. `blank` is one of which nothing is said."""

    def __init__(self, t: Translator, fields: Fields, subject: object, blank: object, command: Edit) -> None:
        self._t, self._subject, self._blank, self._command = t, subject, blank, command
        self.all = [row for row in fields.rows if not row.inner]

    def _key(self, row: SheetField, label: Label = "") -> str:
        scope = self._command.head.partition(" ")[2] if self._command.tail else ""
        return _key(scope, row.path, label.english if isinstance(label, Words) else label)

    def _edit(self, *options: str) -> list[Edit]:
        return [self._command._replace(options=each) for each in options]

    def _set(self, row: SheetField, label: Label, value: str) -> list[Edit]:
        """An empty field takes it off or, where there is no such thing, makes it what a blank sheet has."""
        if value and row.form and row.form.sample == SOME_NAME and not row.path.endswith("."):
            value = _quoted(value)
        elif not value and (row.path.endswith(".") or (row.words and row.off is not ...)):
            value = self._t.word(OFF)
        value = value or (row.words and self._written(row, self._blank)) or "0"
        return self._edit(*row.typed(self._t, {label: value}))

    def _written(self, row: SheetField, subject: object) -> str:
        return row.entries(self._t, row.value_on(subject)).get(row.words or "", "")

    def _valued(self, row: SheetField) -> Control:
        """A word that is a switch too, as a Wild Card's is, has a value only where that is not the usual one."""
        t, value = self._t, self._written(row, self._subject)
        is_a_switch = any(row.words is each.words for each in self.all if not each.form)
        if is_a_switch and value == self._written(row, self._blank):
            value = ""
        value = value.strip('"').replace("\N{NO-BREAK SPACE}", " ")
        label, hint = (
            _title(t, row) or t.say(Term("page", "Damage")),
            t.option(None, row.form.sample if row.form else ""),
        )
        return Control(
            self._key(row, row.words or ""), label, value, Shape.TEXT, partial(self._set, row, row.words or ""), hint
        )

    def _switch(self, row: SheetField, value: str) -> list[Edit]:
        return self._edit(" ".join(self._t.word(each) for each in (row.words, None if value else OFF) if each))

    def _choice(self, rows: Sequence[SheetField]) -> Control:
        """Among words that set one path. With none of them said, it is the one that turning another off leaves."""
        t, named = self._t, {row.words.english: row for row in rows if row.words}
        said = (name for name, row in named.items() if row.entries(t, row.value_on(self._subject)))
        usual = (name for name, row in named.items() if any(row.on == other.off for other in rows))
        now = next(said, "") or next(usual, "")
        choices = [(name, _title(t, row)) for name, row in named.items()]
        blank = not now or named[now].off not in (..., *(row.on for row in rows))
        return Control(
            self._key(rows[0]),
            " / ".join(label for _, label in choices),
            now,
            Shape.CHOICE,
            lambda name: self._switch(named[name or now], name) if (name or now) in named else [],
            choices=(*([("", "—")] if blank else []), *choices),
        )

    def single(self, rows: Iterable[SheetField]) -> list[Control]:
        """Those that hold one value each. A lone word that cannot be turned off is no state of the sheet."""
        t, controls, switches = self._t, [], dict[str, list[SheetField]]()
        for row in (each for each in rows if not each.path.endswith(".")):
            if row.form:
                controls.append(self._valued(row))
            else:
                switches.setdefault(row.path, []).append(row)
        controls += (self._choice(alike) for alike in switches.values() if alike[1:])
        for row in (first for first, *others in switches.values() if not others and first.off is not ...):
            on = ON if row.entries(t, row.value_on(self._subject)) else ""
            controls.append(Control(self._key(row), _title(t, row), on, Shape.BOX, partial(self._switch, row)))
        return controls

    def listed(self, row: SheetField) -> list[Control]:
        """Each entry, the template's first and whether the sheet has them or not; and a field to add more."""
        t, entries = self._t, row.entries(self._t, row.value_on(self._subject) or {})
        had = {_label(t, label).casefold() for label in entries if isinstance(label, str)}
        usual = [label for label in row.entries(t, row.template) if _label(t, label).casefold() not in had]
        controls = [
            Control(self._key(row, label), _label(t, label), value, Shape.TEXT, partial(self._set, row, label))
            if value or label in usual
            else Control(self._key(row, label), _label(t, label), ON, Shape.BOX, partial(self._set, row, label))
            for label, value in (dict.fromkeys(usual, "") | entries).items()
        ]
        key, hint = _key(row.path, row.words and row.words.english), t.option(None, row.form.sample if row.form else "")
        return [*controls, Control(key, t.say(Term("page", "Add")), "", Shape.ADD, partial(self._add, row), hint)]

    def _add(self, row: SheetField, typed: str) -> Iterator[Edit]:
        """A name may have several words, and commas part one entry from the next."""
        for each in filter(None, map(str.strip, typed.split(","))):
            if row.words:
                yield from self._edit(*row.typed(self._t, {each.strip('"'): ""}))
            elif (found := _NAME_AND_VALUE.fullmatch(each)) and " " in found[1]:
                yield from self._edit(f"{_quoted(found[1])} {found[2]}")
            else:
                yield from self._edit(each)


def _weapon(t: Translator, kit: SheetKit[Any], weapon: Any, whose: str) -> Section:
    command = Edit(t.command(vocabulary.WEAPON, _quoted(weapon.name)), tail=whose)
    rows, drop = _Rows(t, kit.weapons.fields, weapon, kit.weapons.blank, command), f"{command.head} {t.word(OFF)}"
    kept = Control(
        _key(weapon.name), t.say(Term("page", "Keep it")), ON, Shape.BOX, lambda on: [Edit(drop, tail=whose)]
    )
    return Section(Part.WEAPON, weapon.name, [*rows.single(rows.all), kept], kit.weapons.line(t, weapon))


def _new_weapon(t: Translator, kit: SheetKit[Any], whose: str) -> Iterator[Control]:
    """In a game that has weapons."""
    if kit.weapons.usual:
        hint, label = t.say(kit.weapons.usual).partition("\n")[0], t.say(Term("page", "Add a weapon"))
        yield Control(
            "weapon", label, "", Shape.ADD, lambda typed: [Edit(t.command(vocabulary.WEAPON, typed, whose))], hint
        )


def _gear(scene: Scene, sheet: Character, whose: str) -> Iterator[Control]:
    t = scene.t
    command = Edit(t.command(GEAR_WORDS), tail=whose)

    def counted(name: str, count: str) -> list[Edit]:
        return [command._replace(options=f"{_quoted(name)} {count or 0}")]

    for name, count in sheet.gear.items():
        yield Control(_key("gear", name), name, str(count), Shape.TEXT, partial(counted, name))
    label, hint = t.say(Term("page", "Add things")), t.say(Term("page", "rope, bandage 3"))
    yield Control("gear", label, "", Shape.ADD, lambda typed: [Edit(t.command(GEAR_WORDS, typed, whose))], hint)


def _notes(scene: Scene, sheet: Character, whose: str) -> Iterator[Control]:
    """A note that is changed is struck out and written anew."""
    t = scene.t
    on_sheet = f"{whose} {t.word(ON_THE_SHEET)}"

    def written(where: str, text: str) -> list[Edit]:
        return [Edit(t.command(NOTE, f"{where}: {text}"))] if text else []

    def changed(number: int, text: str) -> list[Edit]:
        return [Edit(t.command(NOTE, on_sheet, number, OFF)), *written(on_sheet, text)]

    for number, note in enumerate(sheet.notes, 1):
        label = t.say(Term("page", "Note {number}"), number=number)
        yield Control(_key("note", note), label, note, Shape.PROSE, partial(changed, number))
    yield Control("note", t.say(Term("page", "A new note")), "", Shape.PROSE, partial(written, on_sheet))
    if scene.is_gm:
        label = t.say(Term("page", "A note for your eyes alone"))
        yield Control("secret", label, "", Shape.PROSE, partial(written, whose))


def sections(scene: Scene, kit: SheetKit[Any], sheet: Character) -> list[Section]:
    """In the order in which their commands must run."""
    t, name = scene.t, _quoted(sheet.name)
    whose = f"{t.word(vocabulary.AS)} {name}"
    words = ALLY if sheet.ally else vocabulary.NPC if sheet.owner is None else vocabulary.CHAR
    rows = _Rows(t, kit.fields, sheet, kit.blank_npc(""), Edit(t.command(words, name)))
    lasting, played = ([row for row in rows.all if row.played is state and row is not MONEY] for state in (False, True))
    belongings = [*rows.single([MONEY]), *_gear(scene, sheet, whose), *_new_weapon(t, kit, whose)]

    def renamed(new: str) -> list[Edit]:
        return [Edit(t.command(RENAME.words, name, _quoted(new)))] if new else []

    found = [
        Section(Part.FIGURES, t.say(Term("page", "Figures")), rows.single(lasting)),
        *(
            Section(Part.LIST, _title(t, row) or t.say(Term("page", "Traits and skills")), rows.listed(row))
            for row in lasting
            if row.path.endswith(".") and row.form
        ),
        *(_weapon(t, kit, each, whose) for each in kit.weapons.carried(sheet)),
        Section(Part.GEAR, t.say(Term("page", "Gear")), belongings),
        Section(Part.NOTES, t.say(Term("page", "Notes")), list(_notes(scene, sheet, whose))),
        Section(Part.PLAY, t.say(Term("page", "State of play")), rows.single(played)),
        Section(Part.NAME, "", [Control("name", t.say(Term("page", "Name")), sheet.name, Shape.TEXT, renamed)]),
    ]
    return [each for each in found if each.controls]
