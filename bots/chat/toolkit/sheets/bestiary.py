"""`/bestiary`: the ready foes, and those that the campaign has kept."""

from dataclasses import dataclass, replace
from typing import Generic

from bots.chat.model.complaint import Complaint
from bots.chat.model.reply import Button, Line, Reply, clip
from bots.chat.parse import names, values
from bots.chat.parse.names import quoted
from bots.chat.parse.options import Args, Option, flag
from bots.chat.parse.scanner import Scanner
from bots.chat.text.layout import dotted, plain, rows, strong
from bots.chat.text.translator import N_
from bots.chat.text.words import Words
from bots.chat.toolkit import actors, asking, buttons, mentions, vocabulary
from bots.chat.toolkit.action import Action, View
from bots.chat.toolkit.campaign import library_of
from bots.chat.toolkit.command import Command
from bots.chat.toolkit.context import Context
from bots.chat.toolkit.paging import page_of
from bots.chat.toolkit.scene import Scene
from bots.chat.toolkit.sheets import drafts, groups, showing
from bots.chat.toolkit.sheets.drafts import Draft, Written
from bots.chat.toolkit.sheets.fields import OFF
from bots.chat.toolkit.sheets.kit import SheetKit
from bots.chat.toolkit.sheets.shelves import FOES, Shelf
from engine.campaign import bestiary
from engine.campaign.library import Kind as Sort
from engine.errors import Kind, RuleError
from engine.projection import is_open
from engine.roster import C, RosterReason

USUAL_PACK = 4
OWN_A_PAGE = 8
_KEEP = Option(Words("bestiary option", "add, keep, save"), names.target, actors.SOME_NAME)
_AT_THE_TABLE = Option(None, mentions.spelt_out)
_SIZE = Option(None, lambda scanner: groups.size(scanner, leading=True), "x3")
_PAGE = Option(Words("bestiary option", "page"), values.number)
_OFF = flag(OFF)


@dataclass(frozen=True, slots=True)
class Keeping(Generic[C]):
    """With no `sheet` it is deleted."""

    name: str
    sheet: C | None = None


@dataclass(frozen=True, slots=True)
class Calling:
    draft: Draft
    own: bool = False
    """It is the library's, and not a ready one."""


class Bestiary(Generic[C]):
    def __init__(self, kit: SheetKit[C], game: str) -> None:
        self._kit, self.shelf = kit, Shelf(kit, game, FOES)
        self._sort: Sort[C] = bestiary.kind(game, type(kit.blank_npc("")))
        self._foe: Option[int | str] = Option(None, self._read_foe, actors.SOME_NAME)
        self._stranger = Option(None, self._read_stranger, fallback=True)

    def command(self, example: str) -> Command[Context]:
        return Command(
            words=showing.BESTIARY,
            run=Action(self._read, self._play, self._show),
            summary=N_("Ready foes and your own, alone or in a pack"),
            examples=(N_("/bestiary"), example, N_("/bestiary add Wolf")),
            options=(self._foe, _AT_THE_TABLE, _SIZE, _KEEP, _OFF, _PAGE, asking.YES, self._stranger),
            keywords=Words("keywords", "monster list, ready enemies, creatures, kinds of zombie, monster manual"),
        )

    def _read_foe(self, scanner: Scanner) -> int | str | None:
        """The name of one of the library's, or else the place of a ready one."""
        own = library_of(scanner.scene).nameable(self._sort, scanner.typed)
        return self.shelf.choose(scanner, own)

    def _read_stranger(self, scanner: Scanner) -> str | None:
        """A name that is no slip for any in it."""
        start = scanner.position
        try:
            self._read_foe(scanner)
        except names.UnknownNameError as unknown:
            scanner.position = start
            return None if unknown.near() else names.new_name(scanner)
        return None

    def _read(self, scene: Scene, args: Args) -> Keeping[C] | Calling | None:
        if stranger := args.get(self._stranger):
            label, typed = scene.t.say("New: {name}", name=stranger), args.scanner.typed[args.scanner.start :].strip()
            offers = [showing.pick_foes(scene), scene.button(label, vocabulary.NPC, typed)]
            raise Complaint(Kind.NOT_FOUND, "{name} is not in the bestiary yet.", name=stranger, buttons=offers)
        if _AT_THE_TABLE in args and args.given[1:]:
            there = args.get(_AT_THE_TABLE, "")
            keep = scene.button(scene.t.say("Keep it there"), showing.BESTIARY, _KEEP.words, quoted(there))
            raise asking.ask(N_("{name} is not in the bestiary yet."), [keep], name=there)
        if (name := args.get(_KEEP) or args.get(_AT_THE_TABLE)) is not None:
            scene.table.require_gm(scene.sender)
            sheet: C = scene.state.named(name)[0]
            if sheet.owner is not None and not sheet.ally:
                raise Complaint(Kind.RULE, "{name} is a player's character, and the bestiary is for foes.", name=name)
            return Keeping(sheet.group or sheet.name, sheet)
        if (foe := args.get(self._foe)) is None:
            return None
        if _OFF in args:
            scene.table.require_gm(scene.sender)
            if isinstance(foe, int):
                raise Complaint(Kind.RULE, "The ready foes stay in the bestiary.\nTo take one off the table: `/remove`")
            return Keeping(foe)
        size = args.get(_SIZE, groups.Size(1))
        draft = (
            self.shelf.draft(scene, foe)
            if isinstance(foe, int)
            else Draft(name=names.existing(foe, names.roster_names(scene)))
        )
        count = None if size == groups.Size(1) else size.heads
        readings = (_adding(args), asking.confirmed(args, "").command) if _SIZE in args else None
        draft = replace(draft, count=count, adds=size.adds, sure=asking.YES in args, readings=readings)
        lone = scene.state.find(draft.name)
        if readings and count and not size.adds and lone and lone.standing and lone.owner is None:
            more = Button(scene.t.say("Add {n} more", n=count if isinstance(count, int) else "…"), readings[0])
            text = N_("{name} is at the table already, alone.")
            raise Complaint(Kind.RULE, text, name=draft.name, buttons=[more])
        return Calling(draft, isinstance(foe, str))

    def _play(self, ctx: Context, order: Keeping[C] | Calling | None) -> Keeping[C] | Written[C] | None:
        if isinstance(order, Keeping):
            if order.sheet is None:
                bestiary.forget(library_of(ctx), self._sort, order.name)
            else:
                model = self._kit.recruit(order.sheet, order.name)
                bestiary.keep(library_of(ctx), self._sort, model, veiled=not is_open(ctx.table, order.sheet))
            return order
        return None if order is None else self.summon(ctx, order.draft, own=order.own)

    def summon(self, ctx: Context, draft: Draft, *, own: bool = False) -> Written[C]:
        """Fallen foes of that name make room, and the reply says so. One that stands joins no pack."""
        ctx.table.require_gm(ctx.sender)
        known, kit = ctx.state.called(draft.name), self._kit
        if any(each.owner is not None for each in known):
            raise RuleError(RosterReason.NAME_TAKEN, name=draft.name)
        if own:
            kit = _making(kit, bestiary.model(library_of(ctx), self._sort, draft.name))
        fallen = [] if any(each.standing for each in known) else [each.name for each in known]
        ctx.state.remove(fallen)
        written = drafts.write(ctx, kit, draft, hero=False)
        back = [each.name for each in written.sheets if each.name in fallen]
        return replace(written, guessed=[], revived=written.revived or back)

    def _show(self, view: View, done: Keeping[C] | Written[C] | None) -> Reply:
        if isinstance(done, Written):
            return showing.written(view, self._kit, [done])
        if done is None:
            return self._list(view)
        t, name = view.t, done.name
        if done.sheet is None:
            gone = t.say("No longer in the bestiary: {name}", name=name)
            return Reply(headline=gone, buttons=rows([buttons.undo(view)]), result={"name": name})
        example = t.command(showing.BESTIARY, quoted(name), "x3")
        return Reply(
            headline=t.say("In the bestiary: {name}", name=name),
            body=(t.line("Bring it unhurt, in any session: `{example}`", example=example),),
            buttons=rows([view.button(t.say("Pick foes"), showing.BESTIARY), buttons.undo(view)]),
            result={"name": name},
        )

    def _list(self, view: View) -> Reply:
        t, size, own = view.t, view.args.get(_SIZE), library_of(view).names(self._sort)
        count = size.heads if size and isinstance(size.heads, int) else None
        ready = [each for each in self.shelf.of(view) if each.name.casefold() not in map(str.casefold, own)]
        shown, next_page = page_of(own, view.args.get(_PAGE, 1), OWN_A_PAGE)
        sizes = [*((name, count or 1) for name in shown), *((each.name, count or each.pack) for each in ready)]
        offers = (
            view.button(name + f" ×{n}" * (n > 1), showing.BESTIARY, quoted(name), f"x{n}" * (n > 1))
            for name, n in sizes
        )
        other = (t.say("In packs"), f"x{USUAL_PACK}") if count == 1 else (t.say("One at a time"), "x1")
        more = (
            view.button(t.say("More…"), showing.BESTIARY, count and f"x{count}", _PAGE.words, next_page)
            if next_page
            else None
        )
        lines: list[Line] = (
            [t.line("*Your own:* {names}", names=clip(dotted(*own), showing.LONGEST_LINE))] if own else []
        )
        return Reply(
            headline=t.say("Pick foes"),
            body=(*lines, *((*strong(each.name), *plain(f": {each.about}")) for each in ready)),
            buttons=rows([*offers, view.button(other[0], showing.BESTIARY, other[1]), more]),
            result={"foes": [*own, *(each.name for each in ready)]},
            panel=True,
        )


def _adding(args: Args) -> str:
    """The command, with its count as so many more."""
    given = next(each for each in args.given if each.option is _SIZE)
    count = args.scanner.typed[given.start : given.end]
    return args.scanner.retyped(given.start, given.end, f"+{count}")


def _making(kit: SheetKit[C], model: C) -> SheetKit[C]:
    """The kit whose new foes are copies of this one, with nothing more to be written on them."""
    return replace(kit, blank_npc=lambda name: kit.recruit(model, name), write=lambda scene, sheet, changes: None)
