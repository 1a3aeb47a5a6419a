"""The fault run: two real workers on one database, with redeliveries, kills and API faults throughout.

    python -m benchmarks.faults [--events 5000] [--sqlite]

Each event is a roll of a million-sided die with a label of its own, so the log and the chats show what became of it.
"""

import argparse
import random
import re
import sys
import tempfile
import time
from collections import Counter, defaultdict
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from dataclasses import dataclass, field

from tests.fakes.line import FakeLine
from tests.fakes.telegram import REAL_RATES, FakeTelegram
from tests.support.database import Postgres, query
from tests.support.process import UNLIMITED, ServerProcess
from tests.support.served import eventually

LABEL = re.compile(r"ev[a-z]{4}x")
REDELIVERED = 0.1
EXPIRED = 0.05
API_FAULTS = 0.05
SENDERS = 8
STEP_EVENTS = 250
"""One worker is stopped, or the database crashed, in the middle of each step."""
BLOWS = ("SIGKILL", "database", "SIGKILL", "SIGTERM", "SIGKILL")


@dataclass
class Report:
    counts: Counter = field(default_factory=Counter)
    broken: list = field(default_factory=list)
    """Each promise that did not hold."""


@dataclass(eq=False)
class Sent:
    label: str
    platform: str
    chat: object
    payload: dict


def label_for(number):
    """Letters only, so that nothing in it reads as a number or as a die."""
    return "ev" + "".join(chr(ord("m") + int(digit)) for digit in f"{number:04d}") + "x"


class Run:
    """`realistic` keeps Telegram's rates, the default pacing and calls that hang until they time out."""

    def __init__(self, url, telegram, line, workers, postgres, *, chats, realistic):
        self.url, self.telegram, self.line, self.workers, self.postgres = url, telegram, line, workers, postgres
        self.realistic = realistic
        self.random = random.Random(1)
        self.up = list(workers)
        self.counts = Counter()
        self.sent = []
        self.tables = [
            (name, fake, fake.group(), [fake.user() for _ in range(4)])
            for _ in range(chats // 2)
            for name, fake in (("telegram", telegram), ("line", line))
        ]

    def new_event(self, table):
        platform, fake, chat, users = table
        label = label_for(len(self.sent))
        self.sent.append(
            Sent(label, platform, chat, fake.message(chat, self.random.choice(users), f"/r d1000000 #{label}"))
        )
        return self.sent[-1]

    def deliver(self, event):
        """As the platforms do: again and again until it is acknowledged. Gives the number of failed tries."""
        fake = self.telegram if event.platform == "telegram" else self.line
        statuses = []

        def acknowledged():
            statuses.append(fake.deliver(event.payload, url=f"{random.choice(self.up).url}/{event.platform}"))
            assert statuses[-1] in (0, 200, 503), f"a webhook answered {statuses[-1]}"
            return statuses[-1] == 200

        eventually(acknowledged, "an acknowledgement")
        return len(statuses) - 1

    def step(self, size, blow, threads):
        deliveries = []
        for _ in range(size):
            event = self.new_event(self.random.choice(self.tables))
            if event.platform == "line" and self.random.random() < EXPIRED:
                self.line.expire(event.payload)
                self.counts["expired tokens"] += 1
            deliveries.append(event)
            if len(self.sent) % round(1 / REDELIVERED) == 0:
                # Half race with the first delivery, and half come any time later.
                deliveries.append(self.random.choice([event, self.random.choice(self.sent)]))
                self.counts["redeliveries"] += 1
        tries = [threads.submit(self.deliver, event) for event in deliveries]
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
        for platform, fake, chat, users in self.tables:
            if (f"{platform}:{chat.id}",) in waiting:
                self.deliver(Sent("", platform, chat, fake.message(chat, users[0], "/lang")))
        self.wait_for_the_outbox()

    def audit(self):
        logged = defaultdict(list)
        sql = "SELECT address, number, caption, thrown FROM rolls JOIN chats ON id = chat_id ORDER BY position"
        for address, number, caption, thrown in query(self.url, sql):
            logged[address].append((number, LABEL.search(caption)[0], re.findall(r"\d+", thrown)[-1]))
        broken = []
        for platform, _, chat, _ in self.tables:
            asked = [event.label for event in self.sent if event.chat is chat]
            texts = [message.text for message in (chat.messages if platform == "telegram" else chat.replies)]
            broken += [
                f"{chat.id}: {fault}" for fault in self.audit_chat(asked, logged[f"{platform}:{chat.id}"], texts)
            ]
            self.counts[f"messages on {platform}"] += len(texts)
        for worker in self.workers:
            broken += [f"a worker logged: {entry}" for entry in worker.records() if "bug" in entry["message"]]
        self.counts["events"] = len(self.sent)
        return Report(self.counts, broken)

    def audit_chat(self, asked, logged, texts):
        if sorted(label for _, label, _ in logged) != sorted(asked):
            yield "the log does not hold each event exactly once"
        if [number for number, _, _ in logged] != list(range(1, len(logged) + 1)):
            yield "the table lost or repeated an update"
        faces = {label: face for _, label, face in logged}
        shown = [pair for text in texts for pair in zip(LABEL.findall(text), LABEL.split(text)[:-1], strict=True)]
        if list(dict.fromkeys(label for label, _ in shown)) != list(faces):
            yield "a result is missing, or out of order"
        if any(faces.get(label, "?") not in re.sub(r"[\s,]", "", before) for label, before in shown):
            yield "a result was shown with other dice than the log has"
        self.counts["rolls logged"] += len(logged)
        self.counts["results delivered"] += len({label for label, _ in shown})
        self.counts["results repeated, with the same dice"] += len(shown) - len({label for label, _ in shown})


def _is_rich(call):
    """A reply that is refused as plain text too is dropped by design, so only the first form is ever refused."""
    return "parse_mode" in call.params or any(message["type"] == "flex" for message in call.params.get("messages", ()))


def run(url, *, events, chats, step=STEP_EVENTS, postgres=None, realistic=False):
    """At most 10,000 events, and 1,000 for each chat, which is what its log keeps."""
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
        faults = Run(url, telegram, line, workers, postgres, chats=chats, realistic=realistic)
        threads = ThreadPoolExecutor(SENDERS)
        stack.callback(threads.shutdown, cancel_futures=True)
        for index, start in enumerate(range(0, events, step)):
            faults.step(min(step, events - start), BLOWS[index % len(BLOWS)], threads)
        faults.finish()
        return faults.audit()


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--events", type=int, default=5000, choices=range(1, 10_001), metavar="1..10000")
    parser.add_argument("--sqlite", action="store_true", help="use SQLite, not a throwaway PostgreSQL")
    options = parser.parse_args()
    started = time.monotonic()
    with ExitStack() as stack:
        postgres = None if options.sqlite else stack.enter_context(Postgres(durable=True))
        url = (
            postgres.create() if postgres else f"sqlite:///{stack.enter_context(tempfile.TemporaryDirectory())}/run.db"
        )
        report = run(url, events=options.events, chats=100, postgres=postgres, realistic=True)
    for name, value in sorted(report.counts.items()):
        print(f"{name:<45}{value:>7}")
    print(*report.broken or [f"Every promise held, in {time.monotonic() - started:.0f} s."], sep="\n")
    return 1 if report.broken else 0


if __name__ == "__main__":
    sys.exit(main())
