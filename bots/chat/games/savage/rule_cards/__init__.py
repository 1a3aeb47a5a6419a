"""The cards of `/rule`."""

from bots.chat.games.savage.rule_cards import basics, campaign, content

RULES = (*basics.CARDS, *campaign.CARDS, *content.CARDS)
