"""Every die and number of a generated stat block is on the sheet, or listed as not applied and printed in the reply.

Each figure of a block is one that no other entry has, so to find it is to find that entry.
"""

import random
import re
from itertools import count

import pytest

from tests.chat.sheets import writing
from tests.support.chat import Chat

BLOCKS = 40
ENTRIES = {
    "savage": {
        "": "Pace: {n} | Pace: {n} ({n} flying) | Size {n} | Charisma: +{n} | Power Points: {n} | Wealth: ${n} |"
        " Sanity {n} | Toughness: {n} | Parry +{n} | Шаг: {n} | Рост {n} см | อายุ {n} ปี | He hits for {d} when angry.",
        "Skills": "Notice d6+{n} | Fighting N/A (always hits, {d}) | Lore {n}% | Stealth d8 (+{n} in woods)"
        " | Верховая езда к6+{n} | Climbing +{n}",
        "Edges": "Block ({n} times a day) | Rich (${n} a year) | Followers x{n} | A very long way of saying that there"
        " are {n} friends",
        "Powers": "Bolt ({n} points, {d}) | Rain Dance {n}",
        "Weapons": "Axe (Str+{d}, Reach {n}) | Rifle ({d}, AP {n}, RoF 1, {n} lbs) | axe ({d}) | Кольт {d}, патроны {n}"
        " | Net (Hardness {n}) | Bow: Shooting d8; {d}; Shots {n} | {d}",
        "Gear": "{n} torches | rope ({n} ft) | oil x{n} | {n} bullets | potion (heals {d}) | a tent for {n} people"
        " that is far too heavy to be carried anywhere | ${n} | мешок ({n} кг)",
        "Special Abilities": "• Bite: Str+{d}, and {n} rounds of poison. | • Armor +{n}: Scales, {n} on the belly."
        " | • Fear (−{n}): All who see it. | • Flight: Pace {n}, Climb {n}. | • Hardy: Up to {n} times.",
        "Notes": "Born in year {n}. | Owes {n} coins and {d} favours.",
    },
    "deadreign": {
        "": "H.P. {n} | S.D.C.: {n} | S.D.C. (Physical): {n} | Hit Points (Head): {n} | P.S. {n} | P.E. {n} ({n} tired)"
        " | P.P.E.: {n} | Age: {n} | +{n} to strike | +{n} to disarm | Horror Factor: {n} | Spd {n} ({n} mph)"
        " | เลือด {n} | Vest A.R. {n} S.D.C. {n} | XP {n} | W.P. Knife +{n} | Damage: {d}"
        " | Рост {n} см | Prowl {n}%/{n}%",
        "Skills": "Climb {n}%/{n}% | Barter {n}% (+{n}%) | Boxing +{n} | ขับรถ {n}% | Radio: Basic {n}% (range {n} km)",
        "Weapons": "Bat {d} | Rifle ({d}, {n} round magazine, {n} lbs) | bat ({d}) | ปืนพก {d} กระสุน {n} นัด"
        " | Grenade ({d} to a {n} ft area) | Taser (stuns for {n} melees)",
        "Gear": "{n} shotgun shells | rope ({n} ft) | Helmet (A.R. {n}, S.D.C. {n}) | น้ำ {n} ขวด | ${n}",
        "Description": "About {n}% of them talk. | It has {d} fingers.",
    },
}


def block(chance, game):
    numbers = count(chance.randint(21, 40))
    lines = []
    for heading, listed in chance.sample(list(ENTRIES[game].items()), 4):
        entries = chance.sample(listed.split(" | "), 2)
        entries = [re.sub(r"\{(.)\}", lambda at: f"{'2d' * (at[1] == 'd')}{next(numbers)}", each) for each in entries]
        marked = entries[0].startswith("•")
        lines.append(
            "\n".join([f"{heading}:", *entries]) if marked else chance.choice(writing.LAYOUTS)(heading, entries)
        )
    return "/npc Subject\nGear: chalk\n" + "\n".join(lines)


def lost(game, text):
    chat = Chat("en", game)
    reply = chat.say_all(text)
    unapplied = " ".join(reply.result["unapplied"])
    [sheet] = chat.table.state(game).characters
    applied = f"{sheet.model_dump(exclude={'notes', 'money'})} {reply.result | {'notes': 0, 'unapplied': 0}}"
    found = set(re.findall("[0-9]+", applied)) | set(re.findall("[0-9]+", unapplied)) & set(
        re.findall("[0-9]+", chat.text)
    )
    return {each for each in re.findall("[0-9]+", text) if int(each) > 20} - found


@pytest.mark.parametrize("game", ENTRIES)
def test_every_figure_is_applied_or_listed(game):
    for seed in range(BLOCKS):
        assert lost(game, text := block(random.Random(seed), game)) == set(), text
