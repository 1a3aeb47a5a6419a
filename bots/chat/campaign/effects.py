"""`/effect`: a label on a sheet, with modifiers or without. A game says what a modifier can change."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Generic, NamedTuple

from bots.chat.campaign.effect_labels import ALSO, BONUS_DIE, LABELS, WHO, label_of, require_only_a_label, subjects
from bots.chat.model.complaint import Complaint
from bots.chat.model.reply import Button, Line, Reply, clip
from bots.chat.parse import values
from bots.chat.parse.likeness import matching
from bots.chat.parse.names import MAX_CHOICES, quoted
from bots.chat.parse.options import Args, Option, flag
from bots.chat.parse.scanner import Scanner
from bots.chat.parse.small_words import AND, small_word_end
from bots.chat.text.alphabet import latin
from bots.chat.text.folding import fold
from bots.chat.text.layout import dotted, faint, plain, rows
from bots.chat.text.translator import N_, Term, Translator, signed
from bots.chat.text.words import Words
from bots.chat.toolkit import actors, asking, buttons, spans, vocabulary
from bots.chat.toolkit.action import Action, View
from bots.chat.toolkit.command import Command
from bots.chat.toolkit.context import Context
from bots.chat.toolkit.scene import Scene
from bots.chat.toolkit.sheets.fields import OFF
from engine.campaign import calendar, labels
from engine.dice import Expression
from engine.dice.rolling import roll
from engine.effects import OWN, Effect, Held, Until
from engine.errors import Kind
from engine.projection import is_open
from engine.roster import C, Character

EFFECT = Words("command", "effect, buff")
END_EFFECT = Words("command", "uneffect, end effect, remove effect")
SECRET_ICON = "🔒"
MOST_NAMES = 200
_OWN_NUMBER = re.compile(r" ?[-+][0-9]+(?: ?$|,)")


_ROUNDS = Option(spans.ROUNDS, values.number, "3", either_way=True)
_SPAN = spans.option(among_words=True)
_OFF = flag(OFF)
_IN_ROUNDS = (Until.ROUND_ENDS, Until.SOURCES_TURN)


def time_left(t: Translator, held: Held) -> str:
    """With its leading space; empty for one that is not counted."""
    if held.until is Until.TIME:
        return f" ⏳{spans.roughly(t, held.count)}"
    return f" ⏳{held.count}" if held.until in _IN_ROUNDS else ""


class Order(NamedTuple, Generic[C]):
    """With no `label` and not `off`, the effects are only listed."""

    sheets: list[C]
    label: str = ""
    rows: Sequence[Effect] = ()
    rounds: int | None = None
    seconds: int | None = None
    off: bool = False
    secret: bool = False
    """It is kept behind the screen, apart from the sheets."""
    dice: Expression | None = None
    """Its rounds or its seconds are so many times over."""


def _plainly(view: View, sheets: Sequence[Character], what: str) -> Reply:
    return Reply(headline=f"✨ {clip(', '.join(each.name for each in sheets), MOST_NAMES)}: {what}")


@dataclass(frozen=True, kw_only=True)
class Affecting(Generic[C]):
    stats: Mapping[str, Words] = field(default_factory=dict)
    """What a modifier can change."""
    bare: str | None = None
    """The stat of a modifier that names none. Without it, that is asked about."""
    trait: Callable[[Scanner, bool], tuple[str, str] | None] = lambda scanner, loosely: None
    """Reads a trait or a skill, and gives the stat and that trait. It may guess `loosely` after a number."""
    trait_name: Callable[[Translator, str], str] = lambda t, trait: trait
    name_of: Callable[[Translator, Held], str] = lambda t, held: held.label or held.id
    report: Callable[[View, Sequence[C], str], Reply] = _plainly
    """The reply, given what has changed on these sheets."""

    @cached_property
    def row(self) -> Option[list[Effect]]:
        """`+1 notice`, `+2 to parry`, or `damage +2`."""
        return Option(None, self._row, Term("placeholder in help", "+1 TRAIT"), repeats=True)

    def command(self, *examples: str) -> Command[Context]:
        """`examples` are marked with `N_`."""
        whom = (WHO, ALSO, actors.ACTOR, actors.EVERYONE)
        return Command(
            words=EFFECT,
            also=(END_EFFECT,),
            run=Action(self._read, self._play, self._show),
            summary=N_("Put a label or a modifier on a sheet, for rounds, hours or good; or end any effect"),
            examples=examples,
            options=(
                *whom,
                *LABELS,
                self.row,
                _ROUNDS,
                _SPAN,
                spans.ROLLED,
                _OFF,
                actors.MODIFIER,
                asking.YES,
            ),
            keywords=Words("keywords", "label, timer, infected, infection, poisoned, sick, cursed, debuff, 3 rounds"),
        )

    def does(self, t: Translator, changes: Sequence[Effect]) -> str:
        return ", ".join(f"{self._changed(t, each)} {signed(each.value)}".strip() for each in changes)

    def _changed(self, t: Translator, row: Effect) -> str:
        if row.traits:
            return self.trait_name(t, row.traits[0])
        return t.word(self.stats[row.stat]) if row.stat in self.stats else ""

    def text(self, t: Translator, held: Held) -> str:
        """With what a table's own effect does, and the time that is left."""
        does = self.does(t, held.rows) if held.id == OWN else ""
        return self.name_of(t, held) + (does and f" ({does})") + time_left(t, held)

    def on(self, t: Translator, sheet: Character) -> str:
        """All of a sheet's effects, for its card and for the tracker."""
        return dotted(*(self.text(t, each) for each in sheet.effects))

    def _what(self, scanner: Scanner, *, loosely: bool) -> tuple[str, str | None] | None:
        start = scanner.position
        if stat := values.one_of({named: stat for stat, named in self.stats.items()})(scanner):
            return stat, None
        scanner.position = start
        return self.trait(scanner, loosely)

    def _row(self, scanner: Scanner) -> list[Effect] | None:
        start = scanner.position
        if (value := values.signed(scanner)) is not None:
            scanner.skip_space()
            first = scanner.position
            if (what := self._what(scanner, loosely=False)) is None:
                scanner.position = small_word_end(scanner.folded, first) or first
                scanner.skip_space()
                what = self._what(scanner, loosely=True)
        else:
            scanner.position = start
            what = self._what(scanner, loosely=False)
            scanner.skip_space()
            value = values.signed(scanner)
        if what is None or value is None:
            return None
        changed = [what]
        while more := self._and_what(scanner):
            changed.append(more)
        scanner.guessed = False
        return [labels.row(stat, value, trait) for stat, trait in changed]

    def _and_what(self, scanner: Scanner) -> tuple[str, str | None] | None:
        """`+2 to survival and riding`. One with a number after it has its own."""
        end = scanner.position
        if scanner.word(AND):
            scanner.skip_space()
            scanner.position = small_word_end(scanner.folded, scanner.position) or scanner.position
            scanner.skip_space()
            if (what := self._what(scanner, loosely=True)) and not _OWN_NUMBER.match(scanner.folded, scanner.position):
                return what
        scanner.position = end
        return None

    def rows_of(self, scene: Scene, args: Args) -> list[Effect]:
        """Of a command that has `row` and `actors.MODIFIER` among its options."""
        named = [row for each in args.all(self.row) for row in each]
        if actors.MODIFIER not in args:
            return named
        loose = next(each for each in args.given if each.option is actors.MODIFIER)
        if self.bare is None or any(each.option in LABELS and each.start > loose.start for each in args.given):
            words = map(scene.t.word, self.stats.values())
            offers = [Button(word, args.scanner.retyped(loose.end, loose.end, f" {word}")) for word in words]
            raise Complaint(Kind.SYNTAX, "What does it change? Name a trait, or pick one of these.", buttons=offers)
        return [*named, labels.row(self.bare, actors.modifier(args))]

    def _read(self, scene: Scene, args: Args) -> Order[C]:
        label, given, off = label_of(args), self.rows_of(scene, args), _OFF in args or args.words == END_EFFECT
        rounds, seconds = args.get(_ROUNDS), spans.seconds(args, _SPAN) if _SPAN in args else None
        if rolled := args.get(spans.ROLLED):
            rounds, seconds = (1, seconds) if rolled.unit is None else (rounds, rolled.unit)
        if not (label or given or off or rounds is not None or seconds is not None):
            name = args.get(WHO) or args.get(actors.ACTOR)
            return Order(scene.state.named(name) if name else list(scene.state.characters))
        sheets: list[C] = subjects(scene, args)
        if sum(map(bool, (off, rounds is not None, seconds is not None))) > 1 or (given and off):
            raise Complaint(
                Kind.SYNTAX, "An effect lasts for rounds, for a time, or until it is off. Say one of those."
            )
        if off:
            return self._ending(scene, args, sheets, label)
        if not label:
            raise Complaint(Kind.SYNTAX, "An effect needs a name.")
        require_only_a_label(scene, args, label)
        calendar.require_span(seconds or 0)
        shows = scene.state.screened and any(is_open(scene.table, each) for each in sheets)
        if shows and (given or rounds is not None):
            asking.confirm(args, N_("One with a modifier or for rounds goes on the sheet, where the players see it."))
        return Order(
            sheets,
            label,
            given,
            rounds,
            seconds,
            secret=shows and not given and rounds is None,
            dice=rolled and rolled.dice,
        )

    def _ending(self, scene: Scene, args: Args, sheets: list[C], label: str) -> Order[C]:
        on = [(sheet, each) for sheet in sheets for each in (*sheet.effects, *_secrets(scene, sheet))]
        held = {self.name_of(scene.t, each): each for _, each in on}
        if len(found := matching(label, held) if label else [*held] * (args.words == END_EFFECT)) == 1:
            label = held[found[0]].label or held[found[0]].id
            sheets = list({sheet.name: sheet for sheet, each in on if label in (each.label, each.id)}.values())
        elif held and all(map(scene.sees, sheets)):
            places = [place for each in args.given if each.option in LABELS for place in (each.opening, each.end)]
            start, end = (
                (places[0], places[-1]) if places else (args.given[-1].end if args.given else args.scanner.start,) * 2
            )
            offers = [Button(name, args.scanner.retyped(start, end, f" {quoted(name)}")) for name in held]
            raise Complaint(Kind.NOT_FOUND, "Which effect is to end?", buttons=offers[:MAX_CHOICES])
        return Order(sheets, label, off=True)

    def _play(self, ctx: Context, order: Order[C]) -> tuple[Order[C], list[Held]]:
        """Also gives what was put on, or taken off."""
        campaign, done = ctx.table.campaign, list[Held]()
        if order.dice:
            times = max(roll(order.dice, ctx.dice.of(order.label, "length")).total, 1)
            order = order._replace(rounds=order.rounds and times, seconds=order.seconds and order.seconds * times)
            calendar.require_span(order.seconds or 0)
        for sheet in order.sheets if order.label or order.off else ():
            if order.secret:
                done.append(labels.put_secretly(campaign, sheet.name, order.label, order.seconds))
                continue
            kept = labels.take_secret(campaign, sheet.name, order.label) if ctx.is_gm else None
            if order.off:
                done.append(kept if kept and ctx.state.screened else labels.take_off(sheet, order.label))
                continue
            seconds = kept.count if kept and kept.count and order.seconds is None else order.seconds
            done.append(labels.put(sheet, order.label, order.rows, rounds=order.rounds, seconds=seconds))
        return order, done

    def _show(self, view: View, outcome: tuple[Order[C], list[Held]]) -> Reply:
        t, (order, done) = view.t, outcome
        if not done:
            return self._list(view, order.sheets)
        what = (
            t.say("no longer {condition}", condition=self.name_of(t, done[0])) if order.off else self.text(t, done[0])
        )
        reply, whom = self.report(view, order.sheets, what), _called(order.sheets)
        offer = None
        if order.secret:
            told = t.say("Only you see it. To show it, put the same label on in the group.")
            reply = replace(reply, body=(*reply.body, faint(f"{SECRET_ICON} {told}")))
        if BONUS_DIE.search(latin(fold(order.label))) and not order.off:
            told = t.say("Its dice are a reminder: add them to a roll yourself.")
            reply = replace(reply, body=(*reply.body, faint(told)))
        if whom and not order.off:
            offer = view.button(t.say("End it"), EFFECT, whom, f'"{order.label}"', OFF)
        result = {**reply.result, "effects": [each.label for each in labels.of(order.sheets[-1])]}
        return replace(reply, buttons=rows([offer, buttons.undo(view)]), result=result)

    def _list(self, view: View, sheets: Sequence[Character]) -> Reply:
        t, lines = view.t, list[Line]()
        for sheet in sheets:
            secrets = (f"{SECRET_ICON} {self.text(t, each)}" for each in _secrets(view, sheet))
            if texts := dotted(self.on(t, sheet), *secrets):
                lines.append(plain(f"{sheet.name}: {texts}"))
        example = t.command(EFFECT, quoted(sheets[0].name) if sheets else None, t.say("poisoned 6 hours"))
        return Reply(
            headline=t.say("Effects") if lines else t.say("No effects"),
            body=tuple(lines) or (t.line("Like this: `{example}`", example=example),),
            result={"effects": [each.label for sheet in sheets for each in labels.of(sheet)]},
        )


def _secrets(scene: Scene, sheet: Character) -> list[Held]:
    return labels.secrets_of(scene.table.campaign, sheet.name) if scene.state.screened else []


def _called(sheets: Sequence[Character]) -> str | Words | None:
    if not sheets[1:]:
        return quoted(sheets[0].name)
    return quoted(sheets[0].group) if sheets[0].group else vocabulary.ALL
