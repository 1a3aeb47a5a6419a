"""The campaign's library and journal, as a scene may use them."""

from collections.abc import Iterable
from datetime import UTC, datetime

from bots.chat.model.reply import Button
from bots.chat.parse.name_ends import whole_name
from bots.chat.parse.names import quoted
from bots.chat.parse.options import said
from bots.chat.parse.scanner import Scanner, Surroundings
from bots.chat.text.folding import fold
from bots.chat.text.translator import Translator
from bots.chat.text.words import Words
from bots.chat.toolkit import vocabulary
from bots.chat.toolkit.scene import Scene
from engine.campaign.journal import Journal
from engine.campaign.library import Library
from engine.campaign.state import Event
from engine.roster import Character

PARTY = Words("sheet option", "party")
RECAP = Words("command", "recap, journal, diary")
TIME = Words("command", "time")
TABLE = Words("command", "table, tables")
EACH = Words("word for a share that each one gets", "each, apiece")
CURRENCY = Words("money option", "name, currency")
EACH_ONE = said(EACH)
"""Russian says it twice in one sentence."""
MONEY = Words("command", "money, cash, purse")


def library_of(scene: Surroundings) -> Library:
    is_gm = scene.table.gm is not None and scene.table.gm == scene.sender
    return Library(scene.table.campaign, screened=scene.state.screened, gm=is_gm)


def secret_name(scanner: Scanner) -> str | None:
    """Reads the whole name of a secret entry of any kind. For all but the GM there is none."""
    secrets = library_of(scanner.scene).every_secret()
    typed = scanner.quoted()
    return (
        whole_name(scanner, secrets)
        if typed is None
        else next((each for each in secrets if fold(each) == fold(typed)), None)
    )


def reveal_button(scene: Scene, name: str) -> Button | None:
    """For an entry of the library that has just been made behind the screen."""
    label = scene.t.say("Reveal {name}", name=name)
    return scene.button(label, vocabulary.REVEAL, quoted(name)) if scene.state.screened else None


def journal_command(t: Translator, text: str) -> str:
    return t.command(vocabulary.NOTE, f"{t.word(PARTY)}:", text)


def journal_button(t: Translator, text: str) -> Button:
    return Button(t.say("Write it in the journal"), journal_command(t, text))


def today(scene: Scene) -> str:
    return _date_of(scene.incoming.at)


def _date_of(moment: float) -> str:
    """Empty if the platform has told no time."""
    return datetime.fromtimestamp(moment, UTC).date().isoformat() if moment else ""


def _begun(scene: Scene) -> float:
    firsts = (each.calls.first_seen_at for each in scene.table.players.values())
    return min(filter(None, firsts), default=scene.incoming.at)


def journal_of(scene: Scene, *, secret: bool | None = None) -> Journal:
    """The one to write in: behind the screen, the GM's own. No command begins session 1, so it is dated here."""
    campaign, secret = scene.table.campaign, scene.state.screened if secret is None else secret
    journal = Journal(campaign, secret=secret)
    if not secret and campaign.session == 1 and not journal and (date := _date_of(_begun(scene))):
        journal.record(Event.SESSION, text=date)
    return journal


def record(scene: Scene, event: Event, sheets: Iterable[Character], text: str = "", *, price: int = 0) -> None:
    """An automatic entry about these heroes or, with none, the party. The cast's doings are not the journal's."""
    sheets = list(sheets)
    if all(each.owner is not None for each in sheets):
        journal_of(scene).record(event, [each.name for each in sheets], text, price=price)
