from contextlib import contextmanager

import pytest

from bots.chat.model.records import MAX_LOG_ENTRIES, MAX_SECRETS, MAX_UNDO_STEPS, LogEntry, Secret, UndoStep
from bots.chat.model.reply import Reply
from bots.store import chats, events, outbox
from bots.store.chats import Note
from bots.store.memory import TRIM_LOG_EVERY, StoredMemory
from tests.support.database import count, query


@pytest.fixture
def memory(database):
    @contextmanager
    def of(address="t:1"):
        with database.transaction() as transaction:
            yield StoredMemory(chats.lock(transaction, address))

    return of


def entry(number, **fields):
    usual = {"player": "t:7", "name": "Анна", "caption": "ทอย d20", "outcome": "🎲 12", "thrown": {20: (1, 12)}}
    return LogEntry(number=number, **usual | fields)


def secret(number, **fields):
    return Secret(number=number, **{"roller": "t:7", "gm": "t:8", "caption": "d20", "outcome": "3"} | fields)


def step(number):
    return UndoStep(way_back=f'{{"n": {number}}}', summary="удар", first_number=number, last_number=number + 1)


def test_each_chat_has_its_own_records(memory):
    with memory() as one:
        assert one.load() is None
        one.save('{"я": 1}', {("a", "б"): "1", ("a", "в"): "2", ("b", "б"): "3"})
        one.save('{"я": 1}', {("a", "б"): "4", ("a", "в"): None})
        one.log([entry(1, message_id="m"), entry(2, thrown={1_000_000: (1000, 10**9), 6: (2, 7)})])
        one.push_undo(step(1))
        one.keep_secret(secret(3))
    with memory("t:2") as other:
        assert (other.load(), other.entries(9), other.undo_steps(1), other.secret(3)) == (None, [], [], None)
        assert other.parts() == {}
    with memory() as one:
        assert one.load() == '{"я": 1}'
        assert one.parts() == {("a", "б"): "4", ("b", "б"): "3"}
        assert (one.part("a", "б"), one.part("a", "в"), one.folder("b"), one.names("a")) == (
            "4",
            None,
            {"б": "3"},
            ["б"],
        )
        assert one.entries(9) == [entry(2, thrown={1_000_000: (1000, 10**9), 6: (2, 7)}), entry(1, message_id="m")]
        assert (one.secret(3), one.secret(4), one.secret(10**30)) == (secret(3), None, None)


def test_characters_that_a_database_refuses_become_spaces(memory):
    with memory() as one:
        one.log([entry(1, caption="a\0b\ud800c")])
        assert one.entries(1)[0].caption == "a b c"


def test_the_log_keeps_the_newest_rolls(memory, database_url):
    last = MAX_LOG_ENTRIES + 2 * TRIM_LOG_EVERY + 7
    with memory() as one:
        for number in range(1, last + 1):
            one.log([entry(number)])
        assert [kept.number for kept in one.entries(10**6)] == list(range(last, last - MAX_LOG_ENTRIES, -1))
    assert count(database_url, "rolls") == MAX_LOG_ENTRIES + 7


def test_undo_steps_come_back_newest_first_and_mark_their_rolls(memory):
    with memory() as one:
        one.log([entry(number) for number in range(23, 27)])
        for number in range(25):
            one.push_undo(step(number))
        assert one.undo_steps(1) == [step(24)]
        one.drop_undo()
        one.mark_undone(step(24).first_number, step(24).last_number)
        assert [kept.undone for kept in one.entries(4)] == [False, True, True, False]
        assert one.undo_steps(99) == [step(n) for n in range(23, 24 - MAX_UNDO_STEPS, -1)]


def test_secrets_are_found_by_their_two_readers_in_any_chat(memory):
    with memory() as one:
        for number in range(MAX_SECRETS + 1):
            one.keep_secret(secret(number))
        assert (one.secret(0), one.secret(1)) == (None, secret(1))
    with memory("t:2") as other:
        other.keep_secret(secret(1, roller="t:8", gm=None))
        assert other.secrets_of("t:8", 2) == [secret(1, roller="t:8", gm=None), secret(MAX_SECRETS)]
        assert other.secrets_of("t:7", 1) == [secret(MAX_SECRETS)]
        assert other.secrets_of("t:9", 5) == []


def test_a_gm_reaches_the_group_last_played_in_for_as_long_as_they_lead_it(memory):
    for address in ("t:1", "t:2"):
        with memory(address) as group:
            group.seat_gm("t:7")
            group.save(address, {})
    with memory("t:1") as group:
        group.log([entry(1)])
    with memory("t:7") as private:
        assert (private.led_by("t:8"), private.other(10**6)) == ({}, None)
        last, _ = private.led_by("t:7")
        private.other(last).save("prepared", {})
        assert (private.other(last).load(), private.other(last).gm()) == ("prepared", "t:7")
    with memory("t:1") as group:
        assert group.load() == "prepared"
        group.seat_gm(None)
    with memory("t:7") as private:
        assert list(private.led_by("t:7").values()) == ["t:2"]


def test_redacting_blanks_one_message_everywhere(database, database_url):
    with database.transaction() as transaction:
        chat = chats.lock(transaction, "t:1")
        one = StoredMemory(chat)
        for number, message in enumerate("ab"):
            one.log([entry(number, message_id=message)])
            one.keep_secret(secret(number, message_id=message))
            outbox.post(chat, Reply(caption="d20"), {}, None, message, 0)
        one.redact("a")
        assert [kept.caption for kept in one.entries(2)] == ["ทอย d20", ""]
        assert [one.secret(number).caption for number in (0, 1)] == ["", "d20"]
    assert query(database_url, "SELECT message_id FROM outbox") == [("b",)]


def test_erasing_leaves_only_the_event_ids_and_other_chats(database, memory, database_url):
    for address in ("t:1", "t:2"):
        with database.transaction() as transaction:
            chat = chats.lock(transaction, address)
            chat.keep_note(Note("k", "v", 60))
            events.record(transaction, address, 0)
            one = StoredMemory(chat)
            one.save("{}", {("a", "b"): "1"})
            one.log([entry(1)])
            one.push_undo(step(1))
            one.keep_secret(secret(1))
            one.seat_gm("t:7")
    with memory() as one:
        one.erase()
    tables = ("rolls", "undo_steps", "secrets", "notes", "parts", "events")
    assert [count(database_url, table) for table in tables] == [1, 1, 1, 1, 1, 2]
    assert query(database_url, "SELECT document, gm FROM chats ORDER BY id") == [(None, None), ("{}", "t:7")]
