"""The foes that a campaign keeps. One whose figures were the GM's comes back veiled, and only its name is ever open."""

from engine.campaign.library import Kind, Library
from engine.campaign.reasons import CampaignReason
from engine.errors import RuleError
from engine.roster import C, Veil


def kind(game: str, sheet: type[C]) -> Kind[C]:
    return Kind(
        f"{game}.foe", sheet, shown=lambda foe: foe if foe.veil is Veil.OPEN else sheet(name=foe.name, veil=foe.veil)
    )


def keep(library: Library, kind: Kind[C], sheet: C, *, veiled: bool) -> None:
    """`sheet` is an unhurt copy, which this changes."""
    sheet.owner = sheet.lender = sheet.group = None
    sheet.ally = sheet.away = sheet.free = False
    sheet.effects, sheet.veil = (), Veil.VEILED if veiled or library.screened else Veil.OPEN
    library.put(kind, sheet.name, sheet)


def model(library: Library, kind: Kind[C], name: str) -> C:
    """The sheet to copy."""
    secret = library.is_secret(kind, name)
    found = library.use(kind, name)
    if found.veil is not Veil.OPEN and not secret:
        raise RuleError(CampaignReason.ONLY_A_NAME, text=name)
    return found


def forget(library: Library, kind: Kind[C], name: str) -> None:
    """With its name, if that is all that the players had."""
    library.drop(kind, name)
    if (left := library.named(kind, name)) and left.veil is not Veil.OPEN:
        library.drop(kind, name)
