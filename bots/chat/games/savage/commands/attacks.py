"""`/attack`: the roll, the damage and the target's sheet in one reply. And `/suppress`."""

from dataclasses import replace

from bots.chat.games.savage import (
    attack_reader,
    buttons,
    move_buttons,
    options,
    results,
    setting_rules,
    targets,
    turn_buttons,
    words,
)
from bots.chat.games.savage.attack_reader import WITH_BENNY, Attacking
from bots.chat.games.savage.render import attacks, checks, conditions, odds, rolls
from bots.chat.model.reply import Line, Reply
from bots.chat.parse.names import quoted
from bots.chat.text.layout import faint
from bots.chat.text.translator import N_
from bots.chat.text.words import Words
from bots.chat.toolkit import vocabulary
from bots.chat.toolkit.action import Action, View
from bots.chat.toolkit.command import Command
from bots.chat.toolkit.context import Context
from engine import savage
from engine.savage import Ask, Rallied, Situation, sides
from engine.savage.turns import act


def _play(ctx: Context, intent: Attacking) -> attacks.Charge:
    """If nobody shakes it off, the turn is spent on trying."""
    attackers, rallied = [sheet for sheet, _ in intent.attacks], list[Rallied]()
    for sheet in intent.shaken if intent.with_benny else ():
        savage.unshake_with_benny(ctx.table, sheet)
    if intent.shaken and not intent.with_benny:
        act(ctx.table, intent.shaken[0])
        rallied = savage.unshake(ctx.table, ctx.sender, intent.shaken, Ask(), ctx.dice)
        if all(each and sides.sits_out(each) for each in attackers):
            return attacks.Charge([], rallied)
    return attacks.Charge(savage.attack(ctx.table, ctx.sender, intent.attacks, ctx.dice), rallied)


def _further_actions(view: View, charge: attacks.Charge) -> tuple[Line, ...]:
    """Only one who holds a card has their actions counted."""
    sheet = view.state.find(charge.attacks[0].attempt.actor or "")
    is_counted = sheet and {sheet.name, sheet.group} & {*view.state.fighters()}
    if is_counted or len(targets.called(view.args)) > 1 or options.ask_of(view.args).level(Situation.ACTIONS) is None:
        return ()
    return (faint(view.t.say("That is one of the actions. Each takes a message of its own.")),)


def _show(view: View, charge: attacks.Charge) -> Reply:
    t = view.t
    if charge.attacks:
        paid = conditions.bennies_line(view, charge.attacks[0].attempt.actor) if WITH_BENNY in view.args else ()
        reply = attacks.attacked(view, charge.attacks, charge.rallied)
        return replace(reply, body=(*rolls.body(paid), *reply.body, *_further_actions(view, charge)))
    actor, offers = charge.rallied[0].attempt.actor or "", []
    if not charge.rallied[1:] and buttons.can_pay(view, actor):
        named = targets.called(view.args)
        parts: list[str | Words | None] = [
            words.WITH_BENNY,
            vocabulary.AS,
            quoted(actor),
            vocabulary.VS if named else None,
        ]
        parts += map(quoted, named)
        offers.append(buttons.once(view, t.say("Benny: unshake and attack"), vocabulary.ATTACK, *parts))
    return replace(checks.rolled(view, charge.rallied), buttons=turn_buttons.onward(view, offers))


def _odds(ctx: Context, intent: Attacking) -> Reply:
    """Of a group, the odds are each member's."""
    return odds.of_attack(ctx, *savage.plan_attacks(ctx.table.savage, intent.attacks)[0])


_ATTACKING = Action(attack_reader.read, _play, _show, results.figures, _odds)

ATTACK = Command(
    words=vocabulary.ATTACK,
    keywords=Words("keywords", "hit, strike, shoot, stab, slash, punch, kick, swing, fire, throw at, kill, charge"),
    also=attack_reader.VERBS,
    run=_ATTACKING,
    summary=N_("Attack: the roll, the damage and the wounds at once"),
    examples=(
        N_("/attack vs Bandit1"),
        N_("/attack rifle vs Bandit2 medium cover"),
        N_("/attack vs Bandit1 wild attack gang up 2"),
        N_("/attack vs Bandit1 Bandit2 two actions"),
        N_("/attack rifle aim head vs Wolf +2 to damage"),
        N_("/attack rifle rof 3 vs Bandit1 Bandit2 Bandit3"),
        N_("/attack as Bandit vs Anna"),
        N_("/attack vs Wolf disarm nonlethal"),
        N_("/attack area damage 3d6 vs Bandit Wolf"),
        N_("/attack d8 parry 6 damage 2d6 toughness 5"),
    ),
    options=attack_reader.OPTIONS,
    usual_fixes=(
        *move_buttons.USUAL_IN_MELEE,
        *move_buttons.USUAL_AT_RANGE,
        (words.DARK, None),
        (words.TWO_ACTIONS, None),
    ),
    rolls=True,
    menu=True,
    switches=setting_rules.SWITCHES,
)
SUPPRESS = Command(
    words=words.SUPPRESS,
    run=_ATTACKING,
    summary=N_("Suppressive fire: one roll leaves many Distracted, and a raise hits"),
    examples=(N_("/suppress vs Bandit"), N_("/suppress rifle rof 2 vs Bandit1 Wolf cover")),
    keywords=Words("keywords", "suppress, suppressive, covering fire, pin down, spray, keep their heads down, barrage"),
    options=attack_reader.OF_SUPPRESSION,
    usual_fixes=((words.COVER, None), (words.MEDIUM_RANGE, None), (words.DARK, None)),
    rolls=True,
)
