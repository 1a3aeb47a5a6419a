"""Replies as Telegram messages: HTML and an inline keyboard. Several replies can share one message."""

import re
from collections.abc import Sequence
from html import escape

from bots.chat.model.reply import Bar, Line, Reply, Span, Style, clip, plain_text, row_text, units
from bots.telegram.payloads import payload

MAX_TEXT_UNITS = 4096
MAX_ENTITIES = 100
MAX_BUTTONS = 100
MAX_ROW_BUTTONS = 8
MAX_ALERT_UNITS = 200
MAX_MERGED = 20
"""There are circled numbers up to twenty."""
OPEN_WORKING_LINES = 2
OPEN_WORKING_UNITS = 120
"""Working that is longer, in lines or in all, is folded into a quote that opens at a tap."""

_TAGS = {Style.STRONG: "b", Style.FAINT: "i", Style.STRUCK: "s", Style.CODE: "code"}
_MENTION = re.compile(r"@(?=[A-Za-z0-9_])")
_WORD_JOINER = "\u2060"

Keyboard = list[list[dict[str, str]]]


def html(replies: Sequence[Reply]) -> str:
    """The text of one message. It is within Telegram's limits for a single reply, and for as many as `fit` allows."""
    if len(replies) == 1 and _entities(replies[0]) > MAX_ENTITIES:
        return _html(replies[0], styled=False)
    return "\n\n".join(mark + _html(reply) for mark, reply in zip(_marks(replies), replies, strict=True))


def bare(replies: Sequence[Reply]) -> str:
    """The same with no markup."""
    return clip(_unmention("\n\n".join(map(plain_text, replies))), MAX_TEXT_UNITS)


def keyboard(replies: Sequence[Reply], prefix: str = "") -> Keyboard:
    """Every reply's buttons. Where several have some, a number ties each button to its reply."""
    return [
        [
            {"text": mark + button.label, "callback_data": payload(button.command, prefix)}
            for button in row[start : start + MAX_ROW_BUTTONS]
        ]
        for mark, reply in zip(_marks(replies), replies, strict=True)
        for row in reply.buttons
        for start in range(0, len(row), MAX_ROW_BUTTONS)
    ]


def fit(replies: Sequence[Reply]) -> int:
    """How many of these, from the first, can share a message: at least one."""
    length = entities = buttons = 0
    for count, reply in enumerate(replies):
        length += units(_unmention(plain_text(reply))) + len("\n\n① ")
        entities += _entities(reply)
        buttons += sum(map(len, reply.buttons))
        if count == MAX_MERGED or length > MAX_TEXT_UNITS or entities > MAX_ENTITIES or buttons > MAX_BUTTONS:
            return max(count, 1)
    return len(replies)


def alert(reply: Reply) -> str:
    """What the tapper alone is shown. When it is too long the caption gives way, so that the verdict stays."""
    text = plain_text(reply)
    if reply.caption and units(text) > MAX_ALERT_UNITS:
        rest = text.removeprefix(reply.caption)
        text = clip(reply.caption, max(MAX_ALERT_UNITS - units(rest), MAX_ALERT_UNITS // 4)) + rest
    return clip(text, MAX_ALERT_UNITS)


def _marks(replies: Sequence[Reply]) -> list[str]:
    if sum(bool(reply.buttons) for reply in replies) < 2:
        return [""] * len(replies)
    return [f"{chr(ord('①') + index)} " for index in range(len(replies))]


def _is_folded(working: Sequence[Line]) -> bool:
    return len(working) > OPEN_WORKING_LINES or sum(units(row_text(row)) for row in working) > OPEN_WORKING_UNITS


def _entities(reply: Reply) -> int:
    lines = (row for row in (*reply.working, *reply.body) if not isinstance(row, Bar))
    blocks = bool(reply.headline) + _is_folded(reply.working) + bool(reply.copyable)
    return blocks + sum(span.style in _TAGS for line in lines for span in line)


def _html(reply: Reply, *, styled: bool = True) -> str:
    """Unstyled, only the headline and the blocks are marked up, and dropped dice stand between tildes."""
    text = plain_text(reply)
    # With no room for the joiners, each at-sign becomes its full-width twin, which mentions nobody either.
    at = f"@{_WORD_JOINER}" if units(text) + text.count("@") <= MAX_TEXT_UNITS else "＠"

    def line(row: Line | Bar) -> str:
        spans = row if styled and not isinstance(row, Bar) else (Span(row_text(row)),)
        return "".join([_span(span, at) for span in spans])

    lines = [_span(span, at) for span in (Span(reply.caption), Span(reply.headline, Style.STRONG)) if span.text]
    if reply.working:
        working = "\n".join(map(line, reply.working))
        lines.append(f"<blockquote expandable>{working}</blockquote>" if _is_folded(reply.working) else working)
    lines += map(line, reply.body)
    if reply.copyable:
        lines.append(f"<pre>{escape(reply.copyable, quote=False)}</pre>")
    return "\n".join(lines)


def _span(span: Span, at: str) -> str:
    text = escape(span.text, quote=False)
    if span.style is not Style.CODE:  # Code is copied by a tap, and Telegram finds no mentions in it.
        text = _MENTION.sub(at, text)
    tag = _TAGS.get(span.style)
    return f"<{tag}>{text}</{tag}>" if tag and text else text


def _unmention(text: str) -> str:
    """Telegram turns `@name` into a mention even in plain text, unless something stands between the two."""
    return _MENTION.sub(f"@{_WORD_JOINER}", text)
