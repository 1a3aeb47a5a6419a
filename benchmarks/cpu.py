"""What one event costs the server's process."""

from collections.abc import Callable, Iterator, Sequence
from itertools import cycle, islice

from benchmarks.figure import Figure, compared
from benchmarks.rig import ECHO, PLATFORMS, Rig, Seat, in_turns, rig

EVENTS_A_ROUND = 60
CHATS = 20
ROLLS = {
    "Telegram": ("/проверка к8+1", "2к6+3", "/бросок 4к6kh3 сила"),
    "LINE": ("ทอย 1D20+5 โจมตี", "2d6+3", "/สกิล 55"),
}
TALK = {
    "Telegram": ("Давайте завтра в 7, я возьму пиццу", "ахаха", "Кто-нибудь помнит, где мы остановились?"),
    "LINE": ("พรุ่งนี้เล่นกี่โมงดีครับ", "5555", "ใครจำได้บ้างว่าคราวก่อนเล่นถึงไหน"),
}


def measure(scale: float) -> Iterator[Figure]:
    events = max(1, round(EVENTS_A_ROUND * scale))
    with rig() as bot, rig(ECHO) as echo:
        for platform in PLATFORMS:
            seats = bot.seats(platform, CHATS)
            roll, fixed, talk = in_turns(
                _trial(bot, bot.ask, seats, ROLLS[platform], events),
                _trial(echo, echo.ask, echo.seats(platform, CHATS), ROLLS[platform], events),
                _trial(bot, bot.post, seats, TALK[platform], events),
            )
            if any(seat.answers for seat in seats):
                raise RuntimeError("the bot answered ordinary talk")
            yield compared(f"CPU for an answered roll on {platform}, against the SDK's echo", roll, fixed, 2)
            yield compared(f"CPU for ordinary talk on {platform}, against an answered roll", talk, roll, 0.25)


def _trial(
    bot: Rig, send: Callable[[Seat, str], object], seats: Sequence[Seat], texts: Sequence[str], events: int
) -> Callable[[], float]:
    """One event at a time, so that nothing is merged or batched."""

    def trial() -> float:
        before = bot.cpu()
        for seat, text in islice(zip(cycle(seats), cycle(texts)), events):
            send(seat, text)
        return (bot.cpu() - before) / events

    return trial
