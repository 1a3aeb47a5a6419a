"""Reads a check: who rolls which number, and against what."""

import re
from dataclasses import replace
from typing import Any, NamedTuple

from bots.chat.games.other import terms
from bots.chat.games.other.amounts import SPENDS, by_name
from bots.chat.games.other.labels import AND_ALSO, ATTACKS, CHECKS, LABELS, SHOOTS, attacks, shoots
from bots.chat.games.other.sheets import ADJUST, CHECK
from bots.chat.model.complaint import Complaint
from bots.chat.model.reply import Button
from bots.chat.parse import names, values
from bots.chat.parse.names import MAX_CHOICES
from bots.chat.parse.options import Args, Option, flag, said
from bots.chat.parse.questions import one_too_many
from bots.chat.parse.scanner import Scanner
from bots.chat.text.layout import dotted
from bots.chat.text.translator import N_, signed
from bots.chat.text.words import Words
from bots.chat.toolkit import actors, buttons, percentile, vocabulary
from bots.chat.toolkit.asking import ask, instead
from bots.chat.toolkit.scene import Scene
from engine.dice import Expression
from engine.effects import Modifier, net
from engine.errors import Kind, NotFoundError
from engine.other import checks
from engine.other.sheet import Number, OtherReason, Sheet, Use, blank, modest
from engine.percentile import Level, Percentile

ADVANTAGE = Words("dice word", "adv, advantage, with advantage, with adv")
DISADVANTAGE = Words("dice word", "dis, disadvantage, with disadvantage, disadv")
EDGES = {flag(ADVANTAGE): 1, flag(DISADVANTAGE): -1}
_TARGET = Option(vocabulary.VS, values.number, "15", slot="target")
_DIFFICULTY = Option(
    Words("other option", "dc, vs ac, vs dc, against ac, against dc"), values.number, "15", slot="target"
)
_CHECKED = said(SPENDS, CHECKS, vocabulary.ROLL)
_SAVE, _ATTACK = flag(terms.SAVE), said(ATTACKS)
_AT = Option(None, by_name(names.target), slot="target")
_VS = replace(actors.TARGET, slot="target")
_DEATH_SAVE_TARGET = 10
_WHAT_GIVES_DICE = Words("word after dice that are added", "bless, guidance, bane, bardic inspiration, inspiration")
_PERCENT = re.compile(" ?%")
_WHAT_FOR = said(Words("word for what a save is made for", "concentration, vs poison, vs fear"))
_SIGN = re.compile(r"([-+]) ?")


def _signed_dice(scanner: Scanner) -> tuple[int, Expression] | None:
    """The `+1d4` of a blessing."""
    sign = scanner.match(_SIGN)
    dice = values.unspaced_dice(scanner) if sign else None
    end = scanner.position
    scanner.word(vocabulary.AS)
    scanner.position = scanner.position if scanner.word(_WHAT_GIVES_DICE) else end
    return None if not sign or dice is None else (int(f"{sign[1]}1"), dice)


def _percent(scanner: Scanner) -> int | None:
    """`20%`, or `20` from one whose sheet is in percent."""
    own, value = scanner.scene.state.active_of(scanner.scene.sender), values.number(scanner)
    return value if scanner.match(_PERCENT) or (own and not scanner.guessed and terms.in_percent(own)) else None


_SKILL = Option(None, _percent, "20%")
_DICE = Option(None, _signed_dice, "+1d4", repeats=True)
_FOR = Option(Words("word before the one who is rolled for", "for"), names.target)
OPTIONS: tuple[Option[Any], ...] = (
    percentile.EXTRA,
    LABELS,
    percentile.MODIFIER,
    _DICE,
    _SKILL,
    _WHAT_FOR,
    *EDGES,
    _TARGET,
    _DIFFICULTY,
    _VS,
    _AT,
    _SAVE,
    percentile.NEEDS,
    _ATTACK,
    _CHECKED,
    _FOR,
    AND_ALSO,
    actors.ACTOR,
    actors.EVERYONE,
)


class Roller(NamedTuple):
    sheet: Sheet
    label: str
    """As the sheet spells it; empty if it has none."""
    number: Number

    def modifiers(self, typed: int) -> tuple[Modifier, ...]:
        return checks.modifiers(self.sheet, self.label, self.number.value, typed)


class Asked(NamedTuple):
    what: str
    rollers: list[Roller]
    modifier: int
    dice: list[tuple[int, Expression]]
    edge: int
    needs: Level
    target: int | None
    at: Sheet | None
    opposed: bool
    """It is made `vs` somebody, and is no attack or save."""
    added: list[str]
    armored: bool
    """It is an attack on an Armor Class."""
    hidden: bool
    """The target number is a veiled sheet's."""
    left_out: list[str]
    """Those who were to roll, and have no such skill."""

    def in_percent(self, roller: Roller) -> Percentile:
        return Percentile(max(net(roller.modifiers(self.modifier)), 0), self.edge, self.needs)


def edge(args: Args) -> int:
    return sum(worth for option, worth in EDGES.items() if option in args)


def roller(sheet: Sheet, name: str | Words, *, save: bool = False) -> Roller:
    label = (save and isinstance(name, str) and terms.saving_throw(sheet, name)) or terms.rolled_for(sheet, name)
    return Roller(sheet, label, terms.as_rolled(sheet, label)) if label else Roller(sheet, "", Number(Use.BONUS, 0))


def _added(args: Args, sheet: Sheet) -> list[str]:
    """The labels of dice alone, which go with an attack's damage."""
    return [each for each in args.all(LABELS) if roller(sheet, each).number.use is Use.DICE]


def _name(scene: Scene, args: Args, sheet: Sheet) -> str:
    """What is rolled. `attack` alone is the sheet's only attack, or is asked about."""
    labels = list({terms.label_of(sheet.numbers, each) or each: each for each in args.all(LABELS)}.values())
    labels = [each for each in labels if each not in _added(args, sheet)] if labels[1:] or _ATTACK in args else labels
    named = [each for each in labels if not terms.is_one_of(each, ATTACKS)] or labels
    if named[1:]:
        given = [each for each in args.given if each.option is LABELS and each.value in named]
        raise one_too_many(args.scanner, given[-1].start, given[-1].end)
    if named or not (_ATTACK in args or _SAVE in args):
        return next(iter(named), "")
    own, has_bonus = [] if _SAVE in args else attacks(sheet), percentile.MODIFIER in args
    if any(SHOOTS.end(args.scanner.folded, each.start) for each in args.given if each.option is _ATTACK):
        own = [each for each in own if shoots(each)] or own
    if has_bonus and not own:
        return ""
    if len(own) == 1 and not has_bonus:
        return own[0]
    raise _which(scene, args, sheet, own)


def _which(scene: Scene, args: Args, sheet: Sheet, own: list[str]) -> Complaint:
    """Beside an attack of the sheet's, a typed bonus may be on top of it or in its place."""
    rolled = (label for label in sheet.numbers if terms.as_rolled(sheet, label).use in (Use.BONUS, Use.PERCENT))
    others = [
        each for each in rolled if not terms.is_one_of(each, *terms.ALL) or terms.is_one_of(each, *terms.FIGHTING)
    ]
    choices = [scene.t.word(each) for each in terms.ABILITIES] if _SAVE in args else own or others
    offers = [buttons.retyped(args, each, f'"{each}"') for each in choices[:MAX_CHOICES] if scene.sees(sheet)]
    if percentile.MODIFIER in args:
        kept = (args.scanner.typed[each.opening : each.end] for each in args.given if each.option is not _ATTACK)
        offers.append(scene.button(f"{scene.t.dice(checks.SIDES)}{sum(args.all(percentile.MODIFIER)):+}", CHECK, *kept))
    text = N_("With what? Name a number of the sheet, or give the bonus: `/ability +5`")
    return Complaint(Kind.SYNTAX, text, buttons=offers)


def _refuse_what_is_not_rolled(scene: Scene, args: Args, name: str, first: Roller) -> None:
    sheet, label, number = first
    if number.use is Use.DICE:
        button = scene.button(
            scene.t.say("Roll its dice"), vocabulary.DAMAGE, f'"{label}"', *buttons.as_own(scene, sheet)
        )
        raise ask(N_("“{text}” has only dice."), [button], text=label)
    if number.use is Use.VALUE:
        scene.require_seen(sheet)
        ways = ((f"{number.value}%", "/cc "), (signed(number.value), "/roll d20+"))
        offers = (Button(f"{label} {text}", f"{start}{number.value} #{label}") for text, start in ways)
        raise ask(
            N_("“{text}” has no sign and no %, so I don't know how it is rolled."),
            offers,
            text=f"{label} {number.value}",
        )
    if terms.is_one_of(name, terms.SPELL_SLOTS) and scene.sees(sheet) and (levels := terms.slots_by_level(sheet)):
        left = dotted(*(f"{each}: {sheet.numbers[each].value}" for each in levels))
        raise ask(
            N_("{left}\nSpend one?"),
            (scene.button(f"{each} −1", ADJUST, f'"{each}"', -1, *buttons.as_own(scene, sheet)) for each in levels),
            left=left,
        )
    if label or not name or percentile.MODIFIER in args or terms.is_one_of(name, terms.DEATH_SAVE):
        return
    if terms.in_percent(sheet) and scene.sees(sheet) and (base := terms.base_of(name)):
        text = N_("{name} has no “{label}”. Roll its base?")
        raise ask(text, [buttons.retyped(args, f"🎲 {base}%", f"{base}%")], name=sheet.name, label=name)
    if not terms.is_one_of(name, *terms.ABILITIES, *terms.SKILLS) or terms.in_percent(sheet) or not scene.sees(sheet):
        raise NotFoundError(OtherReason.NO_SUCH_NUMBER, name=sheet.name or scene.name, label=name)
    if actors.EVERYONE not in args:
        plainly = buttons.retyped(args, scene.t.dice(checks.SIDES), "+0")
        text = N_("{name} has no “{label}”. Roll with no bonus?\nTo keep one: `/char stealth +5`")
        raise ask(text, [plainly], name=sheet.name or scene.name, label=name)


def _ask_if_it_is_to_stay(scene: Scene, args: Args, first: Roller, skill: int) -> None:
    """`/listen 72`, from one whose sheet says 65, may be the skill's new figure. With `%` it is a roll."""
    given = next(each for each in args.given if each.option is _SKILL)
    is_bare = "%" not in args.scanner.typed[given.start : given.end] and len(args.given) == 2
    if is_bare and first.label and first.number.value != skill and scene.sees(first.sheet):
        change = f"{first.label} {first.number.value} → {skill}"
        offers = [
            instead(args, given, f"🎲 {skill}%", f"{skill}%"),
            scene.button(change, ADJUST, f'"{first.label}"', skill, *buttons.as_own(scene, first.sheet)),
        ]
        raise ask(N_("Roll against that, or write it on the sheet?"), offers)


def _with_its_roller(scene: Scene, args: Args) -> Args:
    """`for NAME` says who rolls. So does a name alone before a `vs NAME`, or from one who has nobody to roll as."""
    state = scene.table.other
    on_turn = state.members(state.on_turn()) if scene.runs_cast else []
    has_nobody = not (state.active_of(scene.sender) or any(each.owner is None for each in on_turn))
    rolls = _VS in args or (has_nobody and _ATTACK not in args and LABELS in args)
    meant = _FOR if _FOR in args else _AT if rolls else None
    if meant is None or actors.ACTOR in args or actors.EVERYONE in args:
        return args
    given = (replace(each, option=actors.ACTOR) if each.option is meant else each for each in args.given)
    return replace(args, given=tuple(given))


def read_check(scene: Scene, args: Args) -> Asked:
    """Of several, those who lack a bonus roll without it, and those who lack a percentile skill do not roll."""
    state, args = scene.table.other, _with_its_roller(scene, args)
    if _SAVE in args and actors.EVERYONE in args and actors.ACTOR not in args and state.present():
        scene.table.require_gm(scene.sender)
        sheets = state.present()  # Poison and fire reach those who are down too.
    else:
        sheets = actors.actors(scene, args, state, turn=state.on_turn()) or [blank("")]
    name = _name(scene, args, sheets[0])
    rollers = [roller(each, name, save=_SAVE in args) for each in sheets]
    if (skill := args.get(_SKILL)) is not None:
        _ask_if_it_is_to_stay(scene, args, rollers[0], skill)
        rollers = [
            each._replace(label=each.label or name, number=Number(Use.PERCENT, modest(skill), each.number.dice))
            for each in rollers
        ]
    first = max(rollers, key=lambda each: bool(each.label))
    _refuse_what_is_not_rolled(scene, args, name, first)
    percent, target = first.number.use is Use.PERCENT, args.get(_TARGET if _TARGET in args else _DIFFICULTY)
    if percent and _DICE in args:
        dice = next(args.scanner.typed[each.opening : each.end] for each in args.given if each.option is _DICE)
        raised = scene.button(f"{first.label} {dice}", ADJUST, args.scanner.typed[args.scanner.start :].strip())
        raise ask(
            N_("A percentile skill takes `bonus` or `penalty` dice, and no others."), [raised] if first.label else []
        )
    if percent and target is not None:
        raise Complaint(Kind.SYNTAX, "A percentile skill is its own target.")
    if not percent and percentile.NEEDS in args:
        raise Complaint(Kind.SYNTAX, "A d20 needs a number to beat, such as `dc 15`.")
    option = _VS if _VS in args else _AT
    at = actors.single(args, option, state.named(called)) if (called := actors.one_name(args, _VS, _AT)) else None
    is_an_attack = at and not (percent or _SAVE in args or terms.is_one_of(name, *terms.ROLLED))
    armor = terms.armor_class(at) if at and is_an_attack and target is None else None
    usual = _DEATH_SAVE_TARGET if terms.is_one_of(name, terms.DEATH_SAVE) else armor
    told = terms.as_printed(scene.t, name) if LABELS in args or scene.sees(first.sheet) else ""
    return Asked(
        what=scene.t.say("{ability} save", ability=told).strip() if _SAVE in args else told,
        rollers=[each for each in rollers if each.number.use is first.number.use],
        modifier=modest(sum(args.all(percentile.MODIFIER))),
        dice=args.all(_DICE),
        edge=edge(args) + sum(args.all(percentile.EXTRA)),
        needs=args.get(percentile.NEEDS, Level.REGULAR),
        target=usual if target is None else target,
        at=at,
        opposed=_VS in args and not (_SAVE in args or _ATTACK in args) and terms.is_one_of(name, *terms.ROLLED),
        added=[each for each in _added(args, first.sheet) if each != name],
        armored=armor is not None,
        left_out=[each.sheet.name for each in rollers if each.number.use is not first.number.use],
        hidden=bool(at and armor is not None and not scene.sees(at)),
    )
