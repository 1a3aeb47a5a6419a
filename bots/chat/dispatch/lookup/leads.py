"""Ranks what a message may be after: the commands, hints, rules and lacks of the chat's game, and the table's names."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cache
from itertools import chain
from typing import Any, NamedTuple

from bots.chat.dispatch.lookup.wording import SLIP, Fit, Term, Wording, empty_words, stem_of
from bots.chat.dispatch.registry import Registry
from bots.chat.parse.names import quoted
from bots.chat.text.prefixes import unprefixed
from bots.chat.text.translator import translator
from bots.chat.text.words import Words, key_of
from bots.chat.toolkit.command import Command
from bots.chat.toolkit.game import Game, RuleCard
from bots.chat.toolkit.hints import Lack
from bots.chat.toolkit.scene import Scene
from bots.chat.toolkit.vocabulary import HELP, ROLL, RULE, SET, START
from locales import LANGUAGES

WORD, KEYWORD, CARD, SUMMARY, OPTION = 1.1, 1.0, 0.6, 0.35, 0.4
"""What a term is worth, by where it comes from."""
_SPELT = (WORD, KEYWORD, OPTION)
"""The fits of a word that is typed just as one of ours."""
_FIRST_WORD = 1.25
_SLIP_BONUS = 0.4
"""A misspelt command's word says more than a keyword, however short it is."""
_ASKED_ABOUT = 1.8
"""A question is likelier to be after a rule."""
_LEAST, _LEAST_SHARE = 0.2, 0.3
SURE = 0.5
"""A lead that scores less gets only its help."""
_DILUTION = 0.3
_SHARED_BY_TOO_MANY = 6


@dataclass(frozen=True, slots=True)
class Lead:
    """A command, perhaps with the option that was recognised."""

    words: Words
    option: Words | str | None = None


Goal = Lead | RuleCard | Lack


class Entry(NamedTuple):
    term: Term
    worth: float
    goal: Goal


class Found(NamedTuple):
    goal: Goal
    score: float
    places: Fit
    """The letters of the message that led here."""
    verb: tuple[int, int]
    """The stretch of them that says the most."""
    is_a_slip: bool = False
    """That word is the command's own, misspelt."""


def _entries(spellings: Iterable[str], worth: float, goal: Goal) -> Iterator[Entry]:
    terms = dict.fromkeys(map(Term.of, spellings))
    return (Entry(term, worth, goal) for term in terms if len("".join(term.words)) > 1)


def _of_a_command(command: Command[Any]) -> Iterator[Entry]:
    lead = Lead(command.words)
    yield from _entries(command.words.languages, WORD, lead)
    for words in command.also:
        yield from _entries(words.languages, WORD, Lead(words))
    yield from _entries(command.keywords.languages if command.keywords else (), KEYWORD, lead)
    for switch in command.switches:
        yield from _entries(switch.words.languages, KEYWORD, Lead(SET, switch.words))


def _in_passing(command: Command[Any]) -> Iterator[Entry]:
    """Its options' words and those of its summary."""
    lead, summaries = Lead(command.words), (translator(code).say(command.summary) for code in LANGUAGES)
    said = (word for summary in summaries for word in Term.of(summary).words if word not in empty_words())
    yield from _entries((word for word in said if len(word) > 3), SUMMARY, lead)
    options = (word for each in command.options if each.words for word in each.words.languages)
    yield from _entries((word for word in options if len(word) > 2), OPTION, lead)


@cache
def _all_of(command: Command[Any]) -> tuple[list[Entry], list[Entry]]:
    """Kept, so that the games share those of the general commands."""
    return [*_of_a_command(command)], [*_in_passing(command)]


@cache
def _index(registry: Registry, game: Game) -> dict[str, list[Entry]]:
    """By the stem of each term's longest word."""
    commands = [*game.commands, *registry.general]
    entries = [entry for command in commands for entry in _all_of(command)[0]]
    passing = [entry for command in commands for entry in _all_of(command)[1]]
    shared = Counter(entry.term for entry in passing)
    entries += (entry for entry in passing if shared[entry.term] < _SHARED_BY_TOO_MANY)
    for hint in game.hints:
        spellings = [*hint.option.languages, *(hint.keywords.languages if hint.keywords else ())]
        entries += _entries(spellings, KEYWORD, Lead(hint.command, hint.option))
    entries += (entry for lack in game.lacks for entry in _entries(lack.keywords.languages, WORD, lack))
    entries += (entry for card in game.rules for entry in _entries(card.terms.languages, CARD, card))
    index = defaultdict(list)
    for entry in entries:
        index[stem_of(max(entry.term.words, key=len))].append(entry)
    return index


def _of_the_table(scene: Scene, registry: Registry, game: Game) -> Iterator[Entry]:
    """The sender's own checks and saved rolls, and the library."""
    for key in game.pad(scene):
        if (request := registry.by_word(unprefixed(key.command))) and Term.of(request.rest).words:
            yield from _entries([request.rest], KEYWORD, Lead(request.words, request.rest))
    for name, words in registry.own_names(scene).items():
        yield from _entries([name], WORD, Lead(words, quoted(name)))
    for name in (*scene.shortcuts, *registry.shared_rolls(scene)):
        yield from _entries([name], WORD, Lead(ROLL, name))


def _slips(wording: Wording, registry: Registry, game: Game) -> Iterator[tuple[Lead, int]]:
    for word, (words, _) in registry.spellings.items():
        if (end := wording.slip_for(key_of(word))) and not registry.is_foreign(words, game.id):
            yield Lead(words), end


def _by_score(found: Iterable[Found]) -> list[Found]:
    return sorted(found, key=lambda each: -each.score)


def _with_rule_as_its_card(found: list[Found]) -> list[Found]:
    """`how does` leads to `/rule`, and the rest of the question to one of its cards."""
    card = next((each for each in _by_score(found) if isinstance(each.goal, RuleCard)), None)
    asking = next((each for each in found if each.goal == Lead(RULE)), None)
    if not (card and asking):
        return found
    return [card._replace(score=card.score + asking.score), *(each for each in found if each not in (card, asking))]


def _fits(wording: Wording, scene: Scene, registry: Registry) -> dict[Goal, Fit]:
    game, fits = registry.games[scene.playing], defaultdict[Goal, Fit](dict)
    indexed = (entry for stem in sorted(wording.stems()) for entry in _index(registry, game).get(stem, ()))
    for term, worth, goal in chain(indexed, _of_the_table(scene, registry, game)):
        for place, fit in wording.fit(term).items():
            fits[goal][place] = max(fits[goal].get(place, 0), fit * worth)
    return fits


def _shares(fits: Iterable[Fit]) -> dict[int, float]:
    """A letter counts for less the more goals it leads to."""
    claims = defaultdict(list)
    for place, fit in chain.from_iterable(each.items() for each in fits):
        claims[place].append(fit)
    return {place: (max(each) / sum(each)) ** _DILUTION for place, each in claims.items()}


def _verb(wording: Wording, places: Fit) -> tuple[int, int]:
    """The best fit, and whatever else of a command's word or keyword stands beside it."""
    best = max(places.values())
    telling = sorted(place for place, fit in places.items() if fit >= min(best, SLIP * KEYWORD))
    first = last = next(place for place in telling if places[place] == best)
    for place in telling:
        last = place if place > last and not wording.text[last + 1 : place].strip() else last
    for place in reversed(telling):
        first = place if place < first and not wording.text[place + 1 : first].strip() else first
    return first, last + 1


def ranked(wording: Wording, scene: Scene, registry: Registry) -> list[Found]:
    """The likeliest first."""
    fits, start = _fits(wording, scene, registry), wording.start
    is_spelt_right = wording.opens_plainly or any(each.get(start) in _SPELT for each in fits.values())
    slips = {} if is_spelt_right else dict(_slips(wording, registry, registry.games[scene.playing]))
    for lead, end in slips.items():
        fits[lead] = dict.fromkeys(range(start, end), SLIP * WORD) | fits.get(lead, {})
    shares, asks, found = _shares(fits.values()), wording.asks, []
    for goal, places in fits.items():
        score = sum(wording.weights[place] * fit * shares[place] for place, fit in places.items())
        score *= _FIRST_WORD if start in places else 1
        score *= _ASKED_ABOUT if asks and isinstance(goal, RuleCard) else 1
        found.append(Found(goal, score + _SLIP_BONUS * (goal in slips), places, _verb(wording, places), goal in slips))
    found = _by_score(_with_rule_as_its_card(found))
    return [each for each in found if each.score >= max(_LEAST, _LEAST_SHARE * found[0].score)]


def leads_somewhere(found: list[Found]) -> bool:
    """Surely enough, and further than a greeting or a call for help does."""
    return any(best.score >= SURE and best.goal not in (Lead(START), Lead(HELP)) for best in found[:1])
