"""The one reader of pasted sheets. What the game's rows understand becomes fields, and all the rest notes."""

import re
from contextlib import suppress
from itertools import chain, pairwise
from typing import Any

from bots.chat.model.complaint import Complaint
from bots.chat.parse.block import MOST_WORDS_IN_A_NAME
from bots.chat.parse.block_text import BULLET, tidied
from bots.chat.parse.scanner import Surroundings
from bots.chat.text.folding import fold
from bots.chat.text.words import Words, key_of
from bots.chat.toolkit.sheets import pasted_gear, pasted_names
from bots.chat.toolkit.sheets.drafts import Draft
from bots.chat.toolkit.sheets.fields import Changes
from bots.chat.toolkit.sheets.kit import SheetKit
from bots.chat.toolkit.sheets.paste import Paste
from bots.chat.toolkit.sheets.pasted_fields import SECOND_FIGURE
from bots.chat.toolkit.sheets.pasted_things import DIE
from bots.chat.toolkit.sheets.statblock import ABILITIES, FIGURES, GEAR, NAME, NOTES, SKILLS, WEAPONS
from engine.bounds import MAX_NAME
from engine.errors import Refusal

_ALSO_FIELDS = {
    Words("stat block heading, where no number follows it", "armor, armour, body armor"): GEAR,
    Words("stat block heading, where no number follows it", "damage, attacks"): WEAPONS,
}
_NOTHING = Words("all that an empty list of a stat block says", "none, -")
_LISTING = re.compile("[0-9,]")
_DERIVED = re.compile(r" ?\([-+] ?[0-9]+\)")
"""The `(+3)` of `P.P. 21 (+3)`, which is only what the figure gives. After a die it is a bonus."""
_DESCRIBED = re.compile(r":| ?[-–—] ")
"""After `Armor +2` in `Armor +2: Scales` or `Armor +2 - Scales`."""
_WORD = re.compile("[^ ]+")
_BRACKETED_LABEL = re.compile(r"([^\d\n():,;]{1,30}?) ?\(([^\d\n()]{1,20})\)(?=: ?[0-9]++(?! ?%))")
"""`S.D.C. (Physical): 34`, but not the skill `Radio (Basic): 50%`."""


def read_blocks(scene: Surroundings, kit: SheetKit[Any], text: str, *, cast: bool = True) -> list[Draft]:
    """The sheets in a text, whose first line is what was left of the command's own. `cast` is for foes."""
    labels = {key for words in kit.weapons.fields.words for key in words.keys}
    whole = Paste(scene, kit, lines := _plain_labels(kit, tidied(text, lambda cell: key_of(cell) in labels)))
    cuts = pasted_names.cuts(whole.block, whole.finder.opening)
    parts = [Paste(scene, kit, lines[start:end].rstrip()) for start, end in pairwise([0, *cuts, None])] if cuts else []
    return [_Reading(each, cast=cast).read() for each in parts or [whole]]


def _plain_labels(kit: SheetKit[Any], lines: str) -> str:
    """A label's brackets are layout, as in `Natural Armor Rating (A.R.): 14`. Those of `H.P. (Head): 9` are not."""

    def plain(found: re.Match[str]) -> str:
        label, remark = found[1], found[2]
        is_a_field = any(key_of(label[at.start() :]) in kit.label_keys for at in _WORD.finditer(label))
        another_field = key_of(remark) in kit.label_keys and not remark.isupper()
        return label if is_a_field and not another_field else found[0]

    return _BRACKETED_LABEL.sub(plain, lines)


class _Reading:
    """Walks through a block's sections. Each step takes what stands at a position, and gives the position after it."""

    def __init__(self, paste: Paste, *, cast: bool) -> None:
        self._paste, self._cast = paste, cast
        self._block, self._finder, self._kit, self._folded = paste.block, paste.finder, paste.kit, paste.scanner.folded
        self._section: Words = FIGURES
        self._headed = False
        """The present section's heading had a colon, or a line to itself."""
        self._flows = False
        """The present list marks its entries, which may therefore be broken over lines."""

    def read(self) -> Draft:
        block, draft = self._block, self._paste.draft
        position = self._title(0) if block.lines[:1] != "\n" else 0
        first = block.next_entry(position)
        bare = (self._bare_heading(at + 1) for at in block.breaks(-1, len(block.lines)))
        labelled = any(each and each[0] is NAME for each in chain(block.headings.values(), bare))
        if not (draft.name or labelled or block.before(first) == BULLET):
            position = self._title(first, sure=False)
        while (position := block.next_entry(position)) < len(block.lines):
            position = max(self._step(position), position + 1)
        if self._kit.block.spares:
            pasted_gear.load_spares(self._paste)
        draft.changes = self._kit.block.finish(draft.changes)
        return draft

    def _title(self, start: int, *, sure: bool = True) -> int:
        """A name runs to the end of its line, or to the first field on it. Unless `sure`, it must look like one."""
        paste, draft, line_end = self._paste, self._paste.draft, self._block.line_end(start)
        if start in self._block.headings or (self._bare_heading(start) or [None])[0] is NAME:
            return start
        end = self._finder.next_label(start, self._finder.next_field(start, line_end, after_a_name=sure))
        if (colon := self._folded.find(": ", start, end)) > start and DIE.search(paste.scanner.latin, colon, end):
            end = colon + 1  # `4 bandits: all attributes d6`
        title = pasted_names.title(paste.entry(start, end), self._kit, cast=self._cast)
        a_sentence = title.name.count(" ") >= MOST_WORDS_IN_A_NAME or len(title.name) > MAX_NAME
        if not sure and (a_sentence or (end == line_end and self._is_an_entry(start))):
            return start
        if draft.name and key_of(title.name) != key_of(draft.name):  # `/char Ann` over `Name: Anna Lee`
            paste.note(start, end)
        else:
            paste.keep(title.remark, unapplied=paste.has_a_figure(title.remark), prose=True)
        draft.name = draft.name or title.name
        if title.size and draft.count is None:
            draft.count, draft.adds = title.size
        draft.changes |= title.marks
        return end

    def _is_an_entry(self, start: int) -> bool:
        """The line is a skill or a weapon."""
        end = self._block.line_end(start)
        return bool(self._listed(SKILLS, start, end) or pasted_gear.arm_in(self._paste, start, end))

    def _starts_an_entry(self, position: int) -> bool:
        return self._finder.opens(position) or self._is_an_entry(position)

    def _step(self, start: int) -> int:
        block, paste = self._block, self._paste
        if heading := block.headings.get(start) or self._bare_heading(start):
            (self._section, end), self._headed = heading, start in block.headings
            self._flows = block.flows(end, lambda at: pasted_gear.detail(paste, at) is not None)
            if self._section is not NAME:
                return end
            self._section = FIGURES
            return self._title(block.next_entry(end))
        if self._section is NOTES:
            return paste.note(start, block.paragraph_end(start, self._finder.opens, flows=False))
        if self._section not in (ABILITIES, SKILLS) and self._leaves_the_list(start):
            self._section, self._flows = FIGURES, False
        return self._figures(start) or pasted_gear.armour(paste, start) or self._entry(start) or self._unread(start)

    def _bare_heading(self, start: int) -> tuple[Words, int] | None:
        """A heading with no colon at the start of a line, or a field's word with no number after it."""
        block, folded = self._block, self._folded
        goes_on = block.before(start) in (",", ":")  # `Gear: rope,` over `weapons cache`
        if not block.starts_line(start) or goes_on or self._finder.reading(start):
            return None
        for words, section in _ALSO_FIELDS.items():
            if (end := words.end(folded, start)) and block.lines[end : end + 1] in ":\n":  # `Damage: Bite 2D4`
                return section, end
        if (found := self._kit.headings.at(folded, start)) is None:
            return None
        if found[0] in (FIGURES, SKILLS) and self._finder.opens(block.next_entry(found[1])):  # `Attributes Agility d6`
            return found
        again = found[0] in (GEAR, WEAPONS) and not self._headed  # A row each
        if not again and found[0] in (self._section, NOTES, FIGURES, ABILITIES):  # `Combat is his life, he says`
            return None
        listing = _LISTING.search(folded, start, block.line_end(start))  # `Gear rope, oil`
        return found if listing or (found[0] is NAME and not self._paste.draft.name) else None

    def _leaves_the_list(self, start: int) -> bool:
        """A list ends at a line with a field or a label and, if it marks its entries, at any line but more gear."""
        block, before = self._block, self._block.before(start)
        if before in f",;:{BULLET}" or not (block.starts_line(start) or before == "."):
            return False
        a_label = block.label_end(start) and self._section is not WEAPONS  # `Age: 30`, but not `Bite: 2d6`
        more_gear = self._section is GEAR and before != "." and block.lists(start) and not self._finder.reading(start)
        return bool((self._flows and not more_gear) or self._finder.opens(start) or a_label)

    def _figures(self, start: int) -> int | None:
        """Fields, one after another."""
        block, finder, (run, ended) = self._block, self._finder, self._finder.run(start)
        if not run:
            return None
        if self._section not in (FIGURES, SKILLS, ABILITIES):  # `Powers: bolt, Power Points: 10`
            apart = block.starts_line(start) or block.before(start) in f".{BULLET}"
            if not (ended and finder.opens(start) and (run[0].option.words or apart)):
                return None
        elif self._section is SKILLS and not (finder.opens(run[-1].opening) or block.label_end(start)):
            return None  # `Berserk (rage) d6` is a skill, and `Arcane Background: Magic` is none.
        for given in run:
            self._paste.set(self._kit.pasted_fields.changes_of(given), given.opening, given.end)
        return self._rest(run[-1].opening, run[-1].end)

    def _rest(self, start: int, end: int) -> int:
        """What follows a field in its entry is a note, unless it is another field."""
        block, finder, paste, folded = self._block, self._finder, self._paste, self._folded
        if (derived := _DERIVED.match(folded, end)) and not DIE.search(paste.scanner.latin, start, end):
            return derived.end()
        figures_end = second.end() if (second := SECOND_FIGURE.match(folded, end)) else end
        remark = block.bracket_end(figures_end) or figures_end
        if self._section is ABILITIES and _DESCRIBED.match(block.flat, remark):
            return paste.note(start, self._ability_end(start), applied=end)
        if remark > end:
            inner = finder.reading(opening := end + 1 + folded.startswith(" ", end))
            is_a_field = inner and inner.end >= remark - 1 and not finder.is_any_word(inner)  # Not `(Base 25%)`
            if not (inner and is_a_field and folded[opening].isalpha()):  # Nor `P.S. 20 (+5 damage)`
                return paste.note(start, remark, applied=end)
            paste.set(self._kit.pasted_fields.changes_of(inner), opening, remark - 1)  # `Attacks: 5 (Hand to Hand)`
            return remark
        following = block.next_entry(end)
        if block.at_an_end(end) or finder.reading(following) or self._section is SKILLS or self._is_an_entry(following):
            return end
        return paste.note(start, finder.next_field(following, min(block.stop(end), block.line_end(end))), applied=end)

    def _listed(self, section: Words, start: int, end: int) -> tuple[Changes, int] | None:
        """An entry by the reader of that heading, and where it ends."""
        scanner = self._paste.entry(start, end)
        with suppress(Complaint, Refusal):
            if (changes := self._kit.block.lists[section](scanner)) is not None:
                return changes, start + scanner.position
        return None

    def _entry(self, start: int) -> int | None:
        """One entry of a list. Under no heading it may be a skill or a weapon."""
        block, paste, section, lists = self._block, self._paste, self._section, self._kit.block.lists
        if section is ABILITIES:
            return pasted_gear.weapon(paste, start, self._ability_end(start))
        opens = self._starts_an_entry if section in lists else self._finder.opens
        # Among skills a line may open with the last word of a name, which reads as a skill by itself.
        end = block.entry_end(start, (lambda _: False) if section is SKILLS else opens, flows=self._flows)
        if key_of(fold(block.flat[start:end])) in _NOTHING.keys:
            return end
        if section in (GEAR, WEAPONS) and section not in lists:
            arm = pasted_gear.weapon(paste, start, end, doubt=pasted_gear.is_a_thing if section is GEAR else None)
            return arm or pasted_gear.thing(paste, start, end)
        found = self._listed(section if section in lists else SKILLS, start, end)
        if found and (section is not FIGURES or self._stands_alone(found[1])):
            paste.set(found[0], start, found[1])
            return self._rest(start, found[1])
        return pasted_gear.weapon(paste, start, end, doubt=pasted_gear.is_a_remark)

    def _stands_alone(self, end: int) -> bool:
        """No sentence goes on from the skill that ends here, as one does in `About 50% of them talk`."""
        following = self._block.next_entry(end)
        return self._block.at_an_end(end) or following > end + 1 or self._finder.opens(following)

    def _ability_end(self, start: int) -> int:
        """A bullet's runs to the next. A labelled one takes its line's commas, and any other is an entry of a list."""
        block, opens = self._block, self._finder.opens
        if block.before(start) == BULLET:
            return block.paragraph_end(start, opens, flows=True)
        wall = block.wall(start)
        end = next(
            (at for at in block.breaks(start, wall) if block.label_end(at + 1) or block.lines[at - 1] == "."), wall
        )
        labelled = ":" in block.flat[start : block.stop(start)]
        return end if labelled else min(end, block.entry_end(start, opens, flows=self._flows))

    def _unread(self, start: int) -> int:
        """In a list it is one entry, and elsewhere all up to the next field."""
        block, paste, finder = self._block, self._paste, self._finder
        if self._section is ABILITIES:
            return paste.note(start, self._ability_end(start))
        if self._section is not FIGURES and block.before(start) != ".":
            return paste.note(start, block.entry_end(start, finder.opens, flows=self._flows))
        end = block.paragraph_end(start, self._starts_an_entry, flows=False)
        return paste.note(start, finder.later_field(start, end))
