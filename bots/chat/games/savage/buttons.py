"""Buttons for the likely next moves, and the pad's keys."""

from collections.abc import Iterable, Sequence

from bots.chat.games.savage import actors as acting
from bots.chat.games.savage import options, words
from bots.chat.games.savage.render import rolls as telling
from bots.chat.games.savage.words import TRAITS
from bots.chat.model.complaint import Complaint
from bots.chat.model.reply import Button
from bots.chat.parse.names import quoted
from bots.chat.parse.options import Args
from bots.chat.text.layout import rows
from bots.chat.text.translator import Term, Translator, signed
from bots.chat.toolkit import vocabulary
from bots.chat.toolkit.context import Context
from engine.errors import Kind
from engine.savage import Attempt, Hit, Life, Sheet, Trait, bennies, fight
from engine.savage.ledger import Blow
from engine.savage.modifiers import USUAL_STEPS
from engine.savage.recovery import open_blows
from engine.savage.rerolls import obstacle
from engine.savage.traits import ATTRIBUTES, CORE_SKILLS, TRAIT_SIDES

MAX_ENEMIES = 12
MAX_NAMED = 6
"""Of any one kind of button that names a character."""

Rows = tuple[tuple[Button, ...], ...]


def trait_word(t: Translator, trait: str) -> str:
    """A trait as it is written inside a command."""
    return t.word(TRAITS[trait]) if trait in TRAITS else quoted(trait)


def _can_pay(ctx: Context, actor: str | None) -> bool:
    sheet = ctx.table.savage.find(actor or "")
    return sheet is None or bennies.available(ctx.table.savage, sheet) > 0


def benny(ctx: Context, attempt: Attempt, label: str | None = None) -> Button | None:
    """A reroll, if one is allowed and can be paid for."""
    memo = next((each for each in ctx.table.savage.memos if each.number == attempt.number), None)
    if memo is None or obstacle(memo) or not _can_pay(ctx, attempt.actor):
        return None
    return ctx.button(label or ctx.t.say(Term("savage button", "Benny")), words.BENNY, reference=attempt.number)


def bennies_for(ctx: Context, attempts: Iterable[Attempt]) -> list[Button | None]:
    """Among many rolls, a reroll for each Wild Card."""
    state = ctx.table.savage
    wild = [each for each in attempts if (sheet := state.find(each.actor or "")) and sheet.wild_card]
    return [benny(ctx, each, ctx.t.say("Benny: {name}", name=each.actor)) for each in wild[:MAX_NAMED]]


def benny_on_damage(ctx: Context, hit: Hit, label: str | None = None) -> Button | None:
    if not (hit.damage.is_rolled and _can_pay(ctx, hit.attacker)):
        return None
    return ctx.button(label or ctx.t.say("Benny: damage"), words.BENNY, words.ON_DAMAGE, reference=hit.ticket)


def after_harm(ctx: Context, sheets: Sequence[Sheet], hits: Sequence[Hit] = ()) -> list[Button]:
    """For each Wild Card: a Soak of the first open one of `hits`, else of its oldest blow; the roll to survive."""
    state, t, buttons = ctx.table.savage, ctx.t, []
    for sheet in [each for each in sheets if each.wild_card][:MAX_NAMED]:
        name = quoted(sheet.name)
        blows = [step.entry.number for step in open_blows(state, sheet) if isinstance(step.entry, Blow)]
        blows = [hit.number for hit in hits if hit.number in blows] or blows
        if blows and _can_pay(ctx, sheet.name):
            buttons.append(ctx.button(t.say("Soak: {name}", name=sheet.name), words.SOAK, name, reference=blows[0]))
        if sheet.dying and not (state.fight and sheet.condition.life is Life.BLEEDING):
            buttons.append(survive(ctx, sheet))
    return buttons


def survive(ctx: Context, sheet: Sheet) -> Button:
    label = ctx.t.say("Survive: {name}", name=sheet.name)
    return ctx.button(label, words.SURVIVE, quoted(sheet.name), reference=ctx.table.last_number)


def rally(ctx: Context, name: str, *, by_roll: bool = True) -> list[Button]:
    """The Spirit roll and the Benny, for a Shaken character or a group that has some."""
    t, now = ctx.t, ctx.table.last_number
    shaken = [each for each in ctx.table.savage.called(name) if each.standing and each.condition.shaken]
    buttons = []
    if shaken and by_roll:
        buttons.append(ctx.button(t.say("Spirit roll"), words.UNSHAKE, quoted(name), reference=now))
    if len(shaken) == 1 and _can_pay(ctx, shaken[0].name):
        one = quoted(shaken[0].name)
        buttons.append(ctx.button(t.say("Benny: unshake"), words.UNSHAKE, one, words.WITH_BENNY, reference=now))
    return buttons


def enemies(ctx: Context, sheet: Sheet) -> list[Sheet]:
    """Those who stand on the other side of the fight."""
    state = ctx.table.savage
    others = state.heroes() if sheet.owner is None else state.cast()
    return [each for each in others if each.standing and state.fight and state.fight.place_of(each)]


def _attacks(ctx: Context, name: str) -> list[Button]:
    """One for each enemy. The Shaken of a group sit the attack out."""
    standing = [each for each in ctx.table.savage.members(name) if each.standing]
    able = [each for each in standing if not each.condition.shaken]
    only = words.UNSHAKEN if len(able) < len(standing) else None
    return [
        ctx.button(
            f"⚔ {enemy.name}",
            vocabulary.ATTACK,
            *(vocabulary.AS, quoted(name), only, vocabulary.VS, quoted(enemy.name)),
            reference=ctx.table.last_number,
        )
        for enemy in (enemies(ctx, able[0])[:MAX_ENEMIES] if able else ())
    ]


def next_turn(ctx: Context) -> Button | None:
    state = ctx.table.savage
    if state.fight is None:
        return None
    last = state.fight.turn is None or state.after(state.fight.turn) is None
    label = Term("savage button", "Next round") if last else Term("savage button", "Next")
    return ctx.button(ctx.t.say(label), vocabulary.NEXT, reference=ctx.table.last_number)


def end_fight(ctx: Context) -> Button | None:
    """Offered once one side has nobody left standing."""
    state = ctx.table.savage
    fighting = [each for each in state.characters if state.fight and state.fight.place_of(each)]
    sides = {each.owner is None for each in fighting}
    if sides == {each.owner is None for each in fighting if each.standing}:
        return None
    return ctx.button(
        ctx.t.say(Term("savage button", "End the fight")), vocabulary.END, reference=ctx.table.last_number
    )


def onward(ctx: Context) -> Rows:
    return rows([next_turn(ctx), end_fight(ctx)])


def turn(ctx: Context) -> Rows:
    """What the one on turn is likely to do. A roll to recover is offered once a turn."""
    state, t, now = ctx.table.savage, ctx.t, ctx.table.last_number
    order = fight.current(state)
    waiting = [each.name for each in order.combatants if each.holding and state.takes_turns(each.name)][:MAX_NAMED]
    acts = [
        ctx.button(t.say("Act now: {name}", name=name), vocabulary.HOLD, quoted(name), vocabulary.OFF, reference=now)
        for name in waiting
    ]
    if (name := order.turn) is None:
        return (*rows(acts), *onward(ctx))
    sheets = state.members(name)
    unmoved = [each for each in sheets if state.moved.get(each.name, 0) < state.turn_number]
    needs = [survive(ctx, each) for each in unmoved if each.dying]
    needs += rally(ctx, name, by_roll=any(each.standing and each.condition.shaken for each in unmoved))
    can_hold = not sheets or any(each.standing and not each.condition.shaken for each in sheets)
    hold = ctx.button(t.say(Term("savage button", "Hold")), vocabulary.HOLD, quoted(name), reference=now)
    closing = rows([hold if can_hold else None, next_turn(ctx), end_fight(ctx)])
    return (*rows(needs), *rows(_attacks(ctx, name), 3), *rows(acts), *closing)


def is_on_turn(ctx: Context, actor: str | None) -> bool:
    state = ctx.table.savage
    return state.fight is not None and any(each.name == actor for each in state.members(state.fight.turn))


SKILLS_IN_FRONT = 6
OFFERED_KEYS = 8


def _choices(t: Translator, sheet: Sheet | None) -> list[tuple[str, str]]:
    """A label and the words to type, for the sheet's traits with the best skills first, or else for each die."""
    unskilled = t.say(Term("savage button", "Unskilled")), t.word(words.UNSKILLED)
    if sheet is None:
        return [*((t.say("Check {die}", die=die), die) for die in map(t.dice, TRAIT_SIDES)), unskilled]
    skills = [each for each in sheet.traits if each not in ATTRIBUTES]
    skills.sort(key=lambda each: -sheet.traits[each].sides)
    traits = dict.fromkeys([*skills[:SKILLS_IN_FRONT], Trait.NOTICE, *ATTRIBUTES, *skills, *CORE_SKILLS])
    rated = [
        (f"{telling.trait_name(t, trait)} {telling.die_text(t, die)}", trait_word(t, trait))
        for trait in traits
        if (die := sheet.die(trait))
    ]
    return [*rated, unskilled]


def keys(ctx: Context) -> list[Button]:
    choices = _choices(ctx.t, ctx.table.savage.active_of(ctx.sender))
    return [ctx.button(label, words.CHECK, text) for label, text in choices]


def require_die(ctx: Context, args: Args, sheets: Sequence[Sheet | None]) -> None:
    """Ask for what to roll if neither the options nor the sheet say. Each button keeps all that was typed.

    S4: a check with no options at all also offers the usual steps.
    """
    sheet = sheets[0] if sheets else None
    if options.DICE in args or options.UNSKILLED in args or (sheet and options.TRAIT in args):
        return
    buttons = [acting.retyped(args, label, text) for label, text in _choices(ctx.t, sheet)[:OFFERED_KEYS]]
    if args.words is words.CHECK and not args.given:
        buttons += (ctx.button(signed(step), vocabulary.PAD, f"{step:+}") for step in USUAL_STEPS)
    if sheet is None and args.given:
        raise Complaint(Kind.SYNTAX, "Which die?\nWith a sheet I would know: `/char`", buttons=buttons)
    raise Complaint(Kind.SYNTAX, "Which trait or die?", buttons=buttons)
