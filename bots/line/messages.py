"""A reply as LINE messages, always within the limits of one reply call."""

from collections.abc import Sequence

from bots.chat.model.reply import Bar, Button, Line, Mention, Reply, clip, mention_line, plain_text, row_text
from bots.line import flex, keys
from bots.line.events import user_id_of
from bots.line.flex import Json

MAX_MESSAGES = 5
MAX_TEXT_UNITS = 5000
MAX_BUBBLE_BYTES = 30_000
BUBBLE_FRAME_BYTES = 400
MAX_CAROUSEL_BYTES = 50_000
MAX_CAROUSEL_BUBBLES = 12
MAX_CARD_BUBBLES = 3
"""A longer card is easier to read as text."""
ALT_TEXT_UNITS = 400
"""LINE allows 1,500, but a notification shows far fewer."""
ALT_TEXT_ROWS = 12
NARROW_LINE_LETTERS = 36
NARROW_ROW_LETTERS = 30
LINES_TO_A_KEY_ROW = 2.2
"""How many lines of a card are as tall as one row of keys."""


def messages(reply: Reply, quote_token: str | None = None) -> list[Json]:
    """One bubble as a rule. A large card goes on in further bubbles, and a huge one becomes text.

    Copyable text is a message of its own, because nothing can be copied from a bubble. An error is text too, so that
    it can quote what was typed and its example can be copied.
    """
    copyable = [text_message(reply.copyable)] if reply.copyable.strip() else []
    body = (*reply.body, *map(mention_line, reply.mentions))
    key_rows, rows = keys.laid_out(reply), [*flex.heading(reply), *flex.working(reply.working), *flex.rows(body)]
    size, key_boxes = "kilo" if _is_narrow(reply, key_rows) else "mega", list(map(flex.keys, key_rows))
    rows = rows if key_rows or not reply.failed else []
    if rows and len(key_boxes) <= keys.CARD_ROWS and _fits(rows + key_boxes):
        card = _flex_messages(reply, [flex.bubble(size, rows, key_boxes)])
    elif 0 < len(pages := _pages(rows)) <= MAX_CARD_BUBBLES:
        card = _flex_messages(reply, _containers(size, pages, key_boxes))
    else:
        words = _card_text(reply)
        card = [text_message(words, quote_token)] if words.strip() else []
        card += _flex_messages(reply, _containers(size, [], key_boxes))
    return card[: MAX_MESSAGES - len(copyable)] + copyable or [text_message(bare_text(reply))]


def bare_text(reply: Reply) -> str:
    """Never empty, which LINE would refuse."""
    return plain_text(reply).strip() or _alt_text(reply)


def text_message(words: str, quote_token: str | None = None) -> Json:
    return {"type": "text", "text": clip(words, MAX_TEXT_UNITS), **({"quoteToken": quote_token} if quote_token else {})}


def calling(mentions: Sequence[Mention]) -> Json:
    """The one kind of message that can notify. Braces in a name are doubled, so that they stand for nothing."""
    lines, users = [], {}
    for number, mention in enumerate(mentions):
        before, _, after = (span.text.replace("{", "{{").replace("}", "}}") for span in mention_line(mention))
        lines.append(f"{before}{{p{number}}}{after}")
        users[f"p{number}"] = {"type": "mention", "mentionee": {"type": "user", "userId": user_id_of(mention.player)}}
    return {"type": "textV2", "text": "\n".join(lines), "substitution": users}


def with_quick_replies(message: Json, buttons: Sequence[Button]) -> Json:
    items = [{"type": "action", "action": flex.labelled_action(button)} for button in buttons]
    return message | {"quickReply": {"items": items}} if items else message


def _weight(components: Json | list[Json]) -> int:
    return len(flex.encoded(components)) + len(",")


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


def _flex_messages(reply: Reply, containers: list[Json]) -> list[Json]:
    alt_text = _alt_text(reply)
    return [{"type": "flex", "altText": alt_text, "contents": container} for container in containers]


def _containers(size: str, pages: list[list[Json]], rows: list[Json]) -> list[Json]:
    """The first keys lie under the last page, and the others on trays beside it that are no taller than it is."""
    last = pages[-1] if pages else []
    kept = keys.CARD_ROWS if not rows or _fits(last + rows[: keys.CARD_ROWS]) else 0
    cards = [flex.bubble(size, last, rows[:kept])] if last or rows[:kept] else []
    tray_rows = keys.CARD_ROWS + int(len(last) / LINES_TO_A_KEY_ROW)
    for start in range(kept, len(rows), tray_rows):
        cards += [flex.bubble(size, [], page) for page in _pages(rows[start : start + tray_rows])]
    return [*(flex.bubble(size, page, []) for page in pages[:-1]), *_carousels(cards)]


def _carousels(bubbles: list[Json]) -> list[Json]:
    """The bubbles side by side, in as few messages as will hold them."""
    groups: list[list[Json]] = []
    for bubble in bubbles:
        more = [*groups[-1], bubble] if groups else []
        if 0 < len(more) <= MAX_CAROUSEL_BUBBLES and _weight(more) <= MAX_CAROUSEL_BYTES - BUBBLE_FRAME_BYTES:
            groups[-1] = more
        else:
            groups.append([bubble])
    return [{"type": "carousel", "contents": group} if len(group) > 1 else group[0] for group in groups]


def _is_narrow(reply: Reply, key_rows: list[keys.Row]) -> bool:
    lines = (row for row in (*reply.working, *reply.body) if not isinstance(row, Bar))
    return (
        not (reply.panel or any(isinstance(row, Bar) for row in reply.body))
        and max(map(len, (reply.caption, reply.headline, *map(row_text, lines)))) <= NARROW_LINE_LETTERS
        and all(keys.width(row) <= NARROW_ROW_LETTERS for row in key_rows)
    )


def _card_text(reply: Reply) -> str:
    return plain_text(reply).removesuffix(reply.copyable).strip()


def _alt_text(reply: Reply) -> str:
    """The verdict and as much as fits of the rest, on one line."""
    rows = (*reply.working, *reply.body)[:ALT_TEXT_ROWS]
    parts = [reply.headline, clip(reply.caption, ALT_TEXT_UNITS // 4), *map(_without_bars, rows)]
    words = " · ".join(part for part in parts if part.strip())
    labels = (button.label for row in reply.buttons for button in row)
    return clip(words or " · ".join(labels).strip() or "…", ALT_TEXT_UNITS)


def _without_bars(row: Line | Bar) -> str:
    return " ".join([row.label, *(gauge.text for gauge in row.gauges)]) if isinstance(row, Bar) else row_text(row)
