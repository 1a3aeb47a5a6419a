"""What a message costs at a campaign's full table in mid-fight, against a small one."""

import sqlite3
import time
from collections.abc import Callable, Iterator
from contextlib import closing, suppress

from benchmarks import tables
from benchmarks.figure import Figure, compared, duration
from benchmarks.rig import Rig, in_turns, rig
from benchmarks.tables import Game, Played
from bots.chat import referee
from bots.chat.catalogue import REGISTRY
from bots.chat.model.incoming import Incoming
from bots.chat.model.work import WorkNeededError
from bots.service.arrival import address_of
from bots.store import chats
from bots.store.database import Database
from bots.store.memory import StoredMemory
from engine.table import GameId

MANY, FEW = 190, 5
MOVES_A_ROUND = 4
"""What a Dead Reign hero has attacks for."""
MOST_MEGABYTES, MOST_ROLLS = 2, 30
TRIES = 3


def measure(scale: float) -> Iterator[Figure]:
    many = max(FEW, round(MANY * min(scale, 1)))
    for game in tables.GAMES:
        with rig() as bot:
            large = tables.play(bot, game, many)
            megabytes = _megabytes(bot)
            small, where = tables.play(bot, game, FEW), f"at a {game.title} table of {many} sheets"
            moves = (("A plain roll", "/r 2d6+3", 1.5), ("A check", game.check, 2), ("An attack", game.attack, 3))
            costs = []
            for kind, text, most in moves:
                costs.append(in_turns(*(_trial(bot, table, text) for table in (large, small))))
                yield compared(f"CPU for {kind.lower()} {where}, against {FEW}", *costs[-1], most)
            yield Figure(
                f"The database {where}",
                f"{megabytes:.1f} MB",
                "",
                "",
                f"< {MOST_MEGABYTES} MB",
                megabytes < MOST_MEGABYTES,
            )
            seconds, text = max(commands(bot, game, large, tries=TRIES if scale >= 1 else 1))
            rolls = seconds / costs[0][0]
            name = f"The dearest command there (`{text}`), against a plain roll"
            yield Figure(
                name, duration(seconds), duration(costs[0][0]), f"{rolls:.0f}×", f"≤ {MOST_ROLLS}×", rolls <= MOST_ROLLS
            )


def _megabytes(bot: Rig) -> float:
    with closing(sqlite3.connect(bot.folder / "taokost.db")) as connection:
        pages, size = (connection.execute(f"PRAGMA {each}").fetchone()[0] for each in ("page_count", "page_size"))
    return float(pages * size / 1e6)


def _trial(bot: Rig, table: Played, text: str) -> Callable[[], float]:
    def trial() -> float:
        bot.ask(table.gm, "/round")
        logged, before = bot.rolls_logged(), bot.cpu()
        for _ in range(MOVES_A_ROUND):
            bot.ask(table.player, text)
        seconds = bot.cpu() - before
        if bot.rolls_logged() < logged + MOVES_A_ROUND:
            raise RuntimeError(f"{text} did not roll")
        return seconds / MOVES_A_ROUND

    return trial


def commands(bot: Rig, game: Game, table: Played, *, tries: int) -> Iterator[tuple[float, str]]:
    """The CPU that each example of the help takes on the database's thread, sent by the GM and then rolled back."""
    platform, rules = game.platform.lower(), REGISTRY.games[GameId(game.name)]
    bot.ask(table.gm, rules.demo)
    bot.ask(table.gm, f"{game.attack} as Anna")
    gm, address = address_of(platform, table.gm.user.id), address_of(platform, table.gm.chat.id)

    def once(database: Database, text: str) -> float:
        started = time.process_time()
        with database.transaction() as transaction, suppress(WorkNeededError):
            incoming = Incoming(text=text, sender=gm, name="gm", keeps_tracker=platform == "telegram")
            transaction.abandon()
            referee.answer(incoming, StoredMemory(chats.lock(transaction, address)))
        return time.process_time() - started

    examples = (example for command in (*REGISTRY.general, *rules.commands) for example in command.examples)
    with Database.open(bot.database_url) as database:
        for text in dict.fromkeys([*examples, "/init yes", "/что это", f"/npc Last\n{game.sheet}"]):
            yield min(once(database, text) for _ in range(tries)), text.partition("\n")[0]
