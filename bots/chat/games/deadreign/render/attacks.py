"""Tells how attacks went: the verdict first, then the working."""

from collections.abc import Sequence
from dataclasses import replace

from bots.chat.games.deadreign import answer_buttons, buttons, terms, turn_buttons, words
from bots.chat.games.deadreign.render import bodies, headlines, rolls
from bots.chat.games.deadreign.render.blows import damage_line, damage_result, hurt_verdict, stuck_lines
from bots.chat.games.deadreign.render.defences import SPENT, STOPPED, defence_line, defence_notes
from bots.chat.games.deadreign.render.headlines import Headline
from bots.chat.games.deadreign.results import AttackResult
from bots.chat.model.reply import Button, Line, Reply, Tone
from bots.chat.text.layout import dotted, faint, joined, rows
from bots.chat.text.translator import N_, Term, Translator
from bots.chat.toolkit.action import View
from bots.chat.toolkit.buttons import fix
from bots.chat.toolkit.scene import Scene
from engine.deadreign import Attacked, Lands, Mod, Part, Shot
from engine.deadreign.attacks import Helpless
from engine.deadreign.guns import POINT_BLANK
from engine.deadreign.strike import Plan

_HELPLESS = {
    Helpless.DOWN: N_("The fallen cannot defend."),
    Helpless.SNEAK: N_("There is no defence against a Sneak Attack."),
    Helpless.SHOCK: N_("In shock: no defence against its first attack."),
    Helpless.BULLET: N_("A bullet can only be dodged."),
    Helpless.SPENT: SPENT,
}
_PARTS = {
    Part.HEAD: Term("deadreign, where an attack is called", "at the head"),
    Part.NECK: Term("deadreign, where an attack is called", "at the neck"),
    Part.ARM: Term("deadreign, where an attack is called", "at an arm"),
    Part.LEG: Term("deadreign, where an attack is called", "at a leg"),
}


def title(plan: Plan) -> Term:
    return Term("deadreign, with a gun", "To Strike") if plan.shot else terms.TO_STRIKE


def weapon_name(t: Translator, plan: Plan) -> str | None:
    return plan.harm.weapon or (t.say(terms.BARE_HANDS) if plan.harm.unarmed else None)


def _pairing(scene: Scene, made: Attacked) -> str:
    attacker = terms.name_of(scene, made.attacker)
    return f"{attacker} → {made.at}" if made.at else attacker


def _reason(scene: Scene, made: Attacked) -> Line:
    """Why it missed, or where it landed and why. It starts with the total."""
    t, strike, plan, total = scene.t, made.strike, made.plan, made.strike.roll.total
    if strike.fumbled or plan.ignores_armor:
        return ()
    if not strike.hit:
        return t.line("{total} < {least}: a miss", total=total, least=plan.hits_at)
    worn, natural = plan.protection.worn, plan.protection.natural
    if not (worn or natural):
        return ()
    if strike.lands is Lands.ARMOR:
        return t.line("{total} ≤ A.R. {rating}: it hits the armour", total=total, rating=worn)
    if strike.lands is Lands.NOTHING:
        return t.line("{total} ≤ Natural A.R. {rating}: no harm", total=total, rating=natural)
    lines = [t.line("{total} > A.R. {rating}: through the armour", total=total, rating=worn)] if worn else []
    lines += [t.line("{total} > Natural A.R. {rating}: it wounds", total=total, rating=natural)] if natural else []
    return joined(lines)


def _is_told(made: Attacked) -> bool:
    """A player may have to beat its total."""
    return made.hit is not None and (made.target is None or made.target.owner is not None)


def _working(scene: Scene, made: Attacked, heading: str, *, brief: bool = False) -> list[Line]:
    t, strike = scene.t, made.strike
    line = rolls.d20_line(
        scene, made.attacker, strike.roll, title=heading, reason=_reason(scene, made), told=_is_told(made)
    )
    if strike.fumbled and not brief:
        line = joined([line, t.line("1–4 always misses")])
    elif made.plan.ignores_armor and strike.hit:
        line = joined([line, t.line("Point-blank: the zombie's A.R. does not count")])
    defence = defence_line(scene, made.defended, brief=brief) if made.defended else ()
    return [line, defence, damage_line(scene, made.dealt) if made.dealt else ()]


def notes_on(t: Translator, made: Sequence[Attacked], *, brief: bool = False) -> list[Line]:
    """When `brief`, only what still holds or needs the GM."""
    helpless = (each for each in made if not (brief and each.helpless is Helpless.SPENT))
    notes = [*dict.fromkeys(t.line(_HELPLESS[each.helpless], name=each.at) for each in helpless if each.helpless)]
    notes += defence_notes(t, [each.defended for each in made if each.defended])
    return notes + stuck_lines(t, [each.dealt for each in made if each.dealt and (each.attacker.stuck or not brief)])


def got_through(made: Attacked) -> bool:
    return made.hit is not None and not (made.defended and made.defended.success)


def headline_of(scene: Scene, made: Attacked) -> Headline:
    t, strike, who = scene.t, made.strike, _pairing(scene, made)
    if not strike.hit:
        at_a_player = made.target and made.target.owner
        return Headline(headlines.MISS, dotted(who, t.say("Miss")), Tone.NEUTRAL if at_a_player else Tone.BAD)
    if made.defended and made.defended.success:
        return Headline(headlines.STOPPED, dotted(who, t.say(STOPPED[made.defended.how])), Tone.NEUTRAL)
    if made.dealt:
        return hurt_verdict(t, who, made.dealt)
    if strike.lands is Lands.NOTHING:
        return Headline(headlines.STOPPED, dotted(who, t.say("No harm done")), Tone.NEUTRAL)
    if made.waiting:
        return Headline(headlines.THREAT, dotted(who, t.say("{hit}! Defend?", hit=t.say("Hit"))), Tone.BAD)
    if strike.lands is Lands.ARMOR:
        return Headline(headlines.STOPPED, dotted(who, t.say("Hits the armour")), Tone.GOOD)
    critical = strike.roll.critical
    return Headline(
        headlines.CRITICAL if critical else headlines.HIT,
        dotted(who, t.say("Hit")),
        Tone.GREAT if critical else Tone.GOOD,
    )


def attack_result(scene: Scene, made: Attacked) -> AttackResult:
    strike, seen = made.strike, scene.sees(made.attacker)
    result: AttackResult = {
        "total": strike.roll.total if seen or _is_told(made) else None,
        "modifier": strike.roll.modifier if seen else None,
        "hit": strike.hit,
        "critical": strike.roll.critical,
        "lands": (made.dealt.lands if made.dealt else strike.lands).value,
        "cost": made.plan.cost,
    }
    if made.dealt:
        result["damage"], result["stuck"] = damage_result(scene, made.dealt)["damage"], made.dealt.stuck
    if made.ammo and seen:
        result["ammo"] = made.ammo.left
    return result


def _missed_a_close_bonus(shot: Shot) -> bool:
    hoped = shot.has(Mod.STILL) or (shot.distance is not None and shot.distance <= POINT_BLANK)
    return hoped and not (shot.point_blank or shot.sitting_duck)


def _caption(view: View, made: Attacked) -> str:
    """With what, and what is left. The attacks are counted only where the cost was not the usual one."""
    t, plan, seen = view.t, made.plan, view.sees(made.attacker)
    weapon = " ".join(filter(None, (weapon_name(t, plan), f"{made.ammo.left}/{made.ammo.full}" if made.ammo else None)))
    cost = t.plural("Takes {n} attack", "Takes {n} attacks", plan.cost) if plan.cost > 1 else None
    return dotted(
        t.say(terms.CRITICAL) if made.strike.roll.critical else None,
        t.say(terms.SNEAK) if made.hit and made.hit.sneak else None,
        weapon if seen and (plan.harm.weapon or not made.attacker.zombie) else None,
        t.say(_PARTS[plan.part]) if plan.part and plan.part in _PARTS else None,
        t.say(terms.FINISHERS[plan.harm.finisher])
        if plan.harm.finisher and not (made.dealt and made.dealt.damage is None)
        else None,
        cost and (bodies.left_text(view, made.attacker) or cost),
        view.label,
    )


def _one(view: View, made: Attacked) -> Reply:
    t, notes = view.t, notes_on(view.t, [made])
    if (shot := made.plan.shot) and _missed_a_close_bonus(shot):
        notes.append(faint(t.say("Close-range bonuses need a zombie within 24 in, or a still one within 4.6 m.")))
    if made.ammo and not made.ammo.left and view.sees(made.attacker):
        notes.append(t.line("*That was the last shot.*"))
    loose = made.hit if made.target is None else None
    damage = answer_buttons.damage_buttons(view, loose) if loose and not made.dealt else []
    return headlines.told(
        view,
        headline_of(view, made),
        [made.dealt.changed] if made.dealt else [],
        caption=_caption(view, made),
        working=_working(view, made, t.say(title(made.plan))),
        notes=notes,
        buttons=(*rows(damage, 4), *rows(answer_buttons.defence_buttons(view, loose) if loose else (), 3)),
    )


def _many(view: View, made: Sequence[Attacked]) -> Reply:
    """A line of working for each attack, marked with how it went."""
    t, hits = view.t, sum(map(got_through, made))
    lines = (
        joined(_working(view, each, f"{headline_of(view, each).mark} {_pairing(view, each)}", brief=True))
        for each in made
    )
    text = dotted(made[0].attacker.group, t.say("{hits} of {count} hit", hits=hits, count=len(made)))
    wounds = any(each.dealt and each.dealt.lands is Lands.BODY for each in made)
    mark = headlines.THREAT if any(each.waiting for each in made) else headlines.WOUND if wounds else headlines.STOPPED
    foiled = headlines.STOPPED if any(each.strike.hit for each in made) else headlines.MISS
    return headlines.told(
        view,
        Headline(mark, text, Tone.BAD) if hits else Headline(foiled, text, Tone.NEUTRAL),
        [each.dealt.changed for each in made if each.dealt],
        caption=view.label,
        working=bodies.listed(t, list(lines), lambda line: [line]),
        notes=notes_on(t, made),
    )


def _rearming(scene: Scene, made: Attacked) -> list[Button]:
    if made.plan.thrown and made.plan.harm.weapon:
        return [turn_buttons.recover_button(scene, made.attacker, made.plan.harm.weapon)]
    return turn_buttons.reload_buttons(scene, made.attacker) if made.ammo and not made.ammo.left else []


def attack_reply(view: View, made: Sequence[Attacked], *, ordered: bool) -> Reply:
    """The result is the first attack's, with every one under `rolls`. `ordered`: it is kept as a standing order."""
    first = made[0]
    reply = _many(view, made) if made[1:] else _one(view, first)
    reply = replace(reply, caption=dotted(reply.caption, view.t.word(words.ALL_ROUND) if ordered else None))
    results = [{"name": terms.name_of(view, each.attacker), **attack_result(view, each)} for each in made]
    figures = tuple(rolls.figure_of(view, each.attacker, each.strike.roll) for each in made)
    return buttons.prompted(
        view,
        replace(reply, result={**attack_result(view, first), "rolls": results}, figures=figures),
        first=buttons.follow_ups(view, (each.dealt for each in made if each.dealt)),
        fresh=[each.hit for each in made if each.waiting and each.hit],
        subject=first.target.name if first.target and first.waiting and not made[1:] else None,
        last=[*(() if made[1:] else _rearming(view, first)), fix(view)],
    )
