"""Random evenings made from the command declarations, so that every new command is played too."""

import base64
import random
import re
import zlib
from collections import defaultdict
from typing import NamedTuple

import pytest

from bots.chat.catalogue import REGISTRY
from bots.chat.model.reply import Reply
from bots.chat.text.translator import translator
from engine.roster import Veil
from engine.table import GameId, Table
from tests.support.chat import Chat, buttons_of, everything_in, games_of

PLAYERS = ("Player", "Player", "Other", "GM", "GM", "GM")
TRIES = 4
HIDDEN = {
    "savage": "/npc Qzx{} Qzxskill d6 power Qzxpower fighting d8 vigor d8 parry 4 toughness 6\n/weapon claws str+d6",
    "deadreign": "/npc Qzx{} Qzxskill 45% hp 29 hf 9 attacks 3\n/weapon claws 2d6",
}
KINDS = {"savage": ("wildcard", "x2", "wildcard pp 10 spellcasting d8"), "deadreign": ("", "x2", "zombie")}
PRIVATE_LINES = '\n/note as "Qzx{0}": Qzxnote\n/weapon Qzxspare 1d4 as "Qzx{0}"'
"""What stays the GM's even when the foe is known."""
VALUES = ("+2", "-2", "+9", "1", "2", "6", "d8", "2d6", "x2")
SPARED = {"forget", "gm", "screen", "lang, language", "start", "swap-table", "game"}
"""These end the evening, or change who is who."""


class Said(NamedTuple):
    text: str
    by: str
    private: bool
    reply: Reply
    before: Chat


class Streams:
    """Each kind of die has faces of its own, so that throwing one more of a kind moves no other."""

    def __init__(self, seed):
        self._seed, self._streams = seed, {}

    def face(self, sides):
        return self._streams.setdefault(sides, random.Random(f"{self._seed} {sides}")).randint(1, sides)

    def card(self, deck):
        return deck[self.face(len(deck)) - 1]


def records(chat):
    return chat.memory.document, chat.memory.logged, chat.memory.steps, chat.memory.secrets


def secrets_in(text):
    """Those in an export's packed lines too."""
    if word := "".join(re.findall(r"(?m)^/\S+ [0-9]+/[0-9]+ ([A-Z2-7]+)$", text)):
        text += zlib.decompressobj().decompress(base64.b32decode(word + "=" * (-len(word) % 8))).decode(errors="ignore")
    return set(re.findall("Qzx[a-z]+", text))


class Evening:
    """Every command in turn, in a random order, with taps and new hidden foes between."""

    def __init__(self, game, language, seed):
        self.game, self.t, self.random = game, translator(language), random.Random(f"{language} {seed}")
        self.chat = Chat(language, game.id, seed)
        self.chat.say_all(self.t.say(game.demo))
        self.chat.say_all("/char Olga", by="Other")
        self.chat.say_all("/gm", by="GM")
        self.chat.say_all("/screen", by="GM", private=True)
        self.commands = [each for each in (*game.commands, *REGISTRY.general) if each.words.english not in SPARED]
        self.played = set()
        self._first_names = re.compile("|".join(sorted(self.names(private=False), key=len, reverse=True)))
        self._offered = defaultdict(list)

    def __iter__(self):
        order = [*self.commands, *(each for each in self.commands if each.rolls)]
        for step, command in enumerate(self.random.sample(order, len(order))):
            if step % 12 == 0:
                name = chr(ord("a") + step // 12) * 3
                kind = self.random.choice(KINDS[self.game.id])
                foe = HIDDEN[self.game.id].format(f"{name} {kind}") + PRIVATE_LINES.format(name)
                yield from self._say(foe, "GM", private=True)
            for _ in range(TRIES):
                by = self.random.choice(PLAYERS)
                private = by == "GM" and self.random.random() < 0.4
                if (yield from self._say(self.line(command, private=private), by, private=private)):
                    break
            while self._offered[private] and self.random.random() < 0.5:
                tapped = self.random.choice(self._offered[private]).command
                yield from self._say(tapped, by if private else self.random.choice([by, "GM"]), private=private)

    def names(self, *, private):
        state = self.chat.table.state(self.game.id)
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

    def _say(self, text, by, *, private):
        if (found := REGISTRY.find(text[1:])) and found.words.english in SPARED:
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


def _is_a_name(option):
    return getattr(option.sample, "english", "") == "NAME"


def sheets_of(table):
    return [sheet for game in GameId for sheet in table.state(game).characters]


def check_secrets(chat, said, known):
    """`known` grows by the names that are brought on, and by what the GM hands to a sheet that all can read."""
    table = chat.table
    for sheet in sheets_of(table):
        known |= secrets_in(sheet.model_dump_json() if sheet.veil is Veil.OPEN else sheet.name) - {"Qzxstory"}
    known |= secrets_in(repr([table.state(game).stock for game in GameId]))
    if not said.private:
        if said.by == "GM" and "Qzxspare" in everything_in(said.reply) and said.reply.figures:
            known.add("Qzxspare")  # The GM has used it in the open.
        assert secrets_in(everything_in(said.reply)) <= known, said.text
    assert "Qzxstory" not in repr(records(chat)), said.text
    hidden = {sheet.name for game in GameId for sheet in table.state(game).backstage}
    gone = {sheet.name for sheet in sheets_of(said.before.table) if sheet.standing} & hidden
    assert not gone or said.reply.result.get("undone") or gone <= {each.name for each in sheets_of(table)}, said.text


def check_undo(chat, said):
    """It puts back what the message changed, and if that was nothing it puts back no more without asking."""
    was, found = games_of(said.before.table), REGISTRY.find(said.text[1:])
    if games_of(chat.table) == was or (found and REGISTRY.pick(found.words, REGISTRY.games["savage"])[0].rewinds):
        return
    undone = chat.fork()
    undone.say_all("/undo", by="GM", private=said.private)
    assert games_of(undone.table) == was, said.text


def check_fix(evening, said, seed):
    """The message again, with an option more or with that as a fix, and perhaps another's roll between."""
    found = REGISTRY.find(said.text[1:])
    command = found and REGISTRY.pick(found.words, evening.game)[0]
    if not (command and command.action and command.action.odds and said.reply.figures) or "#" in said.text:
        return
    change = evening.random.choice(["+3", "-3", *evening.options(command, 1, private=said.private)])
    between = evening.line(evening.random.choice([each for each in evening.commands if each.rolls]), private=False)
    other = evening.random.choice([each for each in PLAYERS if each != said.by])
    fixed, dice = said.before.fork(), Streams(seed)
    fixed.source = dice
    fixed.say_all(said.text, by=said.by, private=said.private)
    fixed.source = Streams(-seed)
    later = fixed.say(between, other)
    fixed.source, before, ticket = dice, records(fixed), fixed.table.next_number
    if (reply := fixed.say(f"/fix {change}", said.by, private=said.private)).failed:
        assert records(fixed) == before, (said.text, change)
        return
    if reply.panel:  # A name alone asks for that one's usual fixes.
        assert games_of(fixed.table) == games_of(Table.load(before[0])), (said.text, change)
        return
    [line] = [move.line for each in fixed.table.journal for move in each.moves if ticket in move.versions]
    typed = said.before.fork()
    typed.source = Streams(seed)
    assert typed.say_all(f"/{line}", by=said.by, private=said.private).result == reply.result, (said.text, change)
    typed.source = Streams(-seed)
    if later and not later.failed:
        assert typed.say_all(between, by=other).result.keys() == later.result.keys(), (said.text, change, between)
    assert unnumbered(games_of(fixed.table)) == unnumbered(games_of(typed.table)), (said.text, change, between)


def unnumbered(data):
    """A fix takes numbers of its own, which only buttons carry."""
    if isinstance(data, dict):
        return {key: unnumbered(value) for key, value in data.items() if key not in ("number", "ticket", "origin")}
    return [unnumbered(each) for each in data] if isinstance(data, list | tuple) else data


def check_export(chat, language):
    there = Chat(language)
    there.say_all("/gm", by="GM")
    there.say_all("/screen", *chat.pages("GM", private=True), by="GM", private=True)
    assert games_of(there.table) == games_of(chat.table)
    assert there.table.settings == chat.table.settings
    Chat(language).say_all(*chat.fork().pages())


def play(game, language, seed):
    evening, known = Evening(game, language, seed), set()
    for step, said in enumerate(evening, 1):
        check_secrets(evening.chat, said, known)
        if not said.reply.failed:
            check_undo(evening.chat, said)
            check_fix(evening, said, step)
        if step % 60 == 0:
            check_export(evening.chat, language)
    check_export(evening.chat, language)
    return evening


@pytest.mark.parametrize("game", REGISTRY.games.values(), ids=lambda game: game.id)
def test_evenings_keep_their_secrets_and_their_undos_fixes_and_exports_are_exact(game):
    evenings = [play(game, language, seed) for seed, language in enumerate(("en", "ru", "th"))]
    missed = set(evenings[0].commands).difference(*(each.played for each in evenings))
    assert len(missed) < len(evenings[0].commands) / 10, [each.words.english for each in missed]
