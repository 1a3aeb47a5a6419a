"""`/char` and `/npc`."""

import textwrap
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from typing import Generic

from bots.chat.model.complaint import Complaint
from bots.chat.model.reply import Reply
from bots.chat.parse import names, values
from bots.chat.parse.options import Args, Option, flag, read_options
from bots.chat.parse.scanner import Scanner
from bots.chat.text.layout import faint
from bots.chat.text.translator import Term
from bots.chat.text.words import Words
from bots.chat.toolkit import vocabulary
from bots.chat.toolkit.action import Action, View
from bots.chat.toolkit.actors import SOME_NAME
from bots.chat.toolkit.command import Command
from bots.chat.toolkit.context import Context
from bots.chat.toolkit.scene import Scene
from bots.chat.toolkit.sheets.fields import Changes
from bots.chat.toolkit.sheets.kit import SheetKit
from bots.chat.toolkit.sheets.showing import shown
from engine.errors import Kind, Refusal
from engine.roster import C

TEMPLATE_WIDTH = 40
PLACEHOLDER = Term("the name in a template", "Name")
GROUP_SIZE = Option(None, values.head_count, "x3")
UNCLAIMED = flag(vocabulary.FREE)


@dataclass(frozen=True, slots=True)
class Draft:
    """One sheet, or one group, to make or to change."""

    name: str
    changes: Changes
    count: int | None = None
    unclaimed: bool = False


class Enlisting(Generic[C]):
    def __init__(self, kit: SheetKit[C], words: Words) -> None:
        self._kit, self._words, self._hero = kit, words, words is vocabulary.CHAR
        self._name = Option(None, self._read_name, SOME_NAME, first=True)

    def command(self, *, summary: str, examples: tuple[str, ...]) -> Command[Context]:
        return Command(
            words=self._words,
            run=Action(self._read, self._play, self._show),
            summary=summary,
            examples=examples,
            options=(self._name, *self._kit.fields.options, UNCLAIMED if self._hero else GROUP_SIZE),
            menu=self._hero,
        )

    def _read_name(self, scanner: Scanner) -> str | None:
        """What reads as an edit of the sender's character is one, so `/char quick` makes nobody called Quick."""
        scene, start, fields = scanner.scene, scanner.position, self._kit.fields
        field = fields.read(scanner) if self._hero else None
        name = names.new_character(scanner)
        if field is None or (name and scene.state.find(name) and field.end <= scanner.position):
            return name
        with suppress(Complaint, Refusal):
            read_options(Scanner(scene, scanner.typed, start), self._words, fields.options)
            return None if field.end > scanner.position or scene.state.active_of(scene.sender) else name
        return name

    def _read(self, scene: Scene, args: Args) -> Draft | None:
        if not args.given:
            return None
        own = scene.state.active_of(scene.player) if self._hero else None
        if (name := args.get(self._name) or (own.name if own else None)) is None:
            raise Complaint(Kind.SYNTAX, "The name comes first.")
        return Draft(name, self._kit.fields.changes(args.given), args.get(GROUP_SIZE), UNCLAIMED in args)

    def _play(self, ctx: Context, draft: Draft | None) -> list[C]:
        if draft is None:
            return []
        kit, state, known = self._kit, ctx.state, ctx.state.called(draft.name)
        if self._hero:
            sheets = [ctx.table.enlist_hero(state, ctx.player, draft.name, kit.blank_hero)]
            sheets[0].free = draft.unclaimed
        else:
            blank = partial(kit.recruit, known[0]) if known else kit.blank_npc
            sheets = ctx.table.enlist_cast(state, ctx.sender, draft.name, blank, draft.count)
        for sheet in sheets:
            kit.write(ctx, sheet, Changes(draft.changes, new=not known))
        return sheets

    def _show(self, view: View, sheets: list[C]) -> Reply:
        return shown(view, self._kit, sheets) if sheets else self._template(view)

    def _template(self, view: View) -> Reply:
        t, kit = view.t, self._kit
        fields = " ".join(part.replace(" ", "\0") for part in kit.fields.template(t))
        lines = textwrap.fill(fields, TEMPLATE_WIDTH, break_on_hyphens=False).replace("\0", " ")
        hero = "\n".join((t.command(self._words, t.say(PLACEHOLDER)), lines, t.say(kit.weapon_template)))
        return Reply(
            headline=t.say("Copy this, fill it in and send it"),
            body=(faint(t.say("Leave out whatever you do not need. To change a figure later, send just that one.")),),
            copyable=hero if self._hero else t.say(kit.cast_template),
        )
