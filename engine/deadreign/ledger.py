"""Keeps blows in the order they fell, however late they are answered.

While a hit waits for its defence, or a blow can still be softened, everything that happens to that body is written
down after it. An answer changes its entry, and the body is worked out again from the first.
"""

from dataclasses import dataclass
from typing import Annotated

from pydantic import BaseModel, Field

from engine.bounds import Few
from engine.deadreign.body import Blow, BodyChange, Landed, Lands, suffer, undergo
from engine.deadreign.sheet import Body, Sheet, State

MAX_ENTRIES = 80
"""Past this many, the oldest blows close early."""


@dataclass(frozen=True, slots=True)
class Step:
    """A blow, and what it came to in its place."""

    blow: Blow
    before: Body
    conscious: bool
    landed: Landed

    @property
    def can_be_softened(self) -> bool:
        hurt = self.landed.lands is Lands.BODY and (self.landed.amount > 0 or self.blow.finisher is not None)
        return hurt and self.conscious and self.blow.blunt and not self.blow.waiting and self.blow.softened is None


class Ledger(BaseModel):
    start: Body
    entries: Few[Annotated[Blow | BodyChange, Field(discriminator="kind")]] = Field(default_factory=list)

    def write(self, sheet: Sheet, entry: Blow | BodyChange) -> None:
        """A blow takes the place that its number already has, and anything else goes last. The sheet follows."""
        if isinstance(entry, Blow) and (place := self.place(entry.number)) is not None:
            self.entries[place] = entry
            sheet.now = self.replay(sheet)[0]
        else:
            self.entries.append(entry)
            sheet.now = sheet.now.model_copy()
            _apply(sheet, sheet.now, entry)

    def strike_out(self, sheet: Sheet, number: int) -> None:
        if (place := self.place(number)) is not None:
            del self.entries[place]
            sheet.now = self.replay(sheet)[0]

    def place(self, number: int) -> int | None:
        places = (place for place, each in enumerate(self.entries) if each.kind == "blow" and each.number == number)
        return next(places, None)

    def replay(self, sheet: Sheet) -> tuple[Body, dict[int, Step]]:
        """The body after every entry, and each blow's step by its number."""
        body, steps = self.start.model_copy(), dict[int, Step]()
        for entry in self.entries:
            if step := _apply(sheet, body, entry):
                steps[step.blow.number] = step
        return body, steps

    def trim(self, sheet: Sheet) -> None:
        """Fold the leading entries that no answer can change into the start."""
        while self.entries:
            after = self.start.model_copy()
            step = _apply(sheet, after, self.entries[0])
            if step and (step.blow.waiting or step.can_be_softened) and len(self.entries) <= MAX_ENTRIES:
                return
            self.start = after
            del self.entries[0]


def _apply(sheet: Sheet, body: Body, entry: Blow | BodyChange) -> Step | None:
    if isinstance(entry, BodyChange):
        undergo(sheet, body, entry)
        return None
    before = body.model_copy()
    return Step(entry, before, sheet.state_with(before) is State.OK and not sheet.is_object, suffer(sheet, body, entry))
