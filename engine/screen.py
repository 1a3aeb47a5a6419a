"""The GM's screen. The hidden cast is stored apart, where no rule and no command can come upon it."""

from collections.abc import Collection, Iterator, Sequence
from contextlib import contextmanager
from enum import auto
from typing import Any

from engine.errors import LimitError, Reason, RuleError
from engine.roster import MAX_CHARACTERS, Character, GameState, RosterReason, Veil


class ScreenReason(Reason):
    STILL_HIDDEN = auto()
    ONLY_IN_THE_GROUP = auto()


def names_of(characters: Collection[Character]) -> set[str]:
    """Their own and their groups'."""
    return {name for each in characters for name in (each.name, each.group) if name}


def step_behind(state: GameState[Any]) -> None:
    """Put the hidden cast among the rest. By itself it is for a table that is only looked at."""
    state.screened = True
    _bring_on(state, state.backstage)


@contextmanager
def behind_screen(states: Sequence[GameState[Any]]) -> Iterator[None]:
    """Here the hidden cast is among the rest, and any new one joins it. The table must not come to name one of them."""
    known = {id(each): each for state in states for each in (*state.characters, *state.backstage)}
    mentioned = [state.mentioned() for state in states]
    for state in states:
        step_behind(state)
    yield
    for state, before in zip(states, mentioned, strict=True):
        for each in state.cast():
            each.veil = each.veil if id(each) in known else Veil.HIDDEN
        hidden = [each for each in state.characters if each.veil is Veil.HIDDEN]
        shown = [each for each in state.characters if each.veil is not Veil.HIDDEN]
        for each in hidden:
            state.settle(each.name)
        if exposed := (state.mentioned() - before) & (names_of(hidden) - names_of(shown)):
            if exposed - names_of([each for each in hidden if id(each) in known]):
                raise RuleError(ScreenReason.ONLY_IN_THE_GROUP)
            raise RuleError(ScreenReason.STILL_HIDDEN, name=min(exposed))
        state.characters, state.backstage, state.screened = shown, hidden, False


def reveal(state: GameState[Any], names: Collection[str]) -> None:
    """Let the players know of these characters or groups. Their sheets stay the GM's."""
    coming = [each for each in state.backstage if each.name in names or each.group in names]
    if len(state.characters) + len(coming) > MAX_CHARACTERS:
        raise LimitError(RosterReason.TOO_MANY_CHARACTERS, limit=MAX_CHARACTERS)
    for each in (*coming, *(each for name in names for each in state.called(name))):
        each.veil = Veil.VEILED if each.veil is Veil.HIDDEN else each.veil
    _bring_on(state, coming)


def _bring_on(state: GameState[Any], hidden: Sequence[Character]) -> None:
    """The group was free to take a name that it did not know of. Then the hidden one gives way, with a `_` added."""
    own = {each.name.casefold() for each in state.characters}
    taken = {name.casefold() for name in names_of(state.characters)}
    while clash := next(
        (each for each in hidden if each.name.casefold() in taken or (each.group or "").casefold() in own), None
    ):
        old = clash.group or clash.name
        for each in [each for each in hidden if old in (each.name, each.group)]:
            each.name, each.group = f"{old}_{each.name.removeprefix(old)}", each.group and f"{old}_"
    coming = {id(each) for each in hidden}
    state.characters = [*state.characters, *hidden]
    state.backstage = [each for each in state.backstage if id(each) not in coming]
