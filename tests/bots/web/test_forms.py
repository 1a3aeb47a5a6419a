"""A change on the page is a command."""

import pytest

from bots.chat.catalogue import REGISTRY
from bots.chat.model.reply import plain_text
from bots.chat.text.translator import translator
from bots.web import library
from engine.campaign.library import KINDS
from tests.support.page import Console

ORC = "Orc\nAttributes: Agility d6, Strength d8\nSkills: Fighting d8\nParry: 6; Toughness: 8\nRages 3 times a day"
MARKUP = '<img src=x onerror="alert(1)">'


def bram(table):
    return table.say("/sheet Bram").result


def test_a_form_changes_figures_traits_edges_weapons_gear_money_and_notes_as_one_step(table):
    ann, before = table.visitor(), bram(table)
    typed = {"Vigor": "d10", "Brawny": None, "Add": "street lore d8", "AP": "2", "Money": "12.50"}
    typed |= {"Add things": "rope, bandage 3", "Add a weapon": "bow 2d6 shooting", "A new note": "owes\n/gm"}
    page = ann.open("sheet", edit=1)
    saved = ann.press(page, "save", typed | {page.field("Add", 1): "Quick, Swamp Born"})
    assert all(each in saved.text for each in ("Vigor d6 → d10", "− Brawny", "axe: AP 0 → 2", "+ Swamp Born", "+ bow"))
    sheet = bram(table)
    assert (sheet["toughness"], sheet["money"], sheet["notes"]) == (7, 12.5, ["owes /gm"])
    assert (sheet["weapons"], sheet["gear"]) == (["axe", "bow"], {"rope": 1, "bandage": 3})
    assert not table.say('/check "street lore"', dice={8: [4], 6: [1]}).failed
    table.say_all("/undo")
    assert bram(table) == before


def test_the_undo_button_takes_the_change_back(table):
    ann = table.visitor()
    undone = ann.press(ann.press(ann.open("sheet", edit=1), "save", {"Name": "Bram the Bold"}), "Undo")
    assert "Taken back" in undone.text and bram(table)["name"] == "Bram"


def test_a_refused_form_comes_back_as_typed_with_each_error_by_its_field(table):
    ann, before = table.visitor(), bram(table)
    page = ann.press(ann.open("sheet", edit=1), "save", {"Pace": "8", "Vigor": "high", "Add a weapon": "stick"})
    assert page.status == 422
    assert page.errors.keys() == {page.field("Vigor"), page.field("Add a weapon")}
    assert [page.value(each) for each in ("Pace", "Vigor", "Add a weapon")] == ["8", "high", "stick"]
    assert bram(table) == before
    assert "Pace 6 → 8" in ann.press(page, "save", {"Vigor": "d6", "Add a weapon": ""}).text


def test_an_older_form_never_overwrites_anothers_change(table):
    ann = table.visitor()
    page = ann.open("sheet", edit=1)
    table.say_all("/char Bram vigor d12 pace 9", by="Gil")
    refused = ann.press(page, "save", {"Vigor": "d8", "Armor": "1"})
    assert "d12" in refused.errors[page.field("Vigor")] and refused.value("Pace") == "9"
    assert "Vigor d12 → d8" in ann.press(refused, "save").text
    assert ann.open("sheet", edit=1).value("Pace") == "9"


def test_a_form_sent_twice_is_played_once(table):
    ann = table.visitor()
    page = ann.open("sheet", edit=1)
    ann.press(page, "save", {"Money": "+5"})
    assert "done already" in ann.press(page, "save", {"Money": "+5"}).text
    assert bram(table)["money"] == 5


def test_anothers_sheet_can_be_read_and_not_changed(table):
    ann, bob = table.visitor(), table.visitor("Bob")
    assert "Fighting d8" in bob.open("sheet", name="Bram", edit=1).text
    page = bob.open("sheet", edit=1)
    page.forms[0]["action"] = ann.open("sheet", edit=1).forms[0]["action"]
    assert bob.press(page, "save", {"Pace": "1"}).status == 403


def test_a_player_throws_no_dice_there():
    with Console("sqlite://") as table:
        table.say_all("/lang en", "/game deadreign", "/char Dana hp 20")
        ann = table.visitor()
        page = ann.press(ann.open("sheet", edit=1), "save", {"HP": "3d6"})
        assert "thrown in the chat" in page.errors[page.field("HP")]


def test_the_gm_writes_on_a_sheet_in_the_open_or_in_secret(table):
    gil = table.visitor("Gil")
    typed = {"A new note": "limps", "A note for your eyes alone": "a traitor"}
    assert "a traitor" in gil.press(gil.open("sheet", name="Bram", edit=1), "save", typed).text
    gil.press(gil.open("sheet", name="Bram", edit=1), "save", {"Note 1": "limps badly"})
    assert bram(table)["notes"] == ["limps badly"]
    assert "traitor" not in table.visitor().open("sheet").html


@pytest.mark.parametrize(("game", "language"), [("savage", "ru"), ("deadreign", "th"), ("other", "en")])
def test_every_field_of_every_game_takes_its_own_sample(game, language):
    """So a new field needs no work here, and one whose form would not work fails."""
    with Console("sqlite://") as table:
        table.say_all(f"/lang {language}", f"/game {game}", translator(language).say(REGISTRY.games[game].demo))
        ann, kit, t = table.visitor(), REGISTRY.games[game].kit, translator(language)
        for row in (each for each in kit.fields.rows if each.form and each.words and not each.inner):
            if isinstance(row.form.sample, str):
                page, label = ann.open("sheet", edit=1), t.say(row.label) if row.label else t.word(row.words)
                field = next(names[0] for each, names in page.labels.items() if each.casefold() == label.casefold())
                saved = ann.press(page, "save", {field: t.option(None, row.form.sample)})
                assert saved.status == 200, (label, saved.errors)


def test_a_paste_is_shown_first_and_saved_with_its_corrections(table):
    gil = table.visitor("Gil")
    read = gil.press(gil.open("paste"), "read", {"text": ORC})
    assert "Not applied Rages 3 times a day" in read.text and "Orc" not in gil.open("gm").text
    assert gil.press(read, "save", {"Vigor": "high"}).status == 422 and "Orc" not in gil.open("gm").text
    assert "Vigor d10" in gil.press(read, "save", {"Vigor": "d10"}).text
    assert "Orc" not in plain_text(table.say("/status"))


@pytest.mark.parametrize("text", ["no sheet at all\nreally none", "Kim\nVigor: d8\n/bennies +9"])
def test_what_is_no_sheet_comes_back_with_its_error(table, text):
    ann = table.visitor()
    page = ann.press(ann.open("paste"), "read", {"text": text})
    assert page.status == 422 and page.errors and page.forms[0]["fields"]["text"] == text


def test_the_journal_is_by_session_and_can_be_searched(table):
    table.say_all("/note party: the sheriff lied", "/session", by="Gil")
    ann = table.visitor()
    assert "sheriff" not in ann.press(ann.open("journal"), "write", {"text": "the mine is flooded"}).text
    assert "sheriff" in ann.open("journal", session=1).text
    found = ann.open("journal", q="Sheriffs").text
    assert "the sheriff lied" in found and "mine" not in found
    assert not any(label.startswith("Strike out") for label, *_ in ann.open("journal", session=1).buttons)
    ann.press(ann.open("journal"), "Strike out: the mine is flooded")
    assert "mine" not in plain_text(table.say("/recap"))


def test_what_the_gm_writes_in_the_journal_is_the_partys(table):
    gil = table.visitor("Gil")
    assert "the ford is held" in gil.press(gil.open("journal"), "write", {"text": "the ford is held"}).text
    assert "the ford is held" in table.visitor().open("journal").text


@pytest.mark.parametrize("kind", [id for id in KINDS if id.rpartition(".")[0] in ("", "savage")])
def test_each_kind_of_entry_is_added_revealed_and_removed_on_the_gms_screen(table, kind):
    gil, sample = table.visitor("Gil"), library.sort_of(kind).sample
    if sample:
        page = gil.open("gm")
        [form] = [each for each in page.forms if each["fields"].get("kind") == kind]
        page.buttons = [each for each in page.buttons if each[2] is form]
        gil.press(page, "Save", {"name": "Omen", "body": sample.english})
    else:
        table.say_all("/npc Omen", "/bestiary add Omen", "/remove Omen", by="Gil", private=True)
    assert "Omen" not in table.visitor().open("file").html
    gil.press(gil.open("gm"), "Reveal: Omen")
    assert "Omen" in table.visitor().open("file").html
    gil.press(gil.open("gm"), "Remove: Omen")
    assert "Omen" not in gil.open("file").html


def test_players_text_stays_text(table):
    name = "<b>&'x"
    table.say_all(f'/rename Bram "{name}"', f"/note {MARKUP}", f"/note party: {MARKUP}", '/gear "<i>" 2')
    table.say_all(f"/roll d6 #{MARKUP}", by=MARKUP)
    ann = table.visitor()
    pages = [*map(ann.open, ("", "sheet", "journal")), ann.open("sheet", edit=1), ann.open("journal", q=MARKUP)]
    pages.append(ann.press(ann.open("paste"), "read", {"text": f"</textarea>{MARKUP}\nVigor: d8"}))
    for page in pages:
        assert "&lt;" in page.html and not any(each in page.html for each in ("<img src=x", name, "<i>"))
