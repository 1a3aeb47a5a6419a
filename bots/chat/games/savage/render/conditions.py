"""How a character is: wounds, conditions and Bennies."""

from typing import Any

from bots.chat.games.savage.render.rolls import modifiers_text, wounds_text
from bots.chat.model.reply import Line, Span
from bots.chat.text.layout import dotted, faint, plain, strong
from bots.chat.text.translator import Term, Translator
from bots.chat.toolkit.scene import Scene
from engine.savage import Cause, Injury, Life, Modifier, Sheet
from engine.savage.harm import COLLAPSE_FATIGUE
from engine.savage.sheet import MOST_SUPPORT

LIVES = {
    Life.DOWN: Term("savage state", "Incapacitated"),
    Life.STABLE: Term("savage state", "Incapacitated, but stable"),
    Life.BLEEDING: Term("savage state", "Bleeding Out"),
    Life.DEAD: Term("savage state", "dead"),
}
INJURIES = {
    Injury.FOR_A_DAY: Term("savage state", "an injury for a day"),
    Injury.UNTIL_HEALED: Term("savage state", "an injury until healed"),
    Injury.PERMANENT: Term("savage state", "a permanent injury"),
}
SHAKEN = Term("savage state", "Shaken")
NO_EFFECT = Term("savage verdict", "no effect")
OUT = Term("savage state", "out of the fight")
UNHURT = Term("savage state", "unhurt")


def condition_text(t: Translator, sheet: Sheet) -> str:
    """All that ails or helps a character; empty when nothing does."""
    condition = sheet.condition
    if condition.life is Life.DEAD:
        return t.say(LIVES[Life.DEAD])
    if condition.life is not Life.UP and not sheet.wild_card:
        return t.say(OUT)
    collapsed = sheet.fatigue >= COLLAPSE_FATIGUE and condition.life is Life.UP
    return dotted(
        wounds_text(t, condition.wounds),
        t.say("Fatigue {level}", level=sheet.fatigue) if sheet.fatigue else "",
        t.say(SHAKEN) if condition.shaken and sheet.standing else "",
        t.say(LIVES[Life.DOWN if collapsed else condition.life]) if not sheet.standing else "",
        t.say(INJURIES[condition.injury]) if condition.injury else "",
        modifiers_text(t, [Modifier(Cause.SUPPORT, min(sheet.support, MOST_SUPPORT))]) if sheet.support else "",
    )


def named(name: str, text: str | Line) -> Line:
    return (*strong(name), Span(": "), *(plain(text) if isinstance(text, str) else text))


def condition_line(t: Translator, sheet: Sheet) -> Line:
    return named(sheet.name, condition_text(t, sheet) or t.say(UNHURT))


def bennies_line(scene: Scene, actor: str | None) -> Line:
    """What is left to spend, after a Benny."""
    state = scene.table.savage
    if (sheet := state.find(actor or "")) is None:
        return ()
    if sheet.owner is not None:
        return faint(scene.t.say("Bennies left: {count}", count=sheet.bennies))
    if not sheet.wild_card:
        return faint(scene.t.say("The GM's Bennies left: {count}", count=state.gm_bennies))
    return faint(scene.t.say("Bennies left: {count}, and the GM's {gm}", count=sheet.bennies, gm=state.gm_bennies))


def sheet_result(sheet: Sheet) -> dict[str, Any]:
    return {
        "name": sheet.name,
        "parry": sheet.parry,
        "toughness": sheet.toughness.total,
        "wounds": sheet.condition.wounds,
        "fatigue": sheet.fatigue,
        "shaken": sheet.condition.shaken,
        "incapacitated": not sheet.standing,
        "bleeding": sheet.condition.life is Life.BLEEDING,
        "dead": sheet.condition.life is Life.DEAD,
        "bennies": sheet.bennies,
    }
