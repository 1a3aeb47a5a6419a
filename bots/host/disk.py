"""Hosts whose disk is wiped at every restart, where the default SQLite file would lose every table.

`$PORT` or being in a container says nothing: a laptop can set the one, and a container can have a volume. The sure sign
is that the `Procfile` was run, so its commands say so themselves. The variables are for such a host that runs
another command, or builds the `Dockerfile` and ignores its volume.
"""

import os

from bots.config.language import say
from bots.config.settings import Settings, StartupError

HOST_VARIABLES = ("DYNO", "RENDER_SERVICE_ID", "RAILWAY_SERVICE_ID", "FLY_APP_NAME", "KOYEB_APP_NAME", "K_SERVICE")
"""Set by Heroku and Dokku, Render, Railway, Fly.io, Koyeb and Cloud Run."""


def is_temporary() -> bool:
    return any(map(os.environ.get, HOST_VARIABLES))


def require_lasting_database(settings: Settings, *, temporary: bool = False) -> None:
    """Raises `StartupError`. Any `DATABASE_URL` passes: a SQLite file that was named may be on a mounted disk."""
    if (temporary or is_temporary()) and "database_url" not in settings.model_fields_set:
        raise StartupError(
            say(
                "This host wipes its disk at every restart, and every table would go with it. Add PostgreSQL and set "
                "DATABASE_URL. On Heroku: heroku addons:create heroku-postgresql"
            )
        )
