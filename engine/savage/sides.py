"""Who can act, and who is on which side of the fight."""

from collections.abc import Sequence

from engine.errors import RuleError
from engine.savage.harm import Life
from engine.savage.reasons import SavageReason
from engine.savage.rulebook import Status
from engine.savage.sheet import Sheet
from engine.savage.state import SavageState


def require_alive(sheet: Sheet) -> None:
    if sheet.condition.life is Life.DEAD:
        raise RuleError(SavageReason.IS_DEAD, name=sheet.name)


def require_standing(sheet: Sheet | None) -> None:
    if sheet is not None and not sheet.standing:
        require_alive(sheet)
        raise RuleError(SavageReason.IS_OUT, name=sheet.name)


def require_able(sheet: Sheet | None) -> None:
    """S24: the Stunned can't act."""
    require_standing(sheet)
    if sheet is not None and sheet.has(Status.STUNNED):
        raise RuleError(SavageReason.IS_STUNNED, name=sheet.name)


def require_target(actor: Sheet | None, target: Sheet) -> None:
    if target is actor:
        raise RuleError(SavageReason.NOT_ONESELF, name=target.name)
    if not target.can_be_attacked:
        require_standing(target)


def sits_out(sheet: Sheet) -> bool:
    """S23: it is left out of its group's attack."""
    return sheet.condition.shaken or sheet.has(Status.STUNNED)


def left_out(attackers: Sequence[Sheet | None]) -> list[str]:
    """Of several attackers, those who sit it out. One who is named alone is the table's to allow."""
    idle = [each.name for each in attackers if each and sits_out(each)] if len(attackers) > 1 else []
    if idle and len(idle) == len(attackers):
        raise RuleError(SavageReason.NOBODY_CAN_ACT)
    return idle


def last_target(state: SavageState, sheet: Sheet) -> str | None:
    """Whom the character last went for, if they are still up."""
    last = state.targets.get(sheet.name, "")
    victim = state.find(last)
    return last if (victim.standing if victim else last in state.bare_names()) else None


def heroes_stand(state: SavageState) -> bool:
    """Someone on their side is in the fight, and still up."""
    return any(each.friendly and each.standing for each in state.in_the_fight())


def decided(state: SavageState) -> bool:
    """One side of the fight has nobody left standing."""
    fighting = state.in_the_fight()
    sides = ([each for each in fighting if each.friendly is friendly] for friendly in (True, False))
    return any(side and not any(each.standing for each in side) for side in sides)
