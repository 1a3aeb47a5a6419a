"""A sheet comes back the same from any layout, wherever its lines were broken and however it was copied."""

import random

import pytest

from locales import LANGUAGES
from tests.chat.sheets import writing
from tests.support.chat import Chat

SHEETS = 40
GAMES = {
    "savage": (writing.savage, writing.stored_savage),
    "deadreign": (writing.deadreign, writing.stored_deadreign),
}
THAI_DIGITS = str.maketrans("0123456789", "๐๑๒๓๔๕๖๗๘๙")
COPIES = {
    "no-break spaces": lambda text: text.replace(" ", "\u00a0"),
    "soft hyphens": lambda text: text.replace("ti", "t\u00adi").replace("ок", "о\u00ad\nк"),
    "ligatures": lambda text: text.replace("fl", "ﬂ").replace("fi", "ﬁ").replace("st", "ﬆ"),
    "long dashes": lambda text: text.replace("\n- ", "\n— "),
    "Windows line ends": lambda text: text.replace("\n", " \r\n\r\n"),
    "Thai digits": lambda text: text.translate(THAI_DIGITS),
}


def pasted(language, game, text):
    chat = Chat(language, game)
    chat.say_all(f"/char{text}")
    return getattr(chat.table, game).characters[0]


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("game", GAMES)
def test_a_sheet_in_any_layout_comes_back_the_same(game, language):
    invent, stored = GAMES[game]
    for seed in range(SHEETS):
        character = invent(chance := random.Random(seed), language)
        sheet = pasted(language, game, text := writing.written(chance, character, language))
        assert (sheet.name, stored(sheet)) == (character.name, character.expected), text


@pytest.mark.parametrize("copy", COPIES)
@pytest.mark.parametrize("game", GAMES)
def test_a_block_as_people_copy_it_gives_the_same_sheet(game, copy):
    for seed, language in enumerate(LANGUAGES * 2):
        character = GAMES[game][0](chance := random.Random(seed), language)
        text = writing.written(chance, character, language)
        assert pasted(language, game, COPIES[copy](text)) == pasted(language, game, text), text
