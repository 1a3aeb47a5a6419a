"""This game's steps between stored formats. Each changes the JSON data of its state in place."""

from typing import Any


def from_format_1(state: dict[str, Any]) -> None:
    """Every field that format 2 adds has a default that changes no figure: a stored zombie is not `ordinary`."""


def from_format_2(state: dict[str, Any], campaign: dict[str, Any]) -> None:
    """The clock becomes the campaign's, and a modifier gains its label.

    A blow that is still open keeps what it came to: at a head with no points of its own, it fell on the S.D.C.
    """
    if clock := state.pop("clock", 0):
        campaign["clock"] = clock
    for hit in (*state.get("waiting", ()), *state.get("loose", ())):
        for bonus in hit.get("harm", {}).get("bonuses", ()):
            bonus.append("")
    headless = {each["name"] for each in state.get("characters", ()) if not each.get("head")}
    for name in headless & state.get("ledgers", {}).keys():
        for entry in state["ledgers"][name].get("entries", ()):
            if entry["kind"] == "blow":
                entry["head"] = False
