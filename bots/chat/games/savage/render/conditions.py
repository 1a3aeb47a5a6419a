"""How a character is: wounds, conditions, effects and Bennies. One whose sheet is unseen gets words, and no figures."""

from collections import defaultdict
from collections.abc import Iterable

from bots.chat.games.savage import content_words, terms
from bots.chat.games.savage.effects import EFFECTS
from bots.chat.games.savage.render import rolls
from bots.chat.model.reply import Line, Span
from bots.chat.text.layout import dotted, faint, plain, strong
from bots.chat.text.translator import Term
from bots.chat.toolkit.scene import Scene
from engine.campaign.journal import Journal
from engine.campaign.state import Event
from engine.effects import Held
from engine.savage import Cause, Injury, Life, Modifier, Sheet, Status
from engine.savage.setting_rules import SettingRule
from engine.savage.sheet import MOST_SUPPORT
from engine.savage.turns import SOAK_LET_GO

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
UNHURT = Term("savage state", "unhurt")
WOUNDED = Term("savage state", "wounded")
_OUT = Term("savage state", "out of action")
_TIRED = Term("savage state", "tired")
_STATUSES = frozenset(Status)


def state_text(scene: Scene, sheet: Sheet) -> str:
    """All that ails or helps a character; empty when nothing does."""
    t, condition, seen = scene.t, sheet.condition, scene.sees(sheet)
    if condition.life is Life.DEAD:
        return t.say(LIVES[Life.DEAD])
    if condition.life is not Life.UP and not sheet.wild_card:
        return t.say(_OUT)
    texts = [
        (terms.wounds_text(t, condition.wounds) if seen else t.say(WOUNDED)) if condition.wounds else "",
        (t.say("Fatigue {level}", level=sheet.fatigue) if seen else t.say(_TIRED)) if sheet.fatigue else "",
        t.say(terms.SHAKEN) if condition.shaken and sheet.standing else "",
        "" if sheet.standing else t.say(LIVES.get(condition.life, LIVES[Life.DOWN])),
        *(content_words.name_of(t, status) for status in sheet.statuses),
    ]
    if seen:
        support = [Modifier(Cause.SUPPORT, min(sheet.support, MOST_SUPPORT))] if sheet.support else []
        texts += (t.say(INJURIES[condition.injury]) if condition.injury else "", rolls.modifiers_text(t, support))
        texts += (EFFECTS.text(t, each) for each in sheet.effects if each.id not in _STATUSES)
    return dotted(*texts)


def named(name: str, text: str | Line) -> Line:
    return (*strong(name), Span(": "), *(plain(text) if isinstance(text, str) else text))


def state_line(scene: Scene, sheet: Sheet) -> Line:
    return named(sheet.name, state_text(scene, sheet) or scene.t.say(UNHURT))


def still_shaken(scene: Scene, sheets: Iterable[Sheet | None]) -> tuple[Line, ...]:
    """The reminder for those who act all the same."""
    names = terms.names_text(each.name for each in sheets if each and each.condition.shaken)
    return (faint(scene.t.say("Still Shaken: {names}", names=names)),) if names else ()


def ended_lines(scene: Scene, ended: Iterable[tuple[str, Held]]) -> list[Line]:
    """The effects that are over, by whose they were."""
    by_name: dict[str, list[str]] = defaultdict(list)
    notes: list[Line] = []
    for name, held in ended:
        if held.id == SOAK_LET_GO:
            notes.append(scene.t.line("{name} has acted, so the Soak is gone. To make it first: `/undo`", name=name))
        elif scene.table.savage.find(name):
            by_name[name].append(terms.effect_name(scene.t, held))
    alike: dict[str, list[str]] = defaultdict(list)
    for name, effects in by_name.items():
        alike[", ".join(effects)].append(name)
    return notes + [
        faint(scene.t.say("{name}: no longer {effects}", name=terms.names_text(called), effects=effects))
        for effects, called in alike.items()
    ]


def golden_hour(scene: Scene) -> Line:
    """S30: wounds have no time of their own, so it goes by the day of the last fight."""
    campaign = scene.table.campaign
    fights = (each for each in Journal(campaign).latest() if each.event is Event.FIGHT)
    if scene.table.savage.fight or (last := next(fights, None)) is None or last.day == campaign.day:
        return ()
    return faint(
        scene.t.say(
            "The last fight was on day {day}. By the book, only wounds under an hour old are healed so.", day=last.day
        )
    )


def bennies_line(scene: Scene, actor: str | None) -> Line:
    """What is left to spend, after a Benny."""
    t, state = scene.t, scene.table.savage
    if (sheet := state.find(actor or "")) is None or not scene.sees(sheet):
        return ()
    if sheet.owner is not None:
        return faint(t.say("Bennies left: {count}", count=sheet.bennies))
    if not sheet.wild_card:
        return faint(t.say("The GM's Bennies left: {count}", count=state.gm_bennies))
    return faint(t.say("Bennies left: {count}, and the GM's {gm}", count=sheet.bennies, gm=state.gm_bennies))


def points_line(scene: Scene, sheet: Sheet, change: int) -> Line:
    if not scene.sees(sheet) or scene.table.savage.plays_by(SettingRule.NO_POWER_POINTS):
        return ()
    return faint(scene.t.say("Power Points: {old} → {new}", old=sheet.points - change, new=sheet.points))
