"""The names of this game's content, by id: Edges, conditions, powers and injuries."""

from bots.chat.games.savage.hindrance_words import ARCANE_BACKGROUND, BACKGROUNDS, HINDRANCES
from bots.chat.games.savage.manoeuvre_words import MANOEUVRES, MODIFIERS
from bots.chat.games.savage.words import AP
from bots.chat.text.translator import Term, Translator
from bots.chat.text.words import Words
from engine.effects import OWN
from engine.savage import Edge, Fright, Maim, PowerId, Rank, Status
from engine.savage.growth import Again
from engine.savage.guards import Shielding
from engine.savage.powers import Choice, Extra, Strain

EDGES: dict[str, Words] = {
    Edge.QUICK: Words("savage edge", "Quick"),
    Edge.LEVEL_HEADED: Words("savage edge", "Level Headed"),
    Edge.IMPROVED_LEVEL_HEADED: Words("savage edge", "Improved Level Headed"),
    Edge.HESITANT: Words("savage edge", "Hesitant"),
    Edge.ALERTNESS: Words("savage edge", "Alertness"),
    Edge.CLUELESS: Words("savage edge", "Clueless"),
    Edge.ATTRACTIVE: Words("savage edge", "Attractive"),
    Edge.VERY_ATTRACTIVE: Words("savage edge", "Very Attractive, ~improved attractive"),
    Edge.MEAN: Words("savage edge", "Mean"),
    Edge.UGLY: Words("savage edge", "Ugly"),
    Edge.MAJOR_UGLY: Words("savage edge", "Ugly (Major), ~major ugly, ~ugly major"),
    Edge.OUTSIDER: Words("savage edge", "Outsider"),
    Edge.MAJOR_OUTSIDER: Words("savage edge", "Outsider (Major), ~major outsider, ~outsider major"),
    Edge.MENACING: Words("savage edge", "Menacing"),
    Edge.HEALER: Words("savage edge", "Healer"),
    Edge.CLUMSY: Words("savage edge", "Clumsy"),
    Edge.BRAWNY: Words("savage edge", "Brawny"),
    Edge.SOLDIER: Words("savage edge", "Soldier"),
    Edge.OBESE: Words("savage edge", "Obese"),
    Edge.SMALL: Words("savage edge", "Small"),
    Edge.BRAWLER: Words("savage edge", "Brawler"),
    Edge.MARTIAL_ARTIST: Words("savage edge", "Martial Artist"),
    Edge.BLOCK: Words("savage edge", "Block"),
    Edge.IMPROVED_BLOCK: Words("savage edge", "Improved Block"),
    Edge.DODGE: Words("savage edge", "Dodge"),
    Edge.NERVES_OF_STEEL: Words("savage edge", "Nerves of Steel"),
    Edge.IMPROVED_NERVES_OF_STEEL: Words("savage edge", "Improved Nerves of Steel"),
    Edge.TOUGH_AS_NAILS: Words("savage edge", "Tough as Nails"),
    Edge.TOUGHER_THAN_NAILS: Words("savage edge", "Tougher than Nails, ~improved tough as nails"),
    Edge.COMBAT_REFLEXES: Words("savage edge", "Combat Reflexes"),
    Edge.IRON_JAW: Words("savage edge", "Iron Jaw"),
    Edge.HARD_TO_KILL: Words("savage edge", "Hard to Kill"),
    Edge.LUCK: Words("savage edge", "Luck"),
    Edge.GREAT_LUCK: Words("savage edge", "Great Luck, ~improved luck"),
    Edge.BAD_LUCK: Words("savage edge", "Bad Luck"),
    Edge.ELAN: Words("savage edge", "Elan, ~élan"),
    Edge.NO_MERCY: Words("savage edge", "No Mercy"),
    Edge.FRENZY: Words("savage edge", "Frenzy"),
    Edge.IMPROVED_FRENZY: Words("savage edge", "Improved Frenzy"),
    Edge.SWEEP: Words("savage edge", "Sweep"),
    Edge.TWO_FISTED: Words("savage edge", "Two-Fisted"),
    Edge.TWO_GUN_KID: Words("savage edge", "Two-Gun Kid"),
    Edge.DOUBLE_TAP: Words("savage edge", "Double Tap"),
    Edge.RAPID_FIRE: Words("savage edge", "Rapid Fire"),
    Edge.BERSERK: Words("savage edge", "Berserk"),
    Edge.MARKSMAN: Words("savage edge", "Marksman"),
    Edge.ROCK_AND_ROLL: Words(
        "savage edge", "Rock and Roll, ~rock n roll, ~rock'n'roll, ~rock & roll, ~rock and roll!"
    ),
    Edge.STEADY_HANDS: Words("savage edge", "Steady Hands"),
    Edge.AMBIDEXTROUS: Words("savage edge", "Ambidextrous"),
    Edge.DEAD_SHOT: Words("savage edge", "Dead Shot"),
    Edge.MIGHTY_BLOW: Words("savage edge", "Mighty Blow"),
    Edge.BRAVE: Words("savage edge", "Brave"),
    Edge.YELLOW: Words("savage edge", "Yellow"),
    Edge.STRONG_WILLED: Words("savage edge", "Strong Willed"),
    Edge.CONSTRUCT: Words("savage edge", "Construct"),
    Edge.UNDEAD: Words("savage edge", "Undead"),
    Edge.HEAVY_ARMOR: Words("savage edge", "Heavy Armor, heavy armour"),
    Edge.HARDY: Words("savage edge", "Hardy"),
    Edge.RESILIENT: Words("savage edge", "Resilient"),
    Edge.VERY_RESILIENT: Words("savage edge", "Very Resilient, ~improved resilient"),
    Edge.FEARLESS: Words("savage edge", "Fearless"),
    Edge.MINOR_PHOBIA: Words("savage edge", "Minor Phobia"),
    Edge.MAJOR_PHOBIA: Words("savage edge", "Major Phobia"),
}
"""Edges, Hindrances and abilities."""

CONDITIONS: dict[Status, Words] = {
    Status.DISTRACTED: Words("savage condition", "Distracted"),
    Status.VULNERABLE: Words("savage condition", "Vulnerable"),
    Status.PRONE: Words("savage condition", "Prone"),
    Status.ENTANGLED: Words("savage condition", "Entangled"),
    Status.BOUND: Words("savage condition", "Bound"),
    Status.STUNNED: Words("savage condition", "Stunned"),
    Status.DEFENDING: Words("savage condition", "Defending"),
    Status.BERSERK: EDGES[Edge.BERSERK],
}

POWERS: dict[str, Words] = {
    PowerId.BOLT: Words("savage power", "Bolt"),
    PowerId.BURST: Words("savage power", "Burst"),
    PowerId.BLAST: Words("savage power", "Blast"),
    PowerId.HEALING: Words("savage power", "Healing, heal"),
    PowerId.RELIEF: Words("savage power", "Relief"),
    PowerId.PROTECTION: Words("savage power", "Protection"),
    PowerId.DEFLECTION: Words("savage power", "Deflection"),
    PowerId.SMITE: Words("savage power", "Smite"),
    PowerId.BOOST: Words("savage power", "Boost Trait, boost"),
    PowerId.LOWER: Words("savage power", "Lower Trait, lower"),
    PowerId.ENTANGLE: Words("savage power", "Entangle"),
    PowerId.CONFUSION: Words("savage power", "Confusion"),
    PowerId.STUN: Words("savage power", "Stun"),
    PowerId.FEAR: Words("savage power", "Fear"),
    PowerId.ARCANE_PROTECTION: Words("savage power", "Arcane Protection"),
    PowerId.BANISH: Words("savage power", "Banish"),
    PowerId.BARRIER: Words("savage power", "Barrier"),
    PowerId.BEAST_FRIEND: Words("savage power", "Beast Friend"),
    PowerId.BLIND: Words("savage power", "Blind"),
    PowerId.BURROW: Words("savage power", "Burrow"),
    PowerId.DAMAGE_FIELD: Words("savage power", "Damage Field"),
    PowerId.DARKSIGHT: Words("savage power", "Darksight"),
    PowerId.DETECT_ARCANA: Words("savage power", "Detect Arcana, ~detect"),
    PowerId.CONCEAL_ARCANA: Words("savage power", "Conceal Arcana, ~conceal"),
    PowerId.DISGUISE: Words("savage power", "Disguise"),
    PowerId.DISPEL: Words("savage power", "Dispel"),
    PowerId.DIVINATION: Words("savage power", "Divination"),
    PowerId.DRAIN_POWER_POINTS: Words("savage power", "Drain Power Points, ~drain"),
    PowerId.ELEMENTAL_MANIPULATION: Words("savage power", "Elemental Manipulation"),
    PowerId.EMPATHY: Words("savage power", "Empathy"),
    PowerId.ENVIRONMENTAL_PROTECTION: Words("savage power", "Environmental Protection"),
    PowerId.FARSIGHT: Words("savage power", "Farsight"),
    PowerId.FLY: Words("savage power", "Fly"),
    PowerId.GROWTH: Words("savage power", "Growth"),
    PowerId.SHRINK: Words("savage power", "Shrink"),
    PowerId.HAVOC: Words("savage power", "Havoc"),
    PowerId.ILLUSION: Words("savage power", "Illusion"),
    PowerId.INTANGIBILITY: Words("savage power", "Intangibility"),
    PowerId.INVISIBILITY: Words("savage power", "Invisibility"),
    PowerId.LIGHT: Words("savage power", "Light"),
    PowerId.DARKNESS: Words("savage power", "Darkness"),
    PowerId.MIND_LINK: Words("savage power", "Mind Link"),
    PowerId.MIND_READING: Words("savage power", "Mind Reading"),
    PowerId.MIND_WIPE: Words("savage power", "Mind Wipe"),
    PowerId.OBJECT_READING: Words("savage power", "Object Reading"),
    PowerId.PUPPET: Words("savage power", "Puppet"),
    PowerId.RESURRECTION: Words("savage power", "Resurrection"),
    PowerId.SHAPE_CHANGE: Words("savage power", "Shape Change"),
    PowerId.SLOTH: Words("savage power", "Sloth"),
    PowerId.SPEED: Words("savage power", "Speed"),
    PowerId.SLUMBER: Words("savage power", "Slumber"),
    PowerId.SOUND: Words("savage power", "Sound"),
    PowerId.SILENCE: Words("savage power", "Silence"),
    PowerId.SPEAK_LANGUAGE: Words("savage power", "Speak Language"),
    PowerId.SUMMON_ALLY: Words("savage power", "Summon Ally"),
    PowerId.TELEKINESIS: Words("savage power", "Telekinesis"),
    PowerId.TELEPORT: Words("savage power", "Teleport"),
    PowerId.WALL_WALKER: Words("savage power", "Wall Walker"),
    PowerId.WARRIORS_GIFT: Words("savage power", "Warrior's Gift"),
    PowerId.ZOMBIE: Words("savage power", "Zombie"),
}

RANKS: dict[Rank, Words] = {
    Rank.NOVICE: Words("savage rank", "Novice"),
    Rank.SEASONED: Words("savage rank", "Seasoned"),
    Rank.VETERAN: Words("savage rank", "Veteran"),
    Rank.HEROIC: Words("savage rank", "Heroic"),
    Rank.LEGENDARY: Words("savage rank", "Legendary"),
}

INJURIES: dict[Maim, Term] = {
    Maim.GROIN: Term("savage injury", "groin injury"),
    Maim.ARM: Term("savage injury", "useless arm"),
    Maim.BROKEN: Term("savage injury", "broken bones"),
    Maim.BATTERED: Term("savage injury", "battered insides"),
    Maim.BUSTED: Term("savage injury", "torn muscles"),
    Maim.LEG: Term("savage injury", "lame leg"),
    Maim.SCAR: Term("savage injury", "hideous scar"),
    Maim.EYE: Term("savage injury", "lost eye"),
    Maim.BRAIN: Term("savage injury", "brain damage"),
}

FRIGHTS: dict[Fright, Term] = {
    Fright.ADRENALINE: Term("savage fright", "adrenaline: acts as on a Joker"),
    Fright.DISTRACTED: Term("savage fright", "Distracted"),
    Fright.VULNERABLE: Term("savage fright", "Vulnerable"),
    Fright.SHAKEN: Term("savage fright", "Shaken"),
    Fright.STUNNED: Term("savage fright", "Stunned"),
    Fright.HESITANT: Term("savage fright", "Hesitant for the fight"),
    Fright.PANIC: Term("savage fright", "panic: Shaken, and flees"),
    Fright.MINOR_PHOBIA: Term("savage fright", "a minor Phobia"),
    Fright.MAJOR_PHOBIA: Term("savage fright", "a major Phobia"),
    Fright.HEART_ATTACK: Term("savage fright", "a heart attack"),
}

_CAUSES: dict[str, Term] = {Shielding.SHIELD_COVER: Term("savage modifier", "shield")}

NAMES: dict[str, Words | Term] = {
    id: name
    for table in (EDGES, CONDITIONS, MANOEUVRES, POWERS, INJURIES, MODIFIERS, _CAUSES)
    for id, name in table.items()
}


EXTRAS: dict[Extra, Words] = {
    Extra.MORE_DAMAGE: Words("savage power modifier", "more damage, extra damage"),
    Extra.HEAVY_DAMAGE: Words("savage power modifier", "heavy, heavy weapon"),
    Extra.SELECTIVE: Words("savage power modifier", "selective"),
    Extra.DOUBLE_RANGE: Words("savage power modifier", "double range"),
}
REPEATED: dict[str, Words] = {
    Again.MORE_POINTS: Words("savage edge, of a caster", "Power Points"),
    Again.NEW_POWERS: Words("savage edge, of a caster", "New Powers"),
}
_WITHOUT_ROWS: dict[str, Words | Term] = {
    **HINDRANCES,
    **REPEATED,
    **{str(extra): named for extra, named in EXTRAS.items()},
    Choice.SHAKEN: Term("savage state", "Shaken"),
    Extra.ARMOR_PIERCING: AP,
    Extra.RECIPIENTS: Term("savage power modifier", "more recipients"),
    Strain.POWERS_COST: Term("savage modifier", "the power's cost"),
    Strain.KEPT_UP: Term("savage modifier", "powers kept up"),
}


def name_of(t: Translator, id: str, label: str = "") -> str:
    """What a modifier's cause or an effect is called. A table's own, and one that has no rows, is as it was typed."""
    if id in BACKGROUNDS:
        return f"{t.word(ARCANE_BACKGROUND)} ({t.word(BACKGROUNDS[id])})"
    name = None if id == OWN else NAMES.get(id) or _WITHOUT_ROWS.get(id)
    if name is None:
        return label or id
    return t.word(name) if isinstance(name, Words) else t.say(name)
