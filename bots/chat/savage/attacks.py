"""`/attack`: the roll, the damage and the target's sheet in one reply."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache, partial
from typing import Any

from bots.chat import cast, vocabulary
from bots.chat.complaint import Complaint
from bots.chat.context import Context
from bots.chat.declaration import Command
from bots.chat.reading.names import MAX_CHOICES, quoted
from bots.chat.reading.options import Args, Option, flag
from bots.chat.reading.words import Words
from bots.chat.reply import Button, Line, Reply
from bots.chat.savage import asking, blows, chances, moves, readers, targets, telling, words
from bots.chat.saying.layout import dotted, faint, joined, plain, rows, strong
from bots.chat.saying.voice import N_, Term, Voice, figure
from engine import savage
from engine.errors import Kind
from engine.savage import Attack, Attacked, Grade, Hit, Mark, Sheet, Shot
from engine.savage.attacks import plan_attack, targets_of
from engine.savage.memos import Strike
from engine.savage.odds import attack_odds

ANOTHER_TARGET = Option(None, targets.combatant, repeats=True)
DAMAGE = Option(words.ON_DAMAGE, readers.unspaced_damage, "2d6")
UNARMED = flag(Words("savage option", "unarmed, bare hands"))
UNSHAKEN = flag(words.UNSHAKEN)

_HIT = Term("savage verdict", "Hit")
_RAISED = Term("savage verdict", "Hit with a raise")
_MISS = Term("savage verdict", "Miss")


def _called(ctx: Context, args: Args, sheet: Sheet | None) -> list[str]:
    """The targets that are named or, in a fight, the attacker's last. With enemies about and neither, it asks."""
    state = ctx.table.savage
    called = [each.value for each in args.given if each.option in (targets.TARGET, ANOTHER_TARGET)]
    stated = any(option in args for option in (targets.PARRY, targets.TOUGHNESS, asking.TARGET_NUMBER))
    if called or stated or sheet is None or state.fight is None:
        return called
    last = state.targets.get(sheet.name, "")
    if last in targets.bare_names(ctx) or ((victim := state.find(last)) and victim.standing):
        return [last]
    if enemies := moves.enemies(ctx, sheet)[:MAX_CHOICES]:
        buttons = [asking.retyped(ctx, args, each.name, vocabulary.VS, each.name) for each in enemies]
        raise Complaint(Kind.NOT_FOUND, "Who is the target?", buttons=buttons)
    return []


def _attacks(ctx: Context, args: Args) -> list[tuple[Sheet | None, Attack]]:
    """Each attacker's attack. Several attackers take the targets in turn, and so do several dice aimed at a group."""
    ask, state = asking.ask_of(args), ctx.table.savage
    attackers = asking.rollers(ctx, args, typed_die_is_theirs=True)
    if UNSHAKEN in args:
        attackers = [each for each in attackers if not (each and each.condition.shaken)]
    if not attackers:
        raise Complaint(Kind.RULE, "They are all Shaken.\nShake it off first: `/unshake`")
    model = Attack(
        ask=ask,
        weapon=args.get(targets.WEAPON),
        unarmed=UNARMED in args,
        ranged=args.words is vocabulary.SHOT,
        damage=args.get(DAMAGE),
        ap=args.get(targets.AP),
    )
    attacks, resolved = [], cache(partial(targets.resolved, ctx, args))
    for index, sheet in enumerate(attackers):
        called = _called(ctx, args, sheet)
        aimed = resolved(tuple(called))
        group = len(called) == 1 and len(aimed) > 1
        if group and len(attackers) * ask.count == 1:
            option = targets.TARGET if targets.TARGET in args else ANOTHER_TARGET
            raise args.which(option, [each.name for each in state.named(called[0]) if each.standing])
        if group or (len(attackers) > 1 and len(aimed) <= len(attackers) * ask.count):
            aimed = [aimed[(index * ask.count + die) % len(aimed)] for die in range(ask.count)]
        attacks.append((sheet, replace(model, targets=aimed)))
    return attacks


def _attack(ctx: Context, args: Args) -> Reply:
    asking.fresh(ctx, args, asking.actors(ctx, args), on_turn=True)
    return tell_attacks(ctx, savage.attack(ctx.table, ctx.sender, _attacks(ctx, args), ctx.dice), args.label)


def _weapon(t: Voice, strike: Strike) -> str:
    return t.say("bare hands") if strike.weapon == "" else strike.weapon or ""


def _route(attacker: str, marks: Sequence[Mark]) -> str:
    aimed = ", ".join(dict.fromkeys(mark.name for mark in marks if mark.name))
    return f"{attacker} → {aimed}" if aimed else attacker


def _verdict(t: Voice, shot: Shot) -> str:
    if shot.result.critical_failure:
        return telling.critical_text(t)
    return t.say(_RAISED if shot.result.raises else _HIT if shot.result.success else _MISS)


def _to_hit(t: Voice, shot: Shot) -> Line:
    """`9 against Parry 5`."""
    text = N_("*{total}* against Parry {number}") if shot.mark.by_parry else N_("*{total}* against {number}")
    return t.line(text, total=shot.result.total, number=shot.mark.to_hit)


def _headline(t: Voice, shots: Sequence[Shot]) -> str:
    if len(shots) > 1 and not all(shot.result.critical_failure for shot in shots):
        return t.say("{hits} of {count} hit", hits=sum(shot.result.success for shot in shots), count=len(shots))
    if (hit := shots[0].hit) is None:
        return _verdict(t, shots[0])
    return dotted(t.say(_HIT), blows.effect(t, hit) or t.say("{total} damage", total=hit.total))


def _lone_lines(t: Voice, attacked: Attacked) -> list[Line]:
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


def _blow_line(t: Voice, hit: Hit, *, with_effect: bool) -> Line:
    effect = blows.effect(t, hit) if with_effect else ""
    return joined([blows.damage_line(t, hit), strong(effect) if effect else ()])


def _group_lines(t: Voice, outcomes: Sequence[Attacked]) -> list[Line]:
    """Many attackers: a line for each shot, and one for each blow."""
    rolls = [each.attempt.roll for each in outcomes]
    spread = len({mark.name for each in outcomes for mark in each.strike.marks}) > 1
    lines = list(telling.body(telling.shared_terms(t, rolls)))
    for each in outcomes:
        for shot in each.shots:
            who = _route(each.attempt.actor or "", [shot.mark] if spread else []).strip()
            parts = [] if shot.result.critical_failure else [_to_hit(t, shot)]
            parts += (
                plain(_verdict(t, shot)),
                telling.detail(t, each.attempt.roll, rolls) if shot is each.shots[0] else (),
            )
            lines.append((*plain(f"{who}: "), *joined(parts)) if who else joined(parts))
            lines += [_blow_line(t, shot.hit, with_effect=True)] if shot.hit else []
    return lines


def _crowd_lines(t: Voice, shots: Sequence[Shot]) -> list[Line]:
    """Too many shots for a line each: their totals, and those of the damage."""
    damage = ", ".join(figure(shot.hit.total) for shot in shots if shot.hit)
    totals = t.line("To hit: {totals}", totals=", ".join(figure(shot.result.total) for shot in shots))
    return [totals, *([t.line("Damage: {dice}", dice=damage)] if damage else [])]


def _roll_lines(t: Voice, outcomes: Sequence[Attacked], shots: Sequence[Shot]) -> list[Line]:
    if len(shots) > telling.MOST_IN_DETAIL:
        return _crowd_lines(t, shots)
    return _lone_lines(t, outcomes[0]) if len(outcomes) == 1 else _group_lines(t, outcomes)


def _damage_hint(t: Voice, shots: Sequence[Shot]) -> list[Line]:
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
    lines += (telling.condition_line(t, sheet) for sheet in sheets)
    if shaken := ", ".join(each.name for each in attackers if each.condition.shaken):
        lines.append(faint(t.say("Still Shaken: {names}", names=shaken)))
    bennies = _bennies(ctx, first, hits) if lone else moves.bennies_for(ctx, [each.attempt for each in outcomes])
    results = [shot.result for shot in shots]
    return Reply(
        caption=dotted(
            _route(name, [shot.mark for shot in shots]),
            _weapon(t, first.strike),
            telling.check_name(t, first.attempt.roll.check),
            label,
        ),
        headline=_headline(t, shots),
        tone=blows.tone(hits) if any(hit.impact for hit in hits) else telling.tone(results),
        body=tuple(lines),
        buttons=(*rows([*bennies, *moves.after_harm(ctx, sheets, hits)]), *moves.onward(ctx)),
        result=attack_result(outcomes),
    )


def _odds(ctx: Context, args: Args) -> Reply:
    """Of a group, the odds are each member's."""
    t, (sheet, attack) = ctx.t, _attacks(ctx, args)[0]
    check, strike = plan_attack(ctx.table.savage, sheet, attack)
    mark = strike.marks[0]
    grades, harm = ctx.compute(partial(attack_odds, check, strike, shaken=blows.is_shaken(ctx, mark)))
    numbers = ", ".join(map(figure, dict.fromkeys(targets_of(strike))))
    needs = t.say("Parry {number}", number=numbers) if mark.by_parry else t.say("target {number}", number=numbers)
    notes = [plain(dotted(needs, telling.modifiers_text(t, check.modifiers)))]
    names = {Grade.CRITICAL_FAILURE: telling.critical_text(t), Grade.FAILURE: t.say(_MISS), Grade.SUCCESS: t.say(_HIT)}
    what = dotted(
        _route(sheet.name if sheet else ctx.name, strike.marks), _weapon(t, strike), telling.check_name(t, check)
    )
    reply = chances.graded(ctx, what, grades, notes, lambda grade: names.get(grade, t.say(_RAISED)))
    if not harm:
        return reply
    bars = chances.bar_rows(t, chances.harm_bars(t, harm))
    wounding = round(sum(share for wounds, share in harm.items() if wounds), 12)
    return replace(
        reply,
        body=(*reply.body, plain(t.say("With the damage, misses counted:")), *bars),
        result={**reply.result, "wound_chance": wounding},
    )


ATTACK = Command(
    words=vocabulary.ATTACK,
    also=(vocabulary.SHOT,),
    run=_attack,
    summary=N_("Attack: the roll, the damage and the wounds at once"),
    examples=(
        N_("/attack vs Bandit1"),
        N_("/attack rifle vs Bandit2 medium cover"),
        N_("/attack rifle rof 3 vs Bandit1 Bandit2 Bandit3"),
        N_("/attack as Bandit vs Anna"),
        N_("/attack d8 parry 6 damage 2d6 toughness 5"),
    ),
    options=(
        *(targets.TARGET, targets.WEAPON, ANOTHER_TARGET, UNARMED, asking.SHOTS, cast.ACTOR, UNSHAKEN),
        *(*asking.CHECK_OPTIONS, DAMAGE, targets.AP, targets.PARRY, *targets.STATED),
        *(*asking.SITUATION_OPTIONS, asking.LINK),
    ),
    odds=_odds,
    rolls=True,
    menu=True,
)
