"""The catalogs. English is the source text, and every folder of `.po` files here is one more language."""

import json
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from babel.messages.catalog import Message
from babel.messages.pofile import read_po
from babel.plural import PluralRule

FOLDER = Path(__file__).parent
SOURCE_LANGUAGE = "en"
LANGUAGES = (SOURCE_LANGUAGE, *sorted({path.parent.name for path in FOLDER.glob("*/*.po")}))
FACTS_FILE = FOLDER / "cldr.json"
_PLURAL_CATEGORIES = ("zero", "one", "two", "few", "many", "other")
"""The order of an entry's plural forms."""


@dataclass(frozen=True, slots=True)
class Facts:
    """The little that is needed of Babel's data for a language, all of which would take a worker 8 MB."""

    names: dict[str, str]
    """What each language calls it."""
    plural_rules: dict[str, str]
    decimal_point: str


@cache
def facts(language: str) -> Facts:
    """As `locales.update` has copied them."""
    return Facts(**json.loads(FACTS_FILE.read_text("utf-8"))[language])


@dataclass(frozen=True, slots=True)
class Catalog:
    """One language's translations. A missing one falls back to the English."""

    forms: dict[tuple[str | None, str], tuple[str, ...]]
    plural_form: Callable[[int], int]

    def gettext(self, message: str, context: str | None = None) -> str:
        return self.forms.get((context, message), (message,))[0]

    def ngettext(self, one: str, many: str, count: int) -> str:
        if forms := self.forms.get((None, one)):
            return forms[self.plural_form(abs(count))]
        return one if abs(count) == 1 else many


def key_of(message: Message) -> tuple[str | None, str]:
    """What an entry is looked up by."""
    return message.context, message.id if isinstance(message.id, str) else message.id[0]


def entries(language: str) -> Iterator[Message]:
    """Those of all the language's files."""
    for path in sorted((FOLDER / language).glob("*.po")):
        with path.open("rb") as file:
            yield from (message for message in read_po(file, abort_invalid=True) if message.id)


@cache
def catalog(language: str) -> Catalog:
    forms = {}
    for message in entries(language):
        texts = (message.string,) if isinstance(message.string, str) else tuple(message.string or ("",))
        if all(texts) and not message.fuzzy:
            forms[key_of(message)] = texts
    rule = PluralRule(facts(language).plural_rules)
    categories = [each for each in _PLURAL_CATEGORIES if each in rule.tags or each == "other"]
    return Catalog(forms, lambda count: categories.index(rule(count)))
