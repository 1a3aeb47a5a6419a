"""The buttons for a miss: each is the corrected command where that can be played, and otherwise that command's help."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from enum import Enum, auto
from itertools import chain, islice
from typing import Any

from bots.chat.dispatch.context import ChatContext
from bots.chat.dispatch.lookup.leads import Found, Lead, ranked
from bots.chat.dispatch.lookup.wording import MOST_LETTERS, Wording
from bots.chat.dispatch.registry import Request
from bots.chat.model.complaint import Complaint
from bots.chat.model.in_memory import InMemory
from bots.chat.model.reply import Button, clip
from bots.chat.model.work import WorkNeededError
from bots.chat.parse import values
from bots.chat.parse.names import everyone
from bots.chat.parse.option_reader import gleaned
from bots.chat.parse.questions import MOST_READINGS
from bots.chat.parse.scanner import Scanner
from bots.chat.text.folding import clean
from bots.chat.text.words import Words, key_of
from bots.chat.toolkit.command import Command
from bots.chat.toolkit.game import RuleCard
from bots.chat.toolkit.hints import Lack
from bots.chat.toolkit.vocabulary import AS, HELP, RULE, START
from engine.dice import Dice
from engine.errors import Kind, Refusal

LONGEST_LABEL = 48
_OWN_READINGS = 2
"""Of a misread command's own buttons, so many come before those of other commands."""
_MOST_FOR_ONE_COMMAND = 2
_MOST_TRIED = 5
_SURE = 0.5
"""A lead that scores less, or less than half of the best, gets only its help."""


class Trial(Enum):
    """How a command would fare if it were sent."""

    RUNS = auto()
    """Or a rule would refuse it, which is an answer too."""
    ASKS = auto()
    FAILS = auto()


class Miss:
    """A line that could not be run at this table."""

    def __init__(self, ctx: ChatContext, line: str, known: int = 0) -> None:
        self._ctx, self._line = ctx, line.partition("\n")[0]
        self._found = ranked(Wording(self._line, everyone(ctx), known), ctx, ctx.registry)

    @property
    def leads_somewhere(self) -> bool:
        """Surely enough, and further than a greeting or a call for help does."""
        return any(best.score >= _SURE and best.goal not in (Lead(START), Lead(HELP)) for best in self._found[:1])

    @property
    def lack(self) -> Lack | None:
        """What it most likely asks for, if the bot does not have that."""
        best = self._found[0].goal if self._found else None
        return best if isinstance(best, Lack) else None

    @property
    def misspelt(self) -> Words | str | None:
        """The command or the trait that its first word most likely stands for, by a slip or as the only word."""
        best = self._found[0] if self._found else None
        if best and isinstance(best.goal, Lead) and (best.is_a_slip or best.opening_end == len(self._line)):
            return best.goal.option or best.goal.words
        return None

    def buttons(self) -> list[Button]:
        """For a line with no command of this game."""
        return self._filled(self._offers(self._found)) or [self._ctx.button(self._ctx.t.say("Help"), HELP)]

    def pages(self) -> list[Button]:
        """For one who only wants to read: no button acts."""
        return self._filled(self._offers(self._found, acting=False)) or self.buttons()

    def buttons_beside(self, request: Request, readings: Sequence[Button]) -> list[Button]:
        """For a command that failed: its own corrections, the other commands that the line leads to, and its help."""
        command = self._command(request.words)
        own = self._own(command, request, readings)
        others = [each for each in self._found if not self._is_its_own(each, command)]
        if others and others[0] is self._found[0]:
            own[1:1] = islice(self._offers([others.pop(0)]), 1)
        after = chain(self._offers(others[:_OWN_READINGS]), own[_OWN_READINGS:], [self._help(command)])
        return self._filled(chain(own[:_OWN_READINGS], after))

    def rival(self, request: Request) -> list[Button]:
        """Another command, if the line sounds more like that one: `/fight is over`."""
        best = [each for each in self._found[:1] if not self._is_its_own(each, self._command(request.words))]
        return list(islice(self._offers([each for each in best if each.score >= _SURE]), 1))

    def _own(self, command: Command[Any], request: Request, readings: Sequence[Button]) -> list[Button]:
        """The readings that work and lose nothing that was understood, and the command less what it cannot read."""
        trials = {each: self._trial(each.command) for each in readings[:_MOST_TRIED]}
        own = [each for each, trial in trials.items() if trial is Trial.RUNS]
        if not (command.destructive or any(each.read is values.rest for each in command.options)):
            shorter = self._request(request.words, self._gleaned(request.words, request.rest))
            own = [each for each in own if all(word in each.command for word in shorter.rest.split())]
            is_new = all(key_of(self._ctx.resolve(each.command).rest) != key_of(shorter.rest) for each in own)
            if is_new and self._trial(shorter.line) is Trial.RUNS:
                own.insert(1, self._button(shorter))
        return own or [each for each, trial in trials.items() if trial is Trial.ASKS][:_OWN_READINGS]

    def _is_its_own(self, found: Found, command: Command[Any]) -> bool:
        """It is that command again, or only a rule or a sheet that the command names."""
        goal = found.goal
        if isinstance(goal, Lead) and self._command(goal.words) is command:
            return goal.option is None
        return found.score < self._found[0].score / 2

    def _filled(self, buttons: Iterator[Button]) -> list[Button]:
        chosen: dict[str, Button] = {}
        for button in buttons:
            chosen.setdefault(button.command, button)
            if len(chosen) == MOST_READINGS:
                break
        return list(chosen.values())

    def _offers(self, found: Sequence[Found], *, acting: bool = True) -> Iterator[Button]:
        """One for each, and then the help of the likeliest command."""
        ctx, offered = self._ctx, list[object]()
        for each in found:
            match goal := each.goal:
                case Lack():
                    yield from (self._help(self._command(words)) for words in goal.nearest)
                case RuleCard() if RULE not in offered:
                    offered.append(RULE)
                    yield ctx.button(ctx.t.say("Rule: {title}", title=goal.terms), RULE, goal.id)
                case Lead() if offered.count(command := self._command(goal.words)) < _MOST_FOR_ONE_COMMAND:
                    offered.append(command)
                    yield (acting and self._corrected(each, goal)) or self._help(command)
        yield from [self._help(each) for each in offered if isinstance(each, Command)][:1]

    def _corrected(self, found: Found, lead: Lead) -> Button | None:
        """With all that followed its word, or else with whatever of the line it reads."""
        command, t = self._command(lead.words), self._ctx.t
        if found.score < max(_SURE, self._found[0].score / 2) or (command.destructive and not found.is_a_slip):
            return None
        option = "" if lead.option is None else lead.option if isinstance(lead.option, str) else t.word(lead.option)
        whole = self._request(lead.words, f"{option} {self._line[found.opening_end :].strip()}")
        if found.opening_end and self._may_take_it_all(whole, found) and self._trial(whole.line) is Trial.RUNS:
            return self._button(whole)
        doer = "" if found.opening_end else t.word(AS)  # A name that stands before the verb is who acts.
        kept = self._gleaned(lead.words, f"{option} {doer} {self._line[found.opening_end or 0 :]}")
        is_plain = found is self._found[0] or f"/{command.name}" in command.examples
        for text in dict.fromkeys((kept, option)):
            request = self._request(lead.words, text)
            if (text or is_plain) and self._trial(request.line) is Trial.RUNS:
                return self._button(request)
        return None

    def _may_take_it_all(self, request: Request, found: Found) -> bool:
        """Stray words become a name only after the command's own word."""
        try:
            given = self._ctx.read(request)[2].given
        except (Complaint, Refusal):
            return False
        return found.is_a_slip or all(each.option.read is values.rest for each in given if each.coined)

    def _gleaned(self, words: Words, text: str) -> str:
        scanner = Scanner(self._ctx, clean(text[:MOST_LETTERS].partition("\n")[0]))
        return " ".join(
            scanner.typed[each.opening : each.end] for each in gleaned(scanner, self._command(words).options)
        )

    def _trial(self, line: str) -> Trial:
        try:
            ctx = replace(self._ctx.rehearsal(Dice()), memory=InMemory(), above=[])
            ctx.call(ctx.resolve(line))
        except WorkNeededError:
            pass
        except (Complaint, Refusal) as error:
            if error.kind not in (Kind.RULE, Kind.FORBIDDEN):
                return Trial.ASKS if isinstance(error, Complaint) and error.buttons else Trial.FAILS
        return Trial.RUNS

    def _command(self, words: Words) -> Command[Any]:
        return self._ctx.registry.pick(words, self._ctx.game)[0]

    def _request(self, words: Words, text: str) -> Request:
        word = self._ctx.t.word(words)
        return Request(words, f"{word} {text.strip()}".strip(), len(word))

    def _button(self, request: Request) -> Button:
        return Button(clip(f"/{request.line}", LONGEST_LABEL), f"/{request.line}")

    def _help(self, command: Command[Any]) -> Button:
        t = self._ctx.t
        return self._ctx.button(t.say("How to use {command}", command=t.command(command.words)), HELP, command.words)
