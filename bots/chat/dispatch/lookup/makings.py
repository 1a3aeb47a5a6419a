"""What can be made of a message whatever its verb: a roll of its dice or its percentage, a use of a thing, a sheet."""

import re
from collections.abc import Iterator, Sequence

from bots.chat.dispatch.context import ChatContext
from bots.chat.dispatch.lookup.wording import Term, Wording
from bots.chat.parse.names import quoted
from bots.chat.text.alphabet import DIE, latin
from bots.chat.text.words import Words
from bots.chat.toolkit.campaign import PARTY
from bots.chat.toolkit.vocabulary import NOTE, ROLL, SHEET

_DICE = re.compile(rf"[0-9]*(?:{DIE.pattern})!?(?:[-+][0-9]*(?:{DIE.pattern}|[0-9]))*")
_PERCENT = re.compile("(?<![-+0-9])[0-9]{1,3}%")
_COUNT = re.compile("(?<![^ -])[0-9]{1,4}(?![^ ])")
_SHORTEST_ENTRY = 20
_WRITES = Words("word that may open an entry for the journal", "clue, lead, rumour, rumor, remember, save")
_LOOKS = Words("word for looking at somebody", "look, look at, inspect, examine, view, see")
_MINE = Words("word by which a question is about one's own character", "I, my, mine, me")


def makings(ctx: ChatContext, line: str, named: Sequence[str]) -> Iterator[tuple[Words, str]]:
    """Each is a command and its options. A question gets only the sheet of the one whom it is about."""
    wording = Wording(line, ())
    if wording.asks:
        own = ctx.state.active_of(ctx.sender) if wording.places_of(_MINE) else None
        yield from ((SHEET, quoted(name)) for name in named[:1] or ([own.name] if own else ()))
        return
    counts = _COUNT.findall(wording.text)
    for command in ctx.game.commands:
        for name, options in (command.concerns(ctx) if command.concerns else {}).items():
            if wording.fit(Term.of(name)):
                is_counted = len(counts) == 1 and not any(map(str.isdigit, name))
                yield command.words, f"{counts[0]} {options}" if is_counted else options
    if ctx.game.in_percent and (percent := _PERCENT.search(wording.text)):
        yield ctx.game.in_percent, percent[0]
    if found := _DICE.search(latin(wording.text, any_layout=False)):
        yield ROLL, line[slice(*found.span())]
    elif len(line) >= _SHORTEST_ENTRY and (opening := _WRITES.end(wording.text)):
        yield NOTE, f"{ctx.t.word(PARTY)}: {line[opening:].strip(' :')}"
    yield from ((SHEET, quoted(name)) for name in named[:1] if _LOOKS.end(wording.text))
