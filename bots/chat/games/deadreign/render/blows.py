"""How damage came about, and what it came to."""

from collections.abc import Sequence

from bots.chat.games.deadreign import terms
from bots.chat.games.deadreign.render import headlines, rolls
from bots.chat.games.deadreign.render.headlines import Headline
from bots.chat.games.deadreign.results import DamageResult
from bots.chat.model.reply import Line, Span, Tone
from bots.chat.text.dice import notation, working
from bots.chat.text.layout import dotted, faint, joined, plain, strong
from bots.chat.text.translator import N_, Translator, figure
from bots.chat.toolkit.scene import Scene
from engine.deadreign import Damage, Dealt, Finisher, Lands
from engine.deadreign.checks import PERCENTILE
from engine.deadreign.d20 import SIDES
from engine.deadreign.damage import PULL_TARGET, STICKS_UP_TO, Factor

_FACTORS = {
    Factor.CRITICAL: N_("Double Damage: *{total}*"),
    Factor.UNARMED: N_("Bare hands do 20% to a zombie: *{total}*"),
    Factor.UNARMED_CRITICAL: N_("Bare hands do 40% to a zombie on a critical: *{total}*"),
    Factor.LOW_CALIBRE: N_("Low calibre does 50% to a zombie: *{total}*"),
}


def _sum(t: Translator, damage: Damage, *, seen: bool) -> Line:
    rolled = damage.rolled
    if not seen:
        faces = ", ".join(str(die.value) for pool in rolled.pools for die in pool.dice)
        return plain(t.say("Damage dice [{faces}]", faces=faces)) if faces else ()
    expression = notation(t, rolled.roll.expression)
    single = len(rolled.pools) == 1 and rolled.pools[0].pool is rolled.roll.expression
    shown = (Span(expression + (" " if single else " → ")), *working(rolled)) if rolled.pools else plain(expression)
    total = (Span(" = "), *strong(figure(damage.base))) if expression != str(damage.base) or damage.bonuses else ()
    return (Span(f"{t.say(terms.DAMAGE)} "), *shown, *terms.named(t, damage.bonuses), *total)


def damage_line(scene: Scene, dealt: Dealt) -> Line:
    """Step by step. It is empty for a plain number, which the verdict gives."""
    t, on_body, damage = scene.t, dealt.lands is Lands.BODY, dealt.damage
    if damage is None:
        return t.line("Death Blow: H.P. falls to 0 unless it is softened.") if on_body else ()
    is_plain = dealt.harm.dice == str(dealt.amount) and not (damage.bonuses or damage.scaled)
    steps = [] if is_plain else [_sum(t, damage, seen=rolls.sees(scene, dealt.attacker))]
    steps += (t.line(_FACTORS[factor], total=total) for factor, total in damage.scaled)
    if damage.pull:
        pulled = {"roll": f"{t.dice(SIDES)} [{damage.pull.roll.natural}]", "target": PULL_TARGET}
        if damage.pull.success:
            steps.append(t.line("Pulled: {roll} ≥ {target}, so *{total}*", total=damage.total, **pulled))
        else:
            steps.append(t.line("Not pulled: {roll} < {target}, so it is full", **pulled))
    if on_body and dealt.harm.finisher is Finisher.KNOCKOUT:
        steps.append(t.line("Knockout, double damage: *{total}*", total=dealt.amount))
    if damage.stick_roll is not None:
        rolled = f"{t.dice(PERCENTILE)} [{damage.stick_roll}] {'≤' if damage.stuck else '>'} {STICKS_UP_TO}"
        steps.append(faint(rolled if damage.stuck else t.say("{roll}: not stuck", roll=rolled)))
    return joined(steps)


def stuck_lines(t: Translator, dealt: Sequence[Dealt]) -> list[Line]:
    return [strong(t.say("The blade is stuck in the zombie."))] if any(each.stuck for each in dealt) else []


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


def hurt_verdict(t: Translator, who: str, dealt: Dealt) -> Headline:
    """Coloured as the players see it."""
    text, hero = dotted(who, amount_text(t, dealt)), dealt.changed is not None and dealt.changed.sheet.owner is not None
    if dealt.lands is not Lands.BODY:
        return Headline(headlines.STOPPED, text, Tone.NEUTRAL)
    if dealt.changed and dealt.changed.sheet.is_object:
        return Headline(headlines.CRITICAL if dealt.harm.critical else headlines.HIT, text, Tone.NEUTRAL)
    if dealt.harm.critical:
        return Headline(headlines.CRITICAL, text, Tone.BAD if hero else Tone.GREAT)
    return Headline(headlines.WOUND, text, Tone.BAD if hero else Tone.GOOD)
