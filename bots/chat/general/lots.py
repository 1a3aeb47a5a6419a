"""`/coin`, `/pick` and `/shuffle`."""

import re
from collections.abc import Sequence
from dataclasses import replace
from functools import cache, partial

from bots.chat.campaign import draws
from bots.chat.campaign.table_text import Rows, die_in
from bots.chat.dispatch.context import ChatContext
from bots.chat.dispatch.registry import Request
from bots.chat.dispatch.resolving.saved_rolls import shortcut_at
from bots.chat.general.roll_reply import DIE_ICON
from bots.chat.model.complaint import Complaint
from bots.chat.model.reply import Button, Line, Reply, clip
from bots.chat.parse import values
from bots.chat.parse.options import Args, Option
from bots.chat.parse.rolls.draft import TIMES
from bots.chat.parse.rolls.reader import is_a_draw
from bots.chat.parse.small_words import AND, QUESTIONS, small_word_end
from bots.chat.text.folding import LETTER, fold, script
from bots.chat.text.layout import DOT, MAX_CAPTION, dotted, faint, joined, plain, rows, strong
from bots.chat.text.numbers import CARDINALS
from bots.chat.text.politeness import without_tail
from bots.chat.text.translator import N_, Term
from bots.chat.text.words import Words, key_of
from bots.chat.toolkit import buttons, vocabulary
from bots.chat.toolkit.action import Action, View
from bots.chat.toolkit.asking import ask
from bots.chat.toolkit.command import Command
from bots.chat.toolkit.context import Context
from bots.chat.toolkit.scene import Scene
from engine.campaign.dice_tables import Consulted, DiceTable
from engine.dice.lots import pick, shuffled
from engine.errors import Kind

MAX_THINGS = 100
_SIDES = {"heads": Term("coin", "heads"), "tails": Term("coin", "tails")}
_OR = Words("word between things to pick from", "or")
_FROM = Words("word before things to pick from", "from, between, among, of, out of")
_A_PLAYER = Words("word for whoever is picked", "player, someone, hero, character, target")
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
    text = _less_count(args, text, _FROM.pattern.pattern)
    cuts = [0, *(end for found in _between().finditer(fold(text)) for end in found.span()), len(text)]
    things = [text[start:end].strip() for start, end in zip(cuts[::2], cuts[1::2], strict=True)]
    if not things[1:] or (not re.search("[,;\n]", text) and script(text) == "THAI"):
        things = ["".join(each) for each in _THING.findall(" ".join(things))]
        things = [each for each in things if key_of(each) not in AND.keys] if things[2:] else things
        _ask_if_a_sentence(args, _less_lead_in(things), is_listed=len(cuts) > 2)
    things = _less_lead_in(list(filter(None, things)))
    if len(things) < 2:
        raise Complaint(Kind.SYNTAX, "Give at least two things, with commas between.")
    if len(things) > MAX_THINGS:
        raise Complaint(Kind.LIMIT, "A list can hold up to {limit} things.", limit=MAX_THINGS)
    return things


def _ask_if_a_sentence(args: Args, words: list[str], *, is_listed: bool) -> None:
    """Words with only spaces between are a list, unless some are numbers, or a count's, a question's or small words."""
    scene, numbers = args.scanner.scene, sum(each.isdigit() for each in words)
    telling = (
        TIMES.end(key) == len(key) or QUESTIONS.end(key) or (key[1:] and small_word_end(key, 0) == len(key))
        for key in map(fold, words)
    )
    of_players = any(key_of(each) in _A_PLAYER.keys for each in words)
    if not is_listed and of_players and scene.state.heroes()[1:]:
        command = scene.t.command(args.words, ", ".join(each.name for each in scene.state.present()))
        raise ask(N_("From among the heroes?"), [Button(clip(command, 60), command)])
    if words[1:] and not is_listed and (0 < numbers < len(words) or any(telling) or of_players):
        command = scene.t.command(args.words, ", ".join(words))
        raise ask(
            N_("Is each of those words one thing of the list?\nCommas make it plain."),
            [Button(clip(command, 60), command)],
        )


def _less_lead_in(things: list[str]) -> list[str]:
    """The `from` of `from A, B` is no part of A, unless others start with it too."""
    ends = [_FROM.end(fold(each)) for each in things]
    if not things or not ends[0] or any(ends[1:]):
        return things
    return list(filter(None, [things[0][ends[0] :].strip(" :"), *things[1:]]))


def _less_count(args: Args, text: str, then: str) -> str:
    """The text less the `one` of `one of A, B`. A larger count must not pass for a note or for part of a thing."""
    if (found := re.match(rf"x?(?:([0-9]+)|({CARDINALS.any_one})) ?(?:{then})", fold(text))) is None:
        return text
    if found[1] == "1" or (found[2] and CARDINALS.value(found[2]) == 1):
        return text[found.end() :]
    once = args.scanner.retyped(args.given[0].start, args.given[0].start + found.end(), "")
    raise Complaint(
        Kind.SYNTAX,
        "I draw one at a time, so I can't use “{text}”.\nFor several, repeat it or use `/shuffle`.",
        text=text[: found.end(found.lastindex or 0)],
        buttons=[Button(once, once)],
    )


def _sides(scene: Scene, args: Args) -> list[str]:
    _less_count(args, without_tail(args.get(ABOUT, "")), f"$|{TIMES.pattern.pattern}")
    return list(_SIDES)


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


def _table(args: Args) -> DiceTable | None:
    """On one line, entries are rows only if one starts with a range."""
    if not args.given:
        return None
    text = without_tail(_NOTE.split(args.scanner.lines[args.given[0].start :])[0])
    heading, newline, block = text.partition("\n")
    die, rest = die_in(heading) if newline else (None, heading)
    found = Rows(block if die and not rest else text)
    are_rows = len(found) > 1 and (found.has_a_range or (not found.one_line and (found.counts_up or found.is_marked)))
    return found.table(die if die and not rest else None) if are_rows else None


_DRAW = Action[draws.Asked, Consulted](
    lambda scene, args: draws.Asked("", table=args.given[0].value), draws.draw, partial(draws.shown, kept=False)
)


def _of_a_kept_table(ctx: ChatContext, text: str) -> Request | None:
    """`/random weather 3 times`."""
    text = text[_FROM.end(fold(text)) or 0 :].strip()
    kept = ctx.registry.own_names(ctx)
    name = None if _between().search(fold(text)) else shortcut_at(text, kept)
    request = name and Request(kept[name], f"{ctx.t.word(kept[name])} {text}", len(ctx.t.word(kept[name])), kept=name)
    return request if request and ctx.registry.reads(request, ctx) else None


class _Picking(Action[list[str], str]):
    """`/pick 1-100` is a roll, and rows with numbers are a dice table."""

    def __call__(self, ctx: Context, args: Args) -> Reply:
        text = args.get(THINGS, "")
        if isinstance(ctx, ChatContext) and is_a_draw(text):
            return ctx.call(Request(vocabulary.ROLL, text, 0))
        if isinstance(ctx, ChatContext) and (request := _of_a_kept_table(ctx, text)):
            return ctx.call(request)
        if table := _table(args):
            return _DRAW(ctx, replace(args, given=(replace(args.given[0], value=table),)))
        return super().__call__(ctx, args)


COIN = Command(
    words=Words("command", "coin, flip"),
    keywords=Words("keywords", "heads, tails, toss a coin"),
    run=Action[list[str], str](_sides, lambda ctx, sides: pick(sides, ctx.dice), _show_coin),
    summary=N_("Flip a coin"),
    examples=(N_("/coin"),),
    options=(ABOUT,),
    rolls=True,
    passive=True,
)
PICK = Command(
    words=Words("command", "pick, choose, random"),
    keywords=Words("keywords", "at random, random one, draw lots, decide"),
    run=_Picking(_things, lambda ctx, things: pick(things, ctx.dice), _show_pick),
    summary=N_("Pick one thing from a list"),
    examples=(N_("/pick left door, right door, stairs"), N_("/pick 1-3 nothing, 4-5 rope, 6 a gun")),
    options=(THINGS,),
    rolls=True,
    passive=True,
)
SHUFFLE = Command(
    words=Words("command", "shuffle"),
    keywords=Words("keywords", "random order, mix up"),
    run=Action[list[str], list[str]](_things, lambda ctx, things: shuffled(things, ctx.dice), _show_order),
    summary=N_("Put a list in random order"),
    examples=(N_("/shuffle Anna, Boris, Vera"),),
    options=(THINGS,),
    rolls=True,
    passive=True,
)
