"""Templates, the two static files, and the headers that every response has."""

import hashlib
from functools import cache, partial
from importlib.resources import files
from typing import Any

from jinja2 import Environment, PackageLoader, StrictUndefined

from bots.chat.model.reply import Bar
from bots.chat.text.translator import Term, Translator

HEADERS = {
    "content-security-policy": (
        "default-src 'none'; style-src 'self'; script-src 'self'; img-src 'self'; connect-src 'self'; "
        "form-action 'self'; base-uri 'none'; frame-ancestors 'none'"
    ),
    "referrer-policy": "no-referrer",
    "cache-control": "no-store",
    "x-content-type-options": "nosniff",
    "x-robots-tag": "noindex",
}
KEPT = {**HEADERS, "cache-control": "private, max-age=31536000, immutable"}
"""For a static file, whose address changes when it does."""
STATIC = {"page.css": "text/css", "page.js": "text/javascript", "icon.svg": "image/svg+xml"}

_TEMPLATES = Environment(
    loader=PackageLoader("bots.web"),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    auto_reload=False,
)
_TEMPLATES.tests["bar"] = lambda row: isinstance(row, Bar)


@cache
def static(name: str) -> bytes:
    return files("bots.web").joinpath("static", name).read_bytes()


@cache
def _static_url(root: str, name: str) -> str:
    return f"{root}/static/{name}?{hashlib.sha256(static(name)).hexdigest()[:10]}"


def render(template: str, t: Translator, root: str, **values: Any) -> str:
    """A template's own texts are the literal arguments of its `say`, which the catalogs have under `page`."""

    def say(text: str, **fields: object) -> str:
        return t.say(Term("page", text), **fields)

    return _TEMPLATES.get_template(template).render(t=t, say=say, static=partial(_static_url, root), **values)
