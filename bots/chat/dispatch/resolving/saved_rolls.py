"""A saved roll's name at the start of a line, and what follows it added to the roll."""

import re
from collections.abc import Iterable
from dataclasses import replace

from bots.chat.dispatch.registry import Registry, Request
from bots.chat.model.reply import Button
from bots.chat.parse.rolls.draft import Check, RollText
from bots.chat.parse.rolls.reader import Doubt, LabelledRolls, continued, read_roll, split_label
from bots.chat.text.dice import notation
from bots.chat.text.folding import LETTER, THAI_TAIL, clean, fold
from bots.chat.text.translator import translator
from bots.chat.toolkit.vocabulary import ROLL
from locales import SOURCE_LANGUAGE

_RUNS_ON = re.compile(rf"[{LETTER}0-9]{{2}}|.[{THAI_TAIL}]")


def shortcut_at(line: str, shortcuts: Iterable[str]) -> str | None:
    """The longest saved name that the line starts with."""
    folded = fold(line)
    names = (name for name in shortcuts if folded.startswith(fold(name)) and not _RUNS_ON.match(folded, len(name) - 1))
    return max(names, key=len, default=None)


def with_additions(saved: Request, name: str, line: str, registry: Registry) -> Request:
    """The roll that is saved under `name`, with whatever the line has after that."""
    try:
        return replace(added(saved, line[len(name) :].strip(), registry, name), language=None)
    except Doubt as doubt:
        doubt.buttons = [Button(text, f"/{text}") for text in map(_line_of, doubt.readings)]
        raise


def added(request: Request, extra: str, registry: Registry, label: str = "") -> Request:
    """The request with more options. For a roll, `+2` or `vs 15` goes to the first total, wherever the text ends."""
    head = request.line[: request.start]
    body, own_label = split_label(request.rest)
    if request.words is ROLL and registry.short_form_in(body) is None:
        read = read_roll(request.rest, registry.short_form)
        body, labels = _line_of(continued(replace(read, label=read.label or label), extra)), ""
    else:
        extra, extra_label = split_label(extra)
        end = RollText(body, None).check_end(1) if request.words is ROLL else len(body)
        body, labels = f"{body[:end]} {extra}".strip() + body[end:], f"{own_label} {extra_label}".strip()
        labels = labels or (label if request.words is ROLL and " " not in request.rest else "")
    return replace(request, line=" ".join(filter(None, [head, body, labels and f"#{labels}"])))


def _line_of(read: LabelledRolls) -> str:
    t = translator(SOURCE_LANGUAGE)
    pieces = (each.typed.strip() if isinstance(each, Check) else clean(notation(t, each)) for each in read.pieces)
    return "; ".join(pieces) + (f" #{read.label}" if read.label else "")
