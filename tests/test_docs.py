"""The manual's transcripts, examples and links are real. With UPDATE_DOCS=1 the README's transcripts are rewritten."""

import doctest
import importlib
import os
import re
from pathlib import Path

import pytest

from bots.chat.model.reply import plain_text
from tests.support.chat import Chat, buttons_of

ROOT = Path(__file__).parents[1]
PLAYERS = (("Аня", 12), ("ต้น", 3), ("Kim", 1))
"""Who types each transcript, and the seed of their dice."""


def transcript(block, player, seed):
    chat, turns = Chat(seed=seed), []
    for typed in re.findall(r"^> (.*)$", block, re.MULTILINE):
        reply = chat.say_all(typed, by=player)
        buttons = " ".join(f"[{button.label}]" for button in buttons_of(reply))
        turns.append(f"> {typed}\n{plain_text(reply)}\n{buttons}".strip())
    return "```text\n" + "\n\n".join(turns) + "\n```"


def test_the_readmes_transcripts_are_what_the_bot_says():
    readme, players = ROOT / "README.md", iter(PLAYERS)
    text = readme.read_text("utf-8")
    played = re.sub(r"```text\n.*?```", lambda block: transcript(block[0], *next(players)), text, flags=re.DOTALL)
    if os.environ.get("UPDATE_DOCS"):
        readme.write_text(played, "utf-8")
    assert readme.read_text("utf-8") == played


def test_the_python_examples_run():
    results = [doctest.testfile(str(ROOT / "docs" / "architecture.md"), module_relative=False, encoding="utf-8")]
    results += [doctest.testmod(importlib.import_module(f"engine.{name}")) for name in ("dice", "savage", "deadreign")]
    assert [result.failed for result in results] == [0] * 4
    assert results[0].attempted


@pytest.mark.parametrize("page", sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")]), ids=lambda page: page.name)
def test_links_between_pages_lead_somewhere(page):
    links = re.findall(r"\]\((?!https?:)([^)#]+)[^)]*\)", page.read_text("utf-8"))
    assert [link for link in links if not (page.parent / link).exists()] == []
