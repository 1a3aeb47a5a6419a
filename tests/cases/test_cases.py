"""Plays the TOML cases beside this file.

A case is one fresh chat: `name`, perhaps `lang` and `game`, and `steps`. A step either says something (`say`) or taps
the last reply's button whose label holds `tap`. It may set `from`, `private`, `topic`, `at`, `dice` and `cards`,
and may expect:

    result      these fields, at least; lists match whole and in order
    error       this kind, or one of these kinds; otherwise the step must succeed
    may_ask     a `syntax` error with buttons is as good as the result
    offers      texts that are each in some button's label or command
    silent      no reply at all
    has, lacks  texts that the reply holds or does not, in any letter case
    hides       texts that are nowhere in the answer, an export's packed word included
    mentions    exactly those whom it notifies
    means       commands: the message runs one, or one of its first four buttons does, or opens its help

A case may also have `each`: steps that are each played alone, after `steps`.
"""

import tomllib
from datetime import datetime
from pathlib import Path

import pytest

from bots.chat.model.reply import plain_text
from tests.support.chat import Chat, buttons_of, everything_in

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


def say(chat, step, text):
    dice = {int(sides): faces for sides, faces in step["dice"].items()} if "dice" in step else None
    more = {key: step[key] for key in ("cards", "private", "topic") if key in step}
    if "at" in step:
        more["at"] = datetime.fromisoformat(step["at"]).timestamp()
    return chat.say(text, step.get("from", "Player"), dice=dice, **more)


def runs(reply, commands):
    """A refusal by a rule, or for want of a right, counts."""
    result = reply.result if reply else {}
    named = {result.get("command"), result.get("about")}
    return result.get("error") in (None, "rule", "forbidden") and not named.isdisjoint(commands)


def play(chat, step):
    said = step.get("say") or chat.button(step["tap"]).command
    reply = say(chat, step, said)
    assert (reply is None) == step.get("silent", False), said
    if reply is None or (step.get("may_ask") and reply.result.get("error") == "syntax" and reply.buttons):
        return
    text, errors = plain_text(reply), step.get("error")
    buttons = "\n".join(f"{button.label} {button.command}" for button in buttons_of(reply)).casefold()
    if means := step.get("means"):
        taps = (say(chat.fork(), step, each.command) for each in buttons_of(reply)[:4])
        assert runs(reply, means) or any(runs(each, means) for each in taps), f"{said}: {text}\n{buttons}"
        return
    assert reply.result.get("error") in (errors if isinstance(errors, list) else [errors]), f"{said}: {text}"
    assert narrowed(dict(reply.result), step.get("result", {})) == step.get("result", {}), f"{said}: {text}"
    assert [part for part in step.get("has", []) if part.casefold() not in text.casefold()] == [], text
    assert [part for part in step.get("lacks", []) if part.casefold() in text.casefold()] == [], text
    assert [part for part in step.get("offers", []) if part.casefold() not in buttons] == [], buttons
    assert [part for part in step.get("hides", []) if part.casefold() in everything_in(reply).casefold()] == [], text
    if "mentions" in step:
        assert sorted(each.player for each in reply.mentions) == sorted(step["mentions"]), said


@pytest.mark.parametrize("case", CASES)
def test_case(case):
    chat = Chat(case.get("lang"), case.get("game"))
    for step in case["steps"]:
        play(chat, step)
    for step in case.get("each", ()):
        play(chat.fork(), step)
