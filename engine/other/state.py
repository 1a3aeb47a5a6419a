"""The sheets, and the order of a fight."""

from collections.abc import Collection
from typing import Annotated

from pydantic import BaseModel, Field

from engine.bounds import MAX_ITEMS, Amount, Few, Figure, Name, Serial
from engine.campaign import labels
from engine.campaign.table import CampaignTable
from engine.effects import Moment
from engine.errors import LimitError, NotFoundError, RuleError
from engine.other.sheet import OtherReason, Sheet
from engine.projection import shown
from engine.roster import GameState
from engine.soundness import require, verify


class Place(BaseModel):
    name: Name
    """A character, a group, or a name with no sheet."""
    total: Figure


class Order(BaseModel):
    places: Annotated[Few[Place], Field(min_length=1)]
    """The highest first."""
    turn: Amount = 0
    round: Amount = 1
    began: Serial
    number: Serial
    """That of the present turn, for its buttons."""


class OtherState(GameState[Sheet]):
    order: Order | None = None

    def fighters(self) -> list[str]:
        return [each.name for each in self.order.places] if self.order else []

    def round_number(self) -> int | None:
        return self.order.round if self.order else None

    def on_turn(self) -> str | None:
        return self.order.places[self.order.turn].name if self.order else None

    def the_order(self) -> Order:
        if self.order is None:
            raise RuleError(OtherReason.NO_ORDER)
        return self.order

    def sits_out(self, name: str) -> bool:
        """The fallen cast do, and the absent. A hero who is down may still have something to roll."""
        sheets = self.called(name)
        return bool(sheets) and all(each.away or not (each.standing or each.friendly) for each in sheets)

    def leave(self, names: Collection[str]) -> None:
        """The turn of one who leaves goes to the next."""
        if order := self.order:
            order.turn -= sum(each.name in names for each in order.places[: order.turn])
            order.places = [each for each in order.places if each.name not in names]
            if order.turn >= len(order.places):
                order.turn, order.round = 0, order.round + 1
            self.order = order if order.places else None

    def remove(self, names: Collection[str]) -> None:
        with_sheets = [name for name in self.fighters() if self.called(name)]
        super().remove(names)
        self.leave([name for name in with_sheets if not self.called(name)])

    def rename(self, old: str, new: str) -> None:
        super().rename(old, new)
        for each in self.order.places if self.order else ():
            each.name = new if each.name == old else each.name


class OtherTable(CampaignTable):
    other: OtherState = Field(default_factory=OtherState)


def join(table: OtherTable, name: str, total: int) -> None:
    """After those with the same total. Until the first turn is passed, the highest has it."""
    state, place = table.other, Place(name=name, total=total)
    if name in state.fighters():
        state.leave([name])
    if (order := state.order) is None:
        number = table.take_number()
        state.order = Order(places=[place], began=number, number=number)
        return
    if len(order.places) >= MAX_ITEMS:
        raise LimitError(OtherReason.ORDER_IS_FULL, limit=MAX_ITEMS)
    at, begun = sum(each.total >= total for each in order.places), (order.round, order.turn) != (1, 0)
    order.places.insert(at, place)
    order.turn += begun and at <= order.turn
    order.number = table.take_number() if at == 0 and not begun else order.number


def pass_turn(table: OtherTable) -> None:
    state, order = table.other, table.other.the_order()
    count = len(order.places)
    ahead = range(order.turn + 1, order.turn + 1 + count)
    following = next((at for at in ahead if not state.sits_out(order.places[at % count].name)), ahead[0])
    if following >= count:
        order.round += 1
        labels.lapse(table, state, Moment.ROUND_ENDS)
    order.turn, order.number = following % count, table.take_number()


def drop(table: OtherTable, names: Collection[str]) -> None:
    state, order = table.other, table.other.the_order()
    if absent := [name for name in names if name not in state.fighters()]:
        raise NotFoundError(OtherReason.NOT_IN_THE_ORDER, name=absent[0])
    if set(names) == set(state.fighters()):
        end(table)
        return
    while state.on_turn() in names and not all(each in names or state.sits_out(each) for each in state.fighters()):
        pass_turn(table)
    state.leave(names)
    order.number = table.take_number()


def end(table: OtherTable) -> int:
    """Gives the last round."""
    last, table.other.order = table.other.the_order().round, None
    labels.lapse(table, table.other, Moment.FIGHT_ENDS)
    return last


def new_session(table: OtherTable) -> list[str]:
    """Any fight ends. Gives the fallen cast, who are cleared away."""
    if table.other.order:
        end(table)
    table.other.remove(fallen := [each.name for each in table.other.cast() if not each.standing])
    return fallen


@verify.register
def _verify(state: OtherState) -> None:
    verify.dispatch(GameState)(state)
    require(state.order is None or state.order.turn < len(state.order.places))


shown(
    Place,
    total=lambda place, sight: 0 if any(map(sight.hides, sight.state.called(place.name))) else place.total,
)
