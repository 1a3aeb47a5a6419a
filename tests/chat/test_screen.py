"""What the GM does in private stays there."""

import pytest

from bots.chat.model.incoming import Event
from bots.chat.model.reply import plain_text
from tests.support.chat import Chat, error, everything_in, games_of

FOES = {
    "savage": "/npc Dragon wc fighting d12 vigor d10 toughness 37 parry 3\n/weapon fangs str+d8 as Dragon",
    "deadreign": "/npc Dragon hp 37 sdc 0 attacks 7\n/weapon fangs 2d6 as Dragon",
}
both_games = pytest.mark.parametrize("game", FOES)


def prepared(game):
    chat = Chat("en", game)
    chat.say_all("/gm", by="GM")
    chat.say_all("/char Ann fighting d8" if game == "savage" else "/char Ann hp 20")
    chat.say_all("/screen", FOES[game], by="GM", private=True)
    return chat


def names(chat):
    return [each["name"] for each in chat.say("/status").result["characters"]]


@both_games
@pytest.mark.parametrize("by", ["Player", "GM"])
def test_a_hidden_foe_is_in_no_reply_to_the_group_even_the_gms(game, by):
    chat = prepared(game)
    for text in ("/status", "/export", "/sheet Dr", "/attack vs Dr", "/attack fang", "/init", "/log", "/undo", "/pad"):
        said = everything_in(chat.say(text, by, keeps_tracker=True))
        assert "Dragon" not in said and "fangs" not in said, text


@both_games
def test_a_player_who_guesses_the_name_learns_nothing(game):
    chat, empty = prepared(game), prepared(game)
    chat.say_all("/npc Rat", by="GM", private=True)
    empty.say_all("/remove Dragon", by="GM", private=True)
    for text in ("/sheet Dragon", "/attack vs Dragon", "/char Dragon", "/char Dragon yes", "/status"):
        assert everything_in(chat.say(text)) == everything_in(empty.say(text)), text
    assert chat.say("/sheet Dragon_", "GM", private=True).result["name"] == "Dragon_"


@both_games
@pytest.mark.parametrize("text", ["/init Ann Dragon", "/sheet dragon", "/reveal Dragon", "/attack as Dragon vs Ann"])
def test_the_gm_brings_a_foe_on_by_naming_it_and_its_sheet_stays_the_gms(game, text):
    chat = prepared(game)
    chat.say_all(text, by="GM")
    assert names(chat) == ["Ann", "Dragon"]
    for look in (
        "/status",
        "/sheet Dragon",
        "/export",
        "/odds attack vs Dragon",
        "/odds damage 2d6 vs Dragon",
        "/init",
    ):
        said = everything_in(chat.say(look, keeps_tracker=True))
        assert look == "/export" or "37" not in said, said
        assert "fangs" not in said, said
    assert "37" in plain_text(chat.say("/sheet Dragon", "GM", private=True))


@both_games
def test_a_label_or_a_failed_command_reveals_nobody(game):
    chat = prepared(game)
    chat.say_all("/r d20 Dragon", by="GM")
    assert chat.say("/attack as Dragon vs Nobody", "GM").failed
    assert names(chat) == ["Ann"]


@both_games
def test_the_reveal_button_and_its_undoing(game):
    chat = prepared(game)
    chat.tap("Reveal", "GM", private=True)
    assert names(chat) == ["Ann", "Dragon"]
    assert error(chat.say("/undo", "GM")) == "rule"
    chat.tap("Undo", "GM")
    assert names(chat) == ["Ann"]


@both_games
def test_a_hidden_foe_cannot_be_put_where_the_players_would_see_it(game):
    chat = prepared(game)
    assert error(chat.say("/init Ann Dragon", "GM", private=True)) == "rule"
    chat.tap("reveal", "GM", private=True)
    assert chat.say("/init Ann Dragon", "GM", private=True).result["round"] == 1


def test_the_whole_cast_can_be_veiled():
    chat = Chat("en", "savage")
    chat.say_all("/gm", "/npc Orc toughness 37", "/set hide-cast on")
    assert "37" not in everything_in(chat.say("/sheet Orc"))
    chat.say_all("/set hide-cast off")
    assert chat.say("/sheet Orc").result["toughness"] == 37


def test_nothing_done_in_private_is_the_groups_last_roll():
    chat = prepared("savage")
    chat.say("/check d8 #door", "GM", dice={8: [2], 6: [3]})
    chat.say_all("/check d12 #butler", "/save trap d20 #butler", by="GM", private=True)
    assert chat.say("/fix +1", "GM", dice={}).result["rolls"][0]["total"] == 4
    for text in ("/benny", "/again", "/saved", "/log", "/export"):
        assert "butler" not in everything_in(chat.say_all(text, by="GM")), text
    assert "butler" in plain_text(chat.say("/again", "GM", private=True))
    assert "d12" in plain_text(chat.say("/benny", "GM", private=True))


def test_the_screen_stays_with_its_group_and_offers_the_others():
    first = Chat("en", "savage")
    second = first.beside("en", "savage")
    first.say_all("/gm", chat_title="Mondays")
    assert first.say("/screen", private=True).result["group"] == "Mondays"
    second.say_all("/gm", "/r d6", chat_title="Fridays")
    first.say_all("/npc Wolf", private=True)
    assert [len(chat.table.savage.backstage) for chat in (first, second)] == [1, 0]
    first.say_all("/screen off", private=True)
    assert first.say("/screen", private=True).result["group"] == "Fridays"
    assert first.tap("Mondays", private=True).result["group"] == "Mondays"


def test_the_screen_is_only_for_the_gm_and_only_in_private():
    chat = Chat()
    assert error(chat.say("/screen", private=True)) == "forbidden"
    chat.say_all("/gm")
    assert error(chat.say("/screen")) == "rule"
    assert error(chat.say("/screen ^1", "Other", private=True)) == "forbidden"
    chat.say_all("/screen /npc Wolf", "npc Bear", "/r d1000", private=True)
    assert chat.memory.logged == []
    chat.say_all("/gm off")
    assert error(chat.say("/npc Troll", private=True)) == "forbidden"
    chat.say_all("/screen off", "/npc Troll", private=True)
    assert [each.name for each in chat.table.savage.backstage] == ["Wolf", "Bear"]


@both_games
def test_an_export_from_behind_the_screen_keeps_who_is_hidden_veiled_and_open(game):
    chat = prepared(game)
    chat.say_all("/npc Rat x2", by="GM", private=True)
    chat.say_all("/npc Wolf", "/init Ann Wolf Dragon", by="GM")
    there = Chat("en")
    there.say_all("/gm", by="GM")
    there.say_all("/screen", *chat.pages("GM", private=True), by="GM", private=True)
    assert games_of(there.table) == games_of(chat.table)


def test_a_blind_roll_needs_a_gm_and_is_theirs_alone():
    chat = Chat("en")
    assert error(chat.say("/blind d20")) == "rule"
    chat.say_all("/gm", by="GM")
    told = chat.say("/blind d1000", dice={1000: [737]})
    assert error(chat.tap("Peek", reply=told, can_whisper=True)) == "forbidden"
    assert "737" in plain_text(chat.tap("Peek", "GM", reply=told, can_whisper=True))
    for text in ("/log", "/stats", "/fix +1", "/again", "/export"):
        assert "73" not in everything_in(chat.say(text)), text
    assert "737" not in chat.memory.document


@both_games
def test_a_fight_with_new_foes_is_sent_to_the_group_and_not_to_reveal_those_who_were_never_made(game):
    chat = prepared(game)
    assert error(chat.say("/practice", "GM", private=True)) == "rule"
    assert "/reveal" not in everything_in(chat.last)


@both_games
def test_the_gms_fix_brings_a_foe_on_as_the_attack_typed_so_would(game):
    chat = prepared(game)
    chat.say_all("/npc Rat\n/npc Wolf" if game == "savage" else "/npc Rat hp 9\n/npc Wolf hp 9", by="GM")
    chat.say_all("/attack as Ann vs Rat")
    assert error(chat.say("/fix vs Dragon")) == "not_found"
    chat.say_all("/attack as Wolf vs Rat", "/fix vs Dragon", by="GM")
    assert "Dragon" in names(chat)


def test_an_undo_behind_the_screen_says_there_what_it_took_back():
    chat = prepared("savage")
    chat.say_all("/npc Rat", "/undo", by="GM", private=True)
    assert "Rat" in chat.text


def test_a_message_unsent_behind_the_screen_leaves_no_text_at_the_groups_table():
    chat = prepared("savage")
    for text in ("/check d8 #butler", "/secret d20 #butler"):
        chat.say_all(text, by="GM", private=True, message_id="7")
    chat.say("", "GM", private=True, event=Event.UNSENT, message_id="7")
    assert "butler" not in chat.memory.document + repr(chat.memory.secrets)


@both_games
def test_hidden_foes_kept_in_a_private_chat_are_in_its_export(game):
    chat, there = prepared(game), Chat("en")
    chat.say_all(*chat.pages("GM", private=True), by="Keeper", private=True)
    there.say_all(*chat.pages("Keeper", private=True))
    assert games_of(there.table) == games_of(chat.table)


@pytest.mark.parametrize(
    ("game", "sheet", "slips", "used"),
    [
        (
            "savage",
            "lockcraft d6 power hexbolt",
            ["/reload as Ann rifle", "/check lockcruft", "/cast hexbalt"],
            "/attack",
        ),
        ("deadreign", "hp 9 lockcraft 45%", ["/strike stangers vs Ann", "/skill lockcruft as Ann"], "/strike"),
    ],
)
def test_a_slip_of_the_gm_in_the_group_offers_nothing_of_a_veiled_sheet(game, sheet, slips, used):
    chat = Chat("en", game)
    chat.say_all("/heroes " + {"savage": "Bram", "deadreign": "Dana"}[game], "/rename Ann")
    chat.say_all("/gm", by="GM")
    chat.say_all("/screen", f"/npc Wasp {sheet}\n/weapon stingers 1d6\n/weapon barb 1d4", by="GM", private=True)
    chat.say_all("/reveal Wasp", by="GM")
    for text in slips:
        shown = everything_in(chat.say(text, by="GM"))
        assert not any(secret in shown for secret in ("stingers", "barb", "lockcraft", "hexbolt")), shown
    chat.say_all(f"{used} sting vs Ann as Wasp", by="GM")


def on_stage(game):
    chat = prepared(game)
    chat.say_all("/weapon axe 2d6 as Dragon", by="GM", private=True)
    chat.say_all("/reveal Dragon", by="GM")
    return chat


@both_games
@pytest.mark.parametrize("text", ["/attack as Dragon vs Ann Spoon", "/attack Spoon as Dragon vs Ann"])
def test_the_gms_slip_in_the_group_offers_no_weapon_of_a_veiled_sheet(game, text):
    reply = on_stage(game).say(text, "GM")
    assert reply.failed
    assert "fangs" not in everything_in(reply)


@both_games
@pytest.mark.parametrize("typed", ["fangs", "fang", "axe"])
def test_the_gm_names_a_weapon_of_a_veiled_sheet_in_the_group(game, typed):
    assert not on_stage(game).say(f"/attack as Dragon vs Ann {typed}", "GM").failed


@both_games
def test_a_short_word_is_not_the_start_of_a_veiled_weapon(game):
    reply = on_stage(game).say("/attack as Dragon vs Ann fa", "GM")
    assert reply.failed
    assert "fangs" not in everything_in(reply)


@both_games
def test_a_player_cannot_guess_at_a_veiled_sheets_weapons(game):
    chat = on_stage(game)
    assert "fangs" not in everything_in(chat.say("/attack as Dragon vs Ann fang"))


def test_the_screen_is_asked_again_for_the_campaign_last_played_in_its_chat():
    chat = Chat("en", "savage")
    chat.say_all("/gm", chat_title="Club")
    chat.say_all("/screen", private=True)
    chat.say_all("/campaign new Arkham", "/gm", chat_title="Club", topic="b")
    assert chat.say("/screen", private=True).result["group"] == "Arkham · Club"
    assert chat.tap("main · Club", private=True).result["group"] == "main · Club"


@both_games
def test_a_player_learns_nothing_by_guessing_at_a_veiled_weapon(game):
    right, wrong = (everything_in(on_stage(game).say(f"/attack vs Dragon {each}")) for each in ("fang", "tusk"))
    assert right.replace("fang", "tusk") == wrong


@both_games
def test_the_gm_brings_a_foe_on_by_opening_a_line_with_its_name(game):
    chat = prepared(game)
    chat.say_all("/Dragon attacks Ann", by="GM")
    assert names(chat) == ["Ann", "Dragon"]
