"""Plays the start of the practice fight and draws a screen of its page: `python -m tools.draw_page --help`."""

import argparse
import io
import random
import sys
import tempfile
from pathlib import Path

from PIL import Image
from selenium.webdriver.common.by import By
from selenium.webdriver.support.expected_conditions import url_changes
from selenium.webdriver.support.wait import WebDriverWait

from bots.chat.text.translator import translator
from bots.chat.toolkit import vocabulary
from engine.dice.source import RandomSource
from engine.table import GameId
from locales import LANGUAGES
from tests.fakes.server import WAIT_SECONDS
from tests.support.page import Console
from tools import browsing
from tools.draw_fight import COLOURS

PLAYERS = {"ru": "Аня", "th": "ต้น"}
TAPS = 3


def play(table: Console, game: GameId, language: str, player: str) -> None:
    t, source = translator(language), RandomSource(random.Random(0))
    table.say_all(f"/lang {language}", f"/game {game}", t.command(vocabulary.GM), by=player)
    reply = table.say(t.command(vocabulary.PRACTICE), player, source=source)
    for _ in range(TAPS):
        reply = table.say(reply.buttons[0][0].command, player, source=source)


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m tools.draw_page", description=__doc__)
    parser.add_argument("game", type=GameId, choices=list(GameId))
    parser.add_argument("language", choices=LANGUAGES)
    parser.add_argument("picture", type=Path, help="the PNG file to write")
    parser.add_argument("screens", nargs="*", default=[""], help="such as sheet or gm, side by side; Table by default")
    parser.add_argument("--dark", action="store_true")
    parser.add_argument("--laptop", action="store_true", help="at a laptop's width, and not a phone's")
    parser.add_argument("--scale", type=float, default=2.0, help="the picture's pixels for one of the page's")
    arguments = parser.parse_args()
    if not browsing.is_installed():
        print(browsing.MISSING, file=sys.stderr)
        return 1
    player, size = PLAYERS.get(arguments.language, "Kim"), browsing.LAPTOP if arguments.laptop else browsing.PHONE
    with tempfile.TemporaryDirectory() as folder, Console(f"sqlite:///{folder}/page.db") as table:
        play(table, arguments.game, arguments.language, player)
        with browsing.chromium() as driver:
            browsing.look_as(driver, size, dark=arguments.dark, scale=arguments.scale)
            driver.get(link := table.link(player))
            driver.find_element(By.TAG_NAME, "button").click()
            WebDriverWait(driver, WAIT_SECONDS).until(url_changes(link))
            home, shots = driver.current_url, []
            for screen in arguments.screens:
                driver.get(home + screen)
                shots.append(Image.open(io.BytesIO(driver.get_screenshot_as_png())))
    picture = Image.new("RGB", (sum(each.width for each in shots), shots[0].height))
    for place, shot in enumerate(shots):
        picture.paste(shot, (place * shot.width, 0))
    picture.quantize(COLOURS).save(arguments.picture, optimize=True)
    return 0


if __name__ == "__main__":
    sys.exit(main())
