"""A group on either platform's fake, played through the real server, which keeps what a phone would show."""

import random
from collections.abc import Iterator
from contextlib import contextmanager

from bots.service.arrival import address_of
from engine.dice import RandomSource
from engine.table import Table
from tests.support.served import Seen, Served
from tools.phone import line_page, telegram_page
from tools.phone.page import Said

PLATFORMS = ("line", "telegram")


class Group:
    def __init__(self, bot: Served, platform: str) -> None:
        self.bot, self._platform, self._on_line = bot, platform, platform == "line"
        self._fake = bot.line if self._on_line else bot.telegram
        self._chat, self._users = self._fake.group(), dict[str, object]()
        self.posts: list[object] = []
        """The players' messages and the bot's, in order."""
        self.seen = Seen("")
        """The newest answer."""
        self.inputs = 0

    @property
    def table(self) -> Table:
        return Table.load(self.bot.run(self.bot.service.document(address_of(self._platform, self._chat.id))))

    @property
    def answers(self) -> list[object]:
        return [post for post in self.posts if not isinstance(post, Said)]

    @property
    def messages(self) -> int:
        """How many the bot has posted."""
        return sum(len(post.messages) if self._on_line else 1 for post in self.answers)

    def say(self, who: str, text: str) -> None:
        self.posts.append(Said(text))
        before = len(self._shown)
        self._note(self.bot.say(self._chat, self.user(who), text), before)

    def tap(self, who: str, label: str) -> None:
        """A button of the newest answer. On LINE that posts its text in the player's name."""
        if self._on_line:
            self.say(who, self.seen.message.command(label))
        else:
            before = len(self._shown)
            self._note(self.bot.tap(self.seen, self.user(who), label), before)

    def forget(self) -> None:
        """Count and show only what happens from here on."""
        self.posts, self.inputs = [], 0

    def page(self, posts: list[object]) -> str:
        return (line_page if self._on_line else telegram_page).html(posts)

    @property
    def _shown(self) -> list[object]:
        return self._chat.replies if self._on_line else self._chat.messages

    def user(self, name: str) -> object:
        if name not in self._users:
            self._users[name] = self._fake.user(name)
        return self._users[name]

    def _note(self, seen: Seen | None, before: int) -> None:
        if seen is None or seen.alert:
            raise RuntimeError(f"the bot answered {seen and seen.text!r} after {self.seen.text!r}")
        self.inputs += 1
        self.posts += self._shown[before:]
        self.seen = seen


@contextmanager
def playing(platform: str, language: str, game: str, seed: int) -> Iterator[Group]:
    """A new group that has chosen its language and its game, with seeded dice."""
    with Served(platforms=[platform], source=RandomSource(random.Random(seed))) as bot:
        group = Group(bot, platform)
        group.say("GM", f"/lang {language}")
        group.say("GM", f"/game {game}")
        group.forget()
        yield group
