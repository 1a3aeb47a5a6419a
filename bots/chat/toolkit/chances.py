"""Shows odds as a bar chart."""

from collections.abc import Iterable, Mapping

from bots.chat.model.reply import Bar, Gauge, Line, Reply, Tone
from bots.chat.text.layout import dotted
from bots.chat.toolkit.context import Context


def chances(
    ctx: Context,
    *,
    what: str,
    chance: float,
    outcomes: Iterable[tuple[str, float, Tone]],
    notes: Iterable[Line] = (),
    more: Mapping[str, float] | None = None,
) -> Reply:
    """The odds of a check: `chance` of passing, then a bar for each outcome. `more` adds result fields."""
    t = ctx.t
    bars = (Bar(label, (Gauge(share, t.percent(share), tone),)) for label, share, tone in outcomes if share > 0)
    return Reply(
        caption=dotted(t.say("Odds"), what),
        headline=t.say("{percent} to succeed", percent=t.percent(chance)),
        body=(*notes, *bars),
        result={name: min(1.0, round(value, 12)) for name, value in {"chance": chance, **(more or {})}.items()},
    )
