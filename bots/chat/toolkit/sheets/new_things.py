"""What keeps a thing from being made on a guess: a new name that holds a character, dice or a word of the game asks."""

import re
from collections.abc import Callable, Iterable, Iterator

from bots.chat.model.complaint import Complaint, MisreadError
from bots.chat.model.reply import Button
from bots.chat.parse.options import Args, Given
from bots.chat.parse.scanner import QUOTES
from bots.chat.text.alphabet import latin
from bots.chat.text.folding import LETTER, THAI, fold
from bots.chat.text.translator import N_
from bots.chat.text.words import Words
from bots.chat.toolkit import mentions
from bots.chat.toolkit.asking import ask
from bots.chat.toolkit.scene import Scene
from bots.chat.toolkit.sheets import things
from bots.chat.toolkit.sheets.arming import is_exported
from bots.chat.toolkit.sheets.things import ITEM
from engine.errors import Kind

_OF_THE_GAME = Words(
    "word of the game, which is no thing",
    "level, levelup, advance, xp, exp, experience, edge, hindrance, skill, wound, wounds, fatigue, damage, hp, "
    "hit points, sdc, benny, bennies, power points, bonus, penalty, advantage, disadvantage, turn, initiative, "
    "action, cover, everything, everyone, list, per day, each, as, vs",
)
_OWN_WORD = re.compile(f"(?<![{LETTER}{THAI}])[^ ]")
_GOES_ON = re.compile(f"[{THAI}]{{2}}")
_REMARK = re.compile(r"\([^()]*\)")
DICE = re.compile(rf"(?<![{LETTER}0-9])[0-9]*[dk](?:4|6|8|10|12|20|100)(?![0-9])")
Readings = Callable[[Given, mentions.Mention], Iterable[Button | None]]
"""The command as it would be if the character in that thing's name were meant."""


def _is_known(scene: Scene, name: str) -> bool:
    stores = (scene.state.stock, scene.table.campaign.supplies, *(each.gear for each in scene.legible))
    return any(things.same(name, each) in each for each in stores)


def new_ones(scene: Scene, args: Args) -> Iterator[Given]:
    """The things that would be made: nobody has one, and it is not in quotes."""
    for each in () if is_exported(scene) else args.given:
        item, typed = each.value, args.scanner.typed[each.opening : each.end]
        gains = each.option is ITEM and not item.money and item.total != 0 and (item.change or 0) >= 0
        if gains and not any(f"{quote}{item.name}" in typed for quote in QUOTES) and not _is_known(scene, item.name):
            yield each


def with_name(args: Args, given: Given, text: str, *more: str) -> str:
    """The command with this in place of the thing's name, and perhaps more words at its end."""
    place = things.place(args, given.value.name, given.opening)
    command, mark, label = args.scanner.retyped(*place, text).partition(" #")
    return " ".join((command, *more)) + mark + label


def without(name: str, found: mentions.Mention) -> str:
    return " ".join(f"{name[: found.start]} {name[found.end :]}".split()).strip(" ,:")


def _holds_our_word(folded: str) -> bool:
    ends = (_OF_THE_GAME.end(folded, each.start()) for each in _OWN_WORD.finditer(folded))
    return any(end and not _GOES_ON.match(folded, end - 1) for end in ends)


def is_plain(text: str) -> bool:
    return not (_holds_our_word(fold(text)) or DICE.search(latin(fold(text))))


def as_it_is(args: Args, given: Given) -> Button:
    return Button(args.scanner.scene.t.say("It is the thing's name"), with_name(args, given, f'"{given.value.name}"'))


def require_plain(scene: Scene, args: Args, readings: Readings = lambda given, found: (), *, cast: bool = True) -> None:
    """Without `cast` only the heroes' side is looked for, since a `wolf pelt` is bought or found as it is."""
    for each in new_ones(scene, args):
        name = each.value.name
        bare = _REMARK.sub(lambda remark: " " * len(remark[0]), name)
        if (found := mentions.within(scene, bare)) and (cast or scene.state.named(found.name)[0].owner is not None):
            text = N_("Is “{text}” a thing's name, or do you mean {name}?")
            raise ask(text, [*readings(each, found), as_it_is(args, each)], text=name, name=found.name)
        if not is_plain(bare):
            raise _no_thing(args, each)


def _no_thing(args: Args, given: Given) -> Complaint:
    text = N_("“{text}” does not sound like a thing that is carried.")
    return MisreadError(Kind.SYNTAX, text, text=given.value.name, buttons=[as_it_is(args, given)])
