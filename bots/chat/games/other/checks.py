"""`/ability`: a d20 with a bonus of the sheet's, or a percentile check on a skill of it."""

from collections.abc import Iterable
from typing import NamedTuple

from bots.chat.games.other.sheets import CHECK
from bots.chat.model.complaint import Complaint
from bots.chat.model.reply import Button, Figure, Line, Reply, Span, Style, Tone
from bots.chat.parse import names, values
from bots.chat.parse.options import Args, Option, flag
from bots.chat.parse.scanner import Scanner
from bots.chat.text.folding import fold
from bots.chat.text.layout import dotted, joined, plain, rows, strong
from bots.chat.text.translator import N_, Term, Translator, signed
from bots.chat.text.words import Words, pattern_of
from bots.chat.toolkit import actors, buttons, percentile, vocabulary
from bots.chat.toolkit.action import Action, View
from bots.chat.toolkit.asking import ask
from bots.chat.toolkit.chances import chances
from bots.chat.toolkit.command import Command
from bots.chat.toolkit.context import Context
from bots.chat.toolkit.game import NamedCheck
from bots.chat.toolkit.scene import Scene
from engine.effects import net
from engine.errors import Kind, NotFoundError
from engine.other import checks
from engine.other.checks import D20
from engine.other.sheet import OtherReason, Sheet, Use, blank, modest
from engine.percentile import Checked, Percentile, check

ADVANTAGE = Words("dice word", "adv, advantage, with advantage, with adv")
DISADVANTAGE = Words("dice word", "dis, disadvantage, with disadvantage, disadv")
EDGES = {flag(ADVANTAGE): 1, flag(DISADVANTAGE): -1}
_TARGET = Option(vocabulary.VS, values.number, "15", slot="target")
_DIFFICULTY = Option(Words("other option", "dc"), values.number, "15", slot="target")
_VERDICTS = {True: ("✅", Tone.GOOD), False: ("❌", Tone.BAD), None: ("🎲", Tone.NEUTRAL)}
Made = tuple[Sheet, D20 | Checked]


def _label(scanner: Scanner) -> str | None:
    known = {fold(each): each for each in reversed(names.belongings(scanner, lambda sheet: sheet.numbers))}
    return names.known(lambda scene: list(known.values()))(scanner)


_LABEL = Option(None, _label, Term("placeholder for a number of a sheet", "LABEL"))


class Asked(NamedTuple):
    rollers: list[tuple[Sheet, str]]
    """Each with the label as its sheet spells it."""
    percent: bool
    modifier: int
    edge: int
    target: int | None

    def in_percent(self, sheet: Sheet, label: str) -> Percentile:
        return Percentile(max(net(checks.modifiers(sheet, label, self.modifier)), 0), self.edge)


def edge(args: Args) -> int:
    return sum(worth for option, worth in EDGES.items() if option in args)


def _read(scene: Scene, args: Args) -> Asked:
    """Of several, those who lack a bonus roll without it, and those who lack a percentile skill do not roll."""
    state, label = scene.table.other, args.get(_LABEL, "")
    sheets = actors.actors(scene, args, state, turn=state.on_turn()) or [blank("")]
    rollers = [(each, names.existing(label, each.numbers)) for each in sheets]
    having = [(sheet, own) for sheet, own in rollers if own in sheet.numbers]
    if label and not having:
        raise NotFoundError(OtherReason.NO_SUCH_NUMBER, name=sheets[0].name or scene.name, label=label)
    number = having[0][0].numbers[having[0][1]] if having else None
    if number and number.use is Use.VALUE:
        scene.require_seen(having[0][0])
        ways = ((f"{number.value}%", "/cc "), (signed(number.value), "/roll d20+"))
        offers = (Button(f"{label} {text}", f"{start}{number.value} #{label}") for text, start in ways)
        raise ask(N_("“{text}” has no sign and no %, so I don't know how it is rolled."), offers, text=label)
    percent = bool(number and number.use is Use.PERCENT)
    fitting = [
        (sheet, own)
        for sheet, own in rollers
        if own not in sheet.numbers or not number or sheet.numbers[own].use is number.use
    ]
    target = args.get(_TARGET if _TARGET in args else _DIFFICULTY)
    if percent and target is not None:
        raise Complaint(Kind.SYNTAX, "A percentile skill is its own target.")
    extra, modifier = edge(args) + sum(args.all(percentile.EXTRA)), modest(sum(args.all(percentile.MODIFIER)))
    return Asked([each for each in fitting if each in having or not percent], percent, modifier, extra, target)


def _play(ctx: Context, asked: Asked) -> list[Made]:
    def made(sheet: Sheet, label: str) -> D20 | Checked:
        dice = ctx.dice.of(sheet.name, "check")
        if asked.percent:
            return check(asked.in_percent(sheet, label), dice)
        return checks.throw(checks.modifiers(sheet, label, asked.modifier), dice, edge=asked.edge, target=asked.target)

    return [(sheet, made(sheet, label)) for sheet, label in asked.rollers]


def working(t: Translator, made: D20) -> Line:
    """`d20 [~4~, 11] +5 stealth = 16`."""
    counted = made.faces.index(made.face)
    faces = ((Span(str(each), Style.PLAIN if at == counted else Style.STRUCK),) for at, each in enumerate(made.faces))
    added = "".join(f" {signed(each.value)} {each.label}".rstrip() for each in made.modifiers)
    against = "" if made.target is None else f" {t.word(vocabulary.VS)} {made.target}"
    dice = (*plain(f"{t.dice(checks.SIDES)} ["), *joined(faces, ", "), *plain("]"))
    return (*dice, *plain(f"{added} = "), *strong(str(made.total)), *plain(against))


def _verdict(t: Translator, made: D20 | Checked) -> str:
    if isinstance(made, Checked):
        return percentile.verdict(t, made)
    words = {True: N_("{total}: success"), False: N_("{total}: failure")}
    natural = t.say("natural {face}", face=made.face) if made.face in (1, checks.SIDES) else None
    return dotted(str(made.total) if made.success is None else t.say(words[made.success], total=made.total), natural)


def _show(view: View, outcome: list[Made]) -> Reply:
    t, last, lone = view.t, outcome[-1][1], not outcome[1:]
    icon, *_, tone = percentile.LEVELS[last.level] if isinstance(last, Checked) else _VERDICTS[last.success]
    verdicts = [f"{sheet.name or view.name} · {_verdict(t, made)}" for sheet, made in outcome]
    dice = [percentile.working(t, made) if isinstance(made, Checked) else working(t, made) for _, made in outcome]
    rolls = [
        percentile.result(made) if isinstance(made, Checked) else {"total": made.total, "success": made.success}
        for _, made in outcome
    ]
    what = dotted(view.args.get(_LABEL), view.label)
    return Reply(
        headline=f"{icon} {verdicts[0]}" if lone else f"🎲 {view.args.get(_LABEL) or t.dice(checks.SIDES)}",
        caption=what if lone else view.label,
        tone=tone if lone else Tone.NEUTRAL,
        working=tuple(
            dice
            if lone
            else (joined([plain(sheet.name), line]) for (sheet, _), line in zip(outcome, dice, strict=True))
        ),
        body=() if lone else tuple(map(plain, verdicts)),
        buttons=rows([buttons.again(view, view.args), buttons.fix(view)]),
        result={**(rolls[-1] if isinstance(last, Checked) else {}), "rolls": rolls},
    )


def _figures(outcome: list[Made]) -> Iterable[Figure]:
    return [Figure(sheet.name or None, made.total) for sheet, made in outcome]


def _odds(ctx: Context, asked: Asked) -> Reply:
    t, (sheet, label) = ctx.t, asked.rollers[0]
    ctx.require_seen(sheet)
    if asked.percent:
        return percentile.odds(ctx, asked.in_percent(sheet, label), dotted(sheet.name, label))
    if asked.target is None:
        raise Complaint(Kind.SYNTAX, "Odds need a number to beat.\nLike this: `/odds ability +5 vs 15`")
    chance = checks.chance(net(checks.modifiers(sheet, label, asked.modifier)), asked.target, asked.edge)
    outcomes = [
        (t.say(Term("plain roll", "Success")), chance, Tone.GOOD),
        (t.say(Term("plain roll", "Failure")), round(1 - chance, 12), Tone.BAD),
    ]
    return chances(ctx, what=dotted(sheet.name, label), chance=chance, outcomes=outcomes)


def check_named(scene: Scene, line: str) -> NamedCheck | None:
    """A label of the sender's sheet is a command, and so is one of any sheet that they may read."""
    own, folded = scene.state.active_of(scene.sender), fold(line)
    if own and own.numbers and (found := pattern_of(own.numbers).match(folded)):
        return NamedCheck(CHECK, found.end(), on_sheet=True)
    if not any(each.pattern.search(folded) for each in (vocabulary.AS, vocabulary.ALL)) and not scene.is_gm:
        return None
    labels = {label for sheet in scene.legible for label in sheet.numbers}
    found = pattern_of(labels).match(folded) if labels else None
    return NamedCheck(CHECK, found.end(), on_sheet=False) if found else None


COMMAND = Command(
    words=CHECK,
    run=Action(_read, _play, _show, figures=_figures, odds=_odds),
    summary=N_("Roll a number of your sheet: a d20 with a bonus, or a percentile skill. Its label alone will do"),
    examples=(N_("/ability stealth adv vs 15"), N_("/ability spot hidden bonus"), N_("/ability +3")),
    options=(
        percentile.EXTRA,
        _LABEL,
        percentile.MODIFIER,
        *EDGES,
        _TARGET,
        _DIFFICULTY,
        actors.ACTOR,
        actors.EVERYONE,
    ),
    keywords=Words("keywords", "ability check, saving throw, skill roll, d20 test"),
    rolls=True,
    passive=True,
    menu=True,
    usual_fixes=((ADVANTAGE, None), (DISADVANTAGE, None)),
)
