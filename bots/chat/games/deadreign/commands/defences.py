"""`/parry`, `/dodge`, `/entangle` and `/take`."""

from dataclasses import dataclass, replace
from functools import partial

from bots.chat.games.deadreign import answer_buttons, options, terms, words
from bots.chat.games.deadreign.actors import ACTORS, BARE_ACTOR, DEFENDER, answerer, answerers, stand_in
from bots.chat.games.deadreign.attack_options import UNARMED, WEAPON
from bots.chat.games.deadreign.commands.orders import playing_on
from bots.chat.games.deadreign.narration import NARRATION, ask_if_it_counts
from bots.chat.games.deadreign.options import BULLET, CRITICAL, TO_STRIKE
from bots.chat.games.deadreign.render.checks import verdict_odds
from bots.chat.games.deadreign.render.defences import defence_reply
from bots.chat.model.complaint import Complaint
from bots.chat.model.reply import Button, Reply
from bots.chat.parse.names import quoted
from bots.chat.parse.options import Args, Option, flag, said
from bots.chat.parse.scanner import Scanner
from bots.chat.text.layout import dotted
from bots.chat.text.translator import N_
from bots.chat.text.words import Words
from bots.chat.toolkit import vocabulary
from bots.chat.toolkit.action import Action, View
from bots.chat.toolkit.actors import ACTOR, actors, controlled, in_need, single
from bots.chat.toolkit.asking import ask, instead
from bots.chat.toolkit.command import Command, Switch
from bots.chat.toolkit.context import Context
from bots.chat.toolkit.scene import Scene
from engine.deadreign import Bonus, Dealt, Defence, Defended, Harm, Hit, Sheet, defend, defend_always
from engine.deadreign.d20 import roll_d20
from engine.deadreign.defence import defence_modifiers, legal_defences, stops
from engine.errors import Kind
from engine.seats import Setting

ALWAYS = flag(words.ALWAYS)
OFF = flag(vocabulary.OFF)
EVERY_HIT = said(words.EVERY, vocabulary.ALL)
MANNER = said(Words("deadreign option, which only tells how a defence is made", "quickly, in time"))
_HELD = replace(WEAPON, sample="")
_SIGNS = {
    words.UNARMED: words.UNARMED,
    Words("deadreign option, which hints at bare hands", "with my hands, with my arm, with my forearm"): words.UNARMED,
}
_HOW = {spellings: how for how, spellings in answer_buttons.DEFENCE_WORDS.items()}


def _for_the_others(scanner: Scanner) -> Words | None:
    """`the rest: take`."""
    return next((each for each in _HOW if scanner.word(each)), None) if scanner.word(words.EVERY) else None


THE_OTHERS = Option(None, _for_the_others)


@dataclass(frozen=True, slots=True)
class Answer:
    defender: Sheet
    how: Defence
    hit: Hit
    bonus: Bonus
    unarmed: bool
    distance: float | None
    """For a shot that gave none."""
    every: bool = False
    """The defender's other waiting hits are answered alike, where the rules allow."""


@dataclass(frozen=True, slots=True)
class Habit:
    """How a character answers every hit from now on, those that are waiting included."""

    defender: Sheet
    how: Defence


Answered = tuple[Answer | Habit, list[Defended]]


def _waiting(scene: Scene, args: Args) -> list[Hit]:
    """The hits on those whom the sender answers for. A player who names a foe means that foe's."""
    state = scene.table.deadreign
    own = {each.name for each in state.played_by(scene.sender or "")}
    foes = {each.name for each in state.called(args.get(DEFENDER, "")) if each.owner is None}
    by_a_foe = [each for each in state.waiting if each.attacker in foes and each.target in own]
    if foes and not (scene.runs_cast and (not by_a_foe or any(each.target in foes for each in state.waiting))):
        return by_a_foe
    whom = {each.name for each in answerers(scene, args)}
    return [each for each in state.waiting if each.target in whom]


def _instead(scene: Scene, args: Args) -> list[Button]:
    """With no hit to answer, `/dodge behind the counter` is a move, and to catch somebody is an attack."""
    if args.words is vocabulary.ENTANGLE and DEFENDER in args:
        attack = args.scanner.retyped(0, args.scanner.start, scene.t.word(words.PUNCH))
        return [Button(f"👊 {args.get(DEFENDER)}", attack)]
    own, told = scene.state.active_of(scene.sender), args.get(NARRATION)
    if not (own and told and scene.table.deadreign.combatant(own.name)):
        return []
    note = f"#{args.scanner.typed[: args.scanner.start]} {told}"
    return [scene.button(scene.t.say("Other action"), vocabulary.NEXT, quoted(own.name), note)]


def _hit(scene: Scene, args: Args) -> Hit:
    """A button's own hit, the oldest on the sender, the chat's last on no named target, or one given by its total."""
    state, total = scene.table.deadreign, args.get(TO_STRIKE)
    loose = [hit for hit in state.loose_hits() if not hit.answered]
    if args.reference is not None:
        hit = next((each for each in (*state.waiting, *loose) if each.number == args.reference), None)
        args.expect(hit.number if hit else None)
    else:
        bare = args.get(BARE_ACTOR) or stand_in(scene).name
        loose.sort(key=lambda each: not bare or each.at != bare)
        hits = (*_waiting(scene, args), *loose)
        hit = next((each for each in hits if total in (None, each.total)), None)
    if hit is not None:
        return hit
    if total is None and (instead := _instead(scene, args)):
        raise Complaint(Kind.RULE, "Nobody is attacking you. Is it this?", buttons=instead)
    if total is None:
        raise Complaint(
            Kind.RULE,
            "No hit is waiting for your answer.\nTo answer one by its To Strike total: `/{command} vs 15`",
            command=scene.t.word(args.words),
        )
    return Hit(
        total=total, harm=Harm(critical=CRITICAL in args, gun=BULLET in args or options.range_of(args) is not None)
    )


def _whose_habit(scene: Scene, args: Args) -> Sheet:
    """The one whom the button's hit waits on, or else the one of the sender's who was hit, or their own."""
    state = scene.table.deadreign
    if any(each.option not in (ALWAYS, OFF, ACTOR, DEFENDER, EVERY_HIT) for each in args.given):
        raise Complaint(Kind.SYNTAX, "A standing defence takes its bonus from the sheet.\nLike this: `/parry always`")
    if args.reference is not None:
        return controlled(scene, [state.get(_hit(scene, args).target)])[0]
    usual = answerers(scene, args) if DEFENDER in args else actors(scene, args, state)
    return single(args, ACTOR, in_need(scene, args, state, usual, lambda each: state.hits_on(each.name)))


def _read(scene: Scene, args: Args) -> Answer | Habit:
    if others := next((each for each in args.given if each.option is THE_OTHERS), None):
        t, first = scene.t, args.scanner.retyped(others.opening, others.end, "")
        rest = t.command(others.value, words.EVERY)
        raise ask(N_("That is two answers."), [Button(f"{first} → {rest}", f"{first}\n{rest}"), Button(first, first)])
    if ALWAYS in args or OFF in args:
        return Habit(_whose_habit(scene, args), Defence.ASK if OFF in args else _HOW[args.words])
    hit = _hit(scene, args)
    if args.words is words.PARRY:
        ask_if_it_counts(args, _SIGNS)
    elif args.words is words.DODGE and hit.harm.gun and options.range_of(args) is None:
        ask_if_it_counts(args, {words.POINT_BLANK: words.POINT_BLANK})
    if args.words is words.TAKE and (held := next((each for each in args.given if each.option is _HELD), None)):
        t, parry = scene.t, args.scanner.retyped(0, args.scanner.start, scene.t.word(words.PARRY))
        offer = [Button(t.say(terms.DEFENCES[Defence.PARRY]), parry), instead(args, held, t.word(words.TAKE), "")]
        raise ask(N_("Parry with it, or take the hit?"), offer)
    defender = controlled(scene, [scene.state.get(hit.target)])[0] if hit.target else answerer(scene, args, hit)
    bonus, distance = options.bonus(args), options.range_of(args)
    return Answer(defender, _HOW[args.words], hit, bonus, UNARMED in args, distance, every=EVERY_HIT in args)


def _play(ctx: Context, answer: Answer | Habit) -> Answered:
    if isinstance(answer, Habit):
        return answer, defend_always(ctx.table, answer.defender, answer.how, ctx.dice)
    how, bonus, unarmed, distance = answer.how, answer.bonus, answer.unarmed, answer.distance
    state, defender = ctx.table.deadreign, answer.defender
    against = partial(defend, ctx.table, defender, how, dice=ctx.dice, bonus=bonus, unarmed=unarmed, distance=distance)
    answers = [against(answer.hit)]
    for hit in state.hits_on(defender.name) if answer.every else ():
        if how in legal_defences(state, hit):
            answers.append(against(hit))
    return answer, answers


def _show(view: View, answered: Answered) -> Reply:
    return defence_reply(view, answered[0].defender, answered[1], habit=isinstance(answered[0], Habit))


def _dealt(answered: Answered) -> list[Dealt | None]:
    return [each.dealt for each in answered[1]]


def _odds(ctx: Context, answer: Answer | Habit) -> Reply:
    if isinstance(answer, Habit):
        raise Complaint(Kind.SYNTAX, "Ask for the odds of one defence.\nLike this: `/odds parry vs 15`")
    t, hit, bonus, unarmed, distance = ctx.t, answer.hit, answer.bonus, answer.unarmed, answer.distance
    state = ctx.table.deadreign
    modifiers = defence_modifiers(
        state, answer.defender, answer.how, hit, bonus=bonus, unarmed=unarmed, distance=distance
    )
    what = dotted(t.say(terms.DEFENCES[answer.how]), f"{t.say(terms.TO_STRIKE)} {hit.total}")
    return verdict_odds(
        ctx, what, [answer.defender], lambda _, dice: stops(roll_d20(modifiers, dice), hit), terms.formula(t, modifiers)
    )


_DEFEND = playing_on(Action(_read, _play, _show, odds=_odds), _dealt)
_HOW_MANY = (ALWAYS, OFF, EVERY_HIT, THE_OTHERS)
_OPTIONS = (*options.BONUSES, TO_STRIKE, *ACTORS, DEFENDER, UNARMED, CRITICAL, BULLET, *_HOW_MANY, MANNER, NARRATION)
_defence = partial(Command[Context], run=_DEFEND, rolls=True, answers=True)

PARRY = _defence(
    words=words.PARRY,
    keywords=Words("keywords", "deflect, defend, guard, ward off"),
    summary=N_("Parry the oldest hit on you, for 1 attack"),
    examples=(N_("/parry +2 vs 15"), N_("/parry always")),
    options=(*_OPTIONS, _HELD),
    switches=(Switch.of(Setting.FREE_PARRY, words.FREE_PARRY, N_("With Hand to Hand, a Parry costs no attack.")),),
)
DODGE = _defence(
    words=words.DODGE,
    keywords=Words("keywords", "evade, duck, sidestep, jump aside"),
    summary=N_("Dodge a hit or a bullet, for 1 attack of the next round"),
    examples=(N_("/dodge +3 vs 15"), N_("/dodge vs 12 bullet 10m")),
    options=(*_OPTIONS, options.DISTANCE, options.POINT_BLANK_RANGE),
)
ENTANGLE = _defence(
    words=vocabulary.ENTANGLE,
    keywords=Words("keywords", "trap the arm, catch the weapon, pin"),
    summary=N_("Catch the attacker's weapon or arm, for 1 attack of the next round"),
    examples=(N_("/entangle vs 15"),),
    options=_OPTIONS,
)
TAKE = Command(
    words=words.TAKE,
    run=playing_on(Action(_read, _play, _show), _dealt),
    keywords=Words("keywords", "no defence, let it hit, accept the hit"),
    summary=N_("Take the oldest hit on you with no defence"),
    examples=(N_("/take vs 15"),),
    options=(
        TO_STRIKE,
        *ACTORS,
        DEFENDER,
        *_HOW_MANY,
        _HELD,
        said(Words("deadreign option, said of a hit that is taken", "full on")),
    ),
    answers=True,
)
