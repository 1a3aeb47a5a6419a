"""The names of manoeuvres, situations and the modifiers that the rules add by themselves."""

from bots.chat.text.translator import Term
from bots.chat.text.words import Words
from engine.savage import Cause, Situation

MANOEUVRES: dict[Situation, Words] = {
    Situation.WILD_ATTACK: Words("savage manoeuvre", "Wild Attack"),
    Situation.DESPERATE: Words("savage manoeuvre", "Desperate Attack, desperate"),
    Situation.GANG_UP: Words("savage manoeuvre", "Gang Up, ganging up"),
    Situation.HEAD: Words("savage manoeuvre", "head, headshot, called shot head, in the head, to the head, vitals"),
    Situation.LIMB: Words("savage manoeuvre", "limb, arm, leg, called shot limb"),
    Situation.HAND: Words("savage manoeuvre", "hand, called shot hand"),
    Situation.AIM: Words("savage manoeuvre", "Aim, aimed, aiming"),
    Situation.THE_DROP: Words("savage manoeuvre", "The Drop, drop"),
    Situation.UNARMED_DEFENDER: Words("savage manoeuvre", "Unarmed Defender"),
    Situation.OFF_HAND: Words("savage manoeuvre", "off-hand"),
    Situation.UNSTABLE: Words("savage manoeuvre", "Unstable Platform, unstable"),
    Situation.RUNNING: Words("savage manoeuvre", "running, run"),
    Situation.MOVED: Words("savage manoeuvre", "moved, moving"),
    Situation.CONVICTION: Words("savage manoeuvre", "Conviction"),
    Situation.NO_KIT: Words("savage manoeuvre", "no kit, without a kit"),
}

MODIFIERS: dict[str, Term] = {
    Cause.GIVEN: Term("savage modifier", "modifier"),
    Cause.TRAIT: Term("savage modifier", "trait"),
    Cause.UNSKILLED: Term("savage modifier", "unskilled"),
    Cause.WOUNDS: Term("savage modifier", "wounds"),
    Cause.FATIGUE: Term("savage modifier", "Fatigue"),
    Cause.JOKER: Term("savage modifier", "Joker"),
    Cause.SUPPORT: Term("savage modifier", "Support"),
    Cause.REROLL: Term("savage modifier", "reroll"),
    Cause.SCALE: Term("savage modifier", "Scale"),
    Cause.SHOTGUN: Term("savage modifier", "shotgun"),
    Cause.SHORTING: Term("savage modifier", "shorting"),
    Cause.CLUB: Term("savage modifier", "a Club"),
    Cause.BY_STRENGTH: Term("savage modifier", "by Strength"),
    Cause.CASTERS_RAISE: Term("savage modifier", "the caster's raise"),
    Cause.FEAR_PENALTY: Term("savage modifier", "Fear penalty"),
    Cause.CRITICAL_FAILURE: Term("savage modifier", "critical failure"),
    Situation.RANGE: Term("savage modifier", "range"),
    Situation.COVER: Term("savage modifier", "cover"),
    Situation.LIGHT: Term("savage modifier", "poor light"),
    Situation.ACTIONS: Term("savage modifier", "several actions"),
    Situation.RECOIL: Term("savage modifier", "Recoil"),
}
