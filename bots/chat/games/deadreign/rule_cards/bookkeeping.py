"""How the bot keeps the books: rulings that belong to no one rule."""

from bots.chat.games.deadreign.rule_cards.card import card
from bots.chat.text.translator import N_
from bots.chat.text.words import Words

BOOKKEEPING = (
    card(
        "B1",
        Words("deadreign rule", "Late answers, standing defence, always parry"),
        N_("/dodge vs 15"),
        ruling=N_(
            "A hit on a player's character waits for its defence, and a blunt blow can be rolled with until the "
            "round ends. The body is worked out again after each answer, so softening an early blow can undo a "
            "later death. Costs already paid stay paid, and writing points on the sheet closes its blows.\n"
            "`defends parry` on a sheet parries every hit, borrowing from later rounds. `/parry always` parries "
            "only while the round's attacks last, and `/parry off` goes back to asking."
        ),
    ),
    card(
        "B2",
        Words("deadreign rule", "What goes unsaid, no weapon named, no target"),
        N_("/strike +2"),
        ruling=N_(
            "`+2` adds to the sheet's bonus, `1d20+5` takes its place, and `damage +2` adds to the damage. With no "
            "weapon named, an attack takes the first that fits; a slash or a stab prefers a blade. With no target, "
            "it rolls damage at once only if it names dice or a weapon. Dice with no weapon may be a claw, so they "
            "count against bare hands only if the defender says `unarmed`.\n"
            "In a shot, `range 10m` alone is the distance, and beside a distance it is the gun's range. With no "
            "distance a Dodge has no penalty. A shot marked `sneak` is not seen coming."
        ),
    ),
    card(
        "B3",
        Words("deadreign rule", "Keeping the order, no sheet"),
        N_("/strike +2"),
        ruling=N_(
            "Each member of a group rolls Initiative, and one who attacks from outside the fight joins it with no "
            "roll. An attack never starts the next round, so that its target can still answer; `/next` does, once "
            "nothing is left to spend or answer.\n"
            "Anyone may play a name with no sheet. Its attacks are counted and its points are not, so a hit on it "
            "goes by `ar` or `nar`, if given.\n"
            "For one in shock, a miss counts as the creature's first attack. With no creature named, that is the "
            "first by any of the cast."
        ),
    ),
    card(
        "B4",
        Words("deadreign rule", "Fine points, small rulings"),
        N_("/impact vs 15"),
        ruling=N_(
            "A knockout and a Death Blow are bare-handed unless a blunt weapon is named, and on armour both are "
            "plain blows. A critical doubles the `/damage` that follows it, unless that falls on oneself. The "
            "fight's end frees every blade and returns every thrown weapon. Armour with no S.D.C. never wears out.\n"
            "`/aid` is First Aid, or else Paramedic or Medical Doctor. What the GM does costs no attack unless `as`"
            " names the helper. Healing fills H.P., then S.D.C.; `/time` heals nothing. A month of rest is 30 days,"
            " and nobody rests while both sides of a fight stand."
        ),
    ),
    card(
        "B5",
        Words("deadreign rule", "Labels, label, effect, effects"),
        N_("/help effect"),
        ruling=N_(
            "A label's bare modifier counts for every D20 that its holder rolls: Initiative from the next round, "
            "and the attribute in an attribute check. One that names a bonus, `damage` or `skills` counts for "
            "that alone."
        ),
    ),
)
