"""A player's saved rolls, called by name with perhaps something added."""

import re
from collections.abc import Mapping
from dataclasses import replace

from bots.chat.dispatch.registry import Registry, Request
from bots.chat.parse.roll_draft import Check, RollText
from bots.chat.parse.rolls import continued, read_roll, split_label
from bots.chat.text.dice import notation
from bots.chat.text.folding import LETTER, THAI_TAIL, clean, fold
from bots.chat.text.translator import translator
from bots.chat.toolkit.vocabulary import ROLL
from engine.dice import Roll
from locales import SOURCE_LANGUAGE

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
    """The request with more options. For a roll, `+2` or `vs 15` goes to the first total, wherever the text ends."""
    head = request.line[: request.start]
    body, own_label = split_label(request.rest)
    if request.words is ROLL and registry.short_form_in(body) is None:
        read = read_roll(request.rest, registry.short_form)
        read = continued(replace(read, label=read.label or label), extra)
        body = "; ".join(each.typed.strip() if isinstance(each, Check) else _written(each) for each in read.pieces)
        labels = read.label
    else:
        extra, extra_label = split_label(extra)
        end = RollText(body, None).check_end(1) if request.words is ROLL else len(body)
        body, labels = f"{body[:end]} {extra}".strip() + body[end:], f"{own_label} {extra_label}".strip()
        labels = labels or (label if request.words is ROLL and " " not in request.rest else "")
    return replace(request, line=" ".join(filter(None, [head, body, labels and f"#{labels}"])))


def _written(roll: Roll) -> str:
    return clean(notation(translator(SOURCE_LANGUAGE), roll))
