"""Whom play is waiting for: those who were hit, and then the one whose turn it is."""

from bots.chat.games.deadreign import words
from bots.chat.parse.names import quoted
from bots.chat.text.translator import Term
from bots.chat.toolkit import vocabulary
from bots.chat.toolkit.awaited import Awaited
from bots.chat.toolkit.scene import Scene
from engine.deadreign.orders import due

_DEFENCE, _TURN = Term("deadreign, awaited", "defence"), Term("deadreign, awaited", "turn")


def awaited(scene: Scene) -> list[Awaited]:
    t, state = scene.t, scene.table.deadreign
    oldest = {hit.target: hit for hit in reversed(state.waiting)}
    waits = [
        Awaited(
            name=name,
            what=t.say(_DEFENCE),
            key=f"defence:{hit.number}",
            button=scene.button(t.say("{name} takes the hit", name=name), words.TAKE, reference=hit.number),
        )
        for name, hit in sorted(oldest.items(), key=lambda pair: pair[1].number)
    ]
    fight, turn = state.fight, state.on_turn()
    if fight is None or turn is None or state.is_decided() or (waits and fight.order_of(turn.name)):
        return waits
    name = state.hordes().get(turn.name, turn.name)
    button = scene.button(
        t.say("Pass the turn of {name}", name=name), vocabulary.NEXT, quoted(name), reference=fight.number
    )
    if due(state):
        button = scene.button(t.say("▶ Carry on, all round"), words.CARRY_ON, reference=fight.number)
    key = f"turn:{fight.began}:{fight.round}:{name}:{fight.turns}"
    return [*waits, Awaited(name=name, what=t.say(_TURN), key=key, button=button)]
