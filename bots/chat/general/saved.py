"""`/save`, `/saved` and `/unsave`: each player's own shortcuts, and the party's."""

from collections.abc import Collection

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
from bots.chat.toolkit import buttons, mentions, vocabulary
from bots.chat.toolkit.actors import SOME_NAME
from bots.chat.toolkit.asking import ask
from bots.chat.toolkit.campaign import library_of, reveal_button
from bots.chat.toolkit.command import Command
from bots.chat.toolkit.paging import PAGE, page_of
from bots.chat.toolkit.scene import Scene
from engine.campaign.library import LONGEST_ROLL, SHARED_ROLLS
from engine.dice import Dice
from engine.errors import Kind, Refusal
from locales import LANGUAGES

SAVED_A_PAGE = 12


def _shortcut_name(scanner: Scanner) -> str | None:
    return scanner.quoted() or unprefixed(scanner.run()).rstrip(":=") or None


def _body(scanner: Scanner) -> str | None:
    return unprefixed((values.rest(scanner) or "").lstrip(":= ")) or None


NEW_NAME = Option(None, _shortcut_name, SOME_NAME, first=True)
BODY = Option(None, _body, "1d20+5")
NAME = Option(None, names.known(lambda scene: scene.table.shortcuts_of(scene.sender)), SOME_NAME)


def _shared_name(scanner: Scanner) -> str | None:
    t = scanner.scene.t
    if not (saved := library_of(scanner.scene).nameable(SHARED_ROLLS, scanner.typed)):
        raise Complaint(
            Kind.RULE, "No roll is saved for everyone.", buttons=[Button(t.say("Saved rolls"), t.command(SAVED.words))]
        )
    return names.known(lambda scene: saved)(scanner)


def _a_character(scanner: Scanner) -> None:
    """In Russian the command's word is the everyday one for taking somebody off the table."""
    if named := mentions.within(scanner.scene, scanner.typed[scanner.position :]):
        command = scanner.scene.t.command(vocabulary.REMOVE, names.quoted(named.name))
        raise ask(N_("That command deletes a saved roll. Is this what you mean?"), [Button(command, command)])


_A_CHARACTER: Option[object] = Option(None, _a_character)
SHARED_NAME = Option(None, _shared_name, SOME_NAME)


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


def _checked(ctx: ChatContext, args: Args, saved: Collection[str]) -> tuple[str, str]:
    """The name, as it is spelt among those `saved` already, and the roll."""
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
    if len(body) > LONGEST_ROLL:
        raise Complaint(Kind.LIMIT, "A saved roll can be up to {limit} characters long.", limit=LONGEST_ROLL)
    name = names.existing(name, saved)
    if not insisting:  # An export quotes, and must paste back even if the roll names one who is gone.
        with inside(ctx, ctx.t.command(args.words, name)):
            _check_body(ctx, body, {**ctx.shortcuts, **dict.fromkeys(saved, ""), name: body})
    return name, body


def _kept(ctx: ChatContext, name: str, whose: str, *more: Button | None) -> Reply:
    return Reply(
        caption=whose,
        headline=ctx.t.say("Saved: {name}", name=name),
        body=(ctx.t.line("Roll it with `/{name}`, or add to it: `/{name} +2`", name=name),),
        buttons=rows([Button(f"★ {name}", f"/{name}"), *more]),
        result={"name": name},
    )


def _save(ctx: ChatContext, args: Args) -> Reply:
    name, body = _checked(ctx, args, ctx.shortcuts)
    ctx.table.save_shortcut(ctx.player, name, body)
    return _kept(ctx, name, ctx.name)


def _share(ctx: ChatContext, args: Args) -> Reply:
    """With nothing more, it lists them."""
    library = library_of(ctx)
    if not args.given:
        return _listed(ctx, {}, _shared(ctx), 1)
    ctx.table.require_gm(ctx.sender)
    name, body = _checked(ctx, args, library.names(SHARED_ROLLS))
    library.put(SHARED_ROLLS, name, body)
    return _kept(ctx, name, ctx.t.say("For everyone"), reveal_button(ctx, name), buttons.undo(ctx))


def _check_body(ctx: ChatContext, body: str, shortcuts: dict[str, str]) -> None:
    """Refuse what cannot be read. What only the present table forbids may well work later."""
    request = ctx.registry.find(body)
    called = shortcut_at(body, shortcuts)
    if (called and (request is None or len(called) > request.start)) or (
        request and request.words in (vocabulary.SAVE, SHARE.words)
    ):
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


def _shared(scene: Scene) -> dict[str, str]:
    """As the reply may list them."""
    library = library_of(scene)
    return {name: library.find(SHARED_ROLLS, name) or "" for name in library.names(SHARED_ROLLS)}


def _to_roll(scene: Scene) -> dict[str, str]:
    """With any secret one that the GM has named."""
    library = library_of(scene)
    return {
        name: library.named(SHARED_ROLLS, name) or "" for name in library.nameable(SHARED_ROLLS, scene.incoming.text)
    }


def _saved(ctx: ChatContext, args: Args) -> Reply:
    return _listed(ctx, ctx.shortcuts, _shared(ctx), args.get(PAGE, 1))


def _listed(ctx: ChatContext, own: dict[str, str], shared: dict[str, str], page: int) -> Reply:
    t, result = ctx.t, {"saved": dict(own)} | ({"shared": shared} if shared else {})
    if not (own or shared):
        example = t.line("Like this: `/save sword 1d20+5`")
        return Reply(caption=ctx.name, headline=t.say("No saved rolls yet"), body=(example,), result=result)
    everyones = f" · {t.say('For everyone')}"
    every = [*((name, body, "") for name, body in own.items()), *((*each, everyones) for each in shared.items())]
    shown, next_page = page_of(every, page, SAVED_A_PAGE)
    more = ctx.button(t.say("More…"), SAVED.words, next_page) if next_page else None
    return Reply(
        caption=ctx.name,
        headline=t.say("Saved rolls"),
        body=tuple((*code(f"/{name}"), *plain(f" — {clip(body, 80)}{whose}")) for name, body, whose in shown),
        buttons=rows([*(Button(f"★ {name}", f"/{name}") for name, _, _ in shown), more], 3),
        result=result,
        panel=True,
    )


def _unsave(ctx: ChatContext, args: Args) -> Reply:
    if (name := args.get(NAME)) is None:
        raise Complaint(Kind.SYNTAX, "Which saved roll?\nSee yours: `/saved`")
    del ctx.shortcuts[name]
    return Reply(caption=ctx.name, headline=ctx.t.say("No longer saved: {name}", name=name), result={"name": name})


def _unshare(ctx: ChatContext, args: Args) -> Reply:
    if (name := args.get(SHARED_NAME)) is None:
        raise Complaint(Kind.SYNTAX, "Which saved roll?\nSee yours: `/saved`")
    ctx.table.require_gm(ctx.sender)
    library_of(ctx).drop(SHARED_ROLLS, name)
    gone = ctx.t.say("No longer saved: {name}", name=name)
    return Reply(
        caption=ctx.t.say("For everyone"), headline=gone, buttons=rows([buttons.undo(ctx)]), result={"name": name}
    )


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
    options=(_A_CHARACTER, NAME),
    personal=True,
)
SHARE = Command(
    words=Words("command", "save party, save for all"),
    run=_share,
    summary=N_("Save a roll that everyone at the table can use"),
    examples=(N_("/save party omen 1d12"),),
    options=(NEW_NAME, BODY),
    keywords=Words("keywords", "shared roll, macro for everyone, common roll"),
    shared_rolls=_to_roll,
)
UNSHARE = Command(
    words=Words("command", "unsave party"),
    run=_unshare,
    summary=N_("Delete a roll that was saved for everyone"),
    examples=(N_("/unsave party omen"),),
    options=(SHARED_NAME,),
    keywords=Words("keywords", "delete shared roll"),
)
