"""An evening of Savage Worlds in a Russian group on Telegram: four players, five bandits, a boss, two rounds.

The transcripts in the Russian guide come from here. With UPDATE_DOCS=1 they are written anew.
"""

import os
import re
from pathlib import Path

import pytest

from tests.support.served import Served

GUIDE = Path(__file__).parents[2] / "docs" / "guide-ru.md"
PHONE_LINES = 14
HEADLINE_WIDTH = 40
GM, ANNA, BORIS, VERA, GLEB = PEOPLE = ("Мастер", "Анна", "Борис", "Вера", "Глеб")


def as_written(message):
    """The text, with tildes around what Telegram strikes out."""
    text = message.text.encode("utf-16-le")
    struck = [each for each in message.entities if each["type"] == "strikethrough"]
    for cut in sorted((2 * (each["offset"] + end) for each in struck for end in (0, each["length"])), reverse=True):
        text = text[:cut] + "~".encode("utf-16-le") + text[cut:]
    return text.decode("utf-16-le")


class Evening:
    """Plays with scripted dice, given as `d8=[3]`, and keeps the transcript of each scene."""

    def __init__(self, bot):
        self.bot, self.group = bot, bot.telegram.group()
        self.users = {name: bot.telegram.user(name, "ru") for name in PEOPLE}
        self.scenes, self.attacks, self.seen = {}, [], None

    def scene(self, name):
        self.lines = self.scenes[name] = []

    def _script(self, cards, dice):
        self.bot.script(dice={int(die[1:]): faces for die, faces in dice.items()}, cards=cards)

    def _note(self, said, expected):
        assert expected in self.seen.text, self.seen.text
        assert not self.seen.alert
        keys = [" ".join(f"[{key['text']}]" for key in row) for row in self.seen.message.keyboard]
        self.lines += [
            said,
            *(f"    {line}" for line in [*as_written(self.seen.message).split("\n"), *keys] if line),
            "",
        ]
        if "→" in self.seen.text and re.search("Драка|Стрельба", self.seen.text):
            self.attacks.append(self.seen.text)

    def say(self, who, text, expected="", cards=(), **dice):
        self._script(cards, dice)
        self.seen = self.bot.say(self.group, self.users[who], text)
        self._note(f"{who}: {text}", expected)

    def tap(self, who, label, expected="", cards=(), **dice):
        self._script(cards, dice)
        label = self.seen.message.button(label)["text"]
        self.seen = self.bot.tap(self.seen, self.users[who], label)
        self._note(f"{who} нажимает [{label}]", expected)

    def refused(self, who, label, reason, on=None):
        """A tap that earns only its tapper a reason, and rolls nothing."""
        self._script((), {})
        seen = self.bot.tap(on or self.seen, self.users[who], label)
        assert seen.alert and reason in seen.text, seen.text


def make_sheets(e):
    e.scene("sheet")
    e.say(
        ANNA,
        "/персонаж Анна ловкость к8 сила к8 выносливость к6 характер к8\n"
        "драка к10 скрытность к8 внимание к6 броня 2\n/оружие меч сила+к8",
        "Стойкость 7 (2)",
    )
    e.scene("others")
    e.say(BORIS, "/персонаж Борис стрельба к10 драка к6 вын к6\n/оружие автомат 2к8 очередь 3 бб 2 патроны 30")
    e.say(VERA, "/персонаж Вера колдовство к8 лечение к8 внимание к8 стремительность пс 10 заклинание стрела")
    e.say(GLEB, "/персонаж Глеб сила к10 вын к10 хар к6 драка к8 запугивание к8\n/оружие топор сила+к8")
    e.say(GM, "/мастер")
    e.scene("cast")
    e.say(GM, "/враг Бандит x5 драка к6 сила к6 характер к6 защита 5 стойкость 5\n/оружие нож сила+к4", "×5")
    e.scene("boss")
    e.say(GM, "/враг Атаман дк драка к10 сила к10 вын к8 броня 2\n/оружие сабля сила+к8", "Стойкость 8 (2)")


def sneak_up(e):
    e.scene("check")
    e.say(VERA, "/внимание -2", "Вера: 3 · Не пройдена", d8=[5], d6=[2])
    e.tap(VERA, "Удача", "9 · Пройдена · 1 Подъём", d8=[8, 3], d6=[4])
    e.scene("opposed")
    e.say(ANNA, "/противостояние скрытность против Атамана", "ждём ответа", d8=[6], d6=[3])
    e.refused(BORIS, "Удача", "другого игрока")
    e.tap(GM, "Внимание", "Побеждает нападающий: Анна", d4=[2], d6=[5])


def first_round(e):
    e.scene("round")
    e.say(GM, "/инициатива", "Ход: Анна", cards=["KH", "10S", "3C", "QD", "5H", "8C", "7D"])
    e.refused(BORIS, "Бандит1", "Анна")
    e.tap(ANNA, "Бандит1", "Бандит1 вне боя", d10=[9], d8=[4, 3], d6=[2, 3])
    e.scene("power")
    e.tap(VERA, "Стрела", "По кому?")
    e.tap(VERA, "Бандит2", "Бандит2: в шоке", d8=[6], d6=[1, 4, 2])
    e.scene("autofire")
    e.say(BORIS, "/атака очередь 3 по 3 4 5", "Патронов: 20", d10=[8, 3, 6], d6=[4], d8=[7, 5, 2, 1])
    e.scene("bandits")
    e.tap(GM, "Глеб", "Глеб: в шоке", d6=[5, 2, 6, 1, 4, 3], d4=[3])
    e.scene("soak")
    e.tap(GM, "Глеб", "Глеб: 2 ранения", d10=[7, 9], d6=[3], d8=[6])
    e.refused(ANNA, "Прочность", "Глеб")
    e.tap(GLEB, "Прочность", "1 из 2", d10=[5], d6=[2])
    e.scene("second soak")
    e.say(GLEB, "/удача", "ранения от удара отменены", d10=[9], d6=[4])
    e.scene("manoeuvre")
    e.say(GLEB, "/атака по Атаману яростный удар", "Атаман: 1 ранение", d8=[5, 4], d6=[3], d10=[7])
    e.scene("first round's end")
    e.tap(GM, "Прочность", "ранения остаются", d8=[2], d6=[3])


def second_round(e):
    e.tap(GLEB, "новый раунд", "Удача +1", cards=["9D", "4S", "JS", "JK", "2H", "QC"])
    e.scene("condition")
    e.say(GLEB, "/уловка запугивание против Атамана", "Атаман: Отвлечён", d8=[3], d6=[2, 1], d4=[3])
    e.tap(GM, "Анна", "Отвлечён −2", d4=[4, 3], d10=[10, 2, 10, 6], d6=[2, 4], d8=[7])
    e.scene("second round")
    e.tap(ANNA, "Прочность", "Анна: 3 ранения · в шоке", d6=[4, 2])
    e.say(VERA, "/колдовать исцеление на Анну", "Анна: ранения −2", d8=[8, 1], d6=[2])
    e.tap(ANNA, "Атаман", "Атаман вне боя", d8=[6, 7, 8, 5], d10=[9], d6=[2, 3])
    e.tap(GM, "Выжить", "будет жить", d8=[7], d6=[3])
    e.tap(GM, "Увечье", "рука", d6=[1, 2])
    e.scene("last shots")
    e.say(BORIS, "/атака очередь 3 по бандитам", "вне боя", d10=[9, 7, 8], d6=[2], d8=[6, 5, 4, 7, 7, 6])
    e.scene("after")
    e.tap(GM, "Конец боя", "Бой окончен")
    e.tap(VERA, "Первая помощь: Анна", "Анна: ранения −1", d8=[6], d6=[2])
    e.scene("next time")
    e.say(GM, "/сессия", "Анна: в порядке · Удача 3")


@pytest.fixture(scope="module")
def evening():
    with Served(platforms=["telegram"]) as bot:
        played = Evening(bot)
        for part in (make_sheets, sneak_up, first_round, second_round):
            part(played)
    return played


def test_every_attack_is_one_input_whose_reply_fits_a_phone(evening):
    assert len(evening.attacks) == 8
    for text in evening.attacks:
        lines = text.split("\n")
        assert len(lines) <= PHONE_LINES and len(lines[0]) <= HEADLINE_WIDTH, text


def test_the_guide_shows_this_evening(evening):
    def transcript(found):
        return f"{found[1]}```text\n" + "\n".join(evening.scenes[found[2]]).strip() + "\n```"

    guide = GUIDE.read_text("utf-8")
    current, shown = re.subn(r"(<!-- evening: (.+) -->\n)```text\n(?s:.*?)```", transcript, guide)
    if os.environ.get("UPDATE_DOCS") == "1":
        GUIDE.write_text(guide := current, "utf-8")
    assert shown > 0
    assert guide == current
