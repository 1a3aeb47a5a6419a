"""Dead Reign in the chat."""

from bots.chat.campaign import tables
from bots.chat.games.deadreign.awaited import awaited
from bots.chat.games.deadreign.buttons import horror_buttons
from bots.chat.games.deadreign.commands import (
    arming,
    attacks,
    attributes,
    blasts,
    checks,
    clock,
    coma,
    create,
    damage,
    defences,
    falls,
    fight,
    healing,
    health,
    impact,
    orders,
    perception,
    saves,
    sheets,
)
from bots.chat.games.deadreign.hints import HINTS, LACKS
from bots.chat.games.deadreign.labels import EFFECTS
from bots.chat.games.deadreign.pad import pad
from bots.chat.games.deadreign.refusals import REFUSALS
from bots.chat.games.deadreign.render.turns import tracker
from bots.chat.games.deadreign.rule_cards import RULES
from bots.chat.games.deadreign.skills import check_named
from bots.chat.games.deadreign.words import SKILL
from bots.chat.text.translator import N_, Term
from bots.chat.text.words import Words
from bots.chat.toolkit.game import Game
from engine.table import GameId

GAME = Game(
    id=GameId.DEADREIGN,
    words=Words("game", "deadreign, dr"),
    title=Term("game title", "Dead Reign"),
    topics={
        Term("deadreign", "Checks and saves"): (
            checks.SKILL,
            perception.PERCEPTION,
            saves.HORROR,
            saves.INSANITY,
            saves.SAVE,
            tables.SEARCH,
            attributes.ATTRIBUTE,
        ),
        Term("deadreign", "Sheets"): (*sheets.COMMANDS, create.CREATE, create.XP, create.LEVEL_UP),
        Term("deadreign", "Attack and defence"): (
            *(attacks.STRIKE, attacks.SHOOT, blasts.THROW, attacks.SWARM, damage.DAMAGE, arming.RELOAD, arming.PULL),
            *(defences.PARRY, defences.DODGE, defences.ENTANGLE, defences.TAKE, impact.IMPACT),
        ),
        Term("deadreign", "The fight"): (
            fight.INIT,
            fight.NEXT,
            fight.HOLD,
            orders.CARRY_ON,
            fight.ROUND,
            fight.JOIN,
            fight.DROP,
            fight.END,
        ),
        Term("deadreign", "Wounds and time"): (
            health.HP,
            health.HEAL,
            health.BLEED,
            health.BANDAGE,
            falls.DEAD,
            healing.AID,
            coma.COMA,
            EFFECTS.command(N_("/effect Ann bitten 6 hours"), N_("/effect Ann dazed -2 strike 3 rounds")),
            clock.TIME,
            clock.REST,
            fight.SCENE,
            fight.SESSION,
        ),
    },
    refusals=REFUSALS,
    rules=RULES,
    pad=pad,
    tracker=tracker,
    awaited=awaited,
    revealed=horror_buttons,
    check_named=check_named,
    kit=sheets.KIT,
    export=sheets.export,
    in_percent=SKILL,
    hints=HINTS,
    lacks=LACKS,
    first_roll=N_("/skill 55"),
    demo=N_(
        "/char Ann hp 20 sdc 15 attacks 4 hth wp 2 prowl 45% bleeding stuck knife\n/weapon machete 2d6 blade\n"
        "/weapon knife 1d6 blade\n/weapon pistol 3d6 gun shots 9/15\n/npc Zed x3 sloucher\n/npc Wolf hp 10\n/init"
    ),
)
