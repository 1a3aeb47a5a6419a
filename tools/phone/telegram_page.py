"""Telegram's messages as HTML, each in the state that its last edit left."""

from collections.abc import Sequence
from html import escape

from tests.fakes.telegram_events import Message
from tools.phone.page import Said, page

STYLE = """
body { background: #A8C49A }
.said { background: #E1FFC7 }
.bot { align-self: flex-start; display: flex; flex-direction: column; gap: 3px; max-width: 318px; margin-left: 46px;
  position: relative }
.words { padding: 6px 11px 7px; border-radius: 16px; background: #FFF; line-height: 1.27 }
.words::before { content: "Taokost"; display: block; font-size: 14px; font-weight: 500; color: #3B82C4 }
.bot::before { content: "🎲"; position: absolute; left: -39px; bottom: 0; width: 32px; border-radius: 50%;
  background: #FFF; text-align: center; line-height: 32px }
blockquote { margin: 3px 0; padding: 2px 20px 2px 8px; border-left: 3px solid #3B82C4; border-radius: 4px;
  background: #EAF2FA; font-size: 14px; position: relative }
blockquote[expandable] { display: -webkit-box; -webkit-box-orient: vertical; -webkit-line-clamp: 3; overflow: hidden;
  padding-bottom: 0 }
blockquote[expandable]::after { content: "⌄"; position: absolute; right: 6px; bottom: 2px; color: #3B82C4 }
code, pre { font: 14px "Noto Sans Mono", monospace; color: #2A6AA5; margin: 0; white-space: pre-wrap }
.keys { display: flex; gap: 3px; min-width: 260px }
.keys div { flex: 1 1 0; min-width: 0; padding: 10px 4px; border-radius: 8px; background: #0000003D; color: #FFF;
  font-size: 14px; font-weight: 500; text-align: center; white-space: nowrap; overflow: hidden;
  text-overflow: ellipsis }
"""


def html(posts: Sequence[Said | Message]) -> str:
    return page(STYLE, (post.html() if isinstance(post, Said) else _message(post) for post in posts))


def _message(message: Message) -> str:
    """Telegram's HTML is a subset of the web's, and the fake has checked it."""
    words = message.params["text"] if message.params.get("parse_mode") == "HTML" else escape(message.text)
    words = words.replace("</blockquote>\n", "</blockquote>").replace("</pre>\n", "</pre>")
    rows = ("".join(f"<div>{escape(key['text'])}</div>" for key in row) for row in message.keyboard)
    keyboard = "".join(f'<div class="keys">{row}</div>' for row in rows)
    return f'<div class="bot"><div class="words">{words}</div>{keyboard}</div>'
