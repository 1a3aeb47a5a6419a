"""The buttons for a miss: each is the corrected command where that can be played, and otherwise that command's help."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from itertools import chain, islice
from typing import Any, NamedTuple

from bots.chat.dispatch.context import ChatContext
from bots.chat.dispatch.lookup.drafting import Draft, Drafter
from bots.chat.dispatch.lookup.leads import KEYWORD, SURE, WORD, Found, Lead, leads_somewhere, ranked
from bots.chat.dispatch.lookup.makings import makings
from bots.chat.dispatch.lookup.trials import Trial, Trials
from bots.chat.dispatch.registry import Request
from bots.chat.model.reply import Button, clip
from bots.chat.parse import values
from bots.chat.parse.questions import MOST_READINGS
from bots.chat.parse.small_words import telling_words
from bots.chat.text.folding import fold
from bots.chat.text.words import Words
from bots.chat.toolkit.command import Command
from bots.chat.toolkit.game import RuleCard
from bots.chat.toolkit.hints import Lack
from bots.chat.toolkit.vocabulary import ALL, ATTACK, BLIND, DEAD, FORGET, HELP, ODDS, RULE, SECRET

LONGEST_LABEL = 48
_OWN_READINGS = 2
"""Of a misread command's own buttons, so many come before those of other commands."""
_MOST_FOR_ONE_COMMAND = 2
_MOST_TRIED = 5
_LEAST_SHARE = 0.4
"""A lead that scores less than this share of the best gets only its help."""
_KEPT, _ACTS, _ONLY_HELP = 0.6, 0.3, 0.5
"""The worth of a word that a button keeps, and of its working; and the share of its score that mere help has."""
_AROUND_A_ROLL = (ODDS, SECRET, BLIND)


class Offer(NamedTuple):
    found: Found
    worth: float
    requests: Sequence[Request] = ()
    """With none, it is a page of help or of the rules."""


class Miss:
    """A line that could not be run at this table."""

    def __init__(self, ctx: ChatContext, line: str, known: int = 0, trials: Trials | None = None) -> None:
        self._ctx, self._line = ctx, line.partition("\n")[0]
        self._trial = trials or Trials(ctx)
        self._drafter = Drafter(ctx, self._line, self._trial)
        self._wording = self._drafter.wording(known)
        self._found = ranked(self._wording, ctx, ctx.registry)

    @property
    def leads_somewhere(self) -> bool:
        return leads_somewhere(self._found)

    @property
    def lack(self) -> Lack | None:
        """What it most likely asks for, if the bot does not have that."""
        best = self._found[0].goal if self._found else None
        return best if isinstance(best, Lack) and self._offers[0].found.goal is best else None

    @property
    def misspelt(self) -> Words | str | None:
        """The command or the trait that its first word most likely stands for, by a slip or as the only word."""
        best = self._found[0] if self._found else None
        is_alone = best is not None and best.verb == (0, len(self._line)) and " " not in self._line
        if best and isinstance(best.goal, Lead) and (best.is_a_slip or is_alone):
            return best.goal.option or best.goal.words
        return None

    def buttons(self) -> list[Button]:
        """For a line with no command of this game."""
        offers = [Offer(self._found[0], 0)] if self.lack else self._offers
        buttons = [*self._buttons(offers)]
        if self._drafter.hidden and self._trial((reveal := self._drafter.revealing()).line) is Trial.RUNS:
            buttons.insert(int(any(each.requests for each in offers[:1])), self._button(reveal))
        helps = {self._help(self._command(it.goal.words)) for it in self._found if isinstance(it.goal, Lead)}
        acts = [each for each in buttons if each not in helps or self.lack]
        offered = self._filled(chain(acts, self._makings(acts), buttons))
        return offered or [self._ctx.button(self._ctx.t.say("Help"), HELP)]

    def pages(self) -> list[Button]:
        """For one who only wants to read: no button acts."""
        return self._filled(self._buttons([Offer(each, each.score) for each in self._found])) or self.buttons()

    def buttons_beside(self, request: Request, readings: Sequence[Button], *, near: bool) -> list[Button]:
        """For a command that failed: its own corrections, the other commands that the line leads to, and its help.

        `near`: the first of its `readings` mends a slip. The others are only what could stand there.
        """
        command = self._command(request.words)
        own = self._own(command, request, readings, near=near)
        others = [each for each in self._offers if not self._is_its_own(each.found, command)]
        if others and others[0] is self._offers[0]:
            beats = command.destructive or others[0].found.score > self._score_of(command)
            place = 0 if others[0].requests and beats and not near else 1
            own[place:place] = self._buttons([others.pop(0)], helping=False)
        acting = [each for each in others if each.requests][:_OWN_READINGS]
        rest = [each for each in others if each not in acting][:1]
        after = (
            self._buttons(acting, helping=False),
            self._makings(own),
            self._buttons(rest, helping=False),
            own[_OWN_READINGS:],
            [self._help(command)],
        )
        return self._filled(chain(own[:_OWN_READINGS], *after))

    def rival(self, request: Request) -> list[Button]:
        """Another command, if the line sounds more like that one: `/fight is over`."""
        own = self._command(request.words)
        best = [
            it for it in self._found[:1] if not isinstance(it.goal, Lead) or self._command(it.goal.words) is not own
        ]
        return list(islice(self._buttons([self._offer(each) for each in best if each.score >= SURE]), 1))

    def _makings(self, offered: Sequence[Button]) -> Iterator[Button]:
        """Those that work, and that none of the buttons so far has made already."""
        named = [each.value for each in self._drafter.named if each not in self._drafter.hidden]
        for words, options in makings(self._ctx, self._line, named):
            request, is_new = self._drafter.request(words, options), all(options not in it.command for it in offered)
            if is_new and self._trial(request.line) is Trial.RUNS:
                yield self._button(request)
        if self._may_be_an_attack(named) and not any(name in it.command for it in offered for name in named):
            unknown_deed = Found(Lead(ATTACK), 0, {}, (0, 0))
            yield from map(self._button, self._drafted(unknown_deed, ATTACK, "", is_plain=False).requests)

    def _may_be_an_attack(self, named: Sequence[str]) -> bool:
        """In a fight, whatever is done to a foe or by one."""
        ctx, heroes = self._ctx, {each.name for each in self._ctx.state.heroes()}
        can = ctx.state.fighters() and not ctx.registry.is_foreign(ATTACK, ctx.playing)
        return bool(can) and not (self._wording.asks or heroes.issuperset(named))

    def _score_of(self, command: Command[Any]) -> float:
        return max((each.score for each in self._found if each.goal == Lead(command.words)), default=0)

    def _own(self, command: Command[Any], request: Request, readings: Sequence[Button], *, near: bool) -> list[Button]:
        """The readings that work and lose nothing that was understood, and the command less what it cannot read."""
        trials = {each: self._trial(each.command) for each in readings[:_MOST_TRIED]}
        own = [each for each, trial in trials.items() if trial >= Trial.REFUSED]
        itself = next((each for each in self._offers if each.found.goal == Lead(request.words)), None)
        if itself and request.words in _AROUND_A_ROLL:
            own += map(self._button, itself.requests)
        elif request.start and not any(each.read is values.rest for each in command.options):
            found = Found(Lead(request.words), 0, {}, (0, request.start))
            shorter = Miss(self._ctx, request.line, request.start, self._trial) if request.line != self._line else self
            if ways := shorter._drafted(found, request.words, "", is_plain=not command.destructive).requests:
                kept = telling_words(ways[0].rest)
                own = [each for each in own if self._keeps(each, kept)]
                new = [self._button(each) for each in ways if not any(self._is_just(it, each) for it in own)]
                own = [*own[:1], *new, *own[1:]] if near or not kept else [*new, *own]
        if command.destructive:
            return [each for each in own if not any(ALL.within(fold(each.command)))]
        return own or [each for each, trial in trials.items() if trial > Trial.FAILS][:_OWN_READINGS]

    def _keeps(self, button: Button, words: Sequence[str]) -> bool:
        """Each of those that the message has, and outside a note."""
        said, typed = fold(button.command.partition("#")[0]), fold(self._line)
        return all(word in said for word in words if word in typed)

    def _is_just(self, button: Button, request: Request) -> bool:
        """The same command, but for spaces and small words."""
        return "".join(telling_words(self._ctx.resolve(button.command).rest)) == "".join(telling_words(request.rest))

    def _is_its_own(self, found: Found, command: Command[Any]) -> bool:
        """It is that command again, or only a rule that the command names."""
        goal = found.goal
        if isinstance(goal, Lead) and self._command(goal.words) is command:
            return goal.option is None
        return found.score < _LEAST_SHARE * self._found[0].score

    def _filled(self, buttons: Iterable[Button]) -> list[Button]:
        chosen: dict[str, Button] = {}
        for button in buttons:
            chosen.setdefault(" ".join(telling_words(button.command)), button)
            if len(chosen) == MOST_READINGS:
                break
        return list(chosen.values())

    @cached_property
    def _offers(self) -> list[Offer]:
        """Those that account for the most of the message come first."""
        tried = [each for each in self._found if isinstance(each.goal, Lead)][:_MOST_TRIED]
        offers = [self._offer(each) if each in tried else Offer(each, _page_worth(each)) for each in self._found]
        offers.sort(key=lambda each: -each.worth)
        return sorted((self._around_a_roll(each, offers) for each in offers), key=lambda each: -each.worth)

    def _around_a_roll(self, offer: Offer, offers: Sequence[Offer]) -> Offer:
        """`what are my chances to hit Zed`: such a command takes the roll that the rest of the message leads to."""
        goal, registry = offer.found.goal, self._ctx.registry
        if isinstance(goal, Lead) and goal.words in _AROUND_A_ROLL and offer.found.score >= SURE:
            checks = (each for each in offers if each.requests and registry.is_check(each.requests[0].words))
            for inner in (each for each in checks if offer.found.places.keys() - each.found.places.keys()):
                request = self._drafter.request(goal.words, inner.requests[0].line)
                if self._trial(request.line) >= Trial.REFUSED:
                    return Offer(offer.found, offer.found.score + inner.worth, [request])
        return offer

    def _offer(self, found: Found) -> Offer:
        """A command that removes or resets must be plainly meant. A question is seldom after an act."""
        lead, best = found.goal, self._found[0]
        if not isinstance(lead, Lead) or found.score < max(SURE, _LEAST_SHARE * best.score):
            return Offer(found, _page_worth(found))
        command, option = self._command(lead.words), lead.option or ""
        is_grave = command.destructive or lead.words is DEAD
        if lead.words is FORGET or (is_grave and not self._is_plainly_meant(found)):
            return Offer(found, _page_worth(found))
        option = option if isinstance(option, str) else self._ctx.t.word(option)
        offer = self._drafted(
            found, lead.words, option, is_plain=found is best or f"/{command.name}" in command.examples
        )
        is_unasked = self._wording.asks and command.action and not command.passive
        is_poor = offer.requests and (is_unasked or self._drafter.loses_a_number(offer.requests[0]))
        return offer._replace(worth=offer.worth * _ONLY_HELP) if is_poor else offer

    def _is_plainly_meant(self, found: Found) -> bool:
        """By the command's own word, or as the likeliest by a keyword spelt in full. For a hero it takes both."""
        heroes, fit = {each.name for each in self._ctx.state.heroes()}, max(found.places.values())
        signs = (fit >= WORD, found is self._found[0] and (fit >= KEYWORD or found.is_a_slip))
        return all(signs) if any(each.value in heroes for each in self._drafter.named) else any(signs)

    def _drafted(self, found: Found, words: Words, option: str, *, is_plain: bool) -> Offer:
        """The fullest draft that works, or else one that gets an answer. One that `is_plain` may be the word alone."""
        drafter, offer = self._drafter, Offer(found, _page_worth(found))
        drafts = drafter.drafts(words, option, found.verb, found.places)
        takes_any, command = drafter.takes_any_word(words), self._command(words)
        changes = command.destructive or (command.action and not command.passive)
        must_be_whole = changes and not command.rolls
        for draft in chain(drafts, [Draft(drafter.request(words, option))]):
            if not (draft.request.rest or is_plain) or (offer.requests and not draft.read):
                continue
            if must_be_whole and draft.request.rest and drafter.loses_a_number(draft.request):
                continue  # `Zed 1-5 die` must not become the death of them all.
            if changes and draft.request.rest and drafter.loses_a_name(draft):
                continue  # Nor `all but Ann rest` the rest of them all.
            ways, may_make = (
                drafter.turned(draft.request, found.verb),
                found.is_a_slip or not (draft.has_stray_words or drafter.hidden),
            )
            trials = {each: self._trial(each.line, may_make=may_make) for each in ways}
            kept = {place for span in draft.read for place in range(*span)}.difference(found.places)
            worth = found.score + _KEPT * sum(self._wording.weights.get(place, 0) for place in kept) * (not takes_any)
            if working := [each for each, trial in trials.items() if trial is Trial.RUNS]:
                return offer if offer.requests and offer.worth > worth + _ACTS else Offer(found, worth + _ACTS, working)
            least = Trial.RUNS if draft.has_stray_words else Trial.ASKS if draft.read else Trial.REFUSED
            if not offer.requests and (answered := [each for each, trial in trials.items() if trial >= least]):
                offer = Offer(found, worth, answered)
        return offer

    def _buttons(self, offers: Sequence[Offer], *, helping: bool = True) -> Iterator[Button]:
        """One for each, and then the help of the likeliest command."""
        ctx, offered = self._ctx, list[object]()
        for offer in offers:
            match goal := offer.found.goal:
                case Lack():
                    yield from (self._help(self._command(words)) for words in goal.nearest)
                case RuleCard() if RULE not in offered:
                    offered.append(RULE)
                    yield ctx.button(ctx.t.say("Rule: {title}", title=goal.terms), RULE, goal.id)
                case Lead() if offered.count(command := self._command(goal.words)) < _MOST_FOR_ONE_COMMAND:
                    offered.append(command)
                    yield from [*map(self._button, offer.requests)] or [self._help(command)]
        yield from [self._help(each) for each in offered if helping and isinstance(each, Command)][:1]

    def _command(self, words: Words) -> Command[Any]:
        return self._ctx.registry.pick(words, self._ctx.game)[0]

    def _button(self, request: Request) -> Button:
        return Button(clip(f"/{request.line}", LONGEST_LABEL), f"/{request.line}")

    def _help(self, command: Command[Any]) -> Button:
        t = self._ctx.t
        return self._ctx.button(t.say("How to use {command}", command=t.command(command.words)), HELP, command.words)


def _page_worth(found: Found) -> float:
    """A rule or a lack is an answer, where a command's help is only a way to one."""
    return found.score * (_ONLY_HELP if isinstance(found.goal, Lead) else 1 + _ACTS)
