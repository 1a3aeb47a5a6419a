"""Connections to a platform's API."""

import ssl

import aiohttp
import certifi

MAX_CONNECTIONS = 256


def open_session() -> aiohttp.ClientSession:
    """Call it inside the running loop. It obeys `HTTPS_PROXY` and `NO_PROXY`."""
    context = ssl.create_default_context()
    context.load_verify_locations(certifi.where())
    connector = aiohttp.TCPConnector(limit=MAX_CONNECTIONS, ssl=context)
    return aiohttp.ClientSession(connector=connector, cookie_jar=aiohttp.DummyCookieJar(), trust_env=True)
