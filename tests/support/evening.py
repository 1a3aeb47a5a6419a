"""Random evenings made from the command declarations, so that every new command is played too."""

import random
import re
from collections import defaultdict
from typing import NamedTuple

from bots.chat.catalogue import REGISTRY
from bots.chat.model.records import table_in
from bots.chat.model.reply import Reply
from bots.chat.text.translator import translator
from tests.support import markers
from tests.support.chat import Chat, buttons_of

PLAYERS = ("Player", "Player", "Other", "GM", "GM", "GM")
TRIES = 4
VALUES = ("+2", "-2", "+9", "1", "2", "6", "d8", "2d6", "x2")
SPARED = {"forget", "gm", "screen", "lang", "start", "game", "campaign"}
"""These end the evening, or change who is who."""
PRELUDES = {
    "savage": {
        "escape": ("/char Olga entangled", "/escape"),
        "unstun": ("/char Olga stunned", "/unstun"),
        "soak": ("/char Olga healthy bennies 3", "/damage 9 vs Olga", "/soak"),
        "maintain": ("/char Olga healthy faith d12+9 pp 10", "/cast protection", "/maintain"),
        "pp": ("/char Olga pp 10", "/pp -2"),
    }
}
"""By game and command: what a player says to reach one that needs more luck than an evening has."""


class Said(NamedTuple):
    text: str
    by: str
    private: bool
    reply: Reply
    before: Chat


def records(chat):
    memory = chat.memory
    return memory.load(), memory.parts(), memory.logged, memory.steps, memory.secrets


class Evening:
    """Every command in turn, in a random order, with taps and new hidden foes between."""

    def __init__(self, game, language, seed):
        self.game, self.t, self.random = game, translator(language), random.Random(f"{language} {seed}")
        self.chat = Chat(language, game.id, seed)
        self.chat.say_all(self.t.say(game.demo))
        self.chat.say_all("/char Olga", by="Other")
        self.chat.say_all("/gm", by="GM")
        self.chat.say_all("/screen", by="GM", private=True)
        self.commands = [each for each in (*game.commands, *REGISTRY.general) if not is_spared(each.words)]
        self.played = set()
        self._first_names = re.compile("|".join(sorted(self.names(private=False), key=len, reverse=True)))
        self._offered = defaultdict(list)

    def __iter__(self):
        order = [*self.commands, *(each for each in self.commands if each.rolls)]
        for step, command in enumerate(self.random.sample(order, len(order))):
            if step % 12 == 0:
                for line in markers.preparations(self.game.id, chr(ord("a") + step // 12) * 3, self.random):
                    assert (yield from self._say(line, "GM", private=True)), (line, self.chat.text)
            yield from self._say(self.marked(command), "GM", private=True)
            for line in PRELUDES.get(self.game.id, {}).get(command.name, ()):
                yield from self._say(line, "Other", private=False)
            for _ in range(TRIES):
                by = self.random.choice(PLAYERS)
                private = by == "GM" and self.random.random() < 0.4
                if (yield from self._say(self.line(command, private=private), by, private=private)):
                    break
            while self._offered[private] and self.random.random() < 0.5:
                tapped = self.random.choice(self._offered[private]).command
                yield from self._say(tapped, by if private else self.random.choice([by, "GM"]), private=private)

    def names(self, *, private):
        state = table_in(self.chat.memory).state(self.game.id)
        sheets = [*state.characters, *(state.backstage if private else ())]
        return [name for each in sheets for name in (each.name, each.group) if name] or ["Nobody"]

    def options(self, command, count, *, private):
        t, names = self.t, self.names(private=private)
        for option in self.random.sample(command.options, min(len(command.options), count)):
            sample = t.option(None, option.sample)
            is_a_name = _is_a_name(option)
            value = f'"{self.random.choice(names)}"' if is_a_name else sample or self.random.choice(["", *VALUES])
            yield f"{t.word(option.words)} {'' if option.is_flag else value}" if option.words else value

    def line(self, command, *, private):
        """An example from help with today's names in it, or a bare command word; then some of its options."""
        names = self.names(private=private)
        start = self.random.choice([*map(self.t.say, command.examples * 2), self.t.command(command.words)])
        if self.random.random() < 0.6:
            start = self._first_names.sub(lambda _: f'"{self.random.choice(names)}"', start)
        options = self.options(command, self.random.choice([0, 0, 1, 2]), private=private)
        line = " ".join([start.partition("#")[0], *options])
        if command.rolls and self.random.random() < 0.15:
            return self.random.choice(["Qzxstory [[{}]] Qzxstory", "Qzxstory.\n/{}", "/secret {}"]).format(line[1:])
        return f"{line} #Qzxlabel" if private and REGISTRY.is_check(command.words) else line

    def marked(self, command):
        """An example with a marker for one of its words. What takes that as a new name or as text makes a secret."""
        word, *rest = re.split(r"(?<=[ \n])", self.t.say(self.random.choice(command.examples)))
        if places := [place for place, each in enumerate(rest) if each[:1].isalpha()]:
            place = self.random.choice([places[0], places[-1], self.random.choice(places)])
            marker = markers.NAME + "".join(self.random.choices("bcdfghklmn", k=5))
            rest[place] = re.sub(r"[^\s:]+", marker, rest[place], count=1)
        return "".join([word, *rest])

    def _say(self, text, by, *, private):
        if (found := REGISTRY.find(text[1:])) and is_spared(found.words):
            return False
        before = self.chat.fork()
        reply = self.chat.say(text, by, private=private, keeps_tracker=not private)
        if reply is None or reply.failed:
            assert records(self.chat) == records(before), text
        elif found:
            self.played.add(REGISTRY.pick(found.words, self.game)[0])
        if reply is not None:
            self._offered[private] = buttons_of(reply) or self._offered[private]
            yield Said(text, by, private, reply, before)
        return bool(reply and not reply.failed)


def is_spared(words):
    return words.english.partition(",")[0] in SPARED


def _is_a_name(option):
    return getattr(option.sample, "english", "") == "NAME"
