"""`/weapon`."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from itertools import islice
from typing import Any, Generic, TypeVar

from bots.chat.model.complaint import Complaint
from bots.chat.model.reply import Button, Line, Reply
from bots.chat.parse import names
from bots.chat.parse.block import MOST_WORDS_IN_A_NAME
from bots.chat.parse.kinds import of_the_kind
from bots.chat.parse.likeness import matching, singular
from bots.chat.parse.options import BEFORE_VALUE, Args, Option, flag
from bots.chat.parse.scanner import Scanner
from bots.chat.text.folding import LETTER, fold
from bots.chat.text.layout import faint, rows, strong
from bots.chat.text.translator import N_, Term
from bots.chat.text.words import Words, key_of
from bots.chat.toolkit import actors, buttons, coinage, mentions, vocabulary
from bots.chat.toolkit.action import Action, View
from bots.chat.toolkit.command import Command
from bots.chat.toolkit.context import Context
from bots.chat.toolkit.scene import Scene
from bots.chat.toolkit.sheets import at_hand, showing
from bots.chat.toolkit.sheets.fields import OFF, Changes
from bots.chat.toolkit.sheets.kit import Armoury
from bots.chat.toolkit.sheets.pasted_things import MEASURES, as_name
from engine.errors import Kind, NotFoundError
from engine.handover import lent_by
from engine.roster import C, RosterReason

T = TypeVar("T")
GUNS = Words(
    "names of guns",
    "gun, pistol, handgun, revolver, rifle, shotgun, carbine, musket, smg, uzi, colt, glock, beretta, winchester, "
    "derringer, blaster, laser, flintlock, magnum, ak, m16",
)
BOWS = Words("names of bows", "bow, longbow, shortbow, crossbow")
BLADES = Words(
    "names of blades",
    "sword, longsword, shortsword, greatsword, knife, dagger, machete, axe, hatchet, katana, sabre, saber, rapier, "
    "cutlass, spear, halberd, bayonet, sickle, cleaver, blade",
)
CLUBS = Words("names of other melee weapons", "club, bat, hammer, mace, staff, crowbar, pipe, whip, butt, bite, claws")

ROUNDS = Words("names of ammunition", "rounds, round, bullets, bullet, ammo, ammunition, cartridges, shells, shell")

_OFF = flag(OFF)
_WHOSE = Option(None, mentions.spelt_out)
_IN_QUOTES = N_('I can\'t read “{text}” here.\nA name of several words goes in quotes: `/weapon "long sword" 2d6`')
_LATER_WORD = re.compile(" (?=[^ ])")
_BEFORE_A_WORD = re.compile(r":? (?=[^\W\d])")
_CALIBRE = re.compile(r"[0-9.,]{1,5}[- ]?")
"""That of `pistol 9 mm`, before its unit."""
_DICE = re.compile("[dk][0-9]")
_LETTERED = re.compile(f"[{LETTER}]{{2}}")


def kind_by_name(name: str, kinds: Mapping[Words, T]) -> T | None:
    """What a weapon's name says of it. The last telling word counts or, in a script with no spaces, the first."""
    text = fold(" ".join(f"{word} {singular(word)}" if word[-1] == "s" else word for word in name.split()))
    found = [
        (word.end() if _LETTERED.match(word[0]) else -word.start(), len(word[0]), place)
        for place, words in enumerate(kinds)
        for word in words.within(text)
    ]
    return list(kinds.values())[max(found)[2]] if found else None


def before_off(text: str, had: Iterable[str]) -> str | None:
    """That of these names which the text is, with `off` run on as Thai has it."""
    folded = fold(text)
    starts = (each for each in had if folded.startswith(fold(each)))
    return next((each for each in starts if OFF.end(folded, len(each)) == len(text)), None)


def require_none_lent(scene: Scene) -> None:
    """For one who has no character: it may be with another player."""
    for each in lent_by(scene.state, scene.sender) if not scene.is_gm else ():
        raise Complaint(
            Kind.NOT_FOUND,
            "{player} plays {name} now.",
            player=scene.table.name_of(each.owner) or scene.t.say("Someone"),
            name=each.name,
            buttons=[buttons.taking_back(scene, each.name)],
        )


def holders(scene: Scene, owner: str | None, args: Args | None = None) -> list[Any]:
    """Whose belongings are meant: that name's, those of a sheet higher up in the message, or the sender's own.

    With `args`, one who has no character but leads the cast is asked.
    """
    state = scene.state
    if owner:
        return state.named(owner)
    own = state.active_of(scene.sender)
    if sheets := [each for name in scene.above for each in state.called(name)] or ([own] if own else []):
        return sheets
    foes = dict.fromkeys(each.group or each.name for each in state.cast())
    if args and args.given and foes and scene.table.may_lead(scene.sender):
        offered = [
            *buttons.with_each(args, vocabulary.AS, foes),
            *([] if scene.is_gm else [showing.take_a_hero(scene)]),
        ]
        raise Complaint(Kind.NOT_FOUND, "Whose is it? Pick one.", buttons=offered)
    require_none_lent(scene)
    raise NotFoundError(RosterReason.NO_CHARACTER)


def _the_gun(args: Args, guns: list[str]) -> str:
    """For shots that are given with no weapon's name."""
    if len(guns) != 1:
        offers = names.choices(args.scanner, args.scanner.start, args.scanner.start, guns)
        raise Complaint(Kind.SYNTAX, "Give the weapon a name and its damage.", buttons=offers)
    return guns[0]


@dataclass(frozen=True, slots=True)
class Order(Generic[C]):
    """With no changes and no `off`, the weapon is taken in hand. With no name, nothing is done."""

    sheets: list[C]
    name: str
    changes: Changes
    off: bool = False
    guessed: bool = False
    """Nothing told what kind of weapon it is."""
    before: object = None


class Arming(Generic[C]):
    def __init__(self, weapons: Armoury[C]) -> None:
        self._weapons = weapons
        self._name = Option(None, self._read_name, Term("placeholder in help", "WEAPON"), first=True)
        self._late_name = Option(None, self._read_late_name, fallback=True)

    def command(self, *, summary: str, examples: tuple[str, ...]) -> Command[Context]:
        fields = self._weapons.fields.options
        options: tuple[Option[Any], ...] = (self._name, self._late_name, *fields, actors.ACTOR, _WHOSE, _OFF)
        run = Action(self._read, self._play, self._show)
        return Command(
            words=vocabulary.WEAPON,
            keywords=Words("keywords", "equip, wield, draw my, new gun, add a sword, switch weapon, arm"),
            run=run,
            summary=summary,
            examples=examples,
            options=options,
        )

    def _read_name(self, scanner: Scanner) -> tuple[str, bool] | None:
        """A word, a quoted phrase or a carried weapon's whole name, and whether `off` comes with it."""
        carried = [each.name for sheet in at_hand.sheets(scanner) for each in self._weapons.carried(sheet)]
        after = OFF.end(scanner.folded, scanner.position)
        if off := bool(after and matching(scanner.typed[after:].strip(' "').partition(" ")[0], carried)):
            scanner.word(OFF)
            scanner.skip_space()
        start = scanner.position
        if mentions.hero(scanner):
            return None
        scanner.position = start
        if not any(scanner.folded.startswith(fold(each), start) for each in carried) and self._opens_with_a_foe(
            scanner
        ):
            return None
        scanner.position = start
        if (field := self._weapons.fields.read(scanner)) and field.option.words and field.end == len(scanner.typed):
            return None
        scanner.position = start
        start, name = scanner.position, names.new_name(scanner)
        if dropped := before_off(scanner.typed[start : scanner.position], carried):
            return dropped, True
        for each in carried:
            if start + len(each) > scanner.position and f"{scanner.folded} ".startswith(f"{fold(each)} ", start):
                name, scanner.position = each, start + len(each)
        if name and not matching(name, carried):
            scanner.position = start
            name = self._new_name(scanner)
        return None if name is None else (name, off)

    def _opens_with_a_foe(self, scanner: Scanner) -> bool:
        """`Orc axe 2d6`, but not `orc 2d6`."""
        if not (mentions.spelt_out(scanner) and scanner.match(_BEFORE_A_WORD)):
            return False
        says_whose = any(vocabulary.AS.within(scanner.folded))
        return not (says_whose or self._weapons.fields.read(scanner) or scanner.word(OFF))

    def _lacks_its_value(self, scanner: Scanner) -> bool:
        """The `range` of `bow range 2d6` is an option's word, though the `Strike` of `Power Strike 2d6` is none."""
        start, text = scanner.position, scanner.folded
        ends = filter(None, (each.end(text, start) for each in self._weapons.fields.words))
        return not scanner.typed[start].isupper() and any(text[end:].lstrip()[:1].isdigit() for end in ends)

    def _read_late_name(self, scanner: Scanner) -> str | None:
        scanner.match(BEFORE_VALUE)
        return None if self._lacks_its_value(scanner) else self._new_name(scanner)

    def _new_name(self, scanner: Scanner) -> str | None:
        """It runs up to the first option, if its dice are still to come."""
        start = scanner.position
        name, end = names.new_name(scanner), scanner.position
        plain = name == scanner.typed[start:end] and not vocabulary.AS.end(scanner.folded, start)
        for gap in islice(_LATER_WORD.finditer(scanner.folded, end), MOST_WORDS_IN_A_NAME if plain else 0):
            scanner.position, whole = gap.end(), scanner.typed[start : gap.start()]
            if (figure := _CALIBRE.match(scanner.folded, gap.end())) and MEASURES.end(scanner.folded, figure.end()):
                continue
            is_an_option = self._weapons.fields.read(scanner) or self._lacks_its_value(scanner)
            if is_an_option or vocabulary.AS.end(scanner.folded, gap.end()):
                if _DICE.search(scanner.latin, gap.end()) and whole == as_name(whole) and "," not in whole:
                    name, end = whole, gap.start()
                break
            if not scanner.folded[gap.end()].isalpha():
                break
        scanner.position = end
        return name

    def _read(self, scene: Scene, args: Args) -> Order[C]:
        weapons, late = self._weapons, args.get(self._late_name)
        name, off = args.get(self._name, ("", False))
        changes = weapons.fields.changes(args.given)
        if name and late:
            raise Complaint(Kind.SYNTAX, _IN_QUOTES, text=late)
        only_loads = bool(changes) and all(path.startswith(("ammo.", "shifts.")) for path in changes)
        if not (name := name or late or "") and (changes or _OFF in args) and not only_loads:
            raise Complaint(Kind.SYNTAX, "Give the weapon a name and its damage.")
        sheets: list[C] = holders(scene, args.get(actors.ACTOR) or args.get(_WHOSE), args)
        actors.controlled(scene, sheets if name or changes or _WHOSE not in args else [])
        carried = {each.name: each for sheet in reversed(sheets) for each in weapons.carried(sheet)}
        if only_loads and not name:
            name = _the_gun(args, [each.name for each in carried.values() if each.ammo and scene.sees(sheets[0])])
        if (
            "damage" not in changes
            and name
            and len(meant := matching(name, carried) or of_the_kind(name, carried)[0]) == 1
        ):
            name = meant[0]
        name = names.existing(name, carried)
        if name not in carried and key_of(name) in ROUNDS.keys and not is_exported(scene):
            raise Complaint(Kind.SYNTAX, "Ammunition is kept among the things: `/gear bullets +10`")
        if name and name not in carried and "damage" in changes and not is_exported(scene):
            coinage.require_a_weapon(args, args.given[0], name)
        exported = is_exported(scene) and actors.ACTOR in args and args.scanner.typed[args.given[0].opening] == '"'
        kind = Changes() if name in carried or "damage" not in changes or exported else weapons.kind(name, changes)
        changes = Changes({**(kind or {}), **changes})
        return Order(sheets, name, changes, off or _OFF in args, guessed=kind is None, before=carried.get(name))

    def _play(self, ctx: Context, order: Order[C]) -> Order[C]:
        weapons, name = self._weapons, order.name
        for sheet in order.sheets if name else ():
            if order.off:
                weapons.disarm(sheet, name)
            elif "damage" not in order.changes and all(each.name != name for each in weapons.carried(sheet)):
                raise Complaint(Kind.SYNTAX, "A new weapon needs its damage.")
            elif order.changes:
                weapons.arm(sheet, name, order.changes)
            else:
                weapons.wield(sheet, name)
        return order

    def _show(self, view: View, order: Order[C]) -> Reply:
        t, weapons, sheets, name = view.t, self._weapons, order.sheets, order.name
        if not all(map(view.sees, sheets)):
            return showing.unseen(view, sheets)
        carried = {each.name: each for each in weapons.carried(sheets[0])}
        onward = [
            *showing.next_steps(view, weapons, sheets),
            view.button(t.say("Sheet"), vocabulary.SHEET, showing.called(sheets)),
        ]
        reply = Reply(
            caption=showing.title(sheets),
            body=tuple(weapons.line(t, each) for each in carried.values()),
            buttons=rows(onward),
            result={"weapons": list(carried)},
        )
        if not name:
            headline = t.say("Weapons") if carried else t.say("No weapons")
            return replace(reply, headline=headline, buttons=rows(self._offers(view, sheets)))
        if order.off or not order.changes:
            return replace(
                reply, headline=t.say(N_("{weapon} is gone") if order.off else N_("In hand: {weapon}"), weapon=name)
            )
        changed = weapons.fields.differences(t, order.before, carried[name]) if order.before else ""
        body: list[Line] = [*([strong(changed)] if changed else []), weapons.line(t, carried[name])]
        if order.guessed:
            kind, other = showing.other_kind(view, weapons, sheets, name)
            body.append(faint(t.say("I took {kinds}", kinds=f"{name}: {kind}")))
            reply = replace(reply, buttons=((other,), *reply.buttons))
        owner = (vocabulary.AS, showing.called(sheets))
        refinements = (
            view.button(f"+ {t.word(each)}", vocabulary.WEAPON, f'"{name}"', each, *owner)
            for each in (() if order.before else weapons.refinements(carried[name]))
        )
        reply = replace(reply, buttons=(*reply.buttons, *rows(refinements)))
        return replace(reply, headline=name, body=tuple(body))

    def _offers(self, view: View, sheets: list[C]) -> list[Button]:
        """To take another in hand, or one of the usual weapons."""
        t, carried = view.t, [each.name for each in self._weapons.carried(sheets[0])]
        owner = buttons.as_own(view, sheets[0]) if not sheets[1:] else (vocabulary.AS, showing.called(sheets))
        wield = (
            view.button(t.say("Switch to {weapon}", weapon=name), vocabulary.WEAPON, f'"{name}"', *owner)
            for name in carried[1:]
        )
        usual = (each.split() for each in t.say(self._weapons.usual).split("\n"))
        return [
            *wield,
            *(
                view.button(f"+ {' '.join(each[:2])}", vocabulary.WEAPON, *each, *owner)
                for each in usual
                if each[0] not in carried
            ),
        ]


def is_exported(scene: Scene) -> bool:
    """An export, of any format, opens with its game. What it leaves unsaid is the default."""
    return vocabulary.GAME.end(fold(scene.incoming.text), 1) is not None
