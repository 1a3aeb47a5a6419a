"""Names as people type them, and whom a command takes them to mean."""

import pytest

from tests.support.chat import Chat, error


def names_at(chat):
    return [each.name for each in chat.table.deadreign.characters]


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("/ตัวละครสมชายครับ", "สมชาย"),
        ("/สร้างตัวละคร มะลิค่ะ", "มะลิ"),
        ("/ศัตรูโจรนะครับ", "โจร"),
        ("/ตัวละคร สมศรีหน่อยค่ะ", "สมศรี"),
        ("/ตัวละครมานะครับ", "มานะ"),
        ("/ตัวละคร นินจ้า", "นินจ้า"),
        ('/ตัวละคร "บังคับ"', "บังคับ"),
    ],
)
def test_a_polite_particle_is_no_part_of_a_new_name(text, name):
    chat, there = Chat("th", "deadreign"), Chat()
    chat.say_all(text)
    there.say_all(*chat.pages())
    assert names_at(chat) == names_at(there) == [name]


def test_all_of_a_group_is_not_the_heroes():
    chat = Chat("en", "deadreign")
    chat.say_all("/char Ann", "/npc Thug x2")
    assert [each.actor for each in chat.say("/skill 50 as Thug all").figures] == ["Thug1", "Thug2"]


def test_an_options_word_is_not_taken_for_the_start_of_a_weapon():
    chat = Chat("ru", "savage")
    chat.say_all("/персонаж Лис", "/оружие посох сила+к4", "/враг Зомби")
    assert error(chat.say("/атака по бандиту1")) == "not_found"


@pytest.mark.parametrize("foe", ["Orc", "Orc x2"])
def test_again_after_a_tap_for_the_foe_on_turn_rolls_for_that_foe(foe):
    chat = Chat("en", "savage")
    chat.say_all("/char Ann parry 30", f"/npc {foe} fighting d6")
    chat.say_all("/init", cards=["2S", "AS"])
    rollers = [each.actor for each in chat.tap("→ Ann").figures]
    assert "Ann" not in rollers
    assert [each.actor for each in chat.say("/again").figures] == rollers
