"""The cards for the fight and for melee."""

from bots.chat.games.deadreign.rule_cards.card import card
from bots.chat.text.translator import N_
from bots.chat.text.words import Words

COMBAT = (
    card(
        "D9",
        Words(
            "deadreign rule", "Initiative, init, order, sloucher, slouchers, sneak attack, long-range attack, ambush"
        ),
        N_("/roll 2x1d20 #Initiative"),
        source=N_(
            "Each round everyone rolls 1D20 + bonus, and the highest goes first; the tied roll again. A successful "
            "Sneak or Long-Range Attack goes first. Slouchers come after every human."
        ),
        ruling=N_("Only those whose place depends on it roll. A Sloucher's ambush puts it first among Slouchers only."),
    ),
    card(
        "D10",
        Words("deadreign rule", "No. of attacks, attacks, melee round, round, turn, combat, actions, glossary"),
        N_("/help next"),
        source=N_(
            "Everyone takes one action in the order of Initiative, round and round, until all their attacks are spent."
            " Then a new Melee Round begins. The book's glossary is on page 183."
        ),
        ruling=N_(
            "A cost that cannot be paid now comes out of the next round, but one with no attacks left cannot attack. A"
            " sheet that gives no number has 2 attacks, or 4 with Hand to Hand."
        ),
        more=(
            N_(
                "Anyone may act out of turn, which passes nobody. `/hold` passes the turn and keeps the attack. "
                "Closing a round over a hero's unanswered hit asks first, and so does an `/init` that would start the"
                " fight afresh."
            ),
        ),
    ),
    card(
        "D11",
        Words("deadreign rule", "To Strike, strike, attack, critical strike, critical, miss, double damage"),
        N_("/odds strike +2"),
        source=N_(
            "An attack is 1D20 + bonus and costs 1 attack. A natural 1–4 misses whatever the bonus. A natural 20 is a "
            "Critical Strike: double damage, and only another natural 20 defends against it."
        ),
        ruling=N_("A melee total under 5 misses too. A critical's total is still compared with A.R."),
        more=(N_("A plain attack by one who holds only a gun asks: shoot, or punch."),),
    ),
    card(
        "D12",
        Words("deadreign rule", "Armor Rating, ar, armor, armour"),
        N_("/odds strike +2 ar 12"),
        source=N_(
            "A To Strike total above the armour's A.R. reaches the body. At or below it, the damage comes off the "
            "armour's S.D.C. alone."
        ),
        ruling=N_("Damage beyond what the armour has left is lost, and armour at 0 protects no more."),
    ),
    card(
        "D13",
        Words("deadreign rule", "Natural A.R., nar, sdc, natural armor rating"),
        N_("/odds strike +3 nar 14"),
        source=N_(
            "A zombie's hide is tough: a total at or below its Natural A.R. does nothing. Damage to any body comes off"
            " its S.D.C. first and its H.P. after."
        ),
    ),
    card(
        "D14",
        Words("deadreign rule", "Defence, defense, dodge, dodging, entangle, take"),
        N_("/odds dodge +3 vs 15"),
        source=N_(
            "One who is hit may Parry, Dodge or Entangle with 1D20 + bonus, which works at the To Strike total or "
            "more. A Dodge moves out of reach; an Entangle holds the weapon or arm. Each of those two costs 1 attack "
            "of the next round."
        ),
        ruling=N_("There is one defence for each attack. A bullet can only be dodged, and a Sneak Attack allows none."),
    ),
    card(
        "D15",
        Words("deadreign rule", "Parry, block, hand to hand, hth, free-parry"),
        N_("/odds parry +2 vs 15"),
        source=N_(
            "A Parry costs 1 from your No. of attacks now, and without Hand to Hand 1 of the next round as well. Bare "
            "hands get no Parry bonus against a weapon. At most 3 attackers can be parried at once."
        ),
        published=N_("A trained Parry is free in the book; `/set free-parry on` plays it that way."),
        ruling=N_("A fourth attacker in one round gets a warning, and the GM decides."),
    ),
    card(
        "D16",
        Words("deadreign rule", "Damage, ps, strength, weapon"),
        N_("/damage 2d6+2 critical"),
        source=N_(
            "Damage is the weapon's dice, 1D4 for bare hands, plus the bonuses of the weapon, of Hand to Hand and of a"
            " P.S. above 16. A critical doubles it all."
        ),
        published=N_("The P.S. bonus is P.S. − 15."),
        ruling=N_(
            "Guns get neither the P.S. nor the Hand to Hand bonus. Fractions of damage round down, to at least 1."
        ),
    ),
    card(
        "D17",
        Words("deadreign rule", "Pulled punch, pull, pulled, pull punch"),
        N_("/damage 1d4+3 pull 2"),
        source=N_(
            "To hold a blow back, roll 11 or more and choose its damage, down to 1. Below 11 it lands in full. Guns "
            "cannot do this."
        ),
        ruling=N_("It is a 1D20 of its own, rolled with the damage, and never gives more than was rolled."),
    ),
    card(
        "D18",
        Words("deadreign rule", "Bare hands, unarmed, punch, ~pumch"),
        N_("/damage 1d4+11 unarmed zombie"),
        source=N_("With no weapon, a zombie takes only 20% of the damage, or 40% on a critical."),
        ruling=N_("The 40% is of the damage before it is doubled."),
    ),
    card(
        "D19",
        Words("deadreign rule", "Stuck blade, blade, stuck, machete, knife"),
        N_("/damage 2d6 blade zombie"),
        source=N_("When a blade wounds a zombie, roll 1D100. On 1–60 it sticks, and pulling it out costs 1 attack."),
    ),
    card(
        "D20",
        Words("deadreign rule", "Roll with impact, impact, physical impact, knockout, death blow"),
        N_("/odds impact +2 vs 15"),
        source=N_(
            "After a blow to the body, roll 1D20 + bonus against its To Strike total. Success halves the damage. "
            "Against a knockout punch it means double damage, but staying conscious. Against a Death Blow it costs "
            "half the S.D.C. that is left, or half the H.P. if that is under 12. Failure costs 1 attack, and the "
            "damage is full."
        ),
        ruling=N_(
            "There is no such roll against bullets or blades. An unsoftened knockout is double damage and "
            "unconsciousness; an unsoftened Death Blow leaves 0 H.P. A blow can be rolled with until the round ends."
        ),
    ),
)
