"""Nothing is made or destroyed on a guess: one or two stray words after any command leave the roster as it was."""

import random

import pytest

from bots.chat.catalogue import REGISTRY
from bots.chat.text.translator import translator
from tests.support.chat import Chat

STRAYS = {
    "en": ["suddenly", "banana", "new", "more", "again", "who", "please", "2", "Velvet"],
    "ru": ["внезапно", "кровожадный", "новый", "ещё", "персонажа", "кто", "пожалуйста", "2", "Бархат"],
    "th": ["ทันที", "กล้วย", "ใหม่", "เพิ่ม", "ให้หน่อย", "ใคร", "ครับ", "2", "กำมะหยี่"],
}
TRIES, TRIES_FOR_SHEETS = 1, 6
TAKE_A_NEW_NAME = {"npc", "ally", "object", "create"}


def roster(chat, game):
    """How many there are, and who has fallen."""
    sheets = chat.table.state(game).characters
    return len(sheets), [each.standing for each in sheets]


def keeps(before, after, *, may_add):
    (count, standing), (new_count, now_standing) = before, after
    revived = any(now > then for then, now in zip(standing, now_standing, strict=False))
    return not revived and (new_count == count or (may_add and new_count > count))


@pytest.mark.parametrize("game", REGISTRY.games)
def test_stray_words_make_delete_and_revive_nobody(game):
    draw, tables = random.Random(game.value), {language: Chat(language, game) for language in STRAYS}
    for language, chat in tables.items():
        chat.say_all(translator(language).say(REGISTRY.games[game].demo))
    before = roster(tables["en"], game)
    for command in (*REGISTRY.general, *REGISTRY.games[game].commands):
        for language in draw.choices(list(STRAYS), k=TRIES_FOR_SHEETS if command.takes_block else TRIES):
            word = draw.choice([word for each in (command.words, *command.also) for word in each.spellings(language)])
            text = f"/{word} {' '.join(draw.sample(STRAYS[language], draw.randint(1, 2)))}"
            chat, bare = tables[language].fork(), tables[language].fork()
            if chat.say(text).failed or keeps(before, roster(chat, game), may_add=command.name in TAKE_A_NEW_NAME):
                continue
            bare.say(f"/{word}")  # `/session` clears the fallen with no word after it at all.
            assert roster(chat, game) == roster(bare, game), text
