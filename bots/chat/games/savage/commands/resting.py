"""`/rest`, and this game's part in `/time`."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from bots.chat.campaign.clock import time_command
from bots.chat.games.savage import actors, buttons, options, results, terms, words
from bots.chat.games.savage.render import conditions
from bots.chat.model.complaint import Complaint
from bots.chat.model.reply import Button, Reply, Tone
from bots.chat.parse.names import MAX_CHOICES, quoted
from bots.chat.parse.options import Args
from bots.chat.text.layout import faint, plain, rows
from bots.chat.text.translator import N_
from bots.chat.text.words import Words
from bots.chat.toolkit import actors as cast
from bots.chat.toolkit import spans, vocabulary
from bots.chat.toolkit.action import Action, View
from bots.chat.toolkit.asking import ask
from bots.chat.toolkit.buttons import retyped
from bots.chat.toolkit.command import Command
from bots.chat.toolkit.context import Context
from bots.chat.toolkit.scene import Scene
from engine.campaign.state import DAY, HOUR
from engine.errors import Kind
from engine.savage import Sheet, Trait, resting
from engine.savage.resting import Rested

_SPAN = spans.option({spans.NIGHTS: resting.NIGHT_HOURS * HOUR})


class Resting(NamedTuple):
    sheets: list[Sheet]
    seconds: int
    whole_party: bool


def _read(scene: Scene, args: Args) -> Resting:
    """With nobody named, the whole party rests if the sender may lead it."""
    state, t = scene.table.savage, scene.t
    own = state.active_of(scene.sender)
    if _SPAN not in args:
        alone = quoted(own.name) if own and not (args.given or scene.table.may_lead(scene.sender)) else None
        usual = (spans.text(t, each) for each in (HOUR, 8 * HOUR, resting.time_to_mend(state)))
        raise Complaint(Kind.SYNTAX, "For how long?", buttons=[retyped(args, span, span, alone) for span in usual])
    named = options.WHO in args or cast.ACTOR in args
    party = (
        [each for each in state.heroes() if not each.away] if not named and scene.table.may_lead(scene.sender) else []
    )
    if (
        own
        and not (party or named or cast.EVERYONE in args)
        and spans.seconds(args, _SPAN) >= DAY
        and state.present()[1:]
    ):
        offers = [retyped(args, t.say("The whole party"), vocabulary.ALL), retyped(args, own.name, quoted(own.name))]
        raise ask(N_("Who rests? Only the whole party's rest moves the calendar, and the GM calls it."), offers)
    return Resting(party or actors.subjects(scene, args), spans.seconds(args, _SPAN), bool(party))


def _rest(ctx: Context, intent: Resting) -> tuple[Resting, Rested]:
    return intent, resting.rest(ctx.table, intent.sheets, intent.seconds, whole_party=intent.whole_party)


def _healing(view: View, wounded: Sequence[str]) -> list[Button]:
    return [buttons.for_one(view, N_("Heal naturally: {name}"), words.RECOVER, name) for name in wounded[:MAX_CHOICES]]


def _hunger(view: View) -> list[Button]:
    """One who went without rolls Vigor, or takes Fatigue."""
    passed, t = view.table.passed, view.t
    hungry = dict.fromkeys(name for names in (passed.hungry.values() if passed else ()) for name in names)
    vigor = (words.CHECK, words.TRAITS[Trait.VIGOR], vocabulary.AS)
    return [view.button(t.say("Against hunger: {name}", name=it), *vigor, quoted(it)) for it in hungry][:MAX_CHOICES]


def _show(view: View, outcome: tuple[Resting, Rested]) -> Reply:
    t, state, ((sheets, seconds, _), rested) = view.t, view.table.savage, outcome
    regained = ((name, conditions.points_line(view, state.get(name), each)) for name, each in rested.points.items())
    lines = [*conditions.ended_lines(view, state.lapsed), *(conditions.named(*each) for each in regained if each[1])]
    lines += [plain(t.say("The wounded may roll Vigor to heal."))] if rested.may_heal else []
    who = terms.names_text(each.name for each in sheets)
    return Reply(
        headline=f"💤 {who}: {t.say('a rest of {span}', span=spans.text(t, seconds))}",
        tone=Tone.GOOD,
        body=tuple(lines),
        buttons=rows([*_healing(view, rested.may_heal), *_hunger(view)]),
        result={**results.state_of(view, sheets[-1]), "regained": rested.points},
    )


REST = Command(
    words=vocabulary.REST,
    keywords=Words("keywords", "sleep, camp, night, nap, take a break"),
    run=Action(_read, _rest, _show),
    summary=N_("Rest: Power Points come back, and after 5 days wounds may heal"),
    examples=(N_("/rest 2 h"), N_("/rest 5 days")),
    options=(_SPAN, options.WHO, cast.ACTOR, cast.EVERYONE),
)


def _with_what_ended(command: Command[Context]) -> Command[Context]:
    action = command.action
    assert action is not None  # Time changes the table.

    def show(view: View, seconds: int) -> Reply:
        t, state, reply = view.t, view.table.savage, action.show(view, seconds)
        lines, heroes = conditions.ended_lines(view, state.lapsed), state.heroes()
        if seconds >= DAY and any(each.power_points for each in heroes):
            lines.append(faint(t.say("Power Points are back")))
        wounded = resting.may_heal(state, heroes, seconds)
        lines += [plain(t.say("The wounded may roll Vigor to heal."))] if wounded else []
        offers = rows([*_healing(view, wounded), *_hunger(view)])
        return replace(reply, body=(*reply.body, *lines), buttons=(*offers, *reply.buttons))

    return replace(command, run=replace(action, show=show))


TIME = _with_what_ended(time_command(lambda ctx, seconds: resting.let_days_pass(ctx.table, seconds)))
