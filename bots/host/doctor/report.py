"""The doctor's round, section by section."""

import asyncio
from collections.abc import AsyncIterator, Iterable

from bots.config.language import say
from bots.config.settings import Settings, StartupError, load_settings
from bots.host.doctor import database, environment
from bots.host.doctor.finding import Finding, Level, problem, show


def run(*, delete_webhook: bool = False) -> bool:
    """Print the findings, and tell whether the bot can work as it is set up."""
    slips = list(environment.slips())
    try:
        settings = load_settings()
    except StartupError as error:
        findings = _section(say("Settings"), [*slips, problem(str(error))], [])
    else:
        if delete_webhook and not settings.telegram_on:
            raise StartupError(say("--delete-webhook needs TELEGRAM_BOT_TOKEN."))
        findings = _section(say("Settings"), [*slips, *environment.examine(settings)], settings.secrets())
        findings += _services(settings, delete_webhook)
    problems, warnings = (sum(found.level is level for found in findings) for level in (Level.PROBLEM, Level.WARNING))
    if problems or warnings:
        print(say("Problems: {problems}. Warnings: {warnings}.", problems=problems, warnings=warnings))
    else:
        print(say("All is well."))
    return not problems


def _services(settings: Settings, delete_webhook: bool) -> list[Finding]:
    secrets = settings.secrets()
    findings = _section(say("Database"), database.examine(settings), secrets)
    if settings.telegram_on:
        from bots.host.doctor import telegram

        findings += _section("Telegram", _collect(telegram.examine(settings, delete_webhook=delete_webhook)), secrets)
    if settings.line_on:
        from bots.host.doctor import line

        findings += _section("LINE", _collect(line.examine(settings)), secrets)
    return findings


def _collect(findings: AsyncIterator[Finding]) -> list[Finding]:
    async def collect() -> list[Finding]:
        return [finding async for finding in findings]

    return asyncio.run(collect())


def _section(title: str, findings: Iterable[Finding], secrets: list[str]) -> list[Finding]:
    if found := list(findings):
        print(title)
        show(found, secrets)
    return found
