"""The rows of a sheet: hit points, experience, and any number under any label."""

import re
from functools import cache

from bots.chat.games.other import terms
from bots.chat.model.reply import Button
from bots.chat.parse import values
from bots.chat.parse.block import MOST_WORDS_IN_A_NAME
from bots.chat.parse.options import BEFORE_VALUE
from bots.chat.parse.scanner import QUOTES, Scanner
from bots.chat.text.dice import notation
from bots.chat.text.folding import fold
from bots.chat.text.translator import N_, Term, Translator
from bots.chat.text.words import Words
from bots.chat.toolkit.asking import ask
from bots.chat.toolkit.sheets import groups
from bots.chat.toolkit.sheets.fields import Changes, Fields, Form, SheetField, listed_off, rollable, running
from bots.chat.toolkit.sheets.new_names import inside_thai
from bots.chat.toolkit.sheets.purse import MONEY
from engine.dice import parse_expression
from engine.other.sheet import DICE, Number, Use

HP = Words("other option", "hp, hit points, health, ~max hp, ~hp max, ~hit point maximum, ~hitpoints")
XP = Words("other option", "xp, exp, experience")
ANEW = Words("other option", "anew")
OF_LEVEL = Words("word beside the level of a spell slot", "level, lvl, lv")
_A_LEVEL = Words("word after a number that is only a level", "th level")
OUTRIGHT = "outright"
"""Before the path of a number that follows `=`: its sign makes it a bonus, and no change to what was there."""
NUMBER = re.compile(r"(?P<sign>[-+] ?)?(?P<figure>[0-9]{1,9})(?![0-9]|[dk/.,][0-9])(?P<percent> ?%)?")
ANY_DICE = re.compile(
    DICE.replace("d[1-9]", "[dk][1-9]").replace("[-+]", " {0,2}[-+] ?") + r"(?![0-9a-z/]| {0,2}\+| {0,2}- ?[0-9])"
)
_ENDS_IN_A_RATING = re.compile(r" (?:([-+][0-9]{1,2})|([0-9]{1,3})%)$")
_DAMAGE = re.compile(rf" ({ANY_DICE.pattern})")


def written(t: Translator, number: Number) -> str:
    figure = {Use.BONUS: f"{number.value:+}", Use.PERCENT: f"{number.value}%", Use.DICE: ""}.get(number.use)
    dice = notation(t, parse_expression(number.dice)).replace("−", "-") if number.dice else ""
    return f"{number.value if figure is None else figure} {dice}".strip()


def stored_dice(latin: str) -> str:
    return latin.replace(" ", "").replace("k", "d")


def number(scanner: Scanner) -> Number | None:
    """A signed number is a bonus, one with `%` a percentile skill, and a bare one a value. Dice may follow."""
    if found := scanner.match(ANY_DICE, dice=True):
        return Number(Use.DICE, 0, stored_dice(found[0]))
    if (found := scanner.match(NUMBER, dice=True)) is None or (found["sign"] and found["percent"]):
        return None
    use = Use.PERCENT if found["percent"] else Use.BONUS if found["sign"] else Use.VALUE
    if use is Use.VALUE and _A_LEVEL.end(scanner.folded, scanner.position + 1):
        return None
    damage = scanner.match(_DAMAGE, dice=True)
    return Number(use, int((found["sign"] or "").strip() + found["figure"]), stored_dice(damage[1]) if damage else "")


_BY_SLASHES = re.compile(r":? ?([0-9](?: ?/ ?[0-9]){1,8})(?![0-9/dk])")


def slots(scanner: Scanner) -> Changes | None:
    """`Spell slots: 1st 4, 2nd 2` are two numbers, each with its level in its label. So are `4/2`, but not `2/4`."""
    start, found = scanner.position, Changes()
    label = scanner.typed[start : scanner.position] if scanner.word(terms.SPELL_SLOTS) else None
    while label and (each := scanner.match(_of_a_level())):
        found[f"numbers.{label} {each['early'] or each['late']}"] = Number(Use.VALUE, int(each["count"]))
    if label and not found and (listed := scanner.match(_BY_SLASHES)):
        counts = [int(each) for each in listed[1].split("/")]
        for level, count in enumerate(counts if counts[2:] or counts[0] > counts[1] else (), 1):
            found[f"numbers.{label} {level}"] = Number(Use.VALUE, count)
    return found or None


@cache
def _of_a_level() -> re.Pattern[str]:
    word, again = OF_LEVEL.pattern.pattern, terms.SPELL_SLOTS.pattern.pattern
    level = rf"(?:{word}) ?(?P<early>[1-9])|(?P<late>[1-9])(?:-?[^\W\d]{{1,2}}(?: {word})?| ?{word})"
    return re.compile(rf"[:,;]? ?(?:{again} ?)?(?:{level})(?: ?[:=] ?| )(?P<count>[0-9])(?![0-9/dk])")


def _rated(scanner: Scanner, label: str) -> Changes | None:
    before = scanner.match(BEFORE_VALUE)
    outright = {f"{OUTRIGHT}.{label}": True} if before and "=" in before[0] else {}
    if (found := number(scanner)) is None:
        return None
    if found.use is Use.DICE and (end := _ENDS_IN_A_RATING.search(label)):  # `"dagger +6" 1d4`, as a form sends it
        label, found = (
            label[: end.start()],
            Number(Use.BONUS if end[1] else Use.PERCENT, int(end[1] or end[2]), found.dice),
        )
    return Changes({f"numbers.{label}": found, **outright})


def is_spoken_for(scanner: Scanner) -> bool:
    """Another row's word stands here, or a group's size does."""
    ends = (each.end(scanner.folded, scanner.position) for each in (HP, XP, ANEW, MONEY.words) if each)
    size = groups.size(Scanner(scanner.scene, scanner.typed, scanner.position))
    return size is not None or any(end and not inside_thai(scanner, end) for end in ends)


def _labelled(scanner: Scanner, most_words: int) -> Changes | None:
    """A label runs up to its number, on one line."""
    words: list[str] = []
    while len(words) < most_words and not is_spoken_for(scanner) and (word := values.free_word(scanner)):
        words, end = [*words, word], scanner.position
        if found := _rated(scanner, " ".join(words)):
            return found
        if not scanner.lines.startswith(" ", end):
            break
        scanner.position = end + 1
    return None


def _loose(scanner: Scanner) -> Changes | None:
    """In `Doctor Grey str 40`, `Grey` is more likely the rest of a new name than the start of a label."""
    start, name = scanner.position, scanner.typed[scanner.start : scanner.position].strip()
    is_second = name and " " not in name and name[0] not in QUOTES
    for _ in range(MOST_WORDS_IN_A_NAME - 1) if is_second else ():
        first, word, end = scanner.position, values.free_word(scanner) or "", scanner.position
        if not word[:1] or word != scanner.typed[first:end] or word[0].islower():
            break
        if terms.is_one_of(word, *terms.ALL, terms.SAVE):
            break
        after, more = Scanner(scanner.scene, scanner.typed, end + 1), scanner.typed[start:end]
        common = terms.pattern(terms.ALL).match(after.folded, after.position)
        common = None if scanner.scene.state.called(name) else common
        if common or (is_spoken_for(after) and not NUMBER.match(after.folded, after.position)):
            offers = [Button(f"{name} {more}", scanner.retyped(scanner.start, end, f'"{name} {more}"'))]
            offers += [Button(name, scanner.retyped(scanner.start, start, f'"{name}"'))] if common else []
            raise ask(N_("Is “{text}” part of the name? A name of several words goes in quotes."), offers, text=more)
        scanner.skip_space()
    scanner.position = start
    return _labelled(scanner, MOST_WORDS_IN_A_NAME)


def _known(scanner: Scanner) -> Changes | None:
    """A label of one word, a common one, or one that the sender's character has. Or any of a sheet's, and `off`."""
    scene, start = scanner.scene, scanner.position
    if dropped := listed_off(scanner, lambda: (label for sheet in scene.legible for label in sheet.numbers)):
        return Changes({f"numbers.{dropped}": None})
    if found := slots(scanner):
        return found
    own = scene.state.active_of(scene.sender)
    for label in own.numbers if own else ():
        scanner.position = start + len(label)
        if scanner.folded.startswith(fold(label), start) and (found := _rated(scanner, label)):
            return found
    scanner.position = start
    if (common := scanner.match(terms.pattern(terms.ALL))) and (
        found := _rated(scanner, scanner.typed[start : common.end()])
    ):
        return found
    scanner.position = start
    return _labelled(scanner, 1)


NUMBERS = SheetField(
    "numbers.",
    None,
    Form(_known, Term("placeholder in help", "LABEL +5"), written),
    get=lambda sheet: dict(sheet.numbers),
    template={
        Words("number in a template", "ac"): Number(Use.VALUE, 15),
        Words("number in a template", "stealth"): Number(Use.BONUS, 5),
        Words("number in a template", "listen"): Number(Use.PERCENT, 60),
    },
    loose=_loose,
)
SHEET = Fields(
    SheetField("anew", ANEW, off=..., get=lambda _: True, stated=lambda sheet: sheet.group, played=True),
    SheetField(
        "hp",
        HP,
        rollable(running(values.integer, "20", out_of=True), out_of=True),
        off=(0, 0),
        get=lambda sheet: sheet.hp and (sheet.hp.left, sheet.hp.full),
        template=(20, 20),
    ),
    SheetField("xp", XP, running(values.integer, "500"), off=0),
    NUMBERS,
)
