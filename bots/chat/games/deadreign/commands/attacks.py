"""`/strike`, `/shoot` and `/swarm`."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial

from bots.chat.games.deadreign import attack_options, terms, turn_buttons, words
from bots.chat.games.deadreign.actors import attackers
from bots.chat.games.deadreign.attack_options import CHOOSE, SENT, SENT_LATER, THE_REST, WEAPON
from bots.chat.games.deadreign.declaring import declared, with_the_verbs
from bots.chat.games.deadreign.options import ALL_ROUND
from bots.chat.games.deadreign.refusals import with_a_way_on
from bots.chat.games.deadreign.render.attacks import attack_reply, title, weapon_name
from bots.chat.games.deadreign.render.orders import summary
from bots.chat.games.deadreign.targets import ALL_ENEMIES, SPARED, named_targets
from bots.chat.model.complaint import Complaint
from bots.chat.model.reply import Reply, Tone
from bots.chat.parse.names import quoted
from bots.chat.parse.options import Args, said
from bots.chat.text.layout import dotted, faint, rows
from bots.chat.text.translator import N_
from bots.chat.text.words import Words
from bots.chat.toolkit import vocabulary
from bots.chat.toolkit.action import Action, View
from bots.chat.toolkit.actors import ACTOR
from bots.chat.toolkit.chances import chances
from bots.chat.toolkit.command import Command
from bots.chat.toolkit.context import Context
from bots.chat.toolkit.scene import Scene
from engine.deadreign import (
    Attack,
    Attacked,
    Lands,
    Sheet,
    Shot,
    Why,
    plan_attack,
    to_strike,
)
from engine.deadreign.attacks import MOST_ON_ONE
from engine.deadreign.orders import Played, attack_instead, changes_in, give_order, play_on
from engine.deadreign.strike import weapon_for
from engine.dice.explore import outcomes
from engine.errors import Kind, NotFoundError, RuleError
from engine.projection import shown


@dataclass(frozen=True, slots=True)
class Assault:
    attackers: Sequence[Sheet]
    targets: Sequence[Sheet]
    attack: Attack
    choosing: bool = False
    """It only asks for the targets and the kinds of shot, and so rolls and spends nothing."""
    all_round: bool = False


@dataclass(frozen=True, slots=True)
class Assaulted:
    made: Sequence[Attacked]
    played: Played
    all_round: bool


shown(Assault, attack=lambda assault, sight: sight.figure(assault.attackers[0], assault.attack))


def _read(scene: Scene, args: Args) -> Assault:
    state = scene.table.deadreign
    args.expect(turn_buttons.turn_number(scene))
    sheets = attackers(scene, args)
    if CHOOSE in args or _asks_for_the_kinds(scene, args, sheets[0]):
        sheets[0].require_standing()
        shoots, enemies = args.words in words.SHOOTING, state.enemies_of(sheets[0])
        if shoots and enemies and sheets[0].name and not any(each.gun for each in sheets[0].weapons):
            raise NotFoundError(Why.NO_GUN)
        attack = Attack(shot=Shot() if shoots else None, weapon=args.get(WEAPON))
        with with_a_way_on(scene):
            weapon_for(sheets[0], attack)
        named = named_targets(scene, args, sheets[:1])
        likely = [*named, *filter(None, [state.likely_target(sheets[0])]), *enemies]
        return Assault(sheets, likely[:1], attack, choosing=True)
    targets, attack = declared(scene, args, sheets)
    if targets and state.fight and not sheets[0].name and state.on_turn() is None:
        raise RuleError(Why.ROUND_IS_SPENT)
    if args.get(SENT_LATER, 1) > 1 and not sheets[1:]:
        raise Complaint(Kind.RULE, "One attack has one target. Which one?")
    if THE_REST in args:
        sheets = _yet_to_act(scene, sheets)
    if sent := args.get(SENT) or args.get(SENT_LATER):
        sheets = state.in_order(state.able(sheets))[:sent] or sheets
    return Assault(sheets, targets, attack, all_round=ALL_ROUND in args)


def _yet_to_act(scene: Scene, sheets: list[Sheet]) -> list[Sheet]:
    """Those of a group who have spent the fewest attacks in this round."""
    state = scene.table.deadreign

    def spent(sheet: Sheet) -> int:
        combatant = state.combatant(sheet.name)
        return (combatant.attacks or sheet.attacks_a_round) - combatant.left if combatant else 0

    able = state.able(sheets)
    fewest = min(map(spent, able), default=0)
    return [each for each in able if spent(each) == fewest] or sheets


def _asks_for_the_kinds(scene: Scene, args: Args, shooter: Sheet) -> bool:
    """`/shoot` alone in a fight, with enemies about and no last target still standing."""
    state = scene.table.deadreign
    combatant = state.combatant(shooter.name)
    alone = args.words in (words.SHOOT, vocabulary.SHOT) and all(
        each.option in (ACTOR, attack_options.MANNER) for each in with_the_verbs(args).given
    )
    if not alone or combatant is None or state.find(shooter.name) is None:
        return False
    enemies = [each.name for each in state.enemies_of(shooter)]
    gun = next((each for each in shooter.at_hand() if each.gun), None)
    return bool(enemies) and combatant.target not in enemies and gun is not None and gun.can_fire()


def _play(ctx: Context, assault: Assault) -> Assault | Assaulted:
    if assault.choosing:
        return assault
    with with_a_way_on(ctx):
        made_by = (ctx.table, assault.attackers, assault.targets, assault.attack, ctx.dice)
        made = give_order(*made_by) if assault.all_round else attack_instead(*made_by, ctx.sender)
    played = play_on(ctx.table, ctx.dice, after=changes_in(made), made=len(made))
    return Assaulted(made, played, assault.all_round)


def _show(view: View, outcome: Assault | Assaulted) -> Reply:
    if isinstance(outcome, Assault):
        return _menu(view, outcome)
    made = outcome.made
    many = made[1:] and (outcome.all_round or made[0].attacker.name in view.table.deadreign.hordes())
    if outcome.played.moves or many:
        own = None if made[1:] or outcome.all_round else made[0]
        reply = summary(view, replace(outcome.played, moves=[*made, *outcome.played.moves]), own=own)
        crowded = len(made) == MOST_ON_ONE < (view.args.get(SENT) or view.args.get(SENT_LATER, 0))
        note = faint(view.t.say("At most {n} of a horde reach one target.", n=MOST_ON_ONE))
        return replace(reply, body=(note, *reply.body)) if crowded else reply
    return attack_reply(view, made, ordered=outcome.all_round)


def _menu(view: View, assault: Assault) -> Reply:
    """The kinds of attack at the likeliest target, then the other targets."""
    t, sheet, target = view.t, assault.attackers[0], next(iter(assault.targets), None)
    weapon, shoots = assault.attack.weapon, assault.attack.shot is not None
    kinds, verb = (turn_buttons.SHOTS, words.SHOOT) if shoots else (turn_buttons.BLOWS, words.STRIKE)
    others = (
        turn_buttons.move(
            view, sheet, f"→ {each.name}", verb, *turn_buttons.aim(view, each), weapon and quoted(weapon), words.CHOOSE
        )
        for each in turn_buttons.enemies_of(view, sheet)
        if each is not target
    )
    question = t.say("How to shoot?") if shoots else t.say("How to strike?")
    return Reply(
        headline=t.say("How to shoot {name}?", name=target.name)
        if target and shoots
        else dotted(target.name if target else None, question),
        caption=dotted(terms.name_of(view, sheet), weapon, t.say("in brackets, the attacks that it costs")),
        buttons=(*rows(turn_buttons.kind_buttons(view, kinds, sheet, target, weapon)), *rows(others, 3)),
    )


def attack_odds(ctx: Context, assault: Assault) -> Reply:
    t, attacker, target = ctx.t, assault.attackers[0], next(iter(assault.targets), None)
    ctx.require_seen(attacker, target)
    plan = plan_attack(attacker, target, assault.attack)
    odds = outcomes(partial(to_strike, plan))

    def share(lands: Lands, *, hit: bool = True, critical: bool | None = None) -> float:
        fitting = (each for each in odds if (each.hit, each.lands) == (hit, lands))
        return sum(odds[each] for each in fitting if critical in (None, each.roll.critical))

    missing = share(Lands.NOTHING, hit=False)
    pairing = " → ".join(filter(None, (attacker.name, target.name if target else assault.attack.at)))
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


ATTACK = Action(_read, _play, _show, odds=attack_odds)


STRIKE = Command(
    words=words.STRIKE,
    also=(vocabulary.ATTACK, words.SLASH, words.PUNCH),
    keywords=Words("keywords", "melee, smash, swing, bash, chop, attack with, kill, headbutt"),
    run=ATTACK,
    summary=N_("Melee attack: To Strike, damage and the target's sheet at once"),
    examples=(
        N_("/strike +2 ar 12"),
        N_("/strike machete vs Zed1"),
        N_("/strike head vs Zed1"),
        N_("/punch vs Zed2 pull 2"),
        N_("/strike vs Zed1 all round"),
        N_("/strike as Zed vs all"),
    ),
    options=attack_options.STRIKE_OPTIONS,
    usual_fixes=((words.HEAD, None), (words.SNEAK, None)),
    rolls=True,
    menu=True,
)
SHOOT = Command(
    words=words.SHOOT,
    keywords=Words("keywords", "gun, headshot, burst, snipe, pull the trigger, open fire"),
    also=(vocabulary.SHOT, words.AIMED_SHOT),
    run=ATTACK,
    summary=N_("Shoot: hits at 8, with every gun modifier by name"),
    examples=(N_("/shoot wp 2 aimed"), N_("/shoot vs Zed1 aimed head"), N_("/shoot vs Zed2 burst moving 10m")),
    options=attack_options.SHOOT_OPTIONS,
    usual_fixes=tuple(
        (each, None) for each in (words.AIMED, words.HEAD, words.BURST, words.WILD, words.MOVING, words.POINT_BLANK)
    ),
    rolls=True,
    menu=True,
)
SWARM = Command(
    words=words.GANG_UP,
    keywords=Words("keywords", "horde, mob, surround, all attack, overrun"),
    run=ATTACK,
    summary=N_("A group attacks at once: all of it, or so many"),
    examples=(N_("/swarm as Zed"), N_("/swarm 2 as Zed vs Ann"), N_("/swarm as Zed all round")),
    options=(
        SENT,
        *attack_options.STRIKE_OPTIONS,
        ALL_ENEMIES,
        SPARED,
        said(words.STRIKE, words.SLASH, vocabulary.ATTACK),
    ),
    rolls=True,
)
