"""Dead Reign's own command words, and the option words that its buttons and exports write."""

from bots.chat.text.words import Words
from bots.chat.toolkit.vocabulary import SHOT
from engine.deadreign import Knack

SKILL = Words("command", "skill, skill check, ~skilll, ~skilll check")
UNLEARN = Words("command", "unlearn")
PERCEPTION = Words("command", "perception, perc, spot")
HORROR = Words("command", "horror, hf, horror factor, save vs horror factor, save vs horror")
INSANITY = Words("command", "insanity, sanity, save vs insanity")
COMA = Words("command", "coma, stabilise, stabilize")
STRIKE = Words("command", "strike, to strike, hit, bite")
SLASH = Words("command", "slash, stab")
PUNCH = Words("command", "punch, kick")
SHOOT = Words("command", "shoot, fire")
AIMED_SHOT = Words("command", "aimedshot, aimed shot")
SHOOTING = (SHOOT, SHOT, AIMED_SHOT)
PARRY = Words("command", "parry, block")
DODGE = Words("command", "dodge, dodging")
TAKE = Words("command", "take")
IMPACT = Words("command", "impact, roll with impact, roll with punch")
UNSTICK = Words("command", "pull, pull out, unstick")
PICK_UP = Words("command", "pickup, pick up")
GANG_UP = Words("command", "swarm, gang up")
CARRY_ON = Words("command", "carry on, continue, all round")
OBJECT = Words("command", "object, vehicle")
MEND = Words("command", "mend")
ATTRIBUTE = Words("command", "attribute, attribute check")
OUCH = Words("command", "ouch")
BITTEN = Words("command", "bitten, is bitten, gets bitten")
FAINTS = Words("command", "faints, passes out, is knocked out")
LOSE_HP = Words("command", "lose hp, loses hp")
LOSE_SDC = Words("command", "lose sdc, loses sdc")
CHANGE_HP = Words("command", "hp")
CHANGE_SDC = Words("command", "sdc")
SAVE_VS = Words("command", "save vs, save versus, save against, saving throw")
BLEED = Words("command", "bleed")
BANDAGE = Words("command", "bandage")
SCENE = Words("command", "scene")

HP = Words("deadreign option", "hp, hit points")
SDC = Words("deadreign option", "sdc")
ARMOR = Words("deadreign option", "armor, armour")
AR = Words("deadreign option", "ar, armor rating")
NAR = Words("deadreign option", "nar, natural a r")
HF = Words("deadreign option", "hf, horror factor")
WP = Words("deadreign option", "wp, modern w p")
ATTACKS = Words("deadreign option", "attacks, no of attacks, no of attack")
TIMES = Words("deadreign stat block", "times per melee, times per round, times")
FIREARMS = Words("deadreign stat block", "handguns, pistols, revolvers, rifles, shotguns, submachine-guns, firearms")
STRIKE_BONUS = Words("deadreign option", "strike, to strike")
ZOMBIE = Words("deadreign option", "zombie, zombies")
SLOUCHER = Words("deadreign option", "sloucher, slouchers")
FAST = Words("deadreign option", "fast, ~fast attack zombie")
SLOW = Words("deadreign sheet option", "ordinary, slow")
KNACKS = {
    Knack.STRIKE: STRIKE_BONUS,
    Knack.PARRY: Words("deadreign option", "parry"),
    Knack.DODGE: Words("deadreign option", "dodge"),
    Knack.ENTANGLE: Words("deadreign option", "entangle"),
    Knack.IMPACT: Words("deadreign option", "impact, roll with impact"),
    Knack.DAMAGE: Words("deadreign option", "damage, dmg"),
    Knack.INIT: Words("deadreign option", "init, initiative"),
    Knack.PERCEPTION: Words("deadreign option", "perception"),
    Knack.HORROR: Words("deadreign option", "horror, save vs horror factor, save vs horror"),
    Knack.INSANITY: Words("deadreign option", "insanity, save vs insanity"),
    Knack.POISON: Words("deadreign sheet option", "poison, save vs poison"),
    Knack.OCC: Words("deadreign option", "occ"),
}
ATTRIBUTES = {
    "iq": Words("deadreign sheet option", "iq"),
    "me": Words("deadreign sheet option", "me"),
    "ma": Words("deadreign sheet option", "ma"),
    "ps": Words("deadreign option", "ps"),
    "pp": Words("deadreign option", "pp"),
    "pe": Words("deadreign option", "pe"),
    "pb": Words("deadreign sheet option", "pb"),
    "spd": Words("deadreign sheet option", "spd, speed"),
}
NATURAL_WEAPONS = (
    Words("deadreign, a body's own weapon", "bite, bites, teeth, fangs"),
    Words("deadreign, a body's own weapon", "claw, claws"),
    Words("deadreign, a body's own weapon", "punch, fist, fists"),
    Words("deadreign, a body's own weapon", "kick"),
)
ZOMBIE_NAMES = Words("a name that holds one of these is a zombie's", "zombie")
FAST_NAMES = Words("a zombie whose name holds one of these is fast", "fast, quick, runner, running, sprinter")
SLOUCHER_NAMES = Words("a name that holds one of these is a Sloucher's", "sloucher")

UNARMED = Words("deadreign option", "unarmed, bare hands")
BLADE = Words("deadreign option", "blade")
GUN = Words("deadreign option", "gun, bullet")
LOWCAL = Words("deadreign option", "lowcal, low calibre, low caliber, ~low calibur")
HEAVY = Words("deadreign option", "heavy, machine gun")
RANGE = Words("deadreign option", "range")
CRITICAL = Words("deadreign option", "critical, crit, critical strike, double damage")
PULL = Words("deadreign option", "pull, pulled, pulled punch, ~pulled pumch")
KNOCKOUT = Words("deadreign option", "knockout, ko, knockout punch, ~knockout pumch")
DEATH_BLOW = Words("deadreign option", "deathblow, death blow, death blow punch")
SNEAK = Words("deadreign option", "sneak, sneak attack, ambush, unaware, long range attack")
POINTS = Words("deadreign option", "points, point, damage")
TO_DAMAGE = Words("deadreign option", "damage, dmg, to damage")
TO_HIT = Words("deadreign option", "to hit, to attack, to strike")
ALWAYS = Words("deadreign option", "always")
ME = Words("deadreign option", "me, myself, self")
EVERY = Words("deadreign option, said of a group of foes", "every, each, whole")
FIRST_AID = Words("deadreign option", "firstaid, first aid")
DOCTOR = Words("deadreign option", "doctor")
NURSED = Words("deadreign option, said of a rest", "with a nurse, with a medic, nursed")
DIFFICULTY = Words("deadreign option", "tn, dc, difficulty")
ALL_ROUND = Words("deadreign option", "all round, all the round, the whole round, whole round, for the round")
CHOOSE = Words("deadreign option", "choose")

SINGLE = Words("deadreign option", "single, single shot")
AIMED = Words("deadreign option", "aimed, aim, aimed shot")
HEAD = Words("deadreign option", "head, headshot")
BURST = Words("deadreign option", "burst")
WILD = Words(
    "deadreign option",
    "wild, afraid, enraged, distracted, off balance, drunk, riding, spraying, under fire, on the run, while running, "
    "while leaping, while dodging, while falling, while hanging, falling, hanging, leaping, jumping, "
    "while jumping, dodging, scared, terrified, angry, in a rage, panicked, panicking, in panic, in a panic, "
    "while drunk, from a vehicle, from the vehicle, from a moving vehicle, from a car, from the car, "
    "from a truck, from the truck, from a bike, from a horse, on horseback, from horseback, "
    "while driving, upside down, hanging upside down",
)
MOVING = Words("deadreign option", "moving")
POINT_BLANK = Words("deadreign option", "pointblank, point blank")

RAMMING = Words("what the bot lacks", "ramming, ram, run over, crash")

SKILL_TIES = Words("setting", "skill-ties")
FREE_PARRY = Words("setting", "free-parry")

METRES = Words("deadreign unit", "m, metre, metres, meter, meters")
