"""What a Savage Worlds table waits for, and from whom."""

from bots.chat.games.savage import buttons, turn_buttons, words
from bots.chat.games.savage.render import encounters
from bots.chat.text.translator import Term
from bots.chat.toolkit.awaited import Awaited
from bots.chat.toolkit.scene import Scene
from engine.savage import Life, awaiting, fight
from engine.savage.checks import attempt_of
from engine.savage.recent_rolls import Challenge

_DEFENCE = Term("what is awaited", "opposed roll")
_SOAK = Term("what is awaited", "Soak")
_SURVIVAL = Term("what is awaited", "roll to survive")
_TURN = Term("what is awaited", "turn")


def _defences(scene: Scene) -> list[Awaited]:
    return [
        Awaited(
            name=name,
            what=scene.t.say(_DEFENCE),
            key=f"defence:{memo.origin}",
            button=buttons.answers(scene, attempt_of(memo), name)[0],
        )
        for memo in awaiting(scene.table.savage)
        if isinstance(memo.sequel, Challenge) and (name := memo.sequel.defender)
    ]


def _after_harm(scene: Scene) -> list[Awaited]:
    """Nothing waits for a foe's Soak, which the round closes. One who is Bleeding Out rolls in their turn."""
    t, state, found = scene.t, scene.table.savage, []
    for sheet in (each for each in state.characters if each.wild_card):
        if sheet.friendly and (soak := buttons.soak(scene, sheet)):
            key = f"soak:{state.ledger.open_blows(sheet)[0].entry.origin}:{sheet.name}"
            found.append(Awaited(name=sheet.name, what=t.say(_SOAK), key=key, button=soak))
        if sheet.dying and sheet.condition.life is Life.DOWN:
            key = f"survive:{sheet.name}:{state.moved.get(sheet.name, 0)}"
            found.append(Awaited(name=sheet.name, what=t.say(_SURVIVAL), key=key, button=buttons.survive(scene, sheet)))
    return found


def _turns(scene: Scene) -> list[Awaited]:
    """That of the one who is due or, when all the others have had theirs, those of the ones on Hold."""
    t, state = scene.t, scene.table.savage
    if (going := state.fight) is None or turn_buttons.is_over(state):
        return []
    if name := buttons.due(state):
        taps = {name: buttons.once(scene, t.say("Turn: {name}", name=name), words.MOVES)}
    else:
        taps = {each: turn_buttons.act_now(scene, each) for each in fight.holders(state)}
    return [
        Awaited(name=who, what=t.say(_TURN), key=f"turn:{going.number}:{going.round}:{who}", button=button)
        for who, button in taps.items()
    ]


def awaited(scene: Scene) -> list[Awaited]:
    return [*_defences(scene), *_after_harm(scene), *encounters.awaited(scene), *_turns(scene)]
