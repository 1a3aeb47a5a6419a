import pytest

from bots.chat.model.reply import plain_text
from tests.support.chat import Chat, buttons_of, error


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
