"""What to say of a word that no option reads: name it, tell what could stand there, and offer each likely reading."""

from collections.abc import Sequence

from bots.chat.model.complaint import Complaint, MisreadError, SlipError
from bots.chat.model.reply import Button, clip
from bots.chat.parse.names import UnknownNameError
from bots.chat.parse.scanner import Scanner
from bots.chat.parse.small_words import AND
from bots.chat.text.translator import N_, signed
from bots.chat.text.words import Words, nearest, usual_typos
from engine.errors import Kind

MOST_SAMPLES = 8
MOST_READINGS = 4
LONGEST_LABEL = 30
_FEW_OPTIONS = 3
_TELLING_WORD = 5


def _without(scanner: Scanner, start: int, end: int, since: int | None = None) -> Button:
    """The small words `since` the last option go with it."""
    label = scanner.scene.t.say("Without “{text}”", text=clip(scanner.typed[start:end], LONGEST_LABEL))
    start = start if since is None else since
    parts_two_numbers = scanner.typed[:start].rstrip()[-1:].isdigit() and scanner.typed[end:].lstrip()[:1].isdigit()
    return Button(label, scanner.retyped(start, end, "," * parts_two_numbers))


def one_too_many(scanner: Scanner, start: int, end: int) -> Complaint:
    return MisreadError(
        Kind.SYNTAX,
        N_("“{text}” is one too many: I can take only one of those here."),
        text=scanner.typed[start:end],
        buttons=[_without(scanner, start, end)],
    )


def needs_a_value(scanner: Scanner, start: int, end: int, example: str) -> Complaint:
    word = scanner.typed[start:end]
    return Complaint(Kind.SYNTAX, "“{text}” needs a value.\nLike this: `{example}`", text=word, example=example)


def other_step(
    scanner: Scanner, span: tuple[int, int], worth: int, end: int, number: int, step: Words | None
) -> Complaint:
    """A situation, which is `worth` so much, is followed by the `number` of another `step` of its scale."""
    t, start = scanner.scene.t, span[0]
    own, other = scanner.typed[slice(*span)], t.option(step, "")
    both = f"{own} {t.word(AND)} {number:+}"
    readings = {
        f"{other} {signed(number)}": other,
        f"{own} {signed(worth)}": own,
        f"{both} = {signed(worth + number)}": both,
    }
    return Complaint(
        Kind.SYNTAX,
        "“{text}” is {worth}, and {number} is “{other}”. Which do you mean?",
        text=own,
        worth=signed(worth),
        number=signed(number),
        other=other,
        buttons=[Button(label, scanner.retyped(start, end, text)) for label, text in readings.items()],
    )


def misread(
    scanner: Scanner,
    start: int,
    *,
    words: Sequence[Words],
    samples: Sequence[str],
    values: Sequence[tuple[Words | None, int, int]],
    errors: Sequence[Exception],
    since: int,
    has_a_name: bool,
) -> Exception:
    """`values` are the stretches here that would read after an option's word; `errors` are what the readers said.

    `since` is where the last option ended: only small words lie between.
    """
    t, scanner.position = scanner.scene.t, start
    word = scanner.run() or scanner.typed[start:]
    end = start + len(word)
    spellings = (spelling for each in words for spelling in each.printable)
    if len(word) > 2 and (near := nearest(word, spellings, typos=usual_typos(word))):
        button = Button(near, scanner.retyped(start, end, near))
        return SlipError(
            Kind.SYNTAX, N_("I don't know “{text}”.\nDid you mean “{word}”?"), text=word, word=near, buttons=[button]
        )
    unknown = errors[0] if errors and isinstance(errors[0], UnknownNameError) else None
    if not values and errors and (unknown is None or len(samples) <= _FEW_OPTIONS):
        return unknown.question() if unknown else errors[0]
    phrases = {f"{t.option(each, '')} {scanner.typed[first:last]}": last for each, first, last in values}
    if word.isdigit() and any(each.startswith(("+", "-")) for each in samples):
        phrases = {f"+{word}": end, **phrases}
    unknown = None if has_a_name and not word[0].isupper() else unknown
    buttons = [Button(text, scanner.retyped(start, last, text)) for text, last in phrases.items()][:MOST_READINGS]
    if buttons and len(buttons) < MOST_READINGS and not word[0].isdigit() and not unknown:
        buttons.append(_without(scanner, start, end, since))
    if not buttons:
        names = unknown.buttons() if unknown else []
        note = _as_a_note(scanner, since, words)
        likely = 2 if unknown and (unknown.near() or word[0].isupper()) else 0
        buttons = [*names[:likely], _without(scanner, start, end, since), *note, *names[likely:]]
    kind = Kind.NOT_FOUND if unknown and not values and word[0].isalpha() and not word.islower() else Kind.SYNTAX
    if len(samples) < _FEW_OPTIONS:
        return MisreadError(kind, N_("I can't read “{text}” here."), text=word, buttons=buttons)
    shown = list(dict.fromkeys(samples))
    return MisreadError(
        kind,
        N_("I can't read “{text}” here.\nThis command takes: `{options}`"),
        text=word,
        options=", ".join(shown[:MOST_SAMPLES]) + "…" * (len(shown) > MOST_SAMPLES),
        buttons=buttons,
    )


def _as_a_note(scanner: Scanner, start: int, words: Sequence[Words]) -> list[Button]:
    """For words at the end that hold no number and no option, which a note would seem to have applied."""
    rest = scanner.typed[start:].lstrip(" ,;")
    options = (found[0] for each in words for found in each.within(scanner.folded[start:]))
    if any(each.isdigit() or each in "#^" for each in rest) or any(len(each) >= _TELLING_WORD for each in options):
        return []
    label = scanner.scene.t.say("As a note: #{text}", text=clip(rest.lstrip(": "), LONGEST_LABEL))
    return [Button(label, scanner.retyped(start, len(scanner.typed), f"#{rest}"))]
