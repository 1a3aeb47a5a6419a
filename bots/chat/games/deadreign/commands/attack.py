"""`/strike`, `/shoot` and `/pull`."""

from dataclasses import replace
from functools import partial

from bots.chat.games.deadreign import attack_options as options
from bots.chat.games.deadreign import buttons as moves
from bots.chat.games.deadreign import options as reading
from bots.chat.games.deadreign import targets as targeting
from bots.chat.games.deadreign import terms, words
from bots.chat.games.deadreign.render_attack import attack_reply, title, weapon_name
from bots.chat.model.reply import Reply, Tone
from bots.chat.parse.names import quoted
from bots.chat.parse.options import Args
from bots.chat.text.layout import dotted, faint, rows
from bots.chat.text.translator import N_
from bots.chat.toolkit import actors as cast
from bots.chat.toolkit import vocabulary
from bots.chat.toolkit.chances import chances
from bots.chat.toolkit.command import Command
from bots.chat.toolkit.context import Context
from engine.deadreign import Lands, Sheet, Why, make_attacks, plan_attack, pull_out, to_strike
from engine.deadreign.sheet import UNNAMED
from engine.dice.explore import outcomes
from engine.errors import NotFoundError, RuleError


def _attack(ctx: Context, args: Args) -> Reply:
    state = ctx.table.deadreign
    args.expect(moves.turn_number(ctx))
    sheets = targeting.attackers(ctx, args)
    if options.CHOOSE in args or _asks_for_the_kinds(ctx, args, sheets[0]):
        return _menu(ctx, args, sheets[0])
    targets, attack = targeting.aim(ctx, args, sheets)
    if targets and state.fight and not sheets[0].name and state.on_turn() is None:
        raise RuleError(Why.ROUND_IS_SPENT)
    return attack_reply(ctx, args, make_attacks(ctx.table, sheets, targets, attack, ctx.dice, by=ctx.sender))


def _asks_for_the_kinds(ctx: Context, args: Args, shooter: Sheet) -> bool:
    """`/shoot` alone in a fight, with enemies about and no last target still standing."""
    state = ctx.table.deadreign
    combatant = state.combatant(shooter.name)
    alone = args.words in (words.SHOOT, vocabulary.SHOT) and all(each.option is cast.ACTOR for each in args.given)
    if not alone or combatant is None or state.find(shooter.name) is None:
        return False
    enemies = [each.name for each in moves.enemies_of(ctx, shooter)]
    return bool(enemies) and combatant.target not in enemies and any(each.gun for each in shooter.weapons)


def _menu(ctx: Context, args: Args, sheet: Sheet) -> Reply:
    """Offers the targets and, for a gun, the kinds of shot. It rolls and spends nothing."""
    t, weapon, enemies = ctx.t, args.get(options.WEAPON), moves.enemies_of(ctx, sheet)
    sheet.require_standing()
    named = weapon and quoted(weapon)
    caption = dotted(terms.name_of(ctx, sheet), weapon)
    if args.words not in words.SHOOTING:
        strikes = (
            moves.attack_button(ctx, f"{moves.STRIKE_MARK} {each.name}", args.words, sheet, each, named)
            for each in enemies
        )
        unnamed = moves.attack_button(ctx, t.say(terms.TO_STRIKE), args.words, sheet, None, named)
        return Reply(caption=caption, headline=t.say("At whom?"), buttons=rows(strikes, 3) or rows([unnamed]))
    if enemies and sheet.name and not any(each.gun for each in sheet.weapons):
        raise NotFoundError(Why.NO_GUN)
    chosen = (
        targeting.named_targets(ctx, args, [sheet])
        or [each for each in [moves.likely_target(ctx, sheet)] if each]
        or enemies
    )
    target = chosen[0] if chosen else None
    single = moves.attack_button(ctx, t.say("Single shot (1)"), words.SHOOT, sheet, target, named, words.SINGLE)
    others = (
        moves.attack_button(ctx, f"→ {each.name}", words.SHOOT, sheet, each, named, words.CHOOSE)
        for each in enemies
        if each is not target
    )
    return Reply(
        caption=caption,
        headline=t.say("How to shoot {name}?", name=target.name) if target else t.say("How to shoot?"),
        body=(faint(t.say("In brackets: the attacks that it costs.")),),
        buttons=(*rows([single, *moves.shot_buttons(ctx, sheet, target, weapon)]), *rows(others, 3)),
    )


def _odds(ctx: Context, args: Args) -> Reply:
    t, sheets = ctx.t, targeting.attackers(ctx, args)
    targets, attack = targeting.aim(ctx, args, sheets)
    target = next(iter(targets), None)
    plan = plan_attack(sheets[0], target, attack)
    odds = outcomes(partial(to_strike, plan))

    def share(lands: Lands, *, hit: bool = True, critical: bool | None = None) -> float:
        fitting = (each for each in odds if (each.hit, each.lands) == (hit, lands))
        return sum(odds[each] for each in fitting if critical in (None, each.roll.critical))

    missing = share(Lands.NOTHING, hit=False)
    pairing = " → ".join(filter(None, (sheets[0].name, target.name if target else attack.at)))
    reply = chances(
        ctx,
        what=dotted(pairing, t.say(title(plan)), weapon_name(t, plan)),
        chance=1 - missing,
        outcomes=[
            (t.say(terms.CRITICAL), share(Lands.BODY, critical=True), Tone.GREAT),
            (t.say("Hits the body"), share(Lands.BODY, critical=False), Tone.GOOD),
            (t.say("Hits the armour"), share(Lands.ARMOR), Tone.NEUTRAL),
            (t.say("No harm done"), share(Lands.NOTHING), Tone.NEUTRAL),
            (t.say("Miss"), missing, Tone.BAD),
        ],
        notes=[terms.formula(t, plan.modifiers), faint(t.say("Before any defence."))],
        more={"body_chance": share(Lands.BODY), "critical": sum(odds[each] for each in odds if each.roll.critical)},
    )
    hits, wounds = t.percent(1 - missing), t.percent(share(Lands.BODY))
    if hits == wounds:
        return reply
    return replace(reply, headline=t.say("{hits} to hit, {wounds} to wound", hits=hits, wounds=wounds))


def _pull(ctx: Context, args: Args) -> Reply:
    t, state = ctx.t, ctx.table.deadreign
    sheets = targeting.attackers(ctx, args)
    sheet = next((each for each in sheets if each.stuck), sheets[0])
    blade, paid = pull_out(ctx.table, sheet, args.get(options.WEAPON))
    reply = Reply(
        caption=dotted(sheet.name, None if blade == UNNAMED else blade),
        headline=t.say("The blade is free"),
        body=tuple(terms.cost_lines(t, paid, state.attacks_left(sheet))),
        result={"attacks_left": state.attacks_left(sheet)},
    )
    return moves.prompted(ctx, reply)


STRIKE = Command(
    words=words.STRIKE,
    also=(vocabulary.ATTACK, words.PUNCH),
    run=_attack,
    odds=_odds,
    summary=N_("Melee attack: To Strike, damage and the target's sheet at once"),
    examples=(
        N_("/strike +2 ar 12"),
        N_("/strike machete vs Zed1"),
        N_("/punch vs Zed2 pull 2"),
        N_("/strike as Zed vs all"),
    ),
    options=options.STRIKE_OPTIONS,
    rolls=True,
    menu=True,
)
SHOOT = Command(
    words=words.SHOOT,
    also=(vocabulary.SHOT, words.AIMED_SHOT),
    run=_attack,
    odds=_odds,
    summary=N_("Shoot: hits at 8, with every gun modifier by name"),
    examples=(N_("/shoot wp 2 aimed"), N_("/shoot vs Zed1 aimed head"), N_("/shoot vs Zed2 burst moving 10m")),
    options=options.SHOOT_OPTIONS,
    rolls=True,
    menu=True,
)
PULL = Command(
    words=words.UNSTICK,
    run=_pull,
    summary=N_("Pull a stuck blade out, for 1 attack"),
    examples=(N_("/pull"),),
    options=(options.WEAPON, cast.ACTOR, reading.LINK),
)
