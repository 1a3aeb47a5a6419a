"""How an attack is told: by one attacker or many, with the buttons that answer it."""

from collections.abc import Sequence

from bots.chat.games.savage import buttons, results, words
from bots.chat.games.savage.render import conditions, damage, rolls
from bots.chat.model.reply import Button, Line, Reply
from bots.chat.parse.names import quoted
from bots.chat.text.layout import dotted, faint, joined, plain, rows, strong
from bots.chat.text.translator import N_, Term, Translator, figure
from bots.chat.toolkit import vocabulary
from bots.chat.toolkit.action import View
from engine.savage import Attacked, Hit, Mark, Result, Shot
from engine.savage.memos import Strike

HIT = Term("savage verdict", "Hit")
RAISED = Term("savage verdict", "Hit with a raise")
MISS = Term("savage verdict", "Miss")


def weapon_name(t: Translator, strike: Strike) -> str:
    return t.say("bare hands") if strike.weapon == "" else strike.weapon or ""


def route(attacker: str, marks: Sequence[Mark]) -> str:
    aimed = ", ".join(dict.fromkeys(mark.name for mark in marks if mark.name))
    return f"{attacker} → {aimed}" if aimed else attacker


def verdict(t: Translator, result: Result) -> str:
    if result.critical_failure:
        return rolls.critical_text(t)
    return t.say(RAISED if result.raises else HIT if result.success else MISS)


def _to_hit(t: Translator, shot: Shot) -> Line:
    """`9 against Parry 5`."""
    text = N_("*{total}* against Parry {number}") if shot.mark.by_parry else N_("*{total}* against {number}")
    return t.line(text, total=shot.result.total, number=shot.mark.to_hit)


def _headline(t: Translator, shots: Sequence[Shot]) -> str:
    if len(shots) > 1 and not all(shot.result.critical_failure for shot in shots):
        return t.say("{hits} of {count} hit", hits=sum(shot.result.success for shot in shots), count=len(shots))
    if (hit := shots[0].hit) is None:
        return verdict(t, shots[0].result)
    return dotted(t.say(HIT), damage.effect(t, hit) or t.say("{total} damage", total=hit.total))


def _lone_lines(t: Translator, outcome: Attacked) -> list[Line]:
    """One attacker: the dice, then each shot and its damage."""
    roll, several = outcome.attempt.roll, len(outcome.shots) > 1
    lines = list(rolls.roll_lines(t, roll, target=False))
    for shot in () if roll.critical_failure else outcome.shots:
        note = verdict(t, shot.result) if several else rolls.raises_text(t, shot.result.raises)
        if note and shot.hit and not several:
            note = t.say("{raises}: +d6 damage", raises=note)
        line = joined([_to_hit(t, shot), plain(note) if note else ()])
        lines.append((*plain(f"{shot.mark.name}: "), *line) if several and shot.mark.name else line)
        lines += [_blow_line(t, shot.hit, with_effect=several)] if shot.hit else []
    return lines


def _blow_line(t: Translator, hit: Hit, *, with_effect: bool) -> Line:
    effect = damage.effect(t, hit) if with_effect else ""
    return joined([damage.damage_line(t, hit), strong(effect) if effect else ()])


def _group_lines(t: Translator, outcomes: Sequence[Attacked]) -> list[Line]:
    """Many attackers: a line for each shot, and one for each blow."""
    made = [each.attempt.roll for each in outcomes]
    spread = len({mark.name for each in outcomes for mark in each.strike.marks}) > 1
    lines = list(rolls.body(rolls.shared_terms(t, made)))
    for each in outcomes:
        for shot in each.shots:
            who = route(each.attempt.actor or "", [shot.mark] if spread else []).strip()
            parts = [] if shot.result.critical_failure else [_to_hit(t, shot)]
            parts += (
                plain(verdict(t, shot.result)),
                rolls.detail(t, each.attempt.roll, made) if shot is each.shots[0] else (),
            )
            lines.append((*plain(f"{who}: "), *joined(parts)) if who else joined(parts))
            lines += [_blow_line(t, shot.hit, with_effect=True)] if shot.hit else []
    return lines


def _crowd_lines(t: Translator, shots: Sequence[Shot]) -> list[Line]:
    """Too many shots for a line each: their totals, and those of the damage."""
    dealt = ", ".join(figure(shot.hit.total) for shot in shots if shot.hit)
    totals = t.line("To hit: {totals}", totals=", ".join(figure(shot.result.total) for shot in shots))
    return [totals, *([t.line("Damage: {dice}", dice=dealt)] if dealt else [])]


def _roll_lines(t: Translator, outcomes: Sequence[Attacked], shots: Sequence[Shot]) -> list[Line]:
    if len(shots) > rolls.MOST_IN_DETAIL:
        return _crowd_lines(t, shots)
    return _lone_lines(t, outcomes[0]) if len(outcomes) == 1 else _group_lines(t, outcomes)


def _damage_hint(t: Translator, shots: Sequence[Shot]) -> list[Line]:
    """For a hit whose damage dice are not known."""
    if (shot := next((each for each in shots if each.result.success and each.hit is None), None)) is None:
        return []
    aimed = (vocabulary.VS, quoted(shot.mark.name)) if shot.mark.on_sheet and shot.mark.name else ()
    command = t.command(vocabulary.DAMAGE, t.dice(6, 2), words.RAISE if shot.result.raises else None, *aimed)
    return [t.line("Now the damage, like this: `{command}`", command=command)]


def _bennies(view: View, outcome: Attacked, hits: Sequence[Hit]) -> list[Button | None]:
    """On the damage of each hit, and on the attack if a better roll could do more."""
    t, state = view.t, view.table.savage
    out = {each.name for each in state.characters if not each.can_be_attacked}
    offers = [buttons.benny_on_damage(view, hits[0])] if len(hits) == 1 else []
    for hit in [each for each in hits if len(hits) > 1 and each.mark.name not in out][: buttons.MAX_NAMED]:
        shared = sum(each.mark.name == hit.mark.name for each in hits) > 1
        label = (
            t.say("Benny: damage {total}", total=hit.total) if shared else t.say("Benny: {name}", name=hit.mark.name)
        )
        offers.append(buttons.benny_on_damage(view, hit, label))
    if not all(shot.result.raises or shot.mark.name in out for shot in outcome.shots):
        offers.append(buttons.benny(view, outcome.attempt, t.say("Benny: attack")))
    return offers


def attacked(view: View, outcomes: Sequence[Attacked]) -> Reply:
    t, first, state = view.t, outcomes[0], view.table.savage
    shots = [shot for each in outcomes for shot in each.shots]
    hits = [shot.hit for shot in shots if shot.hit]
    sheets, lone = damage.victims(view, hits), len(outcomes) == 1
    attackers = [sheet for each in outcomes if (sheet := state.find(each.attempt.actor or ""))]
    name = (first.attempt.actor if lone else attackers[0].group if attackers else None) or view.name
    lines = _roll_lines(t, outcomes, shots) + _damage_hint(t, shots)
    lines += (conditions.condition_line(t, sheet) for sheet in sheets)
    if shaken := ", ".join(each.name for each in attackers if each.condition.shaken):
        lines.append(faint(t.say("Still Shaken: {names}", names=shaken)))
    bennies = _bennies(view, first, hits) if lone else buttons.bennies_for(view, [each.attempt for each in outcomes])
    return Reply(
        caption=dotted(
            route(name, [shot.mark for shot in shots]),
            weapon_name(t, first.strike),
            rolls.check_name(t, first.attempt.roll.check),
            view.label,
        ),
        headline=_headline(t, shots),
        tone=damage.tone(hits) if any(hit.impact for hit in hits) else rolls.tone([shot.result for shot in shots]),
        body=tuple(lines),
        buttons=(*rows([*bennies, *buttons.after_harm(view, sheets, hits)]), *buttons.onward(view)),
        result=results.attacks(outcomes),
    )
