"""What an export cannot write as sheet fields: the fight, open blows, timed effects and the like, packed as one word.

It is the stored format's own JSON, so a later field is carried with no more work and an older export takes the same
migration as a database does. Base 32 survives any chat's markup and letter case, and zlib's checksum any slip.
"""

import base64
import binascii
import json
import zlib
from enum import auto
from typing import Any

from engine import formats
from engine.effects import MAX_EFFECTS
from engine.errors import DamagedTableError, NewerTableError, NotationError, Reason
from engine.roster import MAX_CHARACTERS, GameState
from engine.table import GameId, Table

MAX_UNPACKED = 1_000_000
MAX_ITEMS = 2 * MAX_CHARACTERS
"""No list that play makes is longer."""
_ROSTER = frozenset({"characters", "active", "backstage"})
_PLAYER_IDS = ("player", "by")


class PackingReason(Reason):
    DAMAGED_PACK = auto()
    NEWER_PACK = auto()


def _play(state: GameState[Any]) -> dict[str, Any]:
    return state.model_dump(mode="json", exclude=set(_ROSTER | state.ROLLS))


def _unwritten(sheet: Any) -> dict[str, Any]:
    fields: dict[str, Any] = sheet.model_dump(mode="json", include={"name", "veil", *sheet.PACKED})
    return fields


def packed(table: Table, game: GameId) -> str | None:
    """None when the sheets say it all. Behind the screen they never do, since a cast pasted there starts hidden."""
    state = table.state(game)
    play, blank = _play(state), _play(type(state)())
    sheets = [_unwritten(each) for each in state.characters]
    plain = sheets == [_unwritten(type(each)(name=each.name)) for each in state.characters]
    if plain and all(play[key] == blank[key] for key in play.keys() - state.RECENT) and not (state.screened and sheets):
        return None
    changed = {key: value for key, value in play.items() if value != blank[key]}
    data = {"version": formats.FORMAT, "last_number": table.last_number, game: changed | {"characters": sheets}}
    text = json.dumps(_anonymous(data), ensure_ascii=False, separators=(",", ":"))
    return base64.b32encode(zlib.compress(text.encode(), 9)).decode().rstrip("=")


def _anonymous(data: Any) -> Any:
    if isinstance(data, dict):
        return {
            key: "" if key in _PLAYER_IDS and isinstance(value, str) else _anonymous(value)
            for key, value in data.items()
        }
    return [_anonymous(each) for each in data] if isinstance(data, list) else data


def unpack(table: Table, word: str) -> None:
    """Put what was packed on a table that has the sheets already."""
    try:
        inflating = zlib.decompressobj()
        text = inflating.decompress(base64.b32decode(word + "=" * (-len(word) % 8), casefold=True), MAX_UNPACKED)
        data = formats.upgraded(text.decode() if inflating.eof else "")
        for game in GameId:
            if game in data:
                _unpack_game(table, game, data[game])
        table.last_number = max(table.last_number, min(int(data["last_number"]), 10**12))
    except NewerTableError:
        raise NotationError(PackingReason.NEWER_PACK) from None
    except (
        DamagedTableError,
        binascii.Error,
        zlib.error,
        ValueError,
        LookupError,
        TypeError,
        AttributeError,
        OverflowError,
        RecursionError,
    ):
        raise NotationError(PackingReason.DAMAGED_PACK) from None


def _longest(data: Any) -> int:
    items = list(data.values()) if isinstance(data, dict) else data if isinstance(data, list) else []
    return max([len(items), *map(_longest, items)])


def _unpack_game(table: Table, game: GameId, data: dict[str, Any]) -> None:
    state = table.state(game)
    if _longest(data) > MAX_ITEMS or any(len(each.get("effects", ())) > MAX_EFFECTS for each in data["characters"]):
        raise ValueError
    sheets = [state.get(each["name"]) for each in data["characters"]]
    whole = [sheet.model_dump(mode="json") | each for sheet, each in zip(sheets, data["characters"], strict=True)]
    read = Table.load(json.dumps({"version": formats.FORMAT, game: data | {"characters": whole}})).state(game)
    for name in type(state).model_fields.keys() - _ROSTER - {"screened"}:
        setattr(state, name, getattr(read, name))
    for sheet, model in zip(sheets, read.characters, strict=True):
        for name in (*sheet.PACKED, *(["veil"] if sheet.owner is None else [])):
            setattr(sheet, name, getattr(model, name))
    places = {sheet.name: place for place, sheet in enumerate(sheets)}
    state.characters.sort(key=lambda each: places.get(each.name, -1))
