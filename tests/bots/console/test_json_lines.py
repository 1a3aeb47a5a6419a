import io
import json

import pytest

from bots.chat import referee
from bots.config.language import LOCALE_VARIABLES, system_language
from bots.console import json_lines
from bots.console.session import Seat


@pytest.fixture
def ask(session):
    def ask(request):
        output = io.BytesIO()
        line = request if isinstance(request, bytes) else json.dumps(request).encode()
        json_lines.run(session, Seat(), [b"\n", line], output)
        [answer] = output.getvalue().decode().splitlines()
        return json.loads(answer)

    return ask


def test_a_scripted_check(ask):
    answer = ask({"chat": "a", "from": "Анна", "text": "/проверка к8", "dice": {"8": [8, 3], "6": [2]}})
    assert answer.keys() == {"text", "buttons", "result", "mentions"}
    assert "Анна" in answer["text"]
    assert {"total": 11, "success": True, "raises": 1, "critical_failure": False}.items() <= answer["result"]["rolls"][
        0
    ].items()
    assert answer["buttons"]
    assert all(button.keys() == {"label", "command"} for button in answer["buttons"])


def test_talk_is_null_in_a_group_and_answered_in_private(ask):
    assert ask({"text": "see you at 7"}) == {"text": None, "buttons": [], "result": {}, "mentions": []}
    assert ask({"text": "see you at 7", "private": True})["text"]


def test_chats_are_apart_and_a_private_one_starts_in_its_groups_language(ask):
    ask({"chat": "a", "text": "/lang th"})
    ask({"chat": "a", "text": "/save axe d8+777"})
    assert "777" in ask({"chat": "a", "text": "/saved"})["text"]
    for elsewhere in ({"chat": "b"}, {"chat": "a", "private": True}, {"chat": "a", "from": "Anna"}):
        assert "777" not in ask({**elsewhere, "text": "/saved"})["text"]
    assert "ทอย" in ask({"chat": "a", "private": True, "text": "/help"})["text"]


@pytest.mark.parametrize("script", [{"dice": {}}, {"dice": {"6": [1, 2]}}, {"dice": {"6": [7]}}, {"cards": ["AS"]}])
def test_a_script_that_does_not_fit_is_reported(ask, script):
    assert ask({"text": "/r d6", **script})["script_error"]


def test_the_time_decides_who_is_mentioned(ask):
    ask({"from": "ann", "at": "2027-03-01T19:00:00", "text": "/game savage\n/char Ann"})
    ask({"from": "bo", "at": "2027-03-01T22:00:00+03:00", "text": "/char Bo\n/init", "cards": ["KS", "QS"]})
    assert ask({"from": "ann", "at": "2027-03-01T19:09:00Z", "text": "/next"})["mentions"] == []
    assert ask({"from": "ann", "at": "2027-03-01T19:10:00Z", "text": "/gear rope"})["mentions"] == ["bo"]


def test_odds_are_worked_out_in_a_child_process(ask):
    assert ask({"text": "/odds 2d6"})["result"]["mean"] == 7


@pytest.mark.parametrize(
    "line",
    [
        b"{",
        b"\xff",
        b"[]",
        b"{}",
        b'{"text": null}',
        b'{"text": "d6", "dice": {"x": [1]}}',
        b'{"text": "d6", "private": 1}',
        b'{"text": "d6", "at": "Tuesday"}',
        b'{"text": "d6", "at": 5}',
        b'{"text": "d6", "at": "0001-01-01T00:00:00"}',
        b'{"text": "d6", "topic": []}',
    ],
)
def test_a_bad_line_gets_one_line_and_runs_nothing(ask, line):
    answer = ask(line)
    assert answer["input_error"]
    assert answer["text"] is None


@pytest.mark.parametrize("odd", ["\0", "\ud83c", "\u2028", "\x85", "\r"])
def test_odd_characters_never_break_the_line(ask, odd):
    assert ask({"chat": f"a{odd}", "from": f"An{odd}na", "text": f"/save axe{odd} d6"})["text"]
    assert ask({"chat": f"a{odd}", "from": f"An{odd}na", "text": "/r d1+6"})["result"]["rolls"][0]["total"] == 7


def test_a_bug_gets_an_apology_and_a_traceback_without_the_players_text(ask, monkeypatch, capsys):
    def broken(incoming, *_):
        raise KeyError(incoming.text)

    monkeypatch.setattr(referee, "answer", broken)
    assert ask({"text": "/r d6 #private words"})["text"]
    errors = capsys.readouterr().err
    assert "KeyError" in errors
    assert "private words" not in errors


@pytest.mark.parametrize(("name", "language"), [("ru_RU.UTF-8", "ru"), ("th_TH", "th"), ("de_DE", "en"), ("C", "en")])
def test_the_systems_language(monkeypatch, name, language):
    for variable in LOCALE_VARIABLES:
        monkeypatch.delenv(variable, raising=False)
    monkeypatch.setenv("LANG", name)
    assert system_language() == language
