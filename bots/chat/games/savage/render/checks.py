"""Any trait roll that deals no blow: a plain check, or one that something hangs on."""

from collections.abc import Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field, replace

from bots.chat.games.savage import buttons, content_words, options, results, terms, words
from bots.chat.games.savage.render import conditions, encounters, rolls, turns
from bots.chat.model.reply import Line, Reply, Tone
from bots.chat.text.layout import dotted, joined, plain, rows, strong
from bots.chat.text.translator import N_, Term, Translator, figure, signed
from bots.chat.text.words import Words
from bots.chat.toolkit.action import View
from bots.chat.toolkit.buttons import acting_as, again
from engine.savage import (
    Attempt,
    Feared,
    Life,
    PowerId,
    Rallied,
    Result,
    Soaked,
    Status,
    Struggled,
    Supported,
    Survived,
    TaskProgress,
    TaskState,
    Trait,
    Treated,
    fight,
    tasks,
)
from engine.savage.recovery import needs_healing

FATES = {
    Life.DEAD: Term("savage verdict", "Death"),
    Life.BLEEDING: Term("savage verdict", "Bleeding Out"),
    Life.STABLE: Term("savage verdict", "Will live"),
}
RALLIED = Term("savage verdict", "No longer Shaken")
_STILL_SHAKEN = Term("savage verdict", "Still Shaken")
COUNT_IT = Words("savage option, of a task", "count")
_FATE_ICONS = {Life.DEAD: "💀", Life.BLEEDING: "🩸"}

Rolled = Attempt | Supported | Soaked | Rallied | Survived | Struggled | Treated | Feared | TaskProgress


@dataclass(frozen=True, slots=True)
class Told:
    """What one kind of roll adds to its dice."""

    verdict: str = ""
    """In place of the total and whether it passes."""
    what: str = ""
    _: KW_ONLY
    about: str | None = None
    """The character whose state it decides."""
    icon: str = ""
    says_it_all: bool = False
    """The verdict tells all that has changed in that state."""
    final: bool = False
    """No Benny could better it."""
    in_turn: bool = False
    """It is a part of a fight, so its reply carries the next moves."""
    lines: Sequence[Line] = ()
    offers: buttons.Offers = ()
    onward: buttons.Offers = ()
    """What may be rolled next. Of many rolls, only the last one's are shown."""
    result: Mapping[str, object] = field(default_factory=dict)


def bonus_text(t: Translator, bonus: int) -> str:
    return t.say("Support {bonus}", bonus=signed(bonus)) if bonus else t.say("No help")


def _soaked(view: View, outcome: Soaked) -> Told:
    t, actor, whole = view.t, outcome.attempt.actor, outcome.cancelled == outcome.wounds
    seen = rolls.sees(view, actor)
    if outcome.cancelled and not whole:
        verdict = (
            t.say("Soaked {count} of {wounds}", count=outcome.cancelled, wounds=outcome.wounds)
            if seen
            else t.say("Soaked in part")
        )
    else:
        verdict = t.say("All wounds soaked") if whole else t.say("The wounds stay")
    return Told(
        verdict,
        t.say(Term("savage", "Soak")),
        about=actor,
        icon="🛡" if whole else "🩸",
        final=whole,
        in_turn=True,
        lines=[conditions.bennies_line(view, actor)] if view.args.words is words.SOAK else (),
        offers=buttons.after_harm(view, [view.table.savage.get(actor or "")]),
        result={"soaked": outcome.cancelled} if seen else {},
    )


def _struggled(view: View, outcome: Struggled) -> Told:
    t, actor, best = view.t, outcome.attempt.actor, outcome.attempt.roll.best
    left = content_words.name_of(t, outcome.left) if outcome.left else ""
    if outcome.what == PowerId.STUN:
        verdict = left or t.say("resists")
    elif left:
        verdict = left if best.success else t.say("still {condition}", condition=left)
    else:
        verdict = t.say("no longer {condition}", condition=content_words.name_of(t, outcome.what))
    if outcome.what == Status.ENTANGLED and not left:
        verdict = t.say("breaks free")
    return Told(
        verdict, about=actor, final=bool(best.raises) or (not left and outcome.what != Status.STUNNED), in_turn=True
    )


def _treated(view: View, outcome: Treated) -> Told:
    t = view.t
    if outcome.stabilised:
        verdict = t.say("the bleeding stops")
    elif outcome.change and rolls.sees(view, outcome.patient):
        verdict = t.say("Wounds {change}", change=signed(outcome.change))
    else:
        verdict = t.say("better") if outcome.change < 0 else t.say("worse") if outcome.change else t.say("no better")
    healer = "" if outcome.natural else f"{outcome.attempt.actor or view.name} → {outcome.patient}"
    best, patient = outcome.attempt.roll.best, view.table.savage.get(outcome.patient)
    lines = () if outcome.natural else rolls.body(conditions.golden_hour(view))
    return Told(verdict, healer, about=patient.name, final=bool(best.raises) or not needs_healing(patient), lines=lines)


def _feared(view: View, outcome: Feared) -> Told:
    t, actor, best = view.t, outcome.attempt.actor, outcome.attempt.roll.best
    verdict = t.say("nausea") if outcome.nausea else t.say("panic") if outcome.panics else t.say("terror")
    label = t.say("Fear table: {name}", name=actor or view.name)
    table = buttons.once(view, label, words.FEAR, words.TABLE, *acting_as(view.table.savage.find(actor or "")))
    return Told(
        t.say("stands firm") if best.success else verdict,
        t.say(Term("savage", "Fear")),
        about=actor,
        icon="" if best.success else "😱",
        says_it_all=not (outcome.nausea or outcome.panics),
        final=best.success,
        offers=[table] if outcome.table_due else (),
    )


def _tokens_text(t: Translator, gained: int) -> str:
    return t.say("Tokens {change}", change=signed(gained)) if gained else t.say("no progress")


def _laboured(view: View, outcome: TaskProgress) -> Told:
    t, state = view.t, outcome.state
    return Told(
        _tokens_text(t, outcome.gained) if state is TaskState.ON else t.say(turns.TASK_ENDS[state]),
        t.say(Term("savage", "Dramatic Task")),
        icon=encounters.ICONS.get(state, ""),
        final=state is TaskState.WON,
        in_turn=True,
        lines=[plain(turns.task_text(t, fight.current(view.table.savage), with_end=False))],
        result={"tokens": outcome.tokens, "state": state.value},
    )


def _encountered(view: View, outcome: TaskProgress) -> Told:
    t, encounter, sequel, lines = view.t, view.table.savage.encounter, outcome.sequel, list[Line]()
    assert encounter is not None  # A roll at it was made a moment ago.
    if sequel.against:
        answer = f"{encounter.defender}: {terms.trait_name(t, Trait.SPIRIT)} {figure(sequel.against.total)}"
        lines.append(joined([plain(answer), rolls.detail(t, outcome.answer) if outcome.answer else ()]))
    lines += encounters.standing(t, encounter)
    lines += [strong(f"{encounters.ICONS[encounter.state]} {end}")] if (end := encounters.ending(t, encounter)) else []
    sheet = view.table.savage.find(outcome.attempt.actor or "")
    harmed = sheet if encounter.dangerous and not outcome.attempt.roll.best.raises else None
    mishap = terms.wounds_text(t, sequel.wounds) or t.say("Fatigue {level}", level=signed(1))
    return Told(
        dotted(_tokens_text(t, outcome.gained), mishap if harmed else ""),
        encounters.title(t, encounter),
        about=harmed.name if harmed else None,
        lines=lines,
        offers=[buttons.survive(view, harmed)] if harmed and harmed.dying else (),
        onward=encounters.offers(view, encounter),
        result=encounters.result(encounter),
    )


def _countable(view: View, attempt: Attempt) -> Told:
    """A plain check earns no token by itself."""
    state = view.table.savage
    if not (state.fight or state.encounter) or tasks.going(state) is None:
        return Told()
    if not any(memo.number == attempt.number and tasks.countable(state, memo) for memo in state.recalled):
        return Told()
    t, name = view.t, attempt.actor or view.name
    return Told(
        offers=[view.button(t.say("For the task: {name}", name=name), words.TASK, COUNT_IT, reference=attempt.number)]
    )


def told(view: View, outcome: Rolled) -> Told:
    t = view.t
    match outcome:
        case Soaked():
            return _soaked(view, outcome)
        case Struggled():
            return _struggled(view, outcome)
        case Treated():
            return _treated(view, outcome)
        case Feared():
            return _feared(view, outcome)
        case Supported(attempt, ally, bonus, waiting):
            line = t.say("{bonus} to the next trait roll", bonus=signed(waiting))
            lines = [conditions.named(ally, line)] if ally and waiting else []
            lines += conditions.still_shaken(view, [view.table.savage.find(attempt.actor or "")])
            return Told(bonus_text(t, bonus), final=bool(attempt.roll.best.raises), lines=lines)
        case Rallied(attempt):
            free, actor = attempt.roll.best.success, attempt.actor or ""
            due = view.table.savage.members(buttons.due(view.table.savage))
            offers = [] if any(each.name == actor for each in due) else buttons.rally(view, actor, by_roll=False)
            verdict = t.say(RALLIED if free else _STILL_SHAKEN)
            return Told(
                verdict,
                about=actor,
                icon="" if free else "💫",
                says_it_all=True,
                final=True,
                in_turn=True,
                offers=offers,
            )
        case Survived(attempt, bleeding, life, injury):
            actor = attempt.actor or ""
            roll = buttons.for_one(view, N_("Injury: {name}"), words.INJURY, actor) if injury else None
            return Told(
                t.say(FATES[life]),
                t.say(conditions.LIVES[Life.BLEEDING if bleeding else Life.DOWN]),
                about=actor,
                icon=_FATE_ICONS.get(life, "✅"),
                final=bool(attempt.roll.best.raises),
                in_turn=True,
                offers=[roll, *buttons.after_harm(view, [view.table.savage.get(actor)])],
            )
        case TaskProgress():
            return _encountered(view, outcome) if outcome.sequel.encounter else _laboured(view, outcome)
    return _countable(view, outcome)


def _tally(t: Translator, rolled: Sequence[Result]) -> str:
    return t.say("{passed} of {count} succeed", passed=sum(each.success for each in rolled), count=len(rolled))


def _one(view: View, attempt: Attempt, tale: Told) -> Reply:
    t, roll, who = view.t, attempt.roll, attempt.actor or view.name
    rolled, rank = roll.results(), t.say(terms.EXTRA) if roll.wild is None else ""
    if options.GROUP in view.args:
        sheet = view.table.savage.find(who)
        who, rank = (sheet.group if sheet else None) or who, t.say("group roll")
    several = len(rolled) > 1 and not roll.critical_failure
    verdicts = [plain(rolls.verdict(t, each)) for each in rolled if several]
    if len(verdicts) > rolls.MOST_IN_DETAIL:
        verdicts = [strong(", ".join(figure(each.total) for each in rolled))]
    plain_verdict, tone = _tally(t, rolled) if several else rolls.verdict(t, rolled[0]), rolls.tone(rolled)
    return Reply(
        headline=f"{tale.icon or rolls.ICONS[tone]} {tale.about or who}: {tale.verdict or plain_verdict}",
        tone=tone,
        caption=dotted(tale.what, rolls.check_name(t, roll.check), rank, rolls.target_text(t, roll.check)),
        working=rolls.body(rolls.dice_line(t, roll), plain(plain_verdict) if tale.verdict else ()),
        body=tuple(verdicts),
    )


def _many(view: View, attempts: Sequence[Attempt], tales: Sequence[Told]) -> Reply:
    """A line each: who, how it went, and the dice."""
    t, check = view.t, attempts[0].roll.check
    rolled, lines = [each for attempt in attempts for each in attempt.roll.results()], []
    for attempt, tale in zip(attempts, tales, strict=True):
        own = attempt.roll.results()[: 1 if attempt.roll.critical_failure else None]
        verdict = (
            dotted(figure(own[0].total), tale.verdict)
            if tale.verdict
            else "; ".join(rolls.verdict(t, each) for each in own)
        )
        line = joined([strong(verdict), rolls.detail(t, attempt) if len(attempts) <= rolls.MOST_IN_DETAIL else ()])
        lines.append((*plain(f"{attempt.actor}: "), *line) if attempt.actor else line)
    what = {rolls.check_name(t, each.roll.check) for each in attempts}
    trait = what.pop() if len(what) == 1 else terms.trait_name(t, check.trait) if check.trait else ""
    rank = t.say(terms.EXTRA) if all(each.roll.wild is None for each in attempts) else ""
    who = terms.names_text(each.actor for each in attempts) or view.name
    return Reply(
        headline=f"{rolls.ICONS[Tone.NEUTRAL]} {_tally(t, rolled)}",
        caption=dotted(who, tales[0].what, trait, rank, rolls.target_text(t, check)),
        body=tuple(lines),
    )


def rolled(view: View, outcomes: Sequence[Rolled]) -> Reply:
    state, tales = view.table.savage, [told(view, each) for each in outcomes]
    attempts = [each if isinstance(each, Attempt) else each.attempt for each in outcomes]
    last, lone = tales[-1], len(tales) == 1
    reply = _one(view, attempts[0], last) if lone else _many(view, attempts, tales)
    result: dict[str, object] = {"label": view.label or None, **last.result}
    if helps := [each.bonus for each in outcomes if isinstance(each, Supported)]:
        result["bonus"] = sum(helps)
    sheet = state.find(last.about or "")
    says_more = (
        lone
        and sheet
        and not last.says_it_all
        and conditions.state_text(view, sheet).casefold() not in last.verdict.casefold()
    )
    reply = replace(
        reply,
        caption=dotted(reply.caption, view.label),
        body=(*reply.body, *rolls.body(conditions.state_line(view, sheet) if sheet and says_more else (), *last.lines)),
        result={
            **(results.state_of(view, sheet) if sheet else {}),
            **results.rolls(each for attempt in attempts for each in attempt.roll.results()),
            **result,
        },
    )
    rerollable = [attempt for attempt, tale in zip(attempts, tales, strict=True) if not tale.final]
    offers = [buttons.benny(view, each) for each in rerollable] if lone else buttons.bennies_for(view, rerollable)
    offers += [each for tale in tales for each in tale.offers][: buttons.MAX_NAMED]
    offers += [*last.onward, buttons.amend(view), again(view, view.args) if view.args.words is words.CHECK else None]
    goes_on = last.in_turn or (state.fight and not any(offers))
    return turns.carried_on(view, reply, offers) if goes_on else replace(reply, buttons=rows(offers, 3))
