"""What is said when the engine refuses a move: the cause, then the way to fix it."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager

from bots.chat.games.deadreign import words
from bots.chat.games.deadreign.buttons import arming_buttons
from bots.chat.games.deadreign.turn_buttons import recover_button, reload_buttons
from bots.chat.model.complaint import Complaint
from bots.chat.text.translator import N_
from bots.chat.toolkit import vocabulary
from bots.chat.toolkit.scene import Scene
from engine.deadreign import Why
from engine.errors import Reason, Refusal

REFUSALS: Mapping[Reason, str] = {
    Why.OUT_OF_RANGE: N_("{value} does not fit here.\nGive a number from {least} to {most}."),
    Why.TOO_MANY_SKILLS: N_("A sheet holds up to {limit} skills.\nTake one off by setting it to 0%."),
    Why.TOO_MANY_WEAPONS: N_("A sheet holds up to {limit} weapons.\nTake one off: `/weapon pistol off`"),
    Why.TOO_MANY_WAITING: N_("No more than {limit} hits can wait for an answer.\nAnswer some, or send `/round`."),
    Why.TOO_MANY_COMBATANTS: N_("A fight holds up to {limit} combatants.\nTake some out with `/drop`."),
    Why.DAMAGE_TOO_LARGE: N_(
        "That is too much: a weapon has up to {dice} dice, and damage is at most {limit}.\nLike this: `2d6+2`"
    ),
    Why.ODD_DAMAGE: N_("In this game dice never explode or reroll, and divide only by a number.\nLike this: `2d6+2`"),
    Why.NO_HIT_POINTS: N_(
        "{name} has no H.P. on the sheet.\nAdd it: `/char hp 20`, or for an enemy `/npc {name} hp 20`"
    ),
    Why.NO_SDC: N_("{name} has no S.D.C. on the sheet.\nAdd it: `/object {name} sdc 100`"),
    Why.AN_OBJECT: N_("{name} is an object: it has no H.P. and takes no turn.\nIts points are S.D.C. See `/rule D40`."),
    Why.NO_ATTRIBUTE: N_("{name} has no such attribute on the sheet.\nGive its score: `/attribute {attribute} 14`"),
    Why.NO_ORDER_DUE: N_(
        "No standing order is due: somebody has to choose.\n"
        "See who with `/init`. To give one, add “all round” to an attack."
    ),
    Why.NO_ORDER: N_("There is no standing order to end.\nTo give one, add “all round” to an attack."),
    Why.ORDER_NEEDS_TARGET: N_(
        "A standing order needs a target that has a sheet.\nName one, or attack without “all round”."
    ),
    Why.NO_HORROR_FACTOR: N_("{name} has no H.F. on the sheet.\nGive the number: `/horror 12`"),
    Why.NO_SUCH_WEAPON: N_("There is no “{weapon}” on the sheet of {name}.\nAdd it: `/weapon {weapon} 2d6`"),
    Why.NO_WEAPON_DAMAGE: N_(
        "I don't know this blade's damage.\nAdd its dice to the attack, or keep it: `/weapon machete 2d6 blade`"
    ),
    Why.NO_DAMAGE: N_("Damage needs dice or a number.\nLike this: `/damage 2d6+2`"),
    Why.NO_GUN: N_("There is no gun on the sheet.\nAdd its dice to the shot, or keep it: `/weapon pistol 3d6 gun`"),
    Why.NO_ARMOR: N_("{name} has no armour S.D.C. on the sheet.\nAdd it with `ar 12 armor 30`."),
    Why.DOWN: N_(
        "{name} is unconscious and cannot act.\nHelp with `/coma` or `/heal`. A waiting hit can only be taken: `/take`"
    ),
    Why.DEAD: N_("{name} is beyond harm or help.\nIf that is a mistake, send `/undo`."),
    Why.OWN_TARGET: N_("{name} would be both the attacker and the target.\nSay who attacks with `as` and a name."),
    Why.NO_ATTACKS_LEFT: N_(
        "{name} has no attacks left in this round.\nThey come back in the next. See whose turn it is: `/init`"
    ),
    Why.NOT_A_GUN: N_("“{weapon}” is not a gun.\nUse `/strike`, or mark it: `/weapon {weapon} gun`"),
    Why.IS_A_GUN: N_("“{weapon}” is a gun.\nUse `/shoot`, or club with it: `/strike 1d6`"),
    Why.MELEE_ONLY: N_("A gun cannot pull a punch, knock out or deal a Death Blow.\nLike this: `/punch pull 2`"),
    Why.ONE_KIND_OF_BLOW: N_("A blow is pulled, or a knockout, or a Death Blow.\nChoose one."),
    Why.ONE_KIND_OF_WEAPON: N_("It is bare hands, or a blade, or a gun.\nChoose one."),
    Why.BLUNT_ONLY: N_("A blade cannot deal a knockout or a Death Blow.\nLike this: `/punch knockout`"),
    Why.STUCK: N_("“{weapon}” is stuck in a zombie.\nFree it with `/pull`, for 1 attack, or `/punch`."),
    Why.NOTHING_STUCK: N_(
        "No weapon of yours is stuck or thrown.\nTo spend an attack on something else, send `/next`."
    ),
    Why.THROWN: N_("“{weapon}” lies where it was thrown.\nGet it back with `/pickup`, for 1 attack, or `/punch`."),
    Why.NOTHING_TO_THROW: N_("{name} has nothing to throw.\nGive the dice of whatever is at hand: `/throw 1d4`"),
    Why.NO_AMMO: N_("Too few shots in “{weapon}”: {left}, and this takes {needed}.\nSend `/reload`."),
    Why.NO_SPARE: N_("There are no spare shots for “{weapon}”.\nWhen some are found: `/weapon {weapon} spare 15`"),
    Why.LOADED: N_("“{weapon}” is full.\nTo spend an attack on something else, send `/next`."),
    Why.HELPER_DOWN: N_(
        "{name} is down, and can help nobody.\nSomebody who is conscious has to. See who is: `/status`"
    ),
    Why.NO_REST: N_("There is no rest in the middle of a fight.\nFinish it first with `/end`."),
    Why.CALLED_WITHOUT_TRAINING: N_(
        "A Called Shot needs Modern W.P., except point-blank at a zombie.\n"
        "If you have it: `/shoot head wp 1`, or put it on the sheet: `/char wp 1`"
    ),
    Why.CANNOT_AIM: N_(
        "A Burst or a Wild shot cannot be aimed or called.\nChoose one: `/shoot burst` or `/shoot aimed`"
    ),
    Why.BEHIND_COVER: N_(
        "One behind cover can be hit only by a Called Shot at what sticks out.\nLike this: `/shoot cover arm wp 1`"
    ),
    Why.TOO_FAR: N_(
        "That is more than 30% beyond the gun's effective range.\nGet closer with `/next`, or use another gun."
    ),
    Why.STILL_AND_MOVING: N_("A target cannot be both still and moving.\nChoose one."),
    Why.BULLET: N_("A bullet can only be dodged.\nSend `/dodge` or `/take`."),
    Why.SNEAK: N_("There is no defence against a Sneak Attack.\nSend `/take`."),
    Why.SHOCKED: N_("{name} is in shock, with no defence against this first attack.\nSend `/take vs {total}`."),
    Why.NO_BLOW: N_(
        "There is no blunt blow of this round to roll with; bullets and blades don't count.\n"
        "To roll against a To Strike total: `/impact vs 15`"
    ),
    Why.NO_TOTAL: N_("That damage came with no To Strike to roll against.\nGive one: `/impact vs 15`"),
    Why.NOT_BLUNT: N_("Only a blunt blow on the body can be rolled with.\nSee `/rule impact`."),
    Why.NOT_DYING: N_("{name} is not near death.\nTo give points back: `/heal {name} 5`"),
    Why.TOO_SOON: N_(
        "There is one try an hour, and {name} must wait {minutes} min more.\nLet it pass: `/time {minutes} min`"
    ),
    Why.NOT_BLEEDING: N_("{name} is not bleeding.\nSee who is with `/status`."),
    Why.NO_FIGHT: N_("There is no fight.\nStart one with `/init`."),
    Why.NOBODY_TO_FIGHT: N_(
        "There is nobody to fight.\nName them, as in `/init Ann +2 Bob Zed sloucher`, or try `/practice`."
    ),
    Why.NOT_FIGHTING: N_("{name} is not in this fight.\nTo come in: `/join {name}`"),
    Why.ALREADY_FIGHTING: N_("{name} is in this fight already.\nSee the order with `/init`."),
    Why.ROUND_IS_SPENT: N_("Everyone's attacks are spent.\nStart the next round with `/round`."),
}


@contextmanager
def with_a_way_on(scene: Scene) -> Iterator[None]:
    """A refusal about a weapon offers what mends it."""
    try:
        yield
    except Refusal as refusal:
        if refusal.reason in (Why.NO_AMMO, Why.STUCK, Why.THROWN):
            seen = scene.projected()
            sheet = seen.table.deadreign.sheet_or_blank(str(refusal.facts["name"]))
            recoveries = [recover_button(seen, sheet, each) for each in sheet.out_of_hand()]
            offer = reload_buttons(seen, sheet) if refusal.reason is Why.NO_AMMO else recoveries
            if not seen.sees(sheet):
                message = N_("{name} cannot do that now.\nThe GM can see why in a private chat, behind the screen.")
                raise Complaint(refusal.kind, message, buttons=offer, name=sheet.name) from None
            raise Complaint(refusal.kind, REFUSALS[refusal.reason], buttons=offer, **refusal.facts) from None
        if refusal.reason is Why.CALLED_WITHOUT_TRAINING and (own := scene.table.deadreign.active_of(scene.sender)):
            trained = scene.button(f"{own.name}: + W.P.", vocabulary.CHAR, words.WP)
            raise Complaint(refusal.kind, REFUSALS[refusal.reason], buttons=[trained]) from None
        if refusal.reason is Why.NO_GUN and (own := scene.table.deadreign.active_of(scene.sender)):
            raise Complaint(refusal.kind, REFUSALS[Why.NO_GUN], buttons=arming_buttons(scene, own)[1:]) from None
        raise
