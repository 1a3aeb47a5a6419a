import json
import socket

import pytest

from bots.service.routes import MAX_BODY_BYTES
from tests.fakes.server import WAIT_SECONDS, post
from tests.support.process import get
from tests.support.served import Served


@pytest.fixture(scope="module")
def bot():
    with Served(metrics_token="letmein") as served:
        yield served


def to_telegram(bot, body):
    return post(f"{bot.url}/telegram", body, {"X-Telegram-Bot-Api-Secret-Token": bot.settings.telegram_secret})


def status_for(bot, request):
    """The status that answers a request which never ends."""
    with socket.create_connection(("127.0.0.1", int(bot.url.rpartition(":")[2])), WAIT_SECONDS) as connection:
        connection.sendall(request)
        return int(connection.recv(100).split()[1])


@pytest.mark.parametrize("secret", ["", "wrong", "é"])
def test_a_wrong_secret_does_nothing(bot, secret):
    group = bot.telegram.group()
    update = bot.telegram.message(group, bot.telegram.user(), "/r d20")
    assert bot.telegram.deliver(update, secret=secret) == 403
    bot.settle()
    assert group.messages == []
    assert bot.send(group, update)


@pytest.mark.parametrize("route", ["telegram", "line"])
def test_a_large_body_is_refused_before_it_is_read_whole(bot, route):
    head, size = f"POST /{route} HTTP/1.1\r\nHost: bot\r\n", MAX_BODY_BYTES + 1
    assert status_for(bot, f"{head}Content-Length: {size}\r\n\r\n".encode()) == 413
    assert status_for(bot, f"{head}Transfer-Encoding: chunked\r\n\r\n{2 * size:x}\r\n{'x' * size}".encode()) == 413
    assert post(f"{bot.url}/{route}", b"x" * 8 * size, {}) == 413


def test_a_body_of_the_largest_size_is_read(bot):
    assert to_telegram(bot, b'{"update_id": 1}'.ljust(MAX_BODY_BYTES)) == 200


@pytest.mark.parametrize("body", [b"", b"{", b"\xff\xfe\xfd", b"[" * 100_000, b"9" * 5000], ids=range(5))
def test_malformed_json_is_a_400(bot, body):
    assert to_telegram(bot, body) == 400


@pytest.mark.parametrize(
    "update",
    [
        [],
        None,
        {},
        {"update_id": 1, "something_new": {}},
        {"update_id": 1, "message": {"text": "/r d20"}},
        {"update_id": 1, "message": {"message_id": 1, "chat": {"id": 10**30, "type": "group"}, "text": "/r d20"}},
        {"update_id": 1, "callback_query": {"id": "\0", "from": {"id": 1}}},
    ],
)
def test_an_update_that_makes_no_sense_is_acknowledged(bot, update, caplog):
    sent = len(bot.telegram.calls_of("sendMessage"))
    assert to_telegram(bot, json.dumps(update).encode()) == 200
    bot.settle()
    assert len(bot.telegram.calls_of("sendMessage")) == sent
    assert "bug" not in caplog.text


def test_health_and_unknown_routes(bot):
    assert [get(bot.url, path)[0] for path in ("/healthz", "/", "/telegram")] == [200, 404, 405]


def test_metrics_need_the_token(bot):
    assert get(bot.url, "/metrics")[0] == get(bot.url, "/metrics", {"Authorization": "Bearer no"})[0] == 401
    bot.say(bot.line.group(), bot.line.user(), "/r d20")
    status, text = get(bot.url, "/metrics", {"Authorization": "Bearer letmein"})
    assert status == 200
    assert {
        'taokost_events_total{outcome="answered",platform="line"} 1.0',
        'taokost_sends_total{outcome="sent",platform="line"} 1.0',
        'taokost_outbox_replies{state="ready"} 0.0',
        "taokost_database_up 1.0",
    } <= set(text.splitlines())


def test_what_is_not_set_up_has_no_route():
    with Served(platforms=["telegram"]) as bare:
        assert (get(bare.url, "/metrics")[0], post(f"{bare.url}/line", b"{}", {})) == (404, 404)
