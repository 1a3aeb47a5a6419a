"""Rewrites a message as a command that it may mean: who acts, what the options read of it, and which way it goes."""

import re
from collections.abc import Collection, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cached_property, reduce
from typing import Any, NamedTuple

from bots.chat.dispatch.context import ChatContext
from bots.chat.dispatch.lookup.trials import Trials
from bots.chat.dispatch.lookup.wording import MOST_LETTERS, Wording, mentions
from bots.chat.dispatch.registry import Request
from bots.chat.dispatch.screen import with_the_whole_cast
from bots.chat.model.complaint import Complaint
from bots.chat.parse import names, values
from bots.chat.parse.likeness import is_spelt_out
from bots.chat.parse.option_reader import gleaned
from bots.chat.parse.options import Given
from bots.chat.parse.scanner import Scanner
from bots.chat.parse.small_words import telling_words
from bots.chat.text.folding import fold, script
from bots.chat.text.politeness import without_tail
from bots.chat.text.words import Words
from bots.chat.toolkit.command import Command
from bots.chat.toolkit.vocabulary import AS, OFF, REVEAL, VS
from engine.errors import Refusal

_LOSS = Words("word for a loss or a removal", "lose, lost, damage, remove, drop, delete, clear, discard")
_GAIN = Words("word for a gain", "gain, gains, get, gets, got, receive, add, regain, restore")
_SETTING = Words("word for what a number is to become", "set, becomes, left, remains")
_NO_WORD = "qzqzq"
_FIGURES = re.compile("[0-9]+")
_UNSIGNED = re.compile(r"(?<![-+\w.,])[0-9]|(?<=[\u0e01-\u0e4e])[0-9]")

Span = tuple[int, int]


class Draft(NamedTuple):
    request: Request
    read: Sequence[Span] = ()
    """The stretches of the message that it has kept."""
    has_stray_words: bool = False
    """It takes some word for a name or a thing on a guess, and so is offered only if it runs and makes nobody."""


def _overlap(one: Span, other: Span) -> bool:
    return one[0] < other[1] and other[0] < one[1]


def _span(given: Given) -> Span:
    return given.opening, given.end


class Drafter:
    """A command is given by its `words`, any `option` that was recognised with it, and where its `verb` stands."""

    def __init__(self, ctx: ChatContext, line: str, trials: Trials) -> None:
        self._ctx, self._line, self._trials = ctx, line, trials
        self.named = mentions(ctx, line[:MOST_LETTERS])
        self.hidden = [*self._hidden_mentions()] if ctx.is_gm and not ctx.screened and ctx.state.backstage else []
        self.named = sorted([*self.named, *self.hidden], key=_span)

    def _hidden_mentions(self) -> Iterator[Given]:
        """Those of the hidden cast that the GM has spelt out, each called as it was typed and no more fully."""
        for each in mentions(with_the_whole_cast(self._ctx), self._line[:MOST_LETTERS]):
            typed = self._line[slice(*_span(each))]
            if is_spelt_out(typed, each.value) and not any(_overlap(_span(each), _span(it)) for it in self.named):
                yield replace(each, value=typed)

    def wording(self, known: int) -> Wording:
        """Thai has no spaces, so a thing's name could seem to hold a keyword as a character's could."""
        state, text = self._ctx.state, fold(self._line[:MOST_LETTERS])
        things = (*state.stock, *(own.gear if (own := state.active_of(self._ctx.sender)) else ()))
        places = ((text.find(fold(each)), len(each)) for each in things if script(each) == "THAI")
        held = [(start, start + length) for start, length in places if start >= 0]
        return Wording(self._line, [*map(_span, self.named), *held], known)

    def drafts(self, words: Words, option: str, verb: Span, places: Collection[int]) -> Iterator[Draft]:
        """The fullest first. A name before the verb, or the first of two, is tried as who acts and then otherwise."""
        command, t = self._command(words), self._ctx.t
        doer = next(
            (
                each
                for each in self.named[:1]
                if each.end <= verb[0] or (self.named[1:] and verb[0] == 0 and self._moves(each))
            ),
            None,
        )
        said = [each.option for each in self._given(self.request(words, option)) or ()] if option else []
        for actor in (doer, None) if doer and _takes(command, AS) else (None,):
            opening = [option, *([t.word(AS), names.quoted(actor.value)] if actor else [])]
            text, acted = self._line[:MOST_LETTERS], [_span(actor)] if actor else []
            given = self._gleaned(words, _without(text, _span(actor)) if actor else text, verb)
            given = [each for each in given if not (self._is_the_verb(each, verb, option) or self._is_in_a_name(each))]
            given = [each for each in given if each.option.repeats or each.option not in said]
            kept = [*acted, *map(_span, given)]
            before = [each for each in given if each.opening < verb[1]]
            after = self._wording.trimmed(max([verb[1], *(each.end for each in before)]), places)
            if after and not (actor and actor.end > verb[0]) and self._says_more(after, kept):
                whole = self.request(words, *opening, *map(self._written, before), self._line[slice(*after)])
                if (read := self._given(whole)) is not None:
                    yield Draft(whole, kept, has_stray_words=any(map(_takes_any, read)))
            parts = [*opening, *map(self._written, given)]
            left = [each for each in self.named if not any(_overlap(_span(each), it) for it in kept)]
            first = not any(each.value in names.roster_names(self._ctx) for each in before)
            yield from self._with_names(words, parts, kept, left, may_act=first and not actor)
            yield Draft(self.request(words, *parts), kept)
        if nameless := [each for each in given if each.value not in [it.value for it in self.named]]:
            yield self._of(words, option, nameless)
        if certain := [each for each in given if _FIGURES.search(self._written(each)) or each.option.is_flag]:
            yield self._of(words, option, certain)

    def _of(self, words: Words, option: str, given: Sequence[Given]) -> Draft:
        return Draft(self.request(words, option, *map(self._written, given)), [*map(_span, given)])

    def _with_names(
        self, words: Words, parts: list[str], kept: list[Span], left: list[Given], *, may_act: bool
    ) -> Iterator[Draft]:
        """The names that were not read where they stood: all as they are, or the first as a target or as who acts."""
        command, t = self._command(words), self._ctx.t
        if left:
            called = [names.quoted(each.value) for each in left]
            yield Draft(self.request(words, *parts, *called), [*kept, *map(_span, left)], has_stray_words=True)
            roles = (VS, AS) if may_act and self._moves(left[0]) else (VS,)
            for word in (each for each in roles if _takes(command, each)):
                request = self.request(words, *parts, t.word(word), called[0])
                yield Draft(request, [*kept, _span(left[0])], has_stray_words=word is AS)

    def _moves(self, name: Given) -> bool:
        """The sender is likely to act as that one: it is their own, or they run the cast and have none."""
        ctx = self._ctx
        runs_the_cast = ctx.is_gm or (ctx.runs_cast and ctx.state.active_of(ctx.sender) is None)
        return runs_the_cast or any(each.owner == ctx.sender for each in ctx.state.called(name.value))

    def loses_a_number(self, request: Request) -> bool:
        """The message has one that is no part of a name, and the command lacks it."""
        nameless = reduce(_without, map(_span, self.named), self._line[:MOST_LETTERS])
        return not {*_FIGURES.findall(fold(nameless))} <= {*_FIGURES.findall(fold(request.rest))}

    def loses_a_name(self, draft: Draft) -> bool:
        """The message names somebody, other than the sender's own character, and the command does not."""
        own = self._ctx.state.active_of(self._ctx.sender)
        others = (each for each in self.named if not (own and own.name == each.value))
        lost = (each for each in others if not any(_overlap(_span(each), kept) for kept in draft.read))
        return any(self._line[slice(*_span(each))] not in draft.request.rest for each in lost)

    def revealing(self) -> Request:
        return self.request(REVEAL, *(names.quoted(each.value) for each in self.hidden))

    def takes_any_word(self, words: Words) -> bool:
        """Then it says little for the command that it reads the message."""
        return self._given(self.request(words, _NO_WORD)) is not None

    def request(self, words: Words, *parts: str) -> Request:
        word = self._ctx.t.word(words)
        return Request(words, without_tail(" ".join(filter(None, (word, *parts)))), len(word))

    def turned(self, request: Request, verb: Span) -> list[Request]:
        """The command going the way that the message says. A bare number might set what was to be added or taken.

        So it gets the sign of `gains` or `loses`, and with neither word each sign. None may go that way.
        """
        command = self._command(request.words)
        if command.rolls or command.destructive or (command.action and command.action.odds):
            return [request]
        lost, gained, stays = (self._places(each) for each in (_LOSS, _GAIN, _SETTING))
        stays = stays or (set() if lost or not command.takes_block or self.named else gained)  # A new sheet is added.
        if (place := self._running_number(request)) is not None and not stays:
            signed = [self._with(request, place, sign) for sign in ("-" if lost else "+" if gained else "+-")]
            return [request] if self._trials.agree(request.line, signed[0].line) else signed
        if not lost or "-" in request.rest or any(verb[0] <= place < verb[1] for place in lost):
            return [request]
        taken = [self.request(request.words, request.rest, each) for each in (self._ctx.t.word(OFF), "-1")]
        return [each for each in taken if request.rest and self._reads(each)][:1]

    def _places(self, words: Words) -> set[int]:
        return self._wording.places_of(words)

    @cached_property
    def _wording(self) -> Wording:
        return self.wording(0)

    def _running_number(self, request: Request) -> int | None:
        """Where a number starts which the same option would read otherwise with a minus."""
        plain = self._given(request) or ()
        for index, each in enumerate(plain):
            if number := _UNSIGNED.search(request.line, each.start, each.end):
                less = self._given(self._with(request, number.start(), "-")) or ()
                more = self._given(self._with(request, number.start(), "+")) or ()
                if all(len(other) == len(plain) and other[index].option is each.option for other in (less, more)):
                    differs = more[index].value != each.value or self._places(_LOSS)
                    return number.start() if differs and not each.coined else None
        return None

    @staticmethod
    def _with(request: Request, place: int, sign: str) -> Request:
        return Request(request.words, request.line[:place].rstrip() + f" {sign}{request.line[place:]}", request.start)

    def _given(self, request: Request) -> Sequence[Given] | None:
        with suppress(Complaint, Refusal):
            return self._ctx.read(request)[2].given
        return None

    def _reads(self, request: Request) -> bool:
        """Its last word is not merely the end of some text. After a number alone, as in `/note 2 off`, it never is."""
        given, (rest, _, last) = self._given(request), request.rest.rpartition(" ")
        return bool(given and (given[-1].option.is_flag or rest.isdigit() or f"{last}'" not in repr(given[-1].value)))

    def _gleaned(self, words: Words, text: str, verb: Span) -> list[Given]:
        """The command's own word is no option, though it may end one, as in `wild attack`."""
        options, end = self._command(words).options, words.end(fold(text), verb[0]) or verb[0]
        given = gleaned(Scanner(self._ctx, text, end if verb[0] == 0 else 0), options)
        if any(verb[0] <= each.opening < end for each in given):
            return gleaned(Scanner(self._ctx, _without(text, (verb[0], end))), options)
        return given

    def _is_the_verb(self, given: Given, verb: Span, option: str) -> bool:
        """The verb itself, taken loosely for a name, or again as the option that it stands for."""
        says_it = given.option.words and option and given.option.words.end(option.lower())
        return _overlap(_span(given), verb) and bool(given.guessed or says_it or (option and not given.option.words))

    def _is_in_a_name(self, given: Given) -> bool:
        """The `1` of `Thug1`, or the `Thug` of `Thug 1`."""
        around = (each for each in self.named if each.start <= given.start and given.end <= each.end)
        return any(each.start < given.start or self._line[given.end : each.end].strip().isdigit() for each in around)

    def _says_more(self, span: Span, kept: Sequence[Span]) -> bool:
        text = reduce(_without, kept, self._line)[slice(*span)]
        return bool(telling_words(text.replace(";", " ")))

    def _written(self, given: Given) -> str:
        """As it was typed, but that a character has its own name."""
        if any(_overlap(_span(given), _span(each)) and each.value == given.value for each in self.named):
            word = self._ctx.t.word(given.option.words) if given.option.words else ""
            return f"{word} {names.quoted(given.value)}".strip()
        return self._line[slice(*_span(given))]

    def _command(self, words: Words) -> Command[Any]:
        return self._ctx.registry.pick(words, self._ctx.game)[0]


def _without(text: str, span: Span) -> str:
    """Of the same length."""
    return text[: span[0]].ljust(span[1], ";") + text[span[1] :]


def _takes_any(given: Given) -> bool:
    """Text that is only passed on, as to a note or a fix, is no guess."""
    return (given.coined or given.option.fallback) and given.option.read is not values.rest


def _takes(command: Command[Any], words: Words) -> bool:
    return any(each.words is words for each in command.options)
