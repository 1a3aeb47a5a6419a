"""What a table's own effect or Edge can change in this game, and how any effect is written."""

from bots.chat.campaign.effects import Affecting
from bots.chat.games.savage import readers, terms, words
from bots.chat.parse.scanner import Scanner
from engine.savage import Sheet, Stat


def _trait(scanner: Scanner, loosely: bool) -> tuple[str, str] | None:
    trait = readers.trait(scanner) if loosely else readers.whole_trait(scanner, readers.own_skills(scanner))
    return (Stat.TRAIT, trait) if trait else None


EFFECTS = Affecting[Sheet](
    stats={str(stat): named for stat, named in words.STATS.items()},
    trait=_trait,
    trait_name=terms.trait_name,
    name_of=terms.effect_name,
)
