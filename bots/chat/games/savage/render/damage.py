"""How a blow is told."""

from collections.abc import Sequence

from bots.chat.games.savage import buttons, results
from bots.chat.games.savage.render import conditions, rolls
from bots.chat.model.reply import Line, Reply, Tone
from bots.chat.text.dice import notation, working
from bots.chat.text.layout import dotted, joined, plain, rows, strong
from bots.chat.text.translator import N_, Translator, figure
from bots.chat.toolkit.action import View
from engine.dice import parse_expression
from engine.savage import Damage, DamageRoll, Hit, Sheet


def damage_dice(t: Translator, roll: DamageRoll) -> Line:
    """The dice as they fell, the modifiers by name, and the total."""
    modifiers = rolls.modifiers_text(t, roll.damage.modifiers)
    if not (roll.damage.is_rolled or modifiers):
        return strong(figure(roll.total))
    return (*working(roll.rolled), *plain(f" ({modifiers}) = " if modifiers else " = "), *strong(figure(roll.total)))


def damage_line(t: Translator, hit: Hit) -> Line:
    """`Damage: [4] + [2] = 6 against Toughness 5`."""
    dice = damage_dice(t, hit.roll) if hit.roll and hit.roll.total == hit.total else strong(figure(hit.total))
    if (toughness := hit.mark.toughness) is None:
        return t.line("Damage: {dice}", dice=dice)
    met = toughness.against(hit.damage.ap)
    if met == toughness.total:
        return t.line("Damage: {dice} against Toughness {toughness}", dice=dice, toughness=met)
    text = N_("Damage: {dice} against Toughness {toughness} ({full} less AP {ap})")
    return t.line(text, dice=dice, toughness=met, full=toughness.total, ap=toughness.total - met)


def effect(t: Translator, hit: Hit) -> str:
    """What this blow does, in a word or two; empty when the Toughness is not known."""
    if hit.impact is None:
        return ""
    if hit.soaked:
        wounds = rolls.wounds_text(t, hit.impact.wounds)
        return t.say("{wounds}, {count} soaked", wounds=wounds, count=hit.soaked)
    return rolls.wounds_text(t, hit.impact.wounds) or t.say(
        conditions.SHAKEN if hit.impact.landed else conditions.NO_EFFECT
    )


def tone(hits: Sequence[Hit]) -> Tone:
    impacts = [hit.impact for hit in hits if hit.impact]
    if any(each.wounds for each in impacts):
        return Tone.GREAT
    return Tone.GOOD if any(each.landed for each in impacts) else Tone.NEUTRAL


def victims(view: View, hits: Sequence[Hit]) -> list[Sheet]:
    """The sheets that these blows did something to."""
    landed = (hit.mark.name for hit in hits if hit.mark.on_sheet and hit.impact and hit.impact.landed)
    return [view.table.savage.get(name) for name in dict.fromkeys(landed) if name]


def what(t: Translator, damage: Damage, aimed: str | None) -> str:
    what = t.say("Damage {dice}", dice=notation(t, parse_expression(damage.dice))) + (f" → {aimed}" if aimed else "")
    return dotted(what, t.say("+d6 for the raise") if damage.raised else "")


def hurt(view: View, hits: Sequence[Hit]) -> Reply:
    t, first, sheets = view.t, hits[0], victims(view, hits)
    if len(hits) == 1:
        headline, lines = dotted(figure(first.total), effect(t, first)), [damage_line(t, first)]
    else:
        headline = ", ".join(figure(hit.total) for hit in hits)
        lines = [(*plain(f"{hit.mark.name}: "), *joined([strong(effect(t, hit)), damage_line(t, hit)])) for hit in hits]
    benny = buttons.benny_on_damage(view, first) if len(hits) == 1 else None
    return Reply(
        caption=dotted(
            first.attacker or view.name, what(t, first.damage, first.mark.name if len(hits) == 1 else None), view.label
        ),
        headline=headline,
        tone=tone(hits),
        body=(*lines, *(conditions.condition_line(t, sheet) for sheet in sheets)),
        buttons=(*rows([benny, *buttons.after_harm(view, sheets, hits)]), *buttons.onward(view)),
        result={**results.hit(first), "damage": [results.hit(hit) for hit in hits]},
    )
