"""The fight as a card and as a tracker: a row for each combatant, in the order of Initiative."""

from collections.abc import Sequence

from bots.chat.games.deadreign import answer_buttons, buttons, terms
from bots.chat.games.deadreign.render import bodies, headlines
from bots.chat.games.deadreign.render.blows import amount_text, damage_line
from bots.chat.games.deadreign.render.bodies import Row
from bots.chat.games.deadreign.render.headlines import Headline
from bots.chat.games.deadreign.results import FightResult
from bots.chat.model.reply import Button, Line, Reply, Tone, Tracker
from bots.chat.parse.names import MAX_CHOICES, quoted
from bots.chat.text.layout import dotted, faint, joined, plain, rows, strong
from bots.chat.text.translator import figure, signed
from bots.chat.toolkit import vocabulary
from bots.chat.toolkit.scene import Scene
from bots.chat.toolkit.sheets.showing import span
from engine.deadreign.fight import Combatant
from engine.deadreign.rounds import Closed

MOST_IN_DETAIL = 12
"""In a longer order, only the one whose turn it is has their weapons told of."""


def fight_result(scene: Scene) -> FightResult:
    state = scene.table.deadreign
    if state.fight is None:
        return {"round": None, "order": [], "turn": None}
    fallen, turn = state.fallen(), state.on_turn()
    order = [each.name for each in state.fight.order() if each.name not in fallen]
    return {"round": state.fight.round, "order": order, "turn": turn.name if turn else None}


def _initiative(scene: Scene, combatant: Combatant) -> str:
    """`[12]+2=14`, with a further die for each tie."""
    faces = "".join(f"[{face}]" for face in combatant.rolls[:1])
    if faces and combatant.bonus:
        faces += f"{signed(combatant.bonus)}={figure(combatant.totals[0])}"
    return "↻".join([faces, *(f"[{face}]" for face in combatant.rolls[1:])])


def initiative_line(scene: Scene) -> Line:
    """This round's dice alone."""
    order = scene.table.deadreign.the_fight().order()
    units = (unit[0] for unit in bodies.by_horde(scene, order, lambda each: each.name) if unit[0].rolls)
    rolled = dotted(*(f"{terms.units_of(scene, [each.name])} {_initiative(scene, each)}" for each in units))
    return plain(f"{scene.t.say(terms.INITIATIVE)}: {rolled}") if rolled else ()


def _row(scene: Scene, unit: Sequence[Combatant], turn: Combatant | None, *, crowded: bool) -> Row:
    """Of one fighter, or of a horde."""
    t, state, combatant = scene.t, scene.table.deadreign, max(unit, key=lambda each: each.left)
    sheet = state.sheet_or_blank(combatant.name)
    seen, mark = scene.sees(sheet), "▶" * any(each is turn for each in unit)
    left = f"⚔{combatant.left}" + (f" (−{combatant.owed})" if combatant.owed else "")
    ordered = "🔁" if state.the_fight().order_of(combatant.name) else ""
    figures = " ".join(filter(None, (_initiative(scene, combatant), left if seen else "", ordered)))
    if unit[1:]:
        return bodies.horde_line(scene, sheet.group or "", mark=mark, figures=figures)
    label = dotted(
        " ".join(filter(None, (mark, combatant.name, figures))),
        t.say(terms.SNEAK) if combatant.ambush else "",
        t.say(terms.SLOUCHER) if combatant.sloucher and seen and not sheet.group else "",
        bodies.marks(scene, sheet, brief=crowded and combatant is not turn),
    )
    return bodies.body_row(scene, sheet, label)


def _order(scene: Scene) -> list[Row]:
    t, state = scene.t, scene.table.deadreign
    fight, turn, fallen, hordes = state.the_fight(), state.on_turn(), state.fallen(), state.hordes()
    up = bodies.by_horde(scene, (each for each in fight.order() if each.name not in fallen), lambda each: each.name)
    body = bodies.listed(t, up, lambda unit: [_row(scene, unit, turn, crowded=len(up) > MOST_IN_DETAIL)])
    counted, fighting = {hordes[unit[0].name] for unit in up if unit[1:]}, set(state.fighters())
    down = [each for each in state.characters if each.fallen and each.name in fighting and each.group not in counted]
    body += bodies.status_rows(scene, [each for each in down if each.owner and not each.now.dead])
    if gone := [each for each in down if each.owner is None or each.now.dead]:
        body.append(faint(t.say("Down: {names}", names=span(gone))))
    return body


def tracker(scene: Scene) -> Tracker | None:
    if (fight := scene.table.deadreign.fight) is None:
        return None
    headline = scene.t.say("Melee Round {number}", number=fight.round)
    body = (*_order(scene), *answer_buttons.waiting_lines(scene))
    return Tracker(fight=f"{scene.game_id} {fight.began}", headline=headline, body=body)


def closing(
    scene: Scene, verdict: Headline, closed: Closed, caption: str, notes: Sequence[Row], *offer: Button | None
) -> Reply:
    """With the hits that were taken unanswered, and what they and the clock did."""
    t, working = scene.t, list[Line]()
    for dealt in closed.settled:
        pairing = " → ".join(filter(None, (dealt.attacker, dealt.changed.sheet.name if dealt.changed else "")))
        working.append(joined([plain(pairing), strong(amount_text(t, dealt)), damage_line(scene, dealt)]))
    return headlines.told(
        scene,
        verdict,
        [*(each.changed for each in closed.settled), *closed.changed],
        caption=caption,
        working=[t.line("Unanswered hits are taken:"), *working] if working else [],
        notes=notes,
        buttons=rows(offer),
        result=fight_result(scene),
    )


def aftermath(scene: Scene, headline: str, closed: Closed, caption: str, *notes: Line) -> Reply:
    """The end of a fight, a scene or a session."""
    status = scene.button(scene.t.say("Everyone's state"), vocabulary.STATUS)
    free = scene.table.gm is None and not any(each.standing for each in scene.table.deadreign.cast())
    another = scene.button(scene.t.say("Practice fight"), vocabulary.PRACTICE) if free else None
    offer = (*buttons.rescue_buttons(scene), buttons.rest_button(scene), status, another)
    return closing(scene, Headline("", headline, Tone.NEUTRAL), closed, caption, notes, *offer)


def _deal_the_heroes_in(scene: Scene) -> Button | None:
    """Into a fight that has none of them."""
    state = scene.table.deadreign
    heroes, fighting = [each.name for each in state.present() if each.standing], set(state.fighters())
    if not heroes or not fighting.isdisjoint(each.name for each in state.heroes()):
        return None
    return scene.button(scene.t.say("Bring the heroes in"), vocabulary.JOIN, *map(quoted, heroes[:MAX_CHOICES]))


def fight_card(scene: Scene, closed: Closed) -> Reply:
    t, number = scene.t, scene.table.deadreign.the_fight().round
    caption = dotted(t.say(terms.INITIATIVE), t.say("⚔ is the attacks left") if number == 1 else None)
    verdict = Headline("", t.say("Melee Round {number}", number=number), Tone.NEUTRAL)
    return buttons.prompted(
        scene,
        closing(scene, verdict, closed, caption, _order(scene), _deal_the_heroes_in(scene)),
        first=buttons.rescue_buttons(scene),
    )
