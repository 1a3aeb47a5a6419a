"""`/damage`, and how a blow is told."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from bots.chat.games.savage import actors as acting
from bots.chat.games.savage import buttons as moves
from bots.chat.games.savage import options, readers, words
from bots.chat.games.savage.render import conditions
from bots.chat.games.savage.render import rolls as telling
from bots.chat.games.savage.render.odds import harm_bars
from bots.chat.model.complaint import Complaint
from bots.chat.model.reply import Line, Reply, Tone
from bots.chat.parse import names
from bots.chat.parse.options import Args, Option, flag
from bots.chat.text.dice import notation, working
from bots.chat.text.layout import dotted, joined, plain, rows, strong
from bots.chat.text.translator import N_, Translator, figure
from bots.chat.toolkit import actors as cast
from bots.chat.toolkit import vocabulary
from bots.chat.toolkit.chances import chances
from bots.chat.toolkit.command import Command
from bots.chat.toolkit.context import Context
from engine import savage
from engine.dice import parse_expression
from engine.errors import Kind, NotationError
from engine.savage import Cause, Damage, DamageRoll, Hit, Mark, Modifier, SavageReason, Sheet
from engine.savage.attacks import Attack, choose_weapon
from engine.savage.odds import damage_odds
from engine.savage.reasons import modest

DICE = Option(None, readers.damage, "2d6")
RAISE = flag(words.RAISE)
VICTIM = Option(None, names.character, repeats=True)


def damage_name(t: Translator, damage: Damage) -> str:
    return notation(t, parse_expression(damage.dice))


def damage_dice(t: Translator, roll: DamageRoll) -> Line:
    """The dice as they fell, the modifiers by name, and the total."""
    modifiers = telling.modifiers_text(t, roll.damage.modifiers)
    if not (roll.damage.is_rolled or modifiers):
        return strong(figure(roll.total))
    return (*working(roll.rolled), *plain(f" ({modifiers}) = " if modifiers else " = "), *strong(figure(roll.total)))


def damage_line(t: Translator, hit: Hit) -> Line:
    """`Damage: [4] + [2] = 6 against Toughness 5`."""
    dice = damage_dice(t, hit.roll) if hit.roll and hit.roll.total == hit.total else strong(figure(hit.total))
    if (toughness := hit.mark.toughness) is None:
        return t.line("Damage: {dice}", dice=dice)
    met = toughness.against(hit.damage.ap)
    if met == toughness.total:
        return t.line("Damage: {dice} against Toughness {toughness}", dice=dice, toughness=met)
    text = N_("Damage: {dice} against Toughness {toughness} ({full} less AP {ap})")
    return t.line(text, dice=dice, toughness=met, full=toughness.total, ap=toughness.total - met)


def effect(t: Translator, hit: Hit) -> str:
    """What this blow does, in a word or two; empty when the Toughness is not known."""
    if hit.impact is None:
        return ""
    if hit.soaked:
        wounds = telling.wounds_text(t, hit.impact.wounds)
        return t.say("{wounds}, {count} soaked", wounds=wounds, count=hit.soaked)
    return telling.wounds_text(t, hit.impact.wounds) or t.say(
        conditions.SHAKEN if hit.impact.landed else conditions.NO_EFFECT
    )


def tone(hits: Sequence[Hit]) -> Tone:
    impacts = [hit.impact for hit in hits if hit.impact]
    if any(each.wounds for each in impacts):
        return Tone.GREAT
    return Tone.GOOD if any(each.landed for each in impacts) else Tone.NEUTRAL


def victims(ctx: Context, hits: Sequence[Hit]) -> list[Sheet]:
    """The sheets that these blows did something to."""
    landed = (hit.mark.name for hit in hits if hit.mark.on_sheet and hit.impact and hit.impact.landed)
    return [ctx.table.savage.get(name) for name in dict.fromkeys(landed) if name]


def hit_result(hit: Hit) -> dict[str, Any]:
    impact = hit.impact
    return {
        "total": hit.total,
        "shaken": impact and impact.shaken,
        "wounds": impact and impact.wounds,
        "target": hit.mark.name,
    }


def _planned(ctx: Context, args: Args) -> tuple[Sheet | None, Damage, list[Mark]]:
    """Typed dice are the whole damage; with none, the weapon's are rolled."""
    sheets, dice = acting.actors(ctx, args), args.get(DICE)
    sheet = sheets[0] if sheets else None
    weapon = choose_weapon(sheet, Attack(weapon=args.get(options.WEAPON), damage=dice))
    if not (dice := dice or (weapon.damage if weapon else None)):
        raise NotationError(SavageReason.NEEDS_DAMAGE)
    damage = savage.plan_damage(
        ctx.table.savage,
        sheet,
        dice,
        modifiers=[Modifier(Cause.GIVEN, modest(cast.modifier(args)))],
        ap=args.get(options.AP, weapon.ap if weapon else 0),
        raised=RAISE in args,
    )
    called = [each.value for each in args.given if each.option in (options.TARGET, VICTIM)]
    aimed = options.resolved(ctx, args, called)
    return sheet, damage, [savage.mark_of(each) if isinstance(each, Sheet) else each for each in aimed]


def _damage(ctx: Context, args: Args) -> Reply:
    sheet, damage, marks = _planned(ctx, args)
    return tell_hits(ctx, savage.hurt(ctx.table, ctx.sender, sheet, marks, damage, ctx.dice), args.label)


def _what(t: Translator, damage: Damage, aimed: str | None) -> str:
    what = t.say("Damage {dice}", dice=damage_name(t, damage)) + (f" → {aimed}" if aimed else "")
    return dotted(what, t.say("+d6 for the raise") if damage.raised else "")


def tell_hits(ctx: Context, hits: Sequence[Hit], label: str = "") -> Reply:
    t, first, sheets = ctx.t, hits[0], victims(ctx, hits)
    if len(hits) == 1:
        headline, lines = dotted(figure(first.total), effect(t, first)), [damage_line(t, first)]
    else:
        headline = ", ".join(figure(hit.total) for hit in hits)
        lines = [(*plain(f"{hit.mark.name}: "), *joined([strong(effect(t, hit)), damage_line(t, hit)])) for hit in hits]
    benny = moves.benny_on_damage(ctx, first) if len(hits) == 1 else None
    return Reply(
        caption=dotted(
            telling.who(ctx, first.attacker), _what(t, first.damage, first.mark.name if len(hits) == 1 else None), label
        ),
        headline=headline,
        tone=tone(hits),
        body=(*lines, *(conditions.condition_line(t, sheet) for sheet in sheets)),
        buttons=(*rows([benny, *moves.after_harm(ctx, sheets, hits)]), *moves.onward(ctx)),
        result={**hit_result(first), "damage": [hit_result(hit) for hit in hits]},
    )


def is_shaken(ctx: Context, mark: Mark) -> bool:
    return ctx.table.savage.get(mark.name).condition.shaken if mark.on_sheet and mark.name else mark.shaken


def _odds(ctx: Context, args: Args) -> Reply:
    t, (_, damage, marks) = ctx.t, _planned(ctx, args)
    mark = marks[0]
    if mark.toughness is None:
        raise Complaint(Kind.SYNTAX, "The odds need a target.\nLike this: `/odds damage 2d6 toughness 6`")
    odds = ctx.compute(partial(damage_odds, damage, mark.toughness, shaken=is_shaken(ctx, mark)))
    toughness = t.say("Toughness {number}", number=mark.toughness.against(damage.ap))
    return chances(
        ctx,
        what=_what(t, damage, mark.name),
        chance=sum(share for wounds, share in odds.items() if wounds is not None),
        outcomes=harm_bars(t, odds),
        notes=[plain(dotted(toughness, telling.modifiers_text(t, damage.modifiers)))],
        more={"wound_chance": sum(share for wounds, share in odds.items() if wounds)},
    )


DAMAGE = Command(
    words=vocabulary.DAMAGE,
    run=_damage,
    summary=N_("Roll damage against a target or a Toughness"),
    examples=(
        N_("/damage 2d6 toughness 6"),
        N_("/damage 2d6+1 raise vs Bandit1"),
        N_("/damage 2d8 ap 2 toughness 8 armor 2 shaken"),
        N_("/damage 3d6 vs Bandit"),
    ),
    options=(
        *(DICE, options.WEAPON, options.TARGET, VICTIM, RAISE, options.AP),
        *options.STATED,
        *(cast.MODIFIER, cast.ACTOR, options.LINK),
    ),
    odds=_odds,
    rolls=True,
)
