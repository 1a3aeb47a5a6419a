"""`/bleed`, `/bandage`, `/heal` and `/hp`."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from bots.chat.games.deadreign import buttons, options, skills, terms, words
from bots.chat.games.deadreign.actors import all_of, helper_of, unnumbered
from bots.chat.games.deadreign.commands.orders import playing_on
from bots.chat.games.deadreign.render import bodies, headlines
from bots.chat.games.deadreign.render.headlines import Headline
from bots.chat.games.deadreign.victims import BLEEDING, ask_about_bleeding
from bots.chat.model.complaint import Complaint
from bots.chat.model.reply import Line, Reply, Tone
from bots.chat.parse import names, values
from bots.chat.parse.options import Args, Option, flag, said
from bots.chat.text.dice import notation, working
from bots.chat.text.layout import dotted, plain, rows
from bots.chat.text.translator import N_, signed
from bots.chat.text.words import Words
from bots.chat.toolkit import actors, vocabulary
from bots.chat.toolkit.action import Action, View
from bots.chat.toolkit.buttons import retyped
from bots.chat.toolkit.command import Command
from bots.chat.toolkit.context import Context
from bots.chat.toolkit.scene import Scene
from engine.deadreign import Changed, Pool, Sheet, adjust, bandage, bleed, heal, lend_a_hand
from engine.deadreign.damage import damage_notation
from engine.deadreign.editing import endow
from engine.deadreign.reasons import MAX_NUMBER, within
from engine.dice import Expression, Rolled, roll
from engine.errors import Kind, NotFoundError
from engine.roster import RosterReason

MEMBER = Option(None, all_of(names.target), actors.SOME_NAME)
HEALED = Option(None, unnumbered(all_of(names.patient)), actors.SOME_NAME)
ON = Option(vocabulary.VS, all_of(names.patient))
POINTS = Option(None, values.amount, "5")
FIGURE = Option(None, options.number)
_FULLY = Words("deadreign option", "full, fully")
FULL = flag(_FULLY)
POOLS = {flag(words.HP): Pool.HP, flag(words.SDC): Pool.SDC, flag(words.ARMOR): Pool.ARMOR}
_WHOM = (ON, options.ONESELF, actors.ACTOR, actors.EVERYONE)
_LOSSES = {words.LOSE_HP: Pool.HP, words.LOSE_SDC: Pool.SDC}
_POOL_OF = {word: pool for pool, word in buttons.POOL_WORDS.items()} | _LOSSES


@dataclass(frozen=True, slots=True)
class Tending:
    patients: Sequence[Sheet]
    helper: Sheet | None = None
    """Whose attack it costs. None when it only keeps the books."""
    amount: Expression | None = None
    """None heals in full."""
    pool: Pool | None = None


@dataclass(frozen=True, slots=True)
class Tended:
    changes: Sequence[Changed]
    helper: Sheet | None = None
    rolled: Rolled | None = None


def _named(args: Args) -> str | None:
    options.one_of_these(args, MEMBER, HEALED, ON, options.ONESELF, actors.EVERYONE)
    return args.get(MEMBER) or args.get(HEALED) or args.get(ON)


def _patients(scene: Scene, args: Args) -> list[Sheet]:
    state = scene.table.deadreign
    if name := _named(args) or args.get(actors.ACTOR):
        sheets = state.named(name)
    else:
        sheets = state.present() if actors.EVERYONE in args else [*filter(None, [state.active_of(scene.sender)])]
    if not sheets:
        raise NotFoundError(RosterReason.NO_CHARACTER)
    return [each for each in sheets if not each.now.dead and each.has_points] or sheets


def _own_patients(scene: Scene, args: Args) -> list[Sheet]:
    actors.one_name(args, MEMBER, HEALED, ON, actors.ACTOR)
    return actors.controlled(scene, _patients(scene, args))


def _tending(scene: Scene, args: Args, patients: list[Sheet]) -> Tending:
    if _named(args) is None:
        return Tending(actors.controlled(scene, patients))
    return Tending(patients, helper_of(scene, args, patients))


def _cared(view: View, verdict: Headline, tended: Tended, *notes: Line, worked: Sequence[Line] = ()) -> Reply:
    sheets, helper = [each.sheet for each in tended.changes], tended.helper
    who = " → ".join(filter(None, (helper.name if helper else "", terms.names_of(sheets))))
    reply = headlines.told(
        view,
        verdict._replace(text=dotted(who, verdict.text)),
        tended.changes,
        caption=dotted(bodies.left_text(view, helper) if helper else None, view.label),
        working=worked,
        notes=notes,
        result=bodies.sheet_result(view, sheets[0]),
    )
    rescues = [buttons.rescue_button(view, each) for each in sheets[: buttons.MAX_FOLLOW_UPS]]
    return buttons.prompted(view, reply, first=rescues)


def _bleed(ctx: Context, sheets: list[Sheet]) -> Tended:
    return Tended([bleed(ctx.table.deadreign, each) for each in sheets])


def _show_bleeding(view: View, tended: Tended) -> Reply:
    note = view.t.line("1 H.P. is lost each minute until it is stopped.")
    return _cared(view, Headline(headlines.WOUND, view.t.say("Bleeding!"), Tone.BAD), tended, note)


def _read_bandage(scene: Scene, args: Args) -> Tending:
    """Where there is a GM, one who lies unconscious cannot bandage themselves."""
    sheets = _patients(scene, args)
    tending = _tending(scene, args, [each for each in sheets if each.now.bleeding] or sheets)
    helpless = tending.helper is None and not sheets[0].standing and not scene.table.may_lead(scene.sender)
    return replace(tending, helper=sheets[0]) if helpless else tending


def _bandage(ctx: Context, tending: Tending) -> Tended:
    if tending.helper:
        lend_a_hand(ctx.table, tending.helper)
    return Tended([bandage(ctx.table.deadreign, each) for each in tending.patients], tending.helper)


def _show_bandaged(view: View, tended: Tended) -> Reply:
    return _cared(view, Headline(headlines.CARE, view.t.say("Bleeding stopped"), Tone.GOOD), tended)


def _ask_for_a_repair(scene: Scene, args: Args, patient: Sheet) -> None:
    """A player who mends a vehicle rolls for it, and the GM gives the points."""
    own = scene.state.active_of(scene.sender)
    if patient.is_object and own and not scene.table.may_control(scene.sender, patient):
        t, crafts = scene.t, (skills.MECHANICS, skills.REPAIR)
        known = filter(None, (skills.same_skill(t.word(each), own.skills) for each in crafts))
        checks = [scene.button(f"🎲 {name}", words.SKILL, names.quoted(name), f"#{patient.name}") for name in known]
        offer = [*checks, retyped(args, t.say("GM: mend it"))]
        raise Complaint(Kind.FORBIDDEN, "Roll for the repair, and the GM gives the points.", buttons=offer)


def _read_healing(scene: Scene, args: Args) -> Tending:
    _ask_for_a_repair(scene, args, _patients(scene, args)[0])
    tending, amount = _tending(scene, args, _patients(scene, args)), args.get(POINTS)
    if (amount is None) != (FULL in args) or (amount and damage_notation(amount).startswith("-")):
        usual = () if amount else (scene.t.dice(6), scene.t.dice(6, 2), scene.t.word(_FULLY))
        raise Complaint(
            Kind.SYNTAX,
            "Healing needs a number of points, dice, or “full”.\nLike this: `/heal 5`",
            buttons=[retyped(args, each, each) for each in usual],
        )
    return replace(tending, amount=amount, pool=options.chosen(args, POOLS))


def _heal(ctx: Context, tending: Tending) -> Tended:
    if tending.helper:
        lend_a_hand(ctx.table, tending.helper)
    rolled = roll(tending.amount, ctx.dice) if tending.amount else None
    points = rolled.total if rolled else 10 * MAX_NUMBER
    return Tended(
        [heal(ctx.table.deadreign, each, points, tending.pool) for each in tending.patients], tending.helper, rolled
    )


def _show_healing(view: View, tended: Tended) -> Reply:
    t, rolled = view.t, tended.rolled
    worked = [(*plain(f"{notation(t, rolled.roll)} → "), *working(rolled))] if rolled and rolled.pools else []
    text = t.say("Healed by {points}", points=max(rolled.total, 0)) if rolled else t.say("Healed in full")
    if all(each.sheet.is_object or each.after.armor != each.before.armor for each in tended.changes):
        text = t.say("Mended by {points}", points=max(rolled.total, 0)) if rolled else t.say("Mended in full")
        return _cared(view, Headline(headlines.MENDED, text, Tone.GOOD), tended, worked=worked)
    return _cared(view, Headline(headlines.CARE, text, Tone.GOOD), tended, worked=worked)


class Adjustment(NamedTuple):
    pool: Pool
    changes: list[tuple[Sheet, int]]
    stated: bool
    """The points were given as what they are to be, which for a sheet that has none is also their full figure."""


def _read_adjustment(scene: Scene, args: Args) -> Adjustment:
    """A signed number changes the points, and a plain one is what they are to be."""
    options.one_of_these(args, FIGURE, actors.MODIFIER, FULL)
    pool, wanted, change = _POOL_OF[args.words], args.get(FIGURE), within(actors.modifier(args), -MAX_NUMBER)
    sheets = _own_patients(scene, args)
    ask_about_bleeding(scene, args, sheets)
    if FULL in args and args.words not in _LOSSES:
        scene.require_seen(*sheets)
        return Adjustment(pool, [(each, each.full(pool) - getattr(each.now, pool)) for each in sheets], stated=True)
    if args.words in _LOSSES:
        wanted, change = None, -abs(wanted or change)
    if wanted is not None:
        scene.require_seen(*sheets)
        changes = [
            (each, within(wanted, 0, each.full(pool) or MAX_NUMBER) - getattr(each.now, pool)) for each in sheets
        ]
        return Adjustment(pool, changes, stated=True)
    return Adjustment(pool, [(each, change) for each in sheets], stated=False)


def _adjust(ctx: Context, adjustment: Adjustment) -> tuple[Adjustment, list[Changed]]:
    state, (pool, changes, stated) = ctx.table.deadreign, adjustment
    return adjustment, [
        (endow if stated and points and not sheet.full(pool) else adjust)(state, sheet, pool, points)
        for sheet, points in changes
    ]


def _show_adjusted(view: View, adjusted: tuple[Adjustment, list[Changed]]) -> Reply:
    t, ((pool, [(sheet, points), *others], stated), changes) = view.t, adjusted
    text = f"{t.say(terms.POOLS[pool])} {signed(points) if points and not stated else ''}".strip()
    verdict = (
        Headline(headlines.WOUND, text, Tone.BAD)
        if points < 0
        else Headline(headlines.CARE * bool(points), text, Tone.NEUTRAL)
    )
    reply = _cared(view, verdict, Tended(changes))
    if others or (points and view.table.deadreign.fight):
        return reply
    bleeds = view.button(t.say("Bleeding!"), words.BLEED, names.quoted(sheet.name))
    keys = (
        *buttons.point_buttons(view, sheet),
        *rows([None if sheet.now.bleeding or sheet.now.dead or sheet.is_object else bleeds]),
    )
    return replace(reply, buttons=(*keys, *reply.buttons))


BLEED = Command(
    words=words.BLEED,
    keywords=Words("keywords", "bleeding, blood loss, open wound"),
    run=Action(_own_patients, _bleed, _show_bleeding),
    summary=N_("Start bleeding: 1 H.P. a minute"),
    examples=(N_("/bleed Ann"),),
    options=(MEMBER, *_WHOM),
)
BANDAGE = Command(
    words=words.BANDAGE,
    run=playing_on(Action(_read_bandage, _bandage, _show_bandaged), lambda tended: tended.changes),
    keywords=Words("keywords", "tourniquet, dress the wound, bind"),
    summary=N_("Stop the bleeding"),
    examples=(N_("/bandage Ann"),),
    options=(MEMBER, *_WHOM),
)
HEAL = Command(
    words=vocabulary.HEAL,
    also=(words.MEND,),
    run=playing_on(Action(_read_healing, _heal, _show_healing), lambda tended: tended.changes),
    keywords=Words("keywords", "cure, restore health, medicine, recover"),
    summary=N_("Give points back: to the H.P. first, then the S.D.C."),
    examples=(N_("/heal Ann 5"), N_("/heal Ann 2d6 sdc"), N_("/heal all full")),
    options=(HEALED, POINTS, FULL, said(words.POINTS), *POOLS, *_WHOM),
)
HP = Command(
    words=words.CHANGE_HP,
    keywords=Words("keywords", "hit points, set health, life"),
    also=(words.CHANGE_SDC, *_LOSSES),
    run=Action(_read_adjustment, _adjust, _show_adjusted),
    summary=N_("Change the H.P. alone, or with /sdc the S.D.C."),
    examples=(N_("/hp -5"), N_("/sdc Ann +3")),
    options=(HEALED, actors.MODIFIER, FIGURE, FULL, BLEEDING, *_WHOM, said(words.POINTS)),
)
