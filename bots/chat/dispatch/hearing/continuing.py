"""Which of the lines under a command are more of it, and which are story."""

import re
from collections.abc import Sequence
from dataclasses import replace

from bots.chat.dispatch.registry import Registry, Request
from bots.chat.model.complaint import Complaint
from bots.chat.model.reply import Button
from bots.chat.parse import values
from bots.chat.parse.options import Args
from bots.chat.parse.rolls.reader import read_roll, split_label
from bots.chat.text.alphabet import DIE, latin
from bots.chat.text.folding import LETTER, THAI, fold
from bots.chat.text.prefixes import unprefixed, unstopped
from bots.chat.toolkit.scene import Scene
from bots.chat.toolkit.vocabulary import ROLL, SCREEN
from engine.errors import Kind, Refusal

MOST_LINES_TRIED = 8
"""Each is tried by reading the whole command again. Past these, a line is taken only for its signed number or die."""
_SHORT_LINE = 2

_DIALOGUE = re.compile(rf"[—―] |[–-] ?(?:[{LETTER}{THAI}«\"]|.*[.!?…]$)(?<![0-9][.!])|[«“„\">]", re.IGNORECASE)
_SENTENCE = re.compile(r"[^0-9#]*[.!?…][»”\")]*")
_SIGNED = re.compile(rf"(?:^[-+] |(?<![{LETTER}0-9])[-+])[0-9]+(?![0-9]|[dk][0-9])|[-+]?[0-9]*(?:{DIE.pattern})")


def with_more(request: Request, more: Sequence[str], scene: Scene, registry: Registry) -> tuple[Request, bool]:
    """The request with the lines that continue it, and whether any of them was story."""
    if not more:
        return request, False
    command = registry.command_for(request, scene)
    takes_all = request.words is not ROLL and any(each.read is values.rest for each in command.options)
    if (command.takes_block and not request.kept) or (takes_all and command.rolls and not request.rest):
        return replace(request, line=unstopped("\n".join([request.line, *more]))), False
    wraps = request.start and (takes_all or request.words is SCREEN)
    if wraps and (inner := registry.find(unprefixed(request.rest))):
        whole, told = with_more(inner, more, scene, registry)
        return replace(request, line=f"{request.line[: request.start]} {whole.line}"), told
    told = False
    for index, line in enumerate(more):
        longer = _joined(request, unstopped(line))
        number = _SIGNED.search(latin(fold(line), any_layout=False))
        if _DIALOGUE.match(line) or _SENTENCE.fullmatch(fold(line)):
            told = True
        elif takes_all and not request.rest:
            return with_more(longer, more[index + 1 :], scene, registry)
        elif (index < MOST_LINES_TRIED and not takes_all and _continues(request, longer, line, scene, registry)) or (
            number and (takes_all or index >= MOST_LINES_TRIED) and not number.start()
        ):
            request = longer
        elif number:
            raise _stray(request, line[number.start() : number.end()])
        else:
            told = True
    return request, told


def _joined(request: Request, line: str) -> Request:
    """The line goes in before the request's `#label`."""
    (body, label), (line, own_label) = split_label(request.rest), split_label(line)
    labels = f"{label} {own_label}".strip()
    parts = [request.line[: request.start], body, line, labels and f"#{labels}"]
    return replace(request, line=" ".join(filter(None, parts)))


def _continues(request: Request, longer: Request, line: str, scene: Scene, registry: Registry) -> bool:
    if line.startswith("#"):
        return True
    try:
        if request.words is ROLL:
            return _continues_a_roll(request, longer, line, scene, registry)
        args = registry.args_of(longer, scene)
    except (Complaint, Refusal) as error:
        return _is_a_slip(longer, line, error, scene, registry)
    return _are_options(args, len(args.scanner.typed.partition(" #")[0]) - len(split_label(unstopped(line))[0]))


def _continues_a_roll(request: Request, longer: Request, line: str, scene: Scene, registry: Registry) -> bool:
    """It changes the roll and adds nothing to its label."""
    if words := registry.short_form_in(request.rest):
        return _are_options(registry.args_of(Request(words, split_label(unstopped(line))[0], 0), scene), 0)
    body, longer_body = (split_label(each.rest)[0] for each in (request, longer))
    try:
        label = read_roll(body, registry.short_form).label
    except (Complaint, Refusal):
        return not body or DIE.search(latin(fold(line))) is not None or not line[0].isalpha()
    return read_roll(longer_body, registry.short_form).label == label


def _are_options(args: Args, start: int) -> bool:
    """Any word could be a new name, so there it must be written as one."""
    given = [each for each in args.given if each.end > start]
    loose = (args.scanner.typed[each.opening] for each in given if each.coined or each.option.fallback)
    return bool(given) and all(letter.isupper() or letter in '"«“' for letter in loose)


def _is_a_slip(longer: Request, line: str, error: Complaint | Refusal, scene: Scene, registry: Registry) -> bool:
    """`vs Nobody` on a line of its own is an error, and no story."""
    options = registry.command_for(longer, scene).options
    worded = any(each.words and not each.is_flag and each.words.end(fold(line)) for each in options)
    return error.kind is Kind.LIMIT or (worded and len(line.split()) <= _SHORT_LINE)


def _stray(request: Request, number: str) -> Complaint:
    readings = (_joined(request, number).line, request.line)
    return Complaint(
        Kind.SYNTAX,
        "A line under the command has “{text}”, but does not read as its options.\nWhich do you mean?",
        text=number,
        buttons=[Button(f"/{each}", f"/{each}") for each in readings],
    )
