"""`/dead` and `/faints`: a fall that the story decides, with no roll."""

from dataclasses import replace

from bots.chat.games.deadreign import buttons, terms, words
from bots.chat.games.deadreign.actors import all_of
from bots.chat.games.deadreign.render import bodies, headlines
from bots.chat.games.deadreign.victims import SEVERAL, ask_about_other_zombies
from bots.chat.model.reply import Reply, Tone
from bots.chat.parse import names
from bots.chat.parse.options import Args, Option
from bots.chat.text.translator import N_
from bots.chat.text.words import Words
from bots.chat.toolkit import actors, vocabulary
from bots.chat.toolkit.action import Action, View
from bots.chat.toolkit.asking import YES, ask, confirm
from bots.chat.toolkit.buttons import retyped, undo
from bots.chat.toolkit.command import Command
from bots.chat.toolkit.context import Context
from bots.chat.toolkit.scene import Scene
from engine.deadreign import Changed, Sheet
from engine.deadreign.care import slay
from engine.deadreign.editing import knock_out

WHO = Option(None, all_of(names.target), actors.SOME_NAME, repeats=True)
Fall = tuple[list[Sheet], bool]
"""Who falls, and whether for good."""


def _read(scene: Scene, args: Args) -> Fall:
    state, dies = scene.table.deadreign, args.words is vocabulary.DEAD
    ask_about_other_zombies(scene, args, WHO)
    listed = [*args.all(WHO), *args.get(SEVERAL, [])]
    if not listed:
        raise ask(N_("Who falls?"), (retyped(args, name, names.quoted(name)) for name in state.foes()))
    sheets = actors.controlled(scene, [*{each.name: each for name in listed for each in state.named(name)}.values()])
    if dies and (heroes := [each for each in sheets if each.owner is not None]):
        confirm(args, N_("That is the end of {names}. Are you sure?"), names=terms.names_of(heroes))
    return [each for each in sheets if not each.now.dead] or sheets, dies


def _play(ctx: Context, fall: Fall) -> list[Changed]:
    sheets, dies = fall
    return [(slay if dies else knock_out)(ctx.table.deadreign, each) for each in sheets]


def _show(view: View, changes: list[Changed]) -> Reply:
    sheets = [each.sheet for each in changes]
    unchanged = headlines.Headline("", view.t.say("Down already: {names}", names=terms.names_of(sheets)), Tone.NEUTRAL)
    reply = headlines.told(view, unchanged, changes, result=bodies.sheet_result(view, sheets[0]))
    return buttons.prompted(view, replace(reply, caption=view.label), last=[undo(view)])


DEAD = Command(
    words=vocabulary.DEAD,
    also=(words.FAINTS,),
    keywords=Words("keywords", "kill, finish off, destroyed, wiped out"),
    run=Action(_read, _play, _show),
    summary=N_("Declare somebody dead or unconscious, with no roll"),
    examples=(N_("/dead Zed1"), N_("/faints Wolf")),
    options=(WHO, SEVERAL, YES),
)
