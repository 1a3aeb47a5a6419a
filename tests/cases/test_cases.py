"""Plays the TOML cases beside this file.

A case is one fresh chat: `name`, perhaps `lang` and `game`, and `steps`. A step either says something (`say`) or taps
the last reply's button whose label holds `tap`. It may set `from`, `private`, `dice` and `cards`, and may expect:

    result      these fields, at least; lists match whole and in order
    error       this kind, or one of these kinds; otherwise the step must succeed
    may_ask     a `syntax` error with buttons is as good as the result
    offers      texts that are each in some button's label or command
    silent      no reply at all
    has, lacks  texts that the reply holds or does not, in any letter case
"""

import tomllib
from pathlib import Path

import pytest

from bots.chat.model.reply import plain_text
from tests.support.chat import Chat, buttons_of

CASES = [
    pytest.param(case, id=f"{path.stem}: {case['name']}")
    for path in sorted(Path(__file__).parent.glob("*.toml"))
    for case in tomllib.loads(path.read_text("utf-8"))["case"]
]


def narrowed(got, want):
    """`got` with only the fields that `want` names, so that a failure shows a plain difference."""
    if isinstance(want, dict) and isinstance(got, dict):
        return {key: narrowed(got[key], want[key]) for key in want if key in got}
    if isinstance(want, list) and isinstance(got, list) and len(want) == len(got):
        return [narrowed(*pair) for pair in zip(got, want, strict=True)]
    if isinstance(want, float) and isinstance(got, int | float):
        return pytest.approx(got, abs=1e-4)
    return got if isinstance(got, bool) == isinstance(want, bool) else repr(got)


@pytest.mark.parametrize("case", CASES)
def test_case(case):
    chat = Chat(case.get("lang"), case.get("game"))
    for step in case["steps"]:
        said = step.get("say") or chat.button(step["tap"]).command
        dice = {int(sides): faces for sides, faces in step["dice"].items()} if "dice" in step else None
        reply = chat.say(
            said, step.get("from", "Player"), dice=dice, cards=step.get("cards"), private=step.get("private", False)
        )
        assert (reply is None) == step.get("silent", False), said
        if reply is None or (step.get("may_ask") and reply.result.get("error") == "syntax" and reply.buttons):
            continue
        text, errors = plain_text(reply), step.get("error")
        assert reply.result.get("error") in (errors if isinstance(errors, list) else [errors]), f"{said}: {text}"
        assert narrowed(dict(reply.result), step.get("result", {})) == step.get("result", {}), f"{said}: {text}"
        assert [part for part in step.get("has", []) if part.casefold() not in text.casefold()] == [], text
        assert [part for part in step.get("lacks", []) if part.casefold() in text.casefold()] == [], text
        buttons = "\n".join(f"{button.label} {button.command}" for button in buttons_of(reply)).casefold()
        assert [part for part in step.get("offers", []) if part.casefold() not in buttons] == [], buttons
