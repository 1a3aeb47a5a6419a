"""An attack from the roll to the target's sheet, with all its bookkeeping (S13, S23, S27)."""

from dataclasses import dataclass, replace

from engine.dice import Dice
from engine.dice.limits import MAX_DICE_ASKED, DiceReason
from engine.effects import net
from engine.errors import LimitError, RuleError
from engine.savage import sides, turns
from engine.savage.aiming import Attack, Attacks, plan_attack, reach_of, spread
from engine.savage.blows import Hit, deal, dealt_by
from engine.savage.checks import Attempt, attempt_of, exposes, make
from engine.savage.conditions import put
from engine.savage.damage import Damage
from engine.savage.ledger import Mark
from engine.savage.reasons import SavageReason
from engine.savage.recent_rolls import Deviation, Memo, Reach, Strike
from engine.savage.rolls import USUAL_TARGET, Check, Result
from engine.savage.rulebook import Status
from engine.savage.sheet import Sheet
from engine.savage.state import SavageState
from engine.savage.table import SavageTable
from engine.savage.traces import redoing
from engine.savage.traits import Trait
from engine.savage.weapons import Weapon

DEVIATION_SIDES = 6
HOURS = 12


@dataclass(frozen=True, slots=True)
class Shot:
    """An attack on one mark, with the mark's own modifiers. `hit` is None unless it `lands` known damage."""

    mark: Mark
    result: Result
    hit: Hit | None
    lands: bool


@dataclass(frozen=True, slots=True)
class Attacked:
    """`left_out` are the Shaken and Stunned of the attacker's group."""

    attempt: Attempt
    strike: Strike
    shots: tuple[Shot, ...]
    left_out: tuple[str, ...] = ()

    @property
    def ammo(self) -> int | None:
        return self.strike.ammo

    @property
    def exposed(self) -> bool:
        """It was a Wild Attack, and left the attacker Vulnerable."""
        return self.attempt.actor is not None and exposes(self.attempt.roll.check)


def targets_of(strike: Strike) -> list[int]:
    """What each die must reach with the roll's modifiers, before its mark's own."""
    return [(USUAL_TARGET if mark.to_hit is None else mark.to_hit) - net(mark.modifiers) for mark in strike.marks]


def _lined_up(attacks: Attacks) -> tuple[Attacks, list[str]]:
    """The attacks that are made, and who is left out."""
    left_out = sides.left_out([sheet for sheet, _ in attacks])
    attacks = spread([(sheet, asked) for sheet, asked in attacks if not (sheet and sheet.name in left_out)])
    if sum(len(asked.targets) for _, asked in attacks) > MAX_DICE_ASKED:
        raise LimitError(DiceReason.TOO_MANY_ASKED, limit=MAX_DICE_ASKED)
    for sheet, asked in attacks:
        sides.require_able(sheet)
        in_the_blast = reach_of(sheet, asked) is Reach.AREA
        for target in asked.targets:
            if isinstance(target, Sheet):
                sides.require_target(None if in_the_blast else sheet, target)
    return attacks, left_out


def _fire(state: SavageState, sheet: Sheet | None, asked: Attack) -> tuple[Check, Strike]:
    """Plan an attack and spend its ammunition."""
    check, strike = plan_attack(state, sheet, asked)
    if sheet and strike.weapon and strike.ammo is not None:
        weapon = sheet.weapon(strike.weapon)
        sheet.arm(replace(weapon, ammo=weapon.ammo and replace(weapon.ammo, left=strike.ammo)))
    return check, strike


def plan_attacks(state: SavageState, attacks: Attacks) -> list[tuple[Sheet | None, Check, Strike]]:
    """What `attack` would roll, refused as it refuses. It changes nothing."""
    trial, planned = state.model_copy(deep=True), []
    for sheet, asked in _lined_up(attacks)[0]:
        double = trial.get(sheet.name) if sheet else None
        if double is not None:
            turns.cut_in(trial, double.name, acts=True)
        planned.append((sheet, *_fire(trial, double, replace(asked, targets=turns.found_in(trial, asked.targets)))))
    return planned


def attack(table: SavageTable, player: str | None, attacks: Attacks, dice: Dice) -> list[Attacked]:
    """Each attacker in turn takes the turn, rolls to hit, rolls the damage and marks the target's sheet."""
    state, batch, outcomes = table.savage, table.next_number, []
    state.tidy()
    attacks, left_out = _lined_up(attacks)
    for sheet, asked in attacks:
        turns.act(table, sheet)
        check, strike = _fire(state, sheet, asked)
        memo = make(table, player, sheet, check, strike, dice, batch=batch)
        made = conclude_strike(table, memo, strike, dice)
        outcomes.append(replace(made, left_out=tuple(left_out)) if left_out else made)
        if sheet is not None:
            state.moved[sheet.name] = memo.number
    return outcomes


def _results(memo: Memo, strike: Strike) -> list[Result]:
    results = zip(attempt_of(memo).roll.results(targets_of(strike)), strike.marks, strict=True)
    return [
        replace(result, total=result.total + net(mark.modifiers)) if mark.modifiers else result
        for result, mark in results
    ]


def landing(strike: Strike, results: list[Result]) -> list[Result | None]:
    """Each result that hits, as its damage goes by. S37: in suppressive fire it takes a raise, which adds nothing."""
    if strike.reach is not Reach.SUPPRESSION:
        return [each if each.success else None for each in results]
    hits = [index for index, each in enumerate(results) if each.raises][: strike.most_hits]
    return [replace(each, raises=0) if index in hits else None for index, each in enumerate(results)]


def damages_after(strike: Strike, results: list[Result]) -> list[Damage | None]:
    """S13: each hit rolls the damage. S28: on a Joker the first may be doubled."""
    damages = [strike.damage.after(each) if strike.damage and each else None for each in landing(strike, results)]
    first = next((each for each in damages if each and strike.doubles), None)
    return [replace(each, doubled=strike.doubles) if each and each is first else each for each in damages]


def conclude_strike(table: SavageTable, memo: Memo, strike: Strike, dice: Dice) -> Attacked:
    """Deal the blows of a remembered attack, in place of any that it dealt before."""
    fight, results, edge = table.savage.fight, _results(memo, strike), strike.doubles
    used = fight.doubled.setdefault(memo.actor, {}) if fight and memo.actor and edge else {}
    spent = used.get(edge or "", memo.origin) != memo.origin
    damages = damages_after(replace(strike, doubles=None) if spent else strike, results)
    if edge and not spent:
        used.pop(edge, None)
        used |= {edge: memo.origin} if any(damages) else {}
    if strike.reach is Reach.SUPPRESSION:
        _pin_down(table.savage, memo, strike, results)
    if strike.reach is Reach.AREA:
        missed = None if results[0].success else strike.deviation or _deviation(memo, dice)
        memo.sequel = strike = replace(strike, deviation=missed)
    return _attacked(memo, strike, results, deal(table, memo, strike.marks, damages, dice))


def _pin_down(state: SavageState, memo: Memo, strike: Strike, results: list[Result]) -> None:
    with redoing(state, memo):
        for mark, result in zip(strike.marks, results, strict=True):
            if result.success and mark.name and mark.on_sheet:
                put(state.get(mark.name), Status.DISTRACTED)


def _deviation(memo: Memo, dice: Dice) -> Deviation:
    """S37: a d6 for what is thrown and two for what is fired, which do not ace, and a d12."""
    count = 1 if attempt_of(memo).roll.check.trait == Trait.ATHLETICS else 2
    dice = dice.of(memo.actor, "deviation")
    dice.ask(count + 1)
    return Deviation(tuple(dice.throw(DEVIATION_SIDES) for _ in range(count)), dice.throw(HOURS))


def standing_strike(state: SavageState, memo: Memo, strike: Strike) -> Attacked:
    """A remembered attack as it stands, with nothing rolled."""
    return _attacked(memo, strike, _results(memo, strike), dealt_by(state, memo))


def _attacked(memo: Memo, strike: Strike, results: list[Result], hits: dict[int, Hit]) -> Attacked:
    aimed = enumerate(zip(strike.marks, results, landing(strike, results), strict=True))
    shots = (Shot(mark, result, hits.get(at), lands is not None) for at, (mark, result, lands) in aimed)
    return Attacked(attempt_of(memo), strike, tuple(shots))


def reload(state: SavageState, sheet: Sheet, weapon: str | None = None) -> Weapon:
    """S27: fill the weapon that is named, or else the one last fired, or else the first that has room."""
    sides.require_able(sheet)
    counted = [each for each in ([sheet.weapon(weapon)] if weapon else sheet.weapons) if each.ammo]
    if not counted:
        raise RuleError(SavageReason.SHOTS_NOT_COUNTED, name=sheet.name)
    fired = [
        memo.sequel.weapon for memo in state.recalled if memo.actor == sheet.name and isinstance(memo.sequel, Strike)
    ]
    counted.sort(key=lambda each: (not (each.ammo and each.ammo.left < each.ammo.full), each.name not in fired))
    chosen, ammo = counted[0], counted[0].ammo
    if ammo is None or not ammo.refill:
        full = ammo is None or ammo.left >= ammo.full
        raise RuleError(
            SavageReason.ALREADY_LOADED if full else SavageReason.NO_SPARE, name=sheet.name, weapon=chosen.name
        )
    sheet.arm(loaded := replace(chosen, ammo=ammo.refilled()))
    return loaded
