import io
import os
import select
import subprocess

import pytest

from bots.chat.model.reply import Bar, Button, Gauge, Reply, Span, Style, Tone
from bots.console import view
from bots.console.session import Seat
from bots.console.terminal import Terminal
from tests.fakes.server import WAIT_SECONDS
from tests.support.process import COMMAND, environment


@pytest.fixture
def play(session, monkeypatch, capsys):
    monkeypatch.delenv("FORCE_COLOR", raising=False)

    def play(*lines):
        monkeypatch.setattr("sys.stdin", io.StringIO("\n".join(lines)))
        Terminal(session, Seat()).run()
        return capsys.readouterr().out

    return play


def test_a_pipe_gets_plain_replies_and_needs_no_prefix(play):
    output = play("roll 2d1kh1+40")
    assert "41" in output
    assert "~1~" in output
    assert "\x1b" not in output
    assert "Player>" not in output


def test_one_person_can_be_every_player(play):
    replies = play("@Anna d6", "d6", '@"Old Tom" d6', ":as Boris", "d6", "@Vera", "d6").strip().split("\n\n")
    names = ["Anna", "Player", "Old Tom", "Boris", "Vera"]
    assert [name in reply for name, reply in zip(names, replies, strict=True)] == [True] * 5


def test_a_number_taps_a_button_as_whoever_types_it(play):
    *_, tapped, missing = play("/r d1+76", "@Anna 1", "99").strip().split("\n\n")
    assert "Anna" in tapped
    assert "77" in tapped
    assert missing == "There is no button 99."


def test_a_backslash_joins_lines_into_one_all_or_nothing_message(play):
    assert "777" not in play("/save axe d8+777 \\", "/r 2d6+", "/saved").split("\n\n")[-2]


def test_other_groups_and_the_private_chat_are_other_tables(play):
    replies = play("/save axe d8+777", ":private", "/saved", ":group b", "/saved", ":group table", "/saved")
    assert ["777" in reply for reply in replies.strip().split("\n\n")[1:]] == [False, False, True]


def test_a_topic_can_have_a_campaign_of_its_own(play):
    lines = ("/char Ann", ":topic open sea", "/sheet", "/campaign new Pirates", "/char Bo", ":private", ":group")
    *_, at_sea, outside = play(*lines, "/sheet", ":topic", "/sheet").strip().split("\n\n")
    assert ("Bo" in at_sea, "Ann" in at_sea, "Ann" in outside) == (True, False, True)


def test_help_and_quit(play):
    output = play(":what", ":quit", "/r d1+76")
    assert ":as Anna" in output
    assert "77" not in output


@pytest.mark.parametrize("styled", [True, False])
def test_players_text_is_neither_markup_nor_a_control_code(styled):
    nasty = "[red]\x1b[2J\x9b"
    body = ((Span(nasty, Style.STRONG),), Bar(nasty, (Gauge(0.5, nasty, Tone.BAD),)))
    reply = Reply(caption=nasty, headline=nasty, body=body, copyable=nasty, buttons=((Button(nasty, "/x"),),))
    text = view.render(reply, styled=styled).plain
    assert text.count("[red] [2J") == 7
    assert "\x9b" not in text


def test_at_a_keyboard_there_is_colour_and_a_history_that_outlasts_the_run(tmp_path):
    pty, _ = pytest.importorskip("pty"), pytest.importorskip("readline")
    homes = dict.fromkeys(("HOME", "XDG_STATE_HOME"), tmp_path)
    variables = environment(DATABASE_URL="sqlite://", TERM="xterm", NO_COLOR="", **homes)
    del variables["NO_COLOR"]

    def sit_down(keys):
        ours, theirs = pty.openpty()
        with subprocess.Popen([*COMMAND, "chat"], stdin=theirs, stdout=theirs, env=variables, cwd=tmp_path) as process:
            try:
                screen = b""
                for prompts, typed in enumerate((keys, b"\x04"), 1):
                    while screen.count(b"Player> ") < prompts:
                        assert select.select([ours], [], [], WAIT_SECONDS)[0], screen
                        screen += os.read(ours, 4096)
                    os.write(ours, typed)
                assert process.wait(WAIT_SECONDS) == 0
            finally:
                process.kill()
                os.close(ours)
                os.close(theirs)
        return screen

    assert b"\x1b[1" in sit_down(b"/r d1+4320\n")
    assert b"4321" in sit_down(b"\x1b[A\n")


@pytest.mark.parametrize("styled", [True, False])
def test_the_working_stands_between_the_verdict_and_the_body(styled):
    reply = Reply(headline="Hit", working=((Span("8 + 3 = 11"),),), body=((Span("Shaken"),),))
    assert view.render(reply, styled=styled).plain.splitlines() == ["Hit", "8 + 3 = 11", "Shaken"]
