"""A campaign as one file, down and up."""

import gzip
import json
import random

import pytest

from bots.service import direct
from engine import campaign_file, formats
from engine.campaign.carrying import carried
from engine.table import Table
from tests.support.chat import games_of
from tests.support.tampering import mutated


def stored(table, chat="table"):
    return Table.load(direct.document_at(table.database, f"console:{chat}"))


def whole(table, chat="table"):
    found = stored(table, chat)
    return games_of(found), carried(found.campaign, secrets=True)


@pytest.fixture
def played(table):
    table.say_all("/npc Dragon wildcard", "/npc Rat", "/note a traitor", "/reveal Rat", by="Gil", private=True)
    table.say_all("/table loot: 1-5 dust, 6 gold", "/init", "/damage 10 vs Bram", "/time 2 days", by="Gil")
    table.say_all("\n".join(f"/note party: entry {number}" for number in range(50)), "/money +3")
    return table


def test_the_gms_file_moves_everything_but_the_seat_and_the_players(played):
    file = played.visitor("Gil").open("file").response.content
    assert b"console:" not in file
    played.say_all("/lang en", "/game savage", "/gm", by="Hal", chat="there")
    hal = played.visitor("Hal", "there")
    assert "loaded" in hal.press(hal.open("campaign"), "upload", file=file).text
    assert whole(played, "there") == whole(played)
    there = stored(played, "there")
    assert there.gm == "console:Hal" and all(each.free for each in there.savage.heroes())
    played.say_all("/char Bram", "/soak", by="Kim", chat="there")


def test_over_a_campaign_in_play_it_asks_keeps_who_plays_whom_and_can_be_undone(played):
    gil = played.visitor("Gil")
    file, first = gil.open("file").response.content, whole(played)
    played.say_all("/remove Rat", "/note party: later", "/char Bram pace 9", by="Gil")
    later, asked = whole(played), gil.press(gil.open("campaign"), "upload", file=file)
    assert "Replace this campaign?" in asked.text and whole(played) == later
    loaded = gil.press(asked, "replace")
    assert whole(played) == first and played.say("/sheet").result["name"] == "Bram"
    gil.press(loaded, "Undo")
    assert whole(played) == later


def test_a_players_file_says_first_what_secrets_would_be_lost(played):
    ann, gil = played.visitor(), played.visitor("Gil")
    file = ann.open("file").response.content
    assert not any(each in file for each in (b"Dragon", b"traitor")) and b"entry 0" in file
    assert "secret foes 2, the GM's notes 1" in gil.press(gil.open("campaign"), "upload", file=file).text
    token = ann.open("campaign").forms[-1]["fields"]
    assert ann.post(f"{ann.home}campaign", data=token, files={"file": file}).status_code == 403


def changed(**values):
    return lambda file: json.dumps(json.loads(file) | values).encode()


@pytest.mark.parametrize(
    ("spoil", "said"),
    [
        (lambda file: b"", "no campaign"),
        (lambda file: b"\x89PNG\xff", "no campaign"),
        (lambda file: file[:-9], "no campaign"),
        (lambda file: gzip.compress(b" " * 20_000_000 + file), "no campaign"),
        (changed(version=formats.FORMAT + 1), "newer"),
        (lambda file: file + b" " * 5_100_000, "too large"),
    ],
    ids=["empty", "picture", "cut", "inflating", "newer", "large"],
)
def test_a_file_that_is_refused_changes_nothing(table, spoil, said):
    gil, before = table.visitor("Gil"), whole(table)
    page = gil.press(gil.open("campaign"), "upload", file=spoil(gil.open("file").response.content))
    assert page.status in (413, 422) and said in page.text
    assert whole(table) == before


def test_a_file_cannot_take_the_seat_or_a_hero(table):
    gil = table.visitor("Gil")
    file = changed(gm="console:Eve", name="mine", players={})(gil.open("file").response.content)
    gil.press(gil.press(gil.open("campaign"), "upload", file=file.replace(b'"player"', b'"console:Eve"', 9)), "replace")
    assert "Eve" not in stored(table).dump() and not stored(table).name


def test_a_campaign_too_large_for_an_upload_is_compressed(played, monkeypatch):
    plain = campaign_file.written(stored(played), secrets=True)
    monkeypatch.setattr(campaign_file, "MAX_FILE_BYTES", len(plain) - 1)
    small = campaign_file.written(stored(played), secrets=True)
    assert len(small) < len(plain) / 2 and campaign_file.text_of(small) == plain.decode()


def test_a_mutated_file_is_refused_or_leaves_a_table_that_works(played):
    gil, chance, taken = played.visitor("Gil"), random.Random(1), set()
    data = json.loads(gil.open("file").html)
    data["carried"]["open"]["entries"] = data["carried"]["open"]["entries"][:2]
    for _ in range(15):
        file, what = mutated(data, chance)
        page = gil.press(gil.open("campaign"), "upload", file=json.dumps(file).encode())
        page = gil.press(page, "replace") if page.status == 200 else page
        taken.add(page.status)
        assert page.status in (200, 422), what
        assert {gil.open("gm").status, gil.open("sheet", name="Bram", edit=1).status} <= {200, 404}, what
        for text in ("/status", "/attack as Bram vs Rat", "/next", "/export"):
            assert played.say(text, "Gil").result.get("error") != "internal", (what, text)
    assert taken == {200, 422}
