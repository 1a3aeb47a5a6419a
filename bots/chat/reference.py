"""Writes the manual's command reference from the declarations: `python -m bots.chat.reference`."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from bots.chat.catalogue import REGISTRY
from bots.chat.general.manual import options_shown, spellings
from bots.chat.general.settings import own_name
from bots.chat.text.translator import Term, translator
from bots.chat.toolkit.command import Command
from locales import LANGUAGES, SOURCE_LANGUAGE

INTRODUCTION = """\
# Commands

Generated from the command declarations by `make reference`. The words of every language work in every chat, and a
command that only one game has works whichever game the chat plays. [The chat language](language.md) covers dice
notation, names, permissions and limits.
"""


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


if __name__ == "__main__":
    print(reference())
