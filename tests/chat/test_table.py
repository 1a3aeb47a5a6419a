"""The general commands."""

import pytest

from bots.chat import referee
from bots.chat.dispatch.hearing.cutting import MAX_COMMANDS
from bots.chat.model.incoming import Event, Incoming
from bots.chat.model.records import MAX_UNDO_STEPS
from bots.chat.model.reply import MAX_REPLY_UNITS, plain_text, units
from bots.chat.parse.names import matching
from bots.chat.referee import Interest
from engine.seats import MAX_SHORTCUTS
from tests.support.chat import Chat, buttons_of


def error(reply):
    return reply.result.get("error")


def names(chat):
    return [each.name for each in chat.table.savage.characters]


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
    assert names(chat) == ["Анна"]


@pytest.mark.parametrize(
    ("text", "fields", "interest"),
    [
        ("всем привет", {}, Interest.NONE),
        ("/r d6", {"foreign": True}, Interest.NONE),
        ("2d6", {}, Interest.MAYBE),
        ("/weather", {}, Interest.MAYBE),
        ("/r d6", {}, Interest.SURE),
        ("привет", {"addressed": True}, Interest.SURE),
    ],
)
def test_a_glance_needs_no_table(text, fields, interest):
    assert referee.glance(Incoming(text=text, sender="a", **fields)).interest is interest


def test_a_mention_makes_a_prefix_needless_and_an_unknown_word_an_error():
    chat = Chat()
    assert chat.say("бросок к6", addressed=True, dice={6: [4]}).result["rolls"][0]["total"] == 4
    assert error(chat.say("/weather", addressed=True)) == "syntax"


def test_a_sender_with_no_id_rolls_but_owns_nothing():
    chat = Chat()
    assert "Someone" in chat.say("/r d6", by=None).headline
    assert {error(chat.say(text, by=None)) for text in ("/char Ann", "/save x d6", "/gm", "/again")} == {"forbidden"}


def test_a_message_holds_fifty_commands_and_one_budget_of_dice():
    chat = Chat()
    assert not chat.say("\n".join(["/r d6"] * MAX_COMMANDS)).failed
    assert error(chat.say("\n".join(["/r d6"] * (MAX_COMMANDS + 1)))) == "limit"
    assert error(chat.say("/r 600d6\n/r 600d6")) == "limit"
    assert error(chat.say("\n".join(["/r d6" + "+1" * 150] * 2))) == "limit"
    assert len(chat.memory.logged) == MAX_COMMANDS


def test_a_player_saves_up_to_the_limit():
    chat = Chat()
    chat.say_all(*(f"/save roll{chr(97 + n // 26)}{chr(97 + n % 26)} d6" for n in range(MAX_SHORTCUTS)))
    assert error(chat.say("/save more d6")) == "limit"
    chat.say_all("/save ROLLAA d8")
    assert chat.say("/saved").result["saved"]["rollaa"] == "d8"


@pytest.mark.parametrize(
    ("typed", "want"),
    [
        ("анне", ["Анна"]),
        ("Бандитов", ["Бандит"]),
        ("бандиту2", ["Бандит2"]),
        ("бандит1", ["Бандит1"]),
        ("Павлу", ["Павел"]),
        ("льва", ["Лев"]),
        ("Игорем", ["Игорь"]),
        ("черному рыцарю", ["Чёрный рыцарь"]),
        ("сом", []),
        ("สม", ["สมชาย", "สมหญิง"]),
        ("thugs", ["Thug"]),
    ],
)
def test_names_match_by_their_start_and_in_russian_cases(typed, want):
    roster = ["Анна", "Бандит", "Бандит1", "Бандит2", "Бандит12", "Павел", "Лев", "Игорь", "Чёрный рыцарь", "Thug"]
    assert matching(typed, [*roster, "สมชาย", "สมหญิง"]) == want


def test_an_ambiguous_name_gets_a_button_for_each_match():
    chat = Chat()
    chat.say_all("/npc Wolf", "/npc «Wolf King»")
    assert [button.label for button in buttons_of(chat.say("/remove wo"))] == ["Wolf", "Wolf King"]
    chat.tap("King")
    assert names(chat) == ["Wolf"]


def test_the_gm_seat_is_taken_handed_on_taken_over_and_freed():
    chat = Chat()
    chat.say_all("/r d6", by="Борис")
    chat.say_all("/gm", by="Анна")
    for text in ("/gm", "/gm off", "/lang th", "/game deadreign", "/set bare off", "/undo", "/forget", "/npc Wolf"):
        assert error(chat.say(text, by="Борис")) == "forbidden", text
    assert error(chat.say("/gm Никто", by="Анна")) == "not_found"
    assert chat.say("/мастер Борису", by="Анна").result["gm"] == "Борис"
    assert referee.glance(Incoming(text="/мастер")).asks_admin
    assert chat.say("/gm", by="Admin", admin=True).result["gm"] == "Admin"
    chat.say("", by="Анна", event=Event.MEMBER_LEFT)
    assert chat.table.gm == chat.memory.gm() == "Admin"
    chat.say("", by="Admin", event=Event.MEMBER_LEFT)
    assert chat.table.gm is chat.memory.gm() is None


def test_undo_rewinds_sheets_but_not_the_seat_shortcuts_or_roll_numbers():
    chat = Chat()
    chat.say_all("/npc Wolf")
    before = chat.table.board()
    chat.say_all("/damage 10d6 vs Wolf", "/r d6", "/gm", "/save x d6")
    number = chat.table.last_number
    chat.say_all("/undo")
    assert chat.table.board() == before
    assert (chat.table.gm, chat.table.last_number) == ("Player", number)
    assert [entry["undone"] for entry in chat.say("/log").result["log"]] == [True, False]
    assert "(undone)" in chat.text
    chat.say_all("/x")


@pytest.mark.parametrize("check", ["/check d8", "/s8"])
def test_a_check_that_spends_support_is_a_step_for_undo_however_it_is_written(check):
    chat = Chat()
    chat.say_all("/char Ann")
    chat.say_all("/char Bob", "/support d8 +9 for Ann", by="Other")
    supported = chat.table.board()
    chat.say_all(check)
    assert chat.table.board() != supported
    chat.say_all("/undo")
    assert chat.table.board() == supported


def test_undo_takes_back_a_whole_message_and_goes_twenty_deep():
    chat = Chat()
    chat.say_all(*(f"/npc A{n}\n/npc B{n}" for n in range(MAX_UNDO_STEPS + 1)), *["/undo"] * MAX_UNDO_STEPS)
    assert names(chat) == ["A0", "B0"]
    assert error(chat.say("/undo")) == "rule"
    assert error(chat.say("/npc C\n/undo")) == "syntax"


def test_an_unsent_message_leaves_no_copy_of_its_text():
    chat = Chat()
    chat.say("/r d1000 #oops", dice={1000: [613]}, message_id="m1")
    chat.say("/check d8 #oops", message_id="m2")
    for message in ("m1", "m2"):
        assert chat.say("", event=Event.UNSENT, message_id=message) is None
    assert "oops" not in chat.memory.document + plain_text(chat.say("/log"))
    assert "613" in chat.text


class TestSecrets:
    @pytest.fixture
    def chat(self):
        chat = Chat()
        chat.say_all("/gm", by="GM")
        chat.say_all("/char Ann")
        self.reply = chat.say("/secret check d12+700", dice={12: [11], 6: [1]})
        return chat

    def test_no_other_command_shows_or_counts_it(self, chat):
        assert "711" not in repr(self.reply)
        for by in ("Player", "GM", "Other"):
            for text in ("/log", "/stats", "/again", "/benny", "/export", "/peek", "/peek 1", "/undo"):
                assert "711" not in repr(chat.say(text, by))
        assert "711" not in chat.memory.document
        assert chat.memory.logged == []

    @pytest.mark.parametrize(("by", "may"), [("Player", True), ("GM", True), ("Other", False)])
    def test_only_the_roller_and_the_gm_of_that_moment_read_it(self, chat, by, may):
        chat.say_all("/gm off", by="GM")
        chat.say_all("/gm", by="Other")
        alert = chat.tap("Peek", by, reply=self.reply, can_whisper=True)
        assert ("711" in plain_text(alert), alert.whisper) == (may, may)
        assert ("711" in plain_text(chat.say("/peek", by, private=True))) == may

    @pytest.mark.parametrize("text", ["/secret check +2", "/secret attack vs Wo", "/secret r"])
    def test_a_choice_that_it_offers_stays_secret(self, chat, text):
        chat.say_all("/npc Wolf", "/npc Worg", by="GM")
        choices = buttons_of(chat.say(text))
        assert choices
        assert all("secret" in chat.say(choice.command).result for choice in choices)
        assert chat.memory.logged == []

    def test_it_changes_no_sheet(self, chat):
        chat.say_all("/npc Wolf parry 0 toughness 1", by="GM")
        before = chat.table.snapshot()
        chat.say_all("/secret attack vs Wolf +20")
        assert chat.table.snapshot() == before
        assert error(chat.say("/secret remove Ann")) == "syntax"


def test_start_offers_a_roll_at_once_and_the_language_and_the_game_a_tap_each():
    chat = Chat()
    chat.say_all("/start some-deep-link")
    chat.tap("ไทย")
    assert "Dead Reign" in chat.text
    chat.tap("Savage Worlds")
    chat.tap("ทอย")
    assert chat.tap("D20", dice={20: [7]}).result["rolls"][0]["total"] == 7
    assert (chat.table.language, chat.table.game) == ("th", "savage")


def test_a_seat_whose_gm_has_left_is_free_and_a_failed_lookup_is_named():
    chat = Chat("en")
    chat.say_all("/gm", by="Old")
    assert error(chat.say("/gm", admin=None)) == "forbidden"
    assert "could not find out" in chat.text
    assert error(chat.say("/gm", absent="Another")) == "forbidden"
    assert chat.say("/gm", absent="Old").result == {"command": "gm", "gm": "Player"}


def test_a_message_that_comes_late_only_rolls():
    chat = Chat("en", "savage")
    chat.say_all("/npc Wolf")
    assert error(chat.say("/undo", late=True)) == "rule"
    assert not chat.say("/r d6", late=True).failed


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
    assert names(chat) == ["Ann"]
    chat.say("/forget")
    assert chat.tap("Yes").result["erased"]
    assert (chat.memory.document, chat.memory.logged, chat.memory.steps, chat.memory.secrets) == (None, [], [], [])


def test_a_preview_rolls_nothing_that_is_shown_and_offers_only_rolls():
    def preview(text):
        return referee.preview(Incoming(text=text, sender="a"))

    assert preview("1d1000000 door") == preview("1d1000000 door")
    assert [button.command for button in buttons_of(preview("2к6+3"))] == ["/2к6+3"]
    assert all(preview(text).failed for text in ("2d", "char Ann", "/log", "/r", "d6\n/d6"))


def test_a_numbered_button_changes_the_table_once():
    chat = Chat("en", "savage")
    chat.say_all("/char Ann", "/wound Ann ^7")
    assert error(chat.say("/wound Ann ^7")) == "rule"
    assert chat.say("/wound Ann ^8").result["wounds"] == 2
