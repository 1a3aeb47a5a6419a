"""`/heroes`, `/bestiary` and `/practice`: the ready characters, which are pasted like anyone's."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cache
from typing import Generic

from bots.chat.model.complaint import Complaint
from bots.chat.model.reply import Reply
from bots.chat.parse import names, values
from bots.chat.parse.names import quoted
from bots.chat.parse.options import Args, Option
from bots.chat.parse.scanner import Scanner
from bots.chat.text.folding import clean
from bots.chat.text.layout import dotted, faint, plain, rows, strong
from bots.chat.text.translator import N_
from bots.chat.text.words import Words
from bots.chat.toolkit import actors, vocabulary
from bots.chat.toolkit.action import Action, View
from bots.chat.toolkit.command import Command
from bots.chat.toolkit.context import Context
from bots.chat.toolkit.scene import Scene
from bots.chat.toolkit.sheets import drafts, showing
from bots.chat.toolkit.sheets.drafts import Draft, Written
from bots.chat.toolkit.sheets.kit import SheetKit
from bots.chat.toolkit.sheets.pasting import read_blocks
from engine.errors import Kind, RuleError
from engine.roster import C, RosterReason
from locales import FOLDER, LANGUAGES, SOURCE_LANGUAGE

HEROES, FOES = "heroes", "foes"
USUAL_PACK = 4
SMALLEST_PRACTICE = 2
_COUNT = Option(None, lambda scanner: _count(scanner), "x3")


def _count(scanner: Scanner) -> int | None:
    """`x3`, or `3`."""
    start = scanner.position
    if (count := values.head_count(scanner)) is not None:
        return count
    scanner.position = start
    return values.number(scanner)


@dataclass(frozen=True, slots=True)
class Ready:
    name: str
    about: str
    text: str
    pack: int
    """How many usually come together."""


@cache
def shelf(game: str, kind: str, language: str) -> tuple[Ready, ...]:
    """A file holds blocks with blank lines between. Each opens with its name, and closes with `> what it is`."""
    path = FOLDER / language / "ready" / f"{game}-{kind}.txt"
    if not path.exists():
        return shelf(game, kind, SOURCE_LANGUAGE)
    found = []
    for block in map(clean, path.read_text("utf-8").split("\n\n")):
        name, _, pack = block.partition("\n")[0].partition(" (")[0].partition(" ×")
        text, _, about = block.rpartition("\n> ")
        found.append(Ready(name, about, text, int(pack or 1)))
    return tuple(found)


class Shelves(Generic[C]):
    def __init__(self, kit: SheetKit[C], game: str, start: Callable[[Context, C | None], Reply]) -> None:
        """`start` begins a fight of all who stand, in which that hero acts first, or shows the fight that is on."""
        self._kit, self._game, self._start = kit, game, start
        self._hero, self._foe = self._choice(HEROES), self._choice(FOES)

    def commands(self, *, hero: str, foes: str) -> tuple[Command[Context], ...]:
        """`hero` and `foes` are examples, marked with `N_`."""
        return (
            Command(
                words=vocabulary.HEROES,
                keywords=Words("keywords", "ready character, premade, pregenerated, sample character, archetype"),
                run=Action(self._read_hero, self._take, self._show_heroes),
                summary=N_("Take a ready hero with a tap"),
                examples=(N_("/heroes"), hero),
                options=(self._hero,),
            ),
            Command(
                words=showing.BESTIARY,
                keywords=Words("keywords", "monster list, ready enemies, creatures, kinds of zombie, monster manual"),
                run=Action(self._read_foes, self._summon, self._show_foes),
                summary=N_("Ready foes, alone or in a pack"),
                examples=(N_("/bestiary"), foes),
                options=(self._foe, _COUNT),
            ),
            Command(
                words=vocabulary.PRACTICE,
                keywords=Words("keywords", "demo, try a fight, sample fight, training, test fight"),
                run=self._practice,
                summary=N_("A hero, some foes and a fight, all at once"),
                examples=(N_("/practice"),),
            ),
        )

    def _choice(self, kind: str) -> Option[int]:
        """One's place on the shelf, by its name in any language."""

        def places() -> dict[str, int]:
            shelves = (shelf(self._game, kind, language) for language in LANGUAGES)
            return {each.name: place for listed in shelves for place, each in enumerate(listed)}

        def read(scanner: Scanner) -> int | None:
            start, own = scanner.position, [each.name for each in shelf(self._game, kind, scanner.scene.t.language)]
            try:
                name = names.known(lambda _: places())(scanner)
            except names.UnknownNameError:
                scanner.position = start
                name = names.known(lambda _: own)(scanner)  # To offer only the names of the chat's language.
            return None if name is None else places()[name]

        return Option(None, read, actors.SOME_NAME)

    def _shelf(self, scene: Scene, kind: str) -> tuple[Ready, ...]:
        return shelf(self._game, kind, scene.t.language)

    def _draft(self, scene: Scene, ready: Ready, count: int | None = None) -> Draft:
        [draft] = read_blocks(scene, self._kit, ready.text)
        return replace(draft, name=names.existing(draft.name, names.roster_names(scene)), count=count)

    def _free(self, scene: Scene) -> list[Ready]:
        return [each for each in self._shelf(scene, HEROES) if not scene.state.called(each.name)]

    def _read_hero(self, scene: Scene, args: Args) -> Draft | None:
        """One that the sender has already is only made the active one, with all that has become of it since."""
        if (place := args.get(self._hero)) is None:
            return None
        draft = self._draft(scene, self._shelf(scene, HEROES)[place])
        if (taken := scene.state.find(draft.name)) and taken.owner != scene.player and not taken.free:
            raise Complaint(Kind.RULE, "{name} is taken.\nPick another: `/heroes`", name=draft.name)
        return Draft(name=draft.name) if taken else draft

    def _take(self, ctx: Context, draft: Draft | None) -> Written[C] | None:
        return replace(drafts.write(ctx, self._kit, draft, hero=True), guessed=[]) if draft else None

    def _show_heroes(self, view: View, taken: Written[C] | None) -> Reply:
        if taken:
            return showing.written(view, self._kit, [taken])
        t, free = view.t, self._free(view)
        own = view.button(t.say("Make my own"), vocabulary.CHAR)
        return Reply(
            headline=t.say("Take a hero") if free else t.say("All the ready heroes are taken"),
            body=tuple((*strong(each.name), *plain(f": {each.about}")) for each in free),
            buttons=rows([*(view.button(each.name, vocabulary.HEROES, quoted(each.name)) for each in free), own]),
            result={"heroes": [each.name for each in free]},
        )

    def _read_foes(self, scene: Scene, args: Args) -> Draft | None:
        if (place := args.get(self._foe)) is None:
            return None
        count = args.get(_COUNT, 1)
        return self._draft(scene, self._shelf(scene, FOES)[place], None if count == 1 else count)

    def _summon(self, ctx: Context, draft: Draft | None) -> Written[C] | None:
        """Fallen foes of that name make room, and the reply says so. One that stands joins no pack."""
        if draft is None:
            return None
        ctx.table.require_gm(ctx.sender)
        known = ctx.state.called(draft.name)
        if any(each.owner is not None for each in known):
            raise RuleError(RosterReason.NAME_TAKEN, name=draft.name)
        fallen = [] if any(each.standing for each in known) else [each.name for each in known]
        ctx.state.remove(fallen)
        written = drafts.write(ctx, self._kit, draft, hero=False)
        back = [each.name for each in written.sheets if each.name in fallen]
        return replace(written, guessed=[], revived=written.revived or back)

    def _show_foes(self, view: View, added: Written[C] | None) -> Reply:
        t, foes, count = view.t, self._shelf(view, FOES), view.args.get(_COUNT)
        if added:
            return showing.written(view, self._kit, [added])
        sizes = [(each, count or each.pack) for each in foes]
        offers = (
            view.button(
                each.name + f" ×{size}" * (size > 1), showing.BESTIARY, quoted(each.name), f"x{size}" * (size > 1)
            )
            for each, size in sizes
        )
        other = (t.say("In packs"), f"x{USUAL_PACK}") if count == 1 else (t.say("One at a time"), "x1")
        return Reply(
            headline=t.say("Pick foes"),
            body=tuple((*strong(each.name), *plain(f": {each.about}")) for each in foes),
            buttons=rows([*offers, view.button(other[0], showing.BESTIARY, other[1])]),
            result={"foes": [each.name for each in foes]},
            panel=True,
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
            own = drafts.write(ctx, self._kit, self._draft(ctx, free[0]), hero=True).sheets[0]
        foe = self._shelf(ctx, FOES)[0]
        there = state.called(foe.name) if any(each.standing for each in state.called(foe.name)) else []
        count = max(SMALLEST_PRACTICE, sum(each.standing for each in state.heroes()), len(there))
        foes = self._summon(ctx, self._draft(ctx, foe, count))
        sides = dotted(
            t.say("You play {name}", name=own.name) if own else "",
            t.say("Foes: {foes}", foes=showing.title(foes.sheets)) if foes else "",
        )
        reply = self._start(ctx, own if own and own.standing else None)
        return replace(reply, body=(faint(sides), *reply.body))
