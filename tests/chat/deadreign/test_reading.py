"""A check or an attack reads the sheets that it names and that of whoever is next, however many there are."""

import pytest

from bots.chat.model.in_memory import InMemory
from tests.chat.deadreign.playing import ANN, Game


@pytest.fixture(scope="module")
def crowd():
    packs = [f"/npc {name} x8 sloucher\n/weapon bite 1d6" for name in ("Ash", "Bog", "Cur")]
    game = Game(ANN, "/weapon bat 2d6", "/char prowl 40%", cast=["/gm", *packs, "/npc Zed x20 sloucher"])
    game.say_all("/init", by="GM")
    return game


@pytest.mark.parametrize(
    ("by", "said", "most"),
    [("Player", "/prowl", 1), ("Player", "/strike bat vs Ash1", 3), ("GM", "/strike bite as Ash2 vs Ann", 3)],
)
def test_no_other_sheet_is_read(crowd, monkeypatch, by, said, most):
    read, part = set(), InMemory.part

    def noted(memory, folder, name):
        read.add((folder, name))
        return part(memory, folder, name)

    monkeypatch.setattr(InMemory, "part", noted)
    assert not crowd.fork().say(said, by, keeps_tracker=True).failed
    assert 1 <= sum(folder == "deadreign.characters" for folder, _ in read) <= most
