"""The row for a character's money, in any game."""

from contextlib import suppress

from bots.chat.model.complaint import Complaint
from bots.chat.parse.scanner import Scanner
from bots.chat.text.words import Words
from bots.chat.toolkit import sums
from bots.chat.toolkit.sheets.fields import Form, SheetField
from bots.chat.toolkit.sums import Sum
from engine.campaign import money
from engine.campaign.state import Campaign
from engine.errors import Refusal
from engine.roster import Character


def _sum(scanner: Scanner) -> Sum | None:
    """A second currency is not the table's money."""
    given, own = sums.read(scanner), scanner.scene.table.campaign.currency
    return None if given and own and given.currency not in ("", own) else given


def among_things(scanner: Scanner, *, first: bool) -> Sum | None:
    """An entry of a list of gear that is all money, as `$50` is, or the `first` sum at a table with no currency."""
    given = None
    with suppress(Complaint, Refusal):
        given = sums.read(scanner)
    campaign = scanner.scene.table.campaign
    is_money = given and (sums.is_money(campaign, given) or (first and given.typed and not campaign.currency))
    return given if is_money and scanner.position == len(scanner.typed) else None


def put(campaign: Campaign, sheet: Character, given: Sum) -> None:
    money.put(sheet, sheet.money + given.sign * given.hundredths if given.sign else given.hundredths)
    sums.adopt(campaign, given)


MONEY = SheetField(
    "money",
    Words("sheet option", "money, wealth, cash, funds"),
    Form(_sum, "50", sums.figures),
    off=...,
    get=lambda sheet: sheet.money or None,
    stated=lambda _: False,  # It is packed.
    played=True,
)
