"""What a plain roll's words may have been after: secrecy, a foe, a skill or a sanity roll."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace

from bots.chat.dispatch.context import ChatContext
from bots.chat.dispatch.resolving.traits import named_check
from bots.chat.general import percentile as commands
from bots.chat.model.complaint import Complaint
from bots.chat.model.in_memory import InMemory
from bots.chat.model.reply import Button, clip
from bots.chat.parse import names
from bots.chat.parse.likeness import is_spelt_out
from bots.chat.parse.option_reader import gleaned
from bots.chat.parse.options import Args, Option
from bots.chat.parse.rolls.reader import LabelledRolls, split_label
from bots.chat.parse.scanner import Scanner
from bots.chat.text.dice import notation
from bots.chat.text.folding import fold
from bots.chat.text.translator import N_
from bots.chat.text.words import Words
from bots.chat.toolkit import percentile, vocabulary
from bots.chat.toolkit.asking import ask
from engine.dice import Dice
from engine.dice.rolling import D20
from engine.errors import Refusal

_LONGEST_LABEL = 40
_LONGEST_NOTE = 80
_SANITY = Words("word for Sanity in a roll", "san, sanity")
_SECRETLY = Words(
    "word for secrecy in a roll", "secretly, in secret, privately, in private, behind the screen, gm only"
)
_ALSO_THROWS = Words("roll verb that is also said of throwing a thing", "-")
_TWO_LOSSES = re.compile(r"[0-9] ?/ ?[0-9]*[dk][0-9]")
_A_NAME = Option(None, names.target)


def ask_if_for_sanity(ctx: ChatContext, text: str) -> None:
    """Beside that word, `0/1d4` is no division."""
    scanner = Scanner(ctx, split_label(text)[0])
    if _TWO_LOSSES.search(scanner.latin) and _SANITY.pattern.search(scanner.folded):
        read = gleaned(scanner, commands.SANITY.options)
        command = ctx.t.command(percentile.SAN, *(scanner.typed[each.start : each.end] for each in read))
        raise ask(N_("Is that a sanity roll?"), [Button(command, command)])


def ask_if_secret(ctx: ChatContext, text: str) -> None:
    """A word for secrecy must not become the label of an open roll. After `#` it may."""
    roll, label = split_label(text)
    found = None if ctx.incoming.private or ctx.incoming.inline else next(_SECRETLY.within(fold(roll)), None)
    if found:
        rest, said = (
            f"{roll[: found.start()].strip()} {roll[found.end() :].strip()}".strip(),
            roll[slice(*found.span())],
        )
        offers = (
            ctx.button(ctx.t.say("In secret"), vocabulary.SECRET, rest, label and f"#{label}"),
            ctx.button(ctx.t.say("In the open"), vocabulary.ROLL, rest, f"#{said} {label}".strip()),
        )
        raise ask(N_("Is that roll to be secret?"), offers)


def _runs(ctx: ChatContext, command: str) -> bool:
    with suppress(Complaint, Refusal):
        trial = replace(ctx.rehearsal(Dice()), memory=InMemory(), above=[])
        trial.call(trial.resolve(command))
        return True
    return False


def _at(ctx: ChatContext, name: str, note: str, read: LabelledRolls, totals: list[int]) -> Iterator[Button]:
    """The game's own attack and damage. A game with no attacks takes the totals as they fell."""
    t, aim = ctx.t, (vocabulary.VS, names.quoted(name))
    has_attacks = not ctx.registry.is_foreign(vocabulary.ATTACK, ctx.playing)
    for words in (vocabulary.THROW, vocabulary.ATTACK) if has_attacks else ():
        if _runs(ctx, command := t.command(words, note)) or (
            words is vocabulary.ATTACK and _runs(ctx, command := t.command(words, *aim))
        ):
            yield Button(clip(command, _LONGEST_LABEL), command)
    for roll, total in list(zip(read.rolls, totals, strict=False))[:2]:
        if D20 not in (pool.sides for pool in roll.pools()):
            amount = notation(t, roll.expression) if has_attacks else str(total)
            if _runs(ctx, command := t.command(vocabulary.DAMAGE, amount, *aim)):
                label = t.say("Damage {amount} to {name}", amount=amount, name=name)
                yield ctx.button(label, vocabulary.DAMAGE, amount, *aim, reference=ctx.number)
        elif roll.target is None and (armor := ctx.game.kit.result(ctx, ctx.state.named(name)[0]).get("ac")):
            yield ctx.button(
                t.say("Against AC {n}", n=armor), vocabulary.FIX, vocabulary.VS, armor, reference=ctx.number
            )


def _aimed_at(ctx: ChatContext, note: str) -> str | None:
    """The first character in a roll's words who is not the sender's own."""
    own = ctx.state.active_of(ctx.sender)
    with suppress(Complaint, Refusal):
        for each in gleaned(Scanner(ctx, note), [_A_NAME]):
            if is_spelt_out(note[each.start : each.end], each.value) and not (own and each.value == own.name):
                return str(each.value)
    return None


def ask_if_added(ctx: ChatContext, args: Args) -> None:
    """`/+1d4` after the sender's damage may be more of it, as `/+2` is."""
    t, text = ctx.t, args.scanner.typed
    own = (each for each in reversed(ctx.table.history) if each.sender == ctx.sender)
    if args.scanner.start == 0 and text.startswith("+") and (last := next(own, None)) and last.stepped and last.rolled:
        dice = text.partition(" ")[0] if text[1:2] != " " else text
        more = ctx.button(t.say("Add it to the last roll"), vocabulary.FIX, dice)
        raise ask(
            N_("Is that more for your last roll?"), [more, ctx.button(t.say("Only the dice"), vocabulary.ROLL, text)]
        )


def may_be_a_throw(args: Args) -> bool:
    return _ALSO_THROWS.end(args.scanner.folded) is not None and "#" not in args.scanner.typed


def ask_if_thrown(ctx: ChatContext, read: LabelledRolls) -> None:
    """In a fight, `I throw dynamite at the stoker 3d6` is hardly a plain roll."""
    t, note = ctx.t, read.label
    fits = " " in note and len(note) <= _LONGEST_NOTE and len(read.rolls) == 1 and ctx.state.round_number()
    if fits and (name := _aimed_at(ctx, note)):
        dice, aim = notation(t, read.rolls[0]), (vocabulary.VS, names.quoted(name))
        deeds = (t.command(words, dice, *aim) for words in (vocabulary.THROW, vocabulary.DAMAGE))
        offers = [Button(clip(each, _LONGEST_LABEL), each) for each in deeds if _runs(ctx, each)]
        if offers:
            plain = ctx.button(t.say("Only the dice"), vocabulary.ROLL, dice, f"#{note}")
            raise ask(N_("Is that meant to hurt {name}?"), [*offers, plain], name=name)


def offers(ctx: ChatContext, read: LabelledRolls, totals: list[int]) -> list[Button]:
    """Buttons for a roll whose label names a character, or opens with one of the sender's skills."""
    note = read.label
    is_a_phrase = " " in note or vocabulary.VS.pattern.search(fold(note))  # For one word, no sheet is read.
    if not is_a_phrase or len(note) > _LONGEST_NOTE or ctx.incoming.inline:
        return []
    if name := _aimed_at(ctx, note):
        return list(_at(ctx, name, note, read, totals))
    own = ctx.state.active_of(ctx.sender)
    if note[-1].isdigit() and len(totals) == 1:  # `3d6 vs toughness 7`
        command = ctx.t.command(vocabulary.DAMAGE, totals[0], note[vocabulary.VS.end(fold(note)) or 0 :].strip())
        return [Button(clip(command, _LONGEST_LABEL), command)] if _runs(ctx, command) else []
    named = named_check(note, ctx.registry, ctx) if own and "#" not in ctx.incoming.text else None
    command = f"/{named.request.line}" if named and named.on_sheet else ""
    return [Button(clip(f"/{note}", _LONGEST_LABEL), command)] if command and _runs(ctx, command) else []
