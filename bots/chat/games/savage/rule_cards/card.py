"""A numbered card."""

from bots.chat.text.words import Words
from bots.chat.toolkit.game import Origin, RuleCard

SOURCE, PUBLISHED, RULING = Origin.SOURCE, Origin.PUBLISHED, Origin.RULING


def card(number: int, terms: Words, example: str, *text: tuple[Origin, str]) -> RuleCard:
    return RuleCard(id=f"S{number}", terms=terms, text=text, example=example)
