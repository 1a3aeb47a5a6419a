"""Brings the catalogs in line with the source: `python -m locales.update [NEW_LANGUAGE]`."""

import sys
from typing import Any

from babel.messages.catalog import Catalog
from babel.messages.extract import extract_from_file
from babel.messages.pofile import read_po, write_po

from locales import FOLDER, LANGUAGES

SOURCES = FOLDER.parent / "bots" / "chat"
KEYWORDS: Any = {
    "N_": None,
    "say": None,
    "line": None,
    "plural": (1, 2),
    "Term": ((1, "c"), 2),
    "Words": ((1, "c"), 2),
    "Complaint": (2,),
}
HEADER = "# Taokost in {language}. Model-written; no native speaker has reviewed it."


def template() -> Catalog:
    """Every text that the chat layer can say or read."""
    found = Catalog()
    for path in sorted(SOURCES.rglob("*.py")):
        for _, message, _, context in extract_from_file("python", path, KEYWORDS):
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
