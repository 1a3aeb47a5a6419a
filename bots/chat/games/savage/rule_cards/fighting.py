"""What a fight has beyond the plain attack: turns, conditions, manoeuvres and guns."""

from bots.chat.games.savage.rule_cards.campaign import CORRECTIONS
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
        (
            RULING,
            N_(
                "Acting moves the marker to the one who acts. The Next button passes the one whom the reply has just "
                "called. A grapple and a push take the turn as a Test does."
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
        (RULING, N_("No condition stacks with itself. Prone lasts until you stand up.")),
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
        (
            RULING,
            N_(
                "Each such attack has its own Wild Die. A bonus die is added to every trait die of its roll. Of "
                "Prone, Dodge, a shield and cover only the strongest counts, and Aim cancels only cover."
            ),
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
        (RULING, N_("The target rolls at once, so the attacker's Benny is for a Test that missed 4.")),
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
        (
            RULING,
            N_(
                "A reload draws on the spare shots, if the weapon has those. A shotgun is written `1-3d6`, and does "
                "1d6 at extreme range. An attack by an arcane skill goes against 4."
            ),
        ),
    ),
    card(
        35,
        Words(
            "savage rule",
            "Minimum Strength and armour, minimum strength, min str, shield, shields, heavy weapon, heavy weapons",
        ),
        N_("/help weapon"),
        (
            PUBLISHED,
            N_(
                "The die that a weapon adds to Strength is at most your Strength die, and a weapon so limited gives "
                "no Parry. Damage with no Strength in it is never capped. A gun with `min d8` is −1 for each step "
                "that you are short. Brawny and Soldier each count a step more."
            ),
        ),
        (
            RULING,
            N_(
                "A melee weapon's minimum is its own die, unless `min` gives another. It binds only a player's "
                "character whose Strength was stated."
            ),
        ),
        (
            PUBLISHED,
            N_(
                "A weapon's `parry +1` counts while it is in hand. Only a `heavy` weapon or damage harms one who has "
                "Heavy Armor."
            ),
        ),
        *CORRECTIONS,
    ),
    card(
        36,
        Words(
            "savage rule",
            "Grappling and other moves, grapple, grappling, push, disarm, nonlethal, two weapons, in melee, "
            "second action",
        ),
        N_("/help grapple"),
        (
            PUBLISHED,
            N_(
                "A grapple is opposed Athletics. One who loses is Entangled, or Bound after a raise or if Entangled "
                "already. A push is opposed Strength or Athletics, each side's better. One who loses rolls Athletics,"
                " at −2 after a raise, or falls Prone."
            ),
        ),
        (
            PUBLISHED,
            N_(
                "`disarm` is a blow at the hand, at −4: one who is Shaken or wounded by it rolls Strength at −4 to "
                "keep the weapon. `nonlethal` is −1 unless the weapon is blunt, and knocks out where it would "
                "Incapacitate. `two weapons` is +1 Fighting. `in melee` is a shot against Parry."
            ),
        ),
        (
            PUBLISHED,
            N_(
                "`sweep`, with the Edge, is one Fighting roll against each target's Parry, at −2 unless `two-handed`."
                " With Two-Fisted or Two-Gun Kid, an `off-hand` attack is no further action."
            ),
        ),
        (
            RULING,
            N_(
                "The target of a grapple or a push rolls at once, as in a Test. Bare hands and clubs are blunt. One "
                "who is knocked out makes no roll to survive. A dropped weapon is for the table to play."
            ),
        ),
        (
            RULING,
            N_(
                "After the first of `two actions` the turn stays, and its buttons offer the second at the same "
                "penalty. A typed attack, power, Test or Support has it too, even after others have acted."
            ),
        ),
    ),
    card(
        37,
        Words(
            "savage rule",
            "Gunfire and blasts, both barrels, three-round burst, suppressive fire, area, grenade, grenades, "
            "template, deviation",
        ),
        N_("/help suppress"),
        (
            PUBLISHED,
            N_(
                "`both barrels` is +4 damage for 2 shots. `double tap`, with the Edge, is +1 to hit and to damage for"
                " 2 shots, and `three-round burst` the same for 3. `rapid fire`, with the Edge, makes the Rate of "
                "Fire one higher."
            ),
        ),
        (
            PUBLISHED,
            N_(
                "Suppressive fire is one Shooting roll at several, with Recoil, for three times the ammunition. A "
                "success leaves each Distracted. A raise hits, with no bonus die, at most Rate of Fire of them."
            ),
        ),
        (
            PUBLISHED,
            N_(
                "A weapon marked `area` takes any number of targets, or a group: one roll against 4, Athletics if it "
                "is thrown, and damage for each. A miss harms none of them, and deviates 1d6 if thrown or 2d6 if "
                "fired, with a d12 for the direction."
            ),
        ),
        (
            RULING,
            N_(
                "Suppression uses the weapon's whole Rate of Fire unless you name less, and hits those named first. "
                "Nothing about a target changes an area weapon's roll. Who stands where a miss comes down is the GM's"
                " to say."
            ),
        ),
    ),
    card(
        38,
        Words("savage rule", "Running and surprise, run, running die, pace, surprise, surprised, ambush"),
        N_("/run"),
        (PUBLISHED, N_("Running adds a d6, which does not Ace, to Pace. That turn's actions are −2.")),
        (
            PUBLISHED,
            N_(
                "When some are surprised, the others start on Hold. Each of the surprised rolls Notice, or gets no "
                "card in the first round."
            ),
        ),
        (
            RULING,
            N_(
                "In a fight I add the −2 until your turn ends; outside one, say `running`. The Entangled and the "
                "Bound can't run. A group of Extras makes one Notice roll, with a Wild Die, and a name with no sheet "
                "rolls a d4."
            ),
        ),
    ),
    card(
        42,
        Words(
            "savage rule",
            "Setting Rules, setting rule, wound cap, gritty damage, no power points, unarmored hero, dumb luck, "
            "fast healing, more skills",
        ),
        N_("/set"),
        (
            PUBLISHED,
            N_(
                "`wound-cap`: one blow does at most 4 wounds, before any Soak. `gritty`: a blow that wounds a Wild "
                "Card offers an injury, unless the wound came from being Shaken twice. `unarmored-hero`: +2 to Soak "
                "with no armour. `dumb-luck`: a Benny may redo a critical failure."
            ),
        ),
        (
            PUBLISHED,
            N_(
                "`no-power-points`: a casting is at half its cost, rounded up, as a penalty, and −1 for each power "
                "kept up; a failure ends them and Shakes the caster. `fast-healing`: natural healing each day. "
                "`more-skills`: 15 skill points for a new hero."
            ),
        ),
        (RULING, N_("Each is off until the GM switches it on. A blow keeps the cap that it was dealt under.")),
    ),
)
