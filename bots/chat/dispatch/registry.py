"""Finds the command that a line starts with."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache, cached_property, lru_cache
from typing import Any

from bots.chat.model.complaint import Complaint
from bots.chat.parse.option_reader import read_options
from bots.chat.parse.options import Args
from bots.chat.parse.rolls.draft import RollText
from bots.chat.parse.rolls.reader import opens_with_a_roll, opens_with_spoken_dice
from bots.chat.parse.scanner import Scanner
from bots.chat.text.alphabet import DIE, latin
from bots.chat.text.folding import LETTER, fold
from bots.chat.text.translator import Term, translator
from bots.chat.text.words import Words, initial_of, key_of, pattern_of
from bots.chat.toolkit.command import Command, Switch
from bots.chat.toolkit.game import Game
from bots.chat.toolkit.scene import Scene
from bots.chat.toolkit.vocabulary import FIX, PAD, ROLL, ROLL_VERBS
from engine.errors import Reason, Refusal
from engine.table import GameId, Table

_USUAL_GAME = Term("the game that this language's chats play until they choose", "savage")
_FARTHEST_VERB = 60
_TWO_LETTERS = re.compile(f"[{LETTER}]{{2}}")
_THIRD_PERSON = re.compile("[a-z]{3,}s(?= |$)")
_FIX = re.compile(r"[-+] ?[0-9]")
_REPEATS = re.compile(r"^ ?(?:[0-9]+ ?[x#] ?|x[0-9]+ |t[0-9]+:)")


@dataclass(frozen=True, slots=True)
class Request:
    """One command to run: its word, and its line with no prefix, whose options begin at `start`."""

    words: Words
    line: str
    start: int
    language: str | None = None
    """The word's language, when its script tells."""
    kept: str = ""
    """The name of the party's saved roll or the dice table that it came from."""

    @property
    def rest(self) -> str:
        return self.line[self.start :].strip()


class Registry:
    """Every command: the general ones under their help headings, and each game's."""

    def __init__(self, topics: Mapping[Term, Sequence[Command[Any]]], games: Sequence[Game]) -> None:
        self.topics = topics
        self.general = [command for commands in topics.values() for command in commands]
        self.games = {game.id: game for game in games}
        self._by_words: dict[Words, dict[Game | None, Command[Any]]] = {}
        for game, commands in [(None, self.general), *((game, game.commands) for game in games)]:
            for command in commands:
                for words in (command.words, *command.also):
                    self._by_words.setdefault(words, {})[game] = command
        self._short_forms = {
            command.words: command.short_form for game in games for command in game.commands if command.short_form
        }
        self.by_word: Callable[[str], Request | None] = lru_cache(maxsize=32)(self._by_word)
        """The request, if the line starts with a command word."""
        self.find: Callable[[str], Request | None] = lru_cache(maxsize=32)(self._find)
        """The request, if the line starts with a command word or a roll. Each message's lines are asked for often."""
        self._pattern = cache(lambda initial: pattern_of(self._by_initial[initial]))
        """One for all the words would be slow to compile, and to try."""
        self.short_form = re.compile("|".join(form.pattern for form in self._short_forms.values()) or "(?!)")

    @cached_property
    def commands(self) -> list[Command[Any]]:
        return [*self.general, *(command for game in self.games.values() for command in game.commands)]

    @cached_property
    def refusals(self) -> dict[Reason, str]:
        """The wordings that the games and the commands declare."""
        wordings = [*(game.refusals for game in self.games.values()), *(each.refusals for each in self.commands)]
        return {reason: text for each in wordings for reason, text in each.items()}

    @cached_property
    def switches(self) -> dict[str, Switch]:
        return {each.name: each for command in self.commands for each in command.switches}

    def shared_rolls(self, scene: Scene) -> dict[str, str]:
        return {
            name: line for each in self.general if each.shared_rolls for name, line in each.shared_rolls(scene).items()
        }

    def own_names(self, scene: Scene) -> dict[str, Words]:
        """Each name that stands for a command at this table, with that command."""
        commands = (*self.general, *self.games[scene.playing].commands)
        return {name: each.words for each in commands if each.answers_to for name in each.answers_to(scene)}

    def switches_of(self, game: Game) -> list[Switch]:
        """The general ones, then the game's own."""
        return list(dict.fromkeys(each for command in (*self.general, *game.commands) for each in command.switches))

    @cached_property
    def spellings(self) -> dict[str, tuple[Words, str]]:
        """Each command word in each language."""
        return {word: (words, language) for words in self._by_words for word, language in words.languages.items()}

    @cached_property
    def _keys(self) -> dict[str, tuple[Words, str | None]]:
        return {
            key_of(word): (words, None if word.isascii() else language)
            for word, (words, language) in self.spellings.items()
        }

    @cached_property
    def _by_initial(self) -> dict[str, list[str]]:
        found = defaultdict[str, list[str]](list)
        for word in self.spellings:
            found[initial_of(word)].append(word)
        return dict(found)

    def _word_at(self, folded: str, start: int) -> re.Match[str] | None:
        initial = folded[start : start + 1]
        return self._pattern(initial).match(folded, start) if initial in self._by_initial else None

    def _by_word(self, line: str) -> Request | None:
        found = self._word_at(fold(line), 0)
        if not found:
            return None
        words, language = self._keys[key_of(found[0])]
        return Request(words, line, found.end(), language)

    def _find(self, line: str) -> Request | None:
        if request := self.by_word(line):
            if request.words is PAD and _holds_dice(fold(request.rest)):
                return replace(request, words=ROLL)
            return self._after_verb(request) if request.words is ROLL else request
        folded = fold(line)
        if _FIX.match(folded) and not DIE.search(latin(folded)):
            return Request(FIX, line, 0)
        unrepeated = _REPEATS.sub("", latin(folded))
        short = self.short_form.match(unrepeated)
        return Request(ROLL, line, 0) if short or opens_with_a_roll(folded) else None

    def _after_verb(self, roll: Request) -> Request:
        """`/roll skill 55` is that check. Beside dice that the check has no use for, its word is only a label."""
        check = self.by_word(roll.rest)
        if check is None or not self.is_check(check.words) or self.short_form_in(check.rest):
            return roll
        is_verb = ROLL_VERBS.end(fold(roll.line)) == roll.start
        own = {str(sides) for each in self._by_words[check.words].values() for sides in each.own_dice if is_verb}
        if any(die.lstrip("dk") not in own for die in DIE.findall(latin(fold(check.rest)))):
            return roll
        return replace(check, language=check.language or roll.language)

    def short_form_in(self, typed: str) -> Words | None:
        """The command of a game's short form, such as `s8+2`, that comes before any plain die in the text."""
        found = RollText(typed, self.short_form).short_form(0)
        return found and next(words for words, form in self._short_forms.items() if form.fullmatch(found[0]))

    def is_check(self, words: Words) -> bool:
        return words is not ROLL and any(each.rolls or each.answers for each in self._by_words[words].values())

    def takes_block(self, words: Words) -> bool:
        return any(command.takes_block for command in self._by_words[words].values())

    def verbs_in(self, line: str) -> Iterator[tuple[int, Request]]:
        """Each game's command word some way into the line, and where it starts."""
        folded = fold(line)
        for start in range(1, min(len(line), _FARTHEST_VERB)):
            if _TWO_LETTERS.match(folded, start - 1):
                continue
            request = self._by_word(line[start:]) if self._word_at(folded, start) else None
            if request is None and (verb := _THIRD_PERSON.match(folded, start)):
                request = self._by_word(line[start : verb.end() - 1] + line[verb.end() :])
            if request and request.start > 1 and (request.words is ROLL or None not in self._by_words[request.words]):
                yield start, request

    def command_for(self, request: Request, scene: Scene) -> Command[Any]:
        return self.pick(request.words, self.games[scene.playing])[0]

    def args_of(self, request: Request, scene: Scene) -> Args:
        """Its options, as they would be read at this table."""
        command, game = self.pick(request.words, self.games[scene.playing])
        scanner = Scanner(replace(scene, game_id=game.id), request.line, request.start)
        return read_options(scanner, request.words, command.options)

    def reads(self, request: Request, scene: Scene) -> bool:
        """Its options read, and none of them is a new name, which any word could be."""
        try:
            return not any(each.coined for each in self.args_of(request, scene).given)
        except (Complaint, Refusal):
            return False

    def is_foreign(self, words: Words, game_id: GameId) -> bool:
        """Only another game has the word."""
        return self.pick(words, self.games[game_id])[1].id is not game_id

    def is_personal(self, words: Words) -> bool:
        return any(command.personal for command in self._by_words[words].values())

    def game_of(self, table: Table, language: str) -> Game:
        return self.games[table.game or GameId(translator(language).say(_USUAL_GAME))]

    def pick(self, words: Words, playing: Game) -> tuple[Command[Any], Game]:
        """The command for a word and the game it acts on: the chat's own, or else another's, as a visitor."""
        commands = self._by_words[words]
        game = playing if playing in commands else next(iter(commands))
        return commands[game], game or playing


def _holds_dice(folded: str) -> bool:
    return bool(DIE.search(latin(folded))) or opens_with_spoken_dice(folded)
