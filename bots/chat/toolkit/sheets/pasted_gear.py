"""Takes the weapons, the armour and the things of a pasted block. Each step gives None for what is not its own."""

import re
from collections.abc import Callable

from bots.chat.parse import names
from bots.chat.parse.block import MOST_WORDS_IN_A_NAME
from bots.chat.parse.kinds import kinds_of
from bots.chat.parse.options import Given
from bots.chat.parse.scanner import Scanner
from bots.chat.text.alphabet import latin
from bots.chat.text.folding import fold
from bots.chat.text.words import Words, key_of
from bots.chat.toolkit import free_text
from bots.chat.toolkit.sheets import pasted_things, purse
from bots.chat.toolkit.sheets.ammunition import rounds_for
from bots.chat.toolkit.sheets.fields import Changes
from bots.chat.toolkit.sheets.paste import DIGIT, LONGEST_ENTRY, Paste
from bots.chat.toolkit.sheets.pasted_things import DIE, Arm, as_name
from bots.chat.toolkit.sheets.statblock import ON_THE_SHEET
from engine.bounds import MAX_NAME

_DAMAGE = re.compile(r"[dk][0-9]|[(:](?: ?[^ ,;()]{3,12}+){1,2}(?:[,;.)]| ?$)")
"""Dice, or a word or two such as `(Str)`. It only saves the time of reading what has neither."""
_VERBS = Words("verb that makes an entry of gear a sentence", "do, does, is, are, takes, has, ignores")
_PUNCTUATED = re.compile("[(:]| [-–—] [0-9]")
_LONE_DIE = re.compile(r"[(:,] ?[dk][0-9]+ ?[,)]")


def detail(paste: Paste, position: int) -> Given | None:
    """One of a weapon's figures."""
    paste.scanner.position = position
    return pasted_things.detail(paste.scanner, paste.kit.pasted_weapon_fields)


def arm_in(paste: Paste, start: int, end: int) -> Arm | None:
    """Not under a field's word: `Hit Points (Head): 1D6+12`."""
    if not _DAMAGE.search(paste.scanner.latin, start, min(end, start + LONGEST_ENTRY)):
        return None
    scanner = Scanner(paste.scene, pasted_things.parted(paste.entry(start, end).typed))
    arm = pasted_things.weapon_in(scanner, paste.kit.pasted_weapon_fields)
    return None if arm and key_of(arm.name) in paste.kit.field_words else arm


def _is_more_of_it(paste: Paste, at: int, given: Given) -> bool:
    """Whether a figure that follows a weapon's entry is that weapon's."""
    block, before = paste.block, paste.block.before(at)
    on_its_own_line = block.starts_line(at) and before != ","
    the_sheets = on_its_own_line and (before == ")" or paste.finder.reading(at))  # `rope (26 ft)` over `Damage: 2D6`
    a_new_sentence = before == "." and ":" not in block.flat[at : given.end]  # `Bite 2D4. 2D6 come at night.`
    starts_a_name = not (block.at_an_end(given.end) or DIGIT.search(paste.scanner.folded, at, given.end))  # `heavy bag`
    a_thing = block.flat.endswith("), ", 0, at) and block.flat[at].isdigit()  # `pistol (3D6), 24 shells`
    return not (the_sheets or a_thing or a_new_sentence or starts_a_name)


def _weapon_end(paste: Paste, start: int, end: int) -> int:
    """Its figures may go on past commas and lines: `Colt 2d6, AP 1`."""
    block, wall = paste.block, min(paste.block.wall(start), start + LONGEST_ENTRY)
    while (at := block.next_entry(end)) < wall and (given := detail(paste, at)) and _is_more_of_it(paste, at, given):
        end = max(given.end, block.entry_end(at, paste.finder.opens, flows=False))
    return end


def _is_a_skill(paste: Paste, arm: Arm) -> bool:
    """`Fighting N/A (2d6 damage)`, but not `Fighting knife (Str+d4)`."""
    name = fold(arm.name)
    return (
        paste.kit.is_labelled(name) and not kinds_of(name) and bool(arm.unread or key_of(name) in paste.kit.label_keys)
    )


def is_a_thing(paste: Paste, arm: Arm, start: int, end: int) -> bool:
    """Among the gear, words before the dice say what else they are for: `potion (heals 2d6)`."""
    dice = DIE.search(paste.scanner.latin, start, end)
    worded = arm.unread and dice and arm.unread[0] in paste.block.flat[start : dice.start()]
    return bool(worded and not kinds_of(arm.name)) or _is_a_skill(paste, arm)


def is_a_remark(paste: Paste, arm: Arm, start: int, end: int) -> bool:
    """Where no heading promises weapons, dice alone do not make one."""
    a_sentence = not _PUNCTUATED.search(paste.block.flat, start, end)  # `He heals 2d6 a day`
    a_rating = _LONE_DIE.search(paste.scanner.latin, start, end)  # `Language (Native, d8)`
    return _is_a_skill(paste, arm) or bool(arm.unread and (a_sentence or a_rating))


def weapon(
    paste: Paste, start: int, end: int, *, doubt: Callable[[Paste, Arm, int, int], bool] | None = None
) -> int | None:
    """`doubt` tells what only looks like one."""
    end = _weapon_end(paste, start, end)
    if (arm := arm_in(paste, start, end)) is None or (doubt and doubt(paste, arm, start, end)):
        return None
    name, count = pasted_things.counted(arm.name, after=False)
    name = names.existing(name, paste.draft.weapons)
    theirs = [path for path in arm.changes if path.startswith(ON_THE_SHEET)]
    wielder = Changes({path.removeprefix(ON_THE_SHEET): arm.changes.pop(path) for path in theirs})
    if not _add_weapon(paste, name, arm.changes) or end - start > LONGEST_ENTRY:
        return paste.note(start, end)
    paste.set(wielder, start, end)
    if count > 1:
        paste.draft.gear[name] = count
    if unread := ", ".join(arm.unread):
        paste.keep(f"{name}: {unread}", unapplied=DIGIT.search(fold(unread)) is not None)
    return start + arm.end


def _add_weapon(paste: Paste, name: str, changes: Changes) -> bool:
    """One given twice with the same damage, as for a spear that is also thrown, is of its plainer entry's kind."""
    had = paste.draft.weapons.setdefault(name, changes)
    plain, other = sorted((had, changes), key=len)
    if any(other.get(path, value) != value for path, value in plain.items() if path != "skill"):
        return False
    if had is not changes:
        paste.draft.weapons[name] = Changes(other | (paste.kit.weapons.kind(name, plain) or {}) | plain)
    return True


def armour(paste: Paste, start: int) -> int | None:
    """A name and then the two figures of armour that wears out: `Leathers, A.R. 10, S.D.C. 35`."""
    block, finder, line_end = paste.block, paste.finder, paste.block.line_end(start)
    at = finder.next_field(start, min(block.stop(start) + len(", ."), line_end))
    first = finder.reading(at)
    second = first and finder.reading(block.next_entry(first.end))
    if not second or second.end > line_end or len(paste.kit.block.worn(block.flat[at : second.end])) <= 1:
        return None
    return thing(paste, start, min(block.stop(second.end - 1), line_end))


def thing(paste: Paste, start: int, end: int) -> int:
    """A remark that holds dice, or is too long for a name, is a note."""
    block, draft = paste.block, paste.draft
    if given := purse.among_things(paste.entry(start, end), first=purse.MONEY.path not in draft.changes):
        paste.set(Changes({purse.MONEY.path: given}), start, end)
        return end
    worn = paste.kit.block.worn(text := as_name(block.flat[start:end]))
    draft.changes = Changes(worn | draft.changes)
    text, count = pasted_things.counted(text, after=not worn)
    name = text.partition("(")[0].strip() if len(text) > MAX_NAME or DIE.search(latin(fold(text))) else text
    bare = name.partition("(")[0]
    a_sentence = bare.count(" ") > MOST_WORDS_IN_A_NAME + 1 or free_text.holds(bare, _VERBS)
    if a_sentence or len(name) > MAX_NAME or not any(map(str.isalpha, name)) or DIE.search(latin(fold(name))):
        return paste.note(start, end)
    known = names.existing(name, draft.gear)
    draft.gear[known] = draft.gear.get(known, 0) + count
    return end if name == text else paste.note(start, end, applied=end if worn else block.flat.find("(", start))


def load_spares(paste: Paste) -> None:
    """`20 bullets` among the gear, beside a gun that counts its shots."""
    for name, changes in paste.draft.weapons.items():
        if "ammo.shots" in changes and "ammo.spare" not in changes and (rounds := rounds_for(name, paste.draft.gear)):
            changes["ammo.spare"] = paste.draft.gear.pop(rounds)
