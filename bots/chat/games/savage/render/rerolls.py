"""What a Benny bought: the roll that is kept, how the two compared, and what is left to spend."""

from dataclasses import replace

from bots.chat.games.savage import results, terms
from bots.chat.games.savage.render import attacks, blows, checks, conditions, opposed, powers, rolls, surprise
from bots.chat.model.reply import Reply
from bots.chat.text.layout import dotted, faint
from bots.chat.text.translator import figure
from bots.chat.toolkit.action import View
from engine.savage import Attacked, Cast, Contest, Rerolled, RerolledDamage
from engine.savage.rerolls import Outcome
from engine.savage.surprise import Noticed


def _kept(view: View, outcome: Outcome) -> Reply:
    match outcome:
        case Attacked():
            return attacks.attacked(view, [outcome])
        case Contest():
            return opposed.contested(view, outcome)
        case Cast():
            return powers.was_cast(view, outcome)
        case Noticed():
            return surprise.noticed_again(view, outcome)
    return checks.rolled(view, [outcome])


def _kept_damage(view: View, outcome: RerolledDamage) -> Reply:
    """After an attack, the result is that attack's as it now stands."""
    reply = blows.hurt(view, [outcome.hit])
    return replace(reply, result={**reply.result, **results.attacks([outcome.attack])}) if outcome.attack else reply


def rerolled(view: View, outcome: Rerolled | RerolledDamage, *, free: bool) -> Reply:
    t = view.t
    if isinstance(outcome, Rerolled):
        reply, actor, old = _kept(view, outcome.outcome), results.figures(outcome)[0].actor, outcome.old.totals
        worse = None if outcome.taken else rolls.dice_line(t, outcome.fresh)
    else:
        hit = outcome.hit
        reply, actor, old = _kept_damage(view, outcome), hit.attacker, [outcome.old_total]
        worse = blows.damage_dice(view, hit, hit.roll) if hit.roll and hit.total <= outcome.old_total else None
    lines = [faint(t.say("The reroll replaces {old}.", old=", ".join(map(figure, old))))]
    if worse:
        lines = [t.line("Reroll: {dice}", dice=worse), faint(t.say("No better, so the earlier roll stands:"))]
    return replace(
        reply,
        caption=dotted(t.say("Free reroll") if free else t.say(terms.BENNY), reply.caption),
        working=(*lines, *reply.working),
        body=(*rolls.body(() if free else conditions.bennies_line(view, actor)), *reply.body),
    )
