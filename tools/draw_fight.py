"""Plays the practice fight by taps and draws it as a phone would show it: `python -m tools.draw_fight --help`."""

import argparse
import sys
from pathlib import Path

from bots.chat.text.translator import translator
from bots.chat.toolkit.vocabulary import PRACTICE
from engine.table import GameId
from locales import LANGUAGES
from tools.phone import browser
from tools.phone.group import PLATFORMS, Group, playing

MAX_TAPS = 150
PLAYER = "Player"
COLOURS = 128


def play(group: Group, game: GameId, language: str, taps: int) -> None:
    """Tap the first button of every answer until the fight is over, or that many times."""
    group.say(PLAYER, translator(language).command(PRACTICE))
    while group.table.state(game).fight and group.seen.labels and group.inputs <= taps:
        group.tap(PLAYER, group.seen.labels[0])


def _part(text: str) -> slice:
    start, stop = text.split(":")
    return slice(int(start) if start else None, int(stop) if stop else None)


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m tools.draw_fight", description=__doc__)
    parser.add_argument("platform", choices=PLATFORMS)
    parser.add_argument("game", type=GameId, choices=list(GameId))
    parser.add_argument("language", choices=LANGUAGES)
    parser.add_argument("picture", type=Path, help="the PNG file to write")
    parser.add_argument("--seed", type=int, default=0, help="of the dice")
    parser.add_argument(
        "--posts", type=_part, default=slice(None), metavar="FROM:TO", help="draw only these, as in 2:6"
    )
    parser.add_argument("--taps", type=int, default=MAX_TAPS, help="stop after so many; a whole fight by default")
    parser.add_argument("--scale", type=float, default=2.0, help="the picture's pixels for one of the page's")
    arguments = parser.parse_args()
    if (chromium := browser.find()) is None:
        print(browser.MISSING, file=sys.stderr)
        return 1
    with playing(arguments.platform, arguments.language, arguments.game, arguments.seed) as group:
        play(group, arguments.game, arguments.language, arguments.taps)
    picture = browser.picture(chromium, group.page(group.posts[arguments.posts]), arguments.scale)
    picture.quantize(COLOURS).save(arguments.picture, optimize=True)
    print(f"{group.inputs} inputs and {len(group.posts)} posts; drew {picture.height / arguments.scale:.0f} px.")
    return 0


if __name__ == "__main__":
    sys.exit(main())
