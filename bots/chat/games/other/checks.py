"""`/ability`: a d20 with a bonus of the sheet's, or a percentile check on a skill of it."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import NamedTuple

from bots.chat.games.other import terms
from bots.chat.games.other.amounts import by_name
from bots.chat.games.other.sheets import CHECK
from bots.chat.model.complaint import Complaint
from bots.chat.model.reply import Button, Figure, Line, Reply, Span, Style, Tone
from bots.chat.parse import names, values
from bots.chat.parse.name_ends import whole_name
from bots.chat.parse.names import MAX_CHOICES
from bots.chat.parse.options import Args, Option, flag
from bots.chat.parse.questions import one_too_many
from bots.chat.parse.scanner import Scanner
from bots.chat.text.dice import notation
from bots.chat.text.folding import fold
from bots.chat.text.layout import dotted, joined, plain, rows, strong
from bots.chat.text.translator import N_, Term, Translator, signed
from bots.chat.text.words import Words
from bots.chat.toolkit import actors, buttons, percentile, vocabulary
from bots.chat.toolkit.action import Action, View
from bots.chat.toolkit.asking import ask
from bots.chat.toolkit.chances import chances
from bots.chat.toolkit.command import Command
from bots.chat.toolkit.context import Context
from bots.chat.toolkit.scene import Scene
from engine.dice import Expression, roll
from engine.effects import Modifier, net
from engine.errors import Kind, NotFoundError
from engine.other import checks
from engine.other.checks import D20
from engine.other.sheet import Number, OtherReason, Sheet, Use, blank, modest
from engine.percentile import Checked, Level, Percentile, check

ADVANTAGE = Words("dice word", "adv, advantage, with advantage, with adv")
DISADVANTAGE = Words("dice word", "dis, disadvantage, with disadvantage, disadv")
WITH_AN_EDGE = (ADVANTAGE, DISADVANTAGE)
EDGES = {flag(ADVANTAGE): 1, flag(DISADVANTAGE): -1}
_TARGET = Option(vocabulary.VS, values.number, "15", slot="target")
_DIFFICULTY = Option(
    Words("other option", "dc, vs ac, vs dc, against ac, against dc"), values.number, "15", slot="target"
)
CRITICAL = Words("other option", "crit, critical")
CHECKS = Words("word beside a label that is rolled", "check, test, roll, rolls, make, makes, cast, casts")
ATTACKS = Words(
    "word for attacking", "attack, attacks, hit, hits, to hit, shoot, shoots, fire, fires, stab, stabs, swing, swings"
)
_CHECKED = Option(None, lambda scanner: scanner.word(CHECKS) or scanner.word(vocabulary.ROLL) or None, repeats=True)
_SAVE, _ATTACK = flag(terms.SAVE), Option(None, lambda scanner: scanner.word(ATTACKS) or None, repeats=True)
_AT = Option(None, by_name(names.target), slot="target")
_VS = replace(actors.TARGET, slot="target")
_VERDICTS = {True: ("✅", Tone.GOOD), False: ("❌", Tone.BAD), None: ("🎲", Tone.NEUTRAL)}
_DEATH_SAVE_TARGET = 10
_MOST_HITS = 4
_SHORTEST_START = 3
_SIGN = re.compile(r"([-+]) ?")
_PLUS = re.compile(r"\+(?! ?[0-9dk])")


def _label(scanner: Scanner) -> str | None:
    """One of a sheet's, or a common one in any language."""
    start = scanner.position
    known = list(
        {fold(each): each for each in reversed(names.belongings(scanner, lambda sheet: sheet.numbers))}.values()
    )
    common = terms.pattern(terms.ALL).match(scanner.folded, start)
    if (own := whole_name(scanner, known)) and not (common and common.end() > scanner.position):
        return own
    scanner.position = common.end() if common else start
    if common:
        return scanner.typed[start : common.end()]
    loose = names.known(lambda scene: known)(scanner)
    return loose if scanner.position - start >= _SHORTEST_START else None


def _signed_dice(scanner: Scanner) -> tuple[int, Expression] | None:
    """The `+1d4` of a blessing."""
    sign = scanner.match(_SIGN)
    dice = values.unspaced_dice(scanner) if sign else None
    return None if not sign or dice is None else (int(f"{sign[1]}1"), dice)


_DICE = Option(None, _signed_dice, "+1d4", repeats=True)
LABEL = Option(None, _label, Term("placeholder for a number of a sheet", "LABEL"))
LABELS = replace(LABEL, repeats=True)
AND_ALSO = Option(None, lambda scanner: scanner.match(_PLUS, dice=True), repeats=True)
"""The `+` of `rapier + sneak attack`."""
_FOR = Option(Words("word before the one who is rolled for", "for"), names.target)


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
    added: list[str]
    hidden: bool
    """The target number is a veiled sheet's."""

    def in_percent(self, roller: Roller) -> Percentile:
        return Percentile(max(net(roller.modifiers(self.modifier)), 0), self.edge, self.needs)


class Outcome(NamedTuple):
    what: str
    made: list[tuple[Sheet, D20 | Checked]]
    at: str
    added: list[str]
    hits: list[tuple[str, str, bool]]
    """Who has damage to roll, by which label, and whether after a natural 20."""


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
    labels = list(dict.fromkeys(args.all(LABELS)))
    labels = [each for each in labels if each not in _added(args, sheet)] if labels[1:] or _ATTACK in args else labels
    named = [each for each in labels if not terms.is_one_of(each, ATTACKS)] or labels
    if named[1:]:
        given = [each for each in args.given if each.option is LABELS and each.value in named]
        raise one_too_many(args.scanner, given[-1].start, given[-1].end)
    if named or not (_ATTACK in args or _SAVE in args):
        return next(iter(named), "")
    own, has_bonus = [] if _SAVE in args else attacks(sheet), percentile.MODIFIER in args
    if has_bonus and not own:
        return ""
    if len(own) == 1 and not has_bonus:
        return own[0]
    raise _which(scene, args, sheet, own)


def attacks(sheet: Sheet) -> list[str]:
    return [
        label
        for label, each in sheet.numbers.items()
        if (each.dice and each.use is not Use.DICE) or terms.is_one_of(label, ATTACKS)
    ]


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
    if label or not name or percentile.MODIFIER in args or terms.is_one_of(name, terms.DEATH_SAVE):
        return
    if not terms.is_one_of(name, *terms.ABILITIES, *terms.SKILLS) or terms.in_percent(sheet) or not scene.sees(sheet):
        raise NotFoundError(OtherReason.NO_SUCH_NUMBER, name=sheet.name or scene.name, label=name)
    if actors.EVERYONE not in args:
        plainly = buttons.retyped(args, scene.t.dice(checks.SIDES), "+0")
        text = N_("{name} has no “{label}”. Roll with no bonus?\nTo keep one: `/char stealth +5`")
        raise ask(text, [plainly], name=sheet.name or scene.name, label=name)


def _with_its_roller(scene: Scene, args: Args) -> Args:
    """`for NAME` says who rolls. So does a name alone, from one who has nobody to roll as."""
    state = scene.table.other
    on_turn = state.members(state.on_turn()) if scene.runs_cast else []
    has_nobody = not (state.active_of(scene.sender) or any(each.owner is None for each in on_turn))
    meant = _FOR if _FOR in args else _AT if has_nobody and _ATTACK not in args and LABELS in args else None
    if meant is None or actors.ACTOR in args or actors.EVERYONE in args:
        return args
    given = (replace(each, option=actors.ACTOR) if each.option is meant else each for each in args.given)
    return replace(args, given=tuple(given))


def _read(scene: Scene, args: Args) -> Asked:
    """Of several, those who lack a bonus roll without it, and those who lack a percentile skill do not roll."""
    state, args = scene.table.other, _with_its_roller(scene, args)
    sheets = actors.actors(scene, args, state, turn=state.on_turn()) or [blank("")]
    name = _name(scene, args, sheets[0])
    rollers = [roller(each, name, save=_SAVE in args) for each in sheets]
    first = max(rollers, key=lambda each: bool(each.label))
    _refuse_what_is_not_rolled(scene, args, name, first)
    percent, target = first.number.use is Use.PERCENT, args.get(_TARGET if _TARGET in args else _DIFFICULTY)
    if percent and _DICE in args:
        raise Complaint(Kind.SYNTAX, "A percentile skill takes `bonus` or `penalty` dice, and no others.")
    if percent and target is not None:
        raise Complaint(Kind.SYNTAX, "A percentile skill is its own target.")
    if not percent and percentile.NEEDS in args:
        raise Complaint(Kind.SYNTAX, "A d20 needs a number to beat, such as `dc 15`.")
    option = _VS if _VS in args else _AT
    at = actors.single(args, option, state.named(called)) if (called := args.get(option)) else None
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
        added=[each for each in _added(args, first.sheet) if each != name],
        hidden=bool(at and armor is not None and not scene.sees(at)),
    )


def _play(ctx: Context, asked: Asked) -> Outcome:
    def made(roller: Roller) -> D20 | Checked:
        dice = ctx.dice.of(roller.sheet.name, "check")
        if roller.number.use is Use.PERCENT:
            return check(asked.in_percent(roller), dice)
        more = (
            Modifier(
                "dice", sign * modest(roll(each, ctx.dice.of(roller.sheet.name, "added")).total), notation(ctx.t, each)
            )
            for sign, each in asked.dice
        )
        thrown = checks.throw((*roller.modifiers(asked.modifier), *more), dice, edge=asked.edge, target=asked.target)
        return replace(thrown, target=None) if asked.hidden else thrown

    rolls = [(each, made(each)) for each in asked.rollers]
    hits = [
        (
            each.sheet.name,
            each.label if ctx.sees(each.sheet) else asked.what,
            isinstance(thrown, D20) and thrown.face == checks.SIDES,
        )
        for each, thrown in rolls
        if each.number.dice and thrown.success is not False
    ]
    return Outcome(
        asked.what,
        [(each.sheet, thrown) for each, thrown in rolls],
        asked.at.name if asked.at else "",
        asked.added,
        hits,
    )


def working(t: Translator, made: D20) -> Line:
    """`d20 [~4~, 11] +5 stealth = 16`."""
    counted = made.faces.index(made.face)
    faces = ((Span(str(each), Style.PLAIN if at == counted else Style.STRUCK),) for at, each in enumerate(made.faces))
    added = "".join(f" {signed(each.value)} {each.label}".rstrip() for each in made.modifiers)
    against = "" if made.target is None else " " + t.say("vs {number}", number=made.target)
    dice = (*plain(f"{t.dice(checks.SIDES)} ["), *joined(faces, ", "), *plain("]"))
    if made.partial:
        return (*dice, *plain(f" + ?{against}"))
    return (*dice, *plain(f"{added} = "), *strong(str(made.total)), *plain(against))


def _verdict(t: Translator, made: D20 | Checked) -> str:
    if isinstance(made, Checked):
        return percentile.verdict(t, made)
    words = {True: N_("{total}: success"), False: N_("{total}: failure")}
    natural = t.say("natural {face}", face=made.face) if made.face in (1, checks.SIDES) else None
    total = f"{made.total}{' + ?' * made.partial}"
    return dotted(total if made.success is None else t.say(words[made.success], total=total), natural)


def _damage_buttons(view: View, outcome: Outcome) -> Iterator[Button]:
    at = (vocabulary.VS, names.quoted(outcome.at)) if outcome.at else ()
    added = [f'"{each}"' for each in outcome.added]
    for name, label, critical in outcome.hits[:_MOST_HITS]:
        text = dotted(view.t.say("Roll damage"), name if outcome.made[1:] else None)
        parts = (f'"{label}"' if label else None, *added, vocabulary.AS, names.quoted(name), *at)
        yield view.button(text, vocabulary.DAMAGE, *parts, reference=view.number)
        if critical:
            text = view.t.say("Damage with twice the dice")
            yield view.button(text, vocabulary.DAMAGE, *parts, CRITICAL, reference=view.number)


def _show(view: View, outcome: Outcome) -> Reply:
    t, last, lone = view.t, outcome.made[-1][1], not outcome.made[1:]
    icon, tone = percentile.look(last) if isinstance(last, Checked) else _VERDICTS[last.success]
    verdicts = [f"{sheet.name or view.name} · {_verdict(t, made)}" for sheet, made in outcome.made]
    dice = (
        joined(
            [
                () if lone else plain(sheet.name),
                percentile.working(t, made) if isinstance(made, Checked) else working(t, made),
            ]
        )
        for sheet, made in outcome.made
    )
    rolls = [
        percentile.result(made) if isinstance(made, Checked) else {"total": made.total, "success": made.success}
        for _, made in outcome.made
    ]
    what = f"{outcome.what} → {outcome.at}".strip() if outcome.at else outcome.what
    return Reply(
        headline=f"{icon} {verdicts[0]}" if lone else f"🎲 {what or t.dice(checks.SIDES)}",
        caption=dotted(what if lone else None, view.label),
        tone=tone if lone else Tone.NEUTRAL,
        working=tuple(dice),
        body=() if lone else tuple(map(plain, verdicts)),
        buttons=rows([*_damage_buttons(view, outcome), buttons.again(view, view.args), buttons.fix(view)]),
        result={**(rolls[-1] if isinstance(last, Checked) else {}), "rolls": rolls},
    )


def _figures(outcome: Outcome) -> Iterable[Figure]:
    return [Figure(sheet.name or None, made.total) for sheet, made in outcome.made]


def _odds(ctx: Context, asked: Asked) -> Reply:
    t, (sheet, label, number) = ctx.t, asked.rollers[0]
    ctx.require_seen(sheet, asked.at if asked.hidden else None)
    if number.use is Use.PERCENT:
        return percentile.odds(ctx, asked.in_percent(asked.rollers[0]), dotted(sheet.name, label))
    if asked.dice:
        raise Complaint(Kind.SYNTAX, "With further dice, ask it as a plain roll: `/odds d20+5+d4 >= 15`")
    if asked.target is None:
        raise Complaint(Kind.SYNTAX, "Odds need a number to beat.\nLike this: `/odds ability +5 vs 15`")
    chance = checks.chance(net(asked.rollers[0].modifiers(asked.modifier)), asked.target, asked.edge)
    outcomes = [
        (t.say(Term("plain roll", "Success")), chance, Tone.GOOD),
        (t.say(Term("plain roll", "Failure")), round(1 - chance, 12), Tone.BAD),
    ]
    return chances(ctx, what=dotted(sheet.name, label), chance=chance, outcomes=outcomes)


COMMAND = Command(
    words=CHECK,
    run=Action(_read, _play, _show, figures=_figures, odds=_odds),
    summary=N_("Roll a number of your sheet: a d20 with a bonus, or a percentile skill. Its label alone will do"),
    examples=(N_("/ability stealth adv vs 15"), N_("/ability spot hidden bonus"), N_("/ability +3")),
    options=(
        percentile.EXTRA,
        LABELS,
        percentile.MODIFIER,
        _DICE,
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
    ),
    keywords=Words("keywords", "ability check, saving throw, skill roll, d20 test"),
    rolls=True,
    passive=True,
    menu=True,
    usual_fixes=((ADVANTAGE, None), (DISADVANTAGE, None)),
)
