"""Shows damage, and the state that it leaves a body in."""

from collections.abc import Callable, Iterable, Sequence
from typing import TypeVar

from bots.chat.games.deadreign import terms
from bots.chat.games.deadreign.results import DamageResult, SheetResult
from bots.chat.model.reply import Bar, Figure, Gauge, Line, Span, Tone
from bots.chat.text.dice import notation, working
from bots.chat.text.layout import dotted, faint, plain, strong
from bots.chat.text.translator import N_, Term, Translator, figure
from bots.chat.toolkit.scene import Scene
from engine.deadreign import D20, Changed, Damage, Dealt, Finisher, Lands, Pool, Sheet, State
from engine.deadreign.damage import PULL_TARGET, STICKS_UP_TO, Factor
from engine.deadreign.fight import Cost
from engine.deadreign.sheet import Body

Row = Line | Bar
T = TypeVar("T")
MAX_LISTED = 50
"""No more characters than this fit in a reply."""
_FACTORS = {
    Factor.CRITICAL: N_("Double Damage: *{total}*"),
    Factor.UNARMED: N_("Bare hands do 20% to a zombie: *{total}*"),
    Factor.UNARMED_CRITICAL: N_("Bare hands do 40% to a zombie on a critical: *{total}*"),
    Factor.LOW_CALIBRE: N_("Low calibre does 50% to a zombie: *{total}*"),
}


def listed(t: Translator, characters: Sequence[T], rows_of: Callable[[T], Iterable[Row]]) -> list[Row]:
    """Each one's rows, and a count of those for whom there is no room."""
    body = [row for each in characters[:MAX_LISTED] for row in rows_of(each) if row]
    rest = len(characters) - MAX_LISTED
    return [*body, t.line("…and {count} more", count=rest)] if rest > 0 else body


def faded(line: Line) -> Line:
    return faint("".join(span.text for span in line))


def _points(t: Translator, sheet: Sheet, pool: Pool, now: Body, before: Body | None) -> str:
    left, had = getattr(now, pool), getattr(before or now, pool)
    count = f"{figure(left)}/{sheet.full(pool)}" if left == had else f"{figure(had)}→{figure(left)}"
    return f"{t.say(terms.POOLS[pool])} {count}"


def vitals(t: Translator, sheet: Sheet, label: str, now: Body | None = None, before: Body | None = None) -> Row:
    """A row with the H.P. and S.D.C. bars, which shows what changed when `before` is given."""
    if sheet.hp is None:
        return plain(label)
    now = now or sheet.now
    health = 0 if now.dead else max(0, now.hp) / sheet.hp
    return Bar(
        label,
        (
            Gauge(
                health, _points(t, sheet, Pool.HP, now, before), Tone.GOOD if health > terms.LOW_HEALTH else Tone.BAD
            ),
            Gauge(now.sdc / sheet.sdc if sheet.sdc else 0, _points(t, sheet, Pool.SDC, now, before)),
        ),
    )


def other_pools(t: Translator, sheet: Sheet) -> list[str]:
    return [_points(t, sheet, pool, sheet.now, None) for pool in (Pool.ARMOR, Pool.HEAD) if sheet.full(pool)]


def conditions(t: Translator, sheet: Sheet, now: Body | None = None) -> str:
    now = now or sheet.now
    return dotted(terms.state_word(t, sheet, sheet.state_with(now)), t.say(terms.BLEEDING) if now.bleeding else "")


def body_row(scene: Scene, sheet: Sheet, label: str, now: Body | None = None, before: Body | None = None) -> Row:
    """As `vitals`, or in words for a sheet that the reply may not show."""
    if scene.sees(sheet):
        return vitals(scene.t, sheet, label, now, before)
    return plain(dotted(label, terms.health_word(scene.t, sheet, now or sheet.now)))


def marks(scene: Scene, sheet: Sheet) -> str:
    """What ails a character, in a word or two each."""
    t, combatant = scene.t, scene.table.deadreign.combatant(sheet.name)
    shocked = sheet.standing and (sheet.shocked or (combatant is not None and combatant.shocked))
    stuck = t.say(Term("deadreign", "blade stuck")) if sheet.stuck else ""
    return dotted(conditions(t, sheet), t.say(terms.SHOCKED) if shocked else "", stuck)


def status_rows(scene: Scene, sheets: Sequence[Sheet]) -> list[Row]:
    def row(sheet: Sheet) -> list[Row]:
        pools = other_pools(scene.t, sheet) if scene.sees(sheet) else []
        return [body_row(scene, sheet, dotted(sheet.name, marks(scene, sheet), *pools))]

    return listed(scene.t, sheets, row)


def sheet_result(scene: Scene, sheet: Sheet) -> SheetResult:
    now, told = sheet.now, SheetResult(name=sheet.name, state=sheet.state.value, bleeding=sheet.now.bleeding)
    if not scene.sees(sheet):
        return told
    left = scene.table.deadreign.attacks_left(sheet)
    return {
        **told,
        "hp": None if sheet.hp is None else now.hp,
        "sdc": now.sdc,
        "armor": now.armor,
        "attacks_left": left,
    }


def sees(scene: Scene, name: str) -> bool:
    sheet = scene.table.deadreign.find(name)
    return sheet is None or scene.sees(sheet)


def d20_line(scene: Scene, sheet: Sheet, roll: D20, *, told: bool = False) -> Line:
    """Of a sheet that may not be shown, the die alone, and the total if it is `told` as a player's number to beat."""
    if scene.sees(sheet):
        return terms.summed(scene.t, roll)
    total = (Span(" → "), *strong(figure(roll.total))) if told else ()
    return (*terms.summed(scene.t, D20(roll.natural)), *total)


def figure_of(sheet: Sheet, roll: D20) -> Figure:
    """The log is read by everyone and at any time, so of the cast it gets the die alone."""
    return Figure(sheet.name or None, roll.natural if sheet.owner is None and sheet.hp is not None else roll.total)


def cost_lines(scene: Scene, sheet: Sheet, paid: Cost) -> list[Line]:
    t, combatant = scene.t, scene.table.deadreign.combatant(sheet.name)
    if not (any(paid) and combatant and scene.sees(sheet)):
        return []
    now = t.plural("{n} attack spent", "{n} attacks spent", paid.now) if paid.now else ""
    later = t.plural("{n} attack off the next round", "{n} attacks off the next round", paid.later)
    return [faint(dotted(now, later if paid.later else "", t.say("{n} left", n=combatant.left)))]


def merged(changes: Iterable[Changed | None]) -> list[Changed]:
    """One change for each body, from its first state to its last."""
    by_name: dict[str, Changed] = {}
    for each in filter(None, changes):
        by_name[each.sheet.name] = Changed(each.sheet, by_name.get(each.sheet.name, each).before, each.after)
    return list(by_name.values())


def change_rows(scene: Scene, changes: Iterable[Changed | None]) -> list[Row]:
    return listed(scene.t, merged(changes), lambda each: _change_rows(scene, each))


def _change_rows(scene: Scene, changed: Changed) -> Iterable[Row]:
    t, sheet, before, after = scene.t, changed.sheet, changed.before, changed.after
    state = sheet.state_with(after)
    is_news = state is not sheet.state_with(before)
    yield body_row(scene, sheet, dotted(sheet.name, "" if is_news else conditions(t, sheet, after)), after, before)
    for pool in (Pool.ARMOR, Pool.HEAD):
        if getattr(before, pool) != getattr(after, pool) and scene.sees(sheet):
            yield plain(_points(t, sheet, pool, after, before))
    if before.armor and not after.armor:
        yield strong(t.say("The armour is ruined and protects no more."))
    if is_news:
        yield (
            _new_state(t, sheet, state)
            if scene.sees(sheet)
            else strong(conditions(t, sheet, after) or t.say("*{name} is conscious.*", name=sheet.name))
        )


def _new_state(t: Translator, sheet: Sheet, state: State) -> Line:
    if state is State.COMA:
        return t.line(
            "*{name} is unconscious and near death.* Below {limit} H.P. is death.", name=sheet.name, limit=-sheet.pe
        )
    if state is State.DEAD and sheet.zombie:
        return t.line("*{name} is destroyed.*", name=sheet.name)
    if state is State.DEAD:
        return t.line("*{name} is dead.*", name=sheet.name)
    if state is State.UNCONSCIOUS:
        return t.line("{name} stays unconscious until healed or the scene ends.", name=sheet.name)
    return t.line("*{name} is conscious.*", name=sheet.name)


def _sum(t: Translator, damage: Damage, *, seen: bool) -> Line:
    rolled = damage.rolled
    if not seen:
        faces = (f"[{die.value}]" for pool in rolled.pools for die in pool.dice)
        return plain(" ".join([t.say(terms.DAMAGE), *faces]))
    expression = notation(t, rolled.roll.expression)
    shown = (Span(f"{expression} → "), *working(rolled)) if rolled.pools else plain(expression)
    single = len(rolled.pools) == 1 and rolled.pools[0].pool is rolled.roll.expression
    if single:
        shown = (Span(f"{expression} "), *working(rolled))
    total = (Span(" = "), *strong(figure(damage.base))) if expression != str(damage.base) or damage.bonuses else ()
    return (Span(f"{t.say(terms.DAMAGE)} "), *shown, *terms.named(t, damage.bonuses), *total)


def damage_lines(scene: Scene, dealt: Dealt) -> list[Line]:
    """How the damage came about, step by step."""
    t, on_body, damage = scene.t, dealt.lands is Lands.BODY, dealt.damage
    if damage is None:
        return [t.line("Death Blow: H.P. falls to 0 unless it is softened.")] if on_body else []
    is_the_headline = dealt.harm.dice == str(dealt.amount) and not (damage.bonuses or damage.scaled)
    lines = [] if is_the_headline else [_sum(t, damage, seen=sees(scene, dealt.attacker))]
    lines += (t.line(_FACTORS[factor], total=total) for factor, total in damage.scaled)
    if damage.pull:
        roll = f"{t.dice(20)} [{damage.pull.roll.natural}]"
        if damage.pull.success:
            lines.append(
                t.line("Pulled: {roll} ≥ {target}, so *{total}*", roll=roll, target=PULL_TARGET, total=damage.total)
            )
        else:
            lines.append(t.line("Not pulled: {roll} < {target}, so it is full", roll=roll, target=PULL_TARGET))
    if on_body and dealt.harm.finisher is Finisher.KNOCKOUT:
        lines.append(t.line("Knockout, double damage: *{total}*", total=dealt.amount))
    if damage.stick_roll is not None:
        roll = f"{t.dice(100)} [{damage.stick_roll}]"
        if damage.stuck:
            lines.append(t.line("{roll} ≤ {limit}: *the blade is stuck*", roll=roll, limit=STICKS_UP_TO))
        else:
            lines.append(faint(t.say("{roll} > {limit}: the blade comes free", roll=roll, limit=STICKS_UP_TO)))
    return lines


def damage_result(scene: Scene, dealt: Dealt) -> DamageResult:
    """What a Death Blow takes is all that its target had."""
    told = dealt.damage is not None or dealt.changed is None or scene.sees(dealt.changed.sheet)
    return DamageResult(damage=dealt.amount if told else None, stuck=dealt.stuck)


def amount_text(t: Translator, dealt: Dealt) -> str:
    if dealt.lands is Lands.NOTHING:
        return t.say("No harm done")
    if dealt.damage is None:
        return t.say(terms.FINISHERS[Finisher.DEATH_BLOW])
    if dealt.lands is Lands.ARMOR:
        return t.say("{amount} to the armour", amount=dealt.amount)
    return t.say("{amount} damage", amount=dealt.amount)


def hurt_tone(dealt: Dealt) -> Tone:
    """A blow that fells a player's character is dire; one that fells an enemy is great."""
    changed = dealt.changed
    if changed is None:
        return Tone.GOOD
    felled = changed.sheet.state_with(changed.after) is not State.OK
    if changed.sheet.owner is None:
        return Tone.GREAT if felled else Tone.GOOD
    return Tone.DIRE if felled else Tone.BAD
