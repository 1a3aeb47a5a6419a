"""Whom a gift is for, and the questions where that is in doubt."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from bots.chat.model.reply import Button, clip
from bots.chat.parse.names import quoted
from bots.chat.parse.options import Args, Given, Option
from bots.chat.text.translator import N_
from bots.chat.text.words import Words, key_of
from bots.chat.toolkit import actors, asking, buttons, coinage, mentions, vocabulary
from bots.chat.toolkit.scene import Scene
from bots.chat.toolkit.sheets import new_things, showing
from bots.chat.toolkit.sheets.things import ITEM, Item

GIVE = Words("command", "give, hand over, hand out")
TAKER = Option(None, mentions.somebody, actors.SOME_NAME)
ALSO = Option(None, mentions.hero, repeats=True)


def ask_if_several(args: Args) -> None:
    """`Sara rope, Jack lamp` is two gifts, and neither gets both."""
    given = [each for each in args.given if each.option in (TAKER, ALSO, ITEM)]
    runs = [list(run) for _, run in groupby(given, lambda each: each.option is ITEM)]
    if sum(run[0].option is not ITEM for run in runs) > 1 and ITEM in args:
        typed, t = args.scanner.typed, args.scanner.scene.t
        parts = [typed[one[0].opening : other[-1].end] for one, other in zip(runs[::2], runs[1::2], strict=False)]
        command = "\n".join(t.command(GIVE, each) for each in parts)
        offer = Button(clip(" · ".join(parts), showing.SHORT_NOTE), command) if len(runs) % 2 == 0 else None
        whole = len(given) == len(args.given)
        raise asking.ask(N_("Give each their own in a line by itself."), [offer if whole else None])


def ask_if_experience(scene: Scene, args: Args, items: Sequence[Item]) -> None:
    for each in items:
        if (points := each.change or each.total) and key_of(each.name) in vocabulary.XP.keys:
            takers = map(quoted, (*args.all(TAKER), *args.all(ALSO)))
            offer = scene.button(f"⭐ {scene.t.say('Experience')} +{points}", vocabulary.XP, points, *takers)
            raise asking.ask(N_("“{text}” does not sound like a thing that is carried."), [offer], text=each.name)


def handing_over(scene: Scene, first: str, second: str) -> Iterator[Button]:
    """Two names and no thing: one of them may be a character that passes to the other's player."""
    for name, other in ((first, second), (second, first)):
        sheet, theirs = scene.state.find(name), scene.state.find(other)
        player = scene.table.name_of(theirs.owner) if theirs and theirs.owner else None
        if sheet and player and scene.table.may_control(scene.sender, sheet):
            yield buttons.handing(scene, name, player)


def to_them(scene: Scene, args: Args, given: Given, found: mentions.Mention) -> Iterator[Button]:
    if taker := args.get(TAKER):
        if len(args.given) > 2 and not coinage.without(given.value.name, found):
            yield Button(f"{taker}, {found.name}", new_things.with_name(args, given, quoted(found.name)))
        yield from handing_over(scene, taker, found.name)
    elif rest := coinage.without(given.value.name, found):
        yield Button(f"{found.name}: {rest}", new_things.with_name(args, given, rest, quoted(found.name)))
