"""The fight as a card: a row for each combatant, in the order of Initiative."""

from dataclasses import replace

from bots.chat.games.deadreign import buttons, render, terms
from bots.chat.games.deadreign.render import Row
from bots.chat.games.deadreign.results import FightResult
from bots.chat.model.reply import Line, Reply
from bots.chat.text.layout import dotted, faint, joined, plain, rows, strong
from bots.chat.text.translator import figure, signed
from bots.chat.toolkit import vocabulary
from bots.chat.toolkit.scene import Scene
from engine.deadreign.fight import Combatant
from engine.deadreign.rounds import Closed


def fight_result(scene: Scene) -> FightResult:
    state = scene.table.deadreign
    if state.fight is None:
        return {"round": None, "order": [], "turn": None}
    fallen, turn = state.fallen(), state.on_turn()
    order = [each.name for each in state.fight.order() if each.name not in fallen]
    return {"round": state.fight.round, "order": order, "turn": turn.name if turn else None}


def _initiative(combatant: Combatant, *, seen: bool) -> str:
    """`[12]+2=14`, with a further die for each tie."""
    faces = "".join(f"[{face}]" for face in combatant.rolls[:1])
    if faces and combatant.bonus and seen:
        faces += f"{signed(combatant.bonus)}={figure(combatant.totals[0])}"
    return "↻".join([faces, *(f"[{face}]" for face in combatant.rolls[1:])])


def _row(scene: Scene, combatant: Combatant, turn: Combatant | None) -> Row:
    t, sheet = scene.t, scene.table.deadreign.sheet_or_blank(combatant.name)
    label = dotted(
        f"{'▶ ' * (combatant is turn)}{combatant.name} {_initiative(combatant, seen=scene.sees(sheet))}".strip(),
        f"⚔{combatant.left}" + (f" (−{combatant.owed})" if combatant.owed else "") if scene.sees(sheet) else "",
        t.say(terms.SNEAK) if combatant.ambush else "",
        t.say(terms.SLOUCHER) if combatant.sloucher and not sheet.group else "",
        render.marks(scene, sheet),
    )
    return render.body_row(scene, sheet, label)


def closing_rows(scene: Scene, closed: Closed) -> list[Row]:
    """The hits that were taken unanswered, and what they and the clock did."""
    t = scene.t
    body: list[Row] = [t.line("Unanswered hits are taken:")] if closed.settled else []
    for dealt in closed.settled:
        pairing = " → ".join(filter(None, (dealt.attacker, dealt.changed.sheet.name if dealt.changed else "")))
        body.append(joined([plain(pairing), strong(render.amount_text(t, dealt))]))
        body += map(render.faded, render.damage_lines(scene, dealt))
    return body + render.change_rows(scene, [*(each.changed for each in closed.settled), *closed.changed])


def closing_reply(scene: Scene, headline: str, closed: Closed, *notes: Line) -> Reply:
    status = scene.button(scene.t.say("Everyone's state"), vocabulary.STATUS)
    return Reply(
        headline=headline,
        body=(*closing_rows(scene, closed), *notes),
        buttons=rows([*buttons.rescue_buttons(scene), status]),
        result=fight_result(scene),
    )


def fight_card(scene: Scene, closed: Closed) -> Reply:
    t, state = scene.t, scene.table.deadreign
    fight, turn, fallen = state.the_fight(), state.on_turn(), state.fallen()
    body = closing_rows(scene, closed)
    up = [each for each in fight.order() if each.name not in fallen]
    body += render.listed(t, up, lambda each: [_row(scene, each, turn)])
    down = [state.get(each.name) for each in fight.combatants if each.name in fallen]
    body += render.status_rows(scene, [each for each in down if each.owner and not each.now.dead])
    if gone := [each.name for each in down if each.owner is None or each.now.dead]:
        body.append(faint(t.say("Down: {names}", names=", ".join(gone))))
    if fight.round == 1:
        body.append(faint(t.say("⚔ is the attacks left.")))
    reply = Reply(
        caption=t.say(terms.INITIATIVE),
        headline=t.say("Melee Round {number}", number=fight.round),
        body=tuple(body),
    )
    return buttons.prompted(scene, replace(reply, result=fight_result(scene)))
