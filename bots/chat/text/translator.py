"""Says things in one language. Templates may mark `*strong*` and `` `code` `` text; fields are never markup."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache, lru_cache
from string import Formatter

from bots.chat.model.reply import Line, Span, Style
from bots.chat.text.references import with_reference
from bots.chat.text.words import Words
from locales import catalog, facts

_MARKS = {"*": Style.STRONG, "`": Style.CODE}
_MARK = re.compile(r"((?<![0-9)])\*|\*(?![0-9(])|`)")
_SAMPLE_DIE = re.compile(r"(?<![a-z])([0-9]*)d([0-9]+)")
SMALLEST_PERCENT = 0.1


def N_(message: str) -> str:
    """Marks a text for the catalogs, to be said later."""
    return message


@dataclass(frozen=True, slots=True)
class Term:
    """A text to be said later that needs a context, since the same English differs elsewhere."""

    context: str
    english: str


_ONE_DIE = Term("dice", "d{sides}")
_DICE = Term("dice", "{count}d{sides}")


def signed(number: int) -> str:
    return f"{number:+}".replace("-", "−")


def figure(number: int) -> str:
    return str(number).replace("-", "−")


@lru_cache(maxsize=4096)
def _pieces(template: str) -> tuple[tuple[str, bool, Style], ...]:
    """The template as text and field names, each with its style."""
    pieces, style = [], Style.PLAIN
    for literal, name, _, _ in Formatter().parse(template):
        for part in _MARK.split(literal):
            if part in _MARKS and (part == "`" or style is not Style.CODE):
                style = Style.PLAIN if style is _MARKS[part] else _MARKS[part]
            elif part:
                pieces.append((part, False, style))
        if name:
            pieces.append((name, True, style))
    return tuple(pieces)


class Translator:
    """A field may be a string, a number, a `Term`, `Words` (its printed spelling), a `Span` or a `Line`."""

    def __init__(self, language: str) -> None:
        self.language = language
        self._catalog = catalog(language)
        self._fixed: Callable[[str | Term], str] = lru_cache(maxsize=4096)(
            lambda message: self._plain(self._translate(message), {})
        )

    def say(self, message: str | Term, /, **fields: object) -> str:
        """Plain text."""
        return self._plain(self._translate(message), fields) if fields else self._fixed(message)

    def line(self, message: str | Term, /, **fields: object) -> Line:
        return self._fill(self._translate(message), fields)

    def plural(self, one: str, many: str, n: int, /, **fields: object) -> str:
        """The form for `n`, which the templates have as `{n}`."""
        return self._plain(self._catalog.ngettext(one, many, n), {"n": n, **fields})

    def word(self, words: Words) -> str:
        return words.spellings(self.language)[0]

    def dice(self, sides: int | str, count: int = 1) -> str:
        """Dice as this language's players write them."""
        return self._translate(_ONE_DIE if count == 1 else _DICE).format(count=count, sides=sides)

    def command(self, words: Words, *parts: str | int | Words | None, reference: int | None = None) -> str:
        """A command as a player would type it. Empty parts are left out; `reference` ties a button to a roll."""
        texts = [self.word(part) if isinstance(part, Words) else str(part) for part in parts if part is not None]
        return with_reference(" ".join([f"/{self.word(words)}", *filter(None, texts)]), reference)

    def option(self, words: Words | None, sample: str | Term) -> str:
        """An option as help shows it."""
        value = self._translate(sample) if isinstance(sample, Term) else sample
        value = _SAMPLE_DIE.sub(lambda found: self.dice(found[2], int(found[1] or 1)), value)
        return f"{self.word(words) if words else ''} {value}".strip()

    def decimal(self, value: float, digits: int = 1) -> str:
        return f"{value:.{digits}f}".replace(".", facts(self.language).decimal_point).replace("-", "−")

    def percent(self, chance: float) -> str:
        """With one decimal. What can happen never shows as 0%, nor what can fail as 100%."""
        value = round(100 * chance, 9)
        if chance > 0 and value < SMALLEST_PERCENT / 2:
            return f"<{self.decimal(SMALLEST_PERCENT)}%"
        if 100 - SMALLEST_PERCENT / 2 <= value < 100:
            return f">{self.decimal(100 - SMALLEST_PERCENT)}%"
        return f"{self.decimal(value + 1e-10)}%"  # Halves round up, as people expect.

    def _translate(self, message: str | Term) -> str:
        if isinstance(message, Term):
            return self._catalog.gettext(message.english, message.context)
        return self._catalog.gettext(message)

    def _plain(self, template: str, fields: dict[str, object]) -> str:
        return "".join([self._text(fields[text]) if is_field else text for text, is_field, _ in _pieces(template)])

    def _fill(self, template: str, fields: dict[str, object]) -> Line:
        spans: list[Span] = []
        for text, is_field, style in _pieces(template):
            value = fields[text] if is_field else text
            if isinstance(value, tuple):
                spans += value
            else:
                spans.append(value if isinstance(value, Span) else Span(self._text(value), style))
        return tuple(spans)

    def _text(self, value: object) -> str:
        if isinstance(value, str):
            return str(value)
        if isinstance(value, Term):
            return self._translate(value)
        if isinstance(value, Words):
            return self.word(value)
        if isinstance(value, Span):
            return value.text
        if isinstance(value, tuple):
            return "".join([span.text for span in value])
        return figure(value) if isinstance(value, int) else str(value)


@cache
def translator(language: str) -> Translator:
    return Translator(language)
