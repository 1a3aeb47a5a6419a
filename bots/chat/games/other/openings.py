"""Which command a line is, when it opens with a label of a sheet or with a verb before one."""

import re
from collections.abc import Collection

from bots.chat.games.other import amounts, health, points, sheets, terms
from bots.chat.games.other.check_reading import ADVANTAGE, DISADVANTAGE
from bots.chat.games.other.labels import ATTACKS, CHECKS, CRITICAL
from bots.chat.parse.small_words import small_word_end
from bots.chat.text.alphabet import latin
from bots.chat.text.folding import fold
from bots.chat.text.words import Words, pattern_of
from bots.chat.toolkit import percentile, vocabulary
from bots.chat.toolkit.game import NamedCheck
from bots.chat.toolkit.scene import Scene
from engine.other.sheet import Sheet, Use
from engine.table import GameId

_BEFORE_A_ROLL = (
    CHECKS,
    vocabulary.ROLL,
    terms.SAVE,
    vocabulary.ALL,
    *percentile.DIFFICULTIES,
    ADVANTAGE,
    DISADVANTAGE,
)
_BEFORE_POINTS = (amounts.LOSES, amounts.TAKES, amounts.GAINS)
_HEALING = Words("word in the label of dice that heal", "heal, healing, cure, potion, second wind")
_AMOUNT = re.compile(r" ?(?:[0-9][0-9dk+]* ?)?")
_SIGNED = re.compile(r" ?[-+] ?[0-9dk]")
_A_NUMBER = re.compile(r"[ =:]*[0-9]")
_LOSSES = re.compile(r"[0-9] ?/ ?[0-9dk]")


def _past(text: str, words: Collection[Words]) -> int:
    """Where the text goes on after any of these at its start, and small words among them."""
    at = 0
    while end := max((each.end(text, at) or 0) for each in words) or (at and small_word_end(text, at)):
        at = end + text.startswith(" ", end)
    return at


def _label_at(text: str, at: int, labels: Collection[str]) -> re.Match[str] | None:
    patterns = [
        terms.pattern((*terms.ROLLED, *terms.RUNNING, terms.INITIATIVE)),
        *([pattern_of(labels)] if labels else []),
    ]
    kept = terms.pattern(terms.UNROLLED).match(text, at)
    is_given = kept and (_A_NUMBER.match(text, kept.end()) or _SIGNED.match(text, kept.end()))
    found = (*(each.match(text, at) for each in patterns), kept if is_given else None)
    return max(filter(None, found), key=re.Match.end, default=None)


def _command(sheet: Sheet | None, name: str, after: str) -> Words:
    """For a label with that text after it."""
    label = terms.label_of(sheet.numbers, name) if sheet else None
    number = sheet.numbers[label] if sheet and label else None
    use = terms.as_rolled(sheet, label).use if sheet and label else None
    if terms.is_one_of(name, terms.INITIATIVE):
        return vocabulary.INIT
    is_small = number and number.use is Use.VALUE and number.value <= terms.HIGHEST_SCORE
    is_a_count = use is Use.VALUE or (is_small and not terms.is_one_of(name, *terms.ROLLED))
    moves = _SIGNED.match(after) and (is_a_count or terms.is_one_of(name, *terms.RUNNING, *terms.UNROLLED))
    is_set = _A_NUMBER.match(after) and (use is Use.VALUE or terms.is_one_of(name, *terms.UNROLLED))
    if (moves or is_set) and use is not Use.BONUS:
        return points.ADJUST.words
    if use is Use.DICE:
        return vocabulary.HEAL if _HEALING.pattern.search(name) else vocabulary.DAMAGE
    return sheets.CHECK


def check_named(scene: Scene, line: str) -> NamedCheck | None:
    """The labels are the common ones, the sender's, and those of any sheet that they may read and roll for."""
    if scene.playing is not GameId.OTHER:
        return None
    own, text = scene.state.active_of(scene.sender), fold(line)
    for_others = scene.runs_cast or any(each.pattern.search(text) for each in (vocabulary.AS, vocabulary.ALL))
    readable = [*filter(None, [own]), *(scene.legible if for_others else ())]
    labels = {label for sheet in readable for label in sheet.numbers}
    at = _past(text, _BEFORE_A_ROLL)
    if _LOSSES.search(latin(text)) and (
        percentile.SAN.end(text) or terms.SANITY.end(text, at) or percentile.SAN.end(text, at)
    ):
        return NamedCheck(points.SANITY.words, len(text), on_sheet=terms.label_of(labels, terms.SANITY) is not None)
    if found := _label_at(text, 0, labels) or _label_at(text, at, labels):
        sheet = next((each for each in readable if terms.label_of(each.numbers, found[0])), None)
        after = found.end() + text.startswith(" ", found.end())
        words = _command(sheet, found[0], latin(text)[vocabulary.ALL.end(text, after) or found.end() :])
        is_theirs = (own and terms.rolled_for(own, found[0])) or (sheet and terms.is_one_of(found[0], terms.SANITY))
        return NamedCheck(words, found.end(), on_sheet=bool(is_theirs) and words is not vocabulary.INIT)
    return _by_its_verb(text, own, labels)


def _by_its_verb(text: str, own: Sheet | None, labels: Collection[str]) -> NamedCheck | None:
    """`spend 5 luck`, `takes 12`, `is dead`, `hits Lia for 7` or `attacks Lia`."""
    if at := _past(text, (*_BEFORE_POINTS, amounts.SPENDS, amounts.GETS, vocabulary.ALL)):
        amount = _AMOUNT.match(latin(text), at)
        if (found := _label_at(text, amount.end() if amount else at, labels)) and (
            terms.label_of(labels, found[0]) or terms.is_one_of(found[0], *terms.UNROLLED)
        ):
            label = terms.label_of(own.numbers, found[0]) if own and not re.search("[0-9]", text) else None
            is_rolled = own and label and terms.as_rolled(own, label).use is not Use.VALUE  # `use second wind`
            return NamedCheck(
                _command(own, found[0], "") if is_rolled else points.ADJUST.words, found.end(), on_sheet=True
            )
        if _past(text, _BEFORE_POINTS) and re.search("[0-9]", text):
            return NamedCheck(sheets.HP, at, on_sheet=False)
    if end := CRITICAL.end(text):
        return NamedCheck(vocabulary.DAMAGE, end, on_sheet=False)
    if end := health.HEALS.end(text):
        return NamedCheck(vocabulary.HEAL, end, on_sheet=False)
    if end := health.DOWN.end(text):
        return NamedCheck(sheets.HP, end, on_sheet=False)
    end = ATTACKS.end(text, _past(text, _BEFORE_A_ROLL))
    has_landed = end and any(_A_NUMBER.match(text, each.end()) for each in health.FOR_SO_MUCH.pattern.finditer(text))
    if dealt := health.DEALS.end(text) or (end if has_landed else None):
        return NamedCheck(vocabulary.DAMAGE, dealt, on_sheet=False) if re.search("[0-9]", text) else None
    return NamedCheck(sheets.CHECK, end, on_sheet=False) if end else None
