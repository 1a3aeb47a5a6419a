"""A campaign as an export or a file carries it. It comes back in by the ordinary ways, and so meets every limit."""

from collections.abc import Mapping
from dataclasses import replace
from itertools import islice
from typing import Annotated

from pydantic import BaseModel, Field

from engine.bounds import Name, Serial
from engine.campaign import labels
from engine.campaign.calendar import LAST_DAY
from engine.campaign.journal import Journal
from engine.campaign.library import KINDS, Library
from engine.campaign.state import (
    DAY,
    MAX_ENTRIES,
    MAX_IN_LIBRARY,
    MAX_SUPPLIES,
    Campaign,
    Entry,
    Event,
    Key,
    Ration,
    SecretLabels,
    Stored,
)

EXPORTED_ENTRIES = 100
MAX_SESSION = 10**9


class Side(BaseModel):
    """What lies on one side of the screen."""

    entries: list[Entry] = Field(default_factory=list, max_length=MAX_ENTRIES)
    """The oldest first."""
    library: dict[Key, Stored] = Field(default_factory=dict, max_length=MAX_IN_LIBRARY)


class Carried(BaseModel):
    clock: Annotated[int, Field(ge=0, le=LAST_DAY * DAY)] = 0
    session: Annotated[int, Field(ge=1, le=MAX_SESSION)] = 1
    currency: Name = ""
    supplies: dict[Name, Ration] = Field(default_factory=dict, max_length=MAX_SUPPLIES)
    open: Side = Field(default_factory=Side)
    secret: Side = Field(default_factory=Side)
    secret_labels: SecretLabels = Field(default_factory=list)
    left_out: Serial = 0
    """How many older entries it does not have."""


def carried(campaign: Campaign, *, secrets: bool, latest: int | None = None) -> Carried:
    """With the `latest` entries of each journal, or all. It holds no player's id, and equals `Carried()` when blank."""
    sides, left_out = [Side(), Side()], 0
    for secret in (False, True) if secrets else (False,):
        journal = Journal(campaign, secret=secret)
        entries = [replace(each, by="") for each in islice(journal.latest(), latest)][::-1]
        sides[secret] = Side(
            entries=entries, library=dict((campaign.gm_library if secret else campaign.library).items())
        )
        left_out += len(journal) - len(entries)
    return Carried(
        clock=campaign.clock,
        session=campaign.session,
        currency=campaign.currency,
        supplies=dict(campaign.supplies),
        open=sides[False],
        secret=sides[True],
        secret_labels=list(campaign.gm_labels) if secrets else [],
        left_out=left_out,
    )


def unload(campaign: Campaign, load: Carried) -> None:
    """Take on its calendar, and add what the campaign does not have: nothing that was written here is lost.

    Raises `ValueError` or `LookupError` for what no play could make, and a `Refusal` for what does not fit.
    """
    campaign.clock, campaign.session = load.clock, load.session
    campaign.currency = load.currency or campaign.currency
    campaign.supplies = dict(islice((load.supplies | campaign.supplies | load.supplies).items(), MAX_SUPPLIES))
    for name, label, seconds in load.secret_labels:
        labels.put_secretly(campaign, name, label, seconds or None)
    for secret, side in ((False, load.open), (True, load.secret)):
        _add_library(Library(campaign, screened=secret), side.library)
        _add_entries(campaign, side.entries, secret=secret)


def _add_library(library: Library, entries: Mapping[str, str]) -> None:
    for key, stored in entries.items():
        id, _, name = key.partition(":")
        if not name.strip() or any(each in name for each in '"\n'):
            raise ValueError(key)
        library.put(KINDS[id], name, KINDS[id].read(stored))


def _add_entries(campaign: Campaign, entries: list[Entry], *, secret: bool) -> None:
    """A note keeps its number, unless the journal has gone past that."""
    journal, new = Journal(campaign, secret=secret), []
    known = {replace(each, number=0, by="") for each in journal.latest()}
    last = (campaign.gm_contents if secret else campaign.contents).last_number
    for each in (replace(each, by="") for each in entries):
        if replace(each, number=0) not in known:
            is_note = each.event is Event.NOTE
            last = max(last + 1, min(each.number, MAX_SESSION)) if is_note else last
            new.append(replace(each, number=last if is_note else 0))
    journal.extend(new)
