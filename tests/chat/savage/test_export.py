"""An export rebuilds every sheet as it stands."""

from hypothesis import given, settings
from hypothesis import strategies as st

from tests.support.chat import Chat

FIELDS = (
    *(
        "fighting d12+2",
        "notice d4-1",
        "shooting d8",
        "shooting unskilled",
        '"Old lore" d6',
        "плавание к8",
        "ว่ายน้ำ d10",
    ),
    *(
        "armor 3",
        "parry 9",
        "toughness 11 (4)",
        "toughness 0",
        "bennies 1/5",
        "bennies 2",
        "wildcard",
        "extra",
        "wild d10",
    ),
    *("quick", "hesitant", "improved level headed", "wounds 2", "wounds 4", "fatigue 3", "shaken", "support -2"),
    *("hindrance loyal", "hindrance major vow", "major ugly", "arcane background psionics", "edge Swamp Born"),
    *("power light", "power warrior's gift", "fighting +1", "two-gun kid", "heavy armor"),
    *("incapacitated", "stable", "bleeding", "dead", "permanent injury", "injury for a day", "healthy"),
)
WEAPONS = ('"long sword" str+d8', "ap 2d8 ap 2 rof 3", "нож d4+str thrown", "fist str-1", "ระเบิด 2*d6", "Strength str")
SHIELDING = ("/weapon rapier str+d4 parry +1 min d6", "/gear medium shield", "/gear mail (+3)")
NAMES = ("Анна", '"Old Tom"', "Strength", "โจร", "โจร1", "โจร2", "โจร3")
CHANGES = (
    st.builds("/npc {} {}".format, st.sampled_from(NAMES), st.sampled_from(FIELDS))
    | st.builds("/weapon {} as {}".format, st.sampled_from(WEAPONS), st.sampled_from(NAMES))
    | st.builds("{} as {}".format, st.sampled_from(SHIELDING), st.sampled_from(NAMES))
)


def sheets(chat):
    """An export lists Edges and Hindrances apart, so their order among each other is not kept."""
    return [
        each.model_dump(exclude={"owner", "free"}) | {"hero": each.owner is not None, "edges": sorted(each.edges)}
        for each in chat.table.savage.characters
    ]


@settings(max_examples=25, derandomize=True, deadline=None)
@given(st.sampled_from(["ru", "th", "en"]), st.lists(CHANGES, min_size=4, max_size=25), st.integers(0, 3))
def test_every_sheet_comes_back_the_same(language, changes, gm_bennies):
    chat, other = Chat(language, "savage"), Chat("th", "deadreign")
    chat.say_all("/char Анна", '/npc "Old Tom"', "/npc Strength", "/npc โจร x3", f"/bennies gm {gm_bennies}", *changes)
    for page in range(1, chat.say("/export").result["pages"] + 1):
        other.say_all(chat.say(f"/export {page}").copyable, by="Somebody")
    assert sheets(other) == sheets(chat)
    assert other.table.savage.gm_bennies == gm_bennies
