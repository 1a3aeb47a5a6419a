"""`/bennies`: who has how many, and giving or taking them."""

from bots.chat.games.savage import options, words
from bots.chat.games.savage.render import rolls as telling
from bots.chat.model.reply import Reply
from bots.chat.parse import names, values
from bots.chat.parse.options import Args, Option, flag
from bots.chat.parse.scanner import Scanner
from bots.chat.text.layout import dotted
from bots.chat.text.translator import N_, Term, signed
from bots.chat.text.words import Words
from bots.chat.toolkit import actors as cast
from bots.chat.toolkit.command import Command
from bots.chat.toolkit.context import Context
from engine.errors import NotFoundError
from engine.roster import RosterReason
from engine.savage import bennies
from engine.savage.bennies import Holder

GIVE = Words("command", "gb")
TAKE = Words("command", "tb")


def _known_names(ctx: Context) -> list[str]:
    counted = bennies.bare_counts(ctx.table.savage)
    return list(dict.fromkeys([*names.everyone(ctx), *counted]))


_known = names.known(_known_names)
_anyone = options.or_new(_known)


def _holder(scanner: Scanner) -> str | None:
    """At a table with no sheets any name will do. Beside sheets, a strange one is more likely a slip."""
    return (_known if scanner.scene.table.savage.characters else _anyone)(scanner)


HOLDERS = Option(None, _holder, cast.SOME_NAME, repeats=True)
COUNT = Option(None, values.number)
GM = flag(words.GM)
RESET = flag(Words("savage option", "reset"))


def _holders(ctx: Context, args: Args) -> list[Holder]:
    """Whose Bennies change. With nobody named it is the sender's character, or else the GM."""
    state = ctx.table.savage
    sheets = {each.name: each for name in args.all(HOLDERS) for each in state.called(name)}
    bare = [name for name in args.all(HOLDERS) if not state.called(name)]
    if cast.EVERYONE in args:
        sheets |= {each.name: each for each in state.heroes()}
        bare += bennies.bare_counts(state)
    spellings = (names.existing(name, bare) for name in bare)
    holders: list[Holder] = [*cast.controlled(ctx, list(sheets.values())), *dict.fromkeys(spellings)]
    if GM in args or not (holders or cast.EVERYONE in args or state.active_of(ctx.sender)):
        ctx.table.require_gm(ctx.sender)
        holders.append(None)
    return holders or [*cast.controlled(ctx, cast.subjects(ctx, args, state))]


def _step(args: Args) -> int | None:
    """How many each holder gains or loses; None when the count is set outright, or only shown."""
    if COUNT in args and cast.MODIFIER in args:
        raise options.contradiction()
    step = cast.modifier(args) if cast.MODIFIER in args else None
    if args.words not in (GIVE, TAKE):
        return step
    size = args.get(COUNT, 1) if step is None else abs(step)
    return size if args.words is GIVE else -size


def _change(ctx: Context, args: Args) -> str:
    """Carry out what is asked, and give a headline for it."""
    t, state = ctx.t, ctx.table.savage
    if RESET in args:
        if any(each.option not in (RESET, cast.EVERYONE) for each in args.given):
            raise options.contradiction()
        ctx.table.require_gm(ctx.sender)
        bennies.reset(state)
        return t.say("Bennies are back")
    step = _step(args)
    if step is not None or COUNT in args:
        for holder in _holders(ctx, args):
            bennies.give(state, holder, args.get(COUNT, 0) - bennies.held(state, holder) if step is None else step)
    elif strangers := [name for name in args.all(HOLDERS) if name not in _known_names(ctx)]:
        raise NotFoundError(RosterReason.UNKNOWN_NAME, name=strangers[0])
    return dotted(t.say(telling.BENNIES), signed(step) if step else "")


def _bennies(ctx: Context, args: Args) -> Reply:
    t, state = ctx.t, ctx.table.savage
    headline = _change(ctx, args)
    counts = {each.name: each.bennies for each in (*state.heroes(), *state.cast()) if each.wild_card or each.bennies}
    counts |= bennies.bare_counts(state)
    holders = [*counts.items(), (t.say(Term("savage", "GM")), state.gm_bennies)]
    lines = [t.line("{name}: *{count}*", name=name, count=count) for name, count in holders]
    if not counts:
        lines.append(t.line("A name is enough to keep count: `/bennies Anna 3`"))
    return Reply(headline=headline, body=tuple(lines), result={"bennies": counts, "gm": state.gm_bennies})


BENNIES = Command(
    words=words.BENNIES,
    also=(GIVE, TAKE),
    run=_bennies,
    summary=N_("Show, give or take Bennies"),
    examples=(N_("/bennies"), N_("/bennies Anna +1"), N_("/bennies all +1"), N_("/bennies gm 4"), N_("/bennies reset")),
    options=(HOLDERS, cast.MODIFIER, COUNT, cast.EVERYONE, GM, RESET, options.AND),
)
