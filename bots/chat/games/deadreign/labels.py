"""What a table's own effect can change in this game."""

from bots.chat.campaign.effects import Affecting
from bots.chat.games.deadreign import words
from bots.chat.text.words import Words
from engine.campaign.labels import EVERY_ROLL
from engine.deadreign import Knack, Sheet
from engine.deadreign.sheet import SKILLS

EFFECTS = Affecting[Sheet](
    stats={
        **{knack.value: spellings for knack, spellings in words.KNACKS.items() if knack is not Knack.OCC},
        SKILLS: Words("deadreign option", "skills, skill"),
    },
    bare=EVERY_ROLL,
)
