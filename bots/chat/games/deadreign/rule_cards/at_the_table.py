"""The cards for what speeds a fight up, and for what the source leaves out."""

from bots.chat.games.deadreign.rule_cards.card import card
from bots.chat.text.translator import N_
from bots.chat.text.words import Words

AT_THE_TABLE = (
    card(
        "D38",
        Words("deadreign rule", "Standing orders, standing order, all round, carry on"),
        N_("/help carry on"),
        ruling=N_(
            "`all round` on an attack makes it now, and again on each of that fighter's turns this round, in the "
            "order of Initiative. A fallen target gives way to the next of its group, and a stuck blade is pulled"
            " out."
        ),
        more=(
            N_(
                "The bot plays on until somebody must choose: one with no order, an unanswered hit, an empty gun, or "
                "a hero who lost H.P. Members of a group who come one after another finish their turn first. It also "
                "stops after 40 attacks in a message. `/carry on` goes on from there."
            ),
            N_(
                "Another attack, `/hold` or `/carry on off` ends the order. `/round all round` keeps, for the new "
                "round, the orders of all whom the sender may move."
            ),
        ),
    ),
    card(
        "D39",
        Words("deadreign rule", "Hordes, horde, swarm, mob"),
        N_("/help swarm"),
        ruling=N_(
            "A horde is a group of more than 8, its fallen counted. It has one Initiative roll, and one line in a"
            " reply. At most 4 of it attack one target in an action, and the rest lose that action."
        ),
        more=(
            N_(
                "`/swarm 3 as Zombie vs Jack` sends the next three of any group, and costs the others nothing. A "
                "group's size may be dice: `/npc Zombie x2d6`."
            ),
        ),
    ),
    card(
        "D40",
        Words("deadreign rule", "Objects, object, vehicle, vehicles, truck"),
        N_("/help object"),
        ruling=N_(
            "An object has S.D.C. and a Natural A.R., but no H.P. It takes no turn, is in no `all`, holds gear "
            "and lasts through `/session`. At 0 it is wrecked, and `/heal` mends it. With a GM, it is the GM's to"
            " change."
        ),
    ),
    card(
        "D41",
        Words("deadreign rule", "Attribute checks, attribute check, attribute"),
        N_("/attribute ps 14"),
        ruling=N_(
            "`/roll ps` is 1D20, which passes at the attribute or below. A modifier changes the attribute, and a "
            "natural 20 fails."
        ),
    ),
)
