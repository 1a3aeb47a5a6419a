"""Limits, exports, the veil, and a sheet in the message that a command answers."""

import pytest

from bots.chat.model.reply import plain_text
from locales import LANGUAGES
from tests.support.chat import Chat, buttons_of

BLOCK = "Marsh Lurker\nAttributes: Vigor d10\nSkills: Hoarding d6\nGear: egg, fang (Str+d12)\nNotes: secret"
RELEASED_EXPORT = """/game deadreign
/npc Zombie3000 afresh hp 12/20 armor 5/30 ar 10
/weapon "machete" 2d6 as Zombie3000
/weapon "pistol" 3d6 as Zombie3000
/game savage
/char Berserk unclaimed Fighting d8 armor 2 parry 9 toughness 7 bennies 1/5 Quick
/weapon "Colt" 2d6+1 ap 1 as Berserk"""


def sheets(chat):
    return [each.model_dump(exclude={"owner", "free"}) for each in chat.table.savage.characters]


@pytest.mark.parametrize(
    "section",
    [
        "Gear: " + ", ".join(f"thing{number}a" for number in range(101)),
        "Edges: " + ", ".join(f"Edge{n}" for n in range(60)) + "\nPowers: " + ", ".join(f"P{n}" for n in range(41)),
        "Notes:\n" + "\n".join(f"Day {number} was a long one." for number in range(200)),
    ],
    ids=["things", "Edges and powers", "notes"],
)
def test_a_paste_past_a_limit_is_refused_whole(section):
    chat = Chat("en", "savage")
    assert chat.say(f"/char Ann\nSkills: Fighting d8\n{section}").result["error"] == "limit"
    assert sheets(chat) == []


@pytest.mark.parametrize("language", LANGUAGES)
def test_an_export_carries_a_full_sheet_and_its_text_stays_text(language):
    chat, other = Chat(language, "savage"), Chat()
    edges = ", ".join(f"Born under the {number}th moon of spring" for number in range(96))
    things = ", ".join(f"a keepsake from the village no{number}x" for number in range(96))
    chat.say_all(f"/char Ann\nEdges: Luck\nPowers: bolt, Rain Dance\nPower Points: 7\nGear: {things}")
    chat.say_all("/char " + " ".join(f'edge "{each}"' for each in edges.split(", ")) + " block parry 9 pp -2")
    chat.say_all('/gear "as Ann" 2, "off" 3, "party", "<b>#1</b>"', "/gear party coins 20", "/npc Rat x2\n/gear tail")
    notes = ["2 off", "as Ann: hi", "/forget yes", "[[1d6]] # <i>^3", "thanks 555", "long " * 400, "the end..."]
    chat.say_all(*(f"/note as Ann: {each}" for each in notes), "/note as Rat2: lame")
    for page in range(1, chat.say("/export").result["pages"] + 1):
        other.say_all(chat.say(f"/export {page}").copyable)
    assert chat.table.savage.characters[0].notes[:5] == notes[:5]
    assert (sheets(other), other.table.savage.stock) == (sheets(chat), {"coins": 20})


def test_an_export_of_the_first_release_keeps_its_figures_and_its_weapons_kinds():
    chat = Chat()
    chat.say_all(RELEASED_EXPORT)
    [hero], [foe] = chat.table.savage.characters, chat.table.deadreign.characters
    assert (hero.name, hero.parry, hero.toughness.total, hero.bennies, hero.edges) == ("Berserk", 9, 7, 1, ["quick"])
    assert not hero.weapons[0].ranged
    assert (foe.zombie, foe.now.hp, foe.now.armor) == (False, 12, 5)
    assert not any(each.gun or each.blade for each in foe.weapons)


def test_a_command_may_answer_the_message_that_holds_the_sheet():
    chat = Chat("en", "savage")
    assert chat.say("/npc x2", answered_text=BLOCK).result["name"] == "Marsh Lurker1"
    assert chat.say("/char Ann", answered_text=BLOCK).result["weapons"] == ["fang"]
    assert chat.say("/char Bob", "Kim", answered_text="See you on Friday").result["name"] == "Bob"
    assert chat.say("/npc", answered_text="See you on Friday").result["error"] == "syntax"


@pytest.mark.parametrize(
    ("by", "text"),
    [
        *(("Kim", text) for text in ("/sheet Marsh", "/status", "/gear as Marsh", "/note as Marsh")),
        ("Kim", "/char Ann hoard d8"),
        *(("GM", text) for text in ("/npc Marsh armor 3", "/weapon fang as Marsh", "/weapon as Marsh", "/sheet Marsh")),
        ("GM", f"/npc\n{BLOCK}"),
    ],
)
def test_a_veiled_sheet_shows_nothing_of_itself(by, text):
    chat = Chat("en", "savage")
    chat.say_all("/char Ann", by="Kim")
    chat.say_all("/gm", by="GM")
    chat.say_all("/screen", f"/npc\n{BLOCK}", by="GM", private=True)
    chat.say_all("/reveal Marsh Lurker", by="GM")
    reply = chat.say_all(text.replace("/npc Marsh ", '/npc "Marsh Lurker" '), by=by)
    shown = f"{plain_text(reply)} {buttons_of(reply)} {reply.result}".lower()
    assert [word for word in ("d10", "hoarding", "egg", "fang", "secret", "'toughness': 7") if word in shown] == []
