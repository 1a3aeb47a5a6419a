"""Flood control: an allowance for each chat and for each sender in it, counted by each worker in its own memory."""

import time
from collections.abc import Callable, Hashable
from enum import Enum, auto

MINUTE = 60.0
NOTICE_SECONDS = 30.0
"""A flood is told to slow down once in this long. The rest of it gets no answer."""
COMMAND_SECONDS = 0.05
"""A command counts once more for each time that it takes this much CPU, so a few heavy ones are a flood too."""


class Admission(Enum):
    PASS = auto()
    WARN = auto()
    DROP = auto()


class _Allowance:
    """A bucket for each key, which holds a minute's worth and fills at that rate. Kept as the time it is full again."""

    def __init__(self, per_minute: float) -> None:
        self._cost = MINUTE / per_minute if per_minute else 0.0
        self.full_at: dict[Hashable, float] = {}

    def is_spent(self, key: Hashable, now: float) -> bool:
        return self.full_at.get(key, now) - now > max(MINUTE - self._cost, 0) + 1e-6

    def spend(self, key: Hashable, now: float, amount: int) -> None:
        if self._cost:
            self.full_at[key] = max(self.full_at.get(key, now), now) + amount * self._cost


class FloodControl:
    """A refused command costs nothing, so one sender's flood never uses up the chat's allowance."""

    def __init__(self, sender_per_minute: float, chat_per_minute: float, clock: Callable[[], float] = time.monotonic):
        self._senders = _Allowance(sender_per_minute)
        self._chats = _Allowance(chat_per_minute)
        self._quiet_until: dict[Hashable, float] = {}
        self._clock = clock

    def __len__(self) -> int:
        return len(self._senders.full_at) + len(self._chats.full_at) + len(self._quiet_until)

    def judge(self, chat: str, sender: str | None) -> Admission:
        """Count one command. Senders with no id have only the chat's allowance."""
        if key := self._spent(chat, sender):
            return self._refuse(key, self._clock())
        self._spend(chat, sender, 1)
        return Admission.PASS

    def has_room(self, chat: str, sender: str | None) -> bool:
        """Whether a command would pass. Counts nothing."""
        return self._spent(chat, sender) is None

    def refund(self, chat: str, sender: str | None) -> None:
        """The command that passed was talk or a redelivery, or will be delivered again."""
        self._spend(chat, sender, -1)

    def charge(self, chat: str, sender: str | None, seconds: float) -> None:
        """The command that passed took this much CPU."""
        if extra := int(seconds / COMMAND_SECONDS):
            self._spend(chat, sender, extra)

    def forget_the_calm(self) -> None:
        """Drop what no longer affects any verdict."""
        now = self._clock()
        for times in (self._senders.full_at, self._chats.full_at, self._quiet_until):
            for key in [key for key, moment in times.items() if moment <= now]:
                del times[key]

    def _spent(self, chat: str, sender: str | None) -> Hashable | None:
        now = self._clock()
        if sender is not None and self._senders.is_spent((chat, sender), now):
            return chat, sender
        return chat if self._chats.is_spent(chat, now) else None

    def _spend(self, chat: str, sender: str | None, amount: int) -> None:
        now = self._clock()
        self._chats.spend(chat, now, amount)
        if sender is not None:
            self._senders.spend((chat, sender), now, amount)

    def _refuse(self, key: Hashable, now: float) -> Admission:
        if self._quiet_until.get(key, now) > now:
            return Admission.DROP
        self._quiet_until[key] = now + NOTICE_SECONDS
        return Admission.WARN
