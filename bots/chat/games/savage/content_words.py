"""The names of this game's content, by id: Edges, conditions, manoeuvres, powers, injuries and modifiers."""

from bots.chat.text.translator import Term, Translator
from bots.chat.text.words import Words
from engine.effects import OWN
from engine.savage import Cause, Edge, Fright, Maim, PowerId, Rank, Situation, Status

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
    Edge.OUTSIDER: Words("savage edge", "Outsider"),
    Edge.MENACING: Words("savage edge", "Menacing"),
    Edge.HEALER: Words("savage edge", "Healer"),
    Edge.CLUMSY: Words("savage edge", "Clumsy"),
    Edge.BRAWNY: Words("savage edge", "Brawny"),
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

MANOEUVRES: dict[Situation, Words] = {
    Situation.WILD_ATTACK: Words("savage manoeuvre", "Wild Attack"),
    Situation.DESPERATE: Words("savage manoeuvre", "Desperate Attack, desperate"),
    Situation.GANG_UP: Words("savage manoeuvre", "Gang Up, ganging up"),
    Situation.HEAD: Words("savage manoeuvre", "head, headshot, called shot head, in the head, to the head, vitals"),
    Situation.LIMB: Words("savage manoeuvre", "limb, arm, leg, called shot limb"),
    Situation.HAND: Words("savage manoeuvre", "hand, called shot hand"),
    Situation.AIM: Words("savage manoeuvre", "Aim, aimed, aiming"),
    Situation.THE_DROP: Words("savage manoeuvre", "The Drop, drop"),
    Situation.UNARMED_DEFENDER: Words("savage manoeuvre", "Unarmed Defender"),
    Situation.OFF_HAND: Words("savage manoeuvre", "off-hand"),
    Situation.UNSTABLE: Words("savage manoeuvre", "Unstable Platform, unstable"),
    Situation.RUNNING: Words("savage manoeuvre", "running, run"),
    Situation.MOVED: Words("savage manoeuvre", "moved, moving"),
    Situation.CONVICTION: Words("savage manoeuvre", "Conviction"),
    Situation.NO_KIT: Words("savage manoeuvre", "no kit, without a kit"),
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

_MODIFIERS: dict[str, Term] = {
    Cause.GIVEN: Term("savage modifier", "modifier"),
    Cause.TRAIT: Term("savage modifier", "trait"),
    Cause.UNSKILLED: Term("savage modifier", "unskilled"),
    Cause.WOUNDS: Term("savage modifier", "wounds"),
    Cause.FATIGUE: Term("savage modifier", "Fatigue"),
    Cause.JOKER: Term("savage modifier", "Joker"),
    Cause.SUPPORT: Term("savage modifier", "Support"),
    Cause.REROLL: Term("savage modifier", "reroll"),
    Cause.SCALE: Term("savage modifier", "Scale"),
    Cause.SHOTGUN: Term("savage modifier", "shotgun"),
    Cause.SHORTING: Term("savage modifier", "shorting"),
    Cause.CLUB: Term("savage modifier", "a Club"),
    Cause.BY_STRENGTH: Term("savage modifier", "by Strength"),
    Cause.CASTERS_RAISE: Term("savage modifier", "the caster's raise"),
    Cause.FEAR_PENALTY: Term("savage modifier", "Fear penalty"),
    Cause.CRITICAL_FAILURE: Term("savage modifier", "critical failure"),
    Situation.RANGE: Term("savage modifier", "range"),
    Situation.COVER: Term("savage modifier", "cover"),
    Situation.LIGHT: Term("savage modifier", "poor light"),
    Situation.ACTIONS: Term("savage modifier", "several actions"),
    Situation.RECOIL: Term("savage modifier", "Recoil"),
}

NAMES: dict[str, Words | Term] = {
    id: name for table in (EDGES, CONDITIONS, MANOEUVRES, POWERS, INJURIES, _MODIFIERS) for id, name in table.items()
}


def name_of(t: Translator, id: str, label: str = "") -> str:
    """What a modifier's cause or an effect is called. A table's own, and one that has no rows, is as it was typed."""
    name = None if id == OWN else NAMES.get(id)
    if name is None:
        return label or id
    return t.word(name) if isinstance(name, Words) else t.say(name)
