import random

import pytest

from engine.campaign import journal as journal_module
from engine.campaign.carrying import Carried, carried, unload
from engine.campaign.journal import Journal
from engine.campaign.library import SHARED_ROLLS, Library
from engine.campaign.state import LONGEST_ENTRY, MAX_ENTRIES, Campaign, Entry, Event
from engine.errors import LimitError, NotFoundError


def texts(journal):
    return [each.text for each in journal.latest()][::-1]


@pytest.fixture
def small(monkeypatch):
    """Thirty entries in pages of four."""
    monkeypatch.setattr(journal_module, "MAX_ENTRIES", 30)
    monkeypatch.setattr(journal_module, "PAGE_SIZE", 4)


@pytest.mark.parametrize("seed", range(5))
def test_the_pages_hold_what_a_plain_list_would(small, seed):
    chance, campaign, plain = random.Random(seed), Campaign(), []
    journal = Journal(campaign)
    for step in range(400):
        notes = [each for each in plain if each[0]]
        match chance.choice(["note", "note", "event", "event", "strike", "session"]):
            case "note" if len(notes) == 30:
                with pytest.raises(LimitError):
                    journal.write("one too many")
            case "note":
                plain.append((journal.write(f"note {step}")[0].number, campaign.session, f"note {step}"))
            case "event":
                journal.record(Event.FOUND, text=f"find {step}")
                plain.append((0, campaign.session, f"find {step}"))
            case "strike" if notes:
                plain.remove(gone := chance.choice(notes))
                assert journal.strike(gone[0]).text == gone[2]
            case "session":
                campaign.session += 1
        if len(plain) > 30:
            plain.remove(next(each for each in plain if not each[0]))
        assert [(each.number, each.session, each.text) for each in journal.latest()] == plain[::-1]
        session = chance.randint(1, campaign.session)
        assert [each.text for each in journal.latest(session)] == [
            each[2] for each in plain[::-1] if each[1] == session
        ]
        assert [each.text for each in journal.search(lambda text: "7" in text)] == [
            each[2] for each in plain[::-1] if "7" in each[2]
        ]
        assert set(campaign.pages) == set(campaign.words) == {each.key for each in campaign.contents.leaves}
    assert len(campaign.pages) <= 2 * 30 / 4 + 2


def test_the_five_thousand_and_first_note_is_refused_and_an_automatic_entry_never():
    journal = Journal(Campaign())
    journal.extend([Entry(number=number, text="x") for number in range(1, MAX_ENTRIES + 1)])
    journal.record(Event.DEATH, ["Ann"])
    with pytest.raises(LimitError):
        journal.write("more")
    assert len(journal) == MAX_ENTRIES
    assert {each.event for each in journal.latest()} == {Event.NOTE}


def test_automatic_entries_make_room_for_notes_and_for_the_library(monkeypatch):
    monkeypatch.setattr(journal_module, "MAX_BYTES", 1000)
    campaign = Campaign()
    journal = Journal(campaign)
    for number in range(20):
        journal.record(Event.FOUND, text=f"find {number}")
    assert texts(journal) == [f"find {number}" for number in range(11, 20)]
    journal.write("n" * 300)
    Library(campaign).put(SHARED_ROLLS, "omen", "1" * 450)
    assert texts(journal) == ["find 19", "n" * 300]
    with pytest.raises(LimitError):
        journal.write("n" * 300)


def test_a_very_long_note_is_several_and_loses_no_word():
    words = [f"word{number}" for number in range(400)]
    notes = Journal(Campaign()).write(" ".join(words))
    assert [word for each in notes for word in each.text.split()] == words
    assert max(len(each.text) for each in notes) <= LONGEST_ENTRY


def test_a_struck_number_is_not_given_again():
    journal = Journal(Campaign())
    journal.write("first")
    journal.strike(1)
    assert journal.write("second")[0].number == 2
    with pytest.raises(NotFoundError):
        journal.strike(1)


def test_a_secret_entry_hides_the_open_one_only_behind_the_screen():
    campaign = Campaign()
    players, gm, screen = Library(campaign), Library(campaign, gm=True), Library(campaign, screened=True)
    gm.put(SHARED_ROLLS, "Omen", "d6")
    screen.put(SHARED_ROLLS, "omen", "d20")
    assert [each.find(SHARED_ROLLS, "OMEN") for each in (players, gm, screen)] == ["d6", "d6", "d20"]
    assert players.use(SHARED_ROLLS, "omen") == "d6"
    assert gm.use(SHARED_ROLLS, "omen") == players.find(SHARED_ROLLS, "omen") == "d20"
    assert (campaign.gm_library, campaign.gm_library_size) == ({}, 0)


def test_a_load_adds_to_a_campaign_once_however_often_it_comes():
    source, other = Campaign(clock=5, session=3, currency="$"), Campaign()
    Journal(source).write("theirs", by="someone")
    Journal(source, secret=True).write("hidden")
    Library(source).put(SHARED_ROLLS, "omen", "d12")
    Journal(other).write("ours")
    load = carried(source, secrets=False)
    assert "hidden" not in load.model_dump_json()
    assert "someone" not in load.model_dump_json()
    for _ in range(2):
        unload(other, load)
    assert [(each.number, each.text) for each in Journal(other).latest()] == [(2, "theirs"), (1, "ours")]
    assert (other.clock, other.session, other.library) == (5, 3, source.library)
    assert carried(Campaign(), secrets=True) == Carried()


@pytest.mark.parametrize(
    "library",
    [
        {"spell:x": "1"},
        {"roll:": '"d6"'},
        {"roll:x": "7"},
        {"table:x": '{"count":1,"sides":6,"rows":[[1,2,"a"],[4,6,"b"]]}'},
    ],
)
def test_a_load_that_no_play_could_make_is_refused(library):
    with pytest.raises((ValueError, LookupError)):
        unload(Campaign(), Carried.model_validate({"open": {"library": library}}))
