"""The parts of a reply as Flex components.

They are plain JSON values: the SDK's models cost more CPU than the whole roll, and check none of the limits.
"""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import groupby
from operator import attrgetter
from typing import Any

from pydantic_core import to_json

from bots.chat.model.reply import Bar, Button, Gauge, Line, Reply, Span, Style, Tone, clip
from bots.line.keys import letters, short_label, width

Json = dict[str, Any]

MAX_LABEL_UNITS = 200
TERSE_LETTERS = 7
NAME_LETTERS, FIGURES_LETTERS = 24, 28
"""The longest name, and gauges' figures, that share a line."""
SMALL_PRINT = "12px"

INK = "#1F2933"
FAINT = "#6B7480"
TRACK = "#E4E7EB"
KEY = "#EDF1F7"
KEY_INK = "#1D4E89"
VERDICT_COLOURS = {
    Tone.NEUTRAL: INK,
    Tone.GOOD: "#15803D",
    Tone.GREAT: "#B45309",
    Tone.BAD: "#C62828",
    Tone.DIRE: "#7F1D4D",
    Tone.ERROR: "#C62828",
}
GAUGE_COLOURS = VERDICT_COLOURS | {Tone.NEUTRAL: "#3B82C4", Tone.GOOD: "#2E9E5B", Tone.GREAT: "#E09B1A"}
SPAN_LOOKS: dict[Style, Json] = {
    Style.PLAIN: {},
    Style.STRONG: {"weight": "bold"},
    Style.FAINT: {"color": FAINT},
    Style.STRUCK: {"color": FAINT, "decoration": "line-through"},
    Style.CODE: {"color": KEY_INK},
}
HEADLINE_SIZES = ((12, "xl"), (22, "lg"))
"""The longest verdict that each size keeps on one line."""


def encoded(value: Json | list[Json]) -> bytes:
    """As it is sent. A Thai letter takes six bytes, which is the strictest reading of LINE's limits on size."""
    return to_json(value, ensure_ascii=True)


def box(layout: str, contents: list[Json], **looks: str | int | Json) -> Json:
    return {"type": "box", "layout": layout, "contents": contents, **looks}


def text(words: str, size: str, **looks: str | int) -> Json:
    """LINE refuses an empty text, and cuts short one that does not wrap."""
    return {"type": "text", "text": words or " ", "size": size, "wrap": True, **looks}


def heading(reply: Reply) -> list[Json]:
    """The verdict, coloured by its tone and as large as its length allows, then the caption. A title is smaller."""
    parts = []
    if reply.headline:
        is_verdict = reply.tone is not Tone.NEUTRAL or any(map(str.isdigit, reply.headline))
        sizes = HEADLINE_SIZES if is_verdict and not (reply.panel or reply.failed) else ()
        size = next((size for longest, size in sizes if letters(reply.headline) <= longest), "md")
        parts.append(text(reply.headline, size, weight="bold", color=VERDICT_COLOURS[reply.tone]))
    if reply.caption:
        parts.append(text(reply.caption, SMALL_PRINT, color=FAINT))
    return parts


def working(lines: Sequence[Line]) -> list[Json]:
    """The dice and the arithmetic, in small print."""
    return [_line(line, SMALL_PRINT) for line in lines]


def rows(body: Sequence[Line | Bar]) -> list[Json]:
    """A card's bars all lie alike, in the lowest way that suits every one of them."""
    bars = [row for row in body if isinstance(row, Bar)]
    bar: Callable[[Bar], Json] = _named_bar if all(map(_is_short, bars)) else _tall_bar
    if bars and all(map(_is_terse, bars)):
        bar = partial(_chart_row, 1 if all(letters(each.label) <= TERSE_LETTERS for each in bars) else 3)
    return [bar(row) if isinstance(row, Bar) else _line(row, "sm") for row in body]


def _line(line: Line, size: str) -> Json:
    runs = groupby((span for span in line if span.text), attrgetter("style"))
    spans = [Span("".join([span.text for span in run]), style) for style, run in runs]
    if len(spans) > 1:
        return {"type": "text", "size": size, "wrap": True, "color": INK, "contents": list(map(_span, spans))}
    only = spans[0] if spans else Span("")
    return text(only.text, size, **{"color": INK, **SPAN_LOOKS[only.style]})


def _span(span: Span) -> Json:
    return {"type": "span", "text": span.text, **SPAN_LOOKS[span.style]}


def _is_terse(bar: Bar) -> bool:
    return len(bar.gauges) == 1 and letters(bar.gauges[0].text) <= TERSE_LETTERS and _is_short(bar)


def _chart_row(label_share: int, bar: Bar) -> Json:
    """Label, gauge and figure on one line, so that a chart of twenty totals fits a screen."""
    [gauge] = bar.gauges
    label, figure = text(bar.label, "xs", flex=label_share), text(gauge.text, "xs", flex=1, align="end")
    return box("horizontal", [label, _track(gauge) | {"flex": 3}, figure], alignItems="center")


def _is_short(bar: Bar) -> bool:
    return letters(bar.label) <= NAME_LETTERS and sum(letters(gauge.text) for gauge in bar.gauges) <= FIGURES_LETTERS


def _named_bar(bar: Bar) -> Json:
    cells = [text(bar.label, "xs", color=INK, flex=3), _gauges(bar) | {"flex": 4}]
    return box("horizontal", cells, spacing="sm", alignItems="center", paddingBottom="3px")


def _tall_bar(bar: Bar) -> Json:
    return box("vertical", [text(bar.label, "xs", color=INK), _gauges(bar)], paddingBottom="3px")


def _gauges(bar: Bar) -> Json:
    """Side by side, each under its figure."""
    cells = [box("vertical", [text(gauge.text, "xxs", color=INK), _track(gauge)]) for gauge in bar.gauges]
    return box("horizontal", cells, spacing="sm")


def _track(gauge: Gauge) -> Json:
    """Only nothing looks empty, and only everything looks full."""
    percent = 100 if gauge.fraction >= 1 else min(99, max(1, round(gauge.fraction * 100)))
    fill = box("vertical", [], width=f"{percent}%", height="5px", backgroundColor=GAUGE_COLOURS[gauge.tone])
    return box("vertical", [fill] if gauge.fraction > 0 else [], height="5px", backgroundColor=TRACK, cornerRadius="sm")


def action(button: Button) -> Json:
    """A message action, because LINE promises to say who tapped only when the tap is a message."""
    if button.url:
        return {"type": "uri", "uri": button.url}
    return {"type": "message", "text": button.command}


def labelled_action(button: Button) -> Json:
    """For a quick reply or a key of the rich menu."""
    return action(button) | {"label": short_label(button.label)}


def keys(buttons: list[Button]) -> Json:
    """A row of buttons. They are boxes, whose labels wrap, where LINE's own would cut Thai after a few letters."""
    return box("horizontal", list(map(_key, buttons)), spacing="sm")


def _key(button: Button) -> Json:
    label = text(clip(button.label, MAX_LABEL_UNITS), "xs", align="center", color=KEY_INK)
    paddings = {"paddingAll": "xs", "paddingTop": "9px", "paddingBottom": "9px"}
    looks = {"backgroundColor": KEY, "cornerRadius": "md", "justifyContent": "center", **paddings}
    return box("vertical", [label], action=action(button), flex=width([button]), **looks)


def bubble(size: str, body: list[Json], key_rows: list[Json]) -> Json:
    card: Json = {"type": "bubble", "size": size}
    if body:
        card["body"] = box("vertical", body, paddingAll="8px", paddingStart="12px", paddingEnd="12px")
    if key_rows:
        looks = {"paddingTop": "0px"} if body else {}
        card["footer" if body else "body"] = box("vertical", key_rows, spacing="sm", paddingAll="8px", **looks)
    return card
