"""What each manoeuvre, and each Edge that allows one, does. `test_rows.py` plays these."""

from engine.effects import net
from engine.savage import Edge as E
from engine.savage import Situation as S
from engine.savage import Stat
from engine.savage.rulebook import RULES
from tests.engine.savage.duel import Duel as D

SECOND_HAND = (S.OFF_HAND, (S.ACTIONS, 2))


def off_hand_skills(edge):
    skills = ("fighting", "shooting", "athletics")
    return [each for each in skills if net(RULES.modifiers(Stat.OFF_HAND_ATTACK, D(edge).ann.held, trait=each))]


FACTS = {
    "sweep": [(lambda: D(E.SWEEP).ann.total(Stat.MAY_SWEEP), 1)],
    "double_tap": [(lambda: D(E.DOUBLE_TAP).ann.total(Stat.MAY_DOUBLE_TAP), 1)],
    "rapid_fire": [(lambda: D(E.RAPID_FIRE).ann.total(Stat.MAY_RAPID_FIRE), 1)],
    "two_fisted": [
        (lambda: ((d := D(E.TWO_FISTED)).melee(*SECOND_HAND), d.shot(*SECOND_HAND)), (-2, -4)),
        (lambda: off_hand_skills(E.TWO_FISTED), ["fighting"]),
    ],
    "two_gun_kid": [
        (lambda: ((d := D(E.TWO_GUN_KID)).melee(*SECOND_HAND), d.shot(*SECOND_HAND)), (-4, -2)),
        (lambda: off_hand_skills(E.TWO_GUN_KID), ["shooting", "athletics"]),
    ],
}
