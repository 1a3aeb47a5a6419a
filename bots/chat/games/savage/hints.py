"""What players say for a trait's roll, and the parts of the game that the bot does not run."""

from bots.chat.games.savage import words
from bots.chat.text.words import Words
from bots.chat.toolkit import vocabulary
from bots.chat.toolkit.hints import Hint, Lack
from engine.savage import Trait

_DEEDS: dict[str, Words] = {
    Trait.AGILITY: Words("keywords", "dodge aside, balance, reflexes, evade"),
    Trait.SMARTS: Words("keywords", "think, figure out, riddle, puzzle"),
    Trait.SPIRIT: Words("keywords", "willpower, resolve, courage"),
    Trait.STRENGTH: Words("keywords", "lift, force open, break down, bend"),
    Trait.VIGOR: Words("keywords", "endure, poison, disease, constitution"),
    Trait.ATHLETICS: Words("keywords", "climb, jump, swim, leap, catch"),
    Trait.COMMON_KNOWLEDGE: Words("keywords", "know, recall, remember"),
    Trait.NOTICE: Words("keywords", "look around, perception, spot, listen, search, examine, inspect"),
    Trait.PERSUASION: Words("keywords", "persuade, convince, lie, bluff, haggle, talk into, charm"),
    Trait.STEALTH: Words("keywords", "sneak, hide, creep, quietly"),
    Trait.INTIMIDATION: Words("keywords", "threaten, scare, intimidate, interrogate"),
    Trait.TAUNT: Words("keywords", "mock, insult, provoke"),
    Trait.THIEVERY: Words("keywords", "pick lock, steal, pickpocket, disarm trap"),
    Trait.SURVIVAL: Words("keywords", "track, hunt, forage, tracks"),
    Trait.REPAIR: Words("keywords", "mend, tinker"),
    Trait.DRIVING: Words("keywords", "drive, wheel"),
    Trait.RIDING: Words("keywords", "ride, gallop, horse"),
    Trait.RESEARCH: Words("keywords", "library, archives, look up, investigate"),
    Trait.PERFORMANCE: Words("keywords", "sing, dance, perform"),
    Trait.GAMBLING: Words("keywords", "poker, gamble, bet"),
}
HINTS = tuple(Hint(words.CHECK, name, _DEEDS.get(trait)) for trait, name in words.TRAITS.items())
LACKS = (
    Lack(Words("what the bot lacks", "chases, chase, pursuit, pursue"), (words.TASK, words.OPPOSED)),
    Lack(Words("what the bot lacks", "mass battles, mass combat, army, armies, siege"), (words.OPPOSED, words.TASK)),
    Lack(Words("what the bot lacks", "vehicles, vehicle, ramming, out of control"), (words.CHECK, vocabulary.DAMAGE)),
    Lack(Words("what the bot lacks", "Interludes"), (words.BENNIES,)),
)
