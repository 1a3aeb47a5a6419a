"""`/run`."""

from bots.chat.games.savage import actors, buttons, options, readers, words
from bots.chat.games.savage.manoeuvre_words import MANOEUVRES
from bots.chat.games.savage.render import turns
from bots.chat.model.reply import Bar, Figure, Gauge, Reply, Tone
from bots.chat.parse import names, values
from bots.chat.parse.options import Args, Option
from bots.chat.text.layout import dotted, faint, plain
from bots.chat.text.translator import N_, figure, signed
from bots.chat.text.words import Words
from bots.chat.toolkit import actors as cast
from bots.chat.toolkit.action import Action, View
from bots.chat.toolkit.command import Command
from bots.chat.toolkit.context import Context
from bots.chat.toolkit.scene import Scene
from engine.errors import RuleError
from engine.savage import SavageReason, Situation, running
from engine.savage.running import RUNNING_SIDES, Ran, Run

PACE = Option(Words("savage option, of a run", "pace"), values.number, "8")
TOWARDS = Option(Words("savage option, of a run", "towards, away from"), names.character)
"""It changes nothing, since the bot keeps no map."""
_RUNNING = MANOEUVRES[Situation.RUNNING]


def _read(scene: Scene, args: Args) -> Run:
    sheets = actors.subjects(scene, args) if options.WHO in args else actors.actors(scene, args, acting=True)
    die = args.get(options.DICE) or readers.Handful(1, RUNNING_SIDES)
    if die.count != 1:
        raise RuleError(SavageReason.ONE_DIE_ONLY)
    return Run([each for each in sheets if each.standing] or sheets, die.sides, args.get(PACE), cast.modifier(args))


def _play(ctx: Context, intent: Run) -> Ran:
    return running.run(ctx.table, intent, ctx.dice)


def _show(view: View, ran: Ran) -> Reply:
    t, sheet = view.t, view.table.savage.find(ran.name or "")
    who = (sheet.group if sheet and ran.together else ran.name) or view.name
    sum_ = dotted(
        t.say("Pace {pace}", pace=ran.pace), f"{t.dice(ran.sides)}: {ran.face}", signed(ran.bonus) if ran.bonus else ""
    )
    penalty = (
        faint(t.say("This turn's actions are −2."))
        if ran.hindered
        else t.line("An action on the run is −2: add `{word}`.", word=t.word(_RUNNING))
    )
    reply = Reply(
        headline=f"🏃 {who}: {t.say('runs {distance}', distance=ran.total)}",
        caption=dotted(t.word(_RUNNING).capitalize(), view.label),
        working=(plain(sum_),) if ran.face else (),
        body=(penalty,),
        result={"total": ran.total},
    )
    return turns.carried_on(view, reply, [buttons.amend(view)])


def _odds(ctx: Context, intent: Run) -> Reply:
    t = ctx.t
    ctx.require_seen(*intent.sheets)
    distances = [intent.distance(face) for face in range(1, intent.sides + 1)]
    at_least = {each: sum(other >= each for other in distances) / len(distances) for each in distances}
    return Reply(
        caption=dotted(t.say("Odds"), t.word(_RUNNING).capitalize()),
        headline=f"{figure(distances[0])}–{figure(distances[-1])}",
        body=tuple(Bar(f"≥ {each}", (Gauge(share, t.percent(share), Tone.GOOD),)) for each, share in at_least.items()),
        result={"min": distances[0], "max": distances[-1], "mean": sum(distances) / len(distances)},
    )


RUN = Command(
    words=words.RUN,
    run=Action(_read, _play, _show, lambda ran: [Figure(ran.name, ran.total)], _odds),
    summary=N_("Run: Pace and a d6, at −2 to the turn's actions"),
    examples=(N_("/run"), N_("/run Wolf d8"), N_("/run pace 8")),
    keywords=Words("keywords", "run, sprint, dash, flee, retreat, run away, how far, movement, running die"),
    options=(options.WHO, cast.ACTOR, options.DICE, PACE, cast.MODIFIER, TOWARDS),
    rolls=True,
)
