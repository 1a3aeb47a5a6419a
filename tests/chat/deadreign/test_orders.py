"""Standing orders (D38)."""

import random

import pytest

from engine.deadreign.orders import MAX_MOVES
from engine.dice import RandomSource
from tests.chat.deadreign.playing import ANN, MACHETE, Game, duel

BAT = "/weapon bat 2d6"


def skirmish(*own, cast="/npc Zed x2 sloucher hp 5 sdc 0 attacks 2"):
    """Ann, and then two Slouchers, with a GM."""
    game = Game(ANN, *own, cast=["/gm", cast])
    game.gm("/init", d20=[9, 5])
    return game


def names(result):
    return [each["name"] for each in result["rolls"]]


def test_turns_come_in_the_order_of_initiative_and_stop_at_one_with_no_order():
    game = skirmish(BAT, "/parry always")
    assert names(game.do("/strike vs Zed1 all round", d20=[2])) == ["Ann"]
    played = game.gm("/swarm all round", d20=[2] * 7)
    assert names(played) == ["Zed1", "Zed2", "Ann", "Zed1", "Zed2", "Ann", "Ann"]
    assert game.text.count("[2]") == 7


def test_an_order_ends_with_the_round_unless_it_is_renewed_by_one_who_may():
    game = skirmish(BAT)
    game.do("/strike all round", d20=[2])
    game.gm("/swarm all round", d20=[2] * 7)
    assert names(game.gm(game.command("all round again"), d20=[9, 5, *[2] * 8]))[0] == "Ann"
    assert names(game.do(game.command("all round again"), d20=[9, 5, 2])) == ["Ann"]
    assert "rolls" not in game.gm("/round", d20=[9, 5])
    assert game.refused("/carry on") == "rule"


def test_an_unanswered_hit_stops_play_and_its_answer_lets_it_go_on():
    game = skirmish(BAT)
    game.do("/strike all round", d20=[2])
    assert names(game.gm("/swarm all round", d20=[10, 2])) == ["Zed1", "Zed2"]
    answered = game.do("/parry", d20=[15, 2, 2, 2, 2])
    assert (answered["success"], names(answered)) == (True, ["Ann", "Zed1", "Zed2", "Ann"])


@pytest.mark.parametrize("onward", ["/carry on", "/next"])
def test_a_hero_who_loses_hp_stops_play_until_somebody_carries_on(onward):
    game = skirmish(BAT, "/char sdc 0 defends take")
    game.do("/strike all round", d20=[2])
    assert names(game.gm("/swarm all round", d20=[10, 2], d4=[1])) == ["Zed1", "Zed2"]
    assert "Carry on" in game.labels[0]
    assert names(game.do(onward, d20=[2] * 5))[0] == "Ann"


def test_the_hurt_hero_may_end_the_order_and_nobody_elses():
    game = skirmish(BAT, "/char sdc 0 defends take")
    game.do("/strike all round", d20=[2])
    game.gm("/swarm all round", d20=[10, 2], d4=[1])
    game.do(game.command("Ann: end the order"))
    assert game.refused("/carry on") == "rule"
    assert game.refused("/carry on off Zed") == "forbidden"


@pytest.mark.parametrize(("instead", "faces"), [("/strike vs Zed2", [2]), ("/hold Ann", [])])
def test_another_attack_or_holding_takes_the_orders_place(instead, faces):
    game = skirmish(BAT)
    game.do("/strike all round", d20=[2])
    game.do(instead, d20=faces)
    assert names(game.gm("/swarm", d20=[2, 2])) == ["Zed1", "Zed2"]


def test_an_empty_gun_stops_play_and_a_reload_lets_it_go_on():
    game = duel("/weapon colt 1d6 shots 1 wp 1", cast=["/npc Thug attacks 1"])
    game.do("/shoot vs Thug all round", d20=[2])
    game.gm("/next")
    assert game.labels[0] == "Reload colt"
    assert names(game.do(game.command("Reload"), d20=[2])) == ["Ann"]


def test_a_stuck_blade_is_pulled_out_and_not_swapped_for_the_next_weapon():
    game = skirmish(MACHETE, BAT, cast="/npc Zed x2 sloucher attacks 1")
    game.do("/strike all round", d20=[15], d6=[1, 1], d100=[1])
    assert names(game.gm("/swarm", d20=[2, 2, 15, 2], d6=[1, 1], d100=[99])) == ["Zed1", "Zed2", "Ann", "Ann"]
    assert "[99]" in game.text


def test_members_of_a_fast_group_wait_for_their_own_turns_and_keep_their_targets():
    game = Game(ANN, cast=["/npc Dog x2 hp 9"])
    game.do("/char Bob hp 9", "Other")
    game.gm("/init", d20=[10, 15, 5, 2])
    assert names(game.gm("/swarm all round", d20=[2])) == ["Dog1"]
    assert names(game.do("/strike vs Dog1", d20=[2, 3])) == ["Ann", "Dog2"]
    assert "Dog → Bob" in game.text


def test_an_order_with_no_fight_or_no_sheet_to_hit_is_refused():
    assert Game(ANN, "/npc Zed").refused("/strike all round") == "rule"
    game = Game(ANN)
    game.say_all('/init Ann "Ghost"')
    assert game.refused("/strike vs Ghost all round") == "not_found"


def test_an_order_outlives_a_renaming_and_not_its_target():
    game = duel(BAT)
    game.do("/strike all round", d20=[2])
    game.gm("/rename Thug Boss")
    assert names(game.gm("/next", d20=[2])) == ["Ann"]
    game.gm("/remove Boss")
    assert game.refused("/carry on") == "rule"


@pytest.mark.parametrize(("dice", "whole"), [("1d4", MAX_MOVES + 1), ("20d4", 5)])
def test_play_stops_cleanly_at_a_messages_budget_and_one_undo_takes_it_all_back(dice, whole):
    game = Game(cast=["/npc Red x8 hp 9999 attacks 20\n/npc Blue hp 99999 attacks 1"])
    game.say_all("/init Red", by="GM")
    before = game.table.board()
    spent = "/roll 800d2\n" if dice == "20d4" else ""
    made = len(game.say_all(f"{spent}/swarm {dice} +9 vs Blue all round", by="GM").result["rolls"])
    assert 8 <= made <= max(whole, 16)
    assert "all that fits" in game.text
    assert game.say_all(game.command("Carry on"), by="GM").result["rolls"]
    game.say_all("/undo", "/undo", by="GM")
    assert game.table.board() == before


def test_a_fix_changes_the_order_and_keeps_every_die():
    game = duel(BAT, cast=["/npc Thug attacks 1 hp 99"])
    game.gm("/next Thug")
    game.do("/strike all round", d20=[5, 6, 7, 8], d6=[1] * 4 + [1] * 4)
    assert [each["total"] for each in game.do("/fix +1")["rolls"]] == [6, 7, 8, 9]


def turns(game, plans):
    """Whose turn it is, with that one's attack on its first target, or on the next of that group who stands."""
    while (state := game.table.deadreign).on_turn() and not state.is_decided():
        sheet = state.get(state.on_turn().name)
        attack, first = plans[sheet.name]
        members = state.called(state.get(first).group or first)
        place = [each.name for each in members].index(first)
        target = next(each.name for each in members[place:] + members[:place] if each.standing)
        yield sheet, f"{attack} as {sheet.name} vs {target}"


def by_hand(game, plans):
    for sheet, attack in turns(game, plans):
        if game.say(attack).failed:
            game.say_all(f"/{'pull' if sheet.stuck else 'reload'} as {sheet.name}")


def by_order(game, plans):
    given = set()
    for sheet, attack in turns(game, plans):
        if sheet.name not in given:
            given.add(sheet.name)
            game.say_all(f"{attack} all round")
        elif game.say("/carry on").failed:
            game.say_all(f"/reload as {sheet.name}")


@pytest.mark.parametrize("seed", range(12))
def test_with_the_same_dice_an_order_ends_as_the_attacks_typed_one_by_one(seed):
    chance, ends = random.Random(seed), []
    weapons = {"bat 2d6": "/strike", "axe 2d6 blade": "/strike head", "colt 3d6 shots 2 wp 1": "/shoot aimed"}
    sheets, plans = [f"/npc Zed x3 {chance.choice(['sloucher', 'zombie'])} hp 9 sdc 3 nar 6 attacks 2"], {}
    for name in ("Ann", "Bob"):
        weapon, habit = chance.choice(list(weapons)), chance.choice(["parry", "dodge", "take"])
        sheets += [f"/char {name} hp 60 sdc 2 attacks 5 hth defends {habit}", f"/weapon {weapon}"]
        plans[name] = weapons[weapon], f"Zed{chance.randint(1, 3)}"
    plans |= {f"Zed{number}": ("/strike", chance.choice(["Ann", "Bob"])) for number in (1, 2, 3)}
    start = Game("\n".join(sheets), "/init")
    for play in (by_hand, by_order):
        game = start.fork()
        game.source = RandomSource(random.Random(seed))
        play(game, plans)
        state = game.table.deadreign
        left = [(each.name, each.left, each.owed) for each in state.fight.combatants]
        ends.append(([each.model_dump() for each in state.characters], left, game.source.face(10**6)))
    assert ends[0] == ends[1]
