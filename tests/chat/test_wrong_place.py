"""A command that would reach the wrong character, name or table says so."""

from bots.chat.model.reply import plain_text
from tests.support.chat import Chat, buttons_of


def test_removing_a_label_never_offers_to_delete_its_bearer():
    chat = Chat("en", "other")
    chat.say_all("/char Grok hp 30", "/effect Grok paralyzed", "/gear rope")
    for text, left in (("/remove paralyzed from Grok", "effects"), ("/remove rope", "gear")):
        offers = buttons_of(chat.say(text))
        assert not any(each.command.startswith("/remove") for each in offers)
        chat.say(offers[0].command)
        assert not chat.say("/sheet").result[left]


def test_a_dice_table_is_rolled_by_the_start_of_its_name():
    chat = Chat("th", "deadreign")
    chat.say("/ตาราง อากาศกลางอ่าว\n1 ฝน\n2 แดด")
    assert chat.say("/ทอยอากาศ 2 ครั้ง").result["command"] == "table"


class _InAGroup:
    def campaigns_of(self, player):
        return {-1: None}


def test_a_private_chat_says_that_it_is_not_the_groups_table():
    chat, apart = Chat("en", "savage"), "table of its own"
    assert apart not in plain_text(chat.say("/note report the crates", private=True))
    next(iter(chat._private.values())).guests = _InAGroup()
    assert apart in plain_text(chat.say("/note and the boat", private=True))
    assert apart not in plain_text(chat.say("/roll d6", private=True))
