"""Every command and every game. A new one is added here."""

from bots.chat.dispatch.registry import Registry
from bots.chat.games import deadreign, savage
from bots.chat.general import (
    export,
    gm,
    history,
    manual,
    odds,
    pad,
    roll,
    rules,
    saved,
    secrets,
    settings,
    start,
    stats,
)
from bots.chat.text.translator import Term

REGISTRY = Registry(
    topics={
        Term("help topic", "Dice"): (roll.ROLL, pad.PAD, roll.AGAIN, odds.ODDS, saved.SAVE, saved.SAVED, saved.UNSAVE),
        Term("help topic", "For the GM"): (gm.GM, history.UNDO, gm.REMOVE, secrets.SECRET, secrets.PEEK, gm.SCREEN),
        Term("help topic", "This chat"): (
            manual.HELP,
            rules.RULE,
            history.LOG,
            stats.STATS,
            start.START,
            settings.LANG,
            settings.GAME,
            settings.SET,
            export.EXPORT,
            export.FORGET,
        ),
    },
    games=(savage.GAME, deadreign.GAME),
)
