from bots.chat import referee
from bots.chat.model.incoming import Event, Incoming
from tests.support.chat import Chat, error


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


def test_a_seat_whose_gm_has_left_is_free_and_a_failed_lookup_is_named():
    chat = Chat("en")
    chat.say_all("/gm", by="Old")
    assert error(chat.say("/gm", admin=None)) == "forbidden"
    assert "could not find out" in chat.text
    assert error(chat.say("/gm", absent="Another")) == "forbidden"
    assert chat.say("/gm", absent="Old").result == {"command": "gm", "gm": "Player"}
