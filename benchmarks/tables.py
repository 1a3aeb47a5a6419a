"""Tables that have been played: a GM, full sheets, a fight under way, and a history behind it."""

import random
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import product

from benchmarks.rig import Rig, Seat
from bots.chat.model.incoming import Incoming
from bots.chat.model.reply import plain_text
from bots.service import direct
from bots.service.arrival import address_of
from bots.store.database import Database
from engine.dice.source import RandomSource

MOST_FIGHTERS = 40
ROUNDS = 10
_NAMES = ["".join(each).title() for each in product("bdgklmnprtvz", ("aru", "eli", "omo", "uva"), "dknr")]


@dataclass(frozen=True, slots=True)
class Game:
    name: str
    title: str
    platform: str
    sheet: str
    """A block for a hero or a foe. The foes are too tough to fall."""
    check: str
    attack: str


SAVAGE = Game(
    "savage",
    "Savage Worlds",
    "Telegram",
    """Attributes: Agility d8, Smarts d6, Spirit d8, Strength d8, Vigor d8
Skills: Athletics d8, Common Knowledge d6, Fighting d8, Intimidation d6, Notice d6, Persuasion d4, Riding d6, Shooting d8, Stealth d6, Survival d6
Pace: 6; Parry: 2; Toughness: 90 (2)
Hindrances: Loyal, Stubborn, Wanted
Edges: Alertness, Brave, Dodge
Gear: Sabre (Str+d6), Carbine (Range 20/40/80, Damage 2d8, AP 2), Knife (Str+d4), rope, canteen, lantern, bedroll, 40 cartridges
Served six years on the frontier and does not like to speak of it.
Owes the storekeeper at the crossing more than a year of wages.""",  # noqa: E501
    "/check notice",
    f"/attack vs {_NAMES[0]}",
)
DEAD_REIGN = Game(
    "deadreign",
    "Dead Reign",
    "LINE",
    """I.Q. 11, M.E. 12, M.A. 9, P.S. 14, P.P. 12, P.E. 13, P.B. 10, Spd 15
Hit Points: 90000. S.D.C.: 9000.
Attacks per Melee: 4
Bonuses: +2 to strike, +2 to parry, +1 to dodge
Skills: Prowl 45%, First Aid 50%, Climbing 40%, Automobile 64%, Cook 35%, Swimming 55%, Radio 50%, Pick Locks 30%
Weapons: Crowbar (2D6), 9mm pistol (3D6, 15 round magazine), Knife (1D6)
Gear: rope, canteen, flashlight, backpack, 6 cans, 2 bandages
Drove a delivery van before the Wave, and knows every back street.
Is looking for a sister who was last seen at the hospital.""",
    "/perception 14",
    f"/strike vs {_NAMES[0]}",
)
GAMES = (SAVAGE, DEAD_REIGN)


@dataclass(frozen=True, slots=True)
class Played:
    gm: Seat
    player: Seat


def script(game: Game, sheets: int) -> Iterator[tuple[str, str]]:
    """Who says what: each sheet is pasted, up to `MOST_FIGHTERS` of them fight, and some rounds go by."""
    foes = _NAMES[: sheets - 1]
    yield "gm", f"/gm\n/game {game.name}"
    yield "player", f"/char Anna\n{game.sheet}"
    yield from (("gm", f"/npc {name}\n{game.sheet}") for name in foes)
    yield "gm", f"/init Anna {' '.join(foes[: MOST_FIGHTERS - 1])}"
    for _ in range(ROUNDS):
        yield from (("player", text) for text in (game.attack, game.check, "/r 2d6+3"))
        yield from (("gm", text) for text in ("/r d20", "/round"))


def play(bot: Rig, game: Game, sheets: int) -> Played:
    """A new group, played straight into the bot's database."""
    gm, player = bot.seats(game.platform, 1, 2)
    seats, platform, source = {"gm": gm, "player": player}, game.platform.lower(), RandomSource(random.Random(0))
    with Database.open(bot.database_url) as database:
        for who, text in script(game, sheets):
            incoming = Incoming(text=text, sender=address_of(platform, seats[who].user.id), name=who)
            reply = direct.play(database, None, address_of(platform, gm.chat.id), incoming, source)
            if reply is None or reply.failed:
                raise RuntimeError(f"the referee refused {text}: {reply and plain_text(reply)}")
    return Played(gm, player)
