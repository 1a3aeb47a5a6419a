"""What a sheet offers on its turn besides attacks: its powers, and its skills for a task."""

from bots.chat.games.savage import buttons, content_words, terms, words
from bots.chat.model.reply import Button
from bots.chat.text.words import Words
from bots.chat.toolkit.scene import Scene
from engine.campaign.library import Library
from engine.savage import Sheet, Status
from engine.savage.own_content import power_called
from engine.savage.rounds import Task
from engine.savage.setting_rules import SettingRule

USUAL_SKILLS = 4


def powers(scene: Scene, sheet: Sheet, further: Words | None) -> list[Button]:
    """Those that it can pay for. `further` is added to each, where the casting is not its first action."""
    t, state = scene.t, scene.table.savage
    if not sheet.powers or sheet.has(Status.BOUND):
        return []
    library = Library(scene.table.campaign, screened=state.screened)
    known = filter(None, (power_called(library, name) for name in sheet.powers))
    free = state.plays_by(SettingRule.NO_POWER_POINTS)
    return [
        buttons.once(
            scene, f"✨ {content_words.name_of(t, power.id)}", words.CAST, terms.power_word(t, power.id), further
        )
        for power in known
        if free or (power.cost or 0) <= sheet.points
    ]


def skills(scene: Scene, sheet: Sheet, task: Task) -> list[tuple[str, str]]:
    """A label and the word to type, for each skill that was named for the task, or else for the sheet's best."""
    t = scene.t
    dice = {each: sheet.die(each) if scene.sees(sheet) else None for each in task.skills}
    return [
        (f"{terms.trait_name(t, skill)} {terms.die_text(t, die) if die else ''}".strip(), terms.trait_word(t, skill))
        for skill, die in dice.items()
    ] or buttons.choices(scene, sheet)[:USUAL_SKILLS]
