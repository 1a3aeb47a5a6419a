"""What players say for a skill's check, and the parts of the game that the bot does not run."""

from bots.chat.games.deadreign import skills, words
from bots.chat.text.words import Words
from bots.chat.toolkit import vocabulary
from bots.chat.toolkit.hints import Hint, Lack

_DEEDS = {
    skills.HIDING[0]: Words("keywords", "sneak past, hide from, creep up, silently"),
}
HINTS = tuple(Hint(words.SKILL, name, _DEEDS.get(name)) for name in skills.COMMON)
LACKS = (
    Lack(
        Words("what the bot lacks", "car chases, car chase, vehicle combat, evasive driving"),
        (words.SKILL, vocabulary.DAMAGE),
    ),
)
