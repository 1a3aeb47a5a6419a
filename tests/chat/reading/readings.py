"""What the readers make of a message, in one line. Nothing is played, so thousands take a second."""

import re
from dataclasses import replace
from functools import cache

from bots.chat import referee
from bots.chat.catalogue import REGISTRY
from bots.chat.dispatch.context import ChatContext
from bots.chat.dispatch.hearing.cutting import Manner, manner_of
from bots.chat.dispatch.hearing.judging import Story
from bots.chat.dispatch.questions import as_an_order
from bots.chat.general.roll import plain_rolls, short_forms
from bots.chat.general.roll_reply import as_button
from bots.chat.model.complaint import Complaint
from bots.chat.model.in_memory import InMemory
from bots.chat.model.incoming import Incoming
from bots.chat.model.reply import plain_text
from bots.chat.parse.amending import amended
from bots.chat.parse.names import UnknownNameError
from bots.chat.parse.option_reader import gleaned, read_options
from bots.chat.parse.scanner import Scanner
from bots.chat.text.folding import clean
from bots.chat.text.translator import translator
from bots.chat.toolkit.vocabulary import ROLL, SCREEN
from engine.dice import Dice
from engine.errors import Kind, Refusal
from tests.support.chat import Chat

_TYPED = re.compile(
    r"(?:(GM|Guest|Oleg): )?(?:((?:private|addressed|only_bot|foreign| )+): )?(.*?)(?: ([✎☞]) (.*))?", re.DOTALL
)
TABLES = {
    "dice": (None, []),
    "savage": (
        "savage",
        [
            ("Kim", "/char Ann fighting d8 shooting d6 notice d8 search d6\n/weapon sword str+d8"),
            ("Kim", '/weapon "hunting rifle" 2d8 shooting\n/save zap 2d6+1\n/save nerve check d8\n/save jab s8; d6'),
            ("Боря", '/char "Отец Павел" драка к6\n/weapon топор сила+к6'),
            ("Oleg", "/char Анна драка к8 стрельба к8\n/weapon кольт 2к6+1 стрельба\n/weapon лук 2к6 стрельба"),
            ("GM", '/gm\n/npc Orc x3\n/npc Wolf\n/npc "Wolf King"\n/npc Dark\n/npc Бандит x2\n/npc Стрелок'),
            ("GM", "/npc Орк\n/npc Заяц\n/npc Theodor\n/npc Itzel\n/npc Ace"),
            ("GM", "/table cupboard\n1-3 nothing\n4-6 rope\n/table card tricks\n1 ace\n2 king"),
            ("GM", "/save party volley 3d6\n/save party riding 2d8\n/save party notice 2d4"),
            ("GM", "/table shoot range\n1 tins\n2 bottles\n/table perception\n1 a noise\n2 a smell"),
            ("Kim", "/save fire d20+5 vs 15 #bolt\n/save att 2d4\n/save ดาบ 2d8\n/save sneak check d6 #quiet"),
        ],
    ),
    "deadreign": (
        "deadreign",
        [
            ("Kim", "/char สมชาย hp 20 sdc 15 prowl 40% ขับรถ 60%\n/weapon มาเชเต้ 2d6\n/weapon ปืนพก 3d6 gun"),
            ("Kim", '/weapon "Colt .45" 4d6 gun\n/weapon crossbow 2d6 gun\n/weapon "9mm SMG" 3d6 gun'),
            ("Noi", "/char ลุงชัย hp 20\n/char หมอฝน hp 15\n/char Ann hp 20"),
            ("GM", "/gm\n/npc ซอมบี้ x3\n/npc โจร hp 20\n/npc สามารถ hp 9\n/npc Thug hp 20\n/npc Zed x3"),
            ("GM", '/init สมชาย ซอมบี้ โจร "Ghost"'),
        ],
    ),
    "brawl": (
        "savage",
        [
            ("Kim", '/char Vera fighting d8 notice d6 "driving trucks" d6\n/weapon knife str+d4'),
            ("GM", '/gm\n/npc Rat x4\n/npc Itzel\n/npc "Mary (Viper) Cole"\n/npc "Jo Li"'),
            ("Kim", "/attack Rat2 -20"),
            ("GM", "/wound Rat1"),
            ("GM", "private: /screen\n/npc Dragon fighting d12"),
        ],
    ),
    "crowd": (
        "deadreign",
        [
            ("Kim", "/char Mali hp 20 search 50%\n/weapon bat 2d6\n/save โจ 2d4"),
            ("GM", '/gm\n/npc Rat x2 hp 1\n/npc Rattler x2 hp 9\n/npc "King Bob" hp 9\n/npc "Rat King" hp 9'),
            ("GM", '/npc "Attack Dog" hp 9\n/npc ผี hp 9\n/npc ผี13 hp 9\n/npc หมา hp 9\n/npc "หมา2หัว" hp 9'),
            ("GM", '/npc "It Man" hp 9\n/damage 50 vs Rat1\n/table "pick pocket"\n1 a coin\n2 a key'),
            ("Kim", "/strike Rattler2 -20"),
        ],
    ),
    "namesakes": (
        "savage",
        [
            ("Kim", "/char Ida fighting d8 notice d6 help d6\n/weapon топор сила+к6\n/save brisk s8"),
            ("Kim", "/save mixed d6; s8\n/save lucky 1-6"),
            ("GM", '/gm\n/npc "Doctor Who"\n/npc Скелет x2\n/npc Lex\n/npc An\n/npc Help\n/npc Orc x2'),
            ("GM", "/save party luck п к8\n/save party creep stealth d6\n/save party stealth 2d6"),
            (
                "GM",
                "/table pick\n1 a key\n2 a coin",
            ),
            ("GM", '/table "attack Lex"\n1 he flees\n2 he bites'),
        ],
    ),
    "village": (
        "deadreign",
        [
            ("Kim", '/char Dao hp 20 ขอทาน 40%\n/weapon "Colt 45" 4d6 gun\n/weapon "Pistol whip" 1d6'),
            ("Kim", '/weapon "Rat spear" 1d8\n/save ทอยหลบ 2d4'),
            ("GM", '/gm\n/npc Rat hp 9\n/npc "ลุงชัย2" hp 9\n/npc จ้าวป่า hp 9\n/npc ของขวัญใจ hp 9'),
            ("GM", '/npc "It Man" hp 9\n/npc Lex hp 9\n/init Dao Rat'),
            ("Kim", "/strike Rat -20"),
        ],
    ),
    "gifts": (
        "deadreign",
        [
            ("Kim", "/char Dao hp 20 throw 40%\n/weapon bat 2d6\n/weapon pistol 3d6 gun\n/save bag gear"),
            ("GM", "/gm\n/npc ของขวัญใจ hp 9\n/npc ขวัญ hp 9\n/npc Zed x3"),
        ],
    ),
    "pair": ("savage", [("Kim", "/char Ann"), ("Oleg", "/char Bob")]),
    "other": ("other", [("Kim", "/char Lia hp 12 stealth +5 spot 60%"), ("GM", "/gm\n/npc Goblin x2 hp 7")]),
}


@cache
def context(name):
    game, messages = TABLES[name]
    chat = Chat("en", game)
    for sender, text in messages:
        reply = chat.say(text.removeprefix("private: "), sender, private=text.startswith("private: "))
        assert not reply.failed, plain_text(reply)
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
    """`typed` is Kim's, to the group, unless it starts with another's name or a manner: `GM: `, `private: `.

    `⏎` is a line break, and `⟦text⟧9` that text nine times. After ` ✎ ` comes a fix of the command, and after ` ☞ `
    loose words to glean its options from.
    """
    typed = re.sub("⟦(.*?)⟧([0-9]+)", lambda found: found[1] * int(found[2]), typed).replace("⏎", "\n")
    sender, manner, text, mark, more = _TYPED.fullmatch(typed).groups()
    incoming = Incoming(text=text, sender=sender or "Kim", **dict.fromkeys((manner or "").split(), True))
    if referee.glance(incoming).interest is referee.Interest.NONE:
        return "talk"
    ctx = replace(context(name), incoming=replace(incoming, text=clean(text)), dice=Dice())
    story = Story(ctx.incoming, REGISTRY, bare=True)
    try:
        story.check_size()
        requests = filter(None, (story.request(each, ctx, ctx.shortcuts) for each in story.written))
        if mark:
            return (_fixed if mark == "✎" else _gleaned)(ctx, next(requests), Scanner(ctx, more))
        read = " & ".join(_request(ctx, each) + " (or talk)" * story.half_meant for each in requests)
        taken = manner_of(ctx.incoming, REGISTRY, ctx.shortcuts, bare=True)
        if not read:
            return "hint" if taken is Manner.HINT else "talk"
        return read.replace("\n", "⏎") + " (tentative)" * (taken is Manner.TENTATIVE)
    except (Complaint, Refusal) as error:
        return _error(error)


def _fixed(ctx, request, fix):
    command, _, args = ctx.read(request)
    return amended(args, read_options(fix, request.words, command.options))


def _gleaned(ctx, request, words):
    return " ".join(_option(words, each) for each in gleaned(words, ctx.read(request)[0].options)) or "nothing"


def _request(ctx, request):
    if request.words is ROLL and request.rest:
        if checks := short_forms(ctx, request.rest):
            return " & ".join(_request(ctx, each) for each in checks)
        return as_button(ctx.t, plain_rolls(ctx, request.rest, REGISTRY.short_form)).command[1:]
    if request.words is SCREEN:
        return f"screen [{request.rest}]"
    command, _, args = ctx.read(request)
    asks = not command.passive and as_an_order(request, ctx, REGISTRY)
    parts = (command.name, *(_option(args.scanner, each) for each in args.given), args.label and f"#{args.label}")
    return " ".join(filter(None, (*parts, asks and f"(asks {asks})")))


def _option(scanner, given):
    """Its English word, and its value if that is a name or a number, or else the text that gave it."""
    is_plain = type(given.value) in (str, int, float)
    value = given.value if is_plain else scanner.typed[given.start : given.end].strip()
    word = given.option.words.spellings("en")[0] if given.option.words else ""
    return "[" + f"{word} {'' if given.option.is_flag else value}".strip() + "]"


def _error(error):
    error = error.question() if isinstance(error, UnknownNameError) else error
    is_ours = isinstance(error, Complaint)
    cause = " ".join(error.message.split()[:6]) if is_ours else error.reason.name.lower()
    buttons = " | ".join(each.command for each in error.buttons[:3]) if is_ours else ""
    cause += " (not found)" * (is_ours and error.kind is Kind.NOT_FOUND)
    return f"? {cause.replace('{text}', str(error.facts.get('text'))[:30])} → {buttons}".removesuffix(" → ").replace(
        "\n", "⏎"
    )
