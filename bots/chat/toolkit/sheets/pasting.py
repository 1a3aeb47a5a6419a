"""The one reader of pasted sheets. What the game's rows understand becomes fields, and all the rest notes."""

import re
from contextlib import suppress
from itertools import chain, pairwise
from typing import Any

from bots.chat.model.complaint import Complaint
from bots.chat.parse import names
from bots.chat.parse.block import MOST_WORDS_IN_A_NAME, Block
from bots.chat.parse.block_text import BULLET, tidied
from bots.chat.parse.kinds import kinds_of
from bots.chat.parse.options import Given
from bots.chat.parse.scanner import Scanner, Surroundings
from bots.chat.text.folding import fold
from bots.chat.text.words import Words, key_of
from bots.chat.toolkit.sheets import pasted_names, pasted_things, purse
from bots.chat.toolkit.sheets.ammunition import rounds_for
from bots.chat.toolkit.sheets.drafts import Draft
from bots.chat.toolkit.sheets.fields import Changes
from bots.chat.toolkit.sheets.kit import SheetKit
from bots.chat.toolkit.sheets.pasted_fields import SECOND_FIGURE, FieldFinder
from bots.chat.toolkit.sheets.pasted_things import as_name
from bots.chat.toolkit.sheets.statblock import (
    ABILITIES,
    FIGURES,
    GEAR,
    NAME,
    NOTED,
    NOTES,
    ON_THE_SHEET,
    SKILLS,
    WEAPONS,
)
from engine.bounds import MAX_NAME
from engine.errors import Refusal

LONGEST_ENTRY = 300
"""No more of an entry is searched for a weapon or a skill."""

_ALSO_FIELDS = {
    Words("stat block heading, where no number follows it", "armor, armour, body armor"): GEAR,
    Words("stat block heading, where no number follows it", "damage, attacks"): WEAPONS,
}
_NOTHING = Words("all that an empty list of a stat block says", "none, -")
_DIGIT = re.compile("[0-9]")
_DIE = re.compile("[dk][0-9]")
_RATING = re.compile("[dk][0-9]|%")
_DAMAGE = re.compile(r"[dk][0-9]|[(:](?: ?[^ ,()]{3,12}+){1,2}(?:[,.)]| ?$)")
"""Dice, or a word or two such as `(Str)`."""
_DERIVED = re.compile(r" ?\([-+] ?[0-9]+\)")
_DESCRIBED = re.compile(r":| ?[-–—] ")
_DASH_FOR_A_COLON = re.compile(r"(?<=[^0-9 ] )[-–—](?= [-+−–]?[^\W\d_]?\d)")
"""`Size — 2` is no minus."""
_SUBTITLE = re.compile(r"(?<=\S)(?:,| [-–—|]) (?![^(]*\))")
_PUNCTUATED = re.compile("[(:]| [-–—] [0-9]")
_LONE_DIE = re.compile(r"[(:,] ?[dk][0-9]+ ?[,)]")
_WORD = re.compile("[^ ]+")
_BRACKETED_LABEL = re.compile(r"((?<![^ \n])[^\W\d][^\d\n():,;]{0,30}?) ?\(([^\d\n()]{1,20})\)(?=: ?[0-9]++(?! ?%))")


def read_blocks(scene: Surroundings, kit: SheetKit[Any], text: str, *, cast: bool = True) -> list[Draft]:
    """The sheets in a text, whose first line is what was left of the command's own. `cast` is for foes."""
    labels = {key for words in kit.weapons.fields.words for key in words.keys}
    whole = _Reading(scene, kit, _plain_labels(kit, tidied(text, lambda cell: key_of(cell) in labels)), cast=cast)
    if not (cuts := pasted_names.cuts(whole.block, whole.finder.opening)):
        return [whole.read()]
    parts = (whole.block.lines[start:end].rstrip() for start, end in pairwise([0, *cuts, len(whole.block.lines)]))
    return [_Reading(scene, kit, part, cast=cast).read() for part in parts]


def _plain_labels(kit: SheetKit[Any], lines: str) -> str:
    """`S.D.C. (Physical): 34` without its brackets. Those of `Hit Points (Head): 9` name another field, and stay."""

    def plain(found: re.Match[str]) -> str:
        label, remark = fold(found[1]), found[2]
        is_a_field = any(key_of(label[at.start() :]) in kit.label_keys for at in _WORD.finditer(label))
        another = key_of(remark) in kit.label_keys and not remark.isupper()
        return found[1] if is_a_field and not another else found[0]

    return _BRACKETED_LABEL.sub(plain, lines)


class _Reading:
    """Each step takes what stands at a position, and gives the position after it."""

    def __init__(self, scene: Surroundings, kit: SheetKit[Any], lines: str, *, cast: bool) -> None:
        self._cast = cast
        self.block = Block(lines, kit.headings)
        self._scene, self._kit, self._fields = scene, kit, kit.pasted_fields
        self.finder = FieldFinder(Scanner(scene, _DASH_FOR_A_COLON.sub(":", lines)), self.block, kit)
        self._scanner = self.finder.scanner
        self._draft = Draft(pasted=True, restated=True)
        self._section: Words = FIGURES
        self._flows = False

    def read(self) -> Draft:
        block, draft = self.block, self._draft
        position = self._title(0) if block.lines[:1] != "\n" else 0
        first = block.next_entry(position)
        labelled = (self._bare_heading(at + 1) for at in block.breaks(-1, len(block.lines)))
        has_name = any(each and each[0] is NAME for each in chain(block.headings.values(), labelled))
        if not (draft.name or has_name) and block.before(first) != BULLET:
            position = self._title(first, sure=False)
        while (position := block.next_entry(position)) < len(block.lines):
            position = max(self._step(position), position + 1)
        for name, changes in draft.weapons.items() if self._kit.block.spares else ():
            if "ammo.shots" in changes and "ammo.spare" not in changes and (rounds := rounds_for(name, draft.gear)):
                changes["ammo.spare"] = draft.gear.pop(rounds)
        draft.changes = self._kit.block.finish(draft.changes)
        return draft

    def _title(self, start: int, *, sure: bool = True) -> int:
        """A name runs to the end of its line, or to the first field on it."""
        if start in self.block.headings or (self._bare_heading(start) or [None])[0] is NAME:
            return start
        line_end = self.block.line_end(start)
        end = self.finder.next_label(start, self.finder.next_field(start, line_end, any_skill=sure))
        scanner, trial = self._entry(start, end), Draft()
        name, *subtitle = _SUBTITLE.split(pasted_names.title(scanner, self._kit.block, trial), maxsplit=1)
        if self._cast and subtitle and " " not in subtitle[0] and f"{name}, {subtitle[0]}" in scanner.typed:
            name, subtitle = f"{name}, {subtitle[0]}", []
        wordy = name.count(" ") >= MOST_WORDS_IN_A_NAME or len(name) > MAX_NAME
        if not sure and (wordy or (end == line_end and self._is_an_entry(start))):
            return start
        if self._draft.name and name and key_of(name) != key_of(self._draft.name):
            self._note(start, end)
        elif subtitle:
            self._keep(subtitle[0], unapplied=self._has_a_figure(subtitle[0]))
        self._draft.name, self._draft.count = self._draft.name or name, self._draft.count or trial.count
        self._draft.adds |= trial.adds
        self._draft.changes |= trial.changes
        return end

    def _is_an_entry(self, start: int) -> bool:
        end = self.block.line_end(start)
        if self._listed(SKILLS, start, end):
            return True
        fields = self._kit.pasted_weapon_fields
        return (
            self._may_be_a_weapon(start, end) and pasted_things.weapon_in(self._entry(start, end), fields) is not None
        )

    def _step(self, start: int) -> int:
        block = self.block
        if heading := block.headings.get(start) or self._bare_heading(start):
            self._section = heading[0]
            self._flows = block.flows(heading[1], lambda at: heading[0] in (GEAR, WEAPONS) and bool(self._detail(at)))
            if self._section is not NAME:
                return heading[1]
            self._section = FIGURES
            return self._title(block.next_entry(heading[1]))
        if self._section is NOTES:
            return self._note(start, block.paragraph_end(start, self.finder.opens, flows=False))
        if self._section is not ABILITIES and self._leaves_the_list(start):
            self._section, self._flows = FIGURES, False
        return self._figures(start) or self._armour(start) or self._listed_entry(start) or self._unread(start)

    def _bare_heading(self, start: int) -> tuple[Words, int] | None:
        """One with no colon, before a list on its own line, or a field's word with no number after it."""
        block, folded = self.block, self._scanner.folded
        if not block.starts_line(start) or block.before(start) in (",", ":") or self.finder.reading(start):
            return None
        for words, section in _ALSO_FIELDS.items():
            if (end := words.end(folded, start)) and block.lines[end : end + 1] in ":\n":
                return section, end + block.lines.startswith(":", end)
        found = self._kit.headings.at(folded, start)
        if found and found[0] in (FIGURES, SKILLS) and self.finder.opens(block.next_entry(found[1])):
            return found
        if not found or found[0] in (self._section, NOTES, FIGURES, ABILITIES):
            return None
        listing = _DIGIT.search(folded, start, block.line_end(start)) or "," in folded[start : block.line_end(start)]
        return found if listing or (found[0] is NAME and not self._draft.name) else None

    def _leaves_the_list(self, start: int) -> bool:
        """A list ends at a line with a field or a label and, if it marks its entries, at any unmarked line."""
        before = self.block.before(start)
        if before in f",;:{BULLET}" or not (self.block.starts_line(start) or before == "."):
            return False
        if self._section is SKILLS:
            return False
        return (
            self._flows
            or self.finder.opens(start)
            or bool(self.block.label_end(start) and self._section is not WEAPONS)
        )

    def _entry(self, start: int, end: int) -> Scanner:
        return Scanner(self._scene, self.block.flat[start : min(end, start + LONGEST_ENTRY)].rstrip())

    def _figures(self, start: int) -> int | None:
        block, (run, ended) = self.block, self.finder.run(start)
        if not run:
            return None
        if self._section not in (FIGURES, SKILLS, ABILITIES):
            apart = block.starts_line(start) or block.before(start) in f".{BULLET}"
            if not (ended and self.finder.opens(start) and (run[0].option.words or apart)):
                return None
        elif self._section is SKILLS and block.bracket_end(run[-1].end) and not self.finder.opens(run[-1].opening):
            return None
        for given in run:
            self._set(self._fields.changes_of(given), given.opening, given.end)
        return self._rest(run[-1].opening, run[-1].end)

    def _armour(self, start: int) -> int | None:
        """A name and then the two figures of armour that wears out: `Leathers, A.R. 10, S.D.C. 35`."""
        block, line_end = self.block, min(self.block.line_end(start), start + LONGEST_ENTRY)
        figure = self.finder.next_field(start, min(block.stop(start) + len(", ."), line_end))
        if not (first := self.finder.run(figure)[0]) or figure == start or block.inside(figure):
            return None
        second = first[1] if first[1:] else self.finder.reading(block.next_entry(first[0].end))
        if not second or second.end > line_end or len(self._kit.block.worn(block.flat[figure : second.end])) <= 1:
            return None
        return self._thing(start, max(second.end, min(block.stop(second.end - 1), line_end)))

    def _set(self, changes: Changes, start: int, end: int) -> None:
        """A field that the block has already given another value keeps the first."""
        said, noted = self._draft.changes, changes.get(NOTED)
        changes = changes.spelt_as(said)
        if any(said.get(path, value) != value for path, value in changes.items() if path != NOTED):
            self._keep(self.block.flat[start:end], unapplied=True)
            return
        said |= {path: value for path, value in changes.items() if path != NOTED}
        if noted:
            self._note(start, end, applied=start + noted if type(noted) is int else end)

    def _rest(self, start: int, end: int) -> int:
        """What follows a field in its entry is a note. `(+3)` is only what the figure gives."""
        block, folded = self.block, self._scanner.folded
        if derived := _DERIVED.match(folded, end):
            return derived.end()
        second = SECOND_FIGURE.match(folded, end)
        remark = block.bracket_end(second.end() if second else end) or (second.end() if second else end)
        if self._section is ABILITIES and _DESCRIBED.match(block.flat, remark):
            return self._note(start, self._ability_end(start), applied=end)
        inner = self.finder.reading(opening := end + 1 + folded.startswith(" ", end)) if remark > end else None
        if inner and inner.end >= remark - 1 and folded[opening].isalpha():  # Attacks: 5 (Hand to Hand: Expert)
            self._set(self._fields.changes_of(inner), opening, remark - 1)
            return remark
        if remark > end:
            return self._note(start, remark, applied=end)
        if block.at_an_end(end) or self.finder.reading(block.next_entry(end)) or self._section is SKILLS:
            return end
        stop = self.finder.next_field(block.next_entry(end), min(block.stop(end), block.line_end(end)))
        return end if self._is_an_entry(block.next_entry(end)) else self._note(start, stop, applied=end)

    def _listed(self, section: Words, start: int, end: int) -> tuple[Changes, int] | None:
        if section is SKILLS and not _RATING.search(self._scanner.latin, start, min(end, start + 2 * MAX_NAME)):
            return None
        scanner = self._entry(start, end)
        with suppress(Complaint, Refusal):
            if (changes := self._kit.block.lists[section](scanner)) is not None:
                return changes, start + scanner.position
        return None

    def _listed_entry(self, start: int) -> int | None:
        block, section, lists = self.block, self._section, self._kit.block.lists
        if section is ABILITIES:
            return self._weapon(start, self._ability_end(start))
        # Among skills a line may open with the last word of a name, which reads as a skill by itself.
        opens = self._starts_an_entry if section in lists else self.finder.opens
        end = block.entry_end(
            start, opens if section is not SKILLS else lambda _: False, flows=self._flows and section is not FIGURES
        )
        if (
            section is not FIGURES
            and key_of(block.flat[start:end].replace("—", "-").replace("–", "-")) in _NOTHING.keys
        ):
            return end
        if section in (GEAR, WEAPONS):
            return self._weapon(start, end) or self._thing(start, end)
        if found := self._listed(section if section in lists else SKILLS, start, end):
            following = block.next_entry(found[1])
            if (
                section is not FIGURES
                or block.at_an_end(found[1])
                or following > found[1] + 1
                or self.finder.opens(following)
            ):
                self._set(found[0], start, found[1])
                return self._rest(start, found[1])
        if section is FIGURES or section is SKILLS:
            return self._weapon(start, end, strict=True)
        return self._note(start, end)

    def _ability_end(self, start: int) -> int:
        block = self.block
        if block.before(start) == BULLET:
            return block.paragraph_end(start, self.finder.opens, flows=True)
        wall = block.wall(start)
        parted = (at for at in block.breaks(start, wall) if block.label_end(at + 1) or block.lines[at - 1] == ".")
        end = next(parted, wall)
        return (
            end
            if ":" in block.flat[start : block.stop(start)]
            else min(end, block.entry_end(start, self.finder.opens, flows=self._flows))
        )

    def _weapon(self, start: int, end: int, *, strict: bool = False) -> int | None:
        """Its figures may go on past commas. Under no heading, a sentence that merely has dice in it is no weapon."""
        block, fields = self.block, self._kit.pasted_weapon_fields
        diced = _DIE.search(self._scanner.latin, start, min(block.wall(start), start + LONGEST_ENTRY))
        while diced and end - start < LONGEST_ENTRY and (following := block.next_entry(end)) < block.wall(start):
            given = self._detail(following)
            apart = block.starts_line(following) and block.before(following) != "," and self.finder.reading(following)
            if not given or apart or (block.before(following) == "." and ":" not in block.flat[following : given.end]):
                break
            if not (block.at_an_end(given.end) or _DIGIT.search(self._scanner.folded, following, given.end)):
                break
            end = max(given.end, block.entry_end(following, self.finder.opens, flows=False))
        if not self._may_be_a_weapon(start, end):
            return None
        scanner = Scanner(self._scene, pasted_things.parted(self._entry(start, end).typed))
        arm = pasted_things.weapon_in(scanner, fields)
        if arm is None or key_of(arm.name) in self._kit.field_words:
            return None
        if strict and self._kit.is_labelled(fold(arm.name)) and not kinds_of(arm.name):  # Fighting N/A (2d6 damage)
            return None
        if (
            strict
            and arm.unread
            and (not _PUNCTUATED.search(block.flat, start, end) or _LONE_DIE.search(scanner.latin))
        ):
            return None
        name, count = pasted_things.counted(arm.name, after=False)
        name = names.existing(name, self._draft.weapons)
        theirs = [path for path in arm.changes if path.startswith(ON_THE_SHEET)]
        wielder = {path.removeprefix(ON_THE_SHEET): arm.changes.pop(path) for path in theirs}
        if not self._add_weapon(name, arm.changes) or end - start > LONGEST_ENTRY:
            return self._note(start, end)
        self._set(Changes(wielder), start, end)
        end = start + arm.end if arm.end < len(scanner.typed) else end
        if count > 1:
            self._draft.gear[name] = count
        if arm.unread:
            self._keep(
                f"{name}: {', '.join(arm.unread)}", unapplied=any(_DIGIT.search(fold(each)) for each in arm.unread)
            )
        return end

    def _add_weapon(self, name: str, changes: Changes) -> bool:
        """One given twice with the same damage, as for a spear that is also thrown, is of its plainer entry's kind."""
        had = self._draft.weapons.setdefault(name, changes)
        plain, other = sorted((had, changes), key=len)
        if any(other.get(path, value) != value for path, value in plain.items() if path != "skill"):
            return False
        if had is not changes:
            self._draft.weapons[name] = Changes(other | (self._kit.weapons.kind(name, plain) or {}) | plain)
        return True

    def _detail(self, position: int) -> Given | None:
        self._scanner.position = position
        return pasted_things.detail(self._scanner, self._kit.pasted_weapon_fields)

    def _may_be_a_weapon(self, start: int, end: int) -> bool:
        return _DAMAGE.search(self._scanner.latin, start, min(end, start + LONGEST_ENTRY)) is not None

    def _thing(self, start: int, end: int) -> int:
        if end - start > LONGEST_ENTRY or pasted_things.ONLY_DICE.fullmatch(self._scanner.latin, start, end):
            return self._note(start, end)
        if given := purse.among_things(self._entry(start, end)):
            self._set(Changes({purse.MONEY.path: given}), start, end)
            return end
        worn = self._kit.block.worn(text := as_name(self.block.flat[start:end]))
        self._draft.changes = Changes(worn | self._draft.changes)
        text, count = pasted_things.counted(text, after=not worn)
        name = text if len(text) <= MAX_NAME else text.partition("(")[0].strip()
        if not 0 < len(name) <= MAX_NAME or name.partition("(")[0].count(" ") > MOST_WORDS_IN_A_NAME + 1:
            return self._note(start, end)
        known = names.existing(name, self._draft.gear)
        self._draft.gear[known] = self._draft.gear.get(known, 0) + count
        bracket = self.block.flat.find("(", start, end)
        return end if name == text else self._note(start, end, applied=end if worn else bracket)

    def _unread(self, start: int) -> int:
        block = self.block
        if self._section is ABILITIES:
            return self._note(start, self._ability_end(start))
        if self._section is SKILLS and block.before(start) != ".":
            return self._note(start, block.entry_end(start, self.finder.opens, flows=self._flows))
        end = block.paragraph_end(start, self._starts_an_entry, flows=False)
        return self._note(start, self.finder.next_field(start + 1, end))

    def _starts_an_entry(self, position: int) -> bool:
        return self.finder.opens(position) or self._is_an_entry(position)

    def _note(self, start: int, end: int, *, applied: int | None = None) -> int:
        """All up to `applied` has become fields."""
        text = self.block.flat[start:end]
        left = self._has_a_figure(text) if applied is None else _DIGIT.search(self._scanner.folded, applied, end)
        self._keep(text, unapplied=bool(left))
        return end

    def _has_a_figure(self, text: str) -> bool:
        """A number, or a field's label as in `Pace: varies`."""
        label, colon, _ = text.partition(":")
        return bool(_DIGIT.search(fold(text))) or (bool(colon) and key_of(label) in self._kit.label_keys)

    def _keep(self, text: str, *, unapplied: bool) -> None:
        if any(map(str.isalnum, text := text.strip(" ,;/|"))):
            self._draft.notes.append(text)
            self._draft.unapplied += [text] if unapplied else []
