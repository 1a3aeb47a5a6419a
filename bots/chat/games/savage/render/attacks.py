"""How an attack is told: by one attacker or many, with the buttons that answer it."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from bots.chat.games.savage import buttons, content_words, results, terms, words
from bots.chat.games.savage.manoeuvre_words import MANOEUVRES
from bots.chat.games.savage.render import blows, checks, conditions, rolls, turns
from bots.chat.model.reply import Button, Line, Reply, Tone
from bots.chat.parse.likeness import matching
from bots.chat.parse.names import quoted
from bots.chat.text.layout import dotted, faint, joined, plain, strong
from bots.chat.text.translator import N_, Term, Translator, figure
from bots.chat.toolkit import vocabulary
from bots.chat.toolkit.action import View
from bots.chat.toolkit.buttons import acting_as
from bots.chat.toolkit.sheets.gear import USE
from engine.savage import Attacked, Hit, Mark, Rallied, Result, Shot, Situation, Status
from engine.savage.aiming import REACHES
from engine.savage.attacks import DEVIATION_SIDES, HOURS
from engine.savage.modifiers import MOST_ACTIONS
from engine.savage.recent_rolls import Deviation, Reach, Strike
from engine.savage.rolls import USUAL_TARGET
from engine.savage.turns import has_second_hand

_HIT = Term("savage verdict", "Hit")
_RAISED = Term("savage verdict", "Hit with a raise")
_MISS = Term("savage verdict", "Miss")
_WAYS = {reach: what for what, reach in REACHES.items()}


class Charge(NamedTuple):
    """Attacks, and the Spirit rolls that their makers needed first."""

    attacks: list[Attacked]
    rallied: list[Rallied]


def weapon_name(t: Translator, strike: Strike) -> str:
    return t.say("bare hands") if strike.weapon == "" else strike.weapon or ""


def verdict(t: Translator, result: Result, reach: Reach | None = None) -> str:
    if reach is Reach.SUPPRESSION and result.success:
        return t.say(_HIT) if result.raises else content_words.name_of(t, Status.DISTRACTED)
    return t.say(
        terms.CRITICAL if result.critical_failure else _RAISED if result.raises else _HIT if result.success else _MISS
    )


def _to_hit(t: Translator, shot: Shot) -> Line:
    """`9 against Parry 5`, with what only this target adds."""
    mark = shot.mark
    if mark.to_hit is None:
        line = strong(figure(shot.result.total))
    else:
        text = N_("*{total}* against Parry {number}") if mark.by_parry else N_("*{total}* against {number}")
        line = t.line(text, total=shot.result.total, number=mark.to_hit)
    own = rolls.text_line(rolls.modifiers_text(t, mark.modifiers))
    return joined([own, () if shot.result.critical_failure else line])


def _blast_working(view: View, outcome: Attacked) -> list[Line]:
    """An area weapon's one roll, and then the damage to each."""
    t, first = view.t, outcome.shots[0]
    note = (
        t.say("{raises}: +d6 damage", raises=terms.raises_text(t, first.result.raises)) if first.result.raises else ""
    )
    lines = [
        rolls.dice_line(t, outcome.attempt.roll),
        joined([_to_hit(t, first), rolls.text_line(note)]),
        *blows.damage_lines(view, [shot.hit for shot in outcome.shots if shot.hit]),
    ]
    return list(filter(None, lines))


def _working(view: View, outcomes: Sequence[Attacked], shots: Sequence[Shot]) -> list[Line]:
    """Each attacker's dice, then each shot and its damage. Too many shots for that get their totals."""
    t, lines = view.t, list[Line]()
    if outcomes[0].strike.reach is Reach.AREA and not outcomes[MOST_ACTIONS:]:
        return [line for each in outcomes for line in _blast_working(view, each)]
    if len(shots) > rolls.MOST_IN_DETAIL:
        hits = [shot.hit for shot in shots if shot.hit]
        totals = t.line("To hit: {totals}", totals=", ".join(figure(shot.result.total) for shot in shots))
        return [
            totals,
            *([t.line("Damage: {dice}", dice=", ".join(figure(hit.total) for hit in hits))] if hits else []),
        ]
    together = len({each.attempt.actor for each in outcomes}) > 1 or len(outcomes) > MOST_ACTIONS
    spread = len({shot.mark.name for shot in shots}) > 1
    for each in outcomes:
        actor = each.attempt.actor
        lines += [] if together else [rolls.dice_line(t, each.attempt.roll)]
        for shot in each.shots:
            told = shot.result if shot.lands else replace(shot.result, raises=0)
            note = verdict(t, told, each.strike.reach) if shots[1:] else terms.raises_text(t, shot.result.raises)
            if note and shot.hit and shot.hit.damage.raised and not shots[1:]:
                note = t.say("{raises}: +d6 damage", raises=note)
            dice = rolls.detail(t, each.attempt) if together and shot is each.shots[0] else ()
            line = joined([_to_hit(t, shot), rolls.text_line(note), dice])
            who = " → ".join(filter(None, [actor if together else None, shot.mark.name if spread else None]))
            lines.append((*plain(f"{who}: "), *line) if who else line)
            lines += [blows.damage_line(view, shot.hit, with_effect=len(shots) > 1)] if shot.hit else []
    return list(filter(None, lines))


def _verdict(view: View, who: str, shots: Sequence[Shot], reach: Reach | None) -> Reply:
    t, found = view.t, blows.fates(view, (shot.hit for shot in shots if shot.hit))
    hits = sum(shot.lands for shot in shots)
    tally = t.say("{hits} of {count} hit", hits=hits, count=len(shots)) if shots[1:] else verdict(t, shots[0].result)
    pinned = blows.Fate(blows.Harm.DISTRACTED, content_words.name_of(t, Status.DISTRACTED))
    for name in (shot.mark.name for shot in shots if reach is Reach.SUPPRESSION and shot.result.success):
        if name not in found or found[name].harm is blows.Harm.UNHARMED:
            found[name] = pinned
    if all(shot.result.critical_failure for shot in shots):
        return Reply(headline=f"{rolls.ICONS[Tone.DIRE]} {who}: {t.say(terms.CRITICAL)}", tone=Tone.DIRE)
    if shots[1:] and not hits:
        tally = t.say(_MISS) if reach is Reach.AREA else "" if found else t.say("All miss")
    if not found:
        return blows.verdict(view, {None: blows.Fate(blows.Harm.HIT if hits else blows.Harm.MISS, tally)}, who)
    if (fate := found.get(None)) and fate is not pinned:
        found[None] = fate._replace(text=dotted(tally if shots[1:] else t.say(_HIT), fate.text))
    return replace(blows.verdict(view, found, who), caption=tally if shots[1:] and not fate else "")


def _deviation_line(t: Translator, deviation: Deviation) -> Line:
    faces, hour = deviation.faces, deviation.hour
    text = N_("It comes down *{distance}″* away, towards *{hour}* o'clock.")
    dice = dotted(f"{t.dice(DEVIATION_SIDES, len(faces))}: {' + '.join(map(str, faces))}", f"{t.dice(HOURS)}: {hour}")
    return joined([t.line(text, distance=sum(faces), hour=hour), faint(dice)], " ")


def _off_hand(view: View, outcome: Attacked) -> Button | None:
    """S36: the attack that Two-Fisted or Two-Gun Kid adds to the turn, with a second such weapon if there is one."""
    t, state, trait = view.t, view.table.savage, outcome.attempt.roll.check.trait
    sheet, made = state.find(outcome.attempt.actor or ""), state.actions.get(outcome.attempt.actor or "")
    if not (sheet and made and has_second_hand(sheet, trait)) or made.off_hand or made.declared == MOST_ACTIONS:
        return None
    if not (enemies := state.enemies_of(sheet)):
        return None
    same = [each.name for each in enemies if each.name == outcome.strike.marks[0].name]
    alike = [each.name for each in sheet.weapons if each.skill == trait and each.name != outcome.strike.weapon]
    word, weapon = MANOEUVRES[Situation.OFF_HAND], next(iter(alike), outcome.strike.weapon)
    return buttons.once(
        view,
        f"⚔ {t.word(word)}",
        vocabulary.ATTACK,
        quoted(weapon) if weapon else words.UNARMED,
        word,
        words.THREE_ACTIONS if made.declared > 1 else None,
        *acting_as(sheet),
        *((vocabulary.VS, quoted(same[0])) if same else ()),
    )


def _notes(view: View, outcomes: Sequence[Attacked], shots: Sequence[Shot]) -> list[Line]:
    """What the attack has left of the attackers, and the command for damage whose dice are not known."""
    t, last, lines = view.t, outcomes[-1], []
    sheets = [sheet for each in outcomes if (sheet := view.table.savage.find(each.attempt.actor or ""))]
    if exposed := terms.names_text(each.attempt.actor for each in outcomes if each.exposed):
        lines.append(conditions.named(exposed, content_words.name_of(t, Status.VULNERABLE)))
    if last.ammo is not None:
        lines.append(faint(t.say("Shots left: {count}", count=last.ammo)))
    lines += (
        _deviation_line(t, each.strike.deviation) for each in outcomes[: rolls.MOST_IN_DETAIL] if each.strike.deviation
    )
    if last.left_out:
        lines.append(faint(t.say("Shaken or Stunned, and left out: {names}", names=", ".join(last.left_out))))
    lines += conditions.still_shaken(view, sheets)
    if shot := next((each for each in shots if each.lands and each.hit is None), None):
        aimed = (vocabulary.VS, quoted(shot.mark.name)) if shot.mark.on_sheet and shot.mark.name else ()
        raised = shot.result.raises and last.strike.reach is not Reach.SUPPRESSION
        command = t.command(vocabulary.DAMAGE, t.dice(6, 2), words.RAISE if raised else None, *aimed)
        lines.append(t.line("Now the damage, like this: `{command}`", command=command))
    return lines


def _answers(view: View, outcomes: Sequence[Attacked], hits: Sequence[Hit]) -> list[Button | None]:
    """A Benny on the attack is offered while a better roll could do more."""
    t, state, last = view.t, view.table.savage, outcomes[-1]
    alone = len({each.attempt.actor for each in outcomes}) == 1
    offers = [_off_hand(view, last) if alone else None, *blows.answers(view, hits, bennies=alone)]
    out = {each.name for each in state.characters if not each.can_be_attacked}
    for each in outcomes[:MOST_ACTIONS] if alone else ():
        if not all(shot.result.raises or shot.mark.name in out for shot in each.shots):
            at = f" → {each.shots[0].mark.name}" if outcomes[1:] and each.shots[0].mark.name else ""
            offers.append(buttons.benny(view, each.attempt, t.say("Benny: attack") + at))
    offers += [] if alone else buttons.bennies_for(view, [each.attempt for each in outcomes])
    idle = next((each for each in map(state.get, last.left_out) if each.condition.shaken), None)
    if idle and state.moved.get(idle.name, 0) < state.turn_number:
        offers.append(buttons.for_one(view, N_("Unshake: {name}"), words.UNSHAKE, idle.group or idle.name))
    if last.ammo == 0 and alone and (sheet := state.find(last.attempt.actor or "")):
        weapon = sheet.weapon(last.strike.weapon or "")
        offers += [buttons.reload(view, sheet, weapon)] if weapon.ammo and weapon.ammo.refill else []
    if last.strike.reach is Reach.AREA and (sheet := state.find(last.attempt.actor or "")) and view.sees(sheet):
        carried = (
            it
            for it in sheet.gear
            if matching(it, [last.strike.weapon or ""]) or matching(last.strike.weapon or "", [it])
        )
        offers += [buttons.once(view, f"−1 {it}", USE, quoted(it), *acting_as(sheet)) for it in carried][:1]
    if last.attempt.actor and not state.cast() and last.strike.marks[0] == Mark(to_hit=USUAL_TARGET):
        offers.append(view.button(t.say("Add foes"), vocabulary.NPC))
    return [buttons.join(view, state.find(last.attempt.actor or "")), *offers, buttons.amend(view)]


def _rally_line(view: View, rally: Rallied) -> Line:
    verdict, attempt = checks.told(view, rally).verdict, rally.attempt
    made = dotted(rolls.check_name(view.t, attempt.roll.check), figure(attempt.roll.best.total), verdict)
    return joined([plain(f"{attempt.actor}: {made}"), rolls.detail(view.t, attempt)])


def attacked(view: View, outcomes: Sequence[Attacked], rallied: Sequence[Rallied] = ()) -> Reply:
    t, first, actor = view.t, outcomes[0], outcomes[0].attempt.actor
    shots = [shot for each in outcomes for shot in each.shots]
    hits = [shot.hit for shot in shots if shot.hit]
    sheet, actors = view.table.savage.find(actor or ""), {each.attempt.actor for each in outcomes}
    who = (sheet.group if sheet and len(actors) > 1 else actor) or view.name
    reply, free = (
        _verdict(view, who, shots, first.strike.reach),
        terms.names_text(each.attempt.actor for each in rallied if each.attempt.roll.best.success),
    )
    reply = replace(
        reply,
        caption=dotted(
            blows.route(who, (shot.mark for shot in shots)),
            weapon_name(t, first.strike),
            t.word(MANOEUVRES[_WAYS[first.strike.reach]]) if first.strike.reach else "",
            rolls.check_name(t, first.attempt.roll.check),
            reply.caption,
            view.label,
        ),
        working=(
            *(_rally_line(view, each) for each in rallied[: rolls.MOST_IN_DETAIL]),
            *_working(view, outcomes, shots),
        ),
        body=(
            *reply.body,
            *rolls.body(conditions.named(free, view.t.say(checks.RALLIED)) if free else ()),
            *blows.disarming_lines(view, hits),
            *_notes(view, outcomes, shots),
        ),
        result=results.attacks(outcomes),
    )
    return turns.carried_on(view, reply, _answers(view, outcomes, hits))
