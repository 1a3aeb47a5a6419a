"""`/help`, built from the command declarations."""

import random
import re
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from bots.chat.dispatch.context import ChatContext
from bots.chat.dispatch.lookup.offers import Miss
from bots.chat.dispatch.open_table import OpenTable
from bots.chat.dispatch.resolving.traits import in_this_game
from bots.chat.dispatch.runner import Runner
from bots.chat.dispatch.scenes import registry_of
from bots.chat.dispatch.visiting import whose_it_is
from bots.chat.general.start import privacy_warning
from bots.chat.model.complaint import Complaint
from bots.chat.model.in_memory import InMemory
from bots.chat.model.incoming import Incoming
from bots.chat.model.reply import Line, Reply, Tone
from bots.chat.parse.options import Args, Option
from bots.chat.parse.scanner import Scanner
from bots.chat.text.layout import code, faint, plain, rows
from bots.chat.text.politeness import filler_end
from bots.chat.text.prefixes import unprefixed
from bots.chat.text.translator import N_, Term, Translator
from bots.chat.text.words import Words
from bots.chat.toolkit import vocabulary
from bots.chat.toolkit.command import Command
from engine.dice import RandomSource
from engine.errors import Kind, Refusal
from engine.table import Table

EXAMPLES_TO_TAP = 2
_OPTIONS_PAGE = 1
"""As a button's number. The examples follow it."""


def _word(scanner: Scanner) -> str | None:
    """A polite word is none, unless it is also a command's."""
    is_a_command = registry_of(scanner).by_word(scanner.typed[scanner.position :])
    if filler_end(scanner.folded, scanner.position) and not is_a_command:
        return None
    found = scanner.match(re.compile("[^^]+"))
    return found and scanner.typed[found.start() : found.end()].strip()


WORD = Option(None, _word, Term("placeholder in help", "COMMAND"))


def _help(ctx: ChatContext, args: Args) -> Reply:
    topics = [*ctx.game.topics.items(), *ctx.registry.topics.items()]
    if (word := args.get(WORD)) is not None:
        if word in (numbers := [str(number) for number in range(1, len(topics) + 1)]):
            return _topic_page(ctx, *topics[numbers.index(word)])
        command = _command_called(ctx, unprefixed(word))
        examples = dict(enumerate(_examples(ctx, command), _OPTIONS_PAGE + 1))
        if args.reference in examples:
            page = _shown(ctx, command, examples[args.reference])
        else:
            page = (_options_page if args.reference == _OPTIONS_PAGE else _command_page)(ctx, command)
        return replace(page, result={"about": command.name})
    t = ctx.t
    often = (t.command(each.words) for each in ctx.game.commands if each.menu)
    buttons = [ctx.button(t.say(title), vocabulary.HELP, number) for number, (title, _) in enumerate(topics, 1)]
    return Reply(
        caption=t.say(ctx.game.title),
        headline=t.say("Help"),
        body=(
            *(
                privacy_warning(t, ctx.incoming)
                if ctx.incoming.hard_of_hearing
                else [t.line("`2d6+3` rolls any dice.")]
            ),
            t.line("`{example}` makes a check.", example=t.say(ctx.game.first_roll)),
            t.line("`{command}` rolls by tapping.", command=t.command(vocabulary.PAD)),
            t.line("`{command}` takes your sheet, pasted as it is.", command=t.command(vocabulary.CHAR)),
            t.line("`{command}` starts a fight.", command=t.command(vocabulary.INIT)),
            t.line("`/+2` changes your last roll, and keeps its dice."),
            t.line("Often used: {commands}", commands=", ".join(often)),
            faint(t.say("Options go in any order, and a note goes after #.")),
        ),
        buttons=rows([*buttons, ctx.button(t.say("Rules"), vocabulary.RULE) if ctx.game.rules else None]),
        panel=True,
    )


def _command_called(ctx: ChatContext, typed: str) -> Command[Any]:
    """By its word or a slip for that. Any other words are looked up, and the commands that they lead to are offered."""
    if request := ctx.registry.by_word(typed):
        request = in_this_game(request, ctx.registry, ctx)
        if ctx.table.game and ctx.registry.is_foreign(request.words, ctx.playing):
            raise whose_it_is(ctx, request, ctx.registry)
        return ctx.registry.pick(request.words, ctx.game)[0]
    miss = Miss(ctx, typed)
    words = None if " " in typed else miss.misspelt
    if isinstance(words, Words) and (request := ctx.registry.by_word(ctx.t.word(words))):
        return ctx.registry.pick(request.words, ctx.game)[0]
    raise Complaint(Kind.NOT_FOUND, "I don't know the command “{text}”.", text=typed, buttons=miss.pages())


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


def _examples(ctx: ChatContext, command: Command[Any]) -> list[str]:
    """Of a general command, those that hold no other game's command or short form."""
    registry = ctx.registry

    def is_foreign(word: str) -> bool:
        words = request.words if (request := registry.by_word(word)) else registry.short_form_in(word)
        return words is not None and registry.is_foreign(words, ctx.playing)

    fitting = [each for each in command.examples if not any(map(is_foreign, each.split()[1:]))]
    return (command in registry.general and fitting) or list(command.examples)


def _command_page(ctx: ChatContext, command: Command[Any]) -> Reply:
    t, examples = ctx.t, [ctx.t.say(example) for example in _examples(ctx, command)]
    taps = [
        ctx.button(f"▶ {each}", vocabulary.HELP, command.words, reference=number)
        for number, each in enumerate(examples[:EXAMPLES_TO_TAP], _OPTIONS_PAGE + 1)
    ]
    more = ctx.button(t.say("All options"), vocabulary.HELP, command.words, reference=_OPTIONS_PAGE)
    lists = options_shown(t, command) or spellings(t, command)[1:]
    return Reply(
        headline=t.command(command.words),
        caption=t.say(command.summary),
        body=tuple(map(code, examples)),
        buttons=(*rows(taps, 1), *rows([more if lists else None, ctx.button(t.say("‹ Back"), vocabulary.HELP)])),
        panel=True,
    )


def _shown(ctx: ChatContext, command: Command[Any], example: str) -> Reply:
    """An example is played at the game's demonstration table, so it always runs and never touches a campaign."""
    t, game = ctx.t, ctx.registry.pick(command.words, ctx.game)[1]
    memory = InMemory(Table(game=game.id, language=t.language).dump())
    incoming = Incoming(sender=ctx.sender or "-", name=ctx.name, private=command.personal)
    setting = f"{t.say(game.demo)}\n{t.say('/save sword 1d20+5')}\n/{t.dice(6, 2)}"
    for text, source in ((setting, RandomSource(random.Random(0))), (t.say(example), RandomSource())):
        runner = Runner(replace(incoming, text=text), OpenTable(memory, group=False), ctx.registry, source, ctx.worked)
        try:
            reply = runner.play()
        except (Refusal, Complaint) as error:
            reply = runner.explain(error)
    note = t.line("That was `{example}` at a table of its own. Yours is as it was.", example=t.say(example))
    back = ctx.button(t.say("‹ Back"), vocabulary.HELP, command.words)
    tone = Tone.NEUTRAL if reply.failed else reply.tone
    return replace(reply, tone=tone, body=(*reply.body, note), buttons=rows([back]), figures=(), panel=True)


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
    keywords=Words("keywords", "commands, manual, instructions, guide, what can you do, how does it work"),
    run=_help,
    summary=N_("What I can do, or one command with examples"),
    examples=(N_("/help"), N_("/help roll")),
    options=(WORD,),
    menu=True,
)
