"""`/gear` and `/give`."""

import re
from collections.abc import Collection
from dataclasses import dataclass, replace
from typing import Any, Generic, NamedTuple

from bots.chat.model.complaint import Complaint
from bots.chat.model.reply import Reply
from bots.chat.parse import names, values
from bots.chat.parse.block import ARTICLES
from bots.chat.parse.likeness import matching
from bots.chat.parse.names import quoted
from bots.chat.parse.options import Args, Option, flag
from bots.chat.parse.scanner import Scanner
from bots.chat.parse.small_words import AND, small_word_end
from bots.chat.text.folding import THAI, fold
from bots.chat.text.layout import dotted, plain, rows
from bots.chat.text.politeness import filler_end, without_tail
from bots.chat.text.translator import N_, Term
from bots.chat.text.words import Words
from bots.chat.toolkit import actors, buttons, vocabulary
from bots.chat.toolkit.action import Action, View
from bots.chat.toolkit.command import Command
from bots.chat.toolkit.context import Context
from bots.chat.toolkit.scene import Scene
from bots.chat.toolkit.sheets import showing
from bots.chat.toolkit.sheets.arming import before_off, holders
from bots.chat.toolkit.sheets.fields import ADD, OFF
from bots.chat.toolkit.sheets.kit import Armoury
from bots.chat.toolkit.sheets.pasted_things import MEASURES, PIECES, as_name
from engine import belongings
from engine.belongings import BelongingsReason
from engine.errors import Kind, NotFoundError
from engine.roster import C, Character

GEAR_WORDS = Words("command", "gear, inventory, inv, items")
PARTY_WORDS = Words("sheet option", "party")
_SPEND = Words("word before a thing that is used up", "use, spend")
SPENDING_BUTTONS = 6
_TO = Words("word before the one who is given a thing", "to")
_SIGN_FIRST = re.compile(r"(?:-|\+ ?)(?=[^\W\d])")
_GOES_ON = re.compile(f"[^.] |[{THAI}]{{2}}")
_RUNS_ON = re.compile(f"[{THAI}]{{2}}")
_WORD = re.compile(rf"[{THAI}]+(?=[-+0-9])|[^ ,;]+?(?=$|[ ,;]|[-+][0-9]+(?![^ ,;]))")


class Item(NamedTuple):
    """With no total and no change, it is one more."""

    name: str
    total: int | None = None
    change: int | None = None


def _amount(scanner: Scanner, name: str) -> Item | None:
    """What follows a thing's name, if it is a count: `5`, `x5`, `+3` or `off`."""
    start = scanner.position
    for read in (values.signed, values.head_count, values.number):
        scanner.position = start
        scanner.skip_space()
        number = read(scanner)
        if number is not None and scanner.word(MEASURES) and scanner.folded[scanner.position :][:1] in " ,;":
            break
        if number is not None and (scanner.word(PIECES) or scanner.folded[scanner.position :][:1] in " ,;"):
            return Item(name, change=number) if read is values.signed else Item(name, number)
    scanner.position = start
    return Item(name, 0) if scanner.word(OFF) else None


def _item(scanner: Scanner) -> Item | None:
    """A thing of any number of words, and how many. They end where another of the command's options starts."""
    sign = (scanner.match(_SIGN_FIRST) or [""])[0]
    adds = "+" in sign or _opening(scanner, ADD)
    spends = "-" in sign or _opening(scanner, _SPEND)
    item = _counted(scanner)
    if item and (adds or spends) and item.total != 0:
        return Item(item.name, change=abs(item.change or item.total or 1) * (-1 if spends else 1))
    return item


def _opening(scanner: Scanner, words: Words) -> bool:
    """Step over one of these words, if others follow it."""
    end = words.end(scanner.folded, scanner.position)
    if end is None or not _GOES_ON.match(scanner.folded, end - 1):
        return False
    scanner.position = end
    scanner.skip_space()
    return True


def _counted(scanner: Scanner) -> Item | None:
    _opening(scanner, ARTICLES)
    start = scanner.position
    if (first := _amount(scanner, "")) is None:
        scanner.position = start
    scanner.skip_space()
    start = end = scanner.position
    if (name := scanner.quoted()) is None:
        while scanner.match(_WORD):
            end = scanner.position
            if _amount(scanner, "") or not scanner.folded.startswith(" ", end):
                break
            following = (small_word_end(scanner.folded, end + 1) or end) + 1
            if any(scanner.reach(at) > at for at in (end + 1, following)) or filler_end(scanner.folded, end + 1):
                break
            scanner.position = end + 1
            if _opening(scanner, AND) and (_opening(scanner, ARTICLES) or _amount(scanner, "")):
                break
            scanner.position = end + 1
        name, scanner.position = scanner.typed[start:end], end
    end = scanner.position
    if not (name := as_name(name)):
        return None
    if first:
        return Item(name, 0) if first.total == 0 else Item(name, change=first.change or first.total)
    if (item := _amount(scanner, name)) is None:
        scanner.position = end
    return item or Item(name)


_ITEM = Option(None, _item, Term("placeholder in help", "THING +1"), repeats=True, fallback=True)
_COUNT = Option(None, lambda scanner: _last_count(scanner))
_PARTY = flag(PARTY_WORDS)
_TAKER = Option(None, lambda scanner: _taker(scanner), actors.SOME_NAME)


def _taker(scanner: Scanner) -> str | None:
    """A word that is nobody's name is a thing's."""
    try:
        return names.target(scanner)
    except NotFoundError:
        return None


def _last_count(scanner: Scanner) -> int | None:
    """One that ends the command, apart from its thing."""
    item = _amount(scanner, "")
    return item.total if item and not without_tail(scanner.typed[scanner.position :]) else None


def _meant(typed: str, had: list[str], args: Args) -> str:
    """One of these, by its start, one of its words or another case of it."""
    if len(found := matching(typed, had)) == 1:
        return found[0]
    if not found:
        raise NotFoundError(BelongingsReason.NO_SUCH_THING, text=typed)
    start = args.scanner.typed.find(typed, args.scanner.start)
    raise names.ambiguous(args.scanner, start, start + len(typed), found)


@dataclass(frozen=True, slots=True)
class Stocking:
    sheets: list[Character]
    """None at all for the party's own stock."""
    items: list[Item]
    had: dict[str, int]


def _read_gear(scene: Scene, args: Args) -> Stocking:
    items = args.all(_ITEM)
    sheets: list[Character] = [] if _PARTY in args else holders(scene, args.get(actors.ACTOR), args)
    had = dict(sheets[0].gear if sheets else scene.state.stock)
    if items:
        actors.controlled(scene, sheets)
    return Stocking(sheets, [_known(each, list(had), args) for each in items], had)


def _known(item: Item, had: list[str], args: Args) -> Item:
    """Only what is taken away is matched loosely, so `rope` never adds to a rope ladder."""
    if item == Item(item.name) and (name := before_off(item.name, had)):
        return Item(name, 0)
    takes = item.total == 0 or (item.change or 0) < 0
    return item._replace(name=_meant(item.name, had, args) if takes else _same(item.name, had))


def _same(name: str, had: Collection[str]) -> str:
    """The thing of which this name is only another case or number, or else the name itself."""
    pairs = ((each, sorted((name, each), key=len)) for each in had if each.count(" ") == name.count(" "))
    same = [each for each, (shorter, longer) in pairs if matching(longer, [shorter])]
    return names.existing(name, same) if len(same) != 1 else same[0]


def _stock(ctx: Context, order: Stocking) -> Stocking:
    for gear in [each.gear for each in order.sheets] or [ctx.state.stock]:
        for name, count, change in order.items:
            if count is None:
                belongings.add(gear, name, 1 if change is None else change)
            else:
                belongings.stock(gear, name, count)
    return order


def _show_gear(view: View, order: Stocking) -> Reply:
    t, sheets = view.t, order.sheets
    if not all(map(view.sees, sheets)):
        return showing.unseen(view, sheets)
    gear = sheets[0].gear if sheets else view.state.stock
    named = dict.fromkeys(each.name for each in order.items)
    changed = dotted(*(f"{name} {order.had.get(name, 0)} → {gear.get(name, 0)}" for name in named))
    whose = (vocabulary.AS, showing.called(sheets)) if sheets else (PARTY_WORDS,)
    counted = [name for name in (*named, *gear) if gear.get(name, 0) > (name not in named)]
    steps = [(name, step) for name in dict.fromkeys(counted) for step in (("-1", "+1") if name in named else ("-1",))]
    taps = (
        view.button(f"{step.replace('-', '−')} {name}", GEAR_WORDS, f'"{name}"', step, *whose)
        for name, step in steps[:SPENDING_BUTTONS]
    )
    return Reply(
        headline=changed or t.say("Gear"),
        caption=showing.title(sheets) if sheets else t.say("The party's"),
        body=(plain(showing.things(gear)) if gear else t.line("Nothing yet. Add something: `/gear rope`"),),
        buttons=rows(taps),
        result={"gear": gear},
    )


GEAR = Command(
    words=GEAR_WORDS,
    keywords=Words("keywords", "equipment, backpack, bag, loot, pick up, found, carrying, belongings, drop item"),
    run=Action(_read_gear, _stock, _show_gear),
    summary=N_("What a character or the party carries"),
    examples=(N_("/gear rope, bandage 3"), N_("/gear"), N_("/gear party coins +20")),
    options=(_ITEM, _PARTY, actors.ACTOR),
)


@dataclass(frozen=True, slots=True)
class Gift(Generic[C]):
    giver: C
    taker: C | None
    """None for the party's stock."""
    things: dict[str, int]
    weapons: list[Any]


class Giving(Generic[C]):
    def __init__(self, weapons: Armoury[C]) -> None:
        self._weapons = weapons
        self._held = Option(None, self._read_held)

    def command(self, example: str) -> Command[Context]:
        return Command(
            words=Words("command", "give, hand over"),
            keywords=Words("keywords", "pass to, lend, hand to, share, gift, pay each"),
            run=Action(self._read, self._play, self._show),
            summary=N_("Hand a thing or a weapon to another character"),
            examples=(example,),
            options=(_TAKER, self._held, _COUNT, _ITEM, _PARTY, actors.ACTOR),
        )

    def _read_held(self, scanner: Scanner) -> Item | None:
        """Thai runs a thing's name on into its taker's, and puts the count after both."""
        sheets, start = scanner.scene.legible, scanner.position
        had = [
            name for sheet in sheets for name in (*sheet.gear, *(each.name for each in self._weapons.carried(sheet)))
        ]
        name = max((each for each in had if scanner.folded.startswith(fold(each), start)), key=len, default="")
        scanner.position += len(name)
        if not (name and _RUNS_ON.match(scanner.folded, scanner.position - 1)):
            return None
        scanner.word(_TO)
        scanner.skip_space()
        return Item(name) if scanner.reach(scanner.position) > scanner.position else None

    def _read(self, scene: Scene, args: Args) -> Gift[C]:
        giver: C = actors.single(args, actors.ACTOR, holders(scene, args.get(actors.ACTOR)))
        actors.controlled(scene, [giver])
        items = [*args.all(self._held), *args.all(_ITEM)]
        if (late := args.get(_COUNT)) is not None:
            items = [Item(items[0].name, late)] if len(items) == 1 and items[0] == Item(items[0].name) else []
        if not ((_TAKER in args) != (_PARTY in args) and items):
            others = [each.name for each in scene.state.heroes() if each is not giver and items and _TAKER not in args]
            offered = [buttons.retyped(args, name, quoted(name)) for name in others[: names.MAX_CHOICES]]
            raise Complaint(
                Kind.SYNTAX, "Say who gets it, and what.\nLike this: `/give Wolf bandage 2`", buttons=offered
            )
        taker = actors.single(args, _TAKER, scene.state.named(name)) if (name := args.get(_TAKER)) else None
        if taker is giver:
            raise Complaint(Kind.RULE, "{name} has it already.", name=giver.name)
        weapons = {each.name: each for each in self._weapons.carried(giver) if taker}
        gift: Gift[C] = Gift(giver, taker, {}, [])
        for item in items:
            name, count = _meant(item.name, [*giver.gear, *weapons], args), item.change or item.total
            if name in weapons and (name not in giver.gear or count is None):
                gift.weapons.append(weapons.pop(name))
            else:
                gift.things[name] = gift.things.get(name, 0) + belongings.counted(1 if count is None else count)
        return gift

    def _play(self, ctx: Context, gift: Gift[C]) -> Gift[C]:
        stock = gift.taker.gear if gift.taker else ctx.state.stock
        for name, count in gift.things.items():
            belongings.add(gift.giver.gear, name, -count)
            belongings.add(stock, _same(name, stock), count)
        if taker := gift.taker:
            for weapon in gift.weapons:
                if any(each.name.casefold() == weapon.name.casefold() for each in self._weapons.carried(taker)):
                    raise Complaint(Kind.RULE, "{name} has it already.", name=taker.name)
                self._weapons.disarm(gift.giver, weapon.name)
                self._weapons.take(taker, weapon)
        return gift

    def _show(self, view: View, gift: Gift[C]) -> Reply:
        t, giver = view.t, gift.giver
        what = dotted(showing.things(gift.things), *(each.name for each in gift.weapons))
        taker = gift.taker.name if gift.taker else t.say("The party's")
        reply = Reply(headline=f"{giver.name} → {taker}: {what}")
        if not view.sees(giver):
            return replace(reply, result={"name": giver.name})
        left = dotted(
            *(
                f"{name} {giver.gear.get(name, 0) + count} → {giver.gear.get(name, 0)}"
                for name, count in gift.things.items()
            )
        )
        carried = [each.name for each in self._weapons.carried(giver)]
        return replace(
            reply,
            body=(plain(f"{giver.name}: {left}"),) if left else (),
            result={"gear": giver.gear, "weapons": carried},
        )
