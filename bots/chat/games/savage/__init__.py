"""Savage Worlds in the chat."""

from bots.chat.games.savage import buttons, character_refusals, character_topics, readers
from bots.chat.games.savage.awaited import awaited
from bots.chat.games.savage.commands import (
    attacks,
    checks,
    damage,
    entering,
    fight,
    grappling,
    opposed,
    recovery,
    reloading,
    rerolls,
    running,
    sheets,
)
from bots.chat.games.savage.hints import HINTS, LACKS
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
            *(checks.CHECK, rerolls.BENNY, opposed.OPPOSED, opposed.RESIST, checks.SUPPORT),
            *character_topics.CHECKS,
        ),
        Term("savage topic", "Attacks and wounds"): (
            *(attacks.ATTACK, damage.DAMAGE, reloading.RELOAD, recovery.SOAK, recovery.UNSHAKE, recovery.SURVIVE),
            *character_topics.WOUNDS,
        ),
        Term("savage topic", "Manoeuvres"): (
            *(opposed.TEST, opposed.INSTEAD, grappling.GRAPPLE, grappling.PUSH, attacks.SUPPRESS, running.RUN),
        ),
        Term("savage topic", "Conditions and powers"): (
            *(recovery.UNSTUN, recovery.ESCAPE),
            *character_topics.CONDITIONS_AND_POWERS,
        ),
        Term("savage topic", "Sheets"): (*character_topics.SHEETS, fight.SESSION),
        Term("savage topic", "Action cards"): (
            *(entering.INIT, fight.NEXT, fight.MOVES, fight.ROUND, fight.HOLD, entering.JOIN, fight.DROP, fight.END),
            *character_topics.CARDS,
        ),
        **character_topics.OTHERS,
    },
    refusals={**REFUSALS, **character_refusals.REFUSALS},
    rules=RULES,
    pad=buttons.keys,
    kit=sheets.KIT,
    export=sheets.export,
    tracker=turns.tracker,
    awaited=awaited,
    check_named=readers.check_named,
    hints=HINTS,
    lacks=LACKS,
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
