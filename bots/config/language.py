"""The language of whoever runs the bot, which need not be that of any chat."""

import locale
import os
import shutil
import sys
from pathlib import Path

import locales
from bots.chat.text.translator import translator

LOCALE_VARIABLES = ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")


def system_language() -> str:
    """The user's own language if the bot speaks it, else English. `LANGUAGE` may list several."""
    names = next(filter(None, map(os.environ.get, LOCALE_VARIABLES)), None) or locale.getlocale()[0] or ""
    codes = (name[:2].lower() for name in names.split(":"))
    return next((code for code in codes if code in locales.LANGUAGES), locales.SOURCE_LANGUAGE)


def say(message: str, /, **fields: object) -> str:
    """A text of the catalogs. `{taokost}` is this program as the user can type it."""
    if "{taokost}" in message:
        fields["taokost"] = _program()
    return translator(system_language()).say(message, **fields)


def _program() -> str:
    """A checkout's copy is not on the path."""
    if shutil.which("taokost"):
        return "taokost"
    return sys.argv[0] if Path(sys.argv[0]).stem == "taokost" else "python -m bots"
