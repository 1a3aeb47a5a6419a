"""What the look-up offers in other games besides the commands: conditions as labels, and what the bot lacks."""

from bots.chat.games.other import health, points, sheets
from bots.chat.text.words import Words
from bots.chat.toolkit import vocabulary
from bots.chat.toolkit.hints import Hint, Lack

_CONDITIONS = (
    Words("condition in another game", "prone"),
    Words("condition in another game", "poisoned"),
    Words("condition in another game", "stunned"),
    Words("condition in another game", "grappled"),
    Words("condition in another game", "frightened"),
    Words("condition in another game", "exhaustion"),
    Words("condition in another game", "concentration"),
    Words("condition in another game", "rage"),
    Words("condition in another game", "inspiration"),
    Words("condition in another game", "major wound"),
    Words("condition in another game", "insanity, insane, bout of madness"),
    Words("condition in another game", "unconscious"),
    Words("condition in another game", "blinded"),
    Words("condition in another game", "charmed"),
    Words("condition in another game", "paralyzed"),
    Words("condition in another game", "restrained"),
    Words("condition in another game", "invisible"),
)
HINTS = (
    *(Hint(sheets.EFFECT.words, each) for each in _CONDITIONS),
    Hint(sheets.HP, health.DOWN, Words("keywords", "kill, killed, slain")),
)

LACKS = (
    Lack(Words("what the bot lacks", "ready loot, loot the body, search the body"), (vocabulary.ROLL, sheets.CHECK)),
    Lack(Words("what the bot lacks", "resistances, resistance"), (vocabulary.DAMAGE,)),
    Lack(Words("what the bot lacks", "short rests, short rest, hit dice, hit die"), (vocabulary.HEAL,)),
    Lack(
        Words("what the bot lacks", "spell lists, spell, cantrip, cast"),
        (vocabulary.DAMAGE, sheets.EFFECT.words, points.ADJUST.words),
    ),
    Lack(Words("what the bot lacks", "temporary hit points, temp hp"), (vocabulary.CHAR, sheets.EFFECT.words)),
    Lack(Words("what the bot lacks", "levelling up, level up"), (vocabulary.CHAR,)),
    Lack(Words("what the bot lacks", "opposed rolls, opposed, contested, contest, grapple, shove"), (sheets.CHECK,)),
    Lack(Words("what the bot lacks", "weapon lists, weapon, reload, ammo"), (vocabulary.CHAR, points.ADJUST.words)),
)
