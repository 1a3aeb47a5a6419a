"""Short messages and what is read from them: one for each clause of the wording readers.

A line of `clauses/TABLE.txt` is a message at that table of `readings.py`, and after `⇒` its reading: the command and
its options, `talk`, or `?` with the start of a question and its first buttons. A line that starts with `#` names the
reader that the lines under it are for. `tools/mutate.py` shows the clauses that no line needs.
"""

from pathlib import Path

import pytest

from bots.chat.catalogue import REGISTRY
from bots.chat.dispatch.hearing.cutting import MAX_COMMANDS, written_in
from bots.chat.dispatch.registry import Request
from bots.chat.dispatch.resolving.resolver import resolve
from bots.chat.dispatch.resolving.saved_rolls import added
from bots.chat.dispatch.scenes import scene_at
from bots.chat.model.complaint import Complaint
from bots.chat.model.incoming import Incoming
from bots.chat.parse.likeness import callings, is_spelt_out, matching, singular
from bots.chat.parse.name_ends import loose_name
from bots.chat.parse.names import quoted, target
from bots.chat.parse.questions import MOST_READINGS
from bots.chat.parse.rolls.reader import is_a_draw
from bots.chat.parse.scanner import Scanner
from bots.chat.parse.small_words import says_nothing, telling_words
from bots.chat.parse.values import decimal, rest
from bots.chat.toolkit.vocabulary import ROLL
from tests.chat.reading.readings import context, reading
from tests.support.chat import Chat, everything_in

CASES = [
    pytest.param(path.stem, *line.split(" ⇒ "), id=f"{path.stem}-{number}")
    for path in sorted(Path(__file__).with_name("clauses").glob("*.txt"))
    for number, line in enumerate(path.read_text("utf-8").splitlines(), 1)
    if line and not line.startswith("#")
]


@pytest.mark.parametrize(("table", "typed", "expected"), CASES)
def test_reading(table, typed, expected):
    assert reading(table, typed) == expected


@pytest.mark.parametrize(
    ("word", "name"),
    [("goblins", "Goblin"), ("sheep", "Sheep"), ("wolves", "Wolves"), ("As", "As"), ("бандита", "Бандит")],
)
def test_a_name_after_a_number(word, name):
    assert singular(word) == name


@pytest.mark.parametrize("name", ["Jo Li", "หมาx3", "มะลิครับ", "d20", "x3"])
def test_a_name_that_would_read_as_something_else_is_quoted(name):
    assert quoted(name) == f'"{name}"'


@pytest.mark.parametrize("name", ["Mk2", "Dfor", "Maxd6"])
def test_a_name_that_only_holds_a_dies_letter_is_not_quoted(name):
    assert quoted(name) == name


@pytest.mark.parametrize(("text", "drawn"), [("1-6", True), ("2d6", True), ("d6, d8", False), ("tea or coffee", False)])
def test_a_draw_of_a_number(text, drawn):
    assert is_a_draw(text) is drawn


def test_telling_words():
    assert telling_words("at the Wolf, please") == ["wolf"]


@pytest.mark.parametrize(("text", "bare"), [("d20", False), ("roll", True), ("/?!", True)])
def test_talk_that_needs_no_look_at_the_table(text, bare):
    assert written_in(Incoming(text=text), REGISTRY, bare=bare) == []


@pytest.mark.parametrize(
    ("table", "line", "opening"),
    [
        ("savage", "r внимание", "проверка"),
        ("savage", "кинь stealth", "check"),
        ("savage", "внимание", "проверка"),
        ("savage", "Анна атакует Орка", "атакует за"),
    ],
)
def test_a_reworded_line_keeps_the_language_it_was_typed_in(table, line, opening):
    request = resolve(line, REGISTRY, {}, context(table))
    assert (request.language, request.line[: len(opening)]) == ("ru", opening)


def test_another_games_word_becomes_this_ones_in_its_own_language():
    request = resolve("ยิง Wolf", REGISTRY, {}, context("savage"))
    assert request.line[: request.start] in request.words.spellings("th")


def test_an_addition_gives_a_roll_no_empty_label():
    assert added(Request(ROLL, "d20", 0), "+2", REGISTRY).line == "d20+2"


def test_an_addition_goes_to_the_end_of_any_other_command():
    assert added(REGISTRY.find("damage vs Orc2 2d6"), "+2", REGISTRY).line == "damage vs Orc2 2d6 +2"


def test_a_members_number_alone_is_no_guess():
    scanner = Scanner(context("gifts"), "2")
    assert (target(scanner), scanner.guessed) == ("Zed2", False)


def test_one_letter_is_no_stem_of_a_name():
    assert matching("им", ["Ия"]) == matching("на", ["Ня"]) == []


@pytest.mark.parametrize(
    ("typed", "name", "fits"), [("ray", "X-Ray", False), ("li", "Jean-Li", False), ("luc", "Jean-Luc", True)]
)
def test_only_long_halves_make_a_double_name(typed, name, fits):
    assert matching(typed, [name]) == [name] * fits


def test_a_message_is_cut_no_further_than_one_command_past_the_limit():
    assert len(written_in(Incoming(text="/d6\n" * 4 * MAX_COMMANDS), REGISTRY, bare=True)) == MAX_COMMANDS + 1


def test_nothing_is_no_text():
    assert rest(Scanner(context("dice"), "")) is None


def test_a_short_middle_of_a_thai_name_does_not_call_it():
    assert loose_name(Scanner(context("dice"), "ทหารยิง"), ["นายทหารพราน"]) == []


def test_a_word_of_a_name_beats_its_kind():
    assert loose_name(Scanner(context("dice"), "knife"), ["Bowie knife", "Dagger"]) == ["Bowie knife"]


def test_a_word_with_many_readings_gets_only_a_few_buttons():
    with pytest.raises(Complaint) as raised:
        REGISTRY.args_of(REGISTRY.find("attack Wolf Orc1 seven"), context("savage"))
    assert len(raised.value.buttons) == MOST_READINGS


@pytest.mark.parametrize("line", ["attack vs Zorg", "sheet Zorg"])
def test_an_unknown_name_is_asked_about(line):
    with pytest.raises(Complaint) as raised:
        REGISTRY.args_of(REGISTRY.find(line), context("savage"))
    assert raised.value.buttons


@pytest.mark.parametrize(("text", "size"), [("2,5 m", 2.5), ("2d6", None), ("12d6", None)])
def test_a_dies_count_is_no_measure(text, size):
    assert decimal(Scanner(context("dice"), text)) == size


def test_a_polite_word_makes_small_ones_after_it_idle():
    assert says_nothing("please and", 0)


@pytest.mark.parametrize(("name", "called"), [("ลุงชัยวัฒน์", ["ลุง", "ชัยวัฒน์"]), ("ลุง", []), ("สมชาย", [])])
def test_a_thai_title_and_what_follows_it_each_call_a_name(name, called):
    assert callings(name) == called
    assert all(is_spelt_out(each, name) for each in called)


def test_a_part_that_opens_a_thai_name_beats_one_that_ends_another():
    assert loose_name(Scanner(context("dice"), "ทหารยิง"), ["นายทหาร", "ทหารพราน"]) == ["ทหารพราน"]


@pytest.mark.parametrize(
    ("line", "command"),
    [
        ("/roll weath", "table"),
        ("/roll wea", "roll"),
        ("/roll town", "roll"),
        ("/roll weath +x", "roll"),
        ("/помоги создать персонажа", "create"),
    ],
)
def test_a_table_is_rolled_by_a_telling_start_of_its_name(line, command):
    chat = Chat("en", "savage")
    chat.say_all(*(f"/table {name}\n1 rain\n2 sun" for name in ("weather", "townsfolk", "township")))
    assert resolve(
        line[1:], REGISTRY, {}, scene_at(chat.table, Incoming(text=line), REGISTRY)
    ).words.english.startswith(command)


@pytest.mark.parametrize(
    ("weapon", "typed"),
    [("Qz", "Qz"), ("Zweihander", "zweihand,"), ("Crowbar", "ชะแลง")],
    ids=["whole", "slip", "kind"],
)
def test_a_veiled_foes_weapon_is_known_to_the_gm_who_types_it_and_to_no_player(weapon, typed):
    chat = Chat("en", "savage")
    chat.say_all("/char Ann fighting d6")
    chat.say_all("/gm", by="GM")
    chat.say_all("/screen", f"/npc Ogre\n/weapon club str+d4\n/weapon {weapon} str+d12", by="GM", private=True)
    chat.say_all("/reveal Ogre", by="GM")
    assert chat.fork().say(f"/attack {typed} as Ogre vs Ann", "GM").result.get("error") is None
    assert "club" not in everything_in(chat.say("/attack clux as Ogre vs Ann"))
