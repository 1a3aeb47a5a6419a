"""A rule's paragraphs, always in this order."""

from collections.abc import Sequence

from bots.chat.text.words import Words
from bots.chat.toolkit.game import Origin, RuleCard


def card(
    id: str,
    terms: Words,
    example: str,
    *,
    source: str = "",
    published: str = "",
    ruling: str = "",
    more: Sequence[str] = (),
) -> RuleCard:
    """`more` are further rulings."""
    rulings = ((Origin.RULING, each) for each in (ruling, *more))
    text = ((Origin.SOURCE, source), (Origin.PUBLISHED, published), *rulings)
    return RuleCard(id=id, terms=terms, text=tuple(each for each in text if each[1]), example=example)
