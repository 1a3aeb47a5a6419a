"""One worker's Prometheus metrics. No label names a chat or a player."""

import time

from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram, ProcessCollector, generate_latest

from bots.store.outbox import Backlog

BUCKETS = (0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1.0, 2.0, 5.0)


class Metrics:
    def __init__(self) -> None:
        registry = self._registry = CollectorRegistry()
        ProcessCollector(registry=registry)
        labels = ("platform", "outcome")
        self.events = Counter("taokost_events", "Events, by what came of them.", labels, registry=registry)
        self.sends = Counter("taokost_sends", "Attempts to send replies, by outcome.", labels, registry=registry)
        self.seconds = Histogram(
            "taokost_event_seconds", "From arrival to commit.", ("platform",), buckets=BUCKETS, registry=registry
        )
        self._up = Gauge("taokost_database_up", "1 when the database answers.", registry=registry)
        self._outbox = Gauge("taokost_outbox_replies", "Unsent replies of all workers.", ("state",), registry=registry)
        self._age = Gauge("taokost_outbox_oldest_seconds", "The age of the oldest ready reply.", registry=registry)

    def render(self, backlog: Backlog | None) -> bytes:
        """The exposition text. `backlog` is None while the database is unavailable."""
        self._up.set(backlog is not None)
        if backlog:
            self._outbox.labels("ready").set(backlog.ready)
            self._outbox.labels("waiting").set(backlog.waiting)
            self._age.set(time.time() - backlog.oldest_ready_at if backlog.oldest_ready_at else 0)
        return generate_latest(self._registry)
