"""What the GM keeps behind the screen does not exist for the players, until the GM uses or reveals it."""

import pytest

from tests.support.chat import Chat, error, everything_in


@pytest.fixture(params=["savage", "deadreign"])
def chat(request):
    chat = Chat("en", request.param)
    chat.say_all("/gm", by="Gil")
    chat.say_all("/char Ann")
    behind(chat, "/screen")
    return chat


def behind(chat, *texts):
    return chat.say_all(*texts, by="Gil", private=True)


def moved(chat, **options):
    """Another group, into which the export has been pasted."""
    other = Chat("en")
    other.say_all("/gm", *chat.pages(**options), by="Gil")
    return other


def told(chat, *texts):
    """All that a player and the GM get for these in the group, and the table that a player's export makes."""
    replies = [chat.say(text) for text in texts]
    replies += [chat.say(text, "Gil") for text in ("/recap", "/table", "/saved", "/bestiary", "/note", "/effect")]
    return "\n".join([*map(everything_in, filter(None, replies)), moved(chat).memory.document])


@pytest.mark.parametrize(
    "note", ["/note zzz", "/note as Ann: zzz", "/note zzz as Ann", "/note party: zzz", '/note as "Ann": zzz']
)
def test_a_note_written_behind_the_screen_is_the_gms_whoever_it_is_about(chat, note):
    assert behind(chat, note).result["notes"] == ["zzz"]
    assert "zzz" not in told(chat, "/sheet", "/note", "/note party", "/recap", "/recap 1", "/undo", "/log")
    assert "zzz" in everything_in(behind(chat, "/recap zz"))


def test_the_gm_shows_a_note_with_a_tap_and_can_write_on_the_sheet(chat):
    behind(chat, "/note as Ann on the sheet: limps", "/note the mine is flooded")
    chat.tap("Show it", "Gil", private=True)
    assert chat.say("/note party").result["notes"] == ["the mine is flooded"]
    assert chat.say("/note").result["notes"] == ["limps"]
    assert behind(chat, "/note").result["notes"] == []


def test_secret_tables_and_rolls_do_not_exist_for_players(chat):
    behind(chat, "/table zzambush: zzwolves, zzbears", "/save party zzomen 1d13", "/zzambush", "/zzomen")
    assert chat.say("/zzambush") is None
    assert chat.say("/zzomen") is None
    assert error(chat.say("/table zzambush")) == "not_found"
    assert "zzamb" not in told(chat, "/table zza", "/table", "/saved", "/odds table zza", "/reveal zza", "/สุ่มzz")
    assert error(chat.say("/table zzambush show", "Gil")) == "forbidden"
    assert "zzwolves" not in everything_in(chat.say("/odds table zzambush", "Gil"))
    assert "zzomen" not in told(chat, "/saved", "/save party", "/unsave party zz")


@pytest.mark.parametrize("showing", ["/{}", "/reveal {}"])
def test_the_gms_use_in_the_group_reveals_them(chat, showing):
    behind(chat, "/table ambush: wolves, bears", "/save party omen 1d13")
    chat.say_all(showing.format("ambush"), showing.format("omen"), by="Gil")
    assert chat.say("/ambush", dice={2: [2]}).result["picked"] == "bears"
    assert chat.say("/omen +1", dice={13: [13]}).result["rolls"][0]["total"] == 14


def test_the_gms_slip_in_the_group_suggests_no_secret_table(chat):
    behind(chat, "/table rat: big, small")
    assert "rat" not in everything_in(chat.say("/table pirates", "Gil")).replace("pirates", "")
    assert chat.say("/table").result["tables"] == []


def test_a_secret_roll_on_a_secret_table_keeps_it_secret(chat):
    behind(chat, "/table ambush: wolves, bears")
    chat.say_all("/secret ambush", by="Gil")
    assert chat.say("/table").result["tables"] == []


def test_a_kept_foe_keeps_its_figures_from_the_players(chat):
    behind(chat, "/npc Bogling\n/gear zzclaw as Bogling", "/bestiary add Bogling", "/remove Bogling")
    assert "Bogling" not in told(chat, "/bestiary")
    chat.say_all("/bestiary Bogling x2", by="Gil")
    assert "Bogling" in chat.say("/bestiary").result["foes"]
    assert "zzclaw" not in told(chat, "/sheet Bogling1", "/gear as Bogling2")
    assert behind(chat, "/sheet Bogling2").result["gear"] == {"zzclaw": 1}
    assert error(moved(chat).say("/bestiary Bogling x3", "Gil")) == "rule"
    chat.say_all("/bestiary Bogling off", "/bestiary add Bogling1", by="Gil")
    assert "zzclaw" not in told(chat)


def test_a_label_put_on_behind_the_screen_runs_out_there(chat):
    behind(chat, "/effect Ann zzinfected 6 hours")
    assert "zzinfected" not in told(chat, "/sheet", "/status", "/effect", "/effect Ann off", "/recap")
    assert "zzinfected ⏳6 h" in everything_in(behind(chat, "/rename Ann Anna", "/effect"))
    assert "zzinfected" not in everything_in(chat.say_all("/time 7 hours", by="Gil"))
    assert "zzinfected has run out" in everything_in(behind(chat, "/recap"))
    behind(chat, "/effect Anna cursed", "/remove Anna")
    assert chat.table.campaign.gm_labels == []


def test_a_label_that_would_show_asks_first_and_one_repeated_in_the_group_keeps_its_time(chat):
    assert error(chat.say("/effect Ann dazed 3 rounds", "Gil", private=True)) == "syntax"
    behind(chat, "/effect Ann bitten 6 hours", "/time 2 hours")
    assert "bitten ⏳4 h" in everything_in(chat.say_all("/effect Ann bitten", by="Gil"))
    assert chat.table.campaign.gm_labels == []


def test_an_export_carries_money_labels_the_library_and_the_latest_entries(chat):
    chat.say_all("/give Ann 12.50$", "/money party 3", "/effect Ann bitten 6 hours", "/supply food 2", by="Gil")
    chat.say_all("/table weather: sun, rain", "/npc Imp", "/bestiary add Imp", "/save party omen d12", by="Gil")
    for start in (0, 40, 80):
        chat.say_all("\n".join(f"/note party: entry {number}" for number in range(start, start + 40)))
    behind(chat, "/note the butler did it", "/table ambush: wolves, bears")
    other = moved(chat)
    sheet = other.say_all("/sheet Ann").result
    assert (sheet["money"], sheet["effects"], other.say("/money party").result["money"]) == (12.5, ["bitten"], 3)
    assert (other.table.campaign.library, other.table.campaign.supplies) == (chat.table.campaign.library, {"food": 2})
    assert [bool(other.say(f"/recap entry {n}").result["entries"]) for n in (119, 20)] == [True, True]
    assert sum(each.notes for each in other.table.campaign.contents.leaves) == 100
    assert "butler" not in other.memory.document
    whole = moved(chat, by="Gil", private=True)
    assert whole.table.campaign.gm_library == chat.table.campaign.gm_library
    assert "butler" in whole.memory.document
