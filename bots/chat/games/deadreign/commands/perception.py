"""`/perception`: against a rung of the ladder, a number, or somebody who hides."""

from collections.abc import Sequence
from dataclasses import dataclass

from bots.chat.games.deadreign import options, terms, words
from bots.chat.games.deadreign.actors import ACTORS, rollers, unnumbered
from bots.chat.games.deadreign.commands.checks import SKILL_NAME
from bots.chat.games.deadreign.narration import NARRATION
from bots.chat.games.deadreign.render import rolls
from bots.chat.games.deadreign.render.checks import judged, verdict_odds, verdict_reply
from bots.chat.games.deadreign.skills import DETECTING, HIDING, best_of, skill_of
from bots.chat.model.complaint import Complaint
from bots.chat.model.reply import Line, Reply
from bots.chat.parse import names
from bots.chat.parse.options import Args, Option, flag
from bots.chat.text.layout import dotted, faint, rows
from bots.chat.text.translator import N_, Term
from bots.chat.text.words import Words
from bots.chat.toolkit import vocabulary
from bots.chat.toolkit.action import Action, View
from bots.chat.toolkit.actors import EVERYONE, SOME_NAME
from bots.chat.toolkit.buttons import retyped
from bots.chat.toolkit.command import Command
from bots.chat.toolkit.context import Context
from bots.chat.toolkit.scene import Scene
from engine.deadreign import D20, Bonus, Check, Rung, Sheet, Side, blank, spot
from engine.deadreign.checks import perception_modifiers
from engine.deadreign.unseen import with_total
from engine.dice import Dice
from engine.errors import Kind
from engine.projection import Sight, shown, veiled

_LADDER = {
    Rung.TRIVIAL: (Words("deadreign option", "trivial"), Term("deadreign", "Trivial")),
    Rung.EASY: (Words("deadreign option", "easy"), Term("deadreign", "Good light, clear")),
    Rung.HARD: (Words("deadreign option", "hard"), Term("deadreign", "Dim, noisy")),
    Rung.DARK: (Words("deadreign option", "dark"), Term("deadreign", "Dark, chaotic")),
    Rung.ZOMBIE: (words.ZOMBIE, Term("deadreign", "Zombie, danger")),
    Rung.CUNNING: (Words("deadreign option", "cunning"), Term("deadreign", "Cunning threat")),
    Rung.SUDDEN: (Words("deadreign option", "sudden"), Term("deadreign", "Sudden threat")),
}
RUNGS = {flag(spellings, slot=Rung): rung for rung, (spellings, _) in _LADDER.items()}
TARGET = Option(None, options.bare_number, "14", slot=Rung)
DIFFICULTY = Option(words.DIFFICULTY, options.number, slot=Rung)
PERCENT = Option(None, options.percent, "45%")
VERSUS = flag(vocabulary.VS, divides=True)
HIDER = Option(vocabulary.VS, unnumbered(names.target), SOME_NAME, divides=True)


@dataclass(frozen=True, slots=True)
class Look:
    lookers: Sequence[tuple[Sheet, Side]]
    against: int | Side | None
    """None while nobody has said how hard it is."""
    hider: Sheet
    what: str


@dataclass(frozen=True, slots=True)
class Looked:
    look: Look
    checks: Sequence[tuple[Sheet, Check]] = ()
    hidden: D20 | None = None


def _hiders_roll(looked: Looked, sight: Sight) -> D20 | None:
    """Its total is the number that a player has to beat."""
    if looked.hidden is None or not sight.hides(looked.look.hider):
        return looked.hidden
    return veiled(looked.hidden) if all(sight.hides(each) for each, _ in looked.checks) else with_total(looked.hidden)


shown(Looked, hidden=_hiders_roll)
shown(Look, lookers=lambda look, sight: (), against=lambda look, sight: None)


def _skill(side: Args, sheet: Sheet, usual: Sequence[Words]) -> int | None:
    """The percentage or the skill that was named, or else the sheet's best of the usual ones."""
    if PERCENT in side:
        return side.get(PERCENT)
    if (name := side.get(SKILL_NAME)) is not None:
        return skill_of(sheet, name)
    return best_of(sheet, usual)


def _read(scene: Scene, args: Args) -> Look:
    """Against one who hides, the perceiver has a skill, and only the bonus that stands before `vs`."""
    (own, *others), sheets = args.parts(), rollers(scene, args, on_turn=True)
    if others[1:]:
        raise Complaint(Kind.SYNTAX, "One roll has one other side.\nLike this: `/perception 45% vs 60%`")
    options.one_of_these(args, TARGET, DIFFICULTY, *RUNGS)
    rung = options.chosen(args, RUNGS)
    target, what = (
        rung.target if rung else next(iter([*args.all(TARGET), *args.all(DIFFICULTY)]), None),
        scene.t.say(terms.PERCEPTION),
    )
    if len(args.all(TARGET)) > 1 or ((PERCENT in args or HIDER in args) and target is not None):
        raise Complaint(
            Kind.SYNTAX, "Give a target, or percentages for both sides.\nLike this: `/perception 45% vs 60%`"
        )
    if target is not None or not (others or PERCENT in args or SKILL_NAME in args):
        what = dotted(what, scene.t.say(_LADDER[rung][1]) if rung else None)
        return Look([(each, Side(0, options.bonus(args))) for each in sheets], target, blank(), what)
    name = args.get(HIDER)
    hiders = scene.table.deadreign.named(name) if name else [blank()]
    skills = [skill for each in hiders if others and (skill := _skill(others[0], each, HIDING)) is not None]
    if not others or not (skills or options.bonus(others[0]) != Bonus()):
        raise Complaint(Kind.SYNTAX, "I need the skill of the one who hides.\nLike this: `/perception vs 60%`")
    lookers = [(each, Side(_skill(own, each, DETECTING) or 0, options.bonus(own))) for each in sheets]
    hider = next((each for each in hiders if not scene.sees(each)), hiders[0])
    return Look(lookers, Side(max(skills, default=0), options.bonus(others[0])), hider, what)


def _play(ctx: Context, look: Look) -> Looked:
    if look.against is None:
        return Looked(look)
    ctx.table.deadreign.forget_loose_hit(ctx.sender)
    checks, hidden = spot(look.lookers, look.against, ctx.dice)
    return Looked(look, [(sheet, check) for (sheet, _), check in zip(look.lookers, checks, strict=True)], hidden)


def _ladder(view: View) -> Reply:
    t = view.t
    return Reply(
        caption=t.say(terms.PERCEPTION),
        headline=t.say("How hard is it to notice?"),
        body=(t.line("Against somebody who hides: `/perception vs 60%`"),),
        buttons=rows(
            retyped(view.args, f"{rung.target} {t.say(name)}", word) for rung, (word, name) in _LADDER.items()
        ),
    )


def _show(view: View, looked: Looked) -> Reply:
    t, checks, before, notes = view.t, looked.checks, list[Line](), list[Line]()
    if not checks:
        return _ladder(view)
    if looked.hidden:
        roll = rolls.d20_line(view, looked.look.hider, looked.hidden, told=any(view.sees(each) for each, _ in checks))
        before.append(t.line("{name}: {roll}", name=view.args.get(HIDER) or t.say("The one who hides"), roll=roll))
        if any(check.roll.total == check.target and view.sees(sheet) for sheet, check in checks):
            notes.append(faint(t.say("A tie goes to the one who looks.")))
    return verdict_reply(view, looked.look.what, [judged(view, *each) for each in checks], before=before, notes=notes)


def _odds(ctx: Context, look: Look) -> Reply:
    if (against := look.against) is None:
        raise Complaint(Kind.SYNTAX, "Say how hard it is.\nLike this: `/odds perception 14`")
    ctx.require_seen(look.hider)
    sides = {sheet.name: side for sheet, side in look.lookers}

    def passes(sheet: Sheet, dice: Dice) -> bool:
        return spot([(sheet, sides[sheet.name])], against, dice)[0][0].success

    formula = terms.formula(ctx.t, perception_modifiers(*look.lookers[0]))
    return verdict_odds(ctx, look.what, [sheet for sheet, _ in look.lookers], passes, formula)


PERCEPTION = Command(
    words=words.PERCEPTION,
    keywords=Words("keywords", "look around, listen, notice, scout, keep watch, examine"),
    run=Action(_read, _play, _show, odds=_odds),
    summary=N_("Perception: 1D20 against how hard it is, or against one who hides"),
    examples=(N_("/perception 14"), N_("/perception dark all"), N_("/perception 45% vs 60%")),
    options=(
        TARGET,
        DIFFICULTY,
        *RUNGS,
        *options.BONUSES,
        PERCENT,
        SKILL_NAME,
        VERSUS,
        HIDER,
        *ACTORS,
        EVERYONE,
        NARRATION,
    ),
    rolls=True,
    passive=True,
    menu=True,
)
