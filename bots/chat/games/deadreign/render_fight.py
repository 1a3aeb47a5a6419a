"""The fight as a card: a row for each combatant, in the order of Initiative."""

from dataclasses import replace

from bots.chat.games.deadreign import buttons as moves
from bots.chat.games.deadreign import cards, render, terms
from bots.chat.games.deadreign.render import Row
from bots.chat.model.reply import Reply
from bots.chat.text.layout import dotted, faint, joined, plain, strong
from bots.chat.text.translator import Translator, figure, signed
from bots.chat.toolkit.context import Context
from engine.deadreign.fight import Combatant
from engine.deadreign.rounds import Closed


def fight_result(ctx: Context) -> dict[str, object]:
    """`order` holds those who stand."""
    state = ctx.table.deadreign
    if state.fight is None:
        return {"round": None, "order": [], "turn": None}
    fallen, turn = state.fallen(), state.on_turn()
    order = [each.name for each in state.fight.order() if each.name not in fallen]
    return {"round": state.fight.round, "order": order, "turn": turn and turn.name}


def _initiative(combatant: Combatant) -> str:
    """`[12]+2=14`, with a further die for each tie."""
    faces = "".join(f"[{face}]" for face in combatant.rolls[:1])
    if faces and combatant.bonus:
        faces += f"{signed(combatant.bonus)}={figure(combatant.totals[0])}"
    return "↻".join([faces, *(f"[{face}]" for face in combatant.rolls[1:])])


def _row(ctx: Context, combatant: Combatant, turn: Combatant | None) -> Row:
    t, sheet = ctx.t, ctx.table.deadreign.sheet_or_blank(combatant.name)
    label = dotted(
        f"{'▶ ' * (combatant is turn)}{combatant.name} {_initiative(combatant)}".strip(),
        f"⚔{combatant.left}" + (f" (−{combatant.owed})" if combatant.owed else ""),
        t.say(terms.SNEAK) if combatant.ambush else "",
        t.say(terms.SLOUCHER) if combatant.sloucher and not sheet.group else "",
        cards.marks(ctx, sheet),
    )
    return render.vitals(t, sheet, label)


def closing_rows(t: Translator, closed: Closed) -> list[Row]:
    """The hits that were taken unanswered, and what they and the clock did."""
    body: list[Row] = [t.line("Unanswered hits are taken:")] if closed.settled else []
    for dealt in closed.settled:
        pairing = " → ".join(filter(None, (dealt.attacker, dealt.changed.sheet.name if dealt.changed else "")))
        body.append(joined([plain(pairing), strong(render.amount_text(t, dealt))]))
        body += map(render.faded, render.damage_lines(t, dealt))
    return body + render.change_rows(t, [*(each.changed for each in closed.settled), *closed.changed])


def fight_card(ctx: Context, closed: Closed | None = None) -> Reply:
    t, state = ctx.t, ctx.table.deadreign
    fight, turn, fallen = state.the_fight(), state.on_turn(), state.fallen()
    body = closing_rows(t, closed or Closed())
    up = [each for each in fight.order() if each.name not in fallen]
    body += render.listed(t, up, lambda each: [_row(ctx, each, turn)])
    down = [state.get(each.name) for each in fight.combatants if each.name in fallen]
    body += cards.status_rows(ctx, [each for each in down if each.owner and not each.now.dead])
    if gone := [each.name for each in down if each.owner is None or each.now.dead]:
        body.append(faint(t.say("Down: {names}", names=", ".join(gone))))
    if fight.round == 1:
        body.append(faint(t.say("⚔ is the attacks left.")))
    reply = Reply(
        caption=t.say(terms.INITIATIVE),
        headline=t.say("Melee Round {number}", number=fight.round),
        body=tuple(body),
    )
    return moves.prompted(ctx, replace(reply, result=fight_result(ctx)))
