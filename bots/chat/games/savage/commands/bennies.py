"""`/bennies`: who has how many, and giving or taking them."""

from collections.abc import Sequence
from typing import NamedTuple

from bots.chat.games.savage import options, readers, words
from bots.chat.model.reply import Reply
from bots.chat.parse import names, values
from bots.chat.parse.likeness import matching
from bots.chat.parse.options import Args, Option, flag
from bots.chat.parse.scanner import Scanner, Surroundings
from bots.chat.text.translator import N_, Term
from bots.chat.text.words import Words
from bots.chat.toolkit import actors as cast
from bots.chat.toolkit.action import Action, View
from bots.chat.toolkit.asking import ask
from bots.chat.toolkit.campaign import EACH
from bots.chat.toolkit.command import Command
from bots.chat.toolkit.context import Context
from bots.chat.toolkit.scene import Scene
from engine.errors import NotFoundError
from engine.roster import RosterReason
from engine.savage import Sheet, bennies
from engine.savage.bennies import Holder

GIVE = Words("command", "gb, give benny, give a benny, give bennies")
TAKE = Words("command", "tb, take benny, take a benny, take bennies")
_BENNIES = Term("savage", "Bennies")


def _known_names(scene: Surroundings) -> list[str]:
    counted = bennies.bare_counts(scene.table.savage)
    return list(dict.fromkeys([*names.everyone(scene), *counted]))


_known = names.or_player(names.known(_known_names))


def _anyone(scanner: Scanner) -> str | None:
    start, known = scanner.position, _known_names(scanner.scene)
    name, scanner.guessed = names.new_name(scanner), True
    if name and matching(name, known):
        scanner.position = start
        return _known(scanner)
    return name


def _holder(scanner: Scanner) -> str | None:
    """At a table with no sheets any name will do. Beside sheets, a strange one is more likely a slip."""
    return _known(scanner) if scanner.scene.table.savage.characters else _anyone(scanner)


HOLDERS = Option(None, _holder, cast.SOME_NAME, repeats=True)
COUNT = Option(None, values.number)
_REASON = Option(readers.BECAUSE, readers.strange_words)
GM = flag(words.GM)
BENNY_WORDS = Words("savage option, what is handed out", "benny, bennies")
A_BENNY = flag(BENNY_WORDS)
RESET = flag(words.RESET)


def require_plain_intent(scene: Scene, args: Args) -> None:
    """The GM's `/benny NAME`, of a player's character, is more likely to give a Benny than to spend one."""
    name = args.get(options.WHO)
    if not (name and scene.is_gm and args.words is words.BENNY and len(args.given) == 1 and args.reference is None):
        return
    if any(each.owner not in (None, scene.sender) for each in scene.table.savage.called(name)):
        t, who = scene.t, names.quoted(name)
        give = scene.button(t.say("Give one"), words.BENNIES, who, "+1")
        spend = scene.button(t.say("Spend it on a reroll"), words.REROLL, who)
        raise ask(N_("Give {name} a Benny, or spend theirs?"), [give, spend], name=name)


def _holders(scene: Scene, args: Args) -> list[Holder]:
    """Whose Bennies change. With nobody named it is the sender's character, or else the GM."""
    state = scene.table.savage
    sheets = {each.name: each for name in args.all(HOLDERS) for each in state.called(name)}
    bare = [name for name in args.all(HOLDERS) if not state.called(name)]
    if cast.EVERYONE in args:
        sheets |= {each.name: each for each in state.heroes()}
        bare += bennies.bare_counts(state)
    spellings = (names.existing(name, bare) for name in bare)
    holders: list[Holder] = [*cast.controlled(scene, list(sheets.values())), *dict.fromkeys(spellings)]
    if GM in args or not (holders or cast.EVERYONE in args or state.active_of(scene.sender)):
        scene.table.require_gm(scene.sender)
        holders.append(None)
    return holders or [*cast.controlled(scene, cast.subjects(scene, args, state))]


def _step(args: Args) -> int | None:
    """How many each holder gains or loses; None when the count is set outright, or only shown."""
    if COUNT in args and cast.MODIFIER in args:
        raise options.contradiction()
    step = cast.modifier(args) if cast.MODIFIER in args else None
    if args.words not in (GIVE, TAKE):
        return step
    size = args.get(COUNT, 1) if step is None else abs(step)
    return -size if args.words is TAKE else size


class Counting(NamedTuple):
    """`step` is added to each holder's count, or else that is set to `total`."""

    holders: Sequence[Holder] = ()
    step: int | None = None
    total: int = 0
    reset: bool = False


def _read(scene: Scene, args: Args) -> Counting:
    if RESET in args:
        if any(each.option not in (RESET, cast.EVERYONE) for each in args.given):
            raise options.contradiction()
        scene.table.require_gm(scene.sender)
        return Counting(reset=True)
    if (step := _step(args)) is not None or COUNT in args:
        return Counting(_holders(scene, args), step, args.get(COUNT, 0))
    if strangers := [name for name in args.all(HOLDERS) if name not in _known_names(scene)]:
        raise NotFoundError(RosterReason.UNKNOWN_NAME, name=strangers[0])
    return Counting()


class Counted(NamedTuple):
    """`before` has the counts that were changed, by name; the GM's is under None."""

    before: dict[str | None, int]
    reset: bool


def _play(ctx: Context, intent: Counting) -> Counted:
    state, before = ctx.table.savage, {}
    if intent.reset:
        bennies.reset(state)
    for holder in intent.holders:
        had = before[holder.name if isinstance(holder, Sheet) else holder] = bennies.held(state, holder)
        bennies.give(state, holder, intent.total - had if intent.step is None else intent.step)
    return Counted(before, intent.reset)


def _show(view: View, done: Counted) -> Reply:
    t, state = view.t, view.table.savage
    sheets = (each for each in (*state.heroes(), *state.cast()) if view.sees(each))
    counts = {each.name: each.bennies for each in sheets if each.wild_card or each.bennies or each.name in done.before}
    counts |= bennies.bare_counts(state)
    shown = {
        name: (
            name or t.say(Term("savage", "GM")),
            f"{done.before[name]} → {count}" if name in done.before else str(count),
        )
        for name, count in [*counts.items(), (None, state.gm_bennies)]
    }
    headline = t.say("Bennies are back") if done.reset else t.say(_BENNIES)
    if len(done.before) == 1 and (changed := shown.pop(next(iter(done.before)), None)):
        headline = f"{changed[0]}: {headline} {changed[1]}"
    lines = [t.line("{name}: *{count}*", name=name, count=count) for name, count in shown.values()]
    if not counts:
        lines.append(t.line("A name is enough to keep count: `/bennies Anna 3`"))
    return Reply(headline=f"🍀 {headline}", body=tuple(lines), result={"bennies": counts, "gm": state.gm_bennies})


BENNIES = Command(
    words=words.BENNIES,
    keywords=Words("keywords", "how many Bennies, award a Benny, reward, chips, tokens"),
    also=(GIVE, TAKE),
    run=Action(_read, _play, _show),
    summary=N_("Show, give or take Bennies"),
    examples=(N_("/bennies"), N_("/bennies Anna +1"), N_("/bennies all +1"), N_("/bennies gm 4"), N_("/bennies reset")),
    options=(HOLDERS, cast.MODIFIER, COUNT, cast.EVERYONE, GM, RESET, A_BENNY, flag(EACH), _REASON),
)
