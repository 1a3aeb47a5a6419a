"""A player's saved rolls, called by name with perhaps something added."""

import re
from collections.abc import Mapping
from dataclasses import replace

from bots.chat.dispatch.registry import Registry, Request
from bots.chat.parse.rolls import label_around, read_roll, split_label
from bots.chat.text.alphabet import latin
from bots.chat.text.folding import LETTER, THAI_TAIL, fold
from bots.chat.toolkit.vocabulary import ROLL
from engine.dice.notation import read_expression
from engine.dice.tree import Bracketed, Operation

_RUNS_ON = re.compile(rf"[{LETTER}0-9]{{2}}|.[{THAI_TAIL}]")


def shortcut_at(line: str, shortcuts: Mapping[str, str]) -> str | None:
    """The longest saved name that the line starts with."""
    folded = fold(line)
    names = (name for name in shortcuts if folded.startswith(fold(name)) and not _RUNS_ON.match(folded, len(name) - 1))
    return max(names, key=len, default=None)


def resolve(line: str, registry: Registry, shortcuts: Mapping[str, str]) -> Request | None:
    """What a line asks for, be it a command, a roll or a saved roll. The longer name wins."""
    request, name = registry.find(line), shortcut_at(line, shortcuts)
    if name is None or (request is not None and request.start >= len(name)):
        return request
    saved = registry.find(shortcuts[name]) or Request(ROLL, shortcuts[name], 0)
    return replace(added(saved, line[len(name) :].strip(), registry, name), language=None)


def added(request: Request, extra: str, registry: Registry, label: str = "") -> Request:
    """The request with more options. For a roll, `+2` goes on the first total, wherever the text ends."""
    head = request.line[: request.start]
    body, own_label = split_label(request.rest)
    extra, extra_label = split_label(extra)
    if request.words is ROLL:
        (body, words), extra = _added_to_roll(body, extra, registry), ""
        own_label = f"{words} {own_label}".strip() or label
    labels = f"{own_label} {extra_label}".strip()
    return replace(request, line=" ".join(filter(None, [head, body, extra, labels and f"#{labels}"])))


def _added_to_roll(body: str, extra: str, registry: Registry) -> tuple[str, str]:
    """The roll with `extra` worked in, and the words that were around either."""
    if short := registry.short_form_in(body):
        return f"{body[: short[1].end()]} {extra}{body[short[1].end() :]}".strip(), ""
    read = read_roll(body)
    first, text, end = read.rolls[0], latin(fold(extra)), 0
    if text.startswith(("+", "-", "*", "/")):
        more, end = read_expression(f"0{text}", 0)
        if isinstance(more, Operation):
            whole = Bracketed(first.expression) if text[0] in "*/" else first.expression
            summed, _ = read_expression(f"{whole}{text[: end - 1]}".lower(), 0)
            first = replace(first, expression=summed or whole)
        end -= 1
    word, _, after = text[end:].strip().partition(" ")
    advantage = word if word in ("adv", "dis") else ""
    left = extra[len(extra) - len(after.strip()) :] if advantage else extra[end:]
    words = label_around(f"0 {left}", 0, 1) if left.strip() else ""
    return "; ".join([f"{first} {advantage}".strip(), *map(str, read.rolls[1:])]), f"{read.label} {words}".strip()
