"""The option reader by itself, with options of its own, so that no game's words decide what it does."""

from types import SimpleNamespace

import pytest

from bots.chat.model.complaint import Complaint
from bots.chat.parse import names, values
from bots.chat.parse.amending import amended
from bots.chat.parse.option_reader import read_options
from bots.chat.parse.options import Option, flag
from bots.chat.parse.scanner import Scanner
from bots.chat.text.translator import translator
from bots.chat.text.words import Words
from engine.roster import Character, GameState
from engine.table import Table

OPTIONS = {
    "vs": Option(Words("test", "vs"), names.target, "NAME", repeats=True, slot="target"),
    "at": Option(None, names.target, repeats=True, slot="target"),
    "as": Option(Words("test", "as"), names.target, "NAME"),
    "bonus": Option(None, values.signed, "+2", repeats=True),
    "damage": Option(Words("test", "damage"), values.signed, "+2", repeats=True, either_way=True),
    "actions": Option(Words("test", "actions"), values.number, "2", either_way=True, worth=lambda count: 2 - 2 * count),
    "tn": Option(Words("test", "tn"), values.number, "6"),
    "dim": flag(Words("test", "dim"), slot="light", worth=-2),
    "dark": flag(Words("test", "dark"), slot="light", worth=-4),
    "head": flag(Words("test", "head")),
    "zombie": flag(Words("test", "ซอมบี้, ซอมบี")),
}


def read(text, options=OPTIONS):
    state = GameState[Character]()
    for group in ("Orc", "ซอมบี้"):
        state.muster(group, 3, lambda name: Character(name=name))
    for name in ("Ann", "Болотная ведьма", "Theo"):
        state.add(Character(name=name))
    scene = SimpleNamespace(t=translator("en"), state=state, table=Table(), sender=None)
    return read_options(Scanner(scene, f"x {text}", 1), Words("test", "x"), list(options.values()))


def given(text):
    called = {option: name for name, option in OPTIONS.items()}
    return [(called[each.option], each.value) for each in read(text).given]


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("at Orc number 2 plus two", [("at", "Orc2"), ("bonus", 2)]),
        ("vs the second orc, penalty -1", [("vs", "Orc2"), ("bonus", -1)]),
        ("vs Orc two", [("vs", "Orc2")]),
        ("vs 3rd orc", [("vs", "Orc3")]),
        ("ซอมบี้ตัวที่สองบวกสิบสองเลยค่ะ", [("at", "ซอมบี้2"), ("bonus", 12)]),
        ("vs Orc 2 actions", [("vs", "Orc"), ("actions", 2)]),
        ("на болотную ведьму", [("at", "Болотная ведьма")]),
        ("vs ведьме", [("vs", "Болотная ведьма")]),
        ("the Theo", [("at", "Theo")]),
        ("vs the head of Orc1", [("head", True), ("vs", "Orc1")]),
        ("+2 to damage +1", [("damage", 2), ("bonus", 1)]),
        ("+2 damage +1", [("bonus", 2), ("damage", 1)]),
        ("in the dark -4", [("dark", True)]),
        ("dark -4 -4", [("dark", True), ("bonus", -4)]),
        ("dark and -4", [("dark", True), ("bonus", -4)]),
        ("dark +1", [("dark", True), ("bonus", 1)]),
        ("dark -4 to damage", [("dark", True), ("damage", -4)]),
        ("two actions minus two", [("actions", 2)]),
    ],
)
def test_a_phrase_reads_as_it_is_meant(text, meant):
    assert given(text) == meant


@pytest.mark.parametrize(
    ("text", "offered"),
    [
        ("dark -2", ["dim", "dark", "dark and -2"]),
        ("with Orc1", ["vs Orc1", "as Orc1"]),
        ("vs Orc number 7", ["vs Orc1", "vs Orc2", "vs Orc3"]),
        ("vs Anm", ["vs Ann"]),
        ("ซอมบี", ["ซอมบี้", "ซอมบี้1", "ซอมบี้2", "ซอมบี้3"]),
        ("dakr +1", ["dark +1"]),
        ("tn 6 tn 8", ["tn 6"]),
    ],
)
def test_a_doubt_gets_a_button_for_each_reading(text, offered):
    with pytest.raises(Complaint) as asked:
        read(text)
    assert [button.command for button in asked.value.buttons] == [f"/x {each}" for each in offered]


@pytest.mark.parametrize("text", ["plus twenty five", "บวกยี่สิบห้า", "plus two hundred", "minus +2"])
def test_a_number_is_never_read_in_part(text):
    with pytest.raises(Complaint):
        read(text)


@pytest.mark.parametrize(
    ("text", "fix", "line"),
    [
        ("vs Orc1 Orc2 +1 #leap", "vs Orc3 +2", "+1 vs Orc3 +2 #leap"),
        ("dark -4 tn 6", "dim tn 8", "dim tn 8"),
        ("dark", "-4", "dark and -4"),
        ("ซอมบี้2เลย", "ซอมบี้1", "ซอมบี้1 เลย"),
        ("", "+2 #late", "+2 #late"),
    ],
)
def test_a_fix_replaces_what_it_contradicts_and_adds_the_rest(text, fix, line):
    assert amended(read(text), read(fix)) == f"x {line}"


def test_a_signed_fix_goes_on_the_end_of_an_amount():
    options = {"dice": Option(None, values.amount), "vs": OPTIONS["vs"]}
    assert amended(read("2d6 vs Ann", options), read("+2", options)) == "x 2d6 +2 vs Ann"


@pytest.mark.parametrize(("text", "number", "word"), [("ห้ามเลือด", None, "ห้ามเลือด"), ("ห้าครับ", 5, None)])
def test_a_thai_word_that_begins_with_a_number_is_no_number(text, number, word):
    options = {"number": Option(None, values.number), "word": Option(None, values.free_word, fallback=True)}
    assert list(map(read(text, options).get, options.values())) == [number, word]
