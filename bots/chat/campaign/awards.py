"""Awards of experience: who gets one, the journal's entry, and `/xp` for a game that counts points."""

import re
from collections.abc import Callable
from typing import Generic, NamedTuple

from bots.chat.model.complaint import Complaint
from bots.chat.model.reply import Button, Line, Reply, Tone
from bots.chat.parse import names, values
from bots.chat.parse.options import Args, Option, flag, said
from bots.chat.parse.scanner import Scanner
from bots.chat.text.layout import dotted, rows
from bots.chat.text.translator import N_, signed
from bots.chat.text.words import Words
from bots.chat.toolkit import actors, asking, buttons, campaign, free_text, vocabulary
from bots.chat.toolkit.action import Action, View
from bots.chat.toolkit.command import Command
from bots.chat.toolkit.context import Context
from bots.chat.toolkit.scene import Scene
from bots.chat.toolkit.vocabulary import XP as XP
from engine.campaign import heroes
from engine.campaign.reasons import CampaignReason
from engine.campaign.state import Event
from engine.errors import Kind, LimitError
from engine.roster import C, Character, GameState

MAX_AWARD = 1_000_000
MOST_BUTTONS = 7
KEYWORDS = Words("keywords", "experience points, reward, level, earn")
NAMES = Option(None, names.character, actors.SOME_NAME, repeats=True)
EACH = flag(campaign.EACH)
_SPLIT = Words("word for experience that is shared out", "split, between, among, divided, shared, evenly")
_SHARED = said(_SPLIT)
_FOR = Words("word before what an award is for", "for")
_IN_THOUSANDS = re.compile(r"[-+]?[1-9][0-9]{0,2}(?:,[0-9]{3}){1,2}(?![0-9])")


def _points(scanner: Scanner) -> int | None:
    found = scanner.match(_IN_THOUSANDS)
    return int(found[0].replace(",", "")) if found else values.integer(scanner)


_POINTS = Option(None, _points, "500", repeats=True)
_EXCEPT = flag(vocabulary.EXCEPT)
_IN_POINTS = flag(Words("word after a number of experience points", "xp, exp, experience"))


def _reason(scanner: Scanner) -> str | None:
    """Only after `all` or a word that opens one, so that a misspelt name awards nobody else."""
    before = scanner.folded[scanner.start : scanner.position]
    sure = vocabulary.ALL.pattern.search(before) or _FOR.end(scanner.folded, scanner.position)
    is_a_remark = free_text.is_only_a_remark(scanner.scene, scanner.typed[scanner.position :])
    return values.rest(scanner) if sure and is_a_remark and any(map(str.isdigit, before)) else None


_REASON = Option(None, _reason, fallback=True)


def recipients(state: GameState[C], called: list[str]) -> list[C]:
    """Those named, or else all the heroes."""
    named = {each.name: each for name in called for each in state.named(name)}
    return list(named.values()) or heroes.somebody(state)


def awarded(ctx: Context, sheets: list[C], points: int | None = None) -> None:
    """Write an award in the journal: so many points or, with none, an Advance."""
    players: list[Character] = [each for each in sheets if each.owner is not None]
    if players:
        campaign.record(ctx, Event.AWARD, players, "" if points is None else signed(points))


class Award(NamedTuple, Generic[C]):
    """With no points it only shows what they have."""

    sheets: list[C]
    points: int


def _one_by_one(scene: Scene, args: Args) -> Complaint:
    """`/xp Ann 300 Bo 200`."""
    called, points = args.all(NAMES), args.all(_POINTS)
    pairs = list(zip(called, points, strict=True)) if len(called) == len(points) else []
    command = "\n".join(scene.t.command(XP, names.quoted(name), each) for name, each in pairs)
    offer = Button(dotted(*(f"{name} {signed(each)}" for name, each in pairs)), command) if pairs else None
    return asking.ask(N_("Who gets the experience?"), [offer])


def _read(scene: Scene, args: Args) -> Award[C]:
    points = args.get(_POINTS, 0)
    if points:
        scene.table.require_gm(scene.sender)
    elif any(each.option is not NAMES for each in args.given):
        raise Complaint(Kind.SYNTAX, "How much experience?")
    if abs(points) > MAX_AWARD:
        raise LimitError(CampaignReason.TOO_LARGE_A_NUMBER, limit=MAX_AWARD)
    if args.all(_POINTS)[1:]:
        raise _one_by_one(scene, args)
    cut = next((each.opening for each in args.given if each.option is _EXCEPT), len(args.scanner.typed))
    named = [each for each in args.given if each.option is NAMES]
    left_out = {sheet.name for each in named if each.opening > cut for sheet in scene.state.named(each.value)}
    sheets = recipients(scene.state, [each.value for each in named if each.opening < cut])
    if not (sheets := [each for each in sheets if each.name not in left_out]) or (_EXCEPT in args and not left_out):
        raise Complaint(Kind.SYNTAX, "Who gets the experience?")
    return Award(sheets, int(points / len(sheets)) if _SHARED in args else points)


def xp_command(
    grant: Callable[[Context, C, int], object], report: Callable[[View, C, int], tuple[Line, Button | None]]
) -> Command[Context]:
    """`grant` adds the points, which may be below nought. `report` is then that sheet's line, and its next step."""

    def play(ctx: Context, award: Award[C]) -> Award[C]:
        if award.points:
            for each in award.sheets:
                grant(ctx, each, award.points)
            awarded(ctx, award.sheets, award.points)
        return award

    def show(view: View, award: Award[C]) -> Reply:
        t, (sheets, points) = view.t, award
        reports = [report(view, each, points) for each in sheets if view.sees(each)]
        offers = [button for _, button in reports if button][:MOST_BUTTONS]
        return Reply(
            headline=f"⭐ {t.say('Experience')} {signed(points) if points else ''}".strip(),
            caption=dotted(view.args.get(_REASON), view.label),
            tone=Tone.GOOD if points > 0 else Tone.NEUTRAL,
            body=tuple(line for line, _ in reports),
            buttons=rows([*offers, buttons.undo(view) if points else None]),
            result={"awarded": [each.name for each in sheets if points]},
        )

    return Command(
        words=XP,
        run=Action[Award[C], Award[C]](_read, play, show),
        summary=N_("Award experience, to all the heroes or to some"),
        examples=(N_("/xp 500"), N_("/xp")),
        options=(
            _POINTS,
            NAMES,
            actors.EVERYONE,
            flag(campaign.PARTY),
            campaign.EACH_ONE,
            _SHARED,
            _IN_POINTS,
            _EXCEPT,
            _REASON,
        ),
        keywords=KEYWORDS,
    )
