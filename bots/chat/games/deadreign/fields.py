"""A sheet's fields as options: read into an `Edit`, and written back out for `/export`."""

import re
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from bots.chat.games.deadreign import reading, words
from bots.chat.parse import names, values
from bots.chat.parse.options import BEFORE_VALUE, Args, Option, flag
from bots.chat.parse.scanner import QUOTES, Scanner
from bots.chat.text.translator import Term
from bots.chat.text.words import Words, key_of
from bots.chat.toolkit import actors as cast
from bots.chat.toolkit import vocabulary
from engine.deadreign import Breed, Defence, Edit, Knack, Points, Pool, Sheet, blank

MAX_SKILL_WORDS = 5
_SLASH = re.compile(" ?/ ?")
_SPACE = re.compile(" ")


def _points(scanner: Scanner) -> Points | None:
    """`20`, or `12/20` for what is left of it."""
    if (now := reading.integer(scanner)) is None:
        return None
    if not scanner.match(_SLASH):
        return Points(now)
    full = reading.number(scanner)
    return None if full is None else Points(now, full)


def _off(scanner: Scanner) -> bool | None:
    return False if scanner.word(vocabulary.OFF) else None


def _skill(scanner: Scanner, most_words: int = 1) -> tuple[str, int] | None:
    """`prowl 45%`."""
    name: list[str] = []
    while len(name) < most_words and (word := values.free_word(scanner)):
        name.append(word)
        end = scanner.position
        scanner.match(BEFORE_VALUE)
        if (total := values.percent(scanner)) is not None:
            return " ".join(name), total
        scanner.position = end
        scanner.match(_SPACE)
    return None


def _name(scanner: Scanner) -> str | None:
    """An export's opening word is no name, or a character called Stuck could not be pasted back."""
    return None if scanner.word(_FRESH) else names.new_name(scanner)


def _long_skill(scanner: Scanner) -> tuple[str, int] | None:
    return _skill(scanner, MAX_SKILL_WORDS)


_PARRY = Words("deadreign option", "parry")
_DODGE = Words("deadreign option", "dodge")
_ENTANGLE = Words("deadreign option", "entangle")
_HABITS = {
    Defence.PARRY: _PARRY,
    Defence.DODGE: _DODGE,
    Defence.ENTANGLE: _ENTANGLE,
    Defence.TAKE: Words("deadreign option", "take, never"),
    Defence.ASK: Words("deadreign option", "ask"),
}
_KNACK_WORDS = {
    Knack.STRIKE: words.STRIKE_BONUS,
    Knack.PARRY: _PARRY,
    Knack.DODGE: _DODGE,
    Knack.ENTANGLE: _ENTANGLE,
    Knack.IMPACT: Words("deadreign option", "impact, roll with impact"),
    Knack.DAMAGE: Words("deadreign option", "damage, dmg"),
    Knack.INIT: Words("deadreign option", "init, initiative"),
    Knack.PERCEPTION: Words("deadreign option", "perception"),
    Knack.HORROR: Words("deadreign option", "horror, save vs horror factor, save vs horror"),
    Knack.INSANITY: Words("deadreign option", "insanity, save vs insanity"),
    Knack.OCC: Words("deadreign option", "occ"),
}
_POOL_WORDS = {Pool.HP: words.HP, Pool.SDC: words.SDC, Pool.ARMOR: words.ARMOR, Pool.HEAD: words.HEAD}
_BREED_WORDS = {
    Breed.ZOMBIE: words.ZOMBIE,
    Breed.SLOUCHER: words.SLOUCHER,
    Breed.HUMAN: Words("deadreign option", "human"),
}
_NUMBER_WORDS = {
    "pe": Words("deadreign option", "pe"),
    "ps": Words("deadreign option", "ps"),
    "pp": Words("deadreign option", "pp"),
    "attacks": words.ATTACKS,
    "wp": words.WP,
    "ar": words.AR,
    "nar": words.NAR,
    "hf": words.HF,
}
_SWITCH_WORDS = {
    "hth": Words("deadreign option", "hth, hand to hand, h to h"),
    "shocked": Words("deadreign option", "shocked"),
    "braved": Words("deadreign option", "braved"),
    "ambush": words.SNEAK,
}
_CONDITION_WORDS = {
    "bleeding": Words("deadreign option", "bleeding"),
    "unconscious": Words("deadreign option", "unconscious"),
    "dead": Words("deadreign option", "dead"),
}
_CLOCK_WORDS = {
    "bled": Words("deadreign option", "bled-for"),
    "coma": Words("deadreign option", "coma-for"),
    "retry": Words("deadreign option", "retry-in"),
}
_DEFENDS = Words("deadreign option", "defends")
_FRESH = Words("deadreign option", "afresh")
_FROZEN = Words("deadreign option", "dreads")
_STUCK = Words("deadreign option", "stuck")


def _switches(spellings: dict[str, Words]) -> dict[Option[Any], str]:
    """Each is turned on by its word, and off by its word and `off`."""
    return {option: name for name, each in spellings.items() for option in (flag(each), Option(each, _off))}


POOLS = {Option(each, _points, "20"): pool for pool, each in _POOL_WORDS.items()}
KNACKS = {Option(each, reading.integer, "+2"): knack for knack, each in _KNACK_WORDS.items()}
BREEDS = {flag(each): breed for breed, each in _BREED_WORDS.items()}
PLAIN: dict[Option[Any], str] = {
    **{
        Option(each, reading.integer, "4" if name in ("attacks", "wp") else "12"): name
        for name, each in _NUMBER_WORDS.items()
    },
    **_switches(_SWITCH_WORDS),
    Option(
        _DEFENDS, values.one_of({each: how for how, each in _HABITS.items()}), Term("deadreign", "parry")
    ): "defends",
}
CONDITIONS = _switches(_CONDITION_WORDS) | {
    Option(each, values.number, "60"): name for name, each in _CLOCK_WORDS.items()
}
TRAINED, UNTRAINED = flag(words.WP), Option(words.WP, _off)
SKILL = Option(None, _skill, Term("deadreign", "SKILL 45%"), repeats=True)
LONG_SKILL = Option(None, _long_skill, repeats=True, fallback=True)
OPENING_SKILL = Option(None, _skill, first=True)
"""Goes before the name among a command's options, so that `/char prowl 45%` makes nobody called Prowl."""
FRESH = flag(_FRESH)
FROZEN = Option(_FROZEN, _name, Term("placeholder in help", "NAME"), repeats=True)
STUCK = Option(_STUCK, _name, Term("deadreign", "WEAPON"), repeats=True)
OPTIONS = (*POOLS, *PLAIN, TRAINED, UNTRAINED, *KNACKS, SKILL, LONG_SKILL, *BREEDS, *CONDITIONS, FRESH, FROZEN, STUCK)


def with_opening_switch(args: Args) -> Args:
    """`/char hth` changes the active character, and makes nobody called Hth."""
    first, state = args.given[0], args.scanner.scene.table.deadreign
    if first.option is not cast.NEW_NAME or state.find(first.value) or args.scanner.typed[first.start] in QUOTES:
        return args
    switches = (each for each in (*PLAIN, *CONDITIONS, TRAINED, FRESH) if each.read is FRESH.read)
    switch = next((each for each in switches if each.words and key_of(first.value) in each.words.keys), None)
    return replace(args, given=(replace(first, option=switch, value=True), *args.given[1:])) if switch else args


def _values(args: Args, options: dict[Option[Any], Any]) -> dict[Any, Any]:
    return {options[each.option]: each.value for each in args.given if each.option in options}


def _breed(args: Args, sheet: Sheet) -> Breed | None:
    """A new sheet that is called Zombie or Sloucher is one."""
    given = list(_values(args, BREEDS))
    if given:
        return Breed.SLOUCHER if Breed.SLOUCHER in given else given[-1]
    is_new = sheet.owner is None and sheet.hp is None and FRESH not in args
    name = key_of(sheet.group or sheet.name)
    return next((breed for breed, each in _BREED_WORDS.items() if is_new and name in each.keys), None)


def edit_for(args: Args, sheet: Sheet) -> Edit:
    training = {"wp": None} if UNTRAINED in args else {"wp": sheet.wp or 0} if TRAINED in args else {}
    skills: dict[str, int] = {}
    for name, total in (each.value for each in args.given if each.option in (SKILL, LONG_SKILL, OPENING_SKILL)):
        skills[names.existing(name, [*sheet.skills, *skills])] = total
    return Edit(
        fresh=FRESH in args,
        breed=_breed(args, sheet),
        pools=_values(args, POOLS),
        fields=training | _values(args, PLAIN),
        condition=_values(args, CONDITIONS),
        knacks=_values(args, KNACKS),
        skills=skills,
        frozen=args.all(FROZEN),
        stuck=[names.existing(name, [each.name for each in sheet.weapons]) for name in args.all(STUCK)],
    )


def written(sheet: Sheet) -> list[str | Words]:
    """The options that make this very sheet, whatever was on it before."""
    parts: list[str | Words] = [_FRESH, *([_BREED_WORDS[sheet.breed]] if sheet.zombie else [])]
    parts += _written_numbers(sheet)
    parts += (each for name, each in _SWITCH_WORDS.items() if getattr(sheet, name))
    parts += (each for name, each in _CONDITION_WORDS.items() if getattr(sheet.now, name))
    parts += (_DEFENDS, _HABITS[sheet.defends]) if sheet.defends else ()
    for spellings, listed in ((_FROZEN, sheet.frozen), (_STUCK, sheet.stuck)):
        parts += (part for name in listed for part in (spellings, f'"{name}"'))
    return [*parts, *(f'"{name}" {total}%' for name, total in sheet.skills.items())]


def _written_numbers(sheet: Sheet) -> Iterator[str | Words]:
    """A zombie's defaults would fill a nought that went unsaid."""
    empty = blank()
    for pool, each in _POOL_WORDS.items():
        now, full = getattr(sheet.now, pool), getattr(sheet, pool)
        if full != getattr(empty, pool) or (sheet.zombie and pool is Pool.SDC):
            yield from (each, str(full) if now == full else f"{now}/{full}")
    for name, each in _NUMBER_WORDS.items():
        if getattr(sheet, name) != getattr(empty, name) or (sheet.zombie and name in ("nar", "hf")):
            yield from (each, str(getattr(sheet, name)))
    for knack, value in sheet.knacks.items():
        yield from (_KNACK_WORDS[knack], f"{value:+}")
    for name, each in _CLOCK_WORDS.items():
        if seconds := getattr(sheet.now, name):
            yield from (each, str(seconds))
