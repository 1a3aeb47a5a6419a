"""How a casting is told: what became of each target, and what it cost."""

from collections.abc import Sequence
from dataclasses import replace

from bots.chat.games.savage import buttons, content_words, results, terms, words
from bots.chat.games.savage.effects import EFFECTS
from bots.chat.games.savage.render import blows, checks, conditions, rolls, turns
from bots.chat.model.reply import Button, Line, Reply, Tone
from bots.chat.parse.names import quoted
from bots.chat.text.layout import dotted, faint, joined, plain
from bots.chat.text.translator import signed
from bots.chat.toolkit import vocabulary
from bots.chat.toolkit.action import View
from engine.savage import Cast, Hit, PowerId, Sheet, Touched, Trait

_OPPOSED_BY: dict[str, Trait] = {
    **dict.fromkeys((PowerId.BANISH, PowerId.DRAIN_POWER_POINTS, PowerId.PUPPET), Trait.SPIRIT),
    **dict.fromkeys((PowerId.MIND_READING, PowerId.MIND_WIPE), Trait.SMARTS),
}


def _fate(view: View, touched: Touched) -> blows.Fate:
    """For a target that took no damage."""
    t = view.t
    if not touched.result.success:
        return blows.Fate(blows.Harm.UNHARMED, t.say(blows.NO_EFFECT))
    lost = (content_words.name_of(t, each) for each in touched.lost)
    healed = (
        t.say("Wounds {change}", change=signed(-touched.healed))
        if rolls.sees(view, touched.mark.name)
        else t.say("better")
    )
    text = dotted(
        checks.told(view, touched.resisted).verdict if touched.resisted else "",
        healed if touched.healed else "",
        *(EFFECTS.text(t, each) for each in touched.gained),
        *(t.say("no longer {condition}", condition=each) for each in lost if not touched.gained),
    )
    return blows.Fate(
        blows.Harm.TOUCHED, text or dotted(t.say("the power works"), terms.raises_text(t, touched.result.raises))
    )


def _verdict(view: View, outcome: Cast, caster: Sheet) -> Reply:
    t, lines = view.t, (conditions.state_line(view, caster), *conditions.ended_lines(view, outcome.ended))
    if outcome.backlash:
        return Reply(
            headline=f"{rolls.ICONS[Tone.DIRE]} {caster.name}: {t.say('Backlash')}", tone=Tone.DIRE, body=lines
        )
    if not outcome.attempt.roll.best.success:
        headline = f"{rolls.ICONS[Tone.BAD]} {caster.name}: {t.say('the power fails')}"
        return Reply(headline=headline, tone=Tone.BAD, body=lines if outcome.spell.strained else ())
    found = {each.mark.name: _fate(view, each) for each in outcome.touched}
    return blows.verdict(
        view, found | blows.fates(view, (each.hit for each in outcome.touched if each.hit)), caster.name
    )


def _working(view: View, outcome: Cast, hits: Sequence[Hit]) -> tuple[Line, ...]:
    t, roll = view.t, outcome.attempt.roll
    lines = [rolls.dice_line(t, roll)]
    lines.append(plain(dotted(rolls.verdict(t, roll.best), rolls.target_text(t, roll.check))))
    for each in outcome.touched[: rolls.MOST_IN_DETAIL]:
        if own := rolls.modifiers_text(t, each.mark.modifiers):
            lines.append(plain(f"{each.mark.name}: {dotted(own, rolls.verdict(t, each.result))}"))
        if answer := each.resisted and each.resisted.attempt:
            made = dotted(rolls.check_name(t, answer.roll.check), rolls.verdict(t, answer.roll.best))
            lines.append(joined([plain(f"{answer.actor}: {made}"), rolls.detail(t, answer)]))
    return (*lines, *blows.damage_lines(view, hits))


def _extras(view: View, outcome: Cast) -> Line:
    """What the casting paid for beyond the power."""
    paid = [f"{content_words.name_of(view.t, each.cause)} {signed(each.value)}" for each in outcome.spell.extras]
    return faint(view.t.say("Added to the cost: {extras}", extras=dotted(*paid))) if paid else ()


def was_cast(view: View, outcome: Cast) -> Reply:
    t, attempt = view.t, outcome.attempt
    caster, hits = view.table.savage.get(attempt.actor or ""), [each.hit for each in outcome.touched if each.hit]
    reply, marks = (
        _verdict(view, outcome, caster),
        (each.mark for each in outcome.touched if each.mark.name != caster.name),
    )
    reply = replace(
        reply,
        caption=dotted(
            blows.route(caster.name, marks),
            content_words.name_of(t, outcome.power),
            rolls.check_name(t, attempt.roll.check),
            view.label,
        ),
        working=_working(view, outcome, hits),
        body=(*reply.body, *rolls.body(_extras(view, outcome), conditions.points_line(view, caster, -outcome.spent))),
        result=results.cast(view, outcome),
    )
    if not outcome.backlash and not outcome.spell.strained:
        reply = replace(reply, body=(*reply.body, *conditions.still_shaken(view, [caster])))
    if outcome.power == PowerId.HEALING:
        reply = replace(reply, body=(*reply.body, *rolls.body(conditions.golden_hour(view))))
    defence, struggles = _OPPOSED_BY.get(outcome.power), list[Button]()
    if defence and (
        names := [it.mark.name for it in outcome.touched if it.mark.on_sheet and it.mark.name and it.result.success]
    ):
        trait = words.TRAITS[defence]
        note = t.say("The target resists with {trait}. If it wins, the power does nothing.", trait=trait)
        reply = replace(reply, body=(*reply.body, plain(note)))
        against = (trait, words.AGAINST, attempt.roll.best.total, vocabulary.AS)
        struggles = [view.button(f"{t.word(trait)}: {it}", words.RESIST, *against, quoted(it)) for it in names]
    resisted = [each.resisted for each in outcome.touched if each.resisted]
    offers = [
        *struggles[: buttons.MAX_NAMED],
        *blows.answers(view, hits),
        None if attempt.roll.best.raises else buttons.benny(view, attempt, t.say("Benny: casting")),
        *buttons.bennies_for(view, [each.attempt for each in resisted if not each.attempt.roll.best.success]),
        *[offer for each in resisted for offer in checks.told(view, each).offers][: buttons.MAX_NAMED],
        buttons.amend(view),
    ]
    return turns.carried_on(view, reply, offers)
