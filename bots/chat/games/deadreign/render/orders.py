"""Many attacks on one card: those that standing orders made, or a horde's. The working has every die."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import NamedTuple

from bots.chat.games.deadreign import buttons, terms
from bots.chat.games.deadreign.render import headlines, rolls
from bots.chat.games.deadreign.render.attacks import attack_result, got_through, headline_of, notes_on
from bots.chat.games.deadreign.render.headlines import Headline
from bots.chat.model.reply import Line, Reply, Tone
from bots.chat.text.layout import dotted, faint, joined, plain, strong
from bots.chat.text.translator import signed
from bots.chat.toolkit.action import View
from bots.chat.toolkit.buttons import fix
from bots.chat.toolkit.scene import Scene
from engine.deadreign import D20, Attacked, Changed, Dealt, Lands
from engine.deadreign.checks import PERCENTILE
from engine.deadreign.d20 import SIDES
from engine.deadreign.orders import Halt, Move, Played

UNBROKEN = "\N{NO-BREAK SPACE}"
"""So that a line wraps between attacks."""


class Opening(NamedTuple):
    """The action that let play go on: its own reply, and what it did to bodies."""

    reply: Reply
    harm: Sequence[Dealt | Changed | None] = ()

    @property
    def changes(self) -> list[Changed]:
        return [*filter(None, (each.changed if isinstance(each, Dealt) else each for each in self.harm))]


def _die(roll: D20) -> str:
    return f"[{roll.natural}]{signed(roll.modifier) if roll.modifier else ''}"


def _dice(scene: Scene, made: Attacked) -> str:
    """`🩸[15]+2 Parry[4] → [3,3]=6`: To Strike, any defence, damage, then a pulled punch's die and a blade's."""
    t, defended, damage = scene.t, made.defended, made.dealt and made.dealt.damage
    parts = [headline_of(scene, made).mark + _die(made.strike.roll)]
    if defended and defended.roll:
        parts.append(t.say(terms.DEFENCES[defended.how]) + _die(defended.roll))
    if made.dealt and damage:
        faces = ",".join(str(die.value) for pool in damage.rolled.pools for die in pool.dice)
        parts.append(f"→ [{faces}]={made.dealt.amount}" if faces else f"→ {made.dealt.amount}")
        parts += [t.dice(SIDES) + _die(damage.pull.roll)] if damage.pull else []
        parts += [] if damage.stick_roll is None else [f"{t.dice(PERCENTILE)}[{damage.stick_roll}]"]
    return UNBROKEN.join(parts).replace(" ", UNBROKEN)


def _working(scene: Scene, moves: Iterable[Move]) -> list[Line]:
    """A line for each fighter or group, and each of its targets."""
    hordes, lines = scene.table.deadreign.hordes(), dict[tuple[str, str], list[str]]()
    last: dict[str, str] = {}
    for each in moves:
        sheet = each.attacker if isinstance(each, Attacked) else each.sheet
        unit = sheet.group or sheet.name
        at = last[unit] = hordes.get(each.at, each.at) if isinstance(each, Attacked) else last.get(unit, "")
        text = _dice(scene, each) if isinstance(each, Attacked) else scene.t.say("The blade is free")
        lines.setdefault((unit, at), []).append(text)
    return [(*strong(" → ".join(filter(None, pair))), *plain(f" {dotted(*texts)}")) for pair, texts in lines.items()]


def _tally(scene: Scene, made: Sequence[Attacked]) -> str:
    t, hits = scene.t, sum(map(got_through, made))
    damage = sum(each.dealt.amount for each in made if each.dealt and each.dealt.lands is Lands.BODY)
    return dotted(
        t.say("{hits} of {count} hit", hits=hits, count=len(made)),
        t.say("{amount} damage", amount=damage) if damage else None,
    )


def summary(view: View, played: Played, opening: Opening | None = None, *, own: Attacked | None = None) -> Reply:
    """The result is the opening's, or else the first attack's. Every attack is under `rolls`.

    `own` is the sender's attack, which let the orders go on, and is what they want to read first.
    """
    t, made = view.t, [each for each in played.moves if isinstance(each, Attacked)]
    first, harm = opening or Opening(Reply())
    dealt = [*(each for each in harm if isinstance(each, Dealt)), *(each.dealt for each in made if each.dealt)]
    units: dict[str, list[Attacked]] = {}
    for each in made:
        units.setdefault(each.attacker.group or each.attacker.name, []).append(each)
    tallies = [joined([strong(unit), plain(_tally(view, attacks))]) for unit, attacks in units.items()]
    changes = [*(opening.changes if opening else ()), *(each.dealt.changed for each in made if each.dealt)]
    text = dotted(*units, _tally(view, made)) if len(units) == 1 else t.say("The orders are carried out")
    lead = headline_of(view, own) if own else _lead(opening, made)
    reply = headlines.told(
        view,
        lead or _headline(made, text),
        changes,
        caption=dotted(text if lead else first.headline, first.caption or view.label),
        working=[*first.working, *_working(view, played.moves)],
        notes=[
            *notes_on(t, made, brief=True),
            *([faint(t.say("That is all that fits in one reply."))] if played.halt is Halt.BUDGET else []),
        ],
    )
    results = [{"name": each.attacker.name, **attack_result(view, each)} for each in made]
    reply = replace(
        reply,
        body=(*(tallies if tallies[1:] else ()), *reply.body),
        result={**(first.result or (attack_result(view, made[0]) if made else {})), "rolls": results},
        figures=(*first.figures, *(rolls.figure_of(view, each.attacker, each.strike.roll) for each in made)),
    )
    fresh = [each.hit for each in made if each.waiting and each.hit]
    return buttons.prompted(view, reply, first=buttons.follow_ups(view, dealt), fresh=fresh, last=[fix(view)])


def _lead(opening: Opening | None, made: Sequence[Attacked]) -> Headline | None:
    """A defence or a cure tells its own verdict first, unless a fall or a new hit to answer outweighs it."""
    if (
        not (opening and opening.harm)
        or any(each.waiting for each in made)
        or any(map(headlines.fell, opening.changes))
    ):
        return None
    mark, _, text = opening.reply.headline.partition(" ")
    return Headline(mark, text, opening.reply.tone)


def _headline(made: Sequence[Attacked], text: str) -> Headline:
    """Coloured as the players see it."""
    if any(each.waiting for each in made):
        return Headline(headlines.THREAT, text, Tone.BAD)
    wounded = [each.target for each in made if each.target and each.dealt and each.dealt.lands is Lands.BODY]
    if not wounded:
        return Headline(headlines.STOPPED, text, Tone.NEUTRAL)
    sides = {each.owner is not None for each in wounded}
    return Headline(headlines.WOUND, text, Tone.NEUTRAL if len(sides) > 1 else Tone.BAD if sides.pop() else Tone.GOOD)
