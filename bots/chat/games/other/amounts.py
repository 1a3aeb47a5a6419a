"""How much a number goes up or down by, as `/hp` and `/adjust` read and roll it."""

import re
from typing import NamedTuple

from bots.chat.model.complaint import Complaint
from bots.chat.model.reply import Button, Line
from bots.chat.parse import names, values
from bots.chat.parse.options import Args, Option, flag
from bots.chat.parse.scanner import Reader, Scanner
from bots.chat.text.dice import notation, working
from bots.chat.text.layout import plain, strong
from bots.chat.text.numbers import MINUS, PLUS
from bots.chat.text.translator import N_, Translator
from bots.chat.text.words import Words
from bots.chat.toolkit import actors
from bots.chat.toolkit.asking import ask
from engine.dice import Expression, Rolled
from engine.errors import Kind

LOSES = Words("word for losing points", "loses, lose, lost")
SPENDS = Words("word for spending points", "spend, spends, use, uses, burn")
TAKES = Words("word for getting something, which with hit points is damage", "takes, take, took, suffers")
GETS = Words("word for getting points that are no hit points", "gets, get, back, raise")
GAINS = Words("word for gaining points", "gains, gain, regains, regain, recovers, recover, heals, restore")
_OUT_OF = re.compile(r"[0-9]+ ?/")
"""`10/25` is no division."""
_SIGN = re.compile(r"([-+]) ?")


class Amount(NamedTuple):
    sign: int
    """With nought, it is what is left."""
    points: Expression


def _amount(scanner: Scanner) -> Amount | None:
    """`-7`, `+2d4+2` or `12`. The sign is that of the whole."""
    mark = scanner.match(_SIGN)
    sign = int(f"{mark[1]}1") if mark else -1 if scanner.word(MINUS) else int(scanner.word(PLUS))
    scanner.skip_space()
    points = None if _OUT_OF.match(scanner.folded, scanner.position) else values.amount(scanner)
    return None if points is None else Amount(sign, points)


def by_name(read: Reader[str]) -> Reader[str]:
    """Among amounts, a number alone is nobody's."""
    return lambda scanner: None if scanner.folded[scanner.position :][:1].isdigit() else read(scanner)


AMOUNT = Option(None, _amount, "-7")
WHO = Option(None, by_name(names.patient), actors.SOME_NAME, repeats=True)
DIRECTIONS = {flag(LOSES): -1, flag(GAINS): 1}
TAKEN = flag(TAKES)


def given(args: Args, *signs: int) -> Amount | None:
    """With the sign that it has, or that the words around it give."""
    if (amount := args.get(AMOUNT)) is None:
        return None
    ways = {amount.sign, *signs, *(sign for option, sign in DIRECTIONS.items() if option in args)} - {0}
    if len(ways) > 1:
        raise Complaint(Kind.SYNTAX, "These options contradict each other.")
    return amount._replace(sign=sum(ways))


def which_way(args: Args) -> Complaint:
    """For an amount with no sign. The buttons give it one, in place of any verb."""
    scanner, word = args.scanner, args.scanner.scene.t.word(args.words)
    kept = [scanner.typed[each.opening : each.end] for each in args.given if each.option not in (AMOUNT, TAKEN)]
    amount = next(scanner.typed[each.start : each.end] for each in args.given if each.option is AMOUNT)
    offers = (Button(sign + amount, " ".join([f"/{word}", *kept, sign + amount])) for sign in "-+")
    return ask(N_("Are those lost, or gained?"), offers)


def thrown(t: Translator, rolled: Rolled | None) -> tuple[Line, ...]:
    """Nothing for a plain number."""
    if not (rolled and rolled.pools):
        return ()
    return (
        (
            *plain(f"{notation(t, rolled.roll.expression)} "),
            *working(rolled),
            *plain(" = "),
            *strong(str(rolled.total)),
        ),
    )
