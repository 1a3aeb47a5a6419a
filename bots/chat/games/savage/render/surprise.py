"""How a fight that begins by surprise is told: each Notice roll, and then the round."""

from dataclasses import replace

from bots.chat.games.savage import buttons, results
from bots.chat.games.savage.render import conditions, rolls, turns
from bots.chat.model.reply import Line, Reply
from bots.chat.text.layout import dotted, joined, plain
from bots.chat.text.translator import figure
from bots.chat.toolkit.action import View
from engine.savage.fight import Dealt
from engine.savage.surprise import Ambush, Noticed


def _line(view: View, noticed: Noticed) -> Line:
    t, attempt = view.t, noticed.attempt
    verdict = t.say("notices in time") if attempt.roll.best.success else t.say("no card this round")
    made = dotted(rolls.check_name(t, attempt.roll.check), figure(attempt.roll.best.total), verdict)
    return conditions.named(noticed.name, joined([plain(made), rolls.detail(t, attempt)]))


def ambushed(view: View, ambush: Ambush) -> Reply:
    failed = [each.attempt for each in ambush.noticed if not each.attempt.roll.best.success]
    reply = turns.entered(view, ambush.dealt, [*buttons.bennies_for(view, failed), buttons.amend(view)])
    return replace(
        reply,
        caption=dotted(reply.caption, view.t.say("Surprise")),
        working=tuple(_line(view, each) for each in ambush.noticed),
        result={**reply.result, **results.rolls(each.attempt.roll.best for each in ambush.noticed)},
    )


def noticed_again(view: View, noticed: Noticed) -> Reply:
    return ambushed(view, Ambush(noticed.dealt or Dealt(), (noticed,)))
