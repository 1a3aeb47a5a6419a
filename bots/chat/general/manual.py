"""`/help`, built from the command declarations."""

import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import islice
from typing import Any

from bots.chat.dispatch.addressing import first_word, unprefixed
from bots.chat.dispatch.context import ChatContext
from bots.chat.model.complaint import Complaint
from bots.chat.model.in_memory import InMemory
from bots.chat.model.reply import Button, Line, Reply
from bots.chat.model.work import WorkNeededError
from bots.chat.parse import values
from bots.chat.parse.options import Args, Option
from bots.chat.parse.scanner import Scanner
from bots.chat.text.layout import code, faint, plain, rows
from bots.chat.text.translator import N_, Term, Translator
from bots.chat.text.words import nearest, usual_typos
from bots.chat.toolkit import vocabulary
from bots.chat.toolkit.command import Command
from engine.dice import Dice
from engine.errors import Kind, Refusal

TOPIC = Option(None, values.number)
EXAMPLES_TO_TAP = 2


def _word(scanner: Scanner) -> str | None:
    found = scanner.match(re.compile("[^^]+"))
    return found and scanner.typed[found.start() : found.end()].strip()


WORD = Option(None, _word, Term("placeholder in help", "COMMAND"), fallback=True)


def _help(ctx: ChatContext, args: Args) -> Reply:
    topics = [*ctx.game.topics.items(), *ctx.registry.topics.items()]
    if (word := args.get(WORD)) is not None:
        page = _options_page if args.reference else _command_page
        return page(ctx, _command_called(ctx, unprefixed(word)))
    if 1 <= (number := args.get(TOPIC, 0)) <= len(topics):
        return _topic_page(ctx, *topics[number - 1])
    t = ctx.t
    buttons = [ctx.button(t.say(title), vocabulary.HELP, number) for number, (title, _) in enumerate(topics, 1)]
    return Reply(
        caption=t.say(ctx.game.title),
        headline=t.say("Help"),
        body=(
            t.line("`2d6+3` rolls any dice."),
            t.line("`{example}` makes a check.", example=t.say(ctx.game.first_roll)),
            t.line("`{command}` rolls by tapping.", command=t.command(vocabulary.PAD)),
            t.line("`{command}` takes your sheet, pasted as it is.", command=t.command(vocabulary.CHAR)),
            t.line("`{command}` starts a fight.", command=t.command(vocabulary.INIT)),
            t.line("`/+2` changes your last roll, and keeps its dice."),
            faint(t.say("Options go in any order, and a note goes after #.")),
        ),
        buttons=rows([*buttons, ctx.button(t.say("Rules"), vocabulary.RULE)]),
        panel=True,
    )


def _command_called(ctx: ChatContext, typed: str) -> Command[Any]:
    request, word = ctx.registry.by_word(typed), first_word(typed)
    if request is None and (near := nearest(word, ctx.registry.spellings, typos=usual_typos(word))):
        request = ctx.registry.by_word(near)
    if request is None:
        button = ctx.button(ctx.t.say("Help"), vocabulary.HELP)
        raise Complaint(Kind.NOT_FOUND, "I don't know the command “{text}”.", text=typed, buttons=[button])
    return ctx.registry.pick(request.words, ctx.game)[0]


def _topic_page(ctx: ChatContext, title: Term, commands: Sequence[Command[Any]]) -> Reply:
    t = ctx.t
    buttons = [ctx.button(t.command(each.words), vocabulary.HELP, each.words) for each in commands]
    return Reply(
        headline=t.say(title),
        body=tuple((*code(t.command(each.words)), *plain(f" — {t.say(each.summary)}")) for each in commands),
        buttons=rows([*buttons, ctx.button(t.say("‹ Back"), vocabulary.HELP)], 3),
        panel=True,
    )


def spellings(t: Translator, command: Command[Any]) -> list[str]:
    return [word for words in (command.words, *command.also) for word in words.spellings(t.language)]


def options_shown(t: Translator, command: Command[Any]) -> list[str]:
    return list(dict.fromkeys(filter(None, (t.option(each.words, each.sample) for each in command.options))))


def _command_page(ctx: ChatContext, command: Command[Any]) -> Reply:
    """The examples come first. Those that would run at this table, and remove nothing, do so at a tap."""
    t, examples = ctx.t, [ctx.t.say(example) for example in command.examples]
    runnable = (each for each in examples if not command.destructive and _would_run(ctx, each))
    taps = [Button(f"▶ {each}", each) for each in islice(runnable, EXAMPLES_TO_TAP)]
    more = ctx.button(t.say("All options"), vocabulary.HELP, command.words, reference=1)
    lists = options_shown(t, command) or spellings(t, command)[1:]
    return Reply(
        headline=t.command(command.words),
        caption=t.say(command.summary),
        body=tuple(map(code, examples)),
        buttons=(*rows(taps, 1), *rows([more if lists else None, ctx.button(t.say("‹ Back"), vocabulary.HELP)])),
        panel=True,
    )


def _would_run(ctx: ChatContext, example: str) -> bool:
    trial = replace(ctx.rehearsal(Dice()), memory=InMemory(), above=[])
    try:
        trial.call(trial.resolve(example))
    except (Refusal, Complaint):
        return False
    except WorkNeededError:
        pass
    return True


def _options_page(ctx: ChatContext, command: Command[Any]) -> Reply:
    t, body = ctx.t, list[Line]()
    if options := options_shown(t, command):
        body.append(t.line("*Takes:* {options}", options=", ".join(options)))
    if aliases := spellings(t, command)[1:]:
        body.append(faint(t.say("Also: {words}", words=", ".join(f"/{word}" for word in aliases))))
    back = ctx.button(t.say("‹ Back"), vocabulary.HELP, command.words)
    return Reply(headline=t.command(command.words), body=tuple(body), buttons=rows([back]), panel=True)


HELP = Command(
    words=vocabulary.HELP,
    run=_help,
    summary=N_("What I can do, or one command with examples"),
    examples=(N_("/help"), N_("/help roll")),
    options=(TOPIC, WORD),
    menu=True,
)
