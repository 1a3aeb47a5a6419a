"""`/start`: from nothing to a roll, a hero or a fight in one tap, with the language and the game a tap each."""

from bots.chat.dispatch.context import ChatContext
from bots.chat.general.settings import LANGUAGE, WHICH_GAME, language_buttons
from bots.chat.model.reply import Button, Reply
from bots.chat.parse import values
from bots.chat.parse.options import Args, Option
from bots.chat.text.layout import rows
from bots.chat.text.translator import N_, Translator, translator
from bots.chat.toolkit import vocabulary
from bots.chat.toolkit.command import Command

_DEEP_LINK = Option(None, values.rest, fallback=True)
"""Telegram appends whatever the link that added the bot carried."""


def first_steps(t: Translator) -> tuple[tuple[Button, ...], ...]:
    return rows(
        [
            Button(t.say("🎲 Roll"), t.command(vocabulary.PAD)),
            Button(t.say("Take a hero"), t.command(vocabulary.HEROES)),
            Button(t.say("⚔ Practice fight"), t.command(vocabulary.PRACTICE)),
            Button(t.say("Help"), t.command(vocabulary.HELP)),
        ]
    )


def _start(ctx: ChatContext, args: Args) -> Reply:
    language, chosen = args.get(LANGUAGE), args.get(WHICH_GAME)
    t = translator(language or ctx.t.language)
    if ctx.table.may_lead(ctx.sender):  # A player at a GM's table gets the tour, but changes nothing.
        ctx.table.language = language or ctx.table.language
        ctx.table.game = chosen.id if chosen else ctx.table.game
    game = ctx.registry.game_of(ctx.table, t.language)
    others = (each for each in ctx.registry.games.values() if each is not game and not chosen)
    games = (Button(t.say("Play {game}", game=each.title), t.command(args.words, each.words)) for each in others)
    return Reply(
        caption=t.say(game.title),
        headline=t.say("Ready to roll") if language or chosen else t.say("Hello! I roll dice and keep the sheets."),
        body=(t.line("Tap a button, or type `{example}` or just `2d6+3`.", example=t.say(game.first_roll)),),
        buttons=(*first_steps(t), *rows(games), *(() if language or chosen else language_buttons(args.words))),
        panel=True,
    )


START = Command(
    words=vocabulary.START,
    run=_start,
    summary=N_("A first roll, a ready hero or a practice fight"),
    examples=(N_("/start"),),
    options=(LANGUAGE, WHICH_GAME, _DEEP_LINK),
    personal=True,
)
