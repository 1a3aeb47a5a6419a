"""Tells how attacks and their defences went."""

from collections.abc import Sequence
from dataclasses import replace

from bots.chat.games.deadreign import buttons, render, terms
from bots.chat.games.deadreign.render import Row
from bots.chat.games.deadreign.results import AttackResult, DamageResult, DefenceResult
from bots.chat.model.reply import Button, Line, Reply, Span, Tone
from bots.chat.text.layout import dotted, faint, joined, plain, rows, strong
from bots.chat.text.translator import N_, Term, Translator
from bots.chat.toolkit import vocabulary
from bots.chat.toolkit.action import View
from bots.chat.toolkit.scene import Scene
from engine.deadreign import Attacked, Defence, Defended, Finisher, Hit, Lands, LooseHit, Mod, Shot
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


def _pairing(scene: Scene, made: Attacked) -> str:
    attacker = terms.name_of(scene, made.attacker)
    return f"{attacker} → {made.at}" if made.at else attacker


def _reasons(scene: Scene, made: Attacked) -> list[Line]:
    """Why it missed, or where it landed and why."""
    t, strike, plan, total = scene.t, made.strike, made.plan, made.strike.roll.total
    if strike.fumbled:
        return [t.line("A natural 1–4 always misses.")]
    if not scene.sees(made.attacker) or (
        made.target and not scene.sees(made.target) and made.attacker.name in {each.name for each in scene.state.cast()}
    ):
        return []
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


def defence_lines(scene: Scene, defended: Defended, *, titled: bool) -> list[Line]:
    t, roll, hit = scene.t, defended.roll, defended.hit
    if roll is None:
        return []
    heading = plain(f"{t.say(terms.DEFENCES[defended.how])} ") if titled else ()
    if hit.harm.critical:
        reason = t.line("Only a natural 20 stops a Critical Strike.")
    else:
        reason = plain(terms.reaches(roll.total, hit.total, t.say(terms.TO_STRIKE)))
    lines = [
        (*heading, *render.d20_line(scene, defended.defender, roll)),
        *([reason] if scene.sees(defended.defender) else []),
    ]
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


def _aftermath(scene: Scene, made: Attacked) -> list[Line]:
    lines = [scene.t.line(_HELPLESS[made.helpless])] if made.helpless else []
    lines += defence_lines(scene, made.defended, titled=True) if made.defended else []
    return lines + (render.damage_lines(scene, made.dealt) if made.dealt else [])


def _told(made: Attacked) -> bool:
    """A player may have to beat its total."""
    return made.hit is not None and (made.target is None or made.target.owner is not None)


def _strike_line(scene: Scene, made: Attacked) -> Line:
    return render.d20_line(scene, made.attacker, made.strike.roll, told=_told(made))


def _result(scene: Scene, made: Attacked) -> AttackResult:
    strike, seen = made.strike, scene.sees(made.attacker)
    return {
        "total": strike.roll.total if seen or _told(made) else None,
        "modifier": strike.roll.modifier if seen else None,
        "hit": strike.hit,
        "critical": strike.roll.critical,
        "lands": (made.dealt.lands if made.dealt else strike.lands).value,
        "cost": made.plan.cost,
        **(render.damage_result(scene, made.dealt) if made.dealt else DamageResult()),
    }


def damage_buttons(scene: Scene, hit: Hit) -> list[Button]:
    """For a hit on no named target: its own damage if the sheet tells, or else the usual dice."""
    t = scene.t
    if hit.harm.finisher is Finisher.DEATH_BLOW and hit.lands is Lands.BODY:
        return []
    if hit.harm.dice:
        return [scene.button(t.say("Roll the damage"), vocabulary.DAMAGE, reference=hit.number)]
    usual = USUAL_DAMAGE[4:] if hit.harm.gun else (*USUAL_DAMAGE[:3], USUAL_DAMAGE[4])
    dice = (t.dice(sides, count) for count, sides in usual)
    return [scene.button(f"💥 {each}", vocabulary.DAMAGE, each, reference=hit.number) for each in dice]


def _missed_a_close_bonus(shot: Shot) -> bool:
    hoped = shot.has(Mod.STILL) or (shot.distance is not None and shot.distance <= POINT_BLANK)
    return hoped and not (shot.point_blank or shot.sitting_duck)


def _one(scene: View, made: Attacked) -> Reply:
    t, state, harm = scene.t, scene.table.deadreign, made.plan.harm
    headline, tone = _verdict(t, made)
    combatant = state.combatant(made.attacker.name)
    body: list[Row] = [_strike_line(scene, made), *_reasons(scene, made), *_aftermath(scene, made)]
    if (shot := made.plan.shot) and _missed_a_close_bonus(shot):
        body.append(faint(t.say("Close-range bonuses need a zombie within 24 in, or a still one within 4.6 m.")))
    body += render.change_rows(scene, [made.dealt.changed] if made.dealt else [])
    if combatant:
        body += render.cost_lines(scene, made.attacker, made.paid)
    elif made.plan.cost > 1:
        body.append(faint(t.plural("Takes {n} attack", "Takes {n} attacks", made.plan.cost)))
    loose = made.hit if made.target is None else None
    offer = rows(buttons.answer_buttons(scene, loose), 3) if loose else ()
    if loose and not made.dealt:
        offer = (*rows(damage_buttons(scene, loose), 4), *offer)
    kind = t.say(terms.FINISHERS[harm.finisher]) if harm.finisher else None
    return Reply(
        caption=dotted(
            _pairing(scene, made),
            t.say(title(made.plan)),
            weapon_name(t, made.plan) if scene.sees(made.attacker) else None,
            kind,
            scene.label,
        ),
        headline=headline,
        tone=tone,
        body=tuple(body),
        buttons=offer,
    )


def _many(scene: View, made: Sequence[Attacked]) -> Reply:
    """A line for each attack, with the working in faint lines, which go first when room runs out."""
    t, body = scene.t, list[Row]()
    for each in made:
        verdict = t.say("Hit") if each.waiting and not each.strike.roll.critical else _verdict(t, each)[0]
        body.append(joined([strong(_pairing(scene, each)), _strike_line(scene, each), strong(verdict)]))
        armored = each.strike.hit and (each.plan.protection.worn or each.plan.protection.natural)
        details = [*(_reasons(scene, each) if armored else ()), *_aftermath(scene, each)]
        body += (render.faded((Span("  "), *line)) for line in details)
    hits = sum(each.hit is not None for each in made)
    return Reply(
        caption=dotted(made[0].attacker.group, t.say(title(made[0].plan)), scene.label),
        headline=t.say("{hits} of {count} hit", hits=hits, count=len(made)),
        tone=Tone.BAD if hits else Tone.NEUTRAL,
        body=(*body, *render.change_rows(scene, (each.dealt.changed for each in made if each.dealt))),
    )


def _other_shots(scene: Scene, made: Attacked) -> buttons.Rows:
    state, target = scene.table.deadreign, made.target
    combatant = state.combatant(made.attacker.name)
    if (
        made.plan.shot is None
        or not (combatant and combatant.left)
        or (target and not target.standing)
        or not made.plan.harm.weapon
    ):
        return ()
    return rows(buttons.shot_buttons(scene, made.attacker, target)[1:4], 3)


def attack_reply(scene: View, made: Sequence[Attacked]) -> Reply:
    """The result is the first attack's, with every one under `rolls`."""
    first = made[0]
    reply = _many(scene, made) if made[1:] else _one(scene, first)
    rolls = [{"name": terms.name_of(scene, each.attacker), **_result(scene, each)} for each in made]
    return buttons.prompted(
        scene,
        replace(reply, result={**_result(scene, first), "rolls": rolls}),
        first=buttons.follow_ups(scene, (each.dealt for each in made if each.dealt)),
        fresh=[each.hit for each in made if each.waiting and each.hit],
        subject=first.target.name if first.target and first.waiting and not made[1:] else None,
        last=() if made[1:] else _other_shots(scene, first),
    )


def defence_reply(view: View, defended: Defended) -> Reply:
    t, defender, hit, dealt = view.t, defended.defender, defended.hit, defended.dealt
    total = defended.roll.total if defended.roll and view.sees(defender) else None
    body, result = (
        list[Row](defence_lines(view, defended, titled=False)),
        DefenceResult(total=total, success=defended.success),
    )
    headline, tone = (
        (t.say(STOPPED[defended.how]), Tone.GOOD) if defended.success else (t.say("The hit lands"), Tone.BAD)
    )
    if dealt:
        headline, tone = dotted(t.say("Hit"), render.amount_text(t, dealt)), render.hurt_tone(dealt)
        body += (*render.damage_lines(view, dealt), *render.change_rows(view, [dealt.changed]))
        result = {**result, **render.damage_result(view, dealt), "lands": dealt.lands.value}
    pairing = " ← ".join(filter(None, (terms.name_of(view, defender), hit.attacker)))
    undealt = isinstance(hit, LooseHit) and not defended.success and hit.damage is None
    reply = Reply(
        caption=dotted(pairing, t.say(terms.DEFENCES[defended.how]), view.label),
        headline=headline,
        tone=tone,
        body=(*body, *render.cost_lines(view, defender, defended.paid)),
        buttons=rows(damage_buttons(view, hit), 4) if undealt else (),
        result=result,
    )
    return buttons.prompted(
        view, reply, first=buttons.follow_ups(view, filter(None, [dealt])), subject=hit.target or None
    )
