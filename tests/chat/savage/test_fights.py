"""Random fights, typed and tapped through the referee."""

from collections import Counter

from hypothesis import Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, precondition, rule

from engine.savage import Life
from engine.savage.cards import FULL_DECK
from engine.savage.reasons import MAX_BENNIES
from engine.table import Table
from tests.support.chat import Chat, buttons_of

PEOPLE = st.sampled_from(["GM", "GM", "Anna", "Boris"])
NAMES = st.sampled_from(["Anna", "Boris", "Boss", "Bandit", "Bandit1", "Bandit2", "Crowd"])
ATTACKS = ("/attack as {0} vs {1} +3", "/attack rifle rof 2 vs {0} {1} +2", "/damage 3d6 vs {0}", "/attack")
MOVES = (
    *("/next", "/next", "/next", "/round", "/hold", "/hold {0} off", "/join {0} quick", "/drop {0}", "/init", "/end"),
    *("/benny", "/benny attack", "/benny {0}", "/soak {0}", "/soak", "/unshake {0}", "/unshake benny", "/survive {0}"),
    *("/wound {0} 2", "/heal {0} 2", "/fatigue {0}", "/fatigue {0} -2", "/bennies {0} +2", "/tb {0}", "/session"),
    *("/support d8 for {0}", "/opposed strength vs {0}", "/resist d6", "/check notice as {0}", "/status", "/sheet {0}"),
    *("/remove {0}", "/npc Bandit x3", "/npc {0} wildcard", "/npc {0} extra", "/npc {0} healthy", "/npc {0} bleeding"),
    *("/moves", "/defend", "/stunned {0}", "/bound {0}", "/test taunt vs {0}", "/cast stun vs {0}", "/cast protection"),
    *("/cast blast vs {0}", "/fear {0}", "/aid {0}", "/task 3 2", "/benny card", "/rest 5 days", "/condition {0}"),
    *("/grapple {0}", "/push {0}", "/run", "/suppress vs {0}", "/attack area damage 2d6 vs {0}", "/moves more"),
    *("/attack vs {0} two actions", "/attack vs {0} disarm nonlethal +4", "/init surprised {0} yes", "/set gritty on"),
)


class Fights(RuleBasedStateMachine):
    @initialize(seed=st.integers(0, 10_000), with_gm=st.booleans())
    def sit_down(self, seed, with_gm):
        self.chat, self.buttons = Chat("en", "savage", seed), []
        self.chat.say_all(
            "/char Anna fighting d10 strength d8 vigor d8 spellcasting d8 pp 20 quick\n/weapon sword str+d8", by="Anna"
        )
        self.chat.say_all("/char Boris shooting d8 levelheaded\n/weapon rifle 2d8 rof 3 shots 12", by="Boris")
        self.chat.say_all(
            "/npc Bandit x3 fighting d6 strength d8\n/npc Boss wildcard fighting d10 strength d12", by="GM"
        )
        self.chat.say_all(*["/gm"] * with_gm, '/init all "Crowd" hesitant', by="GM")
        self.document = None
        self.look()

    def look(self):
        if (document := self.chat.memory.document) != self.document:
            self.document, self.table = document, Table.load(document)
            self.board = self.table.board()
            assert self.table.dump() == document

    def play(self, text, by, undo=False):
        """An error changes nothing, and `/undo` puts back exactly what a change did."""
        document, board = self.document, self.board
        reply = self.chat.say(text, by)
        self.buttons = [*buttons_of(reply), *self.buttons][:25]
        self.look()
        if reply.failed:
            assert self.document == document
        elif undo and self.board != board:
            self.chat.say_all("/undo", by="GM")
            self.look()
            assert self.board == board
        return reply

    @rule(text=st.sampled_from(ATTACKS), names=st.tuples(NAMES, NAMES), by=PEOPLE, undo=st.sampled_from([0, 0, 0, 1]))
    def attack(self, text, names, by, undo):
        self.play(text.format(*names), by, undo)

    @rule(text=st.sampled_from(MOVES), name=NAMES, by=PEOPLE, undo=st.sampled_from([0, 0, 0, 1]))
    def move(self, text, name, by, undo):
        self.play(text.format(name), by, undo)

    @precondition(lambda self: self.buttons)
    @rule(place=st.integers(0, 5) | st.integers(0, 24), by=PEOPLE)
    def tap_twice(self, place, by):
        command = self.buttons[place % len(self.buttons)].command
        board = self.board
        if not self.play(command, by).failed and "^" in command and self.board != board:
            assert self.play(command, by).failed, command

    @invariant()
    def no_card_is_lost_or_doubled(self):
        if fight := self.table.savage.fight:
            held = Counter(each.card for each in fight.combatants if each.card)
            assert held <= Counter(self.table.savage.deck.out)
            assert Counter(self.table.savage.deck.out) + Counter(self.table.savage.deck.left) == Counter(FULL_DECK)
            assert sorted(fight.order) == sorted({each.name for each in fight.combatants})
            assert fight.turn in (None, *fight.order)

    @invariant()
    def wounds_and_bennies_stay_in_range(self):
        state = self.table.savage
        assert 0 <= state.gm_bennies <= MAX_BENNIES
        for sheet in state.characters:
            wounds, up = sheet.condition.wounds, sheet.condition.life is Life.UP
            assert wounds in ((0, 1, 2, 3) if up else (3,)) if sheet.wild_card else wounds == (not up)
            assert 0 <= sheet.fatigue <= 3
            assert 0 <= sheet.bennies <= MAX_BENNIES
            assert all(step.after == sheet.condition for step in list(state.ledger.steps(sheet))[-1:])


TestFights = Fights.TestCase
TestFights.settings = settings(
    max_examples=10, stateful_step_count=60, derandomize=True, deadline=None, phases=[Phase.generate]
)
