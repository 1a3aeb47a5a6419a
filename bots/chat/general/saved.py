"""`/save`, `/saved` and `/unsave`: each player's own shortcuts."""

from bots.chat.dispatch.context import ChatContext
from bots.chat.dispatch.registry import Request
from bots.chat.dispatch.resolving.saved_rolls import shortcut_at
from bots.chat.general.wrapping import inside
from bots.chat.model.complaint import Complaint
from bots.chat.model.reply import Button, Reply, clip
from bots.chat.parse import names, values
from bots.chat.parse.options import Args, Option
from bots.chat.parse.scanner import QUOTES, Scanner
from bots.chat.text.folding import fold
from bots.chat.text.layout import code, plain, rows
from bots.chat.text.prefixes import unprefixed
from bots.chat.text.translator import N_
from bots.chat.text.words import Words, key_of
from bots.chat.toolkit import vocabulary
from bots.chat.toolkit.actors import SOME_NAME
from bots.chat.toolkit.command import Command
from bots.chat.toolkit.paging import PAGE, page_of
from engine.dice import Dice
from engine.errors import Kind, Refusal
from locales import LANGUAGES

MAX_BODY = 500
SAVED_A_PAGE = 12


def _shortcut_name(scanner: Scanner) -> str | None:
    return scanner.quoted() or unprefixed(scanner.run()).rstrip(":=") or None


def _body(scanner: Scanner) -> str | None:
    return unprefixed((values.rest(scanner) or "").lstrip(":= ")) or None


NEW_NAME = Option(None, _shortcut_name, SOME_NAME, first=True)
BODY = Option(None, _body, "1d20+5")
NAME = Option(None, names.known(lambda scene: scene.table.shortcuts_of(scene.sender)), SOME_NAME)


def _is_taken(ctx: ChatContext, name: str, *, insisting: bool) -> bool:
    """Buttons send a command's printed word. Its other words are free, and in quotes so is that one.

    An export quotes, since a name may have become a command's word after it was saved.
    """
    found = ctx.registry.find(name)
    if found is None:
        return not insisting and vocabulary.VS.end(fold(name)) == len(name)
    if not found.start or found.words is vocabulary.ROLL:
        return not (insisting and found.start)
    printed = (key_of(found.words.spellings(language)[0]) for language in LANGUAGES)
    return key_of(name) in printed and not insisting


def _save(ctx: ChatContext, args: Args) -> Reply:
    name, body = args.get(NEW_NAME), args.get(BODY)
    if name is None or body is None:
        raise Complaint(Kind.SYNTAX, "Give a name, then the roll.")
    insisting = args.scanner.typed[args.given[0].start] in QUOTES
    if _is_taken(ctx, name, insisting=insisting):
        raise Complaint(
            Kind.RULE, "“{text}” already means something.\nPick another name: `/save sword 1d20+5`", text=name
        )
    if not name[0].isalpha() or "@" in name or " " in name or names.new_name(Scanner(ctx, name)) != name:
        raise Complaint(Kind.SYNTAX, "A saved roll's name is one word that starts with a letter.")
    if len(body) > MAX_BODY:
        raise Complaint(Kind.LIMIT, "A saved roll can be up to {limit} characters long.", limit=MAX_BODY)
    name = names.existing(name, ctx.shortcuts)
    if not insisting:  # An export quotes, and must paste back even if the roll names one who is gone.
        with inside(ctx, ctx.t.command(vocabulary.SAVE, name)):
            _check_body(ctx, body, {**ctx.shortcuts, name: body})
    ctx.table.save_shortcut(ctx.player, name, body)
    return Reply(
        caption=ctx.name,
        headline=ctx.t.say("Saved: {name}", name=name),
        body=(ctx.t.line("Roll it with `/{name}`, or add to it: `/{name} +2`", name=name),),
        buttons=rows([Button(f"★ {name}", f"/{name}")]),
        result={"name": name},
    )


def _check_body(ctx: ChatContext, body: str, shortcuts: dict[str, str]) -> None:
    """Refuse what cannot be read. What only the present table forbids may well work later."""
    request = ctx.registry.find(body)
    called = shortcut_at(body, shortcuts)
    if (called and (request is None or len(called) > request.start)) or (request and request.words is vocabulary.SAVE):
        raise Complaint(Kind.RULE, "A saved roll cannot call another.\nSave the roll itself: `/save sword 1d20+5`")
    if request and request.words in (vocabulary.ODDS, vocabulary.SECRET, vocabulary.SCREEN):
        _check_body(ctx, unprefixed(request.rest), shortcuts)
        return
    try:
        command, trial, options = ctx.rehearsal(Dice()).read(request or Request(vocabulary.ROLL, body, 0))
        if command.rolls:
            command.run(trial, options)
    except (Refusal, Complaint) as error:
        if error.kind in (Kind.SYNTAX, Kind.LIMIT):
            raise


def _saved(ctx: ChatContext, args: Args) -> Reply:
    t = ctx.t
    if not ctx.shortcuts:
        example = t.line("Like this: `/save sword 1d20+5`")
        return Reply(caption=ctx.name, headline=t.say("No saved rolls yet"), body=(example,), result={"saved": {}})
    shown, next_page = page_of(list(ctx.shortcuts.items()), args.get(PAGE, 1), SAVED_A_PAGE)
    more = ctx.button(t.say("More…"), SAVED.words, next_page) if next_page else None
    return Reply(
        caption=ctx.name,
        headline=t.say("Saved rolls"),
        body=tuple((*code(f"/{name}"), *plain(f" — {clip(body, 80)}")) for name, body in shown),
        buttons=rows([*(Button(f"★ {name}", f"/{name}") for name, _ in shown), more], 3),
        result={"saved": dict(ctx.shortcuts)},
        panel=True,
    )


def _unsave(ctx: ChatContext, args: Args) -> Reply:
    if (name := args.get(NAME)) is None:
        raise Complaint(Kind.SYNTAX, "Which saved roll?\nSee yours: `/saved`")
    del ctx.shortcuts[name]
    return Reply(caption=ctx.name, headline=ctx.t.say("No longer saved: {name}", name=name), result={"name": name})


SAVE = Command(
    words=vocabulary.SAVE,
    keywords=Words("keywords", "macro, shortcut, remember this roll, alias"),
    run=_save,
    summary=N_("Save a roll or a command under a name of your own"),
    examples=(N_("/save sword 1d20+5"), N_("/save nerve check d8+1")),
    options=(NEW_NAME, BODY),
    personal=True,
)
SAVED = Command(
    words=Words("command", "saved"),
    keywords=Words("keywords", "my macros, my shortcuts, list saved rolls"),
    run=_saved,
    summary=N_("Your saved rolls"),
    examples=(N_("/saved"),),
    options=(PAGE,),
    personal=True,
)
UNSAVE = Command(
    words=Words("command", "unsave"),
    keywords=Words("keywords", "delete macro, remove shortcut, delete saved roll"),
    run=_unsave,
    summary=N_("Delete a saved roll"),
    examples=(N_("/unsave sword"),),
    options=(NAME,),
    personal=True,
)
