"""How a round's order, a turn's prompt and the fight's tracker are told."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from bots.chat.games.savage import buttons, move_buttons, results, terms, turn_buttons, words
from bots.chat.games.savage.render import conditions, rolls
from bots.chat.model.reply import Bar, Button, Line, Reply, Span, Style, Tone, Tracker
from bots.chat.parse.names import quoted
from bots.chat.text.layout import dotted, faint, joined, plain, rows, strong
from bots.chat.text.translator import Term, Translator, signed
from bots.chat.toolkit import vocabulary
from bots.chat.toolkit.action import View
from bots.chat.toolkit.scene import Scene
from engine.savage import SavageState, Sheet, TaskState, fight, sides
from engine.savage.cards import JOKER_CARD, Draw
from engine.savage.fight import Dealt
from engine.savage.recovery import needs_healing
from engine.savage.rounds import Combatant, Fight
from engine.savage.turns import unfinished

COMING_UP = 3

_SUITS = {"S": "♠", "H": "♥", "D": "♦", "C": "♣"}
_COURT = {
    "A": Term("playing card", "A"),
    "K": Term("playing card", "K"),
    "Q": Term("playing card", "Q"),
    "J": Term("playing card", "J"),
}
_JOKER_FACE = "🃏"
_JOKER = Term("playing card", "Joker")
TASK_ENDS = {
    TaskState.WON: Term("savage verdict", "The task is won"),
    TaskState.LOST: Term("savage verdict", "The task is lost"),
}
_HOLDING = Term("savage state", "on hold")
_SURPRISED = Term("savage state", "surprised")


def card_name(t: Translator, card: str) -> str:
    if card == JOKER_CARD:
        return t.say(_JOKER)
    return (t.say(_COURT[card[:-1]]) if card[:-1] in _COURT else card[:-1]) + _SUITS[card[-1]]


def _summary(scene: Scene, combatant: Combatant, sheets: Sequence[Sheet]) -> str:
    t = scene.t
    holding = t.say(_HOLDING) if combatant.holding else t.say(_SURPRISED) if combatant.surprised else ""
    standing = [each for each in sheets if each.standing or each.name == combatant.name]
    if len(standing) == 1:
        return dotted(holding, conditions.state_text(scene, standing[0]))
    ailing: dict[str, list[str]] = defaultdict(list)
    for each in standing:
        ailing[conditions.state_text(scene, each)].append(each.name)
    states = (f"{terms.names_text(called)}: {text}" for text, called in ailing.items() if text)
    return dotted(holding, *states)


def _counted(state: SavageState, name: str) -> str:
    return _with_count(name, state.members(name))


def _with_count(name: str, members: Sequence[Sheet]) -> str:
    """A group with the number of it who stand, or the last of it by name."""
    sheets = [each for each in members if each.name != name]
    standing = [each.name for each in sheets if each.standing]
    return standing[0] if len(standing) == 1 else f"{name} ×{len(standing)}" if sheets else name


def _passed_over(t: Translator, draw: Draw | None) -> Line:
    """S22: the cards that were drawn and not kept."""
    cards = list(draw.cards) if draw else []
    if draw:
        cards.remove(draw.kept)
    return joined(((Span(card_name(t, card), Style.STRUCK),) for card in cards), " ")


def _place_line(
    scene: Scene, combatant: Combatant, sheets: Sequence[Sheet], draw: Draw | None, *, is_due: bool
) -> Line:
    t, joker = scene.t, combatant.card == JOKER_CARD
    card = _JOKER_FACE if joker else card_name(t, combatant.card) if combatant.card else "—"
    name = f"{card} {_with_count(combatant.name, sheets)}"
    style = faint if combatant.had_turn else plain
    top = strong(f"▸ {name}") if is_due else style(name)
    state = dotted(t.say(_JOKER) if joker else "", _summary(scene, combatant, sheets))
    return joined([top, rolls.text_line(state), _passed_over(t, draw)])


def _deal_notes(scene: Scene, dealt: Dealt) -> list[Line]:
    t, state, lines = scene.t, scene.table.savage, []
    for name, lucky in dealt.rewarded.items():
        lines.append(conditions.named(name, t.say("the Joker gives +2 to trait and damage rolls this round")))
        if lucky:
            lines.append(plain(t.say("A Benny for each: {names}", names=", ".join(lucky))))
    if dealt.gm_rewarded:
        lines.append(plain(t.say("The GM's Bennies: {change}", change=signed(dealt.gm_rewarded))))
    if dealt.shuffled:
        lines.append(faint(t.say("The deck is shuffled, since the last round had a Joker.")))
    if any(draw.ran_out for draw in dealt.draws.values()):
        lines.append(faint(t.say("The deck ran out, so the discards are shuffled back in.")))
    bare = ", ".join(name for name in dealt.draws if not state.called(name))
    if bare and state.characters and fight.current(state).round == 1:
        lines.append(faint(t.say("With no sheet: {names}", names=bare)))
    return lines


def task_text(t: Translator, going: Fight, *, with_end: bool = True) -> str:
    if (task := going.task) is None:
        return ""
    count = dotted(task.label, t.say("Tokens: {tokens} of {wanted}", tokens=task.tokens, wanted=task.wanted))
    if task.state is not TaskState.ON:
        return dotted(t.say(TASK_ENDS[task.state]) if with_end else "", count)
    return dotted(count, t.say("rounds left: {count}", count=task.last_round - going.round + 1))


def _on_hold(scene: Scene) -> str:
    state = scene.table.savage
    waiting = terms.names_text(_counted(state, name) for name in fight.holders(state))
    return scene.t.say("On hold: {names}", names=waiting) if waiting else ""


def _headline(scene: Scene) -> str:
    t, state = scene.t, scene.table.savage
    if (name := buttons.due(state)) is None:
        return _on_hold(scene) or t.say("Nobody else has a turn")
    turn, actions = t.say("Turn: {name}", name=_counted(state, name)), unfinished(state, name)
    return dotted(
        turn, t.say("action {number} of {count}", number=actions.made + 1, count=actions.declared) if actions else ""
    )


def _decision(scene: Scene) -> str:
    """Which side has fallen; empty while both stand."""
    state = scene.table.savage
    if not (state.fight and sides.decided(state)):
        return ""
    won = sides.heroes_stand(state)
    return f"🏆 {scene.t.say('No foe is left standing')}" if won else scene.t.say("No hero is left standing")


def _order(scene: Scene, draws: Mapping[str, Draw]) -> tuple[Line, ...]:
    state = scene.table.savage
    going = fight.current(state)
    places, due = {each.name: each for each in going.combatants}, buttons.due(state)
    lines = (
        _place_line(scene, places[name], sheets, draws.get(name), is_due=name == due)
        for name, sheets in state.lineup().items()
    )
    return rolls.body(rolls.text_line(task_text(scene.t, going)), *lines)


def _prompt(scene: Scene, lines: Iterable[Line], answers: buttons.Offers = ()) -> Reply:
    state = scene.table.savage
    going = fight.current(state)
    task = {"tokens": going.task.tokens, "state": going.task.state.value} if going.task else {}
    return Reply(
        headline=_headline(scene),
        caption=scene.t.say("Round {number}", number=going.round),
        body=(*lines, *conditions.ended_lines(scene, state.lapsed)),
        buttons=turn_buttons.onward(scene, answers),
        result={**results.order(state), **task},
    )


def _left_out(scene: Scene, dealt: Dealt) -> list[Button]:
    """A fight that has begun without any of the heroes offers to deal them in."""
    state = scene.table.savage
    going, heroes = fight.current(state), [each for each in state.present() if each.takes_turns]
    if going.round > 1 or not (dealt.draws and heroes) or any(map(going.place_of, heroes)):
        return []
    return [scene.button(scene.t.say("Deal the heroes in"), vocabulary.JOIN, words.THE_HEROES)]


def entered(scene: Scene, dealt: Dealt | None, answers: buttons.Offers = ()) -> Reply:
    """The whole round, with whatever has just been dealt."""
    dealt = dealt or Dealt()
    t, state = scene.t, scene.table.savage
    lines = [*_order(scene, dealt.draws), *_deal_notes(scene, dealt)]
    if not dealt.task_lost:
        return _prompt(scene, lines, [*_left_out(scene, dealt), *answers])
    tokens = plain(task_text(t, fight.current(state), with_end=False))
    reply = _prompt(scene, [tokens, *(_deal_notes(scene, dealt) if turn_buttons.is_over(state) else lines[1:])])
    return replace(reply, headline=f"⌛ {t.say(TASK_ENDS[TaskState.LOST])}", tone=Tone.DIRE)


def passed(scene: Scene, dealt: Dealt | None) -> Reply:
    """A new round, or else whose turn it is, how they are, who waits and who comes next."""
    if dealt:
        return entered(scene, dealt)
    t, state = scene.t, scene.table.savage
    going, lines = fight.current(state), list[Line]()
    lineup, due = state.lineup(), buttons.due(state)
    places = list(filter(None, map(going.find, lineup)))
    lines += (_place_line(scene, each, lineup[each.name], None, is_due=True) for each in places if each.name == due)
    if holding := _on_hold(scene):
        lines.append(plain(holding))
    coming = [
        _with_count(each.name, lineup[each.name])
        for each in places
        if each.card and not (each.had_turn or each.holding or each.name == due)
    ]
    then = t.say("Then: {names}", names=", ".join(coming[:COMING_UP])) if coming else t.say("The round's last turn.")
    return _prompt(scene, [*lines, faint(then)])


def other_moves(view: View, name: str) -> Reply:
    moves = move_buttons.rarer if move_buttons.MORE in view.args else move_buttons.usual
    return replace(passed(view, None), buttons=moves(view, name))


def carried_on(scene: Scene, reply: Reply, answers: buttons.Offers = ()) -> Reply:
    """A move's reply with the buttons that answer it and, in a fight, with whose turn it now is and their moves."""
    state = scene.table.savage
    lines = conditions.ended_lines(scene, state.lapsed)
    if state.fight and (place := state.fight.find(buttons.due(state))) and not turn_buttons.is_over(state):
        told = any(not isinstance(line, Bar) and line[0].text == _counted(state, place.name) for line in reply.body)
        lines.append(
            joined(
                [
                    strong(f"▸ {_headline(scene)}"),
                    rolls.text_line("" if told else _summary(scene, place, state.members(place.name))),
                ]
            )
        )
    elif state.fight and not turn_buttons.is_over(state):
        lines.append(faint(_on_hold(scene) or scene.t.say("Everyone has had a turn.")))
    elif decision := _decision(scene):
        lines.append(strong(decision))
    return replace(reply, body=(*reply.body, *lines), buttons=turn_buttons.onward(scene, answers))


class Ended(NamedTuple):
    rounds: int
    won: bool
    only_a_task: bool


def ended(scene: Scene, outcome: Ended) -> Reply:
    rounds, won, only_a_task = outcome
    t, heroes = scene.t, [each for each in scene.table.savage.heroes() if not each.away]
    hurt = [each for each in heroes if conditions.state_text(scene, each)]
    offers = buttons.after_harm(scene, hurt)
    offers += (
        scene.button(t.say("Aid: {name}", name=each.name), vocabulary.AID, quoted(each.name))
        for each in hurt
        if needs_healing(each) and any(hero.standing for hero in heroes)
    )
    another = scene.button(t.say("Practice fight"), vocabulary.PRACTICE) if scene.table.gm is None else None
    over = t.say("The task is over") if only_a_task else t.say("The fight is over")
    return Reply(
        headline=f"🏆 {t.say('The fight is over, and won')}" if won else f"🏁 {over}",
        tone=Tone.GREAT if won else Tone.NEUTRAL,
        caption=t.say("Round {number}", number=rounds),
        body=tuple(conditions.state_line(scene, each) for each in hurt),
        buttons=rows([*offers[: buttons.MAX_NAMED], scene.button(t.say("At the table"), vocabulary.STATUS), another]),
        result={"round": rounds, "order": [], "turn": None},
    )


def tracker(scene: Scene) -> Tracker | None:
    if (going := scene.table.savage.fight) is None:
        return None
    headline = dotted(scene.t.say("Round {number}", number=going.round), _decision(scene) or _headline(scene))
    return Tracker(fight=f"savage-{going.number}", headline=headline, body=_order(scene, {}))
