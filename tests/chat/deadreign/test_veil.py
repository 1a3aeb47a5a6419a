"""A foe that the players may not look into shows no figure, and a hit made behind the screen stays there."""

import pytest

from tests.chat.deadreign.playing import Game
from tests.support.chat import everything_in

BOSS = (
    "/npc Boss hp 7331 sdc 4217 pe 613 ar 3 armor 5119 hf 9 attacks 17 wp 419 parry +823 init +727 damage +1"
    " perception +929 impact +331 insanity +353 prowl 97% juggling 87% defends parry"
    "\n/weapon fangs 1d6 blade as Boss\n/weapon musket 1d6 gun shots 1/911 spare 3797 as Boss"
)
SECRETS = (
    "733",
    "421",
    "613",
    "511",
    "419",
    "823",
    "727",
    "929",
    "331",
    "353",
    "97%",
    "87%",
    "911",
    "379",
    "/17",
    "⚔1",
    "Boss · 1",
)
SECRETS += ("fangs", "musket", "juggling")
MOVES = (
    *("/init", "/status", "/sheet Boss", "/pad", "/horror", "/skill as Boss", "/skill prowl as Boss"),
    *("/perception 14 as Boss", "/insanity as Boss", "/perception vs Boss as Ann", "/horror vs Boss as Ann"),
    *(
        "/strike as Ann vs Boss",
        "/punch sneak deathblow as Ann vs Boss",
        "/undo",
        "/damage 9 vs Boss",
        "/impact vs 5 as Boss",
    ),
    *(
        "/damage 9 armor vs Boss",
        "/heal Boss 2",
        "/hp Boss -3",
        "/hp Boss 5",
        "/bleed Boss",
        "/time 2 min",
        "/bandage Boss",
    ),
    *("/shoot choose as Boss", "/shoot as Boss vs Ann", "/shoot as Boss vs Ann", "/reload as Boss", "/reload as Boss"),
    *(
        "/throw as Boss vs Ann",
        "/strike as Boss vs Ann",
        "/init",
        "/pickup as Boss",
        "/strike as Boss vs Ann",
        "/parry as Ann",
    ),
    *("/parry vs 12 as Boss", "/levelup Boss", "/round", "/log", "/end"),
)


def veiled():
    game = Game("/char Ann hp 20 sdc 90 attacks 4 hth", cast=["/gm"])
    game.say_all("/screen", BOSS, "/reveal Boss", by="GM", private=True)
    return game


def test_no_reply_result_button_or_error_holds_its_figures():
    game = veiled()
    for move in MOVES:
        reply = game.say(move, "GM", keeps_tracker=True)
        said = everything_in(reply)
        assert [each for each in SECRETS if each in said] == [], f"{move}: {said}"


@pytest.mark.parametrize(
    "move",
    [
        "strike vs Boss as Ann",
        "strike as Boss vs Ann",
        "damage 2d6 vs Boss",
        "horror vs Boss as Ann",
        "perception vs Boss as Ann",
        "skill prowl as Boss",
        "parry vs 12 as Boss",
        "save vs poison as Boss",
    ],
)
def test_odds_that_would_give_them_away_are_for_behind_the_screen(move):
    game = veiled()
    assert game.refused(f"/odds {move}", "GM") == "forbidden"
    game.say_all(f"/odds {move}", by="GM", private=True)


def test_a_player_sees_its_state_and_the_number_that_they_had_to_beat():
    game = veiled()
    game.do("/strike sneak vs Boss", d20=[12], d4=[3])
    assert "12 > A.R. 3" in game.text
    assert "Boss · scratched" in game.text
    game.gm("/strike as Boss vs Ann +2", d20=[12])
    assert "[12] → 14" in game.text
    assert game.labels[0] == "Parry"


def test_a_loose_hit_is_recalled_only_on_its_own_side_of_the_screen():
    game = veiled()
    game.say_all("/strike", by="GM", private=True, dice={20: [20]})
    assert game.refused("/parry") == "rule"
    assert game.gm("/damage 3")["total"] == 3
    game.gm("/strike", d20=[10])
    assert game.say_all("/damage 3", by="GM", private=True).result["total"] == 6


def test_revealing_a_foe_that_has_a_horror_factor_offers_that_save():
    game = Game("/char Ann hp 20", cast=["/gm"])
    game.say_all("/screen", "/npc Ghoul x2 zombie hf 17", "/npc Thief hp 5", by="GM", private=True)
    game.gm("/reveal Thief")
    assert not any("H.F." in label for label in game.labels)
    game.gm("/reveal Ghoul")
    assert game.gm(game.command("H.F."), d20=[17])["success"]
