"""Shows a plain roll: the verdict, then the dice."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import TypedDict

from bots.chat.model.reply import Button, Line, Reply, Tone, clip
from bots.chat.parse.rolls.draft import Check
from bots.chat.parse.rolls.reader import LabelledRolls
from bots.chat.text.dice import FACES_A_POOL, notation, working
from bots.chat.text.layout import DOT, MAX_CAPTION, dotted, faint, joined, plain, rows, strong
from bots.chat.text.translator import Translator, figure
from bots.chat.toolkit import buttons, vocabulary
from bots.chat.toolkit.action import View
from engine.dice import Pool, Roll, Rolled, parse
from engine.dice.rolling import D20
from engine.dice.tree import Number, Operation, Successes

FACES_A_REPLY = 300
DIE_ICON = "🎲"
_ICONS = {Tone.GOOD: "✅", Tone.BAD: "❌", Tone.GREAT: "🌟", Tone.DIRE: "💥"}
_TWO_DIGITS = Pool(1, 66)


@dataclass(frozen=True, slots=True)
class Outcome:
    read: LabelledRolls
    results: Sequence[Rolled]


class Total(TypedDict):
    total: int
    success: bool | None


def written(t: Translator, read: LabelledRolls) -> str:
    """The rolls as they were understood, in a form that can be typed back."""
    if read.span:
        return "{}–{}".format(*read.span)
    return "; ".join(each.typed.strip() if isinstance(each, Check) else notation(t, each) for each in read.pieces)


def as_button(t: Translator, read: LabelledRolls, label: str = "") -> Button:
    parts = (written(t, read), read.label and f"#{read.label}")
    return Button(label or " ".join(parts).strip(), t.command(vocabulary.ROLL, *parts))


def show(view: View, outcome: Outcome) -> Reply:
    t, read, results = view.t, outcome.read, outcome.results
    what = written(t, read)
    again = view.button(t.say("Again"), vocabulary.ROLL, what, read.label and f"#{read.label}")
    if len(again.command) > buttons.LONGEST_COMMAND:
        again = view.button(again.label, vocabulary.AGAIN)
    tone, thrown = _tone(results), any(each.pools for each in results)
    verdict = _verdict(t, results[0]) if len(results) == 1 else ", ".join(figure(each.total) for each in results)
    keys = [again, buttons.fix(view) if thrown else None, view.button(t.say("Dice"), vocabulary.PAD)]
    return Reply(
        headline=f"{_ICONS.get(tone, DIE_ICON)} {view.name}{DOT}{verdict}",
        tone=tone,
        working=_workings(t, what, read.label, results),
        buttons=(*rows(_other_readings(view, read)), *rows(keys, 3)),
        result={
            "rolls": [Total(total=each.total, success=each.success) for each in results],
            "label": read.label or None,
        },
    )


def _tone(results: Sequence[Rolled]) -> Tone:
    verdicts = {each.success for each in results}
    if len(results) == 1 and results[0].natural and verdicts == {None}:
        return Tone.GREAT if results[0].natural == D20 else Tone.DIRE
    return Tone.GOOD if verdicts == {True} else Tone.BAD if verdicts == {False} else Tone.NEUTRAL


def _verdict(t: Translator, rolled: Rolled) -> str:
    verdict = figure(rolled.total)
    if rolled.success is not None:
        passed, failed = t.say("{total}: success", total=verdict), t.say("{total}: failure", total=verdict)
        verdict = passed if rolled.success else failed
    return dotted(verdict, t.say("natural {face}", face=rolled.natural) if rolled.natural else None)


def _workings(t: Translator, typed: str, note: str, results: Sequence[Rolled]) -> tuple[Line, ...]:
    """One line for one roll, and one more for each of several."""
    room = FACES_A_REPLY // max(1, sum(len(each.pools) for each in results))
    what, label = plain(clip(typed, MAX_CAPTION)), plain(clip(note, MAX_CAPTION)) if note else ()
    if len(results) == 1:
        roll, thrown = results[0].roll, results[0].pools
        obvious = not thrown or (roll.target is None and roll.expression == Pool(1, thrown[0].pool.sides))
        return (joined([what if obvious else (*what, *plain(": "), *working(results[0], room)), label]),)
    lines = [joined([what, label])]
    for each in results:
        shown = working(each, min(room, FACES_A_POOL)) if room else faint("…")
        lines.append((*shown, *plain(" → "), *strong(_verdict(t, each))))
    return tuple(lines)


def _other_readings(view: View, read: LabelledRolls) -> Iterator[Button]:
    """For notation that has a meaning here and another one elsewhere."""
    t, (roll, *others) = view.t, read.rolls
    if others:
        return

    def offer(label: str, other: Roll) -> Button:
        return as_button(t, replace(read, pieces=(other,)), label)

    match roll.expression:
        case Pool() as pool if pool == _TWO_DIGITS:
            yield offer(t.say("As two digits"), replace(roll, expression=parse("d6*10+d6")[0].expression))
        case Pool() as pool if counted := _counted(pool, roll):
            yield offer(t.say("Count the dice instead"), replace(counted, repeats=roll.repeats))
        case Operation("*", rolled, Number(count)) if read.spaced_times and roll.repeats == 1 and count > 1:
            yield offer(
                t.plural("Roll {n} time", "Roll {n} times", count), replace(roll, expression=rolled, repeats=count)
            )


def _counted(pool: Pool, roll: Roll) -> Roll | None:
    """The count of dice that meet the comparison, where their total could go only one way."""
    if pool.successes or pool.fate or pool.count == 1 or not isinstance(roll.target, Number) or roll.comparison == "=":
        return None
    threshold = roll.target.value + (roll.comparison in (">", "<="))
    kept = pool.keep.count if pool.keep else pool.count
    if threshold > kept or threshold > pool.sides:
        return None
    counted = replace(pool, successes=Successes(threshold))
    return Roll(counted if roll.comparison in (">", ">=") else Operation("-", Number(kept), counted))
