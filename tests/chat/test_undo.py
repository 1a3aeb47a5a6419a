import pytest

from bots.chat.model.incoming import Event
from bots.chat.model.records import MAX_UNDO_STEPS
from bots.chat.model.reply import plain_text
from tests.support.chat import Chat, error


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
    assert [each.name for each in chat.table.savage.characters] == ["A0", "B0"]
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
