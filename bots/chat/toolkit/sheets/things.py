"""Reads things and their counts, and money among them."""

import re
from collections.abc import Collection
from contextlib import suppress
from functools import partial
from typing import NamedTuple

from bots.chat.model.complaint import Complaint
from bots.chat.model.reply import Button
from bots.chat.parse import names, values
from bots.chat.parse.block import ARTICLES
from bots.chat.parse.likeness import matching
from bots.chat.parse.options import Args, Given, Option
from bots.chat.parse.scanner import Scanner
from bots.chat.parse.small_words import AND, small_word_end
from bots.chat.text.folding import THAI, fold
from bots.chat.text.numbers import CARDINALS
from bots.chat.text.politeness import filler_end, without_tail
from bots.chat.text.translator import N_, Term
from bots.chat.text.words import Words
from bots.chat.toolkit import coinage, sums
from bots.chat.toolkit.free_text import runs_on
from bots.chat.toolkit.scene import Scene
from bots.chat.toolkit.sheets import at_hand
from bots.chat.toolkit.sheets.fields import OFF
from bots.chat.toolkit.sheets.groups import MORE
from bots.chat.toolkit.sheets.pasted_things import MEASURES, PIECES, as_name
from bots.chat.toolkit.spans import COUPLE
from engine.belongings import BelongingsReason
from engine.bounds import MAX_NAME
from engine.campaign.money import CENTS
from engine.errors import Kind, LimitError, NotFoundError
from engine.roster import RosterReason

_SPEND = Words("word before a thing that is used up", "use, spend")
_AFTER_A_VERB = Words("endings of a thing after a verb > in a list; the first two are an adjective's", "-")
_AFTER_A_NUMBER = Words("endings of things after a number > in a list; the first two are an adjective's", "-")
_PAIRS = Words(
    "things that are one, though their name has an and",
    "flint and steel, flint and tinder, mortar and pestle, ball and chain, block and tackle, needle and thread,"
    " bow and arrows, pen and ink, quill and ink, hook and line, black and white",
)
_RUN_ON = Words("start of an option that may be run on to a thing's name", "@")
_THE = Words("word before a thing, which is no part of its name", "the, my, some")
_LOTS = {COUPLE: 2, Words("word for ten things", "ten of"): 10, Words("word for twelve things", "dozen"): 12}
_ONE = Words("word for one, after what is counted", "-")
_MEASURED = re.compile(r"(?<=[^0-9 ] )[0-9]{1,6} ?([^ .0-9]+)\.?$")
_SHORTEST_PART = 3
_DOT = re.compile(r"\.?")
_SIGN_FIRST = re.compile(r"[-+] ?(?=[^\W\d])")
_GOES_ON = re.compile(f"[^.] |[{THAI}]{{2}}")
_DICE_WORD = r"[0-9]*[dk\u043a\u0434][0-9]+[-+][0-9]+"
_WORD = re.compile(
    rf"{_DICE_WORD}|[^ ,;(]*\([^()]{{1,60}}\)|[{THAI}]+(?=[-+0-9])|[^ ,;]+?(?=$|[ ,;]|[-+][0-9]+(?![^ ,;]))"
)
"""A remark in brackets is part of a name, whatever it holds."""
_CLOSES = re.compile(r" (?:\^[0-9]|#(?![0-9]))")
_REMARK = re.compile(r"\([^()]*\)")
_UNREAD_COUNT = re.compile(r"^ ?-|(?<![^ ])-[^ ]*[0-9]|-$")
_SUM_STARTS = re.compile(f"[-+0-9{sums.SIGNS}]")
_UNREAD_SUM = re.compile(f"[{sums.SIGNS}]")


class Item(NamedTuple):
    """With no total and no change, it is one more."""

    name: str
    total: int | None = None
    change: int | None = None
    money: sums.Sum | None = None
    """Set when it may be money; see `is_money`."""

    @property
    def is_bare(self) -> bool:
        return self == Item(self.name)

    @property
    def takes_away(self) -> bool:
        return self.total == 0 or (self.change or 0) < 0 or hundredths(self) < 0


def _amount(scanner: Scanner, name: str) -> Item | None:
    """What follows a thing's name, if it is a count: `5`, `x5`, `+3` or `off`."""
    start = scanner.position
    for words, count in () if name else _LOTS.items():
        if scanner.word(words) and scanner.folded.startswith(" ", scanner.position):
            return Item(name, count)
        scanner.position = start
    if scanner.word(PIECES) and scanner.word(_ONE) and scanner.folded[scanner.position :][:1] in " ,;":
        return Item(name, 1)
    scanner.position = start
    if scanner.word(MORE) and (more := _amount(scanner, name)) and more.total:
        return Item(name, change=more.total)
    for read in (values.signed, values.head_count, values.number):
        scanner.position = start
        scanner.skip_space()
        number = read(scanner)
        if number is not None and scanner.word(MEASURES) and scanner.folded[scanner.position :][:1] in " ,;":
            break
        if number is not None and (
            (scanner.word(PIECES) and scanner.match(_DOT)) or scanner.folded[scanner.position :][:1] in " ,;"
        ):
            return Item(name, change=number) if read is values.signed else Item(name, number)
    scanner.position = start
    return Item(name, 0) if scanner.word(OFF) else None


def _item(scanner: Scanner) -> Item | None:
    """A thing of any number of words, and how many. They end where another of the command's options starts."""
    start = scanner.position
    scanner.position = small_word_end(scanner.folded, start) or start
    if scanner.position > start and scanner.position < len(scanner.typed) and (item := _sum(scanner)) and item.money:
        return item
    scanner.position = start
    if item := _sum(scanner):
        return item
    scanner.position, scanner.guessed = start, False
    sign = (scanner.match(_SIGN_FIRST) or [""])[0]
    adds = "+" in sign or opening(scanner, MORE)
    spends = "-" in sign or opening(scanner, _SPEND) or _removes_so_many(scanner)
    start = scanner.position
    if not (item := _sum(scanner)):
        scanner.position, scanner.guessed = start, False
        item = _counted(scanner)
    if item and (adds or spends) and item.total != 0:
        way = -1 if spends else 1
        money = item.money and item.money._replace(sign=way)
        return Item(item.name, change=abs(item.change or item.total or 1) * way, money=money)
    return item


def _removes_so_many(scanner: Scanner) -> bool:
    """Step over the verb of `remove 2 torches`. With no number it takes them all."""
    end = OFF.end(scanner.folded, scanner.position)
    return end is not None and scanner.folded[end:].lstrip()[:1].isdigit() and opening(scanner, OFF)


def opening(scanner: Scanner, words: Words) -> bool:
    """Step over one of these words, if others follow it."""
    end = words.end(scanner.folded, scanner.position)
    if end is None or not _GOES_ON.match(scanner.folded, end - 1):
        return False
    scanner.position = end
    scanner.skip_space()
    return True


def _name_end(scanner: Scanner) -> int:
    """A thing's name runs up to a count, a sum, an option or the next thing."""
    start = end = scanner.position
    while scanner.match(_WORD):
        if end - start > 2 * MAX_NAME:
            raise LimitError(RosterReason.NAME_TOO_LONG, limit=MAX_NAME)
        end = scanner.position
        if cut := _run_on(scanner, start, end):
            return cut
        if a_sum_follows(scanner) or _amount(scanner, "") or not scanner.folded.startswith(" ", end):
            break
        is_whole = is_measured(scanner.typed[start:end]) and not scanner.folded.startswith(" (", end)
        if is_whole or an_option_follows(scanner, end):
            break
        scanner.position = end + 1
        if _parts_two(scanner, start, end):
            break
        if opening(scanner, AND) and (opening(scanner, ARTICLES) or a_sum_follows(scanner) or _amount(scanner, "")):
            break
        scanner.position = end + 1
    return end


def _counted(scanner: Scanner) -> Item | None:
    runs_on_from_one = scanner.typed[scanner.start : scanner.position].strip()[-1:] not in ",;"
    scanner.position += coinage.and_end(scanner.typed[scanner.position :]) if runs_on_from_one else 0
    opening(scanner, _THE)
    opening(scanner, ARTICLES)
    start = scanner.position
    if (first := _amount(scanner, "")) is None:
        scanner.position = start
    scanner.skip_space()
    opening(scanner, MORE)
    start = scanner.position
    if (name := scanner.quoted()) is None:
        end = _name_end(scanner)
        name, scanner.position = scanner.typed[start:end], end
        _require_a_name(scanner, start, first)
        name = _as_had(scanner, name, (first.total or first.change or 1) if first else 1)
    end = scanner.position
    if not (name := as_name(name)):
        return None
    if first:
        return Item(name, 0) if first.total == 0 else Item(name, change=first.change or first.total)
    if a_sum_follows(scanner) or (item := _amount(scanner, name)) is None:
        scanner.position = end
        return Item(name)
    return item


def _run_on(scanner: Scanner, start: int, end: int) -> int | None:
    """Where one of the command's options, or a count in words, is run on to a Thai name."""
    text = scanner.folded
    found = (each.start() for each in _RUN_ON.pattern.finditer(text, start + 1, end))
    options = [at for at in found if text[at - 1] != " " and scanner.reach(at) > at]
    counts = (each.start() for words in (MORE, PIECES) for each in words.pattern.finditer(text, start + 2, end))
    spelt = (each.start() for each in CARDINALS.pattern.finditer(text, start + 2, end) if PIECES.end(text, each.end()))
    probe = partial(Scanner, scanner.scene, scanner.typed)
    amounts = (at for at in (*counts, *spelt) if runs_on(text, at) and _amount(probe(at), ""))
    return min([*options, *amounts], default=None)


def is_measured(name: str) -> bool:
    """It ends as `rope 10 m` does."""
    found = _MEASURED.search(fold(name))
    return found is not None and MEASURES.end(found[1]) == len(found[1])


def _parts_two(scanner: Scanner, start: int, end: int) -> bool:
    """The `and` of `rope and torch` does. That of `flint and steel`, or of a thing that somebody has, does not."""
    text = scanner.folded
    if AND.end(text, end + 1) is None or any(each.start() < end < each.end() for each in _PAIRS.within(text)):
        return False
    had = (name for each in at_hand.stores(scanner) for name in each)
    return not any(text.startswith(fold(each), start) and start + len(each) > end for each in had)


def _as_had(scanner: Scanner, name: str, count: int) -> str:
    if (listed := as_listed(name, count)) == name:
        return name
    return name if any(same(name, each) in each for each in at_hand.stores(scanner)) else listed


def an_option_follows(scanner: Scanner, space: int) -> bool:
    """Or a note, or a polite word."""
    following = (small_word_end(scanner.folded, space + 1) or space) + 1
    closes = _CLOSES.match(scanner.folded, space) or filler_end(scanner.folded, space + 1)
    return bool(closes) or any(scanner.reach(at) > at for at in (space + 1, following))


def as_listed(name: str, count: int = 1) -> str:
    """A new thing as a list has it, in a language that gives it another ending after a verb or a number."""
    endings = _AFTER_A_NUMBER if count > 1 else _AFTER_A_VERB
    pairs = [each.split(">") for each in endings.languages if ">" in each]
    first, _, rest = name.partition(" ")
    pair = next((each for each in pairs if first.endswith(each[0]) and len(first) > len(each[0]) + 1), None)
    later = as_listed(rest, count) if pair in pairs[:2] else rest
    if pair is None or (pair in pairs[:2] and later == rest):
        return name
    return f"{first.removesuffix(pair[0])}{pair[1]} {later}".strip()


def _require_a_name(scanner: Scanner, start: int, first: Item | None) -> None:
    """A count or a sum that could not be read must not pass for part of a new thing's name."""
    bare = _REMARK.sub("", scanner.folded[start : scanner.position])
    typed, text = scanner.typed[start : scanner.position], N_("I can't read “{text}” as a thing and its count.")
    is_unread = _UNREAD_COUNT.search(bare) or (_UNREAD_SUM.search(bare) and (first or re.search("[0-9]", bare)))
    if is_unread and not any(typed in each for each in at_hand.stores(scanner)):
        as_typed = scanner.retyped(start, scanner.position, f'"{as_name(typed)}"')
        label = scanner.scene.t.say("It is the thing's name")
        raise Complaint(Kind.SYNTAX, text, text=typed, buttons=[Button(label, as_typed)])


def _sum(scanner: Scanner) -> Item | None:
    """`-10$` or `dollars 5`, if that is all that there is to the item."""
    start, given = scanner.position, None
    with suppress(Complaint):
        given = sums.read(scanner)
    if given is None or not given.typed or not sums.ends_here(scanner):
        return None
    change = sums.in_gold(scanner.scene, given) if scanner.folded[start].isdigit() else None
    if change and not any(given.typed in each for each in at_hand.stores(scanner)):
        return Item(given.typed, change=given.hundredths // CENTS, money=change)
    money = given if sums.is_money(scanner.scene.table.campaign, given) else None
    count, part = divmod(given.hundredths, CENTS)
    if part and not money:
        raise sums.not_ours(given)
    stated = not given.sign and scanner.folded[start].isalpha() and not scanner.folded[scanner.position - 1].isalpha()
    return Item(given.typed, count if stated else None, None if stated else count * (given.sign or 1), money)


def a_sum_follows(scanner: Scanner) -> bool:
    """In `rope 5 dollars` the number is not the rope's. The cursor stays where it is."""
    start, guessed = scanner.position, scanner.guessed
    scanner.skip_space()
    found = _SUM_STARTS.match(scanner.folded, scanner.position) and _sum(scanner)
    scanner.position, scanner.guessed = start, guessed
    return isinstance(found, Item) and found.money is not None


def with_its_count(scanner: Scanner, name: str) -> Item:
    """The thing whose name ends at the cursor."""
    return _amount(scanner, name) or Item(name)


def last_count(scanner: Scanner) -> int | None:
    """One that ends the command, apart from its thing."""
    if a_sum_follows(scanner):
        return None
    start = scanner.position
    if (item := _amount(scanner, "")) is None:
        scanner.position = start
        item = Item("", number) if (number := sums.spoken(scanner)) else None
    return item.total if item and not without_tail(scanner.typed[scanner.position :]) else None


ITEM = Option(None, _item, Term("placeholder in help", "THING +1"), repeats=True, fallback=True)


def _had(scanner: Scanner) -> Item | None:
    """A thing that somebody has, which can therefore be told in the middle of a sentence."""
    had, start = [name for each in at_hand.stores(scanner) for name in each], scanner.position
    word = _WORD.match(scanner.folded, start)
    whole = max((each for each in had if scanner.folded.startswith(fold(each), start)), key=len, default="")
    if whole and runs_on(scanner.folded, end := start + len(whole)) and scanner.reach(end) > end:
        scanner.position = end
        return Item(whole)
    if not word or len(word[0]) < _SHORTEST_PART or (item := _item(scanner)) is None:
        return None
    return item if same(item.name, had) in had else None


HAD = Option(None, _had, repeats=True)


def given_in(args: Args) -> list[Given]:
    return [each for each in args.given if each.option in (ITEM, HAD)]


def is_money(item: Item, had: Collection[str]) -> bool:
    """A thing that is stored under the money's name stays a thing."""
    return item.money is not None and (bool(item.money.hundredths % CENTS) or same(item.name, had) not in had)


def hundredths(item: Item) -> int:
    """Of an item that is money, with its sign."""
    return item.money.hundredths * (item.money.sign or 1) if item.money else 0


def meant(typed: str, had: list[str], args: Args) -> str:
    """One of these, by its start, one of its words or another case of it."""
    in_pieces = typed[PIECES.end(fold(typed)) or 0 :].strip()
    if len(found := matching(typed, had) or matching(in_pieces, had)) == 1:
        return found[0]
    if found:
        raise names.ambiguous(args.scanner, *place(args, typed, args.scanner.start), found)
    ask_if_in_part(typed, had, args)
    raise NotFoundError(BelongingsReason.NO_SUCH_THING, text=typed)


def ask_if_in_part(typed: str, had: list[str], args: Args) -> None:
    """`stick of dynamite` or `rope to the smith`, from one who has dynamite or a rope."""
    words = (word for word in (coinage.core(typed), *typed.split()) if len(word) >= _SHORTEST_PART)
    if found := [*dict.fromkeys(each for word in words for each in matching(word, had))]:
        offers = names.choices(args.scanner, *place(args, typed, args.scanner.start), found)
        text = N_("There is no “{text}” here. Did you mean {name}?")
        raise Complaint(Kind.NOT_FOUND, text, text=typed, name=found[0], buttons=offers)


def place(args: Args, name: str, start: int) -> tuple[int, int]:
    """Where a thing's name was typed, from here on, though it has since lost an ending or a double quote."""
    typed = args.scanner.typed
    if (at := typed.find(name, start)) >= 0:
        return at, at + len(name)
    words = (re.escape(each[:-2]).replace("'", ".") + "[^ ,;]*" for each in name.split())
    found = re.compile(" ".join(words)).search(typed, start)
    return found.span() if found else (start, start)


def _are_one(shorter: str, longer: str) -> bool:
    return bool(matching(longer, [shorter]) or (len(shorter) == len(longer) and matching(shorter, [longer])))


def same(name: str, had: Collection[str]) -> str:
    """The thing of which this name is only another case or number, or else the name itself."""
    pairs = ((each, sorted((name, each), key=len)) for each in had if each.count(" ") == name.count(" "))
    found = [each for each, (shorter, longer) in pairs if _are_one(shorter, longer)]
    return names.existing(name, found) if len(found) != 1 else found[0]


def to_add(scene: Scene, name: str, had: Collection[str]) -> str:
    """The name to put a thing under: as its holder has it, or else as the day's supplies do."""
    return known if (known := same(name, had)) in had else same(name, scene.table.campaign.supplies)
