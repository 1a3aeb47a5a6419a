"""Tells how attacks and their defences went."""

from collections.abc import Sequence
from dataclasses import replace

from bots.chat.games.deadreign import buttons as moves
from bots.chat.games.deadreign import render, terms
from bots.chat.games.deadreign.render import Row
from bots.chat.model.reply import Button, Line, Reply, Span, Tone
from bots.chat.parse.options import Args
from bots.chat.text.layout import dotted, faint, joined, plain, rows, strong
from bots.chat.text.translator import N_, Term, Translator
from bots.chat.toolkit import vocabulary
from bots.chat.toolkit.context import Context
from engine.deadreign import Attacked, Defence, Defended, Finisher, Hit, Lands, Shot
from engine.deadreign.attacks import Helpless
from engine.deadreign.guns import POINT_BLANK
from engine.deadreign.strike import Plan

USUAL_DAMAGE = ((1, 4), (1, 6), (1, 8), (2, 4), (2, 6), (3, 6), (4, 6), (5, 6))
_HELPLESS = {
    Helpless.DOWN: N_("The fallen cannot defend."),
    Helpless.SNEAK: N_("There is no defence against a Sneak Attack."),
    Helpless.SHOCK: N_("In shock: no defence against its first attack."),
    Helpless.BULLET: N_("A bullet can only be dodged."),
}
STOPPED = {Defence.PARRY: N_("Parried!"), Defence.DODGE: N_("Dodged!"), Defence.ENTANGLE: N_("Entangled!")}


def title(plan: Plan) -> Term:
    return Term("deadreign, with a gun", "To Strike") if plan.shot else terms.TO_STRIKE


def weapon_name(t: Translator, plan: Plan) -> str | None:
    return plan.harm.weapon or (t.say(terms.BARE_HANDS) if plan.harm.unarmed else None)


def _pairing(ctx: Context, made: Attacked) -> str:
    attacker = terms.name_of(ctx, made.attacker)
    return f"{attacker} → {made.at}" if made.at else attacker


def _reasons(t: Translator, made: Attacked) -> list[Line]:
    """Why it missed, or where it landed and why."""
    strike, plan, total = made.strike, made.plan, made.strike.roll.total
    if strike.fumbled:
        return [t.line("A natural 1–4 always misses.")]
    if not strike.hit:
        return [t.line("{total} < {least}: a miss", total=total, least=plan.hits_at)]
    worn, natural = plan.protection.worn, plan.protection.natural
    if plan.ignores_armor:
        return [t.line("Point-blank: the zombie's A.R. does not count")]
    if strike.lands is Lands.ARMOR:
        return [t.line("{total} ≤ A.R. {rating}: it hits the armour", total=total, rating=worn)]
    if strike.lands is Lands.NOTHING:
        return [t.line("{total} ≤ Natural A.R. {rating}: no harm", total=total, rating=natural)]
    lines = [t.line("{total} > A.R. {rating}: through the armour", total=total, rating=worn)] if worn else []
    lines += [t.line("{total} > Natural A.R. {rating}: it wounds", total=total, rating=natural)] if natural else []
    if lines or strike.roll.critical:
        return lines
    return [t.line("{total} ≥ {least}: a hit", total=total, least=plan.hits_at)]


def defence_lines(t: Translator, defended: Defended, *, titled: bool) -> list[Line]:
    roll, hit = defended.roll, defended.hit
    if roll is None:
        return []
    heading = plain(f"{t.say(terms.DEFENCES[defended.how])} ") if titled else ()
    if hit.harm.critical:
        reason = t.line("Only a natural 20 stops a Critical Strike.")
    else:
        reason = plain(terms.reaches(roll.total, hit.total, t.say(terms.TO_STRIKE)))
    lines = [(*heading, *terms.summed(t, roll)), reason]
    if defended.success and defended.how is Defence.DODGE and not hit.harm.gun:
        lines.append(faint(t.say("Out of the attacker's reach.")))
    if defended.success and defended.how is Defence.ENTANGLE:
        lines.append(faint(t.say("The attacker's weapon or arm is held.")))
    if defended.crowded:
        lines.append(t.line("⚠ Only 3 attackers can be parried at once. The GM decides whether this one counts."))
    return lines


def _verdict(t: Translator, made: Attacked) -> tuple[str, Tone]:
    strike = made.strike
    if not strike.hit:
        return t.say("Miss"), Tone.NEUTRAL if made.target and made.target.owner else Tone.BAD
    if strike.lands is Lands.NOTHING:
        return t.say("No harm done"), Tone.NEUTRAL
    if made.defended and made.defended.success:
        return t.say(STOPPED[made.defended.how]), Tone.NEUTRAL
    critical = strike.roll.critical
    word = t.say(terms.CRITICAL) if critical else t.say("Hit")
    if made.dealt:
        tone = render.hurt_tone(made.dealt)
        return dotted(word, render.amount_text(t, made.dealt)), Tone.GREAT if critical and tone is Tone.GOOD else tone
    if made.waiting:
        return t.say("{hit}! Defend?", hit=word), Tone.BAD
    on_armor = strike.lands is Lands.ARMOR and not critical
    return t.say("Hits the armour") if on_armor else word, Tone.GREAT if critical else Tone.GOOD


def _aftermath(t: Translator, made: Attacked) -> list[Line]:
    lines = [t.line(_HELPLESS[made.helpless])] if made.helpless else []
    lines += defence_lines(t, made.defended, titled=True) if made.defended else []
    return lines + (render.damage_lines(t, made.dealt) if made.dealt else [])


def _result(made: Attacked) -> dict[str, object]:
    strike = made.strike
    result: dict[str, object] = {
        "total": strike.roll.total,
        "modifier": strike.roll.modifier,
        "hit": strike.hit,
        "critical": strike.roll.critical,
        "lands": (made.dealt.lands if made.dealt else strike.lands).value,
        "cost": made.plan.cost,
    }
    return result | ({"damage": made.dealt.amount, "stuck": made.dealt.stuck} if made.dealt else {})


def damage_buttons(ctx: Context, hit: Hit) -> list[Button]:
    """For a hit on no named target: its own damage if the sheet tells, or else the usual dice."""
    t = ctx.t
    if hit.harm.finisher is Finisher.DEATH_BLOW and hit.lands is Lands.BODY:
        return []
    if hit.harm.dice:
        return [ctx.button(t.say("Roll the damage"), vocabulary.DAMAGE, reference=hit.number)]
    usual = USUAL_DAMAGE[4:] if hit.harm.gun else (*USUAL_DAMAGE[:3], USUAL_DAMAGE[4])
    dice = (t.dice(sides, count) for count, sides in usual)
    return [ctx.button(f"💥 {each}", vocabulary.DAMAGE, each, reference=hit.number) for each in dice]


def _missed_a_close_bonus(shot: Shot) -> bool:
    hoped = shot.still or (shot.distance is not None and shot.distance <= POINT_BLANK)
    return hoped and not (shot.point_blank or shot.sitting_duck)


def _one(ctx: Context, args: Args, made: Attacked) -> Reply:
    t, state, harm = ctx.t, ctx.table.deadreign, made.plan.harm
    headline, tone = _verdict(t, made)
    combatant = state.combatant(made.attacker.name)
    body: list[Row] = [terms.summed(t, made.strike.roll), *_reasons(t, made), *_aftermath(t, made)]
    if (shot := made.plan.shot) and _missed_a_close_bonus(shot):
        body.append(faint(t.say("Close-range bonuses need a zombie within 24 in, or a still one within 4.6 m.")))
    body += render.change_rows(t, [made.dealt.changed] if made.dealt else [])
    if combatant:
        body += terms.cost_lines(t, made.paid, combatant.left)
    elif made.plan.cost > 1:
        body.append(faint(t.plural("Takes {n} attack", "Takes {n} attacks", made.plan.cost)))
    loose = made.hit if made.target is None else None
    buttons = rows(moves.answer_buttons(ctx, loose), 3) if loose else ()
    if loose and not made.dealt:
        buttons = (*rows(damage_buttons(ctx, loose), 4), *buttons)
    kind = t.say(terms.FINISHERS[harm.finisher]) if harm.finisher else None
    return Reply(
        caption=dotted(_pairing(ctx, made), t.say(title(made.plan)), weapon_name(t, made.plan), kind, args.label),
        headline=headline,
        tone=tone,
        body=tuple(body),
        buttons=buttons,
    )


def _many(ctx: Context, args: Args, made: Sequence[Attacked]) -> Reply:
    """A line for each attack, with the working in faint lines, which go first when room runs out."""
    t, body = ctx.t, list[Row]()
    for each in made:
        verdict = t.say("Hit") if each.waiting and not each.strike.roll.critical else _verdict(t, each)[0]
        body.append(joined([strong(_pairing(ctx, each)), terms.summed(t, each.strike.roll), strong(verdict)]))
        armored = each.strike.hit and (each.plan.protection.worn or each.plan.protection.natural)
        details = [*(_reasons(t, each) if armored else ()), *_aftermath(t, each)]
        body += (render.faded((Span("  "), *line)) for line in details)
    hits = sum(each.hit is not None for each in made)
    return Reply(
        caption=dotted(made[0].attacker.group, t.say(title(made[0].plan)), args.label),
        headline=t.say("{hits} of {count} hit", hits=hits, count=len(made)),
        tone=Tone.BAD if hits else Tone.NEUTRAL,
        body=(*body, *render.change_rows(t, (each.dealt.changed for each in made if each.dealt))),
    )


def _other_shots(ctx: Context, made: Attacked) -> moves.Rows:
    state, target = ctx.table.deadreign, made.target
    combatant = state.combatant(made.attacker.name)
    if made.plan.shot is None or not (combatant and combatant.left) or (target and not target.standing):
        return ()
    if not any(each.gun for each in made.attacker.weapons):
        return ()
    return rows(moves.shot_buttons(ctx, made.attacker, target)[:3], 3)


def attack_reply(ctx: Context, args: Args, made: Sequence[Attacked]) -> Reply:
    """The result is the first attack's, with every one under `rolls`."""
    first = made[0]
    reply = _many(ctx, args, made) if made[1:] else _one(ctx, args, first)
    rolls = [{"name": terms.name_of(ctx, each.attacker), **_result(each)} for each in made]
    return moves.prompted(
        ctx,
        replace(reply, result={**_result(first), "rolls": rolls}),
        first=moves.follow_ups(ctx, (each.dealt for each in made if each.dealt)),
        fresh=[each.hit for each in made if each.waiting and each.hit],
        subject=first.target.name if first.target and first.waiting and not made[1:] else None,
        last=() if made[1:] else _other_shots(ctx, first),
    )
