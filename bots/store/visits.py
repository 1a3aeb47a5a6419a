"""Links to the web page, and the visits that they open.

A link and a cookie each hold a signed random secret, of which only the hash is stored. So a forged one costs no query,
and a copy of the database opens no visit.
"""

import hashlib
import secrets
import time
from collections.abc import Collection
from typing import NamedTuple

from itsdangerous import BadData, URLSafeSerializer
from sqlalchemy import BindParameter, Executable, bindparam, select

from bots.chat.model.guests import LINK_MINUTES, MAX_CAMPAIGNS
from bots.store.chats import Chat
from bots.store.events import DAY
from bots.store.schema import chats, members, signing, visits
from bots.store.sql import Transaction, upsert

VISIT_SECONDS = 30 * DAY
MAX_VISITS = 10
"""Of one player to one campaign: a phone, a laptop, an app's own browser. Past this the oldest ends."""

_CHAT: BindParameter[int] = bindparam("chat")
_PLAYER: BindParameter[str] = bindparam("who")
_LIVE = (visits.c.key == bindparam("hashed"), visits.c.expires_at > bindparam("now"))
_THEIRS = (visits.c.chat_id == _CHAT, visits.c.player == _PLAYER)

_KEY = select(signing.c.key)
_MAKE_KEY = upsert(signing, lambda insert: insert.on_conflict_do_nothing())
_ADMIT = upsert(members, lambda insert: insert.on_conflict_do_nothing())
_DISMISS_ALL = [table.delete().where(table.c.chat_id == _CHAT) for table in (visits, members)]
_DISMISS = [table.delete().where(table.c.chat_id == _CHAT, table.c.player == _PLAYER) for table in (visits, members)]
_CAMPAIGNS = (
    select(chats.c.id, chats.c.document)
    .join(members, members.c.chat_id == chats.c.id)
    .where(members.c.player == _PLAYER)
    .order_by(chats.c.played_at.desc())
    .limit(MAX_CAMPAIGNS)
)
_ADD = visits.insert().inline()
_DROP_LINK = visits.delete().where(*_THEIRS, ~visits.c.entered)
_DROP_EXPIRED = visits.delete().where(visits.c.expires_at < bindparam("now"))
_NEWEST = select(visits.c.key).where(*_THEIRS).order_by(visits.c.expires_at.desc()).limit(MAX_VISITS).correlate(None)
_TRIM = visits.delete().where(*_THEIRS, visits.c.entered, visits.c.key.not_in(_NEWEST))
_END_ALL = visits.delete().where(visits.c.player == _PLAYER)
_END = visits.delete().where(visits.c.key == bindparam("hashed"))
_FIND = (
    select(visits.c.chat_id, visits.c.player)
    .join(members, (members.c.chat_id == visits.c.chat_id) & (members.c.player == visits.c.player))
    .where(*_LIVE, visits.c.entered == bindparam("inside"))
)
_ENTER = (
    visits.update()
    .where(*_LIVE, ~visits.c.entered)
    .values(key=bindparam("fresh"), entered=True, expires_at=bindparam("until"))
)
_STAMPS = select(chats.c.id, chats.c.played_at).where(chats.c.id.in_(bindparam("keys", expanding=True)))


class Ticket(NamedTuple):
    """What a link or a cookie holds."""

    secret: str
    language: str
    """For the page of a table that has none of its own, and for the one that says that this is spent."""


class Visit(NamedTuple):
    campaign: int
    player: str


class Signer:
    """Signs values for one purpose each, with the key that every worker has."""

    def __init__(self, transaction: Transaction) -> None:
        """The first makes the key, and so needs a transaction that writes."""
        while (row := transaction.row(_KEY)) is None:
            transaction.run(_MAKE_KEY(transaction.dialect), id=1, key=secrets.token_urlsafe(32))
        self._serializer = URLSafeSerializer(row[0], signer_kwargs={"digest_method": hashlib.sha256})

    def sign(self, purpose: str, value: object) -> str:
        return self._serializer.dumps(value, salt=purpose)

    def read(self, purpose: str, token: str) -> object:
        """None unless it is ours."""
        try:
            return self._serializer.loads(token.encode(errors="replace"), salt=purpose)
        except BadData:
            return None

    def ticket(self, purpose: str, token: str) -> Ticket | None:
        return Ticket(*fields) if isinstance(fields := self.read(purpose, token), list) else None


def _hashed(ticket: Ticket) -> str:
    return hashlib.sha256(ticket.secret.encode()).hexdigest()


def _fresh(language: str) -> Ticket:
    return Ticket(secrets.token_urlsafe(18), language)


def find(transaction: Transaction, ticket: Ticket, *, entered: bool = True) -> Visit | None:
    """The visit of a cookie, or the one that a link would open."""
    row = transaction.row(_FIND, hashed=_hashed(ticket), now=time.time(), inside=entered)
    return Visit(*row) if row else None


def enter(transaction: Transaction, link: Ticket) -> tuple[Visit, Ticket] | None:
    """Spend a link. The cookie gets a secret of its own, since the link stays in the chat."""
    cookie, now = _fresh(link.language), time.time()
    transaction.run(_ENTER, hashed=_hashed(link), now=now, fresh=_hashed(cookie), until=now + VISIT_SECONDS)
    if (visit := find(transaction, cookie)) is None:
        return None
    transaction.run(_TRIM, chat=visit.campaign, who=visit.player)
    transaction.run(_DROP_EXPIRED, now=now)
    return visit, cookie


def leave(transaction: Transaction, cookie: Ticket) -> None:
    transaction.run(_END, hashed=_hashed(cookie))


def stamps(transaction: Transaction, campaigns: Collection[int]) -> dict[int, float]:
    """For each, a number that changes whenever its table or its log does."""
    return dict(transaction.rows(_STAMPS, keys=list(campaigns)))


class StoredGuests:
    """`bots.chat.model.guests.Guests` states what each method does."""

    def __init__(self, chat: Chat) -> None:
        self._chat, self._transaction = chat, chat.transaction

    def _run(self, *statements: Executable, **values: object) -> None:
        self._chat.touch()  # Or a transaction with no reply would be abandoned.
        for statement in statements:
            self._transaction.run(statement, **values)

    def admit(self, player: str) -> None:
        self._run(_ADMIT(self._transaction.dialect), chat_id=self._chat.id, player=player)

    def dismiss(self, player: str | None = None) -> None:
        if player is None:
            self._run(*_DISMISS_ALL, chat=self._chat.id)
        elif sum(self._transaction.run(each, chat=self._chat.id, who=player) for each in _DISMISS):
            self._chat.touch()

    def campaigns_of(self, player: str) -> dict[int, str | None]:
        return dict(self._transaction.rows(_CAMPAIGNS, who=player))

    def invite(self, key: int, player: str, language: str) -> str:
        link, until = _fresh(language), time.time() + 60 * LINK_MINUTES
        self._run(_DROP_LINK, chat=key, who=player)
        self._run(_ADD, key=_hashed(link), chat_id=key, player=player, entered=False, expires_at=until)
        return Signer(self._transaction).sign("link", link)

    def end_visits(self, player: str) -> None:
        self._run(_END_ALL, who=player)
