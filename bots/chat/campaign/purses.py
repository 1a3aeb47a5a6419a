"""`/money`, `/pay` and `/split`."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from bots.chat.model.complaint import Complaint
from bots.chat.model.reply import Button, Line, Reply, clip
from bots.chat.parse import names, values
from bots.chat.parse.likeness import matching
from bots.chat.parse.options import Args, Option, flag
from bots.chat.parse.scanner import Scanner
from bots.chat.parse.small_words import small_word_end
from bots.chat.text.folding import fold
from bots.chat.text.layout import dotted, faint, plain, rows, strong
from bots.chat.text.politeness import without_tail
from bots.chat.text.translator import N_
from bots.chat.text.words import Words
from bots.chat.toolkit import actors, asking, buttons, free_text, sums, vocabulary
from bots.chat.toolkit.action import Action, View
from bots.chat.toolkit.campaign import CURRENCY, EACH_ONE, MONEY, PARTY
from bots.chat.toolkit.command import Command
from bots.chat.toolkit.context import Context
from bots.chat.toolkit.mentions import spelt_out
from bots.chat.toolkit.scene import Scene
from bots.chat.toolkit.sheets import showing, things
from bots.chat.toolkit.sheets.arming import holders
from bots.chat.toolkit.sheets.stocking import FROM_PARTY
from engine.campaign import heroes, money
from engine.errors import Kind
from engine.roster import Character

SPLIT_WORDS = Words("command", "split, share out, divide")
EARN = Words("command", "earn, earned")
DEDUCT = Words("command", "deduct")
PAY_WORDS = Words("command", "pay")
TRANSFER = Words("command", "repay, pay back")
MOST_LINES = 20
_SHORTEST_NAME = 3
_MOST_PAYEES = 3
_SUM = Option(None, sums.read_with_any_name, "+50")
_PRICE = Option(None, sums.read, "10")
_PARTY = flag(PARTY)
_WAY = Option(
    None,
    values.one_of(
        {Words("money option", "add, gain, get, got"): 1, Words("money option", "subtract, lose, lost, spent"): -1}
    ),
)
_EVENLY = Words("money option", "evenly, equally, between, among, loot, us")
_WHO = Option(None, names.target, actors.SOME_NAME)
_PAYEE = Option(None, spelt_out, actors.SOME_NAME)
_PAYER = Option(vocabulary.AS, spelt_out, actors.SOME_NAME)
"""Its word may as well start what the payment is for."""
_CURRENCY = Option(CURRENCY, names.new_name, "$")
_BEFORE_THE_SUM = re.compile(f"[^0-9{sums.SIGNS}#]+")


def _for_what(scanner: Scanner) -> str | None:
    """Words that say what a payment is for, before its sum or after it."""
    start, scanner.coined = scanner.position, True
    if re.search("[0-9]", scanner.folded[scanner.start : start]):
        text = values.rest(scanner)
    else:
        text = scanner.typed[start : scanner.position].strip() if scanner.match(_BEFORE_THE_SUM) else None
    if FROM_PARTY.words and (whose := FROM_PARTY.words.pattern.search(scanner.folded, start + 1, scanner.position)):
        text, scanner.position = scanner.typed[start : whose.start()].strip(), whose.start()
    return text


_FOR_WHAT = Option(None, _for_what, fallback=True, repeats=True)


@dataclass(frozen=True, slots=True)
class Dealing:
    sheets: list[Character]
    """None at all for the party."""
    given: sums.Sum | None = None
    """With no sign it is the new total."""
    payee: Character | None = None
    currency: str | None = None
    """The money's new name."""


def _whose(scene: Scene, args: Args, *, changing: bool) -> list[Character]:
    state, name = scene.state, args.get(_WHO) or args.get(actors.ACTOR) or args.get(_PAYER)
    everyone = actors.EVERYONE in args or (EACH_ONE in args and not name)
    party = _PARTY in args or FROM_PARTY in args
    if sum(map(bool, (name, party, everyone))) > 1:
        raise Complaint(Kind.SYNTAX, "Say whose it is once: a character's, or the party's.")
    if everyone:
        return heroes.somebody(state)
    if party or not (name or scene.above or state.active_of(scene.sender)):
        if changing and not party:
            others = (each.name for each in state.present() if scene.table.may_control(scene.sender, each))
            offers = [
                buttons.retyped(args, scene.t.say("The party"), PARTY),
                *buttons.with_each(args, vocabulary.AS, others),
            ]
            raise asking.ask(N_("Whose is it? Pick one."), offers)
        return []
    return holders(scene, name)


def _read(scene: Scene, args: Args) -> Dealing:
    given, currency = args.get(_SUM), args.get(_CURRENCY)
    sheets = _whose(scene, args, changing=given is not None)
    if currency and scene.table.campaign.currency:
        scene.table.require_gm(scene.sender)
    if given:
        actors.controlled(scene, sheets)
        given = given._replace(sign=given.sign or args.get(_WAY, {EARN: 1, DEDUCT: -1}.get(args.words, 0)))
        if not given.sign and sheets[1:] and any(each.money for each in sheets) and asking.YES not in args:
            as_it_is = asking.confirmed(args, scene.t.say("Set it to {n}", n=sums.text(scene, given.hundredths)))
            offers = [_signed(args, _SUM, "+"), _signed(args, _SUM, "-"), as_it_is]
            raise asking.ask(N_("Is that on top of what each has, or in its place?"), offers)
    elif args.words != MONEY:
        raise Complaint(Kind.SYNTAX, "How much money?")
    return Dealing(
        sheets, given and sums.require_ours(scene, given), None, currency and sums.currency_of(scene, currency)
    )


def _signed(args: Args, option: Option[sums.Sum], sign: str) -> Button:
    """The command with that sign before its sum."""
    given = next(each for each in args.given if each.option is option)
    label = sign + sums.text(args.scanner.scene, given.value.hundredths)
    return Button(label, args.scanner.retyped(given.opening, given.opening, sign))


def _ask_if_for_a_hero(scene: Scene, args: Args, payers: Sequence[Character], price: sums.Sum) -> None:
    """In `/pay doc 20` the word could be any part of Doc Holliday. A transfer always has somebody who gets it."""
    if _PAYEE in args or asking.YES in args:
        return
    others = [each.name for each in scene.state.heroes() if all(each is not payer for payer in payers)]
    what = fold(" ".join(args.all(_FOR_WHAT)))
    words = [word[small_word_end(word, 0) or 0 :] for word in what.split()]
    parts = [word for word in (*what.split(), *words) if len(word) >= _SHORTEST_NAME]
    meant = [name for name in others if any(word in fold(name) or matching(word, [name]) for word in parts)]
    if meant or args.words == TRANSFER:
        payer = (vocabulary.AS, names.quoted(payers[0].name)) if payers else (PARTY,)
        offers = [
            scene.button(name, PAY_WORDS, sums.written(price.hundredths), names.quoted(name), *payer)
            for name in (meant or others if len(payers) < 2 else [])[:_MOST_PAYEES]
        ]
        spend = buttons.retyped(args, scene.t.say("Just spend it"), vocabulary.YES)
        raise asking.ask(N_("Who gets the money?"), [*offers, spend])


def _may_be_a_coin(what: str, price: sums.Sum) -> bool:
    """The `ep` of `5 ep for a room`."""
    word = fold(what.partition(" ")[0])
    return (
        not price.typed
        and word.isalpha()
        and len(word) == 2
        and not (small_word_end(word, 0) or vocabulary.AS.end(word))
    )


def _read_payment(scene: Scene, args: Args) -> Dealing:
    if (price := args.get(_PRICE)) is None:
        raise Complaint(Kind.SYNTAX, "Pay how much?")
    sheets = actors.controlled(scene, _whose(scene, args, changing=True))
    had = sheets[0].gear if sheets else scene.state.stock
    if not price.typed and things.same(what := args.get(_FOR_WHAT, ""), had) in had:
        raise sums.not_ours(price._replace(typed=what))
    payee = actors.single(args, _PAYEE, scene.state.named(name)) if (name := args.get(_PAYEE)) else None
    _ask_if_for_a_hero(scene, args, sheets, sums.require_ours(scene, price))
    what = " ".join(args.all(_FOR_WHAT))
    if asking.YES not in args and (_may_be_a_coin(what, price) or not free_text.is_only_a_remark(scene, what)):
        label = scene.t.say("Just spend it") + f": {sums.text(scene, price.hundredths)}"
        offer = buttons.retyped(args, label, vocabulary.YES)
        raise asking.ask(N_("“{text}” may change who pays, or how much. I only note it down."), [offer], text=what)
    if any(each is payee for each in sheets):
        raise Complaint(Kind.RULE, "{name} has it already.", name=name)
    return Dealing(sheets, sums.require_ours(scene, price)._replace(sign=-1), payee)


def _play(ctx: Context, order: Dealing) -> tuple[Dealing, list[int]]:
    """Also gives what each had."""
    purses: Sequence[Character | None] = order.sheets or [None]
    before = [(each or ctx.state).money for each in purses]
    if order.currency is not None:
        ctx.table.campaign.currency = order.currency
    if given := order.given:
        sums.adopt(ctx.table.campaign, given)
        for sheet in purses:
            sums.require_enough(ctx, sheet, -given.sign * given.hundredths)
            if order.payee:
                money.transfer(sheet or ctx.state, order.payee, given.hundredths)
            elif given.sign:
                money.add(sheet or ctx.state, given.sign * given.hundredths)
            else:
                money.put(sheet or ctx.state, given.hundredths)
    return order, before


def _purse_lines(view: View, sheets: Sequence[Character], *, party: bool) -> list[Line]:
    lines = [plain(f"{each.name}: {sums.text(view, each.money)}") for each in sheets[:MOST_LINES] if view.sees(each)]
    return lines + [plain(f"{view.t.say('The party')}: {sums.text(view, view.state.money)}")] * party


def _show(view: View, outcome: tuple[Dealing, list[int]]) -> Reply:
    t, (order, before), state = view.t, outcome, view.state
    if not all(map(view.sees, order.sheets)):
        return showing.unseen(view, order.sheets)
    now = [each.money for each in order.sheets] or [state.money]
    whose = [each.name for each in order.sheets] or [t.say("The party")]
    sums_of = [
        sums.changed(view, old, new) if order.given else sums.text(view, new)
        for old, new in zip(before, now, strict=True)
    ]
    first, *more = [f"{name}: {text}" for name, text in zip(whose, sums_of, strict=True)]
    if order.given:
        others = _purse_lines(view, [order.payee] if order.payee else [], party=False)
    else:
        rest = [each for each in state.heroes() if each.name not in whose and (each.money or not each.ally)]
        others = _purse_lines(view, rest, party=bool(order.sheets and state.money))
    share = view.button(t.say("Split the party's money"), SPLIT_WORDS) if state.money and state.present() else None
    changed = order.given or order.currency is not None
    own, mine = state.active_of(view.sender), None
    if own and not (order.sheets or view.is_gm) and order.given and 0 < now[0] - before[0] <= own.money:
        others.append(faint(t.say("It came out of nobody's purse.")))
        label = t.say("Out of the purse of {name}", name=own.name)
        mine = view.button(label, PAY_WORDS, sums.written(now[0] - before[0]), vocabulary.AS, names.quoted(own.name))
    return Reply(
        headline=f"{sums.ICON} {first}",
        caption=clip(dotted(without_tail(" ".join(view.args.all(_FOR_WHAT))), view.label), showing.SHORT_NOTE),
        body=(*map(strong, more[:MOST_LINES]), *others),
        buttons=rows([mine, None if order.given and order.sheets else share, buttons.undo(view) if changed else None]),
        result={"money": sums.number(now[0])},
    )


def _idle(scanner: Scanner) -> bool | None:
    return sums.skip_currency(scanner) or any(map(scanner.word, (_EVENLY, PARTY, vocabulary.ALL))) or None


def _read_split(scene: Scene, args: Args) -> sums.Sum | None:
    """With a plus the sum is new, and with none it is part of what the party has."""
    if (given := args.get(_PRICE)) is None:
        return None
    if EACH_ONE in args:
        given = given._replace(hundredths=given.hundredths * len(heroes.somebody(scene.state)))
    if given.sign < 0 or (not given.sign and given.hundredths > scene.state.money):
        offer = None if given.sign else _signed(args, _PRICE, "+")
        text = N_("The party has {had}. Is this new money?")
        raise asking.ask(text, [offer], had=sums.text(scene, scene.state.money))
    return sums.require_ours(scene, given)


def _split(ctx: Context, given: sums.Sum | None) -> tuple[int, list[Character]]:
    if given and given.sign:
        sums.adopt(ctx.table.campaign, given)
        money.add(ctx.state, given.hundredths)
    if not (share := money.split(ctx.state, given and given.hundredths)):
        raise Complaint(Kind.RULE, "The party has no money to split.\nAdd some first: `/money party +100`")
    return share, heroes.living(ctx.state)


def _show_split(view: View, outcome: tuple[int, list[Character]]) -> Reply:
    share, sheets = outcome
    return Reply(
        headline=f"{sums.ICON} {view.t.say('{sum} each', sum=sums.text(view, share))}",
        caption=view.label,
        body=tuple(_purse_lines(view, sheets, party=bool(view.state.money))),
        buttons=rows([buttons.undo(view)]),
        result={"money": sums.number(view.state.money), "share": sums.number(share)},
    )


MONEY_COMMAND = Command(
    words=MONEY,
    also=(EARN, DEDUCT),
    run=Action(_read, _play, _show),
    summary=N_("Show or change a character's money, or the party's"),
    examples=(N_("/money"), N_("/money +50"), N_("/money party 100"), N_("/money name gold")),
    options=(_SUM, _WHO, _PARTY, actors.ACTOR, actors.EVERYONE, EACH_ONE, _WAY, _CURRENCY, asking.YES),
    keywords=Words("keywords", "dollars, gold, coins, wallet, wealth, funds, balance, earn, how much"),
    gives_way=True,
)
PAY = Command(
    words=PAY_WORDS,
    also=(TRANSFER,),
    run=Action(_read_payment, _play, _show),
    summary=N_("Spend money"),
    examples=(N_("/pay 10"), N_("/pay 7.50 for the room")),
    options=(_PRICE, _PAYEE, _PARTY, FROM_PARTY, _PAYER, actors.EVERYONE, EACH_ONE, asking.YES, _FOR_WHAT),
    keywords=Words("keywords", "bribe, fee, rent, toll, tip"),
    gives_way=True,
)
SPLIT = Command(
    words=SPLIT_WORDS,
    run=Action(_read_split, _split, _show_split),
    summary=N_("Split the party's money evenly among the heroes"),
    examples=(N_("/split"),),
    options=(_PRICE, EACH_ONE, Option(None, _idle, repeats=True)),
    keywords=Words("keywords", "share the loot, divvy, equal shares"),
    gives_way=True,
)
