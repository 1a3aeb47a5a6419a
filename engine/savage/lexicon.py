"""What the names on a sheet mean today (S35). The engine has no words, so whoever has them fills `LEXICON` in.

A sheet keeps an Edge, a power or a thing under the name that it was given. Asking here, and not once when the name was
typed, is what lets a stored sheet gain from whatever has become known since.
"""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple


class Guard(NamedTuple):
    """What a thing does for whoever carries it: armour, or a shield's Parry and its cover against shots."""

    armor: int = 0
    parry: int = 0
    cover: int = 0


@dataclass(slots=True)
class Lexicon:
    edge: Callable[[str], str] = str
    """The id of the Edge or Hindrance that a name stands for, or else the name."""
    power: Callable[[str], str] = str
    key: Callable[[str], str] = str.casefold
    """What two spellings of one name share, whatever remark follows either."""
    guard: Callable[[str], Guard] = lambda thing: Guard()


LEXICON = Lexicon()
