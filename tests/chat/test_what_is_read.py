"""A message reads and writes what it touches."""

import pytest

from bots.chat.model.in_memory import InMemory
from bots.chat.model.records import table_in
from engine.errors import DamagedTableError, NewerTableError
from engine.parts import patch_of
from tests.chat.test_second_thoughts import table
from tests.support.chat import error


@pytest.fixture
def read(monkeypatch):
    """The folders that are fetched whole, and the parts that are fetched alone."""
    asked, part, folder = [], InMemory.part, InMemory.folder
    monkeypatch.setattr(InMemory, "part", lambda self, *key: asked.append(key) or part(self, *key))
    monkeypatch.setattr(InMemory, "folder", lambda self, name: asked.append((name, "*")) or folder(self, name))
    return asked


def crowded(game):
    chat = table(game)
    chat.say_all("/npc Rat x20", "/npc Bat\n/npc Cat\n/npc Gnat", "/init", by="GM")
    return chat


def sheets_among(keys):
    return {name for folder, name in keys if folder.endswith(".characters")}


@pytest.mark.parametrize("game", ["savage", "deadreign"])
@pytest.mark.parametrize("text", ["/r 2d6+3", "2d6+3", "/бросок 4к6kh3 сила", "ทอย 1D20+5 โจมตี", "see you at 7"])
def test_a_plain_roll_reads_and_writes_no_part(game, text, read):
    chat = crowded(game)
    before = chat.memory.parts()
    read.clear()
    chat.say(text, "Ann")
    assert (read, chat.memory.parts()) == ([], before)


@pytest.mark.parametrize(("game", "check"), [("savage", "/check notice"), ("deadreign", "/skill prowl")])
def test_a_check_reads_one_sheet_and_that_of_whoever_is_next(game, check, read):
    chat = crowded(game)
    read.clear()
    chat.say_all(check, by="Ann")
    assert len(sheets_among(read) - {"Ann"}) <= 1
    assert "*" not in sheets_among(read)


@pytest.mark.parametrize(
    ("game", "attack"), [("savage", "/attack axe +9 vs Chief"), ("deadreign", "/strike axe +9 vs Chief")]
)
def test_an_undo_step_holds_only_the_sheets_that_changed(game, attack):
    chat = crowded(game)
    chat.say_all(attack, by="Ann")
    assert sheets_among(patch_of(chat.memory.steps[-1].way_back)) <= {"Ann", "Chief"}


@pytest.mark.parametrize("game", ["savage", "deadreign"])
def test_what_is_removed_or_renamed_leaves_no_part_behind(game):
    chat = crowded(game)
    before = sheets_among(chat.memory.parts())
    chat.say_all("/remove Rat", "/rename Bat Owl", by="GM")
    assert sheets_among(chat.memory.parts()) == {each.name for each in chat.table.state(game).characters}
    chat.say_all("/undo", "/undo", by="GM")
    assert sheets_among(chat.memory.parts()) == before


@pytest.mark.parametrize(
    ("text", "trouble"), [('{"luck": 1}', NewerTableError), ("{", DamagedTableError), (None, DamagedTableError)]
)
def test_a_part_that_cannot_be_read_stops_only_what_touches_it_and_is_left_as_it_is(text, trouble):
    chat = crowded("savage")
    chat.memory.save(chat.memory.load(), {("savage.characters", "Gnat"): text})
    assert error(chat.say("/sheet Gnat", "GM")) == error(chat.say("/npc Gnat fighting d8", "GM")) == "rule"
    assert not chat.say("/check notice", "Ann").failed
    assert chat.memory.part("savage.characters", "Gnat") == text
    with pytest.raises(trouble):
        table_in(chat.memory).read_all()
