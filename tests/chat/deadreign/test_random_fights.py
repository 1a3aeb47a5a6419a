"""Random fights, typed and tapped."""

from hypothesis import HealthCheck, Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, precondition, rule

from engine.deadreign import Pool
from engine.table import Table
from tests.support.chat import Chat, buttons_of

PLAYERS = {
    "A": "/char Ann hp 14 sdc 13 pe 6 ps 18 hth wp 1 ar 9 armor 6\n"
    "/weapon axe 2d6 blade\n/weapon colt 3d6 lowcal shots 2",
    "B": "/char Bob hp 8 sdc 3 pe 3 defends parry",
    "GM": "/npc Zed x2 sloucher hp 9 sdc 4 nar 7 head 6\n/npc Thug hp 9 defends dodge\n/weapon bat 2d6 as Thug\n/init",
}
POINTS = ("/heal", "/impact", "/coma", "/rest", "/fix", "/undo", "/levelup", "/hp", "/sdc")
"""The only commands that may give points back."""
someone = st.sampled_from(["Ann", "Ann", "Bob", "Thug", "Zed1", "Zed2"])
attacks = st.sampled_from(
    [
        *(
            "/strike",
            "/strike +4",
            "/strike head",
            "/throw",
            "/strike 2d6",
            "/strike sneak",
            "/punch knockout",
            "/punch deathblow",
            "/punch pull 1",
        ),
        *("/shoot 2d6", "/shoot 1d6 pointblank head", "/shoot 1d6 aimed 10m"),
    ]
)
moves = st.sampled_from(
    [
        *("/parry as {}", "/dodge as {}", "/entangle as {}", "/take as {}", "/impact +5 as {}", "/pull as {}"),
        *("/bleed {}", "/bandage {}", "/heal {} 3", "/coma {} 70", "/damage 1d6 vs {}", "/horror 14 as {}"),
        *("/drop {}", "/join {}", "/hold {}", "/next", "/next", "/round", "/init", "/time 1 min", "/time 1 h yes"),
        *("/reload as {}", "/pickup as {}", "/aid {} 60 as Ann", "/parry always as {}", "/hp {} -2", "/rest 1 day"),
        *("/strike as {} all round", "/swarm as Zed all round", "/round all round yes", "/carry on", "/end yes"),
        *("/swarm as Zed", "/damage 1d4 vs all", "/levelup {}"),
        *("/end", "/scene", "/remove Zed2", "/strike as Zed vs all", "/strike as {}", "/damage 2"),
    ]
)


def points(table):
    return {(each.name, pool): getattr(each.now, pool) for each in table.deadreign.characters for pool in Pool}


class Fights(RuleBasedStateMachine):
    @initialize(seed=st.integers(0, 10_000))
    def sit_down(self, seed):
        self.chat = Chat(language="en", game="deadreign", seed=seed)
        for player, sheets in PLAYERS.items():
            self.chat.say_all(sheets, by=player)

    def play(self, text, *, undo=False):
        before = self.chat.table
        reply = self.chat.say(text, "GM")
        after = self.chat.table
        if reply.failed:
            assert after.board() == before.board()
        if not text.startswith(POINTS):
            had = points(before)
            assert all(now <= had.get(key, now) for key, now in points(after).items()), text
        if undo and after.board() != before.board():
            self.chat.say_all("/undo", by="GM")
            assert self.chat.table.board() == before.board()

    @rule(attack=attacks, attacker=someone, victim=someone, undo=st.sampled_from([False] * 4 + [True]))
    def attack(self, attack, attacker, victim, undo):
        self.play(f"{attack} as {attacker} vs {victim}", undo=undo)

    @rule(move=moves, name=someone, undo=st.sampled_from([False] * 4 + [True]))
    def move(self, move, name, undo):
        self.play(move.format(name), undo=undo)

    @precondition(lambda self: self.chat.last.buttons)
    @rule(place=st.integers(0, 20))
    def tap(self, place):
        buttons = buttons_of(self.chat.last)
        self.play(buttons[place % len(buttons)].command)

    @rule()
    def the_round_ends(self):
        if (fight := self.chat.table.deadreign.fight) is None:
            return
        for _ in range(sum(each.left for each in fight.combatants) + 1):
            if self.chat.say_all("/next yes", by="GM").result["round"] > fight.round:
                return
        raise AssertionError("the round never ended")

    @invariant()
    def the_table_survives_saving_and_loading(self):
        document = self.chat.memory.document
        table = Table.load(document)
        assert table.dump() == document
        self.the_sheets_make_sense(table.deadreign)

    def the_sheets_make_sense(self, state):
        for sheet in state.characters:
            assert all(getattr(sheet.now, pool) <= sheet.full(pool) for pool in Pool)
            assert min(sheet.now.sdc, sheet.now.armor, sheet.now.head, state.attacks_left(sheet)) >= 0
            assert sheet.now.dead or sheet.now.hp >= (1 if sheet.zombie else -sheet.pe)
        for name, ledger in state.ledgers.items():
            assert dict(ledger.replay(state.get(name))[0]) == dict(state.get(name).now)
        assert all(state.find(hit.target) for hit in state.waiting)


TestFights = Fights.TestCase
TestFights.settings = settings(
    max_examples=4,
    phases=[Phase.generate],
    stateful_step_count=40,
    deadline=None,
    derandomize=True,
    suppress_health_check=list(HealthCheck),
)
