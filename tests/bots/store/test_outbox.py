import pytest

from bots.chat.model.reply import Bar, Button, Gauge, Reply, Span, Style, Tone
from bots.store import chats, events, outbox
from bots.store.chats import Note
from bots.store.outbox import LEASE_SECONDS, MAX_PARCELS, Held, Pause, Receipt
from tests.support.database import count, query

LATER = 100 + LEASE_SECONDS


@pytest.fixture
def run(database):
    def in_a_transaction(function, *arguments, **options):
        with database.transaction() as transaction:
            return function(transaction, *arguments, **options)

    return in_a_transaction


@pytest.fixture
def post(run):
    def one(reply, address="t:1", token=None, now=100):
        reply = Reply(headline=reply) if isinstance(reply, str) else reply
        return run(lambda transaction: outbox.post(chats.lock(transaction, address), reply, {"a": 1}, token, None, now))

    return one


def headlines(lease):
    return [parcel.reply.headline for parcel in lease.parcels]


def test_one_worker_at_a_time_sends_a_chat_in_order(run, post):
    first = post("a")
    assert (post("b"), post("c"), run(outbox.claim, first.chat_id, 101)) == (Held(first.holder),) * 3
    assert headlines(post("elsewhere", "t:2")) == ["elsewhere"]
    second = run(outbox.settle, first, Receipt(done=[1]), 101)
    assert (headlines(first), headlines(second)) == (["a"], ["b", "c"])
    assert run(outbox.settle, second, Receipt(done=[2, 3]), 101) is None
    assert run(outbox.backlog).ready == 1


def test_a_reply_survives_storage_whole_but_for_its_result(run, post):
    body = ((Span("<я>", Style.STRUCK), Span("ก")), Bar("H.P.", (Gauge(0.5, "5/10", Tone.BAD),)), ())
    whole = {"caption": "c", "tone": Tone.DIRE, "body": body, "buttons": ((Button("l", "/r"),),), "panel": True}
    lease = post(Reply(**whole, result={"error": "rule", "rolls": [object()]}))
    [parcel] = run(outbox.claim, lease.chat_id, LATER).parcels
    assert (parcel.reply, parcel.route) == (Reply(**whole, result={"error": "rule"}), {"a": 1})


def test_a_dead_workers_lease_runs_out_and_a_live_ones_does_not(run, post):
    dead, live = post("a"), post("b", "t:2")
    post("other platform", "l:1")
    run(outbox.renew, live, LATER - 1)
    assert (run(outbox.due, "t", LATER - 1), run(outbox.due, "t", LATER)) == ([], [dead.chat_id])
    assert headlines(run(outbox.claim, dead.chat_id, LATER)) == ["a"]


def test_a_late_worker_cannot_release_its_successors_lease(run, post):
    late = post("a")
    post("b")
    successor = run(outbox.claim, late.chat_id, LATER)
    assert run(outbox.settle, late, Receipt(done=[1]), LATER) is None
    assert run(outbox.claim, late.chat_id, LATER + 1) == Held(successor.holder)


def test_a_pause_holds_for_later_replies_too(run, post):
    lease = post("a")
    assert run(outbox.settle, lease, Receipt(failed=1, not_before=105), 101) == Pause(lease.chat_id, 105)
    assert post("b", now=102) == Pause(lease.chat_id, 105)
    assert [parcel.attempts for parcel in run(outbox.claim, lease.chat_id, 105).parcels] == [1, 0]


def test_replies_with_spent_tokens_wait_for_the_next_one_however_many_they_are(run, post):
    for position in range(1, MAX_PARCELS + 3):
        lease = post(str(position), token=f"token{position}")
        assert lease.parcels[-1].token == f"token{position}"
        assert run(outbox.settle, lease, Receipt(spent=position), 100) is None
    assert (run(outbox.due, "t", LATER), run(outbox.backlog).waiting) == ([], MAX_PARCELS + 2)
    lease = post("new", token="fresh")
    assert headlines(lease) == [*map(str, range(1, MAX_PARCELS + 1)), "new"]
    run(outbox.settle, lease, Receipt(done=[parcel.position for parcel in lease.parcels]), 100)
    assert run(outbox.backlog).waiting == 2


def test_an_unreadable_row_does_not_block_its_chat(run, post, database_url):
    lease = post("a")
    post("b")
    query(database_url, "UPDATE outbox SET reply = 'rubbish' WHERE position = 1")
    assert headlines(run(outbox.claim, lease.chat_id, LATER)) == ["b"]


def test_a_reply_that_a_newer_release_wrote_is_left_to_it_for_a_while(run, post, database_url):
    lease = post("a")
    post("b")
    post("c")
    query(database_url, """UPDATE outbox SET reply = '{"headline":"b","later":1}' WHERE position = 2""")
    assert headlines(lease := run(outbox.claim, lease.chat_id, LATER)) == ["a"]
    assert run(outbox.settle, lease, Receipt(done=[1]), LATER) is None
    assert count(database_url, "outbox") == 2
    assert headlines(run(outbox.claim, lease.chat_id, 100 + outbox.NEWER_SECONDS)) == ["b", "c"]


def test_what_has_grown_old_is_pruned_in_batches(run, post, database_url, database):
    with database.transaction() as transaction:
        for number in range(events.PRUNE_ROWS + 1):
            events.record(transaction, f"old{number}", 0)
        events.record(transaction, "inline", 0, for_good=True)
        events.record(transaction, "new", 10**10)
        chat = chats.lock(transaction, "t:1")
        chat.keep_note(Note("old", "v", 1))
        chat.keep_note(Note("new", "v", 1))
        chat.keep_note(Note("new", "v", 10**11))
    post("old")
    post("new", now=10**10)
    assert [run(events.prune, 10**10) for _ in range(2)] == [True, False]
    assert query(database_url, "SELECT key FROM events ORDER BY key") == [("inline",), ("new",)]
    assert (query(database_url, "SELECT key FROM notes"), count(database_url, "outbox")) == ([("new",)], 1)
    assert (run(events.record, "new", 10**10), run(events.record, "old0", 10**10)) == (False, True)
