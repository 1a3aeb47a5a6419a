"""What is said when the game refuses a roll or a move in a fight."""

from bots.chat.text.translator import N_
from engine.errors import Reason
from engine.savage import SavageReason as Why

REFUSALS: dict[Reason, str] = {
    Why.NUMBER_TOO_LARGE: N_("Numbers on a sheet or in a check go up to {limit}."),
    Why.TOO_MANY_TRAIT_DICE: N_("One check takes up to {limit} trait dice."),
    Why.TOO_MANY_WEAPONS: N_("A sheet holds up to {limit} weapons.\nTake one off: `/weapon sword remove`"),
    Why.TOO_MANY_BENNIES: N_("Nobody can have more than {limit} Bennies."),
    Why.TOO_MANY_NAMES: N_("I count Bennies for up to {limit} names.\nStart afresh: `/bennies reset`"),
    Why.TOO_MANY_COMBATANTS: N_("One deck serves up to {limit} cards a round.\nPut Extras in groups: `/npc Wolf x10`"),
    Why.DAMAGE_TOO_LONG: N_("Damage can be up to {limit} characters long."),
    Why.NOT_A_TRAIT_DIE: N_(
        "A trait die is a d4, d6, d8, d10 or d12, and this one has {sides} sides.\nAbove d12: `/check d12+1`"
    ),
    Why.NO_SUCH_SITUATION: N_(
        "Cover is 2, 4, 6 or 8, a Desperate Attack 2 or 4, and a turn has up to 3 actions.\n"
        "Any other modifier goes like this: `/check d8 -3`"
    ),
    Why.NEEDS_A_DIE: N_("I need a die, or a trait on a sheet.\nLike this: `/check d8`. To get a sheet: `/char`"),
    Why.NEEDS_STRENGTH: N_("With no sheet I don't know the Strength die.\nGive the dice: `/damage d6+d8`"),
    Why.NEEDS_DAMAGE: N_("I need the damage dice."),
    Why.ONE_DIE_ONLY: N_("This roll takes one trait die."),
    Why.NO_SUCH_WEAPON: N_("{name} has no weapon “{weapon}”.\nAdd it like this: `/weapon axe str+d8`"),
    Why.NO_RANGED_WEAPON: N_(
        "{name} has nothing to shoot with.\nAdd a weapon: `/weapon pistol 2d6 shooting`\nOr pick one: `/weapon`"
    ),
    Why.NOTHING_TO_THROW: N_(
        "{name} has nothing made for throwing.\nName a weapon, or add one: `/weapon grenade 3d6 5/10/20 area`"
    ),
    Why.NO_SHOTS: N_("That leaves no die to roll."),
    Why.RATE_OF_FIRE: N_(
        "That weapon's Rate of Fire is {rof}.\nIt is set like this: `/weapon carbine 2d8 shooting ap 2 rof 3`"
    ),
    Why.TARGET_FOR_EACH_DIE: N_(
        "Dice: {dice}, targets: {targets}. Name one target, or one for each die.\n"
        "Or take an action for each, up to 3: `/attack vs Bandit1 Bandit2 two actions`"
    ),
    Why.NOT_ONESELF: N_("{name} can't be on both sides of that.\nTo act as another: `/attack as Bandit vs Anna`"),
    Why.IS_OUT: N_("{name} is out of the fight.\nTo see who stands: `/status`"),
    Why.IS_DEAD: N_("{name} is dead.\nIf that is a mistake: `/undo`"),
    Why.NO_BENNIES: N_("{name} has too few Bennies.\nTo see or give them: `/bennies`"),
    Why.NO_GM_BENNIES: N_("The GM has too few Bennies.\nTo see or give them: `/bennies`"),
    Why.NOTHING_TO_REROLL: N_("There is no trait or damage roll to redo.\nMake one first: `/check d8`"),
    Why.NO_DAMAGE_TO_REROLL: N_(
        "The last roll has nothing of that kind to redo.\nA plain `/benny` redoes what there is."
    ),
    Why.NOT_YOUR_ROLL: N_("That roll is another player's.\nTo redo your own: `/benny`"),
    Why.CRITICAL_STANDS: N_("A critical failure can't be rerolled, even with a Benny."),
    Why.DEFENDER_HAS_ROLLED: N_(
        "The defender has rolled, so the attacker can't reroll.\nTo keep that chance, roll alone first: `/opposed d8`"
    ),
    Why.TOO_LATE: N_("It is too late for a Benny: what came of that roll is settled."),
    Why.STALE: N_("That button has had its turn: the game has moved on."),
    Why.NOTHING_TO_RESIST: N_("No opposed roll is waiting for a defender.\nStart one: `/opposed d8`"),
    Why.NOTHING_TO_SOAK: N_(
        "{name} has no fresh wounds to Soak.\nEach blow can be soaked once: "
        "by a hero until they next act, by a foe until the round ends."
    ),
    Why.NOT_SHAKEN: N_("{name} is not Shaken."),
    Why.NOT_DYING: N_("{name} has no roll to make: it is for a Wild Card who has just fallen or is Bleeding Out."),
    Why.NO_FIGHT: N_("No fight is on.\nStart one: `/init`"),
    Why.NOBODY_TO_DEAL: N_(
        "There is nobody to deal a card to.\nNames need no sheet: `/init Vera quick Goblins`\n"
        "Or take a ready hero, `/heroes`, or try a fight: `/practice`"
    ),
    Why.ALREADY_FIGHTING: N_("{name} is in this fight already.\nA new round is `/round`; before a new fight, `/end`."),
    Why.NOT_FIGHTING: N_("{name} has no card of their own in this fight.\nTo see who has: `/init`"),
    Why.ALREADY_HOLDING: N_("{name} is on hold already.\nTo act, attack or send `/hold off`."),
    Why.NOT_HOLDING: N_("{name} is not on hold."),
    Why.RANGES_OUT_OF_ORDER: N_(
        "Ranges go short, medium, long, from 1 to {limit}.\nLike this: `/weapon colt 12/24/48 2d6+1`"
    ),
    Why.NO_RANGES: N_(
        "I don't know that weapon's ranges. Name the step, such as `medium range`, or give them.\n"
        "Like this: `/weapon colt 12/24/48 2d6+1`"
    ),
    Why.OUT_OF_RANGE: N_("Out of range: “{weapon}” reaches {limit} at most.\nMove closer, or use another weapon."),
    Why.TOO_MANY_BONUS_DICE: N_("A roll takes up to {limit} bonus dice, of 2 to {sides} sides each."),
    Why.SAID_TWICE: N_(
        "Range, cover, light, actions, a called shot and each manoeuvre count once.\nKeep the one that applies."
    ),
    Why.MELEE_ONLY: N_(
        "Wild Attack, Desperate Attack, Gang Up, Unarmed Defender, two weapons, Sweep and Frenzy are for melee.\n"
        "Leave it out, or name a melee weapon."
    ),
    Why.NO_FRENZY: N_("{name} has no Frenzy on the sheet.\nAdd it like this: `/char frenzy`"),
    Why.NO_SWEEP: N_("{name} needs the Sweep Edge for that: `/rule S36`\nAdd it like this: `/char sweep`"),
    Why.NO_DOUBLE_TAP: N_(
        "{name} needs the Double Tap Edge for that: `/rule S37`\nAdd it like this: `/char double tap`"
    ),
    Why.NO_RAPID_FIRE: N_(
        "{name} needs the Rapid Fire Edge for that: `/rule S37`\nAdd it like this: `/char rapid fire`"
    ),
    Why.GUNS_ONLY: N_("That is for a weapon that shoots.\nLeave it out, or name one."),
    Why.ONE_SALVO: N_(
        "Both barrels, a Double Tap and a burst of three are each one roll at Rate of Fire 1.\nKeep one of them, alone."
    ),
    Why.ONE_WAY_AT_MANY: N_("A Sweep, an area weapon and suppressive fire don't go together.\nKeep one of them."),
    Why.HAS_RUN: N_("{name} has run in this turn already."),
    Why.CANNOT_MOVE: N_("{name} is Entangled or Bound, and can't move.\nBreak free first: `/escape {name}`"),
    Why.IS_STUNNED: N_("{name} is Stunned and can't act.\nA Vigor roll ends it: `/unstun {name}`"),
    Why.NOBODY_CAN_ACT: N_("They are all Shaken, Stunned or out of the fight.\nShake it off first: `/unshake`"),
    Why.NOT_STUNNED: N_("{name} is not Stunned."),
    Why.NOT_ENTANGLED: N_("{name} is neither Entangled nor Bound."),
    Why.NOTHING_TO_SWAP: N_("No Test has left a condition that can still be swapped."),
    Why.TOO_FEW_SHOTS: N_(
        'Too few shots in “{weapon}”: {left} left, {needed} needed.\nLoad it: `/reload "{weapon}" as "{name}"`'
    ),
    Why.SHOTS_NOT_COUNTED: N_(
        "{name} has no such weapon whose shots I count, so it needs no reloading.\n"
        "To count them, give it shots like this: `/weapon colt shots 6`"
    ),
    Why.ALREADY_LOADED: N_("“{weapon}” is fully loaded."),
    Why.NO_SPARE: N_("There is no spare ammunition for “{weapon}”.\nAdd some like this: `/weapon colt spare 24`"),
    Why.NO_CARD: N_("{name} has no card to better: it is a Joker, or the turn has been had."),
}
