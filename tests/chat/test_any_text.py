"""For any text at all there is a result, a named error or silence, within the platforms' sizes."""

import json
from functools import cache

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from bots.chat.catalogue import REGISTRY
from bots.chat.model.reply import MAX_BUTTONS, MAX_REPLY_UNITS, plain_text, units
from bots.chat.parse.scanner import Scanner
from bots.chat.text.translator import translator
from engine.errors import Kind
from tests.support.chat import Chat, buttons_of
from tests.support.texts import any_text, commands

QUICK = settings(derandomize=True, deadline=None, max_examples=120, suppress_health_check=list(HealthCheck))


@cache
def played_table(language, game):
    chat = Chat(language, game)
    chat.say_all(translator(language).say(REGISTRY.games[game].demo), "/save x d20")
    return chat.memory.document


def check(chat, text, **options):
    before = (chat.memory.document, list(chat.memory.logged), list(chat.memory.steps))
    reply = chat.say(text, **options)
    if reply is None or reply.failed:
        assert (chat.memory.document, chat.memory.logged, chat.memory.steps) == before
    if reply is None:
        return
    said = plain_text(reply)
    assert 0 < units(said) <= MAX_REPLY_UNITS
    assert reply.result.get("error", Kind.RULE) in list(Kind)
    assert len(buttons_of(reply)) <= MAX_BUTTONS
    assert all(button.label and button.command.startswith("/") for button in buttons_of(reply))
    stored = said + json.dumps(reply.result, allow_nan=False) + (chat.memory.document or "")
    assert b"\0" not in stored.encode()
    assert chat.table.dump() == (chat.memory.document or chat.table.dump())


@QUICK
@given(any_text, st.booleans(), st.none() | any_text)
def test_any_text(text, private, name):
    check(Chat(), text, private=private, **({"by": None} if name is None else {"name": name}))


@pytest.mark.parametrize("game", REGISTRY.games)
@QUICK
@given(data=st.data(), language=st.sampled_from(["en", "ru", "th"]))
def test_any_jumble_of_real_words_at_a_table_in_play(game, data, language):
    chat = Chat()
    chat.memory.document = played_table(language, game)
    names = [each.name for each in chat.table.state(game).characters]
    for text in data.draw(st.lists(commands(REGISTRY.games[game], names), min_size=1, max_size=6)):
        check(chat, text, by=data.draw(st.sampled_from(["Player", "Player", "Other", None])))


@pytest.mark.parametrize("game", REGISTRY.games)
def test_no_other_games_command_breaks_on_this_games_sheets(game):
    """With a number it may be a roll of its own, and its readers are tried on the rest."""
    chat = Chat()
    chat.memory.document = played_table("en", game)
    for command in (each for other in REGISTRY.games.values() if other.id is not game for each in other.commands):
        if command.rolls or command.answers:
            check(chat.fork(), f"/{command.name} Wolf 2 with a thing")


@pytest.mark.parametrize(
    "text",
    [
        "/r 100x10d1000000*99999999",
        "/r " + ";".join(["d9"] * 167),
        "/r 1000d2!",
        "\n".join(["/r 2x10d100 #" + "😀" * 40] * 50),
        "/r 100xs12",
    ],
    ids=["repeats", "sequence", "explosions", "commands", "short forms"],
)
def test_a_long_reply_shortens_the_dice_and_keeps_every_total(text):
    chat = Chat()
    check(chat, text)
    assert not chat.last.failed
    assert all(str(each["total"]) in chat.text for each in chat.last.result["rolls"])
    assert all(entry.outcome in chat.text for entry in chat.memory.logged[:-1])


@pytest.mark.parametrize("word", ["черта ", "edge ", "พลัง"])
def test_a_fields_word_said_over_and_over_is_not_read_again_for_each_name_that_it_might_begin(word, monkeypatch):
    scanners, make = [], Scanner.__init__
    monkeypatch.setattr(Scanner, "__init__", lambda *args: scanners.append(make(*args)))
    check(Chat("en", "savage"), "/char Zed " + word * 20)
    assert len(scanners) < 200


@pytest.mark.parametrize(
    "text", ["/supply " + "Wolf " * 1600, "/odds " + "odds " * 1500 + "d6\n+1"], ids=["wide", "deep"]
)
def test_a_message_that_takes_too_many_steps_to_read_is_refused(text):
    chat = Chat()
    chat.memory.document = played_table("en", "other")
    check(chat, text)
    assert chat.last.result["error"] == Kind.LIMIT


def test_a_bare_fix_with_a_line_under_it_is_answered():
    assert Chat("ru", "savage").say("/я +1\n+1").result["error"] != Kind.LIMIT
