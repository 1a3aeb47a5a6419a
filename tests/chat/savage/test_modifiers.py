"""For any sheets, conditions and manoeuvres, the reply names what was added and `/odds` agrees with the dice."""

import re
from collections import defaultdict

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bots.chat.model.reply import row_text
from tests.support.chat import Chat

NAMED = re.compile(r"(?:^| · )[^·:]*[^\W\d]\S* ([+−][0-9]+)(?= · |$| =)")
OWN = ("wounds 2", "fatigue 1", "marksman", "steady hands", "ambidextrous", "nerves of steel", "size -2", "support 2")
THEIRS = ("dodge", "block", "size 4", "undead")
STATES = ("/distracted Ann", "/prone Ann", "/vulnerable Orc", "/prone Orc", "/bound Orc", "/effect Ann luck +1 all")
STATES += ("/effect Ann rage +2 damage", "/defend as Orc")
EITHER = ("dark", "cover 4", "head", "the drop", "off-hand", "running", "unstable", "two actions", "+1", "damage +1")
WAYS = {"sword": ("wild attack", "desperate 2", "gang up 3", "unarmed defender"), "bow": ("aim", "long range", "moved")}


def some(choices):
    return st.lists(st.sampled_from(choices), max_size=3, unique=True)


@st.composite
def scenes(draw):
    weapon = draw(st.sampled_from(sorted(WAYS)))
    setup = [
        f"/char Ann fighting d6 shooting d6 strength d4 {' '.join(draw(some(OWN)))}",
        "/weapon sword str+d4\n/weapon bow 2d4 shooting",
        f"/npc Orc parry 5 {' '.join(draw(some(THEIRS)))}",
        *draw(some(STATES)),
    ]
    return setup, f"attack {weapon} vs Orc, {', '.join([*draw(some(EITHER)), *draw(some(WAYS[weapon]))])}"


def table_for(setup, language="en"):
    chat = Chat(language, "savage")
    chat.say_all(*setup)
    return chat


def named_sum(line):
    return sum(int(each.replace("−", "-")) for each in NAMED.findall(row_text(line)))


def acing(sides, depth=8):
    """Each total of an acing die, with its chance."""
    return {aces * sides + face: sides ** -(aces + 1) for aces in range(depth) for face in range(1, sides)}


@settings(max_examples=25, derandomize=True, deadline=None)
@given(scenes(), st.sampled_from(["en", "ru", "th"]))
def test_the_named_modifiers_add_up_to_what_was_applied(scene, language):
    setup, attack = scene
    reply = table_for(setup, language).say(f"/{attack}", dice={6: [6, 6, 6, 6, 6, 2, 1, 3], 4: [1, 2]})
    assert reply.result["rolls"][0]["total"] == 32 + named_sum(reply.working[0]), row_text(reply.working[0])
    assert reply.result["damage"][0]["total"] == 6 + named_sum(reply.working[2]), row_text(reply.working[2])


@settings(max_examples=15, derandomize=True, deadline=None)
@given(scenes())
def test_the_odds_agree_with_every_way_that_the_dice_can_fall(scene):
    setup, attack = scene
    chat = table_for(setup)
    odds = chat.say(f"/odds {attack}", dice={}).result
    reply = chat.say(f"/{attack}", dice={6: [6, 6, 6, 6, 6, 2, 1, 3], 4: [1, 2]})
    needed = int(re.search(r"against (?:Parry )?([0-9]+)", row_text(reply.working[1]))[1])
    margins = defaultdict(float)
    for die, chance in acing(6).items():
        for wild, share in acing(6).items():
            if (die, wild) != (1, 1):
                margins[max(die, wild) + named_sum(reply.working[0]) - needed] += chance * share
    for field, least in (("chance", 0), ("raise_chance", 4)):
        assert odds[field] == pytest.approx(sum(each for margin, each in margins.items() if margin >= least), abs=1e-5)
