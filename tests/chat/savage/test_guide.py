"""Every command that the Russian guide quotes is understood."""

import re
from pathlib import Path

from tests.support.chat import Chat, buttons_of

GUIDE = Path(__file__).parents[3] / "docs" / "guide-ru.md"
ELSEWHERE = ("/рубка", "/ширма", "/поручить Анна Борису")
"""These need something that the line before them makes, a private chat, or another player."""


def test_the_guides_commands_run():
    chat = Chat("ru", "savage")
    chat.say_all(
        "/мастер",
        "/враг Бандит x5 драка к6\n/враг Орк x2\n/враг Атаман дк",
        "/персонаж Борис\n/персонаж Глеб да\n/персонаж Анна драка к8 колдовство к8 пс 10 бдительность ранения 1",
        "/оружие меч сила+к8\n/оружие пистолет 2к6 стрельба",
        "/атака по Атаману",
    )
    misread = []
    for text in sorted(set(re.findall(r"`(/[^`]+)`", GUIDE.read_text("utf-8"))) - set(ELSEWHERE)):
        reply = chat.fork().say(text)
        asks = " " not in text and buttons_of(reply)
        if reply.result.get("error") not in (None, "rule") and not asks:
            misread.append(f"{text}: {reply.headline}")
    assert misread == []
