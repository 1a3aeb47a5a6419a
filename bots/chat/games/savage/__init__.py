"""Savage Worlds in the chat."""

from bots.chat.games.savage import buttons, readers
from bots.chat.games.savage.commands import (
    attacks,
    bennies,
    checks,
    conditions,
    damage,
    fear,
    fight,
    healing,
    health,
    opposed,
    powers,
    recovery,
    rerolls,
    sheets,
    tasks,
)
from bots.chat.games.savage.refusals import REFUSALS
from bots.chat.games.savage.render import turns
from bots.chat.games.savage.rule_cards import RULES
from bots.chat.text.translator import N_, Term
from bots.chat.text.words import Words
from bots.chat.toolkit.game import Game
from engine.table import GameId

GAME = Game(
    id=GameId.SAVAGE,
    words=Words("game", "savage"),
    title=Term("game title", "Savage Worlds"),
    topics={
        Term("savage topic", "Checks"): (
            *(checks.CHECK, rerolls.BENNY, bennies.BENNIES, opposed.OPPOSED, opposed.RESIST, checks.SUPPORT),
            *(fear.FEAR, tasks.TASK),
        ),
        Term("savage topic", "Attacks and wounds"): (
            *(attacks.ATTACK, damage.DAMAGE, attacks.RELOAD, recovery.SOAK, recovery.UNSHAKE, recovery.SURVIVE),
            *(health.WOUND, health.FATIGUE, health.HEAL, healing.AID, healing.REST, healing.RECOVER, healing.INJURY),
        ),
        Term("savage topic", "Conditions and powers"): (
            *(conditions.CONDITION, opposed.TEST, opposed.INSTEAD, conditions.DEFEND, recovery.UNSTUN, recovery.ESCAPE),
            *(conditions.EFFECT, powers.CAST, powers.MAINTAIN, powers.DEFINE),
        ),
        Term("savage topic", "Sheets"): (*sheets.COMMANDS, fight.SESSION),
        Term("savage topic", "Action cards"): (
            *(
                fight.INIT,
                fight.NEXT,
                fight.MOVES,
                fight.ROUND,
                fight.HOLD,
                fight.JOIN,
                fight.DROP,
                fight.END,
                tasks.CARD,
            ),
        ),
    },
    refusals=REFUSALS,
    rules=RULES,
    pad=buttons.keys,
    export=sheets.export,
    tracker=turns.tracker,
    check_named=readers.check_named,
    first_roll=N_("/check d8"),
    demo=N_(
        "/char Boris strength d8 fighting d8\n"
        "/char Anna agility d8 spirit d8 strength d6 vigor d6 fighting d8 shooting d8 stealth d8\n"
        "/weapon sword str+d8\n"
        "/weapon rifle 2d8 shooting rof 3\n"
        "/npc Bandit x3 fighting d6 strength d6 parry 5 toughness 5\n"
        "/npc Ogre wildcard vigor d10 incapacitated\n"
        "/npc Wolf fighting d6\n"
        "/init\n"
        "/damage 9 vs Anna as Bandit1\n"
        "/damage 2d6 as Anna"
    ),
)
