"""What the readers make of a message, in one line. Nothing is played, so thousands take a second."""

from dataclasses import replace
from functools import cache

from bots.chat import referee
from bots.chat.catalogue import REGISTRY
from bots.chat.dispatch.context import ChatContext
from bots.chat.dispatch.hearing.judging import Story
from bots.chat.dispatch.questions import as_an_order
from bots.chat.general.roll import plain_rolls, short_forms
from bots.chat.general.roll_reply import as_button
from bots.chat.model.complaint import Complaint
from bots.chat.model.in_memory import InMemory
from bots.chat.model.incoming import Incoming
from bots.chat.parse.names import UnknownNameError
from bots.chat.text.folding import clean
from bots.chat.text.translator import translator
from bots.chat.toolkit.vocabulary import ROLL
from engine.dice import Dice
from engine.errors import Refusal
from tests.support.chat import Chat

TABLES = {
    "dice": (None, []),
    "savage": (
        "savage",
        [
            ("Kim", "/char Vera fighting d8 shooting d6 notice d8 search d6\n/weapon sword str+d8"),
            ("Kim", '/weapon "hunting rifle" 2d8 shooting\n/save zap 2d6+1\n/save nerve check d8\n/save hit s8; d6'),
            ("Боря", '/char "Отец Павел" драка к6'),
            ("GM", '/gm\n/npc Orc x3\n/npc Wolf\n/npc "Wolf King"\n/npc Dark\n/npc Бандит x2\n/npc Стрелок'),
            ("GM", "/table cupboard\n1-3 nothing\n4-6 rope\n/save party volley 3d6"),
        ],
    ),
    "deadreign": (
        "deadreign",
        [
            ("Kim", "/char มะลิ hp 20 sdc 15 prowl 40%\n/weapon มาเชเต้ 2d6\n/weapon ปืนพก 3d6 gun"),
            ("GM", '/gm\n/npc ซอมบี้ x3\n/npc โจร hp 20\n/npc สามารถ hp 9\n/init มะลิ ซอมบี้ โจร "Ghost"'),
        ],
    ),
}


@cache
def context(name):
    game, messages = TABLES[name]
    chat = Chat("en", game)
    for sender, text in messages:
        chat.say_all(text, by=sender)
    table = chat.table
    playing = REGISTRY.game_of(table, "en").id
    return ChatContext(
        incoming=Incoming(),
        table=table,
        t=translator("en"),
        game_id=playing,
        playing=playing,
        dice=Dice(),
        memory=InMemory(),
        registry=REGISTRY,
    )


def reading(name, typed):
    """`typed` is Kim's, to the group, unless it starts with `GM: ` or `private: `."""
    text = typed.removeprefix("GM: ").removeprefix("private: ")
    sender, private = "GM" if typed.startswith("GM: ") else "Kim", typed.startswith("private: ")
    incoming = Incoming(text=text, sender=sender, private=private)
    if referee.glance(incoming).interest is referee.Interest.NONE:
        return "talk"
    ctx = replace(context(name), incoming=replace(incoming, text=clean(text)), dice=Dice())
    story = Story(ctx.incoming, REGISTRY, bare=True)
    try:
        story.check_size()
        requests = filter(None, (story.request(each, ctx, ctx.shortcuts) for each in story.written))
        return " & ".join(_request(ctx, each) + " (or talk)" * story.half_meant for each in requests) or "talk"
    except (Complaint, Refusal) as error:
        return _error(error)


def _request(ctx, request):
    if request.words is ROLL and request.rest:
        if checks := short_forms(ctx, request.rest):
            return " & ".join(_request(ctx, each) for each in checks)
        return as_button(ctx.t, plain_rolls(ctx, request.rest, REGISTRY.short_form)).command[1:]
    command, _, args = ctx.read(request)
    asks = not command.passive and as_an_order(request, ctx, REGISTRY)
    parts = (command.name, *(f"[{_option(args, each)}]" for each in args.given), args.label and f"#{args.label}")
    return " ".join(filter(None, (*parts, asks and f"(asks {asks})")))


def _option(args, given):
    """Its English word, and its value if that is a name or a number, or else the text that gave it."""
    is_plain = type(given.value) in (str, int)
    value = given.value if is_plain else args.scanner.typed[given.start : given.end].strip()
    word = given.option.words.spellings("en")[0] if given.option.words else ""
    return f"{word} {'' if given.option.is_flag else value}".strip()


def _error(error):
    error = error.question() if isinstance(error, UnknownNameError) else error
    cause = " ".join(error.message.split()[:4]) if isinstance(error, Complaint) else error.reason.name.lower()
    buttons = " | ".join(each.command for each in getattr(error, "buttons", ())[:3])
    return f"? {cause.replace('{text}', str(error.facts.get('text')))} → {buttons}".removesuffix(" → ")
