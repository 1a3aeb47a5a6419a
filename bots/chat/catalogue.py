"""Every command and every game. A new one is added here."""

from bots.chat import campaign, days
from bots.chat.dispatch.registry import Registry
from bots.chat.games import deadreign, other, savage
from bots.chat.general import (
    campaigns,
    export,
    fix,
    forget,
    gm,
    log,
    lots,
    manual,
    odds,
    pad,
    page,
    percentile,
    remind,
    roll,
    rules,
    saved,
    screen,
    secrets,
    settings,
    start,
    stats,
    undo,
)
from bots.chat.text.translator import Term

REGISTRY = Registry(
    topics={
        Term("help topic", "Dice"): (
            roll.ROLL,
            pad.PAD,
            roll.AGAIN,
            fix.FIX,
            odds.ODDS,
            *(percentile.CHECK, percentile.SANITY),
            saved.SAVE,
            saved.SAVED,
            saved.UNSAVE,
            *(saved.SHARE, saved.UNSHARE),
            *(lots.COIN, lots.PICK, lots.SHUFFLE),
        ),
        Term("help topic", "Between the fights"): campaign.COMMANDS,
        Term("help topic", "Play over days"): (remind.REMIND, *days.COMMANDS),
        Term("help topic", "For the GM"): (
            gm.GM,
            undo.UNDO,
            gm.REMOVE,
            secrets.SECRET,
            secrets.BLIND,
            secrets.PEEK,
            screen.SCREEN,
            screen.REVEAL,
        ),
        Term("help topic", "This chat"): (
            manual.HELP,
            rules.RULE,
            log.LOG,
            stats.STATS,
            start.START,
            settings.LANG,
            settings.GAME,
            settings.SET,
            page.PAGE,
            export.EXPORT,
            export.RESUME,
            campaigns.CAMPAIGN,
            forget.FORGET,
        ),
    },
    games=(savage.GAME, deadreign.GAME, other.GAME),
)
