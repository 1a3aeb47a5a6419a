"""`/lang`, `/game` and `/set`."""

from functools import cache

from bots.chat.dispatch.context import ChatContext
from bots.chat.dispatch.scenes import registry_of
from bots.chat.model.complaint import Complaint
from bots.chat.model.reply import Button, Reply
from bots.chat.parse import values
from bots.chat.parse.options import Args, Option, flag
from bots.chat.parse.scanner import Scanner
from bots.chat.text.folding import fold
from bots.chat.text.layout import faint, rows, strong
from bots.chat.text.translator import N_, Term, Translator, translator
from bots.chat.text.words import Words, key_of, pattern_of
from bots.chat.toolkit import vocabulary
from bots.chat.toolkit.asking import ask
from bots.chat.toolkit.command import Command, Switch
from bots.chat.toolkit.game import Game
from engine.errors import Kind
from engine.seats import Setting
from locales import LANGUAGES, facts

_SWITCHES = (
    Switch.of(Setting.BARE, Words("setting", "bare"), N_("A roll with no slash, such as 2d6+3, is rolled.")),
    Switch.of(
        Setting.HIDE_CAST,
        Words("setting", "hide-cast"),
        N_("Players see a foe's state in words, and only the GM its figures."),
    ),
)


def own_name(language: str) -> str:
    return facts(language).names[language].capitalize()


@cache
def _language_names() -> dict[str, str]:
    """Each language's code, and its name in every language."""
    names = {name: code for code in LANGUAGES for name in facts(code).names.values()}
    return {key_of(name): code for name, code in names.items()} | {code: code for code in LANGUAGES}


def _language(scanner: Scanner) -> str | None:
    found = scanner.match(pattern_of(_language_names()))
    return found and _language_names()[key_of(fold(found[0]))]


def _game(scanner: Scanner) -> Game | None:
    """By its word or its title."""
    games = registry_of(scanner).games.values()
    titles = {Words(game.title.context, game.title.english): game for game in games}
    return values.one_of(titles | {game.words: game for game in games})(scanner)


def _setting(scanner: Scanner) -> Switch | None:
    """Of any game, since an export sets them all."""
    switches = registry_of(scanner).switches.values()
    return values.one_of({each.words: each for each in switches})(scanner)


LANGUAGE = Option(None, _language, " | ".join(LANGUAGES))
AUTO = flag(Words("option", "auto"))
WHICH_GAME = Option(None, _game, Term("placeholder in help", "savage | deadreign | other"))
_PLAY = Words("command", "let's play, ~lets play")
_ANY_TITLE = Option(None, values.rest, fallback=True)
SETTING = Option(None, _setting, Term("placeholder in help", "SETTING"))
ON = flag(vocabulary.ON)
OFF = flag(vocabulary.OFF)


def language_buttons(words: Words) -> tuple[tuple[Button, ...], ...]:
    """Each in its own language, so that anyone can find theirs."""
    return rows((Button(own_name(code), translator(code).command(words, code)) for code in LANGUAGES), 3)


def _lang(ctx: ChatContext, args: Args) -> Reply:
    language = args.get(LANGUAGE)
    if language is None and AUTO not in args:
        return Reply(
            headline=ctx.t.say("Language: {language}", language=own_name(ctx.t.language)),
            buttons=language_buttons(vocabulary.LANG),
            result={"language": ctx.t.language},
            panel=True,
        )
    ctx.table.require_gm(ctx.sender)
    ctx.table.language = language
    if language is None:
        return Reply(headline=ctx.t.say("I will answer in the language of your commands."), result={"language": None})
    headline = translator(language).say("Language: {language}", language=own_name(language))
    return Reply(headline=headline, result={"language": language})


def _choose_game(ctx: ChatContext, args: Args) -> Reply:
    t, game = ctx.t, args.get(WHICH_GAME)
    buttons = [ctx.button(t.say(each.title), vocabulary.GAME, each.words) for each in ctx.registry.games.values()]
    if game is None and (unknown := args.get(_ANY_TITLE)):
        if args.words is _PLAY:
            raise Complaint(Kind.SYNTAX, "I can't read “{text}” here.", text=unknown)
        raise ask(
            N_("I have no rules for “{text}”. The last of these keeps any game's numbers."), buttons, text=unknown
        )
    if game is not None:
        ctx.table.require_gm(ctx.sender)
        ctx.table.game = game.id
        buttons = [ctx.button(t.say("Dice"), vocabulary.PAD), ctx.button(t.say("Help"), vocabulary.HELP)]
    playing = game or ctx.game
    return Reply(
        headline=t.say("Game: {game}", game=playing.title),
        buttons=rows(buttons),
        result={"game": playing.id.value},
        panel=game is None,
    )


def _set(ctx: ChatContext, args: Args) -> Reply:
    t, table, named = ctx.t, ctx.table, args.get(SETTING)
    if ON in args or OFF in args:
        if named is None or (ON in args and OFF in args):
            raise Complaint(Kind.SYNTAX, "Name one setting, then on or off.")
        table.require_gm(ctx.sender)
        named.put(table, ON in args)
    shown = [*ctx.registry.switches_of(ctx.game), *([named] if named else [])]
    states = {each: each.get(table) for each in shown}
    return Reply(
        headline=t.say("Settings"),
        body=tuple(
            line for each, on in states.items() for line in (strong(_state(t, each, on)), faint(t.say(each.meaning)))
        ),
        buttons=rows((_flip(t, each, on) for each, on in states.items()), 1),
        result={"settings": {name: each.get(table) for name, each in ctx.registry.switches.items()}},
        panel=True,
    )


def _state(t: Translator, switch: Switch, on: bool) -> str:
    return f"{t.word(switch.words)}: {t.word(vocabulary.ON if on else vocabulary.OFF)}"


def _flip(t: Translator, switch: Switch, on: bool) -> Button:
    label = t.say(N_("Turn off {setting}") if on else N_("Turn on {setting}"), setting=switch.words)
    return Button(label, t.command(vocabulary.SET, switch.words, vocabulary.OFF if on else vocabulary.ON))


LANG = Command(
    words=vocabulary.LANG,
    keywords=Words("keywords", "English, Russian, Thai, speak, translate"),
    run=_lang,
    summary=N_("Fix the language that I answer in"),
    examples=(N_("/lang en"), N_("/lang auto")),
    options=(LANGUAGE, AUTO),
    menu=True,
)
GAME = Command(
    words=vocabulary.GAME,
    also=(_PLAY,),
    keywords=Words("keywords", "system, ruleset, switch game, Savage Worlds, Dead Reign, DnD, Cthulhu"),
    run=_choose_game,
    summary=N_("Choose the game; each keeps its own sheets"),
    examples=(N_("/game savage"), N_("/game deadreign"), N_("/game other")),
    options=(WHICH_GAME, _ANY_TITLE),
    menu=True,
)
SET = Command(
    words=vocabulary.SET,
    keywords=Words("keywords", "options, house rules, setting rules, configure, turn on, turn off"),
    run=_set,
    summary=N_("Table settings and house rules"),
    examples=(N_("/set bare off"), N_("/set")),
    options=(SETTING, ON, OFF),
    switches=_SWITCHES,
)
