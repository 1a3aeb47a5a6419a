"""How a Quick Encounter or a Social Conflict stands, and the buttons that go on with it."""

from bots.chat.games.savage import terms, words
from bots.chat.model.reply import Button, Line, Reply, Tone
from bots.chat.parse.names import quoted
from bots.chat.text.layout import dotted, faint, plain, rows
from bots.chat.text.translator import Term, Translator, signed
from bots.chat.toolkit import vocabulary
from bots.chat.toolkit.awaited import Awaited
from bots.chat.toolkit.scene import Scene
from engine.savage import TaskState, Trait
from engine.savage.encounters import Encounter, Sway

_SWAYS = {
    Sway.REFUSED: Term("end of a Social Conflict", "refused"),
    Sway.LEAST_HELP: Term("end of a Social Conflict", "the least help"),
    Sway.WILLING: Term("end of a Social Conflict", "willing to help"),
    Sway.EAGER: Term("end of a Social Conflict", "eager to help"),
}
_QUICK = Term("savage", "Quick Encounter")
_USUAL_SKILLS = (Trait.FIGHTING, Trait.SHOOTING, Trait.ATHLETICS, Trait.STEALTH, Trait.PERSUASION, Trait.NOTICE)
ICONS = {TaskState.WON: "🏆", TaskState.LOST: "💥"}


def title(t: Translator, encounter: Encounter) -> str:
    kind = Term("savage", "Social Conflict") if encounter.defender else _QUICK
    return dotted(t.say(kind), encounter.label)


def ending(t: Translator, encounter: Encounter) -> str:
    """Empty while it is on."""
    if encounter.state is TaskState.ON:
        return ""
    if encounter.defender:
        return f"{encounter.defender}: {t.say(_SWAYS[encounter.sway])}"
    return t.say("The group wins") if encounter.state is TaskState.WON else t.say("The group loses")


def standing(t: Translator, encounter: Encounter) -> list[Line]:
    if encounter.defender:
        left = encounter.last_round - encounter.rolls
        rounds = t.say("rounds left: {count}", count=left) if left else ""
        return [plain(dotted(t.say("Tokens: {tokens}", tokens=encounter.tokens), rounds))]
    count = plain(t.say("Tokens: {tokens} of {wanted}", tokens=encounter.tokens, wanted=encounter.wanted))
    waiting = ", ".join(encounter.order)
    return [count, plain(t.say("Yet to roll: {names}", names=waiting))] if waiting else [count]


def offers(scene: Scene, encounter: Encounter) -> list[Button]:
    """Each rolls for whoever taps it."""
    t = scene.t
    if encounter.state is not TaskState.ON:
        return []
    skills = encounter.skills or ((Trait.PERSUASION,) if encounter.defender else _USUAL_SKILLS)
    return [scene.button(f"🎲 {terms.trait_name(t, each)}", words.TASK, terms.trait_word(t, each)) for each in skills]


def awaited(scene: Scene) -> list[Awaited]:
    """The heroes who have yet to roll in a Quick Encounter."""
    t, encounter = scene.t, scene.table.savage.encounter
    if encounter is None:
        return []
    skill = terms.trait_word(t, encounter.skills[0]) if encounter.skills else None
    return [
        Awaited(
            name=name,
            what=t.say(_QUICK),
            key=f"quick:{encounter.number}:{name}",
            button=scene.button(f"🎲 {name}", words.TASK, skill, vocabulary.AS, quoted(name)),
        )
        for name in encounter.order
    ]


def result(encounter: Encounter) -> dict[str, object]:
    swayed = {"outcome": encounter.sway.value} if encounter.defender and encounter.state is not TaskState.ON else {}
    return {"tokens": encounter.tokens, "state": encounter.state.value, **swayed}


def shown(scene: Scene, encounter: Encounter) -> Reply:
    t, state = scene.t, encounter.state
    if state is not TaskState.ON:
        return Reply(
            headline=f"{ICONS[state]} {ending(t, encounter)}",
            tone=Tone.GREAT if state is TaskState.WON else Tone.BAD,
            caption=title(t, encounter),
            body=tuple(standing(t, encounter)),
            result=result(encounter),
        )
    if encounter.defender:
        how = t.line("Persuasion against Spirit: a token for each success and raise.")
    else:
        how = t.line("One check each. For another skill: `/quick repair`")
    harm = t.say("It is dangerous: a failure wounds, and a bare success tires.") if encounter.dangerous else ""
    added = t.say("modifier {number}", number=signed(encounter.modifier)) if encounter.modifier else ""
    end = scene.button(t.say("End the scene"), words.TASK, vocabulary.OFF)
    return Reply(
        headline=f"{'💬' if encounter.defender else '⚡'} {title(t, encounter)}",
        caption=dotted(encounter.defender, added),
        body=(*standing(t, encounter), how, *([faint(harm)] if harm else [])),
        buttons=rows([*offers(scene, encounter), end]),
        result=result(encounter),
    )
