import math

import pytest

from bots.config.settings import StartupError
from bots.telegram import polling
from tests.fakes.telegram import FakeTelegram
from tests.support.database import count
from tests.support.served import Served, eventually


@pytest.fixture(autouse=True)
def quick_retries(monkeypatch):
    monkeypatch.setattr(polling, "FIRST_RETRY_SECONDS", 0.02)
    monkeypatch.setattr(polling, "LONGEST_RETRY_SECONDS", 0.2)


@pytest.fixture
def telegram():
    with FakeTelegram() as fake:
        yield fake


def polled(telegram, url="sqlite://"):
    return Served(url, platforms=["telegram"], polling=True, telegram=telegram)


def test_a_backlog_runs_in_order_and_rubbish_harms_nothing(telegram, group, anna):
    for update in (
        telegram.message(group, anna, "/save hit d20 #first"),
        telegram.update(message={"chat": "rubbish"}),
        telegram.update(new_kind={}),
        telegram.message(group, anna, "/hit"),
    ):
        telegram.deliver(update)
    with polled(telegram) as bot:
        telegram.wait_until_acknowledged()
        bot.settle()
        assert "first" in group.messages[-1].text
        assert "first" in bot.say(group, anna, "/log").text


def test_polling_outlasts_errors(telegram, group, anna):
    telegram.fail("getUpdates", 502)
    telegram.hang("getUpdates", 0)
    telegram.throttle("getUpdates")
    with polled(telegram) as bot:
        assert bot.say(group, anna, "/r d20")


def test_nothing_is_acknowledged_while_the_database_is_away(telegram, group, anna, postgres, postgres_url):
    with polled(telegram, postgres_url) as bot:
        postgres.stop()
        for number in range(3):
            telegram.deliver(telegram.message(group, anna, f"/r d20 #n{number}"))
        telegram.wait_for_calls("getUpdates", len(telegram.calls_of("getUpdates")) + 3)
        assert (len(telegram.pending), group.messages) == (3, [])
        postgres.start()
        telegram.wait_until_acknowledged()
        bot.settle()
    text = "\n".join(message.text for message in group.messages)
    assert text.index("n0") < text.index("n1") < text.index("n2")
    assert count(postgres_url, "rolls") == 3


def test_two_pollers_back_off_and_roll_each_update_once(telegram, group, anna, database_url, caplog):
    with polled(telegram, database_url), polled(telegram, database_url):
        eventually(lambda: "Another process is polling" in caplog.text)
        for _ in range(20):
            telegram.deliver(telegram.message(group, anna, "/r d20 #mark"))
        telegram.wait(lambda: sum(message.text.count("mark") for message in group.messages) >= 20)
        telegram.wait_until_acknowledged()
    assert count(database_url, "rolls") == 20


def test_somebody_elses_webhook_is_left_alone(telegram, caplog):
    telegram.webhook = {"url": "https://production.invalid/telegram"}
    with polled(telegram):
        eventually(lambda: "has a webhook" in caplog.text)
    assert telegram.webhook == {"url": "https://production.invalid/telegram"}


def test_telegram_being_down_at_the_start_is_waited_out(telegram, group, anna):
    telegram.fail("getMe", 502, times=math.inf)
    with polled(telegram) as bot:
        telegram.heal()
        assert bot.say(group, anna, "/r d20")


def test_a_webhook_that_telegram_refuses_stops_the_start(telegram):
    refused = Served(platforms=["telegram"], telegram=telegram, public_url="http://taokost.invalid")
    with pytest.raises(StartupError, match=r"(?i)PUBLIC_URL.*HTTPS"), refused:
        pass


def test_a_host_name_that_is_merely_new_is_tried_again_while_line_is_served(telegram, group, anna):
    unresolved = "Bad Request: bad webhook: Failed to resolve host: Name or service not known"
    telegram.fail("setWebhook", 400, unresolved, times=math.inf)
    with Served(telegram=telegram) as bot:
        assert bot.say(bot.line.group(), bot.line.user(), "/r d20")
        telegram.heal()
        telegram.wait_until_listening()
        assert telegram.deliver(telegram.message(group, anna, "/r d20"), url=f"{bot.url}/telegram") == 200
        telegram.wait_for_messages(group)
