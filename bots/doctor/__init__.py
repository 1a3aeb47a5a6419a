"""`taokost doctor`: what is wrong with the set-up, and what to do about it. It changes nothing unless told to."""

import asyncio
from collections.abc import AsyncIterator, Iterable

from bots.doctor import database
from bots.doctor.finding import Finding, Level, problem
from bots.settings import Settings, StartupError


def report(settings: Settings, *, delete_webhook: bool = False) -> bool:
    """Print the findings, and tell whether the bot can work as it is set up."""
    if delete_webhook and not settings.telegram_on:
        raise StartupError("--delete-webhook needs TELEGRAM_BOT_TOKEN.")
    findings = _section("Database", database.examine(settings))
    if settings.telegram_on:
        from bots.doctor import telegram

        findings += _section("Telegram", _collect(telegram.examine(settings, delete_webhook=delete_webhook)))
    if settings.line_on:
        from bots.doctor import line

        findings += _section("LINE", _collect(line.examine(settings)))
    if not (settings.telegram_on or settings.line_on):
        advice = "Set TELEGRAM_BOT_TOKEN, or LINE_CHANNEL_SECRET and LINE_CHANNEL_ACCESS_TOKEN: see docs/setup.md."
        findings += _section("Platforms", [problem("None is connected, so only the terminal chat works.", advice)])
    problems, warnings = (sum(found.level is level for found in findings) for level in (Level.PROBLEM, Level.WARNING))
    print(f"Problems: {problems}. Warnings: {warnings}." if problems or warnings else "All is well.")
    return not problems


def _collect(findings: AsyncIterator[Finding]) -> list[Finding]:
    async def collect() -> list[Finding]:
        return [finding async for finding in findings]

    return asyncio.run(collect())


def _section(title: str, findings: Iterable[Finding]) -> list[Finding]:
    print(title, flush=True)
    found = list(findings)
    for finding in found:
        print(f"  {finding.level:8} {finding.text}")
        if finding.advice:
            print(f"  {'':8} {finding.advice}")
    return found
