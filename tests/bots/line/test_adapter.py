"""LINE from the webhook to the reply: the real server and SDK against the fake."""

import json
import math

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from linebot.v3 import SignatureValidator
from sqlalchemy import select

from bots.chat import notices
from bots.config.settings import StartupError
from bots.line import profiles
from bots.store import schema
from tests.fakes.line import SECRET, FakeLine, signature, webhook_body
from tests.fakes.line_events import BOT_MENTION
from tests.support.served import Served

PROFILE_CALLS = ("get_profile", "get_group_member_profile", "get_room_member_profile")


def stored(bot):
    with bot.service.db.database.maintenance(write=False) as connection:
        return repr([connection.execute(select(table)).all() for table in schema.metadata.sorted_tables])


def lookups(line):
    return [call for call in line.calls if call.method in PROFILE_CALLS]


@pytest.mark.parametrize("kind", ["group", "room", "private"])
def test_a_roll_is_a_bubble_with_the_name_the_label_and_the_result(bot, line, somchai, kind):
    chat = line.private(somchai) if kind == "private" else getattr(line, kind)()
    bot.script(dice={20: [12]})
    answer = bot.say(chat, somchai, "ทอย 1D20+5 โจมตี").message
    assert [message["type"] for message in answer.messages] == ["flex"]
    for shown in (answer.text, answer.alt_text):
        assert all(part in shown for part in ("สมชาย", "โจมตี", "17"))
    shortcuts = [(button.label, button.command) for button in notices.shortcuts("th")]
    assert answer.quick_replies == (shortcuts if kind == "private" else [])


def test_buttons_still_work_after_others_have_posted_and_know_who_tapped(bot, line, group, somchai):
    pad, mana = bot.say(group, somchai, "/pad"), line.user("มานะ")
    bot.say(group, somchai, "2d6")
    bot.script(dice={20: [19]})
    seen = bot.tap(pad, mana, "d20")
    assert "มานะ" in seen.text
    assert "19" in seen.text


def test_a_group_gets_the_keys_that_the_card_has_no_room_for_as_quick_replies(bot, group, somchai):
    answer = bot.say(group, somchai, "/pad").message
    on_card = [key for row in answer.on_card for key in row]
    assert len(answer.on_card) == 2
    assert answer.quick_replies == answer.buttons[len(on_card) :][:13] != []


def test_quick_replies_follow_the_chats_language_and_each_works(bot, line):
    anna = line.user("Анна", "ru")
    seen = bot.say(line.private(anna), anna, "d6")
    assert [label for label, _ in seen.message.quick_replies] == [button.label for button in notices.shortcuts("ru")]
    for label, _ in seen.message.quick_replies:
        assert "quoteToken" not in bot.tap(seen, anna, label).message.messages[0], f"{label} is an error"


def test_an_error_quotes_what_was_typed(bot, line, group, somchai):
    event = line.message(group, somchai, "/roll 2000d6")
    [message] = bot.send(group, event).message.messages
    assert (message["type"], message["quoteToken"]) == ("text", event["message"]["quoteToken"])


def test_a_mention_of_the_bot_makes_a_command_of_plain_words(bot, group, somchai):
    assert bot.say(group, somchai, "log") is None
    for text in (f"{BOT_MENTION} r 3d4 🎲", f"r 3d4 🎲 {BOT_MENTION}"):
        bot.script(dice={4: [4, 4, 3]})
        seen = bot.say(group, somchai, text)
        assert "11" in seen.text
        assert "🎲" in seen.text
        assert "aokost" not in seen.text


def test_talk_costs_no_lookup_and_no_write(bot, line, group, somchai):
    before = stored(bot)
    assert bot.send(group, line.message(group, somchai, "พรุ่งนี้เล่นกี่โมง"), line.sticker(group, somchai)) is None
    assert (stored(bot), lookups(line)) == (before, [])


def test_with_bare_rolls_off_they_are_talk_from_strangers_and_regulars_alike(bot, line, group, somchai):
    bot.say(group, somchai, "/set bare off")
    before = stored(bot)
    assert bot.send(group, *(line.message(group, user, "2d6") for user in (somchai, line.user()))) is None
    assert (stored(bot), len(lookups(line))) == (before, 1)


def test_joining_and_being_followed_bring_a_welcome(bot, line, group, somchai):
    assert bot.send(group, line.join(group)).labels
    assert bot.send(line.private(somchai), line.follow(somchai)).message.quick_replies


def test_leaving_keeps_the_table_and_drops_replies_that_wait(bot, line, group, somchai):
    bot.say(group, somchai, "/save ดาบ 1d8+777")
    late = line.message(group, somchai, "/r d6 #สาย")
    line.expire(late)
    bot.send(group, late)
    assert bot.send(group, line.leave(group), line.unfollow(somchai)) is None
    assert "สาย" not in bot.send(group, line.join(group)).text
    assert "777" in bot.say(group, somchai, "/saved").text


def test_the_seat_of_a_gm_who_leaves_with_others_is_freed(bot, line, group, somchai):
    mana = line.user("มานะ")
    bot.say(group, somchai, "/gm")
    assert "quoteToken" in bot.say(group, mana, "/set bare off").message.messages[0]
    assert bot.send(group, line.member_left(group, line.user(), somchai)) is None
    bot.say(group, mana, "/set bare off")
    assert bot.say(group, mana, "2d6") is None


def test_an_unsent_messages_text_is_erased_and_its_roll_is_not(bot, line, group, somchai):
    event = line.message(group, somchai, "/r d100+900 #ความลับ")
    bot.script(dice={100: [42]})
    bot.send(group, event)
    assert "ความลับ" in stored(bot)
    assert bot.send(group, line.unsend(event)) is None
    assert "ความลับ" not in stored(bot)
    assert "942" in bot.say(group, somchai, "/log").text


def test_in_standby_nothing_is_rolled_or_sent(bot, line, group, somchai):
    before = stored(bot)
    assert bot.send(group, line.message(group, somchai, "2d6", standby=True)) is None
    assert stored(bot) == before


def test_a_name_is_looked_up_once(bot, line, group, somchai):
    bot.send(group, *(line.message(group, somchai, "2d6") for _ in range(3)))
    assert "สมชาย" in bot.say(line.group(), somchai, "2d6").text
    assert len(lookups(line)) == 1


def test_senders_with_no_id_or_no_profile_can_roll(bot, line, group):
    for user in (None, line.user(None), line.user(None)):
        bot.script(dice={20: [13]})
        assert "13" in bot.say(group, user, "d20").text
    assert len(lookups(line)) == 2


def test_a_slow_profile_does_not_hold_up_the_roll(bot, line, group, somchai, monkeypatch):
    monkeypatch.setattr(profiles, "PATIENCE_SECONDS", 0.01)
    line.hang("get_group_member_profile")
    assert "สมชาย" not in bot.say(group, somchai, "2d6").text


def test_a_batch_answers_each_event_with_its_own_token_in_each_chats_order(bot, line, somchai):
    groups = [line.group() for _ in range(3)]
    events = [line.message(chat, line.user(), f"/r d1+{n}00") for n in range(1, 5) for chat in groups]
    bot.send(groups[0], *events)
    for chat in groups:
        assert [f"{n}01" in answer.text for n, answer in enumerate(chat.replies, 1)] == [True] * 4
    assert all(map(line.answer_to, events))


def test_malformed_and_unknown_events_harm_no_other(bot, line, group, somchai):
    good = line.message(group, somchai, "2d6") | {"newField": {"a": 1}}
    broken = [None, 7, [], {}, {"type": "message"}, line.event("messageEdited", group, somchai), good | {"source": {}}]
    broken += [good | {"message": None}, good | {"webhookEventId": "\0"}, good | {"source": {"type": "square"}}]
    bot.send(group, *broken, good)
    assert group.replies == [line.answer_to(good)]


def test_an_empty_batch_is_acknowledged(line):
    assert line.deliver() == 200


def test_the_fake_signs_as_the_sdk_expects():
    body = '{"events": [], "destination": "สมชาย"}'
    assert SignatureValidator(SECRET).validate(body, signature(body.encode()))


@pytest.mark.parametrize("secret", [None, "another channel's secret"])
def test_a_wrong_signature_does_nothing(bot, line, group, somchai, secret):
    before = stored(bot)
    assert line.deliver(line.message(group, somchai, "2d6"), secret=secret) == 403
    assert (stored(bot), lookups(line)) == (before, [])


@pytest.mark.parametrize(
    "body", [b"", b"{", b"[]", b"{}", b'{"events": 1}', b"\xff", pytest.param(b"[" * 10**5, id="deep")]
)
def test_a_body_that_is_no_batch_is_refused(line, body):
    assert line.deliver_raw(body) == 400


def test_a_redelivery_rolls_nothing_new(database_url):
    with Served(database_url, platforms=["line"]) as bot:
        group = bot.line.group()
        event = bot.line.message(group, bot.line.user(), "2d6")
        bot.send(group, event, bot.line.redelivery(event))
        bot.script(dice={})
        assert bot.send(group, bot.line.redelivery(event)) is None
        assert len(bot.line.calls_of("reply_message")) == 1


@pytest.mark.parametrize(("late", "kinds"), [(1, "ff"), (4, "fffff"), (9, "tffff")])
def test_replies_whose_tokens_expired_go_with_the_next_in_order(bot, line, group, somchai, late, kinds):
    for number in range(late):
        event = line.message(group, somchai, f"/r d1+{number + 1}000")
        line.expire(event)
        assert bot.send(group, event) is None
    answer = bot.say(group, somchai, f"/r d1+{late + 1}000").message
    assert "".join(message["type"][0] for message in answer.messages) == kinds
    places = [answer.text.index(f"{number + 1}001") for number in range(late + 1)]
    assert places == sorted(places)
    assert len(bot.say(group, somchai, "2d6").message.messages) == 1


@pytest.mark.parametrize("status", [401, 429, 500, None])
def test_a_failed_reply_is_sent_again_with_the_same_token(bot, line, group, somchai, status):
    line.fail("reply_message", status) if status else line.hang("reply_message", 0)
    bot.script(dice={20: [13]})
    assert "13" in bot.say(group, somchai, "d20").text
    first, second = line.calls_of("reply_message")
    assert first.params == second.params


def test_a_refused_bubble_goes_as_text_and_a_refused_text_blocks_nothing(bot, line, group, somchai):
    line.fail("reply_message", 400, "A message (messages[0]) in the request body is invalid")
    bot.script(dice={20: [13]})
    [message] = bot.say(group, somchai, "d20").message.messages
    assert message["type"] == "text"
    assert "13" in message["text"]
    line.fail("reply_message", 400, "invalid", times=2)
    assert bot.say(group, somchai, "d20") is None
    assert len(bot.say(group, somchai, "d20").message.messages) == 1


def test_a_chat_whose_replies_hang_holds_up_no_other(line, group, somchai):
    line.hang("reply_message", chat=group, times=math.inf)
    assert line.deliver(line.message(group, somchai, "2d6")) == 200
    assert line.say(line.group(), somchai, "2d6").text
    assert not group.replies


def test_a_rejected_token_stops_the_start_and_an_outage_does_not():
    with FakeLine(strict=False) as line:
        line.fail("get_bot_info", 503)
        with Served(platforms=["line"], line=line) as bot:
            assert bot.say(line.group(), line.user(), "2d6")
        line.access_token = "reissued"
        with pytest.raises(StartupError, match="LINE_CHANNEL_ACCESS_TOKEN"), Served(platforms=["line"], line=line):
            pass


def test_a_lone_surrogate_spoils_no_batch(bot, line, group, somchai):
    odd, good = line.message(group, somchai, "/r d6 #\ud83c"), line.message(group, somchai, "2d6")
    assert json.loads(webhook_body(odd))["events"] == [odd]
    bot.send(group, odd, good)
    assert line.answer_to(good)


PIECES = ["/", "!", "ทอย", "/r ", "/char ", "/save ", "/help ", "d20", "2к6", "100d100", "+", "#", " ", "\n", "x", "ำ"]
PIECES += ["🎲", "\0", "\x1b", "\u202e", "\u200b", '"', "<b>", "99", ";", "ซอมบี้", "Анна", "ก" * 700, BOT_MENTION]


@given(text=st.lists(st.sampled_from(PIECES), min_size=1, max_size=7).map("".join), private=st.booleans())
@settings(max_examples=120, deadline=None, derandomize=True, suppress_health_check=list(HealthCheck))
def test_any_text_is_answered_within_the_limits_or_not_at_all(bot, line, group, somchai, caplog, text, private):
    bot.say(line.private(somchai) if private else group, somchai, text)
    assert not line.violations
    assert not [record for record in caplog.records if record.levelname in ("WARNING", "ERROR")]


def test_a_real_fight_of_thirty_keeps_every_gauge(bot, group, somchai):
    bot.say(group, somchai, "/ตัวละคร สมชาย hp 20 sdc 30")
    for kind, count in (("คลานช้า", 8), ("ยาม", 7), ("อ้วน", 7), ("เด็ก", 7)):  # A larger group is one line.
        bot.say(group, somchai, f"/ศัตรู ซอมบี้{kind} x{count} zombie hp 15 sdc 25")
    answer = bot.say(group, somchai, "/ลำดับ").message
    assert {message["type"] for message in answer.messages} == {"flex"}
    assert answer.text.count("H.P. 15/15 S.D.C. 25/25") == 29
    assert answer.buttons
