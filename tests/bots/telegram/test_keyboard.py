import math
import re

import pytest

from bots.chat import referee
from bots.chat.model.reply import Button, Reply
from bots.telegram import keyboard


def laid_out(*rows):
    reply = Reply(buttons=tuple(tuple(Button(label, "/r") for label in row) for row in rows))
    return [[key["text"] for key in row] for row in keyboard.of([reply])]


def test_short_labels_keep_their_row_and_long_ones_are_spread_evenly():
    dice, foes = ["к4", "к6", "к8", "к10", "к12", "к20"], [f"⚔️ Бандит{number}" for number in range(1, 5)]
    assert laid_out(dice, foes) == [dice, foes[:2], foes[2:]]
    assert list(map(len, laid_out(list("123456789")))) == [5, 4]


def test_thai_marks_take_no_room():
    assert keyboard.width("ผู้ที่") == keyboard.width("ผท")


@pytest.mark.parametrize("name", ["Атаковать: Очень Злой Разбойник С Большой Дороги ", "ซอมบี้เดินช้า" * 6, "W" * 40])
def test_labels_too_long_for_a_row_still_show_where_they_differ(name):
    rows = laid_out([f"{name}{number}" for number in (1, 2, 12)])
    assert [re.search(r"\d+$", label)[0] for [label] in rows] == ["1", "2", "12"]
    assert all(keyboard.width(label) <= keyboard.ROW_WIDTH and label.startswith(name[:4]) for [label] in rows)


@pytest.fixture
def many_buttons(monkeypatch):
    """`/r N` answers with N buttons."""

    def answer(incoming, *_):
        tag, count = incoming.message_id, int(incoming.text.split()[1])
        buttons = tuple((Button(f"Кнопка {tag}-{each}", f"/бросок {'я' * 20} {each}"),) for each in range(count))
        return Reply(headline=f"n{tag}", buttons=buttons)

    monkeypatch.setattr(referee, "answer", answer)


def buttons_in(chat):
    return len({label.split()[-1] for message in chat.messages for label in message.labels})


@pytest.mark.parametrize("accepted", [3400, 900])
def test_merged_replies_lose_no_button_whatever_size_is_refused(
    bot, telegram, group, anna, many_buttons, monkeypatch, accepted
):
    monkeypatch.setattr(telegram, "markup_bytes", accepted)
    telegram.fail("sendMessage", times=math.inf)
    bot.deliver(*(telegram.message(group, anna, "/r 6") for _ in range(10)))
    telegram.heal()
    bot.settle()
    refused = [call for call in telegram.calls_of("sendMessage") if (call.chat, call.status) == (group.id, 400)]
    assert (buttons_in(group), bool(refused)) == (60, accepted == 900)


def test_buttons_that_one_message_cannot_take_follow_it(bot, telegram, group, anna, many_buttons, monkeypatch):
    monkeypatch.setattr(telegram, "markup_bytes", 1200)
    first = bot.say(group, anna, "/r 40")
    assert first.labels[0].endswith("-0")
    assert buttons_in(group) == 40
