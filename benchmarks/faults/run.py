"""Sends the moves as platforms and browsers do, while workers are killed and calls fail."""

import random
import re
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from dataclasses import dataclass
from http import HTTPStatus

import httpx

from benchmarks.faults.audit import audit
from benchmarks.faults.moves import GAMES, GM, PLAYER, Group, Move
from tests.fakes.line import FakeLine
from tests.fakes.server import WAIT_SECONDS
from tests.fakes.telegram import REAL_RATES, FakeTelegram
from tests.support.database import query
from tests.support.page import BehindARouter, Shown
from tests.support.process import UNLIMITED, ServerProcess
from tests.support.served import eventually

REDELIVERED = 0.1
EXPIRED = 0.05
API_FAULTS = 0.05
SENDERS = 8
BLOWS = ("SIGKILL", "database", "SIGKILL", "SIGTERM", "SIGKILL")
"""One falls in the middle of each step."""
_LINK = re.compile(r"/page/enter/[\w.-]+")


@dataclass
class Report:
    counts: Counter
    broken: list
    """Each promise that did not hold."""


class Run:
    """`realistic` keeps Telegram's rates, the default pacing and calls that hang until they time out."""

    def __init__(self, url, telegram, line, workers, postgres, browser, *, chats, realistic):
        self.url, self.telegram, self.line, self.workers, self.postgres = url, telegram, line, workers, postgres
        self.browser, self.realistic = browser, realistic
        self.random = random.Random(1)
        self.up = list(workers)
        self.counts = Counter()
        self.sent = []
        self.groups = [
            Group(platform, fake, fake.group(), {name: fake.user(name) for name in (GM, PLAYER)})
            for _ in range(chats // 2)
            for platform, fake in (("telegram", telegram), ("line", line))
        ]

    def open(self, group, visitor):
        """Make its hero and its foe, and let the player in at the page."""
        for who, text in GAMES[group.platform].opening():
            self.deliver(group, Move("opening", who, text))
        private = group.fake.private(group.users[PLAYER])
        group.fake.deliver(group.fake.message(private, group.users[PLAYER], "/page"), url=self._webhook(group))
        answers = private.messages if group.platform == "telegram" else private.replies
        link = eventually(lambda: _LINK.search(repr(answers)), "a link to the page")[0]
        group.page = httpx.URL(visitor.enter(self.workers[0].url + link).home).path
        group.cookie = f"visit={visitor.cookies['visit']}"
        visitor.cookies.clear()

    def deliver(self, group, move):
        """Again and again until it is acknowledged. Gives the number of failed tries."""
        if move.after:
            move.after.acknowledged.wait()
        try:
            with move.making:
                move.request = move.request or (self._form if move.typed else self._message)(group, move)
            statuses = []

            def acknowledged():
                statuses.append((self._post if move.typed else self._webhook_status)(group, move.request))
                assert statuses[-1] in (0, 200, 303, 503), f"{move.text} was answered with {statuses[-1]}"
                return statuses[-1] in (200, 303)

            eventually(acknowledged, "an acknowledgement")
            return len(statuses) - 1
        finally:
            move.acknowledged.set()

    def _webhook(self, group):
        return f"{random.choice(self.up).url}/{group.platform}"

    def _webhook_status(self, group, payload):
        return group.fake.deliver(payload, url=self._webhook(group))

    def _message(self, group, move):
        payload = group.fake.message(group.chat, group.users[move.who], move.text)
        if group.platform == "line" and move.kind in ("rolls", "attacks") and random.random() < EXPIRED:
            self.line.expire(payload)
            self.counts["expired tokens"] += 1
        return payload

    def _ask_page(self, group, method, path, data=None):
        try:
            url = random.choice(self.up).url + path
            return self.browser.request(method, url, data=data, headers={"cookie": group.cookie})
        except httpx.TransportError:
            return None

    def _form(self, group, move):
        path, button = ("sheet?edit=1", "save") if move.kind == "sheet forms" else ("journal", "write")

        def opened():
            response = self._ask_page(group, "GET", group.page + path)
            return response is not None and response.status_code == HTTPStatus.OK and Shown(response)

        action, data, _ = eventually(opened, "a form").filled(button, move.typed)
        return action.raw_path.decode(), data

    def _post(self, group, form):
        response = self._ask_page(group, "POST", *form)
        return 0 if response is None else response.status_code

    def step(self, size, blow, threads):
        deliveries = []
        for _ in range(size):
            group = self.random.choice(self.groups)
            self.sent.append(sent := (group, group.next_move(self.random, len(self.sent))))
            self.counts[f"events: {sent[1].kind}"] += 1
            deliveries.append(sent)
            if len(self.sent) % round(1 / REDELIVERED) == 0:
                # Half race with the first delivery, and half come any time later.
                deliveries.append(self.random.choice([sent, self.random.choice(self.sent)]))
                self.counts["redeliveries"] += 1
        tries = [threads.submit(self.deliver, *each) for each in deliveries]
        for index, future in enumerate(tries):
            self.counts["deliveries refused or cut off"] += future.result()
            if self.random.random() < API_FAULTS:
                self.spoil_a_call()
            if index == size // 3:
                recover = self.strike(blow)
        recover()

    def spoil_a_call(self):
        fake, method = self.random.choice([(self.telegram, "sendMessage"), (self.line, "reply_message")])
        faults = {
            "429": lambda: fake.throttle(method, 1),
            "5xx": lambda: fake.fail(method, 502),
            "reset": lambda: fake.hang(method, 0),
            "answer lost": lambda: fake.hang(method, 0, applied=True),
            "400": lambda: fake.fail(method, 400, "Bad Request", when=_is_rich),
            **({"timeout": lambda: fake.hang(method, 12)} if self.realistic else {}),
        }
        name = self.random.choice(list(faults))
        faults[name]()
        self.counts[f"API faults: {name}"] += 1

    def strike(self, blow):
        """Gives the function that puts it right."""
        if blow == "database" and self.postgres:
            self.counts["database crashes"] += 1
            self.postgres.stop(crash=True)
            self.postgres.start()
            return lambda: None
        blow = "SIGKILL" if blow == "database" else blow
        self.counts[blow] += 1
        worker = self.random.choice(self.workers)
        self.up = [other for other in self.workers if other is not worker]
        if blow == "SIGKILL":
            worker.kill()
        else:
            started = time.monotonic()
            assert worker.terminate() == 0, worker.output
            slowest = max(self.counts["slowest drain, ms"], round(1000 * (time.monotonic() - started)))
            self.counts["slowest drain, ms"] = slowest
        worker.launch()

        def recover():
            worker.wait_until_serving()
            self.up = list(self.workers)

        return recover

    def wait_for_the_outbox(self):
        eventually(lambda: not query(self.url, "SELECT 1 FROM outbox WHERE NOT waiting LIMIT 1"), "an empty outbox")

    def finish(self):
        """Heal, let the outbox empty, and give each LINE chat that has results waiting one more token."""
        self.telegram.heal()
        self.line.heal()
        self.wait_for_the_outbox()
        waiting = query(self.url, "SELECT address FROM outbox JOIN chats ON id = chat_id")
        self.counts["results left waiting for LINE's next token"] = len(waiting)
        for group in self.groups:
            if (group.address,) in waiting:
                self.deliver(group, Move("closing", GM, "/lang"))
        self.wait_for_the_outbox()

    def report(self):
        broken = list(audit(self.url, self.groups, self.counts))
        for worker in self.workers:
            broken += [f"a worker logged: {entry}" for entry in worker.records() if "bug" in entry["message"]]
        self.counts["events"] = len(self.sent)
        return Report(self.counts, broken)


def _is_rich(call):
    """A reply that is refused as plain text too is dropped by design, so only the first form is ever refused."""
    return "parse_mode" in call.params or any(message["type"] == "flex" for message in call.params.get("messages", ()))


def run(url, *, events, chats, step, postgres=None, realistic=False):
    variables = {name: 0 for name in UNLIMITED if name.startswith("FLOOD") or not realistic}
    with ExitStack() as stack:
        telegram = stack.enter_context(FakeTelegram(strict=False, rates=REAL_RATES if realistic else None))
        line = stack.enter_context(FakeLine(strict=False))
        workers = [ServerProcess(url, telegram, line, PUBLIC_URL="https://taokost.invalid", **variables) for _ in "ab"]
        for worker in workers:
            stack.callback(worker.close)
            worker.launch()
        for worker in workers:
            worker.wait_until_serving()
        browser = stack.enter_context(httpx.Client(trust_env=False, timeout=WAIT_SECONDS))
        faults = Run(url, telegram, line, workers, postgres, browser, chats=chats, realistic=realistic)
        with BehindARouter() as visitor:
            for group in faults.groups:
                faults.open(group, visitor)
        threads = ThreadPoolExecutor(SENDERS)
        stack.callback(threads.shutdown, cancel_futures=True)
        for index, start in enumerate(range(0, events, step)):
            faults.step(min(step, events - start), BLOWS[index % len(BLOWS)], threads)
        faults.finish()
        return faults.report()
