"""`/time`, for a game that has little to say about it."""

from collections.abc import Callable

from bots.chat.model.reply import Reply
from bots.chat.parse.options import Args
from bots.chat.text.layout import dotted, rows
from bots.chat.text.translator import N_, Translator
from bots.chat.text.words import Words
from bots.chat.toolkit import buttons, spans
from bots.chat.toolkit.action import Action, View
from bots.chat.toolkit.campaign import TIME
from bots.chat.toolkit.command import Command
from bots.chat.toolkit.context import Context
from bots.chat.toolkit.scene import Scene
from engine.campaign import calendar
from engine.campaign.state import DAY, HOUR, MINUTE, Campaign

KEYWORDS = Words(
    "keywords", "calendar, date, what day, days pass, later, next morning, next day, travel, clock, 3 days"
)
_USUAL = (HOUR, 8 * HOUR, DAY)


def now(t: Translator, campaign: Campaign) -> str:
    """The day, and how far into it the clock is."""
    into = campaign.clock % DAY // MINUTE * MINUTE
    gone = t.say("{time} into it", time=spans.text(t, into)) if into else None
    return dotted(t.say("Day {number}", number=campaign.day), gone)


def _read(scene: Scene, args: Args) -> int:
    if seconds := spans.seconds(args):
        scene.table.require_gm(scene.sender)
    return seconds


def _show(view: View, seconds: int) -> Reply:
    t, campaign = view.t, view.table.campaign
    steps = (spans.text(t, each) for each in _USUAL if view.table.may_lead(view.sender))
    more = [view.button(f"+{each}", TIME, each, reference=view.table.next_number) for each in steps]
    return Reply(
        headline=f"🗓 {t.say('{time} later', time=spans.text(t, seconds)) if seconds else now(t, campaign)}",
        caption=dotted(now(t, campaign) if seconds else None, view.label),
        buttons=rows([*more, buttons.undo(view) if seconds else None], len(_USUAL)),
        result={"seconds": seconds, "clock": campaign.clock},
    )


def _only_the_calendar(ctx: Context, seconds: int) -> None:
    calendar.pass_time(ctx.table, ctx.state, seconds)


def time_command(passes: Callable[[Context, int], object] = _only_the_calendar) -> Command[Context]:
    """`passes` is the game's own passing of that many seconds, which calls `calendar.pass_time`."""

    def play(ctx: Context, seconds: int) -> int:
        if seconds:
            passes(ctx, seconds)
        return seconds

    return Command(
        words=TIME,
        run=Action(_read, play, _show),
        summary=N_("The calendar: show the day, or let time pass"),
        examples=(N_("/time"), N_("/time 3 days"), N_("/time 2 h")),
        options=(spans.SPAN,),
        keywords=KEYWORDS,
    )
