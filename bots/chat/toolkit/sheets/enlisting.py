"""`/char` and `/npc`."""

import textwrap
from contextlib import suppress
from typing import Any, Generic

from bots.chat.model.complaint import Complaint, MisreadError
from bots.chat.model.reply import Button, Reply
from bots.chat.parse import names
from bots.chat.parse.block_text import tidied
from bots.chat.parse.name_ends import whole_name
from bots.chat.parse.option_reader import read_options
from bots.chat.parse.options import Args, Given, Option, flag
from bots.chat.parse.scanner import Scanner
from bots.chat.text.alphabet import latin
from bots.chat.text.folding import clean, fold
from bots.chat.text.layout import faint, rows
from bots.chat.text.politeness import without_tail
from bots.chat.text.translator import N_
from bots.chat.text.words import Words, key_of
from bots.chat.toolkit import coinage, free_text, mentions, vocabulary
from bots.chat.toolkit.action import Action, View
from bots.chat.toolkit.actors import SOME_NAME
from bots.chat.toolkit.asking import YES, ask, confirm, confirmed
from bots.chat.toolkit.command import Command
from bots.chat.toolkit.context import Context
from bots.chat.toolkit.scene import Scene
from bots.chat.toolkit.sheets import drafts, groups, pasted_names, showing, side_arms
from bots.chat.toolkit.sheets.arming import is_exported
from bots.chat.toolkit.sheets.drafts import Draft, Written
from bots.chat.toolkit.sheets.fields import ADD, OFF, Changes
from bots.chat.toolkit.sheets.kit import SheetKit
from bots.chat.toolkit.sheets.naming import Head, Naming
from bots.chat.toolkit.sheets.new_names import IS, PLACEHOLDER, inside_thai, own_name
from bots.chat.toolkit.sheets.new_things import DICE
from bots.chat.toolkit.sheets.pasting import read_blocks
from engine.errors import Kind, Refusal
from engine.roster import C

TEMPLATE_WIDTH = 40
FIELDS_OF_A_WHOLE_SHEET = 4
FIELDS_OF_AN_EDIT = 2
COMMAS_OF_A_WHOLE_SHEET = 4
ALLY = Words("command", "ally, companion")
_KEYWORDS = {
    vocabulary.CHAR: Words(
        "keywords", "new character, add a skill, change my sheet, edit, stats, paste a sheet, trait"
    ),
    vocabulary.NPC: Words(
        "keywords", "add enemies, more foes, reinforcements, villain, boss, stat block, mob, minions"
    ),
    ALLY: Words("keywords", "sidekick, pet, hireling, follower, henchman, friendly, our side"),
}
UNCLAIMED = flag(vocabulary.FREE)
_SIZE = Option(None, groups.size, "x3")
_ADDITION = Option(None, lambda scanner: _verb(scanner, ADD) or _verb(scanner, IS) or None, repeats=True)


def _verb(scanner: Scanner, words: Words) -> bool:
    """Step over one of these, if more follows it."""
    found = scanner.word(words)
    scanner.skip_space()
    return found and scanner.position < len(scanner.typed)


def _after_as(scanner: Scanner) -> Head | None:
    """`as NAME` says whose sheet it is, here as everywhere. With None the cursor stays where it is."""
    start = scanner.position
    is_a_name = whole_name(Scanner(scanner.scene, scanner.typed, start), names.roster_names(scanner.scene))
    if not is_a_name and _verb(scanner, vocabulary.AS):
        first = scanner.position
        if name := mentions.spelt_out(scanner):
            return Head(name, first, exact=True)
    scanner.position = start
    return None


def _whole_word_end(words: Words, folded: str) -> int:
    return end if (end := words.end(folded)) and folded[end : end + 1] in (" ", "\n") else 0


def _is_no_name(scene: Scene, text: str, *, bare: bool, hero: bool) -> bool:
    """`/npc list` and `/npc remove the orcs` make nobody. A capital, or figures after it, speak for a name."""
    if bare and text and not text[0].isupper():
        is_ours = hero and free_text.is_a_keyword(scene, text)
        return free_text.names_nothing(text) or free_text.after_a_command(scene, text) is not None or is_ours
    return " " in text and free_text.counts_or_asks(text)


def _has_only_weapons(args: Args, weapon: Option[Any]) -> bool:
    """As a sentence with dice in it has."""
    return bool(args.given[1:]) and all(each.option is weapon for each in args.given[1:])


def _ask_if_prepared(scene: Scene, draft: Draft) -> None:
    """The GM names, in the group, a foe that waits behind the screen. A second one would take its name."""
    waiting = (fold(each.group or each.name) for each in scene.state.backstage)
    if scene.is_gm and not (draft.sure or scene.state.called(draft.name)) and fold(draft.name) in waiting:
        t, name = scene.t, draft.name
        reveal = scene.button(t.say("Reveal {name}", name=name), vocabulary.REVEAL, names.quoted(name))
        new = Button(t.say("New: {name}", name=name), draft.readings[1]) if draft.readings else None
        raise ask(N_("Is “{text}” one who is here already, or a new one?"), [reveal, new], text=name)


def _is_cast(scene: Scene, draft: Draft) -> bool:
    """The GM's typed edit of a foe, with `/char` for `/npc`."""
    sheets = scene.state.called(draft.name) if scene.is_gm and not (draft.pasted or draft.unclaimed) else []
    return bool(sheets and sheets[0].owner is None and (draft.changes or draft.weapons))


def _opened_with(args: Args, words: Words) -> str:
    scanner = args.scanner
    return f"/{scanner.lines[: scanner.start]} {scanner.scene.t.word(words)} {scanner.lines[scanner.start :].strip()}"


class Enlisting(Generic[C]):
    """`CHAR` makes the sender's own character, `ALLY` one on the heroes' side, and any other word one of the cast."""

    def __init__(self, kit: SheetKit[C], words: Words) -> None:
        self._kit, self._words, self._hero = kit, words, words is vocabulary.CHAR
        self._naming = Naming(kit, hero=self._hero)
        self._head = Option(None, self._read_head, SOME_NAME, first=True)
        self._block = Option(None, self._read_block, first=True)
        self._removal = Option(None, self._read_removal)
        self._weapon = Option(None, lambda scanner: side_arms.read(scanner, kit), repeats=True, fallback=True)
        self._bracket = Option(None, lambda scanner: pasted_names.in_brackets(scanner, kit.fields))
        self._edits = (self._weapon, *kit.fields.options, self._removal, self._bracket, _ADDITION)
        self._options: tuple[Option[Any], ...] = (self._head, *self._edits, UNCLAIMED if self._hero else _SIZE, YES)

    def command(self, *, summary: str, examples: tuple[str, ...]) -> Command[Context]:
        return Command(
            words=self._words,
            run=Action(self._read, self._play, self._show),
            summary=summary,
            examples=examples,
            keywords=_KEYWORDS.get(self._words),
            options=(self._block, *self._options),
            takes_block=True,
            menu=self._hero,
        )

    def _read_block(self, scanner: Scanner) -> str | None:
        """A text with a sheet's headings, or one of several lines or many commas that does not read as options."""
        text = scanner.lines[scanner.start :].lstrip(" ")
        headed = ":" in text and any(
            found["colon"] and not text.count('"', 0, found.start()) % 2
            for _, found in self._kit.headings.within(tidied(text, lambda cell: False))
        )
        is_listed = "\n" in text or text.count(", ") >= COMMAS_OF_A_WHOLE_SHEET
        if not headed and (not is_listed or self._reads_as_options(scanner)):
            return None
        scanner.position = len(scanner.typed)
        return text

    def _reads_as_options(self, scanner: Scanner) -> bool:
        """Not with a weapon or a new name of several words, whose lines tell more than their order does.

        Nor if a name's second word would be taken for a switch, or for the start of a skill below it.
        """
        try:
            args = read_options(Scanner(scanner.scene, scanner.lines, scanner.start), self._words, self._options)
        except (Complaint, Refusal):
            return False
        if self._weapon in args or ((head := args.get(self._head)) and " " in head.name and not head.exact):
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

    def _read_head(self, scanner: Scanner) -> Head | None:
        """What reads as an edit of the sender's character is one, so `/char quick` makes nobody called Quick."""
        if whose := _after_as(scanner):
            return whose
        scene, start, head = scanner.scene, scanner.position, self._naming.read(scanner)
        if not (self._hero and head) or head.start > start:
            return head
        own, field = scene.state.active_of(scene.sender), self._kit.fields.read(Scanner(scene, scanner.typed, start))
        if scene.state.find(head.name) and not (field and field.end > scanner.position):
            return head
        after = Scanner(scene, scanner.typed, start)
        verb = _verb(after, OFF) or _verb(after, ADD)
        if own and verb and not inside_thai(after, after.position):
            return None
        if own:
            is_an_edit = verb or self._naming.starts_an_option(scanner, start)
        else:
            is_an_edit = field is not None and " " in scanner.typed[start : field.end]
        return None if is_an_edit and self._edits_from(scanner, start) else head

    def _edits_from(self, scanner: Scanner, start: int) -> bool:
        with suppress(Complaint, Refusal):
            read_options(Scanner(scanner.scene, scanner.typed, start), self._words, self._edits)
            return True
        return False

    def _read(self, scene: Scene, args: Args) -> list[Draft]:
        if not is_exported(scene):
            free_text.require_no_secret(scene, args)
        if (block := args.get(self._block)) is not None:
            return self._pasted(scene, args, block)
        edits = [each for each in args.given if each.option in self._edits]
        if not edits and (answered := clean(scene.incoming.answered_text)):
            with suppress(*([Complaint] if args.given else [])):
                return self._pasted(scene, args, f"{args.scanner.typed[args.scanner.start :].strip()}\n{answered}")
        head = args.get(self._head)
        if not (edits or (head and (head.name or self._hero)) or _SIZE in args):
            return []
        if not (head and (head.name or self._hero)) and not (self._hero and scene.state.active_of(scene.player)):
            raise Complaint(Kind.SYNTAX, "The name comes first.")
        sizes = [each for each in (args.get(_SIZE), head and head.size) if each]
        changes = self._kit.fields.changes(args.given)
        draft = Draft(
            count=sizes[0].heads if sizes else None,
            adds=any(each.adds or groups.MORE.end(args.scanner.folded) for each in sizes),
            sure=YES in args or is_exported(scene),
            readings=(_opened_with(args, groups.MORE), confirmed(args, "").command),
            changes=Changes(args.get(self._bracket, Changes()) | changes | args.get(self._removal, Changes())),
            weapons=dict(args.all(self._weapon)),
            unclaimed=UNCLAIMED in args,
            restated=self._restates(args, edits) and not is_exported(scene),
        )
        draft.name = self._meant(scene, args, head, draft) if head else ""
        self._ask_set_or_add(scene, args, self._named(scene, draft))
        if not (draft.sure or draft.unclaimed or scene.state.called(draft.name)):
            self._ask_before_making(scene, args, head)
        for each in () if draft.sure or draft.unclaimed else args.given:
            if each.option is self._weapon:
                coinage.require_a_weapon(args, each, each.value.name)
        return [draft]

    def _ask_before_making(self, scene: Scene, args: Args, head: Head | None) -> None:
        if head and not head.exact and _is_no_name(scene, head.name, bare=not args.given[1:], hero=self._hero):
            command = args.scanner.retyped(head.start, args.given[0].end, f'"{head.name}"')
            offer = Button(scene.t.say("New: {name}", name=head.name), command)
            raise MisreadError(Kind.SYNTAX, N_("“{text}” does not sound like a name."), text=head.name, buttons=[offer])
        if head and not head.exact and inside_thai(args.scanner, head.start) and _has_only_weapons(args, self._weapon):
            offer = Button(scene.t.say("New: {name}", name=head.name), confirmed(args, "").command)
            raise MisreadError(Kind.SYNTAX, N_("“{text}” does not sound like a name."), text=head.name, buttons=[offer])
        if self._hero and scene.state.screened:
            foe = scene.button(
                scene.t.say("Make it a hidden foe"), vocabulary.NPC, args.scanner.typed[args.scanner.start :].strip()
            )
            confirm(args, N_("A hero is never hidden: the players will see this one."), foe)

    def _restates(self, args: Args, edits: list[Given]) -> bool:
        """So many of a sheet's own figures, or labelled lines, are that sheet given again. `anew` starts it over."""
        rows = [row for each in edits if (row := self._kit.fields.row_of.get(each.option))]
        starts_over = any(row.played and row.form is None and row.off is ... for row in rows)
        own, lines = sum(not row.played for row in rows), args.scanner.lines
        return own >= (1 if "\n" in lines and lines.count(":") > 1 else FIELDS_OF_A_WHOLE_SHEET) and not starts_over

    def _meant(self, scene: Scene, args: Args, head: Head, draft: Draft) -> str:
        """The full name, once it is sure that nobody would be made on a guess."""
        bare = not args.given[1:]
        if self._hero and not (draft.unclaimed or draft.sure):
            head = self._naming.found(scene, head, bare=bare)
        elif draft.adds or any(path.startswith("shifts.") for path in draft.changes):
            head = self._naming.among_the_cast(scene, head)
        has_one = self._hero and not draft.unclaimed and scene.state.active_of(scene.sender) is not None
        is_small = len(draft.changes) <= FIELDS_OF_AN_EDIT and not (draft.sure or draft.count)
        if is_small and (not self._hero or (has_one and not bare)):
            self._naming.ask_if_known(scene, args, head)
        if not (draft.sure or draft.unclaimed or head.exact or scene.state.called(head.name)):
            self._naming.ask_if_it_says_more(args, head, is_an_edit=has_one and is_small and not bare)
        self._naming.ask_where_it_ends(args, head)
        if self._hero and bare and scene.state.active_of(scene.sender) and not scene.state.called(head.name):
            self._naming.ask_if_new(scene, args, head)
        return head.name

    def _pasted(self, scene: Scene, args: Args, text: str) -> list[Draft]:
        """A foe's may open with `more` or `yes`, which say what its count means."""
        t, folded = scene.t, "" if self._hero else fold(text)
        adds, sure = (_whole_word_end(each, folded) for each in (groups.MORE, vocabulary.YES))
        text = text[adds or sure :]
        found = read_blocks(scene, self._kit, text, cast=not self._hero)
        for each in found:
            each.adds, each.sure = each.adds or bool(adds), bool(sure)
            each.count = 1 if each.adds and each.count is None else each.count
            each.readings = t.command(self._words, groups.MORE, text), t.command(self._words, vocabulary.YES, text)
        if not all(each.changes or each.weapons or each.gear for each in found):
            raise Complaint(Kind.SYNTAX, "I find nothing of a sheet in that: no figure, no skill and no weapon.")
        if self._hero and (found[1:] or found[0].count):
            raise Complaint(Kind.SYNTAX, "That is more than one character.\nPaste yours alone, or foes after `/npc`.")
        for each in found:
            if DICE.search(latin(fold(each.name))) and " " in each.name:
                raise Complaint(Kind.SYNTAX, "“{text}” does not sound like a name.", text=each.name)
        if not (self._hero or all(each.name for each in found)):
            raise Complaint(Kind.SYNTAX, "That sheet has no name.\nPut one on its first line.")
        return [self._named(scene, each) for each in found]

    def _named(self, scene: Scene, draft: Draft) -> Draft:
        """With no name, or the template's, it is the sender's character or else is named for the sender."""
        own = scene.state.active_of(scene.sender)
        unfilled = draft.pasted and key_of(draft.name) in PLACEHOLDER.keys and not scene.state.find(draft.name)
        if self._hero and (unfilled or not draft.name):
            draft.name, draft.nameless = own.name if own else own_name(scene), own is None
        draft.ally = self._words is ALLY
        draft.name = names.existing(draft.name, names.roster_names(scene))
        if not self._hero:
            _ask_if_prepared(scene, draft)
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
        return [drafts.write(ctx, self._kit, each, hero=self._hero and not _is_cast(ctx, each)) for each in found]

    def _show(self, view: View, written: list[Written[C]]) -> Reply:
        return showing.written(view, self._kit, written) if written else self._template(view)

    def _template(self, view: View) -> Reply:
        t, kit = view.t, self._kit
        fields = " ".join(part.replace(" ", "\0") for part in kit.fields.template(t))
        lines = textwrap.fill(fields, TEMPLATE_WIDTH, break_on_hyphens=False).replace("\0", " ")
        hero = "\n".join(
            (t.command(self._words, PLACEHOLDER), lines, kit.weapon_template and t.say(kit.weapon_template))
        ).strip()
        create = view.button(t.say("Make one step by step"), vocabulary.CREATE) if kit.builds else None
        return Reply(
            headline=t.say("Copy this, fill it in and send it"),
            body=(
                faint(t.say("Leave out whatever you do not need. To change a figure later, send just that one.")),
                t.line("Or paste any sheet as it stands after `{command}`.", command=t.command(self._words)),
            ),
            copyable=hero if self._hero else t.say(kit.cast_template),
            buttons=rows([showing.take_a_hero(view), create] if self._hero else [showing.pick_foes(view)]),
        )


def ally_command(kit: SheetKit[C], example: str) -> Command[Context]:
    """`example` is marked with `N_`."""
    summary = N_("Make or change a companion on the heroes' side, whom you command")
    return Enlisting(kit, ALLY).command(summary=summary, examples=(example,))
