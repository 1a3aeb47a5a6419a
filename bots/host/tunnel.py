"""`taokost serve --tunnel`: a tunnel's address is tested, and is LINE's webhook for as long as the trial lasts."""

import asyncio
import signal
import sys
from collections.abc import Coroutine
from functools import partial
from http import HTTPStatus
from urllib.parse import urlsplit

import locales
from bots.chat.text.translator import Term, translator
from bots.config.language import say
from bots.config.settings import Settings, StartupError
from bots.host import cloudflared, server
from bots.host.doctor import line as doctor
from bots.host.doctor.finding import Finding, Level, note, problem, show, unresolved
from bots.line.api import LineError
from bots.line.sdk import Channel, connected

PAUSES = (0, 2, 3, 5, 10, 10, 15, 20, 30)
"""Seconds before each test of a new address. LINE allows 60 tests an hour."""
YES = Term("consent", "y, yes")


def serve(settings: Settings) -> None:
    """Raises `StartupError`, also when the tunnel closes by itself."""
    if not settings.line_on:
        raise StartupError(say("--tunnel is for LINE, so run {taokost} setup line first. Telegram needs no tunnel."))
    program = cloudflared.find()
    if (borrowed := asyncio.run(_real_webhook(settings))) and not _may_borrow(borrowed):
        raise StartupError(
            say("The webhook is left as it is. For trials beside a real server, make a second LINE bot.")
        )
    if not settings.public_url and "host" not in settings.model_fields_set:
        settings = settings.model_copy(update={"host": "127.0.0.1"})  # Only the tunnel calls, so no firewall asks.
    server.serve(settings, partial(_accompany, settings, program, borrowed))


async def _real_webhook(settings: Settings) -> str | None:
    try:
        async with connected(settings) as channel:
            webhook = await doctor.webhook_of(channel)
    except LineError as error:
        raise _stopped_by(doctor.failure(error)) from None
    return webhook.endpoint if webhook and not cloudflared.is_tunnel(webhook.endpoint) else None


def _may_borrow(url: str) -> bool:
    question = say(
        "LINE now sends this bot's messages to {host}. Take them away from it until the trial ends? (y/n)",
        host=urlsplit(url).hostname,
    )
    print(question, flush=True)
    answer = sys.stdin.readline().strip().casefold()
    return any(answer in translator(language).say(YES).split(", ") for language in locales.LANGUAGES)


async def _accompany(
    settings: Settings, program: str, borrowed: str | None, worker: server.Worker, stop: asyncio.Event
) -> None:
    host = settings.own_host
    origin = f"http://[{host}]:{worker.port}" if ":" in host else f"http://{host}:{worker.port}"
    if sys.platform != "win32" and signal.getsignal(signal.SIGHUP) is signal.SIG_DFL:
        signal.signal(signal.SIGHUP, lambda *_: signal.raise_signal(signal.SIGTERM))  # The terminal was closed.
    async with connected(settings) as channel:
        try:
            await _first(stop.wait(), _through_tunnel(settings, channel, program, origin))
        except LineError as error:
            raise _stopped_by(doctor.failure(error)) from None
        except StartupError:
            if not worker.http.should_exit:  # Ctrl-C reaches cloudflared too, and that is no fault.
                raise
        finally:
            if borrowed:
                await _give_back(channel, borrowed)


async def _through_tunnel(settings: Settings, channel: Channel, program: str, origin: str) -> None:
    print(say("Opening a tunnel. This can take a minute."), flush=True)
    async with cloudflared.opened(program, origin) as tunnel:
        address = await tunnel.address()
        await tunnel.connected()
        await _first(tunnel.watch(), _be_the_webhook(settings, channel, address))


async def _be_the_webhook(settings: Settings, channel: Channel, address: str) -> None:
    """Until it is cancelled. The webhook is touched only once LINE has reached the tunnel.

    A new name takes up to 25 seconds to exist, and whoever looks it up before that may remember for half an hour that
    it does not. So nobody is told of it at first.
    """
    await asyncio.sleep(settings.tunnel_wait_seconds)
    settings.reached_through(address)
    url = f"{address}/line"
    if (tested := await _reached(channel, url)).level is Level.PROBLEM:
        raise _stopped_by(tested)
    await channel.set_webhook(url)
    webhook = await doctor.webhook_of(channel)
    show([tested] if webhook and webhook.active else [tested, doctor.switched_off()], [])
    print(say("The webhook is set, and LINE starts using it within a minute. Ctrl-C ends the trial."), flush=True)
    await asyncio.Future()


async def _reached(channel: Channel, url: str) -> Finding:
    for pause in PAUSES:
        await asyncio.sleep(pause)
        try:
            test = await channel.test_webhook(url)
        except LineError as error:
            if error.status == HTTPStatus.TOO_MANY_REQUESTS:
                return note(say("LINE allows 60 tests of the webhook an hour, and they are used up."))
            found = unresolved("LINE", url) if error.status == HTTPStatus.BAD_REQUEST else doctor.failure(error)
            continue
        found = doctor.verdict(url, test)
        if test.success or test.status_code == HTTPStatus.FORBIDDEN:
            return found
    return problem(found.text, say("The tunnel did not come up in time. Check this machine's network, and try again."))


async def _give_back(channel: Channel, borrowed: str) -> None:
    """Unless it was never taken, or someone has set another real address meanwhile."""
    try:
        if (webhook := await doctor.webhook_of(channel)) and cloudflared.is_tunnel(webhook.endpoint):
            await channel.set_webhook(borrowed)
            print(say("The webhook leads to {host} again.", host=urlsplit(borrowed).hostname), flush=True)
    except LineError:
        advice = say('LINE Developers Console, Messaging API tab: set "Webhook URL" to {url}', url=borrowed)
        raise StartupError(f"{say('The old webhook could not be put back.')} {advice}") from None


async def _first(*rivals: Coroutine[None, None, object]) -> None:
    """End as the first of them does, once the others have been cancelled and have tidied up."""
    tasks = [asyncio.create_task(rival) for rival in rivals]
    try:
        done, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
    finally:
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)
    done.pop().result()


def _stopped_by(finding: Finding) -> StartupError:
    return StartupError(f"{finding.text} {finding.advice}")
