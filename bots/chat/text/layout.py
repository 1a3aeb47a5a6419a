"""Small tools for laying a reply out, and for keeping it within one message."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from bots.chat.model.reply import (
    MAX_BUTTONS,
    MAX_REPLY_UNITS,
    Bar,
    Button,
    Line,
    Reply,
    Span,
    Style,
    clip,
    plain_text,
    row_text,
    units,
)

MAX_CAPTION = 300
MAX_SHOWN_IN_FULL = 6
"""Past this many commands in a message, each gets one line."""
DOT = " · "


def plain(text: str) -> Line:
    return (Span(text),)


def strong(text: str) -> Line:
    return (Span(text, Style.STRONG),)


def faint(text: str) -> Line:
    return (Span(text, Style.FAINT),)


def code(text: str) -> Line:
    return (Span(text, Style.CODE),)


def dotted(*texts: str | None) -> str:
    """The texts that are not empty, with dots between."""
    return DOT.join(filter(None, texts))


def joined(lines: Iterable[Line], separator: str = DOT) -> Line:
    spans: list[Span] = []
    between = Span(separator)
    for each in filter(None, lines):
        spans += (between, *each) if spans else each
    return tuple(spans)


def split_lines(text: Line) -> list[Line]:
    """Several lines out of one that holds line breaks."""
    lines: list[list[Span]] = [[]]
    for span in text:
        for index, part in enumerate(span.text.split("\n")):
            if index:
                lines.append([])
            if part:
                lines[-1].append(Span(part, span.style))
    return [tuple(each) for each in lines if each]


def rows(buttons: Iterable[Button | None], width: int = 2) -> tuple[tuple[Button, ...], ...]:
    """The buttons that exist, `width` to a row."""
    shown = [button for button in buttons if button]
    return tuple([tuple(shown[start : start + width]) for start in range(0, len(shown), width)])


def combined(replies: Sequence[Reply]) -> Reply:
    """One reply for several commands, with the last one's buttons and result."""
    last = replies[-1]
    if len(replies) == 1:
        return last
    whole = replace(last, caption="", headline="", working=(), panel=False)
    if len(replies) <= MAX_SHOWN_IN_FULL:
        body = [row for reply in replies for row in (_top(reply, MAX_CAPTION), *reply.working, *reply.body) if row]
        if _fits(full := replace(whole, body=tuple(body))):
            return full
    room = (MAX_REPLY_UNITS - sum(units(reply.headline) + len(DOT) + 1 for reply in replies)) // len(replies)
    return replace(whole, body=tuple(_top(reply, room) or reply.body[0] for reply in replies if _says_something(reply)))


def _says_something(reply: Reply) -> bool:
    return bool(reply.caption or reply.headline or reply.body)


def _top(reply: Reply, caption_room: int) -> Line:
    caption = clip(reply.caption, min(caption_room, MAX_CAPTION)) if caption_room > 1 else ""
    return joined([strong(reply.headline) if reply.headline else (), plain(caption) if caption else ()])


def _fits(reply: Reply) -> bool:
    return units(plain_text(reply)) <= MAX_REPLY_UNITS


def fitted(reply: Reply) -> Reply:
    """The reply within the limits of `reply.py`: faint lines go first, then the end of the body."""
    if units(reply.caption) > MAX_CAPTION:
        reply = replace(reply, caption=clip(reply.caption, MAX_CAPTION))
    while sum(map(len, reply.buttons)) > MAX_BUTTONS:
        reply = replace(reply, buttons=reply.buttons[:-1])
    if _fits(reply):
        return reply
    reply = replace(reply, working=(), body=tuple(row for row in (*reply.working, *reply.body) if not _is_faint(row)))
    if _fits(reply):
        return reply
    headline = clip(reply.headline, MAX_REPLY_UNITS - MAX_CAPTION - 10)
    bare = replace(reply, headline=headline, body=(), copyable="")
    room, body = MAX_REPLY_UNITS - units(plain_text(bare)) - 3, list[Line | Bar]()
    for row in reply.body:
        text = row_text(row)
        if units(text) >= room:
            body.append(plain(clip(text + "…", max(room, 1))))
            break
        body.append(row)
        room -= units(text) + 1
    return replace(bare, body=tuple(body))


def _is_faint(row: Line | Bar) -> bool:
    return not isinstance(row, Bar) and all(span.style is Style.FAINT for span in row)
