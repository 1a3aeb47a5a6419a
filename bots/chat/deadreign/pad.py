"""Dead Reign's keys on the dice pad."""

from bots.chat.context import Context
from bots.chat.deadreign import moves, terms, words
from bots.chat.deadreign.saves import USUAL_FACTORS, terror_buttons
from bots.chat.reading.names import quoted
from bots.chat.reply import Button
from bots.chat.saying.voice import Term

USUAL_TOTALS = (30, 40, 50, 60, 70, 80)


def pad(ctx: Context) -> list[Button]:
    """The attacks and checks that every table needs, then the sender's skills, or some usual totals."""
    t, sheet = ctx.t, ctx.table.deadreign.active_of(ctx.sender)
    skills = sheet.skills if sheet else {}
    own = [ctx.button(f"{name} {total}%", words.SKILL, quoted(name)) for name, total in skills.items()]
    usual = [ctx.button(t.say("Skill {total}%", total=total), words.SKILL, total) for total in USUAL_TOTALS]
    factor = USUAL_FACTORS[1]
    return [
        ctx.button(t.say(terms.TO_STRIKE), moves.strike_word(ctx)),
        ctx.button(t.say(terms.SHOT), words.SHOOT),
        ctx.button(t.say(terms.PERCEPTION), words.PERCEPTION),
        *(own or usual),
        *(terror_buttons(ctx) or [ctx.button(f"H.F. {factor}", words.HORROR, factor)]),
        ctx.button(t.say(Term("deadreign bonus", "vs Insanity")), words.INSANITY),
    ]
