"""`/grapple` and `/push`: opposed rolls whose traits the rules pick."""

from dataclasses import replace

from bots.chat.games.savage import actors, options, results, targets, words
from bots.chat.games.savage.commands import opposed
from bots.chat.games.savage.commands.opposed import Opposing
from bots.chat.games.savage.render.opposed import contested
from bots.chat.parse.options import Args, Option, flag
from bots.chat.text.translator import N_
from bots.chat.text.words import Words
from bots.chat.toolkit import actors as cast
from bots.chat.toolkit import vocabulary
from bots.chat.toolkit.action import Action
from bots.chat.toolkit.command import Command
from bots.chat.toolkit.scene import Scene
from engine.savage import Sheet, grappling

WHOM = Option(None, targets.victim, cast.SOME_NAME, slot="target")
TARGET = Option(vocabulary.VS, targets.victim, slot="target")
BY = {flag(words.TRAITS[each], slot="trait"): each for each in grappling.TRAITS[grappling.PUSH]}
_OPTIONS: options.Options = (
    WHOM,
    TARGET,
    cast.ACTOR,
    options.DICE,
    options.EXTRA,
    *options.BONUS_OPTIONS,
    *options.GRAPPLING_OPTIONS,
)


def _defender(scene: Scene, args: Args, attacker: Sheet | None) -> Sheet | None:
    """None for one with no sheet, who then answers by hand."""
    state = scene.table.savage
    if WHOM in args and TARGET in args:
        raise targets.actor_or_target(args)
    if option := next((each for each in (WHOM, TARGET) if each in args), None):
        sheets = state.called(args.get(option, ""))
        return cast.single(args, option, sheets) if sheets else None
    enemies = state.enemies_of(attacker) if attacker else []
    if enemies and (args.reference is None or enemies[1:]):
        raise targets.whom(args, (each.name for each in enemies))
    return enemies[0] if enemies else None


def _read(scene: Scene, args: Args) -> Opposing:
    attacker, traits = actors.roller(scene, args, acting=True), [trait for by, trait in BY.items() if by in args]
    if traits[1:]:
        raise options.contradiction()
    if attacker is None:
        actors.require_die(scene, args, None)
    ask = replace(options.ask_of(args), trait=next(iter(traits), None))
    move = grappling.PUSH if args.words is words.PUSH else grappling.GRAPPLE
    return Opposing(attacker, ask, _defender(scene, args, attacker), test=move)


_GRAPPLING = Action(_read, opposed.play, contested, results.figures, opposed.odds_of)

GRAPPLE = Command(
    words=words.GRAPPLE,
    also=(vocabulary.ENTANGLE,),
    run=_GRAPPLING,
    summary=N_("Grab a foe: Entangled, or Bound with a raise"),
    examples=(N_("/grapple Wolf"), N_("/grapple Anna as Bandit1 gang up 2")),
    keywords=Words("keywords", "grapple, wrestle, seize, tackle, pin down, restrain, tie up, headlock, take alive"),
    options=_OPTIONS,
    usual_fixes=((words.TWO_ACTIONS, None),),
    rolls=True,
)
PUSH = Command(
    words=words.PUSH,
    run=_GRAPPLING,
    summary=N_("Push a foe, who may fall Prone"),
    examples=(N_("/push Wolf"), N_("/push Bandit2 strength +2")),
    keywords=Words("keywords", "push, shove, knock down, knock over, trip, bash, ram, topple"),
    options=(*_OPTIONS, *BY),
    usual_fixes=((words.TWO_ACTIONS, None),),
    rolls=True,
)
