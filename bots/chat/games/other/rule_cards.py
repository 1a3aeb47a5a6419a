"""The few rules that there are, for `/rule`."""

from bots.chat.text.translator import N_
from bots.chat.text.words import Words
from bots.chat.toolkit.game import Origin, RuleCard

_NUMBERS = N_(
    "A sheet holds any numbers under any labels. One with a sign is a bonus, and its label rolls a d20 with it. One "
    "with % is a percentile skill, and dice after either are its damage. A bare one is rolled under on a percentile "
    "sheet, gives its bonus if it is an ability score, and is otherwise only kept."
)
_PERCENTILE = N_(
    "On a d100, 1 is a critical success. 100 is a fumble, and so is 96 or more for a skill under 50. A fifth of the "
    "skill or less is an extreme success, half a hard one, and the skill a plain one. Each bonus or penalty die is "
    "another tens die with the same units, and the lowest or the highest total counts."
)
_ORDER = N_(
    "Each fighter or group rolls a d20 once, with the bonus that is typed or else the sheet's Initiative or Dexterity. "
    "A percentile sheet takes its Dexterity with no roll. The highest goes "
    "first, a tie goes to whoever joined earlier, and the order is kept from round to round."
)
_HIT_POINTS = N_(
    "Hit points stay between 0 and their maximum, and a sign is that of the whole amount. A foe at 0 is passed over in "
    "the order. A hero at 0 keeps the turn."
)
RULES = tuple(
    RuleCard(id=id, terms=terms, text=((Origin.RULING, text),), example=example)
    for id, terms, text, example in (
        ("O1", Words("other rule", "Numbers of a sheet, label"), _NUMBERS, N_("/ability +3")),
        (
            "O2",
            Words("other rule", "Percentile checks, bonus die, penalty die, fumble"),
            _PERCENTILE,
            N_("/cc 60 bonus"),
        ),
        ("O3", Words("other rule", "The order, initiative"), _ORDER, N_("/init Goblin +2")),
        ("O4", Words("other rule", "Hit points, damage, healing"), _HIT_POINTS, N_("/roll 2d6+3")),
    )
)
