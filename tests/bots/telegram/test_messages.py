import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from bots.chat import notices, referee
from bots.chat.model.reply import units
from tests.fakes.telegram_events import BOT, BOT_USERNAME
from tests.support.database import query


def rolls(bot, chat):
    sql = f"SELECT count(*) FROM rolls JOIN chats ON id = chat_id WHERE address = 'telegram:{chat.id}'"
    return query(bot.database_url, sql)[0][0]


def gm(bot, chat):
    return query(bot.database_url, f"SELECT gm FROM chats WHERE address = 'telegram:{chat.id}'")[0][0]


def test_a_roll_answers_the_asking_message_in_its_topic(bot, telegram, anna):
    forum = telegram.group(forum=True)
    update = telegram.message(forum, anna, "/бросок к1000+1", topic=77)
    bot.script(dice={1000: [616]})
    seen = bot.send(forum, update)
    assert "617" in seen.text
    assert "Анна" in seen.text
    assert (seen.message.reply_to, seen.message.topic) == (update["message"]["message_id"], 77)


def test_a_chain_of_replies_is_not_a_topic(bot, group, anna):
    first = bot.say(group, anna, "/r d6")
    assert bot.say(group, anna, "/r d6", reply_to=first.message).message.topic is None
    assert bot.say(group, anna, "вот это бросок", reply_to=first.message) is None


@pytest.mark.parametrize(
    "text", ["/roll@{} d1000", "/бросок@{} к1000", "@{} бросок к1000", "@{}, /r d1000", "/r d1000 @{}", "/d1000@{}"]
)
def test_the_bots_own_name_is_understood_anywhere(bot, group, anna, text):
    bot.script(dice={1000: [616]})
    seen = bot.say(group, anna, text.format(BOT_USERNAME.upper()))
    assert "616" in seen.text
    assert "@" not in seen.text


def test_what_is_not_for_the_bot_is_neither_answered_nor_stored(bot, telegram, group, anna):
    other_bot = telegram.user("Бот", is_bot=True)
    before = query(bot.database_url, "SELECT (SELECT count(*) FROM events), (SELECT count(*) FROM chats)")
    updates = [
        *(telegram.message(group, anna, text) for text in ("всем привет", "/roll@other_bot d20", "/weather")),
        telegram.message(group, anna, f"/roll@{BOT_USERNAME}2_bot d20"),
        telegram.message(group, anna, "/r d20", forwarded=True),
        telegram.message(group, anna, "d20", via_bot=BOT),
        telegram.message(group, None, "/r d20", is_automatic_forward=True),
        telegram.message(group, other_bot, "/r d20"),
        telegram.message(group, anna, sticker={"file_id": "x"}),
        telegram.edit(telegram.message(group, anna, "привет"), "/r d20"),
        telegram.member_left(group, anna),
    ]
    assert bot.send(group, *updates) is None
    assert query(bot.database_url, "SELECT (SELECT count(*) FROM events), (SELECT count(*) FROM chats)") == before


def test_a_private_chat_needs_no_prefix_and_gets_a_hint_for_talk(bot, telegram, anna):
    private = telegram.private(anna)
    assert bot.say(private, anna, "бросок к20")
    assert bot.say(private, anna, "/roll@other_bot d20")
    assert rolls(bot, private) == 1


@pytest.mark.parametrize("kind", ["blockquote", "expandable_blockquote"])
@pytest.mark.parametrize(("field", "marks"), [("text", "entities"), ("caption", "caption_entities")])
def test_a_quotation_is_story(bot, telegram, group, anna, kind, field, marks):
    def post(before, quoted, after=""):
        entity = {"type": kind, "offset": units(before), "length": units(quoted)}
        update = telegram.message(group, anna)
        update["message"] |= {field: before + quoted + after, marks: [entity]}
        return bot.send(group, update)

    assert post("", "/r d20") is None
    assert post("😀 он написал\n", "[[d20]]") is None
    bot.script(dice={1000: [616, 3]})
    seen = post("/r d1000 #😀\n", "/r d20 цитата", "\n/r d1000")
    assert ("616" in seen.text, "цитата" in seen.text) == (True, False)


def test_the_referee_is_told_the_groups_name_and_the_text_answered(bot, group, anna, monkeypatch):
    first, heard = bot.say(group, anna, "/r d6"), []
    monkeypatch.setattr(referee, "answer", lambda incoming, *_: heard.append(incoming))
    bot.say(group, anna, "/r d6", reply_to=first.message)
    assert [(one.chat_title, one.answered_text, one.keeps_tracker) for one in heard] == [
        ("The table", first.text, True)
    ]


def test_a_caption_can_roll(bot, telegram, group, anna):
    assert bot.send(group, telegram.message(group, anna, caption="/r d20", photo=[]))


def test_an_anonymous_admin_rolls_under_their_title(bot, group):
    assert "Мастер" in bot.say(group, None, "/r d20", author_signature="Мастер").text
    assert "The table" in bot.say(group, None, "/r d20").text


def test_a_redelivery_does_nothing(bot, telegram, group, anna):
    for text in ("/r d20", "/r d20+"):
        update = telegram.message(group, anna, text)
        assert bot.send(group, update)
        assert bot.send(group, update) is None
    assert rolls(bot, group) == 1


def test_an_update_id_that_comes_round_again_is_a_new_event(bot, telegram, group, anna):
    first, second = (telegram.message(group, anna, "/r d20") for _ in range(2))
    bot.send(group, first, second | {"update_id": first["update_id"]})
    assert rolls(bot, group) == 2


def test_an_edit_of_a_roll_does_not_roll(bot, telegram, group, anna):
    update = telegram.message(group, anna, "/r d20")
    bot.send(group, update)
    assert bot.send(group, telegram.edit(update, "/r d20+5")) is None


def test_an_error_can_be_put_right_by_editing_once(bot, telegram, group, anna):
    update = telegram.message(group, anna, "/r d20+")
    bot.send(group, update)
    assert bot.send(group, telegram.edit(update, "/r d20+")) is None  # A reaction arrives as an edit too.
    assert bot.send(group, telegram.edit(update, "/r d20*"))
    assert rolls(bot, group) == 0
    fixed = telegram.edit(update, "/r d20+5")
    assert bot.send(group, fixed).message.reply_to == update["message"]["message_id"]
    assert bot.send(group, fixed, update, telegram.edit(update, "/r d20+6")) is None
    assert rolls(bot, group) == 1


def test_only_joining_is_welcomed(bot, telegram, group, anna, boris):
    assert bot.send(group, telegram.message(group, anna, new_chat_members=[BOT]))
    assert bot.send(group, telegram.message(group, anna, new_chat_members=[boris.json()])) is None
    bot.send(group, telegram.bot_kicked(group, anna))
    assert bot.send(group, telegram.bot_status(group, anna, "kicked", "member"))


@pytest.mark.parametrize("told", ["before", "after a roll", "never"])
def test_a_group_keeps_its_table_when_it_becomes_a_supergroup(bot, telegram, anna, told):
    old = telegram.group(supergroup=False)
    bot.say(old, anna, "/r d20 #до")
    late = telegram.message(old, anna, "/r d20 #поздно")
    new, service_messages = telegram.migrate(old, anna)
    if told == "after a roll":
        bot.say(new, anna, "/r d20")
    if told != "never":
        bot.deliver(*service_messages)
    seen = bot.send(new, late)
    assert ("поздно" in seen.text, seen.message.reply_to) == (True, None)
    assert all(label in bot.say(new, anna, "/log").text for label in ("до", "поздно"))


def test_only_an_admin_takes_a_taken_gm_seat(bot, telegram, anna, boris):
    admin = telegram.user("Админ")
    group = telegram.group(admins=[admin])
    for user, seated in ((anna, anna), (boris, anna), (admin, admin), (None, group)):
        bot.say(group, user, "/gm")
        assert gm(bot, group) == f"telegram:{seated.id}"
    asked = len(telegram.calls_of("getChatMember"))
    bot.say(group, admin, "/r d20")
    assert len(telegram.calls_of("getChatMember")) == asked


@pytest.mark.parametrize("as_a_message", [True, False])
def test_the_seat_is_freed_when_the_gm_leaves(bot, telegram, group, anna, boris, as_a_message):
    bot.say(group, anna, "/gm")
    bot.deliver(telegram.member_left(group, boris))
    assert gm(bot, group)
    members = {
        f"{age}_chat_member": {"user": anna.json(), "status": s} for age, s in (("old", "member"), ("new", "left"))
    }
    change = telegram.update(chat_member={"chat": group.json(), "from": anna.json(), "date": 1, **members})
    bot.deliver(telegram.member_left(group, anna) if as_a_message else change)
    assert gm(bot, group) is None


def test_the_menu_and_descriptions_are_set_in_each_language(telegram):
    telegram.wait(lambda: len(telegram.descriptions) == 4)
    for code, language in (("", "ru"), ("ru", "ru"), ("th", "th"), ("en", "en")):
        assert [(entry["command"], entry["description"]) for entry in telegram.commands[code]] == notices.menu(language)
        assert (telegram.short_descriptions[code], telegram.descriptions[code]) == notices.about(language)


PIECES = [
    "/r ",
    "/проверка ",
    "/ทอย",
    "d20",
    "999к6!",
    "#",
    "<b>",
    "&",
    "@all ",
    "😀",
    "\0",
    "\u202e",
    "\n",
    "ำ",
    "я" * 900,
]


@settings(max_examples=80, deadline=None, derandomize=True, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(
    text=st.lists(st.sampled_from(PIECES) | st.text(max_size=5), min_size=1, max_size=8).map("".join), name=st.text()
)
def test_any_text_is_answered_within_telegrams_limits(bot, telegram, caplog, text, name):
    user = telegram.user(name[:64])
    seen = bot.say(telegram.private(user), user, f"/r d6 #{text}"[:4096])
    assert seen.message.params["parse_mode"] == "HTML"
    bot.say(telegram.private(user), user, text[:4096])
    assert not caplog.records
