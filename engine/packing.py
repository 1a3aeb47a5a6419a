"""What an export cannot write as sheet fields: the campaign, the fight, open blows and the like, packed as words.

A pack is the stored format's own JSON, so a later field is carried with no more work and an older export takes the
same migration as a database does. Base 32 survives any chat's markup and letter case, and zlib's checksum any slip.
A large table makes several packs, each of which is read by itself, so that none is ever too large to paste.
"""

import base64
import json
import zlib
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from enum import auto
from typing import Any, TypeVar

from engine import formats
from engine.campaign.carrying import Carried, Side, carried, unload
from engine.campaign.state import Campaign
from engine.errors import DamagedTableError, NewerTableError, NotationError, Reason
from engine.roster import GameState
from engine.soundness import require, verify
from engine.table import GameId, Table

T = TypeVar("T")

MAX_UNPACKED = 2_000_000
BATCH_BYTES = 100_000
"""Sheets and a campaign's entries are packed this much at a time."""
LAST_NUMBER = 10**12
"""A pack leaves the table numbers enough to play on with."""
_ROSTER = frozenset({"characters", "active", "backstage"})
_PLAYER_IDS = ("player", "by")


class PackingReason(Reason):
    DAMAGED_PACK = auto()
    NEWER_PACK = auto()


def as_json(data: object) -> str:
    return json.dumps(data, ensure_ascii=False, separators=(",", ":"))


def _word(**data: object) -> str:
    text = as_json({"version": formats.FORMAT, **anonymous(data)})
    return base64.b32encode(zlib.compress(text.encode())).decode().rstrip("=")


def anonymous(data: Any) -> Any:
    """Without the ids of those who rolled."""
    if isinstance(data, dict):
        return {
            key: "" if key in _PLAYER_IDS and isinstance(value, str) else anonymous(value)
            for key, value in data.items()
        }
    return [anonymous(each) for each in data] if isinstance(data, list) else data


def _batches(items: Iterable[T]) -> list[list[T]]:
    batches, size = [list[T]()], 0
    for item in items:
        weight = len(as_json(item).encode())
        if (size := size + weight) > BATCH_BYTES and batches[-1]:
            batches, size = [*batches, []], weight
        batches[-1].append(item)
    return batches


def campaign_packs(load: Carried) -> list[str]:
    """Each has the calendar and some of the entries. None for a campaign in which nothing has happened."""
    if load == Carried():
        return []
    whole, words = load.model_dump(mode="json"), []
    sides = {name: whole.pop(name) for name, field in Carried.model_fields.items() if field.annotation is Side}
    items = [(name, "entries", each) for name, side in sides.items() for each in side["entries"]]
    items += [(name, "library", each) for name, side in sides.items() for each in side["library"].items()]
    for batch in _batches(items):
        shares = {
            name: {
                "entries": [each for side, part, each in batch if (side, part) == (name, "entries")],
                "library": dict(each for side, part, each in batch if (side, part) == (name, "library")),
            }
            for name in sides
        }
        words.append(_word(carried=whole | shares))
    return words


def play_of(state: GameState[Any]) -> dict[str, Any]:
    """All but who is there and each player's own last rolls."""
    return state.model_dump(mode="json", exclude=set(_ROSTER | state.ROLLS))


def written_names(state: GameState[Any]) -> dict[str, str]:
    """What an export's commands call each character. A group is made with no gaps, and its pack gives them back."""
    counts, names = Counter[str](), {}
    for each in state.characters:
        counts[each.group] += 1
        names[each.name] = f"{each.group}{counts[each.group]}" if each.group else each.name
    return names


def _unwritten(sheet: Any) -> dict[str, Any]:
    fields: dict[str, Any] = sheet.model_dump(mode="json", include={"name", "veil", *sheet.PACKED})
    return fields


def game_packs(table: Table, game: GameId) -> list[str]:
    """None when the sheets say it all. Behind the screen they never do, since a cast pasted there starts hidden."""
    state = table.state(game)
    play, blank = play_of(state), play_of(type(state)())
    names = written_names(state)
    sheets = [_unwritten(each) | {"name": names[each.name]} for each in state.characters]
    plain = sheets == [_unwritten(type(each)(name=each.name)) for each in state.characters]
    if plain and all(play[key] == blank[key] for key in play.keys() - state.RECENT) and not (state.screened and sheets):
        return []
    *earlier, last = _batches(sheets)
    named = [{"name": each["name"], "veil": each["veil"]} for batch in earlier for each in batch]
    changed = {key: value for key, value in play.items() if value != blank[key]}
    changed |= {"renamed": {written: name for name, written in names.items() if written != name}}
    return [
        *(_word(only_sheets=True, **{game: {"characters": batch}}) for batch in earlier),
        _word(last_number=table.last_number, **{game: changed | {"characters": [*named, *last]}}),
    ]


@contextmanager
def refusing(damaged: Reason, newer: Reason) -> Iterator[None]:
    """Whatever goes wrong in reading data from outside is one of these two refusals."""
    try:
        yield
    except NewerTableError:
        raise NotationError(newer) from None
    except (
        DamagedTableError,
        zlib.error,
        ValueError,
        LookupError,
        TypeError,
        AttributeError,
        OverflowError,
        RecursionError,
    ):
        raise NotationError(damaged) from None


class Pack:
    """A word, inflated and brought to today's format."""

    def __init__(self, word: str) -> None:
        with refusing(PackingReason.DAMAGED_PACK, PackingReason.NEWER_PACK):
            inflating = zlib.decompressobj()
            text = inflating.decompress(base64.b32decode(word + "=" * (-len(word) % 8), casefold=True), MAX_UNPACKED)
            self._data = formats.upgraded(text.decode() if inflating.eof else "")
        self.games = [] if self._data.get("only_sheets") else [game for game in GameId if game in self._data]
        """Those whose fight it replaces."""
        self.left_out = 0
        """How many older entries the journal had than were exported. Known after `unpack`."""

    def unpack(self, table: Table) -> None:
        """Put it on a table that has the sheets already."""
        data = self._data
        with refusing(PackingReason.DAMAGED_PACK, PackingReason.NEWER_PACK):
            if load := self._campaign():
                unload(table.campaign, load)
                self.left_out = load.left_out
            for game in (game for game in GameId if game in data):
                _unpack_game(table, game, data[game], whole=game in self.games)
            table.last_number = max(table.last_number, min(int(data.get("last_number", 0)), LAST_NUMBER))

    def _campaign(self) -> Carried | None:
        """An older format's game may have held what is now the campaign's."""
        if "carried" in self._data:
            return Carried.model_validate_json(as_json(self._data["carried"]), extra="forbid")
        if migrated := self._data.get("campaign"):
            return carried(Campaign.model_validate_json(as_json(migrated), extra="forbid"), secrets=True)
        return None


def _unpack_game(table: Table, game: GameId, data: dict[str, Any], *, whole: bool) -> None:
    state, renamed = table.state(game), data.pop("renamed", {})
    if len(data["characters"]) > len(state.characters):
        raise ValueError
    sheets = [state.get(each["name"]) for each in data["characters"]]
    merged = [sheet.model_dump(mode="json") | each for sheet, each in zip(sheets, data["characters"], strict=True)]
    read = Table.load(as_json({"version": formats.FORMAT, game: data | {"characters": merged}})).state(game)
    for sheet, model in zip(sheets, read.characters, strict=True):
        for name in (*sheet.PACKED, *(["veil"] if sheet.owner is None else [])):
            setattr(sheet, name, getattr(model, name))
    if whole:
        for name in type(state).model_fields.keys() - _ROSTER - {"screened"}:
            setattr(state, name, getattr(read, name))
        for sheet, name in [(state.get(written), name) for written, name in renamed.items()]:
            require(sheet.group, isinstance(name, str))
            sheet.name = name
        places = {sheet.name: place for place, sheet in enumerate(sheets)}
        state.characters = sorted(state.characters, key=lambda each: places.get(each.name, -1))
    verify(state)
