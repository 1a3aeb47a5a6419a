"""How blows are told: first what became of each target, then the damage dice."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from enum import IntEnum, auto
from typing import NamedTuple

from bots.chat.games.savage import buttons, content_words, results, terms, words
from bots.chat.games.savage.render import conditions, rolls, turns
from bots.chat.model.reply import Button, Line, Reply, Span, Tone
from bots.chat.text.dice import notation, working
from bots.chat.text.layout import dotted, joined, plain, strong
from bots.chat.text.translator import N_, Term, Translator, figure, signed
from bots.chat.toolkit.action import View
from bots.chat.toolkit.buttons import acting_as
from bots.chat.toolkit.scene import Scene
from engine.dice import parse_expression
from engine.savage import Cause, Damage, DamageRoll, Edge, Hit, Life, Mark, Sheet, Trait
from engine.savage.modifiers import KEEPING_A_WEAPON
from engine.savage.unseen import UNSEEN

NO_EFFECT = Term("savage verdict", "no effect")


class Harm(IntEnum):
    """For a target, the worst last."""

    MISS = auto()
    UNHARMED = auto()
    HIT = auto()
    TOUCHED = auto()
    """By a power that does no damage."""
    DISTRACTED = auto()
    SHAKEN = auto()
    WOUNDED = auto()
    KNOCKED_OUT = auto()
    OUT = auto()


_LOOKS = {
    Harm.MISS: ("💨", Tone.BAD),
    Harm.UNHARMED: ("🛡", Tone.NEUTRAL),
    Harm.HIT: ("🎯", Tone.GOOD),
    Harm.TOUCHED: ("✨", Tone.GOOD),
    Harm.DISTRACTED: ("💥", Tone.GOOD),
    Harm.SHAKEN: ("💫", Tone.GOOD),
    Harm.WOUNDED: ("🩸", Tone.GREAT),
    Harm.KNOCKED_OUT: ("😵", Tone.GREAT),
    Harm.OUT: ("💀", Tone.GREAT),
}


class Fate(NamedTuple):
    harm: Harm
    text: str


def effect(view: View, hits: Sequence[Hit]) -> Fate:
    """What these blows did to their one target."""
    t, mark = view.t, hits[0].mark
    impacts = [(hit.impact, hit.soaked) for hit in hits if hit.impact]
    if not impacts:
        return Fate(Harm.HIT, t.say("{total} damage", total=", ".join(figure(hit.total) for hit in hits)))
    if wounds := sum(max(impact.wounds - soaked, 0) for impact, soaked in impacts):
        sheet = view.table.savage.find(mark.name or "")
        unseen = (
            conditions.state_text(view, sheet)
            if sheet and not (sheet.wild_card or sheet.standing)
            else t.say(conditions.WOUNDED)
        )
        return Fate(Harm.WOUNDED, terms.wounds_text(t, wounds) if rolls.sees(view, mark.name) else unseen)
    if any(impact.landed and not soaked for impact, soaked in impacts):
        return Fate(Harm.SHAKEN, t.say(terms.SHAKEN))
    bounced = mark.toughness and all(hit.damage.bounces_off(mark.toughness) for hit in hits)
    return Fate(Harm.UNHARMED, dotted(t.say(NO_EFFECT), content_words.name_of(t, Edge.HEAVY_ARMOR) if bounced else ""))


def fates(view: View, hits: Iterable[Hit]) -> dict[str | None, Fate]:
    by_name: dict[str | None, list[Hit]] = defaultdict(list)
    for hit in hits:
        by_name[hit.mark.name].append(hit)
    found = {name: effect(view, each) for name, each in by_name.items()}
    for name, fate in found.items():
        if fate.harm is Harm.WOUNDED and (sheet := view.table.savage.find(name or "")):
            both = dotted(fate.text, view.t.say(terms.SHAKEN))
            if sheet.condition.life is Life.STABLE and all(hit.damage.nonlethal for hit in by_name[name]):
                found[name] = Fate(Harm.KNOCKED_OUT, view.t.say("knocked out"))
            elif not sheet.standing:
                found[name] = Fate(Harm.OUT, "")
            elif conditions.state_text(view, sheet) == both:
                found[name] = fate._replace(text=both)
            elif view.sees(sheet) and terms.wounds_text(view.t, sheet.condition.wounds) != fate.text:
                found[name] = fate._replace(text=f"+{fate.text}")
    return found


def _said(t: Translator, fate: Fate, who: str) -> str:
    icon = _LOOKS[fate.harm][0]
    if fate.harm is Harm.OUT:
        return f"{icon} {t.say('{names} out of the fight', names=who)}"
    return f"{icon} {who}: {fate.text}"


def verdict(view: View, found: Mapping[str | None, Fate], actor: str) -> Reply:
    """The worst that befell anyone is the headline, and the rest follow. A target with no name goes by the `actor`."""
    alike: dict[Fate, list[str]] = defaultdict(list)
    for name, fate in sorted(found.items(), key=lambda each: -each[1].harm):
        alike[fate].append(name or actor)
    headline, *others = (_said(view.t, fate, terms.names_text(called)) for fate, called in alike.items())
    lines = list(map(plain, others))
    for name, fate in found.items():
        sheet = view.table.savage.find(name or "")
        changed = sheet and fate.harm > Harm.HIT and (sheet.wild_card or sheet.standing)
        if (
            sheet
            and changed
            and len(found) <= rolls.MOST_IN_DETAIL
            and conditions.state_text(view, sheet) not in ("", fate.text)
        ):
            lines.append(conditions.state_line(view, sheet))
    return Reply(headline=headline, tone=_LOOKS[next(iter(alike)).harm][1], body=tuple(lines))


def added_text(t: Translator, damage: Damage) -> str:
    """All that is added to the damage dice, by name."""
    doubled = content_words.name_of(t, damage.doubled) if damage.doubled and damage.doubled != UNSEEN else ""
    too_weak = content_words.name_of(t, Cause.TOO_WEAK)
    return dotted(
        f"{too_weak} ↓{t.dice(damage.outweighed)}" if damage.outweighed else "",
        *(rolls.bonus_name(t, die) for die in damage.bonus),
        rolls.modifiers_text(t, damage.modifiers),
        f"{doubled} ×2".strip() if damage.doubled else "",
    )


def damage_dice(view: View, hit: Hit, roll: DamageRoll) -> Line:
    """The dice as they fell, the modifiers by name, and the total."""
    added = added_text(view.t, roll.damage)
    if not (roll.damage.is_rolled or added):
        return strong(figure(roll.total))
    return (*joined([working(roll.rolled), rolls.text_line(added)]), Span(" = "), *strong(figure(roll.total)))


def damage_line(view: View, hit: Hit, *, with_effect: bool = False) -> Line:
    """`Damage: [4] + [2] = 6 against Toughness 5`."""
    t, toughness = view.t, hit.mark.toughness
    dice = damage_dice(view, hit, hit.roll) if hit.roll and hit.roll.total == hit.total else strong(figure(hit.total))
    if toughness is None:
        line = t.line("Damage: {dice}", dice=dice)
    elif (met := toughness.against(hit.damage.ap)) == toughness.total:
        line = t.line("Damage: {dice} against Toughness {toughness}", dice=dice, toughness=met)
    else:
        text = N_("Damage: {dice} against Toughness {full} − AP {ap} = {toughness}")
        line = t.line(text, dice=dice, toughness=met, full=toughness.total, ap=toughness.total - met)
    soaked = t.say("{count} soaked", count=hit.soaked) if hit.soaked and rolls.sees(view, hit.mark.name) else ""
    return joined(
        [line, rolls.text_line(dotted(effect(view, [hit]).text if with_effect and hit.impact else "", soaked))]
    )


def damage_lines(view: View, hits: Sequence[Hit]) -> list[Line]:
    if len(hits) > rolls.MOST_IN_DETAIL:
        return [view.t.line("Damage: {dice}", dice=", ".join(figure(hit.total) for hit in hits))]
    return [
        (*plain(f"{hit.mark.name}: "), *damage_line(view, hit)) if hits[1:] else damage_line(view, hit) for hit in hits
    ]


def _disarmed(view: View, hits: Sequence[Hit]) -> list[str]:
    """S36: those whom a blow at the weapon has Shaken or wounded, and who still stand."""
    struck = (hit.mark.name for hit in hits if hit.damage.disarms and hit.impact and hit.impact.landed)
    return [
        sheet.name for name in dict.fromkeys(struck) if (sheet := view.table.savage.find(name or "")) and sheet.standing
    ]


def disarming_lines(view: View, hits: Sequence[Hit]) -> list[Line]:
    called = terms.names_text(_disarmed(view, hits))
    return [conditions.named(called, view.t.say("Strength at −4, or the weapon is dropped"))] if called else []


def _keep_the_weapon(view: View, sheet: Sheet) -> Button:
    t, strength = view.t, words.TRAITS[Trait.STRENGTH]
    label = f"{sheet.name}: {t.word(strength)} {signed(KEEPING_A_WEAPON)}"
    return view.button(label, words.CHECK, strength, str(KEEPING_A_WEAPON), *acting_as(sheet))


def answers(view: View, hits: Sequence[Hit], *, bennies: bool = True) -> list[Button | None]:
    """A Soak for each Wild Card who is wounded, and a Benny on each blow that could still do more."""
    t, state = view.t, view.table.savage
    landed = (hit.mark.name for hit in hits if hit.mark.on_sheet and hit.impact and hit.impact.landed)
    offers: list[Button | None] = [
        *buttons.after_harm(view, [state.get(name) for name in dict.fromkeys(landed) if name], hits)
    ]
    offers += [_keep_the_weapon(view, state.get(name)) for name in _disarmed(view, hits)[: buttons.MAX_NAMED]]
    out = {each.name for each in state.characters if not each.can_be_attacked}
    for hit in [each for each in hits if bennies and each.mark.name not in out][: buttons.MAX_NAMED]:
        shared = sum(each.mark.name == hit.mark.name for each in hits) > 1
        label = (
            t.say("Benny: damage {total}", total=hit.total)
            if shared
            else t.say("Benny: damage to {name}", name=hit.mark.name)
        )
        offers.append(buttons.benny_on_damage(view, hit, label if hits[1:] else None))
    return offers


def what(scene: Scene, damage: Damage, actor: str | None) -> str:
    t = scene.t
    dice = notation(t, parse_expression(damage.dice)) if rolls.sees(scene, actor) else ""
    return dotted(t.say("Damage {dice}", dice=dice).strip(), t.say("+d6 for the raise") if damage.raised else "")


def route(attacker: str, marks: Iterable[Mark]) -> str:
    aimed = terms.names_text(mark.name for mark in marks)
    return f"{attacker} → {aimed}".strip() if aimed else attacker


def hurt(view: View, hits: Sequence[Hit]) -> Reply:
    first, who, found = hits[0], hits[0].attacker or view.name, fates(view, hits)
    if first.mark.name is None and first.impact:
        found[None] = Fate(found[None].harm, dotted(figure(first.total), found[None].text))
    reply = replace(
        said := verdict(view, found, who),
        body=(*said.body, *disarming_lines(view, hits)),
        caption=dotted(route(who, (hit.mark for hit in hits)), what(view, first.damage, first.attacker), view.label),
        working=tuple(damage_lines(view, hits)),
        result={**results.hit(first), "damage": [results.hit(hit) for hit in hits]},
    )
    return turns.carried_on(view, reply, [*answers(view, hits), buttons.amend(view)])
