"""The cards of `/rule`."""

from bots.chat.games.savage.rule_cards import basics, campaign, content, fighting

_NUMBERED = sorted((*basics.CARDS, *fighting.CARDS, *campaign.CARDS), key=lambda card: int(card.id[1:]))
RULES = (*_NUMBERED, *content.CARDS)
