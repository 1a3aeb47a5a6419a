"""Spent buttons, and the chat's own menu."""

from bots.chat import notices


def commands_on(seen):
    return [key["callback_data"] for row in seen.message.keyboard for key in row]


def test_a_spent_button_goes_and_the_others_stay(bot, group, anna):
    bot.say(group, anna, "/game savage\n/char Fox shooting d8")
    rolled = bot.say(group, anna, "/check shooting")
    before = commands_on(rolled)
    [benny] = [command for command in before if "^" in command][:1]
    assert not bot.tap(rolled, anna, data=benny).alert
    assert benny not in commands_on(rolled)
    assert all(command in commands_on(rolled) for command in before if "^" not in command)
    assert bot.tap(rolled, anna, data=benny).alert


def test_another_players_live_button_stays(bot, telegram, group, anna, boris):
    hers, his = (
        next(key for row in bot.say(group, user, text).message.keyboard for key in row if "^" in key["callback_data"])
        for user, text in ((anna, "/char Fox\n/check d8"), (boris, "/char Owl\n/check d8"))
    )
    shared = bot.say(group, anna, "/r d6")
    shared.message.keyboard = [[hers, his]]
    assert not bot.tap(shared, anna, data=hers["callback_data"]).alert
    assert shared.message.keyboard == [[his]]
    assert not bot.tap(shared, boris, data=his["callback_data"]).alert
    assert shared.message.keyboard == []


def test_a_refused_tap_removes_nothing(bot, group, anna, boris):
    rolled = bot.say(group, anna, "/gm\n/char Fox\n/check d8")
    before = commands_on(rolled)
    assert bot.tap(rolled, boris, data=next(command for command in before if "^" in command)).alert
    assert commands_on(rolled) == before


def test_the_menu_follows_the_chats_game_in_every_language(bot, telegram, group, anna):
    def menu(code):
        return [(entry["command"], entry["description"]) for entry in telegram.commands.get((code, group.id), [])]

    bot.say(group, anna, "/r d20")
    assert menu("") == []
    for game in ("savage", "deadreign"):
        bot.say(group, anna, f"/game {game}")
        assert [menu(code) for code in ("", "th")] == [notices.menu(language, game) for language in ("ru", "th")]
    calls = len(telegram.calls_of("setMyCommands"))
    bot.say(group, anna, "/r d20")
    assert len(telegram.calls_of("setMyCommands")) == calls
    bot.say(group, anna, "/forget yes")
    assert menu("") == menu("th") == []
