"""The words of Savage Worlds that more than one module needs."""

from bots.chat.text.words import Words
from engine.savage import Trait

CHECK = Words("command", "check")
OPPOSED = Words("command", "opposed")
RESIST = Words("command", "resist")
BENNY = Words("command", "benny")
BENNIES = Words("command", "bennies")
SOAK = Words("command", "soak")
UNSHAKE = Words("command", "unshake")
SURVIVE = Words("command", "survive")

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
UNSHAKEN = Words("savage option", "unshaken, not shaken")
WITH_BENNY = Words("savage option", "benny")
ON_DAMAGE = Words("savage option", "damage, dmg")
ON_ATTACK = Words("savage option", "attack, trait")
GM = Words("savage option", "gm")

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
