"""`taokost chat`: a table in the terminal, where one person can be every player."""

import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from pathlib import Path

from platformdirs import user_state_path
from rich.console import Console

from bots.chat.model.reply import Button
from bots.chat.text.translator import N_
from bots.config.language import say
from bots.console import view
from bots.console.session import DEFAULT_CHAT, MAX_TOPIC, Seat, Session

HISTORY_LINES = 1000
GREETING = N_("Try /start or 2d6+3. A number taps a button, :help has more, :quit leaves.")
HELP = {
    "3": N_("tap button 3"),
    "@Anna /check": N_("say one message as Anna; quote a name of several words"),
    ":as Anna": N_("be Anna from now on"),
    ":private": N_("talk to the bot in private"),
    ":group [NAME]": N_("go back to the group, or to another one"),
    ":topic [NAME]": N_("go to a topic of the group, or out of the topics"),
    "text \\": N_("go on in the next line; pasted lines are one message too"),
    ":quit": N_("leave (or Ctrl-D). The table is kept"),
    "/help": N_("the bot's own commands"),
}
ASIDE = re.compile(r'@(?:"([^"]+)"|(\S+))\s*(.*)', re.DOTALL)


class Terminal:
    """Reads a keyboard or a pipe. Every message is addressed to the bot, so that a typo is never met with silence."""

    def __init__(self, session: Session, seat: Seat) -> None:
        self._session = session
        self._seat = seat
        self._buttons: list[Button] = []
        self._console = Console(soft_wrap=True, highlight=False)
        self._interactive = sys.stdin.isatty() and sys.stdout.isatty()

    def run(self) -> None:
        if not self._interactive:
            self._converse()
            return
        self._note(say(GREETING))
        with _line_editing(user_state_path("taokost", appauthor=False) / "history"):
            self._converse()

    def _converse(self) -> None:
        while (line := self._read()) not in (None, ":quit", ":q", ":exit"):
            if line:
                self._take(line)

    def _read(self) -> str | None:
        """The next message, or None at the end. At a keyboard, Ctrl-C drops what has been typed."""
        lines: list[str] = []
        try:
            while (line := input(self._prompt(going_on=bool(lines))).rstrip()).endswith("\\"):
                lines.append(line[:-1].rstrip())
        except EOFError:
            if self._interactive:
                self._console.print()
            return "\n".join(lines) or None
        except KeyboardInterrupt:
            if not self._interactive:
                raise
            self._note("\n" + say("(:quit or Ctrl-D leaves)"))
            return ""
        return "\n".join([*lines, line]).lstrip("\ufeff").strip()

    def _prompt(self, *, going_on: bool) -> str:
        if not self._interactive:
            return ""
        seat = self._seat
        group = ("" if seat.chat == DEFAULT_CHAT else f" in {seat.chat}") + (f" #{seat.topic}" if seat.topic else "")
        place = " (private)" if seat.private else group
        return "… " if going_on else view.harmless(f"{seat.player}{place}> ").plain

    def _take(self, line: str) -> None:
        if line.startswith(":"):
            word, _, argument = line[1:].partition(" ")
            self._obey(word.lower(), argument.strip().strip('"'))
        elif not (aside := ASIDE.fullmatch(line)):
            self._say(self._seat, line)
        elif aside[3]:
            self._say(replace(self._seat, player=aside[1] or aside[2]), aside[3])
        else:
            self._obey("as", aside[1] or aside[2])

    def _obey(self, word: str, argument: str) -> None:
        if word == "as" and argument:
            self._seat = replace(self._seat, player=argument)
        elif word == "private":
            self._seat, self._buttons = replace(self._seat, private=True), []
        elif word == "group":
            seat = replace(self._seat, chat=argument, topic="") if argument else self._seat
            self._seat, self._buttons = replace(seat, private=False), []
        elif word == "topic":
            self._seat, self._buttons = replace(self._seat, topic=argument[:MAX_TOPIC], private=False), []
        else:
            self._note("\n".join(f"{typed:14}{say(meaning)}" for typed, meaning in HELP.items()))

    def _say(self, seat: Seat, text: str) -> None:
        """Buttons stay until a later reply brings others, as they do in a messenger."""
        if text.isdecimal() and len(text) <= 2:
            if not 1 <= int(text) <= len(self._buttons):
                self._note(say("There is no button {number}.", number=text))
                return
            button = self._buttons[int(text) - 1]
            self._note(button.url or f"> {button.command}")
            if button.url:
                return
            seat, text = replace(seat, private=seat.private or button.private), button.command
        if reply := self._session.say(seat, text, addressed=True):
            self._buttons = [button for row in reply.buttons for button in row] or self._buttons
            self._console.print(view.render(reply, styled=self._console.color_system is not None), end="\n\n")

    def _note(self, text: str) -> None:
        self._console.print(view.harmless(text, "dim"))


@contextmanager
def _line_editing(history: Path) -> Iterator[None]:
    """Arrow keys and a history that outlasts the run, where Python has readline."""
    try:
        import readline
    except ImportError:
        yield
        return
    if "libedit" not in (readline.__doc__ or ""):
        readline.parse_and_bind("set enable-bracketed-paste on")
    readline.set_history_length(HISTORY_LINES)
    with suppress(OSError):
        readline.read_history_file(history)
    try:
        yield
    finally:
        with suppress(OSError):
            history.parent.mkdir(parents=True, exist_ok=True)
            readline.write_history_file(history)
