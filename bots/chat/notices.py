"""What the bot says when no command has run, and the texts that the platforms' own menus show."""

from dataclasses import replace

from bots.chat.catalogue import REGISTRY
from bots.chat.dispatch.scenes import translator_at
from bots.chat.general.settings import language_buttons
from bots.chat.general.start import first_steps
from bots.chat.model.incoming import Incoming
from bots.chat.model.reply import Button, Reply, Tone
from bots.chat.text.layout import split_lines
from bots.chat.text.translator import N_, translator
from bots.chat.toolkit import vocabulary
from engine.errors import Kind, UnreadableTableError
from engine.table import GameId, Table
from locales import SOURCE_LANGUAGE


def welcome(incoming: Incoming, table: Table) -> Reply:
    t = translator_at(table, incoming)
    example = t.say(REGISTRY.game_of(table, t.language).first_roll)
    body = [t.line("Tap a button, or type `{example}` or just `2d6+3`.", example=example)]
    if incoming.hard_of_hearing:
        body += split_lines(
            t.line(
                "*Privacy mode is on*, so I miss most commands here.\n"
                "Make me an admin of this group (I need no rights). Or my owner can turn it off in BotFather with "
                "`/setprivacy`; then remove me and add me again."
            )
        )
    buttons = (*first_steps(t), *language_buttons(vocabulary.START))
    return Reply(
        headline=t.say("Hello! I roll dice and keep the sheets."),
        body=tuple(body),
        buttons=buttons,
        language=t.language,
    )


def hint(incoming: Incoming, table: Table) -> Reply:
    t = translator_at(table, incoming)
    return Reply(
        body=(t.line("I roll dice: send `2d6+3`, or tap a button."),), buttons=first_steps(t), language=t.language
    )


def readable(document: str | None) -> Table:
    """The table, or a blank one in place of one that cannot be read. It is only to be looked at."""
    try:
        return Table.load(document)
    except UnreadableTableError:
        return Table()


def _trouble(incoming: Incoming, document: str | None, kind: Kind, message: str) -> Reply:
    t = translator_at(readable(document), incoming)
    return Reply(headline=t.say(message), tone=Tone.ERROR, result={"error": kind.value}, language=t.language)


def apology(incoming: Incoming, document: str | None) -> Reply:
    reply = _trouble(
        incoming, document, Kind.RULE, N_("Sorry, something broke on my side. Nothing was rolled or changed.")
    )
    return replace(reply, result={"error": "internal"})


def slow_down(incoming: Incoming, document: str | None) -> Reply:
    return _trouble(
        incoming, document, Kind.LIMIT, N_("Too many commands at once. That one was not rolled: wait a moment.")
    )


def stale_button(incoming: Incoming, document: str | None) -> Reply:
    return _trouble(incoming, document, Kind.RULE, N_("That button has had its turn: the game has moved on."))


def not_yours(incoming: Incoming, document: str | None) -> Reply:
    return _trouble(incoming, document, Kind.FORBIDDEN, N_("That button is another player's."))


def menu(language: str, game: str = "") -> list[tuple[str, str]]:
    """Telegram's menu takes Latin names only, so these are the English words, described in `language`.

    With a `game` it has that game's commands alone.
    """
    t, english = translator(language), translator(SOURCE_LANGUAGE)
    games = [REGISTRY.games[GameId(game)]] if game else [REGISTRY.game_of(Table(), language), *REGISTRY.games.values()]
    commands = [*REGISTRY.general, *(command for each in games for command in each.commands)]
    entries: dict[str, str] = {}
    for command in commands:
        if command.menu:
            entries.setdefault(english.word(command.words), t.say(command.summary))
    return list(entries.items())


def about(language: str) -> tuple[str, str]:
    """The bot's short description and its long one."""
    t = translator(language)
    return (
        t.say("Dice and a referee for Savage Worlds and Dead Reign, right in your group chat."),
        t.say(
            "Add me to your group and send 2d6+3. I roll any dice, and for Savage Worlds and Dead Reign I also keep "
            "the sheets, run the fight and know the rules. Start with /start."
        ),
    )


def shortcuts(language: str) -> tuple[Button, ...]:
    """Six buttons that suit any one-to-one chat."""
    t = translator(language)
    return (
        Button(t.say("Dice"), t.command(vocabulary.PAD)),
        Button(t.dice(20), t.command(vocabulary.ROLL, t.dice(20))),
        Button(t.dice(100), t.command(vocabulary.ROLL, t.dice(100))),
        Button(t.say("Rules"), t.command(vocabulary.RULE)),
        Button(t.say("Secrets"), t.command(vocabulary.PEEK)),
        Button(t.say("Help"), t.command(vocabulary.HELP)),
    )
