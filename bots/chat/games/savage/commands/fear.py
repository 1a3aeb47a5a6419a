"""`/fear`: the Spirit roll, and the Fear table."""

from dataclasses import dataclass
from typing import NamedTuple

from bots.chat.games.savage import actors, content_words, options, results, words
from bots.chat.games.savage.actors import Rolling
from bots.chat.games.savage.render import checks, conditions, odds, rolls
from bots.chat.model.complaint import Complaint
from bots.chat.model.reply import Reply, Tone
from bots.chat.parse.options import Args, flag
from bots.chat.text.layout import dotted, plain
from bots.chat.text.translator import N_, Term, figure
from bots.chat.text.words import Words
from bots.chat.toolkit import actors as cast
from bots.chat.toolkit.action import Action, View
from bots.chat.toolkit.command import Command
from bots.chat.toolkit.context import Context
from bots.chat.toolkit.scene import Scene
from engine import savage
from engine.errors import Kind
from engine.projection import theirs
from engine.savage import Feared, Fright, Frightened, Sheet
from engine.savage.frights import TABLE_SIDES

NAUSEA = flag(Words("savage option", "nausea"))
TABLE = flag(words.TABLE)


@dataclass(frozen=True, slots=True)
class Fearing(Rolling):
    nausea: bool
    table: bool


class Suffered(NamedTuple):
    sheet: Sheet | None
    outcome: Frightened


theirs(Suffered, "sheet", "outcome")


def _read(scene: Scene, args: Args) -> Fearing:
    named = actors.subjects(scene, args) if options.WHO in args else None
    sheets = named or actors.rollers(scene, args)
    if TABLE in args:
        if any(each.option not in (TABLE, options.WHO, cast.ACTOR) for each in args.given):
            raise Complaint(
                Kind.SYNTAX,
                "The table takes its modifiers from the Fear roll.\nLike this: `/fear -2`, then `/fear table`",
            )
        sheets = [cast.single(args, options.WHO, named) if named else actors.roller(scene, args)]
    elif sheets[0] is None:
        actors.require_die(scene, args, None)
    actors.fresh(scene, args, [each for each in sheets if each])
    return Fearing(sheets, options.ask_of(args), NAUSEA in args, TABLE in args)


def _play(ctx: Context, intent: Fearing) -> list[Feared] | Suffered:
    if intent.table:
        return Suffered(intent.one, savage.fright(ctx.table, intent.one, ctx.dice))
    return savage.fear(ctx.table, ctx.sender, intent.sheets, intent.ask, ctx.dice, nausea=intent.nausea)


def _show(view: View, outcome: list[Feared] | Suffered) -> Reply:
    if isinstance(outcome, list):
        return checks.rolled(view, outcome)
    t, (sheet, fright) = view.t, outcome
    added = rolls.modifiers_text(t, fright.modifiers)
    state = conditions.state_text(view, sheet) if sheet else ""
    what = t.say(content_words.FRIGHTS[fright.fright])
    return Reply(
        headline=f"😱 {sheet.name if sheet else view.name}: {what}",
        tone=Tone.GOOD if fright.fright is Fright.ADRENALINE else Tone.BAD,
        caption=dotted(t.say(Term("savage", "Fear table")), view.label),
        working=(
            plain(
                dotted(f"{t.dice(TABLE_SIDES)}: {fright.face}", added) + (f" = {figure(fright.total)}" if added else "")
            ),
        ),
        body=(conditions.state_line(view, sheet),) if sheet and state.casefold() not in what.casefold() else (),
        result={
            **(results.state_of(view, sheet) if sheet else {}),
            "total": fright.total,
            "fright": fright.fright.value,
        },
    )


def _odds(ctx: Context, intent: Fearing) -> Reply:
    if intent.table:
        raise Complaint(Kind.SYNTAX, "The table is a plain d20.\nLike this: `/odds d20+2`")
    return odds.of_check(ctx, intent.one, savage.plan_fear(ctx.table.savage, intent.one, intent.ask))


FEAR = Command(
    words=words.FEAR,
    keywords=Words("keywords", "terror, horror, fright, scared, guts, nausea"),
    run=Action(_read, _play, _show, results.figures, _odds),
    summary=N_("A Spirit roll against Fear, and the Fear table"),
    examples=(N_("/fear -2"), N_("/fear all nausea"), N_("/fear table")),
    options=(
        options.WHO,
        cast.ACTOR,
        cast.EVERYONE,
        NAUSEA,
        TABLE,
        options.DICE,
        options.EXTRA,
        *options.BONUS_OPTIONS,
    ),
    rolls=True,
)
