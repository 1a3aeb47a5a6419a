"""The HTTP session that carries both SDKs' calls."""

import ssl
import urllib.request
from functools import cache

import aiohttp
import certifi

MAX_CONNECTIONS = 256


def open_session() -> aiohttp.ClientSession:
    """It obeys `HTTPS_PROXY` and `NO_PROXY`. That costs two trips to a thread for each call, so only if one is set."""
    return aiohttp.ClientSession(
        connector=aiohttp.TCPConnector(limit=MAX_CONNECTIONS, ssl=_trust()),
        cookie_jar=aiohttp.DummyCookieJar(),
        trust_env=bool(urllib.request.getproxies()),
    )


@cache
def _trust() -> ssl.SSLContext:
    context = ssl.create_default_context()
    context.load_verify_locations(certifi.where())
    return context
