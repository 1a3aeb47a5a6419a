"""What can be made of a message that leads to no sure command: its dice can be rolled, and its things used."""

import re
from collections.abc import Iterator

from bots.chat.dispatch.context import ChatContext
from bots.chat.dispatch.lookup.wording import MOST_LETTERS, Term, Wording
from bots.chat.text.alphabet import DIE, latin
from bots.chat.text.words import Words
from bots.chat.toolkit.vocabulary import ROLL

_DICE = re.compile(rf"[0-9]*(?:{DIE.pattern})!?(?:[-+][0-9]*(?:{DIE.pattern}|[0-9]))*")


def makings(ctx: ChatContext, line: str) -> Iterator[tuple[Words, str]]:
    """Each is a command and its options."""
    wording = Wording(line, ())
    for command in ctx.game.commands:
        for name, options in (command.concerns(ctx) if command.concerns else {}).items():
            if wording.fit(Term.of(name)):
                yield command.words, options
    if found := _DICE.search(latin(wording.text, any_layout=False), 0, MOST_LETTERS):
        yield ROLL, line[slice(*found.span())]
