"""`/start`: a language, a game and a first roll, in three taps."""

from bots.chat import vocabulary
from bots.chat.context import Context
from bots.chat.declaration import Command
from bots.chat.general.settings import LANGUAGE, WHICH_GAME, language_buttons
from bots.chat.reading import values
from bots.chat.reading.options import Args, Option
from bots.chat.reply import Button, Reply
from bots.chat.saying.layout import plain, rows
from bots.chat.saying.voice import N_, voice
from locales import LANGUAGES

_DEEP_LINK = Option(None, values.rest, fallback=True)
"""Telegram appends whatever the link that added the bot carried."""


def _start(ctx: Context, args: Args) -> Reply:
    language, game = args.get(LANGUAGE), args.get(WHICH_GAME)
    if language is None and game is None:
        return Reply(
            headline=ctx.t.say("Hello! I roll dice and keep the sheets."),
            body=(plain(" · ".join(voice(code).say("Choose a language") for code in LANGUAGES)),),
            buttons=language_buttons(vocabulary.START),
            panel=True,
        )
    t = voice(language or ctx.t.language)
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
