"""`/start`: a language, a game and a first roll, in three taps."""

from bots.chat.dispatch.context import ChatContext
from bots.chat.general.settings import LANGUAGE, WHICH_GAME, language_buttons
from bots.chat.model.reply import Button, Reply
from bots.chat.parse import values
from bots.chat.parse.options import Args, Option
from bots.chat.text.layout import plain, rows
from bots.chat.text.translator import N_, translator
from bots.chat.toolkit import vocabulary
from bots.chat.toolkit.command import Command
from locales import LANGUAGES

_DEEP_LINK = Option(None, values.rest, fallback=True)
"""Telegram appends whatever the link that added the bot carried."""


def _start(ctx: ChatContext, args: Args) -> Reply:
    language, game = args.get(LANGUAGE), args.get(WHICH_GAME)
    if language is None and game is None:
        return Reply(
            headline=ctx.t.say("Hello! I roll dice and keep the sheets."),
            body=(plain(" · ".join(translator(code).say("Choose a language") for code in LANGUAGES)),),
            buttons=language_buttons(vocabulary.START),
            panel=True,
        )
    t = translator(language or ctx.t.language)
    if ctx.table.may_lead(ctx.sender):  # A player at a GM's table gets the tour, but changes nothing.
        ctx.table.language = language or ctx.table.language
        ctx.table.game = game.id if game else ctx.table.game
    if game is None:
        games = ctx.registry.games.values()
        buttons = (Button(t.say(each.title), t.command(vocabulary.START, t.language, each.words)) for each in games)
        return Reply(headline=t.say("What are you playing?"), buttons=rows(buttons), panel=True)
    first_roll = t.say(game.first_roll)
    return Reply(
        caption=t.say(game.title),
        headline=t.say("Ready to roll"),
        body=(t.line("Tap the button, or type `{example}` or just `2d6+3`.", example=first_roll),),
        buttons=(
            (Button(t.say("Make a first roll"), first_roll),),
            (Button(t.say("Dice"), t.command(vocabulary.PAD)), Button(t.say("Help"), t.command(vocabulary.HELP))),
        ),
        panel=True,
    )


START = Command(
    words=vocabulary.START,
    run=_start,
    summary=N_("Choose a language and a game, and make a first roll"),
    examples=(N_("/start"),),
    options=(LANGUAGE, WHICH_GAME, _DEEP_LINK),
    personal=True,
)
