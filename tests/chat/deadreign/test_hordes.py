"""Hordes (D39)."""

from tests.chat.deadreign.playing import ANN, Game


def siege():
    """Ann and Bob, and then forty zombies."""
    game = Game(ANN, "/weapon bat 2d6", cast=["/gm", "/npc Zombie x40"])
    game.do("/char Bob hp 20 sdc 20", "Other")
    game.gm("/init", d20=[15, 10])
    return game


def lines_about(game, word):
    return [line for line in game.text.splitlines()[1:] if word in line]


def test_it_rolls_initiative_once_and_latecomers_share_the_roll():
    game = Game(ANN, cast=["/npc Rat x9 hp 1"])
    assert game.gm("/init", d20=[10, 10, 3, 12])["order"][-1] == "Ann"
    game.gm("/npc Rat +2")
    assert game.gm("/join Rat")["order"][-1] == "Ann"


def test_eight_are_no_horde():
    game = Game(ANN, cast=["/npc Rat x8 hp 1"])
    assert len(game.gm("/swarm as Rat vs Ann", d20=[2] * 8)["rolls"]) == 8


def test_it_has_one_line_wherever_it_is_told_of():
    game = siege()
    for said in ("/init", "/status", "/damage 3 vs Zombie", "/perception 14 as Zombie"):
        game.say_all(said, by="GM")
        assert len(lines_about(game, "Zombie")) == 1, game.text
    tracker = game.say("/damage 99 vs Zombie7", "GM", keeps_tracker=True).tracker
    assert len(tracker.body) == 3
    assert "Zombie ×39 ⚔3 · hurt: 39 · down: 1" in str(tracker.body[-1])


def test_four_reach_each_target_and_the_rest_lose_the_action():
    game = siege()
    assert len(game.gm("/swarm as Zombie", d20=[2] * 8)["rolls"]) == 8
    assert {each.left for each in game.table.deadreign.fight.combatants[2:]} == {2}


def test_a_target_who_falls_sends_no_fifth_at_another():
    game = siege()
    game.gm("/char Bob hp 1 sdc 0 defends take")
    assert len(game.gm("/swarm as Zombie", d20=[2, 15, 2, 2, 2], d4=[4])["rolls"]) == 5


def test_a_count_sends_the_next_so_many_and_costs_the_others_nothing():
    game = siege()
    game.say_all("/next Ann Bob", by="GM")
    for sent in (["Zombie1", "Zombie2", "Zombie3"], ["Zombie4", "Zombie5", "Zombie6"]):
        assert [each["name"] for each in game.gm("/swarm 3 vs Ann", d20=[2] * 3)["rolls"]] == sent
    assert game.sheet("Zombie7", "attacks_left") == 3


def test_on_its_turn_the_whole_of_it_acts_unless_one_is_named():
    game = siege()
    game.say_all("/next Ann Bob", by="GM")
    assert len(game.gm("/strike vs Ann", d20=[2] * 4)["rolls"]) == 4
    game.say_all("/next Ann Bob", by="GM")
    assert game.gm("/next")["turn"] == "Ann"
    assert len(game.gm("/strike as Zombie9 vs Ann", d20=[2])["rolls"]) == 1


def test_a_hero_gets_one_target_of_it_and_is_not_asked_which():
    game = siege()
    assert [label for label in game.labels if "Zombie" in label] == ["⚔ Zombie1, all round", "⚔ Zombie1"]
    game.do("/strike vs Zombie", d20=[2])
    assert "Zombie1" in game.last.headline


def test_out_of_the_casts_turn_a_swarm_is_by_its_only_group():
    game = siege()
    assert len(game.gm("/swarm vs Ann", d20=[2] * 4)["rolls"]) == 4
    game.say_all("/npc Rat x2 hp 1", "/join Rat", by="GM")
    game.refused("/swarm vs Ann", "GM")
    assert game.labels == ["Zombie", "Rat"]
