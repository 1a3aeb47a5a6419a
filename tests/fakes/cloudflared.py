"""A stand-in for the `cloudflared` program. It opens nothing: `connect` tells the fake LINE where its address leads."""

import json
import os
import sys
from pathlib import Path

from tests.support.served import eventually

ADDRESS = "https://seven-red-dice-rolling.trycloudflare.com"
PROGRAM = """\
#!{python}
import json, os, signal, sys, time
from pathlib import Path

signal.signal(signal.SIGINT, signal.SIG_DFL)
record = Path(__file__).with_name("record")
record.with_suffix(".new").write_text(json.dumps(dict(pid=os.getpid(), arguments=sys.argv[1:], env=dict(os.environ))))
record.with_suffix(".new").replace(record)
print("INF Requesting new quick Tunnel on trycloudflare.com...", file=sys.stderr)
if {offline}:
    sys.exit('failed to request quick Tunnel: Post "https://api.trycloudflare.com/tunnel": no such host')
print("INF |  {address}  |", file=sys.stderr)
if "http2" not in sys.argv or {blocked}:
    sys.exit("ERR Failed to dial a connection to the edge")
print("INF Registered tunnel connection\\n" * 20_000, end="", file=sys.stderr)  # More than a pipe holds.
time.sleep(600)
"""


class Cloudflared:
    """`env` is a path on which it is the only program, and spares a trial the wait for its name."""

    def __init__(self, folder, *, offline=False, blocked=False):
        self._program = Path(folder, "bin", "cloudflared")
        self._program.parent.mkdir(exist_ok=True)
        self._program.write_text(
            PROGRAM.format(python=sys.executable, address=ADDRESS, offline=offline, blocked=blocked)
        )
        self._program.chmod(0o755)
        self.env = {"PATH": str(self._program.parent), "TUNNEL_WAIT_SECONDS": 0}

    @property
    def started(self):
        return self._program.with_name("record").exists()

    @property
    def record(self):
        """Its `pid`, `arguments` and `env`, once it has started."""
        eventually(lambda: self.started, "cloudflared's start")
        return json.loads(self._program.with_name("record").read_text())

    @property
    def running(self):
        try:
            os.kill(self.record["pid"], 0)
        except ProcessLookupError:
            return False
        return True

    def connect(self, line):
        arguments = self.record["arguments"]
        line.tunnels[ADDRESS] = arguments[arguments.index("--url") + 1]
