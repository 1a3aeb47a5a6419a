"""A reply as LINE messages, always within the limits of one reply call."""

import json
from collections.abc import Iterator, Sequence

from bots.chat.model.reply import Bar, Button, Line, Reply, clip, plain_text, row_text
from bots.line import flex
from bots.line.flex import Json

MAX_MESSAGES = 5
MAX_TEXT_UNITS = 5000
MAX_BUBBLE_BYTES = 30_000
BUBBLE_FRAME_BYTES = 400
MAX_CARD_BUBBLES = 3
"""A longer card is easier to read as text."""
ALT_TEXT_UNITS = 400
"""LINE allows 1,500, but a notification shows far fewer."""
ALT_TEXT_ROWS = 12
MAX_QUICK_REPLIES = 13
MAX_ROW_KEYS = 5
NARROW_LINE_LETTERS = 36
NARROW_ROW_LETTERS = 24


def messages(reply: Reply, quote_token: str | None = None) -> list[Json]:
    """One bubble as a rule. A large card goes on in further bubbles, and a huge one becomes text.

    Copyable text is a message of its own, because nothing can be copied from a bubble. An error is text too, so that
    it can quote what was typed and its example can be copied.
    """
    copyable = [text_message(reply.copyable)] if reply.copyable.strip() else []
    rows, key_rows = [*flex.heading(reply), *flex.working(reply.working), *flex.rows(reply.body)], _key_rows(reply)
    pages = [] if reply.failed and not key_rows else _pages(rows)
    if 0 < len(pages) <= MAX_CARD_BUBBLES:
        card = _bubbles(reply, pages, key_rows)
    else:
        words = _card_text(reply)
        card = [text_message(words, quote_token)] if words.strip() else []
        card += _bubbles(reply, [], key_rows)
    return card[: MAX_MESSAGES - len(copyable)] + copyable or [text_message(bare_text(reply))]


def bare_text(reply: Reply) -> str:
    """Never empty, which LINE would refuse."""
    return plain_text(reply).strip() or _alt_text(reply)


def text_message(words: str, quote_token: str | None = None) -> Json:
    return {"type": "text", "text": clip(words, MAX_TEXT_UNITS), **({"quoteToken": quote_token} if quote_token else {})}


def with_quick_replies(message: Json, buttons: Sequence[Button]) -> Json:
    items = [{"type": "action", "action": flex.labelled_action(button)} for button in buttons[:MAX_QUICK_REPLIES]]
    return message | {"quickReply": {"items": items}}


def _key_rows(reply: Reply) -> list[Json]:
    rows = ([button for button in row if flex.can_be_tapped(button)] for row in reply.buttons)
    return [flex.keys(part) for row in rows for part in _evenly(row)]


def _evenly(row: list[Button]) -> Iterator[list[Button]]:
    """Six keys lie as three and three, not five and one."""
    parts = -(-len(row) // MAX_ROW_KEYS)
    for part in range(parts):
        yield row[part * len(row) // parts : (part + 1) * len(row) // parts]


def _weight(components: Json | list[Json]) -> int:
    """Bytes as the SDK sends them, where a Thai letter takes six: the strictest reading of LINE's limit."""
    return len(json.dumps(components)) + len(", ")


def _fits(components: list[Json]) -> bool:
    return _weight(components) <= MAX_BUBBLE_BYTES - BUBBLE_FRAME_BYTES


def _pages(components: list[Json]) -> list[list[Json]]:
    """The components in order, a bubble's worth on each page. No pages if one of them outweighs a bubble."""
    if _fits(components):
        return [components] if components else []
    pages: list[list[Json]] = []
    room = 0
    for component in components:
        if (weight := _weight(component)) > room:
            pages.append([])
            room = MAX_BUBBLE_BYTES - BUBBLE_FRAME_BYTES
        if (room := room - weight) < 0:
            return []
        pages[-1].append(component)
    return pages


def _bubbles(reply: Reply, pages: list[list[Json]], key_rows: list[Json]) -> list[Json]:
    """The buttons stay together under the last page if they fit there."""
    cards: list[tuple[list[Json], list[Json]]] = [(page, []) for page in pages]
    if pages and _fits(pages[-1] + key_rows):
        cards[-1] = (pages[-1], key_rows)
    else:
        cards += [([], page) for page in _pages(key_rows)]
    size, alt_text = "kilo" if _is_narrow(reply) else "mega", _alt_text(reply)
    return [{"type": "flex", "altText": alt_text, "contents": flex.bubble(size, *card)} for card in cards]


def _is_narrow(reply: Reply) -> bool:
    rows = (*reply.working, *reply.body)
    short_lines = all(not isinstance(row, Bar) and len(row_text(row)) <= NARROW_LINE_LETTERS for row in rows)
    short_keys = all(sum(len(button.label) + 2 for button in row) <= NARROW_ROW_LETTERS for row in reply.buttons)
    return short_lines and short_keys and not reply.panel and len(reply.headline) <= NARROW_LINE_LETTERS


def _card_text(reply: Reply) -> str:
    return plain_text(reply).removesuffix(reply.copyable).strip()


def _alt_text(reply: Reply) -> str:
    """Who rolled and what came of it, on one line. A long caption never pushes the verdict out."""
    rows = (*reply.working, *reply.body)[:ALT_TEXT_ROWS]
    parts = [clip(reply.caption, ALT_TEXT_UNITS // 4), reply.headline, *map(_without_bars, rows)]
    words = " · ".join(part for part in parts if part.strip())
    labels = (button.label for row in reply.buttons for button in row)
    return clip(words or " · ".join(labels).strip() or "…", ALT_TEXT_UNITS)


def _without_bars(row: Line | Bar) -> str:
    return " ".join([row.label, *(gauge.text for gauge in row.gauges)]) if isinstance(row, Bar) else row_text(row)
