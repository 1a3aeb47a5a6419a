"""The real server and SDKs in this process, against the fakes.

    with Served(database_url, source=seeded) as bot:
        group, anna = bot.telegram.group(), bot.telegram.user("Анна")    # or bot.line.group(), bot.line.user(…)
        bot.script(dice={8: [8, 3], 6: [2]})
        seen = bot.say(group, anna, "/проверка к8")
        assert "11" in seen.text
        seen = bot.tap(seen, anna, "Удача")

`say` and `tap` return once the bot has nothing left to do, so silence is None at once, with no waiting.
"""

import asyncio
import threading
import time
from concurrent.futures import Future
from contextlib import ExitStack, suppress
from dataclasses import dataclass, field
from unittest.mock import patch

from bots.config.settings import Settings
from bots.host import server
from bots.service import receipts
from bots.service.odds_pool import OddsPool
from bots.store.database import UnavailableError
from engine.dice.source import ScriptedSource
from tests.fakes import telegram_events
from tests.fakes.line import FakeLine
from tests.fakes.server import WAIT_SECONDS
from tests.fakes.telegram import FakeTelegram

NO_LIMITS = dict.fromkeys(
    (
        *("flood_sender_per_minute", "flood_chat_per_minute"),
        *("telegram_chat_per_second", "telegram_group_per_minute", "telegram_total_per_second"),
    ),
    0,
)


def settings_for(*fakes, **values):
    """Settings that point at these fakes, with no pacing or flood control unless `values` asks for it."""
    environment = {name.lower(): value for fake in fakes for name, value in fake.env.items()}
    return Settings(_env_file=None, **{"host": "127.0.0.1", "port": 0, **NO_LIMITS, **environment, **values})


def eventually(condition, what="the condition"):
    """The first truthy value of `condition()`."""
    deadline, pause = time.monotonic() + WAIT_SECONDS, 0.001
    while not (value := condition()):
        assert time.monotonic() < deadline, f"{what} never came"
        time.sleep(pause)
        pause = min(2 * pause, 0.05)
    return value


@dataclass
class Seen:
    """What one user saw in answer to one input."""

    text: str
    labels: list = field(default_factory=list)
    message: object = field(default=None, repr=False)
    """The fake's own record: a Telegram `Message` or a LINE `Answer`. None for an alert."""
    alert: bool = False
    """A toast or an alert on Telegram, which only the tapper saw."""
    edited: bool = False
    """It replaced the tapped message."""


class Served:
    """`platforms` are the ones that are on. `source` gives the dice. Other keywords are settings.

    Telegram gets a webhook, or with `polling` is polled. Pass `telegram=` or `line=` to use a fake of your own.
    """

    def __init__(
        self,
        database_url="sqlite://",
        *,
        platforms=("telegram", "line"),
        source=None,
        polling=False,
        work_seconds=WAIT_SECONDS,
        telegram=None,
        line=None,
        **settings,
    ):
        self.database_url, self.source, self.polling = database_url, source, polling
        self.telegram, self.line = telegram, line
        self._platforms, self._work_seconds, self._settings = platforms, work_seconds, settings
        self._script = None

    def __enter__(self):
        with ExitStack() as stack:
            if "telegram" in self._platforms:
                self.telegram = self.telegram or stack.enter_context(FakeTelegram())
            if "line" in self._platforms:
                self.line = self.line or stack.enter_context(FakeLine())
                stack.enter_context(patch("bots.line.profiles.PATIENCE_SECONDS", WAIT_SECONDS))
            stack.enter_context(patch.object(receipts, "LINGER_SECONDS", 0.001))  # Or every input would wait for it.
            self._odds_pool = stack.enter_context(OddsPool(seconds=self._work_seconds))
            self.start()
            stack.callback(self.stop)
            self._stack = stack.pop_all()
        return self

    def __exit__(self, *error):
        return self._stack.__exit__(*error)

    def start(self):
        # Nothing connects to this address: the fake is given the real one below, once the port is known.
        webhook = {} if self.polling else {"public_url": "https://taokost.invalid"}
        values = {"database_url": self.database_url, "line_rich_menu": False, **webhook, **self._settings}
        self.settings = settings_for(*filter(None, (self.telegram, self.line)), **values)
        ready = Future()
        self._thread = threading.Thread(target=asyncio.run, args=(self._run(ready),), daemon=True)
        self._thread.start()
        worker = ready.result(WAIT_SECONDS)
        self.service, self.url = worker.service, f"http://127.0.0.1:{worker.port}"
        if self.telegram and self.telegram.webhook and not self.polling:
            self.telegram.webhook["url"] = f"{self.url}/telegram"
        if self.line:
            self.line.webhook_url = f"{self.url}/line"

    def stop(self):
        if self._thread.is_alive():
            self._loop.call_soon_threadsafe(self._stopping.set)
            self._thread.join(WAIT_SECONDS)
            assert not self._thread.is_alive(), "the server did not stop"

    def restart(self):
        """A new worker on the same database, which must not be the in-memory one."""
        self.stop()
        self.start()

    async def _run(self, ready):
        self._loop, self._stopping = asyncio.get_running_loop(), asyncio.Event()
        try:
            async with server.running(self.settings, self._odds_pool, self.source, drain_seconds=1) as worker:
                ready.set_result(worker)
                await self._stopping.wait()
        except Exception as error:
            if ready.done():
                raise
            ready.set_exception(error)

    def run(self, coroutine):
        """Await something on the server's loop."""
        return asyncio.run_coroutine_threadsafe(coroutine, self._loop).result(WAIT_SECONDS)

    def script(self, dice=None, cards=None):
        """Script the next `say` or `tap`, which fails unless it uses exactly these."""
        self._script = self.service.source = ScriptedSource(dice=dice, cards=cards)

    def settle(self):
        """Wait until every reply that can be sent has been sent and recorded, and the chores that are due are done."""

        async def idle():
            while not self.service.idle:  # noqa: ASYNC110
                await asyncio.sleep(0.001)
            with suppress(UnavailableError):
                await self.service.upkeep.sweep()
            while not self.service.upkeep.idle:  # noqa: ASYNC110
                await asyncio.sleep(0.001)

        self.run(idle())

    def deliver(self, *updates):
        """Hand Telegram's updates over, and wait until they are acknowledged. Replies may still be on their way."""
        for update in updates:
            assert self.telegram.deliver(update) in (200, None)
        if self.polling:
            self.telegram.wait_until_acknowledged()

    def say(self, chat, user, text, **how):
        """What the user sees after typing that, or None. `how` goes to the fake's `message`."""
        if isinstance(chat, telegram_events.Chat):
            return self.send(chat, self.telegram.message(chat, user, text, **how))
        return self.send(chat, self.line.message(chat, user, text, **how))

    def tap(self, seen, user, label=None, *, data=None):
        """What the user sees after tapping a button of an earlier answer, found by all or part of its label."""
        message = seen.message
        if not isinstance(message, telegram_events.Message):
            return self.send(message.chat, self.line.tap(message, user, label))
        edits, update = message.edits, self.telegram.tap(message, user, label, data=data)
        posted = self.send(message.chat, update)
        answer = self.telegram.answers[update["callback_query"]["id"]]
        if message.edits > edits:
            return Seen(message.text, message.labels, message, edited=True)
        return posted or (Seen(answer["text"], alert=True) if answer.get("text") else None)

    def send(self, chat, *events):
        """What appears in the chat after these events of either platform, or None. A tracker is left out."""
        on_line = chat is not None and not isinstance(chat, telegram_events.Chat)
        shown = [] if chat is None else chat.replies if on_line else chat.messages
        before = len(shown)
        if on_line:
            assert self.line.deliver(*events) == 200
        else:
            self.deliver(*events)
        self.settle()
        self._end_script()
        new = [message for message in shown[before:] if on_line or not message.quiet]
        return Seen("\n".join(message.text for message in new), new[-1].labels, new[-1]) if new else None

    def _end_script(self):
        script, self._script = self._script, None
        if script:
            self.service.source = self.source
            assert script.problem() is None, script.problem()
