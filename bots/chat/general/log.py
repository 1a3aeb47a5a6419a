"""`/log`."""

from bots.chat.dispatch.context import ChatContext
from bots.chat.model.records import LogEntry
from bots.chat.model.reply import Line, Reply, Span, Style, clip
from bots.chat.parse import values
from bots.chat.parse.options import Args, Option
from bots.chat.parse.scanner import Scanner
from bots.chat.text.layout import faint, plain, rows
from bots.chat.text.translator import N_, Translator
from bots.chat.text.words import Words
from bots.chat.toolkit import vocabulary
from bots.chat.toolkit.asking import ask
from bots.chat.toolkit.campaign import RECAP, journal_button
from bots.chat.toolkit.command import Command

USUAL_ENTRIES = 10
MOST_ENTRIES = 30
_ROOM = 3000
_FEWEST_GAPS_IN_A_SENTENCE = 3

COUNT = Option(None, values.number, "20")


def _story(scanner: Scanner) -> None:
    """In some languages the log's word is the journal's too, and a sentence after it was meant for that."""
    text, t = scanner.typed[scanner.start :].strip(), scanner.scene.t
    if text.count(" ") >= _FEWEST_GAPS_IN_A_SENTENCE:
        raise ask(N_("That command shows the last rolls. Is this for the journal?"), [journal_button(t, text)])


_STORY: Option[object] = Option(None, _story)


def _log(ctx: ChatContext, args: Args) -> Reply:
    t = ctx.t
    entries = ctx.memory.entries(min(max(args.get(COUNT, USUAL_ENTRIES), 1), MOST_ENTRIES))[::-1]
    result = {"log": [{"number": each.number, "outcome": each.outcome, "undone": each.undone} for each in entries]}
    journal = rows([ctx.button(t.say("The campaign's journal"), RECAP)])
    if not entries:
        hint = (t.line("Like this: `/roll 2d6+3`"),)
        return Reply(headline=t.say("No rolls yet"), body=hint, buttons=journal, result=result)
    room = _ROOM // len(entries) // 2
    body = tuple(_entry(t, each, room) for each in entries)
    return Reply(headline=t.say("The last rolls"), body=body, buttons=journal, result=result)


def _entry(t: Translator, entry: LogEntry, room: int) -> Line:
    outcome = Span(clip(entry.outcome, room), Style.STRUCK if entry.undone else Style.STRONG)
    mark = faint(f" ({t.say('undone')})") if entry.undone else ()
    arrow = " → " if entry.outcome else ""
    return (*faint(f"#{entry.number} "), *plain(clip(entry.caption or entry.name, room) + arrow), outcome, *mark)


LOG = Command(
    words=vocabulary.LOG,
    keywords=Words("keywords", "last rolls, previous rolls, recent rolls, roll history"),
    run=_log,
    summary=N_("The last rolls"),
    examples=(N_("/log"), N_("/log 20")),
    options=(_STORY, COUNT),
    gives_way=True,
    menu=True,
)
