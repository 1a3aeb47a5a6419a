"""A pasted sheet's figures. Any word could be a label, so one counts only where an entry starts, and never in prose."""

import re
from dataclasses import replace
from functools import cache

from bots.chat.games.other import fields, terms
from bots.chat.parse import values
from bots.chat.parse.block_text import BULLET
from bots.chat.parse.options import BEFORE_VALUE
from bots.chat.parse.scanner import Scanner
from bots.chat.text.folding import LETTER, THAI
from bots.chat.text.translator import translator
from bots.chat.text.words import Words, language_of
from bots.chat.toolkit import sums
from bots.chat.toolkit.sheets.fields import Changes
from bots.chat.toolkit.sheets.purse import MONEY
from bots.chat.toolkit.sheets.statblock import NOTED, SKILLS, WEAPONS, StatBlock
from engine.bounds import MAX_NAME
from engine.other.checks import bonus_of
from engine.other.sheet import Number, Use
from locales import SOURCE_LANGUAGE

_SAVES = Words("stat block heading", "saving throws, saves")
_LISTS = Words("word that opens a line of labelled figures", "skills, senses, attacks, actions, languages")
_NO_LABEL = Words(
    "word before a number of a stat block, which is no label",
    "hit, dice, dc, range, reach, damage, takes, deals, for, to, at, by, is, has, within, than, up to, plus, or,"
    " and, a, the",
)
_CLASSES = Words(
    "character class, before its level",
    "barbarian, bard, cleric, druid, fighter, monk, paladin, ranger, rogue, sorcerer, warlock, wizard, artificer",
)
_OPENS_NO_LABEL = Words("word that opens no label of a stat block", "per, of, to, for, and, or, if, with")
_UNITS = Words("unit after a number of a stat block", "ft, feet, points")
_CURRENT = Words("word before the hit points that are left", "current")
_TO_HIT = Words("words beside an attack's bonus", "to hit, attack roll, weapon attack, spell attack")
_DAMAGE = Words("word before an attack's dice", "damage, dmg")
_ANYWHERE = (*terms.ABILITIES, *terms.UNROLLED, *terms.RUNNING)
"""These are labels even straight after other words, as after a name."""
_MOST_SMALL_WORDS = 2
_WORD = rf"[{LETTER}{THAI}][{LETTER}{THAI}'’/-]*"
_CALIBRE = r"\.[0-9]{2,3}"
_LABEL = re.compile(
    rf"(?:{_CALIBRE} )?{_WORD}(?: {_WORD}){{0,3}}?(?: {_CALIBRE})?(?: ?\({_WORD}(?: {_WORD})?\))?"
    r"(?=(?:: ?| |(?=[-+]))(?:[-+] ?|[dk\u043a])?[0-9])"
)
_WITH_A_NUMBER = re.compile(rf"{_WORD}(?: {_WORD})? [.0-9]{{1,4}}[- ]?({_WORD})(?: {_WORD})?(?=:? [0-9]+%)")
"""`Revolver 38 caliber 55%`."""
_ATTACK_NAME = re.compile(
    rf"({_WORD}(?: {_WORD}){{0,3}})(?: \([^()]{{1,30}}\))?[.:] "
    rf"([^0-9.+-]{{0,50}})([-+][0-9]{{1,2}})(?![0-9dk])"
)
_IN_BRACKETS = re.compile(r" ?\(([-+][0-9]{1,2})\)")
_BONUS_AND_SAVE = re.compile(
    r" ?\([^0-9()]{1,15}([-+][0-9]{1,2}), [^0-9()]{1,15}([-+][0-9]{1,2})\)"
    r"| ([-+][0-9]{1,2})(?: ([-+][0-9]{1,2}))?(?![0-9dk])"
)
_RANGE = re.compile(r" ?\([^0-9()]{0,15}[0-9]+/[0-9]+[^0-9()]{0,8}\)")
_CLOSED = re.compile(r"[^0-9()]{0,20}\)")
_BETWEEN = re.compile(f"[ ,;|{BULLET}]*")
_SCORE = re.compile(r" ?\([0-9]{1,2}\)")
_HALF_AND_FIFTH = re.compile(r"(?: ?[(/]| )([0-9]+)%?(?: ?/ ?| )([0-9]+)%?\)?")
_BEFORE_A_SLASH = re.compile(r"[0-9]{1,3}(?= ?/ ?[0-9]+(?![0-9dk]))")
_OUT_OF = re.compile(r" ?/ ?[0-9]{1,3}(?![0-9/])")
_HIT_DICE = re.compile(rf" ?\({fields.ANY_DICE.pattern}\)")
_DIE = re.compile(rf"(?<![0-9a-z/]){fields.ANY_DICE.pattern}")
_BEFORE_A_WORD = re.compile(r"([1-9]?[dk][1-9][0-9]?(?:\+[1-9])?) {0,2}\+ ?")
_BONUS_DICE = re.compile(r":? {0,2}(?:([-+]?)([1-9]?[dk][1-9][0-9]?|[1-9])|\+?0|none)(?![0-9a-z])")
_A_FEW_WORDS = re.compile(r"[^0-9.]{1,30}[ :]|")
_CLASS_LEVEL = re.compile(r" (?:lv[l.]? ?)?([0-9]{1,2})(?![0-9dk%/])(?: \([^0-9()]*\))?")
_SENTENCE = re.compile(rf"(?:[{LETTER}'’]+ ){{7}}")
_GOES_ON = re.compile(rf"[{LETTER}]")
"""After the `1` of `1st`."""


def _line_before(scanner: Scanner, start: int) -> str:
    return scanner.folded[scanner.lines.rfind("\n", 0, start) + 1 : start].strip(f" {BULLET}")


def _line_end(scanner: Scanner, start: int) -> int:
    return end if (end := scanner.lines.find("\n", start)) >= 0 else len(scanner.lines)


def _opens_an_entry(scanner: Scanner, start: int) -> bool:
    before = _line_before(scanner, start)
    after_a_heading = any(each.end(before) == len(before) for each in (_SAVES, _LISTS))
    return not before or before[-1] in ",;:|/·)%0123456789" or after_a_heading


def _in_prose(scanner: Scanner, start: int) -> bool:
    before = _line_before(scanner, start)
    small = sum(terms.is_one_of(word, _NO_LABEL) for word in before.split())
    return bool(small > _MOST_SMALL_WORDS or _SENTENCE.search(before) or _TO_HIT.pattern.search(before))


def _hit_points(scanner: Scanner) -> Changes | None:
    """`Hit Points 30 (3d8+12)`."""
    points = values.number(scanner) if scanner.word(fields.HP) and scanner.match(BEFORE_VALUE) else None
    return Changes({"hp": (points, None), NOTED: True}) if points and scanner.match(_HIT_DICE, dice=True) else None


def _hit_points_twice(scanner: Scanner) -> Changes | None:
    """`Current HP: 20` beside `Max HP: 33`, in either order."""
    found: dict[bool, int | None] = {}
    for _ in range(2):
        scanner.match(_BETWEEN)
        is_current = scanner.word(_CURRENT)
        found[is_current] = values.number(scanner) if scanner.word(fields.HP) and scanner.match(BEFORE_VALUE) else None
    left, full = found.get(True), found.get(False)
    return Changes(hp=(left, full)) if left is not None and full else None


def _level(scanner: Scanner) -> Changes | None:
    """`Hill Dwarf Cleric 3`, where the line has no second class."""
    start, end = scanner.position, _line_end(scanner, scanner.position)
    classes = [*_CLASSES.pattern.finditer(scanner.folded, start, end)]
    if (
        len(classes) != 1
        or not _opens_an_entry(scanner, start)
        or _CLASSES.pattern.search(_line_before(scanner, start))
        or not _A_FEW_WORDS.fullmatch(scanner.folded, start, classes[0].start())
    ):
        return None
    scanner.position = classes[0].end()
    if not (found := scanner.match(_CLASS_LEVEL)):
        return None
    scanner.word(fields.OF_LEVEL)
    label = translator(language_of(classes[0][0]) or SOURCE_LANGUAGE).word(terms.LEVEL)
    return Changes({f"numbers.{label}": Number(Use.VALUE, int(found[1])), NOTED: True})


def _attack(scanner: Scanner) -> Changes | None:
    """`Scimitar. Melee Weapon Attack: +4 to hit, reach 5 ft. Hit: 5 (1d6 + 2)`. Further dice are left."""
    start, end = scanner.position, _line_end(scanner, scanner.position)
    if _line_before(scanner, start) or not (found := _ATTACK_NAME.match(scanner.folded, start, end)):
        return None
    if not _TO_HIT.pattern.search(scanner.folded, found.start(2), end) or _LISTS.end(found[1]) == len(found[1]):
        return None
    every = _DIE.finditer(scanner.latin, found.end(), end)
    dice, more = next(every, None), next(every, None)
    scanner.position = end
    number = Number(Use.BONUS, int(found[3]), fields.stored_dice(dice[0]) if dice else "")
    noted = (more.start() if more else end if dice else found.end()) - start
    return Changes({f"numbers.{scanner.typed[start : found.end(1)]}": number, NOTED: noted})


def _is_one_label(scanner: Scanner, words: list[str]) -> bool:
    """As against `Goblin AC`, `Cleric` or `takes`."""
    tails = [" ".join(words[at:]) for at in range(len(words))]
    is_a_save = terms.SAVE.pattern.search(tails[0])
    return not (
        terms.is_one_of(words[-1], _NO_LABEL, _CLASSES)
        or terms.is_one_of(words[0], _OPENS_NO_LABEL)
        or any(fields.is_spoken_for(Scanner(scanner.scene, each)) for each in tails)
        or (not is_a_save and any(terms.is_one_of(each, *_ANYWHERE) for each in tails[1:]))
    )


def _label(scanner: Scanner) -> str | None:
    start, text = scanner.position, scanner.folded
    if _in_prose(scanner, start):
        return None
    if not terms.pattern(terms.ALL).match(text, start) and (scanner.word(_SAVES) or scanner.word(_LISTS)):
        scanner.match(BEFORE_VALUE)
        start = scanner.position
    common, words = (each.match(text, start) for each in (terms.pattern(terms.ALL), _LABEL))
    gun = _WITH_A_NUMBER.match(text, start)
    if gun and not common and scanner.typed[start].isupper() and scanner.typed[gun.start(1)].islower():
        found = gun if _opens_an_entry(scanner, start) else None
    elif not _opens_an_entry(scanner, start):
        found = common if common and terms.is_one_of(common[0], *_ANYWHERE) else None
    elif words and "\n" not in scanner.lines[start : words.end()] and _is_one_label(scanner, words[0].split()):
        found = words
    else:
        found = common
    scanner.position = found.end() if found else start
    return scanner.typed[start : found.end()] if found and len(found[0]) < MAX_NAME - len(" save") else None


def _save(ability: str) -> str:
    return f"{ability} {translator(language_of(ability) or SOURCE_LANGUAGE).word(terms.SAVE)}"


def _ability(scanner: Scanner, label: str, number: Number) -> Changes | None:
    """In `STR 8 (-1)` or `STR 8 -1 +2` the score is kept if it gives that bonus, or else the bonus and a note."""
    if number.use is Use.BONUS:
        return Changes({f"numbers.{label}": number, NOTED: True}) if scanner.match(_SCORE) else None
    found = scanner.match(_IN_BRACKETS) or (terms.is_one_of(label, *terms.ABILITIES) and scanner.match(_BONUS_AND_SAVE))
    if not found:
        return None
    if not terms.is_one_of(label, *terms.ABILITIES, *terms.SKILLS):  # `Level 5 (+3)`
        return Changes({f"numbers.{label}": number, NOTED: True})
    bonuses = dict.fromkeys(int(each) for each in found.groups() if each)
    paths = (f"numbers.{label}", f"numbers.{_save(label)}")
    changes = Changes({path: Number(Use.BONUS, each) for path, each in zip(paths, bonuses, strict=False)})
    gives_it = terms.is_one_of(label, *terms.ABILITIES) and bonus_of(number.value) == next(iter(bonuses))
    return Changes(changes | ({paths[0]: number} if gives_it else {NOTED: True}))


@cache
def _damage() -> re.Pattern[str]:
    to_hit, damage = _TO_HIT.pattern.pattern, _DAMAGE.pattern.pattern
    return re.compile(rf"(?: ?{to_hit})?(?: ?[,;/])? ?(?:{damage}:? ?)?(\(?)")


def _dice(scanner: Scanner) -> str | None:
    """In `1D3 + DB`, the damage bonus is the one that the block gives."""
    if found := scanner.match(fields.ANY_DICE, dice=True):
        return fields.stored_dice(found[0])
    if not ((found := scanner.match(_BEFORE_A_WORD, dice=True)) and scanner.word(terms.DAMAGE_BONUS)):
        return None
    stated = (_BONUS_DICE.match(scanner.latin, at.end()) for at in terms.DAMAGE_BONUS.pattern.finditer(scanner.folded))
    bonus = next(filter(None, stated), None)
    return bonus and fields.stored_dice(found[1] + (f"{bonus[1] or '+'}{bonus[2]}" if bonus[2] else ""))


def _damage_bonus(scanner: Scanner) -> Changes | None:
    """`DB: +1D4`."""
    start = scanner.position
    label = scanner.typed[start : scanner.position] if scanner.word(terms.DAMAGE_BONUS) else None
    found = scanner.match(_BONUS_DICE, dice=True) if label else None
    is_dice = found and found[1] != "-" and found[2] and not found[2].isdigit()
    return (
        Changes({f"numbers.{label}": Number(Use.DICE, 0, fields.stored_dice(found[2]))}) if found and is_dice else None
    )


def _with_its_damage(scanner: Scanner, number: Number) -> Number:
    """`+5 to hit, 1d10`, `+5 (1d8)` or `60%, damage 1d3`."""
    end = scanner.position
    between = scanner.match(_damage())
    dice = None if "\n" in scanner.lines[end : scanner.position + 1] else _dice(scanner)
    if not dice or (between and between[1] and not scanner.match(_CLOSED)):
        scanner.position = end
        return number
    return replace(number, dice=dice)


def _pass_half_and_fifth(scanner: Scanner, whole: int) -> bool:
    """The `(32/13)` of `65 (32/13)` is only what the figure gives."""
    found = _HALF_AND_FIFTH.match(scanner.folded, scanner.position)
    if not found or (int(found[1]), int(found[2])) != (whole // 2, whole // 5):
        return False
    scanner.position = found.end()
    return True


def _money(scanner: Scanner) -> Changes | None:
    """`Gold: 32`."""
    start, word = scanner.position, values.free_word(scanner)
    count = values.number(scanner) if word and _opens_an_entry(scanner, start) and scanner.match(BEFORE_VALUE) else None
    turned = Scanner(scanner.scene, f"{count} {word}")
    given = sums.read(turned) if count is not None else None
    if not (given and turned.position == len(turned.typed)):
        return None
    return Changes({MONEY.path: given}) if given.currency == (scanner.scene.table.campaign.currency or "gold") else None


def _slashed(scanner: Scanner, label: str) -> Changes | None:
    """`65/32/13`, or the `50/99` of what is spent in play."""
    if (found := scanner.match(_BEFORE_A_SLASH)) is None:
        return None
    changes = Changes({f"numbers.{label}": Number(Use.VALUE, int(found[0]))})
    if _pass_half_and_fifth(scanner, int(found[0])):
        return changes
    return (
        Changes(changes | {NOTED: True}) if terms.is_one_of(label, *terms.RUNNING) and scanner.match(_OUT_OF) else None
    )


def _figure(scanner: Scanner) -> Changes | None:
    start = scanner.position
    if money := _money(scanner):
        return money
    scanner.position = start
    if (label := _label(scanner)) is None:
        return None
    is_a_save = _SAVES.end(_line_before(scanner, scanner.position)) and terms.is_one_of(label, *terms.ABILITIES)
    scanner.match(BEFORE_VALUE)
    if _BEFORE_A_SLASH.match(scanner.folded, scanner.position):
        return _slashed(scanner, label)
    if (number := fields.number(scanner)) is None or _GOES_ON.match(scanner.folded, scanner.position):
        return None
    if number.use is Use.VALUE and _HIT_DICE.match(scanner.latin, scanner.position):  # `taking 24 (7d6)`
        return None
    if ability := _ability(scanner, label, number):
        return ability
    _pass_half_and_fifth(scanner, number.value)
    if number.use is Use.VALUE:
        scanner.word(_UNITS)
    if number.use in (Use.BONUS, Use.PERCENT) and not number.dice:
        number = _with_its_damage(scanner, number)
    if number.dice and not scanner.lines.startswith("\n", scanner.position):
        scanner.word(terms.HARM)
    noted = {NOTED: True} if number.dice and scanner.match(_RANGE) else {}
    return Changes({f"numbers.{_save(label) if is_a_save else label}": number, **noted})


BLOCK = StatBlock(
    readers=(_hit_points, _hit_points_twice, fields.slots, _level, _attack, _damage_bonus, _figure),
    labels=(),
    unlabelled=r"(?:[^\W\d]|\.[0-9])[^,;\n]{0,80}[0-9]",
    lists={SKILLS: _figure, WEAPONS: _figure},
    worn=lambda thing: Changes(),
)
