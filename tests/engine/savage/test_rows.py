"""What each Edge, condition and manoeuvre does, and the proof that no row can go without one of these failing."""

import pytest

import bots.chat.games.savage.meanings  # noqa: F401  It tells the engine what a shield is.
from engine import savage
from engine.effects import Rulebook, net
from engine.errors import Refusal
from engine.savage import (
    Ask,
    Casting,
    Edge,
    Life,
    Maim,
    Status,
    recovery,
)
from engine.savage import Situation as S
from engine.savage.rulebook import RULES
from tests.engine.savage import manoeuvre_facts
from tests.engine.savage.duel import HEAVY, Duel
from tests.engine.savage.playing import blow, hero

E, D = Edge, Duel
MAGE = {"power_points": (10, None)}
UNSHAKE, SOAK, SURVIVE = (recovery.plan_unshake,), (recovery.plan_soak, None), (recovery.plan_survival,)

FACTS = {
    "quick": [(lambda: D(E.QUICK).card("5S", "6C"), "6C")],
    "level_headed": [(lambda: D(E.LEVEL_HEADED).card("3S", "9C"), "9C")],
    "improved_level_headed": [(lambda: D(E.LEVEL_HEADED, E.IMPROVED_LEVEL_HEADED).card("3S", "9C", "KC"), "KC")],
    "hesitant": [(lambda: D(E.HESITANT).card("AS", "3C"), "3C")],
    "alertness": [(lambda: [D(E.ALERTNESS).check(each) for each in ("notice", "stealth")], [2, 0])],
    "clueless": [(lambda: [D(E.CLUELESS).check(each) for each in ("notice", "common_knowledge")], [-1, -1])],
    "attractive": [(lambda: [D(E.ATTRACTIVE).check(each) for each in ("persuasion", "performance")], [1, 1])],
    "very_attractive": [(lambda: D(E.ATTRACTIVE, E.VERY_ATTRACTIVE).check("performance"), 2)],
    "mean": [(lambda: D(E.MEAN).check("persuasion"), -1)],
    "ugly": [(lambda: D(E.UGLY).check("persuasion"), -1)],
    "major_ugly": [(lambda: D(E.UGLY, E.MAJOR_UGLY).check("persuasion"), -2)],
    "major_outsider": [(lambda: [D(*e, E.MAJOR_OUTSIDER).check("persuasion") for e in ([], [E.OUTSIDER])], [-2, -2])],
    "soldier": [(lambda: D(E.SOLDIER).ann.might().sides, 10)],
    "heavy_armor": [
        (lambda: [blow((d := D(*e)).table, d.ann, 9).impact.landed for e in ([], [E.HEAVY_ARMOR])], [1, 0])
    ],
    "shield_cover": [
        (lambda: ((d := D().behind("medium shield")).shot(), d.shot((S.COVER, 2)), d.shot(HEAVY)), (-2, -2, -6)),
        (lambda: (D().behind("medium shield").melee(), D().behind("small shield").shot()), (0, 0)),
    ],
    "outsider": [(lambda: D(E.OUTSIDER).check("persuasion"), -2)],
    "menacing": [(lambda: D(E.MENACING).check("intimidation"), 2)],
    "healer": [
        (lambda: D(E.HEALER).check("healing"), 2),
        (lambda: [D(E.HEALER, **MAGE).casts(each) for each in ("healing", "relief")], [2, 0]),
    ],
    "clumsy": [(lambda: [D(E.CLUMSY).check(each) for each in ("athletics", "stealth")], [-2, -2])],
    "brawny": [
        (lambda: D(E.BRAWNY).ann.toughness.total, 7),
        (lambda: D(E.BRAWNY, size=3).falls_at(), 5),
        (lambda: D(E.BRAWNY).ann.might().sides, 10),
    ],
    "obese": [(lambda: D(E.OBESE).ann.toughness.total, 7)],
    "small": [(lambda: D(E.SMALL).ann.toughness.total, 5), (lambda: D(E.SMALL, size=-1).melee(), 2)],
    "size": [
        (
            lambda: [D(foe_size=size).melee() for size in (-5, -4, -3, -2, -1, 3, 4, 7, 8, 12, 20)],
            [-6, -6, -4, -2, 0, 0, 2, 2, 4, 6, 6],
        ),
        (lambda: [D(size=size).falls_at() for size in (3, 4, 8, 12)], [4, 5, 6, 7]),
        (lambda: (D(size=4).ann.toughness.total, D(size=4, foe_size=-2).shot()), (10, -4)),
    ],
    "brawler": [(lambda: D(E.BRAWLER).ann.toughness.total, 7), (lambda: D(E.BRAWLER).fists(), "d8+d4")],
    "martial_artist": [
        (lambda: [D(E.MARTIAL_ARTIST).melee(unarmed=bare) for bare in (True, False)], [1, 0]),
        (lambda: (D(E.MARTIAL_ARTIST).fists(), D(E.MARTIAL_ARTIST, E.BRAWLER).fists()), ("d8+d4", "d8+d6")),
    ],
    "block": [
        (lambda: D(E.BLOCK).ann.parry, 7),
        (lambda: [D(foe=[E.BLOCK]).melee((S.GANG_UP, allies)) for allies in (0, 2, 9)], [0, 1, 3]),
    ],
    "improved_block": [
        (lambda: D(E.BLOCK, E.IMPROVED_BLOCK).ann.parry, 8),
        (lambda: [D(foe=[E.BLOCK, E.IMPROVED_BLOCK]).melee((S.GANG_UP, allies)) for allies in (1, 3)], [0, 1]),
    ],
    "dodge": [
        (lambda: ((d := D(foe=[E.DODGE])).shot(), d.shot((S.COVER, 2)), d.shot(HEAVY), d.melee()), (-2, -2, -6, 0))
    ],
    "nerves_of_steel": [(lambda: [D(E.NERVES_OF_STEEL, wounds=n).check("notice") for n in (0, 2)], [0, -1])],
    "improved_nerves_of_steel": [
        (lambda: [D(E.NERVES_OF_STEEL, E.IMPROVED_NERVES_OF_STEEL, wounds=n).check("notice") for n in (1, 3)], [0, -1])
    ],
    "tough_as_nails": [
        (lambda: (D(E.TOUGH_AS_NAILS).falls_at(), D(E.TOUGH_AS_NAILS, wounds=4).check("notice")), (5, -3))
    ],
    "tougher_than_nails": [(lambda: D(E.TOUGH_AS_NAILS, E.TOUGHER_THAN_NAILS).falls_at(), 6)],
    "combat_reflexes": [
        (lambda: D(E.COMBAT_REFLEXES).rolls(*UNSHAKE), 2),
        (lambda: D(E.COMBAT_REFLEXES, Status.STUNNED).rolls(savage.plan_struggle, Status.STUNNED), 0),
    ],
    "iron_jaw": [(lambda: (D(E.IRON_JAW).rolls(*SOAK), D(E.IRON_JAW).check("vigor")), (2, 0))],
    "hard_to_kill": [(lambda: ((d := D(E.HARD_TO_KILL, wounds=4)).rolls(*SURVIVE), d.check("vigor")), (0, -3))],
    "luck": [(lambda: D(E.LUCK).bennies(), 4)],
    "great_luck": [(lambda: D(E.LUCK, E.GREAT_LUCK).bennies(), 5)],
    "bad_luck": [(lambda: D(E.BAD_LUCK).bennies(), 2)],
    "elan": [(lambda: D(E.ELAN).rerolled(), [5, 6])],
    "no_mercy": [(lambda: D(E.NO_MERCY).rerolled_damage(), [4, 5])],
    "frenzy": [(lambda: ((d := D(E.FRENZY)).plan(frenzy=True)[0].count, d.melee(frenzy=True)), (2, 0))],
    "improved_frenzy": [(lambda: D(E.FRENZY, E.IMPROVED_FRENZY).plan(frenzy=True)[0].count, 3)],
    "berserk": [
        (lambda: (D(E.BERSERK).ann.toughness.total, D(E.BERSERK).raging().ann.toughness.total), (6, 8)),
        (lambda: ((d := D(E.BERSERK, wounds=2).raging()).fists(), d.melee(), d.damage(), d.shot()), ("d10", 1, 2, -1)),
    ],
    "marksman": [
        (
            lambda: [D(E.MARKSMAN).shot(*each) for each in ([], [HEAVY], [S.MOVED], [S.RUNNING], [S.AIM])],
            [1, -4, 0, -2, 2],
        ),
        (lambda: (D(E.MARKSMAN).shot(count=2), D(E.MARKSMAN).melee()), (-2, 0)),
    ],
    "rock_and_roll": [(lambda: [D(E.ROCK_AND_ROLL).shot(*each, count=3) for each in ([], [S.MOVED])], [0, -2])],
    "steady_hands": [(lambda: [D(E.STEADY_HANDS).shot(each) for each in (S.UNSTABLE, S.RUNNING)], [0, -1])],
    "ambidextrous": [(lambda: D(E.AMBIDEXTROUS).melee(S.OFF_HAND), 0)],
    "dead_shot": [
        (
            lambda: (
                (d := D(E.DEAD_SHOT).on_a_joker()).hit("gun", [2, 3]),
                E.DEAD_SHOT in d.state.fight.doubled.get(d.ann.name, ()),
            ),
            (14, True),
        ),
        (lambda: D(E.DEAD_SHOT).on_a_joker().hit("axe", [2]), 7),
    ],
    "mighty_blow": [(lambda: D(E.MIGHTY_BLOW).on_a_joker().hit("axe", [2]), 14)],
    "brave": [(lambda: (D(E.BRAVE).rolls(savage.plan_fear), D(E.BRAVE).fright()), (2, 8))],
    "yellow": [
        (
            lambda: ((d := D(E.YELLOW)).rolls(savage.plan_fear), d.resists("intimidation"), d.resists("taunt")),
            (-2, -2, 0),
        ),
        (lambda: D(E.YELLOW).resists("intimidation", test=None), -2),
    ],
    "strong_willed": [
        (lambda: [D(E.STRONG_WILLED).resists(s) for s in ("taunt", "persuasion", "fighting")], [2, 2, 0])
    ],
    "construct": [(lambda: ((d := D(E.CONSTRUCT, wounds=1)).rolls(*UNSHAKE), d.fails_to_survive()), (2, Life.STABLE))],
    "undead": [
        (lambda: ((d := D(E.UNDEAD, wounds=1)).rolls(*UNSHAKE), d.fails_to_survive()), (2, Life.STABLE)),
        (lambda: (D(E.UNDEAD).ann.toughness.total, D(foe=[E.UNDEAD]).damage(S.HEAD)), (8, 0)),
    ],
    "hardy": [(lambda: (D().shaken_twice(), D(E.HARDY).shaken_twice()), (1, 0))],
    "resilient": [(lambda: (d := D(foe=[E.RESILIENT])).falls_at(d.orc), 2), (lambda: D(E.RESILIENT).falls_at(), 4)],
    "very_resilient": [(lambda: (d := D(foe=[E.RESILIENT, E.VERY_RESILIENT])).falls_at(d.orc), 3)],
    "fearless": [(lambda: D(E.FEARLESS).is_fearless(), True)],
    "distracted": [
        (lambda: [D(each).check("notice") for each in (Status.DISTRACTED, Status.BOUND, Status.STUNNED)], [-2] * 3)
    ],
    "vulnerable": [
        (lambda: [D(foe=[each]).shot() for each in (Status.VULNERABLE, Status.ENTANGLED, Status.BOUND)], [2] * 3),
        (lambda: D(foe=[Status.VULNERABLE]).melee(S.THE_DROP, S.UNARMED_DEFENDER), 4),
    ],
    "prone": [
        (lambda: ((d := D(Status.PRONE)).ann.parry, d.melee(), d.shot()), (4, -2, 0)),
        (
            lambda: ((d := D(foe=[Status.PRONE])).shot(), d.shot((S.COVER, 2)), d.shot(HEAVY), d.melee()),
            (-4, -4, -6, 0),
        ),
    ],
    "defending": [(lambda: D(Status.DEFENDING).ann.parry, 10)],
    "broken": [(lambda: D(Maim.BROKEN).ann.die("agility").sides, 6)],
    "battered": [(lambda: D(Maim.BATTERED).ann.toughness.total, 5)],
    "busted": [(lambda: D(Maim.BUSTED).fists(), "d6")],
    "brain": [(lambda: D(Maim.BRAIN).ann.die("smarts").sides, 6)],
    "unskilled": [(lambda: net(savage.plan((d := D()).state, d.ann, Ask(trait="repair")).modifiers), -2)],
    "wounds": [(lambda: (D(wounds=2).check("notice"), D(wounds=2).damage()), (-2, 0))],
    "fatigue": [(lambda: D(fatigue=2).check("notice"), -2)],
    "support": [(lambda: ((d := D(support=6)).check("notice"), d.rolls(*SOAK), d.resists("taunt")), (4, 0, 0))],
    "joker": [(lambda: ((d := D().on_a_joker()).melee(), d.damage()), (2, 2))],
    "shotgun": [(lambda: D().with_shotgun().shot(), 2)],
    "shorting": [
        (lambda: net(savage.plan_cast((d := D(**MAGE)).state, d.ann, Casting(power="blast", short=2))[0].modifiers), -2)
    ],
    "club": [(lambda: D().on_a_club(), -2)],
    "by_strength": [
        (
            lambda: net(
                savage.plan_struggle(
                    (d := D(Status.ENTANGLED)).state, d.ann, Status.ENTANGLED, Ask(trait="strength")
                ).modifiers
            ),
            -2,
        )
    ],
    "casters_raise": [(lambda: D(**MAGE).resists_a_raise(), 1)],
    "fear_penalty": [(lambda: [D().fright(penalty) for penalty in (-2, -4, +1)], [12, 14, 10])],
    "critical_failure": [(lambda: D().fright(-2, face=1), 14)],
    "range": [(lambda: D().shot((S.RANGE, 8)), -8)],
    "cover": [(lambda: D().shot(HEAVY), -6)],
    "light": [(lambda: D().shot((S.LIGHT, 4)), -4)],
    "actions": [(lambda: [D().melee((S.ACTIONS, count)) for count in (1, 2, 3)], [0, -2, -4])],
    "recoil": [(lambda: (D().shot(count=2), D().shot(S.RECOIL, count=2), D().melee(count=2)), (-2, -2, 0))],
    "wild_attack": [(lambda: (D().melee(S.WILD_ATTACK), D().damage(S.WILD_ATTACK)), (2, 2))],
    "desperate": [(lambda: (D().melee((S.DESPERATE, 4)), D().damage((S.DESPERATE, 2))), (4, -2))],
    "gang_up": [(lambda: [D().melee((S.GANG_UP, allies)) for allies in (2, 6)], [2, 4])],
    "head": [(lambda: (D().melee(S.HEAD), D().damage(S.HEAD)), (-4, 4))],
    "limb": [(lambda: D().melee(S.LIMB), -2)],
    "hand": [(lambda: D().melee(S.HAND), -4)],
    "aim": [
        (lambda: [D().shot(S.AIM, *each) for each in ([], [HEAVY], [S.LIMB], [(S.LIGHT, 4)])], [2, -2, 0, -2]),
        (lambda: D(foe_size=-2).shot(S.AIM, (S.RANGE, 2)), 0),
    ],
    "the_drop": [(lambda: (D().melee(S.THE_DROP), D().damage(S.THE_DROP)), (4, 4))],
    "unarmed_defender": [(lambda: D().melee(S.UNARMED_DEFENDER), 2)],
    "off_hand": [(lambda: D().melee(S.OFF_HAND), -2)],
    "unstable": [(lambda: D().shot(S.UNSTABLE), -2)],
    "running": [(lambda: D().shot(S.RUNNING), -2)],
    "conviction": [(lambda: (len((p := D().plan(S.CONVICTION))[0].bonus), len(p[1].damage.bonus)), (1, 1))],
    "no_kit": [(lambda: D().check("healing", S.NO_KIT), -1)],
    **manoeuvre_facts.FACTS,
}


def verify(id):
    for observe, expected in FACTS[id]:
        assert observe() == expected


@pytest.mark.parametrize("id", FACTS)
def test_it_does_what_the_rules_say(id):
    verify(id)


@pytest.mark.parametrize("row", RULES.rows, ids=lambda row: f"{row.id}-{row.stat}")
def test_a_fact_above_fails_without_the_row(row, monkeypatch):
    monkeypatch.setattr(RULES, "_by_stat", Rulebook(each for each in RULES.rows if each is not row)._by_stat)
    with pytest.raises((AssertionError, Refusal, pytest.fail.Exception)):
        verify(row.id)


def test_every_edge_has_rows_but_the_phobias():
    assert set(Edge) - {row.id for row in RULES.rows} == {Edge.MINOR_PHOBIA, Edge.MAJOR_PHOBIA}


def test_a_name_that_is_no_edge_does_nothing_whatever_it_spells():
    duel = Duel()
    duel.ann.edges = ["joker", "defending", "shield_cover", "the_drop"]
    assert (duel.melee(), duel.ann.parry, duel.ann.toughness.total) == (0, 6, 6)


def test_a_stated_figure_holds_and_then_moves_with_the_sheet():
    duel = Duel(Edge.BLOCK, Edge.BRAWNY, Status.PRONE, armor=2, parry=9, toughness=12)
    assert (duel.ann.printed_parry, duel.ann.parry, duel.ann.toughness.total) == (9, 7, 12)
    hero(duel.table, "Ann", fighting=10, vigor=6, armor=4, edges=[Edge.IMPROVED_BLOCK])
    assert (duel.ann.printed_parry, duel.ann.toughness.total) == (11, 13)


def test_rank_goes_by_advances():
    ranks = [savage.Sheet(name="Ann", advances=count).rank for count in (0, 3, 4, 8, 12, 15, 16, 40)]
    assert ranks == ["novice", "novice", "seasoned", "veteran", "heroic", "heroic", "legendary", "legendary"]
