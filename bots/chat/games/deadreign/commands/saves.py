"""`/horror`, `/insanity` and `/save vs`."""

from collections.abc import Sequence
from dataclasses import dataclass

from bots.chat.games.deadreign import buttons, options, terms, words
from bots.chat.games.deadreign.actors import ACTORS, rollers, unnumbered, who_as_typed
from bots.chat.games.deadreign.render.checks import Roll, judged, verdict_odds, verdict_reply
from bots.chat.games.deadreign.results import CheckResult
from bots.chat.model.complaint import Complaint
from bots.chat.model.reply import Line, Reply
from bots.chat.parse import names
from bots.chat.parse.options import Args, Option, flag, said
from bots.chat.parse.scanner import Scanner
from bots.chat.text.layout import dotted, faint, plain
from bots.chat.text.translator import N_, Term
from bots.chat.text.words import Words
from bots.chat.toolkit import mentions, vocabulary
from bots.chat.toolkit.action import Action, View
from bots.chat.toolkit.actors import EVERYONE, SOME_NAME, one_name
from bots.chat.toolkit.buttons import retyped
from bots.chat.toolkit.command import Command
from bots.chat.toolkit.context import Context
from bots.chat.toolkit.scene import Scene
from engine.deadreign import Bonus, Check, Peril, Sheet, face_horror, save
from engine.deadreign.horror import horror_factor, save_vs_horror
from engine.deadreign.sheet import UNNAMED
from engine.errors import Kind


def _creature(scanner: Scanner) -> str | None:
    """In a fight `vs 3` is the third of the group; outside one it is an H.F."""
    return (names.target if scanner.scene.table.deadreign.fight else unnumbered(names.target))(scanner)


_BECAUSE_OF = Words("deadreign option, before what is feared", "from, at the sight of")
TARGET = Option(None, options.bare_number, "12", slot=Check)
AGAINST = Option(vocabulary.VS, options.number, slot=Check)
DIFFICULTY = Option(words.DIFFICULTY, options.number, slot=Check)
FACTOR = Option(words.HF, options.number, "12", slot=Check)
CREATURE = Option(vocabulary.VS, _creature, SOME_NAME, slot=Sheet)


def _cause(scanner: Scanner) -> str | None:
    if not scanner.word(_BECAUSE_OF):
        return None
    scanner.skip_space()
    return mentions.somebody(scanner)


CAUSE = Option(None, _cause, slot=Sheet)
PLAIN_CREATURE = Option(None, unnumbered(names.character), slot=Sheet)
_PERILS = {
    Peril.POISON: (Words("deadreign option", "poison, lethal poison, toxins"), Term("deadreign", "Save vs Poison")),
    Peril.NONLETHAL: (
        Words("deadreign option", "nonlethal, non-lethal, non-lethal poison, nonlethal poison"),
        Term("deadreign", "Save vs Non-lethal Poison"),
    ),
    Peril.DRUGS: (Words("deadreign option", "drugs, drug"), Term("deadreign", "Save vs Drugs")),
    Peril.DISEASE: (Words("deadreign option", "disease, infection"), Term("deadreign", "Save vs Disease")),
    Peril.INSANITY: (Words("deadreign option", "insanity, save vs insanity"), terms.INSANITY),
}
PERILS = {flag(word, slot=Peril): peril for peril, (word, _) in _PERILS.items()}
AGAINST_WHAT = said(vocabulary.VS, Words("deadreign option", "resisting"))
"""In the languages whose word for a save does not hold it."""


@dataclass(frozen=True, slots=True)
class Save:
    sheets: Sequence[Sheet]
    target: int
    bonus: Bonus
    what: str
    peril: Peril | None = None
    creature: str = UNNAMED


Saved = tuple[Save, list[tuple[Sheet, Check | None]]]
"""With no check for one who has already passed in this scene."""


def _target(args: Args) -> int | None:
    options.one_of_these(args, TARGET, AGAINST, DIFFICULTY, FACTOR)
    return next((each for option in (TARGET, AGAINST, DIFFICULTY, FACTOR) for each in args.all(option)), None)


def _read_horror(scene: Scene, args: Args) -> Save:
    factor, creature = _target(args), one_name(args, CREATURE, CAUSE, PLAIN_CREATURE)
    if factor is None and creature is None and EVERYONE in args:
        terrors = buttons.terrors(scene)
        creature = next(iter(terrors)) if len(terrors) == 1 else None
    if factor is None and creature is None:
        usual = [retyped(args, f"H.F. {each}", str(each)) for each in buttons.USUAL_FACTORS]
        raise Complaint(
            Kind.SYNTAX,
            "This save needs the H.F. or the creature.\nLike this: `/horror 12`",
            buttons=buttons.terror_buttons(scene.projected(), *options.bonus_as_typed(args), *who_as_typed(args))
            or usual,
        )
    if factor is None:
        factor = horror_factor(scene.table.deadreign, creature or "")
    sheets = rollers(scene, args)
    what = dotted(scene.t.say(terms.HORROR), creature)
    return Save(sheets, factor, options.bonus(args), what, creature=creature or UNNAMED)


def _play_horror(ctx: Context, intent: Save) -> Saved:
    ctx.table.deadreign.forget_loose_hit(ctx.sender)
    faced = (
        face_horror(ctx.table, each, intent.target, ctx.dice, creature=intent.creature, bonus=intent.bonus)
        for each in intent.sheets
    )
    return intent, [(each.sheet, each.check) for each in faced]


def _show_horror(view: View, saved: Saved) -> Reply:
    t, (intent, checks), notes = view.t, saved, list[Line]()
    if any(check and not check.success for _, check in checks):
        notes.append(t.line("*Shock:* last in the order, 1 attack lost, and no defence against its first attack."))
    if any(check and check.success for _, check in checks):
        notes.append(faint(t.say("A pass lasts the whole scene.")))
    passed = plain(t.say("Already passed in this scene")), CheckResult(total=None, target=intent.target, success=True)
    headlines = [judged(view, sheet, check, "H.F.") if check else Roll(sheet, *passed) for sheet, check in checks]
    fight_next = view.table.deadreign.fight is None and intent.creature != UNNAMED and EVERYONE in view.args
    start = view.button(t.say(terms.INITIATIVE), vocabulary.INIT) if fight_next else None
    return verdict_reply(view, intent.what, headlines, failure=t.say("Failed: shock!"), notes=notes, buttons=[start])


def _horror_odds(ctx: Context, intent: Save) -> Reply:
    ctx.require_seen(*ctx.table.deadreign.called(intent.creature))
    return verdict_odds(
        ctx,
        dotted(intent.what, f"H.F. {intent.target}"),
        intent.sheets,
        lambda sheet, dice: save_vs_horror(sheet, intent.target, dice, bonus=intent.bonus).success,
    )


def _in_the_verb(args: Args) -> Peril | None:
    """Thai has one word for `save vs poison`. The longest peril in it counts."""
    verb = args.scanner.folded[: args.scanner.start]
    held = ((len(found[0]), peril) for peril, (word, _) in _PERILS.items() for found in word.within(verb))
    return max(held, key=lambda each: each[0], default=(0, None))[1]


def _read(scene: Scene, args: Args) -> Save:
    t, target = scene.t, _target(args)
    peril = Peril.INSANITY if args.words is words.INSANITY else options.chosen(args, PERILS) or _in_the_verb(args)
    if target is None and peril is None:
        offer = [retyped(args, f"{t.say(title)} {each.target}", word) for each, (word, title) in _PERILS.items()]
        raise Complaint(Kind.SYNTAX, "A save against what?\nLike this: `/save vs poison`", buttons=offer)
    what = t.say(_PERILS[peril][1]) if peril else t.say(Term("deadreign", "Save"))
    return Save(
        rollers(scene, args),
        peril.target if target is None and peril else target or 0,
        options.bonus(args),
        what,
        peril,
    )


def _play(ctx: Context, intent: Save) -> Saved:
    ctx.table.deadreign.forget_loose_hit(ctx.sender)
    return intent, [
        (each, save(each, intent.peril, intent.target, ctx.dice, bonus=intent.bonus)) for each in intent.sheets
    ]


def _show(view: View, saved: Saved) -> Reply:
    t, (intent, checks) = view.t, saved
    headlines = [judged(view, sheet, check) for sheet, check in checks if check]
    failed = intent.peril is Peril.INSANITY and not all(each.result["success"] for each in headlines)
    return verdict_reply(
        view,
        intent.what,
        headlines,
        notes=[faint(t.say("The GM says what it does to the mind (page 165)."))] if failed else [],
    )


def _odds(ctx: Context, intent: Save) -> Reply:
    return verdict_odds(
        ctx,
        intent.what,
        intent.sheets,
        lambda sheet, dice: save(sheet, intent.peril, intent.target, dice, bonus=intent.bonus).success,
    )


_SAVE = Action(_read, _play, _show, odds=_odds)
_OPTIONS = (TARGET, AGAINST, DIFFICULTY, *options.BONUSES, *ACTORS, EVERYONE)
HORROR = Command(
    words=words.HORROR,
    keywords=Words("keywords", "fear, terror, scared, fright, panic"),
    run=Action(_read_horror, _play_horror, _show_horror, odds=_horror_odds),
    summary=N_("Save vs Horror Factor: one pass lasts the scene"),
    examples=(N_("/horror 12"), N_("/horror vs Zed all")),
    options=(CREATURE, CAUSE, FACTOR, PLAIN_CREATURE, *_OPTIONS),
    rolls=True,
    own=True,
    menu=True,
)
INSANITY = Command(
    words=words.INSANITY,
    keywords=Words("keywords", "madness, go mad, trauma, phobia, breakdown"),
    run=_SAVE,
    summary=N_("Save vs Insanity: 1D20, passing at 12"),
    examples=(N_("/insanity"), N_("/insanity 14 +2")),
    options=_OPTIONS,
    rolls=True,
    passive=True,
)
SAVE = Command(
    words=words.SAVE_VS,
    keywords=Words("keywords", "poison, disease, infection, drug, toxin, resist"),
    run=_SAVE,
    summary=N_("Save vs poison, drugs or disease: 1D20, at the target or more"),
    examples=(N_("/save vs poison"), N_("/save vs disease +2 all"), N_("/save vs 15")),
    options=(*PERILS, AGAINST_WHAT, *_OPTIONS),
    rolls=True,
    passive=True,
)
