"""The page for the console: served on loopback, from a thread, for as long as the console runs."""

import asyncio
import socket
import threading

import uvicorn
from starlette.applications import Starlette

from bots.config.settings import Settings
from bots.service.odds_pool import OddsPool
from bots.service.service import Service
from bots.store.database import Database
from bots.web.site import Site


class Loopback:
    """It listens from the moment that it is made."""

    def __init__(self, settings: Settings, database: Database, odds_pool: OddsPool) -> None:
        self._listener = socket.create_server(("127.0.0.1", 0))
        self.url = f"http://127.0.0.1:{self._listener.getsockname()[1]}"
        self._service = Service(settings, database, odds_pool)
        site = Site(self._service, lambda: self.url, lambda: self._http.should_exit)
        config = uvicorn.Config(
            Starlette(routes=site.routes()), lifespan="off", ws="none", log_config=None, access_log=False
        )
        self._http: uvicorn.Server = uvicorn.Server(config)
        self._thread = threading.Thread(target=lambda: asyncio.run(self._serve()), name="page", daemon=True)
        self._thread.start()

    async def _serve(self) -> None:
        await self._http.serve([self._listener])
        await self._service.drain(0)

    def close(self) -> None:
        self._http.should_exit = True
        self._thread.join()
