"""Writes the manual's generated pages: `python -m bots.chat.reference [PAGE]`, by default `commands`."""

import sys
import textwrap
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial
from itertools import groupby
from typing import Any

from bots.chat.catalogue import REGISTRY
from bots.chat.general.manual import options_shown, spellings
from bots.chat.general.settings import own_name
from bots.chat.text.translator import Term, translator
from bots.chat.toolkit.command import Command
from bots.chat.toolkit.game import Game, Origin, RuleCard
from engine.table import GameId
from locales import LANGUAGES, SOURCE_LANGUAGE

INTRODUCTION = """\
# Commands

Generated from the command declarations by `make reference`. The words of every language work in every chat.
[The chat language](language.md) covers dice notation, names, permissions, limits and another game's commands.
"""
ORIGINS = """\
Generated from the cards of `/rule` by `make reference`; `/rule {id}` shows one in the chat's language.
Players want the [{language} guide](guide-{code}.md). Each paragraph says where it comes from:

- **Source:** {source}
- **Published:** {published}
- **Ruling:** our own decision.
"""
SAVAGE_WORLDS = (
    "Savage Worlds belongs to Pinnacle Entertainment Group. This project is unofficial.\n\n"
    + ORIGINS.format(
        id="S12",
        language="Russian",
        code="ru",
        source="a fan's Russian summary, from the wiki rpg.surdeus.su. It wins wherever it is clear, and Russian\n"
        "  replies use its terms. It breaks off at critical failures.",
        published="the Adventure Edition, for what the source does not explain. These rules were not checked against\n"
        "  the book itself.",
    )
)
DEAD_REIGN = "Dead Reign is Palladium Books' game. This project is unofficial.\n\n" + ORIGINS.format(
    id="D12",
    language="Thai",
    code="th",
    source="a fan's Thai summary, from tabletop-thailand.blogspot.com. It wins wherever it is clear.",
    published="what the game says where the summary is silent. It comes from fan references, not the book.",
)
LISTS = {"E": "Edges, Hindrances and abilities", "P": "Powers"}
"""By the letter of their ids, the cards that are short enough for a line each."""
WIDTH = 120


def reference() -> str:
    english = translator(SOURCE_LANGUAGE)
    parts = [
        ("Any game", REGISTRY.topics),
        *((english.say(game.title), game.topics) for game in REGISTRY.games.values()),
    ]
    return "\n".join([INTRODUCTION, *(line for title, topics in parts for line in _part(title, topics))]).rstrip()


def _part(title: str, topics: Mapping[Term, Sequence[Command[Any]]]) -> Iterator[str]:
    english, others = translator(SOURCE_LANGUAGE), [translator(code) for code in LANGUAGES[1:]]
    yield f"## {title}\n"
    for topic, commands in topics.items():
        yield f"### {english.say(topic)}\n"
        yield from _heading("Command", *(own_name(t.language) for t in others), "What it does", "Takes", "Examples")
        for command in commands:
            words = (_codes([f"/{word}" for word in spellings(t, command)]) for t in (english, *others))
            takes = _codes(options_shown(english, command))
            yield _row(*words, english.say(command.summary), takes, _codes(command.examples, "<br>"))
        yield ""
    used = (option.words for commands in topics.values() for command in commands for option in command.options)
    yield "### Option words\n"
    yield from _heading(*map(own_name, LANGUAGES))
    for option_words in dict.fromkeys(filter(None, used)):
        yield _row(*(", ".join(option_words.spellings(code)) for code in LANGUAGES))
    yield ""


def _codes(texts: Sequence[str], separator: str = ", ") -> str:
    return separator.join(f"`{text}`" for text in dict.fromkeys(texts) if text)


def _row(*cells: str) -> str:
    return "| " + " | ".join(cell.replace("|", "\\|").replace("\n", " ") for cell in cells) + " |"


def _heading(*titles: str) -> list[str]:
    return [_row(*titles), "|" + "---|" * len(titles)]


def rules(game: Game, introduction: str) -> str:
    lines = [f"# {game.title.english}\n", introduction]
    for letter, cards in groupby(game.rules, lambda card: card.id[0]):
        if letter in LISTS:
            lines += [f"## {LISTS[letter]}\n", "Published, unless marked.\n", *map(_item, cards), ""]
        else:
            lines += (line for card in cards for line in (f"## {card.id} {_title(card)}\n", *_paragraphs(card)))
    return "\n".join(lines).rstrip()


def _title(card: RuleCard) -> str:
    return card.terms.spellings(SOURCE_LANGUAGE)[0]


def _paragraphs(card: RuleCard) -> Iterator[str]:
    marked = (f"**{origin.name.capitalize()}.** {text}" for origin, text in card.text)
    return (_wrapped(paragraph) + "\n" for text in marked for paragraph in text.split("\n"))


def _item(card: RuleCard) -> str:
    """With its Russian name, which the source's players know it by."""
    texts = (
        f"{text} ({origin.name.lower()})" if origin is not Origin.PUBLISHED else text for origin, text in card.text
    )
    return _wrapped(f"- **{_title(card)}** ({card.terms.spellings('ru')[0]}, {card.id}). {' '.join(texts)}", "  ")


def _wrapped(text: str, indent: str = "") -> str:
    return textwrap.fill(text, WIDTH, subsequent_indent=indent, break_on_hyphens=False)


PAGES: dict[str, Callable[[], str]] = {
    "commands": reference,
    "savage-worlds": partial(rules, REGISTRY.games[GameId.SAVAGE], SAVAGE_WORLDS),
    "dead-reign": partial(rules, REGISTRY.games[GameId.DEADREIGN], DEAD_REIGN),
}

if __name__ == "__main__":
    print(PAGES[sys.argv[1] if sys.argv[1:] else "commands"]())
