"""Reads an effect's label, and whom it is for."""

import re
from itertools import pairwise

from bots.chat.model.complaint import Complaint
from bots.chat.model.reply import Button
from bots.chat.parse import names
from bots.chat.parse.options import Args, Option
from bots.chat.parse.scanner import QUOTES, Scanner
from bots.chat.text.folding import fold
from bots.chat.text.translator import N_, Term
from bots.chat.text.words import Words
from bots.chat.toolkit import actors, asking, free_text, mentions
from bots.chat.toolkit.scene import Scene
from bots.chat.toolkit.sheets.fields import OFF
from bots.chat.toolkit.sheets.pasted_things import as_name
from engine.campaign import heroes
from engine.errors import Kind
from engine.roster import C

WHO = Option(None, names.target, actors.SOME_NAME)
BONUS_DIE = re.compile(r"[-+][0-9]?[dk][0-9]{1,3}(?![^ ,])")


def _label_word(scanner: Scanner) -> str | None:
    """Dice, as in `bless +1d4`, are a part of the label: nothing rolls them."""
    start = scanner.position
    return scanner.typed[start : scanner.position] if scanner.match(BONUS_DIE, dice=True) else names.new_name(scanner)


_LABEL = Option(None, _label_word, Term("placeholder in help", "LABEL"), fallback=True, repeats=True)
_AILMENTS = Words("a usual label", "bitten, infected, poisoned, sick, cursed, blessed, drunk, burning")


def _ailment(scanner: Scanner) -> str | None:
    start = scanner.position
    return scanner.typed[start : scanner.position] if scanner.word(_AILMENTS) else None


_USUAL_LABEL = Option(None, _ailment, repeats=True)
"""Read like any label, but known by its word, and so found in a sentence too."""
LABELS = (_LABEL, _USUAL_LABEL)
_NO_LONGER = Words("word for an effect that has ended", "no longer, not, cured, is cured, ends, ended, over")
ALSO = Option(None, mentions.spelt_out, repeats=True)


def label_of(args: Args) -> str:
    """Several words are one label only after somebody's name, or the first of them could be a slip for one."""
    given = [each for each in args.given if each.option in LABELS]
    named = any(each.option in (WHO, actors.ACTOR, actors.EVERYONE) for each in args.given)
    if given[1:] and not named:
        args.scanner.position = given[0].end
        raise names.UnknownNameError(args.scanner, given[0].start, names.roster_names(args.scanner.scene)).question()
    for before, after in pairwise(given):
        if any(before.end <= each.opening < after.opening for each in args.given):
            raise Complaint(Kind.SYNTAX, "I can't read “{text}” here.", text=after.value)
    if given[1:]:
        return as_name(args.scanner.typed[given[0].start : given[-1].end])
    return str(given[0].value) if given else ""


def require_only_a_label(scene: Scene, args: Args, label: str) -> None:
    """In `all except Ann poisoned`, the exception is no part of it."""
    given = [each for each in args.given if each.option in LABELS]
    ended = _NO_LONGER.end(fold(label))
    if given and (ended or free_text.counts_or_asks(label)) and args.scanner.typed[given[0].opening] not in QUOTES:
        place = given[0].opening, given[-1].end
        offers = [
            Button(scene.t.say("End it"), args.scanner.retyped(*place, scene.t.word(OFF))) if ended else None,
            Button(label, args.scanner.retyped(*place, f'"{label}"')),
        ]
        raise asking.ask(N_("Is “{text}” the effect's name?"), offers, text=label)


def subjects(scene: Scene, args: Args) -> list[C]:
    """Those named, less the dead among many, or else the sender's own."""
    state, name = scene.state, args.get(WHO) or args.get(actors.ACTOR)
    sheets = state.named(name) if name else heroes.somebody(state) if actors.EVERYONE in args else []
    sheets = [*sheets, *(each for more in args.all(ALSO) if more != name for each in state.named(more))]
    sheets = actors.controlled(scene, sheets or actors.subjects(scene, args, state))
    return [each for each in sheets if not each.dead] or sheets
