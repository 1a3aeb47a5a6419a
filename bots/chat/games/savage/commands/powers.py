"""`/cast`, `/maintain`, and `/power` for a table's own."""

from dataclasses import replace
from typing import NamedTuple

from bots.chat.games.savage import actors, content_words, options, readers, results, targets, terms, words
from bots.chat.games.savage.render import conditions, odds, powers, rolls, turns
from bots.chat.model.complaint import Complaint
from bots.chat.model.reply import Button, Reply, Tone
from bots.chat.parse import names, values
from bots.chat.parse.options import Args, Option, flag
from bots.chat.parse.scanner import Scanner
from bots.chat.text.dice import notation
from bots.chat.text.folding import fold
from bots.chat.text.layout import dotted, rows
from bots.chat.text.translator import N_, Term
from bots.chat.text.words import Words
from bots.chat.toolkit import actors as cast
from bots.chat.toolkit import vocabulary
from bots.chat.toolkit.action import Action, View
from bots.chat.toolkit.buttons import retyped, undo
from bots.chat.toolkit.command import Command
from bots.chat.toolkit.context import Context
from bots.chat.toolkit.scene import Scene
from engine import savage
from engine.dice import parse_expression
from engine.effects import Held
from engine.errors import Kind
from engine.savage import Cast, Casting, Choice, Mark, Power, Sheet, Status, Trait
from engine.savage.casting import strike_of
from engine.savage.traits import ATTRIBUTES

_SOME_POWER = Term("placeholder in help", "POWER")
_usual_power = values.one_of({named: power for power, named in content_words.POWERS.items()})


def _powers_by_name(scanner: Scanner) -> dict[str, str]:
    """Each spelling of the game's powers, the table's own, and those that sheets have only by name."""
    usual = {spelling: power for power, named in content_words.POWERS.items() for spelling in named.languages}
    own = [each.name for each in scanner.scene.table.savage.powers]
    own += names.belongings(scanner, lambda sheet: sheet.powers)
    return usual | {name: name for name in own if name not in content_words.POWERS}


def _power(scanner: Scanner) -> str | None:
    start, known = scanner.position, _powers_by_name(scanner)
    usual, end = _usual_power(scanner), scanner.position
    scanner.position = start
    own = {name: power for name, power in known.items() if power not in content_words.POWERS}
    if usual and not any(scanner.folded.startswith(fold(name), start) and start + len(name) > end for name in own):
        scanner.position = end
        return usual
    printed = {content_words.name_of(scanner.scene.t, power): power for power in known.values()}
    name = names.known(lambda scene: printed)(scanner)
    return name and printed[name]


POWER = Option(None, _power, _SOME_POWER)
NEW_POWER = Option(None, names.new_name, _SOME_POWER, fallback=True)
USUAL_POWER = Option(None, _usual_power)
COST = Option(words.COST, values.number, "2")
SHORT = Option(Words("savage option, of a casting", "short, shorting"), values.number, "2")
TRAIT = Option(None, readers.trait, Term("placeholder in help", "TRAIT"), repeats=True)
DAMAGE = Option(words.ON_DAMAGE, values.unspaced_dice, "2d6")
OFF = flag(vocabulary.OFF)
_CHOICES = {
    Choice.MELEE: Words("savage option, of a casting", "melee"),
    Choice.SHOTS: Words("savage option, of a casting", "shots, ranged"),
    Choice.SHAKEN: words.SHAKEN,
    Choice.DISTRACTED: content_words.CONDITIONS[Status.DISTRACTED],
    Choice.VULNERABLE: content_words.CONDITIONS[Status.VULNERABLE],
}
CHOICE = Option(None, values.one_of({named: choice for choice, named in _CHOICES.items()}))


class Casts(NamedTuple):
    sheet: Sheet
    casting: Casting


def _which_power(scene: Scene, args: Args, sheet: Sheet) -> Complaint:
    powers = (sheet.powers if scene.sees(sheet) else []) or list(savage.known_powers(scene.table.savage))
    offers = [retyped(args, content_words.name_of(scene.t, each), terms.power_word(scene.t, each)) for each in powers]
    return Complaint(Kind.SYNTAX, "Which power?", buttons=offers[: len(content_words.POWERS)])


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
    if named[1:]:
        raise options.contradiction()
    return changed, next(iter(named), None)


def _aimed(scene: Scene, args: Args, sheet: Sheet, power: Power | None) -> list[Sheet | Mark]:
    """In a fight a hostile power asks for its target, and a button for any power does."""
    state, named = scene.table.savage, targets.called(args)
    if named or targets.TOUGHNESS in args:
        aimed = targets.resolved(scene, args, named)
        if power and power.aimed and len(named) == 1 and aimed[1:]:
            raise targets.which(args, aimed)
        return aimed
    allies = [each for each in (state.cast() if sheet.owner is None else state.heroes()) if each.can_be_attacked]
    if power and power.hostile and state.fight and (enemies := state.enemies_of(sheet)):
        if args.reference is not None and not enemies[1:]:
            return [*enemies]
        raise targets.whom(args, (each.name for each in enemies))
    if power and not power.hostile and args.reference is not None and allies[1:]:
        raise targets.whom(args, (each.name for each in allies), to_help=True)
    return []


def _read(scene: Scene, args: Args) -> Casts:
    targets.require_no_actor_among(args)
    sheet = actors.sheet_of(scene, args, acting=True)
    if (name := args.get(POWER)) is None:
        raise _which_power(scene, args, sheet)
    power = savage.known_powers(scene.table.savage).get(name)
    changed, skill = _traits(scene, args, power)
    casting = Casting(
        power=name,
        ask=replace(options.ask_of(args), trait=skill),
        targets=_aimed(scene, args, sheet, power),
        cost=args.get(COST),
        short=args.get(SHORT, 0),
        trait=changed,
        choice=args.get(CHOICE),
    )
    return Casts(sheet, casting)


def _cast(ctx: Context, intent: Casts) -> Cast:
    with actors.discreetly(ctx, intent.sheet):
        return savage.cast(ctx.table, ctx.sender, *intent, ctx.dice)


def _odds(ctx: Context, intent: Casts) -> Reply:
    check, spell = savage.plan_cast(ctx.table.savage, *intent)
    name = content_words.name_of(ctx.t, spell.power)
    if spell.damage:
        return odds.of_attack(ctx, intent.sheet, check, strike_of(check, spell), name)
    hostile = (power := savage.known_powers(ctx.table.savage).get(spell.power)) and power.hostile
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


def _read_upkeep(scene: Scene, args: Args) -> Keeping:
    option = cast.TARGET if cast.TARGET in args else options.WHO
    target = cast.single(args, option, scene.table.savage.named(args.get(option, ""))) if option in args else None
    return Keeping(actors.sheet_of(scene, args), args.get(POWER), target)


def _maintain(ctx: Context, intent: Keeping) -> Kept:
    with actors.discreetly(ctx, intent.sheet):
        return Kept(intent.sheet, savage.maintain(ctx.table.savage, *intent))


def _show_upkeep(view: View, kept: Kept) -> Reply:
    lines = [
        conditions.named(name, terms.effect_text(view.t, held)) for name, held in kept.powers if rolls.sees(view, name)
    ]
    reply = Reply(
        headline=f"✨ {kept.sheet.name}: {view.t.say('powers renewed')}",
        tone=Tone.GOOD,
        body=rolls.body(*lines, conditions.points_line(view, kept.sheet, -len(kept.powers))),
        result={**results.state_of(view, kept.sheet), **({"spent": len(kept.powers)} if view.sees(kept.sheet) else {})},
    )
    return turns.carried_on(view, reply)


class Defining(NamedTuple):
    """With no `cost` it is forgotten, and with no `name` the powers are only listed."""

    name: str | None = None
    cost: int | None = None
    damage: str = ""


def _read_definition(scene: Scene, args: Args) -> Defining:
    """Anyone may add a power. To change one that the table knows is the GM's."""
    known = savage.known_powers(scene.table.savage)
    if not args.given:
        return Defining()
    if (USUAL_POWER in args) == (NEW_POWER in args):
        raise Complaint(Kind.SYNTAX, "A power needs one name, in quotes if it has several words, and its cost.")
    name = args.get(USUAL_POWER) or names.existing(args.get(NEW_POWER, ""), _powers_by_name(args.scanner).values())
    if old := known.get(name):
        scene.table.require_gm(scene.sender)
    if OFF in args:
        return Defining(name)
    cost = old.cost if old and DAMAGE in args and COST not in args else args.get(COST)
    if cost is None:
        raise Complaint(Kind.SYNTAX, "A power needs one name, in quotes if it has several words, and its cost.")
    return Defining(name, cost, str(args.get(DAMAGE) or (old.damage if old else "")))


def _define(ctx: Context, intent: Defining) -> Defining:
    if intent.name and intent.cost is None:
        savage.forget_power(ctx.table.savage, intent.name)
    elif intent.name and intent.cost is not None:
        savage.define_power(ctx.table.savage, intent.name, intent.cost, intent.damage)
    return intent


def _show_powers(view: View, done: Defining) -> Reply:
    t, known = view.t, savage.known_powers(view.table.savage)

    def described(power: Power) -> str:
        dice = power.damage and t.say("Damage {dice}", dice=notation(t, parse_expression(power.damage)))
        return dotted(t.option(words.COST, str(power.cost)), dice)

    result = {"powers": {name: power.cost for name, power in known.items()}}
    if done.name is None:
        lines = (conditions.named(content_words.name_of(t, name), described(power)) for name, power in known.items())
        return Reply(headline=f"✨ {t.say(Term('savage', 'Powers'))}", body=tuple(lines), result=result)
    name, power = content_words.name_of(t, done.name), known.get(done.name)
    offer = view.button(f"✨ {name}", words.CAST, terms.power_word(t, done.name)) if power else None
    what = described(power) if power else t.say("no longer a power here")
    return Reply(headline=f"✨ {name}: {what}", buttons=rows([offer, undo(view)]), result=result)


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
        N_("/cast stun vs Wolf cost 3 short 1"),
    ),
    options=(
        *(POWER, targets.TARGET, targets.ANOTHER_TARGET, COST, SHORT, CHOICE, TRAIT, cast.ACTOR),
        *(options.DICE, options.TARGET_NUMBER, targets.TOUGHNESS),
        *options.BONUS_OPTIONS,
        *options.SITUATION_OPTIONS,
    ),
    usual_fixes=((words.COVER, None), (words.DARK, None), (words.TWO_ACTIONS, None)),
    rolls=True,
)
MAINTAIN = Command(
    words=words.MAINTAIN,
    keywords=Words("keywords", "keep up, sustain, prolong, extend the power"),
    run=Action(_read_upkeep, _maintain, _show_upkeep),
    summary=N_("Renew lasting powers, for a Power Point each"),
    examples=(N_("/maintain"), N_("/maintain protection vs Boris")),
    options=(POWER, options.WHO, cast.TARGET, cast.ACTOR),
)
DEFINE = Command(
    words=Words("command", "power, powers"),
    keywords=Words("keywords", "spell list, my spells, custom power, new spell, homebrew power"),
    run=Action(_read_definition, _define, _show_powers),
    summary=N_("List the powers, or make one of your own"),
    examples=(N_("/power"), N_("/power flame cost 2 damage 2d6")),
    options=(USUAL_POWER, NEW_POWER, COST, DAMAGE, OFF),
)
