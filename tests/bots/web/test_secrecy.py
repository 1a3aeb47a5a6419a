"""Every route, walked by all who must not see the GM's secrets, at a table where each secret has a marker."""

import random
from urllib.parse import urlencode

import pytest

from bots.chat.catalogue import REGISTRY
from bots.chat.text.translator import translator
from bots.service import direct
from bots.web import screens, watch
from engine.table import Table
from tests.support import markers
from tests.support.page import Console, Shown, Visitor

HIDDEN, REVEALED = "Qzxaaa", "Qzxbbb"
STARTS = (
    "aaa",
    "bbb",
    "note",
    "table",
    "row",
    "shared",
    "curse",
    "skill",
    "power",
    "claws",
    "bow",
    "gun",
    "thing",
    "roll",
    "label",
)
QUERIES = [
    ("journal", {"q": markers.NAME[:2]}),
    *(("sheet", {"name": name + member, "edit": 1}) for name in (HIDDEN, REVEALED) for member in ("", "1")),
]


def prepared(table, game):
    table.say_all("/lang en", f"/game {game}", translator("en").say(REGISTRY.games[game].demo))
    table.say_all("/gm", by="Gil")
    secrets = [
        "/note Qzxnote",
        "/table Qzxtable: 1-5 Qzxrow, 6 dust",
        "/save party Qzxshared 1d6+881",
        "/effect Ann Qzxcurse",
    ]
    foes = [line for tag in ("aaa", "bbb") for line in markers.preparations(game, tag, random.Random(tag))]
    table.say_all("/screen", *foes, *secrets, "/note as Ann: Qzxnote", by="Gil", private=True)
    table.say_all(f"/reveal {REVEALED}", "/init", by="Gil")
    table.say("/roll d6" if game == "other" else f"/attack +9 as {REVEALED} vs Ann", "Gil")
    table.say("/roll d6" if game == "other" else f"/damage 9 vs {REVEALED}")
    return markers.made_known(Table.load(direct.document_at(table.database, "console:table")))


def walk(visitor, home, forms):
    """Each route with each query, and then the GM's own forms, sent with this visitor's token."""
    token, plain = {"token": ""}, ((each, {}) for each in (*screens.ALL, "live"))
    for route, query in (*plain, *QUERIES):
        page = Shown(visitor.get(f"{home}{route}?{urlencode(query)}"))
        token = {"token": page.forms[-1]["fields"]["token"]} if page.forms else token
        yield page.html.replace(query.get("name", "\0"), "")
    for route, fields in forms:
        yield visitor.post(home + route, data=fields | token).text


def secrets_in(pages):
    """A page's random tokens may hold the markers' three letters by chance, so a name must start as a real one does."""
    found = markers.found_in("".join(pages))
    return {each for each in found if each.isdigit() or each[len(markers.NAME) :].startswith(STARTS)}


@pytest.mark.parametrize("game", REGISTRY.games)
def test_no_route_gives_a_secret_to_a_stranger_a_player_another_gm_or_a_former_one(game, monkeypatch):
    monkeypatch.setattr(watch, "TICK_SECONDS", 0.001)
    with Console("sqlite://") as table, Visitor() as stranger:
        known = prepared(table, game)
        table.say_all("/gm", by="Hal", chat="other")
        gil, ann, hal = table.visitor("Gil"), table.visitor(), table.visitor("Hal", "other")
        assert {HIDDEN, "Qzxnote", "Qzxrow", "Qzxcurse", "881"} <= secrets_in(walk(gil, gil.home, []))
        taps = [("tap", {"command": each["value"]}) for _, each, _ in gil.open("gm").buttons if "form" in each]
        forms = [*taps, ("paste", {"text": f"{REVEALED}\nPace: 1", "kind": "foes"}), ("gm", {"note": "x"})]
        hal.headers["cookie"] = f"visit={hal.cookies['visit']}"
        for who, visitor in (("stranger", stranger), ("player", ann), ("another GM", hal)):
            assert secrets_in(walk(visitor, gil.home, forms)) <= known, who
        table.say_all("/gm off", by="Gil")
        assert secrets_in(walk(gil, gil.home, [])) <= known, "with no GM"
        table.say_all("/gm", by="Bob")
        assert secrets_in(walk(gil, gil.home, forms[len(taps) :])) <= known, "a former GM"
        before = direct.document_at(table.database, "console:table")
        assert list(walk(gil, gil.home, taps)) and direct.document_at(table.database, "console:table") == before
