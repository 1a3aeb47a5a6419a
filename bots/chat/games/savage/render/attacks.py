"""How an attack is told: by one attacker or many, with the buttons that answer it."""

from collections.abc import Sequence
from typing import Any

from bots.chat.games.savage import buttons as moves
from bots.chat.games.savage import words
from bots.chat.games.savage.commands import damage as blows
from bots.chat.games.savage.render import conditions
from bots.chat.games.savage.render import rolls as telling
from bots.chat.model.reply import Button, Line, Reply
from bots.chat.parse.names import quoted
from bots.chat.text.layout import dotted, faint, joined, plain, rows, strong
from bots.chat.text.translator import N_, Term, Translator, figure
from bots.chat.toolkit import vocabulary
from bots.chat.toolkit.context import Context
from engine.savage import Attacked, Hit, Mark, Shot
from engine.savage.memos import Strike

HIT = Term("savage verdict", "Hit")
RAISED = Term("savage verdict", "Hit with a raise")
MISS = Term("savage verdict", "Miss")


def weapon_name(t: Translator, strike: Strike) -> str:
    return t.say("bare hands") if strike.weapon == "" else strike.weapon or ""


def route(attacker: str, marks: Sequence[Mark]) -> str:
    aimed = ", ".join(dict.fromkeys(mark.name for mark in marks if mark.name))
    return f"{attacker} → {aimed}" if aimed else attacker


def _verdict(t: Translator, shot: Shot) -> str:
    if shot.result.critical_failure:
        return telling.critical_text(t)
    return t.say(RAISED if shot.result.raises else HIT if shot.result.success else MISS)


def _to_hit(t: Translator, shot: Shot) -> Line:
    """`9 against Parry 5`."""
    text = N_("*{total}* against Parry {number}") if shot.mark.by_parry else N_("*{total}* against {number}")
    return t.line(text, total=shot.result.total, number=shot.mark.to_hit)


def _headline(t: Translator, shots: Sequence[Shot]) -> str:
    if len(shots) > 1 and not all(shot.result.critical_failure for shot in shots):
        return t.say("{hits} of {count} hit", hits=sum(shot.result.success for shot in shots), count=len(shots))
    if (hit := shots[0].hit) is None:
        return _verdict(t, shots[0])
    return dotted(t.say(HIT), blows.effect(t, hit) or t.say("{total} damage", total=hit.total))


def _lone_lines(t: Translator, attacked: Attacked) -> list[Line]:
    """One attacker: the dice, then each shot and its damage."""
    roll, several = attacked.attempt.roll, len(attacked.shots) > 1
    lines = list(telling.roll_lines(t, roll, target=False))
    for shot in () if roll.critical_failure else attacked.shots:
        note = _verdict(t, shot) if several else telling.raises_text(t, shot.result.raises)
        if note and shot.hit and not several:
            note = t.say("{raises}: +d6 damage", raises=note)
        line = joined([_to_hit(t, shot), plain(note) if note else ()])
        lines.append((*plain(f"{shot.mark.name}: "), *line) if several and shot.mark.name else line)
        lines += [_blow_line(t, shot.hit, with_effect=several)] if shot.hit else []
    return lines


def _blow_line(t: Translator, hit: Hit, *, with_effect: bool) -> Line:
    effect = blows.effect(t, hit) if with_effect else ""
    return joined([blows.damage_line(t, hit), strong(effect) if effect else ()])


def _group_lines(t: Translator, outcomes: Sequence[Attacked]) -> list[Line]:
    """Many attackers: a line for each shot, and one for each blow."""
    rolls = [each.attempt.roll for each in outcomes]
    spread = len({mark.name for each in outcomes for mark in each.strike.marks}) > 1
    lines = list(telling.body(telling.shared_terms(t, rolls)))
    for each in outcomes:
        for shot in each.shots:
            who = route(each.attempt.actor or "", [shot.mark] if spread else []).strip()
            parts = [] if shot.result.critical_failure else [_to_hit(t, shot)]
            parts += (
                plain(_verdict(t, shot)),
                telling.detail(t, each.attempt.roll, rolls) if shot is each.shots[0] else (),
            )
            lines.append((*plain(f"{who}: "), *joined(parts)) if who else joined(parts))
            lines += [_blow_line(t, shot.hit, with_effect=True)] if shot.hit else []
    return lines


def _crowd_lines(t: Translator, shots: Sequence[Shot]) -> list[Line]:
    """Too many shots for a line each: their totals, and those of the damage."""
    damage = ", ".join(figure(shot.hit.total) for shot in shots if shot.hit)
    totals = t.line("To hit: {totals}", totals=", ".join(figure(shot.result.total) for shot in shots))
    return [totals, *([t.line("Damage: {dice}", dice=damage)] if damage else [])]


def _roll_lines(t: Translator, outcomes: Sequence[Attacked], shots: Sequence[Shot]) -> list[Line]:
    if len(shots) > telling.MOST_IN_DETAIL:
        return _crowd_lines(t, shots)
    return _lone_lines(t, outcomes[0]) if len(outcomes) == 1 else _group_lines(t, outcomes)


def _damage_hint(t: Translator, shots: Sequence[Shot]) -> list[Line]:
    """For a hit whose damage dice are not known."""
    if (shot := next((each for each in shots if each.result.success and each.hit is None), None)) is None:
        return []
    aimed = (vocabulary.VS, quoted(shot.mark.name)) if shot.mark.on_sheet and shot.mark.name else ()
    command = t.command(vocabulary.DAMAGE, t.dice(6, 2), words.RAISE if shot.result.raises else None, *aimed)
    return [t.line("Now the damage, like this: `{command}`", command=command)]


def _bennies(ctx: Context, attacked: Attacked, hits: Sequence[Hit]) -> list[Button | None]:
    """On the damage of each hit, and on the attack if a better roll could do more."""
    t, state = ctx.t, ctx.table.savage
    out = {each.name for each in state.characters if not each.can_be_attacked}
    buttons = [moves.benny_on_damage(ctx, hits[0])] if len(hits) == 1 else []
    for hit in [each for each in hits if len(hits) > 1 and each.mark.name not in out][: moves.MAX_NAMED]:
        shared = sum(each.mark.name == hit.mark.name for each in hits) > 1
        label = (
            t.say("Benny: damage {total}", total=hit.total) if shared else t.say("Benny: {name}", name=hit.mark.name)
        )
        buttons.append(moves.benny_on_damage(ctx, hit, label))
    if not all(shot.result.raises or shot.mark.name in out for shot in attacked.shots):
        buttons.append(moves.benny(ctx, attacked.attempt, t.say("Benny: attack")))
    return buttons


def attack_result(outcomes: Sequence[Attacked]) -> dict[str, Any]:
    shots = [shot for each in outcomes for shot in each.shots]
    damage = [blows.hit_result(shot.hit) for shot in shots if shot.hit]
    return {**telling.rolls_result(shot.result for shot in shots), "damage": damage}


def tell_attacks(ctx: Context, outcomes: Sequence[Attacked], label: str = "") -> Reply:
    t, first, state = ctx.t, outcomes[0], ctx.table.savage
    shots = [shot for each in outcomes for shot in each.shots]
    hits = [shot.hit for shot in shots if shot.hit]
    sheets, lone = blows.victims(ctx, hits), len(outcomes) == 1
    attackers = [sheet for each in outcomes if (sheet := state.find(each.attempt.actor or ""))]
    name = telling.who(ctx, first.attempt.actor if lone else attackers[0].group if attackers else None)
    lines = _roll_lines(t, outcomes, shots) + _damage_hint(t, shots)
    lines += (conditions.condition_line(t, sheet) for sheet in sheets)
    if shaken := ", ".join(each.name for each in attackers if each.condition.shaken):
        lines.append(faint(t.say("Still Shaken: {names}", names=shaken)))
    bennies = _bennies(ctx, first, hits) if lone else moves.bennies_for(ctx, [each.attempt for each in outcomes])
    results = [shot.result for shot in shots]
    return Reply(
        caption=dotted(
            route(name, [shot.mark for shot in shots]),
            weapon_name(t, first.strike),
            telling.check_name(t, first.attempt.roll.check),
            label,
        ),
        headline=_headline(t, shots),
        tone=blows.tone(hits) if any(hit.impact for hit in hits) else telling.tone(results),
        body=tuple(lines),
        buttons=(*rows([*bennies, *moves.after_harm(ctx, sheets, hits)]), *moves.onward(ctx)),
        result=attack_result(outcomes),
    )
