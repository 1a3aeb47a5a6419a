"""Tells how a defence went."""

from collections.abc import Sequence
from dataclasses import replace

from bots.chat.games.deadreign import answer_buttons, buttons, terms, words
from bots.chat.games.deadreign.narration import noted
from bots.chat.games.deadreign.render import bodies, headlines, rolls
from bots.chat.games.deadreign.render.blows import damage_line, damage_result, hurt_verdict
from bots.chat.games.deadreign.render.headlines import Headline
from bots.chat.games.deadreign.results import DefenceResult
from bots.chat.model.reply import Line, Reply, Tone
from bots.chat.text.layout import dotted, faint, joined, plain, rows
from bots.chat.text.translator import N_, Translator
from bots.chat.toolkit import vocabulary
from bots.chat.toolkit.action import View
from bots.chat.toolkit.buttons import acting_as, fix
from bots.chat.toolkit.scene import Scene
from engine.deadreign import Defence, Defended, LooseHit, Sheet

STOPPED = {Defence.PARRY: N_("Parried!"), Defence.DODGE: N_("Dodged!"), Defence.ENTANGLE: N_("Entangled!")}
SPENT = N_("{name} has no attack left to Parry with.")


def defence_line(scene: Scene, defended: Defended, *, brief: bool = False) -> Line:
    """When `brief` it follows its To Strike on one line, and so gives no reason."""
    t, roll, hit = scene.t, defended.roll, defended.hit
    if roll is None:
        return ()
    title = t.say(terms.DEFENCES[defended.how])
    if brief:
        return rolls.d20_line(scene, defended.defender, roll, title=title)
    if hit.harm.critical:
        line = rolls.d20_line(scene, defended.defender, roll, title=title)
        return joined([line, t.line("Only a natural 20 stops a Critical Strike.")])
    reason = plain(terms.reaches(roll.total, hit.total, t.say(terms.TO_STRIKE)))
    return rolls.d20_line(scene, defended.defender, roll, title=title, reason=reason)


def defence_notes(t: Translator, answers: Sequence[Defended]) -> list[Line]:
    won = {each.how for each in answers if each.success and not each.hit.harm.gun}
    notes = [faint(t.say("Out of the attacker's reach."))] if Defence.DODGE in won else []
    notes += [faint(t.say("The attacker's weapon or arm is held."))] if Defence.ENTANGLE in won else []
    if any(each.crowded for each in answers):
        notes.append(t.line("⚠ Only 3 attackers can be parried at once. The GM decides whether this one counts."))
    return notes


def _verdict(t: Translator, who: str, answers: Sequence[Defended]) -> Headline:
    first, stopped = answers[0], sum(each.success for each in answers)
    if answers[1:] and all(each.roll is None for each in answers):
        return Headline(headlines.WOUND, dotted(who, t.say("Hits taken: {count}", count=len(answers))), Tone.BAD)
    if answers[1:]:
        text = dotted(who, t.say("{stopped} of {count} stopped", stopped=stopped, count=len(answers)))
        return (
            Headline(headlines.STOPPED, text, Tone.GOOD)
            if stopped == len(answers)
            else Headline(headlines.WOUND, text, Tone.BAD)
        )
    if first.success:
        return Headline(headlines.STOPPED, dotted(who, t.say(STOPPED[first.how])), Tone.GOOD)
    return (
        hurt_verdict(t, who, first.dealt)
        if first.dealt
        else Headline(headlines.WOUND, dotted(who, t.say("The hit lands")), Tone.BAD)
    )


def _result(scene: Scene, defended: Defended) -> DefenceResult:
    total = defended.roll.total if defended.roll and scene.sees(defended.defender) else None
    result, dealt = DefenceResult(total=total, success=defended.success), defended.dealt
    return {**result, **damage_result(scene, dealt), "lands": dealt.lands.value} if dealt else result


def habit_text(t: Translator, sheet: Sheet) -> str:
    if sheet.habit is Defence.ASK:
        return t.say("Asked at every hit")
    if sheet.thrifty:
        return t.say("Parries while attacks last")
    return t.say("always: {defence}", defence=terms.DEFENCES[sheet.habit])


def defence_reply(view: View, defender: Sheet, answers: Sequence[Defended], *, habit: bool) -> Reply:
    """With `habit`, the defender's has just been set. The result is the first answer's."""
    t, who = view.t, terms.name_of(view, defender)
    ask = view.button(t.say("Ask me each time"), words.PARRY, vocabulary.OFF, *acting_as(defender))
    undo_habit = ask if habit and defender.habit is not Defence.ASK else None
    if not answers:
        reply = Reply(headline=dotted(who, habit_text(t, defender)), result={"defends": defender.habit.value})
        return buttons.prompted(view, reply, last=[undo_habit])
    first, dealt = answers[0], [each.dealt for each in answers if each.dealt]
    attackers = ", ".join(dict.fromkeys(filter(None, (each.hit.attacker for each in answers))))
    undealt = isinstance(first.hit, LooseHit) and not first.success and first.hit.damage is None
    owes = first.how is Defence.PARRY and first.paid.later and view.sees(defender) and not defender.hth
    untrained = [faint(t.say("With no Hand to Hand, a Parry also costs 1 attack of the next round."))] if owes else []
    spent = habit and any(each.how is not defender.habit for each in answers)
    struck = attackers and first.dealt and not answers[1:]
    left = bodies.left_text(view, defender) if any(any(each.paid) for each in answers) else None
    reply = headlines.told(
        view,
        _verdict(t, f"{attackers} → {who}" if struck else who, answers),
        [each.changed for each in dealt],
        caption=dotted(
            left and who if struck else attackers and f"{who} ← {attackers}",
            t.say("always: {defence}", defence=terms.DEFENCES[defender.habit]) if habit else None,
            left,
            noted(view),
        ),
        working=[
            line
            for each in answers
            for line in (defence_line(view, each), damage_line(view, each.dealt) if each.dealt else ())
        ],
        notes=[*untrained, *defence_notes(t, answers), *([t.line(SPENT, name=who)] if spent else [])],
        result=_result(view, first),
        buttons=rows(answer_buttons.damage_buttons(view, first.hit), 4) if undealt else (),
    )
    figures = tuple(rolls.figure_of(view, defender, each.roll) for each in answers if each.roll)
    reply = replace(reply, figures=figures)
    last = [undo_habit, fix(view) if first.roll else None]
    return buttons.prompted(
        view, reply, first=buttons.follow_ups(view, dealt), subject=first.hit.target or None, last=last
    )
