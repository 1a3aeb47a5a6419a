"""The cards for checks, saves and dying."""

from bots.chat.games.deadreign.rule_cards.card import card
from bots.chat.text.translator import N_
from bots.chat.text.words import Words

CHECKS = (
    card(
        "D1",
        Words("deadreign rule", "Skill check, skill, ~skilll, skill total, percentile, d100, skill-ties"),
        N_("/skill 55"),
        source=N_(
            "When something could go wrong, roll 1D100: one D10 for the tens and one for the units. It passes when it "
            "is lower than the Skill total. Modifiers change the total."
        ),
        published=N_(
            "99 and 100 always fail. An equal roll passes in the book; `/set skill-ties on` plays it that way."
        ),
    ),
    card(
        "D2",
        Words("deadreign rule", "Perception, notice, spot, listen, ladder"),
        N_("/perception hard"),
        source=N_(
            "Roll 1D20 + bonus and reach the target: 4 for the obvious, 8 in good light or for a clear sound, 14 in "
            "dim light or noise or for something well hidden, 17 in darkness or confusion or for an expert's hiding.\n"
            "For threats: 15 for a zombie or other danger, 17 for something craftier, 19 for a sudden one."
        ),
    ),
    card(
        "D3",
        Words("deadreign rule", "Hiding, stealth, prowl, camouflage, concealment, detect ambush, detect concealment"),
        N_("/perception 45% vs 60%"),
        source=N_(
            "Against Stealth, Prowl, Camouflage or Concealment both sides roll 1D20, each with +1 for every full 10% "
            "of the skill used. The one who looks may use Detect Ambush or Detect Concealment."
        ),
        ruling=N_("A tie goes to the one who looks."),
        more=(N_("The one who looks keeps the Perception bonus. With no skill named, each sheet supplies its best."),),
    ),
    card(
        "D4",
        Words("deadreign rule", "Save vs Insanity, insanity, madness, sanity"),
        N_("/insanity"),
        source=N_("A severe blow to the mind calls for 1D20 + bonus. What failure does is on page 165."),
        published=N_("It passes at 12 or more."),
    ),
    card(
        "D5",
        Words("deadreign rule", "Horror Factor, horror, hf, shock, fear, save vs horror factor"),
        N_("/odds horror 12"),
        source=N_(
            "Roll 1D20 + bonus and reach the creature's H.F. One pass lasts the scene. Failure is shock: no Initiative"
            " roll, 1 attack lost, and no Parry or Dodge against its first attack."
        ),
        ruling=N_(
            "No Entangle either. The shocked go last among humans. A shock outside a fight falls on the first round of"
            " the scene's next fight."
        ),
    ),
    card(
        "D6",
        Words("deadreign rule", "Bleeding, bleed, blood, bandage, time, clock"),
        N_("/help bleed"),
        source=N_(
            "Bleeding costs 1 H.P. a minute until it is stopped. A Melee Round is 15 seconds, so every four rounds "
            "cost a point."
        ),
    ),
    card(
        "D7",
        Words("deadreign rule", "Dying, death, dead, hp, hit points, pe, unconscious"),
        N_("/help time"),
        source=N_(
            "At 0 H.P. or less a character is unconscious and near death. Death comes below minus P.E., or after more "
            "than P.E. hours like that."
        ),
        ruling=N_("A sheet that gives no P.E. has 10."),
        more=(
            N_(
                "`/time` and `/rest` ask first when that long would kill a hero. `/hp 18` gives H.P. to a sheet that "
                "has none."
            ),
        ),
    ),
    card(
        "D8",
        Words("deadreign rule", "Stabilising, coma, stabilise, stabilize, first aid, doctor, heal"),
        N_("/odds coma doctor"),
        source=N_(
            "Once help comes, roll 1D100 three times. Two passes stabilise the dying; otherwise try again in the next "
            "hour. The table is on page 150."
        ),
        published=N_(
            "A roll passes at the chance or less: first aid 18, nurse 32, doctor 46, clinic 56, hospital 66, major "
            "hospital 70. Success leaves 1 H.P."
        ),
        ruling=N_(
            "The help stops any bleeding. The stabilised stay unconscious until they are healed or the scene ends."
        ),
    ),
)
