"""Connections to a platform's API."""

import ssl
import urllib.request
from urllib.parse import urlsplit

import aiohttp
import certifi

MAX_CONNECTIONS = 256
LOOPBACK = ("localhost", "127.0.0.1", "::1")


def open_session(origin: str) -> aiohttp.ClientSession:
    """Call it inside the running loop.

    The environment's proxy is looked up once, here. aiohttp's `trust_env` would do that, and read `.netrc`, in two
    threads for every request.
    """
    parts = urlsplit(origin)
    direct = parts.hostname in LOOPBACK or urllib.request.proxy_bypass(parts.netloc)
    context = None
    if parts.scheme == "https":
        context = ssl.create_default_context()
        context.load_verify_locations(certifi.where())
    return aiohttp.ClientSession(
        connector=aiohttp.TCPConnector(limit=MAX_CONNECTIONS, ssl=context or True),
        cookie_jar=aiohttp.DummyCookieJar(),
        proxy=None if direct else urllib.request.getproxies().get(parts.scheme),
    )
