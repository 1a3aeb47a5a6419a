"""`taokost serve` as a real process, against the fakes."""

import http.client
import json
import os
import signal
import subprocess
import sys
import tempfile
from contextlib import closing
from pathlib import Path

from bots.config.settings import Settings
from tests.fakes.server import WAIT_SECONDS
from tests.support.served import NO_LIMITS, eventually

ROOT = Path(__file__).parents[2]
COMMAND = (sys.executable, "-m", "bots")
UNLIMITED = {name.upper(): value for name, value in NO_LIMITS.items()}


def environment(*fakes, **variables):
    """This process's environment less its settings, pointed at these fakes."""
    ambient = {name: value for name, value in os.environ.items() if name.lower() not in Settings.model_fields}
    ours = {"PYTHONPATH": ROOT, "HOST": "127.0.0.1", "PORT": 0, "LINE_RICH_MENU": "off", "LANGUAGE": "en"}
    ours |= {name: value for fake in fakes for name, value in fake.env.items()} | variables
    for platform in ("TELEGRAM", "LINE"):
        if any(name.startswith(platform) and name.endswith("TOKEN") for name in ours):
            assert ours[f"{platform}_API_URL"].startswith("http://127.0.0.1:"), (
                "a credential needs a fake to go with it"
            )
    return ambient | {name: str(value) for name, value in ours.items()}


def get(url, path, headers=None):
    """The status and the text of a GET to the bot."""
    with closing(http.client.HTTPConnection(url.removeprefix("http://"), timeout=WAIT_SECONDS)) as connection:
        connection.request("GET", path, headers=headers or {})
        response = connection.getresponse()
        return response.status, response.read().decode()


class ServerProcess:
    """Starts in `folder`, or else where there is no `.env`. It can be stopped and started again; `output` adds up.

    It has a process group of its own, as a terminal's job has. `typed` is its input.
    """

    def __init__(self, database_url, *fakes, command=(*COMMAND, "serve"), folder=None, typed="", **variables):
        self.env = environment(*fakes, DATABASE_URL=database_url, **variables)
        self._command = command
        self._folder = tempfile.TemporaryDirectory(prefix="taokost-server-")
        self._log = Path(self._folder.name, "log")
        self._log.touch()
        self._input = Path(self._folder.name, "input")
        self._input.write_text(typed, "utf-8")
        self._cwd = folder or self._folder.name
        self.process = None

    def __enter__(self):
        try:
            self.start()
        except BaseException:
            self.close()
            raise
        return self

    def __exit__(self, *_):
        self.close()

    def close(self):
        self.kill()
        self._folder.cleanup()

    @property
    def output(self):
        return self._log.read_text("utf-8", "replace")

    def records(self, message=None):
        """The log's entries; with `message`, those that start with it."""
        entries = [json.loads(line) for line in self.output.split("\n")[:-1] if line.startswith("{")]
        return [entry for entry in entries if entry["message"].startswith(message or "")]

    def launch(self):
        self._earlier_starts = len(self.records("Serving"))
        with self._log.open("a") as log, self._input.open() as typed:
            self.process = subprocess.Popen(
                self._command, env=self.env, cwd=self._cwd, stdin=typed, stdout=log, stderr=log, process_group=0
            )

    def wait_until_serving(self):
        def started():
            assert self.process.poll() is None, self.output
            return self.records("Serving")[self._earlier_starts :]

        self.port = eventually(started, "the server's start")[-1]["port"]
        self.url = f"http://127.0.0.1:{self.port}"

    def start(self):
        self.launch()
        self.wait_until_serving()

    def run_to_the_end(self):
        """For a start that should fail: the exit status and the output."""
        try:
            self.launch()
            return self.process.wait(WAIT_SECONDS), self.output
        finally:
            self.close()

    def terminate(self):
        """SIGTERM, and the exit status."""
        self.process.send_signal(signal.SIGTERM)
        return self.process.wait(WAIT_SECONDS)

    def wait_for(self, text):
        eventually(lambda: text in self.output or self.process.poll() is not None, text)
        assert text in self.output, self.output

    def kill(self):
        if self.process and self.process.poll() is None:
            os.killpg(self.process.pid, signal.SIGKILL)
            self.process.wait()
