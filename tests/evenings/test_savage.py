"""An evening of Savage Worlds in a Russian group on Telegram: four players, five bandits, a boss, three rounds.

The transcripts in the Russian guide come from here. With UPDATE_DOCS=1 they are written anew.
"""

import os
import re
from pathlib import Path

import pytest

from tests.support.served import Served

GUIDE = Path(__file__).parents[2] / "docs" / "guide-ru.md"
PHONE_LINES = 12
PHONE_WIDTH = 64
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
        if "→" in self.seen.text.split("\n")[0] and "Противостояние" not in self.seen.text:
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
        "Защита 7 · Стойкость 7 (2)",
    )
    e.scene("others")
    e.say(BORIS, "/персонаж Борис стрельба к10 драка к6 вын к6\n/оружие автомат 2к8 очередь 3 бб 2")
    e.say(
        VERA,
        "/персонаж Вера стрельба к8 лечение к8 внимание к8 насмешка к8 стремительность\n/оружие пистолет 2к6 стрельба",
    )
    e.say(GLEB, "/персонаж Глеб сила к10 вын к10 хар к6 драка к8\n/оружие топор сила+к8")
    e.scene("cast")
    e.say(GM, "/мастер")
    e.say(
        GM, "/враг Бандит x5 драка к6 сила к6 характер к6 защита 5 стойкость 5\n/оружие нож сила+к4 за бандитов", "×5"
    )
    e.say(GM, "/враг Атаман дк драка к10 сила к10 вын к8 броня 2\n/оружие сабля сила+к8 за атамана", "Стойкость 8 (2)")


def sneak_up(e):
    e.scene("check")
    e.say(VERA, "/проверка внимание -2", "3 · Не пройдена", d8=[5], d6=[2])
    e.tap(VERA, "Удача", "9 · Пройдена · 1 Подъём", d8=[8, 3], d6=[4])
    e.scene("opposed")
    e.say(ANNA, "/противостояние скрытность против Атамана", "ждём ответа", d8=[6], d6=[3])
    e.refused(BORIS, "Удача", "другого игрока")
    e.tap(GM, "Внимание", "Побеждает нападающий", d4=[2], d6=[5])


def first_round(e):
    e.scene("round")
    e.say(GM, "/инициатива", "Ход: Анна", cards=["KH", "10S", "3C", "QD", "5H", "8C", "7D"])
    prompt = e.seen
    e.tap(ANNA, "Бандит1", "Бандит1: истощение", d10=[9], d8=[4, 3], d6=[2, 3])
    e.refused(ANNA, "Бандит2", "кнопка", on=prompt)
    e.tap(ANNA, "Дальше", "Ход: Вера")
    e.tap(VERA, "Бандит2", "Промах", d8=[3], d6=[2])
    e.tap(VERA, "Удача", "Бандит2: в шоке", d8=[6], d6=[1, 4, 2])
    e.scene("between turns")
    e.tap(VERA, "Дальше", "Ход: Борис")
    e.scene("autofire")
    e.say(BORIS, "/атака очередь 3 по 3 4 5", "2 из 3", d10=[8, 3, 6], d6=[4], d8=[7, 5, 2, 1])
    e.scene("bandits")
    e.tap(BORIS, "Дальше", "Ход: Бандит")
    e.tap(GM, "Характер", "Шок снят", d6=[5])
    e.tap(GM, "Глеб", "Глеб: в шоке", d6=[2, 6, 1, 4, 3], d4=[3])
    e.tap(GM, "Дальше", "Ход: Атаман")
    e.scene("soak")
    e.tap(GM, "Глеб", "2 ранения", d10=[7, 9], d6=[3], d8=[6])
    e.refused(ANNA, "Прочность", "Глеб")
    e.tap(GLEB, "Прочность", "1 из 2", d10=[5], d6=[2])
    e.tap(GLEB, "Удача", "Глеб: в порядке", d10=[9], d6=[4])
    e.scene("first round's end")
    e.tap(GM, "Дальше", "Ход: Глеб")
    e.tap(GLEB, "Бандит2", "Бандит2: истощение", d8=[5, 4], d6=[2], d10=[6])


def second_round(e):
    e.scene("joker")
    e.tap(GLEB, "Дальше", "По одной Удаче", cards=["9D", "4S", "JS", "JK", "2H", "QC"])
    e.scene("second round")
    e.tap(GLEB, "Атаман", "Атаман: 1 ранение", d8=[5, 4], d6=[3], d10=[7])
    e.tap(GM, "Прочность", "Ранения остаются", d8=[2], d6=[3])
    e.tap(GLEB, "Дальше", "Ход: Атаман")
    e.tap(GM, "Снять шок: Удача", "Шок снят")
    e.tap(GM, "Анна", "Анна: 3 ранения · истощение", d10=[9, 10, 6], d6=[4], d8=[7])
    e.tap(ANNA, "Прочность", "Анна: 3 ранения · в шоке", d6=[4, 2])
    e.tap(GM, "Дальше", "Ход: Вера")
    e.tap(VERA, "Наготове", "Ход: Анна")
    e.tap(ANNA, "Характер", "Всё ещё в шоке", d8=[5], d6=[2])
    e.tap(ANNA, "Дальше", "Ход: Борис")
    e.say(BORIS, "/атака очередь 2 по бандитам", "2 из 2", d10=[9, 7], d6=[2], d8=[6, 5, 4, 7])


def third_round(e):
    e.scene("third round")
    e.tap(BORIS, "Дальше", "Колода перетасована", cards=["6C", "AS", "KD", "9H"])
    e.say(VERA, "/поддержка насмешка для Бориса", "Поддержка +1", d8=[6], d6=[2])
    e.tap(VERA, "Удача", "Поддержка +2", d8=[8, 1], d6=[2])
    e.say(BORIS, "/атака по Атаману укрытие", "Атаман: 2 ранения", d10=[7], d6=[2], d8=[6, 5])
    e.say(VERA, "/атака по Атаману", "Атаман: 3 ранения · в шоке", d8=[5], d6=[2, 5, 4])
    e.tap(VERA, "Дальше", "Ход: Борис")
    e.tap(BORIS, "Дальше", "Ход: Глеб")
    e.say(GLEB, "/атака", "Атаман: 3 ранения · истощение", d8=[7, 5], d6=[2], d10=[4])
    e.tap(GM, "Выжить", "Будет жить", d8=[7], d6=[3])
    e.tap(GM, "Конец боя", "Бой окончен")
    e.scene("after")
    e.say(GM, "/лечить Анну 2", "Анна: 1 ранение")
    e.say(GM, "/статус", "Бандит1…Бандит5: истощение")
    e.scene("next time")
    e.say(GM, "/сессия", "Анна: 1 ранение · Удача 3")


@pytest.fixture(scope="module")
def evening():
    with Served(platforms=["telegram"]) as bot:
        played = Evening(bot)
        for part in (make_sheets, sneak_up, first_round, second_round, third_round):
            part(played)
    return played


def test_every_attack_is_one_input_whose_reply_fits_a_phone(evening):
    assert len(evening.attacks) == 13
    for text in evening.attacks:
        lines = text.split("\n")
        assert len(lines) <= PHONE_LINES and max(map(len, lines)) <= PHONE_WIDTH, text


def test_the_guide_shows_this_evening(evening):
    def transcript(found):
        return f"{found[1]}```text\n" + "\n".join(evening.scenes[found[2]]).strip() + "\n```"

    guide = GUIDE.read_text("utf-8")
    current, shown = re.subn(r"(<!-- evening: (.+) -->\n)```text\n(?s:.*?)```", transcript, guide)
    if os.environ.get("UPDATE_DOCS") == "1":
        GUIDE.write_text(guide := current, "utf-8")
    assert shown > 0
    assert guide == current
