"""What a campaign adds to a fight: Edges, powers, healing, Fear and tasks."""

from bots.chat.games.savage.rule_cards.card import PUBLISHED, RULING, card
from bots.chat.text.translator import N_
from bots.chat.text.words import Words

CORRECTIONS = (
    (
        PUBLISHED,
        N_(
            "A small shield is +1 Parry. A medium one is +2, and shots at its bearer are −2, which is not added to "
            "other cover. A printed Parry already holds it."
        ),
    ),
    (
        RULING,
        N_(
            "Armour and shields count while they are among the gear: `/gear chain mail (+3)`, `/gear medium shield`. "
            "Only the best of each counts, and a helmet does not. A large shield is +2 and −4, "
            "unless its brackets say otherwise."
        ),
    ),
)
"""S35's paragraphs on what a sheet carries."""

CARDS = (
    card(
        28,
        Words(
            "savage rule", "Edges and Hindrances, edge, hindrances, hindrance, abilities, effects, effect, size, scale"
        ),
        N_("/help effect"),
        (
            PUBLISHED,
            N_(
                "Size is added to Toughness. Scale is −6, −4 and −2 at Size −4, −3 and −2, and +2, +4 and +6 from "
                "Size 4, 8 and 12, which also carry 1, 2 and 3 more wounds. An attack adds the target's Scale less "
                "your own."
            ),
        ),
        (
            RULING,
            N_(
                "The Edges, Hindrances and abilities that I know apply by themselves; look one up by its name, as in "
                "`/rule dodge`. Any other is kept by name, and applies as soon as I or the table know it."
            ),
        ),
        (
            RULING,
            N_(
                "The GM says what a campaign's own does: `/edge Swamp Born +2 survival`. Every sheet with that name "
                "then has it. One made behind the screen applies to no player's sheet until it is revealed."
            ),
        ),
    ),
    card(
        29,
        Words("savage rule", "Powers, power, power points, pp, magic, casting, cast, backlash, shorting, maintain"),
        N_("/help cast"),
        (
            PUBLISHED,
            N_(
                "Roll your arcane skill against 4. A success spends the power's cost and a failure 1. A critical "
                "failure also brings a level of Fatigue and ends your powers. You may pay less, at −1 a point, but "
                "then any failure is critical."
            ),
        ),
        (
            PUBLISHED,
            N_(
                "A lasting power ends with your turn in its fifth round, and 1 point renews it. An hour's rest or a "
                "Benny gives back 5 points."
            ),
        ),
        (
            PUBLISHED,
            N_("Each recipient after the first costs 1 more, for protection, deflection, smite, boost and relief."),
        ),
        (
            RULING,
            N_(
                "Anyone with points may cast any power of the table. A reroll pays only the difference, and is too "
                "late once a target has rolled to resist. Look a power up by its name, as in `/rule bolt`."
            ),
        ),
    ),
    card(
        30,
        Words("savage rule", "Healing, first aid, aid, natural healing, rest"),
        N_("/help aid"),
        (
            PUBLISHED,
            N_(
                "A Healing roll, at −1 with no kit, takes off a wound, or two with a raise. A critical failure adds "
                "one. On one who is Bleeding Out a success stops the bleeding instead. After five days' rest the "
                "wounded roll Vigor, with the same outcomes."
            ),
        ),
        (RULING, N_("The book allows a Healing roll only within an hour of the wound. I leave that to the table.")),
    ),
    card(
        31,
        Words("savage rule", "Fear, fear table, fright, terror, nausea, panic, phobia"),
        N_("/help fear"),
        (
            PUBLISHED,
            N_(
                "Roll Spirit. Against nausea, a failure is Shaken and a level of Fatigue. Otherwise an Extra panics, "
                "and a Wild Card rolls a d20, plus the Fear penalty, and 2 more after a critical failure."
            ),
        ),
        (
            PUBLISHED,
            N_(
                "Up to 3: act as on a Joker. 4–6: Distracted. 7–9: Vulnerable. 10–12: Shaken. 13: Stunned. 14–15: "
                "Hesitant for the fight. 16–17: Shaken, and flee. 18–19: a minor Phobia. 20–21: a major one. 22 or "
                "more: a heart attack."
            ),
        ),
        (
            RULING,
            N_("An Extra that panics is marked Shaken. Flight, a Phobia and a heart attack are for the GM to play."),
        ),
    ),
    card(
        32,
        Words("savage rule", "Injuries, injury, injury table"),
        N_("/help injury"),
        (
            PUBLISHED,
            N_(
                "Roll 2d6, with no Aces. 2: the groin. 3–4: an arm. 5–9: a die type off Agility, Vigor or Strength, "
                "by a d6. 10–11: a leg. 12: the head, and a d6 for a scar (1–3), an eye (4–5) or a die type off "
                "Smarts."
            ),
        ),
        (
            RULING,
            N_(
                "It lasts as long as the roll to survive said, or else for good. I apply the die types; the rest is "
                "for the GM to play."
            ),
        ),
    ),
    card(
        33,
        Words("savage rule", "Dramatic Tasks, dramatic task, task, tokens, complication"),
        N_("/help task"),
        (
            PUBLISHED,
            N_(
                "Gather the tokens before the rounds run out, with action cards as in a fight. A success and each "
                "raise bring one, and a critical failure loses one. On a Club the roll is −2, and a failure loses the"
                " task."
            ),
        ),
        (RULING, N_("A task that begins in a fight goes by that fight's cards and rounds.")),
        (
            RULING,
            N_(
                "A task keeps its label, and offers the skills that were named for it. A plain check earns nothing "
                "until its button counts it, with the same dice."
            ),
        ),
    ),
    card(
        34,
        Words("savage rule", "Other Bennies and Rank, new card, free reroll, rank"),
        N_("/help benny"),
        (
            PUBLISHED,
            N_(
                "A Benny draws another action card, and you keep the better. Rank goes by Advances: Novice up to 3, "
                "Seasoned from 4, Veteran from 8, Heroic from 12 and Legendary from 16."
            ),
        ),
        (
            RULING,
            N_(
                "The new card must come before your turn is had. A free reroll is one that an Edge pays for: I don't "
                "check which, and add nothing for Elan or No Mercy."
            ),
        ),
    ),
    card(
        39,
        Words("savage rule", "Every power, power modifiers, more damage, selective, double range, own powers"),
        N_("/power"),
        (
            PUBLISHED,
            N_(
                "More damage costs 2 and adds a d6. AP 2, 4 or 6 costs 1, 2 or 3. Heavy costs 2, selective 1 and "
                "double range 1. A cost that you state holds them, if it is enough to."
            ),
        ),
        (
            RULING,
            N_(
                "I know every core power by its name, cost and duration. One with no effect built in is rolled and "
                "paid for, and if it lasts it leaves a timed label on its target. Any roll to resist it is the GM's."
            ),
        ),
        (
            RULING,
            N_(
                "The GM adds a campaign's own: `/power haste cost 2 lasts`. One made behind the screen is secret "
                "until it is cast in the group or revealed."
            ),
        ),
        (
            RULING,
            N_("The first word of a casting that names a power is the power. `heavy cover` is always cover."),
        ),
    ),
    card(
        40,
        Words("savage rule", "A new hero, character creation, novice, starting points, arcane background"),
        N_("/help create"),
        (
            PUBLISHED,
            N_(
                "Attributes start at d4, and take 5 points. Skills take 12, at 1 a step up to the attribute and 2 "
                "above it. Athletics, Common Knowledge, Notice, Persuasion and Stealth start at d4. One Edge is free, "
                "and so is $500."
            ),
        ),
        (
            PUBLISHED,
            N_(
                "Hindrances give up to 4 points: a Major 2 and a Minor 1. For 2 you get an attribute's step or an "
                "Edge, and for 1 a skill point or $1,000."
            ),
        ),
        (
            PUBLISHED,
            N_(
                "An Arcane Background is an Edge with its skill, powers and Power Points. Gifted: Focus, 1 and 15. "
                "Magic: Spellcasting, 3 and 10. Miracles: Faith, 3 and 10. Psionics: 3 and 10. Weird Science: 2 and 15."
            ),
        ),
        (PUBLISHED, N_("A caster may take the Edges Power Points, for 5 more, and New Powers, for 2 more.")),
        (
            RULING,
            N_(
                "The arcane skill's d4 is bought with the Background, for a skill point. Requirements of Edges, and "
                "the Rank of a power, are the table's to check. Most Hindrances are names only."
            ),
        ),
    ),
    card(
        41,
        Words("savage rule", "Advances, advance, advancement, experience, level up"),
        N_("/help advance"),
        (
            PUBLISHED,
            N_(
                "An Advance buys one of these: an Edge; one skill at or above its attribute; two skills below theirs, "
                "where a new one at d4 counts; an attribute; a Minor Hindrance off, or a Major one lowered."
            ),
        ),
        (PUBLISHED, N_("An attribute goes up once a Rank, and at Legendary every other Advance.")),
        (
            RULING,
            N_(
                "The GM grants Advances, or anyone where there is no GM. Each counts when it is spent, and is of the "
                "Rank that it brings. A Major Hindrance with no Minor form keeps its effect until a second Advance "
                "takes it off."
            ),
        ),
    ),
    card(
        43,
        Words("savage rule", "Scenes, quick encounter, social conflict, reaction, reactions, falling, fall"),
        N_("/help quick"),
        (
            PUBLISHED,
            N_(
                "In a Quick Encounter each hero makes one check. The group wins if its successes and raises number "
                "at least the heroes. In a dangerous one a failure is a wound, a critical failure a d4 of wounds, "
                "and a bare success a level of Fatigue."
            ),
        ),
        (
            PUBLISHED,
            N_(
                "A Social Conflict is three rounds of Persuasion against Spirit, with a token for each success and "
                "raise. No tokens is a refusal, 1–3 the least help, 4–5 willing, and 6 or more eager."
            ),
        ),
        (
            PUBLISHED,
            N_(
                "A reaction is 2d6. 2: Hostile. 3: Unfriendly. 4–5: Uncooperative. 6–8: Neutral. 9–10: Cooperative. "
                "11: Friendly. 12: Helpful."
            ),
        ),
        (PUBLISHED, N_("A fall does 1d6+1 for each full 4 yards or metres, and at most 10d6+10.")),
        (
            RULING,
            N_(
                "These scenes take no action cards. In a Social Conflict any hero may take a round, and a Benny on "
                "the Persuasion has the same Spirit roll to beat."
            ),
        ),
    ),
)
