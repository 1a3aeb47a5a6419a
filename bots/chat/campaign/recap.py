"""`/recap`: where we were, one session's entries, or a search."""

import heapq
import re
from collections.abc import Callable, Iterator
from functools import partial
from itertools import islice
from typing import Protocol, cast

from bots.chat.campaign.chronicle import when
from bots.chat.campaign.effects import SECRET_ICON, time_left
from bots.chat.campaign.refusals import REFUSALS
from bots.chat.model.complaint import Complaint
from bots.chat.model.reply import Bar, Line, Reply, clip
from bots.chat.parse import values
from bots.chat.parse.options import Args, Option
from bots.chat.text.folding import fold
from bots.chat.text.layout import dotted, faint, plain, rows, strong
from bots.chat.text.politeness import filler_end, without_tail
from bots.chat.text.translator import N_, Term
from bots.chat.text.words import Words
from bots.chat.toolkit import sums, vocabulary
from bots.chat.toolkit.action import View, showing
from bots.chat.toolkit.campaign import RECAP, journal_button
from bots.chat.toolkit.command import Command
from bots.chat.toolkit.context import Context
from bots.chat.toolkit.entries import entry_lines
from bots.chat.toolkit.game import Game
from bots.chat.toolkit.scene import Scene
from bots.chat.toolkit.sheets.showing import LONGEST_LINE
from engine.campaign import labels
from engine.campaign.journal import Journal
from engine.campaign.state import Entry, Event
from engine.errors import Kind

SHOWN = 10
NOTES_KEPT = 3
_ENDING = Words("start of a word of /recap that speaks of ending the session", "end, session end")
_FURTHEST_BACK = 100
MOST_HEROES = 12
MOST_WORDS = 8
_SHORTEST_STEM = 4
_SHORTEST_SENTENCE = 16
_WHAT = Option(None, values.rest, Term("placeholder in help", "SESSION or WORD"))
_SESSION = Words("word before a session's number", "session")
_ENDINGS = Words("endings that a word loses in a search", "s, ed, ing")
_IDLE = Words("word that a search of the journal passes over", "for, about, of, the, me, us, so far, last, story")
_WHERE_WE_WERE = Words("command", "where were we, what did I miss, end session, end the session, ~session end")
"""These never search."""
_PAGE = re.compile(r" ?\^([0-9]{1,4})$")


def _journals(scene: Scene) -> list[tuple[bool, Journal]]:
    sides = (False, True) if scene.state.screened else (False,)
    return [(secret, Journal(scene.table.campaign, secret=secret)) for secret in sides]


def _page(scene: Scene, of: Callable[[Journal], Iterator[Entry]], page: int) -> tuple[list[tuple[Entry, bool]], bool]:
    """The entries of both journals as one, the oldest first, each with whether it is secret; and if there are older."""

    def marked(secret: bool, journal: Journal) -> Iterator[tuple[Entry, bool]]:
        return ((each, secret) for each in of(journal))

    sides = [marked(*each) for each in reversed(_journals(scene))]
    newest = heapq.merge(*sides, key=lambda each: (each[0].session, each[0].day), reverse=True)
    found = list(islice(newest, (page - 1) * SHOWN, page * SHOWN + 1))
    return found[:SHOWN][::-1], len(found) > SHOWN


def _notes(journal: Journal) -> Iterator[Entry]:
    """The latest that were written, which a run of purchases must not push out of the recap."""
    return (each for each in islice(journal.latest(), _FURTHEST_BACK) if each.event is Event.NOTE)


def _lowered(text: str) -> str:
    """As much of `fold` as is quick enough for a whole journal."""
    return text.lower().replace("\N{CYRILLIC SMALL LETTER IO}", "\N{CYRILLIC SMALL LETTER IE}")


def _root(word: str) -> str:
    stems = (word.removesuffix(ending) for ending in _ENDINGS.keys)
    return min((each for each in stems if len(each) >= _SHORTEST_STEM), key=len, default=word)


def fits(typed: str) -> Callable[[str], bool]:
    """Each word must be in the text, in any case and, if it is long enough, with any ending."""
    words = [word.strip('"«»“”,.?!') for word in _lowered(typed).split()[:MOST_WORDS]]
    roots = [_root(word) for word in words]

    def has_them(text: str) -> bool:
        folded = _lowered(text)
        return all(each in folded for each in roots)

    return has_them


class _Playing(Protocol):
    """The dispatcher's context, which every general command is given."""

    @property
    def game(self) -> Game: ...


def _table(scene: Scene, game: Game) -> Iterator[Line | Bar]:
    """How each hero is, as the game tells it, and then what is the campaign's."""
    t, state = scene.t, scene.state
    heroes = state.heroes()[:MOST_HEROES]
    yield from game.kit.states(scene, heroes) if heroes else ()
    if more := len(state.heroes()) - len(heroes):
        yield t.line("…and {count} more", count=more)
    if away := [each.name for each in heroes if each.away]:
        yield t.line("Away: {names}", names=", ".join(away))
    purses = [*((each.name, each.money) for each in heroes), (t.say("The party"), state.money)]
    if cash := dotted(*(f"{name} {sums.text(scene, money)}" for name, money in purses if money)):
        yield plain(f"{sums.ICON} {cash}")
    secrets = ((hero.name, each) for hero in heroes for each in labels.secrets_of(scene.table.campaign, hero.name))
    if hidden := dotted(*(f"{name}: {each.label}{time_left(t, each)}" for name, each in secrets)):
        yield plain(clip(f"{SECRET_ICON} {hidden}", LONGEST_LINE))
    if (number := state.round_number()) is not None:
        yield strong(f"⚔ {t.say('A fight is on: round {number}', number=number)}")


def _session_named(text: str) -> int | None:
    return int(text) if re.fullmatch("[0-9]{1,9}", text) else None


def _sought(typed: str) -> str:
    """What is left after the words that only ask for a recap. Thai runs them together."""
    text = without_tail(typed.rstrip("?! ")).strip()
    folded, start, position = fold(text), 0, 0
    while end := _IDLE.end(folded, position) or filler_end(folded, position) or _SESSION.end(folded, position):
        position = end + folded.startswith(" ", end)
        start = position if position > end or end == len(text) else start
    return text[start:]


def _nothing_found(view: View, typed: str, text: str) -> Complaint:
    """A whole sentence was more likely meant to be written there."""
    t = view.t
    write = journal_button(t, typed)
    offers = [*([write] if len(text) >= _SHORTEST_SENTENCE else []), view.button(t.say("Where we were"), RECAP)]
    return Complaint(Kind.NOT_FOUND, "The journal has nothing about “{text}”.", text=clip(text, 40), buttons=offers)


def _run(ctx: Context, args: Args) -> Reply:
    return showing(partial(_recap, game=cast("_Playing", ctx).game))(ctx, args)


def _recap(view: View, args: Args, *, game: Game) -> Reply:
    t, campaign, typed = view.t, view.table.campaign, args.get(_WHAT, "")
    tapped = _PAGE.search(typed)
    text = _sought(typed[: tapped.start()] if tapped else typed)
    text = text if args.words == RECAP else ""
    page, session = max(int(tapped[1]) if tapped else args.reference or 1, 1), _session_named(text)
    top, headline, nothing = (
        list[Line | Bar](),
        when(view),
        t.line("The journal is empty. Write in it: `/note party: the mine is flooded`"),
    )
    if session is not None and 1 <= session <= campaign.session:
        entries, more = _page(view, lambda journal: journal.latest(session), page)
        headline, nothing = t.say("Session {number}", number=session), t.line("Nothing was written in that session.")
    elif text:
        session, wanted = None, fits(text)
        entries, more = _page(view, lambda journal: journal.search(wanted), page)
        headline = t.say("In the journal: {text}", text=clip(text, 40))
        if not entries:
            raise _nothing_found(view, typed, text)
    else:
        entries, more = _page(view, Journal.latest, page)
        top = list(_table(view, game)) if page == 1 else []
        written = _page(view, _notes, 1)[0][-NOTES_KEPT:] if page == 1 and more else []
        entries = [*(each for each in written if each not in entries), *entries]
    steps = (session - 1, session + 1) if session else () if text else (campaign.session - 1,)
    offers = [
        view.button(t.say("Earlier…"), RECAP, clip(text, 100), reference=page + 1) if more else None,
        *(
            view.button(t.say("Session {number}", number=each), RECAP, each)
            for each in steps
            if 1 <= each <= campaign.session
        ),
        view.button(t.say("Show the fight"), vocabulary.INIT)
        if top and view.state.round_number() is not None
        else None,
        view.button(t.say("Everyone's state"), vocabulary.STATUS) if top else None,
    ]
    closing = (
        [faint(t.say("A session ends when the next begins: /session"))] if _ENDING.end(args.scanner.folded) else []
    )
    return Reply(
        headline=f"📖 {headline}",
        body=(*top, *(entry_lines(view, entries) or [nothing]), *closing),
        buttons=rows(offers),
        result={"session": campaign.session, "day": campaign.day, "entries": [each.text for each, _ in entries]},
        panel=page > 1,
    )


RECAP_COMMAND = Command(
    words=RECAP,
    also=(_WHERE_WE_WERE,),
    run=_run,
    summary=N_("Where we were: the heroes and the journal. With a number, that session; with a word, a search"),
    examples=(N_("/recap"), N_("/recap 1")),
    options=(_WHAT,),
    keywords=Words("keywords", "where were we, last time, what happened, summary, story so far, chronicle, previously"),
    refusals=REFUSALS,
)
