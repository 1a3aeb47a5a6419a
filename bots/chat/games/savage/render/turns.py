"""How the order of a round and a turn's prompt are told."""

from bots.chat.games.savage import buttons, results
from bots.chat.games.savage.render import conditions
from bots.chat.model.reply import Line, Reply, Span, Style
from bots.chat.text.layout import dotted, faint, joined, plain, rows, strong
from bots.chat.text.translator import Term, Translator
from bots.chat.toolkit.scene import Scene
from engine.savage import fight
from engine.savage.cards import JOKER_CARD, Draw
from engine.savage.fight import Dealt
from engine.savage.rounds import Combatant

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
_HOLDING = Term("savage state", "on hold")


def card_name(t: Translator, card: str) -> str:
    if card == JOKER_CARD:
        return t.say(_JOKER)
    return (t.say(_COURT[card[:-1]]) if card[:-1] in _COURT else card[:-1]) + _SUITS[card[-1]]


def _state_text(scene: Scene, combatant: Combatant) -> str:
    t, sheets = scene.t, scene.table.savage.members(combatant.name)
    holding = t.say(_HOLDING) if combatant.holding else ""
    if len(sheets) == 1 and sheets[0].name == combatant.name:
        return dotted(holding, conditions.condition_text(t, sheets[0]))
    standing = [each for each in sheets if each.standing]
    shaken = sum(each.condition.shaken for each in standing)
    return dotted(
        f"×{len(standing)}" if sheets else "", holding, t.say("Shaken: {count}", count=shaken) if shaken else ""
    )


def _passed_over(t: Translator, draw: Draw | None) -> Line:
    """S22: the cards that an edge drew and did not keep."""
    cards = list(draw.cards) if draw else []
    if draw:
        cards.remove(draw.kept)
    return joined(((Span(card_name(t, card), Style.STRUCK),) for card in cards), " ")


def _place_line(scene: Scene, combatant: Combatant, dealt: Dealt) -> Line:
    t, on_turn = scene.t, fight.current(scene.table.savage).turn == combatant.name
    joker = combatant.card == JOKER_CARD
    name = f"{_JOKER_FACE if joker else card_name(t, combatant.card) if combatant.card else '—'} {combatant.name}"
    state = dotted(t.say(_JOKER) if joker else "", _state_text(scene, combatant))
    parts = [strong(f"▸ {name}") if on_turn else plain(name), plain(state) if state else ()]
    return joined([*parts, _passed_over(t, dealt.draws.get(combatant.name))])


def _deal_notes(scene: Scene, dealt: Dealt) -> list[Line]:
    t, state, lines = scene.t, scene.table.savage, []
    for name, lucky in dealt.rewarded.items():
        lines.append(conditions.named(name, t.say("the Joker gives +2 to trait and damage rolls this round")))
        if lucky:
            lines.append(plain(t.say("A Benny for each: {names}", names=", ".join(lucky))))
    if dealt.shuffled:
        lines.append(faint(t.say("The deck is shuffled, since the last round had a Joker.")))
    if any(draw.ran_out for draw in dealt.draws.values()):
        lines.append(faint(t.say("The deck ran out, so the discards are shuffled back in.")))
    bare = ", ".join(name for name in dealt.draws if not state.called(name))
    if bare and state.characters and fight.current(state).round == 1:
        lines.append(faint(t.say("With no sheet: {names}", names=bare)))
    return lines


def _headline(t: Translator, turn: str | None) -> str:
    return t.say("Turn: {name}", name=turn) if turn else t.say("Nobody else has a turn")


def entered(scene: Scene, dealt: Dealt | None) -> Reply:
    """The whole round, with whatever has just been dealt."""
    t, state, dealt = scene.t, scene.table.savage, dealt or Dealt()
    order = fight.current(state)
    places = (order.find(name) for name in fight.acting_order(state))
    return Reply(
        caption=t.say("Round {number}", number=order.round),
        headline=_headline(t, order.turn),
        body=(*(_place_line(scene, each, dealt) for each in places if each), *_deal_notes(scene, dealt)),
        buttons=buttons.turn(scene),
        result=results.order(state),
    )


def passed(scene: Scene, dealt: Dealt | None) -> Reply:
    """A new round, or else whose turn it is, how they are, who waits and who comes next."""
    if dealt:
        return entered(scene, dealt)
    t, state = scene.t, scene.table.savage
    order, lines = fight.current(state), []
    if place := order.find(order.turn):
        lines.append(_place_line(scene, place, Dealt()))
    if holding := ", ".join(each.name for each in order.combatants if each.holding and state.takes_turns(each.name)):
        lines.append(plain(t.say("On hold: {names}", names=holding)))
    waiting = {each.name for each in order.combatants if each.card and not (each.had_turn or each.holding)}
    coming = [name for name in fight.acting_order(state) if name in waiting and name != order.turn][:COMING_UP]
    lines.append(faint(t.say("Then: {names}", names=", ".join(coming)) if coming else t.say("The round's last turn.")))
    return Reply(
        caption=t.say("Round {number}", number=order.round),
        headline=_headline(t, order.turn),
        body=tuple(lines),
        buttons=buttons.turn(scene),
        result=results.order(state),
    )


def ended(scene: Scene, rounds: int) -> Reply:
    t = scene.t
    hurt = [each for each in scene.table.savage.heroes() if conditions.condition_text(t, each)]
    return Reply(
        caption=t.say("Round {number}", number=rounds),
        headline=t.say("The fight is over"),
        body=tuple(conditions.condition_line(t, each) for each in hurt),
        buttons=rows([buttons.survive(scene, each) for each in hurt if each.dying]),
        result={"round": rounds, "order": [], "turn": None},
    )
