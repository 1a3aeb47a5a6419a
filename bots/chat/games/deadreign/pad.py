"""The buttons of the dice pad."""

from bots.chat.games.deadreign import terms, words
from bots.chat.games.deadreign.buttons import USUAL_FACTORS, skill_buttons, terror_buttons
from bots.chat.model.reply import Button
from bots.chat.text.translator import Term
from bots.chat.toolkit.buttons import as_own
from bots.chat.toolkit.scene import Scene

USUAL_TOTALS = (30, 40, 50, 60, 70, 80)


def pad(scene: Scene) -> list[Button]:
    """The attacks and checks that every table needs, then the sender's skills, or some usual totals."""
    scene = scene.projected()
    t, sheet = scene.t, scene.table.deadreign.active_of(scene.sender)
    actor, factor = as_own(scene, sheet), USUAL_FACTORS[1]
    usual = [scene.button(t.say("Skill {total}%", total=total), words.SKILL, total, *actor) for total in USUAL_TOTALS]
    return [
        scene.button(t.say(terms.TO_STRIKE), words.STRIKE, *actor),
        scene.button(t.say(terms.SHOT), words.SHOOT, *actor),
        scene.button(t.say(terms.PERCEPTION), words.PERCEPTION, *actor),
        *(skill_buttons(scene, sheet) if sheet and sheet.skills else usual),
        *(terror_buttons(scene, *actor) or [scene.button(f"H.F. {factor}", words.HORROR, factor, *actor)]),
        scene.button(t.say(Term("deadreign bonus", "vs Insanity")), words.INSANITY, *actor),
    ]
