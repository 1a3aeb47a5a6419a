"""An export carries the whole table."""

import pytest

from engine import packing
from engine.campaign.carrying import carried
from tests.support.chat import Chat, error, games_of

FIGHTS = {
    "savage": [
        "/bennies Kim 2",
        '/char Ann fighting d8\n/npc Orc x2\n/init Ann Orc "Stranger" quick',
        "/damage 9 vs Ann",
        "/hold",
    ],
    "deadreign": ['/char Ann hp 20 attacks 4\n/npc Orc x2 zombie\n/init Ann Orc "Stranger" +2', "/round"],
}


def pasted(chat):
    there = Chat("en")
    there.say_all(*chat.pages())
    return there


@pytest.mark.parametrize("game", FIGHTS)
def test_a_fight_in_progress_goes_on_in_another_chat(game):
    chat = Chat("en", game)
    chat.say_all(*FIGHTS[game])
    if game == "deadreign":
        chat.say("/strike as Orc1 vs Ann", dice={20: [15]})
    there = pasted(chat)
    assert games_of(there.table) == games_of(chat.table)
    assert there.say("/init").result == chat.say("/init").result
    there.say_all("/char Ann", "/soak" if game == "savage" else "/parry", by="Ann's player")


def test_a_fight_too_large_for_one_page_takes_several_in_order():
    chat = Chat("en", "deadreign")
    chat.say_all("/npc Zed x200 hp 50", "/init")
    for number in range(1, 200, 2):
        chat.say_all(f"/strike +9 as Zed{number} vs Zed{number + 1}")
    pages = chat.pages()
    assert sum("/resume" in page for page in pages) > 1
    assert games_of(pasted(chat).table) == games_of(chat.table)
    assert error(Chat().say(pages[-1])) == "syntax"


@pytest.mark.parametrize("damage", [lambda page: page[:-9], lambda page: page[:-30] + page[-29:][::-1] + "A"])
def test_a_cut_or_changed_export_is_refused_whole(damage):
    chat = Chat("en", "savage")
    chat.say_all(*FIGHTS["savage"])
    there = Chat("en")
    assert error(there.say(damage(chat.pages()[0]))) == "syntax"
    assert there.table.savage.characters == []


def test_an_export_names_no_players_id():
    chat = Chat("en", "savage")
    chat.say_all(*FIGHTS["savage"], by="telegram:4242", name="Kim")
    assert "4242" not in pasted(chat).memory.document


@pytest.mark.parametrize("name", ["hit", "cast", "fix", "брось", "vs"])
def test_a_roll_saved_under_what_is_now_a_commands_word_still_rolls_and_moves(name):
    chat, there = Chat("en", "savage"), Chat()
    chat.say_all("/save sword d20+5")
    chat.memory.document = chat.memory.document.replace('"sword"', f'"{name}"')
    there.say_all(*chat.pages())
    assert there.say(f"/{name}", dice={20: [7]}).result["rolls"][0]["total"] == 12
    there.tap("Fix")
    assert there.tap("+1", dice={}).result["rolls"][0]["total"] == 13


def test_a_group_numbered_past_the_size_of_a_table_and_an_ally_paste_back():
    chat = Chat("en", "savage")
    chat.say_all("/char Ann", "/ally Hound x2 fighting d6", "/npc Orc x2", "/weapon axe str+d8 as Orc2")
    chat.memory.document = chat.memory.document.replace("Orc2", "Orc999").replace("Orc1", "Orc2")
    chat.say_all("/init", "/damage 5 vs Orc999")
    assert games_of(pasted(chat).table) == games_of(chat.table)


def test_over_a_running_fight_it_asks_first():
    chat, there = Chat("en", "savage"), Chat("en", "savage")
    chat.say_all(*FIGHTS["savage"])
    there.say_all("/char Kim\n/npc Rat\n/init")
    before = there.memory.document
    assert error(there.say(chat.pages()[0])) == "syntax" and there.memory.document == before
    there.tap("Yes")
    assert there.say("/init").result["order"] == chat.say("/init").result["order"]


@pytest.mark.parametrize("private", [False, True])
def test_a_saved_roll_that_no_longer_reads_or_names_a_hidden_foe_spoils_nothing(private):
    chat, there = Chat("en", "savage"), Chat("en")
    chat.say_all("/gm", "/npc Orc", "/weapon axe str+d8 as Orc", "/save chop attack axe as Orc", "/remove Orc")
    chat.say_all("/screen", "/npc Dragon", "/save bite attack as Dragon", private=True)
    there.say_all("/gm")
    there.say_all(*["/screen"] * private, *chat.pages(private=private), private=private)
    assert ("Dragon" in there.memory.document) == private


def test_it_carries_money_labels_the_library_and_the_latest_entries_and_says_so(monkeypatch):
    monkeypatch.setattr(packing, "BATCH_BYTES", 300)
    chat = Chat("en", "savage")
    chat.say_all("/char Ann\n/money 7.5$\n/effect Ann bitten 6 hours\n/table loot: 1-5 dust, 6 gold\n/npc Orc x9")
    chat.say_all(*("\n".join(f"/note party: entry {batch}.{each}" for each in range(35)) for batch in range(3)))
    assert chat.say("/export").result["left_out"] == 5 and chat.button("the latest 100")
    there = pasted(chat)
    assert games_of(there.table) == games_of(chat.table)
    assert carried(there.table.campaign, secrets=True) == carried(
        chat.table.campaign, secrets=True, latest=100
    ).model_copy(update={"left_out": 0})
