"""No part of a sentence becomes the name of a thing, a weapon or a character."""

import pytest

from bots.chat.toolkit.coinage import core
from tests.support.chat import Chat, buttons_of, error

TABLES = {
    "ru": ("savage", "/персонаж Прохор Дугин сила к8", "/персонаж Зоя Ланская сила к6", "/враг Басмач x4 драка к6"),
    "th": ("deadreign", "/ตัวละคร ป้าแดง hp 20", "/ตัวละคร จ่าเข้ม hp 20", "/ศัตรู เฮียเส็ง hp 20"),
    "en": ("other", "/char Grok hp 30", "/char Seraphine hp 20", "/npc Ghoul hp 22"),
}


def table(language):
    game, first, second, foe = TABLES[language]
    chat = Chat(language, game)
    for text, sender in (("/gm", "Gus"), (first, "Ann"), (second, "Bob"), (foe, "Gus"), ("/money 500", "Ann")):
        assert not chat.say(text, sender).failed
    return chat


@pytest.mark.parametrize(
    "name",
    [
        "flint and steel",
        "potion of healing",
        "two-handed sword",
        "potion (in the bag)",
        "ключ от склада",
        "холодное оружие",
        "มีดพก",
        "มาเชเต้",
        "กับดัก",
        "อาหารหมา",
        "กางเกงใน",
    ],
)
def test_a_plain_name_is_whole(name):
    assert core(name) == name


@pytest.mark.parametrize("name", ["New Guy", "One Eye", "Часовой у ворот", "มีนา", "หมอผี"])
def test_a_plain_name_of_a_character_is_whole(name):
    assert core(name, person=True) == name


@pytest.mark.parametrize(
    ("language", "text", "gear"),
    [
        ("en", "/found loot: a key, lamp", {"key": 1, "lamp": 1}),
        ("en", "/gear I got a lantern", {"lantern": 1}),
        ("en", "/buy a lantern from the smith for 5", {"lantern": 1}),
        ("ru", "/нашли в ящике 3 гранаты", {"гранаты": 3}),
        ("ru", "/купить себе флягу за 5", {"фляга": 1}),
        ("ru", "/вещи фляга тоже", {"фляга": 1}),
        ("th", "/ของ ไฟฉายกับเชือก", {"ไฟฉาย": 1, "เชือก": 1}),
        ("th", "/ได้ของมา ไฟฉาย 2", {"ไฟฉาย": 2}),
        ("th", "/ซื้อไฟฉายที่ตลาด 50 บาท", {"ไฟฉาย": 1}),
    ],
)
def test_the_first_button_has_the_thing_alone(language, text, gear):
    chat = table(language)
    asked = chat.say(text, "Ann")
    assert error(asked) == "syntax"
    assert chat.say(buttons_of(asked)[0].command, "Ann").result["gear"] == gear


@pytest.mark.parametrize(
    ("language", "text", "gear"),
    [
        ("en", "/gear 2 more torches", {"torches": 2}),
        ("en", "/gear a dozen candles", {"candles": 12}),
        ("ru", "/нашли ещё 5 патронов", {"патроны": 5}),
        ("th", "/ของ ไฟฉายสองอัน", {"ไฟฉาย": 2}),
        ("th", "/ของ ไฟฉายอีก 2 อัน กับหมอน 1 ใบ", {"ไฟฉาย": 2, "หมอน": 1}),
        ("th", "/ได้ของเข้ากองกลาง: น้ำมัน 20 ลิตร", {"น้ำมัน": 20}),
    ],
)
def test_a_count_in_words_is_no_part_of_a_name(language, text, gear):
    assert table(language).say(text, "Ann").result["gear"] == gear


@pytest.mark.parametrize(
    ("language", "sender", "text"),
    [
        ("en", "Ann", "/found a ruby 200$"),
        ("en", "Gus", "/give Grok and Sera 10$ each"),
        ("en", "Gus", "/give Grok 10 dollars reward"),
        ("ru", "Gus", "/враг Часовой как Басмач"),
        ("ru", "Ann", "/персонаж теперь стрельба к8"),
        ("ru", "Cat", "/персонаж меня зовут Иван сила к6"),
        ("ru", "Bob", "/оружие сабля для Зои сила+к6"),
        ("ru", "Ann", "/оружие добавь саблю сила+к6"),
        ("th", "Bob", "/ของ จ่ามีไฟฉาย"),
        ("th", "Gus", "/ศัตรู เฮีย hp 30"),
        ("th", "Gus", "/ศัตรู โจร hp 20 ถือปืนพก 3d6"),
    ],
)
def test_a_doubtful_name_asks_and_its_first_button_runs(language, sender, text):
    chat = table(language)
    asked = chat.say(text, sender)
    assert error(asked) == "syntax"
    assert not chat.say(buttons_of(asked)[0].command, sender).failed


def test_a_title_finds_a_thai_name():
    chat = table("th")
    chat.say("/แจกเงินป้ากับจ่าคนละ 800 บาท", "Gus")
    assert chat.say("/ของ จ่า", "Ann").result == {"gear": {}, "money": 800, "command": "gear"}
    assert chat.say("/ตัวละคร ป้า hp 25", "Ann").result["name"] == "ป้าแดง"


@pytest.mark.parametrize("text", ["/враг Басмач оружие сабля сила+d6", "/оружие Басмач сабля сила+d6"])
def test_a_foe_is_armed(text):
    assert table("ru").say(text, "Gus").result["weapons"] == ["сабля"]


def test_a_pasted_name_ends_at_its_colon():
    text = "/враг 4 волка: хитрость d6, драка d6, атлетика d6, внимание d4, укус сила+d6"
    assert table("ru").say(text, "Gus").headline == "Волк ×4"


def test_a_thing_that_is_also_a_weapon_is_given_by_its_count():
    chat = table("ru")
    chat.say("/вещи динамит 2\n/оружие динамит 4/8/16 2к6", "Ann")
    asked = chat.say("/отдаю Зое одну шашку динамита", "Ann")
    given = chat.say(buttons_of(asked)[0].command, "Ann").result
    assert (given["gear"], given["weapons"]) == ({"динамит": 1}, ["динамит"])
    theirs = chat.say("/лист Зоя", "Bob").result
    assert (theirs["gear"], theirs["weapons"]) == ({"динамит": 1}, ["динамит"])


def test_all_of_a_thing_goes_to_the_party():
    chat = table("th")
    chat.say("/ของ ปลากระป๋อง 8", "Ann")
    assert chat.say("/ให้ปลากระป๋องเข้ากองกลางทั้งหมด", "Ann").result["gear"] == {}


def test_shots_with_no_name_are_the_only_guns():
    chat = table("th")
    chat.say("/อาวุธ ปืนพก 3d6 แม็ก 15\n/อาวุธ มีด 1d6", "Ann")
    assert chat.say("/อาวุธ สำรอง +18", "Ann").headline == "ปืนพก"


def test_a_days_supplies_are_read_from_a_sentence():
    chat = table("ru")
    chat.say("/вещи отряд вода 20, сухари 15", "Gus")
    reply = chat.say("/каждый день тратим по 1 воде и 2 сухаря на человека", "Gus")
    assert reply.result["supplies"] == {"вода": 1, "сухари": 2}


@pytest.mark.parametrize(
    ("title", "name"),
    [("Old Tom (zombie)", "Old Tom"), ("A zombie)", "A zombie)"), ("Tom (zombie king)", "Tom (zombie king)")],
)
def test_only_a_field_that_fills_its_brackets_leaves_a_pasted_name(title, name):
    assert Chat("en", "deadreign").say(f"/npc {title}\nHit Points: 20\nS.D.C.: 10").result["name"] == name
