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
    """The scene after play as the reply may show it, and the words that led to it, for a label or a button."""

    args: Args

    @property
    def label(self) -> str:
        """The player's own note. It never goes in a headline, which the log keeps even when the message is unsent."""
        return self.args.label


def _projected(scene: Scene, args: Args, outcome: Outcome) -> tuple[View, Outcome]:
    sight = scene.sight()
    view = View(
        incoming=scene.incoming,
        table=sight.table(scene.table) if sight else scene.table,
        t=scene.t,
        game_id=scene.game_id,
        playing=scene.playing,
        number=scene.number,
        above=scene.above,
        args=args,
    )
    return view, sight.of(outcome) if sight else outcome


def showing(show: Callable[[View, Args], Reply]) -> Callable[[Context, Args], Reply]:
    """The handler of a command that only shows the table, and so gets only the projection."""
    return lambda ctx, args: show(_projected(ctx, args, None)[0], args)


@dataclass(frozen=True)
class Action(Generic[Intent, Outcome]):
    """A command's handler. It must depend on the table and the dice alone, since `/fix` and `/undo` play it again."""

    read: Callable[[Scene, Args], Intent]
    """Changes nothing."""
    play: Callable[[Context, Intent], Outcome]
    """Calls the engine."""
    show: Callable[[View, Outcome], Reply]
    """Changes nothing, and gets only the projection of the table and of the outcome."""
    figures: Callable[[Outcome], Iterable[Figure]] | None = None
    """Who rolled which totals, for the log and for `/fix NAME`."""
    odds: Callable[[Context, Intent], Reply] | None = None
    """Rolls nothing. `/odds` has first played the intent on a copy, so whatever `play` refuses is refused already."""

    def __call__(self, ctx: Context, args: Args) -> Reply:
        view, outcome = _projected(ctx, args, self.play(ctx, self.read(ctx, args)))
        reply = self.show(view, outcome)
        return replace(reply, figures=tuple(self.figures(outcome))) if self.figures else reply
