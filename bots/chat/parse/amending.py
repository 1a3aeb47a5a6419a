"""A command's line as it would have been typed with some more options."""

from collections.abc import Hashable

from bots.chat.parse.options import Args, Given
from bots.chat.parse.small_words import AND


def _slot(given: Given) -> Hashable:
    """What it shares with the options that it replaces; None when it only adds."""
    option = given.option
    return option.slot or (None if option.repeats else option)


def amended(args: Args, fix: Args) -> str:
    """The line of `args`, with no prefix, after `fix`, which was read with the same options.

    Of a command in parts, such as an opposed roll, it is the first part that changes.
    """
    line, own = args.scanner.typed, args.parts()[0].given
    edits: list[tuple[int, int, str]] = []
    added: list[str] = []
    replaced: set[Hashable] = set()
    for each in fix.given:
        text = fix.scanner.typed[each.opening : each.end]
        summed = next((old for old in own if old.option is each.option), None)
        if summed and not each.option.repeats and _is_signed(fix, each):
            edits.append((summed.end, summed.end, text))  # `+2` goes on the end of an amount.
        else:
            added.append(text)
            replaced.add(_slot(each))
    cut = [each for each in own if _slot(each) is not None and _slot(each) in replaced]
    edits += ((each.opening, each.end, "") for each in cut)
    last = next((each for each in reversed(own) if each not in cut), None)
    if added and last and (last.option.is_flag or last.option.worth) and not added[0][0].isalpha():
        added.insert(0, args.scanner.scene.t.word(AND))  # Or the number would be read as that option's own.
    end = own[-1].end if own else args.scanner.start
    edits.append((end, end, " ".join(added)))
    pieces, position = [], 0
    for start, stop, text in sorted(edits, key=lambda edit: edit[:2]):
        pieces += [line[position:start], text]
        position = stop
    pieces += [line[position:], fix.label and (fix.label if args.label else f"#{fix.label}")]
    return " ".join(filter(None, map(str.strip, pieces)))


def _is_signed(args: Args, given: Given) -> bool:
    return args.scanner.latin[given.opening : given.end].lstrip().startswith(("+", "-"))
