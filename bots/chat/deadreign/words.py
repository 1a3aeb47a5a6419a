"""Dead Reign's own command words, and the option words that its buttons and exports write."""

from dataclasses import dataclass
from functools import cached_property

from bots.chat.reading.words import Words
from locales import SOURCE_LANGUAGE


@dataclass(frozen=True)
class _Forgiving(Words):
    """Also understands the source's misspellings, which help must not print among the aliases."""

    slips: tuple[str, ...]

    @cached_property
    def languages(self) -> dict[str, str]:
        return super().languages | dict.fromkeys(self.slips, SOURCE_LANGUAGE)


_SKILL = Words("command", "skill, skill check")
SKILL = _Forgiving(_SKILL.context, _SKILL.english, ("skilll", "skilll check"))
PERCEPTION = Words("command", "perception, perc")
HORROR = Words("command", "horror, horror factor, save vs horror factor, save vs horror")
INSANITY = Words("command", "insanity, save vs insanity")
COMA = Words("command", "coma, stabilise, stabilize")
STRIKE = Words("command", "strike, to strike")
PUNCH = Words("command", "punch, kick")
SHOOT = Words("command", "shoot, fire")
SHOT = Words("command", "shot")
SHOOTING = (SHOOT, SHOT)
PARRY = Words("command", "parry")
DODGE = Words("command", "dodge, dodging")
ENTANGLE = Words("command", "entangle")
TAKE = Words("command", "take")
IMPACT = Words("command", "impact")
UNSTICK = Words("command", "pull, pull out, unstick")
BLEED = Words("command", "bleed")
BANDAGE = Words("command", "bandage")
TIME = Words("command", "time")
SCENE = Words("command", "scene")

HP = Words("deadreign option", "hp, hit points")
SDC = Words("deadreign option", "sdc")
ARMOR = Words("deadreign option", "armor, armour")
AR = Words("deadreign option", "ar, armor rating")
NAR = Words("deadreign option", "nar, natural a r")
HF = Words("deadreign option", "hf, horror factor")
WP = Words("deadreign option", "wp, modern w p")
ATTACKS = Words("deadreign option", "attacks, no of attacks, no of attack")
STRIKE_BONUS = Words("deadreign option", "strike, to strike")
ZOMBIE = Words("deadreign option", "zombie")
SLOUCHER = Words("deadreign option", "sloucher, slouchers")

UNARMED = Words("deadreign option", "unarmed, bare hands")
BLADE = Words("deadreign option", "blade")
GUN = Words("deadreign option", "gun, bullet")
LOWCAL = Words("deadreign option", "lowcal, low calibre, low caliber, low calibur")
HEAVY = Words("deadreign option", "heavy, machine gun")
RANGE = Words("deadreign option", "range")
CRITICAL = Words("deadreign option", "critical, crit, critical strike, double damage")
PULL = Words("deadreign option", "pull, pulled, pulled punch")
KNOCKOUT = Words("deadreign option", "knockout, ko, knockout punch, knockout pumch")
DEATH_BLOW = Words("deadreign option", "deathblow, death blow, death blow punch")
SNEAK = Words("deadreign option", "sneak, sneak attack, ambush, unaware, long range attack")
CHOOSE = Words("deadreign option", "choose")

SINGLE = Words("deadreign option", "single, single shot")
AIMED = Words("deadreign option", "aimed, aim, aimed shot")
HEAD = Words("deadreign option", "head, headshot")
BURST = Words("deadreign option", "burst")
WILD = Words("deadreign option", "wild")
POINT_BLANK = Words("deadreign option", "pointblank, point blank")

METRES = Words("deadreign unit", "m, metre, metres, meter, meters")
MINUTES = Words("deadreign span", "min, m, mins, minute, minutes")
HOURS = Words("deadreign span", "h, hr, hrs, hour, hours")
