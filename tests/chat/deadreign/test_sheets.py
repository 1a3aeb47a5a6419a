"""Sheets and growth."""

import pytest

from bots.chat.games.deadreign.targets import is_a_zombies_name
from bots.chat.toolkit.sheets.shelves import FOES, shelf
from locales import LANGUAGES
from tests.chat.deadreign.playing import ANN, THUG, ZED, Game, duel


def test_d28_defaults_are_labelled_and_editable_and_a_zombie_has_no_coma():
    game = Game(cast=["/npc Zed sloucher sdc 0"])
    assert "ours" in game.text
    assert game.sheet("Zed", "hp", "sdc", "attacks_left") == (15, 0, 2)
    game.gm("/damage 15 vs Zed")
    assert game.sheet("Zed", "state") == "dead"


def test_d28_an_emptied_head_destroys_it():
    game = Game(cast=[f"{ZED} head 8"])
    game.do("/shoot vs Zed pointblank head 1d8", d20=[5], d8=[7])
    assert game.sheet("Zed", "hp", "sdc", "state") == (15, 20, "ok")
    game.do("/shoot vs Zed pointblank head 1d8", d20=[5], d8=[1])
    assert game.sheet("Zed", "state") == "dead"


def test_the_template_makes_a_character_in_every_language():
    for language in ("en", "ru", "th"):
        for word in ("/char", "/npc"):
            game = Game(word, language=language)
            game.say_all(game.last.copyable)
            assert game.table.deadreign.characters[-1].weapons


def test_a_field_with_no_name_before_it_changes_the_active_character():
    game = Game("/char Ann hp 9", "/char prowl 45%", "/char hth", "/char wp 2", "/char Prowl 50%")
    [ann] = game.table.deadreign.characters
    assert (ann.skills, ann.hth, ann.wp) == ({"prowl": 50}, True, 2)


def test_sheets_are_made_with_no_spaces_too():
    game = Game("/ตัวละครสมชายhp20sdc10attacks4", "/อาวุธมีด1d6มีคม", "/อาวุธปืนAK47 4d6ปืน", cast=["/ศัตรูซอมบี้x2"])
    game.gm("/ศัตรูซอมบี้2 hp5")
    sheets = game.table.deadreign.characters
    assert [(each.name, each.hp) for each in sheets] == [("สมชาย", 20), ("ซอมบี้1", 20), ("ซอมบี้2", 5)]
    assert [(each.name, each.blade) for each in sheets[0].weapons] == [("มีด", True), ("ปืนAK47", False)]


def test_a_second_wave_takes_after_the_first():
    game = Game(
        cast=["/npc Zed x2 zombie hp 7 sdc 0", "/weapon claw 1d6 as Zed", "/damage 7 vs Zed1", "/npc Zed x3 yes"]
    )
    assert [(each.now.hp, len(each.weapons)) for each in game.table.deadreign.cast()] == [(7, 1)] * 3


def test_naming_a_weapon_alone_puts_it_first():
    game = Game(ANN, "/weapon club 1d6", "/weapon axe 1d8", "/weapon axe", cast=[THUG])
    assert game.do("/strike vs Thug", d20=[12], d8=[5])["damage"] == 5
    assert game.do("/weapon axe off")["weapons"] == ["club"]


@pytest.mark.parametrize(
    "text",
    [
        "/strike as Thug vs Ann",
        "/damage 5 vs Thug",
        "/hp Bob -1",
        "/round",
        "/end",
        "/time 1 h",
        "/scene",
        "/next Bob",
    ],
)
def test_with_a_gm_players_change_only_their_own(text):
    game = duel(cast=["/gm"])
    game.say_all("/char Bob hp 9", "/join", by="Other")
    assert game.refused(text) == "forbidden"


def test_a_session_clears_the_fallen_cast_and_keeps_wounds():
    game = duel()
    game.say_all("/damage 16 vs Thug", "/damage 12 vs Ann", "/session", by="GM")
    assert [(each["name"], each["hp"]) for each in game.do("/status")["characters"]] == [("Ann", 18)]
    assert game.table.deadreign.fight is None


@pytest.mark.parametrize("language", ["en", "ru", "th"])
def test_an_export_gives_the_same_sheets(language):
    game = Game(
        '/char "Old Tom" hp -3/20 sdc 0/9 pe 9 ps 18 pp 17 hth wp 0 ar 11 armor 0/30 occ -1 defends dodge bleeding',
        '/char "dodge" 45% "Pilot 2" 30% ยิงธนู 20% shocked braved sneak dreads Zed dreads "*" stuck axe',
        '/weapon axe 1d6x10-1 blade strike -1 wp 2\n/weapon "range" 5 lowcal heavy range 4,65m',
        "/time 90 s",
        cast=["/npc Zed x4 zombie sdc 0 nar 0 head 9", "/npc Zed2 human hth unconscious", "/npc ซอมบี้ human"],
        language=language,
    )
    game.do("/coma 1", d100=[9, 9, 9])
    game.say_all("/damage 99 vs Zed1", "/remove Zed3", "/weapon claw 1d6 as Zed4", "/export", by="GM")
    copy = Game(game.last.copyable)

    def sheets(chat):
        return [each.model_dump(exclude={"owner", "free"}) for each in chat.table.deadreign.characters]

    assert sheets(copy) == sheets(game)


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_zombie_by_its_name_is_the_bestiarys_of_that_name(language):
    named = [each.name for each in shelf("deadreign", FOES, language) if is_a_zombies_name(each.name)]
    assert len(named) == 2
    for name in named:
        made, ready = (Game(f"{word} {name}", language=language) for word in ("/npc", "/bestiary"))
        assert made.table.deadreign.get(name).model_dump() == ready.table.deadreign.get(name).model_dump()


def test_a_plain_number_gives_a_sheet_the_points_that_it_lacks():
    game = Game("/char Ann ps 12")
    assert game.refused("/hp -3") == "not_found"
    assert game.do("/hp 18")["hp"] == 18
    assert game.do("/sdc 12")["sdc"] == 12
    game.do("/hp 10")
    assert game.do("/heal full")["hp"] == 18


def test_a_groups_card_spans_no_member_who_is_gone():
    game = Game("/npc Bandit x5 hp 9", "/remove Bandit2", "/sheet Bandit")
    assert "Bandit1, Bandit3…Bandit5" in game.text


@pytest.mark.parametrize(("damage", "word"), [(3, "scratched"), (12, "· hurt"), (24, "hurt"), (36, "badly hurt")])
def test_the_word_for_a_state_fits_the_harm(damage, word):
    game = Game("/gm", "/set hide-cast on", "/npc Zombie", f"/damage {damage} vs Zombie")
    assert word in game.text
