"""A sheet as a card, and a character as one line of a list."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby

from bots.chat.games.savage import buttons, meanings, terms, weapon_fields
from bots.chat.games.savage.content_words import RANKS, name_of
from bots.chat.games.savage.hindrance_words import MAJOR, MINOR
from bots.chat.games.savage.render import conditions
from bots.chat.model.reply import Line, Reply, clip
from bots.chat.text.folding import fold
from bots.chat.text.layout import dotted, faint, joined, plain, rows, strong
from bots.chat.text.translator import Translator, signed
from bots.chat.text.words import Words
from bots.chat.toolkit import vocabulary
from bots.chat.toolkit.buttons import acting_as
from bots.chat.toolkit.campaign import library_of
from bots.chat.toolkit.scene import Scene
from bots.chat.toolkit.sheets.showing import MOST_BUTTONS, span
from engine.savage import DamageDice, Sheet, Weapon, hindrances
from engine.savage.growth import Again
from engine.savage.own_content import OWN_EDGES
from engine.savage.rolls import WILD_SIDES
from engine.savage.setting_rules import SettingRule
from engine.savage.traits import ATTRIBUTES

ADVANCE = Words("command", "advance")
SHEET_KEYS, FEWEST_KEYS = 4, 1
_LONGEST_LIST = 200
BLANK_WEAPON = Weapon("", DamageDice())


def weapon_line(t: Translator, weapon: Weapon) -> Line:
    return conditions.named(weapon.name, dotted(*weapon_fields.WEAPON.written(t, weapon, BLANK_WEAPON)))


def _traits(t: Translator, sheet: Sheet, traits: Iterable[str]) -> str:
    rated = ((trait, sheet.die(trait)) for trait in traits)
    return dotted(*(f"{terms.trait_name(t, trait)} {terms.die_text(t, die)}" for trait, die in rated if die))


def _figures(t: Translator, sheet: Sheet) -> Line:
    total, armor = sheet.toughness.total, sheet.toughness.armor
    toughness = f"{total} ({armor})" if armor else total
    return joined(
        [
            t.line("Parry *{parry}* · Toughness *{toughness}*", parry=sheet.parry, toughness=toughness),
            t.line("Bennies *{count}*", count=sheet.bennies) if sheet.wild_card or sheet.bennies else (),
        ]
    )


def _edges(t: Translator, sheet: Sheet) -> Iterator[str]:
    growth = sheet.growth
    for edge in sheet.edges:
        id = meanings.edge(edge)
        is_minor = id in growth.lowered or (id == edge and id in hindrances.MAJOR)
        only_major = id not in hindrances.MINOR and hindrances.worth(id) == hindrances.MAJOR_WORTH and id == edge
        weight = MINOR if is_minor else MAJOR if only_major else None
        yield name_of(t, edge) + (f" ({t.word(weight)})" if weight else "")
    for again in filter(growth.times, Again):
        yield name_of(t, again) + (f" ×{growth.times(again)}" if growth.times(again) > 1 else "")


def grown(t: Translator, before: Sheet, after: Sheet) -> str:
    """What an Advance changed that is in no field."""
    if (before.edges, before.growth.more_points) != (after.edges, after.growth.more_points):
        return ""
    mark = "+" if before.growth.lowered == after.growth.lowered else "↓"
    return dotted(*(f"{mark} {each}" for each in _edges(t, after) if each not in _edges(t, before)))


def summary(scene: Scene, sheet: Sheet) -> list[str]:
    """Its traits, Edges and powers, a line each."""
    t, points = scene.t, None if scene.table.savage.plays_by(SettingRule.NO_POWER_POINTS) else sheet.power_points
    lines = (
        _traits(t, sheet, (each for each in ATTRIBUTES if sheet.wild_card or each in sheet.traits)),
        _traits(t, sheet, (each for each in sheet.traits if each not in ATTRIBUTES)),
        dotted(*_edges(t, sheet)),
        dotted(
            t.say("Power Points {left}/{full}", left=points.left, full=points.full) if points else "",
            *(name_of(t, power) for power in sheet.powers),
        ),
    )
    return [each for each in lines if each]


def _only_names(scene: Scene, sheet: Sheet) -> list[Line]:
    """An Edge that nobody has defined would otherwise look as if it applied."""
    unknown = [each for each in sheet.edges if not meanings.is_known(each)]
    own = {fold(each) for each in library_of(scene).names(OWN_EDGES)} if unknown else ()
    names = clip(", ".join(each for each in unknown if fold(each) not in own), _LONGEST_LIST)
    note = scene.t.say("I have no rule for these, so add their bonus yourself: {names}", names=names)
    return [faint(note)] if names else []


def card(scene: Scene, sheets: Sequence[Sheet]) -> Reply:
    """A group is its first member's sheet, and a line for each whom something ails."""
    t, sheet, lone = scene.t, sheets[0], len(sheets) == 1
    rank = t.say(terms.WILD_CARD if sheet.wild_card else terms.EXTRA)
    wild_die = t.say("Wild Die {die}", die=t.dice(sheet.wild_die)) if sheet.wild_die != WILD_SIDES else ""
    lines = (
        *summary(scene, sheet),
        dotted(
            wild_die,
            t.say("Pace {pace}", pace=sheet.pace) if sheet.pace != Sheet.model_fields["pace"].default else "",
            t.say("Size {size}", size=signed(sheet.size)) if sheet.size else "",
            t.say("{rank}, advances {n}", rank=RANKS[sheet.rank], n=sheet.advances) if sheet.advances else "",
        ),
    )
    unspent = sheet.growth.due or sheet.growth.powers_due
    spend = [scene.button(f"⭐ {t.say('Spend an Advance')}", ADVANCE, *acting_as(sheet))] if unspent else []
    ailing = [(each.name, text) for each in sheets if (text := conditions.state_text(scene, each))]
    arm = [] if sheet.weapons or sheet.powers else [scene.button(t.say("Pick a weapon"), vocabulary.WEAPON)]
    keys = [*arm, *buttons.keys(scene)[:SHEET_KEYS]] if sheet is scene.table.savage.active_of(scene.sender) else []
    first, changes = [*buttons.after_harm(scene, sheets), *spend], buttons.sheet_changes(scene, sheet)
    player = "" if sheet.free else scene.table.name_of(sheet.owner)
    return Reply(
        caption=rank if player in ("", sheet.name) else f"{rank} ({player})",
        body=(
            *(strong(text) if lone else conditions.named(name, text) for name, text in ailing),
            _figures(t, sheet),
            *(plain(text) for text in lines if text),
            *(weapon_line(t, each) for each in sheet.weapons),
            *_only_names(scene, sheet),
        ),
        buttons=rows(
            [*first, *keys[: max(MOST_BUTTONS - len(first) - len(changes), FEWEST_KEYS)], *changes] if lone else ()
        ),
    )


def _status_text(scene: Scene, sheet: Sheet) -> str:
    t = scene.t
    bennies = t.say("Bennies {count}", count=sheet.bennies) if sheet.wild_card and scene.sees(sheet) else ""
    return dotted(conditions.state_text(scene, sheet) or t.say(conditions.UNHURT), bennies)


def states(scene: Scene, sheets: Sequence[Sheet]) -> list[Line]:
    """A line each, but for the members of a group who follow each other and are alike."""
    lines = []
    for (_, text), run in groupby(sheets, lambda each: (each.group or each.name, _status_text(scene, each))):
        lines.append(conditions.named(span(list(run)), text))
    return lines


def status_lines(scene: Scene) -> list[Line]:
    return states(scene, [*scene.table.savage.heroes(), *scene.table.savage.cast()])
