from tests.support.chat import Chat


def test_the_language_is_the_fixed_one_then_the_heard_one_then_the_apps_then_the_platforms():
    chat = Chat()
    assert chat.say("/r d6", default_language="th", app_language="en-GB").language == "th"
    assert chat.say("/r d6", default_language="th", app_language="ru-RU").language == "ru"
    assert chat.say("/ทอย d6", app_language="ru").language == "th"
    assert chat.say("/б 2к", app_language="ru").language == "ru"
    assert chat.say("/r d6", app_language="ru").language == "th", "an error changes nothing"
    assert chat.say("/язык английский").language == "en"
    assert chat.say("/б к6").language == "en"
    assert chat.say("/ภาษาอัตโนมัติ").language == "th"


def test_the_game_follows_the_language_until_a_sheet_fixes_it():
    chat = Chat()
    assert chat.say("/เกม").result["game"] == "deadreign"
    assert chat.say("/игра").result["game"] == "savage"
    chat.say_all("/skill 50", "/check d8")
    assert chat.table.game is None
    chat.say_all("/персонаж Анна")
    assert chat.say("/เกม").result["game"] == "savage"
    chat.say_all("/game deadreign", "/game savage")
    assert [each.name for each in chat.table.savage.characters] == ["Анна"]


def test_a_campaign_keeps_its_language_when_a_topic_leaves_it_in_another():
    chat = Chat()
    chat.say_all("/персонаж Анна")
    assert chat.say_all("/แคมเปญใหม่ บ้านผี", topic="Horror").headline.startswith("แคมเปญ")
    assert (chat.say("/status").language, chat.say("/status", topic="Horror").language) == ("ru", "th")
