"""`/skill`."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace

from bots.chat.games.deadreign import buttons, terms, words
from bots.chat.games.deadreign.actors import ACTORS, belonging, rollers, who_as_typed
from bots.chat.games.deadreign.narration import is_narration, tidied
from bots.chat.games.deadreign.options import DICE, OWN_D100, PERCENT_MODIFIER, percent_modifier, percentage
from bots.chat.games.deadreign.render.checks import (
    skill_notes,
    skill_roll,
    skill_target,
    verdict_odds,
    verdict_reply,
)
from bots.chat.games.deadreign.skills import common_end, nearest_skill, same_skill, skill_of
from bots.chat.model.complaint import Complaint
from bots.chat.model.reply import Reply
from bots.chat.parse import names, values
from bots.chat.parse.options import Args, Option
from bots.chat.parse.scanner import Scanner
from bots.chat.text.folding import fold
from bots.chat.text.layout import dotted, plain
from bots.chat.text.translator import N_, Term
from bots.chat.text.words import Words
from bots.chat.toolkit import vocabulary
from bots.chat.toolkit.action import Action, View
from bots.chat.toolkit.actors import EVERYONE
from bots.chat.toolkit.command import Command, Switch
from bots.chat.toolkit.context import Context
from bots.chat.toolkit.scene import Scene
from engine.deadreign import Sheet, SkillCheck, skill_check
from engine.deadreign.sheet import SKILLS
from engine.dice import Dice
from engine.errors import Kind, Refusal
from engine.projection import shown
from engine.seats import Setting

MAX_SKILL_BUTTONS = 8
USUAL_TOTALS = (20, 40, 60)
"""For the GM to allow one who lacks the skill."""
_NO_RAMMING = N_("I have no rules for ramming. The GM deals what it does: `/damage 4d6`")
TOTAL = Option(None, percentage, "55")
_on_a_sheet = belonging(lambda sheet: sheet.skills)


def _skill(scanner: Scanner) -> str | None:
    """One of a sheet's, or a common one by its name in any language, whichever is the longer."""
    start = scanner.position
    if (end := common_end(scanner.folded, start)) == 0:
        return _on_a_sheet(scanner)
    with suppress(Complaint, Refusal):
        if (name := _on_a_sheet(scanner)) and scanner.position >= end:
            scanner.guessed &= scanner.position > end
            return name
    scanner.position, scanner.guessed = end, False
    own = scanner.scene.state.active_of(scanner.scene.sender)
    return (own and nearest_skill(scanner.typed[start:end], own.skills)) or scanner.typed[start:end]


SKILL_NAME = Option(None, _skill, Term("deadreign", "SKILL"))


def _ramming(scanner: Scanner) -> str | None:
    """All that follows the skill in `/drive and ram the zombies 4d6`, which gives its dice."""
    start = scanner.position
    dice = DICE.search(scanner.latin, start)
    if start == scanner.start or not (dice and any(words.RAMMING.within(scanner.folded[start:]))):
        return None
    scanner.position = len(scanner.typed) if common_end(scanner.folded, start) == 0 else start
    return dice[0]


RAMMING = Option(None, _ramming)
UNKNOWN_SKILL = Option(None, values.free_word, fallback=True, repeats=True)


@dataclass(frozen=True, slots=True)
class Trial:
    totals: Sequence[tuple[Sheet, int]]
    """Each roller's Skill total."""
    what: str
    modifier: int
    ties_pass: bool

    def roll(self, sheet: Sheet, total: int, dice: Dice) -> SkillCheck:
        return skill_check(total, dice, modifier=self.modifier, ties_pass=self.ties_pass, labels=sheet.labelled(SKILLS))


shown(Trial, totals=lambda trial, sight: [(sight.of(each), sight.figure(each, total)) for each, total in trial.totals])
Tried = tuple[Trial, list[tuple[Sheet, SkillCheck]]]


def _name(args: Args) -> str:
    return args.get(SKILL_NAME) or " ".join(args.all(UNKNOWN_SKILL))


def _narration(scene: Scene, args: Args) -> str | None:
    """What follows a skill's name, as in `/climb the fence by the gate`."""
    told = tidied(" ".join(args.all(UNKNOWN_SKILL)))
    follows = (
        next((each.option for each in args.given if each.option in (SKILL_NAME, UNKNOWN_SKILL)), None) is SKILL_NAME
    )
    return told if follows and TOTAL not in args and is_narration(scene, told) else None


def _totals(scene: Scene, args: Args) -> list[tuple[Sheet, int]]:
    """Of several rollers, those who lack the skill do not roll. Words before a total name the skill."""
    sheets = rollers(scene, args, on_turn=True)
    total, name = args.get(TOTAL), _name(args)
    kinds = [each.option for each in args.given]
    after_total = kinds[kinds.index(TOTAL) :] if TOTAL in kinds else []
    if UNKNOWN_SKILL in (kinds if SKILL_NAME in kinds else after_total) and not _narration(scene, args):
        name = " ".join(args.all(UNKNOWN_SKILL))
        raise Complaint(
            Kind.SYNTAX,
            "“{text}” is no skill on a sheet.\nA note goes after #: `{example}`",
            text=name,
            example=scene.t.command(
                words.SKILL, names.quoted(args.get(SKILL_NAME, "")) if SKILL_NAME in args else None, total, f"#{name}"
            ),
        )
    if total is not None:
        return [(sheet, total) for sheet in sheets]
    seen = scene.projected()
    offer = (
        []
        if sheets[1:]
        else buttons.skill_buttons(seen, seen.table.deadreign.sheet_or_blank(sheets[0].name))[:MAX_SKILL_BUTTONS]
    )
    if not name:
        raise Complaint(Kind.SYNTAX, "A Skill check needs the Skill total.\nLike this: `/skill 55`", buttons=offer)
    if known := [(sheet, found) for sheet in sheets if (found := skill_of(sheet, name)) is not None]:
        return known
    if common_end(fold(name)):
        told = _narration(scene, args)
        more = [*(f"{each:+}" for each in args.all(PERCENT_MODIFIER)), *([f"#{told}"] if told else [])]
        usual = [scene.button(f"🎲 {each}%", words.SKILL, name, each, *who_as_typed(args)) for each in USUAL_TOTALS]
        offer = [replace(each, command=" ".join([each.command, *more])) for each in (*usual, *offer)][
            :MAX_SKILL_BUTTONS
        ]
    raise Complaint(
        Kind.NOT_FOUND,
        "“{text}” is not on the sheet.\nGive the total, `/skill 55`, or add it: `/char {skill} 55%`",
        text=name,
        skill=names.quoted(name),
        buttons=offer,
    )


def _read(scene: Scene, args: Args) -> Trial:
    if args.words is words.UNLEARN:
        own, name = scene.state.active_of(scene.sender), _name(args)
        known = [*(own.skills if own else ())]
        meant = [each for each in known if each == same_skill(name, known)] or known
        offer = [scene.button(f"✕ {each}", vocabulary.CHAR, names.quoted(each), "0%") for each in meant]
        raise Complaint(Kind.SYNTAX, "Take which skill off the sheet?", buttons=offer[:MAX_SKILL_BUTTONS])
    if dice := args.get(RAMMING):
        check = scene.button(f"🎲 {_name(args)}", words.SKILL, names.quoted(_name(args))) if _name(args) else None
        offer = [*filter(None, [check]), *buttons.blast_buttons(scene, dice, [])]
        raise Complaint(Kind.NOT_FOUND, _NO_RAMMING, buttons=offer)
    what = dotted(scene.t.say(terms.SKILL_CHECK), _name(args), _narration(scene, args))
    return Trial(_totals(scene, args), what, percent_modifier(args), scene.table.is_on(Setting.SKILL_TIES))


def _play(ctx: Context, trial: Trial) -> Tried:
    ctx.table.deadreign.forget_loose_hit(ctx.sender)
    return trial, [(sheet, trial.roll(sheet, total, ctx.dice.of(sheet.name, "skill"))) for sheet, total in trial.totals]


def _show(view: View, tried: Tried) -> Reply:
    trial, checks = tried
    headlines = [skill_roll(view, sheet, check) for sheet, check in checks]
    notes = skill_notes(view, checks)
    if any(words.RAMMING.within(view.args.scanner.folded)):
        notes.append(view.t.line(_NO_RAMMING))
    return verdict_reply(view, trial.what, headlines, notes=notes)


def skill_odds(ctx: Context, trial: Trial) -> Reply:
    totals = {sheet.name: total for sheet, total in trial.totals}
    sheet, total = trial.totals[0]
    target = plain(skill_target(ctx.t, total, trial.modifier, sheet.labelled(SKILLS)))
    sheets = [sheet for sheet, _ in trial.totals]
    return verdict_odds(
        ctx, trial.what, sheets, lambda sheet, dice: trial.roll(sheet, totals[sheet.name], dice).success, target
    )


TRY = Action(_read, _play, _show, odds=skill_odds)
SKILL = Command(
    words=words.SKILL,
    also=(words.UNLEARN,),
    keywords=Words("keywords", "skill roll, percentile, try to, check, percent"),
    run=TRY,
    summary=N_("Skill check: 1D100, lower than the Skill total"),
    examples=(N_("/skill 55"), N_("/skill 45% -10 #climbing")),
    options=(TOTAL, SKILL_NAME, PERCENT_MODIFIER, *ACTORS, EVERYONE, OWN_D100, RAMMING, UNKNOWN_SKILL),
    rolls=True,
    passive=True,
    menu=True,
    switches=(Switch.of(Setting.SKILL_TIES, words.SKILL_TIES, N_("A roll equal to the Skill total passes.")),),
)
