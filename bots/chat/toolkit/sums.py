"""Reads and shows sums of money. A currency's sign and its words in every language are one name."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from bots.chat.model.complaint import Complaint
from bots.chat.parse import values
from bots.chat.parse.likeness import matching
from bots.chat.parse.scanner import Scanner, Surroundings
from bots.chat.parse.small_words import AND, small_word_end
from bots.chat.text.folding import LETTER, THAI, fold
from bots.chat.text.numbers import MINUS, PLUS
from bots.chat.text.politeness import filler_end, without_closing
from bots.chat.text.translator import Term, Translator
from bots.chat.text.words import Words
from bots.chat.toolkit import free_text
from bots.chat.toolkit.scene import Scene
from engine.bounds import MAX_NAME
from engine.campaign.money import CENTS
from engine.campaign.state import Campaign
from engine.dice.limits import whole_number
from engine.errors import Kind
from engine.roster import Character
from locales import facts

ICON = "💰"
ANY_MONEY = Words("word for money in any currency", "money, cash")
_IN_OWN_WORDS = Term("sum in a currency that the table named", "{sum} {currency}")
_TO_A_GOLD = {"silver": 10, "copper": 100}
_SHORTEST_NAME = 3


@dataclass(frozen=True, slots=True)
class Currency:
    id: str
    """As it is stored: its sign, if it has one."""
    words: Words
    shown: Callable[[Translator, str, int], str]
    """Given the sum in figures, and a whole number that takes the same grammar."""


def _fixed(template: Term) -> Callable[[Translator, str, int], str]:
    return lambda t, figures, n: t.say(template, sum=figures)


EVERYDAY = (
    Currency("$", Words("currency", "dollars, dollar, bucks, usd"), _fixed(Term("sum", "${sum}"))),
    Currency("₽", Words("currency", "roubles, rouble, rubles, ruble, rub"), _fixed(Term("sum", "{sum} ₽"))),
    Currency("\N{THAI CURRENCY SYMBOL BAHT}", Words("currency", "baht, thb"), _fixed(Term("sum", "{sum} baht"))),
)
"""These are money even among things, until the table has named its own."""
_KNOWN = (
    *EVERYDAY,
    Currency("€", Words("currency", "euros, euro"), _fixed(Term("sum", "{sum} €"))),
    Currency("£", Words("currency", "pounds, pound"), _fixed(Term("sum", "£{sum}"))),
    Currency("gold", Words("currency", "gold, gp, gold pieces, gold coins"), _fixed(Term("sum", "{sum} gold"))),
    Currency(
        "silver", Words("currency", "silver, sp, silver pieces, silver coins"), _fixed(Term("sum", "{sum} silver"))
    ),
    Currency("copper", Words("currency", "copper, cp, coppers"), _fixed(Term("sum", "{sum} copper"))),
    Currency(
        "coins", Words("currency", "coins, coin"), lambda t, sum, n: t.plural("{sum} coin", "{sum} coins", n, sum=sum)
    ),
    Currency(
        "doubloons",
        Words("currency", "doubloons, doubloon"),
        lambda t, sum, n: t.plural("{sum} doubloon", "{sum} doubloons", n, sum=sum),
    ),
    Currency("caps", Words("currency", "caps"), lambda t, sum, n: t.plural("{sum} cap", "{sum} caps", n, sum=sum)),
    Currency(
        "hryvnias",
        Words("currency", "hryvnias"),
        lambda t, sum, n: t.plural("{sum} hryvnia", "{sum} hryvnias", n, sum=sum),
    ),
    Currency(
        "crowns",
        Words("currency", "crowns"),
        lambda t, sum, n: t.plural("{sum} crown", "{sum} crowns", n, sum=sum),
    ),
    Currency(
        "credits",
        Words("currency", "credits, credit"),
        lambda t, sum, n: t.plural("{sum} credit", "{sum} credits", n, sum=sum),
    ),
)
OTHER_COINS = Words(
    "currency that is kept under the word that was typed",
    "ducats, florins, piastres, pesos, francs, guilders, thalers, dinars, dirhams, drachmas, denarii, sesterces, "
    "shillings, guineas, sovereigns, rupees, yen, yuan, lire, zloty, septims, orens, gil, zenny, eddies, nuyen, scrip",
)
SIGNS = "".join(each.id for each in _KNOWN if len(each.id) == 1)
_MULTIPLE = values.one_of({Words("number", "hundred"): 100, Words("number", "thousand"): 1000})
_CENTS = Words("hundredths of any money", "cents, cent")
_SMALL_CHANGE = re.compile(r" ([0-9]{1,2})")
_COUNT_OF_COINS = re.compile(r" ([0-9]{1,6}) ?")
_SIGN = re.compile(r"([-+]) ?")
_FIGURES = re.compile(
    r"(?P<whole>[1-9][0-9]{0,2}(?:(?:,[0-9]{3})+|(?: [0-9]{3})+)(?![0-9])|[0-9]+)(?:[.,](?P<part>[0-9]+))?"
    r"(?![0-9]|[dk][0-9%])"
)
_MORE_FIGURES = re.compile(r"[.,][0-9]")
_WORD = re.compile(rf"[{LETTER}{THAI}]+")
_COLON = re.compile(r":? ?")


class Sum(NamedTuple):
    hundredths: int
    sign: int = 0
    """1 or −1 if it was written with one."""
    currency: str = ""
    """As it would be stored. Empty when none was named."""
    typed: str = ""
    """The word or the sign that named it."""


def _name(scanner: Scanner) -> tuple[str, str] | None:
    """The currency that is next, and its word as typed. One that the table made up answers in any of its cases."""
    start, text, own = scanner.position, scanner.folded, scanner.scene.table.campaign.currency
    ends = [(each.words.end(text, start) or 0, each.id) for each in _KNOWN]
    ends += ((start + 1, each.id) for each in _KNOWN if len(each.id) == 1 and text.startswith(each.id, start))
    ends.append((ANY_MONEY.end(text, start) or 0, ""))
    if own and (word := _WORD.match(text, start)) and _is_own(word[0], fold(own)):
        ends.append((word.end(), own))
    elif own and re.compile(rf"{re.escape(fold(own))}(?![{LETTER}])").match(text, start):
        ends.append((start + len(own), own))
    if end := OTHER_COINS.end(text, start):
        ends.append((end, scanner.typed[start:end]))
    end, currency = max(ends, key=lambda each: each[0])
    scanner.position = end or start
    return (currency, scanner.typed[start:end]) if end else None


def _is_own(word: str, own: str) -> bool:
    shorter, longer = sorted((word, own), key=len)
    near = len(shorter) >= _SHORTEST_NAME and len(longer) - len(shorter) < _SHORTEST_NAME
    return word == own or (near and bool(matching(longer, [shorter]) or matching(shorter, [longer])))


def skip_currency(scanner: Scanner) -> bool:
    """Step over the table's money by its name."""
    start, named = scanner.position, _name(scanner)
    is_ours = named is not None and named[0] in ("", scanner.scene.table.campaign.currency)
    scanner.position = scanner.position if is_ours else start
    return is_ours


def currency_of(scene: Surroundings, word: str) -> str:
    """What to store for a word that is the money's name, known or not."""
    scanner = Scanner(scene, word)
    named = _name(scanner)
    return named[0] if named and scanner.position == len(word) else word


def _sign(scanner: Scanner) -> int:
    if found := scanner.match(_SIGN):
        return -1 if found[1] == "-" else 1
    sign = -1 if scanner.match(MINUS.pattern) else 1 if scanner.match(PLUS.pattern) else 0
    if sign:
        scanner.skip_space()
    return sign


def spoken(scanner: Scanner) -> int | None:
    """`two hundred`, `a thousand` or `five`."""
    number = values.number(scanner)
    end = scanner.position
    scanner.skip_space()
    if times := _MULTIPLE(scanner):
        scanner.guessed = False
        return (number or 1) * times
    scanner.position = end
    return number


def _figures(scanner: Scanner) -> int | None:
    """A comma before three digits groups thousands, and before one or two is decimal."""
    start = scanner.position
    if (found := scanner.match(_FIGURES, dice=True)) is None:
        number = spoken(scanner)
        return None if number is None else number * CENTS
    part = found["part"] or ""
    if len(part) > 2 or _MORE_FIGURES.match(scanner.folded, scanner.position):
        scanner.position = start
        raise Complaint(Kind.SYNTAX, "“{text}” is no sum.\nWrite it like 1200 or 7.50.", text=scanner.typed[start:])
    hundredths = whole_number(re.sub("[ ,]", "", found["whole"])) * CENTS + int(part.ljust(2, "0"))
    end = scanner.position
    scanner.skip_space()
    if (times := _MULTIPLE(scanner)) is None:
        scanner.position = end
    return hundredths * (times or 1)


def read(scanner: Scanner) -> Sum | None:
    """`50`, `-7.5`, `$1,200`, `+50 dollars` or `dollars -5`."""
    sign = _sign(scanner)
    if named := _name(scanner):
        scanner.match(_COLON)
        sign = sign or _sign(scanner)
    if (hundredths := _figures(scanner)) is None:
        return None
    end = scanner.position
    scanner.skip_space()
    if not (named and named[0]) and (after := _name(scanner)):
        named, end = after, scanner.position
    scanner.position, scanner.guessed = end, scanner.guessed and not named
    if named and (cents := scanner.match(_SMALL_CHANGE)) and scanner.word(_CENTS):
        hundredths, end = hundredths + int(cents[1]), scanner.position
    scanner.position = end
    if named and named[0] == "gold" and scanner.scene.table.campaign.currency in ("", "gold"):
        hundredths += _lesser_coins(scanner)
    return Sum(hundredths, sign, *(named or ()))


def _lesser_coins(scanner: Scanner) -> int:
    """The `3 sp and 5 cp` after some gold, in hundredths of it. `3 silver rings` are none."""
    hundredths = 0
    for metal, parts in _TO_A_GOLD.items():
        end = scanner.position
        scanner.word(AND)
        found = scanner.match(_COUNT_OF_COINS)
        named = _name(scanner) if found else None
        if found and named and named[0] == metal and not _a_noun_follows(scanner):
            hundredths += int(found[1]) * CENTS // parts
        else:
            scanner.position = end
    return hundredths


def _a_noun_follows(scanner: Scanner) -> bool:
    after = scanner.position + scanner.folded.startswith(" ", scanner.position)
    return bool(_WORD.match(scanner.folded, after)) and not (
        small_word_end(scanner.folded, after) or ends_here(scanner)
    )


def ends_here(scanner: Scanner) -> bool:
    """Nothing follows but another item or another option, as against the `rings` of `5 gold rings`."""
    text, end = scanner.folded, scanner.position
    after = end + text.startswith(" ", end)
    small = small_word_end(text, after) or after
    places = (after, small + text.startswith(" ", small))
    closes = text[after : after + 1] in ",;#^" or filler_end(text, after) or AND.end(text, after)
    return bool(closes) or any(scanner.reach(each) > each for each in places)


def read_with_any_name(scanner: Scanner) -> Sum | None:
    """As `read`, where a lone word after the number can only be a currency: `50 caps`."""
    if (given := read(scanner)) is None or given.typed or ends_here(scanner):
        return given
    end = scanner.position
    scanner.skip_space()
    start, word = scanner.position, scanner.match(_WORD)
    typed = without_closing(scanner.typed[start : word.end()]) if word else ""
    if word and ends_here(scanner) and len(typed) <= MAX_NAME and not free_text.names_nothing(typed):
        return given._replace(currency=typed, typed=typed)
    scanner.position = end
    return given


def is_made_up(scene: Surroundings, given: Sum) -> bool:
    """It would give the table's money a name that no currency has."""
    is_known = OTHER_COINS.end(fold(given.currency)) or any(given.currency == each.id for each in _KNOWN)
    return bool(given.currency) and not (is_known or scene.table.campaign.currency)


def not_ours(given: Sum) -> Complaint:
    return Complaint(
        Kind.RULE,
        "“{text}” is not this table's money, so it is counted among the things, in whole numbers.\n"
        "To change what the money is called: `/money name gold`",
        text=given.typed,
    )


def in_gold(scene: Surroundings, given: Sum) -> Sum | None:
    """Silver and copper are small change where the money is gold."""
    parts = _TO_A_GOLD.get(given.currency) if scene.table.campaign.currency == "gold" else None
    if not parts or given.hundredths % parts:
        return None
    return given._replace(hundredths=given.hundredths // parts, currency="gold")


def require_ours(scene: Surroundings, given: Sum) -> Sum:
    """Coins are any money."""
    if change := in_gold(scene, given):
        return change
    if given.currency == "coins" and scene.table.campaign.currency:
        return given._replace(currency=scene.table.campaign.currency)
    if given.currency and scene.table.campaign.currency not in ("", given.currency):
        raise not_ours(given)
    return given


def require_enough(scene: Scene, sheet: Character | None, hundredths: int) -> None:
    """Refuse with what there is: on that sheet, if it may be shown, or with the party."""
    had = (sheet or scene.state).money
    if had < hundredths and (sheet is None or scene.sees(sheet)):
        raise Complaint(
            Kind.RULE,
            "Not enough money. {name}: {had}, and that takes {sum}.",
            name=sheet.name if sheet else scene.t.say("The party"),
            had=text(scene, had),
            sum=text(scene, hundredths),
        )


def is_money(campaign: Campaign, given: Sum) -> bool:
    """Whether a sum that stands among things is the table's money. A second currency is a thing."""
    if not (given.typed and given.currency):
        return bool(given.typed)
    return (
        given.currency == campaign.currency
        if campaign.currency
        else any(given.currency == each.id for each in EVERYDAY)
    )


def adopt(campaign: Campaign, given: Sum) -> None:
    """The money's name is whatever the table first wrote."""
    if given.currency and not campaign.currency:
        campaign.currency = given.currency


def figures(t: Translator, hundredths: int) -> str:
    whole, part = divmod(hundredths, CENTS)
    point = facts(t.language).decimal_point
    grouped = f"{whole:,}".replace(",", "," if point == "." else "\N{NO-BREAK SPACE}")
    return f"{grouped}{point}{part:02}" if part else grouped


def text(scene: Surroundings, hundredths: int) -> str:
    t, own = scene.t, scene.table.campaign.currency
    shown = figures(t, hundredths)
    if known := next((each for each in _KNOWN if each.id == own), None):
        return known.shown(t, shown, 2 if hundredths % CENTS else hundredths // CENTS)
    return t.say(_IN_OWN_WORDS, sum=shown, currency=own) if own else shown


def changed(scene: Surroundings, before: int, after: int) -> str:
    """A sign that comes before the figures is on both sides, and a name after them is said once."""
    now = text(scene, after)
    return f"{figures(scene.t, before) if now[0].isdigit() else text(scene, before)} → {now}"


def number(hundredths: int) -> int | float:
    """For a `result`."""
    return hundredths / CENTS if hundredths % CENTS else hundredths // CENTS


def written(hundredths: int) -> str:
    """For a command, in any language."""
    whole, part = divmod(hundredths, CENTS)
    return f"{whole}.{part:02}" if part else str(whole)
