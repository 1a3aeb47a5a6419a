"""A fight on a phone: the verdict first, short taps that work once, and the tracker."""

import pytest

from tests.chat.deadreign.playing import ANN, Game, duel
from tests.support.chat import buttons_of


def horde(*own, language="en"):
    """Ann and Bob, in that order, against three Slouchers, with a GM."""
    game = Game(ANN, "/weapon bat 2d6", *own, cast=["/gm", "/npc Zed x3 sloucher hp 5 sdc 0"], language=language)
    game.do("/char Bob hp 20 sdc 5 attacks 1 hth", "Other")
    game.gm("/init", d20=[15, 10, 9, 8, 7])
    return game


def first(game):
    return buttons_of(game.last)[0].command


@pytest.mark.parametrize(
    ("faces", "headline"),
    [
        ({"d20": [3]}, "💨 Ann → Zed1 · Miss"),
        ({"d20": [12]}, "🛡 Ann → Zed1 · No harm done"),
        ({"d20": [13], "d6": [1, 1]}, "🩸 Ann → Zed1 · 2 damage"),
        ({"d20": [20], "d6": [1, 1]}, "💥 Ann → Zed1 · 4 damage"),
        ({"d20": [13], "d6": [3, 3]}, "💀 Zed1 is destroyed"),
    ],
)
def test_the_verdict_comes_first_and_the_dice_are_the_working(faces, headline):
    game = horde()
    game.do(first(game), **faces)
    assert game.text.splitlines()[0] == headline
    assert f"[{faces['d20'][0]}]" in "".join(span.text for span in game.last.working[0])


@pytest.mark.parametrize("end", ["/round", "/end", "/time 1 h yes", "/rest 1 day yes"])
def test_a_death_is_never_left_to_the_last_line(end):
    game = Game("/char Ann hp -10/20 pe 10 bleeding bled-for 50", "/char Bob hp 9", "/init Bob")
    if end.startswith("/rest"):
        game = Game("/char Ann hp 5 bleeding")
    game.say_all(end)
    assert game.last.headline == "💀 Ann is dead"


def test_a_blade_that_comes_free_takes_no_line_but_its_die_is_shown():
    game = horde("/weapon bat off", "/weapon axe 1d4 blade")
    game.do(first(game), d20=[13], d4=[1], d100=[61])
    assert len(game.last.working) == 2
    assert "[61]" in game.text


def test_a_tap_reads_as_speech_and_is_its_fighters_alone_once():
    game = horde(language="th")
    tap = first(game)
    assert tap.partition(" ^")[0] == "/ตี 1"
    assert game.refused(tap, "Other") == "forbidden"
    assert game.gm(tap, d20=[3])["rolls"][0]["name"] == "Ann"
    assert game.refused(tap) == game.refused(tap, "Other") == "rule"


@pytest.mark.parametrize("fate", ["/damage 35 vs Ann", "/remove Ann"])
def test_a_tap_never_acts_as_whoever_has_the_turn_by_now(fate):
    game = horde()
    tap = first(game)
    game.gm(fate)
    assert game.refused(tap, "GM") == "rule"


def test_a_member_is_named_in_full_where_two_groups_have_its_number():
    game = horde()
    game.say_all("/npc Rat x2 sloucher", "/join Rat", by="GM")
    assert "Zed1" in game.command("Zed1")
    assert "Zed" not in game.command("Zed3")
    assert game.refused("/strike 1") == "not_found"


def mobbed():
    game = horde()
    game.do(first(game), d20=[1])
    game.do(first(game), "Other", d20=[1])
    assert game.labels[0] == "All Zed attack"
    game.gm(first(game), d20=[10, 11, 12])
    return game


def test_always_parry_answers_every_waiting_hit_and_the_next_ones():
    game = mobbed()
    assert game.labels[:2] == ["Ann: Always Parry", "Bob: Always Parry"]
    always = first(game)
    assert game.refused(always, "Other") == "forbidden"
    game.do(always, d20=[10, 12])
    assert "2 of 2 stopped" in game.last.headline
    ask = game.command("Ask me")
    assert game.refused(always) == "rule"
    assert "damage" not in game.gm("/strike as Zed1 vs Ann", d20=[10, 15])
    game.do(ask)
    game.gm("/strike as Zed2 vs Ann", d20=[10])
    assert "Ann: Parry" in game.labels


def test_always_parry_never_eats_the_next_round():
    game = duel("/char attacks 1")
    game.do("/parry always")
    game.gm("/strike as Thug vs Ann", d20=[10, 15])
    assert game.gm("/strike as Thug vs Ann", d20=[10], d4=[2])["damage"] == 2
    game.gm("/round", d20=[15, 5])
    assert game.sheet("Ann", "attacks_left") == 1


def test_a_single_hit_is_first_offered_a_plain_parry():
    game = duel()
    game.gm("/strike as Thug vs Ann", d20=[12])
    assert game.labels[:5] == ["Parry", "Dodge", "Entangle", "Take it", "Always Parry"]


@pytest.mark.parametrize(
    ("weapons", "label"),
    [
        (["/weapon colt 3d6 gun shots 0/6"], "Reload colt"),
        (["/weapon colt 3d6 gun shots 0/6 spare 0", "/weapon bat 2d6"], "⚔ Thug"),
        (["/weapon colt 3d6 gun shots 0/6 spare 0", "/weapon uzi 3d6 gun"], "🔫 Thug"),
        (["/weapon colt 3d6 gun shots 0/6 spare 0"], "⚔ Thug"),
        (["/weapon axe 2d6 blade", "/char stuck axe"], "Pull out axe"),
    ],
)
def test_the_first_button_is_always_a_move_that_works(weapons, label):
    game = duel(*weapons)
    assert game.labels[0] == label
    game.say_all(first(game))


def test_the_tracker_follows_one_fight_and_the_next_is_another():
    game = horde()
    begun = game.say("/strike vs Zed1", dice={20: [13], 6: [3, 3]}, keeps_tracker=True).tracker
    assert "Zed1" in str(begun.body[-1])
    assert game.say("/round", "GM", keeps_tracker=True).tracker.fight == begun.fight
    assert game.say("/init all yes", "GM", keeps_tracker=True).tracker.fight != begun.fight


def test_healing_with_no_amount_offers_some():
    game = Game(ANN, "/hp -9")
    game.refused("/heal Ann")
    assert game.do(game.command("2d6"), d6=[2, 3])["hp"] == 16


def test_a_dead_hero_is_offered_another():
    game = Game(ANN)
    game.do("/damage 50 vs me")
    assert game.command("Take a hero") == "/heroes"


def test_one_whose_attacks_are_spent_is_not_offered_to_end_everyones_round():
    game = duel("/char attacks 1")
    game.do("/strike Thug", d20=[2])
    game.refused("/strike Thug")
    assert game.labels == ["/init"]
    assert game.do("/init")["turn"] == "Thug"


def test_a_defence_with_no_hit_gives_its_own_example():
    game = Game(ANN)
    game.refused("/dodge")
    assert "/dodge vs 15" in game.text


def test_a_shot_that_is_not_understood_lists_the_ways_to_shoot():
    game = Game(language="th")
    game.refused("/ยิง สวยๆ")
    assert all(word in game.text for word in ("เล็ง", "หัว", "กดรัว", "เผาขน"))


def test_a_hit_that_is_taken_is_headed_as_an_attack_is():
    game = Game(ANN, cast=("/npc Zed zombie",))
    game.gm("/strike as Zed vs Ann", d20=[12])
    assert game.last.caption == ""
    game.do("/take", d4=[3])
    assert (game.last.headline, game.last.caption) == ("🩸 Zed → Ann · 3 damage", "")


def test_damage_on_nobody_does_not_look_like_the_rollers_wound():
    game = Game()
    game.do("/damage 1d6", d6=[4])
    assert game.last.headline == "🎯 Player · 4 damage"


def test_a_new_survivors_attributes_are_shown_once():
    game = Game()
    game.say("/create Bob")
    assert game.text.count("I.Q.") == 1


def test_a_failed_defence_says_whose_attacks_are_left():
    game = duel()
    game.gm("/strike as Thug vs Ann", d20=[12])
    game.do("/parry", d20=[2], d4=[3])
    assert game.last.caption == "Ann · 3 left"


@pytest.mark.parametrize("said", ["/strike head vs Zed1", "/ตีหัว1ครับ"])
def test_an_attack_on_the_dead_offers_the_living(said):
    game = Game(ANN, "/weapon bat 2d6", cast=["/npc Zed x2 sloucher"])
    game.gm("/init", d20=[9, 5])
    game.gm("/damage 50 vs Zed1")
    assert game.refused(said) == "rule"
    assert game.labels == ["Zed2"]
    assert game.do(game.command("Zed2"), d20=[2])["cost"] == 2
