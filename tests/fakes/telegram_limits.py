"""What Telegram demands of a message: HTML that parses, and the sizes."""

import re

from tests.fakes.server import require, units

MAX_TEXT = 4096
MAX_ENTITIES = 100
MAX_MENTIONS = 5
MAX_ROW_BUTTONS = 8
MAX_BUTTONS = 100
MAX_CALLBACK_BYTES = 64
MAX_COPY_TEXT = 256
TAGS = {
    **dict.fromkeys(("b", "strong"), "bold"),
    **dict.fromkeys(("i", "em"), "italic"),
    **dict.fromkeys(("u", "ins"), "underline"),
    **dict.fromkeys(("s", "strike", "del"), "strikethrough"),
    **dict.fromkeys(("span", "tg-spoiler"), "spoiler"),
    "a": "text_link",
    "code": "code",
    "pre": "pre",
    "blockquote": "blockquote",
}
NAMED = {"lt": "<", "gt": ">", "amp": "&", "quot": '"'}
TOKEN = re.compile(r"<(/?)([a-z-]+)(?: [^<>]*)?>|&(lt|gt|amp|quot|#\d{1,7}|#x[0-9a-fA-F]{1,6});|([^<>&]+)")


def parse_html(html):
    """The text as it is shown, and its entities."""
    text, entities, opened, position = "", [], [], 0
    while position < len(html):
        token = TOKEN.match(html, position)
        require(token, f"Bad Request: can't parse entities: unescaped {html[position]!r} at {position}")
        position = token.end()
        closing, tag, reference, plain = token.groups()
        if plain or reference:
            text += (
                plain or NAMED.get(reference) or chr(int(reference[2:], 16) if "x" in reference else int(reference[1:]))
            )
        elif not closing:
            require(tag in TAGS, f"Bad Request: can't parse entities: unsupported start tag {tag}")
            require(tag != "blockquote" or all(tag != outer for outer, *_ in opened), "quotations cannot be nested")
            require(tag != "a" or not {"code", "pre"} & {outer for outer, *_ in opened}, "a link inside code")
            opened.append((tag, units(text), _entity(tag, token[0])))
        else:
            require(opened and opened[-1][0] == tag, f"Bad Request: can't parse entities: unmatched end tag {tag}")
            _, start, kind = opened.pop()
            if length := units(text) - start:
                entities.append({**kind, "offset": start, "length": length})
    require(not opened, "Bad Request: can't parse entities: can't find end tag")
    return text, entities


def _entity(tag, opening):
    if user := re.fullmatch(r'<a href="tg://user\?id=([0-9]+)">', opening):
        return {"type": "text_mention", "user": {"id": int(user[1]), "is_bot": False, "first_name": "Player"}}
    return {"type": "expandable_blockquote" if " expandable" in opening else TAGS[tag]}


def checked_text(params, key="text"):
    text, entities, mode = params.get(key, ""), params.get("entities", []), params.get("parse_mode")
    require(mode in (None, "HTML"), f"the fake reads only HTML, not {mode}")
    if mode:
        text, entities = parse_html(text)
    require(text.strip(), "Bad Request: message text is empty")
    require(not re.search("[\ud800-\udfff]", text), "Bad Request: text must be encoded in UTF-8")
    require(units(text) <= MAX_TEXT, "Bad Request: message is too long")
    require(len(entities) <= MAX_ENTITIES, "more than 100 entities")
    require(sum(each["type"] == "text_mention" for each in entities) <= MAX_MENTIONS, "some would not be notified")
    require(all(e["offset"] + e["length"] <= units(text) for e in entities), "an entity ends beyond the text")
    return text, entities


def checked_keyboard(params):
    """The rows of the inline keyboard."""
    rows = params.get("reply_markup", {}).get("inline_keyboard", [])
    require(sum(map(len, rows)) <= MAX_BUTTONS, "Bad Request: reply markup is too long")
    for row in rows:
        require(len(row) <= MAX_ROW_BUTTONS, "more than 8 buttons in a row")
        for button in row:
            require(button.get("text", "").strip(), "a button has no text")
            require(len(button.keys() - {"text", "style"}) == 1, "a button must do exactly one thing")
            require(1 <= len(button.get("callback_data", "-").encode()) <= MAX_CALLBACK_BYTES, "BUTTON_DATA_INVALID")
            require(button.get("url", "http://").startswith(("http://", "https://")), "BUTTON_URL_INVALID")
            require(1 <= len(button.get("copy_text", {}).get("text", "-")) <= MAX_COPY_TEXT, "BUTTON_COPY_TEXT_INVALID")
    return rows
