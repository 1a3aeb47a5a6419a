"""What both fakes share: a loopback HTTP server, a record of calls, injected faults and waiting."""

import contextlib
import http.client
import json
import sys
import threading
import time
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import urlsplit

WAIT_SECONDS = 60
LOOPBACK = ("127.0.0.1", "localhost")


def units(text):
    """Length in UTF-16 code units."""
    return len(text.encode("utf-16-le", "surrogatepass")) // 2


class Refused(Exception):
    """The platform answers with an error that a correct bot can meet."""

    def __init__(self, status, description, **details):
        super().__init__(description)
        self.status, self.description, self.details = status, description, details


class Violation(Refused):
    """The bot sent what the platform's documentation forbids."""

    def __init__(self, description):
        super().__init__(400, description)


def require(condition, description):
    if not condition:
        raise Violation(description)


@dataclass
class Call:
    """One API request. `chat` is the id of the chat that it concerns, if any."""

    method: str
    params: dict
    chat: object = None
    status: int | None = None
    at: float = field(default_factory=time.monotonic)


@dataclass(eq=False)
class Fault:
    method: str | None
    chat: object
    times: float
    error: Refused | None
    delay: float
    applied: bool
    when: object

    def strikes(self, call):
        matches = self.method in (None, call.method) and self.chat in (None, call.chat)
        return self.times > 0 and matches and (self.when is None or self.when(call))


class _Dropped(Exception):
    """The connection closes with no answer."""


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True
    wbufsize = -1

    def answer(self):
        length = int(self.headers.get("Content-Length", 0))
        body = self.rfile.read(length)
        try:
            if len(body) < length:
                raise _Dropped
            status, payload = self.server.fake.serve(self.command, self.path, self.headers, body)
        except _Dropped:
            self.close_connection = True
            return
        binary = isinstance(payload, bytes)
        data = payload if binary else json.dumps(payload).encode()
        self.send_response(status)
        self.send_header("Content-Type", "image/png" if binary else "application/json")
        self.send_header("Content-Length", str(len(data)))
        self.end_headers()
        self.wfile.write(data)

    do_GET = do_POST = do_PUT = do_DELETE = answer

    def log_message(self, *_):
        pass


class _Server(ThreadingHTTPServer):
    request_queue_size = 512

    def handle_error(self, request, client_address):
        error = sys.exception()
        if not isinstance(error, OSError):  # A bot that hangs up or is killed is no news.
            self.fake.violations.append(f"the fake itself failed: {error!r}")
            super().handle_error(request, client_address)


class Fake:
    """A platform. With `strict` off, the slow checks against the specs and the SDK are skipped; limits always hold."""

    def __init__(self, *, strict=True):
        self.strict = strict
        self.latency = 0.0
        """Seconds added to every call."""
        self.calls = []
        self.violations = []
        self.changed = threading.Condition()
        self._faults = []
        self._stopped = threading.Event()
        self._server = _Server(("127.0.0.1", 0), _Handler)
        self._server.fake = self
        self.url = f"http://127.0.0.1:{self._server.server_port}"

    def __enter__(self):
        threading.Thread(target=self._server.serve_forever, args=(0.02,), daemon=True).start()
        return self

    def __exit__(self, error_type, *_):
        self._stopped.set()
        with self.changed:
            self.changed.notify_all()
        self._server.shutdown()
        self._server.server_close()
        assert error_type or not self.violations, f"the bot broke the platform's rules: {self.violations}"

    def calls_of(self, method):
        with self.changed:
            return [call for call in self.calls if call.method == method]

    def wait(self, condition, what="the condition", timeout=WAIT_SECONDS):
        """The first truthy value of `condition()`, which is tried after every request."""
        deadline = time.monotonic() + timeout
        with self.changed:
            while not (value := condition()):
                assert not self.violations, f"while waiting for {what}: {self.violations}"
                assert time.monotonic() < deadline, f"{what} never came; the last calls were {self.calls[-3:]}"
                self.changed.wait(0.05)
            return value

    def wait_for_calls(self, method, count=1):
        """All calls of `method` that were answered, well or badly, once there are `count`."""

        def enough():
            calls = [call for call in self.calls_of(method) if call.status is not None]
            return calls if len(calls) >= count else None

        return self.wait(enough, f"call {count} of {method}")

    def fail(self, method=None, status=500, description="Internal Server Error", *, retry_after=None, **how):
        """Answer with an error. `how` takes the keywords of `disturb`."""
        details = {} if retry_after is None else {"retry_after": retry_after}
        return self.disturb(method, Refused(status, description, **details), **how)

    def throttle(self, method=None, retry_after=1, **how):
        return self.fail(method, 429, f"Too Many Requests: retry after {retry_after}", retry_after=retry_after, **how)

    def hang(self, method=None, seconds=3600, **how):
        """Say nothing for `seconds`, then close the connection. With `seconds=0` it is a reset."""
        return self.disturb(method, None, delay=seconds, **how)

    def disturb(self, method, error, *, chat=None, times=1, delay=0, applied=False, when=None):
        """Spoil the next `times` calls (`math.inf`: until `heal`) of `method` for `chat` that satisfy `when(call)`.

        None means any. With `applied` the call takes effect and only its answer is spoilt.
        """
        fault = Fault(method, getattr(chat, "id", chat), times, error, delay, applied, when)
        with self.changed:
            self._faults.append(fault)
        return fault

    def heal(self):
        with self.changed:
            self._faults.clear()

    def serve(self, verb, path, headers, body):
        call = Call(path, {})
        if self.latency:
            self._stopped.wait(self.latency)
        try:
            with self.changed:
                call = self.read(verb, path, headers, body)
                self.calls.append(call)
                fault = next((fault for fault in self._faults if fault.strikes(call)), None)
                if fault:
                    fault.times -= 1
                result = self.perform(call) if fault is None or fault.applied else None
                self.changed.notify_all()
            if fault:
                self._stopped.wait(fault.delay)
                raise fault.error or _Dropped
            call.status = 200
            return 200, result
        except Refused as refusal:
            if isinstance(refusal, Violation):
                self.violations.append(f"{call.method}: {refusal.description}")
            call.status = refusal.status
            return refusal.status, self.error_body(refusal)
        except _Dropped:
            call.status = 0
            raise
        finally:
            with self.changed:
                self.changed.notify_all()

    def read(self, verb, path, headers, body):
        """The request as a `Call`, once its credentials are checked."""
        raise NotImplementedError

    def perform(self, call):
        """Carry a call out, holding `changed`, and give the body of the answer."""
        raise NotImplementedError

    def error_body(self, refusal):
        raise NotImplementedError


def post(url, body, headers):
    """POST to the bot, which must be on loopback. The status, or 0 if the connection failed."""
    parts = urlsplit(url)
    assert parts.hostname in LOOPBACK, f"the fakes deliver only to loopback, not to {url}"
    with contextlib.closing(http.client.HTTPConnection(parts.hostname, parts.port, timeout=WAIT_SECONDS)) as connection:
        try:
            connection.request("POST", parts.path, body, {"Content-Type": "application/json", **headers})
            response = connection.getresponse()
            response.read()
        except (OSError, http.client.HTTPException):
            return 0
        return response.status
