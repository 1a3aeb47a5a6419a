"""The engine from plain Python."""

from engine import deadreign as dr
from engine.dice import Dice, ScriptedSource
from engine.table import Table


def test_an_attack_keeps_every_die_and_named_modifier():
    table = Table()
    state = table.deadreign
    ann, zed = state.add(dr.blank("Ann")), state.add(dr.blank("Zed"))
    dr.edit_sheet(state, ann, dr.Edit(fields={"wp": 1}))
    dr.edit_sheet(state, zed, dr.Edit(breed=dr.Breed.SLOUCHER))
    dr.arm(ann, dr.Weapon(name="rifle", damage="2d6", gun=True))
    dice = Dice(ScriptedSource(dice={20: [10], 6: [3, 4]}))

    [made] = dr.make_attacks(table, [ann], [zed], dr.Attack(shot=dr.Shot(situations=frozenset({dr.Mod.AIMED}))), dice)

    assert made.strike.roll == dr.D20(10, (dr.Modifier(dr.Mod.WP, 1), dr.Modifier(dr.Mod.AIMED, 2)))
    assert [die.value for die in made.dealt.damage.rolled.pools[0].dice] == [3, 4]
    assert (made.plan.cost, zed.sdc - zed.now.sdc) == (2, 7)
