"""The ready heroes and foes."""

import pytest

from bots.chat.toolkit.sheets.shelves import FOES, HEROES, shelf
from engine.savage import building
from locales import LANGUAGES
from tests.support.chat import Chat, buttons_of

GAMES = ("savage", "deadreign")
everywhere = pytest.mark.parametrize(("language", "game"), [(code, game) for code in LANGUAGES for game in GAMES])


def sheets(chat, game):
    return getattr(chat.table, game).characters


def everyone(language, game):
    chat = Chat(language, game)
    for kind, command in ((HEROES, "/char"), (FOES, "/npc")):
        for ready in shelf(game, kind, language):
            chat.say_all(f"{command}\n{ready.text}", by=ready.name)
    return chat


def figures(sheet):
    """All of a sheet but its words."""
    fields = sheet.model_dump(exclude={"name", "group", "owner", "occ_name"})
    fields["weapons"] = [weapon | {"name": ""} for weapon in fields["weapons"]]
    return fields | {key: list(fields.get(key, {}).values()) for key in ("gear", "skills")}


@everywhere
def test_each_pastes_with_no_note_and_the_same_figures_in_every_language(language, game):
    assert [len(shelf(game, kind, language)) for kind in (HEROES, FOES)] == [6, 14 if game == "deadreign" else 12]
    made = sheets(everyone(language, game), game)
    plain = {each.name for each in shelf(game, FOES, language)[1:3] if game == "deadreign"}  # As `/npc` makes them.
    assert [each.name for each in made if each.notes] == []
    assert {each.group or each.name for each in made if not each.weapons} == plain
    assert list(map(figures, made)) == list(map(figures, sheets(everyone("en", game), game)))


@everywhere
def test_each_comes_back_from_an_export(language, game):
    chat, other = everyone(language, game), Chat()
    for page in range(1, chat.say("/export").result["pages"] + 1):
        other.say_all(chat.say(f"/export {page}").copyable)
    back, made = ([each.model_dump(exclude={"owner", "free"}) for each in sheets(at, game)] for at in (other, chat))
    assert back == made


@everywhere
def test_each_is_one_tap_and_can_be_undone(language, game):
    for command, kind in (("/heroes", HEROES), ("/bestiary", FOES)):
        chat = Chat(language, game)
        for button, ready in zip(buttons_of(chat.say(command)), shelf(game, kind, language), strict=False):
            chat.say_all(button.command)
            assert [each.group or each.name for each in sheets(chat, game)] == [ready.name] * ready.pack
            chat.say_all("/undo")


def test_the_savage_heroes_keep_to_the_points():
    state = everyone("en", "savage").table.savage
    for hero in state.heroes():
        left = building.points(state, hero)
        assert left.attribute == 0, hero.name
        assert min(left) >= 0, hero.name


def test_a_hero_who_is_taken_is_offered_to_nobody_else():
    chat = Chat("en", "savage")
    chat.say_all("/heroes Bram", "/wound Bram 1")
    assert "Bram" not in chat.say("/heroes", "Kim").result["heroes"]
    assert chat.say("/heroes Bram", "Kim").result["error"] == "rule"
    assert chat.say("/heroes Bram").result["wounds"] == 1


def test_the_dead_come_alone_or_in_a_pack_and_have_heads():
    chat = Chat("th", "deadreign")
    chat.say_all("/bestiary Shambler x2", "/bestiary Hulk")
    assert [(each.breed, each.head > 0) for each in sheets(chat, "deadreign")] == [
        *[("sloucher", True)] * 2,
        ("zombie", True),
    ]


@pytest.mark.parametrize("game", GAMES)
def test_practice_starts_a_fight_in_which_the_hero_is_first(game):
    for seed in range(8):
        chat = Chat("en", game, seed)
        reply = chat.say_all("/practice")
        assert reply.result["turn"] == getattr(chat.table, game).active["Player"]
        chat.say_all("/undo")
        assert not sheets(chat, game)
