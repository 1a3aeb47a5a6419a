"""Brings the catalogs in line with the source: `python -m locales.update [NEW_LANGUAGE]`."""

import ast
import sys
from collections.abc import Iterator
from pathlib import Path

from babel.messages.catalog import Catalog
from babel.messages.pofile import read_po, write_po

from locales import FOLDER, LANGUAGES

SOURCES = FOLDER.parent / "bots" / "chat"
HEADER = "# Taokost in {language}. Model-written; no native speaker has reviewed it."

Message = str | tuple[str, str]


def messages_in(path: Path) -> Iterator[tuple[str | None, Message]]:
    """The context and text of each marked string.

    Babel's own extractor goes by tokens: it takes a variable called `line` for a call, and misses calls in f-strings.
    """
    calls = [node for node in ast.walk(ast.parse(path.read_text("utf-8"))) if isinstance(node, ast.Call)]
    for call in sorted(calls, key=lambda call: (call.lineno, call.col_offset)):
        name = getattr(call.func, "attr", None) or getattr(call.func, "id", None)
        match name, [each.value if isinstance(each, ast.Constant) else None for each in call.args]:
            case ("N_" | "say" | "line", [str(text), *_]) | ("Complaint", [_, str(text), *_]):
                yield None, text
            case "plural", [str(one), str(many), *_]:
                yield None, (one, many)
            case "Term" | "Words", [str(context), str(text)]:
                yield context, text


def template() -> Catalog:
    """Every text that the chat layer can say or read."""
    found = Catalog()
    for path in sorted(SOURCES.rglob("*.py")):
        for context, message in messages_in(path):
            found.add(message, context=context)
    return found


def update(language: str, source: Catalog) -> None:
    path = FOLDER / f"{language}.po"
    if path.exists():
        with path.open("rb") as file:
            messages = read_po(file)
    else:
        messages = Catalog(locale=language, project="Taokost", fuzzy=False)
        messages.header_comment = HEADER.format(language=messages.locale and messages.locale.english_name)
    messages.update(source, no_fuzzy_matching=True, update_creation_date=False)
    for message in messages:
        message.flags.discard("python-format")  # A percentage is no printf field.
    with path.open("wb") as file:
        write_po(file, messages, width=120, no_location=True, ignore_obsolete=True)


if __name__ == "__main__":
    wanted = template()
    for code in (*LANGUAGES[1:], *sys.argv[1:]):
        update(code, wanted)
