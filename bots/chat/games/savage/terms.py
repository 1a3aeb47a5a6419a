"""What traits, dice, wounds and effects are called, in replies and on buttons."""

from collections.abc import Iterable

from bots.chat.games.savage import content_words, words
from bots.chat.parse.names import quoted
from bots.chat.text.translator import Term, Translator, signed
from engine.effects import Held
from engine.savage import TraitDie

EXTRA = Term("savage", "Extra")
WILD_CARD = Term("savage", "Wild Card")
BENNY = Term("savage", "Benny")
SHAKEN = Term("savage state", "Shaken")
CRITICAL = Term("savage verdict", "Critical failure")
MOST_NAMES = 3


def trait_name(t: Translator, trait: str) -> str:
    return t.word(words.TRAITS[trait]) if trait in words.TRAITS else trait[0].upper() + trait[1:]


def trait_word(t: Translator, trait: str) -> str:
    """A trait as it is written inside a command."""
    return t.word(words.TRAITS[trait]) if trait in words.TRAITS else quoted(trait)


def power_word(t: Translator, power: str) -> str:
    return t.word(content_words.POWERS[power]) if power in content_words.POWERS else quoted(power)


def die_text(t: Translator, die: TraitDie) -> str:
    return t.dice(die.sides) + (signed(die.bonus) if die.bonus else "")


def raises_text(t: Translator, raises: int) -> str:
    return t.plural("{n} raise", "{n} raises", raises) if raises else ""


def wounds_text(t: Translator, wounds: int) -> str:
    return t.plural("{n} wound", "{n} wounds", wounds) if wounds else ""


def names_text(called: Iterable[str | None]) -> str:
    """A few names, and how many more there are."""
    listed = list(dict.fromkeys(filter(None, called)))
    shown = listed if len(listed) <= MOST_NAMES + 1 else listed[:MOST_NAMES]
    return ", ".join(shown) + (f" +{len(listed) - len(shown)}" if listed != shown else "")


def effect_name(t: Translator, held: Held) -> str:
    name = content_words.name_of(t, held.id, held.label)
    return f"{name} ({trait_name(t, held.subject)})" if held.subject and held.rows else name
