"""What players say for a trait's roll or a move, and the parts of the game that the bot does not run."""

from bots.chat.campaign.effects import EFFECT
from bots.chat.games.savage import fields, words
from bots.chat.games.savage.commands.bennies import BENNY_WORDS, GIVE
from bots.chat.games.savage.commands.recovery import DECLINE
from bots.chat.games.savage.content_words import POWERS
from bots.chat.games.savage.manoeuvre_words import MANOEUVRES
from bots.chat.games.savage.sheet_card import ADVANCE
from bots.chat.text.words import Words
from bots.chat.toolkit import vocabulary
from bots.chat.toolkit.hints import Hint, Lack
from engine.savage import PowerId, Situation, Trait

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
_MOVES = {
    words.TWO_ACTIONS: Words("keywords", "two shots, two attacks, two blows"),
    words.THREE_ACTIONS: Words("keywords", "three shots, three attacks, three blows"),
    Words("savage option", "desperate attack 2"): Words("keywords", "desperate attack"),
    Words("savage option", "rof 3"): Words("keywords", "fire a burst, full auto"),
    MANOEUVRES[Situation.WILD_ATTACK]: Words("keywords", "big swing, all my might"),
    MANOEUVRES[Situation.AIM]: Words("keywords", "careful shot"),
}
_LEARN = Words("keywords", "learn, learn powers")
HINTS = (
    *(Hint(words.CHECK, name, _DEEDS.get(trait)) for trait, name in words.TRAITS.items()),
    *(Hint(words.TEST, words.TRAITS[trait], _DEEDS[trait]) for trait in (Trait.TAUNT, Trait.INTIMIDATION)),
    Hint(words.TEST, words.TRAITS[Trait.ATHLETICS], Words("keywords", "sand in the eyes, feint, trip up")),
    *(Hint(vocabulary.ATTACK, option, keywords) for option, keywords in _MOVES.items()),
    Hint(words.CAST, POWERS[PowerId.HEALING], Words("keywords", "heal by magic")),
    Hint(vocabulary.CHAR, fields.HINDRANCE, Words("keywords", "take hindrances")),
    *(Hint(command, fields.POWER, _LEARN) for command in (ADVANCE, vocabulary.CHAR)),
    Hint(GIVE, BENNY_WORDS, Words("keywords", "for good play, well played")),
    Hint(vocabulary.REST, Words("a night's rest", "8 h"), Words("keywords", "sleep until morning")),
    Hint(words.SOAK, DECLINE, Words("keywords", "keep the wounds, keep my Benny, take the hit, no soak")),
    Hint(words.BENNY, words.CARD, Words("keywords", "new card, redraw")),
    Hint(words.BENNIES, words.RESET, Words("keywords", "refresh Bennies")),
)
LACKS = (
    Lack(Words("what the bot lacks", "chases, chase, pursuit, pursue"), (words.TASK, words.OPPOSED)),
    Lack(Words("what the bot lacks", "mass battles, mass combat, army, armies, siege"), (words.OPPOSED, words.TASK)),
    Lack(Words("what the bot lacks", "vehicles, vehicle, ramming, out of control"), (words.CHECK, vocabulary.DAMAGE)),
    Lack(
        Words("what the bot lacks", "moves on a map, walk, step, approach, draw a weapon"), (words.RUN, vocabulary.NEXT)
    ),
    Lack(
        Words("what the bot lacks", "staying in cover, take cover, duck behind"), (vocabulary.ATTACK, words.CONDITION)
    ),
    Lack(Words("what the bot lacks", "a whole scene's lighting, lights go out"), (EFFECT, vocabulary.ATTACK)),
    Lack(Words("what the bot lacks", "Interludes"), (words.BENNIES,)),
)
