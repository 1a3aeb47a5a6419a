"""What is said when the game refuses a change to a sheet, a power or a scene."""

from bots.chat.text.translator import N_
from engine.errors import Reason
from engine.savage import SavageReason as Why
from engine.savage.hero_reasons import HeroReason as Not

NEEDS_COST = N_(
    "I don't know what “{power}” costs. Add `cost 2` to the casting, or tell me once.\nLike this: `/power flame cost 2`"
)
OWN_REFUSALS: dict[Reason, str] = {
    Not.NO_SUCH_AP: N_("A power's AP is 2, 4 or 6, for 1, 2 or 3 more points."),
    Not.DOES_NO_DAMAGE: N_("More damage, AP and heavy are for a power that does damage."),
    Not.POWER_IS_SECRET: N_(
        "This power is still secret, and would show on the sheet of {name}.\nCast it in the group."
    ),
    Not.PLAYS_WITHOUT_POINTS: N_("This table plays without Power Points."),
    Not.SET_IN_THE_GROUP: N_("The players would see this scene, and what is said of it.\nSet it in the group."),
    Not.TOO_MANY_SKILLS: N_("A task names up to {limit} skills."),
    Not.ENCOUNTER_IS_ON: N_("Another scene is on.\nTo see it: `/task`. To end it where it stands: `/task off`"),
    Not.ENCOUNTER_IS_OVER: N_("That scene is over.\nTo start another: `/quick`"),
    Not.HAS_ROLLED: N_("{name} has no check left in this Quick Encounter: each hero makes one."),
    Not.NOTHING_TO_COUNT: N_("There is no plain check that could count for a task."),
    Not.TOO_SHORT_A_FALL: N_("A fall of less than {least} yards or metres does no damage."),
    Not.OVER_THE_POINTS: N_("That is over the points. Take something back, or take a Hindrance."),
    Not.TOO_MANY_HINDRANCES: N_("Hindrances come to {limit} points at most: a Major is 2, and a Minor 1."),
    Not.AT_ITS_END: N_("That die can go no further: a trait is bought from a d4 up to a d12."),
    Not.HAS_ADVANCED: N_("{name} has had an Advance, and so is past the starting points.\nGo on with `/advance`."),
    Not.HAS_IT: N_("That is on the sheet already."),
    Not.HAS_NOT: N_("That is not on the sheet."),
    Not.IS_NO_EDGE: N_("That is a Hindrance or a creature's ability, and no Edge."),
    Not.IS_NO_HINDRANCE: N_("That is no Hindrance that I know."),
    Not.NOT_A_CASTER: N_("That Edge is for one who has an Arcane Background."),
    Not.NO_POWER_TO_PICK: N_("No power is left to pick. They come with an Arcane Background or New Powers."),
    Not.POWERS_FIRST: N_("First take back the powers that it gave."),
    Not.NO_ADVANCE: N_("{name} has no Advance to spend.\nThe GM grants them; with no GM, anyone: `/advance all`"),
    Not.ATTRIBUTE_TOO_SOON: N_("An attribute goes up once a Rank, and at Legendary every other Advance."),
    Not.NOT_ONE_ADVANCE: N_(
        "An Advance raises an attribute, or one skill at or above its attribute, or two that are below theirs."
    ),
}
REFUSALS: dict[Reason, str] = {
    Why.TOO_MANY_TRAITS: N_("A sheet holds up to {limit} traits.\nTake one off: `/char riding unskilled`"),
    Why.EDGES_CLASH: N_("Hesitant goes with neither Quick nor Level Headed."),
    Why.NOTHING_TO_HEAL: N_("{name} has no wounds."),
    Why.TOO_MANY_EDGES: N_("A sheet holds up to {limit} Edges, Hindrances and abilities."),
    Why.AT_LEAST_ONE: N_("Rounds, hours and tokens start at 1."),
    Why.IS_BOUND: N_("{name} is Bound and can't cast.\nBreak free first: `/escape {name}`"),
    Why.IS_FEARLESS: N_("{name} is Fearless: neither Fear nor Intimidation works."),
    Why.COMES_WITH_ANOTHER: N_(
        "{name} has that for as long as they are Stunned, Entangled or Bound.\n"
        "End that one first. To see which: `/sheet {name}`"
    ),
    Why.NO_SUCH_EFFECT: N_("{name} has no such effect.\nTo see what there is: `/sheet {name}`"),
    Why.NO_SUCH_POWER: N_("I know no power “{power}”.\nMake one like this: `/power flame cost 2 damage 2d6`"),
    Why.NEEDS_COST: NEEDS_COST,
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
