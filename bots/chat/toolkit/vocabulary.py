"""Command words that more than one module needs: those that both games declare, and those that buttons lead to."""

from bots.chat.text.words import Words
from engine.seats import Setting

ROLL = Words("command", "roll, r")
ROLL_VERBS = Words("roll verb, which needs no prefix", "roll")
AGAIN = Words("command", "again, repeat")
PAD = Words("command", "pad, dice")
HELP = Words("command", "help")
START = Words("command", "start")
RULE = Words("command", "rule, rules")
ODDS = Words("command", "odds, chance")
LANG = Words("command", "lang, language")
GAME = Words("command", "game")
SET = Words("command", "set, settings")
GM = Words("command", "gm")
LOG = Words("command", "log, history")
UNDO = Words("command", "undo")
FIX = Words("command", "fix, amend")
BLIND = Words("command", "blind")
REVEAL = Words("command", "reveal")
SCREEN = Words("command", "screen")
PEEK = Words("command", "peek")
SECRET = Words("command", "secret, ~gmroll")
SAVE = Words("command", "save")
FORGET = Words("command", "forget")
REMOVE = Words("command", "remove, delete")

CHAR = Words("command", "char, character, pc")
NPC = Words("command", "npc, foe, enemy, monster")
HEROES = Words("command", "heroes, pregens")
PRACTICE = Words("command", "practice")
CREATE = Words("command", "create")
WEAPON = Words("command", "weapon, weapons")
SHEET = Words("command", "sheet")
STATUS = Words("command", "status, party")
SESSION = Words("command", "session")
ATTACK = Words("command", "attack")
SHOT = Words("command", "shot")
DAMAGE = Words("command", "damage, dmg")
ASSIST = Words("command", "assist")
RELOAD = Words("command", "reload")
REST = Words("command", "rest")
AID = Words("command", "aid, first aid")
HEAL = Words("command", "heal")
INIT = Words("command", "init, initiative, di, fight, combat, order")
NEXT = Words("command", "next, pass, skip, end turn")
ROUND = Words("command", "round, rd")
HOLD = Words("command", "hold, wait")
JOIN = Words("command", "join")
DROP = Words("command", "drop")
END = Words("command", "end, end fight")

ON = Words("option", "on")
OFF = Words("option", "off")
YES = Words("option", "yes")
VS = Words("option", "vs, versus, against")
AS = Words("option", "as")
ALL = Words("option", "all, everyone")
EXCEPT = Words("option", "except")
FREE = Words("option", "unclaimed")

SETTING_WORDS = {
    Setting.BARE: Words("setting", "bare"),
    Setting.SKILL_TIES: Words("setting", "skill-ties"),
    Setting.FREE_PARRY: Words("setting", "free-parry"),
    Setting.HIDE_CAST: Words("setting", "hide-cast"),
}
