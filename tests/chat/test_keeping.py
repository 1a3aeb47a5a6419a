import pytest

from bots.chat.model.reply import MAX_REPLY_UNITS, plain_text, units
from engine.seats import MAX_SHORTCUTS
from tests.support.chat import Chat, error


def test_a_player_saves_up_to_the_limit():
    chat = Chat()
    chat.say_all(*(f"/save roll{chr(97 + n // 26)}{chr(97 + n % 26)} d6" for n in range(MAX_SHORTCUTS)))
    assert error(chat.say("/save more d6")) == "limit"
    chat.say_all("/save ROLLAA d8")
    assert chat.say("/saved").result["saved"]["rollaa"] == "d8"


def test_stats_say_when_there_are_too_few_dice():
    chat = Chat()
    chat.say("/r 29d6", "Few", dice={6: [6] * 29})
    chat.say("/r 30d6", "Lucky", dice={6: [6] * 30})
    chat.say("/r 60d6", "Fair", dice={6: [1, 6] * 30})
    verdicts = {each["name"]: each["verdict"] for each in chat.say("/stats").result["players"]}
    assert verdicts == {"Few": "too_few", "Lucky": "high", "Fair": "usual"}


@pytest.mark.parametrize("language", ["en", "ru", "th"])
def test_a_long_export_of_both_games_comes_in_pages_that_rebuild_it(language):
    chat, copy = Chat(language, "deadreign"), Chat()
    chat.say_all("/npc Zed x4 sloucher", "/remove Zed2", "/damage 3 vs Zed3", "/set free-parry on", "/game savage")
    chat.say_all(*(f'/npc "Ночной страж {n}" vigor d8 armor {n % 3}' for n in range(70)), "/char Ann", "/save x d6 #y")
    pages = chat.say("/export").result["pages"]
    assert pages > 1
    for page in range(1, pages + 1):
        text = plain_text(chat.say(f"/export {page}"))
        assert units(text) <= MAX_REPLY_UNITS
        copy.say_all(text)
    copy.say_all("/char Ann")
    for game in ("savage", "deadreign"):
        assert getattr(copy.table, game).characters == getattr(chat.table, game).characters
    assert (copy.table.game, copy.table.settings, copy.table.players) == (
        "savage",
        chat.table.settings,
        chat.table.players,
    )


def test_a_player_claims_an_imported_character_once():
    chat = Chat()
    chat.say_all("/gm", "/char Ann unclaimed", by="GM")
    chat.say_all("/char Ann", by="Anna")
    assert error(chat.say("/char Ann", by="Boris")) == "forbidden"
    assert chat.table.savage.active == {"Anna": "Ann"}


def test_forget_erases_only_after_a_fresh_confirmation():
    chat = Chat()
    chat.say_all("/char Ann", "/secret d6")
    stale = chat.say("/forget")
    chat.say_all("/r d6")
    assert error(chat.tap("Yes", reply=stale)) == "rule"
    assert [each.name for each in chat.table.savage.characters] == ["Ann"]
    chat.say("/forget")
    assert chat.tap("Yes").result["erased"]
    assert (chat.memory.document, chat.memory.logged, chat.memory.steps, chat.memory.secrets) == (None, [], [], [])
