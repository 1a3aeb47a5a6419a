"""`/sheet`, and a sheet as the reply to any command."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import chain
from typing import Any

from bots.chat.model.reply import Button, Line, Reply, Span, clip
from bots.chat.parse import names
from bots.chat.parse.names import quoted
from bots.chat.parse.options import Args, Option
from bots.chat.text.dice import notation, working
from bots.chat.text.layout import combined, dotted, faint, plain, rows, strong
from bots.chat.text.words import Words
from bots.chat.toolkit import actors, buttons, sums, vocabulary
from bots.chat.toolkit.action import View, showing
from bots.chat.toolkit.command import Command
from bots.chat.toolkit.context import Context
from bots.chat.toolkit.scene import Scene
from bots.chat.toolkit.sheets import unapplied
from bots.chat.toolkit.sheets.drafts import Written
from bots.chat.toolkit.sheets.kit import Armoury, SheetKit
from bots.chat.toolkit.sheets.new_names import how_to_rename
from bots.chat.toolkit.sheets.purse import MONEY
from engine.campaign import labels
from engine.errors import NotFoundError
from engine.roster import C, Character, RosterReason

BESTIARY = Words("command", "bestiary, foes")
NOTES_ON_A_CARD = 3
MOST_BUTTONS = 8
MOST_READINGS = 3
MOST_GUESSES = 2
SHORT_NOTE = 80
LONGEST_LINE = 600
_WHO = Option(None, names.target, actors.SOME_NAME)


def title(sheets: Sequence[Character]) -> str:
    return f"{sheets[0].group} ×{len(sheets)}" if sheets[1:] else sheets[0].name


def span(sheets: Sequence[Character]) -> str:
    """Their names, with a range only over numbers that follow each other: `Bandit1, Bandit3…Bandit5`."""
    runs: list[list[Character]] = []
    for each in sheets:
        last = runs[-1][-1] if runs else None
        if last and last.group and each.name == f"{last.group}{int(last.name.removeprefix(last.group)) + 1}":
            runs[-1].append(each)
        else:
            runs.append([each])
    return ", ".join(f"{first.name}…{rest[-1].name}" if rest else first.name for first, *rest in runs)


def called(sheets: Sequence[Character]) -> str:
    """As a command names them."""
    return quoted(sheets[0].group if sheets[1:] and sheets[0].group else sheets[0].name)


def things(gear: Mapping[str, int]) -> str:
    return dotted(*(name if count == 1 else f"{name} ×{count}" for name, count in gear.items()))


def take_a_hero(scene: Scene) -> Button:
    return scene.button(scene.t.say("Take a hero"), vocabulary.HEROES)


def pick_foes(scene: Scene) -> Button:
    return scene.button(scene.t.say("Pick foes"), BESTIARY)


def nobody(scene: Scene) -> Reply:
    """For `/status` at an empty table."""
    offered = (take_a_hero(scene), scene.button(scene.t.say("Make a sheet"), vocabulary.CHAR), pick_foes(scene))
    return Reply(headline=scene.t.say("There are no sheets yet."), buttons=rows(offered), result={"characters": []})


def from_the_status(scene: Scene) -> list[Button | None]:
    """Where `/status` leads: to the sender's sheet or a hero and, between fights, to the next one."""
    t, state = scene.t, scene.state
    own = state.active_of(scene.sender)
    first = scene.button(t.say("Sheet"), vocabulary.SHEET) if own else None if scene.is_gm else take_a_hero(scene)
    if state.round_number() is not None or not scene.table.may_lead(scene.sender):
        return [first]
    ready = any(each.standing and state.enemies_of(each) for each in state.heroes()) and not state.screened
    return [scene.button(t.say("Start the fight"), vocabulary.INIT) if ready else None, first, pick_foes(scene)]


def unseen(scene: Scene, sheets: Sequence[Character]) -> Reply:
    """The reply about a part of a sheet that the scene may not show."""
    why = faint(scene.t.say("This sheet is the GM's to see, behind the screen."))
    return Reply(headline=title(sheets), body=(why,), result={"name": sheets[0].name})


def result(scene: Scene, kit: SheetKit[C], sheet: C) -> dict[str, Any]:
    carried = {"weapons": [each.name for each in kit.weapons.carried(sheet)], "gear": sheet.gear, "notes": sheet.notes}
    more = {"money": sums.number(sheet.money), "effects": [each.label for each in labels.of(sheet)]}
    return {**kit.result(scene, sheet), **(carried | more if scene.sees(sheet) else {})}


def shown(scene: Scene, kit: SheetKit[C], sheets: Sequence[C], *, notes: bool = True) -> Reply:
    """Of a sheet that is the GM's alone, only its name and its state."""
    t, sheet = scene.t, sheets[0]
    if not all(map(scene.sees, sheets)):
        body, keys = tuple(kit.states(scene, sheets)), kit.card(scene, sheets).buttons
        return with_first(Reply(headline=title(sheets), body=body, buttons=keys, result=result(scene, kit, sheet)), ())
    card, lines = kit.card(scene, sheets), [plain(clip(f"🎒 {things(sheet.gear)}", LONGEST_LINE))] if sheet.gear else []
    lines += [plain(f"{sums.ICON} {sums.text(scene, sheet.money)}")] if sheet.money else []
    lines += (faint(f"✎ {clip(each, SHORT_NOTE)}") for each in sheet.notes[:NOTES_ON_A_CARD] if notes)
    hidden = sheet.notes[NOTES_ON_A_CARD if notes else 0 :] or any(len(each) > SHORT_NOTE for each in sheet.notes)
    label = t.say("Notes: {count}", count=len(sheet.notes))
    more = scene.button(label, vocabulary.NOTE, vocabulary.AS, quoted(sheet.name)) if hidden else None
    keys = rows([*[*chain(*card.buttons)][: MOST_BUTTONS - bool(more)], more])
    return replace(
        card, headline=title(sheets), body=(*card.body, *lines), buttons=keys, result=result(scene, kit, sheet)
    )


def next_steps(scene: Scene, weapons: Armoury[C], sheets: Sequence[C]) -> list[Button | None]:
    """From a new sheet towards a fight."""
    t, state, sheet = scene.t, scene.state, sheets[0]
    leads, fighting = scene.table.may_lead(scene.sender), state.round_number() is not None
    unarmed = weapons.usual and sheet is state.active_of(scene.sender) and not weapons.carried(sheet)
    arm = scene.button(t.say("Pick a weapon"), vocabulary.WEAPON) if unarmed else None
    if state.screened:
        return [arm]
    if fighting:
        inside = {sheet.name, sheet.group} & set(state.fighters())
        return [None if inside else scene.button(t.say("Join the fight"), vocabulary.JOIN, called(sheets)), arm]
    if state.enemies_of(sheet):
        return [arm, scene.button(t.say("Start the fight"), vocabulary.INIT) if leads else None]
    if sheet.owner is None:
        return [None if scene.is_gm else take_a_hero(scene)]
    practice = scene.button(t.say("Practice fight"), vocabulary.PRACTICE) if scene.table.gm is None else None
    return [arm, practice, pick_foes(scene) if leads else None]


def with_first(reply: Reply, first: Sequence[Button | None]) -> Reply:
    """With these buttons ahead of its own, none of them twice, and no more than a sheet may have."""
    offered = {each.command: each for each in reversed([*first, *chain(*reply.buttons)]) if each}
    order = dict.fromkeys(each.command for each in (*first, *chain(*reply.buttons)) if each)
    return replace(reply, buttons=rows(offered[command] for command in list(order)[:MOST_BUTTONS]))


def other_kind(scene: Scene, weapons: Armoury[C], sheets: Sequence[C], name: str) -> tuple[str, Button]:
    """What kind a weapon was taken for, and the button for the other reading."""
    kind, other, words = weapons.readings(next(each for each in weapons.carried(sheets[0]) if each.name == name))
    label = scene.t.say("No, {weapon}: {kind}", weapon=name, kind=other)
    return scene.t.say(kind), scene.button(label, vocabulary.WEAPON, f'"{name}"', words, vocabulary.AS, called(sheets))


def written(scene: Scene, kit: SheetKit[C], outcomes: Sequence[Written[C]]) -> Reply:
    """What a paste left unapplied comes first, however many sheets follow."""
    reply = combined([_written(scene, kit, each) for each in outcomes])
    pasted = [each for each in outcomes if each.draft.pasted]
    entries = [(each, entry) for each in pasted for entry in each.draft.unapplied]
    texts = [f"{title(each.sheets)}: {entry}" if outcomes[1:] else entry for each, entry in entries]
    offers = (
        unapplied.reading(scene, kit, each.sheets, each.draft.changes, entry) for each, entry in entries[:MOST_BUTTONS]
    )
    result = {**reply.result, "unapplied": [entry for _, entry in entries]} if pasted else reply.result
    reply = replace(reply, body=(*unapplied.lines(scene.t, texts), *reply.body), result=result)
    return with_first(reply, [*filter(None, offers)][:MOST_READINGS])


def _written(scene: Scene, kit: SheetKit[C], outcome: Written[C]) -> Reply:
    t, draft, sheets = scene.t, outcome.draft, outcome.sheets
    reply = shown(scene, kit, sheets, notes=False)
    first = [] if outcome.before or draft.unclaimed else next_steps(scene, kit.weapons, sheets)
    top: list[Line] = []
    if draft.adds and sheets[0].group:
        everyone = scene.state.called(sheets[0].group)
        reply = replace(reply, headline=f"{sheets[0].group} +{len(sheets)}")
        top.append(t.line("New: *{names}*. There are {count} in all.", names=span(sheets), count=len(everyone)))
        first.append(buttons.undo(scene))
    if outcome.revived:
        top.append(strong(t.say("Back on their feet, unharmed: {names}", names=", ".join(outcome.revived))))
        first.insert(0, buttons.undo(scene))
    if outcome.replaces:
        reply = replace(reply, headline=t.say("A second character: {name}", name=sheets[0].name))
        top.append(t.line("You now play this one, not {name}.", name=outcome.replaces))
        back = scene.button(t.say("Play {name}", name=outcome.replaces), vocabulary.CHAR, quoted(outcome.replaces))
        first[:0] = (buttons.undo(scene), back)
    if draft.pasted and scene.state.screened and sheets[0].owner is not None and not outcome.before:
        top.append(strong(t.say("A hero is never hidden: the players will see this one.")))
        first.insert(0, buttons.undo(scene))
    if draft.nameless:
        top.append(how_to_rename(scene))
    if outcome.before and scene.sees(sheets[0]) and (changed := _differences(scene, kit, outcome.before, sheets[0])):
        top.append(strong(clip(changed, LONGEST_LINE)))
    guesses = {name: other_kind(scene, kit.weapons, sheets, name) for name in outcome.guessed}
    kinds = dotted(*(f"{name}: {kind}" for name, (kind, _) in guesses.items()))
    below = (
        t.say("I took {kinds}", kinds=kinds) if kinds else "",
        unapplied.prose(t, draft.prose),
        t.say("Wounds and spent points stay as they were.") if draft.restated and _is_worn(kit, outcome.before) else "",
    )
    reply = replace(
        reply, working=tuple(_rolls(scene, kit, outcome)), body=(*top, *reply.body, *map(faint, filter(None, below)))
    )
    return with_first(reply, [*first, *(button for _, button in list(guesses.values())[:MOST_GUESSES])])


def _is_worn(kit: SheetKit[C], sheet: C | None) -> bool:
    """Play has left it other than a fresh one would be."""
    fresh = kit.recruit(sheet, sheet.name) if sheet else None
    return sheet is not None and any(
        row.value_on(sheet) != row.value_on(fresh) for row in kit.fields.rows if row is not MONEY
    )


def _differences(scene: Scene, kit: SheetKit[C], before: C, after: C) -> str:
    weapons, had = kit.weapons, {each.name: each for each in kit.weapons.carried(before)}
    parts = [kit.fields.differences(scene.t, before, after)]
    for each in weapons.carried(after):
        changed = weapons.fields.differences(scene.t, had[each.name], each) if each.name in had else None
        parts.append(f"+ {each.name}" if changed is None else changed and f"{each.name}: {changed}")
    counts = ((name, before.gear.get(name, 0), count) for name, count in after.gear.items())
    return dotted(*parts, *(f"{name} {old} → {new}" for name, old, new in counts if old != new))


def _rolls(scene: Scene, kit: SheetKit[C], outcome: Written[C]) -> Iterator[Line]:
    t, words_of = scene.t, {row.path: row.words for row in kit.fields.rows}
    for name, path, rolled in outcome.rolls:
        label = dotted(
            name if outcome.sheets[1:] or not path else "", t.word(words) if (words := words_of.get(path)) else ""
        )
        dice = f"{label} {notation(t, rolled.roll.expression)} "
        yield (Span(dice), *working(rolled), Span(" = "), *strong(str(rolled.total)))


def sheet_command(kit: SheetKit[C], *, summary: str, examples: tuple[str, ...]) -> Command[Context]:
    def run(view: View, args: Args) -> Reply:
        state, name = view.state, args.get(_WHO) or args.get(actors.ACTOR)
        if not (sheets := state.named(name) if name else actors.actors(view, args, state, turn=kit.turn(view))):
            raise NotFoundError(RosterReason.NO_CHARACTER)
        return shown(view, kit, sheets)

    options = (_WHO, actors.ACTOR)
    return Command(
        words=vocabulary.SHEET,
        keywords=Words("keywords", "my stats, my skills, show character, who am I, how much health, character card"),
        run=showing(run),
        summary=summary,
        examples=examples,
        options=options,
        menu=True,
    )
