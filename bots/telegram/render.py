"""Replies as the text of Telegram messages. Several replies can share one message."""

import re
from collections.abc import Sequence
from dataclasses import replace
from html import escape

from bots.chat.model.reply import (
    MAX_MENTIONS,
    MAX_REPLY_UNITS,
    Bar,
    Line,
    Mention,
    Reply,
    Span,
    Style,
    Tracker,
    clip,
    mention_line,
    plain_text,
    row_text,
    units,
)
from bots.telegram import PLATFORM, keyboard

MAX_TEXT_UNITS = 4096
MAX_ENTITIES = 100
MAX_ALERT_UNITS = 200
MAX_MERGED = 20
"""There are circled numbers up to twenty."""
OPEN_WORKING_LINES = 2
OPEN_WORKING_UNITS = 120
"""Working that is longer, in lines or in all, is folded into a quote that opens at a tap."""

_TAGS = {Style.STRONG: "b", Style.FAINT: "i", Style.STRUCK: "s", Style.CODE: "code"}
_MENTION = re.compile(r"@(?=[A-Za-z0-9_])")
_WORD_JOINER = "\u2060"
_AND_SO_ON: Line | Bar = (Span("…"),)


def html(replies: Sequence[Reply], *, notify: bool = True) -> str:
    """The text of one message. It is within Telegram's limits for a single reply, and for as many as `fit` allows."""
    if len(replies) == 1 and _entities(replies[0]) > MAX_ENTITIES:
        return _html(replies[0], notify=notify, styled=False)
    marked = zip(keyboard.marks(replies), replies, strict=True)
    return "\n\n".join(mark + _html(reply, notify=notify) for mark, reply in marked)


def bare(replies: Sequence[Reply]) -> str:
    """The same with no markup."""
    return clip(_unmention("\n\n".join(map(plain_text, replies))), MAX_TEXT_UNITS)


def tracker(state: Tracker) -> str:
    """A fight too large for a message loses its last rows."""
    rows, room = [], MAX_REPLY_UNITS - units(state.headline)
    for row in state.body:
        room -= units(row_text(row)) + 1
        if room < 0:
            rows.append(_AND_SO_ON)
            break
        rows.append(row)
    return html([Reply(headline=state.headline, body=tuple(rows))])


def fit(replies: Sequence[Reply]) -> int:
    """How many of these, from the first, can share a message: at least one."""
    length = entities = mentions = 0
    for count, reply in enumerate(replies):
        length += units(_unmention(plain_text(reply))) + len("\n\n① ")
        entities += _entities(reply)
        mentions += len(reply.mentions)
        full = count == MAX_MERGED or length > MAX_TEXT_UNITS or entities > MAX_ENTITIES
        if full or mentions > MAX_MENTIONS or not keyboard.fits(replies[: count + 1]):
            return max(count, 1)
    return len(replies)


def alert(reply: Reply) -> str:
    """What the tapper alone is shown. When it is too long the caption gives way, so that the dice stay."""
    excess = units(plain_text(reply)) - MAX_ALERT_UNITS
    caption = clip(reply.caption, max(units(reply.caption) - excess, MAX_ALERT_UNITS // 4))
    return clip(plain_text(replace(reply, caption=caption)), MAX_ALERT_UNITS)


def _is_folded(working: Sequence[Line]) -> bool:
    return len(working) > OPEN_WORKING_LINES or sum(units(row_text(row)) for row in working) > OPEN_WORKING_UNITS


def _entities(reply: Reply) -> int:
    lines = (row for row in (*reply.working, *reply.body) if not isinstance(row, Bar))
    blocks = bool(reply.headline) + _is_folded(reply.working) + bool(reply.copyable) + len(reply.mentions)
    return blocks + sum(span.style in _TAGS for line in lines for span in line)


def _html(reply: Reply, *, notify: bool, styled: bool = True) -> str:
    """Unstyled, only the headline and the blocks are marked up, and dropped dice stand between tildes."""
    text = plain_text(reply)
    # With no room for the joiners, each at-sign becomes its full-width twin, which mentions nobody either.
    at = f"@{_WORD_JOINER}" if units(text) + text.count("@") <= MAX_TEXT_UNITS else "＠"

    def line(row: Line | Bar) -> str:
        spans = row if styled and not isinstance(row, Bar) else (Span(row_text(row)),)
        return "".join([_span(span, at) for span in spans])

    lines = [_span(span, at) for span in (Span(reply.headline, Style.STRONG), Span(reply.caption)) if span.text]
    if reply.working:
        working = "\n".join(map(line, reply.working))
        lines.append(f"<blockquote expandable>{working}</blockquote>" if _is_folded(reply.working) else working)
    lines += map(line, reply.body)
    lines += (_call(mention, at) if notify else line(mention_line(mention)) for mention in reply.mentions)
    if reply.copyable:
        lines.append(f"<pre>{escape(reply.copyable, quote=False)}</pre>")
    return "\n".join(lines)


def _call(mention: Mention, at: str) -> str:
    """An anonymous admin or a channel is no user, and cannot be notified."""
    before, name, after = (_span(span, at) for span in mention_line(mention))
    user = mention.player.removeprefix(f"{PLATFORM}:")
    return before + (f'<a href="tg://user?id={user}">{name}</a>' if user.isdecimal() else name) + after


def _span(span: Span, at: str) -> str:
    text = escape(span.text, quote=False)
    if span.style is not Style.CODE:  # Code is copied by a tap, and Telegram finds no mentions in it.
        text = _MENTION.sub(at, text)
    tag = _TAGS.get(span.style)
    return f"<{tag}>{text}</{tag}>" if tag and text else text


def _unmention(text: str) -> str:
    """Telegram turns `@name` into a mention even in plain text, unless something stands between the two."""
    return _MENTION.sub(f"@{_WORD_JOINER}", text)
