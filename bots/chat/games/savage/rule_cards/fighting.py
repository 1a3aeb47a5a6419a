"""What a fight has beyond the plain attack: turns, conditions, manoeuvres and guns."""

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
)
