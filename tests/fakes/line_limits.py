"""What LINE demands of a message, and how a user sees one."""

import json
import re
import unicodedata

from tests.fakes.server import require, units

MAX_MESSAGES = 5
MAX_TEXT = 5000
MAX_ALT_TEXT = 1500
MAX_ACTION_TEXT = 300
MAX_URI = 1000
MAX_MENTIONS = 20
PLACEHOLDER = re.compile(r"\{\{|\}\}|\{(\w{1,20})\}", re.ASCII)
MAX_LABEL = 40
MAX_QUICK_LABEL = 20
MAX_QUICK_REPLIES = 13
MAX_BUBBLE_BYTES = 30_000
MAX_CAROUSEL_BYTES = 50_000
MAX_BUBBLES = 12
BLOCKS = ("header", "hero", "body", "footer")
PIXELS, PERCENT, STEPS = r"\d+(\.\d+)?px", r"\d+(\.\d+)?%", "none|xs|sm|md|lg|xl|xxl"
FORMATS = {
    **dict.fromkeys(("color", "backgroundColor", "borderColor"), "#[0-9a-fA-F]{6}([0-9a-fA-F]{2})?"),
    **dict.fromkeys(("margin", "spacing", "cornerRadius"), f"{STEPS}|{PIXELS}"),
    **{f"padding{side}": f"{STEPS}|{PIXELS}|{PERCENT}" for side in ("All", "Top", "Bottom", "Start", "End")},
    **dict.fromkeys(("width", "height"), f"{PIXELS}|{PERCENT}|sm|md"),
    "size": f"xxs|xs|sm|md|lg|xl|xxl|[345]xl|{PIXELS}",
}
CHILDREN = {"baseline": {"icon", "text", "filler"}} | dict.fromkeys(
    ("horizontal", "vertical"), frozenset({"box", "button", "image", "text", "separator", "filler"})
)


def graphemes(text):
    """Never fewer than LINE counts: marks join their letter, and nothing else joins."""
    return sum(unicodedata.category(character) != "Mn" for character in text)


def check_messages(messages):
    require(1 <= len(messages) <= MAX_MESSAGES, "Size must be between 1 and 5")
    for message in messages:
        require(not re.search("[\ud800-\udfff]", json.dumps(message, ensure_ascii=False)), "a lone surrogate")
        require(message["type"] in ("text", "textV2", "flex"), f"the fake does not know {message['type']} messages")
        if message["type"] == "textV2":
            _check_substitution(message)
        if message["type"] != "flex":
            require(message["text"].strip() and units(message["text"]) <= MAX_TEXT, "text: length must be 1 to 5000")
        else:
            require(message["altText"].strip() and units(message["altText"]) <= MAX_ALT_TEXT, "altText's length")
            require("quoteToken" not in message, "a Flex message cannot quote")
            _check_container(message["contents"])
        if "quickReply" in message:
            require(1 <= len(message["quickReply"]["items"]) <= MAX_QUICK_REPLIES, "1 to 13 quick replies")
            for item in message["quickReply"]["items"]:
                require(item.get("type") == "action" and item["action"].get("label"), "a quick reply needs a label")
                check_action(item["action"], MAX_QUICK_LABEL)


def _check_substitution(message):
    keys = {key for key in PLACEHOLDER.findall(message["text"]) if key}
    require(not re.search("[{}]", PLACEHOLDER.sub("", message["text"])), "a brace that is not doubled")
    require(keys == message.get("substitution", {}).keys(), "placeholders and substitutions differ")
    require(len(mentioned(message)) <= MAX_MENTIONS, "over 20 mentions")


def mentioned(message):
    """The ids of the users whom a message notifies."""
    return [each["mentionee"]["userId"] for each in message.get("substitution", {}).values()]


def check_action(action, longest_label):
    require(graphemes(action.get("label", "")) <= longest_label and action.get("label") != "", "a label's length")
    if action["type"] == "uri":
        require(re.match("https?://", action["uri"]) and len(action["uri"]) <= MAX_URI, "an action's uri")
    if key := {"message": "text", "postback": "data"}.get(action["type"]):
        require(action.get(key, "").strip() and units(action[key]) <= MAX_ACTION_TEXT, f"an action's {key}: 1 to 300")


def check_survives_sdk(message):
    """The SDK's models drop what they do not know without a word, so nothing may be missing after a round trip."""
    from linebot.v3.messaging import Message

    require(_within(message, Message.from_dict(message).to_dict()), "the message does not survive the SDK's models")


def _within(sent, kept):
    if isinstance(sent, dict):
        return isinstance(kept, dict) and all(key in kept and _within(value, kept[key]) for key, value in sent.items())
    if isinstance(sent, list):
        return len(sent) == len(kept) and all(map(_within, sent, kept))
    return sent == kept


def _size(container):
    """With every letter past ASCII escaped, which is the largest reading of the limit."""
    return len(json.dumps(container, separators=(",", ":")))


def _bubbles(container):
    return container["contents"] if container["type"] == "carousel" else [container]


def _check_container(container):
    bubbles = _bubbles(container)
    require(1 <= len(bubbles) <= MAX_BUBBLES and _size(container) <= MAX_CAROUSEL_BYTES, "Too large flex message")
    require(len({bubble.get("size") for bubble in bubbles}) == 1, "a carousel's bubbles must be of one size")
    for bubble in bubbles:
        require(_size(bubble) <= MAX_BUBBLE_BYTES, "Too large flex message. The maximum size of a bubble is 30 KB")
        require(bubble.keys() & BLOCKS, "At least one block must be specified")
    for component in components(container):
        _check_component(component)


def _check_component(component):
    kind = component["type"]
    for key in FORMATS.keys() & component.keys():
        require(re.fullmatch(FORMATS[key], component[key]), f"invalid property {key}: {component[key]!r}")
    if kind == "box":
        require({child["type"] for child in component["contents"]} <= CHILDREN[component["layout"]], "invalid child")
    elif kind in ("text", "span"):
        require(component.get("text") or component.get("contents"), f"a {kind} must be non-empty")
    elif kind == "button":
        require(component["action"].get("label"), "a button needs a label")
    if "action" in component:
        check_action(component["action"], MAX_LABEL)


def components(node):
    """Every component under a container or a component, in reading order."""
    if node["type"] not in ("bubble", "carousel"):
        yield node
    for child in [*(node[block] for block in BLOCKS if block in node), *node.get("contents", [])]:
        yield from components(child)


def shown(node):
    """The words of a message or component but its buttons: a line for each row, struck text between tildes."""
    if "action" in node:
        return ""
    if node["type"] == "flex":
        return shown(node["contents"])
    if node["type"] == "textV2":
        return PLACEHOLDER.sub(lambda found: "@" if found[1] else found[0][0], node["text"])
    children = [*(node[block] for block in BLOCKS if block in node), *node.get("contents", [])]
    if node["type"] in ("text", "span"):
        text = "".join(map(shown, children)) or node["text"]
        return f"~{text}~" if node.get("decoration") == "line-through" else text
    return ("\n" if node.get("layout", "vertical") == "vertical" else " ").join(filter(None, map(shown, children)))


def buttons_of(message):
    """(label as shown, action) for everything that can be tapped in a Flex message."""
    tappable = [c for c in components(message["contents"]) if "action" in c] if message["type"] == "flex" else []
    return [
        (shown({k: v for k, v in c.items() if k != "action"}) or c["action"]["label"], c["action"]) for c in tappable
    ]


def target(action):
    """The text that a tap sends, or the address that it opens."""
    return action.get("text") or action["uri"]


def front_rows(message):
    """The rows of (label, text) in a Flex message's first bubble."""
    if message["type"] != "flex":
        return []
    boxes = (part for part in components(_bubbles(message["contents"])[0]) if part.get("layout") == "horizontal")
    rows = (buttons_of({"type": "flex", "contents": box}) for box in boxes)
    return [[(label, target(action)) for label, action in row] for row in rows if row]
