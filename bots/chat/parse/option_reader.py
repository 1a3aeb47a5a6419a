"""The one option reader. Options come in any order; at each place the longest reading wins."""

import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any

from bots.chat.model.complaint import Complaint, MisreadError
from bots.chat.parse import values
from bots.chat.parse.names import UnknownNameError, character, roster_names
from bots.chat.parse.options import BEFORE_VALUE, Args, Given, Option
from bots.chat.parse.questions import misread, needs_a_value, one_too_many, other_step
from bots.chat.parse.scanner import Scanner
from bots.chat.parse.small_words import AND, BECAUSE, MEANS, says_nothing, small_word_end
from bots.chat.text.folding import LETTER, THAI, THAI_TAIL
from bots.chat.text.politeness import filler_end, without_tail
from bots.chat.text.references import REFERENCE
from bots.chat.text.translator import N_
from bots.chat.text.words import Words, key_of
from engine.errors import Kind, LimitError, Refusal

MAX_OPTIONS = 400
MOST_SMALL_WORDS = 12
"""Besides one for each option."""

_GAP = re.compile(rf"(?:(?<=[{THAI}])\.)?[ ,;]*(?:\?+$|(?<=[{LETTER}{THAI}])!+$)?")
_NOT = Words("word that denies the option after it", "not, no, without")
_LONGEST_DENIAL = 12
_FIGURE = re.compile("[0-9]")
_SHORTEST_GLEANED = 3
_PASSED_OVER = re.compile(rf"[\u0e40-\u0e44]?[{THAI}][{THAI_TAIL}]*|#.*|[{LETTER}]{{3,}}|[()]|[^ ,;(){THAI}]+")
_INSIDE_THAI = re.compile(f"[{THAI}]{{2}}")

Failure = tuple[Option[Any], Exception]


def read_options(scanner: Scanner, words: Words, options: Sequence[Option[Any]]) -> Args:
    """Read to the end of the text, or raise an error that says what could not be read."""
    start = scanner.position
    try:
        return _read_options(scanner, words, options)
    except (Complaint, Refusal):
        if not scanner.passed_over:
            raise
    scanner.position, scanner.looks_at_all = start, True
    return _read_options(scanner, words, options)


def _read_options(scanner: Scanner, words: Words, options: Sequence[Option[Any]]) -> Args:
    reading = _Reading(scanner, options)
    label, reference, steps = "", None, 0
    scanner.match(BEFORE_VALUE)
    while scanner.goes_on(_GAP):
        start = scanner.position
        if scanner.folded[start] == "#" and not reading.takes_a_hash():
            label = without_tail(scanner.typed[start + 1 :].strip())
            break
        if reading.is_at_a_reason():
            label = without_tail(scanner.typed[start:].strip())
            break
        if found := scanner.match(REFERENCE):
            reference = int(found[1])
            continue
        reading.step(words)
        if (steps := steps + 1) > MAX_OPTIONS:
            raise Complaint(Kind.LIMIT, "One command takes up to {limit} options.", limit=MAX_OPTIONS)
    return Args(words, scanner, tuple(reading.given), label, reference)


def gleaned(scanner: Scanner, options: Sequence[Option[Any]]) -> list[Given]:
    """The options that read, passing over every word that does not. None of them is a new name."""
    reading = _Reading(scanner, [each for each in options if not each.fallback])
    while scanner.goes_on(_GAP):
        reading.glean()
    return reading.given


class _Reading:
    def __init__(self, scanner: Scanner, options: Sequence[Option[Any]]) -> None:
        self._scanner, self._options = scanner, options
        self.given: list[Given] = []
        self._used: set[Option[Any]] = set()
        self._open: list[Option[Any]] = []
        self._unknown: list[UnknownNameError] = []
        self._peeking = self._said_twice = False
        self._passed = 0
        scanner.reach = self._reach

    def step(self, own: Words) -> None:
        """Take the option at the cursor, or pass over a word that means nothing."""
        scanner, start = self._scanner, self._scanner.position
        self._open = self._unused()
        errors: list[Failure] = []
        best = _best(self._readings(start, [each for each in self._open if not each.fallback], errors))
        if best and best.guessed and (self._cuts_a_word(best.end) or self._is_a_word(start, best, errors)):
            best = None
        self._unknown += (error for _, error in errors if isinstance(error, UnknownNameError))
        if (best is None or best.coined) and says_nothing(scanner.folded, start):
            scanner.position = len(scanner.folded)
            return
        filler = filler_end(scanner.folded, start)
        if filler and (best is None or (best.guessed and best.end <= filler)):
            scanner.position = filler
            return
        if best is None and not any(option.words for option, _ in errors):
            best = _best(self._readings(start, [each for each in self._open if each.fallback], errors))
        if (small := small_word_end(scanner.folded, start)) and self._means_nothing(start, small, best):
            scanner.position, self._passed = small, self._passed + 1
            if self._passed > MOST_SMALL_WORDS + len(self.given):
                raise MisreadError(Kind.SYNTAX, N_("I can't read “{text}” here."), text=scanner.typed[start:])
            return
        if best is None and self._says_it_again(own, start):
            return
        if best is None and not self._flag_before_a_name(start, errors):
            raise self._unreadable(start, errors)
        if best is not None:
            self._refuse_a_slip(best, errors)
            self._take(best)

    def glean(self) -> None:
        """Take the option at the cursor unless it may be there by chance, or else pass over a word or a Thai letter."""
        scanner, start = self._scanner, self._scanner.position
        self._open = self._unused()
        best = _best(each for each in self._readings(start, self._open, []) if not each.coined)
        follows = (bool(self.given) and self.given[-1].end == start) or start == scanner.start
        is_short = best and scanner.folded[start : best.end].isalpha() and best.end - start < _SHORTEST_GLEANED
        by_chance = best and is_short and (best.guessed or not (follows or self._reach(best.end) > best.end))
        if best and best.option.is_flag and _is_denied(scanner.folded[max(start - _LONGEST_DENIAL, 0) : start]):
            scanner.position = self._reach(best.end)
        elif (
            best
            and not by_chance
            and not (best.guessed and isinstance(best.value, int) and self._cuts_a_word(best.end))
        ):
            self._take(best)
        else:
            scanner.position = start
            scanner.match(_PASSED_OVER)

    def _unused(self) -> list[Option[Any]]:
        unused = (each for each in self._options if each.repeats or each not in self._used)
        return [each for each in unused if not (each.first and self.given)]

    def _cuts_a_word(self, end: int) -> bool:
        """Many Thai words begin with a number's, so one counts only when what follows it can be read."""
        text = self._scanner.folded
        if not _INSIDE_THAI.match(text, end - 1):
            return False
        worded = any(each.words and each.words.end(text, end) for each in self._open)
        return not (worded or filler_end(text, end) or small_word_end(text, end) or self._reach(end) > end)

    def _is_a_word(self, start: int, guess: Given, errors: Sequence[Failure]) -> bool:
        """An option's whole word, though its value is wrong, is not the start of a name."""
        words = (option.words for option, _ in errors if option.words)
        return any(each.end(self._scanner.folded, start) == guess.end for each in words)

    def _take(self, found: Given) -> None:
        self._scanner.position = found.end
        if not self._says_its_worth(found):
            self.given.append(found)
            self._used = {found.option} if found.option.divides else self._used | {found.option}

    def _says_it_again(self, own: Words, start: int) -> bool:
        """`/wait and hold`: pass over another of the command's own words. The same one again may ask for it twice."""
        text = self._scanner.folded
        end = self._scanner.position = own.end(text, start) or start
        return not (text.startswith(text[start:end]) or _INSIDE_THAI.match(text, end - 1))

    def _flag_before_a_name(self, start: int, errors: Sequence[Failure]) -> bool:
        """`vs the head of Zed`: a flag may stand between a word and the name that it takes."""
        scanner, flags = self._scanner, [each for each in self._open if each.is_flag]
        for option, error in errors:
            if not isinstance(error, UnknownNameError) or error.near(1):
                continue
            if found := _best(self._readings(error.start, flags, [])):
                self._take(replace(found, opening=start))
                scanner.skip_space()
                with suppress(Complaint, Refusal):
                    if named := self._value(option, scanner.position):
                        self._take(named)
                scanner.position = self.given[-1].end
                return True
        return False

    def is_at_a_reason(self) -> bool:
        """`+2 because it sleeps`: the rest explains the modifier, unless it holds a number or a reader takes it."""
        scanner, start = self._scanner, self._scanner.position
        follows_one = self.given and scanner.folded[self.given[-1].opening] in "+-"
        if not (follows_one and BECAUSE.end(scanner.folded, start)) or _FIGURE.search(scanner.folded, start):
            return False
        return self._reach(start) == start

    def takes_a_hash(self) -> bool:
        """Whether the `#` at the cursor starts no label: an option takes all the text, or a pasted sheet's `# Name`."""
        if any(each.read is values.rest and not each.fallback for each in self._options):
            return True
        start = self._scanner.position
        found = any(self._readings(start, [each for each in self._unused() if each.first], []))
        self._scanner.position = start
        return found

    def _readings(self, start: int, options: Iterable[Option[Any]], errors: list[Failure]) -> Iterator[Given]:
        scanner = self._scanner
        initial = scanner.folded[start : start + 2].lstrip(" ")[:1]
        for option in options:
            if option.words and initial not in option.words.initials and not option.either_way:
                continue
            scanner.position, scanner.guessed, scanner.coined = start, False, False
            try:
                if option.words is None or scanner.word(option.words):
                    found = self._value(option, start)
                else:
                    found = self._value_first(option, option.words, start) if option.either_way else None
            except (Complaint, Refusal) as error:
                errors.append((option, error))
                continue
            if found:
                yield found

    def _value(self, option: Option[Any], opening: int) -> Given | None:
        """A word's value may stand behind a small word, as in `vs the orc`."""
        scanner = self._scanner
        if option.words is None or option.is_flag:
            return self._read(option, opening)
        scanner.match(BEFORE_VALUE)
        start = scanner.position
        if small := small_word_end(scanner.folded, start):
            with suppress(Complaint, Refusal):
                if found := self._read(option, opening):
                    return found
            scanner.position, scanner.guessed = small, False
            scanner.skip_space()
            with suppress(*([UnknownNameError] if small == start + 1 or scanner.position == small else [])):
                if found := self._read(option, opening):  # A letter, or a glued word, may as well start the name.
                    return found
            scanner.position, scanner.guessed = start, False
        return self._read(option, opening)

    def _read(self, option: Option[Any], opening: int) -> Given | None:
        scanner, start = self._scanner, self._scanner.position
        value = option.read(scanner)
        if value is None or scanner.position <= opening:
            return None
        return Given(option, value, start, scanner.position, scanner.guessed, opening, scanner.coined)

    def _value_first(self, option: Option[Any], words: Words, start: int) -> Given | None:
        """In `+2 damage 2d6` the word has a value of its own, and the number is another option's."""
        scanner = self._scanner
        if (found := self._read(option, start)) is None:
            return None
        scanner.skip_space()
        if (end := words.end(scanner.folded, word := scanner.position)) is not None:
            valued = [each for each in self._options if each.words is words]
            has_its_own = any(not self._is_the_next_words(each) for each in self._readings(word, valued, []))
            return None if has_its_own else replace(found, end=end, guessed=False)
        if (small := small_word_end(scanner.folded, word)) is None:
            return None
        scanner.position = small
        return replace(found, end=scanner.position, guessed=False) if scanner.word(words) else None

    def _is_the_next_words(self, found: Given) -> bool:
        """Whether a word's value goes with the word after it instead, as the `+1` of `+2 to hit +1 damage` does."""
        text = self._scanner.folded
        after = found.end + text.startswith(" ", found.end)
        small = small_word_end(text, after) or after
        places = (after, small + text.startswith(" ", small))
        words = (each.words for each in self._options if each.either_way and each.words and each is not found.option)
        return any(each.end(text, place) for each in words for place in places)

    def _reach(self, position: int) -> int:
        if self._peeking:
            return position
        scanner, self._peeking = self._scanner, True
        before = scanner.position, scanner.guessed, scanner.coined
        found = self._readings(position, [each for each in self._open if not (each.fallback or each.first)], [])
        end = max((each.end for each in found if not each.coined), default=position)
        (scanner.position, scanner.guessed, scanner.coined), self._peeking = before, False
        return end

    def _means_nothing(self, start: int, end: int, best: Given | None) -> bool:
        """Whether to pass over a small word. It hides no option and no name, not even a new one."""
        scanner, text = self._scanner, self._scanner.folded
        after = end + text.startswith(" ", end)
        conjunction = AND.end(text, start) == end
        if best is None:
            return not (MEANS.end(text, start) == end and self._is_a_character(after))
        if not (best.guessed or best.option.fallback):
            return False
        if best.end > end:
            takes_any = best.coined or best.option.fallback
            return takes_any and best.option.read is not values.rest and (conjunction or self._reach(after) > after)
        if best.coined:
            return conjunction or (end - start > 1 and after < len(scanner.typed))
        return after < len(text)

    def _is_a_character(self, position: int) -> bool:
        """The name could be taken for the target. A command that has no word for a target or an actor loses nothing."""
        reach, self._scanner.position = self._reach(position), position
        with suppress(Complaint, Refusal):
            if (name := character(self._scanner)) and self._scanner.position >= reach:
                return any(each.value == name for each in self._as_values(position))
        return False

    def _as_values(self, position: int) -> Iterator[Given]:
        """What the text here would be after each of the options' words."""
        for option in self._open:
            self._scanner.position, self._scanner.guessed, self._scanner.coined = position, False, False
            with suppress(Complaint, Refusal):
                if option.words and (found := self._read(option, position)):
                    yield found

    @staticmethod
    def _refuse_a_slip(best: Given, errors: Sequence[Failure]) -> None:
        """A name that is also an option's word stays a name when it is misspelt."""
        for _, error in errors:
            if isinstance(error, UnknownNameError) and best.option.words:
                near = error.near(1)
                if near and key_of(near) in best.option.words.keys:
                    raise error.question()

    def _says_its_worth(self, found: Given) -> bool:
        """`dark -4` counts once. `dark -2` could be a lesser darkness or a further penalty, and is asked about."""
        scanner, last = self._scanner, self.given[-1] if self.given else None
        said_twice, self._said_twice = self._said_twice, False
        if said_twice or not (last and last.option.worth and _GAP.fullmatch(scanner.folded, last.end, found.opening)):
            return False
        scanner.position = found.opening
        number = values.signed(scanner)
        whole, scanner.position = number is not None and scanner.position == found.end, found.end
        if whole and number == last.option.worth(last.value):
            self.given[-1], self._said_twice = replace(last, end=found.end), True
            return True
        steps = (each for each in self._options if each.is_flag and each.slot == last.option.slot)
        if whole and (step := next((each for each in steps if each.worth and each.worth(True) == number), None)):
            worth = last.option.worth(last.value)
            raise other_step(scanner, (last.opening, last.end), worth, found.end, number or 0, step.words)
        return False

    def _unreadable(self, start: int, errors: Sequence[Failure]) -> Exception:
        """The most helpful thing to say about the text at `start`."""
        scanner, t = self._scanner, self._scanner.scene.t
        for option, error in errors:
            if option.words or isinstance(error, LimitError) or (isinstance(error, Complaint) and error.buttons):
                return error.question() if isinstance(error, UnknownNameError) else error
        used = [each for each in self._used if not (each.first or each.fallback)]
        if repeated := next(self._readings(start, used, []), None):
            return one_too_many(scanner, start, repeated.end)
        for option in self._open:
            if option.words and (end := option.words.end(scanner.folded, start)):
                return needs_a_value(scanner, start, end, t.option(option.words, option.sample))
        unknown = [each for each in self._unknown if each.end > start]
        if slip := next((each for each in unknown if each.near()), None):
            return slip.question()
        small = small_word_end(scanner.folded, start)
        value_at = small + scanner.folded.startswith(" ", small) if small else start
        return misread(
            scanner,
            start,
            words=[each.words for each in self._open if each.words],
            samples=[t.option(each.words, each.sample) for each in self._open if each.words or each.sample],
            values=[(each.option.words, each.start, each.end) for each in self._as_values(value_at) if not each.coined],
            errors=[error for _, error in errors],
            since=self.given[-1].end if self.given else scanner.start,
            has_a_name=any(each.value in roster_names(scanner.scene) for each in self.given),
        )


def _is_denied(before: str) -> bool:
    """By the word before it or, in Thai, by any earlier one of its phrase."""
    return any(" " not in before[each.end() :].removeprefix(" ") for each in _NOT.within(before))


def _best(readings: Iterable[Given]) -> Given | None:
    """The longest. Between equals a whole name beats a word, and a word beats the mere start of a name."""
    found = list(readings)
    first = next((each for each in found if each.option.first), None)
    if first and not any(each.option.words for each in found):
        return first
    return max(found, key=lambda each: (each.end, not each.guessed, each.option.words is None), default=None)
