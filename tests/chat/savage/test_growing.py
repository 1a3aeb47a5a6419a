"""S40, S41: whatever is tapped in `/create` and `/advance`, the hero adds up."""

import random

import pytest

from bots.chat.games.savage.commands.advance import ADVANCE
from bots.chat.games.savage.commands.create import CREATE
from bots.chat.games.savage.content_words import EDGES, POWERS, REPEATED
from bots.chat.games.savage.hindrance_words import BACKGROUNDS, HINDRANCES
from bots.chat.games.savage.picks import Pick, Sort
from bots.chat.model.incoming import Incoming
from bots.chat.parse.option_reader import read_options
from bots.chat.parse.scanner import Scanner
from bots.chat.text.translator import translator
from bots.chat.toolkit.scene import Scene
from engine.savage.hindrances import WORTH
from engine.table import GameId, Table
from locales import LANGUAGES
from tests.support.chat import Chat, buttons_of, error

ATTRIBUTES = ["agility", "smarts", "spirit", "strength", "vigor"]
CORE = ["athletics", "common_knowledge", "notice", "persuasion", "stealth"]
LINKS = {
    "agility": "athletics boating driving fighting piloting riding shooting stealth thievery",
    "spirit": "faith focus intimidation performance persuasion",
}
MINOR = (
    "all_thumbs anemic big_mouth cant_swim cautious death_wish doubting_thomas hesitant illiterate loyal mean "
    "mild_mannered obese poverty quirk small stubborn bad_eyes delusional driven enemy greedy habit hard_of_hearing "
    "jealous obligation outsider pacifist minor_phobia ruthless secret shamed slow suspicious thin_skinned ugly "
    "vengeful vow wanted young"
)
MAJOR = (
    "arrogant bad_luck blindness bloodthirsty clueless clumsy code_of_honor curious elderly heroism impulsive mute "
    "one_arm one_eye overconfident yellow tongue_tied"
)
GIFTS = {"gifted": (1, 15), "magic": (3, 10), "miracles": (3, 10), "psionics": (3, 10), "weird_science": (2, 15)}


class Tally:
    """A hero counted from the rules' text alone. Only the sheet's plain fields are read."""

    def __init__(self, chat):
        sheet = self.sheet = chat.table.savage.characters[0]
        self.levels = dict.fromkeys(ATTRIBUTES + CORE, 1) | {n: die.sides // 2 - 1 for n, die in sheet.traits.items()}
        weights = [
            2 if each in MAJOR.split() or each.startswith("major_") else int(each in MINOR.split())
            for each in sheet.edges
        ]
        self.hindrances = sum(weights) - len(sheet.growth.lowered)
        self.edges = weights.count(0) + sheet.growth.new_powers
        gifts = [GIFTS[each.removeprefix("arcane_")] for each in sheet.edges if each.startswith("arcane_")]
        assert len(gifts) <= 1
        powers, points = gifts[0] if gifts else (0, 0)
        more, rest = divmod((sheet.power_points.full if sheet.power_points else 0) - points, 5)
        assert rest == 0
        self.edges += more
        self.powers_left = powers + 2 * sheet.growth.new_powers - len(sheet.powers)

    def attribute_of(self, skill):
        return self.levels[next((each for each, skills in LINKS.items() if skill in skills.split()), "smarts")]

    def left(self, skill_points):
        attributes = 5 - sum(self.levels[each] - 1 for each in ATTRIBUTES)
        skills = skill_points - sum(
            1 if step <= self.attribute_of(skill) else 2
            for skill, level in self.levels.items()
            if skill not in ATTRIBUTES
            for step in range(2 if skill in CORE else 1, level + 1)
        )
        riches, rest = divmod(self.sheet.money - 500_00, 1000_00)
        assert (rest, riches >= 0, self.hindrances <= 4, self.powers_left >= 0) == (0, True, True, True)
        owed = 2 * max(-attributes, 0) + 2 * max(self.edges - 1, 0) + max(-skills, 0) + riches
        assert owed <= self.hindrances
        return max(attributes, 0), max(skills, 0), self.hindrances - owed


def bought(before, after):
    """The one thing that an Advance changed."""
    raised = [each for each, level in after.levels.items() if level != before.levels.get(each, 0)]
    assert all(after.levels[each] == before.levels.get(each, 0) + 1 <= 5 for each in raised)
    edges, eased = after.edges - before.edges, before.hindrances - after.hindrances
    assert sorted([bool(raised), edges, eased]) == [0, 0, 1]
    if set(raised) & set(ATTRIBUTES):
        assert len(raised) == 1
        return "attribute"
    lows = [before.levels.get(each, 0) < before.attribute_of(each) for each in raised]
    assert lows in ([], [False], [True, True])
    return "skills" if raised else "edge" if edges else "hindrance"


def tap_any(chat, chance, word, otherwise=""):
    """Steps that lead to another page are made rarer, so that things get bought."""
    offered = [each for each in buttons_of(chat.last) if each.command.startswith(word)]
    weights = [0.3 if each.label.endswith("»") else 3 if each.label.endswith("…") else 1 for each in offered]
    button = chance.choices(offered, weights)[0] if offered else None
    reply = chat.say(button.command if button else otherwise or word)
    buys = button and not ("»" in button.label or "…" in button.label)
    assert error(reply) in (None, "rule" if buys else None), chat.text
    return reply


@pytest.mark.parametrize(("seed", "language"), list(enumerate(["en", "ru", "th"])))
def test_any_path_of_taps_ends_at_a_hero_who_adds_up(seed, language):
    chat, chance, skill_points = Chat(language, "savage"), random.Random(seed), 15 if seed == 2 else 12
    chat.say_all(*["/set more-skills on"] * (skill_points == 15), "/create")
    create = buttons_of(chat.last)[0].command.split()[0]
    for _ in range(70):
        reply = tap_any(chat, chance, create, "/create take back")
        told = tuple(reply.result.get(f"{each}_points") for each in ("attribute", "skill", "hindrance"))
        assert Tally(chat).left(skill_points) == told or reply.failed
    unpicked, attributes = Tally(chat).powers_left, []
    for number in range(1, 17):
        before = Tally(chat)
        advance = buttons_of(chat.say("/advance all"))[0].command.split()[0]
        while not (
            chat.last.result.get("advances") == number and not chat.table.savage.characters[0].growth.powers_due
        ):
            assert not tap_any(chat, chance, advance).failed, chat.text
        attributes += [number] * (bought(before, Tally(chat)) == "attribute")
    assert len({number // 4 for number in attributes}) == len(attributes)
    assert (Tally(chat).powers_left, chat.say("/sheet").result["rank"]) == (unpicked, "legendary")


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_pick_is_read_back_as_its_button_wrote_it(language):
    scene, t = (
        Scene(
            incoming=Incoming(text=""),
            table=Table(),
            t=translator(language),
            game_id=GameId.SAVAGE,
            playing=GameId.SAVAGE,
        ),
        translator(language),
    )
    picks = [
        *(Pick(Sort.HINDRANCE if id in WORTH else Sort.EDGE, id) for id in (*EDGES, *HINDRANCES, *REPEATED)),
        *(Pick(Sort.EDGE, id, on=False) for id in BACKGROUNDS),
        *(Pick(Sort.POWER, id) for id in POWERS),
    ]
    for command in (CREATE, ADVANCE):
        for pick in picks:
            typed = t.command(command.words, *pick.typed(), 2).split(" ", 1)[1]
            assert [
                each.value for each in read_options(Scanner(scene, typed), command.words, command.options).given
            ] == [[pick] if command is CREATE else pick, 2]


def test_a_caster_is_made_fights_and_advances_by_taps_alone():
    chat = Chat("ru", "savage", seed=3)

    def taps(*labels, by="Вера"):
        for label in labels:
            assert not chat.tap(label, by).failed, f"{label}: {chat.text}"

    chat.say_all("/мастер", "/враг Крыса стойкость 1", by="Мастер")
    chat.say("/создать", "Вера")
    taps(
        *["+ Смекалка"] * 4, "+ Выносливость", "Изъяны »", "Крупные…", "Героизм", "Черта »", "Мистический дар", "магия"
    )
    taps("Стрела", "Доспех", "Исцеление", *["+ Колдовство"] * 4, "Черта »", "Пункты силы", "Готово")
    assert (chat.last.result["power_points"], chat.last.result["powers"]) == (15, ["bolt", "protection", "healing"])
    chat.say("/статус", "Мастер")
    chat.tap("Начать бой", "Мастер", cards=["2S", "KH"])
    chat.tap("Стрела", "Вера", dice={12: [7], 6: [1, 4, 5]})
    taps("Конец боя", "За столом", "Повышение", by="Мастер")
    taps("Потратить", "Черта »", "Новые силы", "Взрыв", "Поток")
    assert (chat.last.result["advances"], chat.last.result["powers"][3:]) == (1, ["blast", "burst"])


def test_a_button_spends_one_advance_however_often_it_is_tapped():
    chat = Chat("en", "savage")
    chat.say_all("/char Ann fighting d6", "/advance all", "/advance all")
    page = chat.say("/advance skills")
    assert chat.tap("Fighting", reply=page).result["advances"] == 1
    assert error(chat.tap("Fighting", reply=page)) == "rule"
    chat.say("/advance skills")
    assert chat.tap("Fighting").result["parry"] == 7


@pytest.mark.parametrize(
    ("advances", "allowed"), [(2, [True, True, False]), (14, [True, True, False, True, False]), (4, [True, False])]
)
def test_an_attribute_goes_up_once_a_rank_and_at_legendary_every_other_advance(advances, allowed):
    chat = Chat("en", "savage")
    chat.say_all(f"/char Ann advances {advances}")
    for number, (attribute, may) in enumerate(zip(ATTRIBUTES, allowed, strict=False)):
        chat.say_all("/advance all")
        assert chat.say(f"/advance {attribute}").failed is not may
        chat.say_all(*[f'/advance edge "Knack {number}"'] * (not may))


def test_an_export_carries_what_is_still_to_spend():
    chat, other = Chat("ru", "savage"), Chat()
    chat.say_all("/создать Вера", "/создать изъян Жадность (крупный)", "/создать мистический дар чудеса")
    chat.say_all("/создать деньги +1", "/повышение всем", "/повышение всем", "/повышение сила")
    other.say_all(*chat.pages())
    assert other.table.savage.get("Вера").model_dump(exclude={"free"}) == (
        chat.table.savage.get("Вера").model_dump(exclude={"free"})
    )
