"""`/coin`, `/pick` and `/shuffle`."""

import re
from collections.abc import Sequence
from functools import cache

from bots.chat.dispatch.context import ChatContext
from bots.chat.dispatch.registry import Request
from bots.chat.general.roll_reply import DIE_ICON
from bots.chat.model.complaint import Complaint
from bots.chat.model.reply import Line, Reply, clip
from bots.chat.parse import values
from bots.chat.parse.options import Args, Option
from bots.chat.parse.rolls import is_a_draw
from bots.chat.text.folding import LETTER, fold, script
from bots.chat.text.layout import DOT, MAX_CAPTION, dotted, faint, joined, plain, rows, strong
from bots.chat.text.politeness import without_tail
from bots.chat.text.translator import N_, Term
from bots.chat.text.words import Words
from bots.chat.toolkit import buttons, vocabulary
from bots.chat.toolkit.action import Action, View
from bots.chat.toolkit.command import Command
from bots.chat.toolkit.context import Context
from bots.chat.toolkit.scene import Scene
from engine.dice.lots import pick, shuffled
from engine.errors import Kind

MAX_THINGS = 100
_SIDES = {"heads": Term("coin", "heads"), "tails": Term("coin", "tails")}
_OR = Words("word between things to pick from", "or")
_THING = re.compile(r'"([^"]+)"|«([^»]+)»|“([^”]+)”|(\S+)')
_NOTE = re.compile(r"(?:^| )#(?![0-9])")

THINGS = Option(None, values.rest, Term("placeholder in help", "A, B, C"))
ABOUT = Option(None, values.rest, fallback=True)


@cache
def _between() -> re.Pattern[str]:
    return re.compile(rf"(?:[,;] ?)?(?<![{LETTER}])(?:{_OR.pattern.pattern})|[,;\n]")


def _things(scene: Scene, args: Args) -> list[str]:
    """Split at commas, line breaks and `or`, else at spaces. Thai lists with spaces even beside an `or`."""
    text = args.scanner.lines[args.given[0].start :] if args.given else ""
    text = without_tail(_NOTE.split(text)[0]).rstrip("?")
    cuts = [0, *(end for found in _between().finditer(fold(text)) for end in found.span()), len(text)]
    things = [text[start:end].strip() for start, end in zip(cuts[::2], cuts[1::2], strict=True)]
    if not things[1:] or (not re.search("[,;\n]", text) and script(text) == "THAI"):
        things = ["".join(each) for each in _THING.findall(" ".join(things))]
    things = list(filter(None, things))
    if len(things) < 2:
        raise Complaint(Kind.SYNTAX, "Give at least two things, with commas between.")
    if len(things) > MAX_THINGS:
        raise Complaint(Kind.LIMIT, "A list can hold up to {limit} things.", limit=MAX_THINGS)
    return things


def _drawn(view: View, lines: Sequence[Line], result: dict[str, object]) -> Reply:
    """What was drawn is the player's own text, so it stays out of the headline."""
    return Reply(body=tuple(lines), buttons=rows([buttons.again(view, view.args)]), result=result)


def _show_coin(view: View, side: str) -> Reply:
    note = clip(dotted(without_tail(view.args.get(ABOUT, "")), view.label), MAX_CAPTION)
    return Reply(
        headline=f"🪙 {view.name}{DOT}{view.t.say(_SIDES[side])}",
        working=(plain(note),) if note else (),
        buttons=rows([buttons.again(view, view.args)]),
        result={"side": side},
    )


def _show_pick(view: View, picked: str) -> Reply:
    top = joined([plain(f"{DIE_ICON} {view.name}"), strong(clip(picked, MAX_CAPTION))])
    return _drawn(view, [top, faint(clip(view.args.get(THINGS, ""), MAX_CAPTION))], {"picked": picked})


def _show_order(view: View, order: list[str]) -> Reply:
    lines = [plain(f"{place}. {each}") for place, each in enumerate(order, 1)]
    return _drawn(view, [strong(f"🔀 {view.name}"), *lines], {"order": order})


class _Picking(Action[list[str], str]):
    """`/pick 1-100` is a roll."""

    def __call__(self, ctx: Context, args: Args) -> Reply:
        if isinstance(ctx, ChatContext) and is_a_draw(text := args.get(THINGS, "")):
            return ctx.call(Request(vocabulary.ROLL, text, 0))
        return super().__call__(ctx, args)


COIN = Command(
    words=Words("command", "coin, flip"),
    run=Action[list[str], str](lambda scene, args: list(_SIDES), lambda ctx, sides: pick(sides, ctx.dice), _show_coin),
    summary=N_("Flip a coin"),
    examples=(N_("/coin"),),
    options=(ABOUT,),
    rolls=True,
    passive=True,
)
PICK = Command(
    words=Words("command", "pick, choose, random"),
    run=_Picking(_things, lambda ctx, things: pick(things, ctx.dice), _show_pick),
    summary=N_("Pick one thing from a list"),
    examples=(N_("/pick left door, right door, stairs"),),
    options=(THINGS,),
    rolls=True,
    passive=True,
)
SHUFFLE = Command(
    words=Words("command", "shuffle"),
    run=Action[list[str], list[str]](_things, lambda ctx, things: shuffled(things, ctx.dice), _show_order),
    summary=N_("Put a list in random order"),
    examples=(N_("/shuffle Anna, Boris, Vera"),),
    options=(THINGS,),
    rolls=True,
    passive=True,
)
