"""Cloudflare's quick tunnel: a random public HTTPS address for a local port, with no account."""

import asyncio
import os
import re
import shutil
import sys
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from urllib.parse import urlsplit

from bots.config.language import say
from bots.config.settings import Settings, StartupError

DOMAIN = ".trycloudflare.com"
ADDRESS = re.compile(rf"https://(?!api\.)[a-z0-9-]+{re.escape(DOMAIN)}")
"""Its errors quote the address of the service that hands these out."""
CONNECTED = "Registered tunnel connection"
ADDRESS_SECONDS = 45.0
STOP_SECONDS = 3.0
IMAGE_VARIABLE = "TAOKOST_IMAGE"
DOWNLOADS = "https://github.com/cloudflare/cloudflared/releases/latest"
INSTALLERS = {"darwin": "brew install cloudflared", "win32": "winget install --id Cloudflare.cloudflared"}


def is_tunnel(url: str) -> bool:
    return (urlsplit(url).hostname or "").endswith(DOMAIN)


def is_out_of_reach() -> bool:
    """The project's image has no `cloudflared`, and its user cannot install one."""
    return IMAGE_VARIABLE in os.environ


def find() -> str:
    """The program's path, or a `StartupError` that says how to get it."""
    if program := shutil.which("cloudflared"):
        return program
    if is_out_of_reach():
        raise StartupError(say("This image has no tunnel. Give the container a public HTTPS address instead."))
    text = say(
        "--tunnel needs cloudflared, a free program that needs no account. Install it, then run this again: {how}",
        how=INSTALLERS.get(sys.platform, DOWNLOADS),
    )
    raise StartupError(text)


class Tunnel:
    def __init__(self, process: asyncio.subprocess.Process) -> None:
        self._process = process
        self._last_words = ""

    async def address(self) -> str:
        """It is printed before it resolves. Raises `StartupError`."""
        with suppress(TimeoutError):
            async with asyncio.timeout(ADDRESS_SECONDS):
                async for line in self._lines():
                    if found := ADDRESS.search(line):
                        return found[0]
        text = say(
            "cloudflared gave no address. Check this machine's network. It said: {words}", words=self._last_words
        )
        raise StartupError(text)

    async def connected(self) -> None:
        """Wait until it has reached Cloudflare. Raises `StartupError`."""
        with suppress(TimeoutError):
            async with asyncio.timeout(ADDRESS_SECONDS):
                async for line in self._lines():
                    if CONNECTED in line:
                        return
        text = say(
            "cloudflared could not connect. This machine's network must let TCP out on port 7844. It said: {words}",
            words=self._last_words,
        )
        raise StartupError(text)

    async def watch(self) -> None:
        """Raises `StartupError` when it ends. Something must wait here, or its output would fill the pipe."""
        async for _ in self._lines():
            pass
        raise StartupError(say("The tunnel has closed. cloudflared said: {words}", words=self._last_words))

    async def _lines(self) -> AsyncIterator[str]:
        assert self._process.stdout
        async for raw in self._process.stdout:
            line = raw.decode(errors="replace").strip()
            self._last_words = line or self._last_words
            yield line


@asynccontextmanager
async def opened(program: str, origin: str) -> AsyncIterator[Tunnel]:
    """The program stays in our process group, so that closing the terminal closes the tunnel too."""
    try:
        process = await asyncio.create_subprocess_exec(
            program,
            # A named tunnel's configuration file would take the requests.
            *("tunnel", "--config", os.devnull, "--no-autoupdate", "--grace-period", "1s", "--url", origin),
            *("--protocol", "http2"),  # Left alone it tries only QUIC, and many networks let no UDP out.
            stdin=asyncio.subprocess.DEVNULL,
            stdout=asyncio.subprocess.PIPE,
            stderr=asyncio.subprocess.STDOUT,
            env={name: value for name, value in os.environ.items() if _is_for_it(name.upper())},
        )
    except OSError as error:
        raise StartupError(say("Cannot run {path}: {reason}.", path=program, reason=error.strerror)) from None
    try:
        yield Tunnel(process)
    finally:
        with suppress(ProcessLookupError):
            process.terminate()
            try:
                await asyncio.wait_for(process.wait(), STOP_SECONDS)
            except TimeoutError:
                process.kill()
                await process.wait()


def _is_for_it(variable: str) -> bool:
    """Our settings hold credentials, and its own would turn a quick tunnel into a named one."""
    return variable.lower() not in Settings.model_fields and not variable.startswith("TUNNEL_")
