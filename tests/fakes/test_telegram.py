"""The fake must be as strict as Telegram, or the adapter's tests prove nothing."""

import asyncio

import pytest
from telegram import Bot, InlineKeyboardButton, InlineKeyboardMarkup, Update, error

from tests.fakes import specs
from tests.fakes.server import Violation
from tests.fakes.telegram import FakeTelegram
from tests.fakes.telegram_limits import parse_html


@pytest.fixture
def fake():
    with FakeTelegram() as fake:
        yield fake


def call(fake, action):
    async def run():
        async with Bot(fake.token, base_url=f"{fake.url}/bot") as bot:
            return await action(bot)

    return asyncio.run(run())


def keyboard(*data):
    return InlineKeyboardMarkup([[InlineKeyboardButton("Ещё", callback_data=item) for item in data]])


def test_a_message_is_shown_tapped_and_edited(fake):
    group, anna = fake.group(), fake.user()
    sent = call(fake, lambda bot: bot.send_message(group.id, "🎲<b>1 &lt; 2</b>", "HTML", reply_markup=keyboard("/r")))
    [message] = fake.wait_for_messages(group)
    assert (message.text, message.entities) == ("🎲1 < 2", [{"type": "bold", "offset": 2, "length": 5}])
    tap = fake.tap(message, anna, "ещё")
    call(fake, lambda bot: bot.answer_callback_query(tap["callback_query"]["id"], "5"))
    assert fake.wait_for_answer(tap)["text"] == "5"
    call(fake, lambda bot: bot.edit_message_text("7", group.id, sent.message_id))
    assert (message.text, message.labels, message.edits) == ("7", [], 1)


@pytest.mark.parametrize("html", ["1 < 2", "a & b", "<b>x", "<b><i>x</b></i>", "<div>x</div>", "&nbsp;"])
def test_bad_html_is_refused(html):
    with pytest.raises(Violation):
        parse_html(html)


@pytest.mark.parametrize(
    "params",
    [
        {"text": "🎲" * 2049},
        {"text": "<b>x</b>" * 101, "parse_mode": "HTML"},
        {"text": "x", "reply_markup": keyboard("я" * 33)},
        {"text": "x", "reply_markup": keyboard(*"123456789")},
        {"text": "x", "message_thread_id": 5},
    ],
)
def test_limits_are_enforced_and_remembered(fake, params):
    with pytest.raises(error.BadRequest):
        call(fake, lambda bot: bot.send_message(fake.group().id, **params))
    assert fake.violations.pop()


def test_only_the_next_offset_acknowledges(fake):
    update = fake.message(fake.group(), fake.user(), "/r d6")
    fake.deliver(update)
    for _ in range(2):
        assert [got.update_id for got in call(fake, lambda bot: bot.get_updates())] == [update["update_id"]]
    assert call(fake, lambda bot: bot.get_updates(update["update_id"] + 1)) == ()
    assert not fake.pending


def test_a_second_poller_ends_the_first(fake):
    async def both(bot):
        first = asyncio.create_task(asyncio.to_thread(call, fake, lambda other: other.get_updates(timeout=50)))
        await asyncio.to_thread(fake.wait_until_listening)
        await bot.get_updates()
        await first

    with pytest.raises(error.Conflict):
        call(fake, both)


def test_faults_look_like_telegrams(fake):
    group, old, anna = fake.group(), fake.group(supergroup=False), fake.user()
    fake.migrate(old, anna)
    fake.throttle("sendMessage", 7, chat=group)
    fake.hang("sendMessage", 0, chat=group, applied=True)
    for chat, expected in [(old, error.ChatMigrated), (group, error.RetryAfter), (group, error.NetworkError)]:
        with pytest.raises(expected):
            call(fake, lambda bot, chat=chat: bot.send_message(chat.id, "x"))
    assert len(group.messages) == 1
    fake.bot_kicked(group, anna)
    with pytest.raises(error.Forbidden):
        call(fake, lambda bot: bot.send_message(group.id, "x"))


def test_rates_give_429(fake):
    fake.rates, group = {"group": (1, 3600)}, fake.group()
    call(fake, lambda bot: bot.send_message(group.id, "x"))
    with pytest.raises(error.RetryAfter):
        call(fake, lambda bot: bot.send_message(group.id, "x"))


def test_built_updates_fit_the_sdk_and_the_spec(fake):
    anna = fake.user("Анна", "ru")
    group = fake.group(admins=[anna], forum=True)
    assert call(fake, lambda bot: bot.get_chat_member(group.id, anna.id)).status == "administrator"
    call(fake, lambda bot: bot.send_message(group.id, "x", reply_markup=keyboard("a")))
    typed = fake.message(group, anna, "/roll@taokost_test_bot d6", topic=3, reply_to=group.messages[0], forwarded=True)
    updates = [typed, fake.edit(typed, "/бросок"), fake.message(group, None, "x"), fake.inline_query(anna, "d6")]
    updates += [fake.tap(group.messages[0], anna, "Ещё"), *fake.bot_added(group, anna), fake.member_left(group, anna)]
    updates += [fake.bot_status(group, anna, "member", "administrator"), fake.bot_kicked(group, anna)]
    updates += fake.migrate(fake.group(supergroup=False), anna)[1]
    assert all(Update.de_json(update, None).effective_user for update in updates)
    for update in updates:
        specs.check_telegram_type("Update", update)


@pytest.mark.parametrize("params", [{"chat_id": 1}, {"chat_id": 1, "text": "x", "reply_parameters": {"id": 1}}])
def test_the_spec_refuses_missing_and_unknown_fields(params):
    with pytest.raises(Violation):
        specs.check_telegram_call("sendMessage", params)
