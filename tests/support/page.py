"""A console's table with its page on loopback, and a visitor who uses the page as a browser with no script does."""

from contextlib import ExitStack
from html.parser import HTMLParser

import httpx

from bots.chat.model.reply import plain_text
from bots.console.page import served_on_need
from bots.console.session import Seat, Session
from bots.service.odds_pool import OddsPool
from bots.store.database import Database
from engine.dice.source import ScriptedSource
from tests.support.served import settings_for


class Console:
    def __init__(self, database_url, **settings):
        with ExitStack() as stack:
            self.database, pool = stack.enter_context(Database.open(database_url)), stack.enter_context(OddsPool())
            self.origin = stack.enter_context(served_on_need(settings_for(**settings), self.database, pool))
            self._session, self._stack = Session(self.database, pool, verbose=True, page=self.origin), stack.pop_all()

    def __enter__(self):
        return self

    def __exit__(self, *error):
        self._stack.close()

    def say(self, text, by="Ann", *, private=False, chat="table", dice=None, cards=None, source=None):
        source = ScriptedSource(dice, cards) if dice or cards else source
        return self._session.say(Seat(chat=chat, player=by, private=private), text, source=source)

    def say_all(self, *texts, **how):
        for text in texts:
            reply = self.say(text, **how)
            assert not reply.failed, f"{text}: {plain_text(reply)}"
        return reply

    def link(self, by="Ann", chat="table"):
        self.say_all("/page", by=by, chat=chat)
        return self.say_all("/page", by=by, chat=chat, private=True).result["url"]

    def visitor(self, by="Ann", chat="table"):
        return self._stack.enter_context(Visitor()).enter(self.link(by, chat))


class Shown(HTMLParser):
    """A response, with its text, links and forms."""

    def __init__(self, response):
        super().__init__()
        self.response, self.status, self.html = response, response.status_code, response.text
        self.links, self.forms, self.labels, self.buttons, self.errors = [], [], {}, [], {}
        self._words, self._open = [], []
        self.feed(self.html)

    @property
    def text(self):
        return " ".join("".join(self._words).split())

    def handle_starttag(self, tag, attrs):
        given = {name: value or "" for name, value in attrs}
        self._words.append(" " if tag in ("dd", "dt", "li") else "")
        if tag == "a":
            self.links.append(given["href"])
        elif tag == "form":
            self.forms.append({"fields": {}, **given})
        elif tag == "input" and (given.get("type") not in ("checkbox", "radio") or "checked" in given):
            self.forms[-1]["fields"][given["name"]] = given.get("value", "")
        elif tag == "select":
            self._select = given["name"]
        elif tag == "option" and "selected" in given:
            self.forms[-1]["fields"][self._select] = given["value"]
        if tag in ("textarea", "label", "button") or (tag == "div" and given.get("class") == "error"):
            self._open.append((tag, given, len(self._words)))
        elif tag == "input" and self._open and self._open[-1][0] == "label":
            self._open[-1][1]["for"] = given["name"]

    def handle_data(self, data):
        self._words.append(data)

    def handle_endtag(self, tag):
        if not self._open or self._open[-1][0] != tag:
            return
        _, given, start = self._open.pop()
        text = "".join(self._words[start:])
        if tag == "textarea":
            self.forms[-1]["fields"][given["name"]] = text
        elif tag == "label":
            self.labels.setdefault(text.strip(), []).append(given.get("for"))
        elif tag == "button":
            self.buttons.append((given.get("aria-label", text), given, self.forms[-1] if self.forms else None))
        else:
            self.errors[given["id"].removesuffix("-error")] = " ".join(text.split())

    def field(self, label, place=0):
        return self.labels[label][place]

    def value(self, label, place=0):
        return next(each["fields"][name] for each in self.forms if (name := self.field(label, place)) in each["fields"])

    def filled(self, label, typed=()):
        """The form of the first button with that label or id. `typed` is by a field's label, or its name."""
        _, button, form = next(each for each in self.buttons if label in (each[0], each[1].get("id"), ""))
        form = next(each for each in self.forms if each.get("id") == button["form"]) if "form" in button else form
        fields = form["fields"] | ({button["name"]: button["value"]} if "name" in button else {})
        fields |= {self.labels.get(name, [name])[0]: value for name, value in dict(typed).items()}
        data = {name: value for name, value in fields.items() if value is not None and name != "file"}
        return self.response.url.join(form.get("action", "")), data, "enctype" in form


class Visitor(httpx.Client):
    """It connects only to the address that it is given."""

    def __init__(self):
        super().__init__(follow_redirects=True, trust_env=False, timeout=30)

    def enter(self, link):
        self.home = str(self.press(Shown(self.get(link)), "").response.url)
        return self

    def open(self, screen="", **query):
        return Shown(self.get(self.home + screen, params=query or None))

    def press(self, page, label, typed=(), *, file=None):
        action, data, takes_a_file = page.filled(label, typed)
        return Shown(self.post(action, data=data, files={"file": ("campaign", file or b"")} if takes_a_file else None))


class BehindARouter(Visitor):
    """It reaches a worker with no TLS between, so it must be told to send the Secure cookies."""

    def __init__(self):
        super().__init__()
        self.event_hooks, self.secure = {"response": [self._keep]}, set()

    def _keep(self, response):
        for cookie in self.cookies.jar:
            self.secure |= {cookie.name} if cookie.secure else set()
            cookie.secure = False
