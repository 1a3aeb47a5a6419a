"""The one path from every released format to today's. Databases, undo steps, backups and exports all take it.

A release that adds a stored field raises `FORMAT` and adds a step, even one that changes nothing, so that an older
worker refuses the table and never writes it back with less in it.
"""

import json
from collections.abc import Callable
from typing import Any

from engine.deadreign import migration as deadreign
from engine.errors import DamagedTableError, NewerTableError
from engine.savage import migration as savage

FORMAT = 3

Document = dict[str, Any]


def _from_format_1(table: Document) -> None:
    for game, migration in (("savage", savage), ("deadreign", deadreign)):
        if game in table:
            migration.from_format_1(table[game])


def _from_format_2(table: Document) -> None:
    """Its journal does not say whose each die was, so those rolls can be undone but no longer fixed."""
    if table.get("last_number") or table.get("gm"):
        table["places"] = [""]
    if "journal" in table:
        table["history"] = [each | {"moves": []} for each in table.pop("journal")]
        for entry in table["history"]:
            entry.pop("delta", None)
    for game, migration in (("savage", savage), ("deadreign", deadreign)):
        if game in table:
            migration.from_format_2(table[game], table.setdefault("campaign", {}))


_STEPS: dict[int, Callable[[Document], None]] = {1: _from_format_1, 2: _from_format_2}


def upgraded(document: str) -> Document:
    """The document's data in today's format. Raises `UnreadableTableError`."""
    try:
        table: Document = json.loads(document)
        version = table["version"]
        for step in range(version, FORMAT):
            _STEPS[step](table)
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
        raise DamagedTableError from None
    if version > FORMAT:
        raise NewerTableError
    return table | {"version": FORMAT}
