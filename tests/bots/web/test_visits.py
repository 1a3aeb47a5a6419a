"""Getting in, and being turned away."""

import logging
import time

import pytest

from bots.chat.model.reply import plain_text
from bots.store import visits
from tests.support.chat import Chat, buttons_of, error, everything_in
from tests.support.page import Console, Shown, Visitor


def test_a_group_gets_only_a_button_to_the_private_chat(table):
    reply = table.say("/page")
    assert [button.private for button in buttons_of(reply)] == [True]
    assert "http" not in everything_in(reply)


@pytest.mark.parametrize(("page", "said"), [(None, "turned its page off"), (lambda: "", "PUBLIC_URL")])
def test_without_a_page_or_an_address_it_says_so(page, said):
    assert said in plain_text(Chat("en").say("/page", page=page))


def test_one_who_has_played_nowhere_gets_no_link_and_cannot_ask_for_anothers(table):
    assert error(table.say("/page", "Eve", private=True)) == "not_found"
    table.say_all("/page", by="Eve", chat="other")
    assert error(table.say("/page ^1", "Eve", private=True, chat="other")) == "forbidden"


def test_one_who_has_rolled_there_needs_no_word_in_the_group(table):
    assert "/page/enter/" in table.say("/page", "Bob", private=True).result["url"]


def test_a_link_outlives_its_previews_and_works_once(table):
    link = table.link()
    with Visitor() as preview, Visitor() as ann, Visitor() as late:
        assert "Bram" not in preview.get(link).text and "Ann" not in preview.get(link).text
        door = Shown(late.get(link))
        assert "Bram" in ann.enter(link).open().text
        for spent in (late.press(door, "Enter"), Shown(late.get(link)), Shown(late.get(link[:-3]))):
            assert spent.status == 410 and "/page" in spent.text


def test_a_link_and_a_visit_each_run_out(table, monkeypatch):
    ann, link, now = table.visitor(), table.link(), time.time()
    monkeypatch.setattr(visits.time, "time", lambda: now + 16 * 60)
    assert (ann.get(link).status_code, ann.open().status) == (410, 200)
    [cookie] = [each for each in ann.cookies.jar if each.name == "visit"]
    monkeypatch.setattr(visits.time, "time", lambda: now + visits.VISIT_SECONDS + 60)
    assert ann.get(ann.home, headers={"cookie": f"visit={cookie.value}"}).status_code == 403


def test_the_cookie_is_for_one_campaign_and_for_no_script(table):
    with Visitor() as ann:
        entered = ann.press(Shown(ann.get(table.link())), "Enter").response.history[0]
    cookie = entered.headers["set-cookie"].lower()
    assert all(each in cookie for each in ("httponly", "samesite=lax", "path=/page/1;", "max-age=2592000"))


@pytest.mark.parametrize(
    "ending",
    [
        lambda table, ann: table.say_all("/page off", private=True),
        lambda table, ann: table.say_all(buttons_of(table.say("/forget", "Gil"))[0].command, by="Gil"),
        lambda table, ann: ann.press(ann.open("campaign"), "Sign out"),
    ],
    ids=["off", "forget", "sign out"],
)
def test_what_ends_a_visit(table, ending):
    ann = table.visitor()
    cookie = {"cookie": f"visit={ann.cookies['visit']}"}
    ending(table, ann)
    assert ann.get(ann.home, headers=cookie).status_code == 403


def test_a_post_needs_this_visits_own_token(table):
    ann, bob = table.visitor(), table.visitor("Bob")
    page, bobs = ann.open("journal"), bob.open("journal").forms[-1]["fields"]["token"]
    for token in (None, "", bobs):
        assert ann.press(page, "write", {"text": "forged", "token": token}).status == 403
    assert "forged" not in ann.open("journal").text
    with Visitor() as other:
        assert other.post(table.link()).status_code == 403


def test_only_a_command_that_the_page_offered_can_be_tapped(table):
    gil = table.visitor("Gil")
    gil.press(gil.open("gm"), "Turn on: hide-cast", {"command": "/remove Bram"})
    assert "Bram" in gil.open().text


def test_every_response_has_the_strict_headers(table):
    ann = table.visitor()
    urls = [ann.home, f"{ann.home}file", f"{ann.home}gm", f"{ann.home}nowhere", table.link()]
    responses = [
        *map(ann.get, [*urls, f"{table.origin()}/page/static/page.css"]),
        ann.put(ann.home),
        ann.post(ann.home),
    ]
    assert [each.status_code for each in responses] == [200, 200, 403, 404, 200, 200, 405, 405]
    for headers in (each.headers for each in responses):
        assert "default-src 'none'" in headers["content-security-policy"]
        assert headers["referrer-policy"] == "no-referrer"
        assert headers["cache-control"].startswith(("no-store", "private"))


def test_a_flood_of_requests_is_refused_and_spares_the_chat_and_other_viewers():
    with Console("sqlite://", flood_chat_per_minute=5) as table:
        ann, bob = table.visitor(), table.visitor("Bob")
        assert [ann.open().status for _ in range(6)][-1] == 429
        assert bob.open().status == 200


def test_a_bug_is_an_apology_and_no_token_reaches_the_log(table, monkeypatch, caplog):
    link = table.link()
    monkeypatch.setattr(visits, "find", lambda *args, **options: 1 / 0)
    with caplog.at_level(logging.DEBUG, "bots"), Visitor() as ann:
        assert ann.get(link).status_code == 500
    ours = [each for each in caplog.records if each.name.startswith(("bots", "uvicorn"))]
    assert ours and not any(link.rpartition("/")[2] in repr(vars(each)) for each in ours)
