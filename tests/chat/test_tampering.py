"""A changed pack is refused, or leaves a table within the limits on which every command works."""

import base64
import json
import random
import re
import zlib

import pytest

from bots.chat.catalogue import REGISTRY
from bots.chat.text.translator import translator
from tests.support import markers
from tests.support.chat import Chat, buttons_of, error
from tests.support.evening import is_spared, records
from tests.support.tampering import mutated

FIGHTS = {
    "savage": [
        "/char Ann fighting d8 spellcasting d10 pp 20 power protection\n/weapon sword str+d8\n/npc Orc x2 fighting d8",
        "/npc Boss wildcard fighting d10\n/weapon axe str+d12\n/effect Ann blessed +1 fighting 3 rounds",
        '/bennies Kim 2\n/init Ann Orc Boss "Stranger"\n/cast protection +9 as Ann',
        "/attack +9 as Boss vs Ann\n/damage 9 vs Boss\n/fear -9 as Ann\n/hold",
    ],
    "deadreign": [
        "/char Ann hp 40 sdc 30 attacks 4\n/weapon bat 2d6\n/npc Orc x2 zombie\n/npc Boss hp 30 hf 19",
        '/horror 19 vs Boss as Ann\n/init Ann Orc Boss "Stranger"',
        "/damage 3 vs Ann\n/strike +30 as Orc1 vs Ann\n/strike +30 as Ann vs Boss\n/heal Ann 1",
    ],
}
CAMPAIGN = """/note party: the bridge is out
/table cupboard: 1-3 nothing, 4-6 1d6 cans
/supply food 1
/money party 7
/time 2 h"""
MOST_BYTES = 500_000
_WORD = re.compile(r"(?m)^(/resume 1/1) ([A-Z2-7]+)$")


def word_of(data):
    return base64.b32encode(zlib.compress(json.dumps(data).encode())).decode().rstrip("=")


def exported(game):
    """A table with the sheets of an export, and the packs that were to follow them."""
    chat, there = Chat("en", game), Chat("en")
    for line in "\n".join([CAMPAIGN, *FIGHTS.get(game, ["/char Ann\n/npc Orc x2\n/init Ann Orc"])]).split("\n"):
        chat.say(line)
    text = "\n".join(chat.pages())
    there.say_all(_WORD.sub("", text), "/char Ann")
    return there, [json.loads(markers.unpacked(each[0])) for each in _WORD.finditer(text)]


def play_on(chat, game, chance, count):
    """Any exception is the apology that a player would get."""
    t, commands = translator("en"), (*REGISTRY.games[game].commands, *REGISTRY.general)
    examples = [t.say(each) for command in commands if not is_spared(command.words) for each in command.examples]
    looks = ["/status", "/sheet Ann", "/recap", "/export", "/table cupboard", "/remind", "/init"]
    for text in [*looks, *chance.sample(examples, min(count, len(examples))), "/next", "/round", "/end"]:
        reply = chat.say(text, keeps_tracker=True)
        if reply and not reply.failed and (buttons := buttons_of(reply)) and text in ("/init", "/next", "/round"):
            chat.say(chance.choice(buttons).command, keeps_tracker=True)
    Chat("en").say_all(*chat.pages())


def check(there, game, pack, chance, count=6):
    """Whether it was taken."""
    chat = there.fork()
    if chat.say(f"/resume 1/1 {word_of(pack)}").failed:
        assert error(chat.last) in ("syntax", "limit", "not_found"), chat.text
        assert records(chat) == records(there)
        return False
    assert len(repr(records(chat))) < MOST_BYTES
    play_on(chat, game, chance, count)
    return True


@pytest.mark.parametrize("game", REGISTRY.games)
def test_a_mutated_pack_is_refused_or_leaves_a_table_that_works(game):
    (there, packs), chance, taken = exported(game), random.Random(game), []
    for _ in range(40):
        pack, what = mutated(chance.choice([*packs, *packs[-1:] * 3]), chance)
        try:
            taken.append(check(there, game, pack, chance))
        except Exception as failure:
            failure.add_note(what)
            raise
    assert set(taken) == {True, False}


@pytest.mark.parametrize("last_number", [10**7, 10**12, 10**30])
def test_a_large_roll_number_costs_nothing(last_number):
    chat = Chat("en", "savage")
    pack = {"version": 2, "last_number": last_number, "savage": {"characters": [], "gm_bennies_gained": 1}}
    chat.say_all(f"/resume 1/1 {word_of(pack)}", "2d6", "/undo")
    assert len(repr(records(chat))) < 5000


def test_a_pack_that_inflates_past_any_table_is_refused():
    word = word_of({"version": 3, "last_number": 1, "savage": {"characters": [], "stock": {"x" * 3_000_000: 1}}})
    chat = Chat("en", "savage")
    chat.say_all(f"/resume 1/2 {word[:3000]}")
    assert error(chat.say(f"/resume 2/2 {word[3000:]}")) == "syntax"
