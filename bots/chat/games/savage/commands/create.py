"""`/create`: a hero by buttons. The sheet itself is all that is remembered between taps."""

from dataclasses import dataclass
from itertools import count

from bots.chat.games.savage import readers
from bots.chat.games.savage.content_words import EDGES
from bots.chat.games.savage.terms import die_text, trait_name
from bots.chat.games.savage.words import TRAITS
from bots.chat.model.complaint import Complaint
from bots.chat.model.reply import Button, Reply
from bots.chat.parse import names, values
from bots.chat.parse.options import Args, Option
from bots.chat.parse.scanner import Scanner
from bots.chat.text.layout import dotted, faint, plain, rows
from bots.chat.text.translator import N_, Term
from bots.chat.text.words import Words
from bots.chat.toolkit import actors, vocabulary
from bots.chat.toolkit.action import Action, View
from bots.chat.toolkit.command import Command
from bots.chat.toolkit.context import Context
from bots.chat.toolkit.scene import Scene
from bots.chat.toolkit.sheets.new_names import own_name
from engine.bounds import MAX_NAME
from engine.errors import Kind, RuleError
from engine.roster import RosterReason
from engine.savage import Edge, Sheet, Trait, blank_hero, building
from engine.savage.traits import ATTRIBUTES, CORE_SKILLS

_ATTRIBUTES = Words("savage step of making a hero", "attributes")
_SKILLS = Words("savage step of making a hero", "skills")
_MORE_SKILLS = Words("savage step of making a hero", "more skills")
_EDGE = Words("savage step of making a hero", "edge")
_PAGES = {
    _ATTRIBUTES: ATTRIBUTES,
    _SKILLS: (Trait.FIGHTING, Trait.SHOOTING, *CORE_SKILLS, Trait.HEALING),
    _MORE_SKILLS: (
        *(Trait.INTIMIDATION, Trait.TAUNT, Trait.THIEVERY, Trait.SURVIVAL),
        *(Trait.REPAIR, Trait.RIDING, Trait.DRIVING, Trait.RESEARCH),
    ),
}
_FIRST_EDGES = (
    *(Edge.ALERTNESS, Edge.AMBIDEXTROUS, Edge.ATTRACTIVE, Edge.BRAVE, Edge.BRAWNY),
    *(Edge.ELAN, Edge.HEALER, Edge.LUCK, Edge.NERVES_OF_STEEL, Edge.QUICK),
)


def _read_step(scanner: Scanner) -> tuple[str, bool] | None:
    """`agility +1`, or `-1`."""
    trait = readers.whole_trait(scanner, [])
    scanner.skip_space()
    by = values.signed(scanner) if trait else None
    return (trait, by > 0) if trait and by in (1, -1) else None


_STEP = Option(None, _read_step, Term("placeholder in help", "TRAIT +1"))
_PAGE = Option(None, values.one_of({each: each for each in (*_PAGES, _EDGE)}))
_NAME = Option(None, names.new_character, actors.SOME_NAME, fallback=True)


@dataclass(frozen=True, slots=True)
class Building:
    name: str
    step: tuple[str, bool] | None
    page: Words


def _unfinished(sheet: Sheet) -> bool:
    left = (building.attribute_points(sheet), building.skill_points(sheet))
    return min(left) >= 0 and any(left) and not sheet.weapons


def _read(scene: Scene, args: Args) -> Building:
    """Alone, it goes on with a hero who is half made, or else starts one under the sender's name."""
    state, step = scene.table.savage, args.get(_STEP)
    own, name = state.active_of(scene.player), args.get(_NAME)
    if name and (known := state.called(name)) and not _unfinished(known[0]):
        raise RuleError(RosterReason.NAME_TAKEN, name=name)
    if name is None and own and (args.given or _unfinished(own)):
        name = own.name
    if name is None:
        stem = own_name(scene)[: MAX_NAME - len(" 100")]
        tries = (f"{stem} {number}" if number > 1 else stem for number in count(1))
        name = next(each for each in tries if not state.called(names.existing(each, names.roster_names(scene))))
    page = next((page for page, traits in _PAGES.items() if step and step[0] in traits), _SKILLS if step else None)
    return Building(name, step, args.get(_PAGE) or page or _ATTRIBUTES)


def _play(ctx: Context, order: Building) -> tuple[Building, Sheet]:
    sheet = ctx.table.enlist_hero(ctx.table.savage, ctx.player, order.name, blank_hero)
    if order.step and not building.step(sheet, order.step[0], up=order.step[1]):
        text = N_("That die can go no further: it is at its limit, or the points are spent.")
        raise Complaint(Kind.RULE, text, buttons=_onward(ctx, order.page))
    return order, sheet


def _onward(scene: Scene, page: Words) -> list[Button]:
    """To every other step, the next one first."""
    t, steps = scene.t, [*_PAGES, _EDGE]
    others = [*steps[steps.index(page) + 1 :], *steps[: steps.index(page)]]
    return [scene.button(f"{t.word(each).capitalize()} »", vocabulary.CREATE, each) for each in others]


def _show(view: View, outcome: tuple[Building, Sheet]) -> Reply:
    (order, sheet), t = outcome, view.t
    left = {"attribute_points": building.attribute_points(sheet), "skill_points": building.skill_points(sheet)}
    rated = dict.fromkeys((*ATTRIBUTES, *sheet.traits))
    dice = dotted(*(f"{trait_name(t, each)} {die_text(t, die)}" for each in rated if (die := sheet.die(each))))
    if order.page is _EDGE:
        headline, hint = t.say("Pick an Edge"), t.line("Any other goes in by its name: `/char marksman`")
        keys = [view.button(t.word(EDGES[edge]), vocabulary.CHAR, EDGES[edge]) for edge in _FIRST_EDGES]
        onward = [view.button(t.say("Pick a weapon"), vocabulary.WEAPON), *_onward(view, _EDGE)[:2]]
    else:
        attributes = order.page is _ATTRIBUTES
        headline = t.say(
            N_("Attribute points left: {count}") if attributes else N_("Skill points left: {count}"),
            count=left["attribute_points" if attributes else "skill_points"],
        )
        hint = faint(t.say("A tap raises a die for 1 point. A skill above its attribute costs 2."))
        keys = [_key(view, sheet, trait, up=True) for trait in _PAGES[order.page]]
        back = [_key(view, sheet, order.step[0], up=False)] if order.step and order.step[1] else []
        onward = [*_onward(view, order.page), *back]
    return Reply(
        headline=headline,
        caption=sheet.name,
        body=(plain(dice), hint),
        buttons=(*rows(keys), *rows(onward)),
        result={"name": sheet.name, **left},
        panel=True,
    )


def _key(view: View, sheet: Sheet, trait: str, *, up: bool) -> Button:
    t, die = view.t, sheet.die(trait)
    label = " ".join(filter(None, ("+" if up else "−", trait_name(t, trait), die_text(t, die) if die and up else "")))
    return view.button(label, vocabulary.CREATE, TRAITS[trait], "+1" if up else "-1")


CREATE = Command(
    words=vocabulary.CREATE,
    keywords=Words("keywords", "make a character, build a character, generate, character creation, new hero"),
    run=Action(_read, _play, _show),
    summary=N_("Build a hero by buttons, with the points counted"),
    examples=(N_("/create Marta"), N_("/create")),
    options=(_NAME, _STEP, _PAGE),
)
