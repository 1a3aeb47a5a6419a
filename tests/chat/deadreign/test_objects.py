"""Objects (D40)."""

import pytest

from tests.chat.deadreign.playing import ANN, THUG, Game
from tests.support.chat import games_of

TRUCK = "/object Truck sdc 30 ar 6"


def test_its_ar_is_natural_and_at_nought_it_is_wrecked_until_it_is_mended():
    game = Game(ANN, "/weapon bat 2d6", cast=[TRUCK])
    assert game.do("/strike vs Truck", d20=[6])["lands"] == "nothing"
    assert game.do("/strike vs Truck", d20=[7], d6=[6, 6])["damage"] == 12
    game.do("/damage 99 vs Truck")
    assert game.last.headline == "💥 Truck: wrecked"
    game.do("/session")
    assert game.sheet("Truck", "state", "sdc", "hp") == ("wrecked", 0, None)
    assert game.gm("/heal Truck 5")["state"] == "ok"
    assert "Mended" in game.text


def test_it_takes_no_turn_and_is_in_no_all():
    game = Game(ANN, cast=[THUG, TRUCK])
    assert game.gm("/init", d20=[15, 5])["order"] == ["Ann", "Thug"]
    assert not any("Truck" in label for label in game.labels)
    assert [each["name"] for each in game.gm("/damage 1 vs all")["targets"]] == ["Ann"]
    game.do("/status")
    assert game.last.headline == "2 of 2 standing"


@pytest.mark.parametrize(
    "said",
    [
        *("/join Truck", "/strike as Truck vs Ann", "/bleed Truck", "/hp Truck -1", "/hp Truck 9", "/levelup Truck"),
        *("/object Truck hp 5", "/punch deathblow vs Truck", "/npc Thug object"),
    ],
)
def test_what_is_for_the_living_is_refused(said):
    game = Game(ANN, cast=[THUG, TRUCK, "/init"])
    assert game.refused(said) == "rule"
    assert "is an object" in game.text


def test_it_holds_gear_and_an_export_carries_it():
    game, other = Game(ANN, "/gear rope", cast=[TRUCK, "/damage 9 vs Truck"]), Game()
    game.do("/give Truck rope")
    assert game.sheet("Truck", "gear") == {"rope": 1}
    other.say_all(*game.pages())
    assert games_of(other.table) == games_of(game.table)


def test_veiled_it_has_words_of_its_own():
    game = Game("/gm", "/set hide-cast on", TRUCK, "/damage 20 vs Truck")
    assert "Truck · badly damaged" in game.text
