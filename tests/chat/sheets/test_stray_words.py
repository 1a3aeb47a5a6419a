"""No message of one or two stray words after any command deletes, revives or makes a character."""

import random

import pytest

from bots.chat.catalogue import REGISTRY
from bots.chat.text.translator import translator
from tests.support.chat import Chat

STRAY = {
    "en": "sleepwalking tomorrow purple somebody maybe kettle Marmalade quietly new again really dunno",
    "ru": "лунатизм завтра фиолетовый кто-нибудь наверное чайник Мармелад внезапно новый снова персонажа застигнуты",
    "th": "ละเมอ พรุ่งนี้ สีม่วง ใครสักคน กาต้มน้ำ เงียบๆ ใหม่ จริงๆ หัวหน้า ไวรัส อีกที แมวส้ม",
}
FALLING = {"savage": "/damage 40 vs Mob2", "deadreign": "/damage 99 vs Mob2", "other": "/hp Mob2 -99"}
NAMING = {"npc", "ally", "object", "create"}
"""A new name is what follows these, and a player's first `/char`."""


def roster(chat, game):
    return {each.name: each.standing for each in chat.table.state(game).characters}


def breaches(game, language, messages_a_command, seed=0):
    chance, t, start = random.Random(seed), translator(language), Chat(language, game.id)
    start.say_all(t.say(game.demo), f"/npc Mob x3 {'fighting d6' if game.id == 'savage' else 'hp 5'}", FALLING[game.id])
    start.say_all("/gm", by="GM")
    before = roster(start, game.id)
    for command in (*game.commands, *REGISTRY.general):
        for _ in range(messages_a_command):
            word = chance.choice(chance.choice([command.words, *command.also]).spellings(language))
            text = " ".join([f"/{word}", *chance.sample(STRAY[language].split(), chance.randint(1, 2))])
            chat, by = start.fork(), chance.choice(["GM", "Player"])
            if (reply := chat.say(text, by)) is None or reply.failed:
                continue
            after, ran = roster(chat, game.id), reply.result.get("command")
            may_make = ran in NAMING or (ran, by) == ("char", "GM")
            renamed = ran == "rename" and list(after.values()) == list(before.values())
            if not (renamed or (before.items() <= after.items() and len(after) <= len(before) + may_make)):
                yield by, text


@pytest.mark.parametrize(
    ("game", "language"), [*zip(REGISTRY.games.values(), ("ru", "th", "en"), strict=True)], ids=list(REGISTRY.games)
)
def test_stray_words_leave_everyone_as_they_were(game, language):
    assert list(breaches(game, language, 2)) == []
