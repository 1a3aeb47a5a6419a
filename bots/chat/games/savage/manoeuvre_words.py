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
    Situation.DISARM: Words("savage manoeuvre", "Disarm, disarming"),
    Situation.NONLETHAL: Words("savage manoeuvre", "nonlethal, non-lethal, knock out"),
    Situation.BLUNT: Words("savage manoeuvre", "blunt"),
    Situation.TWO_WEAPONS: Words("savage manoeuvre", "two weapons, 2 weapons"),
    Situation.IN_MELEE: Words("savage manoeuvre", "in melee, into melee, in close combat"),
    Situation.SWEEPING: Words("savage manoeuvre", "Sweep, sweeping"),
    Situation.TWO_HANDED: Words("savage manoeuvre", "two-handed, two hands, 2 hands, both hands"),
    Situation.BOTH_BARRELS: Words("savage manoeuvre", "both barrels, double barrel"),
    Situation.TWO_ROUNDS: Words("savage manoeuvre", "Double Tap"),
    Situation.THREE_ROUNDS: Words("savage manoeuvre", "three-round burst, 3-round burst, 3rb"),
    Situation.RAPID_SHOTS: Words("savage manoeuvre", "Rapid Fire"),
    Situation.SUPPRESSING: Words("savage manoeuvre", "Suppressive Fire, suppress, suppressing"),
    Situation.AREA: Words(
        "savage manoeuvre",
        "area, SBT, MBT, LBT, cone, ~area effect, ~small blast template, ~medium blast template, "
        "~large blast template, ~small burst template, ~medium burst template, ~large burst template, ~cone template",
    ),
    Situation.HEAVY_WEAPON: Words("savage manoeuvre", "heavy, heavy weapon, HW"),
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
    Cause.TOO_WEAK: Term("savage modifier", "Minimum Strength"),
    Cause.UNARMORED: Term("savage modifier", "Unarmored Hero"),
    Cause.PUSHED_HARD: Term("savage modifier", "the pusher's raise"),
    Situation.RANGE: Term("savage modifier", "range"),
    Situation.COVER: Term("savage modifier", "cover"),
    Situation.LIGHT: Term("savage modifier", "poor light"),
    Situation.ACTIONS: Term("savage modifier", "several actions"),
    Situation.RECOIL: Term("savage modifier", "Recoil"),
}
