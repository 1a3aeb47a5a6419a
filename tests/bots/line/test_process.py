"""`taokost serve` on LINE, as a real process."""

import re
import subprocess
import sys

from tests.fakes.line import ACCESS_TOKEN, SECRET, FakeLine
from tests.support.process import ServerProcess

ROLL = "ทอย 1D20+5 โจมตี"


def test_a_redelivery_rolls_nothing_new_even_after_a_restart(database_url):
    with FakeLine() as line, ServerProcess(database_url, line, LOG_LEVEL="debug") as server:
        line.webhook_url, group, somchai = f"{server.url}/line", line.group(), line.user("สมชาย")
        event = line.message(group, somchai, ROLL)
        assert line.deliver(event) == 200
        assert "โจมตี" in line.wait_for_answer(event).alt_text
        assert line.deliver(line.redelivery(event)) == 200
        assert server.terminate() == 0

        server.start()
        line.webhook_url = f"{server.url}/line"
        assert line.deliver(line.redelivery(event)) == 200
        assert line.say(group, somchai, "/log").text.count("โจมตี") == 1
        assert len(line.calls_of("reply_message")) == 2
        assert not re.search(f"{SECRET}|{ACCESS_TOKEN}|โจมตี|สมชาย|u0e", server.output)


def test_a_result_outlives_a_kill_and_its_token(sqlite_url):
    with FakeLine() as line, ServerProcess(sqlite_url, line) as server:
        line.webhook_url, group, somchai = f"{server.url}/line", line.group(), line.user("สมชาย")
        line.hang("reply_message")
        event = line.message(group, somchai, ROLL)
        assert line.deliver(event) == 200
        [unanswered] = line.wait(lambda: line.calls_of("reply_message"), "the first attempt")
        server.kill()
        line.expire(event)

        server.start()
        line.webhook_url = f"{server.url}/line"
        assert line.say(group, somchai, "2d6").messages[0] == unanswered.params["messages"][0]


def test_a_rejected_token_is_one_line_and_a_failure(sqlite_url):
    with FakeLine(strict=False) as line:
        line.access_token = "reissued"
        status, output = ServerProcess(sqlite_url, line).run_to_the_end()
    assert (status, output.count("\n")) == (1, 1)
    assert "LINE_CHANNEL_ACCESS_TOKEN" in output
    assert ACCESS_TOKEN not in output


def test_a_worker_can_answer_before_the_sdk_is_loaded():
    code = "import sys, bots.host.server, bots.line.adapter; print('linebot' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout == "False\n"
