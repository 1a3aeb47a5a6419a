"""Plays a chat in process, through the referee, with no database."""

import base64
import contextlib
import copy
import pickle
import random
import re
import zlib
from dataclasses import replace

from bots.chat import referee
from bots.chat.model.in_memory import InMemory
from bots.chat.model.incoming import Incoming
from bots.chat.model.reply import plain_text
from bots.chat.model.work import Worked, WorkNeededError
from engine.dice import RandomSource, ScriptedSource
from engine.errors import Refusal
from engine.table import GameId, Table


def buttons_of(reply):
    return [button for row in reply.buttons for button in row]


def error(reply):
    return reply.result.get("error")


def unpacked(text):
    """What the packed words of an export hold."""
    word = "".join(re.findall(r"\b[A-Z2-7]{40,}\b", text))
    with contextlib.suppress(ValueError, zlib.error):
        return zlib.decompress(base64.b32decode(word + "=" * (-len(word) % 8))).decode()
    return ""


def everything_in(reply):
    """All that a reader, a button or a program gets from a reply."""
    buttons = (f"{button.label} {button.command}" for button in buttons_of(reply))
    return "\n".join(
        [plain_text(reply), *buttons, repr(reply.result), repr(reply.tracker), unpacked(plain_text(reply))]
    )


def games_of(table):
    """The sheets and fights, less who plays whom: an export's heroes arrive unclaimed."""
    games = {}
    for game in GameId:
        state = table.state(game)
        sheets = {
            each.name: each.model_dump(exclude={"owner", "lender", "free"}) | {"hero": each.owner is not None}
            for each in (*state.characters, *state.backstage)
        }
        games[game] = state.model_dump(exclude={"characters", "backstage", "active", *state.RECENT}), sheets
    return games


def run_job(job):
    """As the odds process would, pickling included."""
    try:
        value = pickle.loads(pickle.dumps(job))()
    except Refusal as refusal:
        value = refusal
    return Worked(pickle.loads(pickle.dumps(value)))


class Chat:
    """A group, and each player's private chat beside it. Dice that are not scripted are seeded."""

    def __init__(self, language=None, game=None, seed=0):
        self._chats = []
        self.memory = self._new_chat()
        self._private = {}
        self.source = RandomSource(random.Random(seed))
        self.last = None
        self.say_all(*(f"/{word} {value}" for word, value in (("lang", language), ("game", game)) if value))

    def beside(self, language=None, game=None):
        """Another group in the same store, whose players have the same private chats."""
        other = Chat()
        other._chats, other._private = self._chats, self._private
        other.memory = self._new_chat()
        other.say_all(*(f"/{word} {value}" for word, value in (("lang", language), ("game", game)) if value))
        return other

    def fork(self):
        """The same chats, to be played on apart."""
        twin, twins = copy.copy(self), {memory: copy.copy(memory) for memory in self._chats}
        twin._chats, twin.memory = list(twins.values()), twins[self.memory]
        twin._private = {player: twins[memory] for player, memory in self._private.items()}
        twin.source = RandomSource(random.Random(0))
        for memory in twin._chats:
            memory.others = twin._chats
        return twin

    def pages(self, by="Player", **options):
        """The whole export."""
        count = self.say("/export", by, **options).result["pages"]
        return [self.say(f"/export {page}", by, **options).copyable for page in range(1, count + 1)]

    def _new_chat(self):
        self._chats.append(InMemory(others=self._chats))
        return self._chats[-1]

    @property
    def table(self):
        return Table.load(self.memory.document)

    @property
    def text(self):
        """The last reply as plain text."""
        return plain_text(self.last)

    def say(self, text, by="Player", *, dice=None, cards=None, private=False, **fields):
        """The reply, or None for silence. A script must be used up exactly."""
        incoming = replace(Incoming(text=text, sender=by, name=by or "", private=private), **fields)
        if private and by not in self._private:
            self._private[by] = self._new_chat()
        memory = self._private[by] if private else self.memory.at(incoming.topic)
        scripted = dice is not None or cards is not None
        source = ScriptedSource(dice, cards) if scripted else self.source
        interest = referee.glance(incoming).interest
        if interest is referee.Interest.NONE or (
            interest is referee.Interest.MAYBE and not referee.concerns(incoming, memory)
        ):
            return None
        try:
            reply = referee.answer(incoming, memory, source)
        except WorkNeededError as needed:
            reply = referee.answer(incoming, memory, source, run_job(needed.job))
        if scripted and not (reply and reply.failed):
            assert source.problem() is None, f"{text}: {source.problem()}"
        self.last = reply or self.last
        return reply

    def say_all(self, *texts, by="Player", **options):
        """Several messages that must all succeed."""
        for text in texts:
            reply = self.say(text, by, **options)
            assert reply is not None, text
            assert not reply.failed, f"{text}: {plain_text(reply)}"
        return self.last

    def button(self, label, reply=None):
        buttons = buttons_of(reply or self.last)
        found = [button for button in buttons if label.casefold() in button.label.casefold()]
        assert found, f"no {label!r} among {[button.label for button in buttons]}"
        return found[0]

    def tap(self, label, by="Player", *, reply=None, **options):
        """Tap the first button whose label holds `label`, on the last reply or the one given."""
        return self.say(self.button(label, reply).command, by, **options)
