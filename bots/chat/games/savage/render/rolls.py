"""The pieces that replies are made of: dice, modifiers and verdicts."""

from collections.abc import Iterable, Sequence

from bots.chat.games.savage import content_words
from bots.chat.games.savage.words import TRAITS
from bots.chat.model.reply import Line, Span, Style, Tone
from bots.chat.text.dice import chain
from bots.chat.text.layout import dotted, joined, plain
from bots.chat.text.translator import Term, Translator, figure, signed
from engine.savage import Check, Modifier, Result, TraitDie, TraitRoll
from engine.savage.rolls import USUAL_TARGET, WILD_SIDES, Faces

MOST_IN_DETAIL = 12
"""Past this many rolls in a reply, only their totals and verdicts are shown."""

EXTRA = Term("savage", "Extra")
BENNY = Term("savage", "Benny")
BENNIES = Term("savage", "Bennies")
WILD_CARD = Term("savage", "Wild Card")


def trait_name(t: Translator, trait: str) -> str:
    return t.word(TRAITS[trait]) if trait in TRAITS else trait[0].upper() + trait[1:]


def die_text(t: Translator, die: TraitDie) -> str:
    return t.dice(die.sides) + (signed(die.bonus) if die.bonus else "")


def check_name(t: Translator, check: Check) -> str:
    """`Stealth d8`, or `Trait roll 3d8`."""
    return f"{trait_name(t, check.trait) if check.trait else t.say('Trait roll')} {t.dice(check.sides, check.count)}"


def _die(t: Translator, faces: Faces, *, counts: bool) -> Line:
    shown = Span(chain(faces), Style.PLAIN if counts else Style.STRUCK)
    return t.line("{faces} = {total} (Ace)", faces=shown, total=sum(faces)) if faces[1:] and counts else (shown,)


def dice_line(t: Translator, roll: TraitRoll) -> Line:
    """Every die as it fell, with the one that does not count struck out."""
    check, replaced = roll.check, roll.replaced
    fallen = joined((_die(t, faces, counts=index != replaced) for index, faces in enumerate(roll.dice)), ", ")
    parts = [(Span(f"{t.dice(check.sides, check.count)}: "), *fallen)]
    if roll.wild is not None:
        faces = _die(t, roll.wild, counts=replaced is not None)
        if check.wild == WILD_SIDES:
            parts.append(t.line("Wild Die: {faces}", faces=faces))
        else:
            parts.append(t.line("Wild Die {die}: {faces}", die=t.dice(check.wild or 0), faces=faces))
    if roll.confirming is not None:
        parts.append(t.line("d6 to confirm: {face}", face=roll.confirming))
    return joined(parts)


def modifiers_text(t: Translator, modifiers: Iterable[Modifier]) -> str:
    return dotted(*(f"{content_words.name_of(t, each.cause, each.label)} {signed(each.value)}" for each in modifiers))


def target_text(t: Translator, check: Check) -> str:
    return t.say("target {number}", number=check.target) if check.target != USUAL_TARGET else ""


def terms_line(t: Translator, check: Check, *, target: bool = True) -> Line:
    """The modifiers by name, and the target if it is not the usual one."""
    text = dotted(modifiers_text(t, check.modifiers), target_text(t, check) if target else "")
    return plain(text) if text else ()


def roll_lines(t: Translator, roll: TraitRoll, *, target: bool = True) -> tuple[Line, ...]:
    return tuple(filter(None, [dice_line(t, roll), terms_line(t, roll.check, target=target)]))


def brief_line(t: Translator, roll: TraitRoll) -> Line:
    """The dice and the modifiers in one line."""
    return joined([dice_line(t, roll), terms_line(t, roll.check, target=False)])


def is_plain(roll: TraitRoll) -> bool:
    """One die with one face and nothing added, so that the total says it all."""
    return roll.wild is None and roll.confirming is None and roll.dice == ((roll.totals[0],),)


def shared_terms(t: Translator, rolls: Sequence[TraitRoll]) -> Line:
    """The modifiers of many rolls, if they are the same for all."""
    alike = len({roll.check.modifiers for roll in rolls}) == 1
    return terms_line(t, rolls[0].check, target=False) if alike else ()


def detail(t: Translator, roll: TraitRoll, rolls: Sequence[TraitRoll]) -> Line:
    """What one roll among `rolls` adds to its total: its dice, and modifiers that are its own. A crowd gets none."""
    if len(rolls) > MOST_IN_DETAIL:
        return ()
    own = () if shared_terms(t, rolls) else terms_line(t, roll.check, target=False)
    line = joined([() if is_plain(roll) else dice_line(t, roll), own])
    return tuple(Span(span.text, Style.FAINT) if span.style is Style.PLAIN else span for span in line)


def raises_text(t: Translator, raises: int) -> str:
    return t.plural("{n} raise", "{n} raises", raises) if raises else ""


def wounds_text(t: Translator, wounds: int) -> str:
    return t.plural("{n} wound", "{n} wounds", wounds) if wounds else ""


def critical_text(t: Translator) -> str:
    return t.say(Term("savage verdict", "Critical failure"))


def verdict(t: Translator, result: Result, outcome: str = "") -> str:
    """The total and how it went: `outcome`, or else a pass with its raises or a failure."""
    if result.critical_failure:
        return critical_text(t)
    if outcome:
        return dotted(figure(result.total), outcome)
    word = Term("savage verdict", "Success") if result.success else Term("savage verdict", "Failure")
    return dotted(figure(result.total), t.say(word), raises_text(t, result.raises))


def tone(results: Sequence[Result]) -> Tone:
    if all(each.critical_failure for each in results):
        return Tone.DIRE
    if any(each.raises for each in results):
        return Tone.GREAT
    return Tone.GOOD if any(each.success for each in results) else Tone.BAD


def body(*lines: Line) -> tuple[Line, ...]:
    """The lines that are not empty."""
    return tuple(filter(None, lines))
