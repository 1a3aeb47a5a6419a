"""This game's steps between stored formats. Each changes the JSON data of its state in place."""

from typing import Any


def from_format_1(state: dict[str, Any]) -> None:
    """Every field that format 2 adds has a default that changes no figure: a stored zombie is not `ordinary`."""


def from_format_2(state: dict[str, Any], campaign: dict[str, Any]) -> None:
    """Every field that format 3 adds has a default that changes no figure."""
