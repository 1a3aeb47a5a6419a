"""The cards for guns and zombies."""

from bots.chat.games.deadreign.rule_cards.card import card
from bots.chat.text.translator import N_
from bots.chat.text.words import Words

GUNS = (
    card(
        "D21",
        Words("deadreign rule", "Shooting, shoot, gun, guns, firearms, pp"),
        N_("/odds shoot wp 1"),
        source=N_(
            "A shot hits at a total of 8 or more. Hand to Hand and P.P. add nothing. A natural 20 is a critical."
        ),
        ruling=N_("A natural 1–4 misses, as in melee."),
    ),
    card(
        "D22",
        Words("deadreign rule", "Modern W.P., wp, burst, machine gun, heavy, untrained"),
        N_("/odds shoot burst wp 3"),
        source=N_(
            "Without Modern W.P. there is no W.P. or aiming bonus, a burst is −3, and a machine gun or heavy weapon is"
            " −5 instead. With it, a burst keeps half the W.P. bonus, rounded down."
        ),
    ),
    card(
        "D23",
        Words("deadreign rule", "Aimed Shot, aimed, aim, called shot, called, head, headshot, small target"),
        N_("/odds shoot wp 2 aimed head"),
        source=N_(
            "A single shot costs 1 attack. An Aimed Shot costs 2 and gives +2. A Called Shot at a part needs Modern "
            "W.P.: 2 attacks with no bonus, or aimed, 3 attacks and +2. A very small target is −3 or −4."
        ),
        ruling=N_("Bursts and wild shots cannot be aimed or called."),
    ),
    card(
        "D24",
        Words("deadreign rule", "Point-blank, close range, still, shooting zombies"),
        N_("/odds shoot nar 14 pointblank"),
        source=N_(
            "Within 24 inches of a zombie: +7 at the body or +3 at the head, and point-blank ignores its A.R. Within "
            "4.6 m of one that stands still: +2 at the body, or +1 at the head, neck or a limb."
        ),
        ruling=N_(
            "Point-blank is those 24 inches. Only the nearer band counts, and both hold without W.P. Point-blank, "
            "anyone may call any part, at +3."
        ),
    ),
    card(
        "D25",
        Words("deadreign rule", "Low calibre, lowcal, low caliber, ~low calibur, calibre"),
        N_("/damage 2d6 lowcal zombie"),
        source=N_("A low-calibre gun does only half its damage to a zombie."),
        more=(N_("A new gun named .22, .25 or .32 is one. For any other, add `lowcal`."),),
    ),
    card(
        "D26",
        Words("deadreign rule", "Hard shots, wild, blind, moving, moving target, cover, range, zigzag, far"),
        N_("/odds shoot wild moving"),
        source=N_(
            "Blind is −10. Wild is −6, trained or not: when afraid, enraged, distracted, off balance, drunk, riding, "
            "spraying, under fire, running, leaping, dodging, falling or hanging.\nA moving target is −1, −1 more for "
            "each full 80 km/h above 32, and −1 more if it zigzags. One behind cover takes a Called Shot at what "
            "sticks out. Up to 30% beyond the effective range is −5."
        ),
        ruling=N_("A shot from farther than that is refused."),
        more=(
            N_(
                "Each of those situations is a word for `wild`. `running` alone asks whether it is the shooter or the"
                " target."
            ),
        ),
    ),
    card(
        "D27",
        Words("deadreign rule", "Dodging bullets, bullet, bullets, occ"),
        N_("/odds dodge +2 vs 12 bullet 10m"),
        source=N_(
            "Only one who knows of the shot and sees the shooter may Dodge, with the P.P. and O.C.C. bonuses alone. It"
            " is −10 within 3 m and −5 within 15.2 m."
        ),
        published=N_("A P.P. above 16 gives (P.P. − 14) / 2, rounded down, and at most 8."),
    ),
    card(
        "D28",
        Words("deadreign rule", "Zombies, zombie, undead, defaults, head points"),
        N_("/help npc"),
        ruling=N_(
            "The source has no zombie figures, so these are ours, and any can be changed.\nSloucher: H.P. 15, S.D.C. "
            "20, Natural A.R. 12, H.F. 10, 2 attacks.\n"
            "Zombie: H.P. 20, S.D.C. 25, Natural A.R. 12, H.F. 12, 3 attacks.\n"
            "At 0 H.P. a zombie is destroyed. Give it `head 10` and Called Shots at the head use those points "
            "instead, destroying it when they run out."
        ),
        more=(
            N_("A bite is only damage here. If yours infect, time one with `/effect Ann bitten 6 hours`."),
            N_(
                "With no head points, a Called Shot at a zombie's head passes its S.D.C. and comes off its H.P. The "
                "bestiary's Zombie and Sloucher have these same figures."
            ),
        ),
    ),
)
