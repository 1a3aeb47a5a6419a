"""Shows notation and fallen dice."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from bots.chat.model.reply import Line, Span, Style
from bots.chat.text.translator import Translator, figure
from engine.dice import Die, Expression, Pool, Roll, Rolled, Thrown
from engine.dice.tree import Number, parts

FACES_A_POOL = 30
_SIGNS = {"-": "−", "*": "×", ">=": "≥", "<=": "≤"}
_FATE = {-1: "−", 0: "0", 1: "+"}
_OPEN, _COMMA, _CLOSE = Span("["), Span(", "), Span("]")
_span = lru_cache(maxsize=256)(Span)
"""Faces and signs are few, and finding a span takes a fifth of the time of making one."""
_dice = lru_cache(maxsize=256)(Translator.dice)


def notation(t: Translator, what: Roll | Expression) -> str:
    """The roll as it was understood, in a form that can be typed back."""
    if isinstance(what, Roll):
        repeats = f"{what.repeats}×" if what.repeats > 1 else ""
        target = "" if what.target is None else f" {_sign(what.comparison or '')} {notation(t, what.target)}"
        expression = notation(t, what.expression)
        if not repeats and expression.partition("×")[0].isdigit():
            expression = expression.replace("×", "*", 1)  # `2×d6` would read back as two rolls.
        return repeats + expression + target
    return "".join([_written(t, part) for part in parts(what)])


def _sign(sign: str) -> str:
    return _SIGNS.get(sign, sign)


def _written(t: Translator, part: Number | Pool | str) -> str:
    if isinstance(part, Pool):
        return _dice(t, "F" if part.fate else part.sides, part.count) + part.suffixes
    return _sign(str(part))


def chain(faces: Sequence[int]) -> str:
    """One die's faces, each one that exploded marked: `6!+6!+2`."""
    if len(faces) == 1:
        return str(faces[0])
    shown = [f"{face}!" for face in faces[:-1][:FACES_A_POOL]]
    return "+".join([*shown, *(["…"] if len(faces) - 1 > len(shown) else []), str(faces[-1])])


def working(rolled: Rolled, faces_a_pool: int = FACES_A_POOL) -> Line:
    """The expression with the dice as they fell: `[2, 5] + 3`. Large pools are cut short."""
    thrown = iter(rolled.pools)
    spans = _worked(rolled.roll.expression, thrown, faces_a_pool)
    if rolled.roll.target is not None:
        spans += (Span(f" {_sign(rolled.roll.comparison or '')} "), *_worked(rolled.roll.target, thrown, faces_a_pool))
    return tuple(spans)


def _worked(expression: Expression, thrown: Iterator[Thrown], faces_a_pool: int) -> list[Span]:
    spans: list[Span] = []
    after_operand = False
    for part in parts(expression):
        if isinstance(part, Pool):
            spans += _pool(next(thrown), faces_a_pool)
        elif isinstance(part, str) and after_operand and part[0] not in ")}":
            spans.append(_COMMA if part == "," else _span(f" {_sign(part)} "))
        else:
            spans.append(_span(_sign(str(part))))
        after_operand = not isinstance(part, str) or part[0] in ")}"
    return spans


def _pool(thrown: Thrown, room: int) -> Line:
    shown: list[Span] = []
    for die in thrown.dice:
        room -= len(die.faces) + len(die.rerolled)
        if room < 0:
            shown += (_COMMA, Span(f"… = {figure(thrown.total)}"))
            break
        shown += (_COMMA, *_die(die, thrown.pool))
    return (_OPEN, *shown[1:], _CLOSE)


def _die(die: Die, pool: Pool) -> Line:
    text = _FATE[die.value] if pool.fate else chain(die.faces)
    counts = pool.successes is not None and pool.successes.score(die.value) > 0
    if die.kept and not (counts or die.rerolled):
        return (_span(text),)
    style = Style.STRUCK if not die.kept else Style.STRONG if counts else Style.PLAIN
    return (
        *(span for face in die.rerolled for span in (_span(str(face), Style.STRUCK), _span("→"))),
        _span(text, style),
    )
