"""The table's page at the console. Nothing is loaded and nothing listens until somebody asks for it."""

from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager
from functools import cache

from bots.config.settings import Settings
from bots.service.odds_pool import OddsPool
from bots.store.database import Database


@contextmanager
def served_on_need(settings: Settings, database: Database, odds_pool: OddsPool) -> Iterator[Callable[[], str] | None]:
    """Gives what `Incoming.page` takes."""
    with ExitStack() as stack:

        @cache
        def origin() -> str:
            from bots.web.loopback import Loopback

            return stack.enter_context(closing(Loopback(settings, database, odds_pool))).url

        yield origin if settings.page else None
