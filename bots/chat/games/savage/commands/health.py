"""`/wound`, `/fatigue`, `/heal` and `/dead`: harm and healing by hand."""

from dataclasses import replace
from typing import NamedTuple

from bots.chat.games.savage import actors, buttons, options, results, terms, words
from bots.chat.games.savage.content_words import POWERS
from bots.chat.games.savage.render import conditions, turns
from bots.chat.games.savage.retyping import given_for
from bots.chat.model.complaint import Complaint
from bots.chat.model.reply import Button, Reply, Tone
from bots.chat.parse import values
from bots.chat.parse.names import quoted
from bots.chat.parse.options import Args, Option, flag
from bots.chat.text.folding import fold
from bots.chat.text.layout import rows
from bots.chat.text.translator import N_, Term, signed
from bots.chat.text.words import Words
from bots.chat.toolkit import actors as cast
from bots.chat.toolkit import vocabulary
from bots.chat.toolkit.action import Action, View
from bots.chat.toolkit.asking import YES, ask, confirm
from bots.chat.toolkit.buttons import retyped, undo
from bots.chat.toolkit.command import Command
from bots.chat.toolkit.context import Context
from bots.chat.toolkit.scene import Scene
from engine import savage
from engine.errors import Kind
from engine.savage import Life, PowerId, Revision, Sheet, Trait
from engine.savage.reasons import modest
from engine.savage.recovery import needs_healing
from engine.savage.revision import revise

AMOUNT = Option(None, values.integer, "1")
_A_LOOK = Words("command words that alone may only ask how things stand", "wounds")
_FULLY = Words("savage option", "fully, completely")
FULLY = flag(_FULLY)
UNWOUND = Words("command", "remove wound, remove wounds")
REFRESH = Words("command", "remove fatigue")
TAKEN_OUT = Words("command", "taken out, unconscious")
_OPTIONS = (options.PATIENT, AMOUNT, cast.ACTOR, cast.TARGET, cast.EVERYONE)
_TAKING_OFF = (*_OPTIONS, FULLY, options.FROM, options.FROM_ALL)


class Adjustment(NamedTuple):
    """Asked for, or made."""

    sheets: list[Sheet]
    amount: int


def _require_one_reading(scene: Scene, args: Args) -> None:
    """Beside a group's name a number may be the amount, one of its members, or how many of them."""
    whom, amount = given_for(args, options.PATIENT), given_for(args, AMOUNT)
    if not (whom and amount) or scene.state.find(whom.value) or not args.scanner.typed[amount.start].isdigit():
        return
    typed, t, member = args.scanner.typed, scene.t, f"{whom.value}{amount.value}"
    if scene.state.find(member) and (
        amount.start < whom.start or fold(typed[whom.start : whom.end]) != fold(whom.value)
    ):
        each = t.say("{count} for each of them", count=amount.value)
        offers = [
            scene.button(member, args.words, quoted(member)),
            scene.button(each, args.words, quoted(whom.value), amount.value),
        ]
        raise ask(N_("One of them, or the whole group?"), offers)


def _read_wounds(scene: Scene, args: Args) -> Adjustment:
    if not args.given and _A_LOOK.end(args.scanner.folded) == args.scanner.start:
        t = scene.t
        offers = [
            scene.button(t.say("Sheet"), vocabulary.SHEET),
            scene.button(t.say("Wounds {change}", change=signed(1)), words.WOUND, 1),
        ]
        raise ask(N_("Look at the wounds, or add one?"), offers)
    return _read(scene, args)


def _read(scene: Scene, args: Args) -> Adjustment:
    _require_one_reading(scene, args)
    if (count := args.get(AMOUNT, 1)) < 0:
        raise Complaint(Kind.SYNTAX, "Give the wounds with no minus.\n`/wound` adds them, and `/heal` takes them off.")
    return Adjustment(actors.subjects(scene, args), count)


def _in_full(args: Args) -> bool:
    """Beside a name, `all` is all of it."""
    return FULLY in args or (cast.EVERYONE in args and (options.PATIENT in args or options.FROM in args))


def by_a_roll(scene: Scene, name: str) -> list[Button]:
    t, own, power = scene.t, scene.table.savage.active_of(scene.sender), POWERS[PowerId.HEALING]
    offers = [scene.button(t.say("Aid: {name}", name=name), vocabulary.AID, quoted(name))]
    if own and PowerId.HEALING in own.known_powers:
        offers.append(scene.button(f"✨ {t.word(power)}", words.CAST, power, vocabulary.VS, quoted(name)))
    return offers


def _read_healing(scene: Scene, args: Args) -> Adjustment:
    """One who may not change that sheet by hand may still roll Healing on it."""
    name = args.get(options.PATIENT) or args.get(cast.TARGET) or args.get(options.FROM)
    if name and not all(scene.table.may_control(scene.sender, each) for each in scene.table.savage.named(name)):
        text = N_("{name} is not your character, so healing takes a roll.")
        raise Complaint(Kind.FORBIDDEN, text, name=name, buttons=by_a_roll(scene, name))
    if AMOUNT not in args and words.TRAITS[Trait.HEALING].end(args.scanner.folded) == args.scanner.start:
        t = scene.t
        check = scene.button(t.say("Just my roll"), words.CHECK, words.TRAITS[Trait.HEALING])
        by_hand = scene.button(t.say("Wounds {change}", change=signed(-1)), vocabulary.HEAL, name and quoted(name), 1)
        rolls = by_a_roll(scene, name) if name else [scene.button(t.say("First aid"), vocabulary.AID), check]
        raise ask(N_("A Healing roll, or a wound off with no roll?"), [*rolls, by_hand])
    sheets, count = _read(scene, args)
    if (
        cast.EVERYONE in args
        and not (AMOUNT in args or _in_full(args))
        and any(it.condition.wounds > 1 for it in sheets)
    ):
        t = scene.t
        offers = [retyped(args, t.word(_FULLY), _FULLY), retyped(args, t.say("{count} for each of them", count=1), "1")]
        raise ask(N_("All their wounds, or one?"), offers)
    count = max(each.condition.wounds for each in sheets) if _in_full(args) else count
    return Adjustment([each for each in sheets if needs_healing(each)] or sheets, count)


def _read_fatigue(scene: Scene, args: Args) -> Adjustment:
    _require_one_reading(scene, args)
    sheets, levels = actors.subjects(scene, args), modest(args.get(AMOUNT, 1))
    if args.words is REFRESH and not (sheets := [each for each in sheets if each.fatigue or not scene.sees(each)]):
        raise Complaint(Kind.RULE, "There is no Fatigue to take off.")
    if args.words is REFRESH and _in_full(args):
        levels = max(each.fatigue for each in sheets)
    return Adjustment(sheets, -abs(levels) if args.words is REFRESH else levels)


def _read_death(scene: Scene, args: Args) -> tuple[list[Sheet], Life]:
    if not args.given:
        raise Complaint(Kind.SYNTAX, "Say who.")
    named = actors.subjects(scene, args)
    if (sheets := [each for each in named if each.standing] or named)[1:]:
        singly = (scene.button(each.name, args.words, quoted(each.name)) for each in sheets)
        confirm(args, N_("All of them: {names}?"), *singly, names=terms.names_text(each.name for each in sheets))
    return sheets, Life.DEAD if args.words is vocabulary.DEAD else Life.DOWN


def _kill(ctx: Context, fate: tuple[list[Sheet], Life]) -> Adjustment:
    sheets, life = fate
    for sheet in sheets:
        revise(ctx.table.savage, sheet, Revision(life=life))
    return Adjustment(sheets, 1)


def _wound(ctx: Context, change: Adjustment) -> Adjustment:
    for sheet in change.sheets:
        savage.wound(ctx.table, sheet, change.amount)
    return change


def _heal(ctx: Context, change: Adjustment) -> Adjustment:
    healed = min(change.amount, max(each.condition.wounds for each in change.sheets))
    for sheet in change.sheets:
        savage.heal(ctx.table, sheet, change.amount)
    return Adjustment(change.sheets, -healed)


def _tire(ctx: Context, change: Adjustment) -> Adjustment:
    for sheet in change.sheets:
        savage.tire(sheet, change.amount)
    return change


def _show(view: View, change: Adjustment, icon: str, what: str) -> Reply:
    sheets = change.sheets
    return Reply(
        headline=f"{icon} {terms.names_text(each.name for each in sheets)}: {what}",
        tone=Tone.BAD if change.amount > 0 else Tone.GOOD,
        body=tuple(conditions.state_line(view, each) for each in sheets),
        buttons=rows(
            [*[buttons.survive(view, each) for each in sheets if each.dying][: buttons.MAX_NAMED], undo(view)]
        ),
        result=results.state_of(view, sheets[-1]),
    )


def _show_wounds(view: View, change: Adjustment) -> Reply:
    t, healing = view.t, view.args.words in (vocabulary.HEAL, UNWOUND)
    what = (
        t.say("First aid") if healing and not change.amount else t.say("Wounds {change}", change=signed(change.amount))
    )
    if healing and change.amount and (change.sheets[1:] or not all(map(view.sees, change.sheets))):
        what = t.say("better")
    return _show(view, change, "🩹" if healing else "🩸", what)


def _show_fatigue(view: View, change: Adjustment) -> Reply:
    return _show(view, change, "😓", view.t.say("Fatigue {level}", level=signed(change.amount)))


def _show_death(view: View, change: Adjustment) -> Reply:
    what = Term("savage state", "dead") if view.args.words is vocabulary.DEAD else Term("savage state", "out of action")
    reply = _show(view, change, "💀", view.t.say(what))
    return turns.carried_on(view, replace(reply, body=()), [each for row in reply.buttons for each in row])


WOUND = Command(
    words=words.WOUND,
    keywords=Words("keywords", "injure, wounded, take a wound"),
    run=Action(_read_wounds, _wound, _show_wounds),
    summary=N_("Add wounds by hand"),
    examples=(N_("/wound Anna 1"),),
    options=_OPTIONS,
)
FATIGUE = Command(
    words=words.FATIGUE,
    keywords=Words("keywords", "tired, exhausted, exhaustion, hungry, thirst"),
    run=Action(_read_fatigue, _tire, _show_fatigue),
    summary=N_("Add Fatigue, or with a minus take it off"),
    examples=(N_("/fatigue Anna 1"), N_("/fatigue Anna -1"), N_("/fatigue all")),
    options=_TAKING_OFF,
    also=(REFRESH,),
)
HEAL = Command(
    words=vocabulary.HEAL,
    keywords=Words("keywords", "cure, remove wounds, restore, potion"),
    run=Action(_read_healing, _heal, _show_wounds),
    summary=N_("Take wounds off and stop Bleeding Out"),
    examples=(N_("/heal Anna 1"), N_("/heal Ogre 0")),
    options=_TAKING_OFF,
    also=(UNWOUND,),
)
DEATH = Command(
    words=vocabulary.DEAD,
    also=(TAKEN_OUT,),
    keywords=Words("keywords", "kill, dead, dies, finish off"),
    run=Action(_read_death, _kill, _show_death),
    summary=N_("Mark someone as dead or out of action, with no roll"),
    examples=(N_("/dead Bandit2"),),
    options=(options.WHO, cast.ACTOR, YES),
)
