import pytest

from engine.deadreign import Harm, Mod, Modifier, roll_damage
from engine.deadreign.damage import damage_odds
from engine.dice.explore import outcomes


@pytest.mark.parametrize("critical", [False, True])
@pytest.mark.parametrize(
    "kind",
    [
        {"dice": "2d4-4"},
        {"dice": "1d6*10", "zombie": True, "unarmed": True, "bonuses": (Modifier(Mod.PS, 4),)},
        {"dice": "2d6", "zombie": True, "gun": True, "lowcal": True},
        {"dice": "1d8", "pull": 3},
    ],
)
def test_the_odds_of_damage_are_those_of_rolling_it(kind, critical):
    harm = Harm(critical=critical, **kind)
    assert damage_odds(harm) == pytest.approx(outcomes(lambda dice: roll_damage(harm, dice).total))
