"""The catalogs. English is the source text, and every `.po` file here is one more language."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from gettext import c2py
from pathlib import Path

from babel.messages.pofile import read_po

FOLDER = Path(__file__).parent
SOURCE_LANGUAGE = "en"
LANGUAGES = (SOURCE_LANGUAGE, *sorted(path.stem for path in FOLDER.glob("*.po")))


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


@cache
def catalog(language: str) -> Catalog:
    if language == SOURCE_LANGUAGE:
        return Catalog({}, lambda count: int(count != 1))
    with (FOLDER / f"{language}.po").open("rb") as file:
        messages = read_po(file, abort_invalid=True)
    forms = {}
    for message in messages:
        texts = (message.string,) if isinstance(message.string, str) else tuple(message.string or ("",))
        if message.id and all(texts) and not message.fuzzy:
            forms[message.context, message.id if isinstance(message.id, str) else message.id[0]] = texts
    return Catalog(forms, c2py(messages.plural_expr))
