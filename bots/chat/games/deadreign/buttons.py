"""The likely next moves, as buttons: answers to hits, what follows a blow, and the turn's prompt."""

from collections.abc import Container, Iterable, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from itertools import islice

from bots.chat.games.deadreign import terms, words
from bots.chat.model.reply import MAX_BUTTONS, Button, Line, Reply, Span
from bots.chat.parse.names import quoted
from bots.chat.text.layout import joined, plain, rows, strong
from bots.chat.text.translator import Term, figure
from bots.chat.text.words import Words
from bots.chat.toolkit import vocabulary
from bots.chat.toolkit.buttons import acting_as, as_own
from bots.chat.toolkit.scene import Scene
from engine.deadreign import (
    Attack,
    Dealt,
    Defence,
    Hit,
    Mod,
    Part,
    Sheet,
    Shot,
    State,
    legal_defences,
    open_blows,
    plan_attack,
)
from engine.deadreign.fight import Combatant
from engine.deadreign.guns import POINT_BLANK
from engine.deadreign.sheet import UNNAMED
from engine.errors import Refusal

Rows = tuple[tuple[Button, ...], ...]
MAX_ANSWER_ROWS = 6
MAX_FOLLOW_UPS = 4
MAX_ENEMY_BUTTONS = 30
STRIKE_MARK, SHOT_MARK = "⚔", "🔫"
DEFENCE_WORDS = {
    Defence.PARRY: words.PARRY,
    Defence.DODGE: words.DODGE,
    Defence.ENTANGLE: words.ENTANGLE,
    Defence.TAKE: words.TAKE,
}
USUAL_FACTORS = (10, 12, 14, 16)
USUAL_TOTALS = (30, 40, 50, 60, 70, 80)
MAX_TERROR_BUTTONS = 6
SHEET_SKILL_BUTTONS = 6
_KINDS_OF_SHOT: tuple[tuple[Term, tuple[Words, ...], Shot], ...] = (
    (Term("deadreign", "Single shot"), (words.SINGLE,), Shot()),
    (Term("deadreign", "Aimed Shot"), (words.AIMED,), Shot(situations=frozenset({Mod.AIMED}))),
    (
        Term("deadreign", "Aimed, head"),
        (words.AIMED, words.HEAD),
        Shot(situations=frozenset({Mod.AIMED}), part=Part.HEAD),
    ),
    (Term("deadreign", "Burst"), (words.BURST,), Shot(situations=frozenset({Mod.BURST}))),
    (Term("deadreign", "Quick, head"), (words.HEAD,), Shot(part=Part.HEAD)),
    (Term("deadreign", "Wild"), (words.WILD,), Shot(situations=frozenset({Mod.WILD}))),
    (Term("deadreign", "Point-blank"), (words.POINT_BLANK,), Shot(distance=POINT_BLANK)),
    (
        Term("deadreign", "Point-blank, head"),
        (words.POINT_BLANK, words.HEAD),
        Shot(distance=POINT_BLANK, part=Part.HEAD),
    ),
)
"""Each kind's label, its options and the shot that they declare. The likeliest come first."""


def strike_word(scene: Scene) -> Words:
    """The everyday word belongs to the chat's own game."""
    return vocabulary.ATTACK if scene.playing is scene.game_id else words.STRIKE


def turn_number(scene: Scene) -> int | None:
    fight = scene.table.deadreign.fight
    return fight.number if fight else None


def clock_number(scene: Scene) -> int:
    """Ties a button to the present time, so that a second tap passes no more."""
    return scene.table.deadreign.clock + 1


def answer_buttons(scene: Scene, hit: Hit, *, named: bool = False) -> list[Button]:
    """The defences that the rules allow against a hit."""
    prefix = f"{hit.target}: " if named else ""
    return [
        scene.button(prefix + scene.t.say(terms.DEFENCES[how]), DEFENCE_WORDS[how], reference=hit.number)
        for how in legal_defences(scene.table.deadreign, hit)
    ]


def _answer_rows(scene: Scene, fresh: Sequence[Hit], subject: str | None) -> Rows:
    """For each target, the oldest hit: among those just made, if there are any."""
    oldest: dict[str, Hit] = {}
    for hit in (*fresh, *scene.table.deadreign.waiting):
        oldest.setdefault(hit.target, hit)
    named = list(oldest) != [subject]
    groups = (answer_buttons(scene, hit, named=named) for hit in list(oldest.values())[:MAX_ANSWER_ROWS])
    return tuple(row for buttons in groups for row in rows(buttons))


def waiting_lines(scene: Scene) -> list[Line]:
    totals: dict[str, list[str]] = {}
    for hit in scene.table.deadreign.waiting:
        totals.setdefault(hit.target, []).append(figure(hit.total))
    return [
        scene.t.line("🛡 *{name}* to answer To Strike {totals}", name=name, totals=", ".join(each))
        for name, each in totals.items()
    ]


def impact_button(
    scene: Scene, sheet: Sheet, among: Container[int] | None = None, *, named: bool = False
) -> Button | None:
    """For the sheet's oldest open blow, or the oldest among those numbers."""
    blows = (blow for blow in open_blows(scene.table.deadreign, sheet) if blow.total is not None)
    blow = next((each for each in blows if among is None or each.number in among), None)
    label = (f"{sheet.name}: " if named else "") + scene.t.say(terms.IMPACT)
    return scene.button(label, words.IMPACT, reference=blow.number) if blow else None


def pull_button(scene: Scene, sheet: Sheet, blade: str) -> Button:
    known = sheet.find_weapon(blade) and scene.sees(sheet)
    name, weapon = (blade, quoted(blade)) if known else (scene.t.say("the blade"), None)
    return scene.button(scene.t.say("Pull out {weapon}", weapon=name), words.UNSTICK, weapon, *acting_as(sheet))


def rescue_button(scene: Scene, sheet: Sheet) -> Button | None:
    if sheet.state is State.COMA and not sheet.now.retry:
        return scene.button(scene.t.say("Stabilise {name}", name=sheet.name), words.COMA, quoted(sheet.name))
    if sheet.now.bleeding:
        return scene.button(scene.t.say("Bandage {name}", name=sheet.name), words.BANDAGE, quoted(sheet.name))
    return None


def rescue_buttons(scene: Scene) -> list[Button]:
    """For the players' characters who are dying or bleeding."""
    return [*filter(None, (rescue_button(scene, each) for each in scene.table.deadreign.heroes()))][:MAX_FOLLOW_UPS]


def follow_ups(scene: Scene, dealt: Iterable[Dealt]) -> list[Button]:
    """Rolling with a blow, saving one who fell to it, and freeing a blade."""
    state, blows = scene.table.deadreign, list(dealt)
    hurt = {each.changed.sheet.name: each.changed.sheet for each in blows if each.changed and each.changed.sheet.owner}
    numbers = {each.number for each in blows}
    buttons = [impact_button(scene, sheet, numbers, named=len(hurt) > 1) for sheet in hurt.values()]
    buttons += [rescue_button(scene, sheet) for sheet in hurt.values() if sheet.state is State.COMA]
    for each in blows:
        if each.stuck and (wielder := state.find(each.attacker)):
            buttons.append(pull_button(scene, wielder, each.harm.weapon or UNNAMED))
    return [*dict.fromkeys(filter(None, buttons))][:MAX_FOLLOW_UPS]


def enemies_of(scene: Scene, sheet: Sheet) -> list[Sheet]:
    return scene.table.deadreign.enemies_of(sheet)[:MAX_ENEMY_BUTTONS]


def attack_button(
    scene: Scene, attacker: Sheet, label: str, verb: Words, target: Sheet | None, *options: str | Words | None
) -> Button:
    aim = (vocabulary.VS, quoted(target.name)) if target else ()
    return scene.button(label, verb, *options, *aim, *acting_as(attacker), reference=turn_number(scene))


def shot_buttons(scene: Scene, shooter: Sheet, target: Sheet | None, weapon: str | None = None) -> list[Button]:
    """The kinds of shot that this shooter may make, with what each costs."""
    offer: list[Button] = []
    for label, options, shot in _KINDS_OF_SHOT if scene.sees(shooter) else _KINDS_OF_SHOT[:1]:
        with suppress(Refusal):
            plan = plan_attack(shooter, target, Attack(shot=shot, weapon=weapon))
            if shot.distance is None or plan.ignores_armor:
                text = f"{scene.t.say(label)} ({plan.cost})"
                offer.append(
                    attack_button(scene, shooter, text, words.SHOOT, target, weapon and quoted(weapon), *options)
                )
    return offer


def _attack_rows(scene: Scene, sheet: Sheet) -> Rows:
    t, state, enemies = scene.t, scene.table.deadreign, enemies_of(scene, sheet)
    attack = partial(attack_button, scene, sheet)
    if state.find(sheet.name) is None or not enemies:
        strike = attack(t.say(terms.TO_STRIKE), strike_word(scene), None)
        return rows([strike, attack(t.say(terms.SHOT), words.SHOOT, None, words.SINGLE)])
    free = sheet.at_hand()
    shoots = bool(free) and free[0].gun
    verb = words.SHOOT if shoots else strike_word(scene) if free or not sheet.weapons else words.PUNCH
    mark = SHOT_MARK if shoots else STRIKE_MARK
    targets = [attack(f"{mark} {each.name}", verb, each) for each in enemies]
    others: list[Button] = []
    if any(each.gun for each in free) and scene.sees(sheet):
        others.append(attack(t.say("Kinds of shot…"), words.SHOOT, None, words.CHOOSE))
    if shoots and scene.sees(sheet) and (blade := next((each for each in free if not each.gun), None)):
        others.append(attack(f"{STRIKE_MARK} {blade.name}…", strike_word(scene), None, words.CHOOSE))
    able = [each for each in state.called(sheet.group or "") if each.standing and state.attacks_left(each)]
    if sheet.group and able[1:]:
        label, everyone = t.say("All {group} attack", group=sheet.group), (vocabulary.VS, vocabulary.ALL)
        others.append(
            scene.button(label, verb, *everyone, vocabulary.AS, quoted(sheet.group), reference=turn_number(scene))
        )
    return (*rows(targets, 3), *rows(others))


def _turn(scene: Scene, turn: Combatant | None) -> tuple[Line, Rows]:
    t, state, number = scene.t, scene.table.deadreign, turn_number(scene)
    end = scene.button(t.say("End the fight"), vocabulary.END, reference=number)
    again = scene.button(t.say("New round"), vocabulary.ROUND, reference=number)
    if state.is_decided():
        return t.line("One side has nobody left standing."), rows([end, again])
    if turn is None:
        return t.line("Everyone's attacks are spent."), rows([again, end])
    sheet = state.sheet_or_blank(turn.name)
    left = t.plural("{n} attack left", "{n} attacks left", turn.left)
    other = scene.button(t.say("Other action"), vocabulary.NEXT, quoted(turn.name), reference=number)
    last = rows([*(pull_button(scene, sheet, blade) for blade in sheet.stuck), other])
    return joined([(Span("▶ "), *strong(turn.name)), plain(left) if scene.sees(sheet) else ()]), (
        *_attack_rows(scene, sheet),
        *last,
    )


def prompted(
    scene: Scene,
    reply: Reply,
    *,
    first: Iterable[Button | None] = (),
    fresh: Sequence[Hit] = (),
    subject: str | None = None,
    last: Rows = (),
) -> Reply:
    """The reply, with what the table is waiting for and the buttons for it.

    `fresh` are hits that this reply tells of, and `subject` is whom it is about. Their answers are all that is offered
    until they come, though nobody has to wait for them.
    """
    state = scene.table.deadreign
    own = rows(first)
    lines, buttons = waiting_lines(scene), [*_answer_rows(scene, fresh, subject), *own, *reply.buttons]
    if state.fight and not (fresh or (subject and state.hits_on(subject))):
        line, turn_rows = _turn(scene, state.on_turn())
        lines.append(line)
        buttons += (*turn_rows, *last)
    seen: set[Button] = set()
    unique = []
    for row in buttons:
        unique.append(tuple(button for button in row if button not in seen and len(seen) < MAX_BUTTONS))
        seen.update(row)
    return replace(reply, body=(*reply.body, *lines), buttons=tuple(filter(None, unique)))


def skill_buttons(scene: Scene, sheet: Sheet) -> list[Button]:
    actor, skills = as_own(scene, sheet), sheet.skills.items() if scene.sees(sheet) else ()
    return [scene.button(f"{name} {total}%", words.SKILL, quoted(name), *actor) for name, total in skills]


def terror_buttons(scene: Scene, *rest: str | Words) -> list[Button]:
    """One for each standing creature or group that has a Horror Factor."""
    terrors = {each.group or each.name: each for each in scene.table.deadreign.cast() if each.hf and each.standing}
    labels = {name: f"H.F. {each.hf} {name}" if scene.sees(each) else f"H.F. {name}" for name, each in terrors.items()}
    offer = (scene.button(label, words.HORROR, vocabulary.VS, quoted(name), *rest) for name, label in labels.items())
    return [*islice(offer, MAX_TERROR_BUTTONS)]


def after_sheet(scene: Scene, sheets: Sequence[Sheet]) -> list[Button]:
    """What a character's or a group's card leads to."""
    t, state, sheet = scene.t, scene.table.deadreign, sheets[0]
    if sheet.owner is not None:
        skills = skill_buttons(scene, sheet)[:SHEET_SKILL_BUTTONS] if sheet.standing else []
        return [*filter(None, [rescue_button(scene, sheet)]), *skills]
    if not sheet.standing or not any(each.standing for each in state.heroes()):
        return []
    name = quoted(sheet.group if sheet.group and sheets[1:] else sheet.name)
    horror = scene.button(t.say("Everyone saves vs H.F."), words.HORROR, vocabulary.VS, name, vocabulary.ALL)
    join = scene.button(t.say("Join the fight"), vocabulary.JOIN, name) if not state.combatant(sheet.name) else None
    start = scene.button(t.say(terms.INITIATIVE), vocabulary.INIT)
    return [*filter(None, [horror if sheet.hf else None, join if state.fight else start])]


def pad(scene: Scene) -> list[Button]:
    """The attacks and checks that every table needs, then the sender's skills, or some usual totals."""
    t, sheet = scene.t, scene.table.deadreign.active_of(scene.sender)
    actor, factor = as_own(scene, sheet), USUAL_FACTORS[1]
    usual = [scene.button(t.say("Skill {total}%", total=total), words.SKILL, total, *actor) for total in USUAL_TOTALS]
    return [
        scene.button(t.say(terms.TO_STRIKE), strike_word(scene), *actor),
        scene.button(t.say(terms.SHOT), words.SHOOT, *actor),
        scene.button(t.say(terms.PERCEPTION), words.PERCEPTION, *actor),
        *(skill_buttons(scene, sheet) if sheet and sheet.skills else usual),
        *(terror_buttons(scene, *actor) or [scene.button(f"H.F. {factor}", words.HORROR, factor, *actor)]),
        scene.button(t.say(Term("deadreign bonus", "vs Insanity")), words.INSANITY, *actor),
    ]
