"""`/heroes` and `/practice`, which start a table off with the ready characters."""

from collections.abc import Callable
from dataclasses import replace
from typing import Generic

from bots.chat.model.complaint import Complaint
from bots.chat.model.reply import Reply
from bots.chat.parse.names import quoted
from bots.chat.parse.options import Args, Option
from bots.chat.text.layout import dotted, faint, plain, rows, strong
from bots.chat.text.translator import N_
from bots.chat.text.words import Words
from bots.chat.toolkit import actors, vocabulary
from bots.chat.toolkit.action import Action, View
from bots.chat.toolkit.command import Command
from bots.chat.toolkit.context import Context
from bots.chat.toolkit.scene import Scene
from bots.chat.toolkit.sheets import drafts, showing
from bots.chat.toolkit.sheets.bestiary import Bestiary
from bots.chat.toolkit.sheets.drafts import Draft, Written
from bots.chat.toolkit.sheets.kit import SheetKit
from bots.chat.toolkit.sheets.shelves import HEROES, Ready, Shelf
from engine.errors import Kind
from engine.roster import C

SMALLEST_PRACTICE = 2


class Shelves(Generic[C]):
    def __init__(self, kit: SheetKit[C], game: str, start: Callable[[Context, C | None], Reply]) -> None:
        """`start` begins a fight of all who stand, in which that hero acts first, or shows the fight that is on."""
        self._kit, self._start = kit, start
        self._heroes, self._bestiary = Shelf(kit, game, HEROES), Bestiary(kit, game)
        self._hero = Option(None, self._heroes.choose, actors.SOME_NAME)

    def commands(self, *, hero: str, foes: str) -> tuple[Command[Context], ...]:
        """`hero` and `foes` are examples, marked with `N_`."""
        return (
            Command(
                words=vocabulary.HEROES,
                run=Action(self._read_hero, self._take, self._show_heroes),
                summary=N_("Take a ready hero with a tap"),
                examples=(N_("/heroes"), hero),
                options=(self._hero,),
                keywords=Words("keywords", "ready character, premade, pregenerated, sample character, archetype"),
            ),
            self._bestiary.command(foes),
            Command(
                words=vocabulary.PRACTICE,
                run=self._practice,
                summary=N_("A hero, some foes and a fight, all at once"),
                examples=(N_("/practice"),),
                keywords=Words("keywords", "demo, try a fight, sample fight, training, test fight"),
            ),
        )

    def _free(self, scene: Scene) -> dict[int, Ready]:
        return {place: each for place, each in enumerate(self._heroes.of(scene)) if not scene.state.called(each.name)}

    def _read_hero(self, scene: Scene, args: Args) -> Draft | None:
        """One that the sender has already is only made the active one, with all that has become of it since."""
        if not isinstance(place := args.get(self._hero), int):
            return None
        draft = self._heroes.draft(scene, place)
        if (taken := scene.state.find(draft.name)) and taken.owner != scene.player and not taken.free:
            raise Complaint(Kind.RULE, "{name} is taken.\nPick another: `/heroes`", name=draft.name)
        return Draft(name=draft.name) if taken else draft

    def _take(self, ctx: Context, draft: Draft | None) -> Written[C] | None:
        return replace(drafts.write(ctx, self._kit, draft, hero=True), guessed=[]) if draft else None

    def _show_heroes(self, view: View, taken: Written[C] | None) -> Reply:
        if taken:
            return showing.written(view, self._kit, [taken])
        t, free = view.t, self._free(view).values()
        own = view.button(t.say("Make my own"), vocabulary.CHAR)
        return Reply(
            headline=t.say("Take a hero") if free else t.say("All the ready heroes are taken"),
            body=tuple((*strong(each.name), *plain(f": {each.about}")) for each in free),
            buttons=rows([*(view.button(each.name, vocabulary.HEROES, quoted(each.name)) for each in free), own]),
            result={"heroes": [each.name for each in free]},
        )

    def _practice(self, ctx: Context, args: Args) -> Reply:
        """Against the first foe on the shelf: two, one for each hero, or those already there.

        A fight that is on is only shown.
        """
        state, t = ctx.state, ctx.t
        if state.round_number() is not None:
            return self._start(ctx, None)
        ctx.table.require_gm(ctx.sender)
        own, free = state.active_of(ctx.player), self._free(ctx)
        if not (own and own.standing) and not (ctx.is_gm and any(each.standing for each in state.heroes())):
            if not free:
                raise Complaint(Kind.RULE, "All the ready heroes are taken.\nMake your own: `/char`")
            own = drafts.write(ctx, self._kit, self._heroes.draft(ctx, min(free)), hero=True).sheets[0]
        foe = self._bestiary.shelf.draft(ctx, 0)
        there = state.called(foe.name) if any(each.standing for each in state.called(foe.name)) else []
        count = max(SMALLEST_PRACTICE, sum(each.standing for each in state.heroes()), len(there))
        foes = self._bestiary.summon(ctx, replace(foe, count=count, sure=True))
        sides = dotted(
            t.say("You play {name}", name=own.name) if own else "",
            t.say("Foes: {foes}", foes=showing.title(foes.sheets)),
        )
        reply = self._start(ctx, own if own and own.standing else None)
        return replace(reply, body=(faint(sides), *reply.body))
