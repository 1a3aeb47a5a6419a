from bots.chat.model.reply import plain_text
from tests.support.chat import buttons_of


def labels(reply):
    return [button.label for button in buttons_of(reply)]


def totals(reply):
    return [each["total"] for each in reply.result["rolls"]]


def refuses(chat, text, kind, by="Player"):
    before = chat.memory.document
    reply = chat.say(text, by)
    assert (reply.result.get("error"), chat.memory.document) == (kind, before), plain_text(reply)
    return reply
