"""Dead Reign's rules for `/rule`, each paragraph marked with where it comes from."""

from bots.chat.games.deadreign.rule_cards.at_the_table import AT_THE_TABLE
from bots.chat.games.deadreign.rule_cards.bookkeeping import BOOKKEEPING
from bots.chat.games.deadreign.rule_cards.campaign import CAMPAIGN
from bots.chat.games.deadreign.rule_cards.checks import CHECKS
from bots.chat.games.deadreign.rule_cards.combat import COMBAT
from bots.chat.games.deadreign.rule_cards.guns import GUNS

RULES = (*CHECKS, *COMBAT, *GUNS, *CAMPAIGN, *AT_THE_TABLE, *BOOKKEEPING)
