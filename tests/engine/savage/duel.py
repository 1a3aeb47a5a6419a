"""Two fighters, and a probe for each thing that a row can change."""

from engine import savage
from engine.effects import Held, net
from engine.savage import (
    Ask,
    Attack,
    Casting,
    DamageDice,
    Edge,
    PowerId,
    SavageReason,
    Status,
    Weapon,
    bennies,
    conditions,
    fight,
    tasks,
)
from engine.savage import Situation as S
from engine.savage.weapons import SHOTGUN
from engine.table import Table
from tests.engine.savage.playing import benny, blow, deal, hero, npc, refused, saying, scripted, strike

GUN = Weapon("gun", DamageDice("2d6"), savage.Trait.SHOOTING, rof=3)
HEAVY = (S.COVER, 6)


class Duel:
    """Ann, with a d8 in all that matters, and an Orc. `own` and `foe` are their Edges and conditions."""

    def __init__(self, *own, foe=(), size=0, foe_size=0, **fields):
        self.table = Table()
        self.state = self.table.savage
        traits = dict.fromkeys(
            ["fighting", "shooting", "strength", "vigor", "spirit", "smarts", "agility", "spellcasting"], 8
        )
        self.ann = hero(self.table, "Ann", edges=[each for each in own if isinstance(each, Edge)], **traits, **fields)
        self.orc = npc(self.table, "Orc", edges=[each for each in foe if isinstance(each, Edge)])
        self.ann.size, self.orc.size = size, foe_size
        self.ann.weapons = [Weapon("axe", DamageDice("d6", strength=True)), GUN]
        for sheet, held in ((self.ann, own), (self.orc, foe)):
            sheet.effects = tuple(Held(each) for each in held if not isinstance(each, Edge))

    def check(self, trait, *situations):
        return net(
            savage.plan(self.state, self.ann, saying(*situations, trait=trait, die=savage.TraitDie(8))).modifiers
        )

    def plan(self, *situations, count=1, **attack):
        asked = Attack(ask=saying(*situations, count=count), targets=[self.orc], **attack)
        return savage.plan_attacks(self.state, [(self.ann, asked)])[0][1:]

    def melee(self, *situations, **attack):
        return net(self.plan(*situations, **attack)[0].modifiers)

    def shot(self, *situations, **attack):
        return self.melee(*situations, weapon="gun", **attack)

    def damage(self, *situations):
        return net(self.plan(*situations)[1].damage.modifiers)

    def fists(self):
        return self.plan(unarmed=True)[1].damage.dice

    def rolls(self, plan, *more):
        return net(plan(self.state, self.ann, *more, Ask()).modifiers)

    def resists(self, skill, test=Status.DISTRACTED):
        defence = Ask(trait="spirit") if test is None else None
        return net(savage.plan_contest(self.state, self.orc, Ask(trait=skill), self.ann, defence, test)[1].modifiers)

    def falls_at(self, sheet=None):
        sheet, wounds = sheet or self.ann, 0
        while sheet.standing:
            savage.wound(self.table, sheet, 1)
            wounds += 1
        return wounds

    def card(self, *cards):
        with scripted(cards) as dice:
            return fight.begin(self.table, [fight.Entrant("Ann")], dice).draws["Ann"].kept

    def bennies(self):
        bennies.reset(self.state)
        return self.ann.bennies

    def fails_to_survive(self):
        self.falls_at()
        with scripted(d8=[2], d6=[2]) as dice:
            savage.survive(self.table, "Ann", self.ann, Ask(), dice)
        return self.ann.condition.life

    def on_a_joker(self):
        deal(self.table, "JK", "2C")
        return self

    def hit(self, weapon, d6):
        """Its damage comes to 5, before any modifier."""
        faces = {"d8": [2, *([3] if weapon == "axe" else [])], "d6": [2, *d6]}
        return strike(self.table, self.ann, self.orc, weapon=weapon, faces=faces, ask=Ask(target=4)).shots[0].hit.total

    def rerolled(self):
        with scripted(d8=[2], d6=[2]) as dice:
            savage.check(self.table, "Ann", [self.ann], Ask(trait="smarts"), dice)
        return [benny(self.table, self.ann, d8=[face], d6=[1]).roll.best.total for face in (3, 4)]

    def rerolled_damage(self):
        with scripted(d6=[1, 2, 3]) as dice:
            savage.hurt(self.table, "Ann", self.ann, [savage.Mark()], savage.Damage("d6"), dice)
            (last,) = self.state.ledger.blows()
            return [savage.reroll_damage(self.table, "Ann", last, dice).hit.total for _ in range(2)]

    def fright(self, penalty=0, face=2):
        with scripted(d8=[face], d6=[face], d20=[10]) as dice:
            ask = Ask(modifiers=(savage.Modifier(savage.Cause.GIVEN, penalty),))
            savage.fear(self.table, "Ann", [self.ann], ask, dice)
            return savage.fright(self.table, self.ann, dice).total

    def shaken_twice(self):
        blow(self.table, self.ann, 6)
        blow(self.table, self.ann, 6)
        return self.ann.condition.wounds

    def is_fearless(self):
        with refused(SavageReason.IS_FEARLESS):
            self.resists("intimidation")
        with refused(SavageReason.IS_FEARLESS):
            self.rolls(savage.plan_fear)
        return True

    def behind(self, shield):
        self.orc.gear[shield] = 1
        return self

    def casts(self, power):
        return net(savage.plan_cast(self.state, self.ann, Casting(power=power))[0].modifiers)

    def raging(self):
        conditions.impose(self.table, self.ann, Status.BERSERK)
        return self

    def with_shotgun(self):
        self.ann.weapons = [Weapon("gun", SHOTGUN, savage.Trait.SHOOTING)]
        return self

    def on_a_club(self):
        with scripted(["9C"]) as dice:
            tasks.begin(self.table, 3, 3, [fight.Entrant("Ann")], dice)
        return net(tasks.plan(self.state, self.ann, Ask(trait="smarts")).modifiers)

    def resists_a_raise(self):
        with scripted(d8=[8, 1], d6=[2], d4=[3]) as dice:
            cast = savage.cast(self.table, "Ann", self.ann, Casting(power=PowerId.STUN, targets=[self.orc]), dice)
        return cast.touched[0].resisted.attempt.roll.best.total
