"""Dead Reign's rules for `/rule`, each paragraph marked with where it comes from."""

from bots.chat.deadreign.rules.checks import CHECKS
from bots.chat.deadreign.rules.combat import COMBAT
from bots.chat.deadreign.rules.guns import GUNS

RULES = (*CHECKS, *COMBAT, *GUNS)
