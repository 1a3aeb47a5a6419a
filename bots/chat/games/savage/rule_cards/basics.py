"""S1 to S22: trait rolls, harm and action cards."""

from bots.chat.games.savage.rule_cards.card import PUBLISHED, RULING, SOURCE, card
from bots.chat.text.translator import N_
from bots.chat.text.words import Words

CARDS = (
    card(
        1,
        Words("savage rule", "Wild Cards, wild card, wild die, extra, extras"),
        N_("/check d8"),
        (
            SOURCE,
            N_(
                "Heroes and notable foes are Wild Cards. They throw a d6, the Wild Die, beside the trait die and keep "
                "the higher. Everyone else is an Extra, with the trait die alone."
            ),
        ),
    ),
    card(
        2,
        Words("savage rule", "Trait rolls, trait roll, check, target number, tn, difficulty, success"),
        N_("/check d8 tn 6"),
        (SOURCE, N_("Throw the trait's die. A total of 4 or more passes, unless the GM names another target.")),
    ),
    card(
        3,
        Words("savage rule", "Aces, ace, acing, exploding dice, explode"),
        N_("/check d4"),
        (
            SOURCE,
            N_(
                "A trait, Wild or damage die that shows its top face Aces: throw it again and add, for as long as that "
                "goes on."
            ),
        ),
        (RULING, N_("A 1 after an Ace just adds 1 and ends the run. Only first faces can make a critical failure.")),
    ),
    card(
        4,
        Words("savage rule", "Modifiers, modifier, bonus, penalty, total"),
        N_("/check d8 +2"),
        (
            SOURCE,
            N_(
                "Modifiers are added once, after all the Aces, to whichever die is kept. The usual step is ±2, and ±4 "
                "for the very easy or the very hard."
            ),
        ),
    ),
    card(
        5,
        Words("savage rule", "Raises, raise"),
        N_("/check d12 +2"),
        (
            SOURCE,
            N_(
                "Every full 4 above the target is a raise: against 4, a total of 11 is one and 12 is two. A raise "
                "brings extra damage, or an advantage that the GM picks."
            ),
        ),
    ),
    card(
        6,
        Words("savage rule", "Several dice, several trait dice, multiple dice"),
        N_("/check 3d8"),
        (SOURCE, N_("When a roll has several trait dice, each passes or fails by itself.")),
        (PUBLISHED, N_("There is still one Wild Die, and it may stand in for the lowest.")),
    ),
    card(
        7,
        Words("savage rule", "Critical failure, fumble, snake eyes, crit fail"),
        N_("/odds check d4"),
        (
            PUBLISHED,
            N_(
                "For a Wild Card: the Wild Die shows 1, and so do more than half of all the dice. For an Extra: more "
                "than half show 1, and then a plain d6 shows 1 too. The roll fails whatever its modifiers, and no "
                "Benny can redo it."
            ),
        ),
    ),
    card(
        8,
        Words("savage rule", "Opposed rolls, opposed, resist, attacker, defender, contest"),
        N_("/opposed d8 vs d10"),
        (
            SOURCE,
            N_(
                "The attacker goes first, Bennies included, and fails outright below 4. Then the defender rolls, and "
                "wins on a tie. The winner's raises count from the loser's total. The GM picks the traits."
            ),
        ),
        (RULING, N_("A critical failure loses. An attacker who misses 4 gives the defender no raises.")),
        (RULING, N_("The defender may still spend Bennies.")),
    ),
    card(
        9,
        Words("savage rule", "Unskilled and groups, unskilled, untrained, group roll, group"),
        N_("/check unskilled"),
        (
            PUBLISHED,
            N_(
                "Without the skill, roll d4−2; the −2 is on the Wild Die too. A d12+1 is a d12 with +1. A group of "
                "Extras doing one thing rolls once, with a Wild Die."
            ),
        ),
    ),
    card(
        10,
        Words("savage rule", "Support, help, assist, cooperation"),
        N_("/support d8"),
        (
            PUBLISHED,
            N_(
                "A helper's success gives +1 to the ally's next trait roll, a raise +2, and a critical failure −2. All "
                "Support together gives at most +4."
            ),
        ),
        (RULING, N_("Soak, recovery and resisting, Fear included, neither get Support nor spend it.")),
    ),
    card(
        11,
        Words("savage rule", "Bennies, benny, reroll"),
        N_("/bennies"),
        (
            PUBLISHED,
            N_(
                "A Benny redoes your last trait or damage roll whole, and you keep the better. A critical failure "
                "can't be redone, and one that comes on the reroll stands. Players start with 3 and the GM's Wild "
                "Cards with 2; the GM has one more for each player, for anyone in the cast."
            ),
        ),
        (RULING, N_("If a redone attack is the better one, its damage is rolled afresh.")),
        (
            RULING,
            N_(
                "Of several dice, the better roll has more successes, then more raises, then the higher sum. The GM's"
                " Wild Cards spend their own Bennies first, and a roll with no sheet is redone for free."
            ),
        ),
        (
            RULING,
            N_(
                "A Benny also redoes conditions, Fatigue, Power Points, healing and tokens. It is too late once the "
                "round is over, or what the roll brought has run out or been changed. A roll made behind the screen "
                "is redone only there."
            ),
        ),
        (
            RULING,
            N_(
                "For a name with no sheet, `/bennies` counts by hand from 0 until the next session. It takes a new "
                "name only from the fight, or at a table with no sheets."
            ),
        ),
    ),
    card(
        12,
        Words("savage rule", "Parry and Toughness, parry, toughness, armor, range, attack, melee, shooting"),
        N_("/check d8 medium"),
        (
            PUBLISHED,
            N_(
                "Parry is 2 and half the Fighting die. Toughness is 2, half the Vigor die and armour. Melee must reach "
                "Parry. A shot must reach 4, at −2 for medium range, −4 for long and −8 for extreme."
            ),
        ),
        (
            RULING,
            N_(
                "A bonus counts towards those halves only on a d12. A Parry or Toughness typed on a sheet holds its "
                "armour, Size and Edges, but no condition, power or injury, and then moves with the sheet."
            ),
        ),
        (RULING, N_("A melee weapon that is used at range, or named with Athletics, is thrown: Athletics against 4.")),
    ),
    card(
        13,
        Words("savage rule", "Damage, ap, armor piercing, bare hands, unarmed"),
        N_("/damage 2d6 raise toughness 6"),
        (
            PUBLISHED,
            N_(
                "Damage has no Wild Die and no wound penalty. A raise on the attack adds one d6, however many raises "
                "there are. Bare hands do the Strength die. AP cancels that much armour, and never more than there is."
            ),
        ),
    ),
    card(
        14,
        Words("savage rule", "Shaken, shaken twice"),
        N_("/damage 2d6 toughness 5 shaken"),
        (
            PUBLISHED,
            N_(
                "Damage that reaches Toughness leaves the target Shaken, and each full 4 above it is a wound. On one "
                "already Shaken, a blow with no raise is one wound."
            ),
        ),
        (RULING, N_("I let the Shaken act and only remind you: what they may do is the GM's call.")),
        (RULING, N_("An attack by the turn's buttons rolls Spirit first, and is made only if that ends Shaken.")),
    ),
    card(
        15,
        Words("savage rule", "Wounds and Fatigue, wounds, wound, fatigue, incapacitated, healing"),
        N_("/status"),
        (SOURCE, N_("A Wild Card carries 3 wounds; one more and they are Incapacitated.")),
        (
            PUBLISHED,
            N_(
                "Each wound is −1 to trait rolls. An Extra is out at the first. Fatigue is −1, then −2, then "
                "Incapacitated."
            ),
        ),
        (RULING, N_("Healing one wound puts the fallen back on their feet.")),
        (RULING, N_("The wound penalty stops at −3. The Incapacitated can't attack or give Support.")),
    ),
    card(
        16,
        Words("savage rule", "Soak, soak roll, soaking"),
        N_("/help soak"),
        (
            PUBLISHED,
            N_(
                "After a blow, spend a Benny and roll Vigor, without the penalty of its wounds. The success and each "
                "raise cancel one. Cancelling them all ends Shaken too."
            ),
        ),
        (
            RULING,
            N_(
                "A blow can be soaked once. A hero may do so until they next attack, cast, Test, Defend or roll to "
                "survive, or a new session begins, even if the round or the fight is over. A foe may until the round "
                "ends."
            ),
        ),
        (
            RULING,
            N_(
                "Later blows are then worked out again, as if the Soak had come at once, and it is judged under the "
                "wounds that came before its own blow. Rolls made in the meantime stand."
            ),
        ),
        (
            RULING,
            N_(
                "An attack that a Benny turns into a hit lands where the attack was. A Soak stays with its blow when "
                "the attacker rerolls, and if the blow is taken back, so is its Benny."
            ),
        ),
        (
            RULING,
            N_(
                "Stating a sheet's harm by hand closes its blows. Only the latest 60 blows and changes stay open, and"
                " a hero's are the last to close."
            ),
        ),
    ),
    card(
        17,
        Words("savage rule", "Shaking it off, unshake, recover, spirit roll"),
        N_("/help unshake"),
        (PUBLISHED, N_("A successful Spirit roll ends Shaken. So does a Benny, with no roll.")),
    ),
    card(
        18,
        Words("savage rule", "Life and death, incapacitation, bleeding out, death, survive"),
        N_("/help survive"),
        (
            PUBLISHED,
            N_(
                "A Wild Card felled by wounds rolls Vigor, after any Soak. A critical failure is death; a failure, a "
                "permanent injury and Bleeding Out; a success, an injury until healed; a raise, one for a day."
            ),
        ),
        (
            PUBLISHED,
            N_("One who is Bleeding Out rolls Vigor each turn: a failure is death, and a raise stops the bleeding."),
        ),
        (
            RULING,
            N_(
                "These rolls are offered, never made unasked. The sheet keeps how long the worst injury lasts, and "
                "S32 says what it is. A day's injury ends with a day's rest or a new session."
            ),
        ),
    ),
    card(
        19,
        Words(
            "savage rule", "Combat penalties, multi action, rate of fire, rof, autofire, recoil, cover, darkness, light"
        ),
        N_("/check d8 rof 3 cover"),
        (
            PUBLISHED,
            N_(
                "Two actions in a turn are −2 each, and three −4. Autofire is one trait die a shot, each with its own "
                "target and damage, at −2 for Recoil. Cover is −2, −4, −6 or −8, and poor light −2, −4 or −6."
            ),
        ),
    ),
    card(
        20,
        Words("savage rule", "Action cards, initiative, cards, deck, turn order, suits"),
        N_("/help init"),
        (
            PUBLISHED,
            N_(
                "Each round everyone gets a card from a deck of 54. Jokers go first, then Ace down to 2, and ties go ♠ "
                "♥ ♦ ♣. A group of Extras shares one card."
            ),
        ),
        (
            RULING,
            N_(
                "The fallen get no card unless they are Bleeding Out, and nor does a hero who is away. Names given "
                "during a fight are dealt in. A name with no sheet goes in quotes."
            ),
        ),
    ),
    card(
        21,
        Words("savage rule", "Jokers, joker, shuffle"),
        N_("/help round"),
        (
            PUBLISHED,
            N_(
                "A Joker gives its holder +2 to trait and damage rolls that round. A player's Joker gives every "
                "player's character a Benny, and a foe's gives one to the GM and to each of the GM's Wild Cards. The "
                "deck is shuffled after that round, when it runs out, and for a new session; a new fight goes on with"
                " it."
            ),
        ),
        (
            RULING,
            N_(
                "A hero who is away gets no Benny. A name with no sheet is on neither side, so its Joker gives none. "
                "Damage typed as a plain number gets no +2."
            ),
        ),
    ),
    card(
        22,
        Words("savage rule", "Card edges and Hold, quick, level headed, hesitant, hold"),
        N_("/help hold"),
        (
            PUBLISHED,
            N_(
                "Quick redraws a 5 or lower. Level Headed takes the better of 2 cards, and Improved Level Headed of 3. "
                "Hesitant takes the worse of 2, but keeps a Joker. One who holds goes on holding into the next round, "
                "and gets no card. To interrupt an action takes opposed Athletics."
            ),
        ),
        (
            RULING,
            N_(
                "Quick looks at the card that Level Headed picked, and Hesitant goes with neither. After one who held"
                " has acted, the turn goes back to whoever was interrupted. In a practice fight the hero starts on "
                "Hold."
            ),
        ),
    ),
)
