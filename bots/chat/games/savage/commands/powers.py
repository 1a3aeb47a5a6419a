"""`/cast` and `/maintain`."""

from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from bots.chat.games.savage import actors, content_words, options, readers, results, targets, terms, words
from bots.chat.games.savage.attack_reader import DAMAGE_BONUS
from bots.chat.games.savage.character_refusals import NEEDS_COST
from bots.chat.games.savage.effects import EFFECTS
from bots.chat.games.savage.power_names import on_own_sheets, read_power
from bots.chat.games.savage.render import conditions, odds, powers, rolls, turns
from bots.chat.games.savage.retyping import given_for, instead
from bots.chat.model.complaint import Complaint
from bots.chat.model.reply import Button, Reply, Tone
from bots.chat.parse import values
from bots.chat.parse.names import quoted
from bots.chat.parse.options import Args, Option, flag, said
from bots.chat.parse.scanner import Scanner
from bots.chat.text.layout import dotted
from bots.chat.text.translator import N_, Term
from bots.chat.text.words import Words
from bots.chat.toolkit import actors as cast
from bots.chat.toolkit import vocabulary
from bots.chat.toolkit.action import Action, View
from bots.chat.toolkit.asking import ask
from bots.chat.toolkit.buttons import retyped
from bots.chat.toolkit.campaign import library_of
from bots.chat.toolkit.command import Command
from bots.chat.toolkit.context import Context
from bots.chat.toolkit.scene import Scene
from engine import savage
from engine.effects import Held, net
from engine.errors import Kind, Refusal
from engine.savage import Cast, Casting, Choice, Mark, Power, PowerId, Sheet, Status, Trait
from engine.savage.casting import extras_of, strike_of
from engine.savage.own_content import OWN_POWERS, power_called
from engine.savage.power_points import upkeep
from engine.savage.recovery import needs_healing, require_wounded
from engine.savage.traits import ATTRIBUTES

SOME_POWER = Term("placeholder in help", "POWER")
MOST_OFFERED = 14
_A_POWER = Words("word before a power's name", "power, spell")
_FOR = Words("word before what a power costs", "for")


def _in_points(scanner: Scanner) -> int | None:
    """`3 PP`, or `for 3 PP`."""
    scanner.word(_FOR)
    scanner.skip_space()
    count = values.number(scanner)
    return count if count is not None and scanner.word(words.POINTS) else None


def _the_power(scanner: Scanner) -> str | None:
    """`the power bolt` is the bolt."""
    start = scanner.position
    if scanner.word(_A_POWER):
        scanner.skip_space()
        with suppress(Complaint, Refusal):
            if power := read_power(scanner):
                return power
    scanner.position = start
    return read_power(scanner)


POWER = Option(None, _the_power, SOME_POWER)
COST = Option(words.COST, values.number, "2")
IN_POINTS = Option(None, _in_points)
SHORT = Option(Words("savage option, of a casting", "short, shorting"), values.number, "2")
TRAIT = Option(None, readers.trait, Term("placeholder in help", "TRAIT"), repeats=True)
EXTRAS = {flag(named): extra for extra, named in content_words.EXTRAS.items()}
_CHOICES = {
    Choice.MELEE: Words("savage option, of a casting", "melee"),
    Choice.SHOTS: Words("savage option, of a casting", "shots, ranged"),
    Choice.SHAKEN: words.SHAKEN,
    Choice.DISTRACTED: content_words.CONDITIONS[Status.DISTRACTED],
    Choice.VULNERABLE: content_words.CONDITIONS[Status.VULNERABLE],
}
_ON_A_WEAPON = replace(targets.WEAPON, sample="")
"""Smite goes on whoever holds it."""
_BY_MAGIC = said(Words("words that only say that it is a casting", "by magic, with a spell"))
CHOICE = Option(None, values.one_of({named: choice for choice, named in _CHOICES.items()}))


def cost_of(args: Args) -> int | None:
    return args.get(COST) if COST in args else args.get(IN_POINTS)


class Casts(NamedTuple):
    sheet: Sheet
    casting: Casting


def _which_power(scene: Scene, args: Args, sheet: Sheet) -> Complaint:
    known = sheet.powers if scene.sees(sheet) else []
    powers = known or list(dict.fromkeys([*library_of(scene).names(OWN_POWERS), *content_words.POWERS]))
    offers = [retyped(args, content_words.name_of(scene.t, each), terms.power_word(scene.t, each)) for each in powers]
    return Complaint(Kind.SYNTAX, "Which power?", buttons=offers[:MOST_OFFERED])


def _at_what_cost(scene: Scene, args: Args, power: str) -> Complaint:
    t = scene.t
    offers = [retyped(args, t.option(words.COST, cost), words.COST, cost) for cost in "2358"]
    return Complaint(Kind.SYNTAX, NEEDS_COST, power=content_words.name_of(t, power), buttons=offers)


def _traits(scene: Scene, args: Args, power: Power | None) -> tuple[str | None, str | None]:
    """The trait that the power changes, and the skill that casts it."""
    named = args.all(TRAIT)
    if power and power.on_trait and not named:
        usual = (*ATTRIBUTES, Trait.FIGHTING, Trait.SHOOTING, Trait.NOTICE)
        end = next(each.end for each in args.given if each.option is POWER)
        offers = [
            Button(word, args.scanner.retyped(end, end, f" {word}"))
            for word in (terms.trait_word(scene.t, each) for each in usual)
        ]
        raise Complaint(Kind.SYNTAX, "Which trait does it change?", buttons=offers)
    changed = named.pop(0) if power and power.on_trait else None
    named = [each for each in named if each != Trait.STRENGTH]  # Nobody casts with it, and its word may mean a power.
    if named[1:]:
        raise options.contradiction()
    return changed, next(iter(named), None)


def _aimed(scene: Scene, args: Args, sheet: Sheet, power: Power | None) -> list[Sheet | Mark]:
    """In a fight a hostile power asks for its target, and a button for any power does."""
    state, named = scene.table.savage, targets.called(args)
    bare = (
        it
        for it in args.given
        if it.option is targets.ANOTHER_TARGET and args.scanner.typed[it.start : it.end].isdigit()
    )
    if power and not power.hostile and (number := next(bare, None)):
        cost = scene.t.option(words.COST, args.scanner.typed[number.start : number.end])
        readings = (cost, scene.t.option(vocabulary.VS, quoted(number.value)))
        raise ask(N_("Is that the cost, or a target?"), (instead(args, number, each) for each in readings))
    if named or targets.TOUGHNESS in args:
        aimed = targets.resolved(scene, args, named)
        if power and power.aimed and len(named) == 1 and aimed[1:]:
            raise targets.which(args, aimed)
        whole = [it for it in aimed if isinstance(it, Sheet) and scene.sees(it) and not needs_healing(it)]
        if power and power.id == PowerId.HEALING and len(whole) == len(aimed):
            require_wounded(whole[0])
        return aimed
    allies = [each for each in (state.cast() if sheet.owner is None else state.heroes()) if each.can_be_attacked]
    hurt = [each.name for each in allies if needs_healing(each)]
    if power and power.id == PowerId.HEALING and hurt and sheet.name not in hurt and not targets.at_all(args):
        raise targets.whom(args, hurt, to_help=True)
    if targets.at_all(args):
        return [*(state.enemies_of(sheet) if power and power.hostile else allies)]
    if power and power.hostile and state.fight and (enemies := state.enemies_of(sheet)):
        if args.reference is not None and not enemies[1:]:
            return [*enemies]
        raise targets.whom(args, (each.name for each in enemies))
    if (
        power
        and not (power.hostile or power.personal or power.on_the_dead)
        and args.reference is not None
        and allies[1:]
    ):
        raise targets.whom(args, (each.name for each in allies), to_help=True)
    return []


def _priced(scene: Scene, args: Args, casting: Casting) -> Casting:
    """A stated price that covers the power and its modifiers is the whole price, and they are not added again."""
    power, stated = casting.known, casting.cost
    if power is None or stated is None or stated == power.cost or (power.cost is None and COST in args):
        return casting
    added = net(extras_of(power, casting, len({each.name for each in casting.targets}) or 1))
    if stated >= (whole := (power.cost or 1) + added):
        return replace(casting, cost=stated - added)
    if added and (given := given_for(args, IN_POINTS)):
        t = scene.t
        offer = instead(args, given, t.option(words.COST, str(power.cost or 1)), t.option(words.COST, str(whole)))
        raise ask(N_("With its modifiers that costs {whole}, and not {stated}."), [offer], whole=whole, stated=stated)
    return casting


def _require_no_price_meant(scene: Scene, args: Args) -> None:
    """Where one word says both `as` and `for`, a player's `for 3` is the price, and not the third of a group."""
    given = given_for(args, cast.ACTOR)
    if given and not scene.runs_cast and (number := args.scanner.typed[given.start : given.end]).isdigit():
        offer = instead(args, given, scene.t.option(words.COST, number))
        if not any(scene.table.may_control(scene.sender, each) for each in scene.state.called(given.value)):
            raise ask(N_("Is that the cost?"), [offer])


def _read(scene: Scene, args: Args) -> Casts:
    _require_no_price_meant(scene, args)
    targets.require_no_actor_among(args)
    sheet = actors.sheet_of(scene, args, acting=True)
    if (name := args.get(POWER)) is None:
        raise _which_power(scene, args, sheet)
    power = power_called(library_of(scene), name)
    if cost_of(args) is None and (power is None or power.cost is None):
        raise _at_what_cost(scene, args, name)
    changed, skill = _traits(scene, args, power)
    casting = Casting(
        power=name,
        ask=replace(options.ask_of(args), trait=skill),
        targets=_aimed(scene, args, sheet, power),
        cost=cost_of(args),
        short=args.get(SHORT, 0),
        trait=changed,
        choice=args.get(CHOICE),
        extras=[extra for option, extra in EXTRAS.items() if option in args],
        ap=args.get(targets.AP, 0),
        damage_bonus=sum(args.all(DAMAGE_BONUS)),
        known=power,
    )
    return Casts(sheet, _priced(scene, args, casting))


def _cast(ctx: Context, intent: Casts) -> Cast:
    """To cast a secret power in the group is to show it."""
    sheet, casting = intent
    if casting.known and not ctx.state.screened:
        library_of(ctx).reveal(OWN_POWERS, casting.known.id)
        casting = replace(casting, known=replace(casting.known, secret=False))
    return savage.cast(ctx.table, ctx.sender, sheet, casting, ctx.dice)


def _odds(ctx: Context, intent: Casts) -> Reply:
    power = intent.casting.known and replace(intent.casting.known, secret=False)
    check, spell = savage.plan_cast(ctx.table.savage, intent.sheet, replace(intent.casting, known=power))
    name = content_words.name_of(ctx.t, spell.power)
    if spell.damage:
        return odds.of_attack(ctx, intent.sheet, check, strike_of(check, spell), name)
    hostile = power and power.hostile
    ctx.require_seen(*(ctx.table.savage.find(mark.name or "") for mark in spell.marks if hostile))
    reply = odds.of_check(ctx, intent.sheet, check)
    return replace(reply, caption=dotted(reply.caption, name))


class Keeping(NamedTuple):
    sheet: Sheet
    power: str | None
    target: Sheet | None


class Kept(NamedTuple):
    sheet: Sheet
    powers: list[tuple[str, Held]]
    spent: int


def _read_upkeep(scene: Scene, args: Args) -> Keeping:
    option = cast.TARGET if cast.TARGET in args else options.WHO
    target = cast.single(args, option, scene.table.savage.named(args.get(option, ""))) if option in args else None
    return Keeping(actors.sheet_of(scene, args), args.get(POWER), target)


def _maintain(ctx: Context, intent: Keeping) -> Kept:
    renewed = savage.maintain(ctx.table.savage, *intent, partial(power_called, library_of(ctx)))
    return Kept(intent.sheet, renewed, upkeep(ctx.table.savage, len(renewed)))


def _show_upkeep(view: View, kept: Kept) -> Reply:
    lines = [conditions.named(name, EFFECTS.text(view.t, held)) for name, held in kept.powers if rolls.sees(view, name)]
    reply = Reply(
        headline=f"✨ {kept.sheet.name}: {view.t.say('powers renewed')}",
        tone=Tone.GOOD,
        body=rolls.body(*lines, conditions.points_line(view, kept.sheet, -kept.spent)),
        result={**results.state_of(view, kept.sheet), **({"spent": kept.spent} if view.sees(kept.sheet) else {})},
    )
    return turns.carried_on(view, reply)


CAST = Command(
    words=words.CAST,
    keywords=Words("keywords", "magic, use a power, miracle, pray, conjure, fireball"),
    run=Action(_read, _cast, powers.was_cast, results.figures, _odds),
    summary=N_("Cast a power: the roll, the Power Points and what it does"),
    examples=(
        N_("/cast bolt vs Wolf"),
        N_("/cast protection"),
        N_("/cast blast vs Bandit"),
        N_("/cast boost fighting vs Boris"),
        N_("/cast bolt more damage ap 2 vs Wolf"),
        N_("/cast stun vs Wolf cost 3 short 1"),
    ),
    options=(
        *(POWER, targets.TARGET, targets.EVERY_ENEMY, targets.AT_ALL, targets.ANOTHER_TARGET),
        *(COST, IN_POINTS, SHORT, CHOICE, TRAIT, cast.ACTOR, _ON_A_WEAPON, _BY_MAGIC),
        *EXTRAS,
        *(DAMAGE_BONUS, targets.AP, options.DICE, options.TARGET_NUMBER, targets.TOUGHNESS),
        *(*options.BONUS_OPTIONS, options.EXPLAINED),
        *options.SITUATION_OPTIONS,
    ),
    usual_fixes=((words.COVER, None), (words.DARK, None), (words.TWO_ACTIONS, None)),
    rolls=True,
    answers_to=on_own_sheets,
)
MAINTAIN = Command(
    words=words.MAINTAIN,
    keywords=Words("keywords", "keep up, sustain, prolong, extend the power"),
    run=Action(_read_upkeep, _maintain, _show_upkeep),
    summary=N_("Renew lasting powers, for a Power Point each"),
    examples=(N_("/maintain"), N_("/maintain protection vs Boris")),
    options=(POWER, options.WHO, cast.TARGET, cast.ACTOR),
)
