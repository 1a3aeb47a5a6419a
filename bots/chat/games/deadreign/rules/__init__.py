"""Dead Reign's rules for `/rule`, each paragraph marked with where it comes from."""

from bots.chat.games.deadreign.rules.checks import CHECKS
from bots.chat.games.deadreign.rules.combat import COMBAT
from bots.chat.games.deadreign.rules.guns import GUNS

RULES = (*CHECKS, *COMBAT, *GUNS)
