"""The `taokost` command. Each subcommand imports only what it needs, so that the console starts at once."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from bots.settings import StartupError, load_settings, reveal

NO_PLATFORM = """\
No platform is connected, so this is the terminal chat.
To connect one, put in .env or the environment:
  Telegram  TELEGRAM_BOT_TOKEN, from @BotFather
  LINE      LINE_CHANNEL_SECRET and LINE_CHANNEL_ACCESS_TOKEN
docs/setup.md has every step.
"""

# Typer's own tracebacks can show local variables, and so credentials.
app = typer.Typer(add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None)


@app.callback(invoke_without_command=True)
def taokost(
    context: typer.Context, version: Annotated[bool, typer.Option("--version", help="Show the version.")] = False
) -> None:
    """A tabletop referee for LINE and Telegram.

    With no command it serves every platform that has credentials, or else opens the terminal chat. Settings come from
    the environment and from .env in the current folder.
    """
    if version:
        from importlib import metadata

        typer.echo(f"taokost {metadata.version('taokost')}")
        raise typer.Exit
    if context.invoked_subcommand is None:
        settings = load_settings()
        if settings.telegram_on or settings.line_on:
            serve()
        else:
            typer.echo(NO_PLATFORM, err=True)
            chat()


@app.command()
def serve() -> None:
    """Serve every platform that has credentials."""
    from bots import server

    server.serve(load_settings())


@app.command()
def chat(
    as_json: Annotated[bool, typer.Option("--json", help="Read and write one JSON object a line.")] = False,
    player: Annotated[str, typer.Option("--as", metavar="NAME", help="Who you are.")] = "",
    group: Annotated[str, typer.Option("--chat", metavar="NAME", help="The table to play at.")] = "",
) -> None:
    """Play in the terminal, or from a pipe."""
    from bots.console import json_lines
    from bots.console.session import DEFAULT_CHAT, DEFAULT_PLAYER, Seat, Session
    from bots.service.odds_pool import OddsPool
    from bots.store.database import Database, UnavailableError

    settings = load_settings()
    seat = Seat(chat=group or DEFAULT_CHAT, player=player or DEFAULT_PLAYER)
    with Database.open(reveal(settings.database_url)) as database, OddsPool() as odds_pool:
        session = Session(database, odds_pool, verbose=settings.log_level == "debug")
        try:
            if as_json:
                json_lines.run(session, seat, sys.stdin.buffer, sys.stdout.buffer)
            else:
                from bots.console.terminal import Terminal

                Terminal(session, seat).run()
        except UnavailableError:
            raise StartupError(f"{database.description} cannot be reached or written any more.") from None


@app.command()
def doctor(
    delete_webhook: Annotated[
        bool, typer.Option("--delete-webhook", help="Disconnect Telegram's webhook first, so that polling can work.")
    ] = False,
) -> None:
    """Check the credentials, webhooks and database, and say what to do."""
    from bots.doctor import report

    raise typer.Exit(0 if report(load_settings(), delete_webhook=delete_webhook) else 1)


@app.command()
def migrate() -> None:
    """Bring the database's schema up to date, as every start does."""
    from bots.store.database import Database

    with Database.open(reveal(load_settings().database_url)) as database:
        typer.echo(f"{database.description} is up to date.")


@app.command()
def backup(file: Annotated[Path, typer.Argument(help="Where to write the copy.")]) -> None:
    """Copy the whole database to a file, also while the bot runs."""
    from bots.store import backup as backups

    typer.echo(f"Chats saved to {file}: {backups.backup(reveal(load_settings().database_url), file)}.")


@app.command()
def restore(
    file: Annotated[Path, typer.Argument(help="What `taokost backup` wrote.")],
    replace: Annotated[bool, typer.Option("--replace", help="Erase what the database holds now.")] = False,
) -> None:
    """Load a backup into an empty database, SQLite or PostgreSQL."""
    from bots.store import backup as backups

    chats = backups.restore(reveal(load_settings().database_url), file, replace=replace)
    typer.echo(f"Chats restored from {file}: {chats}.")


def main() -> None:
    """What the operator must put right is one line on stderr, and exit status 1."""
    try:
        app(prog_name="taokost")
    except StartupError as error:
        sys.exit(f"taokost: {error}")
