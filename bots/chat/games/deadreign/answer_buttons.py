"""The buttons that answer a hit: its defences, its damage, and rolling with it."""

from collections.abc import Container, Sequence

from bots.chat.games.deadreign import terms, words
from bots.chat.games.deadreign.turn_buttons import (
    Rows,
)
from bots.chat.model.reply import Button, Line
from bots.chat.text.layout import joined, plain, rows, strong
from bots.chat.text.translator import figure
from bots.chat.toolkit import vocabulary
from bots.chat.toolkit.scene import Scene
from engine.deadreign import Defence, Finisher, Hit, Lands, Sheet, legal_defences, open_blows

MAX_ANSWERERS = 6
DEFENCE_WORDS = {
    Defence.PARRY: words.PARRY,
    Defence.DODGE: words.DODGE,
    Defence.ENTANGLE: vocabulary.ENTANGLE,
    Defence.TAKE: words.TAKE,
}
USUAL_DAMAGE = {False: ((1, 4), (1, 6), (1, 8), (2, 6)), True: ((2, 6), (3, 6), (4, 6), (5, 6))}
"""By whether it is a gun's."""


def defence_buttons(scene: Scene, hit: Hit, *, named: bool = False, mobbed: bool = False) -> list[Button]:
    """The defences that the rules allow. One who is `mobbed` is first offered to stop being asked."""
    t, prefix, legal = scene.t, f"{hit.target}: " if named else "", legal_defences(scene.table.deadreign, hit)
    offer = [
        scene.button(prefix + t.say(terms.DEFENCES[how]), DEFENCE_WORDS[how], reference=hit.number) for how in legal
    ]
    if hit.target and Defence.PARRY in legal:
        always = scene.button(prefix + t.say("Always Parry"), words.PARRY, words.ALWAYS, reference=hit.number)
        offer.insert(0 if mobbed else len(offer), always)
    return offer


def answer_rows(scene: Scene, fresh: Sequence[Hit], subject: str | None) -> Rows:
    """For each target, the oldest hit. Of several targets, each has a key in every row, and none for Entangle."""
    state, oldest = scene.table.deadreign, dict[str, Hit]()
    for hit in (*fresh, *state.waiting):
        oldest.setdefault(hit.target, hit)
    named, hits = list(oldest) != [subject], list(oldest.values())[:MAX_ANSWERERS]
    groups = {each.group for each in state.characters if each.name in {hit.attacker for hit in state.waiting}}
    mobbed = any(sum(each.standing for each in state.called(group)) > 1 for group in groups if group) and named
    offers = [defence_buttons(scene, hit, named=named, mobbed=mobbed) for hit in hits]
    if len(offers) == 1:
        return rows(offers[0], 3)
    rare = f"/{scene.t.word(vocabulary.ENTANGLE)} "
    offers = [[button for button in each if not button.command.startswith(rare)] for each in offers]
    places = range(max(map(len, offers), default=0))
    return tuple(row for place in places for row in rows((each[place] for each in offers if each[place:]), 3))


def waiting_lines(scene: Scene) -> list[Line]:
    totals: dict[str, list[str]] = {}
    for hit in scene.table.deadreign.waiting:
        totals.setdefault(hit.target, []).append(figure(hit.total))
    waits = joined((*strong(name), *plain(f" {', '.join(each)}")) for name, each in totals.items())
    return [scene.t.line("To defend against: {waits}", waits=waits)] if waits else []


def damage_buttons(scene: Scene, hit: Hit) -> list[Button]:
    """For a hit on no named target: its own damage if the sheet tells, or else the usual dice."""
    if hit.harm.finisher is Finisher.DEATH_BLOW and hit.lands is Lands.BODY:
        return []
    if hit.harm.dice:
        return [scene.button(scene.t.say("Roll the damage"), vocabulary.DAMAGE, reference=hit.number)]
    usual = (scene.t.dice(sides, count) for count, sides in USUAL_DAMAGE[hit.harm.gun])
    return [scene.button(f"💥 {each}", vocabulary.DAMAGE, each, reference=hit.number) for each in usual]


def impact_button(
    scene: Scene, sheet: Sheet, among: Container[int] | None = None, *, named: bool = False
) -> Button | None:
    """For the sheet's oldest open blow, or the oldest among those numbers."""
    blows = (blow for blow in open_blows(scene.table.deadreign, sheet) if blow.total is not None)
    blow = next((each for each in blows if among is None or each.number in among), None)
    label = (f"{sheet.name}: " if named else "") + scene.t.say(terms.IMPACT)
    return scene.button(label, words.IMPACT, reference=blow.number) if blow else None
