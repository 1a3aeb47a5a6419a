"""Hindrances and what each is worth (S40). Those that change a figure are among the Edges, with their rows."""

from enum import StrEnum, auto

from engine.savage.edges import Edge
from engine.savage.lexicon import LEXICON

MINOR_WORTH, MAJOR_WORTH = 1, 2


class Hindrance(StrEnum):
    """Those that are only played."""

    ALL_THUMBS = auto()
    ANEMIC = auto()
    BIG_MOUTH = auto()
    CANT_SWIM = auto()
    CAUTIOUS = auto()
    DEATH_WISH = auto()
    DOUBTING_THOMAS = auto()
    ILLITERATE = auto()
    LOYAL = auto()
    MILD_MANNERED = auto()
    POVERTY = auto()
    QUIRK = auto()
    STUBBORN = auto()
    ARROGANT = auto()
    BLINDNESS = auto()
    BLOODTHIRSTY = auto()
    CODE_OF_HONOR = auto()
    CURIOUS = auto()
    ELDERLY = auto()
    HEROISM = auto()
    IMPULSIVE = auto()
    MUTE = auto()
    ONE_ARM = auto()
    ONE_EYE = auto()
    OVERCONFIDENT = auto()
    TONGUE_TIED = auto()
    BAD_EYES = auto()
    MAJOR_BAD_EYES = auto()
    DELUSIONAL = auto()
    MAJOR_DELUSIONAL = auto()
    DRIVEN = auto()
    MAJOR_DRIVEN = auto()
    ENEMY = auto()
    MAJOR_ENEMY = auto()
    GREEDY = auto()
    MAJOR_GREEDY = auto()
    HABIT = auto()
    MAJOR_HABIT = auto()
    HARD_OF_HEARING = auto()
    MAJOR_HARD_OF_HEARING = auto()
    JEALOUS = auto()
    MAJOR_JEALOUS = auto()
    OBLIGATION = auto()
    MAJOR_OBLIGATION = auto()
    PACIFIST = auto()
    MAJOR_PACIFIST = auto()
    RUTHLESS = auto()
    MAJOR_RUTHLESS = auto()
    SECRET = auto()
    MAJOR_SECRET = auto()
    SHAMED = auto()
    MAJOR_SHAMED = auto()
    SLOW = auto()
    MAJOR_SLOW = auto()
    SUSPICIOUS = auto()
    MAJOR_SUSPICIOUS = auto()
    THIN_SKINNED = auto()
    MAJOR_THIN_SKINNED = auto()
    VENGEFUL = auto()
    MAJOR_VENGEFUL = auto()
    VOW = auto()
    MAJOR_VOW = auto()
    WANTED = auto()
    MAJOR_WANTED = auto()
    YOUNG = auto()
    MAJOR_YOUNG = auto()


MAJOR: dict[str, str] = {
    **{each.removeprefix("major_"): each for each in Hindrance if each.startswith("major_")},
    Edge.UGLY: Edge.MAJOR_UGLY,
    Edge.OUTSIDER: Edge.MAJOR_OUTSIDER,
    Edge.MINOR_PHOBIA: Edge.MAJOR_PHOBIA,
}
"""The Major form of each that may be either."""
_ONLY_MINOR = (
    *(Hindrance.ALL_THUMBS, Hindrance.ANEMIC, Hindrance.BIG_MOUTH, Hindrance.CANT_SWIM),
    *(Hindrance.CAUTIOUS, Hindrance.DEATH_WISH, Hindrance.DOUBTING_THOMAS, Hindrance.ILLITERATE),
    *(Hindrance.LOYAL, Hindrance.MILD_MANNERED, Hindrance.POVERTY, Hindrance.QUIRK),
    *(Hindrance.STUBBORN, Edge.HESITANT, Edge.MEAN, Edge.OBESE),
    Edge.SMALL,
)
_ONLY_MAJOR = (
    *(Hindrance.ARROGANT, Hindrance.BLINDNESS, Hindrance.BLOODTHIRSTY, Hindrance.CODE_OF_HONOR),
    *(Hindrance.CURIOUS, Hindrance.ELDERLY, Hindrance.HEROISM, Hindrance.IMPULSIVE),
    *(Hindrance.MUTE, Hindrance.ONE_ARM, Hindrance.ONE_EYE, Hindrance.OVERCONFIDENT),
    *(Hindrance.TONGUE_TIED, Edge.BAD_LUCK, Edge.CLUELESS, Edge.CLUMSY),
    Edge.YELLOW,
)
WORTH: dict[str, int] = {
    **dict.fromkeys((*_ONLY_MINOR, *MAJOR), MINOR_WORTH),
    **dict.fromkeys((*_ONLY_MAJOR, *MAJOR.values()), MAJOR_WORTH),
}
MINOR = {major: minor for minor, major in MAJOR.items()}


def worth(name: str) -> int:
    """In points, of an id or a name on a sheet. Nought for what is no Hindrance."""
    return WORTH.get(LEXICON.edge(name), 0)
