"""`/start`: from nothing to a roll, a hero or a fight in one tap, with the language and the game a tap each."""

import re

from bots.chat.dispatch.context import ChatContext
from bots.chat.dispatch.scenes import registry_of
from bots.chat.general.settings import LANGUAGE, WHICH_GAME, language_buttons
from bots.chat.model.incoming import Incoming
from bots.chat.model.reply import Button, Line, Reply
from bots.chat.parse.options import Args, Option
from bots.chat.parse.scanner import Scanner
from bots.chat.text.layout import rows, split_lines
from bots.chat.text.translator import N_, Translator, translator
from bots.chat.text.words import Words
from bots.chat.toolkit import vocabulary
from bots.chat.toolkit.command import Command
from bots.chat.toolkit.game import Game
from engine.table import Table

_PAYLOAD = re.compile("[a-z0-9_-]{1,64}$")
_OUR_PAYLOADS = ("play", "inline")


def _payload(scanner: Scanner) -> str | None:
    """Telegram appends what a link carried: ours, a general command's name, or a code. `/start combat` is none."""
    text = found[0] if (found := scanner.match(_PAYLOAD)) else ""
    names = {each.name for each in registry_of(scanner).general}
    return text if text and (not text.isalpha() or text in _OUR_PAYLOADS or text in names) else None


_DEEP_LINK = Option(None, _payload, fallback=True)
PIN_OFFER = N_("📌 Let me pin the fight")


def first_steps(t: Translator, table: Table) -> tuple[tuple[Button, ...], ...]:
    """A table that has a GM is past practising."""
    return rows(
        [
            Button(t.say("🎲 Roll"), t.command(vocabulary.PAD)),
            Button(t.say("Take a hero"), t.command(vocabulary.HEROES)),
            Button(t.say("⚔ Practice fight"), t.command(vocabulary.PRACTICE)) if table.gm is None else None,
            Button(t.say("Help"), t.command(vocabulary.HELP)),
        ]
    )


def how_to_begin(t: Translator, incoming: Incoming, game: Game) -> tuple[Line, ...]:
    """It advises typing only what would reach the bot."""
    if incoming.hard_of_hearing:
        return privacy_warning(t, incoming)
    return (t.line("Tap a button, or type `{example}` or just `2d6+3`.", example=t.say(game.first_roll)),)


def sure_roll(t: Translator, incoming: Incoming) -> str:
    """A roll that reaches the bot even in privacy mode."""
    dice = f"{t.dice(6, 2)}+3"
    return f"/roll{incoming.handle} {dice}" if incoming.handle else dice


def privacy_warning(t: Translator, incoming: Incoming) -> tuple[Line, ...]:
    text = t.line(
        "*Privacy mode is on*, so only buttons and commands with my name are sure to reach me: `{example}`\n"
        "For the rest, make me an admin of this group. Or my owner can turn it off in BotFather with `/setprivacy`; "
        "then remove me and add me again.",
        example=sure_roll(t, incoming),
    )
    return tuple(split_lines(text))


def asking_to_pin(t: Translator, incoming: Incoming) -> tuple[tuple[Button, ...], ...]:
    return rows([Button(t.say(PIN_OFFER), "", incoming.pin_link)] if incoming.pin_link else [])


def _start(ctx: ChatContext, args: Args) -> Reply:
    language, chosen = args.get(LANGUAGE), args.get(WHICH_GAME)
    t = translator(language or ctx.t.language)
    if ctx.table.may_lead(ctx.sender):  # A player at a GM's table gets the tour, but changes nothing.
        ctx.table.language = language or ctx.table.language
        ctx.table.game = chosen.id if chosen else ctx.table.game
    game = ctx.registry.game_of(ctx.table, t.language)
    others = (each for each in ctx.registry.games.values() if each is not game and not chosen)
    games = (Button(t.say("Play {game}", game=each.title), t.command(args.words, each.words)) for each in others)
    languages = () if language or chosen else language_buttons(args.words)
    return Reply(
        caption=t.say(game.title),
        headline=t.say("Ready to roll") if language or chosen else t.say("Hello! I roll dice and keep the sheets."),
        body=how_to_begin(t, ctx.incoming, game),
        buttons=(*first_steps(t, ctx.table), *rows(games), *languages, *asking_to_pin(t, ctx.incoming)),
        panel=True,
    )


START = Command(
    words=vocabulary.START,
    keywords=Words("keywords", "begin, get started, hello, new here, tutorial"),
    run=_start,
    summary=N_("A first roll, a ready hero or a practice fight"),
    examples=(N_("/start"),),
    options=(LANGUAGE, WHICH_GAME, _DEEP_LINK),
    personal=True,
)
