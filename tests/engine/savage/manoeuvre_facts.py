"""What each manoeuvre, and each Edge that allows one, does. `test_rows.py` plays these."""

from dataclasses import replace

from engine import savage
from engine.effects import net
from engine.savage import Ask, SettingRule, Stat, grappling, recovery
from engine.savage import Edge as E
from engine.savage import Situation as S
from engine.savage.rulebook import RULES
from tests.engine.savage.duel import GUN
from tests.engine.savage.duel import Duel as D
from tests.engine.savage.playing import scripted

SECOND_HAND = (S.OFF_HAND, (S.ACTIONS, 2))


def off_hand_skills(edge):
    skills = ("fighting", "shooting", "athletics")
    return [each for each in skills if net(RULES.modifiers(Stat.OFF_HAND_ATTACK, D(edge).ann.held, trait=each))]


def with_a_gun_for(sides):
    duel = D()
    duel.ann.weapons = [replace(GUN, min_strength=sides)]
    return duel.shot()


def unarmored_soak(**fields):
    duel = D(**fields)
    duel.state.setting_rules = (SettingRule.UNARMORED_HERO,)
    return duel.rolls(recovery.plan_soak, None)


def footing_after(face):
    duel = D()
    with scripted(d8=[face], d6=[2], d4=[2, 3]) as dice:
        pushed = savage.oppose(duel.table, "Ann", duel.ann, Ask(), dice, defender=duel.orc, test=grappling.PUSH)
    return net(pushed.footing.attempt.roll.check.modifiers)


FACTS = {
    "sweep": [(lambda: D(E.SWEEP).melee(S.SWEEPING, S.TWO_HANDED), 0)],
    "sweeping": [(lambda: D(E.SWEEP).melee(S.SWEEPING), -2)],
    "double_tap": [(lambda: D(E.DOUBLE_TAP).shot(S.TWO_ROUNDS), 1)],
    "two_rounds": [(lambda: ((d := D(E.DOUBLE_TAP)).shot(S.TWO_ROUNDS), d.damage(S.TWO_ROUNDS)), (1, 1))],
    "three_rounds": [(lambda: (D().shot(S.THREE_ROUNDS), D().damage(S.THREE_ROUNDS)), (1, 1))],
    "both_barrels": [(lambda: (D().shot(S.BOTH_BARRELS), D().damage(S.BOTH_BARRELS)), (0, 4))],
    "rapid_fire": [(lambda: D(E.RAPID_FIRE).plan(S.RAPID_SHOTS)[0].count, 4)],
    "disarm": [(lambda: D().melee(S.DISARM), -4)],
    "nonlethal": [
        (lambda: (D().melee(S.NONLETHAL), D().melee(S.NONLETHAL, S.BLUNT)), (-1, 0)),
        (lambda: D().melee(S.NONLETHAL, unarmed=True), 0),
    ],
    "two_weapons": [(lambda: D().melee(S.TWO_WEAPONS), 1)],
    "too_weak": [(lambda: [with_a_gun_for(sides) for sides in (6, 8, 10, 12)], [0, 0, -1, -2])],
    "unarmored": [(lambda: (unarmored_soak(), unarmored_soak(armor=1)), (2, 0))],
    "pushed_hard": [(lambda: (footing_after(5), footing_after(7)), (0, -2))],
    "two_fisted": [
        (lambda: ((d := D(E.TWO_FISTED)).melee(*SECOND_HAND), d.shot(*SECOND_HAND)), (-2, -4)),
        (lambda: off_hand_skills(E.TWO_FISTED), ["fighting"]),
    ],
    "two_gun_kid": [
        (lambda: ((d := D(E.TWO_GUN_KID)).melee(*SECOND_HAND), d.shot(*SECOND_HAND)), (-4, -2)),
        (lambda: off_hand_skills(E.TWO_GUN_KID), ["shooting", "athletics"]),
    ],
}
