from tests.support.chat import Chat, buttons_of


def test_an_unknown_word_gets_one_line_unless_it_is_latin_and_the_group_may_hold_other_bots():
    chat = Chat("th")
    for text, only_bot in (("/ทอดไข่เจียว", False), ("/шутка", False), ("/weather", True)):
        reply = chat.say(text, only_bot=only_bot)
        assert (reply.result["error"], len(chat.text.splitlines())) == ("syntax", 1)
        assert 1 <= len(buttons_of(reply)) <= 4
    assert chat.say("/weather") is None
    assert chat.say("/usr/bin", only_bot=True) is None


def test_a_saved_roll_beats_a_trait_of_its_name():
    chat = Chat("en", "deadreign")
    chat.say_all("/char Ann prowl 40%", "/save prowl 2d6")
    for typed in ("/prowl", "/roll prowl", "[[prowl]]"):
        assert chat.say(typed, dice={6: [1, 2]}).result["rolls"][0]["total"] == 3


def test_too_many_brackets_are_refused_only_when_they_hold_rolls():
    assert Chat().say("see " + "[[the wiki]] " * 60) is None
    assert Chat().say("see " + "[[d6]] " * 60).result == {"error": "limit"}


def test_a_players_own_save_needs_no_prefix_but_a_call_for_everyones_is_talk():
    chat = Chat("th", "deadreign")
    chat.say_all("/ตัวละคร สมชาย hp 20")
    assert chat.say("ทอยสยอง 12 ทุกคน") is None
    assert "ช็อก" in chat.say("ทอยสยอง12", dice={20: [3]}).headline
