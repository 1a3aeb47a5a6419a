"""The page on the real server, reached from Telegram and from LINE."""

import re
from concurrent.futures import ThreadPoolExecutor

from bots.web import watch
from tests.support.page import BehindARouter, Shown, Visitor
from tests.support.served import Served

PUBLIC = "https://taokost.invalid"


def link_in(seen, bot):
    return re.search(rf"{PUBLIC}(/page/enter/[\w.-]+)", repr(seen.message)).expand(rf"{bot.url}\1")


def test_on_telegram_a_players_change_is_told_and_the_gms_is_not_and_leaving_ends_the_visit():
    with Served(platforms=["telegram"]) as bot, BehindARouter() as ann, BehindARouter() as gil:
        telegram = bot.telegram
        group, player, gm = telegram.group(), telegram.user("Ann"), telegram.user("Gil")
        bot.say(group, player, "/lang en\n/game savage\n/char Bram vigor d6")
        bot.say(group, gm, "/gm")
        [deep_link] = bot.say(group, player, "/page").message.links
        assert deep_link.endswith("?start=page")
        ann.enter(link_in(bot.say(telegram.private(player), player, "/start page"), bot))
        gil.enter(link_in(bot.say(telegram.private(gm), gm, "/page"), bot))
        assert "visit" in ann.secure
        before = len(group.messages)
        gil.press(gil.open("sheet", name="Bram", edit=1), "save", {"Pace": "7"})
        ann.press(ann.open("sheet", edit=1), "save", {"Armor": "1"})
        bot.settle()
        told = [each.text for each in group.messages[before:]]
        assert told == ["✎ Ann, on the page: Bram · Armor 0 → 1 · Toughness 5 → 6"]
        bot.send(group, telegram.member_left(group, player))
        assert (ann.open().status, gil.open().status) == (403, 200)


def test_on_line_a_change_is_told_with_the_next_reply():
    with Served(platforms=["line"]) as bot, BehindARouter() as chai:
        group, player = bot.line.group(), bot.line.user("ชัย")
        bot.say(group, player, "/ตัวละคร ก้อง hp 20")
        chai.enter(link_in(bot.say(bot.line.private(player), player, "/หน้าเว็บ"), bot))
        before = len(group.replies)
        chai.press(chai.open("sheet", edit=1), "save", {"HP": "25"})
        bot.settle()
        assert len(group.replies) == before
        assert "HP 20 → 25" in bot.say(group, player, "/2d6").text


def test_with_the_page_off_there_is_no_route():
    with Served(platforms=["line"], page=False) as bot, Visitor() as stranger:
        assert stranger.get(f"{bot.url}/page/static/page.css").status_code == 404


def test_two_workers_on_postgresql_serve_one_visit(postgres_url, monkeypatch):
    monkeypatch.setattr(watch, "TICK_SECONDS", 0.02)
    with (
        Served(postgres_url, platforms=["line"]) as first,
        Served(postgres_url, platforms=["line"]) as second,
        BehindARouter() as ann,
        ThreadPoolExecutor() as tab,
    ):

        def at(worker, page):
            page.response.request.url = page.response.url.copy_with(port=int(worker.url.rpartition(":")[2]))
            return page

        group, player = first.line.group(), first.line.user("Ann")
        first.say(group, player, "/lang en\n/game savage\n/char Bram")
        door = Shown(ann.get(link_in(first.say(first.line.private(player), player, "/page"), first)))
        table = ann.press(at(second, door), "")
        ann.home = str(table.response.url)
        waiting = tab.submit(ann.get, second.url + re.search(r'data-next="(.+?)"', table.html)[1])
        form = at(first, ann.open("sheet", edit=1))
        assert "Wounds 0 → 2" in ann.press(form, "save", {"Wounds": "2"}).text
        assert "2 wounds" in waiting.result().text
        assert "done already" in ann.press(at(second, form), "save", {"Wounds": "2"}).text


def test_a_waiting_viewer_does_not_hold_up_a_worker_that_stops(monkeypatch):
    monkeypatch.setattr(watch, "TICK_SECONDS", 0.02)
    monkeypatch.setattr(watch, "WAIT_TICKS", 10**6)
    with Served(platforms=["line"]) as bot, BehindARouter() as ann, ThreadPoolExecutor() as tab:
        group, player = bot.line.group(), bot.line.user("Ann")
        bot.say(group, player, "/2d6")
        ann.enter(link_in(bot.say(bot.line.private(player), player, "/page"), bot))
        waiting = tab.submit(ann.get, bot.url + re.search(r'data-next="(.+?)"', ann.open().html)[1])
        assert ann.open().status == ann.open().status == 200
        bot.stop()
        assert waiting.result().status_code == 204
