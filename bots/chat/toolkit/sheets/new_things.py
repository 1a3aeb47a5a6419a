"""What keeps a thing from being made on a guess: a new name that holds a character, dice or a word of the game asks."""

import re
from collections.abc import Callable, Iterable, Iterator
from itertools import pairwise

from bots.chat.model.complaint import MisreadError
from bots.chat.model.reply import Button
from bots.chat.parse.kinds import kinds_of
from bots.chat.parse.names import quoted
from bots.chat.parse.options import Args, Given
from bots.chat.parse.scanner import QUOTES, Scanner
from bots.chat.parse.small_words import AND, LINKS, small_word_end
from bots.chat.text.alphabet import latin
from bots.chat.text.folding import LETTER, THAI, fold
from bots.chat.text.translator import N_
from bots.chat.text.words import Words
from bots.chat.toolkit import actors, coinage, free_text, mentions, sums
from bots.chat.toolkit.asking import ask, instead
from bots.chat.toolkit.campaign import CURRENCY, EACH_ONE, MONEY, PARTY
from bots.chat.toolkit.scene import Scene
from bots.chat.toolkit.sheets import at_hand, things
from bots.chat.toolkit.sheets.arming import before_off, is_exported
from bots.chat.toolkit.sheets.side_arms import SideArm
from bots.chat.toolkit.sheets.things import Item
from engine.campaign.money import CENTS
from engine.errors import Kind

_OF_THE_GAME = Words(
    "word of the game, which is no thing",
    "level, levelup, advance, xp, exp, experience, edge, hindrance, skill, wound, wounds, fatigue, damage, hp, "
    "hit points, sdc, benny, bennies, power points, bonus, penalty, advantage, disadvantage, turn, initiative, "
    "action, cover, everything, everyone, list, per day, each, as, vs",
)
_ALSO_THINGS = Words(
    "thing whose name starts as a command does",
    "rations, money, bandage, coin, supplies, dice, first aid, table, sheet, "
    "journal, diary, note, notes, purse, card, cards, drink, pick, "
    "spell, power, horror, hand, punch, shot, bite, roll, set, log, pad, screen, secret, pass, gear, weapon, time",
)
_WORN = Words("armour, whose number may be what it gives", "armor, armour, mail, helmet, shield, vest, jacket")
_METALS = Words("money of which things are also made", "gold, silver, copper, coin, dollar")
_MOST_WORDS = 5
_LONGEST_IN_THAI = 30
_GREATEST_BONUS = 6
_A_PURSE = 20
_THAI_RUN = re.compile(f"[{THAI}]{{{_LONGEST_IN_THAI}}}")
_REMARK = re.compile(r"\([^()]*\)")
DICE = re.compile(rf"(?<![{LETTER}0-9])[0-9]*[dk](?:4|6|8|10|12|20|100)(?![0-9])")
Readings = Callable[[Given, mentions.Mention], Iterable[Button | None]]
"""The command as it would be if the character in that thing's name were meant."""


def new_ones(scene: Scene, args: Args) -> Iterator[Given]:
    """The things that would be made: nobody has one, and it is not in quotes."""
    for each in () if is_exported(scene) else things.given_in(args):
        item, typed = each.value, args.scanner.typed[each.opening : each.end]
        stores = (scene.table.campaign.supplies, *at_hand.stores(args.scanner))
        is_known = any(things.same(item.name, store) in store for store in stores)
        if not (item.money or item.takes_away or is_known or any(quote + item.name in typed for quote in QUOTES)):
            yield each


def with_name(args: Args, given: Given, text: str, *more: str) -> str:
    """The command with this in place of the thing's name, and perhaps more words at its end."""
    place = things.place(args, given.value.name, given.opening)
    command, mark, label = args.scanner.retyped(*place, text).partition(" #")
    return " ".join((command, *more)) + mark + label


def is_plain(text: str) -> bool:
    """It holds no dice and no word of ours, and is no sentence."""
    is_long = len(text.split()) > _MOST_WORDS or _THAI_RUN.search(text)
    is_ours = free_text.holds(text, _OF_THE_GAME) or free_text.names_nothing(text)
    return not (is_long or is_ours or DICE.search(latin(fold(text))))


def as_it_is(args: Args, given: Given) -> Button:
    return Button(args.scanner.scene.t.say("It is the thing's name"), with_name(args, given, f'"{given.value.name}"'))


def require_plain(
    scene: Scene, args: Args, readings: Readings = lambda given, found: (), *, cast: bool = True, verbs: bool = False
) -> None:
    """Without `cast` only the heroes' side is looked for, since a `wolf pelt` is bought or found as it is.

    With `verbs` the command could be an order to do something, so a name that opens with a command word asks too.
    """
    for each in args.given:
        if isinstance(each.value, SideArm):
            coinage.require_a_weapon(args, each, each.value.name)
    for each in new_ones(scene, args):
        name = each.value.name
        bare = _REMARK.sub(lambda remark: " " * len(remark[0]), name)
        found = mentions.within(scene, bare) or mentions.begun(scene, name)
        if found and (cast or scene.state.named(found.name)[0].owner is not None):
            text = N_("Is “{text}” a thing's name, or do you mean {name}?")
            raise ask(text, [*readings(each, found), as_it_is(args, each)], text=name, name=found.name)
        _ask_if_money(args, each)
        _ask_if_a_currency(scene, args, each)
        if not cast:
            _ask_if_coins(scene, args, each)
        _ask_if_left_over(args, each)
        _ask_if_it_says_more(args, each)
        if cast and each.value.is_bare:
            _ask_if_about_an_old_one(args, each)
        if (
            not (is_plain(bare) and coinage.core(name))
            or _is_part_of_a_sentence(args, each)
            or _is_an_order(scene, args, each.value, verbs=verbs)
        ):
            text = N_("“{text}” does not sound like a thing that is carried.")
            raise MisreadError(Kind.SYNTAX, text, text=name, buttons=[as_it_is(args, each)])
        _ask_if_a_bonus(args, each, anywhere=not cast)


def _ask_if_it_says_more(args: Args, given: Given) -> None:
    """`got a lamp`, `loot: lamp` or `lamp from the chest`."""
    name, t = given.value.name, args.scanner.scene.t
    if (core := coinage.core(name)) == name or not (is_plain(core.partition("(")[0]) and (core or args.given[1:])):
        return
    party = [t.word(PARTY)] if PARTY.pattern.search(fold(name)) else []
    less = Button(core or t.say("Leave that out"), with_name(args, given, core, *party))
    if given.value.total and any(things.same(core, each) in each for each in at_hand.stores(args.scanner)):
        less = instead(args, given, f"+{given.value.total} {core}", f"{given.value.total} {core}")
    raise ask(coinage.ALL_OF_IT, [less, as_it_is(args, given)], text=name)


def require_no_worth(scene: Scene, args: Args) -> None:
    """In `ruby 200$` and `reward 200$` a new thing and money are hardly both meant."""
    typed = args.scanner.typed
    new = [*new_ones(scene, args)]
    for one, other in pairwise(things.given_in(args)):
        between = args.scanner.folded[one.end : other.end]
        is_apart = "," in between or any(AND.within(between))
        if one in new and one.value.is_bare and other.value.money and not is_apart:
            name, worth = one.value.name, typed[other.opening : other.end]
            offers = [
                instead(args, one, f"{sums.ICON} {worth}", ""),
                Button(f"{name} ({worth})", args.scanner.retyped(one.opening, other.end, f'"{name} ({worth})"')),
                Button(f"{name} + {worth}", with_name(args, one, f"{name},")),
            ]
            raise ask(N_("Is “{text}” money, or a thing?"), offers, text=f"{name} {worth}")


def _is_an_order(scene: Scene, args: Args, item: Item, *, verbs: bool) -> bool:
    """A command word and then a thing that somebody has, as `eat noodles` is, is one anywhere."""
    if (rest := free_text.after_a_command(scene, item.name)) is None or _ALSO_THINGS.end(fold(item.name)):
        return False
    is_had = any(things.same(rest, store) in store for store in at_hand.stores(args.scanner))
    return is_had or (verbs and item.is_bare and not kinds_of(item.name))


def _is_part_of_a_sentence(args: Args, given: Given) -> bool:
    """It opens with a preposition or, in Thai, is only run on to the words before it, with no count or price."""
    text, name = args.scanner.folded, fold(given.value.name)
    is_run_on = free_text.runs_on(text, given.opening) and not any(map(str.isdigit, text[args.scanner.start :]))
    return is_run_on or name.startswith(" ", LINKS.end(name) or 0)


def _ask_if_money(args: Args, given: Given) -> None:
    """`200 dollars from the museum`, but not `5 gold rings`."""
    scene, typed = args.scanner.scene, args.scanner.typed[given.opening : given.end]
    found = sums.read(scanner := Scanner(scene, typed))
    goes_on = small_word_end(scanner.folded, scanner.position + 1) or not _METALS.end(fold(given.value.name))
    if found and goes_on and sums.is_money(scene.table.campaign, found):
        money = instead(args, given, f"{sums.ICON} {sums.text(scene, found.hundredths)}", typed[: scanner.position])
        raise ask(N_("Is “{text}” money, or a thing?"), [money, as_it_is(args, given)], text=given.value.name)


def _ask_if_a_currency(scene: Scene, args: Args, given: Given) -> None:
    """At a table whose money has no name yet: a coin's name, or a score or more of one word for each hero."""
    name, count = given.value.name, given.value.change or given.value.total or 0
    is_a_coin = count and sums.OTHER_COINS.end(fold(name)) == len(name)
    for_each = count >= _A_PURSE and " " not in name and (EACH_ONE in args or actors.EVERYONE in args)
    if (is_a_coin or for_each) and not scene.table.campaign.currency:
        word = args.scanner.typed[slice(*things.place(args, name, given.opening))]
        named = f"{scene.t.command(MONEY, CURRENCY, quoted(word))}\n/{args.scanner.typed}"
        offers = [Button(f"{sums.ICON} {count} {word}", named), as_it_is(args, given)]
        raise ask(N_("Is “{text}” money, or a thing?"), offers, text=word)


def _ask_if_coins(scene: Scene, args: Args, given: Given) -> None:
    """Those that are given or found are likely the table's money, whatever it is called."""
    name, count = given.value.name, given.value.change or given.value.total
    if count and sums.currency_of(scene, name) == "coins":
        as_money = with_name(args, given, scene.t.word(sums.ANY_MONEY))
        offers = [Button(f"{sums.ICON} {sums.text(scene, count * CENTS)}", as_money), as_it_is(args, given)]
        raise ask(N_("Is “{text}” money, or a thing?"), offers, text=name)


def _ask_if_left_over(args: Args, given: Given) -> None:
    """The `coils` of `rope 2 coils`: no count of its own, and nothing that parts it from the thing before."""
    place, name = args.given.index(given), given.value.name
    has_a_number = any(type(each.value) is int for each in args.given[place + 1 : place + 2])
    if has_a_number or not given.value.is_bare or given is things.given_in(args)[0]:
        return
    if not args.scanner.folded[args.given[place - 1].end : things.place(args, name, given.opening)[0]].strip():
        leave = instead(args, given, args.scanner.scene.t.say("Leave that out"), ",")
        raise ask(N_("Is “{text}” one more thing?"), [leave, as_it_is(args, given)], text=name)


def _ask_if_about_an_old_one(args: Args, given: Given) -> None:
    """`torch burnt out`, from one who has a torch."""
    name, had = given.value.name, [each for store in at_hand.stores(args.scanner) for each in store]
    if before_off(name, had):
        return
    words = name.split() if " " in name else []
    run_on = (each for each in had if each[3:] and name.startswith(each) and free_text.runs_on(name, len(each)))
    if old := next((each for word in words if (each := things.same(word, had)) in had), next(run_on, None)):
        less = Button(f"−1 {old}", with_name(args, given, f'"{old}" -1'))
        raise ask(N_("Is “{text}” one more thing?"), [as_it_is(args, given), less], text=name)


def _ask_if_a_bonus(args: Args, given: Given, *, anywhere: bool) -> None:
    """`sword +1` is hardly one more sword. Where counts are changed that way, only armour is in doubt."""
    name, _, change, _ = given.value
    signed = change and args.scanner.folded[: given.end].rstrip("0123456789").endswith("+")
    if signed and change <= _GREATEST_BONUS and (anywhere or _WORN.pattern.search(fold(name))):
        texts = {f"{name} (+{change})": f'"{name} (+{change})"', f"{name} ×{change}": f'"{name}" +{change}'}
        offers = (instead(args, given, label, text) for label, text in texts.items())
        raise ask(N_("Is +{number} its bonus, or how many there are?"), offers, number=change)
