"""LINE's messages as HTML. Flex is CSS's flexbox under other names; a property that is not mapped here is an error."""

from collections.abc import Iterator, Sequence
from html import escape

from bots.line.flex import Json
from tests.fakes.line_events import Answer
from tools.phone.page import Said, page

BUBBLE_WIDTHS = {"kilo": 260, "mega": 300}
TEXT_SIZES = {"xxs": "11px", "xs": "13px", "sm": "14px", "md": "16px", "lg": "19px", "xl": "22px", "xxl": "29px"}
STEPS = {"none": "0", "xs": "2px", "sm": "4px", "md": "8px", "lg": "12px", "xl": "16px", "xxl": "20px"}
LAYOUTS = {"vertical": "column", "horizontal": "row"}
PROPERTIES: dict[str, tuple[str, dict[str, str]]] = {
    "layout": ("flex-direction", LAYOUTS),
    "size": ("font-size", TEXT_SIZES),
    "spacing": ("gap", STEPS),
    "cornerRadius": ("border-radius", STEPS),
    "paddingAll": ("padding", STEPS),
    "paddingTop": ("padding-top", STEPS),
    "paddingBottom": ("padding-bottom", STEPS),
    "paddingStart": ("padding-left", STEPS),
    "paddingEnd": ("padding-right", STEPS),
    "width": ("width", {}),
    "height": ("height", {}),
    "color": ("color", {}),
    "backgroundColor": ("background", {}),
    "weight": ("font-weight", {}),
    "decoration": ("text-decoration", {}),
    "align": ("text-align", {}),
    "alignItems": ("align-items", {}),
    "justifyContent": ("justify-content", {}),
}
"""Each with its name in CSS and its keywords. `paddingAll` comes before the sides that override it."""
NOT_LOOKS = {"type", "contents", "text", "action", "wrap", "flex"}
STYLE = """
body { background: #8CABD9 }
.said { background: #8DE055 }
.bot { display: flex; gap: 8px; margin-left: 8px }
.bot::before { content: "🎲"; flex: 0 0 30px; height: 30px; border-radius: 50%; background: #FFF; text-align: center;
  line-height: 30px }
.name { font-size: 11px; color: #FFF; margin-bottom: 3px }
.messages { display: flex; flex-direction: column; align-items: flex-start; gap: 6px }
.words { max-width: 270px; padding: 7px 12px; border-radius: 17px; background: #FFF }
.carousel { display: flex; gap: 8px }
.bubble { display: flex; flex-direction: column; flex: none; border-radius: 17px; background: #FFF; color: #444;
  overflow: hidden; line-height: 1.4 }
.bubble > :first-child { flex-grow: 1 }
.box { display: flex; min-width: 0; overflow: hidden }
.text { white-space: pre-wrap; min-width: 0 }
.quick { display: flex; gap: 8px; padding: 4px 10px; white-space: nowrap; font-size: 13px; color: #FFF }
.quick div { padding: 8px 14px; border-radius: 18px; background: #2B3A55 }
"""


def html(posts: Sequence[Said | Answer]) -> str:
    """Quick replies show only under the newest post, as they do on a phone."""
    parts = [post.html() if isinstance(post, Said) else _answer(post) for post in posts]
    if posts and isinstance(posts[-1], Answer) and (offered := posts[-1].quick_replies):
        parts.append(f'<div class="quick">{"".join(f"<div>{escape(label)}</div>" for label, _ in offered)}</div>')
    return page(STYLE, parts)


def _answer(answer: Answer) -> str:
    messages = "".join(map(_message, answer.messages))
    return f'<div class="bot"><div><div class="name">Taokost</div><div class="messages">{messages}</div></div></div>'


def _message(message: Json) -> str:
    if message["type"] == "text":
        return f'<div class="words">{escape(message["text"])}</div>'
    container = message["contents"]
    bubbles = container["contents"] if container["type"] == "carousel" else [container]
    return f'<div class="carousel">{"".join(map(_bubble, bubbles))}</div>'


def _bubble(bubble: Json) -> str:
    blocks = "".join(_component(bubble[block]) for block in ("body", "footer") if block in bubble)
    return f'<div class="bubble" style="width: {BUBBLE_WIDTHS[bubble["size"]]}px">{blocks}</div>'


def _component(component: Json, *, in_row: bool = False) -> str:
    kind, is_row = component["type"], component.get("layout") == "horizontal"
    children = "".join(_component(child, in_row=is_row) for child in component.get("contents", []))
    tag, style = "span" if kind == "span" else "div", "; ".join(_looks(component, in_row=in_row))
    return f'<{tag} class="{kind}" style="{style}">{children or escape(component.get("text", ""))}</{tag}>'


def _looks(component: Json, *, in_row: bool) -> Iterator[str]:
    if unknown := component.keys() - PROPERTIES.keys() - NOT_LOOKS:
        raise ValueError(f"no CSS is known for {', '.join(sorted(unknown))}")
    for name, (css, keywords) in PROPERTIES.items():
        if name in component:
            yield f"{css}: {keywords.get(component[name], component[name])}"
    if in_row:
        share = component.get("flex", 1)
        yield f"flex: {share} 0 0" if share else "flex: none"
