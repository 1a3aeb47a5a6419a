"""What the rows of this game can change, and what they can know of a roll."""

from enum import StrEnum, auto


class Stat(StrEnum):
    TRAIT = auto()
    DIE_TYPE = auto()
    BONUS_DIE = auto()
    """The sides of a die that is added to trait and damage rolls."""
    DAMAGE = auto()
    DOUBLE_DAMAGE = auto()
    FISTS = auto()
    """Steps of the die that bare hands add: 1 is a d4."""
    FRENZY_DICE = auto()
    MAY_SWEEP = auto()
    MAY_DOUBLE_TAP = auto()
    MAY_RAPID_FIRE = auto()
    OFF_HAND_ATTACK = auto()
    MIN_STRENGTH = auto()
    """Die types that Strength counts higher, for a weapon's Minimum Strength."""
    PARRY = auto()
    TOUGHNESS = auto()
    ARMOR = auto()
    HEAVY_ARMOR = auto()
    SIZE = auto()
    WILD_CARD_WOUNDS = auto()
    EXTRA_WOUNDS = auto()
    BENNIES = auto()
    FEAR_TABLE = auto()
    MORE_CARDS = auto()
    REDRAW_UP_TO = auto()
    WORSE_CARD = auto()
    NEVER_BLEEDS = auto()
    SHAKEN_NEVER_WOUNDS = auto()
    NO_FEAR = auto()


class Tag(StrEnum):
    """What a roll is for. The values are unlike any effect's id, since a row's `when` takes both."""

    @staticmethod
    def _generate_next_value_(name: str, start: int, count: int, last_values: list[str]) -> str:
        return f"#{name.lower()}"

    MELEE = auto()
    SHOT = auto()
    SINGLE_SHOT = auto()
    UNARMED = auto()
    TEST = auto()
    HANDS_ON = auto()
    """A grapple or a push."""
    POWER = auto()
    """One that is cast against its target."""
    HEALING = auto()
    """A casting of that power."""
    REROLL = auto()
    SOAK = auto()
    UNSHAKE = auto()
    UNSTUN = auto()
    SURVIVE = auto()
    RECOVERY = auto()
    """Any other roll to get better."""
    RESIST = auto()
    RESIST_TEST = auto()
    INTIMIDATED = auto()
    FEAR = auto()


REACTIONS = (Tag.SOAK, Tag.UNSHAKE, Tag.UNSTUN, Tag.SURVIVE, Tag.RECOVERY, Tag.RESIST, Tag.FEAR)
"""S10: these neither get Support nor spend it."""
