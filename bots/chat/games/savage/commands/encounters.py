"""`/quick`, `/social` and `/fall`."""

from dataclasses import replace
from typing import NamedTuple

from bots.chat.games.savage import actors, options, results, targets, terms, words
from bots.chat.games.savage.actors import Rolling
from bots.chat.games.savage.commands import tasks
from bots.chat.games.savage.render import blows, odds
from bots.chat.model.complaint import Complaint
from bots.chat.model.reply import Reply
from bots.chat.parse import names, values
from bots.chat.parse.options import Args, Option, flag
from bots.chat.parse.scanner import Scanner
from bots.chat.text.layout import dotted
from bots.chat.text.translator import N_
from bots.chat.text.words import Words
from bots.chat.toolkit import actors as cast
from bots.chat.toolkit.action import Action, View
from bots.chat.toolkit.buttons import retyped
from bots.chat.toolkit.command import Command
from bots.chat.toolkit.context import Context
from bots.chat.toolkit.scene import Scene
from engine import savage
from engine.errors import Kind, NotFoundError
from engine.roster import RosterReason
from engine.savage import Damage, Hit, Mark, Sheet, Side, Trait
from engine.savage.falling import fall_damage
from engine.savage.opposed import plan_contest
from engine.savage.tasks import Briefing

DANGEROUS = flag(Words("savage option, of a Quick Encounter", "dangerous, deadly"))
_USUAL_FALLS = (4, 8, 12, 20)


class Quick(NamedTuple):
    """With an `ask`, everyone rolls it at once."""

    modifier: int
    dangerous: bool
    briefing: Briefing
    ask: savage.Ask | None


def _read_quick(scene: Scene, args: Args) -> Quick | tasks.Intent:
    state = scene.table.savage
    going = savage.tasks.going(state) is state.encounter and state.encounter and not state.encounter.defender
    if tasks.OFF in args or (going and DANGEROUS not in args and (args.given[1:] or cast.MODIFIER not in args)):
        return tasks.going_on(scene, args)
    scene.table.require_gm(scene.sender)
    said = tasks.briefing(args, cast.MODIFIER, DANGEROUS, cast.EVERYONE)
    if said is None or (cast.EVERYONE in args and len(said.skills) != 1):
        text = N_("A Quick Encounter takes a modifier and its skills.\nLike this: `/quick -2 dangerous stealth`")
        raise Complaint(Kind.SYNTAX, text)
    ask = savage.Ask(trait=said.skills[0]) if cast.EVERYONE in args else None
    return Quick(cast.modifier(args), DANGEROUS in args, said, ask)


def _play_quick(ctx: Context, intent: Quick | tasks.Intent) -> tasks.Outcome:
    if not isinstance(intent, Quick):
        return tasks.play(ctx, intent)
    state = ctx.table.savage
    begun = savage.tasks.begin_quick(ctx.table, intent.modifier, intent.briefing, dangerous=intent.dangerous)
    return tasks.play(ctx, Rolling([*map(state.get, begun.order)], intent.ask)) if intent.ask else begun


def _quick_odds(ctx: Context, intent: Quick | tasks.Intent) -> Reply:
    return tasks.chances(ctx, None if isinstance(intent, Quick) else intent)


class Social(NamedTuple):
    """One who has a character makes the `first` roll at once."""

    defender: Sheet
    label: str
    first: Rolling | None


def _read_social(scene: Scene, args: Args) -> Social | tasks.Intent:
    state, option = scene.table.savage, cast.TARGET if cast.TARGET in args else options.WHO
    name = cast.one_name(args, cast.TARGET, options.WHO)
    defender = cast.single(args, option, state.named(name)) if name else None
    now = state.encounter.defender if state.encounter and savage.tasks.going(state) is state.encounter else None
    speaks = cast.ACTOR in args or options.DICE in args or (state.active_of(scene.sender) and not scene.runs_cast)
    if tasks.OFF in args:
        return tasks.going_on(scene, args)
    if now and (defender is None or defender.name == now):
        return tasks.rolling(scene, args) if speaks else None
    if defender is None:
        raise targets.whom(args, (each.name for each in state.cast() if each.standing))
    return Social(defender, args.label, Rolling([actors.roller(scene, args)], options.ask_of(args)) if speaks else None)


def _play_social(ctx: Context, intent: Social | tasks.Intent) -> tasks.Outcome:
    if not isinstance(intent, Social):
        return tasks.play(ctx, intent)
    begun = savage.tasks.begin_social(ctx.table, intent.defender, Briefing(intent.label))
    return tasks.play(ctx, intent.first) if intent.first else begun


def _social_odds(ctx: Context, intent: Social | tasks.Intent) -> Reply:
    if not (isinstance(intent, Social) and intent.first):
        return tasks.chances(ctx, None if isinstance(intent, Social) else intent)
    speaker, ask = intent.first.one, replace(intent.first.ask, trait=intent.first.ask.trait or Trait.PERSUASION)
    ctx.require_seen(speaker, intent.defender)
    check, answer = plan_contest(ctx.table.savage, speaker, ask, intent.defender, savage.Ask(trait=Trait.SPIRIT))
    assert answer is not None  # The defence was given.
    return odds.of_contest(ctx, Side.ATTACKER, check, answer)


def _height(scanner: Scanner) -> int | None:
    height = values.number(scanner)
    scanner.word(words.YARDS)
    return height


HEIGHT = Option(None, _height, "8")
FALLER = Option(None, names.patient, cast.SOME_NAME, repeats=True)


class Falling(NamedTuple):
    damage: Damage
    marks: tuple[Mark, ...]


def _read_fall(scene: Scene, args: Args) -> Falling:
    state = scene.table.savage
    called = [*args.all(FALLER), *args.all(cast.ACTOR)]
    called = called or [each.name for each in cast.actors(scene, args, state)]
    if not called:
        raise NotFoundError(RosterReason.NO_CHARACTER)
    if (height := args.get(HEIGHT)) is None:
        offers = [retyped(args, str(each), str(each)) for each in _USUAL_FALLS]
        raise Complaint(Kind.SYNTAX, "How far, in yards or metres?", buttons=offers)
    fallen = targets.resolved(scene, args, list(dict.fromkeys(called)))
    return Falling(*savage.plan_harm(state, None, targets=fallen, dice=fall_damage(height)))


def _fall(ctx: Context, intent: Falling) -> list[Hit]:
    return savage.hurt(ctx.table, ctx.sender, None, intent.marks, intent.damage, ctx.dice)


def _show_fall(view: View, hits: list[Hit]) -> Reply:
    t, who = view.t, terms.names_text(hit.mark.name for hit in hits)
    fall = t.say("a fall of {height}", height=view.args.get(HEIGHT))
    return replace(
        blows.hurt(view, hits), caption=dotted(who, fall, blows.what(view, hits[0].damage, None), view.label)
    )


def _fall_odds(ctx: Context, intent: Falling) -> Reply:
    return odds.of_damage(ctx, None, intent.damage, intent.marks[0])


QUICK = Command(
    words=Words("command", "quick, quick encounter"),
    run=Action(_read_quick, _play_quick, tasks.show, results.figures, _quick_odds),
    summary=N_("A Quick Encounter: one check for each hero decides a scene"),
    examples=(N_("/quick -2"), N_("/quick dangerous stealth athletics"), N_("/quick -1 stealth all")),
    options=(DANGEROUS, tasks.OFF, *tasks.ROLL_OPTIONS),
    keywords=Words("keywords", "quick scene, quick combat, montage, one roll each, group challenge, skip the fight"),
)
SOCIAL = Command(
    words=Words("command", "social, social conflict"),
    run=Action(_read_social, _play_social, tasks.show, results.figures, _social_odds),
    summary=N_("A Social Conflict: three rounds of Persuasion against Spirit"),
    examples=(N_("/social vs Wolf"),),
    options=(cast.TARGET, options.WHO, tasks.OFF, *options.ROLL_OPTIONS, cast.ACTOR),
    keywords=Words("keywords", "negotiate, persuade, convince, debate, haggle, plead, talk into, trial, argue"),
)
FALL = Command(
    words=Words("command", "fall, falls, falling"),
    run=Action(_read_fall, _fall, _show_fall, results.figures, _fall_odds),
    summary=N_("Damage from a fall, by its yards or metres"),
    examples=(N_("/fall Anna 8"),),
    options=(HEIGHT, FALLER, cast.ACTOR, cast.EVERYONE),
    keywords=Words("keywords", "fell, drop from, off the roof, cliff, height, plummet, jump down, pit"),
    rolls=True,
)
