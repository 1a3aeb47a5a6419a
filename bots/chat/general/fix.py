"""`/fix`: the table goes back to before a roll, the roll is played as amended on its own dice, and so is all since."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import Any, NamedTuple

from bots.chat.dispatch.context import ChatContext
from bots.chat.dispatch.registry import Request
from bots.chat.dispatch.replay import (
    MAX_EFFORT,
    Amendment,
    DivergedError,
    Replayed,
    effort,
    redirected,
    replay,
    request_of,
    rewind,
)
from bots.chat.dispatch.resolving.saved_rolls import added
from bots.chat.dispatch.screen import bring_on_the_named
from bots.chat.general.roll import short_forms
from bots.chat.model.complaint import Complaint
from bots.chat.model.reply import Button, Reply
from bots.chat.parse import names, values
from bots.chat.parse.amending import amended
from bots.chat.parse.likeness import is_spelt_out
from bots.chat.parse.option_reader import read_options
from bots.chat.parse.options import Args, Option
from bots.chat.parse.rolls.reader import read_roll
from bots.chat.parse.scanner import Scanner
from bots.chat.text.layout import dotted, faint, rows
from bots.chat.text.translator import N_, signed
from bots.chat.text.words import Words
from bots.chat.toolkit import vocabulary
from bots.chat.toolkit.command import Command
from engine import history
from engine.dice import Dice
from engine.errors import Kind, Refusal
from engine.history import Entry, Move
from engine.screen import behind_screen
from engine.table import GameId

STEPS = (-4, -2, -1, 1, 2, 4)
MAX_FIXES = 30
WHAT = Option(None, values.rest, "+2")
FORGOT = Words("command", "forgot")
_COMMA = re.compile("[,:]")
_WHAT_WAS_FORGOTTEN = Words("word between `forgot` and what was forgotten", "to add, about, my, the, modifier")


class _Roll(NamedTuple):
    place: int
    entry: Entry
    move: Move


def _since(ctx: ChatContext, place: int) -> list[Entry]:
    return history.whole(ctx.table, ctx.table.history[place:])


def _command(ctx: ChatContext, move: Move) -> Command[Any]:
    return ctx.registry.pick(request_of(ctx.registry, move).words, ctx.registry.games[GameId(move.game)])[0]


def _split(args: Args) -> tuple[Scanner, int | None]:
    """A cursor at what is to change, and the roll that a button is for."""
    typed, mark, reference = args.scanner.typed.rpartition(" ^")
    tapped = bool(mark) and reference.isascii() and reference.isdigit() and len(reference) < 16
    scanner = Scanner(args.scanner.scene, typed if tapped else args.scanner.typed, args.scanner.start)
    scanner.position += scanner.typed.startswith(" ", scanner.position)
    forgot = args.words is FORGOT or scanner.word(FORGOT)
    while forgot and (scanner.word(_WHAT_WAS_FORGOTTEN) or scanner.match(_COMMA)):
        scanner.skip_space()
    return scanner, int(reference) if tapped else None


def _ask_if_no_change(ctx: ChatContext, text: str, roll: _Roll, *, forgot: bool) -> None:
    """After `forgot` a bare number has no sign. Words with no `#` that would only label a plain roll change nothing."""
    if forgot and text.isdigit():
        offers = [ctx.button(sign + text, vocabulary.FIX, sign + text, reference=roll.move.ticket) for sign in "+-"]
        raise Complaint(Kind.SYNTAX, "Is that a bonus or a penalty?", buttons=offers)
    request = request_of(ctx.registry, roll.move)
    if request.words is not vocabulary.ROLL or "#" in text or ctx.registry.short_form_in(request.rest):
        return
    if read_roll(added(request, text, ctx.registry).rest).pieces == read_roll(request.rest).pieces:
        note = ctx.button(f"#{text}", vocabulary.FIX, f"#{text}", reference=roll.move.ticket)
        raise Complaint(Kind.SYNTAX, "I can't read “{text}” here.", text=text, buttons=[note])


def _whose(scanner: Scanner, entries: Sequence[Entry]) -> str | None:
    """The player or the character whose name comes first, of those who have rolled lately."""
    rollers = {name for entry in entries for move in entry.moves for name in (entry.name, *move.actors) if name}
    start = scanner.position
    with suppress(Refusal, Complaint):
        name = names.known(lambda scene: rollers)(scanner)
        if name and is_spelt_out(scanner.typed[start : scanner.position], name):
            return name
    scanner.position = start
    return None


def _roll(ctx: ChatContext, scanner: Scanner, reference: int | None) -> _Roll:
    """A button's own roll, or else the last of the one named or of the sender."""
    entries = [(place, each) for place, each in enumerate(_since(ctx, 0)) if each.screened == ctx.screened]
    name = _whose(scanner, [each for _, each in entries])
    for place, entry in reversed(entries):
        its_roller = entry.name == name if name else entry.sender == ctx.player
        if entry.rolled and not entry.moves and its_roller and reference is None:
            raise Complaint(Kind.RULE, "It is too late to fix that roll.")
        for move in reversed(entry.moves):
            meant = (its_roller or name in move.actors) if reference is None else move.ticket == reference
            if meant and _is_a_roll(ctx, move):
                if entry.sender != ctx.player:
                    ctx.table.require_gm(ctx.sender)
                return _Roll(place, entry, move)
    if reference is not None:
        raise Complaint(Kind.RULE, "That button has had its turn: the game has moved on.")
    raise Complaint(Kind.NOT_FOUND, "There is no recent roll to fix.\nRoll first, then send the change: `/fix +2`")


def _is_a_roll(ctx: ChatContext, move: Move) -> bool:
    """As against a draw of lots or a deal of cards: it has something that could change its odds."""
    command = _command(ctx, move)
    changes = command.amendable or bool(command.action and command.action.odds)
    return command.words is vocabulary.ROLL or (changes and (command.rolls or bool(move.throws.faces)))


def _amended(fix: Scanner, ctx: ChatContext, request: Request) -> Request:
    """Read as the roll was: with the table as it then stood."""
    text = fix.typed[fix.position :].strip()
    trial = ctx.rehearsal(Dice())
    if request.words is vocabulary.ROLL:
        if len(checks := short_forms(trial, request.rest)) != 1:
            return added(request, text, ctx.registry)
        [request] = checks
    if ctx.is_gm and not ctx.screened:
        bring_on_the_named(trial, replace(request, line=f"{request.line[: request.start]} {text}"))
    with behind_screen([trial.table.state(game) for game in GameId] if ctx.screened else []):
        command, trial, args = trial.read(request)
        change = read_options(Scanner(trial, fix.typed, fix.position), request.words, command.options)
        return replace(request, line=amended(args, change))


def _built_on(ctx: ChatContext, entry: Entry) -> Complaint:
    shown = entry.title if entry.screened <= ctx.screened else ctx.t.say("a change behind the screen")
    text = N_("That roll can no longer be fixed: a later move has built on it.\n{move}")
    if not entry.moves:
        text = N_("That roll can no longer be fixed: I no longer have the text of a later move.\n{move}")
    return Complaint(Kind.RULE, text, move=dotted(entry.name, shown))


def _refuse_if_answered(ctx: ChatContext, roll: _Roll, later: Sequence[Entry]) -> None:
    """An answer, such as a Soak, is to this roll if it would not have come out the same without it."""
    after = roll.entry.moves[roll.entry.moves.index(roll.move) + 1 :]
    if any(_command(ctx, move).answers for move in after):
        raise _built_on(ctx, roll.entry)
    answers = [each for each in later if any(_command(ctx, move).answers for move in each.moves)]
    if not answers:
        return
    trial = ctx.rehearsal(Dice())
    rewind(trial, [roll.entry, *later])
    rest = replace(roll.entry, moves=[move for move in roll.entry.moves if move is not roll.move])
    for entry in (rest, *later):
        before = trial.table.snapshot()
        try:
            replay(trial, entry)
        except DivergedError:
            if entry in answers:
                raise _built_on(ctx, entry) from None
            trial.table.rewind(before)


def _to_play_again(later: Sequence[Entry]) -> list[Entry]:
    """All but the rolls that no sheet had a part in."""
    return [each for each in later if not each.inert or any(move.actors for move in each.moves)]


def _play_on(ctx: ChatContext, roll: _Roll, amended_move: Move, later: Sequence[Entry]) -> list[Replayed]:
    """Everything since must come out as it did, and in the same round."""
    rounds = [ctx.table.state(game).round_number() for game in GameId]
    old, played = roll.move.numbers, []
    for entry in later:
        try:
            inert = not _to_play_again([entry])
            again = Replayed(entry, None) if inert else replay(ctx, redirected(entry, old, amended_move.numbers[-1]))
        except DivergedError:
            raise _built_on(ctx, entry) from None
        if rounds != [ctx.table.state(game).round_number() for game in GameId]:
            raise _built_on(ctx, entry)
        played.append(again)
    return played


def _as_fixes(ctx: ChatContext, buttons: Sequence[Button], line: str, text: str) -> Iterator[Button]:
    """A button for the amended command would throw new dice. One that settles a word of the fix becomes that fix."""
    for button in buttons:
        words = button.command.removeprefix("/").split()
        unsure = [each for each in text.split() if each not in words]
        meant = " ".join(each for each in words if each not in f"{line} {text}".split())
        if ctx.resolve(button.command).words is vocabulary.FIX:
            yield button
        elif len(unsure) == 1 and meant:
            yield ctx.button(
                button.label, vocabulary.FIX, *(meant if each in unsure else each for each in text.split())
            )


def _fix(ctx: ChatContext, args: Args) -> Reply:
    t, table = ctx.t, ctx.table
    scanner, reference = _split(args)
    roll = _roll(ctx, scanner, reference)
    if not (text := scanner.typed[scanner.position :].strip()):
        return _offer(ctx, roll)
    _ask_if_no_change(ctx, text, roll, forgot=args.words is FORGOT)
    alone = roll.entry.inert and request_of(ctx.registry, roll.move).words is vocabulary.ROLL
    later = [] if alone else _since(ctx, roll.place + 1)
    if len(roll.move.versions) >= MAX_FIXES or effort(_to_play_again(later)) > MAX_EFFORT:
        raise Complaint(Kind.RULE, "It is too late to fix that roll.")
    _refuse_if_answered(ctx, roll, later)
    rewind(ctx, [roll.entry, *later])
    ticket = table.take_number()
    try:
        fixed = replay(replace(ctx, number=ticket), roll.entry, Amendment(roll.move, partial(_amended, scanner)))
    except DivergedError:
        raise _built_on(ctx, roll.entry) from None
    except Complaint as complaint:
        complaint.buttons = list(_as_fixes(ctx, complaint.buttons, roll.move.line, text))
        raise
    assert fixed.changed is not None
    reply, move = fixed.changed
    if not move.numbers or reply.panel or (alone and not (fixed.entry and fixed.entry.inert)):
        raise Complaint(Kind.SYNTAX, "“{text}” would make it another roll altogether.", text=text)
    if fixed.afresh and not table.may_lead(ctx.sender):
        text = N_("That fix would throw the die afresh, so it is the GM's to make.\nAsk {gm} to send it.")
        raise Complaint(Kind.FORBIDDEN, text, gm=table.name_of(table.gm))
    played = [fixed, *_play_on(ctx, roll, move, later)]
    _keep(ctx, roll.place, [roll.entry, *later], played)
    if (roll.entry.stepped or played[0].step) and any(each.step for each in played[1:]):
        title = dotted(t.command(vocabulary.FIX), move.title)
        note = Entry(sender=ctx.sender, name=ctx.name, title=title, screened=ctx.screened, lasting=True)
        history.append(table, note)
    seated = table.players.get(roll.entry.sender or "")
    if seated and not ctx.screened and seated.last_roll == roll.move.line:
        seated.last_roll = move.line
    change = faint(t.say("Fixed: {change}. It was: {old}", change=text, old=roll.move.title))
    return replace(
        reply,
        body=(change, *reply.body),
        buttons=() if any(each.step for each in played[1:]) else reply.buttons,
    )


def _keep(ctx: ChatContext, place: int, old: Sequence[Entry], played: Sequence[Replayed]) -> None:
    kept, again = ctx.table.history, (each.entry for each in played if each.entry)
    history.keep(ctx.table, [*kept[:place], *again, *kept[place + len(old) :]])
    for entry in old:
        if entry.stepped:
            ctx.memory.drop_undo()
    for each in played:
        if each.step:
            ctx.memory.push_undo(each.step)


def _usual_fixes(ctx: ChatContext, roll: _Roll) -> Iterator[str]:
    """Those that this very roll would take: a range is no use to a sword, and none throws it afresh."""
    command = _command(ctx, roll.move)
    usual = command.usual_fixes
    if not usual or len(usual) * effort([roll.entry]) > MAX_EFFORT:
        return
    then = ctx.rehearsal(Dice())
    rewind(then, _since(ctx, roll.place))
    first: list[Args] = []

    def with_option(words: Words, text: str, at: ChatContext, request: Request) -> Request:
        """The roll is read once for them all, and the option only as itself: a name could be any of the table's."""
        if not first:
            with behind_screen([at.table.state(game) for game in GameId] if at.screened else []):
                first.append(at.read(request)[2])
        options = [each for each in command.options if each.words is words] or command.options
        return replace(request, line=amended(first[0], read_options(Scanner(at, text), request.words, options)))

    for words, value in usual:
        text = ctx.t.option(words, "" if value is None else str(value))
        with suppress(Refusal, Complaint, DivergedError):
            amendment = Amendment(roll.move, partial(with_option, words, text))
            if not replay(then.rehearsal(Dice()), roll.entry, amendment).afresh:
                yield text


def _offer(ctx: ChatContext, roll: _Roll) -> Reply:
    t, ticket = ctx.t, roll.move.ticket
    steps = (ctx.button(signed(step), vocabulary.FIX, f"{step:+}", reference=ticket) for step in STEPS)
    usual = _usual_fixes(ctx, roll)
    return Reply(
        caption=roll.move.title,
        headline=t.say("Change the roll, and keep its dice"),
        body=(t.line("Or type the change: `/fix +3`, a situation, a target number or another target."),),
        buttons=(*rows(steps, 6), *rows(ctx.button(each, vocabulary.FIX, each, reference=ticket) for each in usual)),
        panel=True,
    )


FIX = Command(
    words=vocabulary.FIX,
    also=(FORGOT,),
    keywords=Words(
        "keywords",
        "forgot the bonus, forgot the modifier, correct the roll, add to the roll,"
        " add guidance, add bless, bardic inspiration",
    ),
    run=_fix,
    summary=N_("Change your last roll, and keep its dice"),
    examples=(N_("/fix +2"), N_("/fix")),
    options=(WHAT,),
    alone=True,
    rewinds=True,
    menu=True,
)
