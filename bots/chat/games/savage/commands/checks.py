"""`/check` and `/support`."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any

from bots.chat.games.savage import actors, buttons, options, readers, results, terms, words
from bots.chat.games.savage.actors import Rolling
from bots.chat.games.savage.manoeuvre_words import MANOEUVRES
from bots.chat.games.savage.render import checks, odds
from bots.chat.model.complaint import Complaint
from bots.chat.model.reply import Button, Reply
from bots.chat.parse import names, values
from bots.chat.parse.names import quoted
from bots.chat.parse.options import Args, Given, Option
from bots.chat.text.translator import N_, signed
from bots.chat.text.words import Words
from bots.chat.toolkit import actors as cast
from bots.chat.toolkit import asking, vocabulary
from bots.chat.toolkit.action import Action
from bots.chat.toolkit.command import Command
from bots.chat.toolkit.context import Context
from bots.chat.toolkit.scene import Scene
from engine import savage
from engine.errors import Kind
from engine.savage import Attempt, Grade, Sheet, Situation, Supported, Trait
from engine.savage.checks import support_bonus
from engine.savage.traits import TRAIT_SIDES
from engine.savage.weapons import WEAPON_SKILLS

ROLLER = Option(None, names.character, fallback=True, repeats=True)
AGAINST = Option(words.AGAINST, values.number, "6", slot="tn")
AT_SOMEONE = Option(words.AGAINST, names.character)
AGAINST_TRAIT = Option(words.AGAINST, readers.trait)
_STANDS_FOR: dict[Option[Any], Option[Any]] = {ROLLER: cast.ACTOR, AGAINST: options.TARGET_NUMBER}
_ANSWERED_BY: dict[str, Trait] = {
    Trait.STEALTH: Trait.NOTICE,
    Trait.THIEVERY: Trait.NOTICE,
    Trait.NOTICE: Trait.STEALTH,
    Trait.PERSUASION: Trait.SPIRIT,
    Trait.GAMBLING: Trait.GAMBLING,
}
FOR_ALLY = Option(Words("savage option", "for"), names.target, cast.SOME_NAME)


def _object(scene: Scene, args: Args) -> Given | None:
    """A name that the roll may be aimed at: after `vs`, or a foe's after the trait, from one who has a character."""
    state, after_trait = scene.table.savage, False
    own = state.active_of(scene.sender)
    for each in args.given:
        after_trait |= each.option is options.TRAIT
        if each.option is AT_SOMEONE:
            return each
        if each.option is ROLLER and after_trait and own and state.named(each.value)[0].owner is None:
            return each
    return None


def _whose_roll(scene: Scene, args: Args, named: Given) -> Complaint:
    t, scanner, name, trait = scene.t, args.scanner, quoted(named.value), args.get(options.TRAIT)
    before = max((each.end for each in args.given if each.end <= named.opening), default=named.opening)
    plain, theirs = scanner.retyped(before, named.end, ""), t.option(vocabulary.AS, name)
    skill, offers = trait and terms.trait_word(t, trait), []
    if trait in WEAPON_SKILLS:
        rest = (scanner.typed[each.opening : each.end] for each in args.given if each is not named)
        offers.append(scene.button(f"⚔ {named.value}", vocabulary.ATTACK, vocabulary.VS, name, *rest))
    elif skill:
        bonus = f"{cast.modifier(args):+}" if cast.MODIFIER in args else None
        both = (skill, bonus, words.AGAINST, name)
        test = scene.button(t.say("Test: {skill}", skill=skill), words.TEST, *both)
        answer = _ANSWERED_BY.get(trait or "")
        contest = scene.button(t.say("Opposed roll"), words.OPPOSED, *both, answer and words.TRAITS[answer])
        offers += (contest, test) if answer else (test, contest)
    offers.append(Button(t.say("Just my roll"), plain))
    if scene.runs_cast:
        offers.append(Button(theirs, scanner.retyped(before, named.end, theirs)))
    return Complaint(Kind.SYNTAX, "Is {name} the target, or the one who rolls?", name=named.value, buttons=offers)


def _spelt_out(args: Args) -> Args:
    """In a check a bare name means `as`, and `vs 6` the target number."""
    if any(short in args and full in args for short, full in _STANDS_FOR.items()):
        raise options.contradiction()
    given = (replace(each, option=_STANDS_FOR.get(each.option, each.option)) for each in args.given)
    return replace(args, given=tuple(given))


def _with_others(scene: Scene, args: Args) -> tuple[Args, list[Sheet]]:
    """Of several who are named, the first stays among the options. They are all of one side."""
    state, named = scene.table.savage, [each for each in args.given if each.option in (ROLLER, cast.ACTOR)]
    sheets = {each.name: each for given in named for each in state.named(given.value)}
    if named[1:] and (len({each.friendly for each in sheets.values()}) > 1 or len(sheets) < len(named)):
        raise options.contradiction()
    first = {each.name for given in named[:1] for each in state.named(given.value)}
    others = [each for each in sheets.values() if each.name not in first and each.standing]
    return replace(args, given=tuple(it for it in args.given if it not in named[1:])), cast.controlled(scene, others)


def _ask_if_the_dark_hides(scene: Scene, args: Args, trait: str | None) -> None:
    """It hinders those who look, and not the one who sneaks."""
    light = next((each for each in args.given if each.option.slot is Situation.LIGHT), None)
    if light and light.option.worth and trait == Trait.STEALTH and args.reference is None:
        t, worth = scene.t, light.option.worth(light.value)
        readings = {t.say("Leave that out"): "", signed(worth): f"{worth:+}"}
        offers = (asking.instead(args, light, label, text) for label, text in readings.items())
        raise asking.ask(N_("Poor light is a penalty for those who look. Does it hinder this roll too?"), offers)


def _read(scene: Scene, args: Args) -> Rolling:
    if AGAINST_TRAIT in args:
        rest = args.scanner.typed[args.scanner.start :].strip()
        raise asking.ask(N_("Is it an opposed roll?"), [scene.button(scene.t.say("Opposed roll"), words.OPPOSED, rest)])
    if named := _object(scene, args):
        raise _whose_roll(scene, args, named)
    args, others = _with_others(scene, args)
    args = _spelt_out(args)
    ask, sheets = options.ask_of(args), [*actors.rollers(scene, args), *others]
    actors.require_die(scene, args, sheets[0])
    if ask.trait == Trait.SURVIVAL and (dying := next((each for each in sheets if each and each.dying), None)):
        raise asking.ask(N_("Is it the roll to survive? That is Vigor, and no skill."), [buttons.survive(scene, dying)])
    _ask_if_the_dark_hides(scene, args, ask.trait)
    return Rolling(sheets, ask)


def _play(ctx: Context, intent: Rolling) -> list[Attempt]:
    ctx.dice.ask(repeats=intent.sheets.count(None) if intent.sheets[1:] else 0)
    return savage.check(ctx.table, ctx.sender, intent.sheets, intent.ask, ctx.dice)


def _odds(ctx: Context, intent: Rolling, name: Callable[[Grade], str] | None = None) -> Reply:
    sheet = intent.one
    return odds.of_check(ctx, sheet, savage.plan(ctx.table.savage, sheet, intent.ask), name)


@dataclass(frozen=True, slots=True)
class Helping(Rolling):
    ally: Sheet | None


def _read_support(scene: Scene, args: Args) -> Helping:
    option = next((each for each in (FOR_ALLY, options.WHO, cast.TARGET) if each in args), None)
    ally = cast.single(args, option, scene.table.savage.named(args.get(option, ""))) if option else None
    helpers = actors.rollers(scene, args)
    helpers = [each for each in helpers if each is None or each is not ally] or helpers
    actors.require_die(scene, args, helpers[0])
    return Helping(helpers, options.ask_of(args), ally)


def _support(ctx: Context, intent: Helping) -> list[Supported]:
    return savage.support(ctx.table, ctx.sender, intent.sheets, intent.ally, intent.ask, ctx.dice)


def _support_odds(ctx: Context, intent: Helping) -> Reply:
    return _odds(ctx, intent, lambda grade: checks.bonus_text(ctx.t, support_bonus(grade.result)))


CHECK = Command(
    words=words.CHECK,
    keywords=Words("keywords", "trait roll, skill roll, attribute roll, skill, group roll"),
    run=Action(_read, _play, checks.rolled, results.figures, _odds),
    passive=True,
    summary=N_("A trait roll, with the Wild Die"),
    examples=(
        N_("/check d8"),
        N_("/check stealth -2"),
        N_("/check d8+1 tn 6 wild d10"),
        N_("/check d6 extra"),
        N_("/check shooting long cover 4"),
        N_("/check notice all"),
        N_("/check notice as Bandit group"),
    ),
    options=(
        *(*options.CHECK_OPTIONS, AGAINST, AT_SOMEONE, AGAINST_TRAIT, cast.ACTOR, ROLLER, cast.EVERYONE, options.SHOTS),
        *options.SITUATION_OPTIONS,
    ),
    rolls=True,
    usual_fixes=((words.DARK, None), (words.TWO_ACTIONS, None), (MANOEUVRES[Situation.CONVICTION], None)),
    short_form=readers.SHORT_FORM,
    own_dice=TRAIT_SIDES,
    menu=True,
)
SUPPORT = Command(
    words=Words("command", "support"),
    keywords=Words("keywords", "help a friend, aid another, back up, lend a hand"),
    also=(vocabulary.ASSIST,),
    run=Action(_read_support, _support, checks.rolled, results.figures, _support_odds),
    summary=N_("Roll to help an ally's next trait roll"),
    examples=(N_("/support persuasion for Boris"), N_("/support d8")),
    options=(
        options.WHO,
        FOR_ALLY,
        cast.TARGET,
        *options.CHECK_OPTIONS,
        cast.ACTOR,
        *options.SITUATION_OPTIONS,
    ),
    rolls=True,
)
