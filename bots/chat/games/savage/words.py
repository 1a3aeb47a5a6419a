"""The words of Savage Worlds that more than one module needs."""

from bots.chat.text.words import Words
from engine.savage import Stat, Trait

CHECK = Words("command", "check")
OPPOSED = Words("command", "opposed")
RESIST = Words("command", "resist")
BENNY = Words("command", "benny")
REROLL = Words("command", "reroll")
BENNIES = Words("command", "bennies")
SOAK = Words("command", "soak")
UNSHAKE = Words("command", "unshake")
SURVIVE = Words("command", "survive")
WOUND = Words("command", "wound, wounds")
FATIGUE = Words("command", "fatigue")
TEST = Words("command", "test, trick")
INSTEAD = Words("command", "instead")
MOVES = Words("command", "moves, manoeuvres, maneuvers")
DEFEND = Words("command", "defend, defending, full defense, full defence")
CONDITION = Words("command", "condition, conditions")
GRAPPLE = Words("command", "grapple, grab")
PUSH = Words("command", "push, shove")
RUN = Words("command", "run, sprint")
SUPPRESS = Words("command", "suppress, suppressive fire, covering fire")
STAND = Words("command", "stand, stand up")
UNSTUN = Words("command", "unstun")
ESCAPE = Words("command", "escape, break free")
CAST = Words("command", "cast, spell")
MAINTAIN = Words("command", "maintain")
RECOVER = Words("command", "recover, natural healing")
INJURY = Words("command", "injury")
FEAR = Words("command", "fear")
TASK = Words("command", "task, dramatic task")

AGAINST = Words("savage word between the sides of an opposed roll", "vs, versus, against")
WILD = Words("savage option", "wildcard, wild, wild card, wild die, wc, w")
EXTRA = Words("savage option", "extra")
UNSKILLED = Words("savage option", "unskilled, untrained")
RAISE = Words("savage option", "raise")
AP = Words("savage option", "ap")
ROF = Words("savage option", "rof, rate of fire")
PARRY = Words("savage option", "parry")
TOUGHNESS = Words("savage option", "toughness, tough")
ARMOR = Words("savage option", "armor, armour")
SHAKEN = Words("savage option", "shaken")
WITH_BENNY = Words("savage option", "benny")
ROUNDS = Words("savage option", "rounds, round")
ON_DAMAGE = Words("savage option", "damage, dmg")
ON_ATTACK = Words("savage option", "attack, trait")
GM = Words("savage option", "gm")
RALLYING = Words("savage option", "rallying")
UNARMED = Words("savage option", "unarmed, bare hands")
EVERY_ENEMY = Words("savage option, after vs", "all, everyone")
CARD = Words("savage option", "card")
POINTS = Words("savage option", "pp, power points, points")
TABLE = Words("savage option", "table")
YARDS = Words("unit of a fall", "yards, yard, yd, metres, metre, meters, meter, m")
RESET = Words("savage option", "reset")
COST = Words("savage option", "cost")
COVER = Words("savage option", "cover, light cover")
MEDIUM_RANGE = Words("savage option", "medium range, range medium, medium")
DARK = Words("savage option", "dark, darkness")
TWO_ACTIONS = Words("savage option", "two actions, 2 actions")
THREE_ACTIONS = Words("savage option", "three actions, 3 actions")

THE_HEROES = Words("savage option, among the entrants of a fight", "heroes, the heroes, party, the party, players")

STATS = {
    Stat.TRAIT: Words("savage option", "all traits, all, traits, rolls"),
    Stat.PARRY: PARRY,
    Stat.TOUGHNESS: TOUGHNESS,
    Stat.ARMOR: ARMOR,
    Stat.DAMAGE: ON_DAMAGE,
}
"""What a table's own effect can change."""

TRAITS: dict[str, Words] = {
    Trait.AGILITY: Words("savage trait", "Agility, agi"),
    Trait.SMARTS: Words("savage trait", "Smarts, sma"),
    Trait.SPIRIT: Words("savage trait", "Spirit, spi"),
    Trait.STRENGTH: Words("savage trait", "Strength, str"),
    Trait.VIGOR: Words("savage trait", "Vigor, vigour, vig"),
    Trait.ATHLETICS: Words("savage trait", "Athletics, throwing, thrown"),
    Trait.COMMON_KNOWLEDGE: Words("savage trait", "Common Knowledge, ck"),
    Trait.NOTICE: Words("savage trait", "Notice"),
    Trait.PERSUASION: Words("savage trait", "Persuasion"),
    Trait.STEALTH: Words("savage trait", "Stealth"),
    Trait.FIGHTING: Words("savage trait", "Fighting, melee"),
    Trait.SHOOTING: Words("savage trait", "Shooting, ranged"),
    Trait.HEALING: Words("savage trait", "Healing"),
    Trait.INTIMIDATION: Words("savage trait", "Intimidation"),
    Trait.TAUNT: Words("savage trait", "Taunt"),
    Trait.THIEVERY: Words("savage trait", "Thievery"),
    Trait.SURVIVAL: Words("savage trait", "Survival"),
    Trait.REPAIR: Words("savage trait", "Repair"),
    Trait.DRIVING: Words("savage trait", "Driving"),
    Trait.RIDING: Words("savage trait", "Riding"),
    Trait.PILOTING: Words("savage trait", "Piloting"),
    Trait.BOATING: Words("savage trait", "Boating"),
    Trait.RESEARCH: Words("savage trait", "Research"),
    Trait.OCCULT: Words("savage trait", "Occult"),
    Trait.SPELLCASTING: Words("savage trait", "Spellcasting"),
    Trait.PERFORMANCE: Words("savage trait", "Performance"),
    Trait.GAMBLING: Words("savage trait", "Gambling"),
    Trait.ACADEMICS: Words("savage trait", "Academics"),
    Trait.BATTLE: Words("savage trait", "Battle"),
    Trait.ELECTRONICS: Words("savage trait", "Electronics"),
    Trait.HACKING: Words("savage trait", "Hacking"),
    Trait.LANGUAGE: Words("savage trait", "Language"),
    Trait.SCIENCE: Words("savage trait", "Science"),
    Trait.FAITH: Words("savage trait", "Faith"),
    Trait.FOCUS: Words("savage trait", "Focus"),
    Trait.PSIONICS: Words("savage trait", "Psionics"),
    Trait.WEIRD_SCIENCE: Words("savage trait", "Weird Science"),
}
