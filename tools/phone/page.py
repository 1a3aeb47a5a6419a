"""What both platforms' pages share. They imitate the apps closely enough to judge size and legibility, and no more."""

from collections.abc import Iterable
from dataclasses import dataclass
from html import escape

from tools.phone.browser import WIDTH

_STYLE = f"""
* {{ box-sizing: border-box }}
html, body {{ margin: 0 }}
body {{
  width: {WIDTH}px; display: flex; flex-direction: column; gap: 8px; padding: 8px 0; overflow: hidden;
  font: 16px/1.35 Roboto, "Noto Sans", "Noto Sans Thai", "Noto Color Emoji", sans-serif; overflow-wrap: anywhere;
}}
.said {{ align-self: flex-end; max-width: 270px; margin-right: 10px; padding: 7px 12px; border-radius: 17px }}
.said, .words {{ white-space: pre-wrap }}
"""


@dataclass(frozen=True, slots=True)
class Said:
    """A player's message. It is drawn as the reader's own, whoever sent it."""

    text: str

    def html(self) -> str:
        return f'<div class="said">{escape(self.text)}</div>'


def page(style: str, parts: Iterable[str]) -> str:
    return f'<!doctype html><meta charset="utf-8"><style>{_STYLE}{style}</style><body>{"".join(parts)}</body>'
