"""S23 to S34: what a campaign adds to a plain fight."""

from bots.chat.games.savage.rule_cards.card import PUBLISHED, RULING, card
from bots.chat.text.translator import N_
from bots.chat.text.words import Words

CARDS = (
    card(
        23,
        Words("savage rule", "Turns, turn, next turn, duration"),
        N_("/help next"),
        (
            RULING,
            N_(
                "You have had your turn once you attack, cast, Test or Defend, or when `/next` passes you. It ends "
                "when the marker leaves. `/next` goes to the first in order who has had none, and a new round counts "
                "as a turn for the rest, except those on Hold."
            ),
        ),
        (
            RULING,
            N_(
                "“The next turn” is the first that begins afterwards. What counts turns or rounds ends with the "
                "fight; outside one it lasts until you take it off. A group attacks without its Shaken and Stunned."
            ),
        ),
    ),
    card(
        24,
        Words(
            "savage rule",
            "Conditions, condition, distracted, vulnerable, prone, entangled, bound, stunned, defend, defending, "
            "escape",
        ),
        N_("/help distracted"),
        (
            PUBLISHED,
            N_(
                "Distracted: −2 to trait rolls. Vulnerable: +2 to attacks, Tests and powers against you. Both last to"
                " the end of your next turn. Prone: −2 to Parry and Fighting, and shots at you are −4, not added to "
                "cover. Defend: +4 Parry until your next turn begins."
            ),
        ),
        (
            PUBLISHED,
            N_(
                "The Entangled are Vulnerable; the Bound are Distracted too, and can't cast. Escape with Athletics, "
                "or Strength at −2: a success is one step freer, and a raise is free."
            ),
        ),
        (
            PUBLISHED,
            N_(
                "The Stunned fall Prone, can't act, and are Distracted and Vulnerable. A Vigor roll ends it; those "
                "two then last to the end of the next turn, or with a raise of the present one."
            ),
        ),
    ),
    card(
        25,
        Words(
            "savage rule",
            "Manoeuvres, maneuvers, wild attack, desperate attack, gang up, called shot, aim, the drop, off hand,"
            " unstable platform, running, conviction, bonus die",
        ),
        N_("/check d8 conviction"),
        (
            PUBLISHED,
            N_(
                "In melee, a Wild Attack is +2 to hit and to damage and leaves you Vulnerable. A Desperate Attack "
                "moves 2 or 4 from damage to the roll. Gang Up is +1 an ally, up to +4. An Unarmed Defender gives +2."
            ),
        ),
        (
            PUBLISHED,
            N_(
                "The head is −4 and +4 damage, a limb −2, a hand −4. Aim cancels up to 4 of range, cover, called shot"
                " and Scale, or is +2. The Drop is +4 to hit and to damage, in place of Vulnerable and Unarmed "
                "Defender. The off-hand, an Unstable Platform and running are −2 each."
            ),
        ),
        (
            PUBLISHED,
            N_(
                "A bonus die Aces and is added to the total, but never counts for a critical failure. Conviction adds"
                " a d6 to the roll and to its damage."
            ),
        ),
        (
            RULING,
            N_("The turn spent aiming is yours to count. Two actions at two targets are two attacks, in that order."),
        ),
    ),
    card(
        26,
        Words("savage rule", "Tests, test, trick, taunt, intimidation"),
        N_("/help test"),
        (
            PUBLISHED,
            N_(
                "Roll a skill, opposed by the attribute that it is linked to. A target that loses is Distracted or "
                "Vulnerable, as you choose, and with a raise Shaken too, which never wounds."
            ),
        ),
        (
            PUBLISHED,
            N_(
                "Agility resists Athletics, Boating, Driving, Fighting, Piloting, Riding, Shooting, Stealth and "
                "Thievery. Spirit resists Faith, Focus, Intimidation, Performance and Persuasion. Smarts resists the "
                "rest."
            ),
        ),
    ),
    card(
        27,
        Words("savage rule", "Guns, ranges, ammunition, ammo, shots, reload, shotgun"),
        N_("/help reload"),
        (
            PUBLISHED,
            N_(
                "A weapon has short, medium and long ranges, and extreme is four times long. Rate of Fire 1 to 6 uses"
                " 1, 5, 10, 20, 40 or 50 shots. A shotgun is +2 to Shooting, and does 3d6, 2d6 or 1d6 by range. "
                "Several Fighting dice have no Recoil."
            ),
        ),
        (RULING, N_("Shots are counted only for a weapon that was given them. A Benny spends no more of them.")),
    ),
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
                "`/rule dodge`. Any other is kept by name and does nothing until you give it an `/effect`."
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
    ),
    card(
        34,
        Words("savage rule", "Other Bennies and Rank, new card, free reroll, rank, advances, advance"),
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
)
