"""Initiative and turns."""

from tests.chat.deadreign.playing import ANN, THUG, Game, duel


def test_d9_only_the_tied_roll_again_however_often():
    order = Game().do("/init A B C D", d20=[9, 9, 20, 9, 4, 7, 7, 1, 2])["order"]
    assert order == ["C", "D", "B", "A"]


def test_d9_a_sneak_attack_that_hits_opens_the_fight():
    game = Game(ANN, cast=[THUG])
    game.do("/strike sneak vs Thug", d20=[12], d4=[1])
    assert game.gm("/init")["order"] == ["Ann", "Thug"]
    assert game.gm("/round", d20=[5, 15])["order"] == ["Thug", "Ann"]


def test_d9_a_latecomer_rolls_and_so_does_one_who_had_no_need_to():
    game = Game()
    game.do("/init Ann Zed sloucher")
    assert game.do("/join Bob +3", d20=[10, 8])["order"] == ["Bob", "Ann", "Zed"]
    assert game.do("/drop Bob") == {"round": 1, "order": ["Ann", "Zed"], "turn": "Ann"}


def test_d10_turns_go_round_until_every_attack_is_spent():
    game = duel()
    assert [game.gm("/next")["turn"] for _ in range(5)] == ["Thug", "Ann", "Thug", "Ann", "Ann"]
    assert game.gm("/next", d20=[5, 15]) == {"round": 2, "order": ["Thug", "Ann"], "turn": "Thug"}


def test_d10_a_debt_goes_into_the_next_round_and_the_spent_cannot_attack():
    game = duel()
    game.do("/shoot wp 1 aimed head", d20=[1])
    game.do("/shoot wp 1 aimed head", d20=[1])
    assert game.refused("/strike") == "rule"
    game.gm("/round", d20=[15, 5])
    assert game.sheet("Ann", "attacks_left") == 2


def test_d10_holding_passes_the_turn_for_nothing():
    game = duel()
    assert game.do("/hold")["turn"] == "Thug"
    assert game.sheet("Ann", "attacks_left") == 4


def test_a_turns_prompt_attacks_once_and_the_target_is_remembered():
    game = duel()
    attack, other = game.command("Thug"), game.command("Other action")
    game.do(attack, d20=[12], d4=[1])
    assert game.refused(attack) == game.refused(other) == "rule"
    assert game.gm("/strike vs Ann", d20=[1])["rolls"][0]["name"] == "Thug"
    assert game.do("/strike", d20=[12], d4=[2])["damage"] == 2


def test_a_fallen_target_is_not_attacked_by_habit():
    game = duel(cast=["/npc Rat hp 2"])
    game.say_all("/join Rat", by="GM")
    game.do("/strike vs Rat", d20=[12], d4=[4])
    assert game.refused("/strike") == "not_found"
    assert game.labels == ["Thug"]


def test_the_round_settles_what_nobody_answered():
    game = duel()
    game.gm("/strike as Thug vs Ann", d20=[12])
    assert game.refused("/round", "GM") == "syntax"
    game.gm(game.command("Yes"), d4=[3], d20=[15, 5])
    assert game.sheet("Ann", "sdc") == 7


def test_a_group_spreads_its_attacks_and_leaves_the_fallen_alone():
    game = Game("/char Ann hp 3 defends take", cast=["/npc Zed x4 sloucher"])
    game.do("/char Bob hp 30 defends take", "Other")
    game.gm("/strike as Zed vs all", d20=[12] * 4, d4=[3, 1, 1, 1])
    assert (game.sheet("Ann", "hp"), game.sheet("Bob", "hp")) == (0, 27)


def test_bare_names_spend_their_attacks():
    game = Game()
    game.do("/init Player attacks 1 Zed sloucher")
    game.do("/strike", d20=[1])
    assert game.do("/init")["turn"] == "Zed"
    assert game.refused("/strike") == "rule"
