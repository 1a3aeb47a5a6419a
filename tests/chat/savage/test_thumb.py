"""A fight by taps: the verdict comes first, and each reply carries the next fighter's moves."""

import pytest

from bots.chat.games.savage.content_words import POWERS
from bots.chat.model.reply import row_text
from bots.chat.text.translator import translator
from engine.savage import PowerId
from locales import LANGUAGES
from tests.chat.savage.helpers import labels, refuses, totals
from tests.support.chat import Chat, buttons_of

MISS = {8: [2], 6: [2]}
BARE_MISS = {6: [2, 2]}


@pytest.mark.parametrize(
    ("target", "dice", "headline"),
    [
        ("Bandit1", MISS, "💨 Anna: Miss"),
        ("Bandit1", {8: [1], 6: [1]}, "‼️ Anna: Critical failure"),
        ("Bandit1", {8: [5, 1], 6: [2, 1]}, "🛡 Bandit1: no effect"),
        ("Bandit1", {8: [5, 3], 6: [2, 3]}, "💫 Bandit1: Shaken"),
        ("Bandit1", {8: [5, 7], 6: [2, 3]}, "💀 Bandit1 out of the fight"),
        ("Boss", {8: [7, 7], 6: [2, 5]}, "🩸 Boss: 2 wounds · Shaken"),
    ],
)
def test_an_attacks_verdict_is_its_headline_and_its_arithmetic_is_apart(chat, target, dice, headline):
    reply = chat.say(f"/attack vs {target}", dice=dice)
    assert (reply.headline, reply.body) == (headline, ())
    assert row_text(reply.working[0]).startswith("d8: ")


@pytest.mark.parametrize("seed", range(8))
def test_a_round_of_four_against_four_takes_six_taps_with_the_next_deal(seed):
    chat = Chat("ru", "savage", seed)
    for name in ("Anna", "Boris", "Vera", "Gleb"):
        chat.say_all(f"/char {name} fighting d8 strength d8 vigor d4", by=name)
    chat.say_all("/gm", "/npc Bandit x4 fighting d10 strength d4 toughness 9", "/init", by="GM")
    taps = 0
    while chat.table.savage.fight.round == 1:
        chat.say_all(buttons_of(chat.last)[0].command, by="GM")
        taps += 1
    assert taps <= 6


def test_an_attack_offers_the_next_fighters_moves_to_that_fighter_alone_and_once(fight):
    first = fight.tap("Bandit1", dice=MISS)
    command = fight.button("Bandit2", first).command
    assert command.startswith("/attack 2 ^") and "Turn: Boris" in fight.text
    assert "Boris is not your character" in refuses(fight, command, "forbidden").headline
    second = fight.say(command, "Boris", dice=BARE_MISS)
    assert second.caption.startswith("Boris → Bandit2")
    for by in ("Boris", "GM"):
        assert "has had its turn" in refuses(fight, command, "rule", by).headline
    assert labels(second)[:3] == ["Bandit → everyone", "Bandit → Anna", "Bandit → Boris"]
    assert totals(fight.tap("everyone", "GM", reply=second, dice={6: [2, 3, 4]})) == [2, 3, 4]
    assert labels(fight.tap("Anna", "GM", dice={10: [2], 6: [2]}))[0] == "Next round"


@pytest.mark.parametrize("meanwhile", ["/damage 40 vs Boris", "/hold Boris", "/drop Boris", "/next\n/next", "/round"])
def test_a_button_never_acts_for_another_than_it_was_made_for(fight, meanwhile):
    command = fight.button("Bandit2", fight.tap("Bandit1", dice=MISS)).command
    fight.say_all(meanwhile, by="GM")
    refuses(fight, command, "rule", by="GM")


def test_a_benny_on_the_last_attack_leaves_the_next_fighters_buttons_good(fight):
    first = fight.tap("Bandit1", dice=MISS)
    fight.tap("Benny", dice=MISS)
    assert totals(fight.tap("Bandit2", "Boris", reply=first, dice=BARE_MISS)) == [2]


def test_the_gms_typed_attack_is_that_of_the_foe_who_is_due(fight):
    fight.say_all("/next", "/next", by="GM")
    fight.say("/attack vs Anna", "GM", dice={6: [2, 2, 2]})
    assert fight.say("/attack vs Anna", "GM", dice={10: [2], 6: [2]}).caption.startswith("Boss → Anna")


def test_the_shaken_roll_spirit_and_attack_in_one_tap(fight):
    fight.say("/shaken Anna")
    reply = fight.tap("Bandit1", dice={8: [4, 2], 6: [1, 2]})
    assert totals(reply) == [2] and not fight.table.savage.get("Anna").condition.shaken


def test_one_who_stays_shaken_has_spent_the_turn_but_may_buy_the_attack(fight):
    fight.say("/shaken Anna")
    reply = fight.tap("Bandit1", dice=MISS)
    assert reply.headline == "💫 Anna: Still Shaken" and "Turn: Boris" in fight.text
    bought = fight.tap("unshake and attack", dice=MISS)
    assert bought.caption.startswith("Anna → Bandit1") and fight.table.savage.get("Anna").bennies == 2


def test_other_moves_begin_the_next_turn_and_offer_manoeuvres(fight):
    fight.tap("Bandit1", dice=MISS)
    refuses(fight, fight.button("Other moves").command, "forbidden")
    moves = fight.say("/moves", "Boris")
    assert moves.result["turn"] == "Boris" and {"Hold", "Defend", "Test: Taunt"} <= set(labels(moves))
    assert fight.tap("Wild Attack", "Boris").failed
    assert totals(fight.tap("Bandit3", "Boris", dice=BARE_MISS)) == [4]


def test_an_empty_gun_is_offered_its_reload(fight):
    fight.say_all("/weapon rifle shots 1", "/weapon rifle")
    fight.say("/attack vs Boss", dice=MISS)
    fight.say("/round", "GM", cards=["AH", "KH", "QH", "JH"])
    assert labels(fight.last)[0] == "Reload"
    assert fight.tap("Reload").result["ammo"] == 1 and labels(fight.last)[0] == "⚔ Bandit1"


def test_a_usual_modifier_is_two_taps_after_the_roll(fight):
    fight.tap("Boss", dice={8: [5], 6: [2]})
    fight.tap("±")
    assert totals(fight.tap("Wild Attack", dice={8: [1], 6: [1]})) == [7]


def test_a_condition_is_a_tap_each_way(chat):
    chat.say("/condition")
    assert chat.tap("Prone").result["conditions"] == ["prone"]
    chat.say("/condition")
    assert chat.tap("✓ Prone").result["conditions"] == []


def test_one_die_at_two_targets_offers_two_actions_and_autofire_only_to_a_gun(chat):
    assert labels(refuses(chat, "/attack vs Bandit1 Bandit2", "syntax")) == ["two actions"]
    assert totals(chat.tap("two actions", dice={8: [4, 5], 6: [2, 2]})) == [2, 3]
    assert labels(refuses(chat, "/attack rifle vs Bandit1 Bandit2", "syntax")) == ["two actions", "rof 2"]


def test_the_tracker_is_one_a_fight_and_shows_cards_wounds_and_conditions(fight):
    first = fight.say("/damage 8 vs Boss", keeps_tracker=True).tracker
    second = fight.say("/prone Bandit2", "GM", keeps_tracker=True).tracker
    assert (first.fight, second.headline) == (second.fight, "Round 1 · Turn: Anna")
    lines = ["▸ A♠ Anna", "K♠ Boris", "Q♠ Bandit ×3 · Bandit2: Prone", "J♠ Boss · 1 wound · Shaken"]
    assert list(map(row_text, second.body)) == lines
    assert fight.say("/end", "GM", keeps_tracker=True).tracker.over
    assert fight.say("/init", "GM", keeps_tracker=True).tracker.fight != first.fight


def test_the_practice_hero_is_first_by_ambush_and_then_goes_by_the_cards():
    chat = Chat("en", "savage")
    reply = chat.say("/practice", cards=["KS"])
    assert reply.headline == "Turn: Bram"
    assert "▸ — Bram\nK♠ Goblin ×2\nAn ambush: Bram acts first, with no card." in chat.text
    chat.tap("Goblin1", dice={10: [2], 6: [2]})
    assert "Turn: Goblin ×2" in chat.text
    assert chat.say("/round", cards=["4C", "JD"]).headline == "Turn: Goblin ×2"


def test_the_last_of_a_group_has_the_turn_by_name(fight):
    fight.say_all("/wound Bandit1 1", "/wound Bandit2 1", "/shaken Bandit3", "/next", by="GM")
    assert "Then: Bandit3, Boss" in fight.text
    assert fight.say("/next", "GM").headline == "Turn: Bandit3"
    assert "Q♠ Bandit3 · Shaken" in fight.text


def test_wounds_on_top_of_others_are_told_as_an_addition(chat):
    assert chat.say("/damage 8 vs Boss").headline == "🩸 Boss: 1 wound · Shaken"
    assert chat.say("/damage 12 vs Boss").headline == "🩸 Boss: +2 wounds"
    assert "Boss: 3 wounds" in chat.text


@pytest.mark.parametrize("command", ["/attack", "/attack two actions", "/damage 2d6", "/cast bolt"])
def test_a_name_before_the_target_is_asked_about(fight, command):
    reply = refuses(fight, f"{command} Boss vs Anna", "syntax", by="GM")
    assert [button.command for button in buttons_of(reply)[:2]] == [
        f"{command} {word} Boss vs Anna" for word in ("as", "vs")
    ]


def test_healing_anothers_hero_by_hand_offers_the_roll(chat):
    chat.say_all("/wound 1", by="Boris")
    refuses(chat, "/heal Boris", "forbidden")
    assert chat.tap("Aid: Boris", dice={4: [1], 6: [6, 1]}).result["wounds"] == 0


def test_a_choice_of_whom_to_help_does_not_speak_of_a_target(chat):
    chat.say_all("/wound all 1", by="GM")
    assert chat.say("/aid").headline == "Who is it for?"


@pytest.mark.parametrize(("dice", "told"), [([3, 4, 3], True), ([5, 5], False)])
def test_an_injury_names_the_attribute_that_it_lowers(chat, dice, told):
    chat.say("/injury", dice={6: dice})
    assert ("Vigor is a die type lower" in chat.text) == told


def test_a_task_that_runs_out_is_lost_once_and_is_not_called_a_fight(chat):
    chat.say_all("/task 3 1", by="GM", cards=["AS", "KS"])
    chat.say("/round", "GM", cards=["2S", "3S"])
    assert chat.text == "⌛ The task is lost\nRound 2\nTokens: 0 of 3"
    assert chat.tap("End the task", "GM").headline == "🏁 The task is over"


def test_an_effect_is_followed_by_what_it_changes(chat):
    assert chat.say("/effect Anna blessing +1 notice 2 rounds").headline == "✨ Anna: blessing (Notice +1) ⏳2"


def test_a_hero_made_by_taps_is_offered_a_weapon_after_the_edge():
    chat = Chat("en", "savage")
    chat.say_all("/create Marta", "/create edge")
    assert "Pick a weapon" in labels(chat.tap("Brawny"))


def test_next_under_a_fighters_name_passes_that_fighter_unless_it_is_typed(fight):
    fight.say_all("/shaken", by="Boris")
    fight.say("/attack vs Bandit1", dice=MISS)
    assert "Turn: Boris" in fight.text
    assert fight.fork().say("/next", "Boris").headline == "Turn: Boris"
    assert fight.tap("Next", "Boris").headline == "Turn: Bandit ×3"


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_modifier_may_follow_the_name_of_any_power(language):
    chat = Chat(language, "savage")
    chat.say_all("/char Vera spellcasting d8 pp 30")
    for power, named in POWERS.items():
        trait = " notice" if power in (PowerId.BOOST, PowerId.LOWER) else ""
        reply = chat.fork().say(f"/cast {translator(language).word(named)} +1{trait} cost 2", dice={8: [2], 6: [1]})
        assert totals(reply) == [3], power
