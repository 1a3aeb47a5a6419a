"""A card for each Edge and each power, found by its name."""

from collections.abc import Mapping

from bots.chat.games.savage.content_words import EDGES, POWERS
from bots.chat.games.savage.hindrance_words import HINDRANCES
from bots.chat.games.savage.rule_cards.card import PUBLISHED, RULING
from bots.chat.text.translator import N_
from bots.chat.text.words import Words
from bots.chat.toolkit.game import RuleCard
from engine.savage import Edge, PowerId, powers
from engine.savage.hindrances import MAJOR, MINOR, MINOR_WORTH, WORTH
from engine.savage.powers import AN_HOUR, HALF_AN_HOUR, ROUNDS, TEN_MINUTES, Duration

Texts = dict[tuple[str, ...], str]

_EDGES: Texts = {
    (Edge.QUICK,): N_("Redraw an action card of 5 or lower."),
    (Edge.LEVEL_HEADED, Edge.IMPROVED_LEVEL_HEADED): N_(
        "Take the better of 2 action cards, or of 3 at the next level."
    ),
    (Edge.HESITANT,): N_("Take the worse of 2 action cards, but keep a Joker."),
    (Edge.ALERTNESS,): N_("+2 to Notice."),
    (Edge.CLUELESS,): N_("−1 to Notice and Common Knowledge."),
    (Edge.ATTRACTIVE, Edge.VERY_ATTRACTIVE): N_("+1 to Persuasion and Performance, or +2 at the next level."),
    (Edge.MEAN, Edge.UGLY): N_("−1 to Persuasion."),
    (Edge.OUTSIDER,): N_("−2 to Persuasion."),
    (Edge.MENACING,): N_("+2 to Intimidation."),
    (Edge.HEALER,): N_("+2 to Healing, and to casting the healing power."),
    (Edge.CLUMSY,): N_("−2 to Athletics and Stealth."),
    (Edge.BRAWNY,): N_("+1 to Size, and so to Toughness. Strength counts a die type higher for a weapon's minimum."),
    (Edge.OBESE,): N_("+1 to Size, and so to Toughness."),
    (Edge.SMALL,): N_("−1 to Size, and so to Toughness."),
    (Edge.BRAWLER,): N_("+1 to Toughness. Bare hands add a d4, or a d6 with Martial Artist."),
    (Edge.MARTIAL_ARTIST,): N_("+1 to hit unarmed. Bare hands add a d4, or a d6 with Brawler."),
    (Edge.BLOCK, Edge.IMPROVED_BLOCK): N_("+1 to Parry and 1 less Gang Up against you, or 2 at the next level."),
    (Edge.DODGE,): N_("Shots at you are −2, which is not added to cover."),
    (Edge.NERVES_OF_STEEL, Edge.IMPROVED_NERVES_OF_STEEL): N_("Ignore 1 of the wound penalty, or 2 at the next level."),
    (Edge.TOUGH_AS_NAILS, Edge.TOUGHER_THAN_NAILS): N_(
        "A Wild Card carries 4 wounds, or 5 at the next level. The penalty stops at −3."
    ),
    (Edge.COMBAT_REFLEXES,): N_("+2 to end Shaken or Stunned."),
    (Edge.IRON_JAW,): N_("+2 to Soak."),
    (Edge.HARD_TO_KILL,): N_("No wound penalty on the rolls to survive."),
    (Edge.LUCK, Edge.GREAT_LUCK): N_("One more Benny each session, or two at the next level."),
    (Edge.BAD_LUCK,): N_("One Benny fewer each session."),
    (Edge.ELAN,): N_("+2 to a trait roll that a Benny redoes, however many times."),
    (Edge.NO_MERCY,): N_("+2 to damage that a Benny redoes, however many times."),
    (Edge.FRENZY, Edge.IMPROVED_FRENZY): N_("Name it in an attack for 2 Fighting dice, or 3 at the next level."),
    (Edge.BERSERK,): N_(
        "While it is switched on: Strength a die type up, +2 to Toughness, 1 of the wound penalty ignored, "
        "and every blow is a Wild Attack."
    ),
    (Edge.MARKSMAN,): N_("Unless you moved, ran or Aimed, a single shot ignores 2 of what Aim cancels, or is +1."),
    (Edge.ROCK_AND_ROLL,): N_("No Recoil, unless you moved or ran."),
    (Edge.STEADY_HANDS,): N_("No penalty for an Unstable Platform, and running is only −1."),
    (Edge.AMBIDEXTROUS,): N_("No penalty for the off-hand."),
    (Edge.DEAD_SHOT,): N_("On a Joker, your first shot or throw that hits does double damage."),
    (Edge.MIGHTY_BLOW,): N_("On a Joker, your first Fighting attack that hits does double damage."),
    (Edge.BRAVE,): N_("+2 against Fear, and −2 on its table."),
    (Edge.YELLOW,): N_("−2 against Fear and Intimidation."),
    (Edge.STRONG_WILLED,): N_("+2 to resist a Test with Smarts or Spirit."),
    (Edge.CONSTRUCT,): N_("+2 to end Shaken. It ignores 1 of the wound penalty and never Bleeds Out."),
    (Edge.UNDEAD,): N_(
        "+2 to Toughness and to end Shaken. It ignores 1 of the wound penalty, never Bleeds Out, and takes no"
        " more damage from called shots."
    ),
    (Edge.HARDY,): N_("Being Shaken a second time is no wound."),
    (Edge.RESILIENT, Edge.VERY_RESILIENT): N_("An Extra stays up with 1 wound, or with 2 at the next level."),
    (Edge.FEARLESS,): N_("Neither Fear nor Intimidation works on it."),
    (Edge.MINOR_PHOBIA, Edge.MAJOR_PHOBIA): N_(
        "A lasting dread, which the Fear table can leave. The GM says when it counts, and you add the penalty."
    ),
    (Edge.MAJOR_UGLY, Edge.MAJOR_OUTSIDER): N_("−2 to Persuasion."),
    (Edge.SOLDIER,): N_("Strength counts a die type higher for a weapon's minimum."),
    (Edge.SWEEP,): N_("Name it in an attack for one Fighting roll against each target, at −2 unless two-handed."),
    (Edge.TWO_FISTED,): N_("An off-hand Fighting attack is no further action."),
    (Edge.TWO_GUN_KID,): N_("An off-hand shot or throw is no further action."),
    (Edge.DOUBLE_TAP,): N_("Name it in an attack for +1 to hit and to damage. It takes 2 shots."),
    (Edge.RAPID_FIRE,): N_("Name it in an attack for a Rate of Fire one higher."),
    (Edge.HEAVY_ARMOR,): N_("Only a heavy weapon, or heavy damage, harms it."),
}

_PLAYED = [id for id in HINDRANCES if id not in MINOR]
_HINDRANCES: Texts = {
    tuple(id for id in _PLAYED if id in MAJOR): N_(
        "A Hindrance, Minor or Major. What it does is for the table to play."
    ),
    tuple(id for id in _PLAYED if id not in MAJOR and WORTH[id] == MINOR_WORTH): N_(
        "A Minor Hindrance. What it does is for the table to play."
    ),
    tuple(id for id in _PLAYED if WORTH[id] != MINOR_WORTH): N_(
        "A Major Hindrance. What it does is for the table to play."
    ),
}

_POWERS: Texts = {
    (PowerId.BOLT,): N_("Costs 1. A shot with no range penalty, for 2d6 damage, or 3d6 with a raise."),
    (PowerId.BURST,): N_("Costs 2. 2d6 damage, or 3d6 with a raise, rolled for each target."),
    (PowerId.BLAST,): N_("Costs 3. 2d6 damage, or 3d6 with a raise, rolled for each target."),
    (PowerId.HEALING,): N_("Costs 3. It takes off 1 wound, or 2 with a raise."),
    (PowerId.RELIEF,): N_("Costs 1. It ends one of Shaken, Distracted and Vulnerable, or two with a raise."),
    (PowerId.PROTECTION,): N_("Costs 1, and lasts. +2 armour; with a raise, +2 Toughness instead."),
    (PowerId.DEFLECTION,): N_(
        "Costs 2, and lasts. Melee attacks at the target are −2, or shots if you name them; with a raise, both."
    ),
    (PowerId.SMITE,): N_("Costs 2, and lasts. +2 to the target's damage, or +4 with a raise."),
    (PowerId.BOOST,): N_("Costs 3, and lasts. A trait goes up a die type, or two with a raise."),
    (PowerId.LOWER,): N_(
        "Costs 3. A trait goes down a die type, or two with a raise, never below a d4. A Spirit roll shakes it off."
    ),
    (PowerId.ENTANGLE,): N_("Costs 2. The target is Entangled, or Bound with a raise."),
    (PowerId.CONFUSION,): N_("Costs 2. The target is Distracted, or Vulnerable if you name that; with a raise, both."),
    (PowerId.STUN,): N_("Costs 2. The target rolls Vigor, at −2 after a raise, or is Stunned."),
    (PowerId.FEAR,): N_("Costs 2. The target makes a Fear roll, at −2 after a raise."),
}
_COSTS: dict[int | None, str] = {
    1: N_("Costs 1."),
    2: N_("Costs 2."),
    3: N_("Costs 3."),
    4: N_("Costs 4."),
    5: N_("Costs 5."),
    30: N_("Costs 30."),
    None: N_("Its cost goes by what it is cast for, so give `cost` with the casting."),
}
_BY_SIZE: dict[str, str] = dict.fromkeys(
    (PowerId.GROWTH, PowerId.SHRINK), N_("Costs 2 for each point of Size: give `cost` for more.")
)
_DURATIONS: dict[Duration | None, str] = {
    ROUNDS: N_("It lasts five rounds, as a label on its target. What it does is for the table to play."),
    TEN_MINUTES: N_("It lasts 10 minutes, as a label on its target. What it does is for the table to play."),
    HALF_AN_HOUR: N_("It lasts 30 minutes, as a label on its target. What it does is for the table to play."),
    AN_HOUR: N_("It lasts an hour, as a label on its target. What it does is for the table to play."),
    None: N_("I roll it and spend the points. What it does is for the table to play."),
}


def _cards(letter: str, texts: Texts, names: Mapping[str, Words], example: str) -> list[RuleCard]:
    named = ((names[id], text) for ids, text in texts.items() for id in ids)
    return [
        RuleCard(id=f"{letter}{number}", terms=terms, text=((PUBLISHED, text),), example=example)
        for number, (terms, text) in enumerate(named, 1)
    ]


def _named_powers(example: str) -> list[RuleCard]:
    """S39: those that have no effect built in."""
    plain = (power for power in powers.POWERS.values() if power.id not in powers.WITH_EFFECTS)
    return [
        RuleCard(
            id=f"P{number}",
            terms=POWERS[power.id],
            text=((PUBLISHED, _BY_SIZE.get(power.id, _COSTS[power.cost])), (RULING, _DURATIONS[power.lasts])),
            example=example,
        )
        for number, power in enumerate(plain, len(_POWERS) + 1)
    ]


_CASTING = N_("/help cast")
CARDS = (
    *_cards("E", _EDGES | _HINDRANCES, EDGES | HINDRANCES, N_("/help char")),
    *_cards("P", _POWERS, POWERS, _CASTING),
    *_named_powers(_CASTING),
)
