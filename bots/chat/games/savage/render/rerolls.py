"""What a Benny bought: the roll that is kept, how the two compared, and what is left to spend."""

from dataclasses import replace

from bots.chat.games.savage import results
from bots.chat.games.savage.render import attacks, checks, conditions, damage, opposed, rolls
from bots.chat.model.reply import Reply
from bots.chat.text.layout import dotted, faint
from bots.chat.text.translator import figure
from bots.chat.toolkit.action import View
from engine.savage import Attacked, Contest, Hit, Rallied, Rerolled, RerolledDamage, Soaked, Supported, Survived
from engine.savage.attacks import standing_strike
from engine.savage.memos import Strike
from engine.savage.rerolls import Outcome


def _kept(view: View, outcome: Outcome) -> Reply:
    match outcome:
        case Attacked():
            return attacks.attacked(view, [outcome])
        case Contest():
            return opposed.contested(view, outcome)
        case Supported():
            return checks.supported(view, [outcome])
        case Soaked():
            return checks.soaked(view, outcome)
        case Rallied():
            return checks.rallied(view, [outcome])
        case Survived():
            return checks.survived(view, outcome)
    return checks.checked(view, [outcome])


def _kept_damage(view: View, hit: Hit) -> Reply:
    """After an attack, the result is that attack's as it now stands."""
    state, reply = view.table.savage, damage.hurt(view, [hit])
    origin = next(each.origin for each in state.ledger.blows() if each.number == hit.number)
    for memo in state.recalled:
        if memo.origin == origin and isinstance(memo.sequel, Strike):
            return replace(
                reply, result={**reply.result, **results.attacks([standing_strike(state, memo, memo.sequel)])}
            )
    return reply


def rerolled(view: View, outcome: Rerolled | RerolledDamage) -> Reply:
    t = view.t
    if isinstance(outcome, Rerolled):
        reply, actor, old = _kept(view, outcome.outcome), results.figures(outcome)[0].actor, outcome.old.totals
        worse = None if outcome.taken else rolls.dice_line(t, outcome.fresh)
    else:
        hit = outcome.hit
        reply, actor, old = _kept_damage(view, hit), hit.attacker, [outcome.old_total]
        worse = damage.damage_dice(t, hit.roll) if hit.roll and hit.total <= outcome.old_total else None
    lines = [faint(t.say("The reroll replaces {old}.", old=", ".join(map(figure, old))))]
    if worse:
        lines = [t.line("Reroll: {dice}", dice=worse), faint(t.say("No better, so the earlier roll stands:"))]
    body = (*lines, *reply.body, *rolls.body(conditions.bennies_line(view, actor)))
    return replace(reply, caption=dotted(t.say(rolls.BENNY), reply.caption), body=body)
