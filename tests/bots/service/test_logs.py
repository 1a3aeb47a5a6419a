import json
import logging

from bots.service.logs import JsonFormatter

TOKEN = "123:token-of-the-bot"
TEXT = "".join(["what a player", " typed"])


def line(name, message, *arguments, error=None, **extra):
    info = error and (type(error), error, error.__traceback__)
    record = logging.getLogger(name).makeRecord(
        name, logging.ERROR, "file.py", 7, message, arguments, info, extra=extra
    )
    return JsonFormatter([TOKEN, ""]).format(record)


def test_our_record_is_one_json_line_with_its_fields():
    entry = json.loads(line("bots.host.server", "Serving\nnow", port=80))
    assert entry.pop("time").endswith("+00:00")
    assert entry == {"level": "error", "logger": "bots.host.server", "message": "Serving\nnow", "port": 80}


def test_a_traceback_has_types_and_places_but_no_messages():
    try:
        try:
            raise KeyError(TEXT)
        except KeyError as cause:
            raise ValueError(TEXT, TOKEN) from cause
    except ValueError as error:
        written = line("bots.service", "A bug", error=error)
    assert [link["type"] for link in json.loads(written)["error"]] == ["builtins.ValueError", "builtins.KeyError"]
    assert "test_logs.py" in written
    assert "player" not in written


def test_a_library_cannot_quote_anything():
    for record in (("Request %s failed", TEXT), (f"Task failed: {TEXT}",), (f"Got '{TEXT}'",), (ValueError(TEXT),)):
        assert "player" not in line("asyncio", *record, quoted=TEXT)


def test_a_secret_is_hidden_even_in_our_own_records():
    assert json.loads(line("bots.x", "Calling", url=f"/bot{TOKEN}/getMe"))["url"] == "/bot[hidden]/getMe"
