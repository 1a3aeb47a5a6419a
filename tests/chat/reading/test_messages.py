import pytest

from bots.chat import referee
from bots.chat.dispatch.hearing.cutting import MAX_COMMANDS
from bots.chat.model.incoming import Incoming
from bots.chat.referee import Interest
from tests.support.chat import Chat, buttons_of, error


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


def test_a_message_that_comes_late_only_rolls():
    chat = Chat("en", "savage")
    chat.say_all("/npc Wolf")
    assert error(chat.say("/undo", late=True)) == "rule"
    assert not chat.say("/r d6", late=True).failed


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
