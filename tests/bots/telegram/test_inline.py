import time

import pytest

from bots.store import events
from tests.support.database import count


def ask(bot, user, text):
    query = bot.telegram.inline_query(user, text)
    bot.send(None, query)
    return query


def tap(bot, message, user, data):
    update = bot.telegram.tap(message, user, data=data)
    bot.send(None, update)
    return bot.telegram.wait_for_answer(update).get("text")


def payload_of(message):
    return message.keyboard[0][0]["callback_data"]


def test_a_query_rolls_and_stores_nothing(bot, telegram, anna):
    before = [count(bot.database_url, table) for table in ("events", "chats")]
    bot.script(dice={})
    answer = telegram.wait_for_answer(ask(bot, anna, "2к6+3"))
    assert (len(answer["results"]), answer["is_personal"], answer["cache_time"]) == (1, True, 0)
    assert [count(bot.database_url, table) for table in ("events", "chats")] == before


@pytest.mark.parametrize("text", ["к1000+3", "к1000+3 " + "очень длинная подпись " * 5])
@pytest.mark.parametrize("feedback", [True, False])
def test_a_sent_message_is_rolled_once_for_good(bot, telegram, anna, feedback, text):
    message, chosen = telegram.choose(ask(bot, anna, text))
    data = payload_of(message)
    bot.script(dice={1000: [613]})
    bot.send(None, chosen if feedback else telegram.tap(message, anna, data=data))
    assert ("616" in message.text, "Анна" in message.text, message.keyboard) == (True, True, [])

    bot.run(bot.service.db.write(lambda transaction: events.prune(transaction, time.time() + 10**9)))
    bot.script(dice={})
    bot.send(None, telegram.update(chosen_inline_result=chosen["chosen_inline_result"]))
    assert tap(bot, message, anna, data)
    assert tap(bot, message, anna, f"{anna.id}:/r d20")
    assert message.edits == 1


def test_neither_a_stranger_nor_an_error_uses_the_roll_up(bot, telegram, anna, boris):
    message, _ = telegram.choose(ask(bot, anna, "d20"))
    data = payload_of(message)
    assert tap(bot, message, boris, data)
    for forged in ("/r d20", f"{anna.id}:#forged", f"{anna.id}:/r d20+", f"{anna.id}:/forget"):
        assert tap(bot, message, anna, forged)
    assert message.edits == 0
    assert tap(bot, message, anna, data) is None
    assert message.edits == 1


def test_an_empty_query_offers_the_usual_dice(bot, telegram, anna):
    query = ask(bot, anna, "")
    results = telegram.wait_for_answer(query)["results"]
    assert len(results) > 3
    for index in range(len(results)):
        message, chosen = telegram.choose(query, index)
        bot.send(None, chosen)
        assert message.edits == 1


def test_a_query_that_cannot_be_rolled_says_why_and_offers_nothing(bot, telegram, anna):
    answer = telegram.wait_for_answer(ask(bot, anna, "2к6+"))
    assert answer["results"] == []
    assert answer["button"]["text"]
    private = telegram.private(anna)
    opened = bot.say(private, anna, f"/start {answer['button']['start_parameter']}")
    assert opened.text == bot.say(private, anna, "/start").text


def test_the_senders_saved_rolls_and_traits_are_offered_to_them_alone(bot, telegram, anna, boris):
    bot.say(telegram.private(anna), anna, "/персонаж Лис стрельба к10\n/save залп к1000+3")

    def titles(user, text):
        return " ".join(result["title"] for result in telegram.wait_for_answer(ask(bot, user, text))["results"]).lower()

    assert all(word in titles(anna, "") and word not in titles(boris, "") for word in ("залп", "стрельба"))
    assert ("стрельба" in titles(anna, "стрел"), "залп" in titles(anna, "стрел")) == (True, False)
    for text, dice, shown in (("зал", {1000: [613]}, "616"), ("стрел", {10: [9], 6: [1]}, "9")):
        message, chosen = telegram.choose(ask(bot, anna, text))
        bot.script(dice=dice)
        bot.send(None, chosen)
        assert shown in message.text
