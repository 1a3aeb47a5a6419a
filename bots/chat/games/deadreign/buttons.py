"""The likely next moves, as buttons: what follows a blow, a sheet or a fight."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import islice

from bots.chat.games.deadreign import terms, words
from bots.chat.games.deadreign.answer_buttons import answer_rows, impact_button, waiting_lines
from bots.chat.games.deadreign.turn_buttons import (
    Rows,
    countermand_button,
    recover_button,
    reload_buttons,
    turn_prompt,
)
from bots.chat.model.reply import MAX_BUTTONS, Button, Reply
from bots.chat.parse.names import quoted
from bots.chat.text.layout import rows
from bots.chat.text.translator import Term, signed
from bots.chat.text.words import Words
from bots.chat.toolkit import vocabulary
from bots.chat.toolkit.buttons import acting_as, as_own
from bots.chat.toolkit.scene import Scene
from bots.chat.toolkit.sheets.showing import pick_foes, take_a_hero
from engine.deadreign import Dealt, Hit, Pool, Sheet, State

MAX_FOLLOW_UPS = 4
MAX_TERROR_BUTTONS = 6
MOST_LOOKED_AT = 20
"""Foes whose sheets are read for a Horror Factor, those in the fight first."""
SHEET_SKILL_BUTTONS = 6
POOL_WORDS = {Pool.HP: words.CHANGE_HP, Pool.SDC: words.CHANGE_SDC}
USUAL_FACTORS = (10, 12, 14, 16)
USUAL_REACHES = (1, 3, 5)
USUAL_CHANGES = (-5, -1, +1, +5)


def clock_number(scene: Scene) -> int:
    """Ties a button to the present time, so that a second tap passes no more."""
    return scene.table.campaign.clock + 1


def rescue_button(scene: Scene, sheet: Sheet) -> Button | None:
    if sheet.state is State.COMA and not sheet.now.retry:
        return scene.button(scene.t.say("Stabilise {name}", name=sheet.name), words.COMA, quoted(sheet.name))
    if sheet.now.bleeding:
        return scene.button(scene.t.say("Bandage {name}", name=sheet.name), words.BANDAGE, quoted(sheet.name))
    return None


def rescue_buttons(scene: Scene) -> list[Button]:
    """For the players' characters who are dying or bleeding."""
    return [*filter(None, (rescue_button(scene, each) for each in scene.table.deadreign.heroes()))][:MAX_FOLLOW_UPS]


def rest_button(scene: Scene) -> Button | None:
    """When somebody has points to win back."""
    heroes = (each for each in scene.table.deadreign.heroes() if not each.now.dead)
    hurt = any(each.now.hp < (each.hp or 0) or each.now.sdc < each.sdc for each in heroes)
    return scene.button(scene.t.say("Rest…"), vocabulary.REST) if hurt else None


def follow_ups(scene: Scene, dealt: Iterable[Dealt]) -> list[Button]:
    """Rolling with a blow, saving or replacing one who fell to it, and freeing a blade."""
    state, blows = scene.table.deadreign, list(dealt)
    hurt = {each.changed.sheet.name: each.changed.sheet for each in blows if each.changed and each.changed.sheet.owner}
    numbers = {each.number for each in blows}
    offer = [impact_button(scene, sheet, numbers, named=len(hurt) > 1) for sheet in hurt.values()]
    offer += [rescue_button(scene, sheet) for sheet in hurt.values() if sheet.state is State.COMA]
    wounded = (each.changed for each in blows if each.changed and each.changed.after.hp < each.changed.before.hp)
    offer += (countermand_button(scene, each.sheet) for each in wounded if each.sheet.owner)
    offer += [take_a_hero(scene)] if any(sheet.now.dead for sheet in hurt.values()) else []
    wielders = filter(None, (state.find(each.attacker) for each in blows if each.stuck))
    offer += (recover_button(scene, sheet, blade) for sheet in wielders for blade in sheet.stuck)
    return [*dict.fromkeys(filter(None, offer))][:MAX_FOLLOW_UPS]


def prompted(
    scene: Scene,
    reply: Reply,
    *,
    first: Iterable[Button | None] = (),
    fresh: Sequence[Hit] = (),
    subject: str | None = None,
    last: Iterable[Button | None] = (),
) -> Reply:
    """The reply, with what the table is waiting for and the buttons for it.

    `fresh` are hits that this reply tells of, and `subject` is whom it is about. Their answers are all that is offered
    until they come, though nobody has to wait for them. `first` follow the next fighter's likeliest moves.
    """
    state, lines = scene.table.deadreign, waiting_lines(scene)
    likely: Rows = ()
    others: Rows = ()
    if state.fight and not (fresh or (subject and state.hits_on(subject))):
        line, likely, others = turn_prompt(scene)
        lines.append(line)
        others = () if len({each.target for each in state.waiting}) > 1 else others
    offer = (*answer_rows(scene, fresh, subject), *reply.buttons, *likely, *rows(first), *others, *rows(last, 4))
    seen: set[Button] = set()
    unique = []
    for row in offer:
        unique.append(tuple(button for button in row if button not in seen and len(seen) < MAX_BUTTONS))
        seen.update(row)
    return replace(reply, body=(*reply.body, *lines), buttons=tuple(filter(None, unique)))


def skill_buttons(scene: Scene, sheet: Sheet) -> list[Button]:
    actor, skills = as_own(scene, sheet), sheet.skills.items()
    return [scene.button(f"{name} {total}%", words.SKILL, quoted(name), *actor) for name, total in skills]


def terrors(scene: Scene) -> dict[str, Sheet]:
    """The standing creatures and groups that have a Horror Factor."""
    state = scene.table.deadreign
    fighting = set(state.fighters())
    here = (each for each in state.cast() if each.standing and (each.name in fighting or not each.away))
    nearest = sorted(here, key=lambda each: each.name not in fighting)
    units = list({each.group or each.name: each for each in nearest}.items())[:MOST_LOOKED_AT]
    return {name: each for name, each in units if each.hf}


def terror_buttons(scene: Scene, *rest: str | Words) -> list[Button]:
    found = terrors(scene)
    labels = {name: f"H.F. {each.hf} {name}" if scene.sees(each) else f"H.F. {name}" for name, each in found.items()}
    offer = (scene.button(label, words.HORROR, vocabulary.VS, quoted(name), *rest) for name, label in labels.items())
    return [*islice(offer, MAX_TERROR_BUTTONS)]


def blast_buttons(scene: Scene, dice: str, named: Sequence[str]) -> list[Button]:
    """For the GM to deal one roll to those named, or else to the foes; of a single group, also to a few."""
    state, foes = scene.table.deadreign, scene.table.deadreign.foes()
    reaches = {", ".join(named): " ".join(map(quoted, named))} if named else {each: quoted(each) for each in foes}
    if len(named or foes) == 1:
        [name] = named or foes
        some = (count for count in USUAL_REACHES if count < sum(each.standing for each in state.called(name)))
        reaches = {f"{name} ×{count}": f"{quoted(name)} x{count}" for count in some} | reaches
    offer = (
        scene.button(f"💥 {label}", vocabulary.DAMAGE, dice, vocabulary.VS, whom) for label, whom in reaches.items()
    )
    return [*islice(offer, MAX_FOLLOW_UPS)]


def point_buttons(scene: Scene, sheet: Sheet) -> Rows:
    """A row of small changes for each pool."""
    return tuple(
        tuple(
            scene.button(
                f"{scene.t.say(terms.POOLS[pool])} {signed(points)}",
                word,
                quoted(sheet.name),
                f"{points:+}",
                reference=scene.table.next_number,
            )
            for points in USUAL_CHANGES
        )
        for pool, word in POOL_WORDS.items()
        if sheet.full(pool) and not sheet.now.dead
    )


def horror_buttons(scene: Scene, sheets: Sequence[Sheet]) -> list[Button]:
    """The heroes' save against each of these foes or groups that has a Horror Factor."""
    t, state = scene.t, scene.table.deadreign
    dreadful = [each for each in sheets if each.owner is None and each.standing and each.hf]
    names = dict.fromkeys(each.group if each.group and sheets[1:] else each.name for each in dreadful)
    if not any(each.standing for each in state.present()):
        return []
    label = t.say("Everyone saves vs H.F.")
    return [
        scene.button(
            f"{label} {name}" if len(names) > 1 else label, words.HORROR, vocabulary.VS, quoted(name), vocabulary.ALL
        )
        for name in islice(names, MAX_TERROR_BUTTONS)
    ]


def _next_steps(scene: Scene, sheets: Sequence[Sheet]) -> list[Button | None]:
    """Towards a fight: into the one that is on, into a new one, or to whoever is missing for it."""
    t, state, sheet = scene.t, scene.table.deadreign, sheets[0]
    name = quoted(sheet.group if sheet.group and sheets[1:] else sheet.name)
    others = [each for each in (state.cast() if sheet.owner else state.heroes()) if each.standing]
    dread = next(iter(horror_buttons(scene, sheets)), None)
    if state.fight:
        return [
            dread,
            None if state.combatant(sheet.name) else scene.button(t.say("Join the fight"), vocabulary.JOIN, name),
        ]
    if others:
        return [dread, scene.button(t.say(terms.INITIATIVE), vocabulary.INIT)]
    return [way_to_a_fight(scene)]


def way_to_a_fight(scene: Scene) -> Button | None:
    """For a table that lacks one of the sides."""
    if any(each.standing for each in scene.table.deadreign.cast()):
        return take_a_hero(scene)
    if scene.table.gm is not None:
        return pick_foes(scene) if scene.is_gm else None
    return scene.button(scene.t.say("Practice fight"), vocabulary.PRACTICE)


def after_sheet(scene: Scene, sheets: Sequence[Sheet]) -> list[Button]:
    """What a character's or a group's card leads to: the next step, its usual changes, and its skills."""
    sheet = sheets[0]
    offer = [rescue_button(scene, sheet), *(_next_steps(scene, sheets) if sheet.standing else ())]
    if sheet.is_object and sheet.has_points and not sheets[1:]:
        mend = scene.button(scene.t.say("Mend…"), words.MEND, quoted(sheet.name))
        offer += (
            scene.button("S.D.C. ±", words.CHANGE_SDC, quoted(sheet.name)),
            mend if sheet.now.sdc < sheet.sdc else None,
        )
    if not sheets[1:] and sheet.hp is not None and not sheet.now.dead and (sheet.owner or scene.runs_cast):
        offer.append(scene.button("H.P. ±", words.CHANGE_HP, quoted(sheet.name)))
        offer += (*reload_buttons(scene, sheet), *(recover_button(scene, sheet, each) for each in sheet.out_of_hand()))
    if sheet.owner is not None and sheet.standing:
        offer += (
            *(() if sheet.weapons else arming_buttons(scene, sheet)),
            *skill_buttons(scene, sheet)[:SHEET_SKILL_BUTTONS],
        )
    return [*filter(None, offer)]


def arming_buttons(scene: Scene, sheet: Sheet) -> list[Button]:
    """Two plain weapons, for a sheet that has none."""
    t, who = scene.t, acting_as(sheet)
    bat, pistol = t.say(Term("deadreign weapon", "bat")), t.say(Term("deadreign weapon", "pistol"))
    return [
        scene.button(f"+ {bat} {t.dice(6, 2)}", vocabulary.WEAPON, bat, t.dice(6, 2), *who),
        scene.button(f"+ {pistol} {t.dice(6, 3)}", vocabulary.WEAPON, pistol, t.dice(6, 3), words.GUN, *who),
    ]
