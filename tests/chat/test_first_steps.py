from bots.chat.model.incoming import Event
from bots.chat.model.reply import plain_text
from tests.support.chat import Chat, buttons_of, error


def test_start_offers_a_roll_at_once_and_the_language_and_the_game_a_tap_each():
    chat = Chat()
    chat.say_all("/start some-deep-link")
    chat.tap("ไทย")
    assert "Dead Reign" in chat.text
    chat.tap("Savage Worlds")
    chat.tap("ทอย")
    assert chat.tap("D20", dice={20: [7]}).result["rolls"][0]["total"] == 7
    assert (chat.table.language, chat.table.game) == ("th", "savage")


def test_advice_that_needs_no_typing_is_a_button():
    chat = Chat("ru", "savage")
    assert error(chat.say("/next")) == "rule"
    assert "/инициатива" in [button.command for button in buttons_of(chat.last)]


def test_a_rule_of_the_other_game_is_offered_and_not_given():
    chat = Chat("en", "savage")
    assert error(chat.say("/rule sloucher")) == "not_found"
    assert chat.tap("Dead Reign").result["rule"].startswith("D")


def test_a_help_page_runs_its_examples_at_a_tap_and_keeps_the_options_behind_another():
    chat = Chat("en", "savage")
    page = chat.say("/help attack")
    assert "unskilled" not in chat.text
    assert "Bandit1" in plain_text(chat.tap("▶")).partition("That was")[0]
    assert (chat.table.savage.characters, chat.memory.logged) == ([], [])
    chat.tap("All options", reply=page)
    assert "unskilled" in chat.text


def test_the_welcome_says_how_to_fix_privacy_mode():
    for deaf in (True, False):
        reply = Chat().say("", event=Event.JOINED, hard_of_hearing=deaf, default_language="ru")
        assert ("/setprivacy" in plain_text(reply)) == deaf


def test_a_modified_check_from_the_pad_is_two_taps():
    chat = Chat("ru")
    chat.say_all("/персонаж Анна ловкость к8", "/pad")
    chat.tap("−2")
    assert chat.tap("Ловк", dice={8: [7], 6: [1]}).result["rolls"][0]["total"] == 5
