"""A rule has up to three paragraphs, always in this order."""

from bots.chat.text.words import Words
from bots.chat.toolkit.game import Origin, RuleCard


def card(id: str, terms: Words, example: str, *, source: str = "", published: str = "", ruling: str = "") -> RuleCard:
    text = ((Origin.SOURCE, source), (Origin.PUBLISHED, published), (Origin.RULING, ruling))
    return RuleCard(id=id, terms=terms, text=tuple(each for each in text if each[1]), example=example)
