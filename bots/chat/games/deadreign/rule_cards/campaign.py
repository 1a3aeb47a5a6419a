"""The cards for what happens between fights."""

from bots.chat.games.deadreign.rule_cards.card import card
from bots.chat.text.translator import N_
from bots.chat.text.words import Words

CAMPAIGN = (
    card(
        "D29",
        Words("deadreign rule", "Ammunition, ammo, reload, shots, magazine, spare"),
        N_("/help reload"),
        ruling=N_(
            "A gun with `shots 15` counts them: 1 a shot, and 3 a burst unless it has its own `burst 5`. Reloading "
            "costs 1 attack with Modern W.P. and 2 without, and draws on `spare 30` if that is set."
        ),
        more=(
            N_(
                "With no spare shots, it draws on gear that is that gun's ammunition by its name: `9mm rounds`, "
                "`shotgun shells`, or plain `bullets`. With neither, reloads are not counted."
            ),
        ),
    ),
    card(
        "D30",
        Words("deadreign rule", "Throwing, throw, pickup, melee called shot, blow to the head"),
        N_("/odds strike head +2"),
        ruling=N_(
            "A Called Shot in melee costs 2 attacks, keeps the usual bonuses and lands as a gun's does. A throw is a "
            "To Strike as in melee, and picking the weapon up again costs 1 attack."
        ),
    ),
    card(
        "D31",
        Words("deadreign rule", "Helping, help, aid, first aid, bandage"),
        N_("/aid 45"),
        source=N_("Bleeding goes on until somebody stops it, and the dying need somebody else's help."),
        ruling=N_(
            "A conscious character may bandage, heal or stabilise another player's, for 1 attack in a fight. A First "
            "Aid check stops bleeding; the dying still have to be stabilised.\n"
            "On your own sheet these only keep the books. If it took your action, send `/next`."
        ),
    ),
    card(
        "D32",
        Words("deadreign rule", "Rest, recovery, healing, sleep"),
        N_("/help rest"),
        published=N_(
            "A day of rest gives 2 H.P. and 4 S.D.C. With a doctor it is 6 S.D.C., and 2 H.P. on the first two days "
            "and 4 from then on."
        ),
        ruling=N_("The bleeding and the dying get nothing. A rest ends the scene, and only whole days count."),
    ),
    card(
        "D33",
        Words("deadreign rule", "Other saves, save, poison, nonlethal, drugs, disease"),
        N_("/odds save vs poison +2"),
        published=N_(
            "Roll 1D20 + bonus and reach the target: 14 against poison, 16 against non-lethal poison, 15 against drugs"
            " and 14 against disease. The sheet's poison bonus counts for all four."
        ),
    ),
    card(
        "D34",
        Words("deadreign rule", "Levels, level, levelup, experience, xp"),
        N_("/help levelup"),
        published=N_(
            "A new level adds 1D6 H.P., and to each skill 5% or its own step, up to 98%. A step is written as `prowl "
            "45%+4`."
        ),
        more=(N_("Wounds stay as deep as they were. `/xp` records experience, which gives no level by itself."),),
    ),
    card(
        "D35",
        Words("deadreign rule", "A new survivor, create, attributes, character creation"),
        N_("/help create"),
        published=N_(
            "Each of the eight attributes is 3D6, with one more 1D6 on 16 to 18. H.P. is P.E. + 1D6. A score above 16 "
            "gives (score − 14) / 2: P.P. to strike, parry and dodge, M.E. against insanity and P.E. against poison."
        ),
        ruling=N_("A new survivor has S.D.C. 15, Hand to Hand and 4 attacks. Any of them can be changed."),
    ),
    card(
        "D36",
        Words("deadreign rule", "Damage to several, explosion, area, ordinary zombies, fast"),
        N_("/help damage"),
        ruling=N_(
            "One damage roll can fall on several names, a group, all the players' characters or oneself. With a GM, a "
            "player's hit on no named target lets them hurt one of the cast only if its total gets through. A foe that"
            " is a zombie by its name alone comes after every human, unless it is made `fast`."
        ),
        more=(N_("A grenade takes 1 attack and hits at 8. The GM says whom it catches: `/damage 4d6 vs Zed 1-3`."),),
    ),
)
