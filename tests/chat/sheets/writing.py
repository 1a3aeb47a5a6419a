"""Random characters, written out in the layouts that people use."""

import re
from dataclasses import dataclass, field

from bots.chat.games.savage.content_words import EDGES, POWERS
from bots.chat.games.savage.words import TRAITS
from bots.chat.text.translator import translator
from engine.savage.edges import CARD_EDGES
from engine.savage.traits import ATTRIBUTES

HEADINGS = {
    "en": "Name|Attributes|Skills|Edges|Powers|Gear|Weapons|Special Abilities|Pace|Parry|Toughness|Power Points",
    "ru": "Имя|Характеристики|Навыки|Черты|Силы|Снаряжение|Оружие|Особенности|Шаг|Защита|Стойкость|Пункты силы",
    "th": "ชื่อ|ค่าสถานะ|สกิล|เอดจ์|เวท|ของ|อาวุธ|ความสามารถพิเศษ|ก้าว|ปัดป้อง|ความอึด|แต้มพลัง",
}
NAMES = {"en": ["Odile Marsh", "Tam", "Old Man Crow"], "ru": ["Вера", "Дед Мазай"], "th": ["มะลิ แสงทอง", "ต้น"]}
OWN_SKILLS = {"en": ["Street Lore", "Language (French)"], "ru": ["Знание улиц", "Плавание"], "th": ["ว่ายน้ำ"]}
OWN_EDGES = {"en": ["Swamp Born", "Oath (Minor)"], "ru": ["Дитя болот", "Зарок (мелкий)"], "th": ["ลูกน้ำเค็ม"]}
THINGS = {"en": ["rope", "tinder box", "oil"], "ru": ["верёвка", "мешок трав", "масло"], "th": ["เชือก", "ไฟฉาย"]}
MELEE = {"en": ["Long sword", "Bite"], "ru": ["длинный меч", "серп"], "th": ["ดาบยาว", "มีด"]}
GUNS = {"en": ["Service revolver", "Colt"], "ru": ["старый наган", "Кольт"], "th": ["ปืนพก", "ลูกซอง"]}
ABILITIES = {
    "en": "Stench: Whoever stands close must hold their breath",
    "ru": "Сглаз: раз за бой портит чужую удачу",
    "th": "กลิ่นเหม็น: ใครยืนใกล้ต้องกลั้นหายใจ",
}
PERCENT_SKILLS = {
    "en": ["Pick Locks", "Prowl", "Radio: Basic", "Basket Weaving"],
    "ru": ["Первая помощь", "Плавание", "Плетение корзин"],
    "th": ["ขับรถ", "ปีนป่าย", "สานตะกร้า"],
}
BONUSES = {
    "en": {"strike": "to strike", "parry": "to parry", "dodge": "Dodge", "impact": "Roll with punch"},
    "ru": {"strike": "к удару", "parry": "к парированию", "dodge": "к уклонению", "init": "к инициативе"},
    "th": {"strike": "Strike", "parry": "Parry", "dodge": "หลบ", "init": "Initiative"},
}


@dataclass
class Character:
    """Its parts are a heading, which may be empty, and the entries under it. `expected` is of the stored sheet."""

    name: str
    parts: list = field(default_factory=list)
    expected: dict = field(default_factory=dict)


def some(chance, choices, least=0):
    choices = list(choices)
    return chance.sample(choices, chance.randint(least, min(len(choices), 4)))


def gear_of(chance, language):
    gear = {name: chance.choice([1, 1, 3]) for name in some(chance, THINGS[language], 2)}
    forms = ["{name} x{n}", "({n}x) {name}", "{name} ({n})"]
    return gear, [name if n == 1 else chance.choice(forms).format(name=name, n=n) for name, n in gear.items()]


def savage(chance, language):
    t, words = translator(language), HEADINGS[language].split("|")
    skills = some(chance, [each for each in TRAITS if each not in ATTRIBUTES], 1) + some(chance, OWN_SKILLS[language])
    traits = {str(each): chance.choice([4, 6, 8, 10, 12]) for each in (*ATTRIBUTES, *skills)}
    edges = some(chance, [each for each in EDGES if each not in CARD_EDGES], 2) + some(chance, OWN_EDGES[language])
    powers, (gear, things) = some(chance, POWERS, 2), gear_of(chance, language)
    pace, parry, toughness, armor, points = (chance.randint(2, 9) for _ in range(5))
    blade, gun, strength = chance.choice(MELEE[language]), chance.choice(GUNS[language]), t.word(TRAITS["strength"])

    def rated(names):
        return [f"{t.word(TRAITS[each]) if each in TRAITS else each} {t.dice(traits[each])}" for each in names]

    figures = [f"{words[8]}: {pace}", f"{words[9]}: {parry}", f"{words[10]}: {toughness + armor} ({armor})"]
    parts = [
        (words[1], rated(ATTRIBUTES)),
        (words[2], rated(skills)),
        ("", [*figures, f"{words[11]}: {points}"]),
        (words[3], [t.word(EDGES[each]) if each in EDGES else each for each in edges]),
        (words[4], [t.word(POWERS[each]) for each in powers]),
        (words[6], [f"{blade} ({strength}+{t.dice(8)})", f"{gun} (12/24/48, {t.dice(6, 2)}+1, AP 1, Shots 6)"]),
        (words[5], things),
    ]
    expected = {
        "traits": traits,
        "edges": sorted(map(str, edges)),
        "powers": sorted(map(str, powers)),
        "figures": (pace, parry, toughness + armor, armor, points),
        "weapons": [(blade, "1d8", "fighting", None), (gun, "2d6+1", "shooting", (12, 24, 48))],
        "gear": gear,
        "notes": [ABILITIES[language]],
    }
    chance.shuffle(parts)
    return Character(chance.choice(NAMES[language]), [*parts, (words[7], [f"• {ABILITIES[language]}"])], expected)


def stored_savage(sheet):
    return {
        "traits": {name: die.sides for name, die in sheet.traits.items()},
        "edges": sorted(sheet.edges),
        "powers": sorted(sheet.powers),
        "figures": (sheet.pace, sheet.parry, sheet.toughness.total, sheet.armor, sheet.power_points.full),
        "weapons": [(each.name, each.damage.dice, each.skill, each.ranges) for each in sheet.weapons],
        "gear": sheet.gear,
        "notes": sheet.notes,
    }


def deadreign(chance, language):
    words, (gear, things) = HEADINGS[language].split("|"), gear_of(chance, language)
    scores = {label: chance.randint(5, 16) for label in ("I.Q.", "M.E.", "M.A.", "P.S.", "P.P.", "P.E.", "P.B.", "Spd")}
    skills = {name: chance.randint(20, 98) for name in some(chance, PERCENT_SKILLS[language], 2)}
    knacks = {name: chance.randint(1, 5) for name in some(chance, BONUSES[language], 1)}
    hp, sdc, worn, attacks = (
        chance.randint(10, 30),
        chance.randint(10, 40),
        chance.randint(10, 50),
        chance.randint(2, 6),
    )
    blade, gun = MELEE[language][0], chance.choice(GUNS[language])
    parts = [
        (words[1], [f"{label} {score}" for label, score in scores.items()]),
        ("", [f"H.P. {hp}", f"S.D.C.: {sdc}", f"No. of attacks {attacks}", f"Armor A.R. 10 S.D.C. {worn}"]),
        ("", [f"+{bonus} {BONUSES[language][name]}" for name, bonus in knacks.items()]),
        (words[2], [f"{name} {total}%" for name, total in skills.items()]),
        (words[6], [f"{blade} 2D6", f"{gun} (3D6, range 40 m)"]),
        (words[5], things),
    ]
    expected = {
        "scores": list(scores.values()),
        "figures": (hp, sdc, attacks, 10, worn),
        "knacks": knacks,
        "skills": skills,
        "weapons": [(blade, "2d6", True, None), (gun, "3d6", False, 40)],
        "gear": gear,
        "notes": [],
    }
    return Character(chance.choice(NAMES[language]), parts, expected)


def stored_deadreign(sheet):
    return {
        "scores": [getattr(sheet, name) for name in ("iq", "me", "ma", "ps", "pp", "pe", "pb", "spd")],
        "figures": (sheet.hp, sheet.sdc, sheet.attacks, sheet.ar, sheet.armor),
        "knacks": sheet.knacks,
        "skills": sheet.skills,
        "weapons": [(each.name, each.damage, each.blade, each.range) for each in sheet.weapons],
        "gear": sheet.gear,
        "notes": sheet.notes,
    }


def book(heading, entries):
    return f"{heading}: {', '.join(entries)}" if heading else "; ".join(entries)


def full_stops(heading, entries):
    return book(heading, entries) + "."


def markdown(heading, entries):
    return f"- **{heading}**: {', '.join(entries)}" if heading else "- " + ", ".join(entries)


def bulleted(heading, entries):
    return "\n".join([f"{heading}:", *(f"• {each}" for each in entries)]) if heading else ", ".join(entries)


LAYOUTS = (book, full_stops, markdown, bulleted)


def broken(chance, line):
    """At any of its spaces, but that after a bullet."""
    share = chance.choice([0, 0.1, 0.4])
    return re.sub("(?<![-•]) ", lambda _: "\n" if chance.random() < share else " ", line)


def written(chance, character, language):
    layout = chance.choice(LAYOUTS)
    title = chance.choice([" {}", "\n{}", "\n**{}**", f"\n{HEADINGS[language].split('|')[0]}: {{}}"])
    lines = [
        f"{heading}:\n{entries[0]}" if entries[0].startswith("•") else layout(heading, entries)
        for heading, entries in character.parts
    ]
    return title.format(character.name) + "\n" + "\n".join(broken(chance, line) for line in lines)
