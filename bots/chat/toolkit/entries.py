"""The journal's entries in words."""

from collections.abc import Sequence

from bots.chat.model.reply import Line, clip
from bots.chat.text.layout import dotted, faint, plain
from bots.chat.text.translator import N_
from bots.chat.toolkit import sums
from bots.chat.toolkit.scene import Scene
from engine.campaign.state import Entry, Event

ROOM = 2400
"""For all the entries of one reply, whose longest are shortened to fit."""


def entry_text(scene: Scene, entry: Entry) -> str:
    t, who, text = scene.t, entry.who, entry.text
    match entry.event:
        case Event.FIGHT if who:
            fight = t.say("A fight with {names}", names=who)
            return f"⚔ {dotted(fight, t.say('fell: {names}', names=text) if text else None)}"
        case Event.FIGHT:
            return f"⚔ {t.say('A fight. Fell: {names}', names=text) if text else t.say('A fight. Nobody fell')}"
        case Event.LEFT:
            return f"⚔ {t.say('Out of the fight: {name}', name=who)}"
        case Event.DEATH:
            return f"☠ {t.say('Death: {name}', name=who)}"
        case Event.AWARD:
            return f"⭐ {who}: {t.say('experience {points}', points=text) if text else t.say('an Advance')}"
        case Event.FOUND:
            return f"🎒 {t.say('{who} found: {things}', who=who or t.say('The party'), things=text)}"
        case Event.GIVEN:
            return f"🎁 {t.say('{who} got: {things}', who=who or t.say('The party'), things=text)}"
        case Event.BOUGHT | Event.SOLD:
            bought, sold = N_("{who} bought: {things}, for {price}"), N_("{who} sold: {things}, for {price}")
            price, who = sums.text(scene, entry.price), who or t.say("The party")
            return f"🛒 {t.say(bought if entry.event is Event.BOUGHT else sold, who=who, things=text, price=price)}"
        case Event.LAPSED:
            return t.say("⌛ {names}: *{label}* has run out", names=who, label=text)
    return f"{entry.number}. {who}: {text}" if who else f"{entry.number}. {text}"


def entry_lines(scene: Scene, entries: Sequence[tuple[Entry, bool]]) -> list[Line]:
    """Each is given with whether it is secret. A small line stands wherever the session or the day changes."""
    t, lines, last = scene.t, list[Line](), None
    texts = ["🔒 " * secret + entry_text(scene, each) for each, secret in entries]
    longest = _fair_share([len(each) for each in texts])
    for (entry, _), text in zip(entries, texts, strict=True):
        if (entry.session, entry.day) != last or entry.event is Event.SESSION:
            date = entry.text if entry.event is Event.SESSION else None
            session, day = t.say("Session {number}", number=entry.session), t.say("Day {number}", number=entry.day)
            lines.append(faint(dotted(None if last and last[0] == entry.session else session, day, date)))
        last = entry.session, entry.day
        lines += [] if entry.event is Event.SESSION else [plain(clip(text, longest))]
    return lines


def _fair_share(lengths: list[int]) -> int:
    """The short ones leave their room to the long."""
    room = ROOM
    for place, length in enumerate(sorted(lengths)):
        if length * (len(lengths) - place) > room:
            return room // (len(lengths) - place)
        room -= length
    return ROOM
