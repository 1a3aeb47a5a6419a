"""`/time` and `/rest`."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

from bots.chat.campaign import clock as calendar
from bots.chat.games.deadreign import buttons, terms, words
from bots.chat.games.deadreign.commands.fight import confirm_unanswered
from bots.chat.games.deadreign.narration import NARRATION, ask_if_it_counts, noted
from bots.chat.games.deadreign.render import bodies, headlines
from bots.chat.games.deadreign.render.headlines import Headline
from bots.chat.games.deadreign.render.turns import closing
from bots.chat.model.reply import Button, Line, Reply, Tone
from bots.chat.parse.name_ends import whole_name
from bots.chat.parse.names import quoted, roster_names
from bots.chat.parse.options import Args, Option, flag, said
from bots.chat.parse.scanner import Scanner
from bots.chat.text.layout import dotted, faint, rows
from bots.chat.text.translator import N_
from bots.chat.text.words import Words
from bots.chat.toolkit import campaign, spans, vocabulary
from bots.chat.toolkit.action import Action, View
from bots.chat.toolkit.asking import YES, confirm
from bots.chat.toolkit.buttons import undo
from bots.chat.toolkit.command import Command
from bots.chat.toolkit.context import Context
from bots.chat.toolkit.scene import Scene
from engine.campaign.state import DAY, HOUR
from engine.deadreign import Changed, Rested, State, pass_time, rest
from engine.deadreign.recovery import needs_help, recovery, require_peace
from engine.deadreign.rounds import ROUND_SECONDS

USUAL_RESTS = (1, 3, 7)
SPAN = spans.option({spans.ROUNDS: ROUND_SECONDS})
DOCTOR = flag(words.DOCTOR)
_TENDS = Words("deadreign option, after the name of one who nurses", "nursing, tending, nurses, tends")
_BEFORE_A_NURSE = Words("deadreign option, before the name of one who nurses", "with")
_CARE = Words("deadreign option, which hints at medical care", "hospital, clinic, infirmary, medic, nurse, treatment")


def _nursed(scanner: Scanner) -> bool | None:
    """`with a nurse`, or `with Ann nursing`."""
    if scanner.word(words.NURSED):
        return True
    scanner.word(_BEFORE_A_NURSE)
    scanner.skip_space()
    whole = whole_name(scanner, roster_names(scanner.scene))
    return bool(whole and scanner.word(_TENDS)) or None


NURSED = Option(None, _nursed, repeats=True)


@dataclass(frozen=True, slots=True)
class Wait:
    seconds: int
    """With nought it only asks."""
    doctor: bool


def _ask_about_the_note(args: Args) -> None:
    """The word for a doctor may only open a longer one, such as a name, and is then a part of the narration."""
    given = list(args.given)
    for doctor, told in pairwise(args.given):
        if (doctor.option, told.option, doctor.end) == (DOCTOR, NARRATION, told.opening) and told.value:
            whole = replace(told, opening=doctor.opening, value=args.scanner.typed[doctor.opening : told.end])
            given = [whole if each is told else each for each in given if each is not doctor]
    signs = {} if NURSED in args else dict.fromkeys((words.DOCTOR, words.NURSED, _CARE), words.DOCTOR)
    ask_if_it_counts(replace(args, given=tuple(given)), signs, SPAN)


def _read(scene: Scene, args: Args) -> Wait:
    args.expect(buttons.clock_number(scene))
    if seconds := spans.seconds(args, SPAN):
        scene.table.require_gm(scene.sender)
    if seconds and args.words is vocabulary.REST:
        require_peace(scene.table.deadreign)
        _ask_about_the_note(args)
        confirm_unanswered(scene, args)
    return Wait(seconds, DOCTOR in args or NURSED in args)


def _pass_time(ctx: Context, wait: Wait) -> tuple[int, list[Changed]]:
    return wait.seconds, pass_time(ctx.table, wait.seconds) if wait.seconds else []


def _dying_lines(scene: Scene) -> list[Line]:
    dying = (each for each in scene.table.deadreign.heroes() if each.state is State.COMA)
    left = ((each.name, spans.roughly(scene.t, each.pe * HOUR - each.now.coma)) for each in dying)
    return [scene.t.line("{name} can last {time} more without help.", name=name, time=time) for name, time in left]


def _confirm_deaths(view: View, changes: Sequence[Changed]) -> None:
    if doomed := [each.sheet for each in changes if each.sheet.owner and each.after.dead and not each.before.dead]:
        first, name = doomed[0], quoted(doomed[0].name)
        before = next(each.before for each in changes if each.sheet is first)
        dying = first.state_with(before) is State.COMA
        label, word = (N_("Stabilise {name}"), words.COMA) if dying else (N_("Bandage {name}"), words.BANDAGE)
        rescue = view.button(view.t.say(label, name=first.name), word, name) if not before.retry else None
        confirm(
            view.args,
            N_("That long would kill {names}.\nHelp first, or let it pass."),
            rescue,
            names=terms.names_of(doomed),
        )


def _rest_button(scene: Scene, days: int, *, doctor: bool = False) -> Button:
    t, span = scene.t, spans.text(scene.t, days * DAY)
    label = t.say("{time}, with a doctor", time=span) if doctor else t.say("Rest {time}", time=span)
    return scene.button(
        label,
        vocabulary.REST,
        days,
        spans.DAYS,
        words.DOCTOR if doctor else None,
        reference=buttons.clock_number(scene),
    )


def _show_time(view: View, passed: tuple[int, list[Changed]]) -> Reply:
    t, (seconds, changes), clock = view.t, passed, view.table.campaign.clock
    _confirm_deaths(view, changes)
    now, notes = calendar.now(t, view.table.campaign), _dying_lines(view)
    if not seconds:
        notes.append(t.line("To move it on: `/time 10 min`"))
    elif seconds >= DAY:
        notes.append(t.line("Time alone heals nothing. Rest does: `/rest 3 days`"))
    healing = _rest_button(view, seconds // DAY) if seconds >= DAY else buttons.rest_button(view)
    return headlines.told(
        view,
        Headline("", t.say("{time} later", time=spans.text(t, seconds)) if seconds else now, Tone.NEUTRAL),
        changes,
        caption=dotted(now if seconds else None, view.label),
        notes=notes,
        buttons=rows([*buttons.rescue_buttons(view), healing]),
        result={"seconds": seconds, "clock": clock},
    )


def _rest(ctx: Context, wait: Wait) -> Rested | None:
    require_peace(ctx.table.deadreign)
    return rest(ctx.table, wait.seconds, ctx.dice, doctor=wait.doctor) if wait.seconds else None


def _how_long(view: View) -> Reply:
    t, at_risk = view.t, [*filter(needs_help, view.table.deadreign.heroes())]
    warning = t.line("⚠ Help {names} first: time kills the bleeding and the dying.", names=terms.names_of(at_risk))
    kinds = [True] if DOCTOR in view.args or NURSED in view.args else [False, True]
    offer = (tuple(_rest_button(view, days, doctor=doctor) for days in USUAL_RESTS) for doctor in kinds)
    return Reply(
        headline=t.say("Rest for how long?"),
        body=(warning,) if at_risk else (),
        buttons=(*rows(buttons.rescue_buttons(view)), *offer),
    )


def _show_rest(view: View, rested: Rested | None) -> Reply:
    if rested is None:
        return _how_long(view)
    _confirm_deaths(view, rested.closed.changed)
    t, state, days = view.t, view.table.deadreign, rested.seconds // DAY
    gains, notes = recovery(days, doctor=rested.doctor), _dying_lines(view)
    if rested.unrested:
        notes.append(t.line("No rest for the bleeding and the dying: {names}", names=terms.names_of(rested.unrested)))
    if not days:
        notes.append(faint(t.say("Only whole days of rest heal.")))
    span = spans.text(t, rested.seconds)
    verdict = Headline(
        "🌅", t.say("{time}, with a doctor", time=span) if rested.doctor else t.say("Rest {time}", time=span), Tone.GOOD
    )
    caption = dotted(
        *(f"{t.say(terms.POOLS[pool])} +{points}" for pool, points in gains.items() if points), noted(view)
    )
    status = view.button(t.say("Everyone's state"), vocabulary.STATUS)
    offer = (*buttons.rescue_buttons(view), buttons.rest_button(view), status, undo(view))
    result = {"seconds": rested.seconds, "clock": view.table.campaign.clock, "days": days}
    characters = [bodies.sheet_result(view, each) for each in state.heroes()]
    return replace(
        closing(view, verdict, rested.closed, caption, notes, *offer), result={**result, "characters": characters}
    )


TIME = Command(
    words=campaign.TIME,
    keywords=Words("keywords", "passes, later, skip ahead, what day, hours, days, week, calendar, clock"),
    run=Action(_read, _pass_time, _show_time),
    summary=N_("The calendar; let time pass, also for the bleeding and the dying"),
    examples=(N_("/time 10 min"), N_("/time 2 rounds")),
    options=(SPAN, YES),
)
REST = Command(
    words=vocabulary.REST,
    keywords=Words("keywords", "sleep, camp, night, nap, take a break"),
    run=Action(_read, _rest, _show_rest),
    summary=N_("Rest: 2 H.P. and 4 S.D.C. a day, and more with a doctor"),
    examples=(N_("/rest"), N_("/rest 3 days"), N_("/rest 1 week doctor")),
    options=(SPAN, DOCTOR, NURSED, YES, said(vocabulary.ALL), NARRATION),
)
