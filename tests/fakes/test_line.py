"""The fake must be as strict as LINE, or the adapter's tests prove nothing."""

import json

import pytest
from linebot.v3.webhooks import Event

from tests.fakes import specs
from tests.fakes.line import FakeLine
from tests.fakes.line_events import BOT_MENTION
from tests.fakes.server import post

TEXT = {"type": "text", "text": "x"}


@pytest.fixture
def fake():
    with FakeLine() as fake:
        yield fake


def send(fake, event, *messages, kind="reply"):
    body = json.dumps({"replyToken": event["replyToken"], "messages": messages})
    return post(f"{fake.url}/v2/bot/message/{kind}", body, {"Authorization": f"Bearer {fake.access_token}"})


def flex(*contents):
    body = {"type": "box", "layout": "vertical", "contents": contents}
    return {"type": "flex", "altText": "x", "contents": {"type": "bubble", "body": body}}


def button(label, text):
    return {"type": "button", "action": {"type": "message", "label": label, "text": text}}


def test_a_token_works_once_and_not_when_old(fake):
    fresh, old = (fake.message(fake.group(), fake.user(), "d6") for _ in range(2))
    fake.expire(old)
    assert [send(fake, event, flex(TEXT, button("อีก", "/r"))) for event in (fresh, fresh, old)] == [200, 400, 400]
    assert (fake.answer_to(fresh).text, fake.answer_to(fresh).buttons) == ("x", [("อีก", "/r")])


@pytest.mark.parametrize(
    "messages",
    [
        [TEXT] * 6,
        [TEXT | {"text": "🎲" * 2501}],
        [TEXT | {"quoteToken": "of another chat"}],
        [flex(TEXT | {"text": ""})],
        [flex(TEXT | {"colour": "#000000"})],
        [flex(TEXT | {"color": "red"})],
        [flex(*[TEXT] * 1200)],
        [flex(TEXT) | {"altText": "x" * 1501}],
        [flex(button("x" * 41, "x"))],
        [flex(button("x", "x" * 301))],
    ],
)
def test_limits_are_enforced_and_remembered(fake, messages):
    event = fake.message(fake.group(), fake.user(), "d6")
    assert send(fake, event, *messages) == 400
    assert fake.violations.pop()
    assert send(fake, event, TEXT) == 200


def test_a_push_is_a_violation(fake):
    assert send(fake, fake.join(fake.group()), TEXT, kind="push") == 400
    assert "push" in fake.violations.pop()


def test_every_reply_is_held_to_the_spec(fake):
    specs.spec(specs.LINE_API)
    assert send(fake, fake.join(fake.group()), TEXT | {"sender": {"name": "x" * 21}}) == 400
    assert "sender.name" in fake.violations.pop()


def test_built_events_fit_the_sdk_and_the_spec(fake):
    user, group = fake.user(), fake.group()
    typed = fake.message(group, user, f"{BOT_MENTION} d6")
    events = [typed, fake.redelivery(typed), fake.unsend(typed), fake.message(fake.room(), None, "x"), fake.join(group)]
    events += [fake.follow(user), fake.unfollow(user), fake.leave(group), fake.member_left(group, user)]
    events.append(fake.sticker(group, user))
    assert [Event.from_dict(event).type for event in events] == [event["type"] for event in events]
    for event in events:
        specs.check_line(specs.LINE_WEBHOOK, "Event", event)
