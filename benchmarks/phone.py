"""What one round costs on a phone: taps, cards and scrolling. The GM taps the first button of every answer.

Dice decide how a round goes, so each figure is the median of several seeded rounds, with the range beside it.
"""

import sys
from collections.abc import Iterator

from benchmarks.figure import Figure, median_figure
from engine.table import GameId
from tools.phone import browser
from tools.phone.group import Group, playing

SEEDS = 9
MAX_TAPS = 60
MAX_INPUTS, MAX_CARDS, MAX_PIXELS = 6, 14, 4000
SAVAGE_CAST = {
    "Anna": "/char Anna strength d8 vigor d6 spirit d8 fighting d8\n/weapon sword str+d8",
    "Boris": "/char Boris vigor d6 fighting d6 shooting d10\n/weapon rifle 2d8 shooting",
    "Vera": "/char Vera vigor d6 shooting d8\n/weapon pistol 2d6 shooting",
    "Gleb": "/char Gleb strength d10 vigor d10 fighting d8\n/weapon axe str+d8",
    "GM": "/gm\n/npc Bandit x4 fighting d6 strength d6 spirit d6 parry 5 toughness 7",
}
DEAD_REIGN_CAST = {
    "Ton": "/char Somchai hp 20 sdc 15 attacks 4 strike +2 parry +3\n/weapon machete 2d6 blade",
    "Fon": "/char Mali hp 16 sdc 10 attacks 4 wp 2\n/weapon pistol 4d6 gun",
    "Ball": "/char Ek hp 18 sdc 12 attacks 3 strike +1 parry +1\n/weapon bat 2d6",
    "GM": "/gm\n/npc Zombie x4 sloucher hp 15 sdc 25",
}


def savage_inputs(seed: int) -> int:
    """From the first deal to the second."""
    with playing("telegram", "ru", GameId.SAVAGE, seed) as group:
        _play_round(group, GameId.SAVAGE, SAVAGE_CAST)
        return group.inputs - 1


def dead_reign_cards(seed: int) -> tuple[int, str]:
    """How many cards, from the initiative up to the next round's, and a page of them."""
    with playing("line", "th", GameId.DEADREIGN, seed) as group:
        _play_round(group, GameId.DEADREIGN, DEAD_REIGN_CAST)
        cards = group.answers[:-1]
        return sum(len(card.messages) for card in cards), group.page(cards)


def _play_round(group: Group, game: GameId, cast: dict[str, str]) -> None:
    for who, sheet in cast.items():
        group.say(who, sheet)
    if (fighters := len(group.table.state(game).characters)) != len(cast) + 3:
        raise RuntimeError(f"the cast came out as {fighters} fighters: {group.seen.text}")
    group.forget()
    group.say("GM", "/init")
    if _round(group, game) != 1:
        raise RuntimeError(f"the fight did not start: {group.seen.text}")
    while _round(group, game) == 1:
        if not group.seen.labels or group.inputs > MAX_TAPS:
            raise RuntimeError(f"the buttons do not lead to the next round: {group.seen.text}")
        group.tap("GM", group.seen.labels[0])


def _round(group: Group, game: GameId) -> int | None:
    fight = group.table.state(game).fight
    return fight and fight.round


def measure(scale: float) -> Iterator[Figure]:
    seeds = range(max(1, round(SEEDS * scale)))
    inputs = list(map(savage_inputs, seeds))
    yield median_figure(
        "Savage Worlds, 4 heroes against 4 Extras: inputs for a round and the next deal", inputs, MAX_INPUTS
    )
    counts, pages = zip(*map(dead_reign_cards, seeds), strict=True)
    yield median_figure("Dead Reign on LINE, 3 survivors against 4 zombies: cards in a round", counts, MAX_CARDS)
    if chromium := browser.find():
        heights = [browser.height(chromium, page) for page in pages]
        yield median_figure(f"The same cards' height at {browser.WIDTH} px", heights, MAX_PIXELS, " px")
    else:
        print(f"{browser.MISSING} The cards' height was not measured.", file=sys.stderr)
