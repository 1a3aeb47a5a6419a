"""The `^12` that ties a button to roll or turn 12. Nothing else reads or writes one."""

import re

REFERENCE = re.compile(r" ?\^([0-9]{1,15})")


def reference_in(line: str) -> int | None:
    """The number of the button that sent this line; None when it was typed."""
    found = REFERENCE.search(line)
    return found and int(found[1])


def without_reference(line: str) -> str:
    return REFERENCE.sub("", line)


def with_reference(line: str, number: int | None) -> str:
    return f"{without_reference(line)} ^{number}" if number else line
