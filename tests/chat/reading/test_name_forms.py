import pytest

from bots.chat.parse.names import matching
from tests.support.chat import Chat, buttons_of


@pytest.mark.parametrize(
    ("typed", "want"),
    [
        ("анне", ["Анна"]),
        ("Бандитов", ["Бандит"]),
        ("бандиту2", ["Бандит2"]),
        ("бандит1", ["Бандит1"]),
        ("Павлу", ["Павел"]),
        ("льва", ["Лев"]),
        ("Игорем", ["Игорь"]),
        ("черному рыцарю", ["Чёрный рыцарь"]),
        ("сом", []),
        ("สม", ["สมชาย", "สมหญิง"]),
        ("thugs", ["Thug"]),
    ],
)
def test_names_match_by_their_start_and_in_russian_cases(typed, want):
    roster = ["Анна", "Бандит", "Бандит1", "Бандит2", "Бандит12", "Павел", "Лев", "Игорь", "Чёрный рыцарь", "Thug"]
    assert matching(typed, [*roster, "สมชาย", "สมหญิง"]) == want


def test_an_ambiguous_name_gets_a_button_for_each_match():
    chat = Chat()
    chat.say_all("/npc Wolf", "/npc «Wolf King»")
    assert [button.label for button in buttons_of(chat.say("/remove wo"))] == ["Wolf", "Wolf King"]
    chat.tap("King")
    assert [each.name for each in chat.table.savage.characters] == ["Wolf"]
