import pytest

from tests.support.database import query


def gm(bot, chat):
    return query(bot.database_url, f"SELECT gm FROM chats WHERE address = 'telegram:{chat.id}'")[0][0]


@pytest.fixture
def group(telegram, boris):
    return telegram.group(admins=[boris])


def test_an_admin_is_found_in_the_list_when_the_lookup_fails(bot, telegram, group, anna, boris):
    bot.say(group, anna, "/gm")
    telegram.fail("getChatMember", 400, "Bad Request: CHAT_ADMIN_REQUIRED")
    bot.say(group, boris, "/gm")
    assert gm(bot, group) == f"telegram:{boris.id}"


def test_when_telegram_does_not_say_nothing_is_granted_and_the_refusal_says_why(bot, telegram, group, anna, boris):
    bot.say(group, anna, "/gm")
    usual = bot.say(group, telegram.user("Вера"), "/gm").text
    telegram.fail("getChatMember")
    telegram.fail("getChatAdministrators")
    assert bot.say(group, boris, "/gm").text != usual
    assert gm(bot, group) == f"telegram:{anna.id}"


def test_the_seat_of_a_gm_who_left_unnoticed_can_be_taken(bot, telegram, group, anna):
    bot.say(group, anna, "/gm")
    group.gone.add(anna.id)
    bot.say(group, vera := telegram.user("Вера"), "/gm")
    assert gm(bot, group) == f"telegram:{vera.id}"


def test_an_anonymous_gm_uses_their_own_buttons_and_stays_anonymous(bot, telegram, group, anna, boris):
    group.anonymous[boris.id] = "Мастер"
    named = telegram.user("Вера")
    group.admins.add(named.id)
    seat = bot.say(group, None, "/gm", author_signature="Мастер")
    assert all(bot.tap(seat, other, data="/set bare off").alert for other in (anna, named))
    assert not bot.tap(seat, boris, data="/set bare off").alert
    rolled = bot.tap(seat, boris, data="/r d20").text
    assert ("Мастер" in rolled, "Борис" in rolled) == (True, False)
    assert bot.tap(bot.say(group, None, "/pad"), boris, data="/pad").message is group.messages[-1]
    assert group.messages[-1].edits == 1


def test_a_gm_who_turns_anonymous_keeps_their_buttons(bot, group, boris):
    seat = bot.say(group, boris, "/gm")
    group.anonymous[boris.id] = ""
    bot.say(group, None, "/r d20")
    assert not bot.tap(seat, boris, data="/set bare off").alert


def test_taps_cost_no_lookup_where_nobody_has_played_anonymously(bot, telegram, group, boris):
    assert bot.tap(bot.say(group, boris, "/r d20"), boris, data="/r d20")
    assert [call for call in telegram.calls_of("getChatMember") if call.chat == group.id] == []
