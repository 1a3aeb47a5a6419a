"""What a Dead Reign fight costs in taps on LINE. The GM taps the button that says "all round", or else the first.

Dice decide how a fight goes, so each figure is the median of several seeded ones, with the range beside it.
"""

from collections.abc import Callable, Iterator

from benchmarks.figure import Figure, median_figure
from benchmarks.phone import SEEDS
from bots.chat.games.deadreign.words import ALL_ROUND
from engine.deadreign import DeadReignState
from engine.table import GameId
from tools.phone.group import Group, playing

LANGUAGE = "th"
MAX_TAPS, MAX_CARDS = 30, 6
ENDLESS = 150
SURVIVOR = "/char {name} hp 20 sdc 15 attacks 4 hth strike +2 parry +2\n/weapon club 2d6\n/parry always"
SURVIVORS = ("Somchai", "Mali", "Ek")


def play(group: Group, zombies: int, until: Callable[[DeadReignState], bool]) -> None:
    """From the Initiative on, against so many zombies with the default figures."""
    for name in SURVIVORS:
        group.say(name, SURVIVOR.format(name=name))
    group.say("GM", f"/gm\n/npc Zombie x{zombies}")
    group.forget()
    group.say("GM", "/init")
    all_round = ALL_ROUND.spellings(LANGUAGE)[0]
    while not until(group.table.deadreign):
        if not (labels := group.seen.labels) or group.inputs > ENDLESS:
            raise RuntimeError(f"the buttons lead nowhere: {group.seen.text}")
        group.tap("GM", next((each for each in labels if all_round in each), labels[0]))


def fight_taps(seed: int) -> int:
    with playing("line", LANGUAGE, GameId.DEADREIGN, seed) as group:
        play(group, 4, lambda state: state.fight is None)
        return group.inputs


def horde_cards(seed: int) -> int:
    with playing("line", LANGUAGE, GameId.DEADREIGN, seed) as group:
        play(group, 40, lambda state: state.on_turn() is None or state.is_decided())
        return group.messages


def measure(scale: float) -> Iterator[Figure]:
    seeds = range(max(1, round(SEEDS * scale)))
    taps, cards = list(map(fight_taps, seeds)), list(map(horde_cards, seeds))
    yield median_figure(
        "Dead Reign, 3 survivors against 4 zombies: taps from the Initiative to the end", taps, MAX_TAPS
    )
    yield median_figure("Dead Reign on LINE, 3 survivors against a horde of 40: cards in a round", cards, MAX_CARDS)
