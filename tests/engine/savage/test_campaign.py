"""Turns, conditions, Tests, guns, healing, Fear, tasks and cards (S23 to S27, S30 to S34), and the GM's screen."""

import json

import pytest

from engine import savage
from engine.campaign import labels
from engine.campaign.state import HOUR
from engine.counters import Counter
from engine.dice import Dice
from engine.savage import (
    Ask,
    Attack,
    DamageDice,
    Edge,
    Injury,
    Life,
    Mark,
    SavageReason,
    Stat,
    Status,
    Weapon,
    conditions,
    fight,
    rerolls,
    tasks,
)
from engine.savage import Situation as S
from engine.savage.frights import fright_of
from engine.savage.weapons import SHOTGUN
from engine.table import Table
from tests.engine.savage.playing import (
    benny,
    blow,
    deal,
    hero,
    named,
    next_round,
    npc,
    pass_turn,
    refused,
    saying,
    scripted,
    strike,
)

MISS = {"d8": [2], "d6": [2]}
SHOOTING = savage.Trait.SHOOTING


@pytest.fixture
def table():
    return Table()


@pytest.fixture
def ann(table):
    return hero(
        table,
        "Ann",
        **dict.fromkeys(["fighting", "shooting", "taunt", "vigor", "spirit", "strength", "athletics", "healing"], 8),
    )


@pytest.fixture
def orc(table, ann):
    return npc(table, "Orc", parry=20, toughness=30, smarts=10, fighting=10)


def test_next_goes_back_for_those_passed_over(table, ann, orc):
    hero(table, "Bob")
    deal(table, "QS", "KS", "AS")
    strike(table, ann, orc, faces=MISS)
    assert [pass_turn(table), pass_turn(table)] == ["Bob", "Orc"]
    assert table.savage.after("Orc") is None


def test_a_condition_gained_in_ones_turn_lasts_through_the_next(table, ann, orc):
    deal(table, "KS", "5H")
    assert strike(table, ann, orc, ask=saying(S.WILD_ATTACK), faces=MISS).exposed
    strike(table, orc, ann, faces={"d10": [2]})
    strike(table, ann, orc, faces=MISS)
    next_round(table, "QS", "4H")
    assert ann.statuses == ["vulnerable"]
    pass_turn(table)
    assert ann.statuses == []


def test_an_attack_ends_the_turn_before_it_and_its_odds_know(table, ann, orc):
    conditions.impose(table, orc, Status.VULNERABLE)
    deal(table, "5H", "KS")
    strike(table, orc, ann, faces={"d10": [2]})
    before = table.dump()
    ((_, check, _),) = savage.plan_attacks(table.savage, [(ann, Attack(targets=[orc]))])
    assert table.dump() == before
    assert check == strike(table, ann, orc, faces=MISS).attempt.roll.check
    assert check.modifiers == ()


def test_a_round_is_a_turn_for_all_but_those_on_hold(table, ann, orc):
    deal(table, "KS", "5H")
    bystander = npc(table, "Cat")
    for sheet in (ann, orc, bystander):
        conditions.impose(table, sheet, Status.DISTRACTED)
    fight.hold(table, "Orc", Dice())
    next_round(table, "QS")
    assert [bool(each.statuses) for each in (ann, orc, bystander)] == [True, True, False]


def test_defend_lasts_until_the_next_turn_begins(table, ann, orc):
    deal(table, "KS", "5H")
    conditions.defend(table, [ann])
    next_round(table, "4H", "QS")
    assert ann.parry == 10
    pass_turn(table)
    assert ann.parry == 6


def test_a_tables_own_effect_counts_its_rounds_and_the_end_clears_only_what_is_timed(table, ann, orc):
    labels.put(ann, "Bless", [labels.row(Stat.TRAIT, 1), labels.row(Stat.PARRY, 2)], rounds=2)
    labels.put(ann, "Ring", [labels.row(Stat.TOUGHNESS, 1)])
    deal(table, "KS", "5H")
    next_round(table, "QS", "4H")
    assert (named(savage.plan(table.savage, ann, Ask(trait="taunt")).modifiers), ann.parry) == ({"Bless": 1}, 8)
    next_round(table, "JS", "3H")
    conditions.impose(table, ann, Status.DISTRACTED)
    assert ann.parry == 6
    fight.end(table)
    assert [each.label for each in ann.effects] == ["Ring"]


def test_a_groups_attack_leaves_out_its_shaken_and_stunned_and_shares_the_targets(table, ann):
    rats, bob = npc(table, "Rat", 4, fighting=10), hero(table, "Bob", fighting=8)
    conditions.shake(table, rats[0])
    conditions.impose(table, rats[2], Status.STUNNED)
    with scripted(d10=[2, 2]) as dice:
        made = savage.attack(table, None, [(rat, Attack(targets=[ann, bob])) for rat in rats], dice)
    assert [(each.attempt.actor, each.shots[0].mark.name) for each in made] == [("Rat2", "Ann"), ("Rat4", "Bob")]
    assert made[0].left_out == ("Rat1", "Rat3")
    for idle, reason in ((rats[::2], SavageReason.NOBODY_CAN_ACT), (rats[2:3], SavageReason.IS_STUNNED)):
        with refused(reason):
            savage.plan_attacks(table.savage, [(rat, Attack(targets=[ann])) for rat in idle])


@pytest.mark.parametrize(("faces", "after_the_turn"), [([6], "distracted prone vulnerable"), ([8, 2], "prone")])
def test_after_being_stunned(table, ann, orc, faces, after_the_turn):
    deal(table, "KS", "5H")
    conditions.impose(table, ann, Status.STUNNED)
    with refused(SavageReason.COMES_WITH_ANOTHER):
        conditions.lift(table, ann, Status.VULNERABLE)
    with scripted(d8=faces, d6=[2]) as dice:
        assert savage.struggle(table, "Ann", [ann], Status.STUNNED, Ask(), dice)[0].left is None
    pass_turn(table)
    assert ann.statuses == after_the_turn.split()


@pytest.mark.parametrize(
    ("status", "faces", "left"),
    [
        ("entangled", [3], "entangled"),
        ("entangled", [4], None),
        ("bound", [5], "bound"),
        ("bound", [6], "entangled"),
        ("bound", [8, 2], None),
    ],
)
def test_escape(table, ann, status, faces, left):
    conditions.impose(table, ann, Status(status))
    with scripted(d8=faces, d6=[2]) as dice:
        assert savage.struggle(table, "Ann", [ann], Status.ENTANGLED, Ask(), dice)[0].left == left
    assert benny(table, ann, d8=[1], d6=[1]).left == status


def test_two_actions_at_two_targets_are_two_attacks(table, ann, orc):
    other = npc(table, "Troll", parry=20)
    with scripted(d8=[3, 7], d6=[5, 2]) as dice:
        made = savage.attack(table, "Ann", [(ann, Attack(ask=saying((S.ACTIONS, 2)), targets=[orc, other]))], dice)
    assert [(each.shots[0].mark.name, each.shots[0].result.total) for each in made] == [("Orc", 3), ("Troll", 5)]


def test_each_target_of_one_roll_has_its_own_modifiers(table, ann, orc):
    ann.arm(Weapon("gun", DamageDice("1"), SHOOTING, rof=2))
    other = npc(table, "Troll", toughness=30)
    conditions.impose(table, other, Status.VULNERABLE)
    made = strike(table, ann, orc, other, ask=Ask(count=2), faces={"d8": [5, 4], "d6": [1]})
    assert [(shot.result.total, shot.result.success) for shot in made.shots] == [(3, False), (4, True)]
    assert named(made.shots[1].mark.modifiers) == {"vulnerable": 2}


def test_bonus_dice_come_last_and_never_make_or_save_a_critical_failure(table, ann, orc):
    faces = {"d8": [4, 3], "d6": [2, 6, 1, 5, 2], "d4": [1]}
    made = strike(table, ann, orc, ask=saying(S.CONVICTION, target=4), damage_dice=(4,), faces=faces)
    assert (made.shots[0].result.total, made.shots[0].hit.total) == (11, 11)
    assert strike(
        table, ann, orc, ask=Ask(bonus_dice=(6,)), faces={"d8": [1], "d6": [1, 5]}
    ).attempt.roll.critical_failure


@pytest.mark.parametrize(
    ("attack", "reason"),
    [
        ({"ask": saying(S.WILD_ATTACK), "weapon": "gun"}, "MELEE_ONLY"),
        ({"ask": saying(S.HEAD, S.LIMB)}, "SAID_TWICE"),
        ({"ask": saying((S.RANGE, 2)), "distance": 5}, "SAID_TWICE"),
        ({"frenzy": True}, "NO_FRENZY"),
        ({"distance": 193}, "OUT_OF_RANGE"),
        ({"distance": 5, "damage": DamageDice("d6")}, "NO_RANGES"),
        ({"ask": Ask(count=2, autofire=True)}, "TOO_FEW_SHOTS"),
        ({"ask": Ask(bonus_dice=(1,))}, "TOO_MANY_BONUS_DICE"),
    ],
)
def test_an_attack_and_its_odds_refuse_alike(table, ann, orc, attack, reason):
    ann.arm(Weapon("gun", DamageDice("2d6"), SHOOTING, rof=2, ranges=(12, 24, 48), ammo=Counter(4, 6)))
    attacks = [(ann, Attack(targets=[orc], **attack))]
    with refused(SavageReason[reason]):
        savage.plan_attacks(table.savage, attacks)
    with refused(SavageReason[reason]):
        savage.attack(table, "Ann", attacks, Dice())


def test_ammunition_is_spent_once_and_a_reload_draws_on_the_spare(table, ann, orc):
    ann.arm(Weapon("smg", DamageDice("2d6"), SHOOTING, rof=3, ammo=Counter(12, 12, spare=5)))
    assert strike(table, ann, orc, ask=Ask(count=3), faces={"d8": [2, 2, 2], "d6": [2]}).ammo == 2
    assert benny(table, ann, d8=[3, 3, 3], d6=[2]).ammo == ann.weapons[0].ammo.left == 2
    assert savage.reload(table.savage, ann).ammo == Counter(7, 12, spare=0)
    with refused(SavageReason.NO_SPARE):
        savage.reload(table.savage, ann)


@pytest.mark.parametrize(
    ("distance", "penalty", "dice"), [(12, 0, "3d6"), (13, -2, "2d6"), (48, -4, "1d6"), (192, -8, "1d6")]
)
def test_a_shotgun_by_range(table, ann, orc, distance, penalty, dice):
    ann.weapons = [Weapon("axe", DamageDice("d6")), Weapon("gun", SHOTGUN, SHOOTING, ranges=(12, 24, 48))]
    ((_, check, planned),) = savage.plan_attacks(table.savage, [(ann, Attack(targets=[orc], distance=distance))])
    assert (sum(named(check.modifiers).values()), planned.damage.dice) == (2 + penalty, dice)


def test_an_arcane_skill_goes_against_four_and_fighting_dice_against_parry_with_no_recoil(table, ann, orc):
    for trait, number in (("faith", 4), ("fighting", 20)):
        asked = Attack(ask=Ask(trait=trait, die=savage.TraitDie(8), count=2, autofire=True), targets=[orc])
        ((_, check, planned),) = savage.plan_attacks(table.savage, [(ann, asked)])
        assert (check.modifiers, planned.marks[0].to_hit) == ((), number)


def test_a_jokers_double_damage_goes_to_the_first_hit_even_one_made_by_a_benny(table, ann, orc):
    ann.edges = [Edge.MIGHTY_BLOW]
    deal(table, "JK", "2C")
    strike(table, ann, orc, ask=Ask(target=6), faces=MISS)
    assert benny(table, ann, d8=[4, 3], d6=[2]).shots[0].hit.total == 10
    assert strike(table, ann, orc, ask=Ask(target=6), faces={"d8": [4, 3], "d6": [2]}).shots[0].hit.total == 5


def taunt(table, ann, orc, **faces):
    with scripted(d6=[1], **faces) as dice:
        return savage.oppose(table, "Ann", ann, Ask(trait="taunt"), dice, defender=orc, test=Status.DISTRACTED)


def test_a_tests_raise_shakes_but_never_wounds_and_the_defenders_benny_takes_it_back(table, ann, orc):
    hero(table, "Bob")
    conditions.shake(table, orc)
    assert taunt(table, ann, orc, d8=[7], d10=[3]).shaken
    assert (orc.statuses, orc.condition.wounds) == (["distracted"], 0)
    assert savage.swap_test(table, "Ann").imposed == "vulnerable"
    assert orc.statuses == ["vulnerable"]
    assert benny(table, orc, d10=[7]).imposed is None
    assert (orc.statuses, orc.condition.shaken) == ([], True)


def test_a_failed_test_can_be_rerolled_into_one_that_works(table, ann, orc):
    assert taunt(table, ann, orc, d8=[3]).defence is None
    benny(table, ann, d8=[7], d6=[1], d10=[2])
    assert (orc.statuses, orc.condition.shaken) == (["distracted"], True)
    benny(table, orc, d10=[6])
    assert (orc.statuses, orc.condition.shaken) == (["distracted"], False)


def test_it_is_too_late_for_a_benny_once_the_condition_has_run_out(table, ann, orc):
    hero(table, "Bob")
    deal(table, "AS", "KS", "QS")
    taunt(table, ann, orc, d8=[5], d10=[3])
    assert [pass_turn(table), pass_turn(table), orc.statuses] == ["Orc", "Bob", []]
    with refused(SavageReason.TOO_LATE):
        benny(table, orc)


def test_support_waits_through_rolls_that_do_not_get_it(table, ann, orc):
    ann.support = 2
    conditions.shake(table, ann)
    with scripted(**MISS) as dice:
        assert savage.unshake(table, "Ann", [ann], Ask(), dice)[0].attempt.roll.best.total == 2
    assert (strike(table, ann, orc, faces=MISS).shots[0].result.total, ann.support) == (4, 0)


@pytest.mark.parametrize(("faces", "wounds"), [([1], 3), ([3], 2), ([4], 1), ([8, 8, 1], 0)])
def test_aid(table, ann, faces, wounds):
    bob = hero(table, "Bob", wounds=2)
    with scripted(d8=faces, d6=[1]) as dice:
        assert savage.aid(table, "Ann", ann, bob, Ask(), dice).change == wounds - 2
    assert bob.condition.wounds == wounds


def test_aid_only_stabilises_one_who_is_bleeding_out_and_a_benny_does_not_add_up(table, ann):
    bob = hero(table, "Bob", life=Life.BLEEDING)
    with scripted(d8=[8, 1, 4], d6=[1, 1]) as dice:
        assert savage.aid(table, "Ann", ann, bob, Ask(), dice).stabilised
        assert (bob.condition.life, bob.condition.wounds) == (Life.STABLE, 3)
        savage.aid(table, "Ann", ann, bob, Ask(), dice)
    benny(table, ann, d8=[8, 1], d6=[1])
    assert (bob.condition.life, bob.condition.wounds) == (Life.UP, 1)


def test_five_days_rest_offers_the_wounded_a_vigor_roll(table, ann, orc):
    savage.wound(table, ann, 1)
    assert [savage.rest(table, [ann, orc], hours * HOUR).may_heal for hours in (119, 120)] == [[], ["Ann"]]
    with scripted(d8=[5], d6=[1]) as dice:
        assert savage.mend(table, "Ann", [ann], Ask(), dice)[0].change == -1


@pytest.mark.parametrize(
    ("faces", "what"),
    [
        *(([1, 1], "groin"), ([1, 2], "arm"), ([2, 2], "arm"), ([1, 4, 2], "broken"), ([3, 4, 3], "battered")),
        *(([4, 5, 5], "busted"), ([4, 6], "leg"), ([5, 6], "leg"), ([6, 6, 3], "scar"), ([6, 6, 4], "eye")),
        ([6, 6, 6], "brain"),
    ],
)
def test_the_injury_table(table, ann, faces, what):
    with scripted(d6=faces) as dice:
        assert savage.injure(table, ann, dice).what == what
    assert ann.has(what)


def test_an_injury_lasts_as_the_roll_to_survive_said(table, ann):
    savage.wound(table, ann, 4)
    with scripted(d8=[7], d6=[1, 3, 4, 3]) as dice:
        savage.survive(table, "Ann", ann, Ask(), dice)
        assert savage.injure(table, ann, dice).lasts is Injury.UNTIL_HEALED
    with refused(SavageReason.TOO_LATE):
        benny(table, ann)
    for wounds, toughness in ((2, 5), (1, 6)):
        savage.heal(table, ann, wounds)
        assert ann.toughness.total == toughness


def test_a_benny_takes_nausea_back(table, ann):
    with scripted(**MISS) as dice:
        assert not savage.fear(table, "Ann", [ann], Ask(), dice, nausea=True)[0].table_due
    assert (ann.condition.shaken, ann.fatigue) == (True, 1)
    benny(table, ann, d8=[3], d6=[2])
    assert (ann.condition.shaken, ann.fatigue) == (True, 1)
    benny(table, ann, d8=[4], d6=[2])
    assert (ann.condition.shaken, ann.fatigue) == (False, 0)


def test_the_fear_table():
    counts = {"adrenaline": 3, "distracted": 3, "vulnerable": 3, "shaken": 3, "stunned": 1, "hesitant": 2, "panic": 2}
    counts |= {"minor_phobia": 2, "major_phobia": 2, "heart_attack": 3}
    assert [fright_of(total) for total in range(1, 25)] == [name for name, n in counts.items() for _ in range(n)]


@pytest.mark.parametrize(
    ("face", "marks"),
    [
        (3, "joker"),
        (4, "distracted"),
        (9, "vulnerable"),
        (10, "shaken"),
        (13, "stunned prone"),
        (14, "hesitant"),
        (17, "shaken"),
        (18, "minor_phobia"),
        (20, "major_phobia"),
    ],
)
def test_a_fright_goes_on_the_sheet(table, ann, face, marks):
    with scripted(d20=[face]) as dice:
        savage.fright(table, ann, dice)
    assert [each.id for each in ann.held] + ["shaken"] * ann.condition.shaken == marks.split()


def test_a_fright_makes_even_the_quick_hesitant_until_the_fight_ends(table, ann):
    ann.edges = [Edge.QUICK, Edge.LEVEL_HEADED]
    with scripted(d20=[14]) as dice:
        savage.fright(table, ann, dice)
    assert deal(table, "AS", "2C").draws["Ann"].kept == "2C"
    assert deal(table, "AH", "2D").draws["Ann"].kept == "AH"


def labour(table, ann, *faces):
    with scripted(d8=faces, d6=[1]) as dice:
        return tasks.attempt(table, "Ann", [ann], Ask(trait="athletics"), dice)[0]


def task(table, card):
    with scripted([card]) as dice:
        tasks.begin(table, 3, 2, [fight.Entrant("Ann")], dice)


def test_a_task_counts_tokens_and_a_benny_counts_them_again(table, ann):
    task(table, "KS")
    assert [labour(table, ann, *faces).tokens for faces in ([1], [8, 1], [1], [4])] == [0, 2, 1, 2]
    assert benny(table, ann, d8=[8, 1], d6=[1]).state == "won"
    with refused(SavageReason.TASK_IS_OVER):
        labour(table, ann)


def test_a_task_is_lost_on_a_club_unless_a_benny_saves_it_and_when_its_rounds_run_out(table, ann):
    task(table, "KC")
    assert labour(table, ann, 5).state == "lost"
    assert benny(table, ann, d8=[6], d6=[1]).state == "on"
    assert [next_round(table, card).task_lost for card in ("2S", "3S", "4S")] == [False, True, False]
    assert tasks.current(table.savage).state == "lost"


@pytest.mark.parametrize(("card", "first", "bennies"), [("2C", "Orc", 2), ("KS", "Ann", 2), ("JK", "Ann", 3)])
def test_a_benny_for_a_card(table, ann, orc, card, first, bennies):
    deal(table, "3S", "9H")
    with scripted([card]) as dice:
        fight.redraw(table, ann, dice)
    assert (table.savage.fight.order[0], table.savage.fight.turn, ann.bennies) == (first, first, bennies)


def test_a_foes_joker_fills_the_pool_and_the_deck_goes_on_until_it_is_shuffled(table, ann, orc):
    deal(table, "3S", "9H")
    fight.end(table)
    with scripted(["4S"]) as dice:
        fight.loose_card(table.savage, dice)
    assert (deal(table, "5S", "JK").gm_rewarded, table.savage.gm_bennies) == (1, 2)
    assert table.savage.deck.out == ["3S", "9H", "4S", "5S", "JK"]
    assert deal(table, "3S", "9H").shuffled
    fight.new_session(table)
    assert table.savage.deck.out == []


@pytest.mark.parametrize("screened", [True, False])
def test_a_roll_is_recalled_only_on_its_own_side_of_the_screen(table, ann, screened):
    state = table.savage
    with scripted(d8=[5, 6], d6=[2, 2, 3]) as dice:
        state.screened = not screened
        (other,) = savage.check(table, "Ann", [ann], Ask(trait="taunt"), dice)
        state.screened = screened
        own = savage.oppose(table, "Ann", ann, Ask(trait="taunt"), dice).challenge
        (hit,) = savage.hurt(table, "Ann", None, [Mark()], savage.Damage("d6"), dice)
    state.screened = not screened
    assert [memo.number for actor in (None, "Ann") for memo in savage.last_rolls(state, "Ann", actor)] == [
        other.number
    ] * 2
    assert savage.awaiting(state) == []
    for ticket in (own.number, hit.ticket):
        with refused(SavageReason.STALE):
            rerolls.by_ticket(state, ticket)


def test_the_hidden_cast_keeps_its_harm_and_its_time_while_the_group_plays(table, ann, orc):
    state = table.savage
    blow(table, orc, 30)
    conditions.impose(table, orc, Status.DISTRACTED)
    state.characters, state.backstage = [ann], [orc]
    for _ in range(70):
        blow(table, ann, 0)
    assert state.ledger.opening["Orc"].shaken
    fight.end(table)
    assert orc.statuses == []


def test_a_new_name_reaches_everything_that_pointed_at_the_old(table, ann, orc):
    hero(table, "Ann", faith=8, power_points=(5, None))
    deal(table, "KS", "5H")
    with scripted(d8=[5], d6=[2]) as dice:
        savage.cast(table, "Ann", ann, savage.Casting(power="smite", targets=[orc]), dice)
    strike(table, ann, orc, ask=Ask(target=4), faces={"d8": [5, 3], "d6": [2]})
    table.savage.rename("Orc", "Troll")
    assert "Orc" not in table.dump()
    table.savage.rename("Ann", "Zoe")
    assert (orc.effects[0].source, table.savage.fight.turn, table.savage.targets) == ("Zoe", "Zoe", {"Zoe": "Troll"})
    assert benny(table, ann, d8=[7, 4], d6=[2]).shots[0].hit.mark.name == "Troll"


def test_format_1_opens_with_the_same_figures_card_edges_and_next_turn():
    sheet = {"traits": {"fighting": {"sides": 12, "bonus": 2}, "vigor": {"sides": 8, "bonus": 0}}, "armor": 2}
    fixed = [
        {"fixed_parry": 4, "fixed_toughness": 11, "edges": ["quick"]},
        {"fixed_parry": None, "fixed_toughness": None},
    ]
    places = [
        {"name": name, "edges": [], "card": card, "holding": False}
        for name, card in zip("ABC", ("AS", "KS", "QS"), strict=True)
    ]
    old = {
        "characters": [{"name": name, **sheet, **each} for name, each in zip("AB", fixed, strict=True)],
        "fight": {
            "round": 1,
            "combatants": places,
            "order": [*"ABC"],
            "turn": "B",
            "deck": {"out": ["AS", "KS", "QS"]},
        },
    }
    table = Table.load(json.dumps({"version": 1, "savage": old}))
    assert [(each.parry, each.toughness.total, each.edges) for each in table.savage.characters] == [
        (4, 11, ["quick"]),
        (9, 8, []),
    ]
    assert (pass_turn(table), len(table.savage.deck.left)) == ("C", 51)


def test_a_skill_that_format_1_knew_only_by_its_players_name_is_now_the_known_one():
    traits = {name: {"sides": 8, "bonus": 0} for name in ("Вера", "Weird Science", "Lore")}
    table = Table.load(json.dumps({"version": 1, "savage": {"characters": [{"name": "Ann", "traits": traits}]}}))
    assert list(table.savage.get("Ann").traits) == ["faith", "weird_science", "Lore"]
