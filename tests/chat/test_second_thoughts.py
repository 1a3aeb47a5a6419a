"""`/fix` and `/undo`."""

import pytest

from bots.chat.general.fix import STEPS
from bots.chat.model.incoming import Event
from engine.dice import ScriptedSource
from tests.support.chat import Chat, buttons_of, error, games_of
from tests.support.throws import unnumbered, watching

TABLES = {
    "savage": [
        (
            "Ann",
            "/char Ann fighting d8 shooting d8 strength d8 notice d6\n/weapon axe str+d6\n/weapon bow 2d6 shooting",
        ),
        ("Bob", "/char Bob fighting d6 strength d6"),
        ("GM", "/npc Orc x3 fighting d6 parry 5 toughness 6\n/npc Chief wc fighting d10 strength d8 toughness 7"),
    ],
    "deadreign": [
        ("Ann", "/char Ann hp 20 sdc 10 attacks 4 hth wp 2 prowl 45%\n/weapon axe 2d6 blade\n/weapon colt 3d6 gun"),
        ("Bob", "/char Bob hp 15 sdc 5 attacks 4 ar 10 armor 20"),
        ("GM", "/npc Orc x3 zombie\n/npc Chief hp 30 sdc 10 attacks 4 ar 12 armor 30"),
    ],
}
ROLLS = {
    "savage": [
        ("Ann", "/r 2d6{}", ["+2", "-1"]),
        ("Ann", "/r s8 {}", ["+2", "dark", "tn 6"]),
        ("Ann", "/check notice {}", ["+2", "-4", "dark", "tn 7", "two actions"]),
        ("Ann", "/attack axe vs Orc1 {}", ["+1", "-2", "+4", "dim", "damage +2", "tn 3", "wild attack", "head"]),
        ("Ann", "/attack bow vs Chief {}", ["+2", "-2", "long range", "cover 4", "aim"]),
        ("Ann", "/opposed strength {} vs Bob strength", ["+2", "-2"]),
        ("Ann", "/support notice for Bob {}", ["+4", "-2"]),
        ("GM", "/attack as Orc vs Ann {}", ["+2", "-1", "gang up 2"]),
        ("GM", "/damage 2d6 vs Chief {}", ["raise", "ap 2"]),
    ],
    "deadreign": [
        ("Ann", "/skill prowl {}", ["+20", "-10"]),
        ("Ann", "/perception 14 {}", ["+3", "-5"]),
        ("Ann", "/horror 12 {}", ["+6", "-6"]),
        ("Ann", "/strike axe vs Orc1 {}", ["+2", "-4", "+9", "pull 2"]),
        ("Ann", "/shoot vs Chief {}", ["+5", "aimed", "burst", "wild", "moving"]),
        ("GM", "/strike as Chief vs Bob {}", ["+6", "-6"]),
        ("GM", "/bleed Bob\n/damage 2d6 vs Orc2 {}", ["critical", "blade"]),
        ("Bob", "/dodge vs 12 {}", ["+4", "-4"]),
    ],
}


def table(game, *, fight=False, seed=0):
    chat = Chat("en", game, seed)
    chat.say_all("/gm", by="GM")
    for by, text in TABLES[game]:
        chat.say_all(text, by=by)
    if fight:
        chat.say_all("/init", by="GM")
    return chat


@pytest.mark.parametrize("fight", [False, True])
@pytest.mark.parametrize(("game", "by", "roll", "fixes"), [(game, *row) for game in ROLLS for row in ROLLS[game]])
def test_a_roll_and_its_fix_end_as_the_roll_typed_with_it_on_the_same_dice(game, by, roll, fixes, fight):
    start = table(game, fight=fight).memory.document
    for seed, change in enumerate(fixes * 2):
        typed, fixed = Chat(), Chat(seed=seed)
        typed.memory.document = fixed.memory.document = start
        fixed.say_all(roll.format(""), by=by)
        with watching(fixed.table.next_number) as same_dice:
            got = fixed.say_all(f"/fix {change}", by=by).result
        typed.source = same_dice()
        wanted = typed.say_all(roll.format(change), by=by).result
        assert {**got, "command": ""} == {**wanted, "command": ""}, (seed, change)
        assert typed.source.problem() is None
        assert unnumbered(games_of(fixed.table)) == unnumbered(games_of(typed.table)), (seed, change)


def test_fixes_add_up_and_the_log_has_each_version_while_the_dice_count_once():
    chat = Chat("en")
    chat.say("/r 2d6 #door", dice={6: [2, 3]})
    chat.say("/fix +2", dice={})
    assert chat.say("/fix +4", dice={}).result["rolls"][0]["total"] == 11
    assert "7" in chat.text
    assert [str(total) in entry.outcome for total, entry in zip((5, 7, 11), chat.memory.logged, strict=True)] == [
        True
    ] * 3
    assert chat.say("/stats").result["players"][0]["dice"] == 2
    assert chat.say("/again", dice={6: [1, 1]}).result["rolls"][0]["total"] == 8


def test_the_plus_minus_button_is_its_rollers_and_works_once():
    chat = table("savage")
    panel = chat.tap("±", "Ann", reply=chat.say("/check notice", "Ann", dice={6: [3, 2]}))
    assert error(chat.tap("+2", "Bob", reply=panel)) == "forbidden"
    assert chat.tap("+2", "Ann", reply=panel, dice={}).result["rolls"][0]["total"] == 5
    assert error(chat.tap("+2", "Ann", reply=panel)) == "rule"


def test_the_gm_fixes_anyones_roll_by_name_and_a_player_does_not():
    chat = table("savage")
    chat.say("/check notice", "Ann", dice={6: [3, 2]})
    assert error(chat.say("/fix Ann +2", "Bob")) == "forbidden"
    assert chat.say("/fix Ann +2", "GM", dice={}).result["rolls"][0]["total"] == 5


def test_a_later_attack_on_another_foe_stands_and_each_is_still_one_step_to_undo():
    chat = table("savage", fight=True)
    chat.say("/attack axe vs Orc1", "Ann", dice={8: [4], 6: [1]})
    later = chat.say("/attack vs Orc2", "Bob", dice={6: [5, 1, 6, 1]})
    chat.say("/fix +1", "Ann", dice={8: [7], 6: [5]})

    def hurt():
        sheets = (chat.say(f"/sheet Orc{number}", "GM").result for number in (1, 2))
        return [sheet["shaken"] or sheet["incapacitated"] for sheet in sheets]

    assert hurt() == [True, True]
    assert not chat.tap("Benny: damage", "Bob", reply=later).failed
    chat.say_all("/undo", "/undo", by="GM")
    assert hurt() == [True, False]
    chat.say_all("/undo", by="GM")
    assert hurt() == [False, False]


@pytest.mark.parametrize(
    ("game", "roll", "by", "later"),
    [
        ("savage", "/attack +30 as Chief vs Bob damage 14", "Bob", "/soak"),
        ("savage", "/attack as Chief vs Bob", "GM", "/round"),
        ("savage", "/check fighting +9 as Chief", "GM", "/benny"),
        ("savage", "/opposed fighting +9 as Chief", "Bob", "/resist fighting"),
        ("deadreign", "/strike +30 as Chief vs Bob", "Bob", "/parry"),
        ("deadreign", "/strike as Chief vs Orc1", "GM", "/round"),
    ],
)
def test_a_roll_that_a_later_move_has_built_on_is_refused_by_that_moves_name(game, roll, by, later):
    chat = table(game, fight=True)
    chat.source = ScriptedSource({sides: [sides // 2] * 9 for sides in (4, 6, 8, 10)} | {20: [*range(9, 20)]})
    chat.say_all(roll, by="GM")
    chat.say_all(later, by=by)
    before = chat.memory.document
    assert error(chat.say("/fix +1", "GM")) == "rule"
    assert later.split()[0] in chat.text
    assert chat.memory.document == before


def test_a_fix_that_does_not_read_offers_only_fixes():
    chat = table("savage")
    chat.say_all("/attack axe vs Chief", by="Ann")
    asked = chat.say("/fix vs Orc", "Ann")
    assert asked.failed
    assert [button.command for button in buttons_of(asked)] == [f"/fix vs Orc{number}" for number in (1, 2, 3)]


def test_an_unsent_roll_leaves_no_text_behind_and_is_not_fixed():
    chat = table("savage")
    chat.say_all("/attack axe vs Orc1 #butler", by="Ann", message_id="7")
    chat.say("", "Ann", event=Event.UNSENT, message_id="7")
    assert "butler" not in chat.memory.document + repr(chat.memory.logged) + repr(chat.memory.steps)
    assert error(chat.say("/fix +1", "Ann")) == "rule"


@pytest.mark.parametrize(
    ("game", "miss", "dice"),
    [("savage", "/attack axe vs Orc1", {8: [2], 6: [2]}), ("deadreign", "/strike axe vs Orc1", {20: [2]})],
)
def test_undo_after_a_miss_offers_the_change_before_it_once(game, miss, dice):
    chat = table(game)
    chat.say_all("/remove Chief", by="GM")
    chat.say(miss, "Ann", dice=dice)
    chat.say_all("/r d6", by="Bob")
    offer = chat.say("/undo", "GM")
    assert error(offer) == "rule"
    assert "Chief" in chat.button("Undo").label
    assert chat.tap("Undo", "GM", reply=offer).result == {"command": "undo", "undone": True}
    assert error(chat.tap("Undo", "GM", reply=offer)) == "rule"
    assert not chat.say("/sheet Chief", "GM").failed


@pytest.mark.parametrize(("game", "check"), [("savage", "/check notice"), ("deadreign", "/skill prowl")])
def test_undo_passes_over_plain_rolls_and_checks(game, check):
    chat = table(game)
    chat.say_all("/remove Chief", by="GM")
    chat.say_all(check, "/r d6", "/status", by="Ann")
    assert chat.say("/undo", "GM").result == {"command": "undo", "undone": True}


def test_a_roll_that_the_undone_change_had_a_part_in_is_closed_with_it():
    chat = table("savage")
    chat.say_all("/wound Ann 2", by="GM")
    chat.say_all("/check notice", by="Ann")
    chat.say("/check fighting", "Bob", dice={6: [2, 3]})
    chat.say_all("/undo", by="GM")
    assert chat.say("/benny", "Ann").failed
    assert not chat.say("/benny", "Bob").failed


def test_a_player_undoes_only_their_own_last_change():
    chat = table("savage")
    chat.say_all("/wound Bob 1", by="Bob")
    chat.say_all("/wound Ann 1", by="Ann")
    assert error(chat.say("/undo", "Bob")) == "forbidden"
    assert not chat.say("/undo", "Ann").failed
    assert error(chat.say("/undo", "Ann")) == "forbidden"


def test_undo_asks_first_after_a_setting_and_after_a_fix_of_an_earlier_move():
    chat = table("savage")
    chat.say("/attack axe vs Orc1", "Ann", dice={8: [4], 6: [1]})
    chat.say_all("/wound Bob 1", by="Bob")
    chat.say("/fix +1", "Ann", dice={8: [7], 6: [5]})
    chat.say_all("/gm Ann", by="GM")
    assert error(chat.say("/undo", "Ann")) == "rule"
    assert not chat.tap("/wound", "Ann").failed
    chat.say_all("/set bare off", by="Ann")
    assert error(chat.say("/undo", "Ann")) == "rule"
    assert not chat.tap("/attack", "Ann").failed


def test_undo_marks_every_version_of_a_fixed_roll_in_the_log():
    chat = table("savage")
    chat.say_all("/damage 2d6+20 vs Chief", "/fix +1", "/fix +1", "/undo", by="GM")
    assert [entry.undone for entry in chat.memory.logged] == [True] * 3


def test_a_blow_with_no_dice_and_no_effect_is_fixed_and_its_button_is_its_own():
    chat = table("savage")
    blow = chat.say("/damage 3 vs Chief", "GM")
    chat.say_all("/r d6", by="GM")
    assert chat.tap("+2", "GM", reply=chat.tap("±", "GM", reply=blow), dice={}).result["total"] == 5


@pytest.mark.parametrize("attack", ["/attack axe vs Orc1", "/attack bow vs Orc1"])
def test_every_fix_that_is_offered_can_be_made(attack):
    chat = table("savage")
    chat.say_all(attack, "/fix", by="Ann")
    offered = buttons_of(chat.last)
    assert len(offered) > len(STEPS)
    for button in offered:
        chat.fork().say_all(button.command, by="Ann")


def test_an_unsent_fix_or_lot_leaves_no_text_behind():
    chat = table("savage")
    chat.say_all("/attack axe vs Orc1", by="Ann", message_id="1")
    chat.say_all("/fix +1 #butler", by="Ann", message_id="2")
    chat.say_all("/pick butler one, butler two", by="Bob", message_id="3")
    for message in "23":
        chat.say("", "Ann", event=Event.UNSENT, message_id=message)
    assert "butler" not in chat.memory.document + repr(chat.memory.logged) + repr(chat.memory.steps)


def test_a_fix_that_would_throw_the_die_afresh_is_the_gms():
    chat = table("savage")
    chat.say("/check notice", "Ann", dice={6: [1, 1]})
    assert error(chat.say("/fix d8", "Ann")) == "forbidden"
    assert error(chat.say("/fix wild d10", "Ann")) == "forbidden"
    assert chat.say("/fix Ann d8", "GM", dice={8: [5]}).result["rolls"][0]["total"] == 5
    assert chat.say("/fix d6", "Ann", dice={}).result["rolls"][0]["critical_failure"]


@pytest.mark.parametrize(("game", "attack"), [("savage", "/attack axe vs Orc1"), ("deadreign", "/strike axe vs Orc1")])
def test_neither_long_pastes_nor_a_big_table_put_a_roll_past_fixing(game, attack):
    chat = table(game)
    chat.say_all("/npc Rat x170", by="GM")
    chat.say_all(attack, by="Ann")
    story = "\n".join(f"In the year {year} a wall fell on the way to the old mill by the river." for year in range(50))
    for name in ("Cleo", "Dan", "Eve"):
        chat.say_all(f"/char {name}\nGear: rope\n{story}", by=name)
    chat.say_all(*["/gear rope +1"] * 14, by="Bob")
    chat.say_all("/fix +1", by="Ann")
    assert "49" in "".join(chat.table.state(game).get("Eve").notes)
    assert chat.table.state(game).get("Bob").gear == {"rope": 14}


def test_a_fix_past_an_unsent_message_gives_the_true_reason():
    chat = table("savage")
    chat.say_all("/attack axe vs Orc1", by="Ann")
    chat.say_all("/gear rope", by="Bob", message_id="7")
    chat.say("", "Bob", event=Event.UNSENT, message_id="7")
    assert error(chat.say("/fix +1", "Ann")) == "rule"
    assert "no longer have the text" in chat.text
