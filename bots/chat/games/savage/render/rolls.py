"""The pieces of a trait roll's reply: its dice, its modifiers by name, and its verdict.

A veiled sheet's roll comes with its faces alone: its dice have no sides, and what the sheet adds is one modifier.
"""

from collections.abc import Iterable, Sequence

from bots.chat.games.savage import content_words, terms
from bots.chat.model.reply import Line, Span, Style, Tone
from bots.chat.text.dice import chain
from bots.chat.text.layout import dotted, joined, plain
from bots.chat.text.translator import Term, Translator, figure, signed
from bots.chat.toolkit.scene import Scene
from engine.savage import Attempt, BonusDie, Cause, Check, Modifier, Result, TraitRoll
from engine.savage.rolls import USUAL_TARGET, WILD_SIDES, Faces
from engine.savage.unseen import UNSEEN

MOST_IN_DETAIL = 12
"""Past this many rolls in a reply, only their totals and verdicts are shown."""
ICONS = {Tone.DIRE: "‼️", Tone.BAD: "❌", Tone.NEUTRAL: "🎲", Tone.GOOD: "✅", Tone.GREAT: "🌟"}

_UNSEEN = Term("savage modifier", "the GM's figures")


def sees(scene: Scene, name: str | None) -> bool:
    """Whether the figures of that name may be shown. One with no sheet has none to hide."""
    sheet = scene.table.savage.anyone(name)
    return sheet is None or scene.sees(sheet)


def check_name(t: Translator, check: Check) -> str:
    """`Stealth d8`, or `Trait roll 3d8`."""
    name = terms.trait_name(t, check.trait) if check.trait else t.say("Trait roll")
    return f"{name} {t.dice(check.sides, check.count)}" if check.sides else name


def modifiers_text(t: Translator, modifiers: Iterable[Modifier]) -> str:
    """Each by name."""
    named = (
        (t.say(_UNSEEN) if m.cause == UNSEEN else content_words.name_of(t, m.cause, m.label), m) for m in modifiers
    )
    return dotted(*(f"{name} {signed(each.value)}" for name, each in named))


def terms_text(t: Translator, check: Check) -> str:
    """What changed the die's type, and then the modifiers."""
    steps = (
        f"{content_words.name_of(t, each.cause, each.label)} {'↑' if each.value > 0 else '↓'}{abs(each.value)}"
        for each in check.steps
    )
    return dotted(*steps, modifiers_text(t, check.modifiers))


def target_text(t: Translator, check: Check) -> str:
    return t.say("target {number}", number=check.target) if check.target != USUAL_TARGET else ""


def bonus_name(t: Translator, die: BonusDie) -> str:
    return ("" if die.cause == Cause.GIVEN else f"{content_words.name_of(t, die.cause)} ") + f"+{t.dice(die.sides)}"


def _die(t: Translator, faces: Faces, *, counts: bool = True) -> Line:
    shown = Span(chain(faces), Style.PLAIN if counts else Style.STRUCK)
    return t.line("{faces} = {total} (Ace)", faces=shown, total=sum(faces)) if faces[1:] and counts else (shown,)


def dice_line(t: Translator, roll: TraitRoll) -> Line:
    """Every die as it fell, with the one that does not count struck out, and all that is added."""
    check, replaced = roll.check, roll.replaced
    fallen = joined((_die(t, faces, counts=index != replaced) for index, faces in enumerate(roll.dice)), ", ")
    parts = [(Span(f"{t.dice(check.sides, check.count) if check.sides else ICONS[Tone.NEUTRAL]}: "), *fallen)]
    if roll.wild is not None:
        faces = _die(t, roll.wild, counts=replaced is not None)
        if check.wild == WILD_SIDES:
            parts.append(t.line("Wild Die: {faces}", faces=faces))
        else:
            parts.append(t.line("Wild Die {die}: {faces}", die=t.dice(check.wild or 0), faces=faces))
    if roll.confirming is not None:
        parts.append(t.line("d6 to confirm: {face}", face=roll.confirming))
    parts += (
        (Span(f"{bonus_name(t, die)}: "), *_die(t, fell)) for die, fell in zip(check.bonus, roll.bonus, strict=True)
    )
    return joined([*parts, text_line(terms_text(t, check))])


def detail(t: Translator, attempt: Attempt) -> Line:
    """One roll's dice among many; nothing for a single face that is the total."""
    roll = attempt.roll
    if roll.wild is None and roll.confirming is None and not roll.check.modifiers and roll.dice == ((roll.totals[0],),):
        return ()
    line = dice_line(t, roll)
    return tuple(Span(span.text, Style.FAINT) if span.style is Style.PLAIN else span for span in line)


def text_line(text: str) -> Line:
    return plain(text) if text else ()


def verdict(t: Translator, result: Result) -> str:
    """The total, and a pass with its raises or a failure."""
    if result.critical_failure:
        return t.say(terms.CRITICAL)
    word = Term("savage verdict", "Success") if result.success else Term("savage verdict", "Failure")
    return dotted(figure(result.total), t.say(word), terms.raises_text(t, result.raises))


def tone(rolled: Sequence[Result]) -> Tone:
    if all(each.critical_failure for each in rolled):
        return Tone.DIRE
    if any(each.raises for each in rolled):
        return Tone.GREAT
    return Tone.GOOD if any(each.success for each in rolled) else Tone.BAD


def body(*lines: Line) -> tuple[Line, ...]:
    """The lines that are not empty."""
    return tuple(filter(None, lines))
