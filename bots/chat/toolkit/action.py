"""A roll or a change, in three steps. Typed text, a tap, `[[…]]` and `/fix` all end in the same intent."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from typing import Generic, TypeVar

from bots.chat.model.reply import Figure, Reply
from bots.chat.parse.options import Args
from bots.chat.toolkit.context import Context
from bots.chat.toolkit.scene import Scene

Intent = TypeVar("Intent")
Outcome = TypeVar("Outcome")


@dataclass(frozen=True, slots=True, kw_only=True)
class View(Scene):
    """The scene after play, and the words that led to it, for a label or a button that says them again."""

    args: Args

    @property
    def label(self) -> str:
        """The player's own note. It never goes in a headline, which the log keeps even when the message is unsent."""
        return self.args.label


def view_of(scene: Scene, args: Args) -> View:
    return View(
        incoming=scene.incoming,
        table=scene.table,
        t=scene.t,
        game_id=scene.game_id,
        playing=scene.playing,
        number=scene.number,
        above=scene.above,
        args=args,
    )


@dataclass(frozen=True)
class Action(Generic[Intent, Outcome]):
    """A command's handler. It must depend on the table and the dice alone, since `/fix` and `/undo` play it again."""

    read: Callable[[Scene, Args], Intent]
    """Changes nothing."""
    play: Callable[[Context, Intent], Outcome]
    """Calls the engine."""
    show: Callable[[View, Outcome], Reply]
    """Changes nothing."""
    figures: Callable[[Outcome], Iterable[Figure]] | None = None
    """Who rolled which totals, for the log and for `/fix NAME`."""
    odds: Callable[[Context, Intent], Reply] | None = None
    """Rolls nothing. `/odds` has first played the intent on a copy, so whatever `play` refuses is refused already."""

    def __call__(self, ctx: Context, args: Args) -> Reply:
        outcome = self.play(ctx, self.read(ctx, args))
        reply = self.show(view_of(ctx, args), outcome)
        return replace(reply, figures=tuple(self.figures(outcome))) if self.figures else reply
