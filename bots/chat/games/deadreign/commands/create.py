"""`/create`, `/xp` and `/levelup`."""

from dataclasses import replace

from bots.chat.campaign.awards import xp_command
from bots.chat.games.deadreign import options, terms, words
from bots.chat.games.deadreign.commands.sheets import KIT
from bots.chat.games.deadreign.render import bodies
from bots.chat.games.deadreign.sheet_card import scores_text
from bots.chat.model.complaint import Complaint
from bots.chat.model.reply import Button, Line, Reply, Tone, clip
from bots.chat.parse import names, values
from bots.chat.parse.options import Args, Option
from bots.chat.parse.questions import LONGEST_LABEL
from bots.chat.parse.scanner import Scanner
from bots.chat.text.layout import dotted, faint, joined, plain, rows, strong
from bots.chat.text.translator import N_
from bots.chat.text.words import Words
from bots.chat.toolkit import actors, vocabulary
from bots.chat.toolkit.action import Action, View
from bots.chat.toolkit.asking import ask
from bots.chat.toolkit.buttons import undo
from bots.chat.toolkit.command import Command
from bots.chat.toolkit.context import Context
from bots.chat.toolkit.scene import Scene
from bots.chat.toolkit.sheets.new_names import HERO_NAME, how_to_rename, own_name
from bots.chat.toolkit.sheets.showing import shown
from engine.deadreign import Created, Edit, Levelled, Sheet, blank, edit_sheet, level_up, roll_survivor
from engine.deadreign.growth import SIDES
from engine.errors import Kind, RuleError
from engine.roster import RosterReason

ATTRIBUTES_A_LINE = 2


def _several(scanner: Scanner) -> None:
    """Whoever makes three of something, or gives its H.P. or S.D.C., is not after rolled ones."""
    rest = scanner.folded[scanner.start :]
    is_alive = values.head_count(scanner) is not None or any(words.HP.within(rest))
    if is_alive or any(words.SDC.within(rest)):
        makers = (*([] if is_alive else [words.OBJECT]), vocabulary.NPC, vocabulary.CHAR)
        lines = (scanner.retyped(0, scanner.start, scanner.scene.t.word(each)) for each in makers)
        offer = (Button(clip(each, LONGEST_LABEL), each) for each in lines)
        raise ask(N_("That rolls one survivor's figures. Is it one of these?"), offer)


def _read_name(scene: Scene, args: Args) -> str:
    """A sheet that exists is never rolled over."""
    name = args.get(HERO_NAME) or names.existing(own_name(scene), names.roster_names(scene))
    if not args.get(HERO_NAME) and (scene.state.called(name) or scene.state.active_of(scene.sender)):
        raise Complaint(Kind.SYNTAX, "The new survivor needs a name.\nLike this: `/create Bob`")
    if scene.state.called(name):
        raise RuleError(RosterReason.NAME_TAKEN, name=name)
    return name


def _create(ctx: Context, name: str) -> Created:
    return roll_survivor(ctx.table.enlist_hero(ctx.table.deadreign, ctx.player, name, blank), ctx.dice)


def _show_created(view: View, created: Created) -> Reply:
    t, sheet = view.t, created.sheet
    thrown = [
        (*plain(f"{terms.ATTRIBUTES[name]} {''.join(f'[{face}]' for face in faces)} = "), *strong(str(sum(faces))))
        for name, faces in created.faces.items()
    ]
    lines = [joined(thrown[start : start + ATTRIBUTES_A_LINE]) for start in range(0, len(thrown), ATTRIBUTES_A_LINE)]
    hp = (*plain(f"H.P. {t.dice(SIDES)} [{created.hp_die}] + P.E. {sheet.pe} = "), *strong(str(sheet.hp)))
    ours = t.say(
        "S.D.C., Hand to Hand and the No. of attacks are our defaults, not the book's. Change them with /char."
    )
    card = shown(view, KIT, [sheet])
    return replace(
        card,
        headline=t.say("🎲 A new survivor: {name}", name=sheet.name),
        caption=view.label,
        tone=Tone.GOOD,
        working=(*lines, hp),
        body=(
            *(row for row in card.body if row != plain(scores_text(sheet))),
            faint(ours),
            t.line("Next, the O.C.C. and skills: `/char occ Scrounger prowl 40%`"),
            *([] if view.args.get(HERO_NAME) else [how_to_rename(view)]),
        ),
        buttons=(*card.buttons, *rows([undo(view)])),
    )


WHO = replace(actors.NAME, repeats=True)
EXCEPT = Option(vocabulary.EXCEPT, names.character, repeats=True)


def _read_levelling(scene: Scene, args: Args) -> list[Sheet]:
    state = scene.table.deadreign
    options.one_of_these(args, WHO, actors.ACTOR, actors.EVERYONE)
    if actors.EVERYONE in args or actors.ACTOR in args:
        left_out = {each.name for name in args.all(EXCEPT) for each in state.named(name)}
        if sheets := [each for each in actors.actors(scene, args, state) if each.name not in left_out]:
            return sheets
    if EXCEPT in args:
        raise Complaint(Kind.SYNTAX, "Two of these options contradict each other.\nLeave one of them out.")
    named = {each.name: each for name in args.all(WHO) for each in state.named(name)}
    return actors.controlled(scene, [*named.values()] or actors.subjects(scene, args, state))


def _gains(view: View, levelled: Levelled) -> list[Line]:
    t, sheet = view.t, levelled.sheet
    die = f"{t.dice(SIDES)} [{levelled.hp_die}]"
    if not view.sees(sheet):
        return [joined([strong(sheet.name), plain(die)])]
    before, level = (sheet.hp or 0) - levelled.hp_die, t.say("level {level}", level=sheet.level)
    skills = dotted(*(f"{name} {was}→{sheet.skills[name]}%" for name, was in levelled.skills_before.items()))
    return [
        joined([strong(sheet.name), plain(level), plain(f"H.P. {before} + {die} = {sheet.hp}")]),
        plain(skills) if skills else (),
    ]


def _show_levelled(view: View, levelled: list[Levelled]) -> Reply:
    sheets = [each.sheet for each in levelled]
    return Reply(
        headline=dotted(f"⭐ {terms.names_of(sheets)}", view.t.say("A new level")),
        caption=view.label,
        tone=Tone.GREAT,
        body=tuple(bodies.listed(view.t, levelled, lambda each: _gains(view, each))),
        buttons=rows([undo(view)]),
        result=KIT.result(view, sheets[0]),
    )


def _grant(ctx: Context, sheet: Sheet, points: int) -> None:
    edit_sheet(ctx.table.deadreign, sheet, Edit(shifts={"xp": max(points, -sheet.xp)}))


def _experience(view: View, sheet: Sheet, points: int) -> tuple[Line, Button | None]:
    t = view.t
    line = joined([strong(sheet.name), plain(f"XP {sheet.xp}"), faint(t.say("level {level}", level=sheet.level))])
    offer = view.button(
        t.say("{name}: a new level", name=sheet.name),
        vocabulary.LEVEL_UP,
        names.quoted(sheet.name),
        reference=view.table.next_number,
    )
    return line, offer if points > 0 else None


XP = xp_command(_grant, _experience)
CREATE = Command(
    words=vocabulary.CREATE,
    keywords=Words("keywords", "make a character, build a character, generate, character creation, new hero"),
    run=Action(_read_name, _create, _show_created),
    summary=N_("Roll a new survivor: eight attributes and H.P."),
    examples=(N_("/create Bob"),),
    options=(HERO_NAME, Option(None, _several)),
)
LEVEL_UP = Command(
    words=vocabulary.LEVEL_UP,
    keywords=Words("keywords", "gain a level, next level, advance"),
    run=Action(
        _read_levelling,
        lambda ctx, sheets: [level_up(ctx.table.deadreign, each, ctx.dice) for each in sheets],
        _show_levelled,
    ),
    summary=N_("A new level: 1D6 H.P., and 5% or its own step to each skill"),
    examples=(N_("/levelup"), N_("/levelup all")),
    options=(WHO, actors.ACTOR, actors.EVERYONE, EXCEPT),
)
