"""What is said when the game refuses a change to a sheet, a power or a scene."""

from bots.chat.text.translator import N_
from engine.errors import Reason
from engine.savage import SavageReason as Why

REFUSALS: dict[Reason, str] = {
    Why.TOO_MANY_TRAITS: N_("A sheet holds up to {limit} traits.\nTake one off: `/char riding unskilled`"),
    Why.EDGES_CLASH: N_("Hesitant goes with neither Quick nor Level Headed."),
    Why.NOTHING_TO_HEAL: N_("{name} has no wounds.\nFatigue comes off like this: `/fatigue Anna -1`"),
    Why.TOO_MANY_EDGES: N_("A sheet holds up to {limit} Edges, Hindrances and abilities."),
    Why.TOO_MANY_POWERS: N_("A sheet or a table holds up to {limit} powers."),
    Why.TOO_MANY_ROWS: N_("One effect changes up to {limit} things."),
    Why.AT_LEAST_ONE: N_("Rounds, hours and tokens start at 1."),
    Why.IS_BOUND: N_("{name} is Bound and can't cast.\nBreak free first: `/escape {name}`"),
    Why.IS_FEARLESS: N_("{name} is Fearless: neither Fear nor Intimidation works."),
    Why.COMES_WITH_ANOTHER: N_(
        "{name} has that for as long as they are Stunned, Entangled or Bound.\n"
        "End that one first. To see which: `/sheet {name}`"
    ),
    Why.NO_SUCH_EFFECT: N_("{name} has no such effect.\nTo see what there is: `/sheet {name}`"),
    Why.NO_SUCH_POWER: N_("I know no power “{power}”.\nMake one like this: `/power flame cost 2 damage 2d6`"),
    Why.NEEDS_COST: N_(
        "I don't know what “{power}” costs. Add `cost 2` to the casting, or tell me once.\n"
        "Like this: `/power flame cost 2`"
    ),
    Why.NEEDS_TRAIT: N_("Name the trait that it changes.\nLike this: `/cast boost fighting`"),
    Why.NOT_FOR_THIS_POWER: N_("This power has no such choice.\nWhat each one does: `/rule powers`"),
    Why.NO_POINTS: N_("{name} has no Power Points.\nGive them like this: `/char pp 10`"),
    Why.TOO_FEW_POINTS: N_(
        "{name} has too few Power Points: {left} left, {cost} needed.\n"
        'A Benny gives back 5: `/benny pp as "{name}"`\n'
        "A casting with `short 1` pays 1 less, at −1."
    ),
    Why.SHORT_OF_NOTHING: N_("It costs {cost}, so it can't be shorted by more than that."),
    Why.POINTS_ARE_FULL: N_("{name} has all their Power Points."),
    Why.NOTHING_TO_MAINTAIN: N_("{name} is keeping up no such power.\nTo see what is in force: `/status`"),
    Why.NO_TASK: N_("No Dramatic Task is on.\nFor 6 tokens in 4 rounds: `/task 6 4`"),
    Why.TASK_IS_ON: N_("A Dramatic Task is on already.\nTo give it up: `/end`"),
    Why.TASK_IS_OVER: N_("This Dramatic Task is over.\nTo put the cards away: `/end`"),
}
