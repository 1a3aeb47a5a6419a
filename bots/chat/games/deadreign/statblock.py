"""What this game's stat blocks say beyond its options."""

import re

from bots.chat.games.deadreign import fields, options, skills, words
from bots.chat.parse import values
from bots.chat.parse.block import MOST_WORDS_IN_A_NAME
from bots.chat.parse.options import BEFORE_VALUE
from bots.chat.parse.scanner import Scanner
from bots.chat.parse.small_words import AND, small_word_end
from bots.chat.text.folding import fold
from bots.chat.text.words import Words
from bots.chat.toolkit.sheets.ammunition import shots_last
from bots.chat.toolkit.sheets.arming import GUNS
from bots.chat.toolkit.sheets.fields import Changes
from bots.chat.toolkit.sheets.pasted_things import as_name
from bots.chat.toolkit.sheets.statblock import NOTED, SKILLS, StatBlock
from engine.bounds import MAX_NAME
from engine.deadreign import Knack

_OTHER_WORDS = {
    Words("deadreign stat block", "to strike"): Knack.STRIKE,
    Words("deadreign stat block", "to parry"): Knack.PARRY,
    Words("deadreign stat block", "to dodge"): Knack.DODGE,
    Words("deadreign stat block", "to damage"): Knack.DAMAGE,
    Words("deadreign stat block", "on initiative"): Knack.INIT,
    Words("deadreign stat block", "roll with punch, roll with punch/fall, roll with fall, roll"): Knack.IMPACT,
    Words("deadreign stat block", "vs horror factor, vs horror, vs hf, save vs hf"): Knack.HORROR,
    Words("deadreign stat block", "vs insanity"): Knack.INSANITY,
    Words("deadreign stat block", "vs poison, vs poisons, save vs poisons"): Knack.POISON,
    Words("deadreign stat block", "perception rolls"): Knack.PERCEPTION,
}
_bonus_named = values.one_of(
    {row.words: row.path for row in fields.SHEET.rows if row.words and row.form is fields.BONUS}
    | {each: f"knacks.{knack}" for each, knack in _OTHER_WORDS.items()}
)
_ATTACKS = Words(
    "deadreign stat block",
    "attacks per melee, attacks per melee round, attacks per round, number of attacks, apm, atks, # of atks, of atks, "
    "# of attacks, of attacks, no of atks, actions per melee",
)
_LEVEL = Words("deadreign stat block", "experience level, level of experience, level")
_NATURAL = Words("deadreign stat block", "natural armor rating, natural armor, natural armour")
_STYLES = Words("deadreign stat block", "basic, expert, martial arts, assassin, commando")
_PROSE = Words("deadreign stat block", "alignment, race, gender, sex")
_NO_STYLE = Words("deadreign stat block", "none")
_SKILL_NAME = re.compile(r"[^\W\d_][^0-9,;+]*?(?=[ :=(-]*[0-9]+ ?%)")
_BEFORE_A_FIGURE = re.compile(r"[ :=(-]*")
_GLOSS = re.compile(r" ?\([^()]{1,20}\)(?= ?:)")
_CLOSED = re.compile(r"\)")
_JOINED = re.compile(r" ?[,/&] ?| ")
_SLASH = re.compile(" ?[/&] ?")
_ORDINAL = re.compile(r"([0-9]{1,2})(?:st|nd|rd|th|-?[^\W\d]{1,2}(?= ))? ?")
_NAME = re.compile(r"[^\W\d_][^\n,;:|/(0-9+]{0,39}")
_ASIDE = re.compile(r"[^ \n:]+: ?[^\d\n:,;]+?(?= [^ \n:]+:|[\n,;]|$)")
"""`Alignment: Scrupulous`."""
_BETWEEN = re.compile(r"[ ,;:/(]*")
_NUMBER_FOLLOWS = re.compile(r"[ :=]*[0-9]")
_SIGN = re.compile(r"[ :=]*[-+] ?[0-9]")


def _bonus_word(scanner: Scanner) -> str | None:
    """Perhaps behind a small word, as in `to parry`."""
    scanner.skip_space()
    for _ in range(2):
        if path := _bonus_named(scanner):
            return path
        scanner.position = small_word_end(scanner.folded, scanner.position) or scanner.position
        scanner.skip_space()
    return None


def _bonus_first(scanner: Scanner) -> Changes | None:
    """`+3 Strike`, or `+2 to parry and dodge`."""
    if scanner.folded[scanner.position] not in "+-" or (value := options.integer(scanner)) is None:
        return None
    changes, end = Changes(), scanner.position
    while (path := _bonus_word(scanner)) and not (changes and _has_its_own(scanner)):
        changes[path], end = value, scanner.position
        if not (scanner.match(_JOINED) and (scanner.word(AND) or scanner.folded[end] != " ")):
            break
    scanner.position = end
    return changes or None


def _has_its_own(scanner: Scanner) -> bool:
    """The word just read is followed by its own bonus, and not by the next word's."""
    start = scanner.position
    if not _SIGN.match(scanner.folded, start):
        return False
    scanner.match(BEFORE_VALUE)
    theirs = values.signed(scanner) is not None and _bonus_word(scanner) is not None
    scanner.position = start
    return not theirs


def _bonus(scanner: Scanner) -> Changes | None:
    """`Roll with punch +2`, or `Parry/Dodge +3`."""
    paths = [_bonus_named(scanner)]
    while scanner.match(_SLASH) or (scanner.word(AND) and scanner.match(_JOINED)):
        paths.append(_bonus_named(scanner))
    scanner.match(BEFORE_VALUE)
    value = options.integer(scanner) if all(paths) else None
    return None if value is None else Changes(dict.fromkeys(filter(None, paths), value))


def _attacks(scanner: Scanner) -> Changes | None:
    """`Attacks per melee: 4`, or `4 attacks per melee`."""
    if scanner.word(_ATTACKS):
        scanner.match(BEFORE_VALUE)
        count = options.number(scanner)
        scanner.word(words.TIMES)
    else:
        count = options.number(scanner)
        count = count if scanner.word(_ATTACKS) or scanner.word(words.ATTACKS) else None
    return Changes({"fields.attacks": count}) if count else None


def _level(scanner: Scanner) -> Changes | None:
    """`Experience Level: 5`, `5th level`, or both at once."""
    labelled = scanner.word(_LEVEL) and scanner.match(BEFORE_VALUE)
    if (found := scanner.match(_ORDINAL)) is None or scanner.folded[found.end(1) :][:1].isdigit():
        return None
    if not scanner.word(_LEVEL):
        scanner.position = found.start() + len(found[0].rstrip())
    elif not labelled and _NUMBER_FOLLOWS.match(scanner.folded, scanner.position):
        return None
    return Changes({"fields.level": int(found[1])}) if labelled or scanner.position > found.end() else None


def _natural(scanner: Scanner) -> Changes | None:
    rating = options.number(scanner) if scanner.word(_NATURAL) and scanner.match(BEFORE_VALUE) else None
    return None if rating is None else Changes({"fields.nar": rating})


def _training(scanner: Scanner) -> Changes | None:
    """`Hand to Hand: Basic`."""
    if not (scanner.word(fields.HAND_TO_HAND) and scanner.match(_BETWEEN)):
        return None
    trained = not scanner.word(_NO_STYLE)
    if trained and not scanner.word(_STYLES):
        return None
    scanner.match(_CLOSED)
    return Changes({"fields.hth": trained, NOTED: trained})


def _proficiency(scanner: Scanner) -> Changes | None:
    """`W.P. Handguns +2`. One with a knife or a club is no Modern W.P."""
    if not scanner.word(words.WP):
        return None
    scanner.match(_BETWEEN)
    if not (scanner.word(words.FIREARMS) or scanner.word(GUNS)):
        return None
    end = scanner.position
    scanner.match(_BETWEEN)
    apart = "\n" in scanner.lines[end : scanner.position] or "," in scanner.folded[end : scanner.position]
    if (bonus := options.integer(scanner)) is not None:
        after = scanner.position
        to_strike = _bonus_word(scanner)
        if not (apart and to_strike):
            own = to_strike and "\n" not in scanner.lines[after : scanner.position]
            scanner.position = scanner.position if own and not _SIGN.match(scanner.folded, scanner.position) else after
            scanner.match(_CLOSED)
            return Changes({"fields.wp": bonus, NOTED: True})
    scanner.position = end
    return Changes({"trained": True, NOTED: True})


def _calling(scanner: Scanner) -> Changes | None:
    """`O.C.C. Hound Master`, up to the next field."""
    if not scanner.word(fields.OCC):
        return None
    scanner.match(_GLOSS)
    scanner.match(BEFORE_VALUE)
    start = scanner.position
    if (found := _NAME.match(scanner.lines, start)) is None:
        return None
    end = found.end()
    for space in re.finditer(" ", found[0]):
        scanner.position = start + space.end()
        aside = _ASIDE.match(scanner.lines, scanner.position)
        if (given := fields.SHEET.read(scanner)) and (
            not given.option.is_flag or scanner.folded[given.end :][:1] == ":"
        ):
            end = start + space.start()
            break
        if aside and _PROSE.end(scanner.folded, aside.start()):
            scanner.position = aside.end()
            return Changes({"fields.occ_name": as_name(scanner.typed[start : start + space.start()]), NOTED: True})
    scanner.position = start + len(name := scanner.typed[start:end].rstrip(" ."))
    return Changes({"fields.occ_name": as_name(name)})


def _skill(scanner: Scanner) -> Changes | None:
    """`Radio: Basic 45%`."""
    if (found := scanner.match(_SKILL_NAME)) is None:
        return None
    name = as_name(scanner.typed[: found.end()])
    if len(name) > MAX_NAME or name.partition("(")[0].strip().count(" ") >= MOST_WORDS_IN_A_NAME:
        return None
    opened = "(" in (scanner.match(_BEFORE_A_FIGURE) or [""])[0]
    rated = fields.rated(scanner, name)
    if opened:
        scanner.match(_CLOSED)
    return rated


def _among_skills(scanner: Scanner) -> Changes | None:
    """The books list Hand to Hand and the W.P.s there too."""
    start = scanner.position
    for read in (_skill, _training, _proficiency):
        scanner.position = start
        if changes := read(scanner):
            return changes
    return None


def _worn(remark: str) -> Changes:
    """`A.R. 12, S.D.C. 50`."""
    folded, changes = fold(remark), Changes()
    for spellings, path in ((words.AR, "fields.ar"), (words.SDC, "pools.armor")):
        if found := re.search(rf"(?<!\w)(?:{spellings.pattern.pattern})[ :=]*([0-9]{{1,4}})(?![0-9dk])", folded):
            changes[path] = int(found[1]) if spellings is words.AR else (int(found[1]), None)
    return changes if "fields.ar" in changes else Changes()


def _distance(scanner: Scanner) -> Changes | None:
    return Changes(range=metres) if (metres := options.distance(scanner)) else None


def _strike_first(scanner: Scanner) -> Changes | None:
    """`+1 to strike`."""
    bonus = (_bonus_first(scanner) or Changes()).get(f"knacks.{Knack.STRIKE}")
    return None if bonus is None else Changes(strike=bonus)


BLOCK = StatBlock(
    readers=(_bonus_first, _bonus, _attacks, _level, _natural, _training, _proficiency, _calling),
    labels=(*_OTHER_WORDS, _ATTACKS, _LEVEL, _NATURAL, *skills.COMMON),
    unlabelled=r"[-+]|[0-9]+[ -]?[^\W\d]|[^ ]{1,40}?[ :=]*[0-9]+ ?%",
    lists={SKILLS: _among_skills},
    weapon_readers=(_distance, _strike_first, shots_last),
    worn=_worn,
)
