"""A command that names two characters heeds both, or asks."""

from itertools import combinations, product

import pytest

from bots.chat.catalogue import REGISTRY
from bots.chat.model.reply import plain_text
from bots.chat.text.translator import translator
from bots.chat.toolkit.actors import SOME_NAME
from tests.support.chat import Chat, games_of

CAST = {
    "savage": "/npc {} wc fighting d6 healing d6 faith d6 pp 9 wounds 1 fatigue 1\n/gear rope 2\n/money +9",
    "deadreign": "/npc {} hp 9/20 attacks 4 first aid 50%\n/weapon colt 3d6 gun shots 3/6\n/gear rope 2\n/money +9",
    "other": "/npc {} hp 9/20 ac 12 claws +4 1d6 slots 3\n/gear rope 2\n/money +9",
}
BY_ANYONE = {"damage", "heal", "effect"}
"""`as NAME` says who did it, which may change nothing."""
FIRSTS, SECONDS = ("Abel", "Cain"), ("Enos", "Seth")


def outcome(start, text):
    chat = start.fork()
    reply = chat.say(text)
    return None if reply is None or reply.failed else (plain_text(reply), repr(reply.result), games_of(chat.table))


@pytest.mark.parametrize("game", REGISTRY.games.values(), ids=lambda game: game.id)
def test_neither_name_is_dropped(game):
    start, t, dropped = Chat("en", game.id), translator("en"), []
    start.say_all("/gm", *(CAST[game.id].format(name) for name in (*FIRSTS, *SECONDS)))
    for command in (each for each in game.commands if each.action):
        naming = {t.word(each.words) if each.words else "" for each in command.options if each.sample is SOME_NAME}
        naming -= {"as"} if command.name in BY_ANYONE else set()
        for (one, other), more in product(combinations(sorted(naming | {""}), 2), ("", "1")):
            line = f"/{command.name} {more} {one} {{}} {other} {{}}"
            if both := outcome(start, line.format(FIRSTS[0], SECONDS[0])):
                others = (line.format(FIRSTS[1], SECONDS[0]), line.format(FIRSTS[0], SECONDS[1]))
                dropped += [line] * any(outcome(start, each) == both for each in others)
    assert dropped == []
