"""What players say for a skill's check, and the parts of the game that the bot does not run."""

from bots.chat.games.deadreign import fields, skills, words
from bots.chat.text.words import Words
from bots.chat.toolkit import vocabulary
from bots.chat.toolkit.hints import Hint, Lack
from engine.deadreign import Knack

_DEEDS = {
    skills.HIDING[0]: Words("keywords", "sneak past, hide from, creep up, silently"),
    skills.DRIVING: Words("keywords", "floor it, step on the gas, take the wheel"),
    skills.LOCKS: Words("keywords", "unlock, locked door, open the lock, break in"),
    skills.MECHANICS: Words("keywords", "fix the engine, hotwire, change the tyre, start the engine"),
}
HINTS = (
    *(Hint(words.SKILL, name, _DEEDS.get(name)) for name in skills.COMMON),
    Hint(words.ATTRIBUTE, words.ATTRIBUTES["ps"], Words("keywords", "strength, lift, push, force the door, shove")),
    Hint(
        words.ATTRIBUTE, words.ATTRIBUTES["ma"], Words("keywords", "persuade, intimidate, threaten, negotiate, bluff")
    ),
    Hint(words.ATTRIBUTE, words.ATTRIBUTES["pp"], Words("keywords", "jump across, leap over, keep my balance")),
    Hint(words.ATTRIBUTE, words.ATTRIBUTES["spd"], Words("keywords", "outrun, sprint, run after")),
    Hint(vocabulary.CHAR, words.ATTACKS),
    Hint(vocabulary.CHAR, words.WP),
    Hint(vocabulary.CHAR, fields.HAND_TO_HAND),
    Hint(vocabulary.CHAR, words.KNACKS[Knack.OCC]),
)
LACKS = (
    Lack(
        Words("what the bot lacks", "car chases, car chase, vehicle combat, evasive driving"),
        (words.SKILL, vocabulary.DAMAGE),
    ),
    Lack(words.RAMMING, (words.SKILL, vocabulary.DAMAGE)),
    Lack(
        Words("what the bot lacks", "holds and throws, tackle, body flip, disarm"), (words.STRIKE, vocabulary.ENTANGLE)
    ),
)
