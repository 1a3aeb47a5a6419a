"""Brings the catalogs in line with the source: `python -m locales.update [NEW_LANGUAGE]`.

A language has a file for each package that says or reads anything. A text that several use is in the first one's.
"""

import ast
import json
import re
import sys
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import asdict
from datetime import UTC, datetime
from pathlib import Path

from babel import Locale
from babel.messages.catalog import Catalog, Message
from babel.messages.pofile import write_po
from babel.numbers import get_decimal_symbol

from locales import FACTS_FILE, FOLDER, LANGUAGES, Facts, entries, key_of

SOURCES = FOLDER.parent / "bots"
HEADER = "# Taokost in {language}. Model-written; no native speaker has reviewed it."
_IN_A_TEMPLATE = re.compile(r'(?<![.\w])say\("([^"]+)"')
_FIXED_DATE = datetime(2026, 12, 25, tzinfo=UTC)
"""So that a file changes only when its entries do."""


def messages_in(path: Path) -> Iterator[Message]:
    """Each marked string.

    Babel's own extractor goes by tokens: it takes a variable called `line` for a call, and misses calls in f-strings.
    """
    if path.suffix == ".html":
        yield from (Message(text, context="page") for text in _IN_A_TEMPLATE.findall(path.read_text("utf-8")))
        return
    calls = [node for node in ast.walk(ast.parse(path.read_text("utf-8"))) if isinstance(node, ast.Call)]
    for call in sorted(calls, key=lambda call: (call.lineno, call.col_offset)):
        name = getattr(call.func, "attr", None) or getattr(call.func, "id", None)
        match name, [each.value if isinstance(each, ast.Constant) else None for each in call.args]:
            case ("N_" | "say" | "line", [str(text), *_]) | ("Complaint", [_, str(text), *_]):
                yield Message(text)
            case "plural", [str(one), str(many), *_]:
                yield Message((one, many))
            case "Term" | "Words", [str(context), str(text)]:
                yield Message(text, context=context)


def part_of(path: Path) -> str:
    """A game's name, a layer of the chat, or `host` for what is said to whoever runs the bot."""
    match path.relative_to(SOURCES).parent.parts:
        case ("chat", "games", part, *_) | ("chat", part, *_):
            return part
        case ("web", *_):
            return "web"
        case ("chat",):
            return "general"
    return "host"


def template() -> dict[str, list[Message]]:
    """Every text that the bot can say or read, once, under its part."""
    parts, seen = defaultdict(list), set()
    for path in sorted(
        [*SOURCES.rglob("*.py"), *SOURCES.rglob("*.html")], key=lambda path: ("games" in path.parts, path)
    ):
        for message in messages_in(path):
            if key_of(message) not in seen:
                seen.add(key_of(message))
                parts[part_of(path)].append(message)
    return parts


def write(path: Path, messages: Iterable[Message]) -> None:
    catalog = Catalog(
        locale=path.parent.name,
        project="Taokost",
        version="",
        fuzzy=False,
        msgid_bugs_address="Taokost",
        last_translator="Taokost",
        language_team="Taokost",
        creation_date=_FIXED_DATE,
        revision_date=_FIXED_DATE,
    )
    catalog.header_comment = HEADER.format(language=catalog.locale and catalog.locale.english_name)
    for message in messages:
        added = catalog.add(message.id, message.string, context=message.context)
        added.flags.clear()  # A percentage is no printf field.
    with path.open("wb") as file:
        write_po(file, catalog, width=120, no_location=True)


def update(language: str, parts: dict[str, list[Message]]) -> None:
    known, folder = {key_of(message): message.string for message in entries(language)}, FOLDER / language
    folder.mkdir(exist_ok=True)
    for part, messages in parts.items():
        filled = (Message(each.id, known.get(key_of(each)) or "", context=each.context) for each in messages)
        write(folder / f"{part}.po", filled)
    for path in folder.glob("*.po"):
        if path.stem not in parts:
            path.unlink()


def facts_of(language: str, languages: Sequence[str]) -> Facts:
    locale = Locale(language)
    names = {other: locale.get_display_name(other) or language for other in languages}
    return Facts(names, dict(locale.plural_form.rules), get_decimal_symbol(locale))


if __name__ == "__main__":
    wanted, codes = template(), (*LANGUAGES, *sys.argv[1:])
    for code in codes[1:]:
        update(code, wanted)
    copied = {code: asdict(facts_of(code, codes)) for code in codes}
    FACTS_FILE.write_text(json.dumps(copied, ensure_ascii=False, indent=2, sort_keys=True) + "\n", "utf-8")
