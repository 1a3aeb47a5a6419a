"""The subcommands of `taokost`. Each imports only what it needs, so that the console starts at once."""

import logging
import os
import sys
from pathlib import Path
from typing import Annotated

import typer

import locales
from bots.config import loading
from bots.config.language import say
from bots.config.settings import Settings, StartupError, load_settings, reveal
from bots.host.disk import require_lasting_database

# Typer's own tracebacks can show local variables, and so credentials.
app = typer.Typer(add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None)
setup = typer.Typer(no_args_is_help=True, rich_markup_mode=None)
app.add_typer(setup, name="setup", help="Connect Telegram or LINE, step by step.")


def _speak(language: str) -> None:
    if language:
        if language.lower() not in locales.LANGUAGES:
            raise typer.BadParameter(f"choose one of {', '.join(locales.LANGUAGES)}")
        os.environ["LANGUAGE"] = language


Language = Annotated[
    str, typer.Option("--lang", callback=_speak, metavar="en|ru|th", help="Speak this language, not the system's.")
]
TemporaryDisk = Annotated[
    bool, typer.Option("--temporary-disk", help="This host's disk does not last, so insist on DATABASE_URL.")
]


@app.callback(invoke_without_command=True)
def taokost(
    context: typer.Context, version: Annotated[bool, typer.Option("--version", help="Show the version.")] = False
) -> None:
    """A tabletop referee for LINE and Telegram.

    With no command it serves every platform that has credentials, or else opens the terminal chat. Settings come from
    the environment and from .env in the current folder.
    """
    logging.getLogger("dotenv").setLevel(logging.ERROR)  # We name a skipped line ourselves, in the host's language.
    if version:
        from importlib import metadata

        typer.echo(f"taokost {metadata.version('taokost')}")
        raise typer.Exit
    if context.invoked_subcommand is None:
        settings = load_settings()
        if settings.telegram_on or settings.line_on:
            serve()
        else:
            from bots.host.doctor.environment import how_to_connect

            typer.echo(
                f"{say('No platform is connected, so this is the terminal chat.')}\n{how_to_connect()}", err=True
            )
            chat()


def _settings() -> Settings:
    """A slip that leaves a variable unset is named first, since the defaults would hide it."""
    from bots.host.doctor.environment import slips
    from bots.host.doctor.finding import Level

    for slip in slips():
        if slip.level is Level.PROBLEM:
            typer.echo(f"{slip.text} {slip.advice}", err=True)
    return load_settings()


@setup.command("telegram")
def setup_telegram(language: Language = "") -> None:
    """Make a Telegram bot, check its token and save it in .env. The token can come from a pipe."""
    from bots.host.setup import telegram

    telegram.run()


@setup.command("line")
def setup_line(language: Language = "") -> None:
    """Make a LINE bot, check its credentials and save them in .env. From a pipe: the secret, then the token."""
    from bots.host.setup import line

    line.run()


@app.command()
def serve(
    trial: Annotated[bool, typer.Option("--tunnel", help="Try LINE from this computer, through cloudflared.")] = False,
    temporary_disk: TemporaryDisk = False,
    language: Language = "",
) -> None:
    """Serve every platform that has credentials."""
    settings = _settings()
    require_lasting_database(settings, temporary=temporary_disk)
    with loading.for_good():
        if trial:
            from bots.host.tunnel import serve as run
        else:
            from bots.host.server import serve as run
    run(settings)


@app.command()
def chat(
    as_json: Annotated[bool, typer.Option("--json", help="Read and write one JSON object a line.")] = False,
    player: Annotated[str, typer.Option("--as", metavar="NAME", help="Who you are.")] = "",
    group: Annotated[str, typer.Option("--chat", metavar="NAME", help="The table to play at.")] = "",
    language: Language = "",
) -> None:
    """Play in the terminal, or from a pipe."""
    with loading.for_good():
        from bots.console import json_lines
        from bots.console.page import served_on_need
        from bots.console.session import DEFAULT_CHAT, DEFAULT_PLAYER, Seat, Session
        from bots.service.odds_pool import OddsPool
        from bots.store.database import Database, UnavailableError

    settings = _settings()
    seat = Seat(chat=group or DEFAULT_CHAT, player=player or DEFAULT_PLAYER)
    with (
        Database.open(reveal(settings.database_url)) as database,
        OddsPool() as odds_pool,
        served_on_need(settings, database, odds_pool) as page,
    ):
        session = Session(database, odds_pool, verbose=settings.log_level == "debug", page=page)
        try:
            if as_json:
                json_lines.run(session, seat, sys.stdin.buffer, sys.stdout.buffer)
            else:
                from bots.console.terminal import Terminal

                Terminal(session, seat).run()
        except UnavailableError:
            text = say("{database} cannot be reached or written any more.", database=database.description)
            raise StartupError(text) from None


@app.command()
def doctor(
    delete_webhook: Annotated[
        bool, typer.Option("--delete-webhook", help="Disconnect Telegram's webhook first, so that polling can work.")
    ] = False,
    language: Language = "",
) -> None:
    """Check the settings, credentials, webhooks and database, and say what to do."""
    from bots.host.doctor import report

    raise typer.Exit(0 if report.run(delete_webhook=delete_webhook) else 1)


@app.command()
def health() -> None:
    """Ask the server on this machine for /healthz, and exit with 1 unless it is well."""
    import http.client
    from contextlib import closing

    settings = _settings()
    try:
        with closing(http.client.HTTPConnection(settings.own_host, settings.port, timeout=8)) as connection:
            connection.request("GET", "/healthz")
            response = connection.getresponse()
            typer.echo(response.read(), nl=False)
    except (OSError, http.client.HTTPException):
        raise StartupError(say("Nothing answers on port {port}.", port=settings.port)) from None
    raise typer.Exit(0 if response.status == http.client.OK else 1)


@app.command()
def migrate(temporary_disk: TemporaryDisk = False) -> None:
    """Bring the database's schema up to date, as every start does."""
    from bots.store.database import Database

    settings = _settings()
    require_lasting_database(settings, temporary=temporary_disk)
    with Database.open(reveal(settings.database_url)) as database:
        typer.echo(say("{database} is up to date.", database=database.description))


@app.command()
def backup(file: Annotated[Path, typer.Argument(help="Where to write the copy.")], language: Language = "") -> None:
    """Copy the whole database to a file, also while the bot runs."""
    from bots.store import backup as backups

    census = backups.backup(reveal(_settings().database_url), file)
    typer.echo(say("Chats saved to {file}: {count}.", file=file, count=census.chats))
    _name_unreadable(census.damaged, census.newer)


@app.command()
def restore(
    file: Annotated[Path, typer.Argument(help="What `taokost backup` wrote.")],
    replace: Annotated[bool, typer.Option("--replace", help="Erase what the database holds now.")] = False,
    language: Language = "",
) -> None:
    """Load a backup into an empty database, SQLite or PostgreSQL."""
    from bots.store import backup as backups

    settings = _settings()
    require_lasting_database(settings)
    census = backups.restore(reveal(settings.database_url), file, replace=replace)
    typer.echo(say("Chats restored from {file}: {count}.", file=file, count=census.chats))
    _name_unreadable(census.damaged, census.newer)


def _name_unreadable(damaged: list[str], newer: list[str]) -> None:
    """On stderr, which a scheduled job mails to its owner."""
    for chat in damaged:
        typer.echo(say("The table of {chat} is damaged, and was copied as it is.", chat=chat), err=True)
    for chat in newer:
        typer.echo(say("The table of {chat} is from a newer Taokost, and was copied as it is.", chat=chat), err=True)
