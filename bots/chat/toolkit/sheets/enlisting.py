"""`/char` and `/npc`."""

import textwrap
from contextlib import suppress
from typing import Any, Generic

from bots.chat.model.complaint import Complaint
from bots.chat.model.reply import Button, Reply
from bots.chat.parse import names, values
from bots.chat.parse.block_text import tidied
from bots.chat.parse.option_reader import read_options
from bots.chat.parse.options import Args, Option, flag
from bots.chat.parse.scanner import Scanner
from bots.chat.text.folding import clean
from bots.chat.text.layout import faint, rows
from bots.chat.text.politeness import without_tail
from bots.chat.text.words import Words, key_of
from bots.chat.toolkit import vocabulary
from bots.chat.toolkit.action import Action, View
from bots.chat.toolkit.actors import SOME_NAME
from bots.chat.toolkit.command import Command
from bots.chat.toolkit.context import Context
from bots.chat.toolkit.scene import Scene
from bots.chat.toolkit.sheets import drafts, showing
from bots.chat.toolkit.sheets.drafts import Draft, Written
from bots.chat.toolkit.sheets.fields import ADD, OFF, Changes
from bots.chat.toolkit.sheets.kit import SheetKit
from bots.chat.toolkit.sheets.pasted_things import as_name
from bots.chat.toolkit.sheets.pasting import read_blocks
from engine.bounds import MAX_NAME
from engine.errors import Kind, Refusal
from engine.roster import C

TEMPLATE_WIDTH = 40
PLACEHOLDER = Words("the name in a template", "Name")
UNCLAIMED = flag(vocabulary.FREE)
_GROUP = Option(None, names.new_group, first=True)
_GROUP_SIZE = Option(None, values.head_count, "x3")
_ADDITION = Option(None, lambda scanner: _verb(scanner, ADD) or None, repeats=True)
_LATE_NAME = Option(None, lambda scanner: _after_a_count(scanner), fallback=True)


def _after_a_count(scanner: Scanner) -> str | None:
    """`x3 Bandit`."""
    start, scanner.position = scanner.position, scanner.start
    scanner.skip_space()
    counted = values.head_count(scanner) is not None and start - scanner.position <= 1
    scanner.position = start
    return names.new_character(scanner) if counted else None


def _verb(scanner: Scanner, words: Words) -> bool:
    """Step over one of these, if more follows it."""
    found = scanner.word(words)
    scanner.skip_space()
    return found and scanner.position < len(scanner.typed)


def own_name(scene: Scene) -> str:
    """The sender's own, for a character who was given none."""
    return as_name(clean(scene.name))[:MAX_NAME].strip() or scene.t.say("Someone")


class Enlisting(Generic[C]):
    def __init__(self, kit: SheetKit[C], words: Words) -> None:
        self._kit, self._words, self._hero = kit, words, words is vocabulary.CHAR
        self._name = Option(None, self._read_name, SOME_NAME, first=True)
        self._block = Option(None, self._read_block, first=True)
        self._removal = Option(None, self._read_removal)
        fields = self._edits = (*kit.fields.options, self._removal, _ADDITION)
        cast: tuple[Option[Any], ...] = (_GROUP, self._name, _GROUP_SIZE, _LATE_NAME, *fields)
        self._options: tuple[Option[Any], ...] = (self._name, *fields, UNCLAIMED) if self._hero else cast

    def command(self, *, summary: str, examples: tuple[str, ...]) -> Command[Context]:
        return Command(
            words=self._words,
            run=Action(self._read, self._play, self._show),
            summary=summary,
            examples=examples,
            options=(self._block, *self._options),
            takes_block=True,
            menu=self._hero,
        )

    def _read_block(self, scanner: Scanner) -> str | None:
        """A text with a sheet's headings, or one of several lines that does not read as options."""
        text = scanner.lines[scanner.start :].lstrip(" ")
        headed = ":" in text and any(
            found["colon"] and not text.count('"', 0, found.start()) % 2
            for _, found in self._kit.headings.within(tidied(text, lambda cell: False))
        )
        if not headed and ("\n" not in text or self._reads_as_options(scanner)):
            return None
        scanner.position = len(scanner.typed)
        return text

    def _reads_as_options(self, scanner: Scanner) -> bool:
        """Not if the second word of a name would be taken for a switch, or for the start of a skill below it."""
        try:
            args = read_options(Scanner(scanner.scene, scanner.lines, scanner.start), self._words, self._options)
        except (Complaint, Refusal):
            return False
        for each in args.given[1:]:
            text = scanner.lines[each.opening : each.end]
            if each.option.fallback and "\n" in text:
                return False
            if each is args.given[1] and text.istitle() and text.isalpha() and scanner.lines[each.opening - 1] == " ":
                return False
        return not args.label

    def _read_removal(self, scanner: Scanner) -> Changes | None:
        """`remove quick` is `quick off`."""
        start, fields = scanner.position, self._kit.fields
        if not _verb(scanner, OFF):
            return None
        what, off = without_tail(scanner.typed[scanner.position :]), scanner.typed[start : scanner.position].strip()
        turned = Scanner(scanner.scene, f"{what} {off}")
        if (given := fields.read(turned)) is None or given.end < len(turned.typed):
            return None
        scanner.position += len(what)
        return fields.changes_of(given)

    def _read_name(self, scanner: Scanner) -> str | None:
        """What reads as an edit of the sender's character is one, so `/char quick` makes nobody called Quick."""
        scene, start, fields = scanner.scene, scanner.position, self._kit.fields
        if not self._hero and values.head_count(scanner) is not None:
            return None
        scanner.position = start
        field = fields.read(scanner) if self._hero else None
        name = names.new_character(scanner)
        if self._hero and name and scene.state.active_of(scene.sender) and not scene.state.find(name):
            after = Scanner(scene, scanner.typed, start)
            if (_verb(after, OFF) or _verb(after, ADD)) and (
                after.position >= scanner.position or self._edits_from(scanner, start)
            ):
                return None
        if field is None or (name and scene.state.find(name) and field.end <= scanner.position):
            return name
        whole = field.end > scanner.position or scene.state.active_of(scene.sender)
        return None if whole and self._edits_from(scanner, start) else name

    def _edits_from(self, scanner: Scanner, start: int) -> bool:
        with suppress(Complaint, Refusal):
            read_options(Scanner(scanner.scene, scanner.typed, start), self._words, self._edits)
            return True
        return False

    def _read(self, scene: Scene, args: Args) -> list[Draft]:
        if (block := args.get(self._block)) is not None:
            return self._pasted(scene, block)
        only_named = not any(each.option in self._kit.fields.row_of for each in args.given)
        if only_named and (answered := clean(scene.incoming.answered_text)):
            with suppress(*([Complaint] if args.given else [])):
                return self._pasted(scene, f"{args.scanner.typed[args.scanner.start :].strip()}\n{answered}")
        if not args.given:
            return []
        name, count = args.get(_GROUP) or (args.get(self._name) or args.get(_LATE_NAME), None)
        if name is None and not (self._hero and scene.state.active_of(scene.player)):
            raise Complaint(Kind.SYNTAX, "The name comes first.")
        draft = Draft(
            name=name or "",
            count=args.get(_GROUP_SIZE) if count is None else count,
            changes=Changes(self._kit.fields.changes(args.given) | args.get(self._removal, Changes())),
            unclaimed=UNCLAIMED in args,
        )
        self._ask_set_or_add(scene, args, self._named(scene, draft))
        return [draft]

    def _pasted(self, scene: Scene, text: str) -> list[Draft]:
        found = read_blocks(scene, self._kit, text)
        if not all(each.changes or each.weapons or each.gear for each in found):
            raise Complaint(Kind.SYNTAX, "I find nothing of a sheet in that: no figure, no skill and no weapon.")
        if self._hero and (found[1:] or found[0].count):
            raise Complaint(Kind.SYNTAX, "That is more than one character.\nPaste yours alone, or foes after `/npc`.")
        if not (self._hero or all(each.name for each in found)):
            raise Complaint(Kind.SYNTAX, "That sheet has no name.\nPut one on its first line.")
        return [self._named(scene, each) for each in found]

    def _named(self, scene: Scene, draft: Draft) -> Draft:
        """With no name, or the template's, it is the sender's character or else is named for the sender."""
        own = scene.state.active_of(scene.sender)
        unfilled = key_of(draft.name) in PLACEHOLDER.keys and not (draft.unclaimed or scene.state.find(draft.name))
        if self._hero and (unfilled or not draft.name):
            draft.name = own.name if own else own_name(scene)
        draft.name = names.existing(draft.name, names.roster_names(scene))
        return draft

    def _ask_set_or_add(self, scene: Scene, args: Args, draft: Draft) -> None:
        t, typed, sheets = scene.t, args.scanner.typed, scene.state.called(draft.name)
        for each in args.given if sheets else ():
            row = self._kit.fields.row_of.get(each.option)
            had = row.value_on(sheets[0]) if row and row.asks and args.scanner.folded[each.start] == "+" else None
            if not (had and isinstance(had, int)):
                continue
            scene.table.require_control(scene.sender, sheets[0])
            scene.require_seen(sheets[0])
            answers = (
                (t.say("Set it to {n}", n=each.value), each.value),
                (t.say("Add: {n} in all", n=had + each.value), had + each.value),
            )
            buttons = [Button(label, args.scanner.retyped(each.start, each.end, str(n))) for label, n in answers]
            raise Complaint(
                Kind.SYNTAX,
                "The sheet has {had} already. Is “{text}” in its place, or on top of it?",
                had=had,
                text=typed[each.opening : each.end],
                buttons=buttons,
            )

    def _play(self, ctx: Context, found: list[Draft]) -> list[Written[C]]:
        return [drafts.write(ctx, self._kit, each, hero=self._hero) for each in found]

    def _show(self, view: View, written: list[Written[C]]) -> Reply:
        return showing.written(view, self._kit, written) if written else self._template(view)

    def _template(self, view: View) -> Reply:
        t, kit = view.t, self._kit
        fields = " ".join(part.replace(" ", "\0") for part in kit.fields.template(t))
        lines = textwrap.fill(fields, TEMPLATE_WIDTH, break_on_hyphens=False).replace("\0", " ")
        hero = "\n".join((t.command(self._words, PLACEHOLDER), lines, t.say(kit.weapon_template)))
        create = view.button(t.say("Make one step by step"), vocabulary.CREATE)
        return Reply(
            headline=t.say("Copy this, fill it in and send it"),
            body=(
                faint(t.say("Leave out whatever you do not need. To change a figure later, send just that one.")),
                t.line("Or paste any sheet as it stands after `{command}`.", command=t.command(self._words)),
            ),
            copyable=hero if self._hero else t.say(kit.cast_template),
            buttons=rows([showing.take_a_hero(view), create] if self._hero else [showing.pick_foes(view)]),
        )
