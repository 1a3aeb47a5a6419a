"""Dead Reign's keys on the dice pad."""

from bots.chat.games.deadreign import actors as naming
from bots.chat.games.deadreign import buttons as moves
from bots.chat.games.deadreign import terms, words
from bots.chat.games.deadreign.commands.saves import USUAL_FACTORS, terror_buttons
from bots.chat.games.deadreign.commands.skill import skill_buttons
from bots.chat.model.reply import Button
from bots.chat.text.translator import Term
from bots.chat.toolkit.context import Context

USUAL_TOTALS = (30, 40, 50, 60, 70, 80)


def pad(ctx: Context) -> list[Button]:
    """The attacks and checks that every table needs, then the sender's skills, or some usual totals."""
    t, sheet = ctx.t, ctx.table.deadreign.active_of(ctx.sender)
    actor, factor = naming.as_own(ctx, sheet), USUAL_FACTORS[1]
    usual = [ctx.button(t.say("Skill {total}%", total=total), words.SKILL, total, *actor) for total in USUAL_TOTALS]
    return [
        ctx.button(t.say(terms.TO_STRIKE), moves.strike_word(ctx), *actor),
        ctx.button(t.say(terms.SHOT), words.SHOOT, *actor),
        ctx.button(t.say(terms.PERCEPTION), words.PERCEPTION, *actor),
        *(skill_buttons(ctx, sheet) if sheet and sheet.skills else usual),
        *(terror_buttons(ctx, *actor) or [ctx.button(f"H.F. {factor}", words.HORROR, factor, *actor)]),
        ctx.button(t.say(Term("deadreign bonus", "vs Insanity")), words.INSANITY, *actor),
    ]
