"""`/hp`, `/damage` and `/heal`."""

import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import pairwise
from typing import NamedTuple

from bots.chat.games.other import amounts, fields, sheets, terms
from bots.chat.games.other.amounts import AMOUNT, WHO, Amount
from bots.chat.games.other.health_reply import LONG_REST, Before, Changed, show
from bots.chat.games.other.labels import AND_ALSO, ATTACKS, CHECKS, CRITICAL, LABELS, attacks
from bots.chat.model.complaint import Complaint
from bots.chat.model.reply import Button
from bots.chat.parse import names, values
from bots.chat.parse.names import quoted
from bots.chat.parse.options import Args, Given, Option, flag, said
from bots.chat.parse.scanner import Scanner
from bots.chat.parse.small_words import AND
from bots.chat.text.dice import notation
from bots.chat.text.translator import N_, translator
from bots.chat.text.words import Words
from bots.chat.toolkit import actors, vocabulary
from bots.chat.toolkit.action import Action
from bots.chat.toolkit.asking import ask
from bots.chat.toolkit.command import Command
from bots.chat.toolkit.context import Context
from bots.chat.toolkit.scene import Scene
from engine.belongings import restated
from engine.dice import Expression, parse_expression, roll
from engine.dice.tree import Number, pools
from engine.errors import Kind, NotFoundError
from engine.other.sheet import MAX_NUMBER, OtherReason, Sheet, Use, blank
from locales import SOURCE_LANGUAGE

DOWN = Words("other option", "down, is down, dead, is dead, dies")
DEALS = Words("word for dealing damage", "deals, deal, dealt, does")
HEALS = Words("word for healing somebody", "cure, cures, treat, treats, healing word, cure wounds, lay on hands")
FOR_SO_MUCH = Words("word between a hit and its damage", "for")
_TWO_FIGURES = re.compile(r"([0-9]{1,6}) ?/ ?([1-9][0-9]{0,5})(?![0-9dk])")
_FULL, _CRITICAL = flag(Words("other option", "full, max")), flag(CRITICAL)
_HALVED = flag(Words("other option", "half, halved"))
_HARMED, _FURTHER = said(terms.HARM), said(Words("word beside further hit points", "more, another, extra"))
_DOWN = flag(DOWN)
_TO = Option(Words("word before what is left of the hit points", "to"), values.number, "12")


def _source(scanner: Scanner) -> str | None:
    """A character, or one word for anything else."""
    start = scanner.position
    with suppress(NotFoundError):
        return names.target(scanner)
    scanner.position = start
    return values.free_word(scanner)


def _more_dice(scanner: Scanner) -> Expression | None:
    """The `and 2d6` of a sneak attack."""
    if not scanner.word(AND):
        return None
    scanner.skip_space()
    return values.unspaced_dice(scanner)


_MORE = Option(None, _more_dice, repeats=True)
_MAXIMUM = Option(Words("other option", "max, maximum"), values.number, "30", either_way=True)
_SOURCE = Option(Words("word before who dealt the damage", "from"), _source)
_OUT_OF = Option(None, lambda at: (found := at.match(_TWO_FIGURES)) and (int(found[1]), int(found[2])), "12/25")
_VERB = said(amounts.SPENDS, DEALS, HEALS, FOR_SO_MUCH, ATTACKS, CHECKS)
_POINTS = flag(fields.HP)
_COUNT_OF_DICE = re.compile(r"([0-9]*)d")


class Change(NamedTuple):
    sheets: list[Sheet]
    amount: Amount | None
    shown: bool = True
    """The group may see its dice."""
    full: int | None = None
    """A new maximum."""


def _named(scene: Scene, args: Args, *options: Option[str]) -> list[Sheet]:
    """`all` is the whole of a group that is named, and otherwise the heroes."""
    state, found = scene.table.other, dict[str, Sheet]()
    for option in options:
        for name in args.all(option):
            whole = actors.EVERYONE in args
            members = state.named(name) if whole else [actors.single(args, option, state.named(name))]
            found |= {each.name: each for each in members}
    return list(found.values()) or (state.present() if actors.EVERYONE in args else [])


def _alone(scene: Scene, args: Args, named: Given) -> Button:
    """The command with no other name than this one."""
    kept = (
        args.scanner.typed[each.opening : each.end] for each in args.given if each.option not in (WHO, actors.ACTOR)
    )
    return scene.button(named.value, sheets.HP, quoted(named.value), *kept)


def _stated(args: Args, *signs: int) -> Amount | None:
    """`full`, `down` and `to 12` each say all there is to say, so nothing may stand beside one."""
    stated = [
        *([Amount(1, Number(MAX_NUMBER))] if _FULL in args or args.words is LONG_REST else []),
        *([Amount(0, Number(args.get(_TO, 0)))] if _TO in args or _DOWN in args else []),
        *filter(None, [amounts.given(args, *signs)]),
    ]
    if stated[1:]:
        raise Complaint(Kind.SYNTAX, "Give a change, `/hp -5`, or what is left and the maximum: `/hp 12/25`")
    return next(iter(stated), None)


def _read_hp(scene: Scene, args: Args) -> Change:
    state, amount = scene.table.other, _stated(args, -(_HARMED in args or amounts.TAKEN in args))
    if WHO in args and actors.ACTOR in args and not (amount and amount.sign > 0):
        raise ask(
            N_("Who loses them?"),
            (_alone(scene, args, each) for each in args.given if each.option in (WHO, actors.ACTOR)),
        )
    party = [each for each in state.present() if each.hp and args.words is LONG_REST and scene.runs_cast]
    whose = _named(scene, args, WHO if WHO in args else actors.ACTOR) or party or actors.subjects(scene, args, state)
    if full := args.get(_MAXIMUM):
        return _with_a_maximum(scene, args, whose, full)
    if out_of := args.get(_OUT_OF):
        return Change(actors.controlled(scene, whose), Amount(0, Number(out_of[0])), full=out_of[1])
    if amount is None and whose[0].hp is None and scene.sees(whose[0]):
        raise Complaint(Kind.SYNTAX, "{name} has no hit points yet.\nGive them a number: `/hp 20`", name=whose[0].name)
    if amount and not amount.sign and pools(amount.points) and whose[0].hp:
        raise amounts.which_way(args)
    others = [each for each in whose if not scene.table.may_control(scene.sender, each)]
    if amount and others and all(_is_fair(each, amount) for each in others):
        words = vocabulary.HEAL if amount.sign > 0 else vocabulary.DAMAGE
        command = scene.t.command(words, notation(scene.t, amount.points), *(quoted(each.name) for each in whose))
        text = N_("{name} is not your character.\nYou can hurt a foe, or heal a friend:")
        raise Complaint(Kind.FORBIDDEN, text, name=others[0].name, buttons=[Button(command, command)])
    return Change(actors.controlled(scene, whose) if amount else whose, amount)


def _with_a_maximum(scene: Scene, args: Args, whose: list[Sheet], full: int) -> Change:
    """What is lost stays lost, as on gaining a level."""
    if _OUT_OF in args or _stated(args):
        raise Complaint(Kind.SYNTAX, "Give a change, `/hp -5`, or what is left and the maximum: `/hp 12/25`")
    sheet = actors.single(args, WHO, actors.controlled(scene, whose))
    lost = sheet.hp.full - sheet.hp.left if sheet.hp else 0
    return Change([sheet], Amount(0, Number(max(full - lost, 0))), full=full)


def _is_fair(sheet: Sheet, amount: Amount) -> bool:
    """Anyone may hurt a foe or heal a friend."""
    return amount.sign == (1 if sheet.friendly else -1)


def _fairly(scene: Scene, whose: list[Sheet], amount: Amount, *, shown: bool = True) -> Change:
    actors.controlled(scene, [each for each in whose if not _is_fair(each, amount)])
    return Change(whose, amount, shown)


def _in_latin(dice: Expression) -> str:
    return notation(translator(SOURCE_LANGUAGE), dice).replace("−", "-").replace("×", "*")


def _doubled(dice: Expression) -> Expression:
    return parse_expression(_COUNT_OF_DICE.sub(lambda found: f"{2 * int(found[1] or 1)}d", _in_latin(dice)))


def _dice_of(scene: Scene, sheet: Sheet, names: list[str]) -> Iterator[str]:
    """A Damage Bonus may be a plain number."""
    for name in names:
        number = sheet.numbers.get(terms.label_of(sheet.numbers, name) or "")
        if not (number and (number.dice or terms.is_one_of(name, terms.DAMAGE_BONUS))):
            raise NotFoundError(OtherReason.NO_DICE, name=sheet.name or scene.name, label=name)
        yield number.dice or f"({number.value})"


def _added(args: Args) -> list[str]:
    """The labels that follow a plus, as in `1d3 + db`."""
    return [each.value for before, each in pairwise(args.given) if (before.option, each.option) == (AND_ALSO, LABELS)]


def _blow(scene: Scene, args: Args, sheet: Sheet, typed: Amount | None, usual: list[str]) -> Expression:
    """The dice of the labels, or of the only attack, with what is added. An unsigned amount takes their place."""
    labels = args.all(LABELS) or (usual if len(usual) == 1 and typed is None else [])
    if typed and not (labels and typed.sign):
        added = [*_dice_of(scene, sheet, _added(args))]
        return parse_expression("+".join([_in_latin(typed.points), *added])) if added else typed.points
    if not labels:
        raise Complaint(Kind.SYNTAX, "Give a number or dice.")
    more = f"{'+' if typed.sign > 0 else '-'}{_in_latin(typed.points)}" if typed else ""
    return parse_expression("+".join(_dice_of(scene, sheet, labels)) + more)


def _all_of_whom(scene: Scene, args: Args) -> Complaint:
    state, typed = scene.table.other, args.scanner.typed
    kept = [typed[each.opening : each.end] for each in args.given if each.option is not actors.ACTOR]
    heroes = (scene.t.say("The heroes"), [quoted(each.name) for each in state.present()])
    sides = [*((group, [quoted(group)]) for group in state.groups()[-3:]), heroes]
    return ask(N_("All of whom?"), (scene.button(label, args.words, *kept, *who) for label, who in sides if who))


def _ask_if_from_a_pool(scene: Scene, args: Args, typed: Amount, whose: list[Sheet]) -> None:
    """`/heal Pip 10 with lay on hands` names a number of the healer's, which may be what pays for it."""
    for healer in actors.actors(scene, args, scene.table.other) if LABELS in args else ():
        label = terms.label_of(healer.numbers, args.get(LABELS, ""))
        if label and healer.numbers[label].use is Use.VALUE:
            t, points = scene.t, notation(scene.t, typed.points)
            heal = t.command(vocabulary.HEAL, points, *(quoted(each.name) for each in whose))
            costs = dict.fromkeys(["1"] if pools(typed.points) else [points, "1"])
            paying = (t.command(sheets.ADJUST, quoted(label), f"-{each}", quoted(healer.name)) for each in costs)
            offers = [Button(f"{label} −{cost}", f"{pay}\n{heal}") for cost, pay in zip(costs, paying, strict=True)]
            raise ask(N_("What does it cost?"), [*offers, Button(t.say("Nothing"), heal)])


def _read_blow(scene: Scene, args: Args) -> Change:
    """By a number, by dice, or by the dice of labels on the sheet of whoever acts."""
    state, heals, typed = scene.table.other, args.words is vocabulary.HEAL, args.get(AMOUNT)
    if LABELS not in args:
        typed = _stated(args, 1 if heals else -1)
    by_the_sheet = typed is None or (LABELS in args and typed.sign) or _added(args)
    sheet = next(iter(actors.actors(scene, args, state, turn=state.on_turn()) if by_the_sheet else ()), blank(""))
    points = _blow(scene, args, sheet, typed, [] if heals else attacks(sheet))
    points = parse_expression("+".join(map(_in_latin, [points, *args.all(_MORE)]))) if _MORE in args else points
    points = _doubled(points) if _CRITICAL in args else points
    points = parse_expression(f"({_in_latin(points)})/2") if _HALVED in args else points
    amount = Amount(0 if _TO in args else 1 if heals else -1, points)
    if not heals and actors.EVERYONE in args and WHO not in args and actors.TARGET not in args:
        raise _all_of_whom(scene, args)
    whose = _named(scene, args, WHO, actors.TARGET)
    if heals and not whose:
        whose = _named(scene, args, actors.ACTOR) or actors.subjects(scene, args, state)
    if heals and typed and not typed.sign:
        _ask_if_from_a_pool(scene, args, typed, whose)
    return _fairly(scene, whose, amount, shown=scene.sees(sheet))


def _play(ctx: Context, change: Change) -> Changed:
    """A plain number sets what is left, and the maximum too if there is none. Dice are thrown once for all."""
    before = [(each, Before(each.hp if change.amount else None)) for each in change.sheets]
    if change.amount is None:
        return Changed(before, None, None)
    sign, rolled = change.amount.sign, roll(change.amount.points, ctx.dice.of("hp"))
    points = max(rolled.total, 0)
    for sheet in change.sheets:
        if change.full or (sheet.hp is None and not sign):
            sheet.hp = restated(None, points, change.full)
        else:
            sheet.change_hp(sign * points or (points - sheet.hp.left if sheet.hp and not sign else 0))
    return Changed(before, rolled if change.shown else None, points)


_BLOW = (WHO, AMOUNT, actors.TARGET, LABELS, AND_ALSO, _VERB, actors.EVERYONE, actors.ACTOR, _POINTS, _FURTHER)
COMMANDS = (
    Command(
        words=sheets.HP,
        also=(LONG_REST,),
        run=Action(_read_hp, _play, show),
        summary=N_("Change hit points, up to their maximum"),
        examples=(N_("/hp -7"), N_("/hp Wolf -1d6"), N_("/hp 12"), N_("/hp all full")),
        options=(
            WHO,
            AMOUNT,
            _OUT_OF,
            _TO,
            _FULL,
            _MAXIMUM,
            _DOWN,
            _SOURCE,
            actors.EVERYONE,
            actors.ACTOR,
            *amounts.DIRECTIONS,
            amounts.TAKEN,
            _HARMED,
            _FURTHER,
            _POINTS,
        ),
        keywords=Words("keywords", "take damage, takes, lose hit points, heal, hurt, wound"),
        menu=True,
    ),
    Command(
        words=vocabulary.DAMAGE,
        run=Action(_read_blow, _play, show),
        summary=N_("Take hit points from a foe: a number, dice, or the dice of a label on your sheet"),
        examples=(N_("/damage Wolf 1d8+2"),),
        options=(*_BLOW, _MORE, _CRITICAL, _HALVED, _HARMED),
        keywords=Words("keywords", "deal damage, deals, hits for"),
        amendable=True,
    ),
    Command(
        words=vocabulary.HEAL,
        run=Action(_read_blow, _play, show),
        summary=N_("Give hit points back to yourself or a friend"),
        examples=(N_("/heal Mira 1d8+3"),),
        options=(*_BLOW, _FULL, _TO),
        keywords=Words("keywords", "cure wounds, healing word, lay on hands, healing, potion"),
        amendable=True,
    ),
)
