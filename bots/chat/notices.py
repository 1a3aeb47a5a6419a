"""What the bot says when no command has run, and the texts that the platforms' own menus show."""

from dataclasses import replace

from bots.chat.catalogue import REGISTRY
from bots.chat.dispatch.scenes import translator_at
from bots.chat.general.settings import language_buttons
from bots.chat.general.start import PIN_OFFER, asking_to_pin, first_steps, how_to_begin, sure_roll
from bots.chat.model.incoming import Incoming
from bots.chat.model.reply import Button, Reply, Tone
from bots.chat.text.folding import clean
from bots.chat.text.prefixes import unprefixed
from bots.chat.text.translator import N_, Translator, translator
from bots.chat.toolkit import vocabulary
from engine.errors import Kind, UnreadableTableError
from engine.table import GameId, Table
from locales import SOURCE_LANGUAGE

LONGEST_INTRODUCTION = 40


def welcome(incoming: Incoming, table: Table) -> Reply:
    t = translator_at(table, incoming)
    if incoming.promoted:
        return _thanks(t, incoming)
    return Reply(
        headline=t.say("Hello! I roll dice and keep the sheets."),
        body=how_to_begin(t, incoming, REGISTRY.game_of(table, t.language)),
        buttons=(*first_steps(t, table), *language_buttons(vocabulary.START), *asking_to_pin(t, incoming)),
        language=t.language,
    )


def _thanks(t: Translator, incoming: Incoming) -> Reply:
    cannot, can = (
        t.line("To pin a fight I also need the right to pin messages."),
        t.line("I will keep each fight pinned."),
    )
    return Reply(
        headline=t.say("I am an admin here, thank you"),
        body=(t.line("Every command typed here reaches me."), cannot if incoming.pin_link else can),
        buttons=asking_to_pin(t, incoming),
        language=t.language,
    )


def introduces(text: str) -> bool:
    """Whether it asks for `/start` or the first page of `/help`, which say what the bot hears and may do."""
    request = REGISTRY.by_word(unprefixed(clean(text[:LONGEST_INTRODUCTION])))
    if request is None:
        return False
    return request.words is vocabulary.START or (request.words is vocabulary.HELP and not request.rest)


def name_of(command: str) -> str:
    """The English word of a button's command."""
    request = REGISTRY.by_word(unprefixed(command))
    return translator(SOURCE_LANGUAGE).word(request.words) if request else ""


def pin_offer(language: str) -> str:
    return translator(language).say(PIN_OFFER)


def hint(incoming: Incoming, table: Table) -> Reply:
    t = translator_at(table, incoming)
    return Reply(
        body=(t.line("I roll dice: send `{example}`, or tap a button.", example=sure_roll(t, incoming)),),
        buttons=first_steps(t, table),
        language=t.language,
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


def of_another_campaign(incoming: Incoming, document: str | None) -> Reply:
    text = N_("That button belongs to another campaign than the one played here.")
    return _trouble(incoming, document, Kind.RULE, text)


def not_yours(incoming: Incoming, document: str | None) -> Reply:
    return _trouble(incoming, document, Kind.FORBIDDEN, N_("That button is another player's."))


def menu(language: str, game: str = "") -> list[tuple[str, str]]:
    """Telegram's menu takes Latin names only, so these are the English words, described in `language`.

    With a `game`, or several with commas between, it has their commands alone.
    """
    t, english = translator(language), translator(SOURCE_LANGUAGE)
    chosen = [REGISTRY.games[GameId(each)] for each in game.split(",") if each]
    games = chosen or [REGISTRY.game_of(Table(), language), *REGISTRY.games.values()]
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
