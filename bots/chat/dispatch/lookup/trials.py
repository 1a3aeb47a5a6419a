"""Plays a command on a copy of the table, to see whether it is worth a button."""

from dataclasses import replace
from enum import IntEnum

from bots.chat.dispatch.context import ChatContext
from bots.chat.dispatch.registry import Request
from bots.chat.dispatch.screen import perform
from bots.chat.model.complaint import Complaint, MisreadError
from bots.chat.model.in_memory import InMemory
from bots.chat.model.work import WorkNeededError
from bots.chat.toolkit.vocabulary import AGAIN, STATUS, YES
from engine.dice import Dice
from engine.errors import Kind, Refusal

_EFFORT, _USUAL_SHEETS, _FEWEST = 700, 20, 2
"""A play costs more the more sheets there are, so a small table gets about 25 of them and a full one 3."""


class Trial(IntEnum):
    """How a command would fare if it were sent."""

    FAILS = 0
    MISREAD = 1
    """It would get buttons of its own for a further word."""
    FORBIDDEN = 2
    ASKS = 3
    REFUSED = 4
    """By a rule, which is an answer too."""
    RUNS = 5


class Trials:
    """Those of one message. Once its plays are spent, a command is only read."""

    def __init__(self, ctx: ChatContext) -> None:
        self._ctx, self._known = ctx, dict[tuple[str, bool], Trial]()
        self._boards: dict[str, object] = {}
        self._plays = max(_FEWEST, _EFFORT // (_USUAL_SHEETS + len(ctx.state.characters)))

    def __call__(self, line: str, *, may_make: bool = True) -> Trial:
        """Unless it `may_make` a character, one that would fails."""
        if (line, may_make) not in self._known:
            self._known[line, may_make] = self._tried(line, may_make=may_make)
        return self._known[line, may_make]

    def agree(self, one: str, other: str) -> bool:
        """Both run, and leave the table alike."""
        return all(self(each) is Trial.RUNS and each in self._boards for each in (one, other)) and (
            self._boards[one] == self._boards[other]
        )

    def _tried(self, line: str, *, may_make: bool) -> Trial:
        try:
            request = self._ctx.resolve(line)
            if self._plays > 0 and self._can_be_tried(request):
                return Trial.RUNS if self._names_made(line) == 0 or may_make else Trial.FAILS
            self._ctx.read(request)
        except WorkNeededError:
            return Trial.RUNS
        except (Complaint, Refusal) as error:
            if error.kind in (Kind.RULE, Kind.FORBIDDEN):
                return Trial.REFUSED if error.kind is Kind.RULE else Trial.FORBIDDEN
            if isinstance(error, Complaint) and error.buttons:
                return Trial.MISREAD if isinstance(error, MisreadError) else _asked(error)
            return Trial.FAILS
        return Trial.RUNS if may_make else Trial.FAILS

    def _can_be_tried(self, request: Request) -> bool:
        """A copy has no history to go back in. The table's status never fails, and would read every sheet."""
        rewinds = self._ctx.registry.command_for(request, self._ctx).rewinds
        return not (rewinds or (request.words in (STATUS, AGAIN) and not request.rest))

    def _names_made(self, line: str) -> int:
        self._plays -= 1
        ctx = replace(self._ctx.rehearsal(Dice()), memory=InMemory(), above=[])
        before, request = _names(ctx), ctx.resolve(line)
        if ctx.screened:
            ctx.call(request)
        else:
            perform(ctx, request)
        self._boards[line] = ctx.table.board()
        return len(_names(ctx) - before)


def _asked(question: Complaint) -> Trial:
    """One that only wants a confirmation is as good as an answer."""
    words = question.buttons[0].command.split()
    return Trial.REFUSED if YES.keys.intersection(words) else Trial.ASKS


def _names(ctx: ChatContext) -> set[str]:
    return {each.name for each in (*ctx.state.characters, *ctx.state.backstage)}
