"""`/away` and `/back`."""

from collections.abc import Sequence
from typing import Any

from bots.chat.model.complaint import Complaint
from bots.chat.model.reply import Button, Reply, clip
from bots.chat.parse import names, values
from bots.chat.parse.name_ends import whole_name
from bots.chat.parse.names import quoted
from bots.chat.parse.options import Args, Option
from bots.chat.parse.scanner import Scanner
from bots.chat.text.layout import plain, rows
from bots.chat.text.translator import N_
from bots.chat.text.words import Words
from bots.chat.toolkit import asking, buttons, mentions, vocabulary
from bots.chat.toolkit.actors import SOME_NAME, controlled
from bots.chat.toolkit.command import Command
from bots.chat.toolkit.context import Context
from bots.chat.toolkit.scene import Scene
from engine.errors import Kind, NotFoundError
from engine.handover import hand_over, lent_by
from engine.roster import Character, RosterReason

AWAY_WORDS = Words("command", "away, absent, afk, ~I'm away, ~I am away")
BACK_WORDS = Words("command", "back, present, ~I'm back, ~I am back")
NAMES = Option(None, names.character, SOME_NAME, repeats=True)
MOST_BUTTONS = 4
_UNTIL = Words("word that opens how long or why one is away", "until, till, for, today, tonight, tomorrow, this, next")


def _excuse(scanner: Scanner) -> str | None:
    """Only what opens as one does, so that a misspelt name sends nobody else away."""
    if whole_name(Scanner(scanner.scene, scanner.typed, scanner.position), names.roster_names(scanner.scene)):
        return None
    opens = scanner.folded[scanner.position :][:1].isdigit() or _UNTIL.end(scanner.folded, scanner.position)
    return values.rest(scanner) if opens else None


_EXCUSE = Option(None, _excuse)


def _named(ctx: Context, args: Args) -> list[Character]:
    sheets = {each.name: each for name in args.all(NAMES) for each in ctx.state.named(name)}
    if foe := next((each for each in sheets.values() if each.owner is None), None):
        raise Complaint(Kind.RULE, "{name} is of the GM's cast. Only the heroes' side can be away.", name=foe.name)
    return controlled(ctx, list(sheets.values()))


def _choose(ctx: Context, args: Args, among: Sequence[Character]) -> Exception:
    """The error for one who has named nobody, and has nobody of their own to mean."""
    theirs = [each.name for each in among if ctx.table.may_control(ctx.sender, each)][: names.MAX_CHOICES]
    choices = [ctx.button(name, args.words, quoted(name)) for name in theirs]
    if not choices:
        return NotFoundError(RosterReason.NO_CHARACTER)
    return Complaint(Kind.NOT_FOUND, "Which of them?", buttons=choices)


def listed(sheets: Sequence[Character]) -> str:
    return clip(", ".join(dict.fromkeys(each.name for each in sheets)), 200)


def _each(scene: Scene, label: str, words: Words, sheets: Sequence[Character]) -> list[Button]:
    return [scene.button(scene.t.say(label, name=each.name), words, quoted(each.name)) for each in sheets]


def _result(scene: Scene) -> dict[str, Any]:
    return {"away": [each.name for each in scene.state.heroes() if each.away]}


def _ask_if_handed_over(ctx: Context, args: Args, going: Sequence[Character]) -> None:
    """`for a week, Kim plays for me` says more than how long."""
    if found := mentions.within(ctx, text := args.get(_EXCUSE, "")):
        taker = ctx.table.name_of(ctx.state.named(found.name)[0].owner)
        is_another = taker and all(each.name != found.name for each in going)
        just_away = ctx.button(ctx.t.say("Away: {names}", names=listed(going)), args.words, quoted(going[0].name))
        offers = [buttons.handing(ctx, going[0].name, taker) if is_another else None, just_away]
        raise asking.ask(N_("“{text}” names somebody else too. Which is meant?"), offers, text=text)


def _away(ctx: Context, args: Args) -> Reply:
    t, state, own = ctx.t, ctx.state, ctx.state.active_of(ctx.sender)
    going = _named(ctx, args) or controlled(ctx, [own] if own and own.owner else [])
    if not going:
        raise _choose(ctx, args, state.present())
    _ask_if_handed_over(ctx, args, going)
    for each in going:
        each.away = True
    body = [plain(t.say("No new fights, awards or supplies until the next action."))]
    in_the_fight = [each for each in going if each.name in state.fighters()]
    if in_the_fight:
        body.append(plain(t.say("Still in this fight: {names}.", names=listed(in_the_fight))))
    staying = [each for each in state.heroes() if each.owner == ctx.sender and not each.away]
    offers = _each(ctx, N_("Out of the fight: {name}"), vocabulary.DROP, in_the_fight)
    offers += _each(ctx, N_("Away too: {name}"), args.words, staying)
    back = ctx.button(t.say("Back in play"), BACK_WORDS, *(quoted(each.name) for each in going[:MOST_BUTTONS]))
    return Reply(
        headline=t.say("Away: {names}", names=listed(going)),
        caption=args.get(_EXCUSE, args.label),
        body=tuple(body),
        buttons=rows([*offers[:MOST_BUTTONS], None if going[MOST_BUTTONS:] else back]),
        result=_result(ctx),
    )


def _back(ctx: Context, args: Args) -> Reply:
    t, state = ctx.t, ctx.state
    absent = [each for each in state.heroes() if each.away]
    lent = lent_by(state, ctx.sender) if NAMES not in args else []
    for each in lent:
        hand_over(state, each, ctx.player)
    coming = _named(ctx, args) or [*lent, *(each for each in absent if each.owner == ctx.sender and each.away)]
    if not coming and ctx.runs_cast and absent:
        raise _choose(ctx, args, absent)
    if not (lent or any(each.away for each in coming)):
        who = t.say("Away: {names}", names=listed(absent)) if absent else t.say("Nobody is away.")
        return Reply(headline=who, result=_result(ctx))
    for each in coming:
        each.away = False
    fighting = state.fighters()
    late = [each for each in coming if fighting and each.standing and not {each.name, each.group} & set(fighting)]
    joins = _each(ctx, N_("Into the fight: {name}"), vocabulary.JOIN, late)
    return Reply(
        headline=t.say("Back in play: {names}", names=listed(coming)),
        body=(plain(t.say("{player} plays {names}", names=listed(lent), player=ctx.name)),) if lent else (),
        buttons=rows([*joins[:MOST_BUTTONS], buttons.undo(ctx)]),
        result=_result(ctx),
    )


AWAY = Command(
    words=AWAY_WORDS,
    run=_away,
    summary=N_("Leave a hero out of new fights, awards and supplies"),
    examples=(N_("/away"),),
    options=(NAMES, _EXCUSE),
    keywords=Words(
        "keywords", "vacation, holiday, can't play, can't come, miss the session, sit out, offline, no show"
    ),
)
BACK = Command(
    words=BACK_WORDS,
    run=_back,
    summary=N_("Bring back a hero who was away"),
    examples=(N_("/back"),),
    options=(NAMES,),
    keywords=Words("keywords", "i am back, returned, here again, rejoin, who is away"),
)
